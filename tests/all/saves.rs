//! Progress on disk, in a folder of each test's own.

use crate::support::{Play, Player, empty_folder, rules};
use arclab::{
    levels::{bounce, cannball1, cannball2, collect},
    platform::saves::{self, Folder},
    prelude::*,
};
use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::Role;
use std::{
    fs,
    path::{Path, PathBuf},
};

const VERSION_1: &str = include_str!("../formats/progress-1.json");

fn holding(name: &str, save: impl AsRef<[u8]>) -> PathBuf {
    let folder = empty_folder(name);
    fs::write(folder.join("progress.json"), save).unwrap();
    folder
}

/// Starts a copy of the game, and gives what it had to tell the player.
fn start(folder: &Path) -> (App, String) {
    let mut app = rules(&cannball2::LEVEL);
    app.add_plugins(saves::plugin(Folder(folder.into())));
    app.update();
    let notes = app.world_mut().resource_mut::<Messages<Notify>>().drain().map(|note| note.0).collect();
    (app, notes)
}

fn record(app: &mut App, level: &Level, result: Best) {
    app.world_mut().resource_mut::<Progress>().record(level, result);
    app.update();
}

fn bests(folder: &Path) -> [Option<Best>; 2] {
    [&bounce::LEVEL, &collect::LEVEL].map(|level| start(folder).0.get::<Progress>().best(level))
}

#[test]
fn tasks_scores_and_settings_outlast_a_restart() {
    let folder = empty_folder("restart").join("not yet thére");
    let (mut app, _) = start(&folder);
    app.shoot(&[34.0, 42.0]);
    app.world_mut().resource_mut::<Switches>().toggle(Switch::Mute);
    record(&mut app, &bounce::LEVEL, Best::Points(7));
    let (again, notes) = start(&folder);
    assert_eq!(
        (again.done(), again.get::<Switches>().is_on(Switch::Mute), notes),
        (vec!["hit".into()], true, String::new())
    );
    assert_eq!(bests(&folder), [Some(Best::Points(7)), None]);
}

#[test]
fn a_version_1_save_opens_whole_even_after_an_editor_has_saved_it() {
    for text in [VERSION_1.to_owned(), format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))] {
        let folder = holding("version-1", text);
        let (mut app, notes) = start(&folder);
        assert_eq!((app.done(), notes), (vec!["hit".into(), "round-7".into()], String::new()));
        assert!(Switch::ALL.iter().all(|&it| app.get::<Switches>().is_on(it) == (it != Switch::ReducedMotion)));
        record(&mut app, &cannball1::LEVEL, Best::Points(1));
        assert_eq!(bests(&folder), [Some(Best::Points(12)), Some(Best::Seconds(9.5))]);
        assert!(fs::read_to_string(folder.join("progress.json")).unwrap().contains("someone-elses-level"));
    }
}

#[test]
fn a_power_cut_during_a_save_leaves_the_last_good_one() {
    let folder = holding("power-cut", VERSION_1);
    fs::write(folder.join("progress.new"), &VERSION_1[..40]).unwrap();
    assert_eq!(bests(&folder)[0], Some(Best::Points(12)));
    record(&mut start(&folder).0, &bounce::LEVEL, Best::Points(13));
    assert_eq!(bests(&folder)[0], Some(Best::Points(13)));
}

#[test]
fn each_damaged_save_is_kept_beside_a_fresh_start() {
    let folder = empty_folder("damaged");
    let deep = "[".repeat(100_000);
    let damaged: [&[u8]; 5] = [b"", &VERSION_1.as_bytes()[..90], b"\xff\xfe\0", b"{\"version\": 1}", deep.as_bytes()];
    for (n, bytes) in damaged.iter().enumerate() {
        fs::write(folder.join("progress.json"), bytes).unwrap();
        let (mut app, notes) = start(&folder);
        assert!(notes.contains(&format!("progress.damaged-{}.json", n + 1)), "{notes}");
        record(&mut app, &bounce::LEVEL, Best::Points(2));
        assert_eq!(bests(&folder), [Some(Best::Points(2)), None]);
    }
    for (n, bytes) in damaged.iter().enumerate() {
        assert_eq!(&fs::read(folder.join(format!("progress.damaged-{}.json", n + 1))).unwrap(), bytes);
    }
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let newer = r#"{"version": 2, "results": "of another shape"}"#;
    let folder = holding("newer", newer);
    let (mut app, notes) = start(&folder);
    app.world_mut().resource_mut::<Progress>().erase();
    record(&mut app, &bounce::LEVEL, Best::Points(2));
    assert!(notes.contains("newer arclab"));
    assert_eq!(fs::read_to_string(folder.join("progress.json")).unwrap(), newer);
}

#[test]
fn two_copies_keep_the_better_result_of_each_level() {
    let folder = empty_folder("two-copies");
    std::thread::scope(|threads| {
        for (points, seconds) in [(100, 30.0), (50, 20.0)] {
            let folder = &folder;
            threads.spawn(move || {
                let (mut app, _) = start(folder);
                for n in 0..10 {
                    record(&mut app, &bounce::LEVEL, Best::Points(points + n));
                    record(&mut app, &collect::LEVEL, Best::Seconds(seconds - f64::from(n)));
                }
            });
        }
    });
    assert_eq!(bests(&folder), [Some(Best::Points(109)), Some(Best::Seconds(11.0))]);
}

#[test]
fn another_copy_does_not_bring_back_what_was_erased() {
    let folder = holding("erased", VERSION_1);
    let (mut first, mut second) = (start(&folder).0, start(&folder).0);
    first.world_mut().resource_mut::<Progress>().erase();
    first.update();
    record(&mut second, &bounce::LEVEL, Best::Points(3));
    assert_eq!(bests(&folder), [Some(Best::Points(3)), None]);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_loses_nothing_once_it_can() {
    let folder = empty_folder("blocked").join("a file");
    fs::write(&folder, "").unwrap();
    let (mut app, notes) = start(&folder);
    record(&mut app, &bounce::LEVEL, Best::Points(4));
    assert!(notes.contains("cannot be saved") && app.get::<Messages<Notify>>().is_empty());
    fs::remove_file(&folder).unwrap();
    record(&mut app, &collect::LEVEL, Best::Seconds(8.0));
    assert_eq!(bests(&folder), [Some(Best::Points(4)), Some(Best::Seconds(8.0))]);
}

#[test]
fn the_menu_suggests_the_first_unfinished_level_and_asks_before_a_reset() {
    let mut player = Player::at(Go::Menu);
    player.resize(1280.0, 1600.0, 1.0);
    player.press(Key::Enter);
    for values in [[0.0, 0.0], [-1.0, -1.0], [2.0, 1.0]] {
        player.aim(&values);
        player.wait();
    }
    player.press(Key::Escape);
    for (answer, next) in [("Keep it", "Next: Entities"), ("Erase it", "Next: Velocity")] {
        player.click(Role::Button, "Reset progress…");
        assert!(player.reads("Next: Entities"));
        player.click(Role::Button, answer);
        assert!(player.reads(next) && !player.reads("Reset progress?"));
    }
}

/// The test runs itself as the victim, which saves ever higher scores and reports each one.
#[test]
fn a_game_that_is_killed_while_it_saves_keeps_the_last_result_or_the_one_before() {
    use std::io::{BufRead, BufReader};
    let best = |app: &App| match app.get::<Progress>().best(&bounce::LEVEL) {
        Some(Best::Points(points)) => points,
        _ => 0,
    };
    if let Some(folder) = std::env::var_os("ARCLAB_VICTIM") {
        let mut app = start(folder.as_ref()).0;
        for points in best(&app) + 1..=u32::MAX {
            eprintln!("{points}");
            record(&mut app, &bounce::LEVEL, Best::Points(points));
        }
    }
    let (folder, mut dice, name) = (empty_folder("kills"), fastrand::Rng::with_seed(4), std::thread::current());
    for _ in 0..200 {
        let mut victim = std::process::Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "--nocapture", name.name().unwrap()])
            .env("ARCLAB_VICTIM", &folder)
            .stdout(std::process::Stdio::null())
            .stderr(std::process::Stdio::piped())
            .spawn()
            .unwrap();
        let mut begun = BufReader::new(victim.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first = begun.next();
        std::thread::sleep(Duration::from_micros(dice.u64(..8000)));
        victim.kill().and_then(|()| victim.wait()).unwrap();
        // The last line may be cut short, and then it is the smaller number.
        let last = first.into_iter().chain(begun).filter_map(|line| line.parse::<u32>().ok()).max().unwrap();
        let (app, notes) = start(&folder);
        assert!(notes.is_empty() && (last - 1..=last).contains(&best(&app)), "{notes} {} of {last}", best(&app));
    }
}

#[test]
fn a_save_is_read_where_no_lock_can_be_made() {
    let (writable, read_only) = (holding("writable", VERSION_1), holding("read-only", VERSION_1));
    fs::create_dir(read_only.join("progress.lock")).unwrap();
    assert!(bests(&read_only) == bests(&writable) && bests(&read_only) != [None; 2]);
}
