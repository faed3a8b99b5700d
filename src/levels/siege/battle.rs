//! One fort being played: the player's orders go into its [`Run`], and its steps come out.

use super::{ANGLE, LEVEL, POWER, go_to_fort, record::Attempts};
use crate::{
    fort::{self, Fault, Happening, Kind, Move, Plan, Replay, Run, Seen, Stuff, Turn, Victory, campaign},
    platform::Background,
    prelude::*,
};
use std::sync::Arc;

/// How far a full pull stretches the strings, in cm.
const STRETCH: f64 = 150.0;
/// Steps of the run to a step of the game, when the wait is skipped and at the winning hit.
const SKIPPING: f64 = 8.0;
const SLOW_MOTION: f64 = 0.2;
const SLOW_STEPS: u32 = 16;
/// The trail has a dot at every so many steps.
pub(super) const DOT_STEPS: u32 = 4;

/// What the player can ask of a battle, beyond aiming and firing.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Runs quickly to the end of the turn.
    Skip,
    /// Takes the last shot back.
    Undo,
    /// Aims as the stored solution does.
    Hint,
    /// Goes on to what comes after this fort.
    Onward,
    /// Goes back to the map, or to the editor.
    Leave,
}

/// The fort that is open.
#[derive(Component)]
pub struct Battle {
    /// Its simulation.
    pub run: Run,
    /// Its place in the campaign, counting from 1. A guest has none.
    pub number: Option<usize>,
    /// The editor that has it on trial.
    pub(super) sent_by: Option<&'static Level>,
    /// Where the last shot flew.
    pub(super) trail: Vec<DVec2>,
    /// The chickens that the last shot got.
    pub(super) fallen: Vec<Seen>,
    pub(super) shows_hint: bool,
    /// Whether the end of the turn has yet to be announced.
    pub(super) has_news: bool,
    /// The part of a step that is due.
    owed: f64,
    is_skipping: bool,
    slow_steps: u32,
    rewinding: Option<Background<Run>>,
    proving: Option<Background<Result<Victory, Fault>>>,
}

impl Battle {
    pub(super) fn new(
        plan: Arc<Plan>,
        number: Option<usize>,
        sent_by: Option<&'static Level>,
        proof: Option<Result<Victory, Fault>>,
    ) -> Self {
        // A guest says nothing of itself that is believed: its solution is played here.
        let proving = (number.is_none() && proof.is_none()).then(|| Background::start(fort::prove(plan.clone())));
        let (trail, fallen, shows_hint, has_news, owed, is_skipping, slow_steps, rewinding) = default();
        let run = Run::new(plan);
        Self {
            run,
            number,
            sent_by,
            trail,
            fallen,
            shows_hint,
            has_news,
            owed,
            is_skipping,
            slow_steps,
            rewinding,
            proving,
        }
    }

    /// Whether it is being replayed up to an earlier shot.
    pub fn is_rewinding(&self) -> bool {
        self.rewinding.is_some()
    }

    /// Whether the player may shoot.
    pub fn is_aiming(&self) -> bool {
        self.run.turn() == Turn::Aiming && !self.is_rewinding()
    }

    /// The stored solution's shot for this turn.
    pub(super) fn hint(&self) -> Option<Move> {
        self.run.plan().solution.get(self.run.moves().len()).copied()
    }

    fn pace(&self) -> f64 {
        match (self.is_skipping, self.slow_steps) {
            (true, _) => SKIPPING,
            (false, 0) => 1.0,
            (false, _) => SLOW_MOTION,
        }
    }

    /// Each body where this frame shows it.
    pub(super) fn bodies(&self, smoothing: &Smoothing) -> impl Iterator<Item = Seen> + Clone + use<'_> {
        let is_playing = self.run.turn() == Turn::Playing;
        let share = if is_playing { (self.owed + smoothing.share() * self.pace()).min(1.0) } else { 1.0 };
        self.run.bodies().iter().map(move |seen| seen.partway(share))
    }
}

/// The launch that the panel's angle and power give.
pub(super) fn aimed_launch(plan: &Plan, inputs: &Inputs) -> [i32; 2] {
    plan.launch(inputs.get(&ANGLE), inputs.get(&POWER))
}

/// The shared sling is there only while there is a shot to aim, and the clock ticks only while there is work.
pub(super) fn load_sling(
    mut commands: Commands,
    battle: Single<(Entity, &Battle)>,
    slings: Query<Entity, With<Sling>>,
) {
    let (entity, battle) = *battle;
    if !battle.is_aiming() {
        slings.iter().for_each(|sling| commands.entity(sling).despawn());
    } else if slings.is_empty() {
        commands.spawn(Sling::pulled(battle.run.plan().sling(), STRETCH, [&ANGLE, &POWER]));
    }
    if battle.run.turn() == Turn::Playing || battle.is_rewinding() || battle.proving.is_some() {
        commands.entity(entity).insert(Ticking);
    } else {
        commands.entity(entity).remove::<Ticking>();
    }
}

pub(super) fn read_controls(
    mut commands: Commands,
    mut fires: MessageReader<Fire>,
    mut acts: MessageReader<Act>,
    mut gestures: MessageReader<Gesture>,
    inputs: Res<Inputs>,
    attempts: Res<Attempts>,
    mut battle: Single<&mut Battle>,
    mut happenings: MessageWriter<Happening>,
) {
    let taps = gestures.read().filter(|gesture| matches!(gesture, Gesture::Grab { .. })).count() + acts.read().count();
    let (is_fired, is_tapped) = (fires.read().count() > 0, taps > 0);
    match battle.run.turn() {
        _ if battle.is_rewinding() => {}
        Turn::Aiming if is_fired && matches!(attempts.proof, Some(Err(Fault::Overlap(_)))) => {
            commands.write_message(Notify("This level cannot be played until its pieces no longer overlap.".into()));
        }
        Turn::Aiming if is_fired => {
            let launch = aimed_launch(battle.run.plan(), &inputs);
            battle.run.fire(launch);
            (battle.trail, battle.fallen, battle.is_skipping, battle.owed) = default();
            happenings.write_batch(battle.run.happenings().iter().copied());
            commands.write_message(Status::in_flight());
        }
        Turn::Playing if is_fired || is_tapped => {
            if battle.run.use_ability() {
                happenings.write_batch(battle.run.happenings().iter().copied());
            } else if is_fired || !battle.run.is_in_flight() {
                // Not for a stray tap during the flight, which is the part worth watching.
                commands.write_message(Order::Skip);
            }
        }
        Turn::Won if is_fired => _ = commands.write_message(Order::Onward),
        Turn::Lost if is_fired => _ = commands.write_message(Go::NewGame),
        _ => {}
    }
}

pub(super) fn obey_orders(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut exits: MessageReader<Go>,
    mut battle: Single<&mut Battle>,
) {
    let sent_by = battle.sent_by;
    let way_back = || sent_by.map_or(go_to_fort(0), Go::to);
    // Escape asks for the menu. The later request wins, so a level on trial goes back to its editor.
    if exits.read().any(|exit| matches!(exit, Go::Menu)) && sent_by.is_some() {
        commands.write_message(way_back());
    }
    for order in orders.read() {
        match (order, battle.run.moves(), battle.number) {
            (Order::Skip, ..) => battle.is_skipping = true,
            (Order::Undo, [earlier @ .., _], _) if !battle.is_rewinding() => {
                let replay = Replay::new(battle.run.plan().clone(), earlier.into());
                battle.rewinding = Some(Background::start(replay.gradually()));
            }
            (Order::Undo, ..) => {}
            (Order::Hint, ..) => {
                battle.shows_hint = true;
                let pull = battle.hint().map(|shot| battle.run.plan().pull_for(shot.launch));
                for (input, value) in LEVEL.inputs.iter().zip(pull.into_iter().flatten()) {
                    commands.write_message(Aim(*input, rounded(value, 2)));
                }
            }
            (Order::Onward, _, Some(number)) if number < campaign::PLANS.len() => {
                commands.write_message(go_to_fort(number + 1));
            }
            (Order::Onward | Order::Leave, ..) => _ = commands.write_message(way_back()),
        }
    }
}

pub(super) fn finish_background_work(
    mut battle: Single<&mut Battle>,
    mut attempts: ResMut<Attempts>,
    mut status: MessageWriter<Status>,
    mut words: MessageWriter<Narrate>,
) {
    if let Some(run) = battle.rewinding.as_mut().and_then(Background::poll) {
        (battle.run, battle.rewinding, battle.has_news) = (run, None, false);
        battle.fallen.clear();
        status.write(Status("Ready. The last shot is taken back.".into()));
    }
    if let Some(proof) = battle.proving.as_mut().and_then(Background::poll) {
        (attempts.proof, battle.proving) = (Some(proof), None);
        words.write(Narrate(fort::verdict(proof)));
    }
}

/// Skipping and slow motion change how many steps are run, never how long one is.
pub(super) fn advance(
    mut battle: Single<&mut Battle>,
    switches: Res<Switches>,
    mut happenings: MessageWriter<Happening>,
) {
    if battle.run.turn() != Turn::Playing || battle.is_rewinding() {
        return;
    }
    let battle = &mut **battle;
    battle.owed += battle.pace();
    while battle.owed >= 1.0 && battle.run.turn() == Turn::Playing {
        let had_chickens = battle.run.chickens() > 0;
        battle.run.step();
        (battle.owed, battle.slow_steps) = (battle.owed - 1.0, battle.slow_steps.saturating_sub(1));
        if had_chickens && battle.run.chickens() == 0 && !switches.is_on(Switch::ReducedMotion) {
            (battle.slow_steps, battle.is_skipping, battle.owed) = (SLOW_STEPS, false, 0.0);
        }
        if battle.run.steps().is_multiple_of(DOT_STEPS) && battle.run.is_in_flight() {
            let shots = battle.run.bodies().iter().filter(|seen| matches!(seen.kind, Kind::Shot(_)));
            battle.trail.extend(shots.map(|seen| seen.pose.position));
        }
        for &happening in battle.run.happenings() {
            if let Happening::Broken(seen) = happening
                && seen.kind.stuff() == Some(Stuff::Chicken)
            {
                battle.fallen.push(Seen { health: 0.0, ..seen });
            }
            happenings.write(happening);
        }
    }
    battle.has_news = battle.run.turn() != Turn::Playing;
}
