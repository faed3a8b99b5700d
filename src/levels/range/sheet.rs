//! The graphs and the table: under the scene where there is room, and otherwise in the panel.

use super::{Clock, Log, Record, Volley, graphs, inputs, paths, shots::Preview, shown};
use crate::{ballistics::Verdict, catalog::Csv, prelude::*, stage::Stage, view::egui_rect};
use egui::{Area, RichText, ScrollArea, Ui};

/// The share of the scene's height that the sheet takes.
const COVERED: f32 = 0.42;
const HEIGHT_IN_PANEL: f32 = 260.0;
const ROW_HEIGHT: f32 = 22.0;
/// An exported track has a sample this often, unless that would make more rows than a spreadsheet likes.
const TRACK_INTERVAL: f64 = 0.1;
const TRACK_ROWS: [f64; 2] = [10.0, 20_000.0];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    Against(graphs::Quantity),
    Energy,
    RangeByAngle,
    Landings,
    Table,
}

/// Which page is open, if any.
#[derive(Component, Default)]
pub(super) struct Sheet {
    pub page: Option<Page>,
    ranges: graphs::Ranges,
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    stage: Res<Stage>,
    smoothing: Smoothing,
    bench: Single<(&mut Sheet, &mut Viewfinder, &mut Log, &mut Clock, &Preview, &Volley)>,
    mut exports: MessageWriter<Export>,
) {
    let (mut sheet, mut finder, mut log, mut clock, preview, volley) = bench.into_inner();
    if widgets::wide_button(ui, if sheet.page.is_some() { "Hide the graphs and table" } else { "Graphs and table" })
        .clicked()
    {
        sheet.page = sheet.page.is_none().then_some(Page::Against(graphs::Quantity::Y));
    }
    let has_room = stage.scene.width() >= 600.0 && stage.scene.height() >= 480.0;
    finder.covered = if has_room && sheet.page.is_some() { COVERED } else { 0.0 };
    let is_homework = inputs::is_homework(&preview.inputs);
    if is_homework && sheet.page == Some(Page::RangeByAngle) {
        sheet.page = Some(Page::Table);
    }
    let Some(page) = sheet.page else { return };

    let contents = |ui: &mut Ui| {
        tabs(ui, &mut sheet.page, is_homework);
        let now = clock.smoothed(&smoothing);
        match page {
            Page::Against(quantity) => graphs::against_time(ui, quantity, &log, &clock, now),
            Page::Energy => graphs::energy(ui, &log, &clock, now),
            Page::RangeByAngle => sheet.ranges.show(ui, preview.flight.throw),
            Page::Landings => graphs::landings(ui, volley),
            Page::Table => table(ui, &mut log, &mut clock, &mut exports),
        }
    };
    if has_room {
        let scene = egui_rect(stage.scene);
        let area = scene.with_min_y(scene.max.y - scene.height() * COVERED);
        Area::new("sheet".into()).fixed_pos(area.min).constrain(false).fade_in(false).show(ui.ctx(), |ui| {
            widgets::sheet().corner_radius(0).show(ui, |ui| {
                ui.set_min_size(area.shrink(12.0).size());
                ui.set_max_size(area.shrink(12.0).size());
                ui.scope(contents);
            });
        });
    } else {
        ui.allocate_ui(egui::vec2(ui.available_width(), HEIGHT_IN_PANEL + 70.0), contents);
    }
}

fn tabs(ui: &mut Ui, open: &mut Option<Page>, is_homework: bool) {
    let quantities = graphs::Quantity::ALL.map(|quantity| (Page::Against(quantity), quantity.name()));
    let others = [
        (Page::Energy, "energy"),
        (Page::RangeByAngle, "range by angle"),
        (Page::Landings, "volley"),
        (Page::Table, "table"),
    ];
    ui.horizontal_wrapped(|ui| {
        for (page, name) in
            quantities.into_iter().chain(others).filter(|&(page, _)| !(is_homework && page == Page::RangeByAngle))
        {
            if ui.add(egui::Button::new(name).selected(*open == Some(page))).clicked() {
                *open = Some(page);
            }
        }
    });
}

fn table(ui: &mut Ui, log: &mut Log, clock: &mut Clock, exports: &mut MessageWriter<Export>) {
    ui.horizontal_wrapped(|ui| {
        if ui.add_enabled(!log.records.is_empty(), egui::Button::new("Export the table")).clicked() {
            exports.write(Export { name: "arclab-shots".into(), text: shots_as_csv(log) });
        }
        if let Some(record) =
            log.chosen().filter(|record| ui.button(format!("Export track {}", record.number)).clicked())
        {
            let seconds = record.flight.end.t.max(1e-6);
            let interval = TRACK_INTERVAL
                .min(10f64.powf((seconds / TRACK_ROWS[0]).log10().floor()))
                .max(10f64.powf((seconds / TRACK_ROWS[1]).log10().ceil()));
            exports.write(Export {
                name: format!("arclab-track-{}", record.number),
                text: Csv::of_track(record.flight.track(interval)).0,
            });
        }
    });
    let row = |cells: [String; 8]| {
        RichText::new(cells.map(|cell| format!("{cell:>10}")).concat()).font(egui::FontId::monospace(12.5))
    };
    ScrollArea::horizontal().show(ui, |ui| {
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding = egui::Vec2::ZERO;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.label(row(
            ["shot", "speed m/s", "angle °", "height m", "time s", "range m", "apex m", "stars"].map(String::from)
        ));
        let count = log.records.len();
        ScrollArea::vertical().show_rows(ui, ROW_HEIGHT, count, |ui, rows| {
            for place in rows.map(|row| count - 1 - row) {
                let (record, flight) = (&log.records[place], &log.records[place].flight);
                let numbers = [
                    flight.throw.speed,
                    flight.throw.angle,
                    flight.throw.height,
                    flight.end.t,
                    flight.end.position.x,
                    flight.apex.position.y,
                ];
                let [a, b, c, d, e, f] = numbers.map(|number| shown(number).to_string());
                let stars = record.verdict.map_or(String::new(), |_| record.stars().to_string());
                let text = row([record.number.to_string(), a, b, c, d, e, f, stars]).color(paths::colour(record));
                if ui.selectable_label(log.chosen == place, text).clicked() {
                    *clock = Clock::running_until(flight.end.t);
                    clock.hold_at(flight.end.t);
                    log.chosen = place;
                }
            }
        });
    });
}

fn shots_as_csv(log: &Log) -> String {
    let columns: Vec<_> = inputs::ALL.iter().filter(|input| input.role != Role::Setting).collect();
    let names = ["shot"]
        .into_iter()
        .chain(columns.iter().map(|input| input.name))
        .chain(Csv::ENDING)
        .chain(["apex_y", "landed"]);
    let mut table = Csv::with_header(names);
    for Record { number, inputs, flight, verdict, .. } in &log.records {
        table.word(&number.to_string());
        for input in &columns {
            match inputs.given(input) {
                Some(value) => table.numbers([value]),
                None => table.word(""),
            };
        }
        table
            .ending(*verdict == Some(Verdict::Hit), flight.end)
            .numbers([flight.apex.position.y])
            .word(&flight.landed.to_string())
            .end_row();
    }
    table.0
}
