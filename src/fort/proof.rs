//! Proves a level by playing it: it stands with no shot, and its solution wins.

use super::{Job, Kind, Move, Plan, Run, STEPS_PER_SECOND, Turn, overlapping};
use crate::catalog::counted;
use std::{fmt, iter, sync::Arc};

const STANDING_SECONDS: u32 = 10;
/// How many centimetres any corner may shift as a fort settles.
const SETTLING: f64 = 5.0;

/// A run that makes these moves.
pub struct Replay {
    /// How far it has got.
    pub run: Run,
    moves: Vec<Move>,
}

impl Replay {
    /// A new run of `plan`.
    pub fn new(plan: Arc<Plan>, moves: Vec<Move>) -> Self {
        Self { run: Run::new(plan), moves }
    }

    /// Runs one step, and says whether there was one to run.
    pub fn advance(&mut self) -> bool {
        match (self.run.turn(), self.moves.get(self.run.moves().len())) {
            (Turn::Playing, _) => {}
            (Turn::Aiming, Some(next)) => self.run.fire(next.launch),
            _ => return false,
        }
        if self.moves[self.run.moves().len() - 1].ability == Some(self.run.steps()) {
            self.run.use_ability();
        }
        self.run.step();
        true
    }

    /// [`Self::finish`], a step at a time.
    pub fn gradually(self) -> impl Job<Run> {
        let mut replay = Some(self);
        iter::from_fn(move || Some(if replay.as_mut()?.advance() { None } else { Some(replay.take()?.run) }))
    }

    /// The run once the last move's turn has ended.
    pub fn finish(mut self) -> Run {
        while self.advance() {}
        self.run
    }
}

/// How a solution did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    /// One to three.
    pub stars: usize,
    /// Its points.
    pub score: u32,
    /// The same on every machine.
    pub fingerprint: u32,
}

impl fmt::Display for Victory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} points, replay {:08x}", counted(self.stars, "star"), self.score, self.fingerprint)
    }
}

/// Why a level is not proved. A number is that of a piece, counting from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// There is nothing to win.
    #[error("the level has no chicken")]
    NoChicken,
    /// Two things are in the same place.
    #[error("a piece overlaps another, or the ground")]
    Overlap(usize),
    /// It does not stand still and whole.
    #[error("the level falls down by itself: a piece moves or breaks with no shot")]
    Falls(usize),
    /// It stands, but nobody has shown that it can be won.
    #[error("the level has no solution")]
    Unproved,
    /// Its solution leaves this many chickens.
    #[error("the solution does not win; chickens left: {0}")]
    Loses(usize),
}

impl Fault {
    /// The piece that is at fault.
    pub fn piece(self) -> Option<usize> {
        if let Self::Overlap(n) | Self::Falls(n) = self { Some(n) } else { None }
    }
}

/// What a proof showed, as a sentence for a player.
pub fn verdict(proof: Result<Victory, Fault>) -> String {
    proof.map_or_else(|fault| format!("Not proved: {fault}."), |victory| format!("Proved: {victory}."))
}

/// The first piece that is not whole and in its place.
fn first_astray(run: &Run) -> Option<usize> {
    let mut is_astray = vec![true; run.plan().pieces.len()];
    for seen in run.bodies() {
        let Kind::Piece(n, piece) = seen.kind else { continue };
        let start = piece.pose();
        let corners_moved = || piece.corners().any(|at| seen.pose.place(at).distance(start.place(at)) > SETTLING);
        let moved =
            if piece.is_round() { seen.pose.position.distance(start.position) > SETTLING } else { corners_moved() };
        is_astray[n] = moved || seen.health < 1.0;
    }
    is_astray.iter().position(|&astray| astray)
}

/// Finds whether the level stands still and whole for ten seconds with no shot.
fn stands(plan: Arc<Plan>) -> impl Job<Result<(), Fault>> {
    let (mut run, mut steps) = (None, 0);
    iter::repeat_with(move || {
        // Bodies that start inside one another fly apart, and a thousand in one place would take minutes to.
        if run.is_none()
            && let Some(sunk) = overlapping(&plan.pieces).iter().position(|&sunk| sunk)
        {
            return Some(Err(Fault::Overlap(sunk)));
        }
        let run = run.get_or_insert_with(|| Run::new(plan.clone()));
        run.step();
        steps += 1;
        let astray = (steps % 10 == 0).then(|| first_astray(run)).flatten();
        astray.map(|n| Err(Fault::Falls(n))).or((steps >= STANDING_SECONDS * STEPS_PER_SECOND).then_some(Ok(())))
    })
}

/// Finds whether the level stands, and what its solution wins.
pub fn prove(plan: Arc<Plan>) -> impl Job<Result<Victory, Fault>> {
    let (mut standing, mut replay) = (stands(plan.clone()), None::<Replay>);
    iter::repeat_with(move || {
        let Some(replay) = &mut replay else {
            return match standing.next().flatten()? {
                Err(fault) => Some(Err(fault)),
                Ok(()) if plan.chickens() == 0 => Some(Err(Fault::NoChicken)),
                Ok(()) if plan.solution.is_empty() => Some(Err(Fault::Unproved)),
                Ok(()) => {
                    replay = Some(Replay::new(plan.clone(), plan.solution.clone()));
                    None
                }
            };
        };
        (!replay.advance()).then(|| match (replay.run.chickens(), replay.run.score()) {
            (0, score) => Ok(Victory { stars: plan.stars_for(score), score, fingerprint: replay.run.fingerprint() }),
            (left, _) => Err(Fault::Loses(left)),
        })
    })
}
