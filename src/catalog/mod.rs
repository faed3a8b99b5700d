//! The registry of levels, as plain data that needs no `App`.
//!
//! The menu, the panel, the command line and links are all made from these entries.

mod challenge;
mod code;
mod input;
mod inputs;
mod level;
mod link;
mod number;
mod presets;
mod table;

pub use challenge::Challenge;
#[doc(hidden)]
pub use code::item_of;
pub use input::{Arrow, Input, InputError, Role};
pub use inputs::Inputs;
pub use level::{Flight, Group, Level, Scene, Task};
pub use link::Link;
pub use number::{NumberError, counted, parse_number, rounded, significant};
pub use presets::{Preset, Presets, UnknownPreset};
pub use table::Csv;

use bevy::prelude::Resource;

/// The levels of a game, in the menu's order.
#[derive(Resource, Clone, Default)]
pub struct Catalog(pub Vec<&'static Level>);

/// A level's id that is not in the catalog.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {asked:?}; the nearest is {nearest}")]
pub struct UnknownLevel {
    /// What was asked for.
    pub asked: String,
    /// The id of a level with that word in its title, or else the one that is spelt most like it.
    pub nearest: &'static str,
}

impl Catalog {
    /// The level with this id, in any letter case.
    pub fn find(&self, id: &str) -> Result<&'static Level, UnknownLevel> {
        let asked = quotable(id.trim());
        let wanted = asked.to_lowercase();
        let distance = |level: &&&Level| {
            let is_in_title = level.title.to_lowercase().split(' ').any(|word| word == wanted);
            (level.id != wanted, !is_in_title, strsim::damerau_levenshtein(level.id, &wanted))
        };
        match self.0.iter().min_by_key(distance) {
            Some(level) if level.id == wanted => Ok(level),
            nearest => Err(UnknownLevel { asked, nearest: nearest.map_or("none", |level| level.id) }),
        }
    }
}

/// The start of a text from outside, short enough to quote in a message.
pub(crate) fn quotable(text: &str) -> String {
    const LONGEST: usize = 40;
    let start = text.chars().take(LONGEST).map(|letter| if letter.is_control() { ' ' } else { letter });
    start.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}
