//! The aids that a player can switch on.

use crate::{
    catalog::{Inputs, rounded},
    mechanics::{OpenLevel, Position, Shot, Sling, Sweep, Switch, Switches, Target},
    view::{
        Canvas, Smoothing,
        palette::{BLUE, GOLD, INK, PLUM, faded},
    },
};
use bevy::{math::DVec2, prelude::*};
use bevy_egui::egui::{self, Align2, Stroke};

/// An arrow shows how far the ball would go in this many seconds.
const ARROW_SECONDS: f64 = 0.3;

pub(super) fn draw_hit_boxes(canvas: Res<Canvas>, switches: Res<Switches>, targets: Query<(&Target, &Position)>) {
    for (target, position) in targets.iter().filter(|_| switches.is_on(Switch::HitBoxes)) {
        let hit_box = target.hit_box_at(position);
        canvas.painter.rect(canvas.rect(hit_box), 0.0, faded(GOLD, 0.06), (2.0, GOLD), egui::StrokeKind::Middle);
        canvas.outline(hit_box, Stroke::new(2.0, INK));
    }
}

pub(super) fn draw_preview(canvas: Res<Canvas>, switches: Res<Switches>, level: Res<OpenLevel>, inputs: Res<Inputs>) {
    let Some(flight) = level.flight.filter(|_| switches.is_on(Switch::Preview)) else { return };
    let outcome = flight.shoot(&inputs);
    canvas.specks(outcome.track().skip(1).map(|sample| sample.position), 2.2, faded(INK, 0.7));
    canvas.painter.circle_stroke(canvas.place(outcome.end.position), 7.0, (2.0, INK));
}

/// Shows the velocity of the ball in flight, or else the one that the next shot will have.
pub(super) fn draw_velocity(
    canvas: Res<Canvas>,
    switches: Res<Switches>,
    level: Res<OpenLevel>,
    inputs: Res<Inputs>,
    smoothing: Smoothing,
    flying: Option<Single<&Sweep, With<Shot>>>,
    sling: Option<Single<(&Sling, &Position)>>,
) {
    let Some(flight) = level.flight.filter(|_| switches.is_on(Switch::Arrows)) else { return };
    let next = (flight.launch)(&inputs);
    let (from, velocity) = match flying.map(|sweep| smoothing.sample(&sweep)) {
        Some(ball) => (ball.position, ball.velocity),
        // A sling's new ball waits at rest, away from the last release point.
        None if sling.is_some_and(|sling| sling.1.0 != next.position) => return,
        None => (next.position, next.velocity),
    };
    if !canvas.stage.in_view().contains(from) {
        return;
    }
    let ticks = ARROW_SECONDS / level.scene.tick.as_secs_f64();
    canvas.arrow(from, velocity * ticks, Stroke::new(3.0, INK));
    for (name, axis, colour) in [("vx", DVec2::X, BLUE), ("vy", DVec2::Y, PLUM)] {
        let part = velocity * axis;
        if let Some(tip) = canvas.arrow(from, part * ticks, Stroke::new(2.0, colour)) {
            let outward = (tip - canvas.place(from)).normalized() * egui::vec2(34.0, 14.0);
            canvas.tag(
                tip + outward,
                Align2::CENTER_CENTER,
                format!("{name} {}", rounded(part.element_sum(), 1)),
                colour,
            );
        }
    }
}
