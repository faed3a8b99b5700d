//! The address bar follows the game, and the game follows the address bar.

use super::host;
use crate::{
    catalog::{Catalog, Group, Inputs, Link},
    fort::Guest,
    mechanics::{OpenLevel, Screen, Status},
    platform::exchange::Arrived,
    ui::{self, Slot},
};
use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::egui::Ui;
use std::sync::atomic::{AtomicBool, Ordering};
use wasm_bindgen::closure::Closure;

/// Whether the address holds something that the game has not followed yet.
static NAVIGATED: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Addressed>()
        .add_systems(Startup, listen)
        .add_systems(First, follow_address.run_if(|| NAVIGATED.swap(false, Ordering::Relaxed)))
        .add_systems(Last, update_address);
    ui::add_section(app, Slot::Bottom, |level| level.group != Group::Siege, copy_link);
}

/// The screen and the challenge that the address names, once there is one.
#[derive(Resource, Default)]
struct Addressed(Option<(Screen, Option<u32>)>);

fn listen(event_loop: Res<EventLoopProxyWrapper>) {
    NAVIGATED.store(!(host::query() + &host::fragment()).is_empty(), Ordering::Relaxed);
    let event_loop = event_loop.clone();
    let listener = Closure::<dyn Fn()>::new(move || {
        NAVIGATED.store(true, Ordering::Relaxed);
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    });
    host::on_navigate(&listener.into_js_value());
}

fn follow_address(
    catalog: Res<Catalog>,
    mut addressed: ResMut<Addressed>,
    mut commands: Commands,
    mut arrivals: MessageWriter<Arrived>,
) {
    addressed.0 = None;
    commands.queue(Link::read(&catalog, &host::query()));
    arrivals.write_batch(Some(host::fragment()).filter(|fragment| fragment.starts_with('v')).map(Arrived::Link));
}

/// A new screen is a new page for Back. A shot only updates the page, so that a reload keeps its aim.
fn update_address(
    screen: Res<State<Screen>>,
    level: Option<Res<OpenLevel>>,
    inputs: Res<Inputs>,
    guest: Option<Res<Guest>>,
    mut shots: MessageReader<Status>,
    mut addressed: ResMut<Addressed>,
) {
    let page = (**screen, inputs.challenge().map(|challenge| challenge.round));
    let before = addressed.0.replace(page);
    if shots.read().count() > 0 || screen.is_changed() {
        let (query, title) = match level {
            Some(level) => (Link::query(&level, &inputs), format!("{} – arclab", level.title)),
            None => (String::new(), "arclab".to_owned()),
        };
        // A guest is in the address, so that a reload or a bookmark still has it.
        let guest = guest.filter(|_| **screen != Screen::Menu && inputs.get(&Guest::SWITCH) == 1.0);
        let fragment = guest.and_then(|guest| guest.plan.to_fragment()).unwrap_or_default();
        host::set_query(&query, &fragment, &title, before.is_some_and(|before| before != page));
    }
}

fn copy_link(InMut(ui): InMut<Ui>, level: Res<OpenLevel>, inputs: Res<Inputs>, mut copied: Local<String>) {
    let query = Link::query(&level, &inputs);
    if ui::widgets::wide_button(ui, if *copied == query { "Link copied" } else { "Copy link" }).clicked() {
        host::copy_link(&format!("?{query}"));
        *copied = query;
    }
}
