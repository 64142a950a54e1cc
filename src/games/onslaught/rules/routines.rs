//! The high-level routines that the monsters share: fall, walk, turn, see, chase, fly, swim, crawl.

use super::body::whole_pixels;
use super::loot::Token;
use super::monster::{Monster, MonsterState};
use super::shot::Shot;
use crate::games::onslaught::level::{Maze, Side};
use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rect, Rng, Upgrades};

/// The headings that are open to a flier. Each is about `HEADING_LENGTH` long.
const FLYING_HEADINGS: [Point; 10] = [
    Point::new(16, 0),
    Point::new(14, 8),
    Point::new(8, 14),
    Point::new(-8, 14),
    Point::new(-14, 8),
    Point::new(-16, 0),
    Point::new(-14, -8),
    Point::new(-8, -14),
    Point::new(8, -14),
    Point::new(14, -8),
];
const HEADING_LENGTH: i32 = 16;
/// A shot is worth dodging between these distances.
const DODGE_RANGE: std::ops::RangeInclusive<i32> = 12..=26;

/// What monsters can know of the level.
pub struct Surroundings<'a> {
    pub maze: &'a Maze,
    /// The middle of each living hero.
    pub heroes: &'a [Point],
    pub shots: &'a [Shot],
    pub tokens: &'a [Token],
    /// The level's speed, in per cent.
    pub pace: i32,
    pub upgrades: Upgrades,
}

/// A monster during its turn, with all that its routines need.
pub struct Agent<'a> {
    pub monster: &'a mut Monster,
    pub surroundings: &'a Surroundings<'a>,
    pub rng: &'a mut Rng,
}

/// The shortest offset to any of `places`. A tie is settled by the offsets themselves, and not by
/// their order, so that no seat is picked on.
pub fn offset_to_nearest(
    maze: &Maze,
    from: Point,
    places: impl IntoIterator<Item = Point>,
) -> Option<Point> {
    places
        .into_iter()
        .map(|to| maze.shortest_offset(from, to))
        .min_by_key(|&offset| (offset.manhattan_length(), offset))
}

impl Agent<'_> {
    pub fn at_level_pace(&self, speed: i32) -> i32 {
        speed * self.surroundings.pace / 100
    }

    /// Obeys gravity, and says whether the monster is on a floor.
    pub fn fall(&mut self) -> bool {
        let grounded = self.monster.body.apply_gravity(self.surroundings.maze);
        if !grounded && self.monster.state == MonsterState::DroppingOff {
            self.monster.state = MonsterState::Roaming;
        }
        grounded
    }

    pub fn jump(&mut self, speed: i32) {
        self.monster.body.leap(speed);
    }

    pub fn turn(&mut self) {
        self.monster.facing = self.monster.facing.opposite();
    }

    /// Turns towards the end of `offset`, unless there is none or it is straight up or down.
    pub fn face(&mut self, offset: Option<Point>) {
        if let Some(side) = offset.and_then(|offset| Side::of(offset.x)) {
            self.monster.facing = side;
        }
    }

    /// Walks on, and says whether a wall stopped it.
    pub fn walk(&mut self, speed: i32) -> bool {
        let velocity = self.monster.facing.sign() * self.at_level_pace(speed);
        self.monster.body.move_x(self.surroundings.maze, velocity)
    }

    pub fn walk_and_turn_at_wall(&mut self, speed: i32) {
        if self.walk(speed) {
            self.turn();
        }
    }

    /// Whether there is an edge ahead that the monster has not yet made up its mind about.
    pub fn meets_edge(&self) -> bool {
        self.monster.state != MonsterState::DroppingOff
            && self.monster.body.is_at_floor_edge(self.surroundings.maze, self.monster.facing)
    }

    pub fn drop_off(&mut self) {
        self.monster.state = MonsterState::DroppingOff;
    }

    pub fn offset_to_hero(&self) -> Option<Point> {
        offset_to_nearest(
            self.surroundings.maze,
            self.monster.body.centre(),
            self.surroundings.heroes.iter().copied(),
        )
    }

    /// The offset to the nearest dropped token, if that is near enough to notice.
    pub fn offset_to_token(&self) -> Option<Point> {
        let tokens = self
            .surroundings
            .tokens
            .iter()
            .filter(|token| !token.is_laid())
            .map(|token| token.body.centre());
        offset_to_nearest(self.surroundings.maze, self.monster.body.centre(), tokens)
            .filter(|&offset| offset.manhattan_length() <= SIGHT_RANGE)
    }

    /// Whether a hero is ahead, at the same height, with no wall between.
    pub fn sees_hero(&self) -> bool {
        let maze = self.surroundings.maze;
        let eye = self.monster.body.centre();
        self.surroundings.heroes.iter().map(|&hero| maze.shortest_offset(eye, hero)).any(|offset| {
            offset.y.abs() < TILE
                && (0..=SIGHT_RANGE).contains(&(offset.x * self.monster.facing.sign()))
                && maze.has_line_of_sight(eye, offset.x)
        })
    }

    pub fn sees_shot_coming(&self) -> bool {
        let maze = self.surroundings.maze;
        self.surroundings.shots.iter().any(|shot| {
            let offset = maze.shortest_offset(shot.body.centre(), self.monster.body.centre());
            offset.y.abs() < TILE && DODGE_RANGE.contains(&(offset.x * shot.heading.sign()))
        })
    }

    /// Makes for the end of `offset`: over walls, up from edges, and on to a drop if it lies below.
    pub fn chase(&mut self, offset: Option<Point>, speed: i32) {
        let maze = self.surroundings.maze;
        let rise = offset.map_or(0, |offset| -offset.y);
        let grounded = self.monster.body.is_grounded(maze);
        if grounded && self.monster.age.is_multiple_of(CHASER_REACTION) {
            if rise.abs() < TILE || self.rng.one_in(4) {
                self.face(offset);
            }
            if rise >= TILE && self.rng.one_in(2) {
                self.jump(JUMP_SPEED);
            }
        }
        let blocked = self.walk(speed);
        if grounded && blocked && self.rng.one_in(2) {
            self.turn();
        } else if grounded && (blocked || rise > -TILE && self.meets_edge()) {
            self.jump(JUMP_SPEED);
        }
    }

    /// Flies on, and says whether it bumped into a tile.
    pub fn fly(&mut self) -> bool {
        let Monster { body, heading, .. } = self.monster;
        let hit_wall = body.move_x(self.surroundings.maze, heading.x);
        let hit_floor_or_ceiling = body.move_y(self.surroundings.maze, heading.y);
        hit_wall || hit_floor_or_ceiling
    }

    /// Takes the roomiest of a few headings drawn at random.
    pub fn head_for_open_air(&mut self, speed: i32) {
        let headings = [(); 3].map(|()| self.rng.pick(&FLYING_HEADINGS));
        let best = headings.into_iter().max_by_key(|&heading| self.room_towards(heading));
        self.monster.heading =
            best.unwrap_or_default() * self.at_level_pace(speed) / HEADING_LENGTH;
        self.face(best);
    }

    /// A score for the free space along `heading`. Space that has more space underneath counts
    /// double, because floors are where the heroes are.
    fn room_towards(&self, heading: Point) -> i32 {
        let maze = self.surroundings.maze;
        (1..=4)
            .map(|quarters| self.monster.body.area.shifted(heading * quarters / 4))
            .take_while(|&area| !maze.is_blocked(area))
            .map(|area| if maze.is_blocked(Rect { h: area.h + TILE, ..area }) { 1 } else { 2 })
            .sum()
    }

    /// Swims along its heading, and says whether it bumped into a tile.
    pub fn swim(&mut self, speed: i32) -> bool {
        let pushing = self.monster.age % SWIM_STROKE < SWIM_STROKE / 2;
        let speed = self.at_level_pace(if pushing { speed } else { speed / 3 });
        self.monster.body.move_y(self.surroundings.maze, self.monster.heading.y * speed)
    }

    /// Follows the surface that it holds round every corner, and falls if there is none.
    pub fn crawl(&mut self, speed: i32) {
        let maze = self.surroundings.maze;
        let Monster { body, heading, grip, .. } = *self.monster;
        let is_past_corner = body.fits(maze, grip);
        let is_falling = is_past_corner && body.fits(maze, grip - heading);
        let speed = if is_falling { SUBPIXELS } else { self.at_level_pace(speed) };
        let monster = &mut *self.monster;
        if whole_pixels(&mut monster.remainder, speed) == 0 {
            return;
        }
        if is_falling {
            monster.heading = monster.facing.step();
            monster.grip = Point::DOWN;
        } else if is_past_corner {
            monster.heading = grip;
            monster.grip = -heading;
        } else if !body.fits(maze, heading) {
            // It climbs the wall that it has met.
            monster.heading = -grip;
            monster.grip = heading;
        }
        let step = if is_falling { Point::DOWN } else { monster.heading };
        if monster.body.fits(maze, step) {
            monster.trail.rotate_right(1);
            monster.trail[0] = monster.body.area.corner();
            monster.body.shift(step);
        }
        monster.facing = Side::of(monster.heading.x).unwrap_or(monster.facing);
    }
}
