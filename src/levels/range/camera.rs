//! A view that fits the flight by itself, until the player zooms or pans it.

use super::{Log, Record, Tools, Volley, inputs, shots::Preview};
use crate::prelude::*;

/// The narrowest and the widest view, in metres.
const WIDTHS: [f64; 2] = [0.01, 1e8];
/// What is shown of a throw that goes nowhere.
const LEAST_FIT: f64 = 0.05;
/// The view is fitted again when the flight fills less of it than this.
const TOO_EMPTY: f64 = 0.45;

/// Where the view is going.
#[derive(Component, Default)]
pub(super) struct Framer {
    /// Whether the player has taken the view over.
    pub is_manual: bool,
    goal: Option<Bounds>,
}

impl Framer {
    pub fn fit(&mut self) {
        *self = default();
    }
}

fn around(bounds: Bounds, record: &Record) -> Bounds {
    let ghost = record.ghost.iter().flat_map(|ghost| [ghost.apex, ghost.end]);
    let path = record.outline.iter().fold(bounds, |bounds, sample| bounds.including(sample.position));
    let with_ghost = ghost.fold(path, |bounds, sample| bounds.including(sample.position));
    // A ghost that dwarfs the real path is left to run out of the view.
    if with_ghost.size().length() < 2.5 * path.size().length() { with_ghost } else { path }
}

/// The cannon, the target, the next shot and the chosen one.
pub(super) fn worth_seeing(inputs: &Inputs, preview: &Preview, chosen: Option<&Record>) -> Bounds {
    let throw = preview.flight.throw;
    let mut bounds = Bounds::default().including(dvec2(0.0, throw.height));
    if let Some(target) = throw.target {
        bounds = bounds.including(target.centre + target.radius).including(target.centre - DVec2::X * target.radius);
    }
    bounds = [(!inputs::is_homework(inputs)).then_some(&preview.0), chosen].into_iter().flatten().fold(bounds, around);
    let longest = if bounds.size() == DVec2::ZERO { 10.0 } else { bounds.size().max_element().max(LEAST_FIT) };
    bounds.including(bounds.min + longest * 0.1)
}

/// Room to grow in, so that the view does not move at every nudge of a slider.
pub(super) fn with_room(wanted: Bounds) -> Bounds {
    wanted.scaled_about(DVec2::ZERO, 1.12)
}

pub(super) fn frame_flight(
    mut zooms: MessageReader<Zoom>,
    inputs: Res<Inputs>,
    time: Res<Time<Real>>,
    bench: Single<(&Preview, &Log, &Volley, &Tools, &mut Framer, &mut Viewfinder)>,
) {
    let (preview, log, volley, tools, mut framer, mut finder) = bench.into_inner();
    let mut view = finder.bounds;
    for zoom in zooms.read() {
        view = zoom.applied_to(view, WIDTHS);
        framer.is_manual = true;
    }
    // A view that moved during a drag would pull the handle from under the pointer.
    if !framer.is_manual && !tools.is_dragging() {
        let wanted = volley
            .landings
            .iter()
            .fold(worth_seeing(&inputs, preview, log.chosen()), |all, &x| all.including(DVec2::X * x));
        let suits = |goal: &Bounds| {
            goal.contains(wanted.min)
                && goal.contains(wanted.max)
                && (wanted.size() / goal.size()).max_element() > TOO_EMPTY
        };
        let goal = framer.goal.filter(suits).unwrap_or(with_room(wanted));
        framer.goal = Some(goal);
        view = view.glided(goal, 12.0, frame_seconds(&time));
    }
    finder.bounds = view;
}
