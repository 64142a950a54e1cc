//! Where the pilot wants to be.

use super::temperament::Temperament;
use crate::games::onslaught::level::{Maze, PowerUp, Side, UpgradeKind};
use crate::games::onslaught::rules::body::Body;
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::rules::loot::Token;
use crate::games::onslaught::rules::world::World;
use crate::games::onslaught::tuning::{ACTOR_SIZE, TILE};
use crate::machine::{Point, TICKS_PER_SECOND, Ticks};

// Costs are in ticks. Those that differ between bots are in their temperaments.
/// Added to the cost of a monster, for the generator that it will come from.
const GENERATOR_COST: i32 = 180;
/// The cost of a token or a magnet that is being saved for later.
const SAVED_COST: i32 = 900;
/// Added to a firing position that has a wall between it and the target.
const WALL_BETWEEN_COST: i32 = 200;
/// Added to a firing position for each tile by which it is not ideal. Height counts squared.
const AWKWARDNESS_COST: i32 = 12;

/// Taken off the cost of a rival for each token that they carry.
const LURE_PER_TOKEN: i32 = 25;

/// With this much of a heist left, any chain is taken to a safe.
const LAST_RUN: Ticks = 5 * TICKS_PER_SECOND;
/// A token is not saved once it has less than this left.
const SAVED_UNTIL: Ticks = 4 * TICKS_PER_SECOND;
/// The farthest that it is worth firing a blunderbuss from, in tiles.
const BLUNDERBUSS_RANGE: i32 = 2;
/// The floor under something is looked for this many tiles down.
const FLOOR_SEARCH_DEPTH: i32 = 6;

/// A square that is worth standing in.
#[derive(Clone, Copy)]
pub struct Goal {
    pub square: Point,
    pub cost: i32,
}

/// Whether `token` can be left for later.
pub fn can_wait(token: &Token, world: &World) -> bool {
    world.foes_left() > 0 && token.time_left().is_none_or(|left| left >= SAVED_UNTIL)
}

/// Whether a heist's chain is long enough, or the match is about to end.
pub fn is_time_to_bank(world: &World, hero: &Hero, temperament: &Temperament) -> bool {
    hero.chain.length >= if world.clock < LAST_RUN { 1 } else { temperament.haul }
}

pub fn goals(world: &World, hero: &Hero, temperament: &Temperament) -> Vec<Goal> {
    let maze = &world.maze;
    let is_partner_nearer = |target: Point| {
        let distance = |hero: &Hero| maze.distance(hero.centre(), target);
        world.partners_of(hero.seat).any(|partner| distance(partner) < distance(hero))
    };
    let to_fetch = |body: &Body, cost: i32| Goal {
        square: landing_square(*body, maze),
        cost: cost + i32::from(is_partner_nearer(body.centre())) * temperament.courtesy_cost,
    };
    let partner_cost = temperament.courtesy_cost - temperament.scavenging;
    let has_short_gun = world.upgrades.has(UpgradeKind::Blunderbuss);
    let range =
        if has_short_gun { temperament.range.min(BLUNDERBUSS_RANGE) } else { temperament.range };
    let to_shoot = |target: Point, cost: i32| {
        firing_positions(
            maze,
            target,
            range,
            cost + i32::from(is_partner_nearer(target)) * partner_cost,
        )
    };
    let is_saved = |token: &Token| temperament.saves_tokens && can_wait(token, world);
    let monster_cost = temperament.monster_cost;

    let mut goals = Vec::new();
    if world.is_heist() {
        if is_time_to_bank(world, hero, temperament) {
            return world.safes.iter().map(|&square| Goal { square, cost: 0 }).collect();
        }
        for rival in world
            .partners_of(hero.seat)
            .filter(|rival| rival.chain.length > 0 && !rival.is_shielded())
        {
            let lure = LURE_PER_TOKEN * (rival.chain.length as i32 - 1);
            goals.extend(firing_positions(
                maze,
                rival.centre(),
                range,
                (temperament.rival_cost - lure).max(0),
            ));
        }
    }
    let life = world.conditions.token_life;
    for token in world.tokens.iter().filter(|token| !token.is_called()) {
        let cost = temperament.token_cost * token.time_left().unwrap_or(life) as i32 / life as i32;
        goals.push(to_fetch(&token.body, if is_saved(token) { SAVED_COST } else { cost }));
    }
    for pickup in world.pickups.iter().filter(|pickup| pickup.body.is_grounded(maze)) {
        let is_magnet_saved = pickup.power_up == PowerUp::Magnet
            && temperament.saves_tokens
            && world.tokens.iter().all(is_saved);
        goals.push(to_fetch(
            &pickup.body,
            if is_magnet_saved { SAVED_COST } else { temperament.power_up_cost },
        ));
    }
    if world.conditions.is_gun_jammed {
        if hero.has(PowerUp::Star) {
            goals.extend(world.monsters.iter().map(|monster| to_fetch(&monster.body, 0)));
        }
        goals.extend(
            world
                .star_queue
                .stars
                .first()
                .map(|star| to_fetch(&star.body, monster_cost + GENERATOR_COST)),
        );
        return goals;
    }
    for monster in world.monsters.iter().filter(|monster| !monster.is_shielded) {
        goals.extend(to_shoot(monster.body.centre(), monster_cost));
    }
    for generator in world.generators.iter().filter(|generator| !generator.is_asleep()) {
        goals.extend(to_shoot(generator.centre(), monster_cost + GENERATOR_COST));
    }
    if let Some(boss) = &world.boss {
        // A boss is tall, and a hero on its floor shoots below its middle.
        goals.extend(to_shoot(boss.body.centre() + Point::DOWN * 2, monster_cost));
    }
    goals
}

/// The square in which `body` would come to rest if it fell straight down.
pub fn landing_square(mut body: Body, maze: &Maze) -> Point {
    body.shift(Point::DOWN * body.distance_to_floor(maze, FLOOR_SEARCH_DEPTH * TILE));
    body.standing_square(maze)
}

/// The squares from which to shoot at `target`, standing or with a jump. Each costs `base_cost`,
/// and more the more awkward it is, or the farther from `ideal_range` in tiles.
fn firing_positions(
    maze: &Maze,
    target: Point,
    ideal_range: i32,
    base_cost: i32,
) -> impl Iterator<Item = Goal> {
    let columns = Side::BOTH
        .into_iter()
        .flat_map(move |side| (1..=ideal_range + 1).map(move |range| range * side.sign()));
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
        let awkwardness = depth * depth + (column.abs() - ideal_range).abs();
        Some(Goal { square, cost: base_cost + wall_cost + AWKWARDNESS_COST * awkwardness })
    })
}
