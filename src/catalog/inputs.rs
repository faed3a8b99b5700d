//! The values of a level's inputs.

use super::{Challenge, Input, Role, rounded};
use bevy::prelude::Resource;
use std::fmt;

/// The values of a level's inputs, always within their limits, and the challenge that narrows those.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Inputs {
    values: Vec<(Input, Option<f64>)>,
    challenge: Option<Challenge>,
}

impl Inputs {
    /// Each input at its default.
    pub fn defaults(inputs: &[Input]) -> Self {
        Self {
            values: inputs
                .iter()
                .map(|&input| (input, (input.role != Role::Optional).then_some(input.default)))
                .collect(),
            challenge: None,
        }
    }

    /// The same values, as far as `challenge` allows them.
    pub fn within(mut self, challenge: Challenge) -> Self {
        for (input, value) in &mut self.values {
            *input = challenge.limit.filter(|limit| limit.name == input.name).unwrap_or(*input);
            *value = value.map(|value| value.clamp(input.min, input.max));
        }
        Self { challenge: Some(challenge), ..self }
    }

    /// The challenge that is being played.
    #[inline]
    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    /// The value of `input`, or its default if this level does not have it.
    #[inline]
    pub fn get(&self, input: &Input) -> f64 {
        self.given(input).unwrap_or(input.default)
    }

    /// The value of `input`, if it has one.
    #[inline]
    pub fn given(&self, input: &Input) -> Option<f64> {
        self.values.iter().find(|(own, _)| own.is(input))?.1
    }

    /// Takes the value of an optional input away.
    pub fn unset(&mut self, input: &Input) {
        for (own, current) in &mut self.values {
            current.take_if(|_| own.is(input) && own.role == Role::Optional);
        }
    }

    /// Each input with the limits that it has now, whether or not it has a value.
    pub fn declared(&self) -> Vec<Input> {
        self.values.iter().map(|&(input, _)| input).collect()
    }

    /// Each input that shapes the shot, with its value.
    pub fn of_shot(&self) -> impl Iterator<Item = (Input, f64)> + use<'_> {
        self.iter().filter(|(input, _)| input.role != Role::Setting)
    }

    /// Sets `input` to the allowed value that is nearest to `value`. NaN changes nothing.
    #[inline]
    pub fn set(&mut self, input: &Input, value: f64) {
        for (own, current) in &mut self.values {
            if own.is(input) && !value.is_nan() {
                // `trunc` would be a call into libc, which a sweep would make for every shot.
                let value = if own.is_whole { value as i64 as f64 } else { value };
                // Adding zero turns -0 into 0.
                *current = Some(value.clamp(own.min, own.max) + 0.0);
            }
        }
    }

    /// Each input with its value, in the panel's order.
    pub fn iter(&self) -> impl Iterator<Item = (Input, f64)> + use<'_> {
        self.values.iter().filter_map(|&(input, value)| Some((input, value?)))
    }
}

impl fmt::Display for Inputs {
    /// Such as `speed 34, angle 42`. A further input is left out while it is at its default.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notable = self.of_shot().filter(|(input, value)| input.role != Role::Further || *value != input.default);
        let each: Vec<_> = notable.map(|(input, value)| format!("{} {}", input.name, rounded(value, 6))).collect();
        f.write_str(&each.join(", "))
    }
}
