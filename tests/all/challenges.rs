//! The lab levels' numbered rounds.

use crate::support::{Play, Player, rules};
use arclab::{
    ballistics::Verdict,
    catalog::{Challenge, Link},
    levels::{self, cannball1, cannball2, slingshot},
    prelude::*,
};
use bevy_egui::egui::accesskit::Role;

fn start(level: &Level, round: u32) -> Inputs {
    Inputs::defaults(level.inputs).within(Challenge::new(level, round).unwrap())
}

/// Tries every setting of the two sliders, which the game's own search does not.
fn a_winning_shot(level: &Level, mut inputs: Inputs) -> Option<[f64; 2]> {
    let limits: Vec<_> = inputs.iter().map(|(input, _)| input).collect();
    let settings =
        |input: Input| (0..).map(move |n| input.min + f64::from(n) * input.step).take_while(move |&v| v <= input.max);
    let mut pairs = settings(limits[0]).flat_map(|a| settings(limits[1]).map(move |b| [a, b]));
    pairs.find(|values| {
        limits.iter().zip(values).for_each(|(input, &value)| inputs.set(input, value));
        level.flight.unwrap().shoot(&inputs).verdict == Verdict::Hit
    })
}

#[test]
fn every_round_can_be_won_in_the_game_but_not_by_just_firing() {
    for level in [&cannball1::LEVEL, &cannball2::LEVEL, &slingshot::LEVEL] {
        let mut app = rules(level);
        for round in (1..=24).chain([999_999]) {
            let inputs = start(level, round);
            app.send(Go::Level(level, inputs.clone()));
            assert_ne!(app.shoot(&[]).outcome.verdict, Verdict::Hit, "{} round {round}", level.id);
            assert!(!app.get::<Progress>().has_won(level, round));
            app.shoot(&a_winning_shot(level, inputs).unwrap());
            let progress = app.get::<Progress>();
            assert!(progress.has_won(level, round), "{} round {round}", level.id);
            assert_eq!(progress.rounds_won(level), round.min(25) as usize);
            assert_eq!(progress.tasks_done(level), if round < 3 { 1 } else { 2 });
        }
    }
}

#[test]
fn every_round_moves_the_target() {
    assert!((1..400).all(|round| Challenge::new(&slingshot::LEVEL, round).unwrap().shift != DVec2::ZERO));
}

/// A link to a round must mean the same in every release, so these may never change.
#[test]
fn a_round_is_the_same_for_everyone() {
    let rounds = [1, 2, 3, 4].map(|round| Challenge::new(&cannball2::LEVEL, round).unwrap());
    assert_eq!(
        rounds.map(|round| format!("{} {round}", round.shift)),
        [
            "[-70, 90] The target has moved. Hit it.",
            "[-160, 150] Hit it with Angle from 0 to 3 degrees.",
            "[-80, 50] Hit it with Angle fixed at 30 degrees.",
            "[-20, 140] Hit it with Velocity from 70 to 100 px/tick."
        ]
    );
}

#[test]
fn round_three_is_as_the_teachers_page_says() {
    let mut inputs = start(&cannball2::LEVEL, 3);
    let hits = (-100..=100).filter(|&speed| {
        inputs.set(&cannball2::LEVEL.inputs[0], speed.into());
        cannball2::LEVEL.flight.unwrap().shoot(&inputs).verdict == Verdict::Hit
    });
    assert!(hits.eq(18..=40));
}

#[test]
fn a_link_carries_the_round_and_its_limits_hold() {
    let inputs = start(&cannball2::LEVEL, 3);
    let query = Link::query(&cannball2::LEVEL, &inputs);
    assert_eq!(Link::read(&levels::catalog(), &query).level.unwrap().1, inputs);
    for (query, note) in
        [("round=0", "1 to 999999"), ("round=1.5", "not a whole number"), ("round=3&speed=99&angle=79", "out of range")]
    {
        let link = Link::read(&levels::catalog(), &format!("level=cannball2&{query}"));
        assert!(link.notes[0].contains(note), "{link:?}");
    }
}

#[test]
fn the_panel_offers_rounds_keeps_their_limits_and_leaves_them() {
    let mut player = Player::of(&cannball2::LEVEL);
    for button in ["Take a challenge", "Skip", "Skip", "New game"] {
        player.click(Role::Button, button);
    }
    assert!(player.reads("Challenge 3") && player.reads("fixed at"));
    let fixed = player.get::<Inputs>().challenge().unwrap().limit.unwrap();
    player.send(Aim(fixed, fixed.max + 1.0));
    assert_eq!(player.get::<Inputs>().get(&fixed), fixed.max);
    player.click(Role::Button, "Leave");
    assert_eq!(player.one::<Position, With<Target>>().0, dvec2(500.0, 50.0));
}
