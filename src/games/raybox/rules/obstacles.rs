//! Proofs that a maze cannot be won, or cannot be without a certain key or lever. They grant the
//! player more than anybody can really do, so what they call impossible is so.

use super::world::World;
use crate::games::raybox::level::{
    Door, DoorKind, ItemKind, LeverColor, Tile, Unlocks, Upheaval, Wall,
};
use crate::machine::{Fault, Faults, FloodFill, Level, Point};

/// A lever or the exit can be worked from at most this many squares away, over a pillar.
const USE_STEPS: u32 = 4;

/// What a player can get at with some keys and levers.
struct Reach {
    unlocks: Unlocks,
    /// The squares that can be walked on.
    walkable: FloodFill,
    /// Those squares and all beyond them that no wall or shut door hides, with the walls and doors
    /// at their edge. The steps are counted from the nearest walkable square.
    exposed: FloodFill,
}

impl Reach {
    fn can_use(&self, square: Point) -> bool {
        self.exposed.steps(square).is_some_and(|steps| steps <= USE_STEPS)
    }
}

/// The exit or a boss, which must be reached to win.
#[derive(Clone, Copy)]
struct Goal {
    square: Point,
    name: &'static str,
}

impl World {
    pub fn prove_unwinnable(&self, level: &Level) -> Vec<Fault> {
        if self.is_versus() {
            return Vec::new();
        }
        let unreachable = |goal: Goal| {
            vec![level.fault_at(goal.square, format!("the {} cannot be reached", goal.name))]
        };
        let reach = self.reach_collecting_all_but(Unlocks::NONE);
        let Some(goal) = self.unmet_goal(&reach) else { return Vec::new() };
        if let Some(goal) = self.unmet_goal(&self.reach_with(Unlocks::ALL)) {
            return unreachable(goal);
        }
        let mut faults = Faults::default();
        for door in self.doors_to_blame(&reach) {
            faults.add(self.fault_of_door(level, door, goal));
        }
        match faults.finish() {
            Ok(()) => unreachable(goal),
            Err(fault) => fault.all(),
        }
    }

    /// The keys and levers without which a maze that has just begun cannot be won.
    pub fn needed_unlocks(&self) -> Unlocks {
        let is_needed =
            |&single: &Unlocks| self.unmet_goal(&self.reach_collecting_all_but(single)).is_some();
        Unlocks::singles().filter(is_needed).fold(Unlocks::NONE, Unlocks::with)
    }

    /// The shut doors at the edge of `reach` that every way to the goal leads through. If there
    /// are no such doors, it is all the shut ones.
    fn doors_to_blame(&self, reach: &Reach) -> Vec<&Door> {
        let shut = Vec::from_iter(self.maze.doors.iter().filter(|door| {
            !door.opens_with(reach.unlocks)
                && neighbours(door.square).any(|square| reach.walkable.contains(square))
        }));
        let is_optional = |&single: &Unlocks| {
            self.unmet_goal(&self.reach_with(Unlocks::ALL.without(single))).is_none()
        };
        let optional = Unlocks::singles().filter(is_optional).fold(Unlocks::NONE, Unlocks::with);
        let vital = Vec::from_iter(shut.iter().copied().filter(|door| !door.opens_with(optional)));
        if vital.is_empty() { shut } else { vital }
    }

    /// A fault at the key or the lever that `door` needs, or at the door if the maze has none.
    fn fault_of_door(&self, level: &Level, door: &Door, goal: Goal) -> Fault {
        let (opener, square) = if let DoorKind::Locked(key) = door.kind {
            let item = self.items.iter().find(|item| item.kind == ItemKind::Key(key));
            (format!("{} key", key.name()), item.map(|item| item.at.square()))
        } else {
            let lever = door.kind.lever().unwrap_or(LeverColor::Amber);
            (format!("{} lever", lever.name()), self.maze.find(Tile::Wall(Wall::Lever(lever))))
        };
        let goal = goal.name;
        match square {
            Some(square) => level.fault_at(
                square,
                format!("the {opener} cannot be reached, and the {goal} is behind what it opens"),
            ),
            None => level.fault_at(
                door.square,
                format!("the way to the {goal} needs the {opener}, and there is none"),
            ),
        }
    }

    fn unmet_goal(&self, reach: &Reach) -> Option<Goal> {
        if let Some(square) = self.maze.find(Tile::Exit).filter(|&square| !reach.can_use(square)) {
            return Some(Goal { square, name: "exit" });
        }
        let bosses = self.monsters.iter().filter(|monster| monster.kind.is_boss());
        let square =
            bosses.map(|boss| boss.at.square()).find(|&square| !reach.exposed.contains(square))?;
        Some(Goal { square, name: "boss" })
    }

    /// Fetches each key and pulls each lever that comes within reach, unless it is `forbidden`.
    fn reach_collecting_all_but(&self, forbidden: Unlocks) -> Reach {
        let mut reach = self.reach_with(Unlocks::NONE);
        loop {
            let mut found = reach.unlocks;
            for item in &self.items {
                if let ItemKind::Key(key) = item.kind
                    && reach.walkable.contains(item.at.square())
                {
                    found = found.with(Unlocks::of_key(key));
                }
            }
            for square in reach.exposed.nearest_first().take_while(|&square| reach.can_use(square))
            {
                if let Tile::Wall(Wall::Lever(lever)) = self.maze.tile(square) {
                    found = found.with(Unlocks::of_lever(lever));
                }
            }
            let allowed = found.without(forbidden);
            if allowed == reach.unlocks {
                return reach;
            }
            reach = self.reach_with(allowed);
        }
    }

    fn reach_with(&self, unlocks: Unlocks) -> Reach {
        let maze = &self.maze;
        let is_walled = |square| matches!(maze.tile(square), Tile::Wall(_) | Tile::Exit);
        let trap_opens_walls =
            self.traps.iter().any(|trap| trap.upheavals.contains(&Upheaval::Walls));
        let opens = |door: &Door| {
            door.opens_with(unlocks) || door.kind == DoorKind::FalseWall && trap_opens_walls
        };
        let is_open = |square: Point| !is_walled(square) && maze.door_at(square).is_none_or(opens);
        // A body can squeeze past a post unless that is between two walls. A barrel can be shot.
        let blocks_passage = |square: Point| {
            if maze.tile(square) != Tile::Post || self.has_barrel(square) {
                return false;
            }
            let [north, east, south, west] = Point::DIRECTIONS.map(|step| is_walled(square + step));
            north && south || east && west
        };
        let walkable = FloodFill::new(maze.size(), [self.checkpoints[0].square], |square| {
            let leads_on = !blocks_passage(square);
            let next = neighbours(square).chain([maze.destination(square)]);
            next.filter(move |&next| leads_on && is_open(next))
        });
        let exposed = FloodFill::new(maze.size(), walkable.nearest_first(), |square| {
            let leads_on = is_open(square);
            neighbours(square).filter(move |_| leads_on)
        });
        Reach { unlocks, walkable, exposed }
    }
}

fn neighbours(square: Point) -> impl Iterator<Item = Point> {
    Point::DIRECTIONS.map(|step| square + step).into_iter()
}
