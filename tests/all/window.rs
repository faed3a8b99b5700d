//! Windows of any size, and a game that sleeps.

use crate::support::{Play, Player};
use arclab::{
    levels::{self, cannball1, cannball2},
    prelude::*,
    stage::Stage,
};
use bevy::{input::keyboard::Key, time::TimeUpdateStrategy, window::WindowOccluded};
use bevy_egui::egui::accesskit::Role;

fn every_screen() -> impl Iterator<Item = Go> {
    levels::catalog().0.into_iter().map(Go::to).chain([Go::Menu])
}

#[test]
fn every_screen_survives_a_tiny_window_and_is_back_on_restore() {
    for screen in every_screen() {
        let mut player = Player::at(screen);
        let stage = *player.get::<Stage>();
        player.send(Fire);
        for (width, height) in [(0.0, 0.0), (1.0, 1.0), (3.0, 900.0), (4000.0, 2.0), (1280.0, 720.0)] {
            player.resize(width, height, 1.0);
            assert!(player.drawn(None).iter().all(|corner| corner.0.is_finite()));
        }
        // FIRE on the siege's map opens a fort, and moves the camera.
        let now = *player.get::<Stage>();
        assert!(now == stage || (player.get::<OpenLevel>().id == "siege" && now.scene == stage.scene));
    }
}

#[test]
fn the_whole_scene_is_in_view_and_never_under_the_panel() {
    for level in levels::catalog().0.into_iter().filter(|level| level.group != Group::Siege) {
        let mut player = Player::of(level);
        for (width, height) in [(1280.0, 720.0), (390.0, 844.0), (844.0, 390.0), (320.0, 480.0), (2560.0, 1080.0)] {
            player.resize(width, height, 1.0);
            let stage = *player.get::<Stage>();
            let corners = [player.place(0.0, 0.0), player.place(level.scene.size.x, level.scene.size.y)];
            assert!(corners.iter().all(|&corner| stage.scene.inflate(0.01).contains(corner)), "{} {stage:?}", level.id);
            assert!(stage.scene.intersect(stage.panel).is_empty());
            assert_eq!(stage.panel.min.y > 0.0, width < height, "the panel is below only on a narrow screen");
        }
    }
}

#[test]
fn every_screen_falls_asleep_within_five_seconds() {
    for screen in every_screen() {
        let mut player = Player::at(screen.clone());
        player.press(Key::Tab);
        // The velocity lesson's square never stops by itself.
        if matches!(screen, Go::Level(level, _) if level.id == "velocity") {
            player.aim(&[0.0, 0.0]);
        }
        player.frames(300);
        assert!(!player.is_awake(), "{screen:?}");
    }
}

#[test]
fn a_flight_keeps_the_game_awake_and_a_pause_does_not() {
    let mut player = Player::of(&cannball2::LEVEL);
    player.aim(&[2.0, 80.0]);
    player.click(Role::Button, "FIRE");
    assert!((0..30).all(|_| player.is_awake()));
    player.types(" ");
    player.frames(300);
    assert!(!player.is_awake());
}

#[test]
fn time_asleep_is_not_simulated() {
    let mut player = Player::of(&cannball1::LEVEL);
    player.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(60)));
    player.send(Fire);
    assert_eq!(player.one::<Sweep, ()>().age(), 0.0);
    // A minute in a hidden tab counts as one tick.
    player.update();
    assert_eq!(player.one::<Sweep, ()>().age(), 1.0);
}

#[test]
fn the_ball_is_drawn_further_on_at_every_frame_of_a_fast_display() {
    let mut player = Player::of(&cannball1::LEVEL);
    player.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(4)));
    player.send(Fire);
    player.wait();
    for _ in 0..50 {
        let before = player.ball().x;
        player.update();
        // 10 px a tick is 0.4 px in 4 ms.
        assert!(((player.ball().x - before) / player.get::<Stage>().framing.scale - 0.4).abs() < 1e-3);
    }
}

#[test]
fn a_flight_waits_while_the_window_is_hidden() {
    let mut player = Player::of(&cannball1::LEVEL);
    let window = player.window;
    player.send(Fire);
    player.send(WindowOccluded { window, occluded: true });
    let age = player.one::<Sweep, ()>().age();
    player.frames(300);
    assert_eq!((player.one::<Sweep, ()>().age(), player.is_awake()), (age, false));
    player.send(WindowOccluded { window, occluded: false });
    assert_eq!(player.land().outcome.end.t, 25.0);
}
