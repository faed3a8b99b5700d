//! Numbered rounds of a level, each with the target somewhere new, and most with a limit too.

use super::{Flight, Input, InputError, Inputs, Level};
use crate::ballistics::Verdict;
use bevy::math::DVec2;
use fastrand::Rng;
use std::fmt;

/// Random shots that are tried for each place of the target.
const TRIES: usize = 400;
/// A place that fewer of them hit is too hard to offer.
const FEWEST_HITS: usize = 4;
/// Places that are tried before a level is found to have no such round.
const PLACES: usize = 100;

/// One round. Its number alone decides it, so that a link gives a whole class the same one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Challenge {
    /// Its number, from 1.
    pub round: u32,
    /// How far the target is from its usual place.
    pub shift: DVec2,
    /// One of the level's inputs, with narrower limits.
    pub limit: Option<Input>,
}

/// A text that names no round. It reads on from the word "round".
#[derive(Debug, thiserror::Error)]
pub enum RoundError {
    #[error(transparent)]
    Number(#[from] InputError),
    #[error("{0} does not exist in this level")]
    Missing(f64),
}

impl Challenge {
    /// The round's option on the command line, and its key in a link.
    pub const ROUND: Input = Input::new("round", "Round", 1.0, 999_999.0, 1.0).whole();

    /// The round whose number a person typed.
    pub fn parse(level: &Level, text: &str) -> Result<Self, RoundError> {
        let round = Self::ROUND.parse(text)?;
        Self::new(level, round as u32).ok_or(RoundError::Missing(round))
    }

    /// A round of `level` for which a hit has been found, on the steps of the panel's sliders.
    pub fn new(level: &Level, round: u32) -> Option<Self> {
        let flight = level.flight?;
        let shifts = flight.target_shifts?;
        let mut dice = Rng::with_seed(round.into());
        (0..PLACES).find_map(|_| {
            let shift = ((shifts.min + shifts.size() * DVec2::new(dice.f64(), dice.f64())) / 10.0).round() * 10.0;
            let moved = Self { round, shift, limit: None };
            let challenge = moved.limited(&moved.some_hits(level, flight, &mut dice), level, &mut dice)?;
            let start = Inputs::defaults(level.inputs).within(challenge);
            (shift != DVec2::ZERO && flight.shoot(&start).verdict != Verdict::Hit).then_some(challenge)
        })
    }

    fn some_hits(self, level: &Level, flight: Flight, dice: &mut Rng) -> Vec<Inputs> {
        let mut shot = Inputs::defaults(level.inputs).within(self);
        let mut hits = Vec::new();
        for _ in 0..TRIES {
            for input in level.inputs {
                let steps = ((input.max - input.min) / input.step) as u32;
                shot.set(input, input.stepped(input.min, dice.u32(0..=steps).into()));
            }
            if flight.shoot(&shot).verdict == Verdict::Hit {
                hits.push(shot.clone());
            }
        }
        hits
    }

    /// Adds a limit whose edge is the value of one of `hits`, so that this hit proves the round.
    fn limited(self, hits: &[Inputs], level: &Level, dice: &mut Rng) -> Option<Self> {
        if hits.len() < FEWEST_HITS {
            return None;
        }
        let input = *level.inputs.get(dice.u32(..level.inputs.len().max(1) as u32) as usize)?;
        let mut values: Vec<_> = hits.iter().map(|hit| hit.get(&input)).collect();
        values.sort_by(f64::total_cmp);
        let (low, high) = (values[values.len() / 5], values[values.len() - 1 - values.len() / 5]);
        let limit = match self.round % 4 {
            1 => None,
            2 => Some(Input { max: low, ..input }),
            3 => Some(Input { min: high, max: high, ..input }),
            _ => Some(Input { min: high, ..input }),
        };
        Some(Self { limit, ..self })
    }
}

impl fmt::Display for Challenge {
    /// What the round asks, such as `Hit it with Angle fixed at 60 degrees.`
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.limit {
            None => write!(f, "The target has moved. Hit it."),
            Some(input) if input.min == input.max => {
                write!(f, "Hit it with {} fixed at {}.", input.label, input.limits())
            }
            Some(input) => write!(f, "Hit it with {} from {}.", input.label, input.limits()),
        }
    }
}
