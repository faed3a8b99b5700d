//! Level files on the command line, and `arclab check`.

use super::{Failure, cores::on_every_core};
use crate::{
    fort::{self, Fault, Job, Plan, campaign, limits, line_of, text_of},
    platform::saves::read_at_most,
};
use clap::ArgMatches;
use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

/// A level file, read only when it is wanted.
pub enum LevelFile {
    Campaign(&'static str, &'static str),
    Disk(PathBuf),
}

impl LevelFile {
    pub fn name(&self) -> String {
        match self {
            Self::Campaign(name, _) => (*name).to_owned(),
            Self::Disk(path) => path.display().to_string(),
        }
    }

    /// The level and its text, or why there is none.
    pub fn read(&self) -> Result<(Plan, String), String> {
        let bytes = match self {
            Self::Campaign(_, text) => text.as_bytes().to_vec(),
            Self::Disk(path) => {
                read_at_most(path, limits::MOST_BYTES).map_err(|error| format!("cannot be read: {error}"))?
            }
        };
        Plan::read(&bytes).and_then(|plan| Ok((plan, text_of(&bytes)?.to_owned()))).map_err(|error| error.to_string())
    }
}

/// The files that were named, or else the campaign's.
pub fn level_files(matches: &ArgMatches) -> Vec<LevelFile> {
    match matches.get_many::<PathBuf>("FILE") {
        Some(paths) => paths.cloned().map(LevelFile::Disk).collect(),
        None => campaign::FILES.iter().map(|(name, text)| LevelFile::Campaign(name, text)).collect(),
    }
}

/// `fault`, after the line of `text` that it is about.
pub fn locate(fault: Fault, text: &str) -> String {
    let line = match (fault, fault.piece()) {
        (Fault::Unproved, _) => return "unproved".to_owned(),
        (_, Some(piece)) => line_of(text, "what", piece),
        (Fault::Loses(_), _) => line_of(text, "solution", 0),
        _ => line_of(text, "pieces", 0),
    };
    format!("line {line}: {fault}")
}

fn check(file: &LevelFile) -> Result<String, String> {
    let (plan, text) = file.read()?;
    let proof = fort::prove(plan.into()).finish().unwrap_or(Err(Fault::Unproved));
    proof.map(|victory| format!("ok, {victory}")).map_err(|fault| locate(fault, &text))
}

/// Writes a line for each file. Any `Err` makes the exit code 1.
pub fn report(
    out: &mut dyn Write,
    files: &[LevelFile],
    results: impl Iterator<Item = Result<String, String>>,
) -> io::Result<ExitCode> {
    files.iter().zip(results).try_fold(ExitCode::SUCCESS, |code, (file, result)| {
        let (Ok(words) | Err(words)) = &result;
        writeln!(out, "{}: {words}", file.name())?;
        out.flush().map(|()| if result.is_ok() { code } else { ExitCode::FAILURE })
    })
}

pub fn run(out: &mut dyn Write, files: &[LevelFile]) -> Result<ExitCode, Failure> {
    Ok(on_every_core(files.len() as u64, |n| check(&files[n as usize]), |results| report(out, files, results))?)
}
