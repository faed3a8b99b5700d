//! The level's name, world, shots, stars and pictures.

use super::{super::Desk, Page, Tabs, whole_field, within};
use crate::{
    fort::{Ammo, Look, Plan, limits},
    platform::exchange::AskForFile,
    prelude::*,
    ui::{
        choose_pictures,
        fort::{describe_ammo, icon},
    },
    view::fort::ammo_picture,
};
use egui::{Button, TextEdit, Ui, WidgetInfo, WidgetType};

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut fields: Fields,
    mut desk: ResMut<Desk>,
    tabs: Single<&Tabs>,
    mut requests: MessageWriter<AskForFile>,
) {
    if tabs.page != Page::Level {
        return;
    }
    words(ui, &mut desk, "Name", limits::LONGEST_NAME, |plan| &mut plan.name);
    words(ui, &mut desk, "A line for the player", limits::LONGEST_IDEA, |plan| &mut plan.idea);
    let mut look = desk.plan().look;
    if widgets::choices(ui, &mut look, &[(Look::Farm, "Farm"), (Look::Coast, "Coast"), (Look::Moon, "Moon")]) {
        desk.change("look", |plan| plan.look = look);
    }
    shots(ui, &mut desk);

    let plan = desk.plan().clone();
    let mut number = |ui: &mut Ui, input: Input, per_unit, value, set: fn(&mut Plan, i32)| {
        if let Some(typed) = whole_field(ui, &mut fields, input, per_unit, value) {
            desk.revise(input.name, |plan| set(plan, typed));
        }
    };
    widgets::fold(ui, "Gravity, wind and the sling", |ui| {
        number(ui, within("Gravity", "m/s²", &limits::GRAVITY, 100.0), 100.0, plan.gravity, |plan, n| {
            plan.gravity = n
        });
        number(ui, within("Wind's push", "m/s²", &limits::WIND, 100.0), 100.0, plan.wind, |plan, n| plan.wind = n);
        number(ui, within("Full pull", "m/s", &limits::POWER, 100.0), 100.0, plan.power, |plan, n| plan.power = n);
        let x = within("Sling x", "cm", &limits::PLACE[0], 1.0).sliding(-1000.0, 1000.0);
        let y = within("Sling y", "cm", &limits::SLING_HEIGHT, 1.0).sliding(50.0, 1000.0);
        number(ui, x, 1.0, plan.sling[0], |plan, n| plan.sling[0] = n);
        number(ui, y, 1.0, plan.sling[1], |plan, n| plan.sling[1] = n);
    });
    widgets::fold(ui, "Stars", |ui| {
        let most = *limits::STAR_SCORE.end() as i32;
        let [two, three] = ["Two stars", "Three stars"]
            .map(|name| within(name, "points", &(0..=most), 1.0).step(100.0).sliding(0.0, 20_000.0));
        number(ui, two, 1.0, plan.stars[0] as i32, |plan, n| plan.stars = [n as u32, plan.stars[1].max(n as u32)]);
        number(ui, three, 1.0, plan.stars[1] as i32, |plan, n| plan.stars = [plan.stars[0].min(n as u32), n as u32]);
    });
    widgets::fold(ui, "Your own target", |ui| {
        if let Some(removed) = choose_pictures(ui, &plan.pictures, &mut requests) {
            desk.change("pictures", |plan| plan.pictures[removed] = None);
        }
    });
}

fn words(ui: &mut Ui, desk: &mut Desk, name: &'static str, longest: usize, text_in: fn(&mut Plan) -> &mut String) {
    let mut text = std::mem::take(text_in(&mut Plan::clone(desk.plan())));
    let label = ui.label(name).id;
    let field = TextEdit::singleline(&mut text)
        .char_limit(longest)
        .desired_width(f32::INFINITY)
        .margin(egui::Margin::symmetric(8, 4));
    if ui.add(field).labelled_by(label).changed() {
        desk.change(name, |plan| *text_in(plan) = text.replace(char::is_control, " "));
    }
}

fn shots(ui: &mut Ui, desk: &mut Desk) {
    let shots = desk.plan().shots.clone();
    let mut row =
        |ui: &mut Ui, heading: &str, verb: &str, offered: &[Ammo], is_enabled, edit: &dyn Fn(&mut Vec<Ammo>, usize)| {
            ui.small(heading);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().button_padding = egui::vec2(3.0, 3.0);
                for (n, &ammo) in offered.iter().enumerate() {
                    let [name, purpose] = describe_ammo(ammo);
                    let button = ui.add_enabled(is_enabled, Button::image(icon(ui, ammo_picture(ammo), 34.0)));
                    button
                        .widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, format!("{verb} {name}")));
                    if button.on_hover_text(format!("{name}. {purpose}")).clicked() {
                        desk.change("shots", |plan| edit(&mut plan.shots, n));
                    }
                }
            });
        };
    row(ui, "The shots, in order. Press one to remove it.", "Remove", &shots, shots.len() > 1, &|shots, n| {
        _ = shots.remove(n)
    });
    row(ui, "Add a shot:", "Add", &Ammo::ALL, shots.len() < limits::MOST_SHOTS, &|shots, n| shots.push(Ammo::ALL[n]));
}
