//! What is drawn over the figures, from back to front.

mod aids;
mod board;
mod cheers;
mod marks;
mod trails;

use crate::mechanics::{Phase, Reset, reset};
use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<trails::Trails>()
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
pub(super) struct Overlays;
