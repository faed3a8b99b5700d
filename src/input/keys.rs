//! The keyboard's shortcuts.

use super::{Stream, stream::Focus};
use crate::{
    catalog::{Arrow, Group, Inputs},
    mechanics::{Act, Aim, Fire, Go, OpenLevel, Pace, Pick, Switch, Switches, Transport, Zoom},
};
use bevy::prelude::*;
use bevy_egui::egui::{Event, Key};

/// The share of a step that an arrow key makes with Shift held.
const FINE_STEP: f64 = 0.1;

/// The key that toggles `switch`.
pub fn switch_key(switch: Switch) -> Key {
    match switch {
        Switch::Preview => Key::P,
        Switch::Arrows => Key::V,
        Switch::HitBoxes => Key::H,
        Switch::SnapBack => Key::B,
        Switch::ReducedMotion => Key::C,
        Switch::Mute => Key::M,
    }
}

/// How many steps `key` moves an input that `arrow` raises.
fn steps(key: Key, arrow: Arrow) -> Option<f64> {
    match (key, arrow) {
        (Key::ArrowRight, Arrow::Right) | (Key::ArrowUp, Arrow::Up) | (Key::ArrowDown, Arrow::Down) => Some(1.0),
        (Key::ArrowLeft, Arrow::Right) | (Key::ArrowDown, Arrow::Up) | (Key::ArrowUp, Arrow::Down) => Some(-1.0),
        _ => None,
    }
}

pub(super) fn read_keys(
    stream: Res<Stream>,
    level: If<Res<OpenLevel>>,
    inputs: Res<Inputs>,
    mut switches: ResMut<Switches>,
    mut commands: Commands,
) {
    let mut aimed = inputs.clone();
    for event in &stream.events {
        let &Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
        if stream.focus == Focus::Captor || modifiers.command || modifiers.ctrl || modifiers.alt {
            continue;
        }
        // Enter, Space and the arrows belong to a control that has been reached with Tab.
        let free = stream.focus == Focus::Nothing;
        for input in level.inputs.iter().filter(|_| free) {
            if let Some(steps) = input.raised_by.and_then(|arrow| steps(key, arrow)) {
                let size = if modifiers.shift { FINE_STEP } else { 1.0 };
                aimed.set(input, input.stepped(aimed.get(input), steps * size));
                commands.write_message(Aim(*input, aimed.get(input)));
            }
        }
        match key {
            Key::Period => commands.write_message(Transport::StepTick),
            Key::Plus | Key::Equals => commands.write_message(Zoom { about: None, factor: 0.8 }),
            Key::Minus => commands.write_message(Zoom { about: None, factor: 1.25 }),
            _ if repeat => continue,
            Key::Enter if free => commands.write_message(Fire),
            Key::Space if free && level.group == Group::Siege => commands.write_message(Act),
            Key::Space if free => commands.write_message(Transport::TogglePause),
            Key::S => commands.write_message(Transport::TogglePace(Pace::Slow)),
            Key::F => commands.write_message(Transport::TogglePace(Pace::Fast)),
            Key::R => commands.write_message(Go::NewGame),
            Key::Num1 => commands.write_message(Pick(0)),
            Key::Num2 => commands.write_message(Pick(1)),
            Key::Num3 => commands.write_message(Pick(2)),
            Key::Escape => commands.write_message(Go::Menu),
            _ => {
                Switch::ALL.into_iter().filter(|&switch| switch_key(switch) == key).for_each(|on| switches.toggle(on));
                continue;
            }
        };
    }
}
