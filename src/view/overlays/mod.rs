//! What is drawn over the figures, from back to front.

mod aids;
mod board;
mod cheers;
mod marks;
mod trails;

use super::Canvas;
use crate::{
    mechanics::{OpenLevel, Phase, Reset, reset},
    stage::Stage,
};
use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use bevy_egui::EguiContext;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<trails::Trails>()
        .add_systems(Figures, super::figures::draw_figures)
        .add_systems(Reset, reset::<trails::Trails>)
        .add_systems(
            Update,
            (cheers::start_cheer, trails::record_trails)
                .chain()
                .before(super::backdrop::lay_menu_floor)
                .in_set(Phase::Show),
        )
        .add_systems(
            Overlays,
            (
                super::effects::draw_particles,
                marks::draw_ruler,
                trails::draw_trails,
                trails::draw_legend,
                aids::draw_hit_boxes,
                aids::draw_preview,
                aids::draw_velocity,
                marks::draw_grab_ring,
                marks::draw_edge_marker,
                marks::draw_verdict,
                board::draw_frame,
                board::draw_round,
                cheers::draw_cheer,
            )
                .chain(),
        );
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Overlays;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Figures;

/// Draws the figures, what the open level adds, and the overlays. It belongs in egui's pass, before the panel.
pub fn draw_scene(world: &mut World, egui: &mut QueryState<&mut EguiContext>) -> Result {
    let context = egui.single_mut(world)?.get_mut().clone();
    world.insert_resource(Canvas::new(context, *world.resource::<Stage>()));
    world.run_schedule(Figures);
    if let Some(&level) = world.get_resource::<OpenLevel>() {
        world.run_schedule(level.on_draw());
        world.run_schedule(Overlays);
    }
    Ok(())
}
