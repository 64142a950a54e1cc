//! The pilot's guess at where the nearest monsters will be, and what a path would meet.

use super::super::level::{Maze, PowerUp, distance};
use super::super::rules::{
    behaviour, hero::Hero, routines::Senses, runner::Runner, shot::Shot, world::World,
};
use super::super::tuning::{FINE, SHOT_LIFE, SHOT_SPEED, TILE};
use crate::machine::{Point, Rect, Rng};
use arrayvec::ArrayVec;

/// How many fields ahead the pilot looks.
pub const HORIZON: usize = 48;
const MOST_WATCHED: usize = 7;
const WATCH_RANGE: i32 = 76;

struct Track {
    /// What the monster covers in each field, in the hero's own copy of the maze.
    areas: [Rect; HORIZON],
    /// The first field in which it is solid.
    solid_from: usize,
    hits_left: u8,
}

pub struct Forecast {
    tracks: ArrayVec<Track, MOST_WATCHED>,
    /// The first fields in which the hero can be hurt and can fire.
    safe_until: usize,
    loaded_at: usize,
    reload: usize,
}

/// What a path is expected to bring.
#[derive(Default)]
pub struct Evaluation {
    /// Each hit counts for more, the sooner it is fired.
    pub gain: i32,
    /// The same for near misses and, far more, for collisions.
    pub risk: i32,
    /// When the first shot that will hit is fired.
    pub first_shot: Option<usize>,
}

impl Forecast {
    /// Runs the monsters' own behaviour on the pilot's dice, so chance stays hidden from it.
    pub fn new(world: &World, hero: &Hero, rng: &mut Rng) -> Self {
        let (maze, here) = (&world.maze, hero.centre());
        let (heroes, pace) = (&world.living(), world.difficulty.pace);
        let senses = Senses { maze, heroes, shots: &[], tokens: &world.tokens, pace };
        let mut near: Vec<_> =
            world.monsters.iter().map(|it| (maze.way(here, it.body.centre()), it)).collect();
        near.retain(|&(way, _)| distance(way) < WATCH_RANGE);
        near.sort_by_key(|&(way, _)| distance(way));
        let tracks = near.into_iter().take(MOST_WATCHED).map(|(way, &monster)| {
            let mut monster = monster;
            let to_own_copy = here + way - monster.body.centre();
            let mut solid_from = 0;
            let areas = [(); HORIZON].map(|()| {
                behaviour::act(&mut monster, &senses, rng);
                solid_from += usize::from(monster.is_shimmering());
                let area = monster.parts().map(|part| part.area).fold(monster.body.area, span);
                Rect::at(area.corner() + to_own_copy, area.size())
            });
            Track { areas, solid_from, hits_left: monster.hits_left }
        });
        let star = hero
            .power
            .filter(|&(power_up, _)| power_up == PowerUp::Star)
            .map_or(0, |(_, left)| left);
        Self {
            tracks: tracks.collect(),
            safe_until: hero.safety.max(star) as usize,
            loaded_at: hero.reload.saturating_sub(1) as usize,
            reload: hero.reload_time() as usize,
        }
    }

    /// Follows `path`, a runner for each field, firing whenever that would hit.
    pub fn judge(&self, path: &[Runner], hero: &Hero, maze: &Maze) -> Evaluation {
        let mut evaluation = Evaluation::default();
        let mut hits_left: ArrayVec<u8, MOST_WATCHED> =
            self.tracks.iter().map(|track| track.hits_left).collect();
        let mut gone_at = [HORIZON; MOST_WATCHED];
        let mut field = self.loaded_at;
        while field < path.len() {
            let shot = Shot::new(hero.seat, &path[field], 0);
            let Some((when, index)) = self.first_hit(&shot, field, &hits_left, maze) else {
                field += 2;
                continue;
            };
            evaluation.first_shot.get_or_insert(field);
            evaluation.gain += (2 * HORIZON - field) as i32 * 2 / 3;
            hits_left[index] -= 1;
            if hits_left[index] == 0 {
                gone_at[index] = when;
            }
            field += self.reload;
        }
        for (track, gone_at) in self.tracks.iter().zip(gone_at) {
            let fields = track.solid_from.max(self.safe_until)..gone_at.min(path.len());
            let risks = fields.map(|field| {
                let soon = (HORIZON + 8 - field) as i32;
                match gap(track.areas[field], path[field].body.area) {
                    ..0 => 40 * soon,
                    0..3 => 6 * soon,
                    3..6 => soon,
                    _ => 0,
                }
            });
            evaluation.risk += risks.max().unwrap_or(0);
        }
        evaluation
    }

    /// When a shot fired in `field` would hit, and which track.
    fn first_hit(
        &self,
        shot: &Shot,
        field: usize,
        hits_left: &[u8],
        maze: &Maze,
    ) -> Option<(usize, usize)> {
        let (from, sign) = (shot.reach(), shot.heading.sign());
        let flown = |when: usize| sign * (when + 1 - field) as i32 * SHOT_SPEED / FINE;
        let hit = |(index, track): (usize, &Track)| {
            let now = track.areas[field];
            if hits_left[index] == 0
                || (now.y - from.y).abs() > 2 * TILE
                || (now.x - from.x) * sign < -TILE
            {
                return None;
            }
            let mut flight =
                field.max(track.solid_from)..HORIZON.min(field + SHOT_LIFE as usize - 6);
            let meets = |&when: &usize| {
                gap(Rect { x: from.x + flown(when), ..from }, track.areas[when]) < -1
            };
            flight.find(meets).map(|when| (when, index))
        };
        let first = self.tracks.iter().enumerate().filter_map(hit).min();
        first.filter(|&(when, _)| maze.is_clear(shot.body.centre(), flown(when) - 2 * sign))
    }
}

/// The room between two areas, which is negative if they overlap.
fn gap(one: Rect, other: Rect) -> i32 {
    let across = (one.x - other.x - other.w).max(other.x - one.x - one.w);
    across.max((one.y - other.y - other.h).max(other.y - one.y - one.h))
}

/// The least area that covers both.
fn span(one: Rect, other: Rect) -> Rect {
    let corner = Point::new(one.x.min(other.x), one.y.min(other.y));
    let (right, bottom) =
        ((one.x + one.w).max(other.x + other.w), (one.y + one.h).max(other.y + other.h));
    Rect::new(corner.x, corner.y, right - corner.x, bottom - corner.y)
}
