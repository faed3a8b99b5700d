//! The game as a page: its address, its words for a screen reader, its sound and its saves.

mod address;
mod files;
mod host;
mod status;
mod storage;

use crate::platform::{SAMPLE_RATE, Samples, saves};
use bevy::prelude::*;

/// Joins the game to `web/index.html`.
pub fn plugin(app: &mut App) {
    app.add_plugins((address::plugin, status::plugin, files::plugin, saves::plugin(storage::Storage)))
        .insert_resource(saves::MyLevels(Box::new(storage::Storage)))
        .add_systems(Last, play_sounds);
}

/// The page's canvas, as a window.
pub fn canvas() -> Window {
    Window {
        canvas: Some("#game".into()),
        // Small enough for any GPU at any density. The page's style gives it its real size.
        resolution: (320, 320).into(),
        // The page stops only the keys that the game uses, so that reload and zoom keep working.
        prevent_default_event_handling: false,
        // The page gives it the focus, without scrolling a course page that it is embedded in.
        focused: false,
        ..default()
    }
}

/// Shows a panic on the page.
pub fn show_panics(_: &mut App) {
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or("an unknown fault");
        host::fail(&format!("The game has stopped. ({cause})"));
    }));
}

fn play_sounds(mut sounds: MessageReader<Samples>) {
    for Samples(samples) in sounds.read() {
        host::play(samples, SAMPLE_RATE);
    }
}
