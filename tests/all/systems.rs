//! Each core system alone, in a world that holds only what it needs.

use crate::support::{Play, assert_near, only};
use arclab::prelude::*;
use arclab::{ballistics::Parabola, levels::slingshot};

/// A shot that has just flown its fourth tick, from `from`.
fn after_a_tick(from: [f64; 2], velocity: [f64; 2]) -> impl Bundle {
    let path = Parabola { position: from.into(), velocity: velocity.into(), gravity: 2.0 };
    let (end, sweep) = (path.at(1.0), Sweep { path, began: 3.0, duration: 1.0, ..default() });
    (Shot { path, hit: None }, Position(end.position), Velocity(end.velocity), sweep)
}

fn wall(after_hit: AfterHit) -> Target {
    Target { hit_box: Bounds::new(50.0, -100.0, 1.0, 200.0), after_hit, struck: false }
}

#[test]
fn a_step_moves_by_the_average_of_the_old_and_new_velocity() {
    let mut app = only(integrate_gravity);
    app.insert_resource(StepLength(1.0));
    app.world_mut().spawn((Position(dvec2(20.0, 300.0)), Velocity(dvec2(10.0, -25.0)), Gravity(2.0)));
    app.world_mut().spawn((Position(DVec2::ZERO), Velocity(dvec2(3.0, 4.0))));
    app.world_mut().spawn(Position(DVec2::ONE));
    app.update();
    assert_eq!(app.one::<Position, With<Gravity>>().0, dvec2(30.0, 276.0));
    assert_eq!(app.one::<Velocity, With<Gravity>>().0, dvec2(10.0, -23.0));
    assert_eq!(app.one::<Position, (With<Velocity>, Without<Gravity>)>().0, dvec2(3.0, 4.0));
    assert_eq!(app.one::<Position, Without<Velocity>>().0, DVec2::ONE);
}

#[test]
fn a_step_into_the_ground_ends_on_its_surface() {
    let mut app = only(collide_ground);
    app.world_mut().spawn(Floor(Ground::y_down(300.0)));
    // 290 + 19.5 t + t² = 300 at t = 0.5.
    app.world_mut().spawn(after_a_tick([0.0, 290.0], [8.0, 19.5]));
    app.update();
    assert_eq!(app.one::<Position, With<Shot>>().0, dvec2(4.0, 300.0));
    assert_eq!(app.one::<Velocity, ()>().0, dvec2(8.0, 20.5));
    assert_eq!(app.one::<Sweep, ()>().stopped_by, Some(Surface::Ground));
}

#[test]
fn a_step_right_through_a_thin_target_hits_it_once() {
    for (after_hit, end) in [(AfterHit::Stop, dvec2(50.0, 0.25)), (AfterHit::FlyOn, dvec2(100.0, 1.0))] {
        let mut app = only(collide_target);
        app.world_mut().spawn(wall(after_hit));
        app.world_mut().spawn(after_a_tick([0.0, 0.0], [100.0, 0.0]));
        app.frames(2);
        let hits: Vec<_> = app.world_mut().resource_mut::<Messages<Hit>>().drain().map(|hit| hit.contact.t).collect();
        assert_eq!(hits, [3.5]);
        assert_eq!(app.one::<Position, With<Shot>>().0, end);
        assert!(app.one::<Target, ()>().struck);
    }
}

#[test]
fn a_step_that_passes_a_target_leaves_it_standing() {
    let mut app = only(collide_target);
    app.world_mut().spawn(wall(AfterHit::Stop));
    app.world_mut().spawn(after_a_tick([0.0, 100.0], [100.0, 0.0]));
    app.update();
    assert!(!app.one::<Target, ()>().struck);
}

#[test]
fn a_sling_follows_a_press_inside_its_circle_and_fires_on_release() {
    for (grab_x, ends_at, fires) in [(121.9, dvec2(0.0, 300.0), 1), (122.0, dvec2(100.0, 240.0), 0)] {
        let mut app = only(drag_sling);
        let ([x, y], inputs) =
            (slingshot::LEVEL.inputs.first_chunk().unwrap(), Inputs::defaults(slingshot::LEVEL.inputs));
        app.world_mut().spawn(Sling::bundle([dvec2(180.0, 230.0); 2], [x, y], &inputs));
        app.insert_resource(inputs);
        app.send(Gesture::Grab { at: dvec2(grab_x, 240.0), reach: 22.0 });
        app.send(Gesture::Drag(dvec2(-50.0, 300.0)));
        app.send(Gesture::Release);
        assert_eq!(app.one::<Position, ()>().0, ends_at);
        assert_eq!(app.get::<Messages<Fire>>().len(), fires);
    }
}

#[test]
fn a_target_shows_its_second_picture_while_it_is_struck() {
    let mut app = only(swap_target_sprite);
    let course = slingshot::LEVEL.flight.unwrap().course;
    let target =
        Target::bundle(course, (&pictures::HILL, dvec2(500.0, 50.0)), (&pictures::PLATEAU, dvec2(450.0, 220.0)));
    let target = app.world_mut().spawn(target).id();
    for (struck, picture, offset) in
        [(true, &pictures::PLATEAU, dvec2(-50.0, 170.0)), (false, &pictures::HILL, DVec2::ZERO)]
    {
        app.world_mut().get_mut::<Target>(target).unwrap().struck = struck;
        app.update();
        let figure = app.one::<Figure, ()>();
        assert_eq!((figure.picture, figure.offset), (picture, offset));
    }
}

#[test]
fn a_zoom_button_keeps_the_ground_in_place_and_stops_at_its_limits() {
    let view = Bounds::new(0.0, 10.0, 300.0, 150.0);
    let after = |closer, further, widths| Some(Zoom::of_buttons(closer, further)?.applied_to(view, widths));
    assert_eq!(after(false, false, [1.0, 1000.0]), None);
    assert_eq!(after(true, false, [1.0, 1000.0]), Some(Bounds::new(60.0, 10.0, 180.0, 90.0)));
    assert_near(after(false, true, [1.0, 1000.0]).unwrap().size(), [500.0, 250.0], 1e-9);
    assert_near(after(false, true, [1.0, 400.0]).unwrap().size(), [400.0, 200.0], 1e-9);
}

#[test]
fn a_frame_after_a_long_sleep_counts_as_a_tenth_of_a_second() {
    let mut clock = Time::<Real>::default();
    clock.update_with_duration(Duration::ZERO);
    for (milliseconds, seconds) in [(20, 0.02), (60_000, 0.1)] {
        clock.update_with_duration(Duration::from_millis(milliseconds));
        assert_eq!(frame_seconds(&clock), seconds);
    }
}

#[test]
fn a_figure_keeps_its_picture_when_it_is_tinted_and_scaled() {
    let figure = Figure::new(&pictures::BALL, Layer::Ball).tinted(Color::BLACK).scaled(2.0);
    assert_eq!((figure.picture, figure.tint, figure.scale), (&pictures::BALL, Color::BLACK, Vec2::splat(2.0)));
}
