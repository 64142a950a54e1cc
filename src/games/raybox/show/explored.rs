//! What the players have seen: the squares that the map shows, and the things to explain.

use super::lessons::{BARREL_LESSON, DARK_LESSON, item_lesson, monster_lesson, tile_lesson};
use crate::games::raybox::level::{Fixed, Lighting, Vector, wave};
use crate::games::raybox::rules::{Player, Precision, World, in_sight, trace};
use crate::games::raybox::tuning::*;
use crate::machine::{Cues, Fields, Point, Size};

/// Things are explained from this near.
const LESSON_RANGE: Fixed = Fixed::whole(5);

#[derive(Clone)]
pub struct Explored {
    size: Size,
    seen: Vec<bool>,
}

impl Explored {
    pub fn new(world: &World) -> Self {
        let size = world.maze.size();
        let mut explored = Self { size, seen: vec![world.is_versus(); size.area()] };
        (0..MAP_SWEEP).for_each(|clock| {
            explored.sweep(world, &world.players[0], clock, &mut Cues::default())
        });
        explored
    }

    pub fn has(&self, square: Point) -> bool {
        self.size.index(square).is_some_and(|index| self.seen[index])
    }

    pub fn look(&mut self, world: &World, cues: &mut Cues) {
        for player in world.players.iter().filter(|player| player.is_alive()) {
            self.sweep(world, player, world.clock, cues);
            if world.clock.is_multiple_of(GLANCE) {
                explain_things(world, player, cues);
            }
        }
    }

    /// Takes in what lies along one ray, which crosses the view and back as `clock` runs.
    fn sweep(&mut self, world: &World, player: &Player, clock: Fields, cues: &mut Cues) {
        let (maze, ray) =
            (&world.maze, player.angle.turned(wave(clock, MAP_SWEEP).of(420)).facing());
        let hit = trace(maze, player.at, ray, Precision::FULL);
        let mut explain = |square, distance| {
            if distance < LESSON_RANGE * 2 / 3 && !world.is_versus() {
                tile_lesson(maze, square).into_iter().for_each(|lesson| cues.explain(lesson));
            }
        };
        explain(hit.square, hit.distance);
        for step in (0..=hit.distance.min(AIM_RANGE).floor()).map(Fixed::whole) {
            let middle = (player.at + ray * step).square();
            if maze.is_solid(middle) {
                break;
            }
            explain(middle, step);
            for square in Size::new(3, 3).points().map(|offset| middle + offset - Point::new(1, 1))
            {
                if let Some(index) = self.size.index(square) {
                    self.seen[index] = true;
                }
            }
        }
    }
}

fn explain_things(world: &World, player: &Player, cues: &mut Cues) {
    let sees = |at: Vector, range| {
        let (offset, facing) = (at - player.at, player.angle.facing());
        at.within(range, player.at)
            && offset.dot(facing) > offset.dot(facing.right()).abs()
            && in_sight(&world.maze, player.at, at)
    };
    let monsters = world
        .living_monsters()
        .filter(|it| sees(it.at, NOTICE_RANGE))
        .map(|it| monster_lesson(it.kind));
    let items = world
        .items
        .iter()
        .filter(|it| it.taken.is_none() && sees(it.at, LESSON_RANGE))
        .map(|it| item_lesson(it.kind));
    let barrels = world.barrels.iter().filter(|it| sees(it.0, LESSON_RANGE)).map(|_| BARREL_LESSON);
    monsters.chain(items).chain(barrels).for_each(|lesson| cues.explain(lesson));
    if world.lighting != Lighting::Normal {
        cues.explain(DARK_LESSON);
    }
}
