//! `arclab search`: finds a solution that a hand can repeat, and measures how forgiving a level is.

use super::{
    Failure,
    check::{LevelFile, level_files, locate, report},
    cores::on_every_core,
    options::refusal,
};
use crate::{
    catalog::{Input, counted},
    fort::{self, Fault, Job, Move, Plan, Search, Tried, nudged},
    platform::saves::write_whole,
};
use clap::ArgMatches;
use indicatif::ProgressBar;
use std::{cmp::Reverse, io::Write, process::ExitCode, sync::Arc};

pub const TRIES: Input = Input::new("tries", "Random tries, and as many in the search", 20.0, 100_000.0, 100.0).whole();
pub const SEED: Input = Input::new("seed", "The same seed gives the same answer", 0.0, 1e9, 1.0).whole();

/// Tries that are proposed together. It does not depend on the cores, so neither does the answer.
const BATCH: usize = 20;
/// How far off a finger is, in per cent of a full pull: about two points on a screen.
const FINGER: f64 = 2.0;
const ERRORS: [f64; 3] = [FINGER, 4.0, 8.0];
const REPEATS: usize = 12;
/// How many wins of each length are tested for whether a finger can repeat them.
const FINALISTS: usize = 8;

struct Bench {
    plan: Arc<Plan>,
    progress: ProgressBar,
}

impl Bench {
    fn play(&self, tries: impl Iterator<Item = Vec<Move>>) -> Vec<Tried> {
        let tries: Vec<_> = tries.collect();
        let play = |n: u64| Tried::new(&self.plan, tries[n as usize].clone());
        on_every_core(tries.len() as u64, play, |results| results.inspect(|_| self.progress.inc(1)).collect())
    }

    /// How many repeats of `moves` win, when each is off by up to `error`.
    fn repeats_won(&self, moves: &[Move], error: f64) -> usize {
        let mut dice = fastrand::Rng::with_seed(0);
        self.progress.inc_length(REPEATS as u64);
        let repeats = self.play((0..REPEATS).map(|_| nudged(&self.plan, moves, error, &mut dice)));
        repeats.iter().filter(|tried| tried.won).count()
    }

    /// The largest error at which half of the repeats of `moves` still win.
    fn slack(&self, moves: &[Move]) -> f64 {
        ERRORS.into_iter().take_while(|&error| self.repeats_won(moves, error) * 2 >= REPEATS).last().unwrap_or(0.0)
    }

    /// The share of random tries that win, and the best win with its slack.
    fn explore(&self, tries: usize, seed: u64) -> (f64, Option<(Tried, f64)>) {
        let mut search = Search::new(self.plan.clone(), seed);
        let mut wins = self.play((0..tries).map(|_| search.blind_try()));
        wins.retain(|tried| tried.won);
        let share = wins.len() as f64 / tries as f64;
        for _ in 0..tries.div_ceil(BATCH) {
            for tried in self.play((0..BATCH).map(|_| search.propose())) {
                wins.extend(tried.won.then(|| tried.clone()));
                search.learn(tried);
            }
        }
        // The stored solution gets the first chance, and then a few wins of each length, the shortest first.
        wins.sort_by_key(|win| (win.moves.len(), Reverse(win.score)));
        let stored = Some(Tried::new(&self.plan, self.plan.solution.clone())).filter(|stored| stored.won);
        let found = wins.chunk_by(|a, b| a.moves.len() == b.moves.len()).flat_map(|alike| alike.iter().take(FINALISTS));
        let finalists: Vec<_> = stored.iter().chain(found).collect();
        let mut measured = finalists.iter().filter(|win| self.repeats_won(&win.moves, FINGER) * 2 >= REPEATS);
        let best = measured.next().or(finalists.first());
        (share, best.map(|&win| (win.clone(), self.slack(&win.moves))))
    }
}

fn search(file: &LevelFile, tries: usize, seed: u64, writes: bool) -> Result<String, String> {
    let (plan, text) = file.read()?;
    match fort::prove(Plan { solution: Vec::new(), ..plan.clone() }.into()).finish() {
        Some(Err(fault)) if fault != Fault::Unproved => return Err(locate(fault, &text)),
        _ => {}
    }
    let bench = Bench { plan: plan.clone().into(), progress: ProgressBar::new(2 * tries as u64) };
    let (share, best) = bench.explore(tries, seed);
    bench.progress.finish_and_clear();
    let (win, slack) = best.ok_or(format!("no solution was found in {} tries", 2 * tries))?;
    let shots = format!("{} of {}", win.moves.len(), counted(plan.shots.len(), "shot"));
    if let (LevelFile::Disk(path), true) = (file, writes) {
        let solved = Plan { solution: win.moves, ..plan };
        let text = Plan { stars: solved.fair_stars(win.score), ..solved }.to_text();
        write_whole(path, &text).map_err(|error| format!("cannot be written: {error}"))?;
    }
    Ok(format!(
        "{:.1}% of random tries win; won in {shots}, {} points; the aim may be {slack}% off",
        share * 100.0,
        win.score
    ))
}

pub fn run(out: &mut dyn Write, matches: &ArgMatches) -> Result<ExitCode, Failure> {
    let number = |input: &Input| {
        let typed = matches.get_one::<String>(input.name).map(|text| input.parse(text));
        typed.unwrap_or(Ok(input.default)).map_err(|error| refusal(input.name, error))
    };
    let (tries, seed, files) = (number(&TRIES)? as usize, number(&SEED)? as u64, level_files(matches));
    Ok(report(out, &files, files.iter().map(|file| search(file, tries, seed, matches.get_flag("write"))))?)
}
