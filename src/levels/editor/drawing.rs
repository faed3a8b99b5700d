//! The level on its grid, with what is wrong in it and what is held.

use super::{
    Desk, Judge,
    hand::{Grip, Hand, Tool, handles},
    snapping::dropped,
};
use crate::{fort::Piece, input::FINGER_RADIUS, prelude::*, view::fort};
use egui::{Align2, Color32, Shape, Stroke, StrokeKind};
use palette::{CREAM, GOLD, INK, TOMATO, faded};

/// The reach of the sling is shown by the flight of a full pull at this angle.
const FURTHEST_ANGLE: f64 = 45.0;

fn places(canvas: &Canvas, piece: &Piece) -> Vec<egui::Pos2> {
    piece.outline().map(|corner| canvas.place(corner)).collect()
}

fn draw_grid(canvas: &Canvas) {
    let view = canvas.stage.in_view();
    let Some(step) = [100.0, 500.0, 2000.0].into_iter().find(|&step| canvas.points(step) > 12.0) else { return };
    let lines =
        |from: f64, to: f64| ((from / step).ceil() as i32..=(to / step) as i32).map(move |n| f64::from(n) * step);
    let line = |ends: [DVec2; 2]| {
        canvas.painter.line_segment(ends.map(|end| canvas.place(end)), (1.0, faded(Color32::WHITE, 0.22)))
    };
    lines(view.min.x, view.max.x).for_each(|x| _ = line([dvec2(x, 0.0), view.max.with_x(x)]));
    lines(step, view.max.y).for_each(|y| _ = line([view.min.with_y(y), view.max.with_y(y)]));
}

pub(super) fn draw_level(canvas: Res<Canvas>, desk: Res<Desk>, judge: Single<&Judge>) {
    let plan = desk.plan();
    fort::draw_scenery(&canvas, plan);
    draw_grid(&canvas);
    let furthest = (0..400).map(|n| plan.flight(plan.launch(FURTHEST_ANGLE, 100.0), n * 4)).take_while(|at| at.y > 0.0);
    canvas.specks(furthest, 1.8, faded(Color32::WHITE, 0.8));
    fort::draw_sling(&canvas, plan, &plan.shots, Some(plan.sling()));
    fort::draw_bodies(&canvas, plan, plan.standing());
    fort::draw_wind(&canvas, plan);

    let sunk = plan.pieces.iter().zip(&judge.sunk).filter(|(_, sunk)| **sunk).map(|(piece, _)| (piece, "Overlaps"));
    let culprit = judge.proof.and_then(|proof| plan.pieces.get(proof.err()?.piece()?));
    for (n, (piece, fault)) in sunk.chain(culprit.map(|piece| (piece, "Falls"))).enumerate() {
        canvas.painter.add(Shape::convex_polygon(places(&canvas, piece), faded(TOMATO, 0.5), (2.5, TOMATO)));
        if n == 0 {
            let top = canvas.rect(piece.bounds()).left_top();
            canvas.tag(top - egui::vec2(4.0, 0.0), Align2::RIGHT_BOTTOM, fault, TOMATO);
        }
    }
}

pub(super) fn draw_hand(canvas: Res<Canvas>, desk: Res<Desk>, hand: Res<Hand>) {
    let selected = desk.selected();
    let outline = |piece: &Piece, stroke: Stroke| Shape::closed_line(places(&canvas, piece), stroke);
    canvas.painter.extend(selected.iter().map(|piece| outline(piece, Stroke::new(3.0, GOLD))));
    match (&hand.hold, &selected[..]) {
        (Some((Grip::Pieces(_, true), ..)), _) if hand.snaps => {
            let rested = dropped(&selected, &desk.others());
            canvas.painter.extend(rested.iter().map(|piece| outline(piece, Stroke::new(2.0, Color32::WHITE))));
        }
        (Some((Grip::Lasso(to), from, _)), _) => {
            let lasso = canvas.rect(Bounds::at(*from).including(*to));
            canvas.painter.rect(lasso, 0.0, faded(GOLD, 0.15), (2.0, GOLD), StrokeKind::Middle);
        }
        (_, &[only]) if hand.tool == Tool::Select => {
            let [corner, knob] =
                handles(only, (FINGER_RADIUS / canvas.stage.framing.scale).into()).map(|at| canvas.place(at));
            canvas.painter.line_segment([canvas.place(only.pose().position), knob], (1.5, GOLD));
            canvas.painter.circle(knob, 8.0, GOLD, (2.0, INK));
            let square = egui::Rect::from_center_size(corner, egui::Vec2::splat(14.0));
            canvas.painter.rect(square, 2.0, CREAM, (2.0, INK), StrokeKind::Middle);
        }
        _ => {}
    }
}
