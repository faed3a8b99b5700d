//! A mouse or a finger in the scene.

use super::Stream;
use crate::{
    catalog::rounded,
    mechanics::{Gesture, Viewfinder, Zoom},
    stage::Stage,
};
use bevy::{prelude::*, window::WindowFocused};
use bevy_egui::{
    EguiContext,
    egui::{Context, Event, Order, PointerButton, Pos2, TouchPhase},
};

/// How many points a fingertip covers around its centre.
pub const FINGER_RADIUS: f32 = 22.0;
/// A press that moves by fewer points than this is a click, and not a drag.
const CLICK_SLOP: f32 = 3.0;
const ZOOM_PER_POINT: f32 = 0.004;

/// A press that began in the scene.
pub(super) struct Press {
    began: Vec2,
    /// Where it is now, once it has become a drag.
    dragged_to: Option<Vec2>,
}

fn point(at: &Pos2) -> Vec2 {
    vec2(at.x, at.y)
}

/// Whether the level is what shows at `place`, and not the panel or a sheet that covers it.
fn is_on_scene(egui: &Context, stage: &Stage, place: Pos2) -> bool {
    stage.scene.contains(point(&place)) && egui.layer_id_at(place).is_none_or(|layer| layer.order == Order::Background)
}

/// The wheel, and two fingers that pinch, as egui has made sense of them.
pub(super) fn read_zoom(stage: Res<Stage>, mut egui: Single<&mut EguiContext>, mut zooms: MessageWriter<Zoom>) {
    let egui = egui.get_mut();
    let (place, factor) = egui.input(|input| {
        let place = input.multi_touch().map(|pinch| pinch.center_pos).or(input.pointer.latest_pos());
        (place, (-input.smooth_scroll_delta.y * ZOOM_PER_POINT).exp() / input.zoom_delta())
    });
    if let Some(place) = place.filter(|&place| factor != 1.0 && is_on_scene(egui, &stage, place)) {
        zooms.write(Zoom { about: Some(stage.framing.to_level(point(&place))), factor: factor.into() });
    }
}

pub(super) fn read_pointer(
    stream: Res<Stream>,
    stage: Res<Stage>,
    mut egui: Single<&mut EguiContext>,
    movable_views: Query<(), With<Viewfinder>>,
    mut focus: MessageReader<WindowFocused>,
    mut press: Local<Option<Press>>,
    mut gestures: MessageWriter<Gesture>,
) {
    let egui = egui.get_mut();
    // Finer than a pointer can aim, and no finer, so that it reads well in the panel.
    let decimals = (stage.framing.scale.log10().ceil() as i32).max(1);
    let in_level = |at: Vec2| stage.framing.to_level(at).map(|n| rounded(n, decimals));

    // The pointer may stand still while the level moves under it.
    if let Some(at) = press.as_ref().and_then(|press| press.dragged_to).filter(|_| stage.is_changed()) {
        gestures.write(Gesture::Drag(in_level(at)));
    }
    for event in &stream.events {
        match (event, press.as_mut()) {
            (Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }, None)
                if is_on_scene(egui, &stage, *pos) =>
            {
                *press = Some(Press { began: point(pos), dragged_to: None });
                let reach = (FINGER_RADIUS / stage.framing.scale).into();
                gestures.write(Gesture::Grab { at: in_level(point(pos)), reach });
            }
            (Event::PointerMoved(pos), Some(held))
                if held.dragged_to.is_some() || held.began.distance(point(pos)) >= CLICK_SLOP =>
            {
                held.dragged_to = Some(point(pos));
                gestures.write(Gesture::Drag(in_level(point(pos))));
            }
            (Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }, Some(_)) => {
                *press = None;
                gestures.write(Gesture::Release);
            }
            // A second finger, where a pinch zooms.
            (Event::Touch { phase: TouchPhase::Start, .. }, Some(_)) if !movable_views.is_empty() => {
                *press = None;
                gestures.write(Gesture::Cancel);
            }
            // Another button, or a touch that the system took for itself.
            (Event::PointerButton { pressed: true, .. } | Event::PointerGone, Some(_)) => {
                *press = None;
                gestures.write(Gesture::Cancel);
            }
            _ => {}
        }
    }
    if focus.read().filter(|window| !window.focused).count() > 0 && press.take().is_some() {
        gestures.write(Gesture::Cancel);
    }
}
