//! Pictures, lines, dots and labels, in the level's coordinates.

use super::palette::{CREAM, INK, MAGENTA, faded, from_rgba, text_font, title_font};
use crate::{
    ballistics::{Bounds, Parabola},
    pictures::{self, Picture, density_for},
    stage::Stage,
};
use bevy::{math::DVec2, prelude::Resource};
use bevy_egui::egui::{
    self, Align2, Color32, ColorImage, Context, FontId, Id, LayerId, Mesh, Painter, Pos2, Rect, Shape, Stroke,
    TextureHandle, TextureOptions, epaint::QuadraticBezierShape,
};

/// The radius of the white part of the pictures of a dot and a bead.
const DRAWN_DOT: f32 = 4.0;

/// Draws the scene, for this frame only.
///
/// A `DVec2` is a point of the level. A `Pos2` is a place in the window, which [`Self::place`] gives.
#[derive(Resource)]
pub struct Canvas {
    /// Draws in the window's points, clipped to the scene.
    pub painter: Painter,
    /// The window's layout.
    pub stage: Stage,
}

/// A part of the window, as egui has it.
pub fn egui_rect(area: bevy::math::Rect) -> Rect {
    Rect::from_min_max(area.min.to_array().into(), area.max.to_array().into())
}

/// `picture` as a texture that is sharp at `scale` points to a unit. It is painted once for each density.
pub fn egui_texture(context: &Context, picture: &Picture, scale: f32) -> TextureHandle {
    painted(context, picture, scale, TextureOptions::LINEAR)
}

/// sRGB pixels with straight alpha, as egui must have them for Bevy to blend them.
pub(super) fn egui_image(size: [u32; 2], rgba: &[u8]) -> ColorImage {
    // Fading is slow, and most pixels are like the one before.
    let mut pixels = Vec::with_capacity(rgba.len() / 4);
    for run in rgba.as_chunks().0.chunk_by(|a, b| a == b) {
        pixels.resize(pixels.len() + run.len(), from_rgba(run[0]));
    }
    ColorImage::new(size.map(|side| side as usize), pixels)
}

pub(super) fn painted(context: &Context, picture: &Picture, scale: f32, options: TextureOptions) -> TextureHandle {
    let density = density_for(scale * context.pixels_per_point());
    let id = Id::new((picture.name(), density.to_bits(), options));
    context.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let pixels = picture.paint(density);
        let image = egui_image(pixels.size.into(), &pixels.rgba);
        let texture = context.load_texture(picture.name(), image, options);
        context.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

impl Canvas {
    /// The crop that keeps all of a texture.
    pub(super) const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0));

    pub(super) fn new(context: Context, stage: Stage) -> Self {
        Self { painter: Painter::new(context, LayerId::background(), egui_rect(stage.scene)), stage }
    }

    /// A canvas that shows all of `bounds`, with y up, in one small part of `painter`.
    pub fn inset(painter: &Painter, area: Rect, bounds: Bounds) -> Self {
        let scene = bevy::math::Rect::new(area.min.x, area.min.y, area.max.x, area.max.y);
        Self { painter: painter.with_clip_rect(area), stage: Stage::inset(scene, bounds) }
    }

    /// Where a point of the level is in the window.
    pub fn place(&self, point: DVec2) -> Pos2 {
        self.stage.framing.to_window(point).to_array().into()
    }

    /// Where a rectangle of the level is in the window.
    pub fn rect(&self, bounds: Bounds) -> Rect {
        Rect::from_two_pos(self.place(bounds.min), self.place(bounds.max))
    }

    /// How many points a length of the level covers.
    pub fn points(&self, length: f64) -> f32 {
        length as f32 * self.stage.framing.scale
    }

    /// Draws the first `ticks` of `path`.
    pub fn arc(&self, path: Parabola, ticks: f64, stroke: Stroke) {
        // A parabola is exactly a quadratic Bézier curve, whose middle point is where the end tangents cross.
        let points = [path.position, path.position + path.velocity * ticks / 2.0, path.at(ticks).position];
        let curve = QuadraticBezierShape::from_points_stroke(
            points.map(|p| self.place(p)),
            false,
            Color32::TRANSPARENT,
            stroke,
        );
        let pieces = (ticks * 2.0).clamp(48.0, 120.0) as u16;
        self.painter.line((0..=pieces).map(|n| curve.sample(f32::from(n) / f32::from(pieces))).collect(), stroke);
    }

    /// Hangs `picture` on a place in the window, at `scale` points to a unit, raised by `radians`.
    pub fn picture(&self, picture: &Picture, place: Pos2, scale: egui::Vec2, radians: f64) {
        self.tinted_picture(picture, place, scale, radians, Color32::WHITE);
    }

    /// A [`Self::picture`], multiplied by a colour.
    pub fn tinted_picture(&self, picture: &Picture, place: Pos2, scale: egui::Vec2, radians: f64, tint: Color32) {
        let frame = egui_rect(picture.frame());
        let texture = egui_texture(self.painter.ctx(), picture, scale.max_elem());
        let corners = [frame.min, frame.max].map(|corner| place + corner.to_vec2() * scale);
        self.image(&texture, Self::WHOLE, corners.into(), place, radians, tint);
    }

    /// Fills `area` with the `crop` of `texture`, and raises it by `radians` about `pivot`.
    pub(super) fn image(
        &self,
        texture: &TextureHandle,
        crop: Rect,
        area: Rect,
        pivot: Pos2,
        radians: f64,
        tint: Color32,
    ) {
        let mut mesh = Mesh::with_texture(texture.id());
        mesh.add_rect_with_uv(area, crop, tint);
        mesh.rotate(egui::emath::Rot2::from_angle(-radians as f32), pivot);
        self.painter.add(mesh);
    }

    /// Fills a part of the window with a colour that changes from its top to its bottom.
    pub fn sky(&self, area: Rect, [high, low]: [Color32; 2]) {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(area, low);
        mesh.vertices.iter_mut().filter(|corner| corner.pos.y == area.min.y).for_each(|corner| corner.color = high);
        self.painter.add(mesh);
    }

    /// Draws a dot of `radius` at each of `centres`.
    pub fn dots(&self, centres: impl IntoIterator<Item = DVec2>, radius: f64, colour: Color32) {
        self.specks(centres, self.points(radius), colour);
    }

    /// [`Self::dots`] whose radius is in points, and so the same at any zoom.
    pub fn specks(&self, centres: impl IntoIterator<Item = DVec2>, radius: f32, colour: Color32) {
        self.stamp(&pictures::DOT, centres, radius, colour);
    }

    /// [`Self::specks`] with a dark edge.
    pub fn beads(&self, centres: impl IntoIterator<Item = DVec2>, radius: f32, colour: Color32) {
        self.stamp(&pictures::BEAD, centres, radius, colour);
    }

    /// A picture has four corners. One of egui's circles has up to 64, which it works out again at every frame.
    fn stamp(&self, picture: &Picture, centres: impl IntoIterator<Item = DVec2>, radius: f32, tint: Color32) {
        let scale = radius / DRAWN_DOT;
        let frame = egui_rect(picture.frame()) * scale;
        // Dots fall between pixels, and would blur with only as many of their own as they cover.
        let mut mesh = Mesh::with_texture(egui_texture(self.painter.ctx(), picture, scale * 1.4).id());
        for centre in centres {
            mesh.add_rect_with_uv(frame.translate(self.place(centre).to_vec2()), Self::WHOLE, tint);
        }
        self.painter.add(mesh);
    }

    /// Draws a dashed line through `points`.
    pub fn dashes(&self, points: &[DVec2], stroke: Stroke) {
        let places: Vec<_> = points.iter().map(|&point| self.place(point)).collect();
        self.painter.extend(Shape::dashed_line(&places, stroke, 6.0, 6.0));
    }

    /// Draws the dashed outline of a rectangle.
    pub fn outline(&self, Bounds { min, max }: Bounds, stroke: Stroke) {
        self.dashes(&[min, min.with_x(max.x), max, max.with_x(min.x), min], stroke);
    }

    /// Writes an arcade game's score, with the start of its baseline at `point`.
    pub fn score(&self, point: DVec2, text: impl ToString) {
        let font = title_font(self.points(22.0).round().clamp(4.0, 96.0));
        self.painter.text(
            self.place(point) + egui::vec2(0.0, font.size * 0.35),
            Align2::LEFT_BOTTOM,
            text,
            font,
            MAGENTA,
        );
    }

    /// Draws an arrow, unless it would be too short to have a head. Returns where it ends.
    pub fn arrow(&self, from: DVec2, by: DVec2, stroke: Stroke) -> Option<Pos2> {
        let (tail, tip) = (self.place(from), self.place(from + by));
        let head = (tip - tail).normalized() * (stroke.width * 2.0 + 5.0);
        (tail.distance(tip) > head.length().max(1.0)).then(|| {
            self.painter.line_segment([tail, tip - head * 0.9], stroke);
            self.arrow_head(tip, head, stroke.color);
            tip
        })
    }

    /// Draws a triangle that points along `head` at `tip`, in the window's points.
    pub fn arrow_head(&self, tip: Pos2, head: egui::Vec2, colour: Color32) {
        let side = head.rot90() * 0.55;
        self.painter.add(Shape::convex_polygon(vec![tip, tip - head - side, tip - head + side], colour, Stroke::NONE));
    }

    /// Writes a few words on a tag beside `place`, moved as far as it takes to stay in the scene.
    pub fn tag(&self, place: Pos2, anchor: Align2, text: impl ToString, colour: Color32) -> Rect {
        self.card(place, anchor, text, text_font(13.0), colour, faded(CREAM, 0.88))
    }

    /// A [`Self::tag`] in any font and colours.
    pub fn card(
        &self,
        place: Pos2,
        anchor: Align2,
        text: impl ToString,
        font: FontId,
        ink: Color32,
        paper: Color32,
    ) -> Rect {
        let padding = egui::vec2(0.45, 0.12) * font.size;
        let words = self.painter.layout_no_wrap(text.to_string(), font, ink);
        let card = anchor.anchor_size(place, words.size() + 2.0 * padding);
        let room = self.painter.clip_rect().shrink(4.0);
        let card = Rect::from_min_size(card.min.min(room.max - card.size()).max(room.min), card.size());
        self.painter.rect_filled(card, card.height() * 0.3, paper);
        self.painter.galley(card.min + padding, words, INK);
        card
    }
}
