//! `arclab check`, `search`, `play FILE` and `completions`.

use crate::support::{
    empty_folder,
    forts::{block, sitting_duck},
    program::{PROGRAM, assert_fails, output},
};
use arclab::fort::{Plan, Stuff, campaign};
use assert_cmd::Command;
use std::{fs, path::Path};

fn run(verb: &[&str], files: &[&Path]) -> (Option<i32>, String) {
    let output = Command::new(PROGRAM).args(verb).args(files).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn every_level_of_the_campaign_is_proved_with_three_stars() {
    let report = output("check");
    assert_eq!(
        report.lines().count(),
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/levels")).unwrap().count()
    );
    for (line, (name, _)) in report.lines().zip(campaign::FILES) {
        assert!(line.starts_with(&format!("{name}: ok, 3 stars")), "{line}");
    }
}

#[test]
fn check_gives_each_file_a_line_and_exits_with_1_unless_all_are_ok() {
    let folder = empty_folder("niveaux créés");
    let mut floating = sitting_duck();
    floating.pieces.push(block(Stuff::Wood, [900, 300], [100, 20]));
    let files = [
        (sitting_duck().to_text(), "ok, 3 stars, 5000 points"),
        (Plan { solution: Vec::new(), ..sitting_duck() }.to_text(), "unproved"),
        (sitting_duck().to_text().replace("(1200, 0)", "(0, 0)"), "line 18: the solution does not win"),
        (floating.to_text(), "line 17: the level falls down by itself"),
        (String::new(), "line 1: the file is empty"),
    ];
    for (n, (text, words)) in files.iter().enumerate() {
        let path = folder.join(format!("été {n}.level.ron"));
        fs::write(&path, text).unwrap();
        let (code, line) = run(&["check"], &[&path]);
        assert!(code == Some(i32::from(n > 0)) && line.starts_with(&format!("{}: {words}", path.display())), "{line}");
    }
    let (code, lines) = run(&["check"], &[&folder.join("missing"), &folder, &folder.join("été 0.level.ron")]);
    assert_eq!((code, lines.matches("cannot be read").count(), lines.matches(": ok").count()), (Some(1), 2, 1));
}

#[test]
fn search_writes_a_solution_that_check_accepts_and_says_when_there_is_none() {
    let path = empty_folder("search").join("a.level.ron");
    fs::write(&path, Plan { solution: Vec::new(), ..sitting_duck() }.to_text()).unwrap();
    let (code, line) = run(&["search", "--tries", "20", "--write"], &[&path]);
    assert!(code == Some(0) && line.contains("won in 1 of 3 shots"), "{line}");
    assert!(run(&["check"], &[&path]).1.contains("ok, 3 stars"));

    let mut walled =
        Plan { shots: vec![arclab::fort::Ammo::Heavy], solution: Vec::new(), power: 600, ..sitting_duck() };
    walled.pieces.push(block(Stuff::Land, [300, 1000], [100, 2000]));
    fs::write(&path, walled.to_text()).unwrap();
    let (code, line) = run(&["search", "--tries", "20", "--write"], &[&path]);
    assert!(code == Some(1) && line.contains("no solution") && fs::read_to_string(&path).unwrap() == walled.to_text());
}

#[test]
fn play_names_a_bad_file_or_link_before_it_opens_a_window() {
    assert_fails("play nothing.level.ron", 2, &["nothing.level.ron", "cannot be read"]);
    assert_fails("play Cargo.toml", 2, &["Cargo.toml: line 1"]);
    assert_fails("play index.html#v1.eNo", 2, &["cut short"]);
    assert_fails("play Cargo.toml --help", 2, &["takes no options", "--help"]);
    assert_fails("play cannon", 2, &["the nearest is cannball2"]);
    assert_fails("play seige", 2, &["the nearest is siege"]);
    assert_fails("search --tries 0", 2, &["--tries", "20 to 100000"]);
}

#[test]
fn completions_know_the_levels() {
    assert!(["bash", "zsh", "fish"].iter().all(|shell| output(&format!("completions {shell}")).contains("cannball2")));
}
