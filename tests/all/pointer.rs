//! The sling under a mouse and under a finger.

use crate::support::{Play, Player, assert_near};
use arclab::{levels::slingshot, prelude::*, stage::Stage};
use bevy::input::{
    ButtonState,
    mouse::{MouseScrollUnit, MouseWheel},
    touch::TouchPhase,
};

const REST: DVec2 = dvec2(100.0, 240.0);

fn pulled_to(x: f64, y: f64) -> Player {
    let mut player = Player::of(&slingshot::LEVEL);
    player.pull(player.place(REST.x, REST.y), player.place(x, y));
    player
}

fn released_at(player: &mut Player) -> DVec2 {
    player.one::<Shot, ()>().path.position
}

#[track_caller]
fn assert_at_rest(player: &mut Player) {
    assert_eq!((player.one::<Position, With<Sling>>().0, player.score()), (REST, (0, 0)));
    assert!(!player.one::<Sling, ()>().is_held());
}

#[test]
fn the_pointer_lands_where_it_points_at_any_display_scale() {
    for scale in [1.0, 1.25, 2.0, 3.0] {
        let mut player = Player::of(&slingshot::LEVEL);
        player.resize(1280.0, 720.0, scale);
        // What is drawn, and not the stage, says where the player sees things.
        let [pulled, rest] = [[20.0, 300.0], REST.into()].map(|aim| {
            player.aim(&aim);
            player.wait();
            player.ball()
        });
        player.pull(rest, pulled);
        player.let_go();
        assert_near(released_at(&mut player), [20.0, 300.0], 0.05);
        player.touch(1, TouchPhase::Started, rest);
        player.touch(1, TouchPhase::Moved, pulled);
        player.touch(1, TouchPhase::Ended, pulled);
        assert_near(released_at(&mut player), [20.0, 300.0], 0.05);
        assert_eq!(player.score().1, 2);
    }
}

#[test]
fn a_click_on_the_ball_does_not_fire_it_even_with_a_shaky_hand() {
    let mut player = pulled_to(REST.x + 1.0, REST.y);
    player.let_go();
    assert_at_rest(&mut player);
}

#[test]
fn a_release_outside_the_window_or_over_the_panel_fires_from_the_limits() {
    for (to, expected) in [(vec2(-300.0, 5000.0), dvec2(0.0, 370.0)), (vec2(1200.0, 5.0), dvec2(400.0, 0.0))] {
        let mut player = pulled_to(50.0, 260.0);
        player.move_to(to);
        player.let_go();
        assert_eq!(released_at(&mut player), expected);
    }
}

#[test]
fn switching_window_cancels_the_drag() {
    let mut player = pulled_to(20.0, 300.0);
    player.lose_focus();
    player.let_go();
    assert_at_rest(&mut player);
    assert_eq!(player.inputs(), REST.to_array());
}

#[test]
fn the_other_button_cancels_the_drag() {
    let mut player = pulled_to(20.0, 300.0);
    player.button(MouseButton::Right, ButtonState::Pressed);
    player.let_go();
    assert_at_rest(&mut player);
}

#[test]
fn a_second_finger_changes_nothing_and_a_cancelled_touch_puts_the_ball_back() {
    for (end, shots) in [(TouchPhase::Ended, 1), (TouchPhase::Canceled, 0)] {
        let mut player = Player::of(&slingshot::LEVEL);
        let (rest, pulled, elsewhere) = (player.place(REST.x, REST.y), player.place(20.0, 300.0), vec2(500.0, 100.0));
        player.touch(1, TouchPhase::Started, rest);
        player.touch(2, TouchPhase::Started, elsewhere);
        player.touch(1, TouchPhase::Moved, pulled);
        player.touch(2, TouchPhase::Ended, elsewhere);
        assert_eq!(player.one::<Position, With<Sling>>().0, dvec2(20.0, 300.0));
        player.touch(1, end, pulled);
        assert_eq!((player.one::<Position, With<Sling>>().0, player.score().1), (REST, shots));
    }
}

#[test]
fn a_drag_or_a_scroll_on_the_panel_does_nothing_in_the_scene() {
    let mut player = Player::of(&slingshot::LEVEL);
    let stage = *player.get::<Stage>();
    player.pull(stage.panel.min + 4.0, player.place(REST.x, REST.y));
    player.move_to(player.place(20.0, 300.0));
    player.let_go();
    player.move_to(stage.panel.center());
    let window = player.window;
    player.event(MouseWheel { window, unit: MouseScrollUnit::Line, x: 0.0, y: -3.0, phase: TouchPhase::Moved });
    player.wait();
    assert_at_rest(&mut player);
    assert_eq!(*player.get::<Stage>(), stage);
}

#[test]
fn a_phone_zooms_to_the_sling_with_the_ball_under_the_finger_and_the_pull_clear_of_the_edge() {
    let mut player = Player::of(&slingshot::LEVEL);
    player.resize(390.0, 844.0, 3.0);
    let (wide, finger) = (player.get::<Stage>().framing.scale, player.place(REST.x, REST.y));
    player.touch(1, TouchPhase::Started, finger + vec2(20.0, 0.0));
    player.frames(20);
    let stage = *player.get::<Stage>();
    assert!(stage.framing.scale > 2.0 * wide && player.place(REST.x, REST.y).distance(finger) < 0.01);
    for corner in [player.place(0.0, 0.0), player.place(400.0, 370.0)] {
        assert!(stage.scene.inflate(-20.0).contains(corner), "{corner}");
    }
    let pulled = player.place(20.0, 300.0);
    player.touch(1, TouchPhase::Moved, pulled);
    player.touch(1, TouchPhase::Ended, pulled);
    player.frames(20);
    assert_eq!((released_at(&mut player), player.get::<Stage>().framing.scale), (dvec2(20.0, 300.0), wide));
}

#[test]
fn a_notice_over_the_ball_takes_the_press() {
    let mut player = Player::of(&slingshot::LEVEL);
    player.resize(390.0, 844.0, 1.0);
    player.send(Notify("a\n".repeat(14)));
    player.wait();
    player.pull(player.place(REST.x, REST.y), player.place(20.0, 300.0));
    player.let_go();
    assert_at_rest(&mut player);
}
