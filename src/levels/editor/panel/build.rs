//! The pieces to place, and what can be done to the selection.

use super::{
    super::{
        Desk,
        hand::{Hand, PLANK, Tool},
        snapping::TURN_STEP,
    },
    Page, Tabs, keys, whole_field, within,
};
use crate::{
    fort::{Form, Piece, Plan, Stuff, limits},
    prelude::*,
    view::fort::{draw_bodies, draw_land},
};
use egui::{Button, Ui, WidgetInfo, WidgetType};

const MATERIALS: [(Stuff, &str); 4] =
    [(Stuff::Wood, "Wood"), (Stuff::Stone, "Stone"), (Stuff::Ice, "Ice"), (Stuff::Land, "Land")];

/// What can be placed, in two rows.
fn palette(what: Stuff) -> [[(&'static str, Piece); 4]; 2] {
    let grown = if what == Stuff::Land { 3 } else { 1 };
    let block = |shape, size: [i32; 2]| Piece::new(what, shape, [0, 0], size.map(|side| side * grown));
    let top = if what == Stuff::Land {
        ("Hill", block(Form::Hill, [200, 60]))
    } else {
        ("Roof", block(Form::Roof, [160, 80]))
    };
    let fixed = |what, size| Piece::new(what, Form::Box, [0, 0], size);
    [
        [
            ("Plank", block(Form::Box, PLANK.size)),
            ("Post", block(Form::Box, [20, 140])),
            ("Box", block(Form::Box, [80, 80])),
            top,
        ],
        [
            ("Wedge", block(Form::Wedge, [100, 80])),
            ("Wheel", block(Form::Wheel, [80, 80])),
            ("Keg", fixed(Stuff::Keg, [70, 80])),
            ("Chicken", fixed(Stuff::Chicken, [80, 80])),
        ],
    ]
}

fn piece_button(ui: &mut Ui, name: &str, piece: Piece, is_chosen: bool, level: &Plan) -> bool {
    let button = ui.add_sized([ui.available_width(), 46.0], Button::new("").selected(is_chosen)).on_hover_text(name);
    button.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, name));
    let plan = Plan { pieces: vec![piece], look: level.look, pictures: level.pictures.clone(), ..default() };
    let canvas = Canvas::inset(ui.painter(), button.rect, piece.bounds().joined(Bounds::new(-40.0, -40.0, 80.0, 80.0)));
    draw_land(&canvas, plan.look, plan.land().map(|piece| piece.outline().collect()).collect());
    draw_bodies(&canvas, &plan, plan.standing());
    button.clicked()
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut fields: Fields,
    mut desk: ResMut<Desk>,
    mut hand: ResMut<Hand>,
    tabs: Single<&Tabs>,
    mut material: Local<Option<Stuff>>,
) {
    if tabs.page != Page::Build {
        return;
    }
    let material = material.get_or_insert(PLANK.what);
    let chosen = palette(*material).as_flattened().iter().position(|(_, piece)| hand.tool == Tool::Place(*piece));
    if widgets::choices(ui, material, &MATERIALS) {
        match chosen {
            Some(n) => hand.tool = Tool::Place(palette(*material).as_flattened()[n].1),
            None => desk.remake(*material),
        }
    }
    for row in palette(*material) {
        ui.columns(row.len(), |columns| {
            for (ui, (name, piece)) in columns.iter_mut().zip(row) {
                if piece_button(ui, name, piece, hand.tool == Tool::Place(piece), desk.plan()) {
                    hand.tool = Tool::Place(piece);
                }
            }
        });
    }
    widgets::choices(ui, &mut hand.tool, &[(Tool::Select, "Select and move"), (Tool::Pan, "Move the view")]);

    let (selected, [can_undo, can_redo]) = (desk.selected(), desk.history());
    let some = !selected.is_empty();
    let history = widgets::button_row(ui, [("Undo", can_undo), ("Redo", can_redo), ("Copy", some), ("Delete", some)]);
    let turns = widgets::button_row(ui, [("Turn left", some), ("Turn right", some), ("Mirror", some)]);
    match (history, turns) {
        ([true, ..], _) => desk.undo(),
        ([_, true, ..], _) => desk.redo(),
        ([.., true, _], _) => keys::stack(&mut commands, &mut desk, &selected),
        ([.., true], _) => desk.delete(),
        (_, [true, ..]) => desk.turn(TURN_STEP),
        (_, [_, true, _]) => desk.turn(-TURN_STEP),
        (_, [.., true]) => desk.mirror(),
        _ => {}
    }
    let [closer, further, fit] = widgets::button_row(ui, ["Zoom in", "Zoom out", "Fit"].map(|text| (text, true)));
    if let Some(zoom) = Zoom::of_buttons(closer, further) {
        let about = selected
            .first()
            .map(|piece| piece.pose().position)
            .or(Some(desk.plan().fort_bounds().centre().with_y(0.0)));
        commands.write_message(Zoom { about, ..zoom });
    } else if fit {
        hand.fit_view();
    }
    ui.columns(2, |columns| {
        columns[0].checkbox(&mut hand.snaps, "Snap and drop");
        columns[1].checkbox(&mut hand.adds, "Select several");
    });
    if let [only] = desk.selected()[..] {
        widgets::fold(ui, "Exact place and size", |ui| measurements(ui, &mut fields, &mut desk, only));
    }
}

fn measurements(ui: &mut Ui, fields: &mut Fields, desk: &mut Desk, mut piece: Piece) {
    let Piece { at: [x, y], size: [width, height], turn, .. } = &mut piece;
    let numbers = [
        (within("x", "cm", &limits::PLACE[0], 1.0).sliding(0.0, 2500.0), 1.0, x),
        (within("y", "cm", &limits::PLACE[1], 1.0).sliding(0.0, 1200.0), 1.0, y),
        (within("Width", "cm", &limits::SIZE, 1.0).sliding(10.0, 600.0), 1.0, width),
        (within("Height", "cm", &limits::SIZE, 1.0).sliding(10.0, 600.0), 1.0, height),
        (within("Turn", "degrees", &limits::TURN, 10.0).sliding(-180.0, 180.0), 10.0, turn),
    ];
    let mut edited = None;
    for (input, per_unit, value) in numbers {
        if let Some(typed) = whole_field(ui, fields, input, per_unit, *value) {
            (*value, edited) = (typed, Some(input.name));
        }
    }
    if let Some((name, &n)) = edited.zip(desk.selection.first()) {
        let size = if piece.is_round() && name == "Height" { [piece.size[1]; 2] } else { piece.size };
        desk.revise(name, |plan| plan.pieces[n] = Piece { size, ..piece });
    }
}
