//! The high-level routines that the monsters share: fall, walk, turn, see, chase, fly, swim, crawl.

use super::super::level::{DOWN, Maze, Side, distance};
use super::super::tuning::*;
use super::monster::{Monster, State};
use super::shot::Shot;
use super::{body::whole_pixels, loot::Token};
use crate::machine::{Point, Rect, Rng, Ticks};

/// Half of the headings that are open to a flier, in 16ths. The others are their opposites.
const COMPASS: [(i32, i32); 5] = [(16, 0), (14, 8), (8, 14), (-8, 14), (-14, 8)];
/// A swimmer pushes for half of this, and glides for the rest.
pub const STROKE: Ticks = 32;
/// A shot is worth dodging between these distances.
const DODGE_RANGE: std::ops::RangeInclusive<i32> = 12..=26;

/// What monsters can know of the level.
pub struct Senses<'a> {
    pub maze: &'a Maze,
    /// The middle of each living hero.
    pub heroes: &'a [Point],
    pub shots: &'a [Shot],
    pub tokens: &'a [Token],
    /// The level's speed, in per cent.
    pub pace: i32,
}

/// A monster during its turn.
pub struct Actor<'a> {
    pub me: &'a mut Monster,
    pub senses: &'a Senses<'a>,
    pub rng: &'a mut Rng,
}

/// The shortest way to any of `places`. Geometry settles a tie, so no seat is picked on.
pub fn way_to_nearest(
    maze: &Maze,
    from: Point,
    places: impl IntoIterator<Item = Point>,
) -> Option<Point> {
    places.into_iter().map(|to| maze.way(from, to)).min_by_key(|&way| (distance(way), way))
}

impl Actor<'_> {
    pub fn paced(&self, speed: i32) -> i32 {
        speed * self.senses.pace / 100
    }

    /// Obeys gravity, and says whether the monster is on a floor.
    pub fn fall(&mut self) -> bool {
        let grounded = self.me.body.gravitate(self.senses.maze);
        if !grounded && self.me.state == State::Plunging {
            self.me.state = State::Roaming;
        }
        grounded
    }

    pub fn jump(&mut self, speed: i32) {
        self.me.body.leap(speed);
    }

    pub fn turn(&mut self) {
        self.me.facing = self.me.facing.other();
    }

    pub fn face(&mut self, way: Option<Point>) {
        self.me.facing = way.and_then(|way| Side::of(way.x)).unwrap_or(self.me.facing);
    }

    /// Walks on, and says whether a wall stopped it.
    fn walk(&mut self, speed: i32) -> bool {
        self.me.body.slide(self.senses.maze, self.me.facing.sign() * self.paced(speed))
    }

    pub fn walk_and_turn_at_wall(&mut self, speed: i32) {
        if self.walk(speed) {
            self.turn();
        }
    }

    /// Whether there is an edge ahead that the monster has not yet made up its mind about.
    pub fn meets_ledge(&self) -> bool {
        self.me.state != State::Plunging && self.me.body.at_ledge(self.senses.maze, self.me.facing)
    }

    pub fn plunge(&mut self) {
        self.me.state = State::Plunging;
    }

    pub fn way_to_hero(&self) -> Option<Point> {
        way_to_nearest(self.senses.maze, self.me.body.centre(), self.senses.heroes.iter().copied())
    }

    /// The way to the nearest token, if that is near enough to notice.
    pub fn way_to_token(&self) -> Option<Point> {
        let tokens = self.senses.tokens.iter().map(|token| token.body.centre());
        way_to_nearest(self.senses.maze, self.me.body.centre(), tokens)
            .filter(|&way| distance(way) <= SIGHT)
    }

    /// Whether a hero is ahead, on this level, with no wall between.
    pub fn sees_hero(&self) -> bool {
        let (maze, eye) = (self.senses.maze, self.me.body.centre());
        self.senses.heroes.iter().map(|&hero| maze.way(eye, hero)).any(|way| {
            way.y.abs() < TILE
                && (0..=SIGHT).contains(&(way.x * self.me.facing.sign()))
                && maze.is_clear(eye, way.x)
        })
    }

    pub fn sees_shot_coming(&self) -> bool {
        self.senses.shots.iter().any(|shot| {
            let way = self.senses.maze.way(shot.body.centre(), self.me.body.centre());
            way.y.abs() < TILE && DODGE_RANGE.contains(&(way.x * shot.heading.sign()))
        })
    }

    /// Makes for the end of `way`: over walls, up from edges, and on to a drop if it lies below.
    pub fn chase(&mut self, way: Option<Point>, speed: i32) {
        let maze = self.senses.maze;
        let rise = way.map_or(0, |way| -way.y);
        let grounded = self.me.body.is_grounded(maze);
        if grounded && self.me.age.is_multiple_of(CHASER_REACTION) {
            if rise.abs() < TILE || self.rng.one_in(4) {
                self.face(way);
            }
            if rise >= TILE && self.rng.one_in(2) {
                self.jump(JUMP);
            }
        }
        let blocked = self.walk(speed);
        if grounded && blocked && self.rng.one_in(2) {
            self.turn();
        } else if grounded && (blocked || rise > -TILE && self.meets_ledge()) {
            self.jump(JUMP);
        }
    }

    /// Flies on, and says whether it met anything.
    pub fn fly(&mut self) -> bool {
        let Monster { body, heading, .. } = self.me;
        body.slide(self.senses.maze, heading.x) | body.sink(self.senses.maze, heading.y)
    }

    /// Takes the roomiest of a few headings drawn at random.
    pub fn head_for_open_air(&mut self, speed: i32) {
        let heading = |n: usize| Point::new(COMPASS[n % 5].0, COMPASS[n % 5].1) * [1, -1][n / 5];
        let headings = [(); 3].map(|()| heading(self.rng.below(10) as usize));
        let room = |heading: &Point| {
            let Rect { x, y, w, h } = self.me.body.area;
            let maze = self.senses.maze;
            let ahead = (1..=4).map(|step| *heading * step / 4);
            let free = ahead.take_while(|&offset| self.me.body.fits(maze, offset));
            // Room underneath counts double: floors are where the heroes are.
            let airy = |at: Point| !maze.blocks(Rect::new(x + at.x, y + at.y, w, h + TILE));
            free.map(|offset| 1 + i32::from(airy(offset))).sum::<i32>()
        };
        let best = headings.into_iter().max_by_key(room).unwrap_or_default();
        self.me.heading = best * self.paced(speed) / 16;
        self.face(Some(best));
    }

    /// Swims along its heading, and says whether it met anything.
    pub fn swim(&mut self, speed: i32) -> bool {
        let pushing = self.me.age % STROKE < STROKE / 2;
        let speed = self.paced(if pushing { speed } else { speed / 3 });
        self.me.body.sink(self.senses.maze, self.me.heading.y * speed)
    }

    /// Follows the surface that it holds round every corner, and falls if there is none.
    pub fn crawl(&mut self, speed: i32) {
        let (maze, me) = (self.senses.maze, &*self.me);
        let adrift = me.body.fits(maze, me.grip) && me.body.fits(maze, me.grip - me.heading);
        let speed = if adrift { FINE } else { self.paced(speed) };
        let me = &mut *self.me;
        if whole_pixels(&mut me.spare, speed) == 0 {
            return;
        }
        if adrift {
            (me.heading, me.grip) = (Point::new(me.facing.sign(), 0), DOWN);
        } else if me.body.fits(maze, me.grip) {
            (me.heading, me.grip) = (me.grip, -me.heading);
        } else if !me.body.fits(maze, me.heading) {
            (me.heading, me.grip) = (-me.grip, me.heading);
        }
        let step = if adrift { DOWN } else { me.heading };
        if me.body.fits(maze, step) {
            me.trail.rotate_right(1);
            me.trail[0] = me.body.area.corner();
            me.body.shift(step);
        }
        me.facing = Side::of(me.heading.x).unwrap_or(me.facing);
    }
}
