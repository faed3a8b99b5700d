//! A level and its options, as they were typed.

use super::{Failure, grammar, report::Format, slips};
use crate::catalog::{Catalog, Challenge, Input, Inputs, Level};
use clap::ArgMatches;
use std::{ffi::OsString, fmt::Display};

pub struct Options {
    pub level: &'static Level,
    pub format: Format,
    matches: ArgMatches,
}

pub fn format(matches: &ArgMatches) -> Option<Format> {
    matches.try_get_one("format").ok().flatten().copied()
}

/// A message that reads on from an option's name.
pub fn refusal(option: &str, why: impl Display) -> Failure {
    Failure::WrongCall(format!("--{option} {why}"))
}

impl Options {
    /// The level that follows `verb`, and the options that follow the level.
    pub fn read(catalog: &Catalog, verb: &str, outer: &ArgMatches) -> Result<Self, Failure> {
        let (id, rest) = outer.subcommand().ok_or_else(|| Failure::WrongCall("a level is needed".into()))?;
        let level = catalog.find(id).map_err(|unknown| Failure::WrongCall(unknown.to_string()))?;
        if !grammar::applies(verb, level) {
            let able: Vec<_> =
                catalog.0.iter().filter(|level| grammar::applies(verb, level)).map(|level| level.id).collect();
            return Err(Failure::WrongCall(format!(
                "{} has nothing to {verb}; allowed: {}",
                level.id,
                able.join(", ")
            )));
        }
        let matches = if id == level.id {
            rest.clone()
        } else {
            grammar::level_command(verb, level)
                .bin_name(format!("arclab {verb} {}", level.id))
                .args((verb != "play").then(grammar::format_option))
                .no_binary_name(true)
                .try_get_matches_from(rest.get_many::<OsString>("").into_iter().flatten())
                .map_err(|error| slips::explain(catalog, error))?
        };
        Ok(Self { level, format: format(&matches).or(format(outer)).unwrap_or_default(), matches })
    }

    /// What was typed after `--name`.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.matches.try_get_one::<String>(name).ok().flatten().map(String::as_str)
    }

    pub fn number(&self, input: &Input) -> Result<Option<f64>, Failure> {
        self.text(input.name).map(|text| input.parse(text).map_err(|error| refusal(input.name, error))).transpose()
    }

    /// The inputs after the round and the presets, and before any number.
    pub fn start(&self) -> Result<Inputs, Failure> {
        let mut inputs = Inputs::defaults(self.level.inputs);
        if let Some(round) = self.text(Challenge::ROUND.name) {
            inputs = inputs.within(Challenge::parse(self.level, round).map_err(|error| refusal("round", error))?);
        }
        for presets in self.level.presets {
            if let Some(id) = self.text(presets.name) {
                presets.find(id).map_err(|error| refusal(presets.name, error))?.apply(&mut inputs);
            }
        }
        Ok(inputs)
    }

    pub fn inputs(&self) -> Result<Inputs, Failure> {
        let mut inputs = self.start()?;
        for input in inputs.declared() {
            if let Some(value) = self.number(&input)? {
                inputs.set(&input, value);
            }
        }
        Ok(inputs)
    }
}
