//! Small pieces that the menu and the panels share.

use crate::view::{
    egui_rect,
    palette::{CREAM, FAINT_INK, INK, LEAF, SAND, TOMATO, title_font},
};
use bevy_egui::egui::{
    Align, Button, CollapsingHeader, Color32, Context, Frame, Key, LayerId, Layout, Modal, Modifiers, Painter, Pos2,
    Response, RichText, Ui, UiBuilder, vec2,
};

/// A `Ui` that fills one part of the window.
pub(super) fn region(context: &Context, name: &'static str, area: bevy::math::Rect) -> Ui {
    let mut ui = Ui::new(
        context.clone(),
        name.into(),
        UiBuilder::new().layer_id(LayerId::background()).max_rect(egui_rect(area)),
    );
    ui.set_clip_rect(egui_rect(area));
    ui
}

/// Scrolls to the control that the keyboard has just reached. Call it last within a scroll area.
pub(super) fn scroll_to_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused());
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), focused));
    if let Some(control) = focused.filter(|_| focused != before).and_then(|id| ui.ctx().read_response(id)) {
        ui.scroll_to_rect(control.rect.expand(8.0), None);
    }
}

/// The one button that a screen is about, as wide as there is room for.
pub fn main_button(ui: &mut Ui, text: &str) -> Response {
    let text = RichText::new(text).font(title_font(22.0)).color(Color32::WHITE);
    ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        for (state, shade) in [(&mut widgets.inactive, 0.0), (&mut widgets.hovered, 0.12), (&mut widgets.active, 0.25)]
        {
            state.weak_bg_fill = TOMATO.lerp_to_gamma(INK, shade);
        }
        ui.add_sized([ui.available_width(), 46.0], Button::new(text).corner_radius(12))
    })
    .inner
}

/// A row whose contents are laid out from the right.
pub fn from_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), contents).inner
}

/// A box that sets its contents apart, as wide as there is room for.
pub fn well<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(CREAM.lerp_to_gamma(SAND, 0.55)).corner_radius(10).inner_margin(8);
    frame
        .show(ui, |ui| {
            ui.take_available_width();
            contents(ui)
        })
        .inner
}

/// How a shot is doing: a headline, a line of detail, and its numbers.
pub fn result(ui: &mut Ui, headline: &str, detail: &str, numbers: &[(&str, String)]) {
    well(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(headline).font(title_font(17.0)).color(if headline.starts_with("Hit") {
                LEAF
            } else {
                INK
            }));
            ui.small(detail);
        });
        readings(ui, numbers);
    });
}

/// Controls that stay folded away under a heading until they are wanted.
pub fn fold(ui: &mut Ui, heading: &str, contents: impl FnOnce(&mut Ui)) {
    CollapsingHeader::new(RichText::new(heading).font(title_font(15.0))).show_unindented(ui, contents);
}

/// A row of named numbers, in columns of equal width.
pub fn readings(ui: &mut Ui, readings: &[(&str, String)]) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        ui.style_mut().wrap_mode = Some(bevy_egui::egui::TextWrapMode::Extend);
        ui.columns(readings.len(), |columns| {
            for (column, (name, value)) in columns.iter_mut().zip(readings) {
                column.vertical_centered(|ui| {
                    let name = ui.label(RichText::new(*name).small().color(FAINT_INK));
                    ui.label(RichText::new(value).size(14.0)).labelled_by(name.id);
                });
            }
        });
    });
}

/// A button of the second rank, as wide as there is room for.
pub fn wide_button(ui: &mut Ui, text: &str) -> Response {
    ui.add_sized([ui.available_width(), 30.0], Button::new(text))
}

/// A sheet that floats over the screen.
pub fn sheet() -> Frame {
    Frame::new().fill(CREAM).stroke((2.0, INK)).corner_radius(12).inner_margin(10)
}

/// An empty ring, or a disc with a tick in it.
pub fn paint_tick(painter: &Painter, centre: Pos2, is_done: bool) {
    if is_done {
        painter.circle_filled(centre, 9.0, LEAF);
        let tick = [vec2(-4.5, 0.0), vec2(-1.5, 3.5), vec2(4.5, -3.5)].map(|corner| centre + corner);
        painter.line(tick.into(), (2.2, Color32::WHITE));
    } else {
        painter.circle(centre, 8.0, Color32::WHITE, (1.5, FAINT_INK));
    }
}

/// A row of buttons of equal width, each with whether it can be pressed. Returns which one was.
pub fn button_row<const N: usize>(ui: &mut Ui, buttons: [(&str, bool); N]) -> [bool; N] {
    ui.columns_const(|columns: &mut [Ui; N]| {
        std::array::from_fn(|n| {
            let (ui, (text, is_enabled)) = (&mut columns[n], buttons[n]);
            ui.spacing_mut().button_padding.x = 0.0;
            let button = Button::new(RichText::new(text).size(13.5));
            ui.add_enabled_ui(is_enabled, |ui| ui.add_sized([ui.available_width(), 30.0], button)).inner.clicked()
        })
    })
}

/// A row of buttons, of which one stays down. Says whether that changed.
pub fn choices<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, choices: &[(T, &str)]) -> bool {
    let before = *chosen;
    ui.columns(choices.len(), |columns| {
        for (ui, &(choice, text)) in columns.iter_mut().zip(choices) {
            ui.spacing_mut().button_padding.x = 0.0;
            let button = Button::new(RichText::new(text).size(13.5)).selected(choice == before);
            if ui.add_sized([ui.available_width(), 30.0], button).clicked() {
                *chosen = choice;
            }
        }
    });
    *chosen != before
}

/// Whether a shortcut was pressed outside any text field or question. Check one with more modifiers first.
pub fn shortcut(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    let is_asking = ui.memory(|memory| memory.top_modal_layer().is_some());
    !is_asking && !ui.ctx().text_edit_focused() && ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// Asks before something that cannot be undone. `Some(true)` goes ahead, and `Some(false)` does not.
pub fn confirm(ui: &Ui, question: &str, consequence: &str, go_ahead: &str) -> Option<bool> {
    let answer = Modal::new("confirm".into()).frame(sheet().inner_margin(18)).show(ui.ctx(), |ui| {
        ui.set_max_width(280.0);
        ui.heading(question);
        ui.label(consequence);
        let buttons = |ui: &mut Ui| {
            let keep = ui.button("Keep it");
            if ui.memory(|memory| memory.focused().is_none()) {
                keep.request_focus();
            }
            ui.button(go_ahead).clicked().then_some(true).or(keep.clicked().then_some(false))
        };
        ui.horizontal(buttons).inner
    });
    answer.inner.or(answer.should_close().then_some(false))
}

/// Names the key that does the same as a control, when the pointer rests on it.
pub fn with_key(control: Response, key: Key) -> Response {
    control.on_hover_text(format!("Key: {}", key.name()))
}
