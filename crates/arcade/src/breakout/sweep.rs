//! Finds where a moving ball first meets a box, however far it moves in a tick.

use blitgrid::Rect;

/// A position or a velocity, as `[x, y]`.
pub type Vector = [f32; 2];

/// The index of the horizontal part of a [`Vector`].
pub const X: usize = 0;
/// The index of the vertical part of a [`Vector`].
pub const Y: usize = 1;

/// When a contact happens, and the axis along which the ball is stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub time: f32,
    pub axis: usize,
}

/// The first contact with `rect`, which is in the past if the ball is inside. The ball counts
/// as a square, so it leaves a corner as it leaves a side, which a player can foresee.
pub fn sweep(position: Vector, velocity: Vector, radius: f32, rect: Rect) -> Option<Contact> {
    let mut entry = Contact { time: f32::NEG_INFINITY, axis: Y };
    let mut exit = f32::INFINITY;
    for (axis, low, high) in [(X, rect.x, rect.right()), (Y, rect.y, rect.bottom())] {
        let low = low as f32 - radius - position[axis];
        let high = high as f32 + radius - position[axis];
        if velocity[axis] == 0.0 {
            if low >= 0.0 || high <= 0.0 {
                return None;
            }
            continue;
        }
        let (a, b) = (low / velocity[axis], high / velocity[axis]);
        if a.min(b) > entry.time {
            entry = Contact { time: a.min(b), axis };
        }
        exit = exit.min(a.max(b));
    }
    (entry.time.max(0.0) < exit).then_some(entry)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOX: Rect = Rect::new(100, 100, 40, 10);

    #[test]
    fn a_ball_of_any_speed_meets_the_near_side() {
        let from_below = sweep([120.0, 215.0], [0.0, -100_000.0], 5.0, BOX);
        assert_eq!(from_below, Some(Contact { time: 0.001, axis: Y }));
        let from_the_left = sweep([45.0, 105.0], [100.0, 1.0], 5.0, BOX);
        assert_eq!(from_the_left, Some(Contact { time: 0.5, axis: X }));
    }

    #[test]
    fn the_radius_counts() {
        assert!(sweep([96.0, 200.0], [0.0, -1.0], 5.0, BOX).is_some());
        assert!(sweep([94.0, 200.0], [0.0, -1.0], 5.0, BOX).is_none());
    }

    #[test]
    fn a_ball_that_is_leaving_makes_no_contact() {
        assert_eq!(sweep([120.0, 115.0], [3.0, 50.0], 5.0, BOX), None);
    }
}
