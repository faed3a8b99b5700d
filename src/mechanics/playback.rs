//! Pause, step, slow and fast. They change how many steps a frame runs, never a step's length,
//! so a shot ends at the same place at any pace.

use super::{
    Floor, Gravity, Launched, OpenLevel, Phase, Position, Reset, Shot, StepLength, Velocity, reset,
    screen::add_level_message,
};
use crate::{
    ballistics::{Bounds, Parabola},
    catalog::Group,
};
use bevy::prelude::*;
use std::time::Duration;

/// How much faster a flight runs when none of its remainder can be seen.
const FAST_FORWARD: f64 = 10.0;
/// A longer frame, as after a hidden tab, counts as this long, so that nothing races to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .init_resource::<InView>()
        .insert_resource(StepLength(1.0))
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        .add_plugins(add_level_message::<Transport>)
        .add_systems(Reset, (reset::<Playback>, fit_clock_to_level.run_if(resource_exists::<OpenLevel>)))
        .add_systems(Update, obey_transport.in_set(Phase::Obey))
        .add_systems(Update, (start_on_a_tick, set_speed).chain().in_set(Phase::Judge));
}

/// The frame's length in seconds, at any pace. The first frame after a sleep would otherwise end every effect at once.
pub fn frame_seconds(time: &Time<Real>) -> f64 {
    time.delta().min(LONGEST_FRAME).as_secs_f64()
}

/// A press of one of the playback buttons.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    /// Pauses, or carries on.
    TogglePause,
    /// Runs to the next whole tick, and pauses there.
    StepTick,
    /// Goes to this pace, or back to normal if it is on already.
    TogglePace(Pace),
}

/// How fast the level's time runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// A quarter of normal.
    Slow,
    /// A tick takes as long as the level says.
    #[default]
    Normal,
    /// Three times normal.
    Fast,
}

/// The state of the playback buttons.
///
/// Bevy's own pause would stop `FixedUpdate`, and with it the clearing of old messages.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Playback {
    /// Whether the player has stopped time.
    pub paused: bool,
    /// The pace that the player chose.
    pub pace: Pace,
    ticks_owed: u32,
    steps_into_tick: u32,
}

impl Playback {
    /// Whether the level is being stepped.
    pub fn is_running(&self) -> bool {
        !self.paused || self.ticks_owed > 0
    }

    pub(super) fn count_step(&mut self, steps_per_tick: u32) {
        self.steps_into_tick = (self.steps_into_tick + 1) % steps_per_tick;
        if self.steps_into_tick == 0 {
            self.ticks_owed = self.ticks_owed.saturating_sub(1);
        }
    }
}

/// The part of the level that the player can see. It sets the pace, and never an outcome.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct InView(pub Bounds);

/// Asks for this part of the level to be shown, in place of the whole scene.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Position)]
pub struct Viewfinder {
    /// What must be in view. Spare room goes above it and to its right.
    pub bounds: Bounds,
    /// The share of the scene's height, at its bottom, that something else covers.
    pub covered: f32,
}

fn fit_clock_to_level(
    level: Res<OpenLevel>,
    mut clock: ResMut<Time<Fixed>>,
    mut step: ResMut<StepLength>,
    mut in_view: ResMut<InView>,
) {
    let scene = level.scene;
    clock.set_timestep(scene.tick / scene.steps_per_tick);
    step.0 = 1.0 / f64::from(scene.steps_per_tick);
    in_view.0 = scene.bounds();
}

fn obey_transport(mut presses: MessageReader<Transport>, level: If<Res<OpenLevel>>, mut playback: ResMut<Playback>) {
    for &press in presses.read() {
        match press {
            _ if level.group == Group::Siege => {}
            Transport::StepTick | Transport::TogglePace(_) if level.group == Group::Arcade => {}
            Transport::TogglePause => (playback.paused, playback.ticks_owed) = (!playback.paused, 0),
            Transport::StepTick => (playback.paused, playback.ticks_owed) = (true, playback.ticks_owed + 1),
            Transport::TogglePace(pace) if playback.pace == pace => playback.pace = Pace::Normal,
            Transport::TogglePace(pace) => playback.pace = pace,
        }
    }
}

/// Ticks count from the launch, so that Step stops on the trail's dots.
fn start_on_a_tick(mut launches: MessageReader<Launched>, mut playback: ResMut<Playback>) {
    if launches.read().count() > 0 {
        playback.steps_into_tick = 0;
    }
}

fn set_speed(
    playback: Res<Playback>,
    in_view: Res<InView>,
    floor: Option<Single<&Floor>>,
    shots: Query<(&Position, &Velocity, &Gravity), With<Shot>>,
    mut time: ResMut<Time<Virtual>>,
) {
    let gone_for_good = |(position, velocity, gravity): (&Position, &Velocity, &Gravity)| {
        let rest = Parabola { position: position.0, velocity: velocity.0, gravity: gravity.0 };
        let landing = floor.as_ref().and_then(|floor| floor.contact(rest, f64::INFINITY));
        in_view.0.contact(rest, landing.map_or(f64::INFINITY, |landing| landing.t)).is_none()
    };
    let speed = match playback.pace {
        _ if !shots.is_empty() && shots.iter().all(gone_for_good) => FAST_FORWARD,
        Pace::Slow => 0.25,
        Pace::Normal => 1.0,
        Pace::Fast => 3.0,
    };
    time.set_relative_speed_f64(speed);
    // Bevy applies this limit after the speed.
    time.set_max_delta(LONGEST_FRAME.mul_f64(speed));
}
