//! One entry of the registry.

use super::{Input, Inputs, Presets};
use crate::{
    ballistics::{Bounds, Course, Launch, Outcome, Throw, YAxis},
    pictures::{self, Picture},
};
use bevy::{
    app::App,
    math::{DVec2, dvec2},
};
use std::time::Duration;

/// Everything that the rest of the game needs to know about a level.
#[derive(Debug)]
pub struct Level {
    /// Its name on the command line and in a link, in lower case.
    pub id: &'static str,
    /// Its name on the screen.
    pub title: &'static str,
    /// One line for the menu.
    pub summary: &'static str,
    /// One line that says how it is played.
    pub how_to_play: &'static str,
    /// Where the menu lists it.
    pub group: Group,
    /// Its picture in the menu, 16 wide to 9 high.
    pub cover: &'static Picture,
    /// Its size, units and pace.
    pub scene: Scene,
    /// The numbers that the player sets.
    pub inputs: &'static [Input],
    /// Its shot, if it is about one.
    pub flight: Option<Flight>,
    /// Its shot in real units, if it is about one of those.
    pub throw: Option<fn(&Inputs) -> Throw>,
    /// Lists that set several inputs at once.
    pub presets: &'static [Presets],
    /// The idea that it teaches, in two or three sentences.
    pub lesson: &'static str,
    /// Things to try, which its systems check.
    pub tasks: &'static [Task],
    /// The lines that do its work, each from [`excerpt!`](crate::excerpt).
    pub code: &'static [&'static str],
    /// Adds its systems to the app.
    pub plugin: fn(&mut App),
}

impl Level {
    /// An empty level, to take the fields that a new one leaves out: `..Level::BLANK`.
    pub const BLANK: Self = Self {
        id: "blank",
        title: "A new level",
        summary: "",
        how_to_play: "",
        group: Group::Own,
        cover: &pictures::COVER_SLINGSHOT,
        scene: Scene::pixels(600.0, 400.0),
        inputs: &[],
        flight: None,
        throw: None,
        presets: &[],
        lesson: "",
        tasks: &[],
        code: &[],
        plugin: |_| {},
    };
}

/// Something to try in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// Its name in a save.
    pub id: &'static str,
    /// What it asks.
    pub text: &'static str,
}

/// A heading of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// Levels from another crate. They come first, since their author is looking for them.
    Own,
    /// Lessons, each with one idea.
    Learn,
    /// Shots at a target.
    Lab,
    /// Forts of rigid bodies, whose time stands still by itself between shots.
    Siege,
    /// Games against the clock, which cannot be slowed down.
    Arcade,
}

impl Group {
    /// Its name on the screen.
    pub fn title(self) -> &'static str {
        match self {
            Self::Own => "Your own",
            Self::Learn => "Learn",
            Self::Lab => "Lab",
            Self::Arcade => "Arcade",
            Self::Siege => "Campaign",
        }
    }
}

/// The space and time that a level is played in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    /// Its width and height. One corner is at (0, 0).
    pub size: DVec2,
    /// The unit of length.
    pub unit: &'static str,
    /// Which way y grows.
    pub y_axis: YAxis,
    /// The unit of time.
    pub tick: Duration,
    /// How many fixed steps make a tick.
    pub steps_per_tick: u32,
}

impl Scene {
    /// A scene in pixels with y down, and ten ticks to a second.
    pub const fn pixels(width: f64, height: f64) -> Self {
        Self {
            size: dvec2(width, height),
            unit: "px",
            y_axis: YAxis::Down,
            tick: Duration::from_millis(100),
            // An eighth is exact in binary, so the steps add up to whole ticks with no rounding.
            steps_per_tick: 8,
        }
    }

    /// The same, with one fixed step to each tick of this length.
    pub const fn stepping_every(self, tick: Duration) -> Self {
        Self { tick, steps_per_tick: 1, ..self }
    }

    /// The rectangle that it fills.
    pub const fn bounds(self) -> Bounds {
        Bounds { min: DVec2::ZERO, max: self.size }
    }
}

/// A level's shot. The ECS spawns from this, and the command line computes from it.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// What the ball meets.
    pub course: Course,
    /// How the inputs start it.
    pub launch: fn(&Inputs) -> Launch,
    /// How far a challenge may move the target, if the level has challenges.
    pub target_shifts: Option<Bounds>,
}

impl Flight {
    /// A shot over `course`, with no challenges.
    pub const fn new(course: Course, launch: fn(&Inputs) -> Launch) -> Self {
        Self { course, launch, target_shifts: None }
    }

    /// The same, with challenges that move the target by any offset within `shifts`.
    pub const fn with_challenges(self, shifts: Bounds) -> Self {
        Self { target_shifts: Some(shifts), ..self }
    }

    /// The course, with its target where the challenge of `inputs` has it.
    pub fn course_for(&self, inputs: &Inputs) -> Course {
        let shift = inputs.challenge().map_or(DVec2::ZERO, |challenge| challenge.shift);
        Course { target: self.course.target.moved(shift), ..self.course }
    }

    /// How the shot with these inputs ends.
    pub fn shoot(&self, inputs: &Inputs) -> Outcome {
        self.course_for(inputs).shoot((self.launch)(inputs))
    }
}
