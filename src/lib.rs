//! Cannon and slingshot games that teach projectile motion.
//!
//! A module uses only those above it in this table.
//!
//! | module | its job |
//! |---|---|
//! | [`ballistics`] | the maths of a flight |
//! | [`pictures`] | the drawings, as data |
//! | [`catalog`] | what a level is, and the numbers that a player sets |
//! | [`mechanics`] | the components, systems and messages that levels are made of |
//! | [`fort`] | level files and rigid bodies, for the siege and its editor |
//! | [`stage`] | where the scene and the panel are in the window |
//! | [`input`], [`platform`] | devices in; saves, files and sound out |
//! | [`view`], [`ui`] | the scene, the menu and the panel |
//! | [`levels`] | one plugin for each level |
//! | `web` | the address bar and the page, in a browser |
//! | [`engine`] | the parts of Bevy that are used |
//! | [`game`] | the whole, as an app |
//! | `cli` | the command line |
//!
//! A program that opens a level is one call:
//!
//! ```no_run
//! arclab::play(&arclab::levels::cannball2::LEVEL);
//! ```

pub mod ballistics;
pub mod catalog;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod engine;
pub mod fort;
pub mod game;
pub mod input;
pub mod levels;
pub mod mechanics;
pub mod pictures;
pub mod platform;
pub mod stage;
pub mod ui;
pub mod view;
#[cfg(target_arch = "wasm32")]
pub mod web;

pub use game::play;

/// What a level's file needs: `use arclab::prelude::*`.
pub mod prelude {
    pub use crate::{
        ballistics::{AfterHit, Bounds, Course, Ground, Launch, YAxis},
        catalog::{Arrow, Flight, Group, Input, Inputs, Level, Role, Scene, Task, rounded, significant},
        excerpt,
        mechanics::*,
        pictures::{self, Picture, Shape},
        ui::{AddPanel, Fields, widgets},
        view::{Burst, Canvas, Replaceable, Smoothing, Sound, palette},
    };
    pub use bevy::{
        math::{DVec2, dvec2},
        prelude::*,
    };
    pub use bevy_egui::egui;
    pub use std::time::Duration;
}

/// The tests compile the tutorial's code.
#[cfg(doctest)]
#[doc = include_str!("../docs/tutorial.md")]
struct Tutorial;
