//! Other levels to open: the player's own, the campaign's, a file or a link.

use super::{
    super::keeper::{Opener, newest_first, read_shelved},
    Page, Tabs,
};
use crate::{
    fort::{Plan, campaign},
    platform::exchange::{Arrived, AskForFile},
    prelude::*,
    ui::fort::level_card,
};
use egui::{RichText, TextEdit, Ui};
use std::cell::OnceCell;

const CARD_HEIGHT: f32 = 104.0;

#[derive(Default)]
pub(super) struct Library {
    /// The ids on the shelf, each with its level once that has scrolled into view.
    own: Option<Vec<(String, Option<Result<Plan, String>>)>>,
    link: String,
    is_asking: bool,
}

/// Cards, two to a row. `card` is called only for those in view, and says whether its own was pressed.
fn grid(ui: &mut Ui, count: usize, mut card: impl FnMut(&mut Ui, usize, egui::Vec2) -> bool) -> Option<usize> {
    let pitch = egui::vec2((ui.available_width() + 6.0) / 2.0, CARD_HEIGHT + 6.0);
    let (_, all) = ui.allocate_space(egui::vec2(ui.available_width(), pitch.y * count.div_ceil(2) as f32));
    // A row beyond each edge, so that Tab can reach it.
    let in_view = ui.clip_rect().expand(pitch.y);
    let shown = |&n: &usize| {
        let area = egui::Rect::from_min_size(
            all.min + pitch * egui::vec2((n % 2) as f32, (n / 2) as f32),
            pitch - egui::Vec2::splat(6.0),
        );
        in_view.intersects(area)
            && card(&mut ui.new_child(egui::UiBuilder::new().id_salt(n).max_rect(area)), n, area.size())
    };
    (0..count).filter(shown).collect::<Vec<_>>().pop()
}

pub(super) fn show(InMut(ui): InMut<Ui>, mut commands: Commands, mut opener: Opener, mut tabs: Single<&mut Tabs>) {
    let Tabs { page: page @ Page::Open, library, .. } = &mut **tabs else { return };
    let [blank, file] = widgets::button_row(ui, [("New level", true), ("Open a file…", true)]);
    if blank {
        opener.open_template(Plan::default());
        *page = Page::Build;
    } else if file {
        commands.write_message(AskForFile::Level);
    }
    let field = TextEdit::singleline(&mut library.link).hint_text("Paste a link here").desired_width(f32::INFINITY);
    let field = ui.add(field.margin(egui::Margin::symmetric(8, 4)));
    field.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, "Link"));
    let is_pasted =
        field.changed() && ui.input(|input| input.events.iter().any(|it| matches!(it, egui::Event::Paste(_))));
    if (is_pasted || field.lost_focus()) && !library.link.is_empty() {
        commands.write_message(Arrived::Link(std::mem::take(&mut library.link)));
    }

    ui.label(RichText::new("My levels").font(palette::title_font(15.0)));
    if own_levels(ui, &mut commands, &mut opener, library) {
        *page = Page::Build;
    }
    widgets::fold(ui, "Start from a campaign level", |ui| {
        let plans = &*campaign::PLANS;
        if let Some(n) =
            grid(ui, plans.len(), |ui, n, size| level_card(ui, &plans[n], &plans[n].name, size).0.clicked())
        {
            opener.open_template(Plan::clone(&plans[n]));
            *page = Page::Build;
        }
    });
}

/// Says whether one was opened.
fn own_levels(ui: &mut Ui, commands: &mut Commands, opener: &mut Opener, library: &mut Library) -> bool {
    let Some(shelf) = opener.shelf.as_deref() else { return false };
    let open_id = opener.keeper.id().map(str::to_owned);
    library.own.take_if(|own| open_id.as_ref().is_some_and(|open| own.iter().all(|(id, _)| id != open)));
    let own = library.own.get_or_insert_with(|| newest_first(shelf).into_iter().map(|id| (id, None)).collect());
    if own.is_empty() {
        ui.small("Each level that you build is saved here as you go.");
    }
    let unreadable = OnceCell::new();
    let pressed = grid(ui, own.len(), |ui, n, size| {
        let (id, plan) = &mut own[n];
        let plan = plan.get_or_insert_with(|| read_shelved(shelf, id).map(|(plan, _)| plan));
        let plan = plan
            .as_ref()
            .unwrap_or_else(|_| unreadable.get_or_init(|| Plan { name: "Cannot be read".into(), ..default() }));
        level_card(ui, plan, &plan.name, size).0.clicked()
    });
    let pressed = pressed.map(|n| own[n].0.clone());

    let was_asking = library.is_asking;
    library.is_asking |= widgets::button_row(ui, [("Delete the open level…", open_id.is_some())]) == [true];
    if let (true, Some(id)) = (was_asking, &open_id) {
        let answer =
            widgets::confirm(ui, "Delete this level?", "It leaves My levels. This cannot be undone.", "Delete it");
        library.is_asking = answer.is_none();
        match answer.filter(|&yes| yes).map(|_| shelf.discard(id)) {
            Some(Ok(())) => {
                library.own = None;
                opener.forget();
            }
            Some(Err(error)) => _ = commands.write_message(Notify(format!("The level could not be deleted: {error}."))),
            None => {}
        }
    }
    let opened = pressed.map(|id| opener.open_shelved(&id).map_err(|why| _ = commands.write_message(Notify(why))));
    opened.is_some_and(|result| result.is_ok())
}
