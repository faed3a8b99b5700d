//! The editor, used.

use crate::{
    fort_files::any_piece,
    support::{
        Play, Player, empty_folder,
        forts::{block, chicken, sitting_duck},
    },
};
use arclab::{
    fort::{self, Form, Piece, Plan, Stuff, Turn, campaign},
    levels::{
        editor::{self, Desk, Judge},
        siege::Battle,
    },
    platform::{
        exchange::{Arrived, ShareLink},
        saves::{Folder, MyLevels, Shelf},
    },
    prelude::*,
    stage::Stage,
};
use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::Role;
use std::path::Path;

fn start(folder: Option<&Path>) -> Player {
    let mut player = Player::at(Go::Menu);
    player.resize(1400.0, 1300.0, 1.0);
    if let Some(folder) = folder {
        player.insert_resource(MyLevels(Box::new(Folder(folder.into()))));
    }
    player.send(Go::to(&editor::LEVEL));
    player.wait();
    player
}

fn with(pieces: &[Piece]) -> Player {
    let mut player = start(None);
    player.insert_resource(Desk::new(Plan { pieces: pieces.into(), ..default() }));
    player.click(Role::Button, "Select and move");
    player
}

fn plan(player: &Player) -> Plan {
    Plan::clone(player.get::<Desk>().plan())
}

fn place(player: &mut Player, name: &str, x: f64, y: f64) {
    player.click(Role::Button, name);
    player.click_at(player.place(x, y));
}

fn drag(player: &mut Player, from: [f64; 2], to: [f64; 2]) {
    player.pull(player.place(from[0], from[1]), player.place(to[0], to[1]));
    player.let_go();
}

fn judged(player: &mut Player) {
    player.wait();
    player.until(|judge: &Judge| judge.proof.is_some() && !judge.is_searching());
}

#[test]
fn a_level_is_built_won_and_sent_and_an_edit_drops_its_proof() {
    let mut player = start(None);
    place(&mut player, "Post", 800.0, 300.0);
    place(&mut player, "Post", 960.0, 10.0);
    place(&mut player, "Plank", 885.0, 400.0);
    place(&mut player, "Chicken", 620.0, 200.0);
    let built = plan(&player);
    assert_eq!(
        built.pieces.iter().map(|piece| piece.at).collect::<Vec<_>>(),
        [[800, 70], [960, 70], [890, 150], [620, 40]]
    );
    judged(&mut player);
    assert!(player.reads("It stands"));

    player.types("t");
    player.aim(&[0.0, 80.0]);
    player.press(Key::Enter);
    player.until(|battle: &Battle| battle.run.turn() == Turn::Won);
    player.press(Key::Escape);
    judged(&mut player);
    assert!(plan(&player).plays_like(&built) && player.reads("Proved: 3 stars"));

    player.click(Role::Button, "Share");
    let button = player.widget(Role::Button, "Copy link").center();
    player.pull(button, button);
    player.button(MouseButton::Left, bevy::input::ButtonState::Released);
    let mut frames = (0..8).filter_map(|_| {
        player.update();
        player.world_mut().resource_mut::<Messages<ShareLink>>().drain().next()
    });
    assert_eq!(Plan::from_link(&frames.next().unwrap().0), Ok(plan(&player)));

    player.click(Role::Button, "Level");
    player.type_into("Name", "!");
    assert_eq!((&plan(&player).name[..], plan(&player).solution.len()), ("My level!", 1));
    player.click(Role::Button, "Add Beetroot");
    assert_eq!(plan(&player).solution.len(), 0);
}

#[test]
fn pieces_are_selected_moved_resized_turned_copied_and_deleted_and_each_is_undone() {
    let start = [block(Stuff::Wood, [600, 40], [80, 80]), block(Stuff::Stone, [900, 100], [200, 200])];
    let mut player = with(&start);
    let reach = f64::from(22.0 / player.get::<Stage>().framing.scale);
    drag(&mut player, [600.0, 40.0], [903.0, 60.0]);
    assert_eq!(plan(&player).pieces[0].at, [900, 240], "it is centred on the stone, and rests on it");
    let corner = [940.0 + reach * 0.6, 280.0 + reach * 0.6];
    drag(&mut player, corner, [corner[0] + 60.0, corner[1] - 40.0]);
    assert_eq!(plan(&player).pieces[0], block(Stuff::Wood, [930, 220], [140, 40]));
    let knob = dvec2(-reach * 0.4, 20.0 + reach * 1.7);
    drag(&mut player, (dvec2(930.0, 220.0) + knob).into(), (dvec2(930.0, 220.0) + knob.perp()).into());
    judged(&mut player);
    assert!(
        plan(&player).pieces[0].turn == 900
            && player.reads("overlaps")
            && player.read(|judge: &Judge| judge.sunk == [true; 2])
    );
    player.command("z");

    drag(&mut player, [1300.0, 600.0], [500.0, 5.0]);
    player.command("d");
    assert_eq!(plan(&player).pieces[2..].iter().map(|piece| piece.at).collect::<Vec<_>>(), [[930, 460], [900, 340]]);
    player.command("a");
    player.press(Key::Delete);
    assert_eq!(plan(&player).pieces, []);
    (0..4).for_each(|_| player.command("z"));
    assert_eq!((plan(&player).pieces, player.get::<Desk>().history()), (start.into(), [false, true]));
    (0..4).for_each(|_| player.command("y"));
    assert_eq!(plan(&player).pieces, []);
}

#[test]
fn a_cancelled_drag_changes_nothing_and_the_sling_can_be_moved() {
    let mut player = with(&[chicken([600, 40])]);
    player.pull(player.place(600.0, 40.0), player.place(900.0, 300.0));
    player.lose_focus();
    player.let_go();
    assert_eq!((plan(&player).pieces[0].at, player.get::<Desk>().history()), ([600, 40], [false; 2]));
    drag(&mut player, [0.0, 170.0], [200.0, -20.0]);
    assert_eq!(plan(&player).sling, [200, 50]);
}

#[test]
fn any_run_of_edits_undone_gives_the_start_and_redone_the_end() {
    let mut dice = fastrand::Rng::with_seed(5);
    for start in campaign::PLANS.iter() {
        let mut desk = Desk::new(Plan::clone(start));
        for _ in 0..40 {
            match dice.u8(..10) {
                0 => _ = desk.stack(&[any_piece(&mut dice)]),
                1 => desk.selection = (0..desk.plan().pieces.len()).filter(|_| dice.u8(..4) == 0).collect(),
                2 => desk.delete(),
                3 => desk.turn(dice.i32(-900..900)),
                4 => desk.mirror(),
                5 => desk.remake(Stuff::Ice),
                6 => desk.change("wind", |plan| plan.wind = dice.i32(-9..9)),
                7 => desk.undo(),
                8 => desk.redo(),
                _ => desk.end_edit(),
            }
            assert!(Plan::read(desk.plan().to_text().as_bytes()).is_ok(), "an edit made a level that cannot be opened");
        }
        let (end, mut undone) = (desk.plan().clone(), 0);
        while desk.history()[0] {
            desk.undo();
            undone += 1;
        }
        assert_eq!(desk.plan(), start);
        (0..undone).for_each(|_| desk.redo());
        assert_eq!(desk.plan(), &end);
    }
}

#[test]
fn whatever_is_dropped_rests_flush_and_overlaps_nothing() {
    let slope = Piece::new(Stuff::Land, Form::Wedge, [0, 100], [200, 200]);
    // A square's corner meets the slope y = x + 100 at x = 20, and a wheel's centre is r √2 above that line.
    assert_eq!(fort::resting_shift(&[block(Stuff::Wood, [0, 500], [40, 40])], &[slope]), 120 + 20 - 500);
    assert_eq!(fort::resting_shift(&[chicken([0, 0])], &[slope]), (100.0 + 40.0 * 2f64.sqrt()).ceil() as i32);

    let (mut dice, mut desk) = (fastrand::Rng::with_seed(9), Desk::default());
    for _ in 0..40 {
        let (at, size) = ([dice.i32(0..1500), dice.i32(0..300)], [dice.i32(10..200), dice.i32(10..200)]);
        let new = Piece { what: Stuff::Wood, at, size, ..any_piece(&mut dice) };
        desk.stack(&[new.confined()]);
        let mut pieces = desk.plan().pieces.clone();
        assert!(!fort::overlapping(&pieces).contains(&true));
        pieces.last_mut().unwrap().at[1] -= 40;
        assert!(fort::overlapping(&pieces).contains(&true), "it should have been touching something");
    }
}

#[test]
fn the_search_runs_between_frames_can_be_cancelled_and_proves_the_level() {
    let mut player = with(&sitting_duck().pieces);
    player.click(Role::Button, "Share");
    judged(&mut player);
    player.click(Role::Button, "Find a solution");
    judged(&mut player);
    judged(&mut player);
    assert!(player.reads("Proved"));

    let mut player = with(&[chicken([600, 40]), block(Stuff::Land, [300, 1000], [100, 2000])]);
    player.click(Role::Button, "Share");
    judged(&mut player);
    player.click(Role::Button, "Find a solution");
    player.click(Role::Button, "Searching… Cancel");
    player.frames(60);
    assert!(!player.is_awake() && plan(&player).solution.is_empty());
}

#[test]
fn work_is_saved_as_it_goes_and_no_level_overwrites_another() {
    let folder = empty_folder("my levels");
    let shelved = || {
        let shelf = Folder(folder.clone());
        let mut counts: Vec<_> =
            shelf.ids().iter().map(|id| Plan::read(&shelf.take_down(id).unwrap()).unwrap().pieces.len()).collect();
        counts.sort();
        counts
    };
    let mut first = start(Some(&folder));
    assert_eq!(shelved(), [0; 0]);
    place(&mut first, "Box", 500.0, 0.0);
    let mut second = start(Some(&folder));
    assert_eq!(plan(&second), plan(&first), "a new run opens where the last one stopped");

    place(&mut first, "Box", 700.0, 0.0);
    [900.0, 1100.0].into_iter().for_each(|x| place(&mut second, "Box", x, 0.0));
    assert_eq!(shelved(), [2, 3], "two copies of the game each keep their own");

    second.click(Role::Button, "Open");
    second.click(Role::Button, "New level");
    place(&mut second, "Keg", 500.0, 0.0);
    assert_eq!(shelved(), [1, 2, 3]);
    second.click(Role::Button, "Open");
    for (answer, left) in [("Keep it", 3), ("Delete it", 2)] {
        second.click(Role::Button, "Delete the open level…");
        second.click(Role::Button, answer);
        assert_eq!(shelved().len(), left);
    }
}

#[test]
fn a_failed_load_keeps_the_open_level_and_a_good_one_opens() {
    let mut player = with(&[chicken([900, 40])]);
    let before = plan(&player);
    let file = |bytes: &[u8]| Arrived::File { name: "a friend.level.ron".into(), bytes: bytes.into(), asked: None };
    for (arrival, words) in
        [(file(b"Level(\nversion: 9)"), "a friend.level.ron, line 2"), (Arrived::Link("#v1.eNo".into()), "cut short")]
    {
        player.send(arrival);
        player.wait();
        assert!(player.reads(words) && plan(&player) == before);
    }
    player.click(Role::Button, "Open");
    player.type_into("Link", &format!("#{}", sitting_duck().to_fragment().unwrap()));
    assert_eq!(plan(&player), sitting_duck());
}

#[test]
fn a_pinch_zooms_and_places_nothing() {
    let mut player = start(None);
    let stage = *player.get::<Stage>();
    player.pinch(stage.scene.center());
    assert_eq!((plan(&player).pieces, player.get::<Desk>().history()), (vec![], [false; 2]));
    assert!(player.get::<Stage>().framing.scale > stage.framing.scale * 2.0);
}

#[test]
fn a_number_that_is_half_typed_or_called_off_leaves_no_trace() {
    let mut player = start(None);
    let proved = Plan::clone(&campaign::PLANS[0]);
    player.insert_resource(Desk::new(proved.clone()));
    player.click(Role::Button, "Level");
    ["Stars", "Gravity, wind and the sling"].into_iter().for_each(|heading| player.unfold(heading));
    for field in ["Gravity", "Three stars"] {
        player.click(Role::TextInput, field);
        player.types("6");
        assert_ne!(plan(&player), proved);
        player.press(Key::Escape);
        assert_eq!((plan(&player), player.get::<Desk>().history()), (proved.clone(), [false; 2]), "{field}");
    }
    player.click(Role::TextInput, "Three stars");
    ["6", "0", "0", "0", "0"].into_iter().for_each(|digit| player.types(digit));
    assert_eq!(plan(&player).stars, [proved.stars[0], 60_000]);
}

#[test]
fn star_scores_follow_the_level_until_its_author_sets_them() {
    let stars_after_a_win = |desk: &mut Desk| {
        desk.stack(&[chicken([600, 40])]);
        desk.adopt_solution(campaign::PLANS[0].solution[..1].into(), 0);
        desk.plan().stars
    };
    let mut desk = Desk::default();
    let [first, second] = [(); 2].map(|()| stars_after_a_win(&mut desk));
    assert_eq!(second, first.map(|score| score + 1000));
    desk.change("stars", |plan| plan.stars = [10, 20]);
    assert_eq!(stars_after_a_win(&mut desk), [10, 20]);
}

#[test]
fn work_that_cannot_be_saved_is_left_only_at_the_second_asking() {
    let not_a_folder = empty_folder("no shelf").join("a file");
    std::fs::write(&not_a_folder, "").unwrap();
    let mut player = start(Some(&not_a_folder));
    place(&mut player, "Box", 500.0, 0.0);
    for pieces in [1, 0] {
        player.click(Role::Button, "Open");
        player.click(Role::Button, "New level");
        assert!(player.reads("This level is not saved") && plan(&player).pieces.len() == pieces);
    }
}

#[test]
fn a_question_takes_the_keys_and_escape_closes_only_it() {
    let mut player = start(Some(&empty_folder("asked")));
    place(&mut player, "Box", 500.0, 0.0);
    player.click(Role::Button, "Open");
    player.click(Role::Button, "Delete the open level…");
    [Key::Delete, Key::Escape].into_iter().for_each(|key| player.press(key));
    assert!(!player.reads("Delete this level?") && player.reads("My levels") && plan(&player).pieces.len() == 1);
}

#[test]
fn the_outline_of_a_slender_wedge_ends_at_its_tip() {
    for stuff in [Stuff::Land, Stuff::Wood] {
        let mut player = Player::of(&editor::LEVEL);
        let pieces = vec![Piece::new(stuff, Form::Wedge, [900, 200], [20, 400])];
        player.insert_resource(Desk::new(Plan { pieces, ..default() }));
        player.frames(120);
        let tip = player.place(910.0, 400.0);
        let lines = player.drawn(Some("egui_font_texture"));
        let near = lines.iter().map(|(corner, _)| tip - *corner).filter(|gap| gap.x.abs() < 8.0 && gap.y.abs() < 150.0);
        let overshoot = near.map(|gap| gap.y).reduce(f32::max).unwrap();
        assert!((0.0..5.0).contains(&overshoot), "{stuff:?}: {overshoot}");
    }
}
