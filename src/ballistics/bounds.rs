//! Rectangles, and where a flight first touches one.

use super::{Parabola, Sample, TOLERANCE};
use bevy::math::{DVec2, dvec2};

/// An upright rectangle. Its edges belong to it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    /// The corner with the least x and y.
    pub min: DVec2,
    /// The corner with the greatest x and y.
    pub max: DVec2,
}

impl Bounds {
    /// A rectangle from its least corner and its size.
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { min: dvec2(x, y), max: dvec2(x + width, y + height) }
    }

    /// A rectangle of no size.
    pub const fn at(point: DVec2) -> Self {
        Self { min: point, max: point }
    }

    /// The rectangle made smaller by `margin` on every side.
    pub const fn shrunk(self, margin: f64) -> Self {
        Self {
            min: dvec2(self.min.x + margin, self.min.y + margin),
            max: dvec2(self.max.x - margin, self.max.y - margin),
        }
    }

    /// The rectangle moved by `offset`.
    pub fn moved(self, offset: DVec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// The least rectangle that holds this one and `point`.
    pub fn including(self, point: DVec2) -> Self {
        Self { min: self.min.min(point), max: self.max.max(point) }
    }

    /// The least rectangle that holds both.
    pub fn joined(self, other: Self) -> Self {
        self.including(other.min).including(other.max)
    }

    /// The rectangle after gliding toward `goal` for `seconds`, at `rate` times the gap each second. It does get there.
    pub fn glided(self, goal: Self, rate: f64, seconds: f64) -> Self {
        let share = 1.0 - (-rate * seconds).exp();
        let is_there = (self.min - goal.min).abs().max((self.max - goal.max).abs()).cmplt(goal.size() * 0.002).all();
        if is_there { goal } else { Self { min: self.min.lerp(goal.min, share), max: self.max.lerp(goal.max, share) } }
    }

    /// The rectangle made `factor` times as large, with `fixed` staying where it is.
    pub fn scaled_about(self, fixed: DVec2, factor: f64) -> Self {
        Self { min: fixed.lerp(self.min, factor), max: fixed.lerp(self.max, factor) }
    }

    /// Its width and height.
    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    /// Its middle.
    pub fn centre(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    /// The point of the rectangle that is nearest to `point`.
    pub fn nearest(self, point: DVec2) -> DVec2 {
        point.max(self.min).min(self.max)
    }

    /// Whether `point` is inside or on an edge.
    pub fn contains(self, point: DVec2) -> bool {
        self.nearest(point).abs_diff_eq(point, TOLERANCE)
    }

    /// Whether the two share some area. Touching edges do not.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The first point of `path` within `duration` that is inside or on an edge.
    ///
    /// The whole arc is tested, so no ball is fast enough to pass through.
    #[inline(always)]
    pub fn contact(self, path: Parabola, duration: f64) -> Option<Sample> {
        let is_level = |x: f64| (self.min.x - TOLERANCE..=self.max.x + TOLERANCE).contains(&x);
        let near_side = if path.position.x < self.min.x { self.min.x } else { self.max.x };
        let arrives = if is_level(path.position.x) { 0.0 } else { path.time_at_x(near_side).min(duration) };
        let entry = Some(path.at(arrives)).filter(|entry| arrives >= 0.0 && is_level(entry.position.x))?;
        let edge = self.nearest(entry.position).y;
        let first = if (entry.position.y - edge).abs() <= TOLERANCE {
            entry
        } else {
            // From above or below, it can only begin to touch where it crosses the line of the
            // nearer edge, where it turns just as it reaches that, or at the end of the arc.
            let [a, b] = path.times_at_y(edge);
            let touches = |t: f64| (arrives..=duration).contains(&t) && self.contains(path.at(t).position);
            let times = [a, b, path.turning_time(), duration];
            let first =
                times.into_iter().fold(f64::INFINITY, |first, t| if t < first && touches(t) { t } else { first });
            first.is_finite().then(|| path.at(first))?
        };
        Some(Sample { position: self.onto_edge(first.position), ..first })
    }

    /// Removes the rounding from a point that is on an edge.
    fn onto_edge(self, point: DVec2) -> DVec2 {
        [self.min, self.max].into_iter().fold(point, |point, corner| {
            DVec2::select((point - corner).abs().cmple(DVec2::splat(TOLERANCE)), corner, point)
        })
    }
}
