//! The three lab levels, played through the messages that the panel and the pointer send.

use crate::support::{Play, assert_near, rules};
use arclab::{
    ballistics::Verdict,
    levels::{cannball1, cannball2, slingshot},
    prelude::*,
};
use bevy::time::TimeUpdateStrategy;

fn target_picture(app: &mut App) -> &'static str {
    app.one::<Figure, With<Target>>().picture.name()
}

fn grab(app: &mut App, x: f64, y: f64) {
    app.send(Gesture::Grab { at: dvec2(x, y), reach: 22.0 });
}

fn sling(app: &mut App, x: f64, y: f64) {
    grab(app, 100.0, 240.0);
    app.send(Gesture::Drag(dvec2(x, y)));
    app.send(Gesture::Release);
}

#[test]
fn the_default_throw_lands_short_of_the_block() {
    let mut app = rules(&cannball1::LEVEL);
    assert_eq!(app.shoot(&[]).describe(2), "Miss, short. The ball landed at (270, 300) at t = 25.");
    assert_eq!(app.score(), (0, 1));
}

#[test]
fn a_miss_is_long_only_if_it_went_over_the_target() {
    let mut app = rules(&cannball1::LEVEL);
    assert_eq!(app.shoot(&[20.0, -50.0]).outcome.verdict, Verdict::Long);
    assert_eq!(app.shoot(&[-20.0, -50.0]).outcome.verdict, Verdict::Short);
    // This one passes under the chicken's hit box, and lands below it.
    assert_eq!(rules(&slingshot::LEVEL).shoot(&[10.0, 280.0]).outcome.verdict, Verdict::Short);
}

#[test]
fn a_throw_that_does_not_rise_has_landed_at_once() {
    for vy in [0.0, 30.0] {
        let end = rules(&cannball1::LEVEL).shoot(&[100.0, vy]).outcome.end;
        assert_eq!((end.t, end.position), (0.0, dvec2(20.0, 300.0)));
    }
}

#[test]
fn a_ball_that_hits_the_block_stays_there() {
    let mut app = rules(&cannball1::LEVEL);
    app.shoot(&[20.0, -25.0]);
    app.frames(50);
    // x = 20 + 20 t is 300 at t = 14, when y = 300 - 25 t + t².
    assert_near(app.one::<Position, With<Shot>>().0, [300.0, 146.0], 1e-9);
}

#[test]
fn the_barrel_and_the_waiting_ball_follow_the_angle() {
    let mut app = rules(&cannball2::LEVEL);
    app.aim(&[10.0, 30.0]);
    assert!((app.one::<Rotatable, ()>().radians - std::f64::consts::FRAC_PI_6).abs() < 1e-12);
    assert_near(app.one::<Position, With<Waiting>>().0, [10.0 + 100.0 * 3f64.sqrt(), 190.0], 1e-9);
}

#[test]
fn dragging_the_barrel_sets_the_angle_within_its_limits() {
    let mut app = rules(&cannball2::LEVEL);
    grab(&mut app, 150.0, 290.0);
    for (to, angle) in [(dvec2(110.0, 190.0), 45.0), (dvec2(10.0, 0.0), 80.0), (dvec2(200.0, 380.0), 0.0)] {
        app.send(Gesture::Drag(to));
        assert_eq!(app.inputs(), [10.0, angle]);
    }
}

#[test]
fn the_barrel_is_held_within_a_fingertip_and_a_cancelled_drag_puts_it_back() {
    for (y, turned) in [(311.9, 45.0), (312.0, 0.0)] {
        let mut app = rules(&cannball2::LEVEL);
        grab(&mut app, 150.0, y);
        app.send(Gesture::Drag(dvec2(110.0, 190.0)));
        assert_eq!(app.inputs(), [10.0, turned]);
        app.send(Gesture::Cancel);
        assert_eq!(app.inputs(), [10.0, 0.0]);
    }
}

#[test]
fn the_waiting_ball_is_out_of_sight_only_during_a_flight() {
    let mut app = rules(&cannball1::LEVEL);
    let is_hidden = |app: &mut App| app.one::<Figure, With<Waiting>>().hidden;
    assert!(!is_hidden(&mut app));
    app.send(Fire);
    assert_eq!(app.one::<Sweep, ()>().path.position, dvec2(20.0, 300.0));
    app.update();
    assert!(is_hidden(&mut app));
    app.land();
    assert!(!is_hidden(&mut app));
}

#[test]
fn a_click_on_the_ball_that_never_moves_fires_nothing() {
    let mut app = rules(&slingshot::LEVEL);
    sling(&mut app, 100.0, 240.0);
    assert_eq!(app.score(), (0, 0));
}

#[test]
fn a_hit_flattens_the_hill_until_the_next_shot() {
    let mut app = rules(&cannball2::LEVEL);
    app.shoot(&[34.0, 30.0]);
    app.frames(50);
    assert_eq!((target_picture(&mut app), app.all::<Shot, ()>().len()), ("plateau.svg", 0));
    app.send(Fire);
    assert_eq!(target_picture(&mut app), "hill.svg");
    app.land();
    assert_eq!(app.score(), (2, 2));
    app.send(Go::NewGame);
    assert_eq!((target_picture(&mut app), app.score(), app.inputs()), ("hill.svg", (0, 0), vec![10.0, 0.0]));
}

#[test]
fn a_shot_during_a_flight_replaces_it() {
    let mut app = rules(&cannball1::LEVEL);
    app.aim(&[20.0, -25.0]);
    app.send(Fire);
    app.frames(40);
    let landed = app.shoot(&[10.0, -25.0]);
    assert_eq!((landed.outcome.end.t, app.all::<Shot, ()>().len(), app.score()), (25.0, 1, (0, 2)));
}

#[test]
fn the_ball_flies_on_through_the_chicken_and_a_grab_brings_it_back() {
    let mut app = rules(&slingshot::LEVEL);
    sling(&mut app, 20.0, 300.0);
    assert_eq!(app.one::<Position, With<Sling>>().0, dvec2(100.0, 240.0), "a new ball is ready at once");
    assert_eq!(app.one::<Sling, ()>().pouch, dvec2(20.0, 300.0), "the strings stay");
    assert_near(app.land().outcome.end.position, [851.32, 370.0], 0.005);
    assert_eq!((target_picture(&mut app), app.score()), ("feathers.svg", (1, 1)));
    grab(&mut app, 100.0, 240.0);
    assert_eq!((target_picture(&mut app), app.all::<Shot, ()>().len()), ("chicken.svg", 0));
}

#[test]
fn a_ball_released_at_the_anchor_drops() {
    let mut app = rules(&slingshot::LEVEL);
    sling(&mut app, 180.0, 230.0);
    let end = app.land().outcome.end;
    assert_near(dvec2(end.position.x, end.t), [180.0, 140f64.sqrt()], 1e-9);
}

/// How long a shot takes on the wall clock, at `hertz` frames a second.
fn seconds_in_flight(app: &mut App, hertz: u32, values: &[f64]) -> (f64, Landed) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / hertz));
    app.aim(values);
    app.send(Fire);
    let start = app.get::<Time<Real>>().elapsed();
    let landed = app.land();
    ((app.get::<Time<Real>>().elapsed() - start).as_secs_f64(), landed)
}

#[test]
fn a_flight_is_the_same_at_any_frame_rate_and_pace() {
    for (pace, expected) in [(Pace::Normal, 2.5), (Pace::Slow, 10.0), (Pace::Fast, 2.5 / 3.0)] {
        for hertz in [30, 60, 144] {
            let mut app = rules(&cannball1::LEVEL);
            app.send(Transport::TogglePace(pace));
            let (seconds, landed) = seconds_in_flight(&mut app, hertz, &[]);
            assert!((seconds - expected).abs() < 0.06, "{pace:?} at {hertz} Hz took {seconds} s");
            assert_eq!(landed.outcome.end.position, dvec2(270.0, 300.0));
        }
    }
}

#[test]
fn only_a_flight_that_cannot_come_back_into_view_is_fast_forwarded() {
    // Each is in the air for 100 ticks, which is 10 s.
    let (gone, _) = seconds_in_flight(&mut rules(&cannball1::LEVEL), 60, &[100.0, -100.0]);
    let (returning, _) = seconds_in_flight(&mut rules(&cannball1::LEVEL), 60, &[1.0, -100.0]);
    assert!(gone < 1.5 && returning > 9.9, "{gone} s and {returning} s");
}

#[test]
fn pause_holds_the_ball_and_step_goes_to_the_next_whole_tick() {
    let mut app = rules(&cannball1::LEVEL);
    app.send(Fire);
    app.frames(2);
    app.send(Transport::TogglePause);
    let held = app.one::<Position, With<Shot>>();
    app.frames(30);
    assert_eq!(app.one::<Position, With<Shot>>(), held);
    app.send(Transport::StepTick);
    app.frames(30);
    assert_eq!(app.one::<Position, With<Shot>>().0, dvec2(30.0, 276.0));
}

#[test]
fn a_pace_replaces_the_last_one_and_a_second_press_ends_it() {
    let mut app = rules(&cannball1::LEVEL);
    for (press, pace) in [(Pace::Slow, Pace::Slow), (Pace::Fast, Pace::Fast), (Pace::Fast, Pace::Normal)] {
        app.send(Transport::TogglePace(press));
        assert_eq!(app.get::<Playback>().pace, pace);
    }
}

#[test]
fn what_has_been_stopped_is_drawn_where_it_is() {
    let mut app = rules(&cannball1::LEVEL);
    let ball = app.world_mut().spawn(Velocity(DVec2::X)).id();
    app.frames(4);
    app.world_mut().entity_mut(ball).remove::<Velocity>();
    let sweep = app.one::<Sweep, ()>();
    assert_eq!((sweep.began, sweep.duration), (0.5, 0.0));
}
