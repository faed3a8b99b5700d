//! Saves the level as it is built, and opens others.

use super::{Desk, hand::Hand};
use crate::{fort::Plan, platform::saves::MyLevels, prelude::*};
use bevy::ecs::system::SystemParam;
use std::sync::Arc;

#[derive(Resource, Default)]
pub(super) struct Keeper {
    /// The level's id on the shelf, and what was there when this game last looked.
    shelved: Option<(String, Vec<u8>)>,
    /// The level as it was last saved or opened. `None` until the editor has been opened.
    saved: Option<Arc<Plan>>,
    has_warned: bool,
    /// Whether the last save failed, so that opening another level would lose this one.
    is_at_risk: bool,
}

impl Keeper {
    pub fn id(&self) -> Option<&str> {
        self.shelved.as_ref().map(|(id, _)| id.as_str())
    }
}

/// The ids on the shelf, newest first. An id begins with its number.
pub(super) fn newest_first(shelf: &MyLevels) -> Vec<String> {
    let mut ids = shelf.ids();
    ids.sort_by_cached_key(|id| std::cmp::Reverse((number_of(id), id.clone())));
    ids
}

fn number_of(id: &str) -> u32 {
    id.split('-').next().and_then(|number| number.parse().ok()).unwrap_or(0)
}

/// Puts another level on the desk.
#[derive(SystemParam)]
pub(super) struct Opener<'w> {
    pub keeper: ResMut<'w, Keeper>,
    pub shelf: Option<Res<'w, MyLevels>>,
    pub desk: ResMut<'w, Desk>,
    hand: ResMut<'w, Hand>,
    notes: MessageWriter<'w, Notify>,
}

impl Opener<'_> {
    /// Opens a level that is not saved until it is changed, and says whether it did.
    /// In place of work that could not be saved, it does so only when it is asked again.
    pub fn open_template(&mut self, plan: Plan) -> bool {
        if std::mem::take(&mut self.keeper.is_at_risk) {
            let advice = "This level is not saved. Keep it as a file, under Share, or ask again to leave it.";
            self.notes.write(Notify(advice.into()));
            return false;
        }
        *self.desk = Desk::new(plan);
        self.hand.let_go();
        self.hand.fit_view();
        (self.keeper.shelved, self.keeper.saved) = (None, Some(self.desk.plan().clone()));
        true
    }

    /// Clears the desk of a level that has been deleted.
    pub fn forget(&mut self) {
        self.keeper.is_at_risk = false;
        self.open_template(Plan::default());
    }

    /// Opens a level from outside, as a new one of the player's own.
    pub fn open_import(&mut self, plan: Plan) {
        if self.open_template(plan) {
            self.keeper.saved = Some(Arc::default());
        }
    }

    /// Opens one of the player's levels, or says why it cannot be.
    pub fn open_shelved(&mut self, id: &str) -> Result<(), String> {
        let Some(shelf) = &self.shelf else { return Ok(()) };
        let (plan, bytes) = read_shelved(shelf, id)?;
        if self.open_template(plan) {
            self.keeper.shelved = Some((id.to_owned(), bytes));
        }
        Ok(())
    }
}

pub(super) fn read_shelved(shelf: &MyLevels, id: &str) -> Result<(Plan, Vec<u8>), String> {
    let bytes = shelf.take_down(id).map_err(|error| format!("{id}.level.ron cannot be read: {error}."))?;
    Ok((Plan::read(&bytes).map_err(|error| format!("{id}.level.ron, {error}."))?, bytes))
}

pub(super) fn reopen_newest(mut opener: Opener) {
    if opener.keeper.saved.is_none() {
        opener.keeper.saved = Some(opener.desk.plan().clone());
        let ids = opener.shelf.as_deref().map(newest_first).unwrap_or_default();
        ids.iter().find(|id| opener.open_shelved(id).is_ok());
    }
}

pub(super) fn save_changes(
    desk: Res<Desk>,
    hand: Res<Hand>,
    shelf: If<Res<MyLevels>>,
    mut keeper: ResMut<Keeper>,
    mut dice: ResMut<Dice>,
    mut notes: MessageWriter<Notify>,
) {
    if hand.is_busy() || keeper.saved.replace(desk.plan().clone()).is_some_and(|saved| Arc::ptr_eq(&saved, desk.plan()))
    {
        return;
    }
    // If another copy of the game has changed this level since, both versions are kept.
    let own = keeper.shelved.clone().filter(|(id, seen)| shelf.take_down(id).is_ok_and(|now| now == *seen));
    let id = own.map(|(id, _)| id).unwrap_or_else(|| {
        let last = shelf.ids().iter().map(|id| number_of(id)).max().unwrap_or(0);
        format!("{}-{:08x}", last.saturating_add(1), dice.u32(..))
    });
    let text = desk.plan().to_text();
    let result = shelf.put_up(&id, &text);
    keeper.is_at_risk = result.is_err();
    match result {
        Ok(()) => (keeper.shelved, keeper.has_warned) = (Some((id, text.into_bytes())), false),
        Err(error) if !std::mem::replace(&mut keeper.has_warned, true) => {
            notes.write(Notify(format!("Your level cannot be saved here: {error}. Keep it as a file, under Share.")));
        }
        Err(_) => {}
    }
}
