//! Rectangles, the ground and parabolas, on numbers that can be worked by hand.

use crate::support::{assert_near, seeded};
use arclab::ballistics::{AfterHit, Bounds, Course, Ground, Launch, Parabola, Sample, Verdict, YAxis};
use bevy::math::{DVec2, dvec2};
use proptest::prelude::*;

const BOX: Bounds = Bounds::new(10.0, 20.0, 30.0, 50.0);
/// Under [`COURSE`] it peaks at (55, 125) at t = 5, and lands at (105, 100) at t = 10.
const LOB: Launch = Launch { position: dvec2(5.0, 100.0), velocity: dvec2(10.0, 10.0) };
const COURSE: Course = Course {
    gravity: -2.0,
    ground: Ground { surface: 100.0, y_axis: YAxis::Up },
    target: BOX,
    after_hit: AfterHit::Stop,
};

fn corners(bounds: Bounds) -> [f64; 4] {
    [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y]
}

#[test]
fn a_rectangle_is_shrunk_moved_joined_and_scaled() {
    assert_eq!((BOX.size(), BOX.centre()), (dvec2(30.0, 50.0), dvec2(25.0, 45.0)));
    assert_eq!(corners(BOX.shrunk(3.0)), [13.0, 23.0, 37.0, 67.0]);
    assert_eq!(corners(BOX.moved(dvec2(3.0, -4.0))), [13.0, 16.0, 43.0, 66.0]);
    assert_eq!(corners(BOX.joined(Bounds::at(dvec2(-1.0, 90.0)))), [-1.0, 20.0, 40.0, 90.0]);
    assert_eq!(corners(BOX.scaled_about(dvec2(20.0, 20.0), 2.0)), [0.0, 20.0, 60.0, 120.0]);
}

#[test]
fn rectangles_that_only_touch_do_not_overlap() {
    assert_eq!(
        [-31.0, -30.0, -29.0, 29.0, 30.0].map(|x| BOX.overlaps(BOX.moved(dvec2(x, 0.0)))),
        [false, false, true, true, false]
    );
}

#[test]
fn a_glide_halves_its_gap_in_each_half_life_and_ends_at_its_goal() {
    let goal = BOX.moved(dvec2(8.0, 0.0));
    let after = |view: Bounds| view.glided(goal, 4.0 * 2f64.ln(), 0.25);
    assert_near(after(BOX).min, [14.0, 20.0], 1e-9);
    assert_eq!((0..10).fold(BOX, |view, _| after(view)), goal);
}

#[test]
fn a_launch_leaves_the_muzzle_or_the_hand() {
    let shot = Launch::from_barrel(dvec2(1.0, 2.0), 10.0, 0.6f64.asin().to_degrees(), 5.0, YAxis::Down);
    assert_near(shot.position, [9.0, -4.0], 1e-9);
    assert_near(shot.velocity, [4.0, -3.0], 1e-9);
    assert_near(Launch::from_pull(dvec2(1.0, 2.0), dvec2(7.0, 10.0), 20.0).velocity, [3.0, 4.0], 1e-9);
}

#[test]
fn a_shot_is_short_long_or_a_hit_and_only_a_hit_that_stops_it_ends_early() {
    for (target, after_hit, verdict, t) in [
        (Bounds::new(106.0, 100.0, 5.0, 5.0), AfterHit::Stop, "short", 10.0),
        (Bounds::new(50.0, 126.0, 10.0, 5.0), AfterHit::Stop, "short", 10.0),
        (Bounds::new(-20.0, 0.0, 10.0, 1.0), AfterHit::Stop, "short", 10.0),
        (Bounds::new(50.0, 100.0, 10.0, 5.0), AfterHit::Stop, "long", 10.0),
        (Bounds::new(45.0, 100.0, 10.0, 50.0), AfterHit::Stop, "hit", 4.0),
        (Bounds::new(45.0, 100.0, 10.0, 50.0), AfterHit::FlyOn, "hit", 10.0),
    ] {
        let outcome = Course { target, after_hit, ..COURSE }.shoot(LOB);
        assert_eq!((outcome.verdict.word(), outcome.end.t), (verdict, t), "{target:?}");
        assert!(outcome.verdict.sentence().to_lowercase().contains(verdict));
    }
}

#[test]
fn an_edge_a_corner_and_a_graze_at_the_peak_all_count() {
    let path = LOB.under(COURSE.gravity);
    for (target, place) in [
        (Bounds::new(50.0, 125.0, 10.0, 5.0), [55.0, 125.0]),
        (Bounds::new(25.0, 100.0, 10.0, 16.0), [25.0, 116.0]),
        (Bounds::new(75.0, 100.0, 10.0, 16.0), [85.0, 116.0]),
    ] {
        assert_eq!(target.contact(path, 10.0).map(|contact| contact.position), Some(place.into()));
    }
}

#[test]
fn a_track_has_each_whole_tick_once_and_its_apex_may_be_its_start_or_its_end() {
    let whole = COURSE.shoot(LOB);
    assert!(whole.track().map(|sample| sample.t).eq((0..=10).map(f64::from)));
    assert_eq!((whole.verdict, whole.apex().columns()), (Verdict::Long, [5.0, 55.0, 125.0, 10.0, 0.0]));
    let stopped = Course { target: Bounds::new(25.0, 100.0, 1.0, 50.0), ..COURSE }.shoot(LOB);
    let dropped = COURSE.shoot(Launch { position: dvec2(0.0, 200.0), velocity: dvec2(0.0, -1.0) });
    assert_eq!([stopped.apex().t, dropped.apex().t], [2.0, 0.0]);
}

#[test]
fn a_ball_lands_only_as_it_comes_down_and_only_in_time() {
    let (ground, path) = (COURSE.ground, LOB.under(COURSE.gravity));
    assert_eq!([9.9, 10.0].map(|duration| ground.contact(path, duration).map(|end| end.t)), [None, Some(10.0)]);
    let rolling = Parabola { velocity: dvec2(3.0, 0.0), gravity: 0.0, ..path };
    assert_eq!(ground.contact(rolling, 1.0).map(|end| end.t), Some(0.0));
    assert_eq!([ground.height(130.0), Ground::y_down(100.0).height(130.0)], [30.0, -30.0]);
}

#[test]
fn a_table_has_no_minus_zero() {
    let sample = Sample { velocity: -DVec2::ZERO, ..Sample::default() };
    assert_eq!(sample.columns().map(|number| number.to_string()), ["0"; 5]);
}

fn any_path() -> impl Strategy<Value = Parabola> {
    let pair = |limit: f64| (-limit..limit, -limit..limit).prop_map(DVec2::from);
    (pair(150.0), pair(40.0), prop_oneof![Just(0.0), -5.0..5.0]).prop_map(|(position, velocity, gravity)| Parabola {
        position,
        velocity,
        gravity,
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_swept_contact_agrees_with_a_very_fine_march(path in any_path(), width in 0.5..120.0f64, height in 0.5..120.0f64) {
        const STEP: f64 = 0.001;
        let (left, top) = (-width / 2.0, -height / 2.0);
        let outside_by = |t: f64| {
            let x = path.position.x + path.velocity.x * t;
            let y = path.position.y + path.velocity.y * t + path.gravity * t * t / 2.0;
            (x.abs() + left).max(y.abs() + top)
        };
        let marched = (0..=10_000).map(|n| f64::from(n) * STEP).find(|&t| outside_by(t) <= 0.0);
        let contact = Bounds::new(left, top, width, height).contact(path, 10.0);
        let swept = contact.map(|contact| contact.t);
        let is_on_an_edge = |at: DVec2| at.x.abs() == -left || at.y.abs() == -top;
        prop_assert!(contact.is_none_or(|contact| contact.t == 0.0 || is_on_an_edge(contact.position)), "{contact:?}");
        prop_assert!(contact.is_none_or(|contact| contact.position.abs_diff_eq(path.at(contact.t).position, 1e-6)));
        // A march can step over a graze, so a sweep may find more, but only a true contact.
        prop_assert!(swept.is_none_or(|t| outside_by(t) < 1e-6));
        prop_assert!(marched.is_none_or(|marched| swept.is_some_and(|t| t <= marched)), "{swept:?}, {marched:?}");
    }
}
