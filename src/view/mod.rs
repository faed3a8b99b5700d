//! What is seen and heard of a level. It follows the rules, and never changes them.

mod backdrop;
mod camera;
mod canvas;
mod effects;
mod figures;
pub mod fort;
mod overlays;
pub mod palette;
mod photos;
mod props;
mod scene;
pub mod sleep;
mod smoothing;
mod sound;

pub use canvas::{Canvas, egui_rect, egui_texture};
pub use effects::Burst;
pub use photos::{Replaceable, photo_texture};
pub use scene::draw_scene;
pub use smoothing::Smoothing;
pub use sound::Sound;

use crate::mechanics::Phase;
use bevy::prelude::*;

/// Draws the open level, and gives it a voice.
pub fn plugin(app: &mut App) {
    app.add_message::<crate::fort::Happening>()
        .add_plugins((camera::plugin, sound::plugin, overlays::plugin))
        .add_systems(
            Update,
            (
                (backdrop::lay_menu_floor, backdrop::lay_backdrop).chain(),
                (props::add_props, props::stretch_strings, props::cast_shadows).chain(),
                (
                    effects::on_launch,
                    effects::on_hit,
                    effects::on_point,
                    effects::on_landing,
                    fort::show_happenings,
                    effects::drift,
                    effects::recoil,
                )
                    .chain(),
                sound::synthesise,
                photos::acknowledge_photos,
            )
                .chain()
                .in_set(Phase::Show),
        );
}
