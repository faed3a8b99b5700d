//! Many shots at once, with a seeded spread.

use super::{
    Clock,
    inputs::{self, ANGLE, ANGLE_SPREAD, SEED, SHOTS, SPEED, SPEED_SPREAD},
    sheet::{Page, Sheet},
    shown,
};
use crate::{
    ballistics::{Throw, Trajectory},
    prelude::*,
    view::sleep::Animated,
};
use std::f64::consts::TAU;

/// A volley is computed over several frames, so that none of them is long.
const SHOTS_PER_FRAME: usize = 60;

/// Asks for a volley around the present inputs.
#[derive(Message)]
pub(super) struct FireVolley;

/// The last volley.
#[derive(Component, Default)]
pub struct Volley {
    /// Where its shots land, of those that do.
    pub landings: Vec<f64>,
    flights: Vec<Trajectory>,
    waiting: Vec<Throw>,
    /// Whether the clock is playing it.
    is_playing: bool,
}

impl Volley {
    /// The mean of the landings, and their sample standard deviation.
    pub fn statistics(&self) -> Option<(f64, f64)> {
        let count = self.landings.len() as f64;
        let mean = self.landings.iter().sum::<f64>() / count;
        let squares: f64 = self.landings.iter().map(|x| (x - mean).powi(2)).sum();
        (count > 1.0).then(|| (mean, (squares / (count - 1.0)).sqrt()))
    }

    pub(super) fn summary(&self) -> String {
        let landed = format!("{} of {} landed", self.landings.len(), self.flights.len());
        match self.statistics() {
            Some((mean, deviation)) => {
                format!("{landed}: mean {} m, standard deviation {} m", shown(mean), shown(deviation))
            }
            None => landed,
        }
    }
}

pub(super) fn fire(
    mut commands: Commands,
    mut asked: MessageReader<FireVolley>,
    mut singles: MessageReader<Fire>,
    inputs: Res<Inputs>,
    bench: Single<(&mut Volley, &mut Clock, &mut Sheet, &mut super::Log)>,
) {
    let (mut volley, mut clock, mut sheet, mut log) = bench.into_inner();
    if singles.read().count() > 0 {
        *volley = default();
    }
    if asked.read().count() == 0 {
        return;
    }
    let (middle, mut dice) = (inputs::throw(&inputs), fastrand::Rng::with_seed(inputs.get(&SEED) as u64));
    let spread = |_| {
        // Box and Muller's way to make two normal numbers from two even ones.
        let normal = DVec2::from_angle(TAU * dice.f64()) * (-2.0 * (1.0 - dice.f64()).ln()).sqrt();
        let speed = (middle.speed + normal.x * inputs.get(&SPEED_SPREAD)).clamp(SPEED.min, SPEED.max);
        Throw {
            speed,
            angle: (middle.angle + normal.y * inputs.get(&ANGLE_SPREAD)).clamp(ANGLE.min, ANGLE.max),
            ..middle
        }
    };
    *volley = Volley { waiting: (0..inputs.get(&SHOTS) as usize).map(spread).collect(), is_playing: true, ..default() };
    (*clock, sheet.page, log.chosen) = (Clock::running_until(middle.fly().end.t), Some(Page::Landings), usize::MAX);
    commands.write_message(Sound::Boom);
}

pub(super) fn compute(mut commands: Commands, bench: Single<(Entity, &mut Volley, &mut Clock, &super::Log)>) {
    let (bench, mut volley, mut clock, log) = bench.into_inner();
    volley.is_playing &= log.chosen().is_none();
    if volley.waiting.is_empty() {
        commands.entity(bench).remove::<Animated>();
        return;
    }
    // The work goes on even while time is paused.
    commands.entity(bench).insert(Animated);
    let left = volley.waiting.len().saturating_sub(SHOTS_PER_FRAME);
    for flight in volley.waiting.split_off(left).iter().map(Throw::fly) {
        if volley.is_playing {
            (clock.end, clock.is_running) = (clock.end.max(flight.end.t), true);
        }
        volley.landings.extend(flight.landed.then_some(flight.end.position.x));
        volley.flights.push(flight);
    }
    if left == 0 {
        commands.write_message(Narrate(volley.summary()));
    }
}

pub(super) fn draw(canvas: Res<Canvas>, smoothing: Smoothing, bench: Single<(&Volley, &Clock)>) {
    let (volley, clock) = *bench;
    let t = if volley.is_playing { clock.smoothed(&smoothing) } else { f64::INFINITY };
    let balls = volley.flights.iter().map(|flight| flight.at_most(t).position);
    canvas.specks(balls, 2.5, palette::faded(palette::TOMATO, 0.7));
}

pub(super) fn panel(InMut(ui): InMut<egui::Ui>, mut fields: Fields, mut volleys: MessageWriter<FireVolley>) {
    widgets::fold(ui, "Volley", |ui| {
        ui.small("Each spread is the standard deviation of a normal distribution.");
        [SHOTS, SPEED_SPREAD, ANGLE_SPREAD, SEED].iter().for_each(|input| fields.show(ui, input));
        volleys.write_batch(widgets::wide_button(ui, "Fire a volley").clicked().then_some(FireVolley));
    });
}
