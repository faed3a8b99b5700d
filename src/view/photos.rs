//! The player's own pictures, in place of a target's.

use super::{canvas::egui_image, sprites::texture};
use crate::{
    fort::{Photo, Photos, Workbench},
    mechanics::{Figure, Notify, Target},
    pictures::Pixels,
};
use bevy::{prelude::*, sprite::Anchor};
use bevy_egui::egui::{Context, Id, TextureHandle};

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

pub(super) fn repaint_targets(
    photos: Res<Photos>,
    mut figures: Query<&mut Figure, With<Replaceable>>,
    workbench: Query<(), With<Workbench>>,
    mut notes: MessageWriter<Notify>,
) {
    if photos.is_changed() && !photos.is_added() {
        figures.iter_mut().for_each(|mut figure| figure.set_changed());
        if figures.is_empty() && workbench.is_empty() {
            notes.write(Notify("Your picture will show in the levels that offer “Your own target”.".into()));
        }
    }
}

/// Runs after a sprite has been given the target's own picture, and fits the photo into the hit box instead.
pub(super) fn show_photos(
    photos: Res<Photos>,
    mut targets: Query<(&Target, &Figure, &mut Sprite, &mut Anchor), (With<Replaceable>, Changed<Sprite>)>,
    mut images: ResMut<Assets<Image>>,
) {
    for (target, figure, mut sprite, mut anchor) in &mut targets {
        let Some(photo) = Photo::of_target(&photos.0, target.struck) else { continue };
        let (size, room) = (UVec2::from(photo.size()), target.hit_box.size().as_vec2());
        // Filling the box shows exactly what can be hit. The photo is cropped to do so, never stretched.
        let shown = room * (size.as_vec2() / room).min_element();
        sprite.image = images.add(texture(Pixels { size, rgba: photo.rgba().into() }));
        (sprite.rect, sprite.custom_size) = (Some(Rect::from_center_size(size.as_vec2() / 2.0, shown)), Some(room));
        anchor.0 = (target.hit_box.centre() - figure.offset).as_vec2() / room * vec2(-1.0, 1.0);
    }
}
