//! Where the scene and the panel are in the window, and so where a point of the level is on the screen.

mod framing;

pub use framing::Framing;

use crate::{
    ballistics::{Bounds, Ground},
    catalog::Scene,
    mechanics::{Floor, InView, OpenLevel, Phase, Sling, Viewfinder},
};
use bevy::{prelude::*, window::PrimaryWindow};

/// The meadow behind the menu.
const MENU_SCENE: Scene = Scene::pixels(600.0, 480.0);
/// Its ground.
pub const MENU_GROUND: Ground = Ground::y_down(440.0);
const ZOOM_SECONDS: f32 = 0.15;

/// Keeps the [`Stage`] fitted to the window.
pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>().add_systems(Update, fit_stage.before(Phase::Read));
}

/// The layout of the window, in logical points from its top left corner.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Stage {
    /// The whole window.
    pub window: Rect,
    /// The part that shows the level.
    pub scene: Rect,
    /// The part that holds the controls.
    pub panel: Rect,
    /// How the level is seen now.
    pub framing: Framing,
    /// How it is seen when nothing is zoomed in on.
    pub wide: Framing,
    /// Points to a unit of the level, once the zoom has settled.
    pub settled_scale: f32,
    /// From 0 for the wide view to 1 for the close one.
    zoom: f32,
}

impl Stage {
    /// A thumbnail of `bounds`, in a level whose y points up.
    pub fn inset(scene: Rect, bounds: Bounds) -> Self {
        let framing = Framing::of_thumbnail(bounds, scene);
        Self { window: scene, scene, framing, wide: framing, ..default() }
    }

    /// The part of the level that is in view.
    pub fn in_view(&self) -> Bounds {
        self.framing.bounds_of(self.scene)
    }
}

/// The scene and the panel: side by side, or one over the other on a narrow screen.
fn split(window: Rect) -> (Rect, Rect) {
    let size = window.size();
    let (scene_end, panel_start) = if size.x < size.y.max(560.0) {
        let y = (size.y * 0.42).max(size.y - 560.0).round();
        (vec2(size.x, y), vec2(0.0, y))
    } else {
        let x = size.x - (size.x * 0.26).clamp(300.0, 380.0).round();
        (vec2(x, size.y), vec2(x, 0.0))
    };
    (Rect::from_corners(Vec2::ZERO, scene_end), Rect::from_corners(panel_start, size))
}

fn fit_stage(
    window: Single<&Window, With<PrimaryWindow>>,
    level: Option<Res<OpenLevel>>,
    finder: Option<Single<&Viewfinder>>,
    floor: Option<Single<&Floor>>,
    sling: Option<Single<&Sling>>,
    time: Res<Time<Real>>,
    mut stage: ResMut<Stage>,
    mut in_view: ResMut<InView>,
) {
    // A minimised window has no size at all.
    let whole = Rect::from_corners(Vec2::ZERO, window.size().max(Vec2::splat(16.0)));
    let (scene, panel) = if level.is_some() { split(whole) } else { (whole, Rect::default()) };
    let shown = level.as_ref().map_or(MENU_SCENE, |level| level.scene);
    let sling = sling.filter(|_| finder.is_none());
    let fitted = match (finder, floor) {
        _ if level.is_none() => Framing::of_landscape(shown, MENU_GROUND, scene),
        (Some(finder), _) => Framing::of_viewfinder(&finder, scene),
        (None, Some(floor)) => Framing::of_landscape(shown, floor.0, scene),
        (None, None) => Framing::of_board(shown, scene),
    };
    let zoomed = sling.as_ref().and_then(|sling| fitted.for_sling(sling, shown, scene));
    let (wide, close) = zoomed.unwrap_or((fitted, fitted));

    let aiming = zoomed.is_some() && sling.is_some_and(|sling| sling.is_held());
    let change = time.delta_secs().min(ZOOM_SECONDS / 3.0) / ZOOM_SECONDS;
    let zoom = (stage.zoom + if aiming { change } else { -change }).clamp(0.0, 1.0);
    let framing = wide.toward(close, zoom.smoothstep(0.0, 1.0));
    let settled_scale = if aiming { close.scale } else { wide.scale };

    stage.set_if_neq(Stage { window: whole, scene, panel, framing, wide, settled_scale, zoom });
    in_view.set_if_neq(InView(stage.in_view()));
}
