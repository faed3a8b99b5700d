//! The paths of the last dozen shots and of the next one, and the list of their inputs.

use super::{Clock, Log, Record, inputs, shots::Preview, shown};
use crate::prelude::*;
use egui::{Align2, Color32, Stroke};
use palette::{CREAM, INK, faded, text_font};

const MOST_PATHS: usize = 12;
const COLOURS: [Color32; 6] = [
    palette::TOMATO,
    palette::BLUE,
    palette::PLUM,
    palette::LEAF,
    Color32::from_rgb(0xa8, 0x5a, 0x00),
    Color32::from_rgb(0x00, 0x74, 0x80),
];

pub(super) fn colour(record: &Record) -> Color32 {
    COLOURS[(record.number + COLOURS.len() - 1) % COLOURS.len()]
}

/// The last dozen shots, and the chosen one, the oldest first.
pub(super) fn drawn(log: &Log) -> impl DoubleEndedIterator<Item = &Record> + Clone {
    let first = log.records.len().saturating_sub(MOST_PATHS);
    log.chosen().filter(|_| log.chosen < first).into_iter().chain(&log.records[first..])
}

pub(super) fn draw_paths(canvas: Res<Canvas>, smoothing: Smoothing, bench: Single<(&Log, &Clock, &Preview)>) {
    let (log, clock, preview) = *bench;
    if !inputs::is_homework(&preview.inputs) {
        canvas.specks(preview.outline.iter().map(|sample| sample.position), 1.3, faded(INK, 0.8));
    }
    for record in drawn(log) {
        let is_chosen = log.chosen().is_some_and(|chosen| chosen.number == record.number);
        // A scrubbed path stays whole. One in flight grows.
        let until = if is_chosen && clock.is_running { clock.smoothed(&smoothing) } else { f64::INFINITY };
        let (flight, colour) = (&record.flight, colour(record));
        if let Some(ghost) = record.ghost.as_ref().filter(|_| is_chosen) {
            canvas.arc(ghost.throw.in_vacuum(), ghost.end.t, Stroke::new(2.0, faded(colour, 0.4)));
            mark(&canvas, ghost.apex.position, Align2::CENTER_BOTTOM, "vacuum".to_owned(), palette::FAINT_INK);
        }
        let flown = record
            .outline
            .iter()
            .copied()
            .take_while(|sample| sample.t < until)
            .chain(until.is_finite().then(|| flight.at_most(until)));
        canvas.painter.line(
            flown.map(|sample| canvas.place(sample.position)).collect(),
            (if is_chosen { 3.0 } else { 1.8 }, colour),
        );

        for sample in [flight.apex, flight.end].iter().filter(|sample| sample.t <= until) {
            canvas.painter.circle(canvas.place(sample.position), 4.0, CREAM, (2.0, colour));
        }
        if flight.apex.t <= until {
            let words = if is_chosen {
                format!("{}: apex {} m", record.number, shown(flight.apex.position.y))
            } else {
                record.number.to_string()
            };
            mark(&canvas, flight.apex.position, Align2::CENTER_BOTTOM, words, colour);
        }
        if is_chosen && flight.landed && flight.end.t <= until {
            mark(
                &canvas,
                flight.end.position,
                Align2::CENTER_TOP,
                format!("{} m", shown(flight.end.position.x)),
                colour,
            );
        }
    }
}

/// A tag just above or below a point, if that is in view.
fn mark(canvas: &Canvas, point: DVec2, anchor: Align2, words: String, colour: Color32) {
    if canvas.stage.in_view().contains(point) {
        canvas.tag(
            canvas.place(point) + egui::vec2(0.0, if anchor == Align2::CENTER_TOP { 32.0 } else { -8.0 }),
            anchor,
            words,
            colour,
        );
    }
}

/// Lists each path's speed and angle, and whatever else differs between the paths.
pub(super) fn draw_legend(canvas: Res<Canvas>, log: Single<&Log>) {
    let all = canvas.painter.clip_rect();
    let differs = |input: &Input, value: f64| drawn(&log).any(|other| other.inputs.get(input) != value);
    let mut place = all.right_top() + egui::vec2(-6.0, 34.0);
    for record in drawn(&log).rev() {
        let throw = record.flight.throw;
        let mut words = format!("{}:  {} m/s, {}°", record.number, shown(throw.speed), shown(throw.angle));
        let others = record
            .inputs
            .of_shot()
            .skip(2)
            .take_while(|(input, _)| ![inputs::DISTANCE, inputs::TARGET_HEIGHT].contains(input));
        words.extend(
            others
                .filter(|(input, value)| differs(input, *value))
                .map(|(input, value)| format!(", {} {}", input.name, shown(value))),
        );
        let font = text_font(if all.width() < 500.0 { 10.5 } else { 12.5 });
        place.y = canvas.card(place, Align2::RIGHT_TOP, words, font, colour(record), faded(CREAM, 0.85)).max.y + 2.0;
        if place.y > all.min.y + all.height() * 0.45 {
            break;
        }
    }
}
