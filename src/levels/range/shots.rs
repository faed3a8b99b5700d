//! The shots that have been fired, and the clock that plays one back.

use super::{BULLSEYE, IN_WIND, inputs, shown};
use crate::{
    ballistics::{Sample, Throw, Trajectory, Verdict},
    prelude::*,
};

/// Older shots leave the table.
const MOST_SHOTS: usize = 1000;
const POINTS_ON_A_PATH: u32 = 96;
/// A flight is played in real time if it lasts this many seconds, and is otherwise slowed or sped up to fit.
const WATCHABLE: [f64; 2] = [0.5, 8.0];

/// One shot, computed whole.
pub struct Record {
    /// Its place in the table, from 1.
    pub number: usize,
    /// What it was fired with.
    pub inputs: Inputs,
    /// How it flies.
    pub flight: Trajectory,
    pub(super) outline: Vec<Sample>,
    /// The same throw in a vacuum, if this one has drag.
    pub(super) ghost: Option<Trajectory>,
    pub(super) picture: &'static Picture,
    miss: Option<f64>,
    pub(super) verdict: Option<Verdict>,
}

impl Record {
    pub(super) fn new(number: usize, inputs: &Inputs) -> Self {
        let throw = inputs::throw(inputs);
        let (flight, ghost) = (throw.fly(), throw.has_drag().then(|| Throw { air_density: 0.0, ..throw }.fly()));
        let (outline, miss, verdict) = (flight.outline(POINTS_ON_A_PATH), flight.miss(), flight.verdict());
        Self {
            number,
            inputs: inputs.clone(),
            flight,
            outline,
            ghost,
            picture: inputs::projectile_picture(inputs),
            miss,
            verdict,
        }
    }

    /// One for each of the target's three rings that it came within.
    pub fn stars(&self) -> usize {
        let within = |ring: &f64| {
            self.miss
                .zip(self.flight.throw.target)
                .is_some_and(|(miss, target)| miss.abs() <= target.radius * ring / 3.0)
        };
        [1.0, 2.0, 3.0].into_iter().filter(within).count()
    }

    pub(super) fn headline(&self) -> String {
        match (self.verdict, self.miss) {
            (Some(Verdict::Hit), _) => format!("Hit! {} of 3 stars.", self.stars()),
            (Some(verdict), Some(miss)) => format!("Miss, {} m {}.", shown(miss.abs()), verdict.word()),
            _ if self.flight.landed => "Landed.".to_owned(),
            _ => "Still flying.".to_owned(),
        }
    }

    pub(super) fn whereabouts(&self, round: fn(f64) -> f64) -> String {
        let [t, x, ..] = self.flight.end.columns().map(round);
        if self.flight.landed {
            format!("It landed at x = {x} m after {t} s.")
        } else {
            format!("It has not landed after {t} s.")
        }
    }
}

/// The shot that FIRE would make now.
#[derive(Component, Deref)]
pub(super) struct Preview(pub Record);

/// Every shot, the oldest first.
#[derive(Component, Default)]
pub struct Log {
    /// The shots.
    pub records: Vec<Record>,
    /// The place of the one that the clock and the readout are about.
    pub(super) chosen: usize,
    /// How many of the newest have not been judged yet.
    unjudged: usize,
}

impl Log {
    pub(super) fn chosen(&self) -> Option<&Record> {
        self.records.get(self.chosen)
    }
}

/// The time since the launch that is being shown.
#[derive(Component, Clone, Copy, Default)]
pub struct Clock {
    /// In seconds.
    pub t: f64,
    /// When what it plays is over.
    pub end: f64,
    /// Whether it is advancing.
    pub is_running: bool,
    before_step: f64,
}

impl Clock {
    pub(super) fn running_until(end: f64) -> Self {
        Self { end, is_running: true, ..default() }
    }

    /// Stops at `t`, as the time slider does.
    pub(super) fn hold_at(&mut self, t: f64) {
        (self.t, self.before_step, self.is_running) = (t, t, false);
    }

    /// Seconds of flight to a second of watching.
    pub(super) fn rate(&self) -> f64 {
        self.end / self.end.clamp(WATCHABLE[0], WATCHABLE[1])
    }

    /// The time that this frame shows.
    pub(super) fn smoothed(&self, smoothing: &Smoothing) -> f64 {
        if self.is_running { self.before_step.lerp(self.t, smoothing.share()) } else { self.t }
    }
}

pub(super) fn preview(inputs: Res<Inputs>, mut preview: Single<&mut Preview>) {
    if inputs.is_changed() {
        preview.0 = Record::new(0, &inputs);
    }
}

pub(super) fn fire(
    mut commands: Commands,
    mut fires: MessageReader<Fire>,
    inputs: Res<Inputs>,
    bench: Single<(&mut Log, &mut Clock)>,
) {
    let (mut log, mut clock) = bench.into_inner();
    if fires.read().count() == 0 {
        return;
    }
    let record = Record::new(log.records.last().map_or(1, |last| last.number + 1), &inputs);
    *clock = Clock::running_until(record.flight.end.t);
    if log.records.len() == MOST_SHOTS {
        log.records.remove(0);
    }
    (log.chosen, log.unjudged) = (log.records.len(), log.unjudged + 1);
    log.records.push(record);
    commands.write_message(Sound::Boom).write_message(Status::in_flight());
}

pub(super) fn run_clock(step: Res<Time<Fixed>>, mut clock: Single<&mut Clock>) {
    if clock.is_running {
        (clock.before_step, clock.t) =
            (clock.t, (clock.t + step.timestep().as_secs_f64() * clock.rate()).min(clock.end));
        clock.is_running = clock.t < clock.end;
    }
}

/// Keeps the game awake while the clock runs, and judges each shot once the clock has stopped playing it.
pub(super) fn judge(mut commands: Commands, bench: Single<(Entity, &mut Log, &Clock, Has<Ticking>)>, mut tasks: Tasks) {
    let (bench, mut log, clock, is_ticking) = bench.into_inner();
    if clock.is_running && !is_ticking {
        commands.entity(bench).insert(Ticking);
    } else if is_ticking && !clock.is_running {
        commands.entity(bench).remove::<Ticking>();
    }
    let is_in_flight = clock.is_running && log.records.len().checked_sub(1) == Some(log.chosen);
    while log.unjudged > is_in_flight.into() {
        let record = &log.records[log.records.len() - log.unjudged];
        let (throw, is_hit) = (record.flight.throw, record.stars() > 0);
        tasks.check(BULLSEYE, record.stars() == 3);
        tasks.check(IN_WIND, is_hit && throw.has_drag() && throw.wind != 0.0);
        if !is_in_flight {
            let headline = record.verdict.map_or("Miss, as there is no target.".to_owned(), |_| record.headline());
            commands
                .write_message(if is_hit { Sound::Chime } else { Sound::Thud })
                .write_message(Status(format!("{headline} {}", record.whereabouts(|number| rounded(number, 3)))));
        }
        log.unjudged -= 1;
    }
}
