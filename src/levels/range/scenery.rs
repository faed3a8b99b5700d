//! The world, the grid, the target and the cannon. A metre may be any size on the screen, so
//! pictures keep their size in points.

use super::{
    Clock,
    handles::{BARREL, knob_distance},
    inputs,
    shots::Preview,
    shown,
};
use crate::prelude::*;
use egui::{Align2, Color32, Rect, Stroke, pos2};
use palette::{CREAM, GOLD, INK, TOMATO, faded, text_font};

/// The least distance between two lines of the grid, in points.
const GRID_SPACING: f64 = 64.0;
const CANNON_SCALE: f32 = BARREL as f32 / 200.0;

/// The top and the bottom of the sky, the ground, and what stands on the horizon.
fn look(world: &str) -> ([u32; 3], Option<&'static Picture>) {
    match world {
        "earth-3000m" => ([0x5aa2ea, 0xd9ecfa, 0x7f8fa3], Some(&pictures::HORIZON_PEAKS)),
        "moon" => ([0x8d93b5, 0xd3d6e6, 0x6d7183], Some(&pictures::HORIZON_MOON)),
        "mars" => ([0xe3b08a, 0xf8e2c6, 0x9c5334], Some(&pictures::HORIZON_MARS)),
        "jupiter" => ([0xd9b98f, 0xfbefd9, 0xa8703f], Some(&pictures::HORIZON_JUPITER)),
        "no-gravity" => ([0xb0a6dd, 0xe9e5f8, 0x5d5785], None),
        _ => ([0x8cc8f2, 0xe6f4f6, 0x4c8a34], Some(&pictures::HILLS_NEAR)),
    }
}

pub(super) fn draw_world(canvas: Res<Canvas>, inputs: Res<Inputs>) {
    let (colours, horizon) = look(inputs::world_id(&inputs));
    let [high, low, ground] = colours.map(palette::rgb);
    let all = canvas.painter.clip_rect();
    let level = canvas.place(DVec2::ZERO).y.clamp(all.min.y - 200.0, all.max.y + 200.0);

    canvas.sky(all, [high, low]);
    if let Some(horizon) = horizon {
        for x in (0..all.max.x as usize).step_by(horizon.frame().width() as usize - 1) {
            canvas.picture(horizon, pos2(x as f32, level), egui::Vec2::ONE, 0.0);
        }
    }
    canvas.painter.rect_filled(all.with_min_y(level), 0.0, ground);
    canvas.painter.hline(all.x_range(), level, (2.0, INK));
}

pub(super) fn draw_grid(canvas: Res<Canvas>, finder: Single<&Viewfinder>) {
    let (seen, all) = (canvas.stage.in_view(), canvas.painter.clip_rect());
    let least = GRID_SPACING / f64::from(canvas.stage.framing.scale);
    let decade = 10f64.powf(least.log10().floor());
    let step = [1.0, 2.0, 5.0].map(|n| n * decade).into_iter().find(|&step| step >= least).unwrap_or(10.0 * decade);
    let lines = |from: f64, to: f64| {
        ((from / step).ceil() as i64..=(to / step).floor() as i64).take(200).map(|n| n as f64 * step)
    };
    let label = |metres: f64| {
        if step >= 1000.0 { format!("{} km", rounded(metres / 1000.0, 3)) } else { format!("{} m", rounded(metres, 6)) }
    };

    let (stroke, font) = (Stroke::new(1.0, faded(INK, 0.22)), text_font(12.0));
    let (ground, bottom) = (canvas.place(DVec2::ZERO).y, all.max.y - all.height() * finder.covered);
    for x in lines(seen.min.x, seen.max.x) {
        let across = canvas.place(dvec2(x, 0.0)).x;
        canvas.painter.vline(across, all.min.y..=ground.min(all.max.y), stroke);
        let place = pos2(across, (ground + 16.0).min(bottom - 18.0).max(all.min.y));
        canvas.painter.text(
            place,
            Align2::CENTER_TOP,
            label(x),
            font.clone(),
            if place.y > ground { Color32::WHITE } else { INK },
        );
    }
    for y in lines(seen.min.y.max(step / 2.0), seen.max.y) {
        let down = canvas.place(dvec2(0.0, y)).y;
        canvas.painter.hline(all.x_range(), down, stroke);
        canvas.painter.text(pos2(all.min.x + 4.0, down), Align2::LEFT_BOTTOM, label(y), font.clone(), INK);
    }
}

pub(super) fn draw_target(canvas: Res<Canvas>, preview: Single<&Preview>) {
    let Some(target) = preview.flight.throw.target else { return };
    let (centre, radius) = (canvas.place(target.centre), canvas.points(target.radius));
    let foot = canvas.place(target.centre.with_y(0.0));
    canvas.painter.line_segment([foot, centre], (3.0, INK));
    // A target too small to see is drawn larger, with a flag to find it by.
    let scale = radius.clamp(7.0, 4000.0) / 20.0;
    let squash = if target.centre.y == 0.0 { (0.3 / scale).min(1.0) } else { 1.0 };
    canvas.picture(&pictures::BULLSEYE, centre, egui::vec2(scale, scale * squash), 0.0);
    if target.centre.y == 0.0 || radius < 7.0 {
        canvas.picture(&pictures::FLAG, centre, egui::Vec2::ONE, 0.0);
    }
    let place = centre - egui::vec2(0.0, 42f32.max(radius * squash + 4.0));
    if canvas.painter.clip_rect().contains(centre) {
        canvas.tag(
            place,
            Align2::CENTER_BOTTOM,
            format!("({}, {})", shown(target.centre.x), shown(target.centre.y)),
            INK,
        );
    }
}

pub(super) fn draw_cannon(canvas: Res<Canvas>, preview: Single<&Preview>, clock: Single<&Clock>) {
    let (throw, all) = (preview.flight.throw, canvas.painter.clip_rect());
    let (pivot, foot) = (canvas.place(dvec2(0.0, throw.height)), canvas.place(DVec2::ZERO));
    let tower = Rect::from_x_y_ranges(all.x_range(), pivot.y + 12.0..=foot.y);
    let storeys = Canvas { painter: canvas.painter.with_clip_rect(tower), stage: canvas.stage };
    let first = tower.min.y.max(all.min.y - (all.min.y - tower.min.y).rem_euclid(40.0));
    for storey in 0..((foot.y.min(all.max.y) - first) / 40.0).ceil() as u16 {
        storeys.picture(&pictures::PLATFORM, pos2(pivot.x, first + 40.0 * f32::from(storey)), egui::Vec2::ONE, 0.0);
    }

    let radians = throw.angle.to_radians();
    let along = egui::Vec2::angled(-radians as f32);
    let kick = if clock.is_running { (1.0 - clock.t / clock.rate() / 0.3).max(0.0) as f32 * 7.0 } else { 0.0 };
    let knob = pivot + along * knob_distance(throw.speed) as f32;
    canvas.painter.line_segment([pivot, knob], (2.0, faded(INK, 0.6)));
    canvas.picture(&pictures::BARREL, pivot - along * kick, egui::vec2(CANNON_SCALE, 0.55), radians);
    canvas.picture(&pictures::CARRIAGE, pivot, egui::Vec2::splat(0.48), 0.0);
    if kick > 0.0 {
        canvas.picture(&pictures::SPARK, pivot + along * (BARREL as f32 + 8.0), egui::Vec2::splat(0.8), 0.0);
    }
    canvas.painter.circle(knob, 7.0, GOLD, (2.0, INK));

    if throw.has_drag() && throw.wind != 0.0 {
        let words = format!("Wind {} m/s", shown(throw.wind.abs()));
        let tag = canvas.card(
            all.center_top() + egui::vec2(0.0, 8.0),
            Align2::CENTER_TOP,
            words,
            text_font(13.0),
            INK,
            CREAM,
        );
        let way = throw.wind.signum() as f32;
        canvas.arrow_head(
            tag.center() + egui::vec2(way * (tag.width() / 2.0 + 18.0), 0.0),
            egui::vec2(way * 15.0, 0.0),
            TOMATO,
        );
    }
}
