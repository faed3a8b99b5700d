//! A level as the text of a `*.level.ron` file.

use super::{
    Plan,
    limits::{Breach, MOST_BYTES},
};
use crate::catalog::quotable;
use ron::{Options, extensions::Extensions, ser::PrettyConfig};
use serde::Deserialize;

pub(super) const VERSION: u32 = 1;
/// A level nests four deep.
const DEEPEST: usize = 32;
/// A cause can quote the file, and so be as long as the file.
const LONGEST_CAUSE: usize = 240;

/// Why a text is not a level. It reads on from the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct FileError {
    /// Where, counting from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

/// What every version of a level has.
#[derive(Deserialize)]
#[serde(rename = "Level")]
struct Header {
    version: u64,
}

fn ron() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(DEEPEST)
}

/// The line on which `key:` stands for the `nth` time, counting those from 0.
pub fn line_of(text: &str, key: &str, nth: usize) -> usize {
    let keys = text.lines().enumerate().flat_map(|(n, line)| {
        let code = line.split("//").next().unwrap_or_default();
        code.split(key).skip(1).filter(|after| after.trim_start().starts_with(':')).map(move |_| n + 1)
    });
    keys.take(nth + 1).last().unwrap_or(1)
}

/// The text in a file's bytes.
pub fn text_of(bytes: &[u8]) -> Result<&str, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError { line: 1, cause: format!("the file is too large; allowed: {MOST_BYTES} bytes") });
    }
    let text = str::from_utf8(bytes).map_err(|error| FileError {
        line: bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count(),
        cause: "this is not UTF-8 text; save the file as UTF-8".into(),
    })?;
    Ok(text.trim_start_matches('\u{feff}'))
}

impl Plan {
    /// Reads a file's bytes.
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        let text = text_of(bytes)?;
        let wrong_version = |version: u64| {
            let from = if version > VERSION.into() { "is from a newer arclab" } else { "does not exist" };
            let cause = format!("format version {version} {from}; this one reads version {VERSION}");
            FileError { line: line_of(text, "version", 0), cause }
        };
        let plan = ron().from_str::<Self>(text).map_err(|error| match ron().from_str::<Header>(text) {
            Ok(Header { version }) if version != u64::from(VERSION) => wrong_version(version),
            _ => unreadable(text, &error),
        })?;
        if plan.version != VERSION {
            return Err(wrong_version(plan.version.into()));
        }
        plan.check_limits().map_err(|Breach(key, nth, cause)| FileError { line: line_of(text, key, nth), cause })?;
        Ok(plan)
    }

    /// The text of its file, with a line for each piece.
    pub fn to_text(&self) -> String {
        let style = PrettyConfig::new().depth_limit(2).new_line("\n");
        // Writing to a string fails only for types that a level does not have.
        format!("Level{}\n", ron().to_string_pretty(self, style).unwrap_or_default())
    }

    /// The same with no spaces, for a link.
    pub(super) fn to_short_text(&self) -> String {
        ron().to_string(self).unwrap_or_default()
    }
}

fn unreadable(text: &str, error: &ron::error::SpannedError) -> FileError {
    let (line, last_line) = (error.span.end.line, text.trim_end().lines().count());
    let why: String = error.code.to_string().chars().filter(|c| !c.is_control()).take(LONGEST_CAUSE).collect();
    let words = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let from_fault: String = words.chars().skip(error.span.start.col.saturating_sub(16)).take(100).collect();
    let cause = match last_line {
        0 => "the file is empty".to_owned(),
        _ if line >= last_line && text.matches('(').count() > text.matches(')').count() => {
            format!("the file ends too soon, as if it was cut short ({why})")
        }
        _ if words.chars().nth(error.span.end.col.saturating_sub(1)) == Some('.') => {
            format!("numbers in a level are whole, and have no decimal point, near \"{}\"", quotable(from_fault.trim()))
        }
        _ => format!("{why}, near \"{}\"", quotable(from_fault.trim())),
    };
    FileError { line: line.min(last_line).max(1), cause }
}
