//! Things that have a place, move and fall.

use super::screen::InScene;
use crate::ballistics::{Parabola, Sample};
use bevy::{math::DVec2, prelude::*};

/// Where an entity is, in the level's own units. Whatever has one leaves with the level.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
#[require(InScene)]
pub struct Position(pub DVec2);

/// How far an entity moves in a tick. Take it away, and the entity stands still.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
#[require(Position, Sweep)]
pub struct Velocity(pub DVec2);

/// What an entity's `vy` gains in a tick.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Gravity(pub f64);

/// The length of a fixed step, in ticks.
#[derive(Resource, Clone, Copy, Debug)]
pub struct StepLength(pub f64);

/// The arc that an entity flew in the last step.
///
/// Contacts are looked for along all of it, and the view draws the entity partway along it.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Sweep {
    /// The path from the start of the step.
    pub path: Parabola,
    /// How long the entity had flown when the step began.
    pub began: f64,
    /// How long the step lasted.
    pub duration: f64,
    /// What cut it short.
    pub stopped_by: Option<Surface>,
}

/// Something that ends a flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// The ground.
    Ground,
    /// A target.
    Target,
}

impl Sweep {
    /// How long the entity has flown.
    pub fn age(&self) -> f64 {
        self.began + self.duration
    }

    /// Ends the step early, and puts the entity back at the point of contact.
    pub fn stop(&mut self, contact: Sample, surface: Surface, position: &mut Position, velocity: &mut Velocity) {
        self.duration = contact.t;
        self.stopped_by = Some(surface);
        position.0 = contact.position;
        velocity.0 = contact.velocity;
    }
}

/// Leaves nothing of the last step to be smoothed, so that what has stopped is drawn where it is.
pub(super) fn settle(stopped: On<Remove<Velocity>>, mut sweeps: Query<&mut Sweep>) {
    if let Ok(mut sweep) = sweeps.get_mut(stopped.entity) {
        (sweep.began, sweep.duration) = (sweep.age(), 0.0);
    }
}

/// Moves everything that has a [`Velocity`] by one step, falling if it has [`Gravity`] too.
pub fn integrate_gravity(
    step: Res<StepLength>,
    mut movers: Query<(&mut Position, &mut Velocity, Option<&Gravity>, &mut Sweep)>,
) {
    for (mut position, mut velocity, gravity, mut sweep) in &mut movers {
        let gravity = gravity.map_or(0.0, |gravity| gravity.0);
        let path = Parabola { position: position.0, velocity: velocity.0, gravity };
        let next = path.at(step.0);
        position.0 = next.position;
        velocity.0 = next.velocity;
        *sweep = Sweep { path, began: sweep.age(), duration: step.0, stopped_by: None };
    }
}
