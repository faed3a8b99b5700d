//! Build a fort, prove it, and send it.

mod desk;
mod drawing;
mod hand;
mod judge;
mod keeper;
mod panel;
mod snapping;

pub use desk::Desk;
pub use judge::Judge;

use crate::{
    fort::{Guest, Imported, Photo, Photos, Workbench},
    prelude::*,
};

/// The level's entry in the catalog.
pub static LEVEL: Level = Level {
    id: "editor",
    title: "The editor",
    summary: "Build a fort, win it, and send it to a friend.",
    how_to_play: "Pick a piece and press in the scene. Add a chicken, then play it and win.",
    group: Group::Siege,
    cover: &pictures::COVER_EDITOR,
    scene: Scene { unit: "cm", y_axis: YAxis::Up, ..Scene::pixels(2000.0, 900.0) },
    plugin,
    ..Level::BLANK
};

fn plugin(app: &mut App) {
    let frame = (take_imports, share_photos, hand::zoom, hand::follow_gestures, judge::judge, keeper::save_changes);
    // The desk outlasts the screen, so that a level comes back from its trial as it was.
    app.init_resource::<Desk>()
        .init_resource::<keeper::Keeper>()
        .init_resource::<hand::Hand>()
        .add_systems(LEVEL.on_open(), (keeper::reopen_newest, open).chain())
        .add_systems(LEVEL.on_frame(), frame.chain())
        .add_systems(LEVEL.on_draw(), (drawing::draw_level, drawing::draw_hand).chain())
        .add_plugins(panel::plugin);
}

fn open(mut commands: Commands, guest: Option<Res<Guest>>, mut desk: ResMut<Desk>, mut hand: ResMut<hand::Hand>) {
    if let Some(guest) = guest.filter(|guest| guest.sent_by.is_some()) {
        if let Some((moves, score)) = guest.win.clone().filter(|_| guest.plan.plays_like(desk.plan())) {
            desk.adopt_solution(moves, score);
        }
        commands.remove_resource::<Guest>();
    }
    hand.let_go();
    let finder = Viewfinder { bounds: hand.view(desk.plan()), covered: 0.0 };
    commands.spawn((Workbench, finder, Judge::default(), panel::Tabs::default()));
}

fn take_imports(mut imports: MessageReader<Imported>, mut opener: keeper::Opener) {
    for imported in imports.read().cloned() {
        match imported {
            Imported::Level(plan) => opener.open_import(plan),
            Imported::Picture(photo, slot) => {
                opener.desk.change("pictures", |plan| photo.put_in(&mut plan.pictures, slot));
            }
        }
    }
}

/// The level's pictures, if it has any, become the lab's targets too.
fn share_photos(desk: Res<Desk>, mut photos: ResMut<Photos>, mut shared: Local<[Option<Photo>; 2]>) {
    if *shared != desk.plan().pictures {
        shared.clone_from(&desk.plan().pictures);
        if shared.iter().any(Option::is_some) {
            photos.0 = shared.clone();
        }
    }
}
