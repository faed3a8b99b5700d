//! The player's own pictures, in place of a target's.

use super::canvas::egui_image;
use crate::{
    fort::{Photo, Photos, Workbench},
    mechanics::{Notify, Target},
};
use bevy::prelude::*;
use bevy_egui::egui::{self, Context, Id, TextureHandle};

/// Lets a [`Target`] show the player's own pictures.
#[derive(Component, Clone, Copy, Debug)]
pub struct Replaceable;

/// The few pictures that were drawn last. The rest are let go.
#[derive(Clone, Default)]
struct Recent(Vec<(u64, TextureHandle)>);

/// `photo` as a texture for egui.
pub fn photo_texture(context: &Context, photo: &Photo) -> TextureHandle {
    const MOST: usize = 32;
    let Recent(mut recent) = context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    if let Some((_, texture)) = recent.iter().find(|(id, _)| *id == photo.id()) {
        return texture.clone();
    }
    let image = egui_image(photo.size(), photo.rgba());
    let texture = context.load_texture("photo", image, default());
    recent.insert(0, (photo.id(), texture.clone()));
    recent.truncate(MOST);
    context.data_mut(|data| data.insert_temp(Id::NULL, Recent(recent)));
    texture
}

/// The photo that `target` shows now, if there is one, and the part of it that fills its hit box.
pub(super) fn fitted_photo(context: &Context, photos: &Photos, target: &Target) -> Option<(TextureHandle, egui::Rect)> {
    let photo = Photo::of_target(&photos.0, target.struck)?;
    let (size, room) = (UVec2::from(photo.size()).as_vec2(), target.hit_box.size().as_vec2());
    // Filling the box shows exactly what can be hit. The photo is cropped to do so, never stretched.
    let share = room * (size / room).min_element() / size;
    Some((photo_texture(context, photo), egui::Rect::from_center_size(egui::pos2(0.5, 0.5), share.to_array().into())))
}

/// A picture that is dropped on a screen with no place for it would seem to be lost.
pub(super) fn acknowledge_photos(
    photos: Res<Photos>,
    places: Query<(), Or<(With<Replaceable>, With<Workbench>)>>,
    mut notes: MessageWriter<Notify>,
) {
    if photos.is_changed() && !photos.is_added() && places.is_empty() {
        notes.write(Notify("Your picture will show in the levels that offer “Your own target”.".into()));
    }
}
