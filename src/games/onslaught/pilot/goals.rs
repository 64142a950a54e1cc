//! Where the pilot wants to be.

use super::super::level::{DOWN, Maze, Side, distance};
use super::super::rules::{body::Body, hero::Hero, world::World};
use super::super::tuning::{ACTOR, TILE, TOKEN_LIFE};
use crate::machine::Point;

// Goals cost this many ticks on top of the way to them, so the cheaper ones come first.
const FRESH_TOKEN: i32 = 60;
const POWER_UP: i32 = 70;
const MONSTER: i32 = 150;
const GENERATOR: i32 = 330;
/// Added to a goal that a partner is nearer to.
const PARTNERS: i32 = 120;

/// The squares worth standing in, each with its cost.
pub fn goals(world: &World, hero: &Hero) -> Vec<(Point, i32)> {
    let maze = &world.maze;
    let partners =
        || world.heroes.iter().filter(|other| other.seat != hero.seat && other.is_alive());
    let shared = |at: Point| {
        let range = |hero: &Hero| distance(maze.way(hero.centre(), at));
        if partners().any(|partner| range(partner) < range(hero)) { PARTNERS } else { 0 }
    };
    let mut goals = Vec::new();
    let mut fetch = |body: &Body, cost: i32| {
        let mut landed = *body;
        landed.shift(DOWN * body.drop(maze, 6 * TILE));
        goals.push((landed.footing(maze), cost + shared(body.centre())));
    };
    for token in &world.tokens {
        fetch(&token.body, FRESH_TOKEN * token.left as i32 / TOKEN_LIFE as i32);
    }
    for pickup in world.pickups.iter().filter(|pickup| pickup.body.is_grounded(maze)) {
        fetch(&pickup.body, POWER_UP);
    }
    let monsters = world.monsters.iter().map(|monster| (monster.body.centre(), MONSTER));
    let boss = world.boss.map(|boss| (boss.body.centre() + DOWN * 2, MONSTER));
    let generators = world.generators.iter().map(|generator| (generator.centre(), GENERATOR));
    for (at, cost) in monsters.chain(generators).chain(boss) {
        goals.extend(
            firing_posts(maze, at).map(|(post, awkward)| (post, cost + awkward + shared(at))),
        );
    }
    goals
}

/// Squares from which to shoot at `target`, standing or with a jump, and how awkward each is.
fn firing_posts(maze: &Maze, target: Point) -> impl Iterator<Item = (Point, i32)> {
    let square = target / TILE;
    let offsets = Side::BOTH.into_iter().flat_map(|side| (1..=4).map(move |x| x * side.sign()));
    offsets.filter_map(move |x| {
        let level = square + Point::new(x, 0);
        let depth = (0..6).find(|&y| maze.has_floor(level + DOWN * y))?;
        let post = level + DOWN * depth;
        let roomy = Body::in_square(post, ACTOR).fits(maze, Point::ZERO);
        let hidden = if maze.is_clear(target, x * TILE) { 0 } else { 200 };
        roomy.then_some((post, hidden + 12 * depth * depth + 12 * (x.abs() - 3).abs()))
    })
}
