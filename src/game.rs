//! The whole game as an app, in three layers: the rules, what is seen of them, and a window.

use crate::{
    catalog::{Catalog, Level},
    engine::{self, Engine},
    input, levels,
    mechanics::{self, AddLevel, Go},
    platform, stage, ui, view,
};
use bevy::prelude::*;
use bevy_egui::{EguiGlobalSettings, EguiPlugin};

/// Opens a window on `level`. A level from another crate joins the menu.
pub fn play(level: &'static Level) -> AppExit {
    Game::default().with_level(level).run(Go::to(level))
}

/// The rules of a set of levels. As a plugin it needs only Bevy's time and states, and no window.
pub struct Game {
    catalog: Catalog,
}

impl Default for Game {
    /// The levels that come with arclab.
    fn default() -> Self {
        Self { catalog: levels::catalog() }
    }
}

impl Plugin for Game {
    fn build(&self, app: &mut App) {
        app.add_plugins((mechanics::plugin, platform::exchange::plugin));
        for level in &self.catalog.0 {
            app.add_level(level);
        }
    }
}

impl Game {
    /// Adds `level`, in place of any that has the same id.
    pub fn with_level(mut self, level: &'static Level) -> Self {
        match self.catalog.0.iter_mut().find(|own| own.id == level.id) {
            Some(own) => *own = level,
            None => self.catalog.0.push(level),
        }
        self
    }

    /// Opens a window on the screen `first`, and plays until it is closed.
    pub fn run(self, first: Go) -> AppExit {
        self.run_with(|world| _ = world.write_message(first))
    }

    /// Opens a window, lets `start` choose the first screen, and plays until it is closed.
    pub fn run_with(self, start: impl FnOnce(&mut World)) -> AppExit {
        let mut app = App::new();
        #[cfg(not(target_arch = "wasm32"))]
        {
            use platform::{dialogs, downloads, saves, speaker, startup, window};
            let folder = saves::Folder::of_user();
            app.add_plugins((
                startup::plugin,
                engine::console,
                Engine(window::as_last_time(folder.as_ref())),
                self,
                interface,
            ))
            .add_plugins((speaker::plugin, dialogs::plugin, downloads::plugin(downloads::folder_of_user())))
            .add_plugins(window::plugin(folder.clone()));
            if let Some(folder) = folder {
                app.insert_resource(saves::MyLevels(Box::new(folder.clone()))).add_plugins(saves::plugin(folder));
            }
        }
        #[cfg(target_arch = "wasm32")]
        {
            use crate::web;
            app.add_plugins((web::show_panics, engine::console, Engine(web::canvas()), self, interface, web::plugin));
        }
        start(app.world_mut());
        app.run()
    }
}

/// The scene, the menu and the panel, and the devices that work them. It needs the
/// [`Engine`], but runs without a display or a GPU.
pub fn interface(app: &mut App) {
    app.add_plugins((
        EguiPlugin::default(),
        stage::plugin,
        input::plugin,
        view::plugin,
        view::sleep::plugin,
        ui::plugin,
    ))
    .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() });
}
