//! The paths of the last few shots.

use crate::{
    ballistics::{Parabola, TOLERANCE, Verdict},
    mechanics::{BALL_RADIUS, Floor, Landed, Launched, Shot, Sweep},
    view::{
        Canvas, Smoothing,
        palette::{CREAM, INK, faded, text_font},
    },
};
use bevy::{math::dvec2, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, Stroke};
use std::collections::VecDeque;

/// How strongly each trail is drawn, the newest first. Older ones are forgotten.
const STRENGTHS: [f32; 5] = [1.0, 0.65, 0.55, 0.47, 0.4];
const LEGEND_ROW: f32 = 22.0;

/// The newest first.
#[derive(Resource, Default)]
pub(super) struct Trails(VecDeque<Trail>);

struct Trail {
    number: usize,
    path: Parabola,
    /// How far along the path the ball has come.
    ticks: f64,
    inputs: String,
    verdict: Option<Verdict>,
}

pub(super) fn record_trails(
    mut landings: MessageReader<Landed>,
    mut launches: MessageReader<Launched>,
    flying: Option<Single<&Sweep, With<Shot>>>,
    smoothing: Smoothing,
    mut trails: ResMut<Trails>,
) {
    if let (Some(landed), Some(trail)) = (landings.read().last(), trails.0.front_mut()) {
        (trail.ticks, trail.verdict) = (landed.outcome.end.t, Some(landed.outcome.verdict));
    }
    for Launched { path, inputs } in launches.read() {
        let number = trails.0.front().map_or(1, |last| last.number + 1);
        trails.0.push_front(Trail { number, path: *path, ticks: 0.0, inputs: inputs.to_string(), verdict: None });
        trails.0.truncate(STRENGTHS.len());
    }
    if let (Some(sweep), Some(trail)) = (flying, trails.0.front_mut()) {
        trail.ticks = smoothing.sample(&sweep).t;
    }
}

pub(super) fn draw_trails(canvas: Res<Canvas>, trails: Res<Trails>) {
    let radius = canvas.points(2.6).clamp(2.2, 4.0);
    for (age, (trail, strength)) in trails.0.iter().zip(STRENGTHS).enumerate().rev() {
        let end = trail.path.at(trail.ticks);
        // The newest trail stops at the ball's edge, so as not to be drawn over it.
        let hidden = if age == 0 { BALL_RADIUS / end.velocity.length().max(1.0) } else { 0.0 };
        let ticks = (trail.ticks - hidden).max(0.0);
        canvas.arc(trail.path, ticks, Stroke::new(radius * 0.55, faded(INK, strength * 0.7)));
        let each_tick = (1..=(ticks + TOLERANCE) as u32).map(|tick| trail.path.at(tick.into()).position);
        canvas.beads(each_tick, radius, faded(Color32::WHITE, strength));
        let middle = canvas.place(trail.path.at(trail.ticks / 2.0).position);
        if age > 0 && canvas.painter.clip_rect().contains(middle) {
            canvas.card(middle, Align2::CENTER_CENTER, trail.number, text_font(11.0), INK, faded(CREAM, 0.7));
        }
    }
}

/// Lists each trail's number, inputs and verdict in the earth, as many as there is room for.
pub(super) fn draw_legend(canvas: Res<Canvas>, trails: Res<Trails>, floor: Single<&Floor>) {
    let mut room = canvas.painter.clip_rect().shrink(8.0);
    room.min.y = canvas.place(dvec2(0.0, floor.surface)).y + canvas.points(32.0).max(16.0) + 20.0;
    let font = text_font(if room.width() < 500.0 { 11.5 } else { 14.0 });
    let mut next = room.min;
    for (trail, strength) in trails.0.iter().zip(STRENGTHS) {
        let verdict = trail.verdict.map_or(String::new(), |verdict| format!(" • {}", verdict.word()));
        let text = format!("{}:  {}{verdict}", trail.number, trail.inputs);
        let width = canvas.painter.layout_no_wrap(text.clone(), font.clone(), INK).size().x + font.size;
        if next.x + width > room.max.x {
            next = egui::pos2(room.min.x, next.y + LEGEND_ROW);
        }
        if next.y + LEGEND_ROW > room.max.y + 8.0 {
            break;
        }
        canvas.card(next, Align2::LEFT_TOP, text, font.clone(), INK, faded(CREAM, 0.3 + 0.7 * strength));
        next.x += width + 5.0;
    }
}
