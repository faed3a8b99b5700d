//! A ribbon and a chime when a task is done.

use crate::{
    mechanics::{Completed, Narrate, Position, frame_seconds},
    view::{
        Canvas, Sound,
        palette::{GOLD, INK, faded, text_font},
        sleep::Animated,
    },
};
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

const SECONDS: f32 = 2.5;

#[derive(Component)]
#[require(Animated, Position)]
pub(super) struct Cheer {
    words: String,
    seconds_left: f32,
}

pub(super) fn start_cheer(mut commands: Commands, mut completions: MessageReader<Completed>) {
    for Completed(task) in completions.read() {
        let words = format!("Done: {task}");
        commands.write_message(Sound::Chime).write_message(Narrate(words.clone()));
        commands.spawn(Cheer { words, seconds_left: SECONDS });
    }
}

pub(super) fn draw_cheer(
    mut commands: Commands,
    canvas: Res<Canvas>,
    time: Res<Time<Real>>,
    mut cheers: Query<(Entity, &mut Cheer)>,
) {
    let scene = canvas.painter.clip_rect();
    let size = if scene.width() < 600.0 { 12.0 } else { 18.0 };
    let mut place = scene.center_bottom() - egui::vec2(0.0, 8.0);
    for (entity, mut cheer) in &mut cheers {
        let opacity = (cheer.seconds_left * 3.0).clamp(0.0, 1.0);
        let card = canvas.card(
            place,
            Align2::CENTER_BOTTOM,
            &cheer.words,
            text_font(size),
            faded(INK, opacity),
            faded(GOLD, opacity),
        );
        place.y = card.min.y - 4.0;
        cheer.seconds_left -= frame_seconds(&time) as f32;
        if cheer.seconds_left <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
