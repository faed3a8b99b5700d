//! Randomness that can be repeated.

use super::Reset;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Dice(fastrand::Rng::with_seed(0))).add_systems(Reset, shake_dice);
}

/// The only source of chance in the rules. Under a test's clock, it gives the same game every time.
#[derive(Resource, Deref, DerefMut)]
pub struct Dice(pub fastrand::Rng);

/// The moment at which a player opens a level is never the same twice, and a test's always is.
fn shake_dice(mut dice: ResMut<Dice>, clock: Res<Time<Real>>) {
    let seed = dice.u64(..) ^ clock.elapsed().as_nanos() as u64;
    dice.seed(seed);
}
