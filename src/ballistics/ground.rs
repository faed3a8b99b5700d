//! Level ground, and where a flight lands on it.

use super::{Parabola, Sample, TOLERANCE};

/// Which way y grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum YAxis {
    /// As on a canvas.
    #[default]
    Down,
    /// As in a textbook.
    Up,
}

impl YAxis {
    /// What y gains for each unit of height.
    pub const fn up(self) -> f64 {
        match self {
            Self::Down => -1.0,
            Self::Up => 1.0,
        }
    }
}

/// A level surface that goes on without end to both sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ground {
    /// The y of the surface.
    pub surface: f64,
    /// Tells which side of the surface is air.
    pub y_axis: YAxis,
}

impl Ground {
    /// The ground of a scene whose y points down.
    pub const fn y_down(surface: f64) -> Self {
        Self { surface, y_axis: YAxis::Down }
    }

    /// How far `y` is above the surface.
    pub fn height(self, y: f64) -> f64 {
        (y - self.surface) * self.y_axis.up()
    }

    /// Where `path` lands within `duration`. A ball on the ground that does not rise has landed at once.
    #[inline]
    pub fn contact(self, path: Parabola, duration: f64) -> Option<Sample> {
        let up = self.y_axis.up();
        let rising = |t: f64| path.at(t).velocity.y * up > 0.0;
        let t = if self.height(path.position.y) <= 0.0 && !rising(0.0) {
            0.0
        } else {
            path.times_at_y(self.surface)
                .into_iter()
                .find(|&t| t.is_finite() && (0.0..=duration + TOLERANCE).contains(&t) && !rising(t))?
        };
        let mut landing = path.at(t);
        landing.position.y = self.surface;
        Some(landing)
    }
}
