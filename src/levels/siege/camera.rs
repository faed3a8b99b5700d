//! The camera shows the fort, follows the shot and comes back.

use super::Battle;
use crate::{
    fort::{Kind, Plan, Turn},
    prelude::*,
};

/// How long a new fort is shown from close by.
const FIRST_LOOK_SECONDS: f64 = 1.0;
/// The narrowest view, in cm.
const CLOSEST: f64 = 1000.0;
/// A shot is followed until the view is this many times as large as the whole field.
const FURTHEST: f64 = 1.5;

#[derive(Component)]
pub(super) struct Director {
    /// The sling and the fort.
    whole: Bounds,
    fort: Bounds,
    /// Seconds for which the player goes on looking at the fort.
    looking: f64,
}

pub(super) fn bundle(plan: &Plan, starts_at_fort: bool) -> impl Bundle + use<> {
    let fort = plan.fort_bounds();
    // The margin around the view holds the last of the waiting shots.
    let queue: f64 = plan.shots.iter().skip(2).map(|ammo| 2.0 * ammo.radius() + 8.0).sum();
    let sling = Bounds::at(plan.sling()).including(plan.sling() + dvec2(-queue.clamp(110.0, 300.0), 250.0));
    // Land that stands just behind the fort can be bounced off.
    let backstop = plan.land().map(|land| land.bounds().max.x.min(fort.max.x + 200.0)).fold(fort.max.x, f64::max);
    let whole = fort.joined(sling).including(dvec2(backstop, 0.0));
    let middle = fort.centre().with_y(0.0);
    let close =
        fort.shrunk(-100.0).including(middle - DVec2::X * CLOSEST / 2.0).including(middle + DVec2::X * CLOSEST / 2.0);
    let fort = Bounds { min: close.min.with_y(0.0), ..close };
    let (bounds, looking) = if starts_at_fort { (fort, FIRST_LOOK_SECONDS) } else { (whole, 0.0) };
    (Director { whole, fort, looking }, Viewfinder { bounds, covered: 0.0 })
}

pub(super) fn follow_play(
    mut zooms: MessageReader<Zoom>,
    mut aims: MessageReader<Aim>,
    time: Res<Time<Real>>,
    switches: Res<Switches>,
    sling: Option<Single<&Sling>>,
    camera: Single<(&Battle, &mut Director, &mut Viewfinder)>,
) {
    let (battle, mut director, mut finder) = camera.into_inner();
    let (run, seconds) = (&battle.run, frame_seconds(&time));
    let is_aimed = aims.read().count() > 0 || sling.is_some_and(|sling| sling.is_held()) || !battle.is_aiming();
    director.looking = match zooms.read().last() {
        Some(zoom) if zoom.factor < 1.0 => f64::INFINITY,
        None if !is_aimed => director.looking - seconds,
        _ => 0.0,
    };
    let is_calm = switches.is_on(Switch::ReducedMotion);
    let mut shots =
        run.bodies().iter().filter(|seen| matches!(seen.kind, Kind::Shot(_))).map(|seen| seen.pose.position);
    let (whole, fort) = (director.whole, director.fort);
    let goal = match run.turn() {
        _ if director.looking.is_infinite() => fort,
        _ if is_calm => whole,
        Turn::Aiming if director.looking > 0.0 => {
            // A view that is only waiting would let the game fall asleep, so it creeps closer.
            finder.bounds = finder.bounds.scaled_about(fort.centre().with_y(0.0), 1.0 - 0.03 * seconds);
            return;
        }
        Turn::Aiming => whole,
        Turn::Playing => {
            let limits = whole.including(whole.min + whole.size().max_element() * dvec2(FURTHEST, 0.9));
            // Once a shot has passed the middle, the sling is let out of the view.
            let is_near = shots.clone().all(|shot| shot.x > whole.min.x.midpoint(fort.min.x));
            let with_shot =
                |view: Bounds, shot: DVec2| view.including(limits.nearest(shot)).including(limits.nearest(shot + 80.0));
            shots.by_ref().fold(if is_near { fort } else { whole }, with_shot)
        }
        Turn::Won | Turn::Lost => fort,
    };
    finder.bounds = if is_calm { goal } else { finder.bounds.glided(goal, 4.0, seconds) };
}
