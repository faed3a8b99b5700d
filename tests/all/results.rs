//! What counts as a best result, and as a finished task.

use crate::support::{Play, rules};
use arclab::{
    levels::{bounce, cannball1, collect},
    prelude::*,
};

#[test]
fn a_record_is_strictly_better_and_no_points_are_none() {
    let mut progress = Progress::default();
    let points = [0, 1, 1, 3, 2].map(|points| progress.record(&bounce::LEVEL, Best::Points(points)));
    assert_eq!(points, [false, true, false, true, false]);
    let seconds = [9.5, 9.5, 9.25, 12.0].map(|seconds| progress.record(&collect::LEVEL, Best::Seconds(seconds)));
    assert_eq!(seconds, [true, false, true, false]);
}

#[test]
fn a_result_is_written_with_its_unit() {
    let written = [Best::Points(1), Best::Points(12), Best::Seconds(9.5)].map(|best| best.to_string());
    assert_eq!(written, ["1 point", "12 points", "9.50 s"]);
}

#[test]
fn a_task_is_cheered_only_the_first_time() {
    let mut app = rules(&cannball1::LEVEL);
    let cheers = [(); 2].map(|()| {
        app.shoot(&[100.0, -25.0]);
        app.world_mut().resource_mut::<Messages<Completed>>().drain().count()
    });
    assert_eq!(cheers, [1, 0]);
}
