//! The siege, played.

use crate::support::{Play, Player, forts::sitting_duck, rules};
use arclab::{
    fort::{Ammo, Guest, Look, Plan, Replay, Stuff, Turn, campaign::PLANS},
    levels::siege::{self, Battle, Order, go_to_fort},
    prelude::*,
    stage::Stage,
};
use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    time::TimeUpdateStrategy,
};
use bevy_egui::egui::accesskit::Role;
use std::collections::HashSet;

fn guest(plan: Plan) -> Player {
    let mut player = Player::at(Go::Menu);
    Guest::new(plan).apply(player.world_mut());
    player.wait();
    player
}

fn finish_turn(app: &mut App) {
    app.send(Order::Skip);
    app.until(|battle: &Battle| battle.run.turn() != Turn::Playing);
}

fn shoot(app: &mut App, angle: f64, power: f64) {
    app.aim(&[angle, power]);
    app.send(Fire);
    finish_turn(app);
}

fn state(app: &mut App) -> (Turn, u32, u32) {
    app.read(|battle: &Battle| (battle.run.turn(), battle.run.score(), battle.run.fingerprint()))
}

#[test]
fn the_campaign_has_three_chapters_of_eight_with_their_own_physics_and_every_kind_of_thing() {
    let looks: Vec<_> = PLANS.iter().map(|plan| plan.look).collect();
    assert_eq!(looks, Look::ALL.map(|look| [look; 8]).concat());
    assert_eq!(PLANS.len() as f64, siege::FORT.max);
    assert_eq!(PLANS.iter().map(|plan| &plan.name).collect::<HashSet<_>>().len(), PLANS.len());
    for plan in PLANS.iter() {
        assert_eq!(
            (plan.wind != 0, plan.gravity),
            (plan.look == Look::Coast, if plan.look == Look::Moon { 162 } else { 981 })
        );
    }
    let stuffs: HashSet<Stuff> = PLANS.iter().flat_map(|plan| &plan.pieces).map(|piece| piece.what).collect();
    assert!(stuffs.len() == 6 && Ammo::ALL.iter().all(|ammo| PLANS.iter().any(|plan| plan.shots.contains(ammo))));
}

#[test]
fn the_hints_of_every_fort_win_three_stars_through_the_game_itself() {
    let mut app = rules(&siege::LEVEL);
    for (number, plan) in (1..).zip(PLANS.iter()) {
        app.send(go_to_fort(number));
        for shot in &plan.solution {
            app.send(Order::Hint);
            app.send(Fire);
            if let Some(step) = shot.ability {
                // The step of a frame runs before the frame's tap is heard.
                while app.read(|battle: &Battle| battle.run.steps() + 1 < step && battle.run.turn() == Turn::Playing) {
                    app.update();
                }
                app.send(Act);
            }
            finish_turn(&mut app);
        }
        assert_eq!(
            app.get::<Progress>().best_in_part(&siege::LEVEL, &plan.name).map(|best| plan.stars_for(best)),
            Some(3),
            "{}",
            plan.name
        );
    }
    assert_eq!(app.done(), ["coast", "farm", "moon"]);
}

#[test]
fn the_same_shots_end_the_same_way_at_any_frame_rate_and_after_a_restart_or_an_undo() {
    let (plan, shots) = (&PLANS[7], [(12.0, 100.0), (35.0, 60.0)]);
    let moves = shots.map(|(angle, power)| arclab::fort::Move { launch: plan.launch(angle, power), ability: None });
    let alone = Replay::new(plan.clone(), moves.into()).finish();
    let expected = (alone.turn(), alone.score(), alone.fingerprint());
    let mut app = rules(&siege::LEVEL);
    app.send(go_to_fort(8));
    for hertz in [30, 60, 144] {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / hertz));
        app.send(Go::NewGame);
        shoot(&mut app, shots[0].0, shots[0].1);
        shoot(&mut app, 30.0, 95.0);
        app.send(Order::Undo);
        app.until(|battle: &Battle| !battle.is_rewinding());
        shoot(&mut app, shots[1].0, shots[1].1);
        assert_eq!(state(&mut app), expected, "at {hertz} Hz");
    }
}

#[test]
fn a_pull_is_as_long_on_any_screen_and_a_weak_or_cancelled_one_fires_nothing() {
    for (width, height, scale) in [(1280.0, 720.0, 1.0), (390.0, 844.0, 3.0)] {
        let mut player = guest(sitting_duck());
        player.resize(width, height, scale);
        let from = player.get::<Stage>().scene.center();
        player.pull(from, from - vec2(5.0, 0.0));
        player.let_go();
        player.pull(from, from - vec2(50.0, 0.0));
        player.lose_focus();
        player.let_go();
        assert_eq!((state(&mut player).0, &player.inputs()[..2]), (Turn::Aiming, &[35.0, 80.0][..]));

        // The camera is still on its way from the fort, which must not change the pull. A full one is 88 points.
        player.touch(1, TouchPhase::Started, from);
        player.touch(1, TouchPhase::Moved, from - vec2(70.4, 0.0));
        player.frames(60);
        let aim = player.inputs();
        assert!(aim[0].abs() < 0.3 && (aim[1] - 80.0).abs() < 0.3, "{aim:?}");
        player.touch(1, TouchPhase::Ended, from - vec2(70.4, 0.0));
        finish_turn(&mut player);
        assert!(player.reads("5000 points") && player.reads("Shots to spare: 2"));
    }
}

#[test]
fn a_tap_or_space_sets_the_ability_off_once() {
    for by_key in [true, false] {
        let mut player = guest(Plan { shots: vec![Ammo::Split], solution: Vec::new(), ..sitting_duck() });
        player.press(Key::Enter);
        for _ in 0..2 {
            if by_key { player.press(Key::Space) } else { player.click_at(vec2(400.0, 200.0)) }
        }
        assert_eq!(player.read(|battle: &Battle| (battle.run.bodies().len(), battle.run.armed())), (4, None));
    }
}

#[test]
fn three_losses_offer_a_hint_that_wins() {
    let mut player = guest(Plan { shots: vec![Ammo::Plain], ..sitting_duck() });
    for _ in 0..3 {
        assert!(!player.reads("Show me a hint"));
        shoot(&mut player, 90.0, 10.0);
        assert!(player.reads("The chickens held out"));
        player.press(Key::Enter);
    }
    player.click(Role::Button, "Show me a hint");
    player.press(Key::Enter);
    finish_turn(&mut player);
    assert_eq!(state(&mut player).0, Turn::Won);
}

#[test]
fn a_guest_is_proved_by_a_replay_and_not_by_what_it_claims() {
    let mut false_claim = sitting_duck();
    false_claim.solution[0].launch = [0, 100];
    for (plan, words) in
        [(sitting_duck(), "Proved: 3 stars, 5000 points"), (false_claim, "Not proved: the solution does not win")]
    {
        let mut player = guest(plan);
        while player.reads("Replaying") {
            player.update();
        }
        assert!(player.reads(words) && player.get::<Progress>().best_in_part(&siege::LEVEL, "Sitting duck").is_none());
    }
}

#[test]
fn the_map_opens_forts_as_they_are_won_and_the_game_sleeps_between_shots() {
    let mut player = Player::of(&siege::LEVEL);
    let card = |number: usize| format!("{number}. {}", PLANS[number - 1].name);
    player.click(Role::Button, &card(3));
    assert!(player.reads("Win an earlier fort"));
    player.world_mut().resource_mut::<Progress>().record_in_part(&siege::LEVEL, &PLANS[0].name, 1000);
    player.click(Role::Button, &card(3));
    assert_eq!(player.read(|battle: &Battle| battle.number), Some(3));
    for _ in 0..2 {
        player.frames(300);
        assert!(!player.is_awake());
        shoot(&mut player, 90.0, 10.0);
    }
}

#[test]
fn with_reduced_motion_the_camera_stays_still() {
    for is_calm in [true, false] {
        let mut player = Player::at(go_to_fort(1));
        player.types(if is_calm { "c" } else { "" });
        player.frames(300);
        let before = player.get::<Stage>().framing;
        player.send(Order::Hint);
        player.send(Fire);
        player.frames(100);
        assert_eq!(player.get::<Stage>().framing == before, is_calm);
    }
}

#[test]
fn a_pinch_looks_at_the_fort_and_spends_no_shot() {
    let mut player = Player::at(go_to_fort(1));
    player.frames(300);
    let (aim, scale) = (player.inputs(), player.get::<Stage>().framing.scale);
    player.pinch(player.get::<Stage>().scene.center());
    player.frames(120);
    assert_eq!((player.read(|battle: &Battle| battle.run.moves().len()), player.inputs()), (0, aim));
    assert!(player.get::<Stage>().framing.scale > scale * 1.2);
}

#[test]
fn a_guest_whose_pieces_are_all_in_one_place_is_not_simulated() {
    let mut player = guest(Plan { pieces: sitting_duck().pieces.repeat(500), ..default() });
    while player.reads("Replaying") {
        player.update();
    }
    assert!(player.reads("overlaps"));
    (0..3).for_each(|_| player.press(Key::Enter));
    assert_eq!(state(&mut player).0, Turn::Aiming);
    assert_eq!(
        player.get::<arclab::ui::Notice>().0,
        ["This level cannot be played until its pieces no longer overlap."]
    );
}

#[test]
fn a_fort_cannot_be_left_paused_since_its_panel_has_no_button_to_resume() {
    let mut app = rules(&siege::LEVEL);
    app.send(Transport::TogglePause);
    assert!(app.get::<Playback>().is_running());
}
