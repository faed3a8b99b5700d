//! Numbers as people type and read them.

use std::fmt::Display;

/// Why a text is not a usable number. Each message follows the text that it is about.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    /// Nothing but white space.
    #[error("is empty")]
    Empty,
    /// Not a number in any accepted spelling, or NaN.
    #[error("is not a number")]
    NotANumber,
    /// `inf`, or too large to hold.
    #[error("is not a finite number")]
    Infinite,
    /// A comma that may be a decimal comma or may group thousands.
    #[error("could mean {grouped} or {decimal}: write one of those")]
    Ambiguous {
        /// Its spelling if the comma groups thousands.
        grouped: String,
        /// Its spelling if the comma is a decimal comma.
        decimal: String,
    },
    /// More than one comma, or a comma and a point.
    #[error("has more than one comma or point: do not group thousands")]
    Grouped,
    /// A fraction, where something is counted.
    #[error("is not a whole number")]
    Fraction,
}

/// Reads a finite number, with a decimal point or comma, an exponent, `+`, `-` or `−`.
///
/// ```
/// use arclab::catalog::parse_number;
///
/// assert_eq!(parse_number(" −9,5 "), Ok(-9.5));
/// assert!(parse_number("1,000").is_err());
/// ```
pub fn parse_number(text: &str) -> Result<f64, NumberError> {
    let text = text.trim().replace('−', "-");
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let (grouped, decimal) = (text.replace(',', ""), text.replace(',', "."));
    match decimal.parse::<f64>() {
        Ok(_) if could_group_thousands(&text) => Err(NumberError::Ambiguous { grouped, decimal }),
        Ok(number) if number.is_nan() => Err(NumberError::NotANumber),
        Ok(number) if number.is_infinite() => Err(NumberError::Infinite),
        Ok(number) => Ok(number),
        Err(_) if grouped.parse::<f64>().is_ok() && text.contains(|c: char| c.is_ascii_digit()) => {
            Err(NumberError::Grouped)
        }
        Err(_) => Err(NumberError::NotANumber),
    }
}

fn could_group_thousands(text: &str) -> bool {
    text.trim_start_matches(['+', '-']).split_once(',').is_some_and(|(before, after)| {
        (1..=3).contains(&before.len())
            && !before.starts_with('0')
            && after.len() == 3
            && after.bytes().all(|byte| byte.is_ascii_digit())
    })
}

/// `number` rounded for a person to read. It prints with no trailing zeros, and never as `-0`.
#[inline]
pub fn rounded(number: f64, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    (number * scale).round() / scale + 0.0
}

/// Such as `1 shot` or `2 shots`.
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// `number` rounded to so many significant digits.
pub fn significant(number: f64, digits: usize) -> f64 {
    format!("{number:.*e}", digits.saturating_sub(1)).parse::<f64>().unwrap_or(number) + 0.0
}
