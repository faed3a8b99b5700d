//! The sling of the siege, which is aimed by an angle and a share of a full pull.

use crate::support::{Play, assert_near, only};
use arclab::prelude::*;

const ANGLE: Input = Input::new("angle", "Angle", -90.0, 90.0, 35.0);
const POWER: Input = Input::new("power", "Power", 0.0, 100.0, 80.0);
const REST: DVec2 = dvec2(300.0, 200.0);

/// A sling that stretches 150, held at (500, 400). A fingertip reaches 25, so a full pull is 100 long.
fn held() -> App {
    let mut app = only(drag_sling);
    app.insert_resource(Inputs::defaults(&[ANGLE, POWER]))
        .insert_resource(InView(Bounds::new(100.0, 50.0, 800.0, 600.0)));
    app.world_mut().spawn(Sling::pulled(REST, 150.0, [&ANGLE, &POWER]));
    app.send(Gesture::Grab { at: dvec2(500.0, 400.0), reach: 25.0 });
    app
}

#[test]
fn a_pull_from_anywhere_aims_the_other_way_and_draws_the_ball_back() {
    let mut app = held();
    app.send(Gesture::Drag(dvec2(460.0, 370.0)));
    assert_eq!(app.inputs(), [36.9, 50.0]);
    assert_near(app.one::<Position, ()>().0, [240.0, 155.0], 0.1);
}

#[test]
fn a_pull_is_what_the_finger_did_on_the_screen_while_the_camera_moved() {
    let mut app = held();
    app.insert_resource(InView(Bounds::new(-200.0, 10.0, 1600.0, 1200.0)));
    // The finger that was at (460, 370) in the first view.
    app.send(Gesture::Drag(dvec2(520.0, 650.0)));
    assert_eq!(app.inputs(), [36.9, 50.0]);
}

#[test]
fn letting_go_fires_unless_the_pull_was_under_eight_per_cent() {
    for (pull, fires, inputs) in [(8.0, 1, [0.0, 8.0]), (7.9, 0, [35.0, 80.0]), (0.0, 0, [35.0, 80.0])] {
        let mut app = held();
        app.send(Gesture::Drag(dvec2(500.0 - pull, 400.0)));
        app.send(Gesture::Release);
        assert_eq!((app.get::<Messages<Fire>>().len(), app.inputs()), (fires, inputs.into()), "{pull}");
        assert_eq!(app.one::<Position, ()>().0 == REST, fires == 0);
    }
}
