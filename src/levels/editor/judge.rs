//! Checks the level after each edit, and searches for a solution when asked.

use super::{Desk, hand::Hand};
use crate::{
    fort::{self, Fault, Plan, Search, Tried, Victory},
    platform::Background,
    prelude::*,
};
use std::sync::Arc;

const MOST_TRIES: u32 = 600;

/// What is known of the level on the desk.
#[derive(Component, Default)]
pub struct Judge {
    /// What its replay showed, unless that is still going on.
    pub proof: Option<Result<Victory, Fault>>,
    /// For each piece, whether it is sunk in another.
    pub sunk: Vec<bool>,
    judged: Arc<Plan>,
    proving: Option<Background<Result<Victory, Fault>>>,
    searching: Option<Background<Option<Tried>>>,
}

impl Judge {
    /// Whether a search is under way.
    pub fn is_searching(&self) -> bool {
        self.searching.is_some()
    }

    /// Begins a search, or cancels the one that is under way.
    pub(super) fn toggle_search(&mut self, seed: u64) {
        let search = || Background::start(Search::new(self.judged.clone(), seed).until_won(MOST_TRIES));
        self.searching = self.searching.is_none().then(search);
    }
}

pub(super) fn judge(
    mut commands: Commands,
    mut desk: ResMut<Desk>,
    hand: Res<Hand>,
    judge: Single<(Entity, &mut Judge)>,
) {
    let (entity, mut judge) = judge.into_inner();
    let (plan, judge) = (desk.plan().clone(), &mut *judge);
    let before = std::mem::replace(&mut judge.judged, plan.clone());
    if !Arc::ptr_eq(&before, &plan) {
        if !plan.plays_like(&before) {
            (judge.sunk, judge.searching) = (fort::overlapping(&plan.pieces), None);
        }
        if !plan.plays_like(&before) || (&plan.solution, plan.stars) != (&before.solution, before.stars) {
            (judge.proof, judge.proving) = (None, None);
        }
    }
    if judge.proof.is_none() && !hand.is_busy() {
        judge.proof = judge.proving.get_or_insert_with(|| Background::start(fort::prove(plan))).poll();
        if let Some(proof) = judge.proof {
            commands.write_message(Narrate(fort::verdict(proof)));
            proof.iter().for_each(|victory| desk.note_score(victory.score));
        }
    }
    if let Some(found) = judge.searching.as_mut().and_then(Background::poll) {
        judge.searching = None;
        match found {
            Some(win) => desk.adopt_solution(win.moves, win.score),
            None => {
                let advice = format!("{MOST_TRIES} tries found no way to win. Add a shot, or weaken the fort.");
                commands.write_message(Notify(advice));
            }
        }
    }
    if judge.proof.is_none() || judge.is_searching() {
        commands.entity(entity).insert(Ticking);
    } else {
        commands.entity(entity).remove::<Ticking>();
    }
}
