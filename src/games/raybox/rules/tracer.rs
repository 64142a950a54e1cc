//! The DDA tracer: it follows one ray from grid line to grid line until it meets a wall.
//! It keeps to the bits of a fixed-point format, as a tracer in hardware must.

use crate::games::raybox::level::{Door, Fixed, Maze, Side, Tile, Vector};
use crate::machine::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hit {
    /// In lengths of the ray. For a ray through the view plane that is the depth, so there is
    /// no fisheye.
    pub distance: Fixed,
    pub square: Point,
    pub side: Side,
    /// How far along the face, from its left end as it is seen: at least 0 and less than 1.
    pub across: Fixed,
}

/// A fixed-point format, as in Q12.12. The whole bits include the sign.
#[derive(Clone, Copy)]
pub struct Precision {
    whole: u32,
    fraction: u32,
}

impl Precision {
    pub const FULL: Self = Self::q(12, 12);
    /// In the order of the cartridge's option.
    pub const ALL: [Self; 5] =
        [Self::FULL, Self::q(12, 9), Self::q(12, 8), Self::q(11, 9), Self::q(10, 8)];

    const fn q(whole: u32, fraction: u32) -> Self {
        Self { whole, fraction }
    }
}

/// The bits that a format has, lined up with Q12.12.
#[derive(Clone, Copy)]
struct Register(u32);

impl Register {
    fn new(Precision { whole, fraction }: Precision) -> Self {
        Self(((1 << (whole + fraction)) - 1) << (Fixed::FRACTION_BITS - fraction))
    }

    /// Drops the fraction bits that the format lacks.
    fn coarsen(self, value: Fixed) -> Fixed {
        Fixed(value.0 & (-1 << self.0.trailing_zeros()))
    }

    /// How many rays make `length`, which is at most 1. It saturates at the largest signed
    /// value, so a ray along an axis has a step too.
    fn quotient(self, length: Fixed, ray: Fixed) -> u32 {
        let exact = ((length.0 as u32) << Fixed::FRACTION_BITS).checked_div(ray.0.unsigned_abs());
        exact.unwrap_or(u32::MAX).min(self.0 >> 1) & self.0
    }
}

/// A ray's progress through the grid lines of one axis.
struct Track {
    /// To the next line. It is unsigned: beside an axis the step is nearly the largest signed
    /// value, so a signed sum would turn negative and win every comparison from then on.
    distance: u32,
    step: u32,
    heading: i32,
}

impl Track {
    fn new(from: Fixed, ray: Fixed, register: Register) -> Self {
        let step = register.quotient(Fixed::ONE, ray);
        let (heading, gap) = if ray < Fixed::ZERO {
            (-1, from.fraction())
        } else {
            (1, Fixed::ONE - from.fraction())
        };
        Self { distance: register.quotient(gap, ray), step, heading }
    }

    /// Crosses the next line, and gives the distance to it.
    fn cross(&mut self, register: Register) -> Fixed {
        let reached = self.distance;
        self.distance = (reached + self.step) & register.0;
        Fixed(reached as i32)
    }
}

pub fn trace(maze: &Maze, from: Vector, ray: Vector, precision: Precision) -> Hit {
    trace_comparing(maze, from, ray, precision, |x, y| x < y)
}

/// Traces with `nearer` to compare track distances. It always ends, because every step enters a
/// new square and everything outside the maze is wall.
pub fn trace_comparing(
    maze: &Maze,
    from: Vector,
    ray: Vector,
    precision: Precision,
    nearer: impl Fn(u32, u32) -> bool,
) -> Hit {
    let register = Register::new(precision);
    let [from, ray] = [from, ray]
        .map(|vector| Vector { x: register.coarsen(vector.x), y: register.coarsen(vector.y) });
    let (mut x, mut y) = (Track::new(from.x, ray.x, register), Track::new(from.y, ray.y, register));
    let hit = |square, side, distance| {
        let at = from + ray * distance;
        let (along, mirrored) = match side {
            Side::EastWest => (at.y, ray.x < Fixed::ZERO),
            Side::NorthSouth => (at.x, ray.y > Fixed::ZERO),
        };
        let across = if mirrored { Fixed(!along.0) } else { along }.fraction();
        Hit { distance, square, side, across }
    };
    let mut square = from.square();
    // A ray that starts in a doorway may still have the door ahead of it.
    if let Some(door) = maze.door_at(square).filter(|door| !door.kind.is_flush()) {
        let side = maze.doorway(square);
        let track = if side == Side::EastWest { &x } else { &y };
        if let Some(panel) = track.distance.checked_sub(track.step / 2)
            && panel <= x.distance.min(y.distance)
            && let Some(hit) = on_leaf(door, hit(square, side, Fixed(panel as i32)))
        {
            return hit;
        }
    }
    loop {
        let (side, distance) = if nearer(x.distance, y.distance) {
            square.x += x.heading;
            (Side::EastWest, x.cross(register))
        } else {
            square.y += y.heading;
            (Side::NorthSouth, y.cross(register))
        };
        let door = match maze.tile(square) {
            Tile::Wall(_) | Tile::Exit => return hit(square, side, distance),
            Tile::Door(index) => maze.door(index),
            _ => continue,
        };

        let step = if side == Side::EastWest { x.step } else { y.step };
        let inset = if door.kind.is_flush() { 0 } else { step / 2 };
        let panel = distance.0 as u32 + inset;
        if panel <= x.distance.min(y.distance)
            && let Some(hit) = on_leaf(door, hit(square, side, Fixed(panel as i32)))
        {
            return hit;
        }
    }
}

/// A door parts in the middle, and each leaf takes its half of the picture with it.
fn on_leaf(door: &Door, hit: Hit) -> Option<Hit> {
    let left = hit.across < Fixed::HALF;
    let across = if left { hit.across + door.gap / 2 } else { hit.across - door.gap / 2 };
    (left == (across < Fixed::HALF)).then_some(Hit { across, ..hit })
}

/// How far it is from `from` to the first wall or door in the direction `unit`.
pub fn range(maze: &Maze, from: Vector, unit: Vector) -> Fixed {
    trace(maze, from, unit, Precision::FULL).distance
}

/// Whether no wall or door stands between two places.
pub fn in_sight(maze: &Maze, from: Vector, to: Vector) -> bool {
    range(maze, from, (to - from).unit()) >= (to - from).length()
}
