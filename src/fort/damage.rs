//! Impacts, crushing and blasts: the systems that run after each step of the physics.

use super::{
    Ammo, Kind, STEPS_PER_SECOND, Seen, Stuff,
    physics::{Missile, in_cm},
};
use avian2d::prelude::{Position, *};
use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    math::DVec2,
    prelude::*,
};

/// Bodies that meet more slowly than this, in m/s, do each other no harm.
const HARMLESS_SPEED: f32 = 1.0;
/// A chicken is crushed by this many newtons for each joule of its strength: about 50 kg on Earth.
const CRUSHING_LOAD: f32 = 11.0;
const CRUSHING_SECONDS: f32 = 0.5;
/// The share of its leftover speed that a projectile keeps as it breaks through.
const BREAKTHROUGH: f32 = 0.85;
/// Steps from a bomb's first touch to its blast.
const FUSE: u32 = STEPS_PER_SECOND;
/// Steps from a projectile's first touch until it is taken away.
const MISSILE_LIFE: u32 = 4 * STEPS_PER_SECOND;
/// In metres, joules at its centre, newton-seconds at its centre, and m/s.
const BLAST_RADIUS: f32 = 2.6;
const BLAST_DAMAGE: f32 = 1100.0;
const BLAST_IMPULSE: f32 = 150.0;
const FASTEST_THROW: f32 = 11.0;
/// In metres: 25 beyond where a piece may stand, and higher than anything goes and comes back within a turn.
const WORLD: Rect = Rect { min: vec2(-45.0, -20.0), max: vec2(105.0, 500.0) };

/// Something to see and hear. No rule depends on it.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    /// Something of this stuff has been struck, at this place, with this many joules.
    Knock(Stuff, DVec2, f32),
    /// A body is gone.
    Broken(Seen),
    /// An explosion.
    Blast(DVec2),
    /// A projectile has been launched.
    Launch,
    /// A projectile has used its ability.
    Ability(Ammo, DVec2),
}

/// The joules of impact that a piece can still take, and that it could when whole.
#[derive(Component)]
pub(super) struct Health {
    left: f32,
    whole: f32,
}

impl Health {
    pub fn new(whole: f32) -> Self {
        Self { left: whole, whole }
    }

    pub fn share(&self) -> f32 {
        (self.left / self.whole).max(0.0)
    }
}

/// What the steps have done.
#[derive(Resource, Default)]
pub(super) struct Tally {
    pub points: u32,
    pub chickens_down: usize,
    pub happenings: Vec<Happening>,
    /// They go off in the next step, so that a row of kegs is a chain.
    pub blasts: Vec<Vec2>,
}

pub(super) fn rules() -> ScheduleConfigs<ScheduleSystem> {
    (take_impacts, set_off_blasts, remove_broken).chain()
}

fn take_impacts(
    contacts: Res<ContactGraph>,
    kinds: Query<&Seen>,
    mut pieces: Query<&mut Health>,
    mut missiles: Query<(&mut Missile, &mut LinearVelocity, &mut ConstantLinearAcceleration)>,
    mut tally: ResMut<Tally>,
) {
    for pair in contacts.iter_active_touching() {
        let points = || pair.manifolds.iter().flat_map(|manifold| &manifold.points);
        // avian counts each impulse twice: as it solves a substep, and as it relaxes it.
        let impulse = |point: &ContactPoint| point.normal_impulse / 2.0;
        let force = points().map(impulse).sum::<f32>() * STEPS_PER_SECOND as f32;
        // An impulse that stops an approach takes half of itself times that speed in energy.
        let energy: f32 = points().map(|it| impulse(it) * (-it.normal_speed - HARMLESS_SPEED).max(0.0) / 2.0).sum();
        let Some(place) = points().next().filter(|_| force > 0.0).map(|point| in_cm(point.point)) else { continue };

        for [own, other] in [[pair.collider1, pair.collider2], [pair.collider2, pair.collider1]] {
            let kind_of = |body| kinds.get(body).ok().map(|seen| seen.kind);
            let stuff = match kind_of(own) {
                Some(Kind::Piece(_, piece)) => piece.what,
                Some(Kind::Shot(_)) => Stuff::Land,
                None => continue,
            };
            if energy > 5.0 {
                tally.happenings.push(Happening::Knock(stuff, place, energy));
            }
            if let Ok((mut missile, _, mut wind)) = missiles.get_mut(own)
                && missile.since_contact.is_none()
            {
                // The wind would otherwise roll it along the ground for ever.
                (missile.since_contact, wind.0) = (Some(0), Vec2::ZERO);
            }
            let Ok(mut health) = pieces.get_mut(own) else { continue };
            let damage = match kind_of(other) {
                Some(Kind::Shot(ammo)) => {
                    energy * ammo.projectile().best_against.filter(|best| best.0 == stuff).map_or(1.0, |best| best.1)
                }
                _ => energy,
            };
            let taken = health.left.max(0.0);
            health.left -= damage;
            if stuff == Stuff::Chicken && force > CRUSHING_LOAD * health.whole {
                health.left -= health.whole / (CRUSHING_SECONDS * STEPS_PER_SECOND as f32);
            }
            // The solver stopped the projectile as if the piece had held.
            if let (Ok((missile, mut velocity, _)), true) = (missiles.get_mut(other), damage > taken) {
                velocity.0 = velocity.lerp(missile.approach, BREAKTHROUGH * (1.0 - taken / damage).sqrt());
            }
        }
    }
}

fn set_off_blasts(mut pieces: Query<(&Collider, &ComputedMass, Forces, &mut Health)>, mut tally: ResMut<Tally>) {
    for centre in std::mem::take(&mut tally.blasts) {
        tally.happenings.push(Happening::Blast(in_cm(centre)));
        for (collider, mass, mut forces, mut health) in &mut pieces {
            let (middle, rotation) = (forces.position(), forces.rotation());
            let (nearest, _) = collider.project_point(middle, rotation, centre, true);
            let nearness = 1.0 - nearest.distance(centre) / BLAST_RADIUS;
            if nearness > 0.0 {
                health.left -= BLAST_DAMAGE * nearness * nearness;
                let impulse = (BLAST_IMPULSE * nearness).min(FASTEST_THROW * mass.value());
                let away = (middle - centre).normalize_or(Vec2::Y);
                forces.apply_linear_impulse_at_point(away * impulse, middle.lerp(nearest, 0.3));
            }
        }
    }
}

fn remove_broken(
    mut commands: Commands,
    bodies: Query<(Entity, &Seen, &Position, AnyOf<(&Health, &Missile)>)>,
    mut tally: ResMut<Tally>,
) {
    for (body, &seen, position, (health, missile)) in &bodies {
        let is_bomb = seen.kind == Kind::Shot(Ammo::Bomb);
        let life = if is_bomb { FUSE } else { MISSILE_LIFE };
        let is_spent = missile.and_then(|missile| missile.since_contact).is_some_and(|steps| steps >= life);
        let is_in_world = WORLD.contains(position.0);
        if is_in_world && !is_spent && health.is_none_or(|health| health.left > 0.0) {
            continue;
        }
        let stuff = seen.kind.stuff();
        tally.points += stuff.map_or(0, |stuff| stuff.material().points);
        tally.chickens_down += usize::from(stuff == Some(Stuff::Chicken));
        if is_in_world && (is_bomb || stuff == Some(Stuff::Keg)) {
            tally.blasts.push(position.0);
        }
        tally.happenings.push(Happening::Broken(seen));
        commands.entity(body).despawn();
    }
}
