//! The controls beside a fort, and the card that ends it.

use super::{ANGLE, Battle, LEVEL, Order, POWER, record::Attempts};
use crate::{
    fort::{self, SPARE_SHOT_POINTS, Turn},
    prelude::*,
    stage::Stage,
    ui::fort::{describe_ammo, icon, paint_stars},
    view::fort::ammo_picture,
};
use egui::{Align2, Area, Key, Modifiers, RichText, Ui};
use palette::title_font;

pub(super) fn controls(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut fields: Fields,
    battle: Single<&Battle>,
    attempts: Res<Attempts>,
) {
    let (run, plan, is_on_trial) = (&battle.run, battle.run.plan(), battle.sent_by.is_some());
    widgets::well(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let number = battle.number.map_or(String::new(), |number| format!("{number}. "));
        ui.label(RichText::new(format!("{number}{}", plan.name)).font(title_font(17.0)));
        if !plan.idea.is_empty() {
            ui.label(RichText::new(&plan.idea).size(13.5));
        }
        if battle.number.is_none() {
            ui.small(attempts.proof.map_or("Replaying its solution…".to_owned(), fort::verdict));
        }
    });

    let action = match run.turn() {
        Turn::Aiming => "FIRE",
        Turn::Playing if run.armed().is_some() => "NOW!",
        Turn::Playing => "Skip the wait",
        Turn::Won if is_on_trial => "Back to the editor",
        Turn::Won => "Go on",
        Turn::Lost => "Try again",
    };
    if widgets::with_key(widgets::main_button(ui, action), Key::Enter).clicked() {
        commands.write_message(Fire);
    }
    let leave = if is_on_trial { "Editor" } else { "Map" };
    let buttons = [("Undo shot", !run.moves().is_empty()), ("Restart", true), (leave, true)];
    let [undo, restart, leave] = widgets::button_row(ui, buttons);
    if restart {
        commands.write_message(Go::NewGame);
    }
    let has_hint = attempts.offers_hint() && battle.is_aiming() && battle.hint().is_some();
    let hint = has_hint && widgets::with_key(widgets::wide_button(ui, "Show me a hint"), Key::I).clicked();
    let key = |key| widgets::shortcut(ui, Modifiers::NONE, key);
    let orders = [
        (undo || key(Key::U), Order::Undo),
        (leave || key(if is_on_trial { Key::T } else { Key::L }), Order::Leave),
        (hint || (has_hint && key(Key::I)), Order::Hint),
    ];
    orders.into_iter().filter(|order| order.0).for_each(|(_, order)| _ = commands.write_message(order));

    // While a shot flies, it is the one that the player needs to know about.
    let current = run.moves().len() - usize::from(run.turn() != Turn::Aiming);
    let [name, purpose] = describe_ammo(plan.shots[current]);
    ui.horizontal(|ui| {
        ui.set_min_height(54.0);
        ui.add(icon(ui, ammo_picture(plan.shots[current]), 46.0));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(
                RichText::new(format!("{name}: shot {} of {}", current + 1, plan.shots.len())).font(title_font(15.0)),
            );
            ui.small(purpose);
        });
    });
    [ANGLE, POWER].iter().for_each(|input| fields.show(ui, input));
    ui.separator();
}

pub(super) fn result(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    stage: Res<Stage>,
    progress: Res<Progress>,
    battle: Single<&Battle>,
) {
    let (run, plan) = (&battle.run, battle.run.plan());
    let is_won = match run.turn() {
        turn @ (Turn::Won | Turn::Lost) if !battle.is_rewinding() => turn == Turn::Won,
        _ => return,
    };
    let stars = plan.stars_for(run.score());
    let top = [stage.scene.center().x, stage.scene.height() * 0.14];
    Area::new("result".into()).pivot(Align2::CENTER_TOP).fixed_pos(top).show(ui.ctx(), |ui| {
        widgets::sheet().inner_margin(14).show(ui, |ui| {
            ui.set_width(250.0);
            ui.vertical_centered(|ui| {
                ui.heading(if is_won { "Feathers everywhere!" } else { "The chickens held out" });
                if !is_won {
                    ui.label(format!("Chickens left: {}", run.chickens()));
                    return;
                }
                paint_stars(ui, ui.cursor().center_top() + egui::vec2(0.0, 26.0), 52.0, stars);
                ui.add_space(56.0);
                ui.label(RichText::new(format!("{} points", run.score())).font(title_font(20.0)));
                if let spare @ 1.. = run.shots_left().len() {
                    ui.small(format!("Shots to spare: {spare} × {SPARE_SHOT_POINTS}"));
                }
                let best = battle.number.and_then(|_| progress.best_in_part(&LEVEL, &plan.name));
                let best = best.map(|best| format!("Best: {best}"));
                let next = plan.stars.get(stars - 1).map(|needed| format!("Next star: {needed}"));
                ui.small([best, next].into_iter().flatten().collect::<Vec<_>>().join("     "));
            });
            let (text, order) = if is_won { ("Next", Order::Onward) } else { ("Take it back", Order::Undo) };
            let [again, other] = widgets::button_row(ui, [("Play again", true), (text, true)]);
            if again {
                commands.write_message(Go::NewGame);
            } else if other {
                commands.write_message(order);
            }
        });
    });
}
