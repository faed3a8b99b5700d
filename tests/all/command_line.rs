//! The `arclab` program, with no display.

use crate::support::{
    Play,
    program::{PROGRAM, assert_fails, output, simulate},
    rules,
};
use arclab::levels;
use serde_json::json;

#[test]
fn the_default_throw_is_given_in_each_format() {
    let shot = simulate("cannball1");
    assert_eq!((&shot["level"], &shot["hit"]), (&json!("cannball1"), &json!(false)));
    assert_eq!(shot["end"], json!({"t": 25.0, "x": 270.0, "y": 300.0, "vx": 10.0, "vy": 25.0}));
    assert_eq!(shot["apex"], json!({"t": 12.5, "x": 145.0, "y": 143.75, "vx": 10.0, "vy": 0.0}));
    assert_eq!(shot["track"].as_array().unwrap().len(), 26);
    let csv = output("simulate cannball1 --format csv");
    assert!(csv.starts_with("t,x,y,vx,vy\n0.0,20.0,300.0,10.0,-25.0\n1.0,30.0,276.0,10.0,-23.0\n"), "{csv}");
    assert_eq!(output("sweep cannball1"), "1 shot, 0 hits\n");
    assert!(output("simulate cannball1").starts_with("cannball1: vx 10, vy -25\nMiss, short.\n"));
}

#[test]
fn the_apex_may_be_the_start_or_the_end() {
    assert_eq!(simulate("cannball2")["apex"], json!({"t": 0.0, "x": 210.0, "y": 290.0, "vx": 10.0, "vy": 0.0}));
    let still_rising = simulate("cannball1 --vx 100 --vy -25");
    assert_eq!(still_rising["apex"], still_rising["end"]);
}

#[test]
fn it_gives_the_same_answer_as_the_ecs() {
    for (id, call, values) in [
        ("cannball1", "--vx 17.5 --vy -31", [17.5, -31.0]),
        ("cannball2", "--speed 34 --angle 42", [34.0, 42.0]),
        ("slingshot", "--x 20 --y 300", [20.0, 300.0]),
    ] {
        let played = rules(levels::catalog().find(id).unwrap()).shoot(&values).outcome;
        let shot = simulate(&format!("{id} {call}"));
        assert_eq!(shot["verdict"], played.verdict.word());
        for (name, number) in ["t", "x", "y", "vx", "vy"].into_iter().zip(played.end.columns()) {
            assert!((shot["end"][name].as_f64().unwrap() - number).abs() < 1e-9, "{id} {name}");
        }
    }
}

#[test]
fn ids_and_numbers_are_read_as_people_type_them() {
    let clean = output("simulate cannball1 --vx 9.5 --vy -20 --format json");
    for call in [
        "simulate cannBall1 --vx 9,5 --vy −20 --format json",
        "simulate --format JSON CANNBALL1 --vx +9.5 --vy -2e1",
        "simulate --format json cannball1 --vx=.95e1 --vy -20,0",
    ] {
        assert_eq!(output(call), clean, "{call}");
    }
}

#[test]
fn a_wrong_call_names_the_option_the_value_and_what_is_allowed() {
    assert_fails("simulate cannball2 --angle 81", 2, &["--angle", "81", "0 to 80"]);
    assert_fails("simulate cannball2 --speed NaN", 2, &["--speed", "NaN", "-100 to 100"]);
    assert_fails("simulate cannball2 --speed -inf", 2, &["--speed", "-inf", "finite"]);
    assert_fails("simulate slingshot --x 1,000", 2, &["--x", "1000", "1.000"]);
    assert_fails("simulate slingshot --speed 3", 2, &["--speed"]);
    assert_fails("simulate slingshot --format xml", 2, &["--format", "xml", "json"]);
    assert_fails("simulate", 2, &["cannball1"]);
    assert_fails("simulate slinghsot", 2, &["slinghsot", "slingshot"]);
    assert_fails("play canonball2", 2, &["canonball2", "cannball2"]);
    for call in ["simulate cannball2 --speed --angle 42", "sweep CannBall2 --speed --angle -4.5"] {
        assert_fails(call, 2, &["--speed needs a value before --angle"]);
    }
    assert_fails("sweep cannball2 --speed 0-100", 2, &["--speed", "0-100", "FROM:TO:STEP"]);
    assert_fails("Slingshot", 2, &["arclab play slingshot"]);
    assert_fails("play Slingshot --y 999", 2, &["--y", "999", "0 to 370"]);
}

#[test]
fn it_lists_the_levels_and_explains_itself() {
    let listing = output("levels");
    let ids: Vec<_> = listing.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(ids, levels::catalog().0.iter().map(|level| level.id).collect::<Vec<_>>());
    assert_eq!(output("--version"), concat!("arclab ", env!("CARGO_PKG_VERSION"), "\n"));
    assert!(output("--help").contains("simulate"));
    assert!(output("simulate --help").contains("0 to 80 degrees"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in ["text", "json", "csv"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut call = std::process::Command::new(PROGRAM);
        let result = call.args(["simulate", "cannball1", "--format", format]).stdout(writer).output().unwrap();
        assert!(result.status.success() && result.stderr.is_empty(), "{result:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_points_to_simulate() {
    assert_fails("play cannball2", 1, &["no display", "arclab simulate"]);
}
