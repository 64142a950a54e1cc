//! How doors slide, and how a body moves through the maze.

use crate::games::raybox::level::{DoorKind, Maze, Tile};
use crate::games::raybox::tuning::*;
use crate::machine::{Fixed, Point, Vector};

/// A body's radius, less what rounding may take from it.
const LEAST_RADIUS: Fixed = Fixed(BODY_RADIUS.0 - 8);
/// A long move is made in steps, each of which is shorter than a body's radius.
const STEPS_A_SQUARE: i32 = 6;
const DIAGONALS: [Point; 4] =
    [Point::new(-1, -1), Point::new(1, -1), Point::new(-1, 1), Point::new(1, 1)];

impl Maze {
    pub fn open_door(&mut self, index: u8) {
        self.doors[usize::from(index)].open_for = DOOR_WAIT;
    }

    /// Slides the doors for one tick. None closes on any of `bodies`.
    pub fn slide_doors(&mut self, bodies: &[Vector]) {
        for door in self.doors.iter_mut().filter(|door| door.open_for > 0 || door.gap > Fixed::ZERO)
        {
            let centre = Vector::centre_of(door.square);
            let is_blocked = bodies.iter().any(|body| body.is_within(DOOR_CLEARANCE, centre));
            door.open_for = match door.kind {
                _ if is_blocked && door.gap > Fixed::ZERO => DOOR_WAIT,
                DoorKind::Plain | DoorKind::Locked(_) => door.open_for.saturating_sub(1),
                DoorKind::TrapGate => door.open_for,
                DoorKind::Secret | DoorKind::Gate(_) | DoorKind::FalseWall => DOOR_WAIT,
            };
            let slide = if door.open_for > 0 { DOOR_SPEED } else { -DOOR_SPEED };
            door.gap = (door.gap + slide).clamp(Fixed::ZERO, Fixed::ONE);
        }
    }

    /// Whether the whole square keeps bodies out.
    pub fn is_solid(&self, square: Point) -> bool {
        match self.tile(square) {
            Tile::Wall(_) | Tile::Exit => true,
            Tile::Door(index) => self.door(index).gap < DOOR_PASSABLE,
            Tile::Floor | Tile::Vortex | Tile::Pool | Tile::Teleport { .. } | Tile::Post => false,
        }
    }

    /// Moves a round body by `step`, which is shorter than its radius. It slides along walls and
    /// rolls round corners, so that a doorway need not be hit squarely.
    pub fn slide(&self, from: Vector, step: Vector) -> Vector {
        let mut at = from + step;
        let square = at.square();
        // Faces come before corners, or the joints of a flat wall would catch.
        for offset in Point::DIRECTIONS.into_iter().chain(DIAGONALS) {
            if self.is_solid(square + offset) {
                at = pushed_away(at, nearest_in_square(square + offset, at), BODY_RADIUS);
            }
        }
        // A post reaches no further than its own square.
        if self.tile(square) == Tile::Post {
            at = pushed_away(at, Vector::centre_of(square), BODY_RADIUS + POST_RADIUS);
        }
        // If a post has pushed the body back into a wall, the gap between them is too narrow.
        let is_in_wall = Point::DIRECTIONS.into_iter().any(|direction| {
            let edge = at + Vector::new(LEAST_RADIUS * direction.x, LEAST_RADIUS * direction.y);
            self.is_solid(edge.square())
        });
        if is_in_wall { from } else { at }
    }

    /// Moves a body by `step` so many times, for a jump that is longer than its radius.
    pub fn slide_repeatedly(&self, from: Vector, step: Vector, times: i32) -> Vector {
        (0..times).fold(from, |at, _| self.slide(at, step))
    }

    /// Moves a body by `distance` in `direction`, or as far as the maze allows.
    pub fn shove(&self, from: Vector, direction: Vector, distance: Fixed) -> Vector {
        let steps = distance.mul_round(STEPS_A_SQUARE).max(1);
        self.slide_repeatedly(from, direction * (distance / steps), steps)
    }
}

/// The point of `square` that is nearest to `at`.
fn nearest_in_square(square: Point, at: Vector) -> Vector {
    let corner = Vector::whole(square);
    Vector::new(
        at.x.clamp(corner.x, corner.x + Fixed::ONE),
        at.y.clamp(corner.y, corner.y + Fixed::ONE),
    )
}

/// The nearest position to `at` that is `distance` or more from `obstacle`.
fn pushed_away(at: Vector, obstacle: Vector, distance: Fixed) -> Vector {
    if at.is_within(distance, obstacle) {
        obstacle + (at - obstacle).normalized() * distance
    } else {
        at
    }
}

/// What is left of `step` when a body at `at` may not move nearer to any of `others` that it
/// touches.
pub fn step_among(at: Vector, mut step: Vector, others: impl Iterator<Item = Vector>) -> Vector {
    for other in others {
        if other != at && other.is_within(BODY_RADIUS * 5 / 2, at) {
            let towards = (other - at).normalized();
            step = step - towards * step.dot(towards).max(Fixed::ZERO);
        }
    }
    step
}
