//! The rules alone, driven by their messages.

use arclab::{game::Game, prelude::*};
use bevy::{
    ecs::{query::QueryFilter, system::ScheduleSystem},
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};

/// `level` in an app that runs one fixed step at each frame.
pub fn rules(level: &'static Level) -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, StatesPlugin, Game::default().with_level(level)))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    app.send(Go::to(level));
    app
}

/// An app with this system and no other.
pub fn only<M>(system: impl IntoScheduleConfigs<ScheduleSystem, M>) -> App {
    let mut app = App::new();
    app.add_systems(Update, system)
        .init_resource::<InView>()
        .add_message::<Hit>()
        .add_message::<Gesture>()
        .add_message::<Fire>()
        .add_message::<Rearm>();
    app
}

/// What a test does to an app, and asks of it.
pub trait Play {
    fn frames(&mut self, count: usize);
    /// Sends `message`, and runs a frame.
    fn send(&mut self, message: impl Message);
    /// Sets the level's inputs, in the panel's order.
    fn aim(&mut self, values: &[f64]);
    /// Runs until the shot ends.
    fn land(&mut self) -> Landed;
    fn shoot(&mut self, values: &[f64]) -> Landed;
    fn get<R: Resource>(&self) -> &R;
    fn inputs(&self) -> Vec<f64>;
    /// Hits and shots.
    fn score(&self) -> (usize, usize);
    /// The ids of what has been done in the open level.
    fn done(&self) -> Vec<String>;
    fn best(&self) -> Option<Best>;
    fn all<C: Component + Copy, F: QueryFilter>(&mut self) -> Vec<C>;
    fn one<C: Component + Copy, F: QueryFilter>(&mut self) -> C;
    /// Looks at the one component of its kind.
    fn read<C: Component, R>(&mut self, look: impl FnOnce(&C) -> R) -> R;
    /// Runs frames until that component is as wanted. Work on another thread may take any number.
    fn until<C: Component>(&mut self, is_done: impl Fn(&C) -> bool);
}

impl Play for App {
    fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.update());
    }

    fn send(&mut self, message: impl Message) {
        self.world_mut().write_message(message);
        self.update();
    }

    fn aim(&mut self, values: &[f64]) {
        let aims = self.get::<OpenLevel>().inputs.iter().zip(values).map(|(&input, &value)| Aim(input, value));
        self.world_mut().write_message_batch(aims);
        self.update();
    }

    fn land(&mut self) -> Landed {
        let mut frames = (0..10_000).filter_map(|_| {
            self.update();
            self.get::<LastShot>().0
        });
        frames.next().expect("the shot should end")
    }

    fn shoot(&mut self, values: &[f64]) -> Landed {
        self.aim(values);
        self.send(Fire);
        self.land()
    }

    fn get<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    fn inputs(&self) -> Vec<f64> {
        self.get::<Inputs>().iter().map(|(_, value)| value).collect()
    }

    fn score(&self) -> (usize, usize) {
        (self.get::<Score>().hits, self.get::<Score>().shots)
    }

    fn done(&self) -> Vec<String> {
        self.get::<Progress>().done_in(self.get::<OpenLevel>()).map(String::from).collect()
    }

    fn best(&self) -> Option<Best> {
        self.get::<Progress>().best(self.get::<OpenLevel>())
    }

    fn all<C: Component + Copy, F: QueryFilter>(&mut self) -> Vec<C> {
        self.world_mut().query_filtered::<&C, F>().iter(self.world()).copied().collect()
    }

    #[track_caller]
    fn read<C: Component, R>(&mut self, look: impl FnOnce(&C) -> R) -> R {
        look(self.world_mut().query::<&C>().single(self.world()).unwrap())
    }

    #[track_caller]
    fn until<C: Component>(&mut self, is_done: impl Fn(&C) -> bool) {
        let start = std::time::Instant::now();
        while !self.read(&is_done) {
            assert!(start.elapsed().as_secs() < 300, "it would never have come about");
            self.update();
        }
        self.frames(3);
    }

    #[track_caller]
    fn one<C: Component + Copy, F: QueryFilter>(&mut self) -> C {
        *self.world_mut().query_filtered::<&C, F>().single(self.world()).unwrap()
    }
}
