//! How monsters find players whom they cannot see: by the noise of a shot, by the shortest way, and
//! by a way round to the side or the back.

use super::event::Event;
use super::monster::{Monster, State};
use super::player::Player;
use super::world::World;
use crate::games::raybox::level::{Door, DoorKind, Maze, Movement, Tile};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Events, Fixed, FloodFill, Point, Size, Vector};

impl World {
    /// Wakes the monsters that are within `steps` of `at`. A shut door stops the noise.
    pub fn make_noise(&mut self, at: Vector, steps: u32, events: &mut Events<Event>) {
        let may_hear = |monster: &Monster| {
            monster.state == State::Waiting
                && !monster.kind.is_boss()
                && monster.at.is_within(Fixed::whole(steps as i32), at)
        };
        if !self.monsters.iter().any(may_hear) {
            return;
        }
        let noise = self.maze.spread([at.square()], |square| self.maze.is_open(square));
        let mut has_woken_any = false;
        for monster in self.monsters.iter_mut().filter(|monster| may_hear(monster)) {
            if noise.steps(monster.at.square()).is_some_and(|far| far <= steps) {
                has_woken_any |= monster.wake(at);
            }
        }
        if has_woken_any {
            events.push(Event::MonsterWoke);
        }
    }

    /// Gives each hunter the next square to head for, unless it is to go straight at its prey.
    pub fn route_hunters(&mut self, events: &mut Events<Event>) {
        let hunters = Vec::from_iter((0..self.monsters.len()).filter(|&index| {
            let monster = &self.monsters[index];
            monster.is_awake() && monster.grudge.is_none()
        }));
        // The nearest, and some of the rest, hold the players' attention while the others go round.
        let decoy = hunters
            .iter()
            .copied()
            .min_by_key(|&index| self.distance_to_players(self.monsters[index].at));
        let mut flanking_ways = None;
        let mut shortest_ways = None;
        for index in hunters {
            let monster = self.monsters[index];
            let here = monster.at.square();
            let mut next = None;
            if monster.spec().flanks && Some(index) != decoy && !index.is_multiple_of(DECOY_ODDS) {
                let ways = flanking_ways.get_or_insert_with(|| {
                    self.ways_to_players(|square| !self.is_before_a_gun(square))
                });
                next = next_square(ways, here, FLANKING_STEPS);
            }
            if next.is_none() && !monster.sees_prey && monster.movement() != Movement::Stationary {
                let ways = shortest_ways.get_or_insert_with(|| self.ways_to_players(|_| true));
                next = next_square(ways, here, PURSUIT_STEPS);
            }
            self.monsters[index].waypoint = next.map(Vector::centre_of);
            if let Some(Tile::Door(door)) = next.map(|square| self.maze.tile(square))
                && self.maze.door(door).open_for == 0
            {
                self.maze.open_door(door);
                events.push(Event::MonsterOpenedDoor);
            }
        }
    }

    /// A monster that has crept up on `player`, outside their view.
    pub fn monster_behind(&self, player: &Player) -> Option<&Monster> {
        self.living_monsters().find(|monster| {
            monster.is_awake()
                && monster.sees_prey
                && monster.grudge.is_none()
                && !monster.kind.is_boss()
                && monster.at.is_within(CREEPING_RANGE, player.at)
                && player.turn_to_face(monster.at).abs() > Angle::QUARTER.0
        })
    }

    pub fn distance_to_players(&self, at: Vector) -> Option<Fixed> {
        self.living_players().map(|player| (player.at - at).length()).min()
    }

    /// A monster can open a plain door, and a lock whose key has been found.
    pub fn lets_monsters_by(&self, square: Point) -> bool {
        let can_open = |door: &Door| door.kind != DoorKind::Secret && door.opens_with(self.unlocks);
        self.maze.door_at(square).is_some_and(can_open)
            || self.maze.is_open(square) && self.maze.tile(square) != Tile::Post
    }

    fn ways_to_players(&self, is_allowed: impl Fn(Point) -> bool) -> FloodFill {
        let starts = self.living_players().map(|player| player.at.square());
        self.maze.spread(starts, |square| self.lets_monsters_by(square) && is_allowed(square))
    }

    /// Whether `square` is in the wedge before a player that a flanker keeps out of.
    fn is_before_a_gun(&self, square: Point) -> bool {
        self.living_players().any(|player| {
            let offset = Vector::centre_of(square) - player.at;
            let facing = player.angle.direction();
            let ahead = offset.dot(facing);
            ahead < FLANKING_DISTANCE && offset.dot(facing.turned_right()).abs() < ahead
        })
    }
}

/// The neighbour of `here` that is nearest to a player. None if the way is longer than
/// `most_steps`, or as good as over.
fn next_square(ways: &FloodFill, here: Point, most_steps: u32) -> Option<Point> {
    let around = Size::new(3, 3).points().map(|corner| corner - Point::new(1, 1));
    let steps = around.filter(|&step| {
        let cuts_no_corner = ways.contains(here + Point::new(step.x, 0))
            && ways.contains(here + Point::new(0, step.y));
        step.manhattan_length() == 1 || step.manhattan_length() == 2 && cuts_no_corner
    });
    let rated = steps.filter_map(|step| Some((ways.steps(here + step)?, here + step)));
    let (steps_left, next) = rated.min_by_key(|&(steps_left, _)| steps_left)?;
    (1..most_steps).contains(&steps_left).then_some(next)
}

impl Maze {
    /// The squares that can be reached from `starts`, over those for which `can_enter` is true.
    pub fn spread(
        &self,
        starts: impl IntoIterator<Item = Point>,
        can_enter: impl Fn(Point) -> bool,
    ) -> FloodFill {
        let can_enter = &can_enter;
        FloodFill::new(self.size(), starts, |square| {
            let neighbours = Point::DIRECTIONS.map(|step| square + step).into_iter();
            neighbours.filter(move |&neighbour| can_enter(neighbour))
        })
    }

    /// Whether `square` is no wall, and no door that is shut or shutting.
    pub fn is_open(&self, square: Point) -> bool {
        self.door_at(square).map_or(!self.is_solid(square), |door| door.open_for > 0)
    }
}
