//! `collect` and `bounce`.

use crate::support::{Play, Player, rules};
use arclab::{
    levels::{bounce, collect},
    prelude::*,
};
use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    time::TimeUpdateStrategy,
};
use bevy_egui::egui::accesskit::Role;
use std::collections::HashSet;

fn own_place(app: &mut App) -> DVec2 {
    app.one::<Position, With<Steered>>().0
}

fn new_round(app: &mut App, seed: u64) {
    app.insert_resource(Dice(fastrand::Rng::with_seed(seed)));
    app.send(Go::NewGame);
}

#[test]
fn the_collector_moves_300_pixels_a_second_at_any_frame_rate_and_stays_inside() {
    for hertz in [30, 60, 144] {
        let mut app = rules(&collect::LEVEL);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / hertz));
        assert_eq!(own_place(&mut app), dvec2(10.0, 10.0));
        app.send(Transport::TogglePace(Pace::Slow));
        app.send(Steer(dvec2(1.0, -1.0)));
        app.frames(hertz as usize);
        assert!(own_place(&mut app).abs_diff_eq(dvec2(310.0, 0.0), 5.0), "at {hertz} Hz");
        app.send(Steer(DVec2::ONE));
        app.frames(2 * hertz as usize);
        assert_eq!(own_place(&mut app), dvec2(450.0, 350.0));
    }
}

#[test]
fn ten_berries_end_a_round_with_its_time_and_none_appears_on_the_player() {
    let (mut app, mut times) = (rules(&collect::LEVEL), Vec::new());
    for seed in 0..30 {
        new_round(&mut app, seed);
        let mut steps = -1;
        while !matches!(app.get::<Round>(), Round::Over { .. }) {
            let food = app.one::<Position, With<collect::Food>>().0;
            let gap = (food + 12.5 - own_place(&mut app) - 25.0).abs();
            assert!(gap.max_element() >= 37.5 && food.cmplt(dvec2(475.0, 350.0)).all() && food.min_element() >= 0.0);
            app.send(Gesture::Drag(food + 12.5));
            steps += 1;
        }
        assert_eq!(app.one::<collect::Food, ()>().score, 10);
        times.push(f64::from(steps) / 60.0);
        assert!(
            matches!(*app.get::<Round>(), Round::Over { result, .. } if result == Best::Seconds(f64::from(steps) / 60.0))
        );
    }
    app.frames(3);
    assert!(matches!(app.get::<Round>(), Round::Over { .. }), "the result stays until the player asks for more");
    assert_eq!(app.best(), times.into_iter().reduce(f64::min).map(Best::Seconds));
    app.send(Fire);
    app.update();
    assert_eq!((*app.get::<Round>(), app.done().len()), (Round::Waiting, 2));
}

#[test]
fn the_dice_repeat_only_for_the_same_seed_at_the_same_moment() {
    let throw_after = |seed: u64, nanoseconds: u64| {
        let mut app = rules(&collect::LEVEL);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_nanos(nanoseconds)));
        new_round(&mut app, seed);
        app.world_mut().resource_mut::<Dice>().u64(..)
    };
    let throws: HashSet<_> = (0..16).flat_map(|n| [throw_after(n, 0), throw_after(0, n)]).collect();
    assert_eq!(throws.len(), 31);
}

#[test]
fn boxes_that_only_touch_do_not_collide() {
    let square = Bounds::new(0.0, 0.0, 50.0, 50.0);
    assert!(
        !square.overlaps(Bounds::new(50.0, 10.0, 25.0, 25.0)) && square.overlaps(Bounds::new(49.9, 10.0, 25.0, 25.0))
    );
}

/// Puts the food somewhere, and gives its velocity and score one step later.
fn after_a_step(place: [f64; 2], velocity: [f64; 2]) -> ([f64; 2], u32) {
    let mut app = rules(&bounce::LEVEL);
    app.send(Fire);
    let world = app.world_mut();
    let food = world.query_filtered::<Entity, With<bounce::Food>>().single(world).unwrap();
    world.entity_mut(food).insert((Position(place.into()), Velocity(velocity.into())));
    app.update();
    (app.one::<Velocity, With<bounce::Food>>().map(|n| rounded(n, 9)).into(), app.one::<bounce::Food, ()>().score)
}

#[test]
fn the_food_bounces_off_the_face_that_it_met() {
    for (what, place, velocity, expected) in [
        ("the right wall", [479.0, 150.0], [2.0, 0.5], ([-2.0, 0.5], 0)),
        ("the top", [400.0, 0.2], [2.0, -0.5], ([2.0, 0.5], 0)),
        ("the bar's left end", [39.0, 60.0], [2.0, 0.5], ([-2.0, 0.5], 1)),
        ("the bar's underside", [45.0, 75.2], [2.0, -0.5], ([2.0, 0.5], 1)),
        ("the bar's top", [100.0, 29.8], [-2.0, 0.5], ([-2.0, -0.5], 1)),
        ("the paddle's top", [160.0, 279.8], [2.0, 0.5], ([2.16, -0.54], 1)),
        ("the paddle's side", [129.0, 285.0], [2.0, 0.5], ([2.16, -0.54], 1)),
        ("the paddle, at top speed", [160.0, 279.0], [11.6, 2.9], ([12.0, -3.0], 1)),
    ] {
        assert_eq!(after_a_step(place, velocity), expected, "{what}");
    }
}

#[test]
fn a_thousand_games_of_bounce_have_no_stuck_food_and_no_double_score() {
    let (bar, mut app, mut all_points) = (Bounds::new(60.0, 50.0, 200.0, 25.0), rules(&bounce::LEVEL), 0);
    for seed in 0..1000 {
        new_round(&mut app, seed);
        let start = app.one::<Position, With<bounce::Food>>().0;
        assert!((0.0..475.0).contains(&start.x) && start.y == 100.0);
        app.send(Fire);
        let world = app.world_mut();
        let food = world.query_filtered::<Entity, With<bounce::Food>>().single(world).unwrap();
        let paddle = world.query_filtered::<Entity, With<Steered>>().single(world).unwrap();
        // Games start at every speed, and the paddle jumps about near the food, to meet it with every face.
        let mut dice = fastrand::Rng::with_seed(seed);
        world.get_mut::<Velocity>(food).unwrap().0 *= 1.0 + 5.0 * dice.f64();
        let (mut score, mut steps_since_point) = (0, 100);
        while *world.resource::<Round>() == Round::Playing && score < 3 {
            let (before, velocity) = (world.get::<Position>(food).unwrap().0, world.get::<Velocity>(food).unwrap().0);
            world.get_mut::<Position>(paddle).unwrap().x = (before.x + dice.f64() * 300.0 - 170.0).clamp(0.0, 440.0);
            world.run_schedule(bounce::LEVEL.on_step());

            let (at, now) = (world.get::<Position>(food).unwrap().0, world.get::<bounce::Food>(food).unwrap().score);
            assert!(!Bounds::new(at.x, at.y, 20.0, 20.0).shrunk(1e-9).overlaps(bar), "game {seed}: in the bar");
            steps_since_point += 1;
            assert!(steps_since_point < 2_000, "game {seed}: stuck");
            if now > score {
                assert!(now == score + 1 && steps_since_point > 5, "game {seed}: scored twice");
                assert!(world.get::<Velocity>(food).unwrap().0.signum() != velocity.signum(), "game {seed}: no bounce");
                (score, steps_since_point) = (now, 0);
            }
            assert!(*world.resource::<Round>() == Round::Playing || at.y > 290.0);
        }
        all_points += score;
    }
    assert!(all_points > 2_000, "only {all_points} contacts were tried");
}

#[test]
fn switching_window_lets_go_of_the_key_and_pauses_the_round() {
    let mut player = Player::of(&collect::LEVEL);
    player.key(Key::ArrowRight, ButtonState::Pressed);
    player.wait();
    player.lose_focus();
    let stopped = own_place(&mut player);
    player.frames(60);
    assert!(stopped.x > 10.0 && player.get::<Playback>().paused);
    player.press(Key::ArrowDown);
    player.frames(60);
    assert_eq!(own_place(&mut player), stopped + dvec2(0.0, 5.0));
}

#[test]
fn a_thumb_on_the_pad_moves_the_paddle_until_it_lifts() {
    let mut player = Player::of(&bounce::LEVEL);
    player.resize(390.0, 844.0, 2.0);
    let pad = player.widget(Role::Unknown, "Arrow pad");
    player.touch(1, TouchPhase::Started, pad.center() + vec2(120.0, 30.0));
    player.frames(90);
    assert_eq!(own_place(&mut player), dvec2(440.0, 300.0));
    player.touch(1, TouchPhase::Moved, pad.min);
    player.touch(1, TouchPhase::Ended, pad.min);
    let stopped = own_place(&mut player);
    player.frames(30);
    assert!(stopped.x < 440.0 && own_place(&mut player) == stopped);
}
