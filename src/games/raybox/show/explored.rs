//! What the players have seen: the squares that the map shows, and the things to explain.

use super::lessons::{
    BARREL_LESSON, DARK_LESSON, explain, item_lesson, monster_lesson, tile_lesson,
};
use crate::games::raybox::level::{Fixed, Lighting, Vector, wave};
use crate::games::raybox::rules::{Player, Precision, World, in_sight, trace};
use crate::games::raybox::tuning::*;
use crate::machine::{Cues, Point, Size, TICKS_PER_SECOND, Ticks};

/// Things are explained from this near.
const LESSON_RANGE: Fixed = Fixed::whole(5);

const LESSON_TIME: Ticks = 2 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Explored {
    size: Size,
    seen: Vec<bool>,
    taught: Vec<&'static str>,
    /// Until this tick only monsters are explained, so that their lessons never wait in a queue.
    busy_until: Ticks,
}

impl Explored {
    pub fn new(world: &World) -> Self {
        let size = world.maze.size();
        let mut explored = Self {
            size,
            seen: vec![world.is_versus(); size.area()],
            taught: Vec::new(),
            busy_until: 0,
        };
        (0..MAP_SWEEP)
            .for_each(|clock| explored.sweep(world, &world.players[0], clock, &mut |_| {}));
        explored
    }

    pub fn has(&self, square: Point) -> bool {
        self.size.index(square).is_some_and(|index| self.seen[index])
    }

    pub fn look(&mut self, world: &World, cues: &mut Cues) {
        let mut met = Vec::new();
        for player in world.players.iter().filter(|player| player.is_alive()) {
            self.sweep(world, player, world.clock, &mut |lesson| met.push((lesson, false)));
            if world.clock.is_multiple_of(GLANCE) {
                met.splice(0..0, things_in_sight(world, player));
            }
        }
        for (lesson, urgent) in met {
            if (urgent || world.clock >= self.busy_until) && !self.taught.contains(&lesson) {
                self.taught.push(lesson);
                self.busy_until = world.clock + LESSON_TIME;
                explain(world, lesson, cues);
            }
        }
    }

    /// Takes in what lies along one ray, which crosses the view and back as `clock` runs.
    fn sweep(
        &mut self,
        world: &World,
        player: &Player,
        clock: Ticks,
        meet: &mut dyn FnMut(&'static str),
    ) {
        let (maze, ray) =
            (&world.maze, player.angle.turned(wave(clock, MAP_SWEEP).of(420)).facing());
        let hit = trace(maze, player.at, ray, Precision::FULL);
        let mut explain = |square, distance| {
            if distance < LESSON_RANGE * 2 / 3 && !world.is_versus() {
                tile_lesson(maze, square).into_iter().for_each(&mut *meet);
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

/// The lesson for each, and whether it is urgent.
fn things_in_sight(world: &World, player: &Player) -> Vec<(&'static str, bool)> {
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
    let dark = (world.lighting != Lighting::Normal).then_some(DARK_LESSON);
    let others = items.chain(barrels).chain(dark).map(|lesson| (lesson, false));
    monsters.map(|lesson| (lesson, true)).chain(others).collect()
}
