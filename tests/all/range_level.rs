//! The range, played.

use crate::support::{Play, Player, assert_near};
use arclab::{
    catalog::Link,
    levels::{
        self,
        range::{self, Clock, Log, Tools, Volley},
    },
    platform::downloads,
    prelude::*,
    stage::Stage,
};
use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::Role;

/// The range from a link, in a window tall enough for all of its panel.
fn open(query: &str) -> Player {
    let link = Link::read(&levels::catalog(), &format!("level=range&{query}"));
    assert!(link.notes.is_empty(), "{link:?}");
    let (level, inputs) = link.level.unwrap();
    let mut player = Player::at(Go::Level(level, inputs));
    player.resize(2300.0, 2200.0, 1.0);
    player
}

fn fire(player: &mut Player) {
    player.send(Transport::TogglePace(Pace::Fast));
    player.send(Fire);
    while player.one::<Clock, ()>().is_running {
        player.update();
    }
    player.wait();
}

#[test]
fn a_shot_takes_its_real_time_scores_by_the_rings_and_can_be_scrubbed() {
    let mut player = open("distance=91&target-radius=1.5");
    player.click(Role::Button, "FIRE");
    player.frames(4 * 60);
    assert!(player.reads("In flight"));
    player.frames(30);
    assert!(player.reads("Hit! 2 of 3 stars.") && player.reads("It landed at x = 91.743 m after 4.3248 s."));
    let slider = player.widget(Role::Slider, "Time");
    player.click_at(slider.center());
    let t = player.one::<Clock, ()>().t;
    assert!((t - 2.16).abs() < 0.05 && player.reads(&significant(t * 450f64.sqrt(), 4).to_string()));
}

#[test]
fn the_view_fits_flights_from_ten_centimetres_to_a_hundred_kilometres() {
    let mut player = open("");
    for range in [0.1, 100_000.0, 30.0] {
        player.aim(&[(range * 9.81f64).sqrt()]);
        player.frames(150);
        let (start, end, scene) = (player.place(0.0, 0.0), player.place(range, 0.0), player.get::<Stage>().scene);
        assert!(scene.contains(start) && scene.contains(end) && end.x - start.x > scene.width() * 0.3, "{range} m");
        assert!(!player.is_awake());
    }
}

#[test]
fn the_view_is_zoomed_about_the_pointer_panned_and_fitted_again() {
    let mut player = open("");
    player.frames(90);
    let (fitted, place) = (player.get::<Stage>().framing, player.place(60.0, 50.0));
    player.send(Zoom { about: Some(dvec2(60.0, 50.0)), factor: 0.25 });
    player.wait();
    assert!(
        player.place(60.0, 50.0).distance(place) < 0.01 && player.get::<Stage>().framing.scale > fitted.scale * 3.9
    );
    player.pull(place, place + vec2(100.0, -40.0));
    player.let_go();
    assert!(player.place(60.0, 50.0).distance(place + vec2(100.0, -40.0)) < 1.0);
    player.click(Role::Button, "Fit");
    player.frames(120);
    assert_eq!(player.get::<Stage>().framing, fitted);
}

#[test]
fn the_barrel_the_knob_the_platform_and_the_target_are_dragged() {
    let mut player = open("angle=0&height=10&distance=60");
    let mut drag = |from: (f64, f64), offset: Vec2, by: Vec2| {
        player.frames(120);
        let start = player.place(from.0, from.1) + offset;
        let metres = player.get::<Stage>().framing.to_level(start + by) - player.get::<Stage>().framing.to_level(start);
        player.pull(start, start + by);
        player.let_go();
        (range::inputs::throw(player.get::<Inputs>()), metres)
    };
    // At 30 m/s the knob is 62 + 11 √30 points out, and at 100 m/s 172.
    assert_eq!(drag((0.0, 10.0), vec2(122.0, 0.0), vec2(50.0, 0.0)).0.speed, 100.0);
    assert_eq!(drag((0.0, 10.0), vec2(50.0, 0.0), vec2(0.0, -50.0)).0.angle, 45.0);
    let (throw, by) = drag((60.0, 0.0), Vec2::ZERO, vec2(100.0, -50.0));
    assert_near(throw.target.unwrap().centre, [60.0 + by.x, by.y], 2.0);
    let (throw, by) = drag((0.0, 10.0), Vec2::ZERO, vec2(0.0, -80.0));
    assert!((throw.height - 10.0 - by.y).abs() < 2.0);
}

#[test]
fn the_probe_reads_any_path_and_the_tape_measures() {
    let mut player = open("");
    for angle in [45.0, 70.0] {
        player.aim(&[30.0, angle]);
        fire(&mut player);
    }
    player.click_at(player.place(70.0, 17.0));
    let (number, at) = player.read(|tools: &Tools| tools.probe.unwrap());
    assert!(number == 1 && (at.position.y - (at.position.x - 9.81 * at.position.x.powi(2) / 900.0)).abs() < 1e-9);

    player.unfold("Arrows and tape");
    player.click(Role::CheckBox, "Tape");
    let [start, end] = player.read(|tools: &Tools| tools.tape.unwrap());
    player.pull(player.place(end.x, end.y), player.place(start.x + 30.0, start.y + 40.0));
    assert!((player.read(|tools: &Tools| tools.tape.unwrap()[1].distance(start)) - 50.0).abs() < 0.2);
}

#[test]
fn a_launch_can_be_given_as_vx_and_vy_or_as_energy() {
    let mut player = open("mass=2");
    player.unfold("Launch as vx, vy or energy");
    player.type_into("vx", "4");
    player.type_into("vy", "-3");
    assert_near(DVec2::from_slice(&player.inputs()), [5.0, -36.869_897_6], 1e-6);
    player.type_into("Kinetic energy", "400");
    assert_eq!(player.inputs()[0], 20.0);
}

#[test]
fn presets_set_their_inputs_and_each_projectile_has_its_own_picture() {
    let mut player = open("");
    player.click(Role::ComboBox, "World");
    player.click(Role::Button, "Mars");
    assert_eq!(player.inputs()[3..5], [3.71, 0.02]);

    let projectiles = range::LEVEL.presets[1].choices;
    assert!(projectiles.len() >= 12);
    for preset in range::LEVEL.presets.iter().flat_map(|presets| presets.choices.iter()) {
        let mut inputs = Inputs::defaults(range::LEVEL.inputs);
        preset.apply(&mut inputs);
        assert!(preset.agreement(&inputs) == preset.values.len() && !preset.source.is_empty(), "{}", preset.id);
        if projectiles.iter().any(|projectile| projectile.id == preset.id) {
            assert_eq!(
                range::inputs::projectile_picture(&inputs).name().replace('_', "-"),
                format!("{}.svg", preset.id)
            );
        }
    }
}

#[test]
fn solve_shows_its_working_and_its_answer_hits_unless_it_is_homework() {
    let mut player = open("speed=35&gravity=9.8&distance=75");
    player.unfold("Target and Solve");
    player.click(Role::Button, "Solve for angle");
    assert!(player.reads("= (35² ± 980) / (9.8 × 75)\n= 0.33333 or 3"));
    player.click(Role::Button, "Use 18.435 degrees");
    fire(&mut player);
    assert!(player.reads("Hit! 3 of 3 stars.") && player.done() == ["bullseye"]);

    player.click(Role::Button, "Set as homework: hide Solve");
    let query = Link::query(&range::LEVEL, player.get::<Inputs>());
    let mut student = open(&query);
    assert_eq!(student.get::<Inputs>(), player.get::<Inputs>());
    student.unfold("Target");
    student.click(Role::Button, "Graphs and table");
    assert!(student.reads("Target radius") && !student.reads("Solve for") && !student.reads("range by angle"));
}

#[test]
fn a_volley_has_the_spread_that_theory_gives_and_repeats_with_its_seed() {
    let statistics = ["7", "7", "8"].map(|seed| {
        let mut player = open(&format!("volley=1000&speed-spread=0.5&angle-spread=0&seed={seed}"));
        player.unfold("Volley");
        player.click(Role::Button, "Fire a volley");
        player.frames(20);
        assert!(player.reads("1000 of 1000 landed"));
        player.read(|volley: &Volley| volley.statistics().unwrap())
    });
    // The range is v² / g, so its spread is 2 v / g times that of the speed.
    for (mean, deviation) in statistics {
        assert!((mean - 91.77).abs() < 0.3 && (deviation - 3.058).abs() < 0.2, "{mean}, {deviation}");
    }
    assert!(statistics[0] == statistics[1] && statistics[0] != statistics[2]);
}

#[test]
fn every_page_shows_at_any_size_and_exports_never_overwrite_a_file() {
    let folder = crate::support::empty_folder("exports");
    let mut player = open("");
    downloads::plugin(folder.clone()).build(&mut player);
    for angle in 1..=14 {
        player.aim(&[30.0, f64::from(angle) * 5.0]);
        player.send(Fire);
    }
    assert_eq!(player.read(|log: &Log| log.records.len()), 14);
    player.click(Role::Button, "Graphs and table");
    for page in ["x", "vx", "vy", "speed", "energy", "volley", "range by angle", "table"] {
        player.click(Role::Button, page);
        assert_eq!(player.reads("Furthest: 91.743 m, at 45°"), page == "range by angle");
        [(1.0, 1.0), (390.0, 844.0), (2300.0, 2200.0)]
            .into_iter()
            .for_each(|(width, height)| player.resize(width, height, 1.0));
    }
    ["Export the table", "Export the table", "Export track 14"]
        .iter()
        .for_each(|button| player.click(Role::Button, button));
    assert!(player.reads("arclab-shots (2).csv"));

    let mut shots = csv::Reader::from_path(folder.join("arclab-shots.csv")).unwrap();
    let rows: Vec<std::collections::HashMap<String, String>> = shots.deserialize().map(Result::unwrap).collect();
    assert_eq!(
        (rows.len(), &rows[8]["angle"][..], &rows[8]["end_x"][..7], &rows[8]["distance"][..]),
        (14, "45.0", "91.7431", "")
    );
    // At 70° it is up for 5.747 s.
    assert_eq!(std::fs::read_to_string(folder.join("arclab-track-14.csv")).unwrap().lines().count(), 1 + 58 + 1);
}

#[test]
fn escape_closes_an_open_list_before_it_leaves_the_level() {
    let mut player = open("");
    player.click(Role::ComboBox, "World");
    player.press(Key::Escape);
    assert!(!player.reads("Jupiter") && player.reads("FIRE"));
    player.press(Key::Escape);
    assert_eq!(**player.get::<State<Screen>>(), Screen::Menu);
}

#[test]
fn a_shot_counts_though_it_is_not_watched_to_its_end() {
    let interruptions: [fn(&mut Player); 3] = [
        |player| player.click(Role::Slider, "Time"),
        |player| player.click(Role::Button, "Fire a volley"),
        |player| player.send(Fire),
    ];
    for interrupt in interruptions {
        let mut player = open("distance=91.743");
        player.unfold("Volley");
        player.send(Fire);
        player.aim(&[10.0]);
        assert!(player.done().is_empty());
        interrupt(&mut player);
        assert_eq!(player.done(), ["bullseye"]);
    }
}

#[test]
fn homework_closes_the_graph_that_holds_its_answer() {
    let mut player = open("distance=75");
    player.unfold("Target and Solve");
    for button in ["Graphs and table", "range by angle", "Set as homework: hide Solve"] {
        player.click(Role::Button, button);
        assert_eq!(player.reads("Furthest"), button == "range by angle");
    }
}

#[test]
fn a_volley_is_computed_whole_while_time_is_paused() {
    let mut player = open("volley=1000");
    player.unfold("Volley");
    player.send(Transport::TogglePause);
    let button = player.widget(Role::Button, "Fire a volley").center();
    player.pull(button, button);
    player.button(MouseButton::Left, bevy::input::ButtonState::Released);
    assert!((0..600).any(|_| !player.is_awake()));
    assert_eq!(player.read(|volley: &Volley| volley.landings.len()), 1000);
}
