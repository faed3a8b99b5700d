//! A whole shot, from launch to end, in closed form.

use super::{Bounds, Ground, Launch, Parabola, Sample, TOLERANCE};

/// A flight that nothing ends, as without gravity, is cut off after this many ticks.
const LONGEST_FLIGHT: f64 = 10_000.0;

/// What the ball does when it hits the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterHit {
    /// It stays at the point of contact.
    Stop,
    /// It is removed.
    Vanish,
    /// It flies on to the ground.
    FlyOn,
}

/// How a shot did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It touched the target.
    Hit,
    /// It came down before the target, or passed under it.
    Short,
    /// It passed over the target.
    Long,
}

impl Verdict {
    /// Says whether a shot that ended at `end` without touching `target` was short or long.
    #[inline]
    pub fn of_miss(path: Parabola, end: Sample, target: Bounds, ground: Ground) -> Self {
        let near_face = target.nearest(path.position).x;
        let t = path.time_at_x(near_face);
        let passed_over =
            (0.0..=end.t).contains(&t) && ground.height(path.at(t).position.y) > ground.height(target.centre().y);
        if passed_over { Self::Long } else { Self::Short }
    }

    /// The verdict for a person, starting with `Hit` or `Miss`.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Hit => "Hit!",
            Self::Short => "Miss, short.",
            Self::Long => "Miss, long.",
        }
    }

    /// `hit`, `short` or `long`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::Short => "short",
            Self::Long => "long",
        }
    }
}

/// Everything that a ball meets after its launch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Course {
    /// What `vy` gains in a tick.
    pub gravity: f64,
    /// Where a flight ends.
    pub ground: Ground,
    /// The target's hit box.
    pub target: Bounds,
    /// What a hit does to the ball.
    pub after_hit: AfterHit,
}

impl Course {
    /// Finds how a shot ends, without stepping or allocating.
    // Passing a shot and its outcome through memory would slow a sweep by a fifth.
    #[inline(always)]
    pub fn shoot(self, launch: Launch) -> Outcome {
        let path = launch.under(self.gravity);
        let landing = self.ground.contact(path, LONGEST_FLIGHT).unwrap_or_else(|| path.at(LONGEST_FLIGHT));
        // Only the arc above the ground can hit.
        let (end, verdict) = match self.target.contact(path, landing.t) {
            Some(_) if self.after_hit == AfterHit::FlyOn => (landing, Verdict::Hit),
            Some(contact) => (contact, Verdict::Hit),
            None => (landing, Verdict::of_miss(path, landing, self.target, self.ground)),
        };
        Outcome { path, end, verdict }
    }
}

/// A finished shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// The path from the launch.
    pub path: Parabola,
    /// The last moment of the flight.
    pub end: Sample,
    /// How it did.
    pub verdict: Verdict,
}

impl Outcome {
    /// The highest point, which may be the start or the end.
    pub fn apex(self) -> Sample {
        match self.path.turning_time() {
            t if t >= self.end.t => self.end,
            t => self.path.at(t.max(0.0)),
        }
    }

    /// The ball at each whole tick, and then the end. An end on a whole tick is given once.
    pub fn track(self) -> impl Iterator<Item = Sample> {
        (0u32..)
            .map(f64::from)
            .take_while(move |t| *t < self.end.t - TOLERANCE)
            .map(move |t| self.path.at(t))
            .chain([self.end])
    }
}
