//! Draws each [`Figure`] at its [`Position`].

use super::{
    Canvas, Replaceable, Smoothing, canvas::egui_texture, egui_rect, palette::from_rgba, photos::fitted_photo,
};
use crate::{
    fort::Photos,
    mechanics::{Figure, Position, Rotatable, Sweep, Target},
};
use bevy::prelude::*;
use bevy_egui::egui;

pub(super) fn draw_figures(
    canvas: Res<Canvas>,
    smoothing: Smoothing,
    photos: Res<Photos>,
    figures: Query<(&Figure, &Position, Option<&Sweep>, Option<&Rotatable>, Option<(&Target, &Replaceable)>)>,
) {
    let (context, framing) = (canvas.painter.ctx(), canvas.stage.framing);
    for (figure, position, sweep, rotatable, target) in figures.iter().sort_by_key::<&Figure, _>(|figure| figure.layer)
    {
        if figure.hidden {
            continue;
        }
        let at = smoothing.position(position, sweep);
        let (place, radians) = (canvas.place(at), rotatable.map_or(0.0, |rotatable| rotatable.radians));
        let tint = from_rgba(figure.tint.to_srgba().to_u8_array());
        let photo = target.and_then(|(target, _)| Some((target, fitted_photo(context, &photos, target)?)));
        if let Some((target, (texture, crop))) = photo {
            canvas.image(&texture, crop, canvas.rect(target.hit_box_at(&Position(at))), place, radians, tint);
            continue;
        }
        // A stretched picture needs no more pixels, and neither does one that a zoom is only passing through.
        let sharpness = canvas.stage.settled_scale * figure.scale.min_element().clamp(0.5, 4.0);
        let texture = egui_texture(context, figure.picture, sharpness);
        let (frame, hook) = (egui_rect(figure.picture.frame()), canvas.place(at + figure.offset));
        let scale = egui::Vec2::from((figure.scale * framing.scale).to_array());
        let corners = [frame.min, frame.max].map(|corner| hook + corner.to_vec2() * scale);
        canvas.image(&texture, Canvas::WHOLE, corners.into(), place, radians, tint);
    }
}
