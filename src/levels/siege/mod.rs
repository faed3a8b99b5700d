//! A slingshot campaign against forts that fall down.

mod battle;
mod camera;
mod map;
mod panel;
mod record;
mod scene;

pub use battle::{Battle, Order};

use crate::{
    fort::{Guest, Happening, campaign},
    prelude::*,
};

/// The level's entry in the catalog.
pub static LEVEL: Level = Level {
    id: "siege",
    title: "Siege",
    summary: "Bring down the forts, from a farm to the Moon.",
    how_to_play: "Drag back from anywhere and let go, or aim with the arrow keys. Get every chicken.",
    group: Group::Siege,
    cover: &pictures::COVER_SIEGE,
    scene: Scene { unit: "cm", y_axis: YAxis::Up, ..Scene::pixels(2000.0, 900.0).stepping_every(SIXTIETH) },
    inputs: &[ANGLE, POWER, FORT, Guest::SWITCH],
    tasks: &record::CHAPTERS,
    plugin,
    ..Level::BLANK
};

const ANGLE: Input = Input::new("angle", "Angle", -90.0, 90.0, 35.0)
    .measured_in("degrees")
    .raised_by(Arrow::Up)
    .role(Role::Further)
    .kept();
const POWER: Input =
    Input::new("power", "Power", 0.0, 100.0, 80.0).measured_in("%").raised_by(Arrow::Right).role(Role::Further).kept();
/// Which fort of the campaign is open, counting from 1.
pub const FORT: Input = Input::new("fort", "Fort, or 0 for the map", 0.0, 24.0, 0.0).whole().role(Role::Setting).kept();

fn plugin(app: &mut App) {
    let frame = (
        battle::load_sling,
        drag_sling,
        reload_sling,
        battle::read_controls,
        battle::obey_orders,
        battle::finish_background_work,
        record::end_turn,
        camera::follow_play,
    );
    app.add_message::<Happening>()
        .add_message::<Order>()
        .add_message::<Sound>()
        .init_resource::<record::Attempts>()
        .add_systems(LEVEL.on_open(), open)
        .add_systems(LEVEL.on_frame(), (frame.chain(), map::follow_enter).chain())
        .add_systems(LEVEL.on_step(), battle::advance)
        .add_systems(
            LEVEL.on_draw(),
            (map::draw_backdrop, scene::draw_fort, scene::draw_aim, scene::draw_score).chain(),
        )
        .add_panel(&LEVEL, map::show)
        .add_panel(&LEVEL, panel::controls)
        .add_panel(&LEVEL, panel::result);
}

/// The way to this fort of the campaign, or with 0 to the map.
pub fn go_to_fort(number: usize) -> Go {
    let mut inputs = Inputs::defaults(LEVEL.inputs);
    inputs.set(&FORT, number as f64);
    Go::Level(&LEVEL, inputs)
}

fn open(
    mut commands: Commands,
    inputs: Res<Inputs>,
    guest: Option<Res<Guest>>,
    progress: Res<Progress>,
    mut attempts: ResMut<record::Attempts>,
) {
    let number = inputs.get(&FORT) as usize;
    let chosen = match guest.filter(|_| inputs.get(&Guest::SWITCH) == 1.0) {
        Some(guest) => Some((guest.plan.clone(), None, guest.sent_by)),
        None => campaign::PLANS.get(number.wrapping_sub(1)).map(|plan| (plan.clone(), Some(number), None)),
    };
    match chosen {
        Some((plan, number, sent_by)) => {
            let is_retry = attempts.begin(&plan);
            commands.spawn((camera::bundle(&plan, !is_retry), Battle::new(plan, number, sent_by, attempts.proof)));
        }
        None => drop(commands.spawn(map::bundle(attempts.last_look(), &progress))),
    }
}
