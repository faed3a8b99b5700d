//! The angle or the speed that reaches a target.

use super::{
    Throw,
    search::{lowest, possible_zeros},
};

/// A solution passes the target's centre by no more than this share of the flight's size.
const NEAR_ENOUGH: f64 = 1e-7;

impl Throw {
    /// What is under the root in the formula for the angles that reach a point `x` away and `rise` higher, in a vacuum.
    pub fn discriminant(&self, x: f64, rise: f64) -> f64 {
        let (g, v2) = (self.gravity, self.speed * self.speed);
        v2 * v2 - g * (g * x * x + 2.0 * rise * v2)
    }

    /// The same throw at each angle that sends it through its target's centre, the lowest first.
    pub fn solve_for_angle(&self) -> Vec<Self> {
        let Some(target) = self.target else { return Vec::new() };
        let (x, rise, g, v2) = (target.centre.x, target.centre.y - self.height, self.gravity, self.speed * self.speed);
        let with = |angle| Self { angle, ..*self };
        let angles = if self.has_drag() {
            self.zeros_of_miss(&(-90..=90).map(f64::from).collect::<Vec<_>>(), with)
        } else {
            // tan(angle) = (v² ± root) / (g x). The lower one is in a form that also holds without gravity.
            let sum = v2 + self.discriminant(x, rise).max(0.0).sqrt();
            [(g * x * x + 2.0 * rise * v2).atan2(x * sum), sum.atan2(g * x)].map(f64::to_degrees).into()
        };
        self.proved(angles.into_iter().filter(|angle| angle.abs() <= 90.0).map(with))
    }

    /// The same throw at each speed up to `fastest` that sends it through its target's centre.
    pub fn solve_for_speed(&self, fastest: f64) -> Vec<Self> {
        let Some(target) = self.target else { return Vec::new() };
        let (x, rise, (sin, cos)) = (target.centre.x, target.centre.y - self.height, self.angle.to_radians().sin_cos());
        let with = |speed| Self { speed, ..*self };
        let speeds = if self.has_drag() {
            let grid: Vec<_> = [0.0].into_iter().chain((0..=160).rev().map(|n| fastest * 0.9f64.powi(n))).collect();
            self.zeros_of_miss(&grid, with)
        } else if self.gravity == 0.0 {
            // A straight line gets there at any speed, or at none.
            vec![self.speed]
        } else if x == 0.0 {
            vec![(2.0 * self.gravity * rise.max(0.0)).sqrt()]
        } else {
            vec![x * (self.gravity / (2.0 * cos * (x * sin - rise * cos))).sqrt()]
        };
        self.proved(speeds.into_iter().filter(|speed| (0.0..=fastest).contains(speed)).map(with))
    }

    /// How far it goes at each of these angles, and the angle among or between them that goes furthest.
    pub fn range_by_angle(&self, angles: &[f64]) -> (Vec<f64>, Self) {
        let range = |angle| Self { angle, ..*self }.fly().end.position.x;
        let ranges: Vec<_> = angles.iter().map(|&angle| range(angle)).collect();
        let best = (0..angles.len()).max_by(|&a, &b| ranges[a].total_cmp(&ranges[b]));
        let around = |n: usize| {
            lowest(angles[n.saturating_sub(1)], angles[(n + 1).min(angles.len() - 1)], |angle| -range(angle))
        };
        let best = Self { angle: best.map_or(self.angle, around), ..*self };
        (ranges, best)
    }

    fn zeros_of_miss(&self, grid: &[f64], with: impl Fn(f64) -> Self) -> Vec<f64> {
        possible_zeros(grid, |value| with(value).fly().miss().unwrap_or_default())
    }

    /// Those that do reach the target when they are fired, each once.
    fn proved(&self, candidates: impl Iterator<Item = Self>) -> Vec<Self> {
        let size = self.target.map_or(0.0, |target| target.centre.length()) + self.height;
        let reaches = |throw: &Self| throw.fly().miss().is_some_and(|miss| miss.abs() <= NEAR_ENOUGH * size + 1e-9);
        let mut solutions: Vec<_> = candidates.filter(reaches).collect();
        solutions.dedup_by(|a, b| (a.angle - b.angle).abs() < 1e-5 && (a.speed - b.speed).abs() <= 1e-7 * b.speed);
        solutions
    }
}
