//! The menu and the panel, in egui. The shared sections work a level by sending it messages.

pub mod fort;
mod keypad;
mod menu;
mod notice;
mod number_field;
mod panel;
mod sections;
mod theme;
pub mod widgets;

pub use menu::MenuChoice;
pub use notice::Notice;
pub use number_field::Fields;
pub use panel::{AddPanel, Slot, add_section};
pub use sections::pictures::choose_pictures;

use crate::{mechanics::Screen, view};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

/// Shows the menu, or the open level's panel.
pub fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, sections::plugin))
        .init_resource::<Notice>()
        .init_resource::<MenuChoice>()
        .add_systems(
            EguiPrimaryContextPass,
            (view::draw_scene, panel::show_panel, menu::show_menu.run_if(in_state(Screen::Menu)), notice::show_notice)
                .chain(),
        );
}
