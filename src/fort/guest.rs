//! What passes from one screen to another.

use super::{Move, Photo, Plan};
use crate::{
    catalog::{Catalog, Input, Inputs, Level, Role},
    mechanics::Go,
};
use bevy::prelude::*;
use std::sync::Arc;

/// A level from outside the campaign: from a file, a link or the editor.
#[derive(Resource, Clone, Debug)]
pub struct Guest {
    /// The level.
    pub plan: Arc<Plan>,
    /// The editor that is waiting for it to come back.
    pub sent_by: Option<&'static Level>,
    /// The shots and the score of its best win so far.
    pub win: Option<(Vec<Move>, u32)>,
}

/// What the player has opened, for the [`Workbench`].
#[derive(Message, Clone, Debug)]
pub enum Imported {
    /// A level from a file or a link.
    Level(Plan),
    /// A picture of the target, and which of the two it was asked for as.
    Picture(Photo, Option<usize>),
}

/// While an entity has this, what is opened is [`Imported`] and not played.
#[derive(Component, Default)]
pub struct Workbench;

impl Guest {
    /// The input that, at 1, makes its level play the guest.
    pub const SWITCH: Input = Input::new("guest", "Guest level", 0.0, 1.0, 0.0).whole().role(Role::Setting).kept();

    /// A level that has not been won yet.
    pub fn new(plan: Plan) -> Self {
        Self { plan: plan.into(), sent_by: None, win: None }
    }

    /// The way into whichever level of `catalog` plays guests.
    pub fn entrance(catalog: &Catalog) -> Go {
        catalog.0.iter().find(|level| level.inputs.contains(&Self::SWITCH)).map_or(Go::Menu, |level| {
            let mut inputs = Inputs::defaults(level.inputs);
            inputs.set(&Self::SWITCH, 1.0);
            Go::Level(level, inputs)
        })
    }
}

impl Command for Guest {
    type Out = ();

    /// Opens it for play.
    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        world.write_message(Self::entrance(world.resource()));
    }
}
