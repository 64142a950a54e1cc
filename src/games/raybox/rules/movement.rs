//! How doors slide, and how a body moves through the maze.

use crate::games::raybox::level::{COMPASS, DoorKind, Fixed, Maze, Tile, Vector};
use crate::games::raybox::tuning::*;
use crate::machine::Point;

/// A body's radius, less what rounding may take from it.
const SQUEEZE: Fixed = Fixed(BODY.0 - 8);

impl Maze {
    pub fn open(&mut self, index: u8) {
        self.doors[usize::from(index)].held = DOOR_WAIT;
    }

    /// Slides the doors for one tick. None closes on any of `bodies`.
    pub fn slide_doors(&mut self, bodies: impl Iterator<Item = Vector> + Clone) {
        for door in self.doors.iter_mut().filter(|door| door.held > 0 || door.gap > Fixed::ZERO) {
            let centre = Vector::centre_of(door.square);
            let in_the_way = bodies.clone().any(|body| body.within(DOOR_CLEARANCE, centre));
            let stays = in_the_way || !matches!(door.kind, DoorKind::Plain | DoorKind::Locked(_));
            door.held = if stays { DOOR_WAIT } else { door.held.saturating_sub(1) };
            let slide = if door.held > 0 { DOOR_SPEED } else { -DOOR_SPEED };
            door.gap = (door.gap + slide).clamp(Fixed::ZERO, Fixed::ONE);
        }
    }

    /// Whether the whole square keeps bodies out.
    pub fn is_solid(&self, square: Point) -> bool {
        match self.tile(square) {
            Tile::Wall(_) | Tile::Exit => true,
            Tile::Door(index) => self.door(index).gap < DOOR_PASSABLE,
            _ => false,
        }
    }

    /// Moves a round body by `step`, which is shorter than its radius. It slides along walls and
    /// rolls round corners, so that a doorway need not be hit squarely.
    pub fn slide(&self, from: Vector, step: Vector) -> Vector {
        let mut at = from + step;
        let square = at.square();
        // Faces come before corners, or the joints of a flat wall would catch.
        let diagonals = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| Point::new(x, y));
        for way in COMPASS.into_iter().chain(diagonals).filter(|&way| self.is_solid(square + way)) {
            let centre = Vector::centre_of(square + way);
            let nearest = |at: Fixed, mid: Fixed| at.clamp(mid - Fixed::HALF, mid + Fixed::HALF);
            let touch = Vector { x: nearest(at.x, centre.x), y: nearest(at.y, centre.y) };
            at = kept_from(at, touch, BODY);
        }
        // A post reaches no further than its own square. If it pushes the body back into a
        // wall, the gap between them is too narrow.
        if self.tile(square) == Tile::Post {
            at = kept_from(at, Vector::centre_of(square), BODY + POST);
        }
        let edge = |way: Point| at + Vector { x: SQUEEZE * way.x, y: SQUEEZE * way.y };
        if COMPASS.into_iter().any(|way| self.is_solid(edge(way).square())) { from } else { at }
    }
}

/// The nearest place to `at` that is `reach` or more from `obstacle`.
fn kept_from(at: Vector, obstacle: Vector, reach: Fixed) -> Vector {
    if at.within(reach, obstacle) { obstacle + (at - obstacle).unit() * reach } else { at }
}

/// What is left of `step` when a body at `at` may not move nearer to any of `others` that it touches.
pub fn step_among(at: Vector, step: Vector, others: impl Iterator<Item = Vector>) -> Vector {
    others.filter(|&other| other != at && other.within(BODY * 5 / 2, at)).fold(
        step,
        |step, other| {
            let towards = (other - at).unit();
            step - towards * step.dot(towards).max(Fixed::ZERO)
        },
    )
}
