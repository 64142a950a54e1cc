//! Proofs that a maze cannot be won. They grant the player more than anybody can really do, so a
//! maze that they condemn is beyond hope.

use super::world::World;
use crate::games::raybox::level::{
    COMPASS, Circuit, Door, DoorKind, ItemKind, KeyRing, Tile, Wall,
};
use crate::machine::{Fault, Faults, Level, Point, Size};

/// A lever or the exit can be worked from at most this many squares away, over a pillar.
const ARM: usize = 4;

/// Some of a maze's squares.
#[derive(Clone)]
struct Area {
    size: Size,
    inside: Vec<bool>,
}

impl Area {
    fn has(&self, square: Point) -> bool {
        self.size.index(square).is_some_and(|index| self.inside[index])
    }

    /// Takes in what `next` leads to, for so many `steps`.
    fn spread<I: IntoIterator<Item = Point>>(
        mut self,
        steps: usize,
        next: impl Fn(Point) -> I,
    ) -> Self {
        let mut edge = Vec::from_iter(self.size.points().filter(|&square| self.has(square)));
        for _ in 0..steps {
            let is_new = |&square: &Point| {
                self.size
                    .index(square)
                    .is_some_and(|index| !std::mem::replace(&mut self.inside[index], true))
            };
            edge = edge.into_iter().flat_map(&next).filter(is_new).collect();
            if edge.is_empty() {
                break;
            }
        }
        self
    }
}

/// What can be done with some keys in hand.
struct Reach {
    keys: KeyRing,
    feet: Area,
    hands: Area,
    shots: Area,
}

impl World {
    pub fn prove_unwinnable(&self, level: &Level) -> Vec<Fault> {
        let reach = self.reach(KeyRing::default(), KeyRing::ALL);
        let Some((goal, what)) = self.unmet_goal(&reach).filter(|_| self.contest.is_none()) else {
            return Vec::new();
        };
        if let Some((goal, what)) = self.unmet_goal(&self.reach_with(KeyRing::ALL)) {
            return vec![level.fault_at(goal, format!("the {what} cannot be reached"))];
        }
        // Doors are in the way. Those to blame are the ones that every way leads through, if any are.
        let in_the_way = |door: &&Door| {
            !door.opens_with(reach.keys)
                && COMPASS.iter().any(|&way| reach.feet.has(door.square + way))
        };
        let shut = Vec::from_iter(self.maze.doors().iter().filter(in_the_way));
        let all_but = |bit: u8| KeyRing(KeyRing::ALL.0 & !bit);
        let needed = [1, 2, 4, 8, 16]
            .into_iter()
            .filter(|&bit| self.unmet_goal(&self.reach_with(all_but(bit))).is_some())
            .fold(0, |bits, bit| bits | bit);
        let vital =
            Vec::from_iter(shut.iter().copied().filter(|door| !door.opens_with(all_but(needed))));
        let mut faults = Faults::default();
        for door in if vital.is_empty() { shut } else { vital } {
            let (square, cause) = self.blame(door, what);
            faults.add(level.fault_at(square, cause));
        }
        faults.finish().err().map_or_else(
            || vec![level.fault_at(goal, format!("the {what} cannot be reached"))],
            Fault::all,
        )
    }

    /// The keys and levers without which a maze that has just begun cannot be won.
    pub fn needed_keys(&self) -> KeyRing {
        let is_needed = |&bit: &u8| {
            let reach = self.reach(KeyRing::default(), KeyRing(KeyRing::ALL.0 & !bit));
            self.unmet_goal(&reach).is_some()
        };
        KeyRing([1, 2, 4, 8, 16].into_iter().filter(is_needed).sum())
    }

    /// The key or the lever that `door` lacks, or the door itself if there is none.
    fn blame(&self, door: &Door, goal: &str) -> (Point, String) {
        let (name, place) = match (door.kind, door.kind.circuit()) {
            (DoorKind::Locked(key), _) => (
                format!("{} key", key.name()),
                self.items
                    .iter()
                    .find(|item| item.kind == ItemKind::Key(key))
                    .map(|item| item.at.square()),
            ),
            (_, circuit) => {
                let circuit = circuit.unwrap_or(Circuit::Amber);
                (
                    format!("{} lever", circuit.name()),
                    self.maze
                        .size()
                        .points()
                        .find(|&square| self.maze.tile(square) == Tile::Wall(Wall::Lever(circuit))),
                )
            }
        };
        match place {
            Some(square) => (
                square,
                format!("the {name} cannot be reached, and the {goal} is behind what it opens"),
            ),
            None => {
                (door.square, format!("the way to the {goal} needs the {name}, and there is none"))
            }
        }
    }

    fn unmet_goal(&self, reach: &Reach) -> Option<(Point, &'static str)> {
        let mut bosses =
            self.monsters.iter().filter(|it| it.kind.is_boss()).map(|it| it.at.square());
        let exit = self.maze.size().points().find(|&square| self.maze.tile(square) == Tile::Exit);
        let exit = exit.filter(|&square| !reach.hands.has(square)).map(|square| (square, "exit"));
        exit.or_else(|| Some((bosses.find(|&square| !reach.shots.has(square))?, "boss")))
    }

    /// Fetches each key and pulls each lever that comes within reach, if it is `allowed`.
    fn reach(&self, keys: KeyRing, allowed: KeyRing) -> Reach {
        let reach = self.reach_with(keys);
        let found = self.items.iter().filter(|item| reach.feet.has(item.at.square())).fold(
            keys,
            |keys, item| match item.kind {
                ItemKind::Key(key) => keys.with(key),
                _ => keys,
            },
        );
        let found = self.maze.size().points().filter(|&square| reach.hands.has(square)).fold(
            found,
            |keys, square| match self.maze.tile(square) {
                Tile::Wall(Wall::Lever(circuit)) => keys.with_pulled(circuit),
                _ => keys,
            },
        );
        let found = KeyRing(found.0 & allowed.0);
        if found == keys { reach } else { self.reach(found, allowed) }
    }

    fn reach_with(&self, keys: KeyRing) -> Reach {
        let (maze, size) = (&self.maze, self.maze.size());
        let walled = |square| matches!(maze.tile(square), Tile::Wall(_) | Tile::Exit);
        let open = |square: &Point| {
            !walled(*square) && maze.door_at(*square).is_none_or(|door| door.opens_with(keys))
        };
        // A body can squeeze past a pillar, unless that stands between two walls. A barrel can be shot.
        let plugs = |square: Point| {
            let [north, east, south, west] = COMPASS.map(|way| walled(square + way));
            maze.tile(square) == Tile::Post
                && (north && south || east && west)
                && self.barrels.iter().all(|it| it.0.square() != square)
        };
        let around = |square: Point| COMPASS.map(|way| square + way).into_iter();
        let start = Area {
            size,
            inside: size.points().map(|square| square == self.checkpoints[0].0).collect(),
        };
        let feet = start.spread(usize::MAX, |square| {
            let free = !plugs(square);
            around(square).chain([maze.landing(square)]).filter(move |next| free && open(next))
        });
        let hands = feet.clone().spread(ARM, |square| {
            let clear = open(&square);
            around(square).filter(move |_| clear)
        });
        let shots = feet.clone().spread(usize::MAX, |square| around(square).filter(open));
        Reach { keys, feet, hands, shots }
    }
}
