//! Forts of rigid bodies: their files, their rules, and their proofs. Nothing here draws.
//!
//! A [`Plan`] is a level as its file has it. A [`Run`] is that level being played, in a `World` of
//! its own, so that the same shots always end the same way. Outside this module lengths are in
//! centimetres, with y up and the ground at y = 0.

pub mod campaign;
mod damage;
mod file;
mod ghosts;
mod guest;
pub mod limits;
mod materials;
mod outline;
mod photo;
mod physics;
mod plan;
mod proof;
mod run;
mod search;
mod sharing;

pub use damage::Happening;
pub use file::{FileError, line_of, text_of};
pub use guest::{Guest, Imported, Workbench};
pub use outline::{overlapping, resting_shift};
pub use photo::{Photo, PhotoError, Photos};
pub use physics::{Kind, Pose, STEPS_PER_SECOND, Seen};
pub use plan::{Ammo, Form, Look, Move, Piece, Plan, Stuff};
pub use proof::{Fault, Replay, Victory, prove, verdict};
pub use run::{Run, SPARE_SHOT_POINTS, Turn};
pub use search::{Search, Tried, nudged};
pub use sharing::LinkError;

/// Long work in short pieces, so that it can share a thread with the frames. Each item is `None` until the last.
pub trait Job<T>: Iterator<Item = Option<T>> + Send + Sync + 'static {
    /// Does all that is left.
    fn finish(mut self) -> Option<T>
    where
        Self: Sized,
    {
        self.find_map(|piece| piece)
    }
}

impl<T, J: Iterator<Item = Option<T>> + Send + Sync + 'static> Job<T> for J {}
