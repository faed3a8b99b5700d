//! What an entity looks like, as data. The view draws it.

use super::Position;
use crate::pictures::Picture;
use bevy::{math::DVec2, prelude::*};

/// The picture that an entity shows at its [`Position`].
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Position)]
pub struct Figure {
    /// What is shown.
    pub picture: &'static Picture,
    /// What it is in front of.
    pub layer: Layer,
    /// Where the picture hangs, measured from the entity's position. It turns with the entity.
    pub offset: DVec2,
    /// How far it is stretched along its own x and y.
    pub scale: Vec2,
    /// The colour that it is multiplied by. White leaves it as drawn.
    pub tint: Color,
    /// Whether it is left out for now.
    pub hidden: bool,
}

impl Figure {
    /// `picture`, hung on the entity's position.
    pub const fn new(picture: &'static Picture, layer: Layer) -> Self {
        Self { picture, layer, offset: DVec2::ZERO, scale: Vec2::ONE, tint: Color::WHITE, hidden: false }
    }

    /// The same, multiplied by a colour.
    pub const fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// The same, made larger or smaller.
    pub const fn scaled(self, scale: f32) -> Self {
        Self { scale: Vec2::splat(scale), ..self }
    }
}

/// The order of drawing, from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// The sky, or the board of a scene that has no ground.
    Sky,
    /// The sun.
    Sun,
    /// Clouds.
    Clouds,
    /// Hills on the horizon.
    FarHills,
    /// Fields behind the scene.
    NearHills,
    /// What is shot at.
    Target,
    /// The deep earth, behind the grass.
    Earth,
    /// The grass, which hides the foot of a target.
    Ground,
    /// Shadows on the grass.
    Shadow,
    /// The sling's strings.
    Strings,
    /// The sling's frame.
    Sling,
    /// Balls.
    Ball,
    /// The barrel, which hides a ball inside it.
    Cannon,
    /// The cannon's wheel.
    Carriage,
    /// What is shown over all else.
    Front,
}
