//! `arclab play`.

use super::{Failure, check::LevelFile, options::Options};
use crate::{
    catalog::Catalog,
    fort::{Guest, LinkError, Plan},
    game::Game,
    mechanics::Go,
};
use bevy::prelude::Command;
use clap::ArgMatches;
use std::{
    path::Path,
    process::{ExitCode, Termination},
};

pub fn run(catalog: &Catalog, matches: &ArgMatches) -> Result<ExitCode, Failure> {
    if let Some(guest) = guest(catalog, matches)? {
        return Ok(Game::default().run_with(|world| guest.apply(world)).report());
    }
    let options = Options::read(catalog, "play", matches)?;
    Ok(Game::default().run(Go::Level(options.level, options.inputs()?)).report())
}

/// What `arclab play` was given, if that is a file or a link and not a level's id.
fn guest(catalog: &Catalog, matches: &ArgMatches) -> Result<Option<Guest>, Failure> {
    let word = matches.subcommand_name().unwrap_or_default();
    let is_file = Path::new(word).is_file();
    let plan = match Plan::from_link(word) {
        _ if catalog.find(word).is_ok() => return Ok(None),
        Err(LinkError::NotALevel) if !is_file && !word.contains(['.', '/', '\\']) => return Ok(None),
        link if !is_file && (word.contains('#') || link.is_ok()) => link.map_err(|error| error.to_string()),
        _ => LevelFile::Disk(word.into()).read().map(|(plan, _)| plan).map_err(|why| format!("{word}: {why}")),
    };
    plan.map(|plan| Some(Guest::new(plan))).map_err(Failure::WrongCall)
}
