//! `simulate range`, `solve` and `sweep`.

use crate::support::program::{PROGRAM, arclab, assert_fails, output, simulate};
use serde_json::{Value, json};
use std::{io::Read, process::Stdio};

fn answer(call: &str) -> Value {
    serde_json::from_str(&output(&format!("{call} --format json"))).unwrap()
}

#[track_caller]
fn assert_close(value: &Value, expected: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() < 1e-6 * expected.abs(), "{value} is not {expected}");
}

#[test]
fn with_only_a_speed_and_an_angle_it_is_a_vacuum_with_no_target() {
    let shot = simulate("range --speed 30 --angle 45");
    assert_close(&shot["end"]["x"], 900.0 / 9.81);
    assert_close(&shot["apex"]["y"], 225.0 / 9.81);
    assert_eq!([&shot["hit"], &shot["landed"], &shot["track"][3]["t"]], [&json!(false), &json!(true), &json!(0.3)]);
    assert_eq!(simulate("range --interval 1")["track"].as_array().unwrap().len(), 6);
    assert_eq!(["92", "94"].map(|x| simulate(&format!("range --distance {x}"))["hit"].clone()), [true, false]);
}

#[test]
fn an_option_wins_over_a_preset() {
    assert_close(&simulate("range --world Moon")["end"]["x"], 900.0 / 1.62);
    let mixed = simulate("range --mass 0,15 --diameter 0.07 --drag-coefficient 0.35 --projectile piano --world earth");
    assert_close(&mixed["end"]["x"], 67.001_121_98);
    assert!(output("simulate range --help").contains("table-tennis-ball"));
}

#[test]
fn a_flight_that_never_lands_says_so() {
    let shot = simulate("range --world no-gravity --interval 1000");
    assert_eq!([&shot["landed"], &shot["end"]["t"]], [&json!(false), &json!(10_000.0)]);
    assert!(output("simulate range --gravity 0 --interval 1000").contains("has not landed after 10000 s"));
}

#[test]
fn solve_gives_both_angles_or_the_speed_or_exits_with_1() {
    let angles = &answer("solve range --speed 35 --distance 75 --gravity 9.8")["solutions"];
    assert_close(&angles[0]["angle"], 18.434_948_8);
    assert_close(&angles[1]["angle"], 71.565_051_2);
    let speed = answer(
        "solve range --angle 45 --distance 67.00112198 --mass 0.15 --diameter 0.07 --drag-coefficient 0.35 --air-density 1.225",
    );
    assert_close(&speed["solutions"][0]["speed"], 30.0);
    arclab("solve range --speed 5 --distance 75 --format json").code(1).stdout("{\"solutions\":[]}\n");
}

#[test]
fn a_sweep_streams_each_shot_in_order_with_both_ends_included() {
    let call = "sweep cannball1 --vx 0:100:0.1 --vy -20:-30:-2.5";
    let table = output(&format!("{call} --format csv"));
    assert!(table.starts_with("vx,vy,hit,end_t,end_x,end_y\n"));
    let rows: Vec<(f64, f64, bool, f64, f64, f64)> =
        csv::Reader::from_reader(table.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 1001 * 5);
    for (n, &(vx, vy, hit, _, x, _)) in rows.iter().enumerate() {
        assert_eq!((vx, vy), ((n / 5) as f64 / 10.0, -20.0 - 2.5 * (n % 5) as f64));
        // The ball is up for -vy ticks, and only the fastest rises over the block.
        assert!(vy == -30.0 || hit == (20.0 - vx * vy >= 300.0 - 1e-9), "{vx}, {vy}");
        assert!(hit || (x - (20.0 - vx * vy)).abs() < 1e-9);
    }
    assert_eq!(answer(call), json!({"shots": 5005, "hits": rows.iter().filter(|row| row.2).count()}));
    // Within 1.5 m of 91 m, the range's sin(2 angle) is above 0.9756: from 39° to 51°.
    assert_eq!(answer("sweep range --angle 0:90:1 --distance 91"), json!({"shots": 91, "hits": 13}));
}

#[test]
fn every_value_of_a_long_range_is_the_decimal_that_was_meant() {
    let csv = output("sweep cannball1 --vx 0:70:0.001 --format csv");
    let values = csv.lines().skip(1).map(|row| row.split(',').next().unwrap().parse::<f64>().unwrap());
    assert!(values.eq((0..=70_000).map(|n| f64::from(n) / 1000.0)));
}

#[test]
fn a_huge_sweep_ends_quietly_when_its_reader_has_had_enough() {
    let mut sweep = std::process::Command::new(PROGRAM);
    sweep.args("sweep cannball2 --speed 0:100:0.01 --angle 0:80:0.001 --format csv".split(' '));
    let mut sweep = sweep.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    sweep.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let result = sweep.wait_with_output().unwrap();
    assert!(result.status.success() && result.stderr.is_empty(), "{result:?}");
}

#[test]
fn a_wrong_call_says_what_is_allowed() {
    assert_fails("sweep cannball2 --speed 0:100:0", 2, &["--speed", "0:100:0", "not zero"]);
    assert_fails("sweep cannball2 --speed 9:1:1", 2, &["--speed", "never gets to 1"]);
    assert_fails("sweep cannball2 --angle 0:90:1", 2, &["--angle", "90", "0 to 80"]);
    assert_fails("sweep cannball2 --angle 0:80", 2, &["--angle", "FROM:TO:STEP"]);
    assert_fails("sweep cannball2 --angle 0:80:NaN", 2, &["--angle", "not a number"]);
    assert_fails("sweep cannball2 --speed 0:100:1e-300 --angle 0:80:1e-5", 2, &["too many", "1000000000"]);
    assert_fails("solve range --speed 30", 2, &["--distance"]);
    assert_fails("solve range --distance 30", 2, &["--speed", "--angle"]);
    assert_fails("solve range --distance 30 --speed 1 --angle 2", 2, &["not both"]);
    for (command, option) in [
        ("play range --homework 0.5", "--homework"),
        ("play range --volley 10.5", "--volley"),
        ("play range --seed 1.5", "--seed"),
        ("play siege --fort 1.5", "--fort"),
    ] {
        assert_fails(command, 2, &[option, "not a whole number"]);
    }
    assert_fails("solve cannball2", 2, &["cannball2", "range"]);
    assert_fails("simulate quiz", 2, &["quiz", "cannball1"]);
    assert_fails("simulate range --world pluto", 2, &["--world", "pluto", "jupiter"]);
    assert_fails("simulate range --air-density 1,225", 2, &["1225", "1.225"]);
    assert_fails("simulate range --gravity 0 --interval 0.001", 2, &["--interval", "samples"]);
}
