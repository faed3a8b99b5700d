//! The level that is being built, what is selected in it, and its history.

use crate::{
    fort::{Form, Move, Piece, Plan, Stuff, limits::MOST_PIECES, resting_shift},
    prelude::*,
};
use std::{collections::BTreeSet, sync::Arc};

/// The edits that can be undone.
const LONGEST_HISTORY: usize = 2000;

/// Every edit goes through [`Self::change`], so that every edit can be undone.
#[derive(Resource, Default)]
pub struct Desk {
    /// A new `Arc` for each change, so that a pointer tells whether anything has.
    plan: Arc<Plan>,
    past: Vec<Arc<Plan>>,
    future: Vec<Arc<Plan>>,
    /// The numbers of the selected pieces.
    pub selection: BTreeSet<usize>,
    /// The name of the edit that is still going on, such as a drag.
    ongoing: Option<&'static str>,
    /// The star scores that fit the solution. If the level has others, its author chose them.
    fitting_stars: Option<[u32; 2]>,
}

impl Desk {
    /// A desk with `plan` on it, and no history.
    pub fn new(plan: Plan) -> Self {
        Self { plan: plan.into(), ..default() }
    }

    /// The level as it is now.
    pub fn plan(&self) -> &Arc<Plan> {
        &self.plan
    }

    /// Edits the level. Changes of one name are undone together, until [`Self::end_edit`].
    pub fn change(&mut self, name: &'static str, edit: impl FnOnce(&mut Plan)) {
        let mut plan = Plan::clone(&self.plan);
        edit(&mut plan);
        plan.pieces.iter_mut().for_each(|piece| *piece = piece.confined());
        if !plan.plays_like(&self.plan) {
            plan.solution.clear();
            if Some(plan.stars) == self.fitting_stars {
                plan.stars = Plan::default().stars;
            }
        }
        if plan == *self.plan {
            return;
        }
        let before = std::mem::replace(&mut self.plan, plan.into());
        if self.ongoing.replace(name) != Some(name) {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(LONGEST_HISTORY));
        }
        self.future.clear();
    }

    /// Makes a [`Self::change`] in place of those of its name that are going on. So 6 leaves no trace in 6000.
    pub fn revise(&mut self, name: &'static str, edit: impl FnOnce(&mut Plan)) {
        if self.ongoing == Some(name) {
            self.abandon_edit();
        }
        self.change(name, edit);
    }

    /// Makes the next change a new step of the history.
    pub fn end_edit(&mut self) {
        self.ongoing = None;
    }

    /// Takes back the edit that is going on, as if it had never begun.
    pub fn abandon_edit(&mut self) {
        if self.ongoing.is_some() {
            self.undo();
            self.future.clear();
        }
    }

    /// Whether there is something to undo, and something to redo.
    pub fn history(&self) -> [bool; 2] {
        [!self.past.is_empty(), !self.future.is_empty()]
    }

    /// Takes the last edit back.
    pub fn undo(&mut self) {
        let left = self.past.pop().map(|plan| self.return_to(plan));
        self.future.extend(left);
    }

    /// Makes the last undone edit again.
    pub fn redo(&mut self) {
        let left = self.future.pop().map(|plan| self.return_to(plan));
        self.past.extend(left);
    }

    fn return_to(&mut self, plan: Arc<Plan>) -> Arc<Plan> {
        if plan.pieces.len() != self.plan.pieces.len() {
            self.selection.clear();
        }
        self.end_edit();
        std::mem::replace(&mut self.plan, plan)
    }

    /// Keeps a win as the solution. Star scores that the author has not set are fitted to it.
    pub fn adopt_solution(&mut self, moves: Vec<Move>, score: u32) {
        self.end_edit();
        let fits_stars = [self.fitting_stars, Some(Plan::default().stars)].contains(&Some(self.plan.stars));
        self.change("solution", |plan| {
            plan.solution = moves;
            if fits_stars {
                plan.stars = plan.fair_stars(score);
            }
        });
        self.end_edit();
        self.note_score(score);
    }

    /// Notes what the level's solution scores.
    pub(super) fn note_score(&mut self, score: u32) {
        self.fitting_stars = Some(self.plan.fair_stars(score));
    }

    /// The selected pieces.
    pub fn selected(&self) -> Vec<Piece> {
        self.selection.iter().filter_map(|&n| self.plan.pieces.get(n)).copied().collect()
    }

    /// The pieces that are not selected.
    pub fn others(&self) -> Vec<Piece> {
        (0..).zip(&self.plan.pieces).filter(|(n, _)| !self.selection.contains(n)).map(|(_, &piece)| piece).collect()
    }

    /// Adds `pieces` and selects them, unless the level has no room for them. Says whether it had.
    pub fn add(&mut self, name: &'static str, pieces: &[Piece]) -> bool {
        let first = self.plan.pieces.len();
        let has_room = first + pieces.len() <= MOST_PIECES;
        if has_room {
            self.change(name, |plan| plan.pieces.extend(pieces));
            self.selection = (first..first + pieces.len()).collect();
        }
        has_room
    }

    /// Adds `pieces` on top of whatever is in their place.
    pub fn stack(&mut self, pieces: &[Piece]) -> bool {
        self.add("stack", &shifted(pieces, ivec2(0, resting_shift(pieces, &self.plan.pieces))))
    }

    /// Puts `pieces` in place of the selected ones.
    pub fn replace(&mut self, name: &'static str, pieces: &[Piece]) {
        let selection = self.selection.clone();
        self.change(name, |plan| selection.into_iter().zip(pieces).for_each(|(n, &piece)| plan.pieces[n] = piece));
    }

    /// Deletes the selected pieces.
    pub fn delete(&mut self) {
        let others = self.others();
        self.change("delete", |plan| plan.pieces = others);
        self.selection.clear();
    }

    /// Turns the selection as one about its middle, anticlockwise by tenths of a degree.
    pub fn turn(&mut self, tenths: i32) {
        let (pieces, turn) = (self.selected(), DVec2::from_angle((f64::from(tenths) / 10.0).to_radians()));
        let middle = middle_of(&pieces);
        let turned = |piece: &Piece| {
            let at = middle + turn.rotate(piece.pose().position - middle);
            Piece { at: at.round().as_ivec2().into(), turn: piece.turn + tenths, ..*piece }
        };
        self.replace("turn", &pieces.iter().map(turned).collect::<Vec<_>>());
    }

    /// Swaps the selection's left and right.
    pub fn mirror(&mut self) {
        let pieces = self.selected();
        let twice_middle = (middle_of(&pieces).x * 2.0).round() as i32;
        let mirrored = |piece: &Piece| {
            let shape = match piece.shape {
                Form::Wedge => Form::MirroredWedge,
                Form::MirroredWedge => Form::Wedge,
                even => even,
            };
            Piece { shape, at: [twice_middle - piece.at[0], piece.at[1]], turn: -piece.turn, ..*piece }
        };
        self.replace("mirror", &pieces.iter().map(mirrored).collect::<Vec<_>>());
    }

    /// Makes the selected blocks of this material.
    pub fn remake(&mut self, what: Stuff) {
        let remade = |piece: Piece| {
            if matches!(piece.what, Stuff::Keg | Stuff::Chicken) { piece } else { Piece { what, ..piece } }
        };
        self.replace("remake", &self.selected().into_iter().map(remade).collect::<Vec<_>>());
    }
}

fn middle_of(pieces: &[Piece]) -> DVec2 {
    let places = pieces.iter().map(|piece| Bounds::at(piece.pose().position));
    places.reduce(Bounds::joined).unwrap_or_default().centre()
}

/// `pieces`, each moved by the same amount.
pub(super) fn shifted(pieces: &[Piece], by: IVec2) -> Vec<Piece> {
    pieces.iter().map(|piece| Piece { at: (IVec2::from(piece.at) + by).into(), ..*piece }).collect()
}
