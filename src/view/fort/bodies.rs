//! Blocks, kegs, chickens, projectiles and the sling.

use super::Cutouts;
use crate::{
    fort::{Ammo, Kind, Photo, Piece, Plan, Pose, Seen, Stuff},
    pictures::{self, Picture},
    view::{
        Canvas,
        palette::{INK, faded},
        photo_texture,
    },
};
use bevy::math::{DVec2, IVec2, dvec2};
use bevy_egui::egui::{self, Color32, Mesh, Pos2, Shape};

/// The radius that round things are drawn at in their pictures.
const DRAWN_RADIUS: f64 = 40.0;
const DRAWN_KEG: DVec2 = dvec2(70.0, 80.0);
/// How tall the fork's picture is, and how far its tips are from its middle.
const FORK: DVec2 = dvec2(22.0, 170.0);
const RUBBER: Color32 = Color32::from_rgb(0x6b, 0x34, 0x22);
/// Below this share of its health, a piece shows it.
const CRACKED: f32 = 0.85;

pub(super) fn outline_width(canvas: &Canvas) -> f32 {
    canvas.points(3.5).clamp(0.8, 2.5)
}

/// A line around `corners`. egui cuts the sharp corners of an open line, and draws those of a closed one out into spikes.
pub(super) fn outline(mut corners: Vec<Pos2>, width: f32) -> Shape {
    let is_under_60_degrees = |n: usize| {
        let [a, b] = [0, 2].map(|side| corners[(n + side) % corners.len()] - corners[(n + 1) % corners.len()]);
        a.dot(b) > 0.5 * (a.length_sq() * b.length_sq()).sqrt()
    };
    if !(0..corners.len()).any(is_under_60_degrees) {
        return Shape::closed_line(corners, (width, INK));
    }
    corners.extend_from_within(..2);
    Shape::line(corners, (width, INK))
}

/// The picture of a projectile that has yet to be fired.
pub fn ammo_picture(ammo: Ammo) -> &'static Picture {
    match ammo {
        Ammo::Plain => &pictures::AMMO_PLAIN,
        Ammo::Heavy => &pictures::AMMO_HEAVY,
        Ammo::Split => &pictures::AMMO_SPLIT,
        Ammo::Dive => &pictures::AMMO_DIVE,
        Ammo::Bomb => &pictures::AMMO_BOMB,
    }
}

fn draw_posed(canvas: &Canvas, picture: &Picture, pose: Pose, scale: DVec2) {
    let scale = egui::vec2(canvas.points(scale.x), canvas.points(scale.y));
    canvas.picture(picture, canvas.place(pose.position), scale, pose.heading.to_angle());
}

/// Draws a projectile that has yet to be fired.
pub fn draw_ammo(canvas: &Canvas, ammo: Ammo, pose: Pose) {
    draw_posed(canvas, ammo_picture(ammo), pose, DVec2::splat(ammo.radius() / DRAWN_RADIUS));
}

/// Draws all of `bodies` but the land.
pub fn draw_bodies(canvas: &Canvas, plan: &Plan, bodies: impl Iterator<Item = Seen> + Clone) {
    let tiles = [&pictures::TILE_WOOD, &pictures::TILE_STONE, &pictures::TILE_ICE, &pictures::TILE_CRACKS];
    let [mut wood, mut stone, mut ice, mut cracks] = tiles.map(|tile| Cutouts::of(canvas, tile, canvas.points(1.0)));
    let mut outlines = Vec::new();
    for Seen { kind, pose, health, .. } in bodies.clone() {
        let Kind::Piece(n, piece) = kind else { continue };
        let material = match piece.what {
            Stuff::Wood => &mut wood,
            Stuff::Stone => &mut stone,
            Stuff::Ice => &mut ice,
            _ => continue,
        };
        // The grain runs along a block, and no two blocks are cut from the same place.
        let size = IVec2::from(piece.size).as_dvec2();
        let (grain, cut) = (if size.y > size.x { DVec2::Y } else { DVec2::X }, dvec2(73.0, 20.0) * n as f64);
        let corners = piece.corners().map(|at| (canvas.place(pose.place(at)), grain.rotate(at + size / 2.0) + cut));
        material.add(corners.clone(), Color32::WHITE);
        if health < CRACKED {
            cracks.add(corners.clone(), faded(Color32::WHITE, (1.35 - health).min(1.0)));
        }
        outlines.push(outline(corners.map(|(place, _)| place).collect(), outline_width(canvas)));
    }
    [wood, stone, ice, cracks].into_iter().for_each(|cutouts| cutouts.draw(canvas));
    canvas.painter.extend(outlines);

    let berries = bodies.clone().filter(|seen| seen.kind == Kind::Shot(Ammo::Split)).count();
    for seen in bodies {
        match seen.kind {
            Kind::Piece(_, piece) if piece.what == Stuff::Chicken => draw_chicken(canvas, plan, piece, seen),
            Kind::Piece(_, piece) if piece.what == Stuff::Keg => {
                draw_posed(canvas, &pictures::KEG, seen.pose, IVec2::from(piece.size).as_dvec2() / DRAWN_KEG);
            }
            Kind::Piece(..) => {}
            Kind::Shot(ammo @ Ammo::Split) if berries > 1 => {
                draw_posed(canvas, &pictures::AMMO_BERRY, seen.pose, DVec2::splat(ammo.radius() / DRAWN_RADIUS));
            }
            // Until something has set it spinning, it looks where it is going.
            Kind::Shot(ammo) if seen.pose.heading == DVec2::X => {
                let heading = (seen.pose.position - seen.before.position).normalize_or(DVec2::X);
                draw_ammo(canvas, ammo, Pose { heading, ..seen.pose });
            }
            Kind::Shot(ammo) => draw_ammo(canvas, ammo, seen.pose),
        }
    }
}

fn draw_chicken(canvas: &Canvas, plan: &Plan, piece: Piece, seen: Seen) {
    let (is_hurt, radius) = (seen.health < CRACKED, f64::from(piece.size[0]) / 2.0);
    let Some(photo) = Photo::of_target(&plan.pictures, is_hurt) else {
        let picture = if is_hurt { &pictures::HEN_HURT } else { &pictures::HEN };
        return draw_posed(canvas, picture, seen.pose, DVec2::splat(radius / DRAWN_RADIUS));
    };
    // The disc is cut from the middle of the photo.
    let size = bevy::math::UVec2::from(photo.size()).as_dvec2();
    let (mesh, tile) =
        (Mesh::with_texture(photo_texture(canvas.painter.ctx(), photo).id()), size.as_vec2().to_array().into());
    let (mut disc, centre) = (Cutouts { mesh, tile }, canvas.place(seen.pose.position));
    let in_photo = |at: DVec2| size * dvec2(0.5, -0.5) + at / radius * size.min_element() / 2.0;
    disc.add(piece.corners().map(|at| (canvas.place(seen.pose.place(at)), in_photo(at))), Color32::WHITE);
    canvas.painter.circle(centre, canvas.points(radius), Color32::WHITE, (outline_width(canvas) * 1.5, INK));
    disc.draw(canvas);
}

/// Draws the sling with `shots` waiting behind it. If the first is in its pouch, `pouch` says where that is.
pub fn draw_sling(canvas: &Canvas, plan: &Plan, shots: &[Ammo], pouch: Option<DVec2>) {
    let rest = plan.sling();
    let land: Vec<_> = plan.land().copied().collect();
    let floor = |x: f64| {
        let dot = Piece::new(Stuff::Wood, Default::default(), [x as i32, plan.sling[1]], [10, 10]);
        rest.y - 5.0 + f64::from(crate::fort::resting_shift(&[dot], &land))
    };
    let foot = floor(rest.x);
    if foot < rest.y - FORK.y {
        let post = [rest.with_y(foot), rest - DVec2::Y * (FORK.y - 20.0)].map(|end| canvas.place(end));
        canvas.painter.line_segment(post, (canvas.points(24.0), INK));
        canvas.painter.line_segment(post, (canvas.points(17.0), Color32::from_rgb(0xa8, 0x6c, 0x38)));
    }
    let waiting = &shots[usize::from(pouch.is_some()).min(shots.len())..];
    waiting.iter().fold(rest.x - 30.0, |edge, &ammo| {
        let x = edge - ammo.radius() - 8.0;
        draw_ammo(canvas, ammo, Pose { position: dvec2(x, floor(x) + ammo.radius()), heading: DVec2::X });
        x - ammo.radius()
    });

    let loaded = pouch.zip(shots.first());
    let heading = (rest - pouch.unwrap_or(rest)).normalize_or(DVec2::X);
    let knot = loaded.map_or(rest - DVec2::Y * 14.0, |(at, ammo)| at - heading * ammo.radius() * 0.8);
    let string = |side: f64| {
        let ends = [rest + DVec2::X * FORK.x * side, knot].map(|end| canvas.place(end));
        canvas.painter.line_segment(ends, (canvas.points(9.0).max(1.5), RUBBER));
    };
    string(1.0);
    draw_posed(
        canvas,
        &pictures::FORK,
        Pose { position: rest, heading: DVec2::X },
        dvec2(1.0, ((rest.y - foot) / FORK.y).clamp(0.3, 1.0)),
    );
    if let Some((position, &ammo)) = loaded {
        draw_ammo(canvas, ammo, Pose { position, heading });
    }
    string(-1.0);
}
