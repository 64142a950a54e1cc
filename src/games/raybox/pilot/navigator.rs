//! Chooses where to go, follows the way there, and looks where there is most to see.

use super::intent::{Intent, is_clear, nearest_other};
use crate::games::raybox::level::{
    Angle, Barrel, Fixed, ItemKind, KeyRing, Maze, Routes, Tile, Vector, Wall, Weapon,
};
use crate::games::raybox::rules::{Player, TOGGLE_RUN, USE, World, in_sight, range};
use crate::games::raybox::tuning::*;
use crate::machine::{Point, TICKS_PER_SECOND, Ticks};

const RETHINK: Ticks = 40;
/// It goes this many steps out of its way for treasure.
const DETOUR: u32 = 4;
/// A bot waits this long at the exit.
const COURTESY: Ticks = 45 * TICKS_PER_SECOND;
const LOOK_AHEAD: usize = 6;
/// It keeps this far from walls, where there is room.
const ELBOW_ROOM: Fixed = Fixed::percent(140);

pub struct Navigator {
    /// The squares to step on, last first.
    path: Vec<Point>,
    /// The square that it is going to, which it keeps to while that is worth it.
    goal: Option<Point>,
    rethink_in: Ticks,
    /// Where it stood a tick ago.
    was_at: Vector,
    keys: KeyRing,
    /// How long it has stood at the exit.
    waited: Ticks,
}

impl Navigator {
    pub fn new(me: &Player) -> Self {
        Self {
            path: Vec::new(),
            goal: None,
            rethink_in: 0,
            was_at: me.at,
            waited: 0,
            keys: KeyRing::default(),
        }
    }

    pub fn forget(&mut self) {
        self.rethink_in = 0;
    }

    pub fn decide(&mut self, world: &World, me: &Player, polite: bool) -> Intent {
        let (maze, here) = (&world.maze, me.at.square());
        if let Some(index) = self.path.iter().rposition(|&square| square == here) {
            self.path.truncate(index);
        }
        let moved_far = !me.at.within(Fixed::ONE, std::mem::replace(&mut self.was_at, me.at));
        let gathered = world.items.iter().any(|item| item.taken == Some(world.clock));
        if self.rethink_in == 0
            || moved_far
            || gathered
            || self.keys != world.keys
            || self.goal == Some(here)
        {
            self.plan(world, me);
        }
        self.rethink_in -= 1;

        if polite && self.should_wait(world, me) {
            self.waited += 1;
            return Intent::facing((nearest_other(world, me).at - me.at).bearing());
        }
        let in_the_way = |&&(at, _): &&(Vector, Barrel)| {
            self.path.iter().rev().take(4).any(|&square| square == at.square())
                && in_sight(maze, me.at, at)
        };
        if let Some(&(at, _)) = world.barrels.iter().find(in_the_way) {
            return Intent {
                fighting: true,
                fire: world.aim(me).is_some(),
                ..Intent::facing((at - me.at).bearing())
            };
        }
        let Some(next) = self.cut_corners(maze, me.at) else { return Intent::facing(me.angle) };
        let offset = Vector::centre_of(next) - me.at;
        let mut way = offset.unit();
        if offset.length() > Fixed::percent(170) {
            let room = |side: Vector| range(maze, me.at + way * Fixed::HALF, side).min(ELBOW_ROOM);
            let bent = (way
                + way.right() * ((room(way.right()) - room(Vector::ZERO - way.right())) * 2 / 3))
                .unit();
            if is_clear(maze, me.at, me.at + bent * Fixed::percent(150), BODY)
                && maze.is_floor((me.at + bent * Fixed::percent(150)).square())
            {
                way = bent;
            }
        }
        let secret = maze.door_at(next).is_some_and(|door| door.is_hidden())
            && offset.length() < USE_RANGE
            && me.angle.turn_to(way.bearing()).abs() < Angle::degrees(20).0;
        // Once the fighting is done, or in a duel, there is no reason to walk.
        let change_pace = me.running != world.living_monsters().next().is_none();
        let press = if secret { Some(USE) } else { change_pace.then_some(TOGGLE_RUN) };
        Intent {
            go: Some(way),
            working: maze.is_solid(next) && offset.length() < Fixed::whole(3),
            press,
            ..Intent::facing(way.bearing())
        }
    }

    /// The exit ends the level for all, so a bot gives its partners time to come.
    fn should_wait(&self, world: &World, me: &Player) -> bool {
        let at_exit = self.path.len() <= 3
            && self.goal.is_some_and(|goal| world.maze.tile(goal) == Tile::Exit);
        let mut partners = world.others(me.seat).filter(|it| it.is_playing());
        at_exit
            && self.waited < COURTESY
            && partners.any(|it| !it.at.within(Fixed::whole(5), me.at))
    }

    /// The farthest of the next few squares that it can walk straight to.
    fn cut_corners(&mut self, maze: &Maze, from: Vector) -> Option<Point> {
        let mut index = self.path.len().checked_sub(1)?;
        for further in (0..index).rev().take(LOOK_AHEAD) {
            let (square, centre) = (self.path[index], Vector::centre_of(self.path[further]));
            if maze.landing(square) != square
                || maze.is_solid(square)
                || !is_clear(maze, from, centre, BODY)
            {
                break;
            }
            index = further;
        }
        self.path.truncate(index + 1);
        Some(self.path[index])
    }

    fn plan(&mut self, world: &World, me: &Player) {
        let (maze, here) = (&world.maze, me.at.square());
        self.plan_on(world, me, &Routes::from(maze, here, world.keys));
        if self.path.is_empty() && !world.is_versus() {
            // There is no safe way on, so it wades through pools and shoots barrels.
            let braved = |square| {
                maze.tile(square) == Tile::Pool
                    || world.barrels.iter().any(|it| it.0.square() == square)
            };
            self.plan_on(world, me, &Routes::braving(maze, here, world.keys, braved));
        }
    }

    fn plan_on(&mut self, world: &World, me: &Player, routes: &Routes) {
        let maze = &world.maze;
        let away = |square: Point| routes.steps(square).filter(|&steps| steps > 0);
        let items = world
            .items
            .iter()
            .filter(|item| item.taken.is_none() && me.wants(item.kind))
            .map(|item| {
                let detour = match item.kind {
                    ItemKind::Key(_) => u32::MAX,
                    ItemKind::Medkit if me.health <= LOW_HEALTH + 15 => 6 * DETOUR,
                    ItemKind::Medkit if me.health > FULL_HEALTH - MEDKIT => 0,
                    _ if world.seconds_left() == 0 => 0,
                    ItemKind::Weapon(_) if world.is_versus() && me.weapon != Weapon::Blaster => 0,
                    ItemKind::Ammo(weapon) if world.is_versus() && !me.can_fire(weapon) => 0,
                    ItemKind::Weapon(_) | ItemKind::Medkit => 2 * DETOUR,
                    _ => DETOUR,
                };
                (item.at.square(), detour)
            });
        let unpulled = |&square: &Point| matches!(maze.tile(square), Tile::Wall(Wall::Lever(circuit)) if !world.keys.has_pulled(circuit));
        let levers = routes.nearest_first().filter(unpulled).map(|square| (square, u32::MAX));
        let errands = items.chain(levers).filter_map(|(square, detour)| {
            let (steps, kept) = (away(square)?, self.goal == Some(square));
            (steps <= detour || kept && detour > 0).then_some((!kept, steps, square))
        });
        let last_goal = || match world.boss() {
            _ if world.is_versus() => Some(nearest_other(world, me).at.square()),
            Some(boss) => Some(world.pylons(boss).next().unwrap_or(boss).at.square()),
            None => routes.nearest_first().find(|&square| maze.tile(square) == Tile::Exit),
        };
        // A body can stand in a square that no route enters, such as a pillar's or a pool's.
        let beside = |goal: Point| {
            let near =
                routes.nearest_first().filter(|&square| square == goal || maze.is_floor(square));
            near.min_by_key(|square| (square.x - goal.x).abs() + (square.y - goal.y).abs())
        };
        self.goal = errands.min().map(|(.., square)| square).or_else(|| beside(last_goal()?));
        self.path = self.goal.map_or(Vec::new(), |goal| routes.path(maze, goal));
        (self.rethink_in, self.keys) = (RETHINK, world.keys);
    }
}

/// Where to look on the way: along it, or somewhat aside if a wall is close ahead.
pub fn gaze(world: &World, me: &Player, intent: &Intent) -> Angle {
    const FAR_ENOUGH: Fixed = Fixed::percent(220);
    if intent.working || intent.go.is_none() {
        return intent.face;
    }
    let view = |angle: Angle| {
        [-260, 0, 0, 260]
            .map(|aside| range(&world.maze, me.at, angle.turned(aside).facing()).min(FAR_ENOUGH).0)
            .iter()
            .sum::<i32>()
            / 4
    };
    let worth = |&angle: &Angle| {
        view(angle) - 2 * intent.face.turn_to(angle).abs() - me.angle.turn_to(angle).abs()
    };
    (-5..=5).map(|step| intent.face.turned(step * 200)).max_by_key(worth).unwrap_or(intent.face)
}
