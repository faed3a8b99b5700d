//! Recoil, smoke, dust and feathers. They run on the wall clock, and no rule looks at them.

use super::{Canvas, Sound, palette::faded, sleep::Animated};
use crate::{
    mechanics::{
        Cannon, Figure, Hit, Landed, Launched, Point, Position, Rotatable, Round, Sling, Surface, Target, frame_seconds,
    },
    pictures::{self, Picture},
    stage::Stage,
};
use bevy::{
    math::{DVec2, dvec2},
    prelude::*,
};
use bevy_egui::egui::{self, Color32};
use std::f64::consts::{PI, TAU};

const RECOIL_SECONDS: f64 = 0.45;
const RECOIL_DISTANCE: f64 = 16.0;

/// A spray of small pictures, with its sound. On a [`Target`], it goes off at a hit.
#[derive(Component, Clone, Copy, Debug)]
pub struct Burst {
    /// What flies.
    pub picture: &'static Picture,
    /// The colour that it is multiplied by.
    pub tint: Color,
    /// How many fly.
    pub count: u32,
    /// The greatest speed at the start, in units a second.
    pub speed: f64,
    /// The pull downward, in units a second squared.
    pub weight: f64,
    /// The share of its speed that the air takes in a second.
    pub drag: f64,
    /// How far it rocks from side to side.
    pub sway: f64,
    /// Its size at the start and at the end.
    pub sizes: [f32; 2],
    /// The longest that one lasts.
    pub seconds: f64,
    /// Whether it comes from all over the target, and not from the point of contact.
    pub fills_target: bool,
    /// What is heard.
    pub sound: Option<Sound>,
}

impl Burst {
    /// A cannon's smoke.
    pub const SMOKE: Self = Self {
        picture: &pictures::PUFF,
        tint: Color::WHITE,
        count: 9,
        speed: 110.0,
        weight: -70.0,
        drag: 3.5,
        sway: 0.0,
        sizes: [0.4, 1.3],
        seconds: 1.1,
        fills_target: false,
        sound: Some(Sound::Boom),
    };
    /// Splinters off a block.
    pub const CHIPS: Self = Self {
        picture: &pictures::CHIP,
        count: 14,
        speed: 260.0,
        weight: 700.0,
        drag: 0.6,
        sizes: [1.0, 0.6],
        sound: Some(Sound::Crash),
        ..Self::SMOKE
    };
    /// The cloud of a collapse.
    pub const DUST: Self = Self {
        tint: Color::srgb(0.93, 0.82, 0.66),
        count: 30,
        weight: 60.0,
        sizes: [1.0, 2.0],
        seconds: 1.5,
        fills_target: true,
        sound: Some(Sound::Crash),
        ..Self::SMOKE
    };
    /// Feathers that drift down.
    pub const FEATHERS: Self = Self {
        picture: &pictures::FEATHER,
        count: 28,
        speed: 480.0,
        weight: 130.0,
        sway: 14.0,
        sizes: [1.4, 1.4],
        seconds: 2.8,
        fills_target: true,
        sound: Some(Sound::Cluck),
        ..Self::SMOKE
    };
    /// A flash, with no sound.
    pub const FLASH: Self = Self {
        picture: &pictures::SPARK,
        count: 1,
        speed: 0.0,
        sizes: [0.7, 1.6],
        seconds: 0.25,
        sound: None,
        ..Self::SMOKE
    };
    /// A little dust, where something has landed.
    pub const SCUFF: Self = Self {
        count: 5,
        speed: 70.0,
        sizes: [0.25, 0.6],
        seconds: 0.6,
        weight: -60.0,
        sound: Some(Sound::Thud),
        ..Self::DUST
    };

    /// The same for a level whose unit is `factor` times as small as a pixel.
    pub const fn scaled(self, factor: f64) -> Self {
        let sizes = [self.sizes[0] * factor as f32, self.sizes[1] * factor as f32];
        Self { speed: self.speed * factor, weight: self.weight * factor, sway: self.sway * factor, sizes, ..self }
    }

    /// Sets it off within a box of `size` around `centre`.
    pub fn set_off(self, commands: &mut Commands, centre: DVec2, size: DVec2) {
        let mut dice = fastrand::Rng::with_seed(centre.x.to_bits() ^ centre.y.to_bits().rotate_left(32));
        for _ in 0..self.count {
            let velocity = DVec2::from_angle(dice.f64() * TAU) * self.speed * (0.3 + 0.7 * dice.f64());
            let lifetime = self.seconds * (0.6 + 0.4 * dice.f64());
            commands.spawn((
                Particle { burst: self, velocity, spin: dice.f64() * 6.0 - 3.0, age: 0.0, lifetime },
                Position(centre + size * (dvec2(dice.f64(), dice.f64()) - 0.5)),
                Rotatable { radians: dice.f64() * TAU },
            ));
        }
        if let Some(sound) = self.sound {
            commands.write_message(sound);
        }
    }
}

#[derive(Component)]
#[require(Animated)]
pub(super) struct Particle {
    burst: Burst,
    velocity: DVec2,
    spin: f64,
    age: f64,
    lifetime: f64,
}

/// Seconds since the cannon fired.
#[derive(Component)]
#[require(Animated)]
pub(super) struct Recoil(f64);

pub(super) fn on_launch(
    mut commands: Commands,
    mut launches: MessageReader<Launched>,
    cannon: Option<Single<(Entity, &Cannon, &Rotatable, &Position)>>,
    slings: Query<(), With<Sling>>,
) {
    let Some(launch) = launches.read().last() else { return };
    if let Some((barrel, cannon, rotatable, pivot)) = cannon.map(Single::into_inner) {
        let muzzle = pivot.0 + DVec2::from_angle(-rotatable.radians) * cannon.length;
        [Burst::SMOKE, Burst::FLASH].iter().for_each(|burst| burst.set_off(&mut commands, muzzle, DVec2::ZERO));
        commands.entity(barrel).insert(Recoil(0.0));
    } else if slings.is_empty() {
        Burst { sound: Some(Sound::Pop), ..Burst::SCUFF }.set_off(&mut commands, launch.path.position, DVec2::ZERO);
    } else {
        commands.write_message(Sound::Twang);
    }
}

pub(super) fn on_hit(
    mut commands: Commands,
    mut hits: MessageReader<Hit>,
    targets: Query<(&Target, &Position, Option<&Burst>)>,
) {
    for hit in hits.read() {
        Burst { sound: Some(Sound::Chime), ..Burst::FLASH }.set_off(&mut commands, hit.contact.position, DVec2::ZERO);
        match targets.get(hit.target) {
            Ok((target, at, Some(burst))) if burst.fills_target => {
                burst.set_off(&mut commands, target.hit_box_at(at).centre(), target.hit_box.size() * 0.8);
            }
            Ok((.., Some(burst))) => burst.set_off(&mut commands, hit.contact.position, DVec2::ZERO),
            _ => {}
        }
    }
}

pub(super) fn on_point(mut commands: Commands, mut points: MessageReader<Point>, round: Res<Round>) {
    for &Point(place) in points.read() {
        Burst { sound: Some(Sound::Pop), ..Burst::FLASH }.set_off(&mut commands, place, DVec2::ZERO);
    }
    if let (Round::Over { is_record, .. }, true) = (*round, round.is_changed()) {
        commands.write_message(if is_record { Sound::Chime } else { Sound::Thud });
    }
}

pub(super) fn on_landing(mut commands: Commands, mut landings: MessageReader<Landed>) {
    for landed in landings.read().filter(|landed| landed.on == Surface::Ground) {
        Burst::SCUFF.set_off(&mut commands, landed.outcome.end.position, DVec2::ZERO);
    }
}

pub(super) fn drift(
    mut commands: Commands,
    time: Res<Time<Real>>,
    stage: Res<Stage>,
    mut particles: Query<(Entity, &mut Particle, &mut Position, &mut Rotatable)>,
) {
    let down = DVec2::NEG_Y * stage.framing.y_axis.up();
    for (entity, mut particle, mut position, mut rotatable) in &mut particles {
        let seconds = if particle.is_added() { 0.0 } else { frame_seconds(&time) };
        let burst = particle.burst;
        particle.age += seconds;
        particle.velocity = (particle.velocity + down * burst.weight * seconds) * (-burst.drag * seconds).exp();
        let rocking = (particle.age * 4.0 + particle.spin * 2.0).cos();
        position.0 += (particle.velocity + dvec2(rocking * burst.sway * 4.0, 0.0)) * seconds;
        rotatable.radians += particle.spin * seconds;
        if particle.age >= particle.lifetime {
            commands.entity(entity).despawn();
        }
    }
}

pub(super) fn draw_particles(canvas: Res<Canvas>, particles: Query<(&Particle, &Position, &Rotatable)>) {
    for (&Particle { burst, age, lifetime, .. }, position, rotatable) in &particles {
        let spent = (age / lifetime) as f32;
        let scale = egui::Vec2::splat(canvas.points(burst.sizes[0].lerp(burst.sizes[1], spent.sqrt()).into()));
        let [r, g, b, _] = burst.tint.to_srgba().to_u8_array();
        let tint = faded(Color32::from_rgb(r, g, b), (2.5 * (1.0 - spent)).clamp(0.0, 1.0));
        canvas.tinted_picture(burst.picture, canvas.place(position.0), scale, rotatable.radians, tint);
    }
}

pub(super) fn recoil(
    mut commands: Commands,
    time: Res<Time<Real>>,
    barrel: Single<(Entity, &mut Recoil, &mut Figure)>,
) {
    let (entity, mut recoil, mut figure) = barrel.into_inner();
    let spent = (recoil.0 / RECOIL_SECONDS).min(1.0);
    // The root makes the kick quick and the way back slow.
    figure.offset.x = -RECOIL_DISTANCE * (spent.powf(0.4) * PI).sin();
    recoil.0 += frame_seconds(&time);
    if spent >= 1.0 {
        commands.entity(entity).remove::<(Recoil, Animated)>();
    }
}
