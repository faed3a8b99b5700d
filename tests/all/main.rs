//! Every test, in one binary, since each binary links Bevy once more.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod support;

mod arcade;
mod background;
mod challenges;
mod command_line;
mod editor;
mod fort_commands;
mod fort_files;
mod fort_physics;
mod geometry;
mod keys;
mod lab_levels;
mod lessons;
mod links;
mod monkey;
mod numbers;
mod panel;
mod photos;
mod pointer;
mod properties;
mod quiz;
mod range_commands;
mod range_level;
mod range_model;
mod reference;
mod registry;
mod results;
mod saves;
mod siege;
mod sling;
mod systems;
mod window;
