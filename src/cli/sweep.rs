//! `arclab sweep`: a grid of shots, on every core, in order, in constant memory.

use super::{
    Failure,
    cores::on_every_core,
    options::{Options, refusal},
    report::{Format, write_json},
    simulate::INTERVAL,
};
use crate::{
    ballistics::Verdict,
    catalog::{Csv, Input, Inputs, Level, NumberError, counted, parse_number, rounded},
};
use indicatif::ProgressBar;
use serde_json::json;
use std::{
    io::{self, IsTerminal, Write},
    ops::Range,
};

pub const MOST_SHOTS: u64 = 1_000_000_000;
/// The most shots that a thread takes at a time. Each batch costs a switch of threads, and its rows are held in memory.
const LARGEST_BATCH: u64 = 8192;
/// A small grid is still cut this fine, so that every core has a share.
const FEWEST_BATCHES: u64 = 256;
/// The most values of an input that are worked out in advance.
const MOST_KNOWN: u64 = 65_536;

/// The values that one input takes.
struct Axis {
    input: Input,
    from: f64,
    step: f64,
    count: u64,
    /// The first values. The last axis comes round again and again, and rounding is slow.
    known: Vec<f64>,
}

impl Axis {
    fn parse(input: Input, text: &str) -> Result<Self, Failure> {
        let refuse = |why: &dyn std::fmt::Display| refusal(input.name, why);
        let end = |text| input.parse(text).map_err(|error| refuse(&error));
        let (from, to, step) = match text.split(':').collect::<Vec<_>>()[..] {
            [only] if parse_number(only) != Err(NumberError::NotANumber) => (end(only)?, end(only)?, 1.0),
            [from, to, step] => (
                end(from)?,
                end(to)?,
                parse_number(step).map_err(|error| refuse(&format!("\"{text}\" has a step that {error}")))?,
            ),
            _ => {
                return Err(refuse(&format!("\"{text}\" is not a number or a range; allowed: NUMBER or FROM:TO:STEP")));
            }
        };
        if step == 0.0 || (to - from) / step < 0.0 {
            return Err(refuse(&format!(
                "\"{text}\" never gets to {to}; allowed: a step that is not zero and leads from FROM to TO"
            )));
        }
        // In binary, 0.3 / 0.1 is a hair under 3.
        let count = ((to - from) / step * (1.0 + 1e-12) + 1e-9 + 1.0) as u64;
        let axis = Self { input, from, step, count, known: vec![from] };
        Ok(Self { known: (0..count.min(MOST_KNOWN)).map(|n| axis.value(n)).collect(), ..axis })
    }

    fn value(&self, n: u64) -> f64 {
        self.known.get(n as usize).copied().unwrap_or_else(|| rounded(self.from + n as f64 * self.step, 12))
    }
}

struct Grid {
    level: &'static Level,
    start: Inputs,
    /// The last one changes fastest.
    axes: Vec<Axis>,
    writes_rows: bool,
}

impl Grid {
    /// Shows `visit` the inputs of each of these shots, in order.
    fn walk(&self, shots: Range<u64>, mut visit: impl FnMut(&Inputs)) {
        let mut inputs = self.start.clone();
        let mut dials = vec![0; self.axes.len()];
        self.axes.iter().zip(&mut dials).rev().fold(shots.start, |rest, (axis, dial)| {
            *dial = rest % axis.count;
            inputs.set(&axis.input, axis.value(*dial));
            rest / axis.count
        });
        for _ in shots {
            visit(&inputs);
            // As in an odometer, an axis moves on only when the one after it has come round.
            for (axis, dial) in self.axes.iter().zip(&mut dials).rev() {
                *dial = if *dial + 1 == axis.count { 0 } else { *dial + 1 };
                inputs.set(&axis.input, axis.value(*dial));
                if *dial > 0 {
                    break;
                }
            }
        }
    }

    /// The hits among these shots, and their rows.
    fn shoot(&self, shots: Range<u64>) -> (u64, Csv) {
        let count = (shots.end - shots.start) as usize;
        let mut ends = Vec::with_capacity(count);
        if let Some(flight) = &self.level.flight {
            // A shot is one long chain of sines, roots and divisions. With the launches in a loop of their
            // own, the processor works on several shots at once.
            let (course, mut launches) = (flight.course_for(&self.start), Vec::with_capacity(count));
            self.walk(shots.clone(), |inputs| launches.push((flight.launch)(inputs)));
            let outcomes = launches.into_iter().map(|launch| course.shoot(launch));
            ends.extend(outcomes.map(|outcome| (outcome.verdict == Verdict::Hit, outcome.end)));
        } else if let Some(throw) = self.level.throw {
            self.walk(shots.clone(), |inputs| {
                let flight = throw(inputs).fly();
                ends.push((flight.verdict() == Some(Verdict::Hit), flight.end));
            });
        }
        let (mut rows, mut each) = (Csv::default(), ends.iter());
        if self.writes_rows {
            self.walk(shots, |inputs| {
                if let Some(&(hit, end)) = each.next() {
                    rows.numbers(inputs.of_shot().map(|(_, value)| value)).ending(hit, end).end_row();
                }
            });
        }
        (ends.iter().filter(|(hit, _)| *hit).count() as u64, rows)
    }

    fn shoot_all(&self, shots: u64, out: &mut dyn Write, progress: &ProgressBar) -> io::Result<u64> {
        let batch = (shots / FEWEST_BATCHES).clamp(1, LARGEST_BATCH);
        let shoot = |n: u64| self.shoot(n * batch..shots.min((n + 1) * batch));
        on_every_core(shots.div_ceil(batch), shoot, |mut batches| {
            (&mut batches).try_fold(0, |all, (hits, rows)| {
                progress.inc(batch);
                out.write_all(rows.0.as_bytes()).map(|()| all + hits)
            })
        })
    }
}

pub fn run(out: &mut dyn Write, options: &Options) -> Result<(), Failure> {
    options.number(&INTERVAL)?;
    let mut start = options.start()?;
    let typed = start.declared().into_iter().filter_map(|input| Some(Axis::parse(input, options.text(input.name)?)));
    let mut axes = typed.collect::<Result<Vec<_>, _>>()?;
    axes.iter().for_each(|axis| start.set(&axis.input, axis.from));
    axes.retain(|axis| axis.count > 1);
    let shots = axes.iter().fold(1u64, |shots, axis| shots.saturating_mul(axis.count));
    if shots > MOST_SHOTS {
        let sizes: Vec<_> =
            axes.iter().map(|axis| format!("--{} has {} values", axis.input.name, axis.count)).collect();
        return Err(Failure::WrongCall(format!(
            "too many shots: {}; allowed: {MOST_SHOTS} shots in all",
            sizes.join(", ")
        )));
    }

    let grid = Grid { level: options.level, start, axes, writes_rows: matches!(options.format, Format::Csv) };
    if grid.writes_rows {
        out.write_all(
            Csv::with_header(grid.start.of_shot().map(|(input, _)| input.name).chain(Csv::ENDING)).0.as_bytes(),
        )?;
    }
    // The bar draws only on a terminal, and would tangle with rows that go to the same one.
    let progress =
        if grid.writes_rows && io::stdout().is_terminal() { ProgressBar::hidden() } else { ProgressBar::new(shots) };
    let hits = grid.shoot_all(shots, out, &progress);
    progress.finish_and_clear();
    match (options.format, hits?) {
        (Format::Text, hits) => writeln!(out, "{}, {}", counted(shots, "shot"), counted(hits, "hit"))?,
        (Format::Json, hits) => write_json(out, &json!({"shots": shots, "hits": hits}))?,
        (Format::Csv, _) => {}
    }
    Ok(())
}
