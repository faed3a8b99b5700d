//! The target's inputs, and Solve with its working.

use super::{
    inputs::{self, ANGLE, DISTANCE, HOMEWORK, SPEED, TARGET_HEIGHT, TARGET_RADIUS},
    shown,
};
use crate::{ballistics::Throw, prelude::*};
use egui::{RichText, Ui};

/// What was asked, and the answer. It is shown for as long as it is about the present set-up.
pub(super) struct Answer {
    asked: Throw,
    finds_angle: bool,
    solutions: Vec<Throw>,
}

impl Answer {
    fn is_about(&self, throw: Throw) -> bool {
        self.asked
            == if self.finds_angle {
                Throw { angle: self.asked.angle, ..throw }
            } else {
                Throw { speed: self.asked.speed, ..throw }
            }
    }

    /// The textbook's steps with the numbers put in, where they apply.
    fn working(&self) -> String {
        let Throw { speed, angle, gravity, height, target: Some(target), .. } = self.asked else {
            return String::new();
        };
        let (x, y) = (target.centre.x, target.centre.y - height);
        if self.asked.has_drag() {
            return "With drag there is no formula. These come from a search through trial shots.".to_owned();
        } else if gravity == 0.0 || x == 0.0 {
            return "The path to this target is a straight line.".to_owned();
        }
        let (under_root, sag) = (self.asked.discriminant(x, y), x * angle.to_radians().tan() - y);
        let [v, a, g, x, y] = [speed, angle, gravity, x, y].map(shown);
        let given = format!("From the cannon, the target is at x = {x}, y = {y}.");
        if self.finds_angle {
            let roots = match self
                .solutions
                .iter()
                .map(|shot| shown(shot.angle.to_radians().tan()).to_string())
                .collect::<Vec<_>>()
            {
                _ if under_root < 0.0 => "D is negative, so no angle reaches it.".to_owned(),
                tangents => {
                    format!("= ({v}² ± {}) / ({g} × {x})\n= {}", shown(under_root.sqrt()), tangents.join(" or "))
                }
            };
            format!(
                "{given}\nD = (v²)² − g (g x² + 2 y v²)\n= ({v}²)² − {g} × ({g} × {x}² + 2 × {y} × {v}²)\n= {}\ntan(angle) = (v² ± √D) / (g x)\n{roots}",
                shown(under_root)
            )
        } else {
            let square = self.solutions.first().map(|shot| format!("= {}", shown(shot.speed * shot.speed)));
            let why_not = if sag > 0.0 {
                "No speed within the limits has that square."
            } else {
                "The barrel does not point above the target."
            };
            format!(
                "{given}\nv² = g x² / (2 cos²(angle) (x tan(angle) − y))\n= {g} × {x}² / (2 × cos²({a}°) × ({x} × tan({a}°) − {y}))\n{}",
                square.as_deref().unwrap_or(why_not)
            )
        }
    }
}

pub(super) fn target_and_solve(
    InMut(ui): InMut<Ui>,
    mut fields: Fields,
    mut commands: Commands,
    mut answer: Local<Option<Answer>>,
) {
    let throw = inputs::throw(&fields.inputs);
    let is_homework = inputs::is_homework(&fields.inputs);
    widgets::fold(ui, if is_homework { "Target" } else { "Target and Solve" }, |ui| {
        if ui.checkbox(&mut throw.target.is_some(), "Place a target").changed() {
            match throw.target {
                Some(_) => commands.queue(|world: &mut World| world.resource_mut::<Inputs>().unset(&DISTANCE)),
                None => fields.aim(&DISTANCE, significant(throw.fly().end.position.x * 0.8, 2)),
            }
        }
        if throw.target.is_none() {
            return;
        }
        [DISTANCE, TARGET_HEIGHT, TARGET_RADIUS].iter().for_each(|input| fields.show(ui, input));
        if is_homework {
            return;
        }
        ui.columns(2, |columns| {
            if widgets::wide_button(&mut columns[0], "Solve for angle").clicked() {
                *answer = Some(Answer { asked: throw, finds_angle: true, solutions: throw.solve_for_angle() });
            }
            if widgets::wide_button(&mut columns[1], "Solve for speed").clicked() {
                *answer =
                    Some(Answer { asked: throw, finds_angle: false, solutions: throw.solve_for_speed(SPEED.max) });
            }
        });
        if let Some(answer) = answer.as_ref().filter(|answer| answer.is_about(throw)) {
            widgets::well(ui, |ui| show_answer(ui, answer, &mut fields));
        }
        if widgets::wide_button(ui, "Set as homework: hide Solve").clicked() {
            fields.aim(&HOMEWORK, 1.0);
        }
    });
}

fn show_answer(ui: &mut Ui, answer: &Answer, fields: &mut Fields) {
    ui.label(RichText::new(answer.working()).size(13.0));
    if answer.solutions.is_empty() {
        ui.label("The target is out of reach.");
    }
    for solution in &answer.solutions {
        let (input, value) = if answer.finds_angle { (ANGLE, solution.angle) } else { (SPEED, solution.speed) };
        if widgets::wide_button(ui, &format!("Use {} {}", shown(value), input.unit)).clicked() {
            fields.aim(&input, value);
        }
    }
}
