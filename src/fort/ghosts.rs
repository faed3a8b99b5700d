//! Keeps a ball from bumping into corners that it would really pass.
//!
//! So that nothing fast passes through a thin block, avian makes a contact before two bodies touch, and
//! treats it as an endless wall. For a ball that rolls toward the seam between two blocks, or
//! skims a corner, that wall is a ghost.

use avian2d::prelude::{Position, *};
use bevy::{ecs::system::SystemParam, prelude::*};

/// A ball that overlaps a corner by fewer metres than this has only grazed it.
const GRAZE: f32 = 0.01;
/// How far, in metres, a ball is moved aside to tell a corner from a face.
const PROBE: f32 = 0.002;

#[derive(SystemParam)]
pub(super) struct NoGhosts<'w, 's> {
    bodies: Query<
        'w,
        's,
        (&'static Collider, &'static Position, &'static Rotation, &'static LinearVelocity, &'static AngularVelocity),
    >,
}

impl CollisionHooks for NoGhosts<'_, '_> {
    fn modify_contacts(&self, pair: &mut ContactPair, _: &mut Commands) -> bool {
        let (Some(contact), Ok([a, b])) =
            (pair.find_deepest_contact(), self.bodies.get_many([pair.collider1, pair.collider2]))
        else {
            return true;
        };
        let ((ball, centre, _, velocity, _), (solid, position, rotation, drift, spin), arm) =
            match a.0.shape().as_ball() {
                Some(_) => (a, b, contact.anchor2),
                None => (b, a, contact.anchor1),
            };
        let (Some(ball), true) = (ball.shape().as_ball(), contact.normal_speed < 0.0) else { return true };
        let nearest = |to: Vec2| solid.project_point(position.0, *rotation, to, true).0;
        let (point, heading) = (nearest(centre.0), (velocity.0 - drift.0 - spin.0 * arm.perp()).normalize_or_zero());
        let behind = -heading.reject_from(point - centre.0).normalize_or_zero() * PROBE;
        // The nearest point of a face follows the ball, and a corner stays where it is.
        let (obstacle, radius) = match solid.shape().as_ball() {
            Some(round) => (position.0, round.radius),
            None if nearest(centre.0 + behind).distance(point) < PROBE / 4.0 => (point, 0.0),
            None => return true,
        };
        let (offset, clearance) = (obstacle - centre.0, ball.radius + radius - GRAZE);
        heading.perp_dot(offset).abs() < clearance
    }
}
