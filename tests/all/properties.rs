//! What holds for any shot.

use crate::support::{Play, rules, seeded};
use arclab::{levels, prelude::*};
use proptest::prelude::*;

/// Any level that has a shot, with any inputs that its panel allows.
fn any_shot() -> impl Strategy<Value = (&'static Level, Vec<f64>)> {
    let flights: Vec<_> = levels::catalog().0.into_iter().filter(|level| level.flight.is_some()).collect();
    prop::sample::select(flights).prop_flat_map(|level| {
        // Whole numbers meet edges and corners exactly, which random fractions never do.
        let value = |input: &Input| prop_oneof![input.min..=input.max, (input.min..=input.max).prop_map(f64::round)];
        (Just(level), level.inputs.iter().map(value).collect::<Vec<_>>())
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_shot_ends_as_the_closed_form_says_at_any_step_length((level, values) in any_shot(), step in 0.02..7.0) {
        let mut app = rules(level);
        app.insert_resource(StepLength(step));
        let stepped = app.shoot(&values).outcome;
        let exact = level.flight.unwrap().shoot(app.get::<Inputs>());
        prop_assert_eq!(stepped.verdict, exact.verdict);
        prop_assert!(stepped.end.position.abs_diff_eq(exact.end.position, 1e-6), "{stepped:?} against {exact:?}");
        prop_assert!((stepped.end.t - exact.end.t).abs() < 1e-6);
    }

    #[test]
    fn the_ball_is_never_under_the_ground((level, values) in any_shot()) {
        let mut app = rules(level);
        let surface = app.one::<Floor, ()>().surface;
        app.aim(&values);
        app.send(Fire);
        while app.get::<LastShot>().0.is_none() {
            app.update();
            prop_assert!(app.all::<Position, With<Shot>>().iter().all(|ball| ball.y <= surface));
        }
    }
}
