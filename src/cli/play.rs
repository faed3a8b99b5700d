//! `arclab play`.

use super::{Failure, check::LevelFile, options::Options};
use crate::{
    catalog::{Catalog, Link},
    fort::{Guest, Plan},
    game::Game,
    mechanics::Go,
};
use bevy::prelude::Command;
use clap::ArgMatches;
use std::{
    ffi::OsString,
    path::Path,
    process::{ExitCode, Termination},
};

pub fn run(catalog: &Catalog, matches: &ArgMatches) -> Result<ExitCode, Failure> {
    let (word, rest) = matches.subcommand().unwrap_or(("", matches));
    let is_file = Path::new(word).is_file();
    if catalog.find(word).is_ok() || !(is_file || word.contains(['.', '/', '\\', '?', '#'])) {
        let options = Options::read(catalog, "play", matches)?;
        return Ok(Game::default().run(Go::Level(options.level, options.inputs()?)).report());
    }
    if let Some(extra) = rest.get_many::<OsString>("").and_then(|mut words| words.next()) {
        return Err(Failure::WrongCall(format!("a file or a link takes no options, and {extra:?} follows it")));
    }
    let plan = match (Plan::from_link(word), word.split_once('?')) {
        (link, _) if !is_file && (word.contains('#') || link.is_ok()) => link.map_err(|error| error.to_string()),
        (_, Some((_, query))) if !is_file => {
            let link = Link::read(catalog, query);
            return Ok(Game::default().run_with(|world| link.apply(world)).report());
        }
        _ => LevelFile::Disk(word.into()).read().map(|(plan, _)| plan).map_err(|why| format!("{word}: {why}")),
    };
    let guest = Guest::new(plan.map_err(Failure::WrongCall)?);
    Ok(Game::default().run_with(|world| guest.apply(world)).report())
}
