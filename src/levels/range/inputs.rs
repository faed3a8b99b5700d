//! The range's numbers, and the throw that they make.

use crate::{
    ballistics::{Bullseye, Throw},
    catalog::{Preset, Presets},
    prelude::*,
};
use std::sync::LazyLock;

const fn further(name: &'static str, label: &'static str, limits: [f64; 2], default: f64, unit: &'static str) -> Input {
    Input::new(name, label, limits[0], limits[1], default).measured_in(unit).role(Role::Further)
}

pub(super) const SPEED: Input =
    Input::new("speed", "Speed", 0.0, 2000.0, 30.0).measured_in("m/s").sliding(0.0, 100.0).raised_by(Arrow::Right);
pub(super) const ANGLE: Input =
    Input::new("angle", "Angle", -90.0, 90.0, 45.0).measured_in("degrees").raised_by(Arrow::Up);
pub(super) const HEIGHT: Input =
    Input::new("height", "Height", 0.0, 10_000.0, 0.0).measured_in("m").sliding(0.0, 100.0);
pub(super) const GRAVITY: Input =
    further("gravity", "Gravity", [0.0, 300.0], 9.81, "m/s²").sliding(0.0, 30.0).step(0.1);
pub(super) const DENSITY: Input =
    further("air-density", "Air density", [0.0, 100.0], 0.0, "kg/m³").sliding(0.0, 3.0).step(0.025);
pub(super) const WIND: Input = further("wind", "Wind", [-100.0, 100.0], 0.0, "m/s").sliding(-30.0, 30.0);
pub(super) const MASS: Input = further("mass", "Mass", [0.0001, 100_000.0], 0.145, "kg").step(0.0);
pub(super) const DIAMETER: Input = further("diameter", "Diameter", [0.001, 10.0], 0.073, "m").step(0.0);
pub(super) const COEFFICIENT: Input = further("drag-coefficient", "Drag coefficient", [0.0, 3.0], 0.33, "").step(0.01);
pub(super) const DISTANCE: Input =
    further("distance", "Distance", [-1e6, 1e6], 75.0, "m").sliding(0.0, 200.0).role(Role::Optional);
pub(super) const TARGET_HEIGHT: Input =
    further("target-height", "Target height", [0.0, 1e6], 0.0, "m").sliding(0.0, 100.0);
pub(super) const TARGET_RADIUS: Input =
    further("target-radius", "Target radius", [0.001, 10_000.0], 1.5, "m").step(0.0);

pub(super) const SHOTS: Input = Input::new("volley", "Shots", 2.0, 1000.0, 200.0).whole().role(Role::Setting);
pub(super) const SPEED_SPREAD: Input =
    further("speed-spread", "Speed spread", [0.0, 200.0], 1.0, "m/s").sliding(0.0, 5.0).step(0.1).role(Role::Setting);
pub(super) const ANGLE_SPREAD: Input = further("angle-spread", "Angle spread", [0.0, 45.0], 2.0, "degrees")
    .sliding(0.0, 10.0)
    .step(0.1)
    .role(Role::Setting);
pub(super) const SEED: Input =
    Input::new("seed", "Seed", 0.0, 999_999.0, 1.0).whole().sliding(0.0, 100.0).role(Role::Setting);
pub(super) const HOMEWORK: Input =
    Input::new("homework", "Hide Solve and the preview", 0.0, 1.0, 0.0).whole().role(Role::Setting).kept();

pub(super) const ALL: &[Input] = &[
    SPEED,
    ANGLE,
    HEIGHT,
    GRAVITY,
    DENSITY,
    WIND,
    MASS,
    DIAMETER,
    COEFFICIENT,
    DISTANCE,
    TARGET_HEIGHT,
    TARGET_RADIUS,
    SHOTS,
    SPEED_SPREAD,
    ANGLE_SPREAD,
    SEED,
    HOMEWORK,
];

static WORLDS: LazyLock<Vec<Preset>> = LazyLock::new(|| read(include_str!("../../../assets/range/worlds.json")));
static PROJECTILES: LazyLock<Vec<Preset>> =
    LazyLock::new(|| read(include_str!("../../../assets/range/projectiles.json")));

pub(super) static PRESETS: [Presets; 2] = [
    Presets { name: "world", label: "World", choices: &WORLDS },
    Presets { name: "projectile", label: "Projectile", choices: &PROJECTILES },
];

fn read(json: &str) -> Vec<Preset> {
    serde_json::from_str(json).expect("the tests read the same files")
}

/// The throw that these inputs make.
pub fn throw(inputs: &Inputs) -> Throw {
    let target = |x| Bullseye { centre: dvec2(x, inputs.get(&TARGET_HEIGHT)), radius: inputs.get(&TARGET_RADIUS) };
    Throw {
        speed: inputs.get(&SPEED),
        angle: inputs.get(&ANGLE),
        height: inputs.get(&HEIGHT),
        gravity: inputs.get(&GRAVITY),
        air_density: inputs.get(&DENSITY),
        wind: inputs.get(&WIND),
        mass: inputs.get(&MASS),
        diameter: inputs.get(&DIAMETER),
        drag_coefficient: inputs.get(&COEFFICIENT),
        target: inputs.given(&DISTANCE).map(target),
    }
}

/// Whether everything that would give an answer away is hidden.
pub(super) fn is_homework(inputs: &Inputs) -> bool {
    inputs.get(&HOMEWORK) > 0.0
}

/// The id of the world with this gravity. A change of air leaves the scenery as it is.
pub(super) fn world_id(inputs: &Inputs) -> &'static str {
    let gravity = inputs.get(&GRAVITY);
    let is_thin = inputs.get(&DENSITY) > 0.0;
    let fits =
        |world: &&Preset| world.values.get(GRAVITY.name) == Some(&gravity) && (world.id != "earth-3000m" || is_thin);
    WORLDS.iter().find(fits).map_or("earth", |world| &world.id)
}

/// The picture of the projectile that the inputs are most like.
pub fn projectile_picture(inputs: &Inputs) -> &'static Picture {
    use pictures::*;
    let all = [
        &TABLE_TENNIS_BALL,
        &GOLF_BALL,
        &TENNIS_BALL,
        &BASEBALL,
        &FOOTBALL,
        &BASKETBALL,
        &BEACH_BALL,
        &BOWLING_BALL,
        &SHOT_PUT,
        &CANNONBALL,
        &PUMPKIN,
        &WATERMELON,
        &PIANO,
        &CAR,
    ];
    let likest =
        PROJECTILES.iter().max_by_key(|projectile| (projectile.agreement(inputs), projectile.id == "cannonball"));
    let file = likest.map(|projectile| format!("{}.svg", projectile.id.replace('-', "_")));
    all.into_iter().find(|picture| Some(picture.name()) == file.as_deref()).unwrap_or(&CANNONBALL)
}
