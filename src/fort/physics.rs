//! A level as a `World` of avian's rigid bodies. Inside it, lengths are in metres.

use super::{
    Ammo, Form, Piece, Plan, Stuff,
    damage::{self, Health, Tally},
    ghosts::NoGhosts,
};
use avian2d::{
    collider_tree::ColliderTreeOptimization,
    physics_transform::PhysicsTransformConfig,
    prelude::{Gravity, Position, *},
};
use bevy::{
    ecs::schedule::ScheduleLabel,
    math::DVec2,
    prelude::*,
    tasks::{ComputeTaskPool, TaskPool},
};
use std::time::Duration;

/// The steps of a simulated second.
pub const STEPS_PER_SECOND: u32 = 60;
pub(super) const CM_PER_METRE: f64 = 100.0;
const SUBSTEPS: u32 = 6;
/// Below these speeds, in m/s and rad/s, a body counts as still.
const STILL: SleepThreshold = SleepThreshold { linear: 0.07, angular: 0.12 };
/// avian sees no contact between bodies that exactly touch. A tower would start in free fall, and land a storey at a time.
const SKIN: CollisionMargin = CollisionMargin(0.0001);
/// Contacts are made as far ahead as a body moves in a step, so that nothing passes through a thin block.
const MOVING: (RigidBody, SpeculativeCcd) = (RigidBody::Dynamic, SpeculativeCcd::MAX);
/// What stops a wheel or a chicken from rolling for ever.
const ROLLING_LOSS: f32 = 2.5;

/// One step of the simulation.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Step;

/// What a body is.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A piece of the level, and its number there.
    Piece(usize, Piece),
    /// A projectile.
    Shot(Ammo),
}

impl Kind {
    /// What it is made of, unless it is a projectile.
    pub fn stuff(self) -> Option<Stuff> {
        if let Self::Piece(_, piece) = self { Some(piece.what) } else { None }
    }
}

/// Where a body is, in cm, and which way it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Its middle.
    pub position: DVec2,
    /// Where its own x axis points.
    pub heading: DVec2,
}

impl Pose {
    pub(super) fn of(position: &Position, rotation: &Rotation) -> Self {
        Self { position: in_cm(position.0), heading: vec2(rotation.cos, rotation.sin).as_dvec2() }
    }

    /// Where a point of the body is in the level.
    pub fn place(self, point: DVec2) -> DVec2 {
        self.position + self.heading.rotate(point)
    }
}

/// A body, as the last step left it.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Seen {
    /// What it is.
    pub kind: Kind,
    /// Where it is.
    pub pose: Pose,
    /// Where it was a step before.
    pub before: Pose,
    /// From 1 when it is whole to 0 as it breaks.
    pub health: f32,
    /// Whether it is moving.
    pub is_moving: bool,
}

impl Seen {
    /// A whole body that has not moved.
    pub fn new(kind: Kind, pose: Pose) -> Self {
        Self { kind, pose, before: pose, health: 1.0, is_moving: false }
    }

    /// The same, `share` of the way through the last step.
    pub fn partway(self, share: f64) -> Self {
        let heading = self.before.heading.lerp(self.pose.heading, share).normalize_or(DVec2::X);
        Self { pose: Pose { position: self.before.position.lerp(self.pose.position, share), heading }, ..self }
    }
}

impl Plan {
    /// Each piece as it stands before the first shot.
    pub fn standing(&self) -> impl Iterator<Item = Seen> + Clone {
        self.pieces.iter().enumerate().map(|(n, &piece)| Seen::new(Kind::Piece(n, piece), piece.pose()))
    }
}

/// A projectile's own state.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct Missile {
    /// Its velocity as the step began.
    pub approach: Vec2,
    /// The steps since it first touched something.
    pub since_contact: Option<u32>,
}

pub(super) fn in_metres(cm: DVec2) -> Vec2 {
    (cm / CM_PER_METRE).as_vec2()
}

pub(super) fn in_cm(metres: Vec2) -> DVec2 {
    metres.as_dvec2() * CM_PER_METRE
}

/// The world of `plan`, before its first step.
pub(super) fn world_of(plan: &Plan) -> World {
    ComputeTaskPool::get_or_init(TaskPool::default);
    let mut clock = Time::<()>::default();
    clock.advance_by(Duration::from_secs(1) / STEPS_PER_SECOND);

    let mut app = App::default();
    // Nothing here is drawn, so no `Transform` needs to follow the bodies.
    app.insert_resource(PhysicsTransformConfig {
        propagate_before_physics: false,
        transform_to_position: false,
        position_to_transform: false,
        transform_to_collider_scale: false,
    })
    // A browser cannot do this work in the background, and the desktop must do exactly as it does.
    .insert_resource(ColliderTreeOptimization { use_compute_task: false, ..default() })
    .insert_resource(Gravity(in_metres(plan.acceleration().with_x(0.0))))
    .insert_resource(SubstepCount(SUBSTEPS))
    // A recycled contact keeps its old approach speed, and would deal the same damage at every step.
    .insert_resource(NarrowPhaseConfig { recycle_distance: 0.0, contact_tolerance: 0.005, ..default() })
    .insert_resource(clock)
    .init_resource::<Tally>()
    .add_plugins(plugins())
    // avian takes a collider's scale from it, and without one makes that zero.
    .register_required_components::<Collider, Transform>()
    .add_systems(Step, remember_approach.before(PhysicsSystems::First))
    .add_systems(Step, (damage::rules(), observe).chain().after(PhysicsSystems::Last));
    app.finish();

    let mut world = std::mem::take(app.world_mut());
    // Contacts with a half-space are exact. With a box as wide as the world, rounding tips slender shapes over.
    let ground = (RigidBody::Static, Collider::half_space(Vec2::Y), surface(Stuff::Land));
    world.spawn((ground, Position(Vec2::ZERO), Rotation::IDENTITY));
    plan.standing().for_each(|seen| spawn_piece(&mut world, seen));
    world
}

/// avian's plugins, without joints, ray casts, sweeps and interpolation, which would only add to the download.
fn plugins() -> impl PluginGroup {
    use avian2d::{collider_tree::ColliderTreePlugin, dynamics::joints::joint_graph::JointGraphChange};
    bevy::app::PluginGroupBuilder::start::<PhysicsPlugins>()
        .add(|app: &mut App| _ = app.add_message::<JointGraphChange>())
        .add(PhysicsSchedulePlugin::new(Step))
        .add(MassPropertyPlugin::new(Step))
        .add(ForcePlugin)
        .add(ColliderHierarchyPlugin)
        .add(ColliderBackendPlugin::<Collider>::new(Step))
        .add(ColliderTreePlugin::<Collider>::default())
        .add(NarrowPhasePlugin::<Collider, NoGhosts>::default())
        .add(SolverBodyPlugin)
        .add(SolverSchedulePlugin)
        .add(IntegratorPlugin::default())
        .add(SolverPlugin::default())
        .add(IslandPlugin)
        .add(IslandSleepingPlugin)
        .add(BroadPhaseCorePlugin)
        .add(BvhBroadPhasePlugin::<NoGhosts>::default())
        .add(PhysicsTransformPlugin::new(Step))
}

fn surface(stuff: Stuff) -> impl Bundle {
    let material = stuff.material();
    (Friction::new(material.friction), Restitution::new(material.bounce), ColliderDensity(material.density))
}

fn spawn_piece(world: &mut World, seen: Seen) {
    let Kind::Piece(_, piece) = seen.kind else { return };
    let size = in_metres(super::plan::point(piece.size));
    let corners: Vec<_> = piece.corners().map(in_metres).collect();
    let collider = match corners[..] {
        _ if piece.is_round() => Some(Collider::circle(size.x / 2.0)),
        _ if piece.shape == Form::Box => Some(Collider::rectangle(size.x, size.y)),
        [a, b, c] => Some(Collider::triangle(a, b, c)),
        _ if piece.what == Stuff::Land => Collider::convex_polyline(corners),
        // A triangle meets a box exactly. Any other polygon is met by a search, whose rounding would rock it.
        _ => {
            let slice =
                |edge: &[Vec2]| (Vec2::ZERO, Rotation::IDENTITY, Collider::triangle(corners[0], edge[0], edge[1]));
            Some(Collider::compound(corners[1..].windows(2).map(slice).collect()))
        }
    };
    let Some(collider) = collider else { return };
    let heading = seen.pose.heading.as_vec2();
    let place = (Position(in_metres(seen.pose.position)), Rotation { cos: heading.x, sin: heading.y });
    let body = (seen, place, surface(piece.what), SKIN);
    if piece.what == Stuff::Land {
        world.spawn((body, collider, RigidBody::Static));
        return;
    }
    let health = Health::new(piece.what.material().toughness * collider.mass(1.0).sqrt());
    let (hooks, loss) = match piece.is_round() {
        true => (ActiveCollisionHooks::MODIFY_CONTACTS, ROLLING_LOSS),
        false => (ActiveCollisionHooks::empty(), 0.05),
    };
    world.spawn((body, collider, MOVING, health, STILL, hooks, AngularDamping(loss)));
}

/// Starts a projectile at `position` with `velocity`, both in metres.
pub(super) fn spawn_missile(world: &mut World, plan: &Plan, ammo: Ammo, position: Vec2, velocity: Vec2) -> Entity {
    let (projectile, acceleration) = (ammo.projectile(), in_metres(plan.acceleration()));
    let collider = Collider::circle(projectile.radius);
    // avian adds a substep's gain before it moves a body. Starting half of one behind puts
    // every step exactly on the parabola that the preview draws.
    let velocity = velocity - acceleration / (2 * SUBSTEPS * STEPS_PER_SECOND) as f32;
    let place = (Position(position), Rotation::IDENTITY);
    let seen = Seen { is_moving: true, ..Seen::new(Kind::Shot(ammo), Pose::of(&place.0, &place.1)) };
    let motion = (LinearVelocity(velocity), ConstantLinearAcceleration(acceleration.with_y(0.0)), STILL);
    let feel = (
        ColliderDensity(projectile.mass / collider.mass(1.0)),
        Restitution::new(projectile.bounce),
        AngularDamping(projectile.spin_loss),
        ActiveCollisionHooks::MODIFY_CONTACTS,
    );
    world.spawn((seen, Missile::default(), place, motion, feel, collider, MOVING)).id()
}

fn remember_approach(mut missiles: Query<(&mut Missile, &LinearVelocity)>) {
    for (mut missile, velocity) in &mut missiles {
        missile.approach = velocity.0;
        missile.since_contact = missile.since_contact.map(|steps| steps + 1);
    }
}

fn observe(mut bodies: Query<(&mut Seen, &Position, &Rotation, &LinearVelocity, &AngularVelocity, Option<&Health>)>) {
    for (mut seen, position, rotation, velocity, spin, health) in &mut bodies {
        (seen.before, seen.pose) = (seen.pose, Pose::of(position, rotation));
        seen.health = health.map_or(1.0, Health::share);
        seen.is_moving = velocity.length() > STILL.linear || spin.abs() > STILL.angular;
    }
}
