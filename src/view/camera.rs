//! The one camera. It clears the window, and egui draws on it.

use bevy::{
    asset::AssetEventSystems,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};
use bevy_egui::{EguiPostUpdateSet, PrimaryEguiContext};

/// The top of the sky's picture, so that the sky goes on above it.
const HIGH_SKY: Color = Color::srgb_u8(0x6f, 0xb9, 0xee);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(HIGH_SKY))
        .add_systems(Startup, spawn_camera)
        // A new texture would otherwise reach the renderer a frame late, and its picture would blink as the view zooms.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

fn spawn_camera(mut commands: Commands) {
    // The pictures are painted with smooth edges and in their final colours.
    commands.spawn((Camera2d, PrimaryEguiContext, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}
