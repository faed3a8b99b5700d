//! Slips of typing for which clap would blame the wrong word.

use super::{Failure, options::refusal};
use crate::catalog::Catalog;
use clap::error::ErrorKind;

pub fn explain(catalog: &Catalog, error: clap::Error) -> Failure {
    let words: Vec<_> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let blamed = error.get(clap::error::ContextKind::InvalidArg).map(ToString::to_string);
    // A value may begin with a minus, so an option that lacks one takes the next option for it.
    let lacks_value = |[option, next, value]: &[String; 3]| {
        let option = option.strip_prefix("--").filter(|name| !name.contains('='))?;
        (next.starts_with("--") && value.starts_with(blamed.as_ref()?))
            .then(|| refusal(option, format!("needs a value before {next}")))
    };
    let lacks_verb = |word: &String| {
        let level = catalog.find(word).ok()?;
        Some(Failure::WrongCall(format!("{0} is a level; open it with `arclab play {0}`", level.id)))
    };
    match error.kind() {
        ErrorKind::UnknownArgument => words.array_windows().find_map(lacks_value),
        ErrorKind::InvalidSubcommand => words.first().and_then(lacks_verb),
        _ => None,
    }
    .unwrap_or(error.into())
}
