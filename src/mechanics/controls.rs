//! What a player can ask of a level. Devices and the panel send these.

use super::{Phase, screen::add_level_message};
use crate::{
    ballistics::Bounds,
    catalog::{Input, Inputs},
};
use bevy::{math::DVec2, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        add_level_message::<Aim>,
        add_level_message::<Fire>,
        add_level_message::<Act>,
        add_level_message::<Gesture>,
        add_level_message::<Steer>,
        add_level_message::<Pick>,
        add_level_message::<Zoom>,
    ))
    .add_systems(Update, apply_aim.in_set(Phase::Obey));
}

/// Sets one input to a value.
#[derive(Message, Clone, Copy, Debug)]
pub struct Aim(pub Input, pub f64);

/// Starts a shot with the inputs as they are.
#[derive(Message, Clone, Copy, Debug)]
pub struct Fire;

/// Acts on the shot that is in flight.
#[derive(Message, Clone, Copy, Debug)]
pub struct Act;

/// The way that the held arrow keys now point: -1, 0 or 1 to the right, and the same downward.
#[derive(Message, Clone, Copy, Debug, Default, PartialEq)]
pub struct Steer(pub DVec2);

/// Makes the view `factor` times as wide, about a point of the level or else about the middle of its bottom edge.
#[derive(Message, Clone, Copy, Debug)]
pub struct Zoom {
    /// What stays where it is.
    pub about: Option<DVec2>,
    /// Below one, it zooms in.
    pub factor: f64,
}

impl Zoom {
    /// What a press of the button that zooms in, or of the one that zooms out, asks for.
    pub fn of_buttons(closer: bool, further: bool) -> Option<Self> {
        (closer || further).then_some(Self { about: None, factor: if closer { 0.6 } else { 1.0 / 0.6 } })
    }

    /// `view` after the zoom, no narrower and no wider than `widths`.
    pub fn applied_to(self, view: Bounds, widths: [f64; 2]) -> Bounds {
        let width = view.size().max_element();
        let factor = (width * self.factor).clamp(widths[0], widths[1]) / width;
        view.scaled_about(self.about.unwrap_or(view.centre().with_y(view.min.y)), factor)
    }
}

/// Chooses one of a numbered list, counting from 0.
#[derive(Message, Clone, Copy, Debug)]
pub struct Pick(pub usize);

/// A mouse or a finger in the scene, in the level's coordinates.
///
/// These are one message, not four, so that they keep their order within a frame.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A press.
    Grab {
        /// Where.
        at: DVec2,
        /// How far a fingertip reaches at the current zoom.
        reach: f64,
    },
    /// A move while pressed.
    Drag(DVec2),
    /// The press ends.
    Release,
    /// The press is called off, as when the window loses focus.
    Cancel,
}

pub(super) fn apply_aim(mut aims: MessageReader<Aim>, mut inputs: ResMut<Inputs>) {
    for &Aim(input, value) in aims.read() {
        inputs.set(&input, value);
    }
}
