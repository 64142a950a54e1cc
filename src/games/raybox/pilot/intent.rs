//! What the pilot wants to do in one tick, whatever it plays with, and what both its fighting and
//! its navigating need to know.

use crate::games::raybox::level::Maze;
use crate::games::raybox::rules::{Player, World};
use crate::machine::{Angle, Button, Fixed, Vector};

pub struct Intent {
    /// The angle to turn to: at a foe, or along its path.
    pub face: Angle,
    /// The direction to move in, with a length of one.
    pub movement: Option<Vector>,
    pub is_fighting: bool,
    /// Its movement cannot wait for a turn or a shot.
    pub is_evading: bool,
    /// To have some foe in the sights is not enough.
    pub needs_exact_aim: bool,
    /// It must face a door, a lever or the exit, and so may not look about.
    pub is_operating: bool,
    pub fires: bool,
    /// A button that acts once.
    pub press: Option<Button>,
}

/// A direction as a player sees it.
pub struct RelativeMovement {
    pub ahead: Fixed,
    pub right: Fixed,
}

impl Intent {
    /// To turn, and do nothing else.
    pub const fn facing(face: Angle) -> Self {
        Self {
            face,
            movement: None,
            is_fighting: false,
            is_evading: false,
            needs_exact_aim: false,
            is_operating: false,
            fires: false,
            press: None,
        }
    }

    pub fn facing_nearest_player(world: &World, me: &Player) -> Self {
        Self::facing((nearest_other_player(world, me).at - me.at).angle())
    }

    pub fn movement_seen_by(&self, me: &Player) -> RelativeMovement {
        let movement = self.movement.unwrap_or(Vector::ZERO);
        let facing = me.angle.direction();
        RelativeMovement { ahead: movement.dot(facing), right: movement.dot(facing.turned_right()) }
    }
}

/// Whether a body can walk straight between two positions with `clearance` on each side, and meet
/// no wall, post, pool or teleport.
pub fn can_walk_straight(maze: &Maze, from: Vector, to: Vector, clearance: Fixed) -> bool {
    const CHECKS_A_SQUARE: i32 = 4;
    let direction = (to - from).normalized();
    let aside = direction.turned_right() * clearance;
    let is_free = |at: Vector| {
        let square = at.square();
        let is_open_door = maze.door_at(square).is_some() && !maze.is_solid(square);
        square == from.square() || square == to.square() || maze.is_floor(square) || is_open_door
    };
    (1..((to - from).length() * CHECKS_A_SQUARE).floor()).all(|check| {
        let at = from + direction * Fixed::ratio(check, CHECKS_A_SQUARE);
        is_free(at + aside) && is_free(at - aside)
    })
}

/// A living player comes before any who is not. A player who is alone is their own nearest.
pub fn nearest_other_player<'a>(world: &'a World, me: &'a Player) -> &'a Player {
    let others = world.other_players(me.seat);
    others.min_by_key(|other| (!other.is_alive(), (other.at - me.at).length())).unwrap_or(me)
}
