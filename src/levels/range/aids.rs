//! The ball with its arrows, the probe, and the tape.

use super::{Clock, Log, Tools, shown};
use crate::prelude::*;
use egui::{Align2, Color32, Pos2, Stroke};
use palette::{BLUE, GOLD, INK, LEAF, PLUM, TOMATO};

/// The longest that an arrow gets in a flight, in points.
const LONGEST_ARROW: f64 = 84.0;

/// Which arrows the ball carries.
#[derive(Component)]
pub(super) struct Aids {
    pub velocity: bool,
    pub acceleration: bool,
    pub forces: bool,
    pub in_components: bool,
}

impl Default for Aids {
    fn default() -> Self {
        Self { velocity: true, acceleration: false, forces: false, in_components: false }
    }
}

pub(super) fn draw_ball(canvas: Res<Canvas>, smoothing: Smoothing, bench: Single<(&Log, &Clock, &Aids)>) {
    let (log, clock, aids) = *bench;
    let Some(record) = log.chosen() else { return };
    let (throw, now) = (record.flight.throw, record.flight.at_most(clock.smoothed(&smoothing)));
    let size = (canvas.points(throw.diameter) / 40.0).clamp(0.6, 4.0);
    canvas.picture(
        record.picture,
        canvas.place(now.position),
        egui::Vec2::splat(size),
        -clock.smoothed(&smoothing).min(now.t) / clock.rate().max(1e-9) * 2.0,
    );
    if !canvas.stage.in_view().contains(now.position) || now.t >= record.flight.end.t {
        return;
    }

    let (fall, drag) = (dvec2(0.0, -throw.gravity), throw.drag(now.velocity));
    let top_speed = record.outline.iter().map(|sample| sample.velocity.length()).fold(0.0, f64::max);
    let top_acceleration = throw.gravity.max(drag.length()).max((fall + drag).length());
    let mut labels = Vec::new();
    let mut arrow = |name: &str, vector: DVec2, most: f64, unit: &str, colour: Color32| {
        let whole = [("", vector, vector.length())];
        let parts = [("x", vector * DVec2::X, vector.x), ("y", vector * DVec2::Y, vector.y)];
        for (axis, part, number) in if aids.in_components { &parts[..] } else { &whole[..] } {
            let reach = *part / most * LONGEST_ARROW / f64::from(canvas.stage.framing.scale);
            let gap = if name.len() > 1 && !axis.is_empty() { " " } else { "" };
            let words = format!("{name}{gap}{axis} {} {unit}", significant(*number, 3));
            labels.extend(canvas.arrow(now.position, reach, Stroke::new(3.0, colour)).map(|tip| (tip, words, colour)));
        }
    };
    if aids.forces {
        // Longer than the acceleration's arrow, which would lie on top of the weight's in a vacuum.
        let most = throw.mass * top_acceleration * 0.75;
        arrow("weight", fall * throw.mass, most, "N", PLUM);
        arrow("drag", drag * throw.mass, most, "N", TOMATO);
    }
    if aids.acceleration {
        arrow("a", fall + drag, top_acceleration * 1.3, "m/s²", LEAF);
    }
    if aids.velocity {
        arrow("v", now.velocity, top_speed, "m/s", BLUE);
    }
    label_arrows(&canvas, canvas.place(now.position), labels);
}

/// Writes each label beyond its arrow's tip. One that would cover another moves up or down until it is clear.
fn label_arrows(canvas: &Canvas, ball: Pos2, labels: Vec<(Pos2, String, Color32)>) {
    let mut taken: Vec<egui::Rect> = Vec::new();
    for (tip, words, colour) in labels {
        let size = canvas.painter.layout_no_wrap(words.clone(), palette::text_font(13.0), colour).size();
        let outward = (tip - ball).normalized() * (size / 2.0 + egui::vec2(12.0, 5.0));
        let mut area = egui::Rect::from_center_size(tip + outward, size).expand(2.0);
        while taken.iter().any(|other| other.intersects(area)) {
            area = area.translate(egui::vec2(0.0, if outward.y < 0.0 { -4.0 } else { 4.0 }));
        }
        taken.push(canvas.tag(area.center(), Align2::CENTER_CENTER, words, colour));
    }
}

pub(super) fn draw_tools(canvas: Res<Canvas>, tools: Single<&Tools>) {
    if let Some(ends) = tools.tape {
        let places = ends.map(|end| canvas.place(end));
        canvas.painter.line_segment(places, (7.0, INK));
        canvas.painter.line_segment(places, (4.0, GOLD));
        canvas.painter.extend(places.map(|place| {
            egui::epaint::CircleShape { center: place, radius: 7.0, fill: GOLD, stroke: Stroke::new(2.0, INK) }.into()
        }));
        let (span, middle) = (ends[1] - ends[0], places[0].lerp(places[1], 0.5));
        let words = format!("{} m  (x {}, y {})", shown(span.length()), shown(span.x), shown(span.y));
        canvas.tag(middle - egui::vec2(0.0, 10.0), Align2::CENTER_BOTTOM, words, INK);
    }
    if let Some((number, sample)) = tools.probe {
        let place = canvas.place(sample.position);
        let [t, x, y, vx, vy] = sample.columns().map(shown);
        canvas.painter.circle_stroke(place, 8.0, (2.5, INK));
        let words = format!("Shot {number}, t = {t} s\nx = {x} m, y = {y} m\nvx = {vx}, vy = {vy} m/s");
        canvas.card(
            place + egui::vec2(12.0, -12.0),
            Align2::LEFT_BOTTOM,
            words,
            palette::text_font(13.0),
            palette::CREAM,
            INK,
        );
    }
}
