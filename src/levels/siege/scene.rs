//! The fort, the aim and the score, on the canvas.

use super::{
    Battle,
    battle::{DOT_STEPS, aimed_launch},
};
use crate::{fort::STEPS_PER_SECOND, prelude::*, view::fort};
use egui::{Align2, Color32};
use palette::{CREAM, GOLD, INK, faded, title_font};

/// Without the aim preview, only this much of the flight is shown.
const SHORT_PREVIEW: usize = STEPS_PER_SECOND as usize / 2;

fn draw_dots(canvas: &Canvas, points: impl Iterator<Item = DVec2>, radius: f32, colour: Color32) {
    canvas.beads(points, radius * (canvas.points(2.2) + 0.35).min(1.0), colour);
}

pub(super) fn draw_fort(
    canvas: Res<Canvas>,
    smoothing: Smoothing,
    battle: Single<&Battle>,
    sling: Option<Single<&Position, With<Sling>>>,
) {
    let plan = battle.run.plan();
    fort::draw_scenery(&canvas, plan);
    draw_dots(&canvas, battle.trail.iter().copied(), 2.6, faded(Color32::WHITE, 0.8));
    fort::draw_sling(&canvas, plan, battle.run.shots_left(), sling.map(|pouch| pouch.0));
    // A chicken leaves only feathers, but an author's picture of a hit is there to be seen.
    let fallen = battle.fallen.iter().copied().filter(|_| plan.pictures[1].is_some());
    fort::draw_bodies(&canvas, plan, fallen.chain(battle.bodies(&smoothing)));
    fort::draw_wind(&canvas, plan);
}

pub(super) fn draw_aim(
    canvas: Res<Canvas>,
    inputs: Res<Inputs>,
    switches: Res<Switches>,
    battle: Single<&Battle>,
    sling: Single<(&Sling, &Position)>,
) {
    let (run, plan) = (&battle.run, battle.run.plan());
    let dots = |path: Vec<DVec2>| path.into_iter().step_by(DOT_STEPS as usize).skip(1);
    if let Some(hint) = battle.hint().filter(|_| battle.shows_hint) {
        draw_dots(&canvas, dots(run.preview(hint.launch)), 3.5, GOLD);
        if let Some(step) = hint.ability {
            let place = canvas.place(plan.flight(hint.launch, step));
            canvas.painter.circle_stroke(place, 11.0, (3.0, GOLD));
            canvas.tag(place - egui::vec2(0.0, 16.0), Align2::CENTER_BOTTOM, "Tap here", INK);
        }
    }
    if sling.1.0 == sling.0.rest {
        return;
    }
    let mut path = run.preview(aimed_launch(plan, &inputs));
    if !switches.is_on(Switch::Preview) {
        path.truncate(SHORT_PREVIEW);
    } else if let (Some(&end), Some(ammo)) = (path.last(), run.shots_left().first()) {
        canvas.painter.circle_stroke(canvas.place(end), canvas.points(ammo.radius()), (2.0, Color32::WHITE));
    }
    draw_dots(&canvas, dots(path), 3.8, Color32::WHITE);
}

pub(super) fn draw_score(canvas: Res<Canvas>, battle: Single<&Battle>) {
    let scene = canvas.painter.clip_rect();
    let size = if scene.width() < 600.0 { 15.0 } else { 24.0 };
    let card =
        |place, text: String| canvas.card(place, Align2::LEFT_TOP, text, title_font(size), INK, faded(CREAM, 0.9));
    let chickens = card(scene.min + egui::vec2(10.0, 10.0), format!("      × {}", battle.run.chickens()));
    canvas.picture(&pictures::HEN, chickens.left_center() + egui::vec2(size, 0.0), egui::Vec2::splat(size / 85.0), 0.0);
    card(chickens.right_top() + egui::vec2(8.0, 0.0), battle.run.score().to_string());
}
