//! The sky, the distance, the land and the wind.

use super::{
    Cutouts,
    bodies::{outline, outline_width},
};
use crate::{
    fort::{Look, Plan},
    pictures::{self, Picture},
    view::{
        Canvas, egui_rect,
        palette::{INK, rgb},
    },
};
use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Shape};

/// How much of the camera's travel the far and the near band follow.
const PARALLAX: [f32; 2] = [0.15, 0.4];
/// The thickness of the turf, in cm.
const TURF: f64 = 18.0;

struct Scenery {
    /// From the top to the horizon.
    sky: [Color32; 2],
    bands: [&'static Picture; 2],
    soil: &'static Picture,
    turf: Color32,
}

fn scenery(look: Look) -> Scenery {
    use pictures::*;
    let (sky, bands, soil, turf) = match look {
        Look::Farm => ([0x6fb9ee, 0xdff3fb], [&FARM_FAR, &FARM_NEAR], &TILE_FARM, 0x62b544),
        Look::Coast => ([0x5a8fc0, 0xfbe3c4], [&COAST_FAR, &COAST_NEAR], &TILE_COAST, 0xf6dfa4),
        Look::Moon => ([0x0d1030, 0x353a70], [&MOON_FAR, &MOON_NEAR], &TILE_MOON, 0xb4b2cc),
    };
    Scenery { sky: sky.map(rgb), bands, soil, turf: rgb(turf) }
}

fn corners(area: Rect) -> [Pos2; 4] {
    [area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom()]
}

/// Draws all of `plan` that never moves.
pub fn draw_scenery(canvas: &Canvas, plan: &Plan) {
    let (scenery, scene, origin) = (scenery(plan.look), egui_rect(canvas.stage.scene), canvas.place(DVec2::ZERO));
    canvas.sky(scene.with_max_y(origin.y.max(scene.min.y)), scenery.sky);

    // What is far away keeps its size as the camera zooms.
    let scale = (scene.width() / 950.0).min(scene.height() / 520.0).clamp(0.05, 1.7);
    for (picture, parallax) in scenery.bands.into_iter().zip(PARALLAX) {
        let area = scene.with_max_y(origin.y).with_min_y(origin.y - (picture.frame().height() - 8.0) * scale);
        let left = scene.min.x + (origin.x - scene.min.x) * parallax;
        let point = |at: Pos2| dvec2(((at.x - left) / scale).into(), f64::from((origin.y - at.y) / scale) + 4.0);
        let mut band = Cutouts::of(canvas, picture, scale);
        band.add(corners(area).into_iter().map(|at| (at, point(at))), Color32::WHITE);
        band.draw(canvas);
    }
    let view = canvas.stage.in_view().shrunk(-TURF);
    let ground =
        [(view.min.x, 0.0), (view.min.x, view.min.y.min(-1.0)), (view.max.x, view.min.y.min(-1.0)), (view.max.x, 0.0)];
    let land = plan.land().map(|piece| piece.outline().collect());
    draw_land(canvas, plan.look, std::iter::once(ground.map(DVec2::from).into()).chain(land).collect());
}

/// Draws convex `shapes` as soil, with turf on top.
pub fn draw_land(canvas: &Canvas, look: Look, shapes: Vec<Vec<DVec2>>) {
    let scenery = scenery(look);
    let places = |shape: &[DVec2]| shape.iter().map(|&corner| canvas.place(corner)).collect::<Vec<_>>();

    // Outlines go behind all the soil, so that pieces of land that meet become one.
    canvas.painter.extend(shapes.iter().map(|shape| outline(places(shape), outline_width(canvas) * 2.0)));
    for shape in &shapes {
        let mut soil = Cutouts::of(canvas, scenery.soil, canvas.points(1.0));
        soil.add(shape.iter().map(|&corner| (canvas.place(corner), corner)), Color32::WHITE);
        soil.draw(canvas);
        for (&from, &to) in shape.iter().zip(shape.iter().cycle().skip(1)) {
            // The corners go anticlockwise, so a side that faces up runs to the left.
            if (from - to).normalize_or_zero().x > 0.45 && from.y.max(to.y) >= 0.0 {
                let depth =
                    DVec2::Y * TURF.min(from.y.max(to.y) - shape.iter().map(|it| it.y).fold(f64::MAX, f64::min));
                let turf = places(&[to, from, from - depth, to - depth]);
                canvas.painter.add(Shape::convex_polygon(turf, scenery.turf, egui::Stroke::NONE));
            }
        }
    }
}

/// Draws a windsock with the wind's push, in the scene's top right corner, if there is any wind.
pub fn draw_wind(canvas: &Canvas, plan: &Plan) {
    if plan.wind == 0 {
        return;
    }
    let scene = egui_rect(canvas.stage.scene);
    let (top, way) = (scene.right_top() + egui::vec2(-72.0, 24.0), plan.wind.signum() as f32);
    let droop = (1.0 - f64::from(plan.wind.abs()) / 400.0).max(0.0) * 0.7;
    canvas.painter.line_segment([top - egui::vec2(0.0, 10.0), top + egui::vec2(0.0, 44.0)], (3.0, INK));
    canvas.picture(&pictures::WINDSOCK, top, egui::vec2(0.5 * way, 0.5), -droop * f64::from(way));
    let words =
        format!("{} {} m/s²", if plan.wind > 0 { "Tailwind" } else { "Headwind" }, f64::from(plan.wind.abs()) / 100.0);
    canvas.tag(top + egui::vec2(0.0, 44.0), Align2::CENTER_TOP, words, INK);
}
