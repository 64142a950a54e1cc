//! Tries every move from every floor of a maze, to see that it can all be travelled.
//!
//! The pilot's win shows only that one way through a level works. A person takes other ways, and
//! their tokens land in other places.

use crate::games::onslaught::level::{Layout, Maze, PowerUp, Tile};
use crate::games::onslaught::pilot::goals::Goal;
use crate::games::onslaught::pilot::routes::{Routes, UNREACHABLE};
use crate::machine::{FloodFill, Level, Point};

/// Whether the level has no fault, and a hero can get from the start to every floor and back. Only
/// laid tokens may be walled in, and then there must be a magnet.
pub fn is_sound(text: &str) -> bool {
    let Ok(layout) = Level::parse(text).and_then(|level| Layout::read(&level)) else {
        return false;
    };
    let start = layout.start_squares(1)[0];
    let maze = without_crates(&layout.maze);
    let open = open_squares(&maze, start);
    let has_magnet = layout.power_ups.iter().any(|prize| prize.what == PowerUp::Magnet);
    let is_walled_in = |&square: &Point| !open.contains(square);
    if layout.generators.iter().map(|generator| &generator.square).any(is_walled_in)
        || layout.power_ups.iter().map(|prize| &prize.square).any(is_walled_in)
        || layout.laid_tokens.iter().any(is_walled_in) && !has_magnet
    {
        return false;
    }
    let is_floor = |&square: &Point| {
        maze.has_floor(square) && matches!(maze.tile(square), Tile::Open | Tile::Vent)
    };
    let floors = Vec::from_iter(open.nearest_first().filter(is_floor));
    if floors.iter().any(|&square| is_pit(&maze, square)) {
        return false;
    }
    let mut routes = Routes::complete(&maze, start);
    routes.aim_at(&[Goal { square: start, cost: 0 }]);
    floors.into_iter().all(|square| routes.has_reached(square) && routes.cost(square) < UNREACHABLE)
}

/// Whether `square` starts a floor of one or two tiles between walls. There is no room to shoot a
/// monster that falls in.
fn is_pit(maze: &Maze, square: Point) -> bool {
    let is_wall = |columns| maze.tile(square + Point::RIGHT * columns).solid_depth() > 0;
    is_wall(-1) && (is_wall(1) || is_wall(2) && maze.has_floor(square + Point::RIGHT))
}

/// A crate can be shot away, so no route may need one to stand on.
fn without_crates(maze: &Maze) -> Maze {
    let mut cleared = maze.clone();
    for square in maze.size_in_tiles().points() {
        if let Tile::Crate { .. } = maze.tile(square) {
            cleared.set(square, Tile::Open);
        }
    }
    cleared
}

/// The squares that no wall parts from `start`.
fn open_squares(maze: &Maze, start: Point) -> FloodFill {
    let size = maze.size_in_tiles();
    FloodFill::new(size, [start], |square| {
        let through_door = match maze.tile(square) {
            Tile::Door { exit, .. } => Some(exit.destination(square)),
            _ => None,
        };
        let beside = Point::DIRECTIONS.map(|step| size.wrap(square + step));
        let is_open = |&next: &Point| {
            let tile = maze.tile(next);
            tile.solid_depth() == 0 || tile == Tile::Ice
        };
        beside.into_iter().chain(through_door).filter(is_open)
    })
}
