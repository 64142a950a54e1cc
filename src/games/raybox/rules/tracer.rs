//! The DDA tracer: it follows one ray from grid line to grid line until it meets a wall.
//! It keeps to the bits of a fixed-point format, as a tracer in hardware must.

use crate::games::raybox::level::{Door, Maze, Side, Tile};
use crate::machine::{Fixed, Point, Vector};

/// Where a ray meets a wall or a door.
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

/// A fixed-point format, as in Q12.12.
#[derive(Clone, Copy)]
pub struct Precision {
    name: &'static str,
    /// The bits that it has, lined up with those of Q12.12.
    mask: u32,
}

impl Precision {
    pub const FULL: Self = Self::new("Q12.12", 12, 12);
    pub const ALL: [Self; 5] = [
        Self::FULL,
        Self::new("Q12.9", 12, 9),
        Self::new("Q12.8", 12, 8),
        Self::new("Q11.9", 11, 9),
        Self::new("Q10.8", 10, 8),
    ];
    /// The values of the cartridge's option.
    pub const NAMES: [&str; Self::ALL.len()] = {
        let mut names = [""; _];
        let mut index = 0;
        while index < Self::ALL.len() {
            names[index] = Self::ALL[index].name;
            index += 1;
        }
        names
    };

    /// The whole bits include the sign.
    const fn new(name: &'static str, whole_bits: u32, fraction_bits: u32) -> Self {
        let bits = (1 << (whole_bits + fraction_bits)) - 1;
        Self { name, mask: bits << (Fixed::FRACTION_BITS - fraction_bits) }
    }
}

/// The arithmetic of a register that has only the bits in its mask.
#[derive(Clone, Copy)]
struct Register {
    mask: u32,
}

impl Register {
    /// Drops the fraction bits that the register lacks.
    fn truncate(self, vector: Vector) -> Vector {
        let kept = -1 << self.mask.trailing_zeros();
        Vector::raw(vector.x.0 & kept, vector.y.0 & kept)
    }

    /// How many rays make `length`, which is at most 1. It saturates at the largest signed
    /// value, so a ray along an axis has a step too.
    fn divide(self, length: Fixed, ray: Fixed) -> u32 {
        let exact = ((length.0 as u32) << Fixed::FRACTION_BITS).checked_div(ray.0.unsigned_abs());
        exact.unwrap_or(u32::MAX).min(self.mask >> 1) & self.mask
    }
}

/// A ray's progress through the grid lines of one axis.
struct Track {
    /// The distance to the next line. It is unsigned: beside an axis the step is nearly the largest
    /// signed value, so a signed sum would turn negative and win every comparison from then on.
    distance: u32,
    /// The distance from one line to the next.
    step: u32,
    /// -1 or 1, as the ray goes towards lower or higher squares.
    sign: i32,
}

impl Track {
    fn new(from: Fixed, ray: Fixed, register: Register) -> Self {
        let step = register.divide(Fixed::ONE, ray);
        let (sign, to_first_line) = if ray < Fixed::ZERO {
            (-1, from.fraction())
        } else {
            (1, Fixed::ONE - from.fraction())
        };
        Self { distance: register.divide(to_first_line, ray), step, sign }
    }

    /// Crosses the next line, and gives the distance to it.
    fn cross(&mut self, register: Register) -> u32 {
        let reached = self.distance;
        self.distance = (reached + self.step) & register.mask;
        reached
    }
}

pub fn trace(maze: &Maze, from: Vector, ray: Vector, precision: Precision) -> Hit {
    trace_comparing(maze, from, ray, precision, |x, y| x < y)
}

/// Traces with `is_nearer` to compare track distances, so that a test can try a signed comparison.
/// It always ends, because every step enters a new square and everything outside the maze is wall.
pub fn trace_comparing(
    maze: &Maze,
    from: Vector,
    ray: Vector,
    precision: Precision,
    is_nearer: impl Fn(u32, u32) -> bool,
) -> Hit {
    let register = Register { mask: precision.mask };
    let from = register.truncate(from);
    let ray = register.truncate(ray);
    let mut x_track = Track::new(from.x, ray.x, register);
    let mut y_track = Track::new(from.y, ray.y, register);
    let hit_at = |square, side, distance: u32| {
        let distance = Fixed(distance as i32);
        let at = from + ray * distance;
        let (along, is_mirrored) = match side {
            Side::EastWest => (at.y, ray.x < Fixed::ZERO),
            Side::NorthSouth => (at.x, ray.y > Fixed::ZERO),
        };
        let from_left = if is_mirrored { Fixed(!along.0) } else { along };
        Hit { distance, square, side, across: from_left.fraction() }
    };
    let mut square = from.square();
    // A ray that starts in a doorway may still have the door ahead of it.
    if let Some(door) = maze.door_at(square).filter(|door| !door.kind.is_flush()) {
        let side = maze.door_side(square);
        let track = if side == Side::EastWest { &x_track } else { &y_track };
        if let Some(to_door) = track.distance.checked_sub(track.step / 2)
            && to_door <= x_track.distance.min(y_track.distance)
            && let Some(hit) = hit_on_leaf(door, hit_at(square, side, to_door))
        {
            return hit;
        }
    }
    loop {
        let (side, distance) = if is_nearer(x_track.distance, y_track.distance) {
            square.x += x_track.sign;
            (Side::EastWest, x_track.cross(register))
        } else {
            square.y += y_track.sign;
            (Side::NorthSouth, y_track.cross(register))
        };
        let door = match maze.tile(square) {
            Tile::Wall(_) | Tile::Exit => return hit_at(square, side, distance),
            Tile::Door(index) => maze.door(index),
            Tile::Floor | Tile::Vortex | Tile::Pool | Tile::Teleport { .. } | Tile::Post => {
                continue;
            }
        };
        let step = if side == Side::EastWest { x_track.step } else { y_track.step };
        let to_door = if door.kind.is_flush() { distance } else { distance + step / 2 };
        if to_door <= x_track.distance.min(y_track.distance)
            && let Some(hit) = hit_on_leaf(door, hit_at(square, side, to_door))
        {
            return hit;
        }
    }
}

/// None if the ray goes through the gap. A door parts in the middle, and each leaf takes its half
/// of the picture with it.
fn hit_on_leaf(door: &Door, hit: Hit) -> Option<Hit> {
    let is_left = hit.across < Fixed::HALF;
    let across = if is_left { hit.across + door.gap / 2 } else { hit.across - door.gap / 2 };
    (is_left == (across < Fixed::HALF)).then_some(Hit { across, ..hit })
}

/// How far it is from `from` to the first wall or door, in lengths of `direction`.
pub fn distance_to_wall(maze: &Maze, from: Vector, direction: Vector) -> Fixed {
    trace(maze, from, direction, Precision::FULL).distance
}

/// Whether no wall or door stands between two positions.
pub fn is_in_sight(maze: &Maze, from: Vector, to: Vector) -> bool {
    distance_to_wall(maze, from, (to - from).normalized()) >= (to - from).length()
}
