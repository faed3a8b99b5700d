//! A number that a player sets, and its limits.

use super::{NumberError, parse_number, quotable, rounded, significant};
use std::fmt;

/// One number of a level. The panel, the command line and links all take their limits from here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    /// Its option on the command line and its key in a link.
    pub name: &'static str,
    /// Its name in the panel.
    pub label: &'static str,
    /// What it is measured in.
    pub unit: &'static str,
    /// The least value.
    pub min: f64,
    /// The greatest value.
    pub max: f64,
    /// The value in a new game.
    pub default: f64,
    /// What one press of a key or a button changes it by. Zero makes that a tenth of the value, and the slider logarithmic.
    pub step: f64,
    /// The arrow key that raises it. The opposite key lowers it.
    pub raised_by: Option<Arrow>,
    /// The ends of its slider, where they are closer together than the limits.
    pub slider: [f64; 2],
    /// What it is for.
    pub role: Role,
    /// Whether a new game leaves it as it is.
    pub is_kept: bool,
    /// Whether it counts or names something, and so has no fractions.
    pub is_whole: bool,
}

/// What an input is for, and so where it appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It shapes the shot, and stands at the top of the panel.
    Main,
    /// It shapes the shot, and the level's own panel shows it.
    Further,
    /// As [`Self::Further`], but it has no value until it is given one.
    Optional,
    /// It does not shape the shot. A link carries it, and `simulate` has no use for it.
    Setting,
}

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    /// →
    Right,
    /// ↑
    Up,
    /// ↓
    Down,
}

/// A text that an input refused. It reads on from the input's name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct InputError {
    limits: String,
    text: String,
    /// `None` if the text is a number, but outside the limits.
    cause: Option<NumberError>,
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Some(cause) => write!(f, "\"{}\" {cause}", self.text)?,
            None => write!(f, "\"{}\" is out of range", self.text)?,
        }
        write!(f, "; allowed: {}", self.limits)
    }
}

impl Input {
    /// An input with no unit and no key, that steps by one.
    pub const fn new(name: &'static str, label: &'static str, min: f64, max: f64, default: f64) -> Self {
        Self {
            name,
            label,
            unit: "",
            min,
            max,
            default,
            step: 1.0,
            raised_by: None,
            slider: [min, max],
            role: Role::Main,
            is_kept: false,
            is_whole: false,
        }
    }

    /// The same, with a unit.
    pub const fn measured_in(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// The same, with another step.
    pub const fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    /// The same, with a slider that covers only the everyday values.
    pub const fn sliding(self, from: f64, to: f64) -> Self {
        Self { slider: [from, to], ..self }
    }

    /// The same, in another role.
    pub const fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// The same, but a new game leaves it as it is.
    pub const fn kept(self) -> Self {
        Self { is_kept: true, ..self }
    }

    /// The same, for whole numbers only.
    pub const fn whole(self) -> Self {
        Self { is_whole: true, ..self }
    }

    /// The same, on a pair of arrow keys.
    pub const fn raised_by(self, arrow: Arrow) -> Self {
        Self { raised_by: Some(arrow), ..self }
    }

    /// Whether the two have the same name. A sweep asks this for every shot, and `==` would be a call into libc.
    #[inline]
    pub(super) fn is(&self, other: &Self) -> bool {
        let [own, other] = [self.name, other.name].map(str::as_bytes);
        std::ptr::eq(own, other) || (own.len() == other.len() && own.iter().zip(other).all(|(a, b)| a == b))
    }

    /// Reads a value as a person typed it, and checks it against the limits.
    pub fn parse(&self, text: &str) -> Result<f64, InputError> {
        let cause = match parse_number(text) {
            Ok(value) if !(self.min..=self.max).contains(&value) => None,
            Ok(value) if self.is_whole && value.fract() != 0.0 => Some(NumberError::Fraction),
            Ok(value) => return Ok(value),
            Err(cause) => Some(cause),
        };
        Err(InputError { limits: self.limits(), text: quotable(text.trim()), cause })
    }

    /// The limits in words, such as `0 to 80 degrees`.
    pub fn limits(&self) -> String {
        let to = if self.min < self.max { format!(" to {}", self.max) } else { String::new() };
        format!("{}{to} {}", self.min, self.unit).trim_end().to_owned()
    }

    /// `value` moved by a number of steps, without the rounding that 0.1 + 0.2 would show.
    pub fn stepped(&self, value: f64, steps: f64) -> f64 {
        if self.step == 0.0 {
            significant(value * 1.1f64.powf(steps), 3)
        } else {
            rounded(value + steps * self.step, 9)
        }
    }
}
