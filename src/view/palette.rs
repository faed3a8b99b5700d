//! The colours and fonts that the scene's overlays and the panel share.

use bevy_egui::egui::{
    Color32, FontFamily, FontId,
    ecolor::{gamma_u8_from_linear_f32, linear_f32_from_gamma_u8},
};

/// Text and outlines.
pub const INK: Color32 = Color32::from_rgb(0x2b, 0x32, 0x45);
/// Text of the second rank.
pub const FAINT_INK: Color32 = Color32::from_rgb(0x66, 0x69, 0x73);
/// The panel, and cards.
pub const CREAM: Color32 = Color32::from_rgb(0xff, 0xf8, 0xe8);
/// Controls at rest.
pub const SAND: Color32 = Color32::from_rgb(0xf1, 0xe3, 0xc2);
/// Controls under the pointer, and rules between things.
pub const DARK_SAND: Color32 = Color32::from_rgb(0xe0, 0xcb, 0x9c);
/// The ball, and the button that fires it.
pub const TOMATO: Color32 = Color32::from_rgb(0xd9, 0x3b, 0x2e);
/// A hit, or a task done.
pub const LEAF: Color32 = Color32::from_rgb(0x23, 0x7a, 0x3b);
/// What is chosen or switched on.
pub const GOLD: Color32 = Color32::from_rgb(0xff, 0xc9, 0x3c);
/// The horizontal part of a velocity.
pub const BLUE: Color32 = Color32::from_rgb(0x14, 0x56, 0xb8);
/// The vertical part of a velocity.
pub const PLUM: Color32 = Color32::from_rgb(0x96, 0x26, 0x8f);

/// The score of an arcade game.
pub const MAGENTA: Color32 = Color32::from_rgb(0xd0, 0x00, 0xc8);

/// The colour `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color32 {
    let [_, r, g, b] = hex.to_be_bytes();
    Color32::from_rgb(r, g, b)
}

/// `colour`, letting some of what is behind it through.
///
/// egui's own way assumes blending in sRGB. Bevy blends in linear light, where that turns white grey.
pub fn faded(colour: Color32, opacity: f32) -> Color32 {
    let [r, g, b, _] = colour.to_array().map(|part| gamma_u8_from_linear_f32(linear_f32_from_gamma_u8(part) * opacity));
    Color32::from_rgba_premultiplied(r, g, b, (opacity * 255.0).round() as u8)
}

/// An sRGB colour with straight alpha.
pub(super) fn from_rgba([r, g, b, alpha]: [u8; 4]) -> Color32 {
    match alpha {
        0 => Color32::TRANSPARENT,
        u8::MAX => Color32::from_rgb(r, g, b),
        _ => faded(Color32::from_rgb(r, g, b), f32::from(alpha) / 255.0),
    }
}

/// The font of running text.
pub fn text_font(size: f32) -> FontId {
    FontId::proportional(size)
}

/// The font of titles and big numbers.
pub fn title_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("title".into()))
}
