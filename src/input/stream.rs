//! The events of one frame.

use bevy::{
    ecs::message::MessageCursor,
    input::keyboard::{self, KeyboardInput},
    prelude::*,
};
use bevy_egui::{
    EguiContext, EguiInput,
    egui::{self, Event, Key},
};
use std::collections::VecDeque;

/// What the player did, in order.
#[derive(Resource, Default)]
pub struct Stream {
    pub(super) events: Vec<Event>,
    pub(super) focus: Focus,
    waiting: VecDeque<Event>,
    waiting_keys: VecDeque<KeyboardInput>,
    modifiers: egui::Modifiers,
    held: Vec<Key>,
}

/// What in the panel had the keyboard when the frame began.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Focus {
    #[default]
    Nothing,
    Control,
    /// A text field, an open list or a question, which takes every key.
    Captor,
}

impl Stream {
    /// Whether this frame or the next has anything to answer.
    pub fn is_busy(&self) -> bool {
        !(self.events.is_empty() && self.waiting.is_empty() && self.waiting_keys.is_empty())
    }

    /// Whether `event` tells anything new. It marks a key that repeats because it is held.
    fn is_news(&mut self, event: &mut Event) -> bool {
        match event {
            // bevy_egui reports the modifiers at every frame, which would never let egui sleep.
            Event::ModifiersChanged(now) => std::mem::replace(&mut self.modifiers, *now) != *now,
            Event::Key { key, physical_key, pressed, repeat, .. } => {
                let which = physical_key.unwrap_or(*key);
                *repeat = *pressed && self.held.contains(&which);
                self.held.retain(|&held| held != which);
                self.held.extend(pressed.then_some(which));
                // A held Enter would fire, press a button or open a level thirty times a second.
                !(*repeat && matches!(key, Key::Enter | Key::Escape))
            }
            _ => true,
        }
    }
}

/// Holds back a change of Shift or Ctrl until the keys before it have been read. bevy_egui gives all
/// the keys of a frame the same modifiers, so on a slow frame a quick Ctrl+A would type an `a`.
pub(super) fn pace_modifiers(
    mut stream: ResMut<Stream>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut seen: Local<MessageCursor<KeyboardInput>>,
) {
    use keyboard::Key::{Alt, Control, Meta, Shift, Super};
    let is_modifier = |key: &KeyboardInput| matches!(key.logical_key, Alt | Control | Meta | Shift | Super);
    let waiting = &mut stream.waiting_keys;
    waiting.extend(seen.read(&keys).cloned());
    let modifiers = waiting.iter().take_while(|key| is_modifier(key)).count();
    let others = waiting.iter().skip(modifiers).take_while(|key| !is_modifier(key)).count();
    keys.clear();
    keys.write_batch(waiting.drain(..modifiers + others));
    seen.clear(&keys);
}

/// Whether `event` may change what the events after it mean.
fn moves_focus(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerButton { .. } | Event::Key { key: Key::Tab | Key::Enter | Key::Escape, pressed: true, .. }
    )
}

/// Gives an event that moves the focus a frame of its own. On a slow frame, egui would otherwise
/// put what is typed before and after a Tab into the same field.
pub(super) fn pace_events(mut stream: ResMut<Stream>, egui: Single<(&mut EguiInput, &mut EguiContext)>) {
    let (mut input, mut context) = egui.into_inner();
    for mut event in input.events.drain(..) {
        if stream.is_news(&mut event) {
            stream.waiting.push_back(event);
        }
    }
    // egui takes a frame to hand the focus on, and a new screen takes one to open.
    let count = if stream.events.iter().any(moves_focus) {
        0
    } else {
        stream.waiting.iter().position(moves_focus).map_or(stream.waiting.len(), |first| first.max(1))
    };
    stream.events = stream.waiting.drain(..count).collect();
    input.events.clone_from(&stream.events);

    let context = context.get_mut();
    let (focused, question) = context.memory(|memory| (memory.focused(), memory.top_modal_layer()));
    stream.focus = match focused {
        _ if context.text_edit_focused() || egui::Popup::is_any_open(context) || question.is_some() => Focus::Captor,
        None => Focus::Nothing,
        Some(_) => Focus::Control,
    };
}
