//! The player's own pictures of a target.

use crate::{
    fort::{Photo, Photos},
    platform::exchange::AskForFile,
    ui::widgets::{fold, from_right},
    view::{Replaceable, photo_texture},
};
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

pub(super) fn own_target(
    InMut(ui): InMut<Ui>,
    _: Single<(), With<Replaceable>>,
    mut photos: ResMut<Photos>,
    mut requests: MessageWriter<AskForFile>,
) {
    fold(ui, "Your own target", |ui| {
        if let Some(removed) = choose_pictures(ui, &photos.0, &mut requests) {
            photos.0[removed] = None;
        }
    });
}

/// A row for the picture before a hit, and one for the picture after. Returns the place of one that is to be removed.
pub fn choose_pictures(
    ui: &mut Ui,
    photos: &[Option<Photo>; 2],
    requests: &mut MessageWriter<AskForFile>,
) -> Option<usize> {
    let mut removed = None;
    for (slot, name) in ["Before a hit", "After a hit"].into_iter().enumerate() {
        ui.horizontal(|ui| {
            let label = ui.label(name).id;
            from_right(ui, |ui| {
                let Some(photo) = &photos[slot] else {
                    requests.write_batch(
                        ui.button("Pick…").labelled_by(label).clicked().then_some(AskForFile::Picture(slot)),
                    );
                    return;
                };
                removed = removed.or(ui.button("Remove").clicked().then_some(slot));
                ui.add(egui::Image::new(&photo_texture(ui.ctx(), photo)).max_size(egui::vec2(48.0, 28.0)));
            });
        });
    }
    ui.small("Pick a PNG or a JPEG, or drop one on the window.");
    removed
}
