//! The readout with its time slider, the set-up beyond the three main inputs, and the tools.

use super::{
    Clock, Log, Tools,
    aids::Aids,
    camera::Framer,
    inputs::{self, ANGLE, COEFFICIENT, DENSITY, DIAMETER, GRAVITY, MASS, PRESETS, SPEED, WIND},
    shots::Preview,
    shown,
};
use crate::{catalog::Presets, prelude::*};
use egui::{ComboBox, Slider, Ui, WidgetInfo};

pub(super) fn readout(InMut(ui): InMut<Ui>, smoothing: Smoothing, bench: Single<(&Log, &Preview, &mut Clock)>) {
    let (log, preview, mut clock) = bench.into_inner();
    let (now, headline, detail) = match log.chosen() {
        Some(record) if clock.is_running => {
            (record.flight.at_most(clock.smoothed(&smoothing)), "In flight…".to_owned(), String::new())
        }
        Some(record) => (record.flight.at_most(clock.t), record.headline(), record.whereabouts(shown)),
        None => (preview.flight.at_most(0.0), "Ready".to_owned(), "Press Enter, or FIRE.".to_owned()),
    };
    let detail = if clock.is_running && clock.rate() != 1.0 {
        format!("Time runs × {}", significant(clock.rate(), 2))
    } else {
        detail
    };
    let values = now.columns().map(|number| rounded(significant(number, 4), 4).to_string());
    widgets::result(
        ui,
        &headline,
        &detail,
        &["t (s)", "x (m)", "y (m)", "vx (m/s)", "vy (m/s)"].into_iter().zip(values).collect::<Vec<_>>(),
    );

    ui.horizontal(|ui| {
        ui.label("Time");
        ui.spacing_mut().slider_width = ui.available_width();
        let mut t = clock.t;
        // A slider with no length would have its knob in the middle.
        let slider = Slider::new(&mut t, 0.0..=clock.end.max(f64::MIN_POSITIVE)).show_value(false);
        let slider = ui.add_enabled(clock.end > 0.0, slider);
        slider.widget_info(|| WidgetInfo::slider(true, t, "Time"));
        if slider.changed() {
            clock.hold_at(t);
        }
    });
}

pub(super) fn setup(InMut(ui): InMut<Ui>, mut fields: Fields) {
    PRESETS.iter().for_each(|presets| choose(ui, presets, &mut fields));
    let throw = inputs::throw(&fields.inputs);
    widgets::fold(ui, "Gravity, air and wind", |ui| {
        [GRAVITY, DENSITY, WIND].iter().for_each(|input| fields.show(ui, input));
        if !throw.has_drag() {
            ui.small("With no air there is no drag, so wind, mass and size change nothing.");
        }
    });
    widgets::fold(ui, "Mass, size and shape", |ui| {
        [MASS, DIAMETER, COEFFICIENT].iter().for_each(|input| fields.show(ui, input));
        if throw.has_drag() {
            ui.small(format!("Terminal speed: {} m/s", shown(throw.terminal_speed())));
        }
    });
    widgets::fold(ui, "Launch as vx, vy or energy", |ui| {
        let velocity = throw.in_vacuum().velocity;
        let room = |other: f64| (SPEED.max.powi(2) - other * other).max(0.0).sqrt().floor();
        let vx = Input::new("vx", "vx", 0.0, room(velocity.y), 0.0).measured_in("m/s").sliding(0.0, 100.0);
        let vy =
            Input::new("vy", "vy", -room(velocity.x), room(velocity.x), 0.0).measured_in("m/s").sliding(-100.0, 100.0);
        let typed = [(vx, velocity.x), (vy, velocity.y)].map(|(input, value)| fields.edit(ui, &input, shown(value)));
        if typed != [None; 2] {
            let velocity = dvec2(typed[0].unwrap_or(velocity.x), typed[1].unwrap_or(velocity.y));
            fields.aim(&SPEED, velocity.length());
            fields.aim(&ANGLE, if velocity == DVec2::ZERO { throw.angle } else { velocity.to_angle().to_degrees() });
        }
        let joules = |speed: f64| 0.5 * throw.mass * speed * speed;
        let energy = Input::new("energy", "Kinetic energy", 0.0, joules(SPEED.max), 0.0).measured_in("J");
        if let Some(energy) =
            fields.edit(ui, &energy.step(0.0).sliding(joules(1.0), joules(100.0)), shown(joules(throw.speed)))
        {
            fields.aim(&SPEED, (2.0 * energy / throw.mass).sqrt());
        }
    });
}

fn choose(ui: &mut Ui, presets: &Presets, fields: &mut Fields) {
    let chosen = presets.choices.iter().find(|choice| choice.agreement(&fields.inputs) == choice.values.len());
    let is_airless = presets.name == "world" && fields.inputs.get(&DENSITY) == 0.0;
    let title = chosen.map_or(if is_airless { "A vacuum" } else { "Your own" }, |choice| &choice.title);
    ui.horizontal(|ui| {
        let label = ui.label(presets.label).id;
        let list = ComboBox::from_id_salt(presets.name).selected_text(title).width(190.0).height(420.0);
        let entries = |ui: &mut Ui| {
            for choice in presets.choices.iter() {
                if ui.selectable_label(choice.title == title, &choice.title).clicked() {
                    let mut inputs = fields.inputs.clone();
                    choice.apply(&mut inputs);
                    inputs.iter().for_each(|(input, value)| fields.aim(&input, value));
                    ui.close();
                }
            }
        };
        widgets::from_right(ui, |ui| list.show_ui(ui, entries)).response.labelled_by(label);
    });
}

pub(super) fn tools(
    InMut(ui): InMut<Ui>,
    bench: Single<(&mut Aids, &mut Tools, &mut Framer, &mut Log, &Viewfinder)>,
    mut zooms: MessageWriter<Zoom>,
) {
    let (mut aids, mut tools, mut framer, mut log, finder) = bench.into_inner();
    widgets::fold(ui, "Arrows and tape", |ui| {
        ui.columns(2, |columns| {
            columns[0].checkbox(&mut aids.velocity, "Velocity");
            columns[1].checkbox(&mut aids.acceleration, "Acceleration");
            columns[0].checkbox(&mut aids.forces, "Forces");
            columns[1].checkbox(&mut aids.in_components, "Components");
            if columns[0].checkbox(&mut tools.tape.is_some(), "Tape").changed() {
                let across = |share: f64| finder.bounds.min + finder.bounds.size() * dvec2(share, 0.4);
                tools.tape = tools.tape.is_none().then(|| [across(0.35), across(0.65)]);
            }
        });
    });
    let [closer, further, fit, clear] =
        widgets::button_row(ui, ["Zoom in", "Zoom out", "Fit", "Clear"].map(|text| (text, true)));
    zooms.write_batch(Zoom::of_buttons(closer, further));
    if fit {
        framer.fit();
    }
    if clear {
        (*log, tools.probe) = default();
    }
}
