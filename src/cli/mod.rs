//! The command line. Only `arclab` and `arclab play` open a window.

mod check;
mod cores;
mod grammar;
mod options;
mod play;
mod report;
mod search;
mod simulate;
mod slips;
mod solve;
mod sweep;

use crate::{game::Game, levels, mechanics::Go};
use options::Options;
use std::{
    io::{self, BufWriter, Write},
    process::{ExitCode, Termination},
};

/// Why a command did not finish.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Arguments(#[from] clap::Error),
    #[error("{0}")]
    WrongCall(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// Does what the program's arguments ask. A wrong call exits with 2.
pub fn run() -> ExitCode {
    let mut out = BufWriter::new(io::stdout());
    match obey(&mut out).and_then(|code| Ok(out.flush().map(|()| code)?)) {
        Ok(code) => code,
        Err(Failure::Arguments(error)) => error.exit(),
        // A closed pipe means that the reader, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::from(if matches!(failure, Failure::WrongCall(_)) { 2 } else { 1 })
        }
    }
}

fn obey(out: &mut dyn Write) -> Result<ExitCode, Failure> {
    let catalog = levels::catalog();
    let matches = grammar::command(&catalog).try_get_matches().map_err(|error| slips::explain(&catalog, error))?;
    let Some((verb, matches)) = matches.subcommand() else { return Ok(Game::default().run(Go::Menu).report()) };
    let options = || Options::read(&catalog, verb, matches);
    match verb {
        "levels" => report::levels(out, &catalog, options::format(matches).unwrap_or_default())?,
        "simulate" => simulate::run(out, &options()?)?,
        "sweep" => sweep::run(out, &options()?)?,
        "solve" => return solve::run(out, &options()?),
        "check" => return check::run(out, &check::level_files(matches)),
        "search" => return search::run(out, matches),
        "completions" => report::completions(out, &catalog, matches)?,
        _ => return play::run(&catalog, matches),
    }
    Ok(ExitCode::SUCCESS)
}
