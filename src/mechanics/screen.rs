//! Which level is open, and the schedules that each level fills with its systems.

use super::{Notify, Phase, Playback};
use crate::catalog::{Catalog, Inputs, Level, Link};
use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Catalog>()
        .init_resource::<Inputs>()
        .init_resource::<NextInputs>()
        .add_message::<Go>()
        .add_systems(OnEnter(Screen::Menu), |world: &mut World| world.run_schedule(Reset))
        .add_systems(OnExit(Screen::Menu), clear_scene)
        // Bevy does not count entering the same state again as a change, but a new game is one.
        .add_systems(Reset, |mut screen: ResMut<State<Screen>>| screen.set_changed())
        .add_systems(PreUpdate, change_screen)
        .add_systems(FixedUpdate, run_step.run_if(|playback: Res<Playback>| playback.is_running()))
        .add_systems(Update, run_frame.in_set(Phase::Play));
}

/// What the window shows.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The list of levels.
    #[default]
    Menu,
    /// The level with this id.
    Level(&'static str),
}

/// Asks for another screen.
#[derive(Message, Clone, Debug)]
pub enum Go {
    /// Back to the list of levels.
    Menu,
    /// Into a level, with its panel filled in.
    Level(&'static Level, Inputs),
    /// The open level again, from the start.
    NewGame,
}

impl Go {
    /// Into `level`, with its inputs at their defaults.
    pub fn to(level: &'static Level) -> Self {
        Self::Level(level, Inputs::defaults(level.inputs))
    }
}

impl Command for Link {
    type Out = ();

    /// Goes where it leads, and shows its notes.
    fn apply(self, world: &mut World) {
        world.write_message(self.level.map_or(Go::Menu, |(level, inputs)| Go::Level(level, inputs)));
        world.write_message_batch(self.notes.into_iter().map(Notify));
    }
}

/// The level that is open. It does not exist in the menu.
#[derive(Resource, Clone, Copy, Deref)]
pub struct OpenLevel(pub &'static Level);

/// Runs as any screen opens, before it spawns, so that nothing carries over from the last one.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reset;

/// A system for [`Reset`] that puts a resource back to its default.
pub fn reset<R: Resource<Mutability = bevy::ecs::component::Mutable> + Default>(mut resource: ResMut<R>) {
    *resource = R::default();
}

/// Marks what leaves with the screen. [`Position`](super::Position) brings it along.
#[derive(Component, Default)]
pub struct InScene;

#[derive(Resource, Default)]
struct NextInputs(Inputs);

/// Each level has schedules of its own. So levels can list the same systems, each in its own
/// order, and a closed level costs nothing.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum LevelSchedule {
    Open(&'static str),
    Frame(&'static str),
    Step(&'static str),
    Draw(&'static str),
}

impl Level {
    /// Runs once as the level opens, and again for each new game: the place to spawn the scene.
    pub fn on_open(&self) -> impl ScheduleLabel + use<> {
        LevelSchedule::Open(self.id)
    }

    /// Runs once a frame, even when paused: the place to answer the player.
    pub fn on_frame(&self) -> impl ScheduleLabel + use<> {
        LevelSchedule::Frame(self.id)
    }

    /// Runs at each fixed step, whatever the display's rate: the place to move things.
    pub fn on_step(&self) -> impl ScheduleLabel + use<> {
        LevelSchedule::Step(self.id)
    }

    /// Runs once a frame when there is a screen: the place to draw on the [`Canvas`](crate::view::Canvas).
    pub fn on_draw(&self) -> impl ScheduleLabel + use<> {
        LevelSchedule::Draw(self.id)
    }
}

/// Registers levels with an [`App`].
pub trait AddLevel {
    /// Puts `level` in the catalog, and adds its plugin.
    fn add_level(&mut self, level: &'static Level) -> &mut Self;
}

impl AddLevel for App {
    fn add_level(&mut self, level: &'static Level) -> &mut Self {
        self.world_mut().resource_mut::<Catalog>().0.push(level);
        let screen = Screen::Level(level.id);
        self.init_schedule(level.on_open())
            .init_schedule(level.on_frame())
            .init_schedule(level.on_step())
            .init_schedule(level.on_draw())
            .add_systems(OnEnter(screen), move |world: &mut World| open(world, level))
            .add_systems(OnExit(screen), clear_scene);
        (level.plugin)(self);
        self
    }
}

fn change_screen(
    mut requests: MessageReader<Go>,
    open: Option<Res<OpenLevel>>,
    current: Res<Inputs>,
    mut inputs: ResMut<NextInputs>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for request in requests.read() {
        let (level, values) = match (request, &open) {
            (Go::Level(level, values), _) => (*level, values.clone()),
            (Go::NewGame, Some(open)) => {
                let mut fresh = Inputs::defaults(open.inputs);
                current.iter().filter(|(input, _)| input.is_kept).for_each(|(input, value)| fresh.set(&input, value));
                (open.0, current.challenge().into_iter().fold(fresh, |fresh, &challenge| fresh.within(challenge)))
            }
            (Go::Menu | Go::NewGame, _) => {
                screen.set(Screen::Menu);
                continue;
            }
        };
        inputs.0 = values;
        // Setting the current state again runs its exit and its entry, which is a new game.
        screen.set(Screen::Level(level.id));
    }
}

fn open(world: &mut World, level: &'static Level) {
    let inputs = world.resource::<NextInputs>().0.clone();
    world.insert_resource(inputs);
    world.insert_resource(OpenLevel(level));
    world.run_schedule(Reset);
    world.run_schedule(level.on_open());
}

fn clear_scene(mut commands: Commands, scene: Query<Entity, With<InScene>>) {
    for entity in &scene {
        commands.entity(entity).try_despawn();
    }
    commands.remove_resource::<OpenLevel>();
}

fn run_frame(world: &mut World) {
    if let Some(&level) = world.get_resource::<OpenLevel>() {
        world.run_schedule(level.on_frame());
    }
}

fn run_step(world: &mut World) {
    if let Some(&level) = world.get_resource::<OpenLevel>() {
        world.run_schedule(level.on_step());
        world.resource_mut::<Playback>().count_step(level.scene.steps_per_tick);
    }
}

/// Registers a message that must not reach the next screen. Each level's systems keep their
/// own place in a queue, and would otherwise read what was meant for the level before.
pub(super) fn add_level_message<M: Message>(app: &mut App) {
    app.add_message::<M>().add_systems(Reset, |mut messages: ResMut<Messages<M>>| messages.clear());
}
