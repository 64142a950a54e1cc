//! How far through the maze a player has come: the walk that is left, by way of the keys and
//! levers that it needs, and the harm done to the bosses.

use crate::games::raybox::level::{COMPASS, ItemKind, KeyRing, Routes, Tile, Vector, Wall};
use crate::games::raybox::rules::{Phase, Player, World};
use crate::machine::{Outcome, Point};

/// The progress that a step of one square is worth, and all of a boss's health.
const STEP: u32 = 16;
const BOSS: u32 = 120 * STEP;
/// This keeps a file that is full of keys quick to open.
const MOST_GOALS: usize = 16;
/// More steps than any walk has.
const NO_WAY: u16 = u16::MAX;

/// For each ring of the maze's keys and levers, the steps from each square to the exit.
pub struct Course(Vec<Vec<u16>>);

impl Course {
    pub fn new(world: &World) -> Self {
        let (maze, none) = (&world.maze, KeyRing::default());
        let keys = world.items.iter().filter_map(|item| match item.kind {
            ItemKind::Key(key) => Some((item.at.square(), none.with(key))),
            _ => None,
        });
        let walls = maze.size().points().filter_map(|square| match maze.tile(square) {
            Tile::Wall(Wall::Lever(circuit)) => Some((square, none.with_pulled(circuit))),
            Tile::Exit => Some((square, none)),
            _ => None,
        });
        let goals = Vec::from_iter(walls.chain(keys).take(MOST_GOALS));
        let all = goals.iter().fold(0, |all, (_, gain)| all | gain.0);
        let mut course = Self(vec![Vec::new(); usize::from(all) + 1]);
        // A goal leads to a fuller ring, so those come first.
        for ring in (0..=all).rev().filter(|ring| ring & !all == 0) {
            let mut steps = vec![NO_WAY; maze.size().area()];
            for &(goal, gain) in goals.iter().filter(|(_, gain)| gain.0 & ring == 0) {
                let beside = COMPASS.map(|way| goal + way);
                for from in beside.into_iter().filter(|&square| is_open(world, square)) {
                    let onward = course.steps(world, KeyRing(ring | gain.0), from);
                    let Some(rest) = (gain == none).then_some(1).or(onward) else { continue };
                    let routes =
                        Routes::braving(maze, from, KeyRing(ring), |it| is_open(world, it));
                    for (square, least) in maze.size().points().zip(&mut steps) {
                        let walk = routes.steps(square).and_then(|it| (it + rest).try_into().ok());
                        *least = walk.unwrap_or(NO_WAY).min(*least);
                    }
                }
            }
            course.0[usize::from(ring)] = steps;
        }
        course
    }

    fn steps(&self, world: &World, ring: KeyRing, square: Point) -> Option<u32> {
        let steps = *self.0.get(usize::from(ring.0))?.get(world.maze.size().index(square)?)?;
        (steps != NO_WAY).then_some(steps.into())
    }

    pub fn progress(&self, world: &World, player: &Player) -> u32 {
        let here = player.at.square();
        // Going by way of a neighbour's middle makes it grow smoothly across a square.
        let squares = COMPASS.map(|way| here + way).into_iter().chain([here]);
        let walks =
            squares.filter(|&it| !matches!(world.maze.tile(it), Tile::Wall(_))).filter_map(|it| {
                let steps = self.steps(world, world.keys, it)?;
                Some(
                    steps * STEP
                        + (Vector::centre_of(it) - player.at).length().of(STEP as i32) as u32,
                )
            });
        let left = if matches!(world.phase, Phase::Tally(_) | Phase::Over(Outcome::Cleared)) {
            Some(0)
        } else {
            walks.min()
        };
        let bosses = world.monsters.iter().filter(|it| it.kind.is_boss());
        let harm: u32 = bosses.map(|it| BOSS - BOSS * it.health / it.full_health.max(1)).sum();
        harm + left.map_or(0, |left| (u32::from(NO_WAY) * STEP).saturating_sub(left))
    }
}

/// Whether a player can come to stand on `square`, if need be by shooting a barrel.
fn is_open(world: &World, square: Point) -> bool {
    match world.maze.tile(square) {
        Tile::Wall(_) | Tile::Exit => false,
        Tile::Post => world.barrels.iter().any(|(at, _)| at.square() == square),
        _ => true,
    }
}
