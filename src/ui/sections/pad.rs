//! Arrow buttons for a finger, and the offer of another round.

use crate::{
    mechanics::{Fire, Round, Steer, Steered},
    ui::widgets::main_button,
    view::palette::{DARK_SAND, INK, SAND},
};
use bevy::{math::DVec2, prelude::*};
use bevy_egui::egui::{self, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType};

const KEY_HEIGHT: f32 = 52.0;

/// One surface of three by three keys, so that a thumb can slide from one direction to the next.
pub(super) fn pad(
    InMut(ui): InMut<Ui>,
    steered: Single<&Steered>,
    round: Res<Round>,
    mut held: Local<Steer>,
    mut commands: Commands,
) {
    let reach = i8::from(steered.speed.y > 0.0);
    let size = egui::vec2(ui.available_width(), KEY_HEIGHT * if reach > 0 { 3.0 } else { 1.6 });
    let (area, response) = ui.allocate_exact_size(size, Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Arrow pad"));
    let key_size = size / egui::vec2(3.0, f32::from(1 + 2 * reach));

    let finger = response.interact_pointer_pos().filter(|_| response.is_pointer_button_down_on());
    let key = finger.map_or(egui::Vec2::ZERO, |finger| ((finger - area.center()) / key_size).round());
    let steer = Steer(DVec2::new(key.x.into(), (key.y * f32::from(reach)).into()).clamp(DVec2::NEG_ONE, DVec2::ONE));
    if std::mem::replace(&mut *held, steer) != steer {
        commands.write_message(steer);
    }
    for (x, y) in (-1..=1i8).flat_map(|x| (-reach..=reach).map(move |y| (x, y))).filter(|&key| key != (0, 0)) {
        let way = egui::vec2(x.into(), y.into());
        let centre = area.center() + way * key_size;
        let fill = if steer.0 == DVec2::new(x.into(), y.into()) { DARK_SAND } else { SAND };
        ui.painter().rect_filled(egui::Rect::from_center_size(centre, key_size).shrink(2.0), 10.0, fill);
        let tip = way.normalized() * 10.0;
        let head = vec![centre + tip * 1.2, centre - tip.rot90(), centre + tip.rot90()];
        ui.painter().add(Shape::convex_polygon(head, INK, Stroke::NONE));
        ui.painter().line_segment([centre + tip * 0.1, centre - tip * 1.1], (7.0, INK));
    }
    if matches!(*round, Round::Over { .. }) && main_button(ui, "Another round").clicked() {
        commands.write_message(Fire);
    }
}
