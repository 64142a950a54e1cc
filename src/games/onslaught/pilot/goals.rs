//! Where the pilot wants to be.

use crate::games::onslaught::level::{Maze, Side};
use crate::games::onslaught::rules::body::Body;
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::rules::world::World;
use crate::games::onslaught::tuning::{ACTOR_SIZE, TILE, TOKEN_LIFE};
use crate::machine::Point;

// A goal costs this many ticks on top of the time to get there, so the cheaper ones come first.
/// A token gets cheaper as it ages, and costs nothing when it is about to burst.
const FRESH_TOKEN_COST: i32 = 60;
const POWER_UP_COST: i32 = 70;
const MONSTER_COST: i32 = 150;
const GENERATOR_COST: i32 = 330;
/// Added to a goal that a partner is nearer to.
const PARTNER_NEARER_COST: i32 = 120;
/// Added to a firing position that has a wall between it and the target.
const WALL_BETWEEN_COST: i32 = 200;
/// Added to a firing position for each tile by which it is not ideal. Height counts squared.
const AWKWARDNESS_COST: i32 = 12;

/// The best distance to shoot from, in tiles.
const IDEAL_RANGE: i32 = 3;
const LONGEST_RANGE: i32 = 4;
/// The floor under something is looked for this many tiles down.
const FLOOR_SEARCH_DEPTH: i32 = 6;

/// A square that is worth standing in.
#[derive(Clone, Copy)]
pub struct Goal {
    pub square: Point,
    pub cost: i32,
}

pub fn goals(world: &World, hero: &Hero) -> Vec<Goal> {
    let maze = &world.maze;
    let partner_cost = |target: Point| {
        let distance = |hero: &Hero| maze.distance(hero.centre(), target);
        let is_partner_nearer =
            world.partners_of(hero.seat).any(|partner| distance(partner) < distance(hero));
        if is_partner_nearer { PARTNER_NEARER_COST } else { 0 }
    };
    let to_fetch = |body: &Body, cost: i32| Goal {
        square: landing_square(*body, maze),
        cost: cost + partner_cost(body.centre()),
    };
    let to_shoot =
        |target: Point, cost: i32| firing_positions(maze, target, cost + partner_cost(target));

    let mut goals = Vec::new();
    for token in &world.tokens {
        goals.push(to_fetch(&token.body, FRESH_TOKEN_COST * token.left as i32 / TOKEN_LIFE as i32));
    }
    for pickup in world.pickups.iter().filter(|pickup| pickup.body.is_grounded(maze)) {
        goals.push(to_fetch(&pickup.body, POWER_UP_COST));
    }
    for monster in &world.monsters {
        goals.extend(to_shoot(monster.body.centre(), MONSTER_COST));
    }
    for generator in &world.generators {
        goals.extend(to_shoot(generator.centre(), GENERATOR_COST));
    }
    if let Some(boss) = &world.boss {
        // A boss is tall, and a hero on its floor shoots below its middle.
        goals.extend(to_shoot(boss.body.centre() + Point::DOWN * 2, MONSTER_COST));
    }
    goals
}

/// The square in which `body` would come to rest if it fell straight down.
fn landing_square(mut body: Body, maze: &Maze) -> Point {
    body.shift(Point::DOWN * body.distance_to_floor(maze, FLOOR_SEARCH_DEPTH * TILE));
    body.standing_square(maze)
}

/// The squares from which to shoot at `target`, standing or with a jump. Each costs `base_cost`,
/// and more the more awkward it is.
fn firing_positions(maze: &Maze, target: Point, base_cost: i32) -> impl Iterator<Item = Goal> {
    let columns = Side::BOTH
        .into_iter()
        .flat_map(|side| (1..=LONGEST_RANGE).map(move |range| range * side.sign()));
    columns.filter_map(move |column| {
        let beside_target = target / TILE + Point::new(column, 0);
        let depth = (0..FLOOR_SEARCH_DEPTH)
            .find(|&depth| maze.has_floor(beside_target + Point::DOWN * depth))?;
        let square = beside_target + Point::DOWN * depth;
        if !Body::in_square(square, ACTOR_SIZE).fits(maze, Point::ZERO) {
            return None;
        }
        let wall_cost =
            if maze.has_line_of_sight(target, column * TILE) { 0 } else { WALL_BETWEEN_COST };
        let awkwardness = depth * depth + (column.abs() - IDEAL_RANGE).abs();
        Some(Goal { square, cost: base_cost + wall_cost + AWKWARDNESS_COST * awkwardness })
    })
}
