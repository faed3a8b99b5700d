//! A level being played.

use super::{
    Ammo, Happening, Kind, Move, Plan, STEPS_PER_SECOND, Seen, Stuff,
    damage::Tally,
    physics::{Missile, Step, in_cm, in_metres, spawn_missile, world_of},
    plan::point,
};
use avian2d::prelude::{Collider, LinearVelocity, Position, Rotation};
use bevy::{math::DVec2, prelude::*};
use std::sync::Arc;

/// The score for each shot that a win did not need.
pub const SPARE_SHOT_POINTS: u32 = 2000;
/// A turn ends after this many steps of stillness. It is longer than a body hangs at the top of a flight.
const STILL_STEPS: u32 = STEPS_PER_SECOND / 2;
const LONGEST_TURN: u32 = 15 * STEPS_PER_SECOND;
/// How long things may go on falling after the last chicken.
const VICTORY_STEPS: u32 = 2 * STEPS_PER_SECOND;
/// The cosine and the sine of the angle between the three parts of a split.
const FAN: Vec2 = vec2(0.990_268, 0.139_173);
/// A dive keeps this share of its forward speed, and goes down at this many times a full pull's speed.
const DIVE: Vec2 = vec2(0.15, 1.4);

/// Where the game has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Time stands still until the next shot.
    Aiming,
    /// A shot has been fired, and things are moving.
    Playing,
    /// No chicken is left.
    Won,
    /// No shot is left.
    Lost,
}

/// One play of a level, in a `World` of its own. Only its shots and its steps change it.
pub struct Run {
    plan: Arc<Plan>,
    world: World,
    query: QueryState<&'static Seen>,
    bodies: Vec<Seen>,
    moves: Vec<Move>,
    turn: Turn,
    /// The projectile whose ability has yet to be used.
    armed: Option<Entity>,
    clock: Clock,
    fingerprint: u32,
}

/// Counts of steps within a turn.
#[derive(Default)]
struct Clock {
    since_launch: u32,
    since_motion: u32,
    since_last_chicken: u32,
}

impl Run {
    /// The level before its first shot.
    pub fn new(plan: Arc<Plan>) -> Self {
        let mut world = world_of(&plan);
        let (query, bodies) = (world.query(), plan.standing().collect());
        let (moves, clock) = default();
        Self { plan, world, query, bodies, moves, turn: Turn::Aiming, armed: None, clock, fingerprint: 0x811c_9dc5 }
    }

    /// The level.
    pub fn plan(&self) -> &Arc<Plan> {
        &self.plan
    }

    /// Where the game has got to.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// Every body that is left.
    pub fn bodies(&self) -> &[Seen] {
        &self.bodies
    }

    /// The shots so far. A new run that makes the same ones ends the same way.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The projectiles that have yet to be fired.
    pub fn shots_left(&self) -> &[Ammo] {
        &self.plan.shots[self.moves.len()..]
    }

    /// The chickens that are left.
    pub fn chickens(&self) -> usize {
        self.plan.chickens() - self.world.resource::<Tally>().chickens_down
    }

    /// The points for what has been broken and, after a win, for the shots that are left.
    pub fn score(&self) -> u32 {
        let spare = if self.turn == Turn::Won { self.shots_left().len() as u32 } else { 0 };
        self.world.resource::<Tally>().points + spare * SPARE_SHOT_POINTS
    }

    /// The steps since the last launch.
    pub fn steps(&self) -> u32 {
        self.clock.since_launch
    }

    /// A hash of where every body was at every step.
    pub fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    /// What the last step, launch or ability brought about.
    pub fn happenings(&self) -> &[Happening] {
        &self.world.resource::<Tally>().happenings
    }

    /// Whether some projectile has yet to touch anything.
    pub fn is_in_flight(&self) -> bool {
        let missiles = self.world.try_query::<&Missile>();
        missiles.is_some_and(|mut all| all.iter(&self.world).any(|missile| missile.since_contact.is_none()))
    }

    /// Fires the next projectile, if the game is waiting for one.
    pub fn fire(&mut self, launch: [i32; 2]) {
        let (Turn::Aiming, Some(&ammo)) = (self.turn, self.shots_left().first()) else { return };
        let [position, velocity] = [self.plan.sling(), point(launch)].map(in_metres);
        let missile = spawn_missile(&mut self.world, &self.plan, ammo, position, velocity);
        self.moves.push(Move { launch, ability: None });
        (self.turn, self.armed, self.clock) = (Turn::Playing, ammo.has_ability().then_some(missile), default());
        self.world.resource_mut::<Tally>().happenings = vec![Happening::Launch];
        self.look();
    }

    /// The projectile that a tap would set off. Only a bomb can still be set off after it has touched something.
    pub fn armed(&self) -> Option<Ammo> {
        let (missile, ammo) = (self.world.get::<Missile>(self.armed?)?, self.plan.shots[self.moves.len() - 1]);
        (missile.since_contact.is_none() || ammo == Ammo::Bomb).then_some(ammo)
    }

    /// Sets off the projectile's ability, and says whether there was one.
    pub fn use_ability(&mut self) -> bool {
        let (Some(ammo), Some(missile), Some(shot)) = (self.armed(), self.armed.take(), self.moves.last_mut()) else {
            return false;
        };
        shot.ability = Some(self.clock.since_launch);
        let mut body = self.world.entity_mut(missile);
        let Ok((position, mut velocity)) = body.get_components_mut::<(&Position, &mut LinearVelocity)>() else {
            return false;
        };
        let (position, before) = (position.0, velocity.0);
        match ammo {
            Ammo::Dive => velocity.0 = DIVE * vec2(before.x, in_metres(point([0, -self.plan.power])).y),
            Ammo::Split => {
                for side in [1.0, -1.0] {
                    let beside = before.normalize_or(Vec2::X).perp() * side * 2.1 * ammo.projectile().radius;
                    let fanned = before.rotate(FAN * vec2(1.0, side));
                    spawn_missile(&mut self.world, &self.plan, ammo, position + beside, fanned);
                }
            }
            _ => {
                body.despawn();
                self.world.resource_mut::<Tally>().blasts.push(position);
            }
        }
        self.world.resource_mut::<Tally>().happenings = vec![Happening::Ability(ammo, in_cm(position))];
        true
    }

    /// Runs one step, and ends the turn if that is due.
    pub fn step(&mut self) {
        self.world.resource_mut::<Tally>().happenings.clear();
        self.world.run_schedule(Step);
        self.world.clear_trackers();
        self.look();
        // FNV-1a, taking a coordinate at a time.
        for number in self.bodies.iter().flat_map(|body| body.pose.position.as_vec2().to_array()) {
            self.fingerprint = (self.fingerprint ^ number.to_bits()).wrapping_mul(0x0100_0193).rotate_left(5);
        }
        let is_lit = self.bodies.iter().any(|body| body.kind == Kind::Shot(Ammo::Bomb));
        let is_busy = is_lit || !self.happenings().is_empty() || self.bodies.iter().any(|body| body.is_moving);
        self.clock = Clock {
            since_launch: self.clock.since_launch + 1,
            since_motion: if is_busy { 0 } else { self.clock.since_motion + 1 },
            since_last_chicken: self.clock.since_last_chicken + u32::from(self.chickens() == 0),
        };
        let Clock { since_launch, since_motion, since_last_chicken } = self.clock;
        let is_over =
            since_motion >= STILL_STEPS || since_launch >= LONGEST_TURN || since_last_chicken >= VICTORY_STEPS;
        if self.turn == Turn::Playing && is_over {
            self.end_turn();
        }
    }

    fn end_turn(&mut self) {
        let mut missiles = self.world.query_filtered::<(Entity, &Seen), With<Missile>>();
        for (missile, seen) in missiles.iter(&self.world).map(|(body, &seen)| (body, seen)).collect::<Vec<_>>() {
            self.world.despawn(missile);
            self.world.resource_mut::<Tally>().happenings.push(Happening::Broken(seen));
        }
        self.look();
        self.turn = match (self.chickens(), self.shots_left()) {
            (0, _) => Turn::Won,
            (_, []) => Turn::Lost,
            _ => Turn::Aiming,
        };
    }

    fn look(&mut self) {
        self.bodies.clear();
        self.bodies.extend(self.query.iter(&self.world));
    }

    /// Where the next projectile would be at each step, until it first touches something.
    pub fn preview(&self, launch: [i32; 2]) -> Vec<DVec2> {
        let radius = self.shots_left().first().map_or(0.0, |ammo| ammo.radius());
        let Some(mut solids) = self.world.try_query::<(&Collider, &Position, &Rotation)>() else { return Vec::new() };
        let with_reach = |solid @ (collider, ..): (&'_ Collider, &'_ Position, &'_ Rotation)| {
            (solid.0.clone(), solid.1.0, *solid.2, collider.shape().compute_local_aabb().half_extents().length())
        };
        let solids: Vec<_> = solids.iter(&self.world).map(with_reach).collect();
        let is_clear = |place: &DVec2| {
            let (centre, radius) = (in_metres(*place), in_metres(DVec2::splat(radius)).x);
            let mut near = solids.iter().filter(|solid| solid.1.distance(centre) < solid.3 + radius);
            near.all(|solid| solid.0.distance_to_point(solid.1, solid.2, centre, true) >= radius)
        };
        (0..LONGEST_TURN).map(|step| self.plan.flight(launch, step)).take_while(is_clear).collect()
    }
}

impl Plan {
    /// Star scores for a level whose solution wins `score`: three for as few shots and half its wreckage.
    pub fn fair_stars(&self, score: u32) -> [u32; 2] {
        let chickens = self.chickens() as u32 * Stuff::Chicken.material().points;
        let spare = (self.shots.len() - self.solution.len()) as u32 * SPARE_SHOT_POINTS;
        let wreckage = score.saturating_sub(chickens + spare);
        let two = if spare > 0 { spare - SPARE_SHOT_POINTS + wreckage / 2 } else { wreckage / 4 };
        [two, spare + wreckage / 2].map(|extra| (chickens + extra) / 10 * 10)
    }

    /// Where a projectile is after this many steps, if it has touched nothing.
    pub fn flight(&self, launch: [i32; 2], steps: u32) -> DVec2 {
        let t = f64::from(steps) / f64::from(STEPS_PER_SECOND);
        self.sling() + (point(launch) + self.acceleration() * t / 2.0) * t
    }
}
