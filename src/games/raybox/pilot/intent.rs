//! What the pilot wants to do in one tick, whatever it plays with.

use crate::games::raybox::level::{Angle, Fixed, Maze, Vector};
use crate::games::raybox::rules::{Player, World};
use crate::machine::Button;

pub struct Intent {
    /// At a foe, or along its way.
    pub face: Angle,
    /// The way to move, with a length of one.
    pub go: Option<Vector>,
    pub fighting: bool,
    /// It must face a door, a lever or the exit, and may not look about.
    pub working: bool,
    pub fire: bool,
    /// A button that acts once.
    pub press: Option<Button>,
}

impl Intent {
    pub const fn facing(face: Angle) -> Self {
        Self { face, go: None, fighting: false, working: false, fire: false, press: None }
    }
}

/// Whether a body can walk straight there with `room` on each side, meeting no post, pool or teleport.
pub fn is_clear(maze: &Maze, from: Vector, to: Vector, room: Fixed) -> bool {
    let (way, length) = ((to - from).unit(), (to - from).length());
    let free = |at: Vector| {
        let square = at.square();
        let open_door = maze.door_at(square).is_some() && !maze.is_solid(square);
        square == from.square() || square == to.square() || maze.is_floor(square) || open_door
    };
    (1..(length * 4).floor()).all(|quarter| {
        let (at, aside) = (from + way * Fixed::ratio(quarter, 4), way.right() * room);
        free(at + aside) && free(at - aside)
    })
}

pub fn nearest_other<'a>(world: &'a World, me: &'a Player) -> &'a Player {
    world
        .others(me.seat)
        .min_by_key(|other| (!other.is_alive(), (other.at - me.at).length()))
        .unwrap_or(me)
}
