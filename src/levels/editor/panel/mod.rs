//! The editor's panel: what is always there, and four pages.

mod build;
mod keys;
mod library;
mod settings;
mod share;

use super::{Desk, Judge, LEVEL, hand::Hand};
use crate::{
    fort::{self, Fault, Guest, Piece},
    prelude::*,
};
use egui::{Key, Modifiers, RichText, Ui};

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Build,
    Level,
    Share,
    Open,
}

/// Which page is open, and what the pages remember.
#[derive(Component, Default)]
pub(super) struct Tabs {
    page: Page,
    library: library::Library,
    /// The fragment of the link that was copied last.
    copied: String,
}

/// What Ctrl+C has copied. It outlasts the level, so that pieces can go from one to another.
#[derive(Resource, Default)]
struct Copied(Vec<Piece>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Copied>()
        .add_panel(&LEVEL, top)
        .add_panel(&LEVEL, keys::shortcuts)
        .add_panel(&LEVEL, build::show)
        .add_panel(&LEVEL, settings::show)
        .add_panel(&LEVEL, share::show)
        .add_panel(&LEVEL, library::show)
        .add_panel(&LEVEL, end_edit);
}

/// All of one drag of a slider, and all that is typed into one field, is one edit.
fn end_edit(InMut(ui): InMut<Ui>, mut desk: ResMut<Desk>, mut hand: ResMut<Hand>) {
    hand.is_pressing = ui.input(|input| input.pointer.any_down());
    if !hand.is_busy() && !ui.ctx().text_edit_focused() {
        desk.end_edit();
    }
}

fn top(InMut(ui): InMut<Ui>, mut commands: Commands, desk: Res<Desk>, bench: Single<(&Judge, &mut Tabs)>) {
    let (judge, mut tabs) = bench.into_inner();
    let advice = match judge.proof {
        None => "Checking…".to_owned(),
        Some(Err(Fault::NoChicken)) => "Next: add a chicken.".to_owned(),
        Some(Err(Fault::Unproved)) => "It stands. Next: win it, to prove it.".to_owned(),
        Some(proof) => fort::verdict(proof),
    };
    let play = widgets::with_key(widgets::main_button(ui, "Play it"), Key::T);
    match (judge.sunk.contains(&true), desk.plan().chickens()) {
        _ if !play.clicked() && !widgets::shortcut(ui, Modifiers::NONE, Key::T) => {}
        (true, _) => _ = commands.write_message(Notify("First move the pieces that overlap.".into())),
        (_, 0) => _ = commands.write_message(Notify("First add a chicken to shoot at.".into())),
        _ => commands.queue(Guest { plan: desk.plan().clone(), sent_by: Some(&LEVEL), win: None }),
    }
    // Its height is fixed, so that the buttons below stay under the finger as the advice changes.
    ui.allocate_ui(egui::vec2(ui.available_width(), 36.0), |ui| {
        ui.set_min_height(36.0);
        let colour = if matches!(judge.proof, Some(Ok(_))) { palette::LEAF } else { palette::INK };
        ui.vertical_centered(|ui| ui.label(RichText::new(advice).size(13.0).color(colour)));
    });
    let pages = [(Page::Build, "Build"), (Page::Level, "Level"), (Page::Share, "Share"), (Page::Open, "Open")];
    if widgets::choices(ui, &mut tabs.page, &pages) {
        tabs.library = default();
    }
    ui.separator();
}

/// A number of the level that is stored as a whole number of `1 / per_unit` of what `input` shows.
fn whole_field(ui: &mut Ui, fields: &mut Fields, input: Input, per_unit: f64, value: i32) -> Option<i32> {
    fields.edit(ui, &input, f64::from(value) / per_unit).map(|typed| (typed * per_unit).round() as i32)
}

/// An input with the limits of the level format.
fn within(name: &'static str, unit: &'static str, limits: &std::ops::RangeInclusive<i32>, per_unit: f64) -> Input {
    let [min, max] = [limits.start(), limits.end()].map(|&end| f64::from(end) / per_unit);
    Input::new(name, name, min, max, min).measured_in(unit).step(10.0 / per_unit)
}
