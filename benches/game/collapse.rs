//! Ten seconds of falling towers with no window, here and in matter-js.

use crate::time;
use arclab::fort::{Form, Kind, Piece, Plan, Run, STEPS_PER_SECOND, Stuff};
use serde_json::{Value, json};
use std::process::Command;

const STOREYS: i32 = 4;
const RUNS: usize = 5;
const MATTER_DEFAULTS: &str = r#"{"positionIterations": 6, "velocityIterations": 4, "slop": 0.05}"#;
/// Its towers stand no stiller with up to four times as many iterations of either kind.
const MATTER_STILLEST: &str = r#"{"positionIterations": 24, "velocityIterations": 8, "slop": 0.01}"#;

/// `count` blocks of stone as a row of towers. They are low, so that few blocks break as they fall.
fn row_of_towers(count: usize, is_doomed: bool) -> Plan {
    let nth = |n: i32| {
        let (x, y) = (300 + 180 * (n / (3 * STOREYS)), 100 * (n % (3 * STOREYS) / 3));
        // A doomed tower has the right leg of its ground floor beside the left one.
        let right = if is_doomed && y == 0 { x - 35 } else { x + 60 };
        let [x, y, width, height] =
            [[x - 60, y + 40, 20, 80], [right, y + 40, 20, 80], [x, y + 90, 160, 20]][n as usize % 3];
        Piece::new(Stuff::Stone, Form::Box, [x, y], [width, height])
    };
    Plan { pieces: (0..count as i32).map(nth).collect(), ..Plan::default() }
}

/// Towers that all fall at once, and a chicken that is safe from them.
pub fn doomed(count: usize) -> Plan {
    let mut plan = row_of_towers(count, true);
    plan.pieces.push(crate::support::forts::chicken([-500, 40]));
    plan
}

/// The median milliseconds, the furthest that a block moved in cm, and how many blocks were left.
fn ours(plan: &Plan) -> Value {
    let mut runs = [0; RUNS].map(|_| {
        let mut run = None;
        let ms = time(|| {
            let run = run.insert(Run::new(plan.clone().into()));
            (0..10 * STEPS_PER_SECOND).for_each(|_| run.step());
        });
        (ms, run.unwrap())
    });
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (ms, run) = &runs[RUNS / 2];
    let moved = run.bodies().iter().filter_map(|seen| match seen.kind {
        Kind::Piece(_, piece) => Some(seen.pose.position.distance(piece.pose().position)),
        Kind::Shot(_) => None,
    });
    json!({"ms": ms, "moved": moved.fold(0.0, f64::max), "left": run.bodies().len()})
}

fn theirs(plan: &Plan, settings: &str) -> Value {
    let blocks = json!(plan.pieces.iter().map(|piece| [piece.at, piece.size]).collect::<Vec<_>>()).to_string();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/web/tests/peers/collapse.js");
    let output = Command::new("node").args([script, &blocks, settings]).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

pub fn run() {
    for (count, is_doomed) in [(100, false), (50, true), (100, true), (500, true)] {
        let plan = row_of_towers(count, is_doomed);
        println!("10 s of {count} blocks that {}:", if is_doomed { "fall" } else { "stand" });
        let results = [
            ("arclab", ours(&plan)),
            ("matter-js, stillest", theirs(&plan, MATTER_STILLEST)),
            ("matter-js, defaults", theirs(&plan, MATTER_DEFAULTS)),
        ];
        for (name, result) in results {
            let [ms, moved, left] = ["ms", "moved", "left"].map(|key| result[key].as_f64().unwrap());
            println!("  {name:<20}{ms:>7.0} ms, moved up to {moved:.2} cm, {left} left");
        }
    }
}
