//! The components, systems and messages that levels are made of. None of it needs a window.
//!
//! A shot flows one way. A device or the panel sends [`Aim`], [`Gesture`] and [`Fire`]; the
//! systems that the open level lists turn those into a flight; and [`Launched`], [`Hit`] and
//! [`Landed`] tell the score and the view what happened.

mod body;
mod cannon;
mod challenge;
mod controls;
mod dice;
mod figure;
mod ground;
mod motion;
mod notice;
mod playback;
mod progress;
mod round;
mod score;
mod screen;
mod shot;
mod sling;
mod steering;
mod switches;
mod target;

pub use body::{Body, bounce_off_walls};
pub use cannon::{Cannon, Rotatable, drag_cannon, turn_cannon};
pub use challenge::LAB_TASKS;
pub use controls::{Act, Aim, Fire, Gesture, Pick, Steer, Zoom};
pub use dice::Dice;
pub use figure::{Figure, Layer};
pub use ground::{Floor, collide_ground};
pub use motion::{Gravity, Position, StepLength, Surface, Sweep, Velocity, integrate_gravity};
pub use notice::{Export, Narrate, Notify, Status};
pub use playback::{InView, Pace, Playback, Transport, Viewfinder, frame_seconds};
pub use progress::{Best, Completed, Progress, Results, Tasks};
pub use round::{Point, Round, SIXTIETH, Ticking, end_round, run_round};
pub use score::{LastShot, Score};
pub use screen::{AddLevel, Go, OpenLevel, Reset, Screen, reset};
pub use shot::{
    BALL_RADIUS, Landed, Launched, Rearm, Shot, Waiting, finish_shot, fire_ball, flying_ball, load_ball, waiting_ball,
};
pub use sling::{Sling, drag_sling, reload_sling};
pub use steering::{Steered, steer};
pub use switches::{Switch, Switches};
pub use target::{Hit, Target, TargetSprites, collide_target, restore_target, swap_target_sprite};

use bevy::prelude::*;

/// Adds the rules that every level shares. It needs Bevy's time and states, and nothing more.
pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Phase::Read, Phase::Obey, Phase::Play, Phase::Judge, Phase::Show).chain())
        .add_plugins((screen::plugin, controls::plugin, playback::plugin, shot::plugin, score::plugin))
        .add_plugins((notice::plugin, dice::plugin, progress::plugin, challenge::plugin, round::plugin))
        .add_observer(motion::settle)
        .init_resource::<Switches>();
}

/// The order of a frame's `Update`. The fixed steps have run before it, so a shot that begins
/// here flies from the next frame on, and the time that the game slept is never simulated.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices become messages.
    Read,
    /// The messages that mean the same in every level take effect.
    Obey,
    /// The open level's own systems.
    Play,
    /// The score and the pace follow what happened.
    Judge,
    /// The view follows the rules.
    Show,
}
