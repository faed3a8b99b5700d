//! Motion between two fixed steps.

use crate::{
    ballistics::Sample,
    mechanics::{Playback, Position, Sweep},
};
use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

/// Finds where a mover is between two fixed steps, so that it moves at the display's own rate.
#[derive(SystemParam)]
pub struct Smoothing<'w> {
    clock: Res<'w, Time<Fixed>>,
    playback: Res<'w, Playback>,
}

impl Smoothing<'_> {
    /// How much of the last fixed step this frame shows, from 0 to 1.
    pub fn share(&self) -> f64 {
        if self.playback.is_running() { self.clock.overstep_fraction_f64() } else { 1.0 }
    }

    /// The mover as it is drawn in this frame, timed from the start of its flight.
    pub fn sample(&self, sweep: &Sweep) -> Sample {
        let sample = sweep.path.at(sweep.duration * self.share());
        Sample { t: sweep.began + sample.t, ..sample }
    }

    /// Where an entity is drawn in this frame, moving or not.
    pub fn position(&self, position: &Position, sweep: Option<&Sweep>) -> DVec2 {
        // Measured back from the position, so that it also holds for what has been put somewhere else.
        position.0
            - sweep.map_or(DVec2::ZERO, |sweep| sweep.path.at(sweep.duration).position - self.sample(sweep).position)
    }
}
