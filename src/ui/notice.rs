//! A note across the top of the scene, until it is dismissed or the screen changes.

use super::widgets::sheet;
use crate::{
    mechanics::{Narrate, Notify, Screen},
    stage::Stage,
};
use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{Align2, Area},
};

/// Any more would cover a phone's scene, and push the button that dismisses them off it.
const MOST_SENTENCES: usize = 5;

/// The sentences that are showing.
#[derive(Resource, Default)]
pub struct Notice(pub Vec<String>);

pub(super) fn show_notice(
    mut egui: Single<&mut EguiContext>,
    stage: Res<Stage>,
    screen: Res<State<Screen>>,
    mut sentences: MessageReader<Notify>,
    mut spoken: MessageWriter<Narrate>,
    mut notice: ResMut<Notice>,
) {
    if screen.is_changed() {
        notice.0.clear();
    }
    for Notify(sentence) in sentences.read() {
        notice.0.retain(|shown| shown != sentence);
        if notice.0.len() == MOST_SENTENCES {
            notice.0.remove(0);
        }
        notice.0.push(sentence.clone());
        spoken.write(Narrate(sentence.clone()));
    }
    if notice.0.is_empty() {
        return;
    }
    let area = Area::new("notice".into()).pivot(Align2::CENTER_TOP).fixed_pos([stage.scene.center().x, 10.0]);
    area.fade_in(false).show(egui.get_mut(), |ui| {
        sheet().show(ui, |ui| {
            ui.set_width((stage.scene.width() - 48.0).clamp(40.0, 520.0));
            ui.vertical_centered(|ui| {
                ui.label(notice.0.join("\n"));
                if ui.button("OK").clicked() {
                    notice.0.clear();
                }
            });
        });
    });
}
