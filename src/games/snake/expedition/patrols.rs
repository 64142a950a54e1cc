//! Puts patrols on a plot, in pairs that are a half turn apart. They come after the walls.

use super::plot::{FLOOR, ICE, INSIDE, Plot, WALL};
use crate::games::snake::level::{Heading, PatrolMark};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Rect, Size};

/// The squares of a patrol whose mark is at `at`.
pub fn patrol_area(at: Point) -> Rect {
    Rect::at(at, Size::new(CREATURE_SIDE, CREATURE_SIDE))
}

fn opposite_place(at: Point) -> Point {
    Point::new(FULL_BOARD.w - CREATURE_SIDE, FULL_BOARD.h - CREATURE_SIDE) - at
}

fn hedgehog_mark(heading: Heading) -> char {
    match heading {
        Heading::Right => '>',
        Heading::Down => 'V',
        Heading::Left => '<',
        Heading::Up => '^',
    }
}

impl Plot {
    /// The squares that each patrol starts on, or for a hedgehog, all those that it walks.
    pub fn patrolled_areas(&self) -> Vec<Rect> {
        let area_of = |(at, &mark): (Point, &char)| {
            let heading = PatrolMark::read(mark)?.heading;
            Some(heading.map_or(patrol_area(at), |heading| self.hedgehog_lane(at, heading)))
        };
        self.level.tiles.iter().filter_map(area_of).collect()
    }

    fn is_walkable(&self, area: Rect) -> bool {
        let is_ground = |tile| tile == FLOOR || tile == ICE || PatrolMark::read(tile).is_some();
        area.points().all(|at| INSIDE.contains(at) && is_ground(self.level.tiles[at]))
    }

    fn hedgehog_lane(&self, at: Point, heading: Heading) -> Rect {
        let mut lane = patrol_area(at);
        for way in [heading, heading.opposite()] {
            let mut place = patrol_area(at);
            while self.is_walkable(way.shift(place)) {
                place = way.shift(place);
            }
            lane = lane.union(place);
        }
        lane
    }

    /// The places in `area` where a patrol and its partner would be on floor, and clear of the rest.
    fn vacant_places(&self, area: Rect) -> Vec<Point> {
        let taken = self.patrolled_areas();
        let is_vacant = |at: Point| {
            patrol_area(at).points().all(|square| self.is_floor(square))
                && taken.iter().all(|other| other.overlap(patrol_area(at).grown(1)).is_none())
        };
        let is_apart = |at: Point| (opposite_place(at) - at).manhattan_length() > 2 * LANE_WIDTH;
        let has_room = taken.len() + 2 <= MOST_GENERATED_PATROLS;
        let suits = |&at: &Point| {
            has_room && is_vacant(at) && is_vacant(opposite_place(at)) && is_apart(at)
        };
        area.points().filter(suits).collect()
    }

    fn add_pair(&mut self, places: &[Point], marks: [char; 2]) {
        if !places.is_empty() {
            let at = self.rng.pick(places);
            self.level.tiles[at] = marks[0];
            self.level.tiles[opposite_place(at)] = marks[1];
        }
    }

    /// Adds a pair of hedgehogs, of which one starts in `area` and sets off this way. Each has a long
    /// walk that leaves room to pass.
    pub fn add_hedgehogs_in(&mut self, area: Rect, heading: Heading) {
        let mut places = self.vacant_places(area);
        places.retain(|&at| {
            let lane = self.hedgehog_lane(at, heading);
            let other_lane = self.hedgehog_lane(opposite_place(at), heading);
            let [_, right, left] = heading.choices();
            let can_be_passed =
                [right, left].iter().all(|side| self.is_walkable(side.shift(patrol_area(at))));
            lane.w.max(lane.h) >= LEAST_HEDGEHOG_WALK
                && lane.overlap(other_lane).is_none()
                && can_be_passed
        });
        self.add_pair(&places, [heading, heading.opposite()].map(hedgehog_mark));
    }

    pub fn add_hedgehogs(&mut self, pairs: u32) {
        for _ in 0..pairs {
            let heading = self.rng.pick(&Heading::ALL);
            self.add_hedgehogs_in(INSIDE, heading);
        }
    }

    /// Adds a scorpion beside the walls in `area`, and another a half turn away.
    pub fn add_scorpions(&mut self, area: Rect) {
        let mut places = self.vacant_places(area.grown(CREATURE_SIDE));
        places.retain(|&at| {
            let mut beside =
                Heading::ALL.into_iter().flat_map(|way| way.shift(patrol_area(at)).points());
            beside.any(|near| {
                area.contains(near) && INSIDE.contains(near) && self.level.tiles[near] == WALL
            })
        });
        self.add_pair(&places, ['C'; 2]);
    }

    /// Adds two mongooses, near the middle of the top and the bottom, which is far from any start.
    pub fn add_mongooses(&mut self) {
        let places = self.vacant_places(Rect::new(17, 1, 8, 4));
        self.add_pair(&places, ['M'; 2]);
    }
}
