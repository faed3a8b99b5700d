//! Keeps the player's progress and settings from one run to the next.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod shelf;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, read_at_most, write_whole};
pub use shelf::{MyLevels, Shelf};

use crate::mechanics::{Notify, Progress, Results, Switches};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::io;

const VERSION: u32 = 1;

/// Somewhere to keep one text.
pub trait Store: Send + Sync + 'static {
    /// Keeps other copies of the game out for as long as the result is held.
    fn lock(&self) -> io::Result<impl Sized>;
    /// The bytes, or `None` if nothing has been saved.
    fn read(&self) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the text, whole or not at all.
    fn write(&self, text: &str) -> io::Result<()>;
    /// Moves the text to where it will never be overwritten, and says where that is.
    fn set_aside(&self) -> io::Result<String>;
}

/// Loads from `store` at the start, and saves to it at each change. Without it, nothing is saved.
pub fn plugin(store: impl Store) -> impl Plugin {
    let store = std::sync::Arc::new(store);
    move |app: &mut App| {
        let store = store.clone();
        let keep = move |progress: ResMut<Progress>,
                         switches: ResMut<Switches>,
                         notes: MessageWriter<Notify>,
                         state: Local<State>| {
            keep_in_step(&*store, progress, switches, notes, state);
        };
        app.add_systems(First, keep);
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Save {
    version: u32,
    results: Results,
    switches: Switches,
}

/// What every version of a save begins with.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error("Your progress was saved by a newer arclab. It is left as it is, and this game will not be saved.")]
    Newer,
    #[error("Progress cannot be saved here: {0}. The game goes on without saving.")]
    Store(#[from] io::Error),
}

#[derive(Default)]
struct State {
    /// The settings as they were last loaded or saved.
    switches: Switches,
    has_warned: bool,
}

fn keep_in_step(
    store: &impl Store,
    mut progress: ResMut<Progress>,
    mut switches: ResMut<Switches>,
    mut notes: MessageWriter<Notify>,
    mut state: Local<State>,
) {
    if !progress.is_changed() && !switches.is_changed() {
        return;
    }
    let changed_switches = (*switches != state.switches).then(|| switches.clone());
    match exchange(store, &progress, changed_switches, &mut notes) {
        Ok(save) => {
            progress.saved_as(save.results);
            state.switches = save.switches.clone();
            *switches = save.switches;
        }
        Err(trouble) if !std::mem::replace(&mut state.has_warned, true) => {
            notes.write(Notify(trouble.to_string()));
        }
        Err(_) => {}
    }
}

/// Adds this game's news to what is stored, which another copy may have added to since.
fn exchange(
    store: &impl Store,
    progress: &Progress,
    switches: Option<Switches>,
    notes: &mut MessageWriter<Notify>,
) -> Result<Save, Trouble> {
    // A folder that cannot be written has no lock, and can still be read.
    let lock = store.lock();
    let stored = load(store, notes)?;
    let switches = switches.unwrap_or_else(|| stored.switches.clone());
    let save = Save { version: VERSION, results: progress.applied_to(stored.results.clone()), switches };
    if save != stored {
        let _held = lock?;
        store.write(&serde_json::to_string_pretty(&save).map_err(io::Error::from)?)?;
    }
    Ok(save)
}

fn load(store: &impl Store, notes: &mut MessageWriter<Notify>) -> Result<Save, Trouble> {
    let fresh = Save { version: VERSION, ..default() };
    let Some(bytes) = store.read()? else { return Ok(fresh) };
    // Some editors put a byte-order mark in front, which JSON does not allow.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    if serde_json::from_slice(json).is_ok_and(|Header { version }| version > VERSION.into()) {
        return Err(Trouble::Newer);
    }
    serde_json::from_slice(json).or_else(|fault| {
        let place = store.set_aside()?;
        notes.write(Notify(format!(
            "Your saved progress is damaged ({fault}), so this is a fresh start. It is kept as {place}."
        )));
        Ok(fresh)
    })
}
