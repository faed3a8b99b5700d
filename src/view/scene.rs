//! The order in which a frame's scene is drawn.

use super::{Canvas, figures::draw_figures, overlays::Overlays};
use crate::{mechanics::OpenLevel, stage::Stage};
use bevy::prelude::*;
use bevy_egui::EguiContext;

/// Draws the figures, what the open level adds, and the overlays. It belongs in egui's pass, before the panel.
pub fn draw_scene(world: &mut World, egui: &mut QueryState<&mut EguiContext>) -> Result {
    let context = egui.single_mut(world)?.get_mut().clone();
    world.insert_resource(Canvas::new(context, *world.resource::<Stage>()));
    world.run_system_cached(draw_figures)?;
    if let Some(&level) = world.get_resource::<OpenLevel>() {
        world.run_schedule(level.on_draw());
        world.run_schedule(Overlays);
    }
    Ok(())
}
