//! Marks that are always there: the ruler, the ring to grab, the pointer to a ball out of view, and the verdict.

use crate::{
    ballistics::Verdict,
    input::FINGER_RADIUS,
    mechanics::{BALL_RADIUS, Floor, LastShot, OpenLevel, Position, Shot, Sling, Sweep, Target},
    view::{
        Canvas, Smoothing,
        palette::{CREAM, INK, LEAF, TOMATO, faded, text_font, title_font},
    },
};
use bevy::{math::dvec2, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, emath::easing};

const RULER_STEP: f64 = 100.0;

pub(super) fn draw_ruler(canvas: Res<Canvas>, level: Res<OpenLevel>, floor: Single<&Floor>) {
    let every = if canvas.points(RULER_STEP) < 45.0 { 2 } else { 1 };
    let marks = (0..(level.scene.size.x / RULER_STEP) as u32).step_by(every).map(|n| f64::from(n) * RULER_STEP);
    let last = marks.clone().next_back();
    for x in marks {
        let top = canvas.place(dvec2(x, floor.surface)) + egui::vec2(0.0, canvas.points(32.0).max(16.0));
        canvas.painter.line_segment([top, top - egui::vec2(0.0, 6.0)], (1.5, faded(CREAM, 0.8)));
        let label = if Some(x) == last { format!("{x} {}", level.scene.unit) } else { x.to_string() };
        canvas.painter.text(top, Align2::CENTER_TOP, label, text_font(12.0), CREAM);
    }
}

/// Shows where a sling's ball can be grabbed, however small it is drawn.
pub(super) fn draw_grab_ring(canvas: Res<Canvas>, ball: Single<(&Sling, &Position)>) {
    if !ball.0.is_held() {
        let radius = FINGER_RADIUS.max(canvas.points(BALL_RADIUS) + 4.0);
        canvas.painter.circle_stroke(canvas.place(ball.1.0), radius, (2.5, faded(Color32::WHITE, 0.85)));
    }
}

pub(super) fn draw_edge_marker(
    canvas: Res<Canvas>,
    smoothing: Smoothing,
    ball: Single<(&Position, Option<&Sweep>), With<Shot>>,
) {
    let at = smoothing.position(ball.0, ball.1);
    if canvas.stage.in_view().contains(at) {
        return;
    }
    let room = canvas.painter.clip_rect().shrink(24.0);
    let marker = canvas.place(at).min(room.max).max(room.min);
    let outward = (canvas.place(at) - marker).normalized();
    canvas.arrow_head(marker + outward * 21.0, outward * 13.0, INK);
    canvas.painter.circle(marker, 8.0, TOMATO, (2.0, INK));
    let beside = marker - outward * egui::vec2(60.0, 24.0);
    canvas.tag(beside, Align2::CENTER_CENTER, format!("({}, {})", at.x.round() + 0.0, at.y.round() + 0.0), INK);
}

pub(super) fn draw_verdict(canvas: Res<Canvas>, last: Res<LastShot>, targets: Query<&Target>) {
    let struck = targets.iter().any(|target| target.struck).then_some(Verdict::Hit);
    let verdict = struck.or(last.0.map(|landed| landed.outcome.verdict));
    let seconds = if verdict.is_some() { 0.3 } else { 0.0 };
    let shown = canvas.painter.ctx().animate_bool_with_time("verdict".into(), verdict.is_some(), seconds);
    let (text, ink, paper) = match verdict {
        None => return,
        Some(Verdict::Hit) => ("Hit!", Color32::WHITE, LEAF),
        Some(Verdict::Short) => ("Too short", INK, CREAM),
        Some(Verdict::Long) => ("Too long", INK, CREAM),
    };
    let scene = canvas.painter.clip_rect();
    let size = (scene.size().min_elem() * 0.065).clamp(20.0, 40.0).round();
    let place = scene.center_top() + egui::vec2(0.0, size * 0.9 * easing::back_out(shown));
    canvas.card(place, Align2::CENTER_TOP, text, title_font(size), faded(ink, shown), faded(paper, shown));
}
