//! Flight through air, against SciPy's answers, closed forms and the laws of motion.

use crate::support::seeded;
use arclab::ballistics::{Bullseye, Throw, Verdict};
use bevy::math::dvec2;
use proptest::prelude::*;

const BASEBALL: Throw = Throw {
    speed: 30.0,
    angle: 45.0,
    height: 0.0,
    gravity: 9.81,
    air_density: 1.225,
    wind: 0.0,
    mass: 0.145,
    diameter: 0.073,
    drag_coefficient: 0.33,
    target: None,
};
const VACUUM: Throw = Throw { air_density: 0.0, ..BASEBALL };

fn aimed_at(x: f64, y: f64, throw: Throw) -> Throw {
    Throw { target: Some(Bullseye { centre: dvec2(x, y), radius: 0.001 }), ..throw }
}

#[track_caller]
fn assert_close(actual: f64, expected: f64, scale: f64) {
    assert!((actual - expected).abs() <= 1e-6 * scale.abs(), "{actual} is not {expected}");
}

#[test]
fn every_flight_of_the_reference_table_agrees_to_one_part_in_a_million() {
    let table =
        csv::Reader::from_path(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/reference/range-shots.csv")).unwrap();
    let rows: Vec<[f64; 14]> = table.into_deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 40);
    for [speed, angle, height, gravity, mass, diameter, drag_coefficient, air_density, wind, t, x, vx, vy, top] in rows
    {
        let flight =
            Throw { speed, angle, height, gravity, air_density, wind, mass, diameter, drag_coefficient, target: None }
                .fly();
        assert_close(flight.end.t, t, t);
        assert_close(flight.end.position.x, x, x.hypot(top));
        assert_close(flight.apex.position.y, top, x.hypot(top));
        assert_close(flight.end.velocity.distance(dvec2(vx, vy)), 0.0, vx.hypot(vy));
    }
}

#[test]
fn textbook_problems_in_a_vacuum() {
    // A stone thrown level at 15 m/s from a 44.1 m cliff, with g = 9.8, falls for 3 s.
    let stone = Throw { speed: 15.0, angle: 0.0, height: 44.1, gravity: 9.8, ..VACUUM }.fly().end;
    assert_close(stone.position.x, 45.0, 45.0);
    assert_close(stone.velocity.y, -29.4, 30.0);
    // The range is v² sin(2 angle) / g, so 35 m/s reaches 75 m where sin(2 angle) is 0.6.
    let angles: Vec<_> = aimed_at(75.0, 0.0, Throw { speed: 35.0, gravity: 9.8, ..VACUUM })
        .solve_for_angle()
        .iter()
        .map(|shot| shot.angle)
        .collect();
    assert_eq!(angles.len(), 2);
    assert_close(angles[0], 0.6f64.asin().to_degrees() / 2.0, 1.0);
    assert_close(angles[1], 90.0 - angles[0], 1.0);
    assert_close(aimed_at(100.0, 0.0, VACUUM).solve_for_speed(2000.0)[0].speed, 981f64.sqrt(), 1.0);
    // From a height h, the best angle's tangent is v / √(v² + 2 g h).
    let (_, best) = Throw { height: 20.0, ..VACUUM }.range_by_angle(&[0.0, 30.0, 60.0, 90.0]);
    assert_close(best.angle, (30.0 / (900.0f64 + 2.0 * 9.81 * 20.0).sqrt()).atan().to_degrees(), 100.0);
}

/// Up at 20 m/s under a gravity of 10: it peaks at 20 m after 2 s, and is back after 4 s.
const TOSS: Throw = Throw { speed: 20.0, angle: 90.0, gravity: 10.0, ..VACUUM };

#[test]
fn a_flight_is_read_at_any_time_and_its_track_has_its_end_once() {
    let flight = TOSS.fly();
    assert_eq!([-1.0, 1.0, 9.0].map(|t| flight.at_most(t).position.y), [0.0, 15.0, 0.0]);
    let times = |interval| flight.track(interval).map(|sample| sample.t).collect::<Vec<_>>();
    assert_eq!((times(1.0), times(1.5)), (vec![0.0, 1.0, 2.0, 3.0, 4.0], vec![0.0, 1.5, 3.0, 4.0]));
    assert_eq!(times(0.1)[3], 0.3);
    let outline = |count| flight.outline(count).iter().map(|sample| sample.t).collect::<Vec<_>>();
    assert_eq!((outline(1), outline(4)), (vec![0.0, 2.0, 4.0], times(1.0)));
}

#[test]
fn an_apex_has_no_vy_unless_it_is_the_start_or_the_end() {
    assert_eq!(BASEBALL.fly().apex.velocity.y, 0.0);
    assert_eq!(Throw { angle: -90.0, height: 5.0, ..TOSS }.fly().apex.velocity.y, -20.0);
    assert_eq!(Throw { gravity: 0.0, ..TOSS }.fly().apex.velocity.y, 20.0);
}

#[test]
fn drag_is_against_the_motion_through_the_air() {
    // ½ × 2 kg/m³ × 0.5 × 1 m² / 10 kg is 0.05 per metre, and the airspeed is (3, 4).
    let diameter = 2.0 / std::f64::consts::PI.sqrt();
    let ball = Throw { air_density: 2.0, drag_coefficient: 0.5, mass: 10.0, diameter, wind: 7.0, ..BASEBALL };
    assert_close(ball.drag(dvec2(10.0, 4.0)).distance(dvec2(-0.75, -1.0)), 0.0, 1.0);
}

#[test]
fn solve_reaches_a_target_straight_overhead_and_one_with_no_gravity() {
    let speeds = |throw: Throw| throw.solve_for_speed(2000.0).iter().map(|shot| shot.speed).collect::<Vec<_>>();
    assert_eq!(speeds(aimed_at(0.0, 50.0, Throw { height: 5.0, ..TOSS })), [30.0]);
    let straight = Throw { gravity: 0.0, ..VACUUM };
    assert_eq!([10.0, 11.0].map(|y| speeds(aimed_at(10.0, y, straight))), [vec![30.0], vec![]]);
}

#[test]
fn solve_with_drag_aims_straight_up_at_a_target_overhead() {
    let solutions = aimed_at(0.0, 20.0, BASEBALL).solve_for_angle();
    assert_eq!(solutions.iter().map(|shot| shot.angle).collect::<Vec<_>>(), [90.0]);
}

#[test]
fn the_best_of_some_angles_may_be_the_first_or_the_last() {
    for (angles, best) in [([10.0, 20.0, 30.0], 30.0), ([60.0, 70.0, 80.0], 60.0)] {
        assert_close(VACUUM.range_by_angle(&angles).1.angle, best, 100.0);
    }
}

#[test]
fn the_edge_of_reach_has_one_solution_and_beyond_it_there_is_none() {
    let reach = 900.0 / 9.81;
    assert_eq!([reach, reach * 1.001].map(|x| aimed_at(x, 0.0, VACUUM).solve_for_angle().len()), [1, 0]);
    let furthest = BASEBALL.range_by_angle(&[0.0, 30.0, 60.0, 90.0]).1.fly().end.position.x;
    assert_eq!(
        [0.999_999, 1.000_000_01, 1.001].map(|share| aimed_at(furthest * share, 0.0, BASEBALL).solve_for_angle().len()),
        [2, 1, 0]
    );
}

#[test]
fn a_target_is_missed_short_or_long_in_either_direction() {
    let verdict = |x, y, throw| aimed_at(x, y, throw).fly().verdict().unwrap();
    assert_eq!(
        [(100.0, 0.0), (80.0, 0.0), (45.0, 30.0), (45.0, 10.0)].map(|(x, y)| verdict(x, y, VACUUM)),
        [Verdict::Short, Verdict::Long, Verdict::Short, Verdict::Long]
    );
    // A centimetre over and under the peak, which is at v² / 2g and v² / 4g.
    let (x, y) = (450.0 / 9.81, 225.0 / 9.81);
    assert_eq!([y + 0.01, y - 0.01].map(|y| verdict(x, y, VACUUM)), [Verdict::Short, Verdict::Long]);
    let blown_back = Throw { angle: 90.0, wind: -30.0, ..BASEBALL };
    assert_eq!([-1.0, -500.0].map(|x| verdict(x, 0.0, blown_back)), [Verdict::Long, Verdict::Short]);
    assert_eq!([1.0, 60.0].map(|y| verdict(-20.0, y, blown_back)), [Verdict::Long, Verdict::Short]);
}

#[test]
fn every_corner_of_the_limits_ends_with_finite_numbers() {
    for corner in 0..3 * 3 * 2u32.pow(7) {
        let mut rest = corner;
        let mut pick = |values: &[f64]| {
            let choice = values[rest as usize % values.len()];
            rest /= values.len() as u32;
            choice
        };
        let throw = Throw {
            speed: pick(&[0.0, 2000.0]),
            angle: pick(&[-90.0, 0.0, 90.0]),
            height: pick(&[0.0, 10_000.0]),
            gravity: pick(&[0.0, 1e-9, 300.0]),
            air_density: pick(&[0.0, 100.0]),
            wind: pick(&[0.0, -100.0]),
            mass: pick(&[0.0001, 100_000.0]),
            diameter: pick(&[0.001, 10.0]),
            drag_coefficient: pick(&[0.1, 3.0]),
            target: Some(Bullseye { centre: dvec2(1.0, 1.0), radius: 1.0 }),
        };
        let flight = throw.fly();
        assert!(
            flight.end.columns().iter().chain(&flight.apex.columns()).chain(&flight.miss()).all(|n| n.is_finite()),
            "{throw:?}"
        );
        assert!(
            if flight.landed { flight.end.position.y == 0.0 } else { flight.end.t == 10_000.0 },
            "{throw:?}: {:?}",
            flight.end
        );
    }
}

fn spread(least: f64, most: f64) -> impl Strategy<Value = f64> {
    (least.ln()..most.ln()).prop_map(f64::exp)
}

prop_compose! {
    /// Anything within the limits, with no wind.
    fn any_throw()(
        speed in spread(0.01, 2000.0), angle in -90.0..90.0, height in spread(0.001, 10_000.0), gravity in spread(0.1, 300.0),
        air_density in spread(0.001, 100.0), mass in spread(0.0001, 100_000.0), diameter in spread(0.001, 10.0),
    ) -> Throw {
        Throw { speed, angle, height, gravity, air_density, mass, diameter, ..BASEBALL }
    }
}

fn terminal_speed(throw: Throw) -> f64 {
    (8.0 * throw.mass * throw.gravity
        / (throw.air_density * throw.drag_coefficient * std::f64::consts::PI * throw.diameter.powi(2)))
    .sqrt()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn with_no_wind_drag_never_adds_energy(throw in any_throw()) {
        let energies: Vec<_> = throw.fly().outline(50).iter().map(|at| at.velocity.length_squared() / 2.0 + throw.gravity * at.position.y).collect();
        prop_assert!(energies.windows(2).all(|pair| pair[1] <= pair[0] + 1e-9 * energies[0]));
    }

    #[test]
    fn a_long_fall_reaches_terminal_speed_and_takes_up_the_wind(throw in any_throw(), wind in -100.0..100.0) {
        let terminal = terminal_speed(throw);
        let end = Throw { wind, height: 10_000.0, ..throw }.fly().end;
        if end.t > 40.0 * terminal / throw.gravity {
            assert_close(end.velocity.distance(dvec2(wind, -terminal)), 0.0, terminal);
        }
        prop_assert!(-end.velocity.y <= terminal.max(throw.speed) * (1.0 + 1e-9));
    }

    #[test]
    fn straight_up_and_down_agrees_with_the_closed_form(throw in any_throw()) {
        let (terminal, g) = (terminal_speed(throw), throw.gravity);
        let rise = terminal * terminal / (2.0 * g) * (throw.speed / terminal).powi(2).ln_1p();
        // acosh(exp(n)), in a form that neither overflows nor cancels.
        let n = g * (rise + throw.height) / (terminal * terminal);
        let time = terminal / g * ((throw.speed / terminal).atan() + n + (-(-2.0 * n).exp_m1()).sqrt().ln_1p());
        let flight = Throw { angle: 90.0, ..throw }.fly();
        assert_close(flight.apex.position.y, rise + throw.height, rise + throw.height);
        assert_close(flight.end.t, time.min(10_000.0), flight.end.t);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn solve_finds_the_shot_that_was_fired_and_each_solution_hits(
        speed in 5.0..120.0, angle in 5.0..85.0, height in prop_oneof![Just(0.0), 0.0..50.0], wind in -12.0..12.0,
        air_density in prop_oneof![Just(0.0), 0.5..2.0], share in prop_oneof![Just(1.0), 0.3..1.0],
    ) {
        let throw = Throw { speed, angle, height, wind, air_density, ..BASEBALL };
        let flight = throw.fly();
        let point = flight.at_most(flight.end.t * share).position;
        let throw = aimed_at(point.x, point.y, throw);
        for solutions in [throw.solve_for_angle(), throw.solve_for_speed(2000.0)] {
            prop_assert!(solutions.iter().any(|shot| (shot.angle - angle).abs() + (shot.speed - speed).abs() < 1e-4), "{solutions:?}");
            prop_assert!(solutions.iter().all(|shot| shot.fly().verdict() == Some(Verdict::Hit)));
            prop_assert!(solutions.is_sorted_by_key(|shot| shot.angle));
        }
    }
}
