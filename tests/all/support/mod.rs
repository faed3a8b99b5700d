//! Ways to play the game with no window.

pub mod forts;
mod player;
pub mod program;
mod rules;

pub use player::Player;
pub use rules::{Play, only, rules};

use bevy::math::DVec2;
use proptest::test_runner::{Config, RngSeed};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// A folder of a test's own, with nothing in it.
pub fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("run-{}", std::process::id())).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The same cases at every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

#[track_caller]
pub fn assert_near(actual: DVec2, expected: [f64; 2], tolerance: f64) {
    assert!(actual.abs_diff_eq(expected.into(), tolerance), "{actual} is not within {tolerance} of {expected:?}");
}
