//! The pilot's guess at where the nearest dangers will be, and what a path would meet.

use super::super::level::{Maze, PowerUp, Side, centre, distance};
use super::super::rules::{behaviour, hazards::Heat, hero::Hero, missile::Missile};
use super::super::rules::{routines::Senses, runner::Runner, shot::Shot, world::World};
use super::super::tuning::{FINE, SHOT_LIFE, SHOT_SPEED, TILE};
use crate::machine::{Point, Rect, Rng, Ticks};
use arrayvec::ArrayVec;

/// How many ticks ahead the pilot looks.
pub const HORIZON: usize = 48;
const MOST_MONSTERS: usize = 7;
const MOST_TRACKS: usize = 20;
const WATCH_RANGE: i32 = 76;

/// One tick of a path.
#[derive(Clone, Copy)]
pub struct Step {
    pub runner: Runner,
    pub can_fire: bool,
}

/// A set of the coming ticks, with a bit for each.
type FieldSet = u64;

/// Something dangerous, in each of the coming ticks.
struct Track {
    /// What it covers, in the hero's own copy of the maze.
    areas: [Rect; HORIZON],
    solid: FieldSet,
    /// When a shot hurts it, for shots that fly left and right.
    weak: [FieldSet; 2],
    /// Zero for what no shot stops.
    hits_left: u8,
}

impl Track {
    fn new(hits_left: u8) -> Self {
        Self { areas: [Rect::default(); HORIZON], solid: 0, weak: [0; 2], hits_left }
    }

    fn note(&mut self, tick: usize, area: Rect, solid: bool, weak: impl Fn(Side) -> bool) {
        self.areas[tick] = area;
        self.solid |= FieldSet::from(solid) << tick;
        for side in Side::BOTH {
            self.weak[side as usize] |= FieldSet::from(weak(side)) << tick;
        }
    }

    fn is_solid(&self, tick: usize) -> bool {
        self.solid >> tick & 1 == 1
    }

    /// Follows a missile that leaves in the tick `from`.
    fn of_missile(mut missile: Missile, from: usize, maze: &Maze) -> Self {
        let mut track = Self::new(0);
        for tick in from..HORIZON {
            if !missile.fly(maze) {
                break;
            }
            track.note(tick, missile.body.area, true, |_| false);
        }
        track
    }

    /// Moves to the copy of the maze in which it is nearest to `here`.
    fn near(mut self, here: Point, maze: &Maze) -> Self {
        let first = centre(self.areas[self.solid.trailing_zeros() as usize % HORIZON]);
        let shift = here + maze.way(here, first) - first;
        self.areas.iter_mut().for_each(|area| *area = Rect::at(area.corner() + shift, area.size()));
        self
    }
}

pub struct Forecast {
    tracks: Vec<Track>,
    /// The first ticks in which the hero can be hurt and can fire.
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
        let range = |area: Rect| distance(maze.way(here, centre(area)));
        let mut tracks =
            Vec::from_iter(world.missiles.iter().map(|&it| Track::of_missile(it, 0, maze)));
        if let Some(mut boss) = world.boss {
            let (mut track, mut thrown) = (Track::new(boss.hits_left), Vec::new());
            for tick in 0..HORIZON {
                boss.act(&senses, &mut thrown);
                track.note(tick, boss.body.area, boss.is_solid(), |side| boss.is_weak_to(side));
                tracks.extend(thrown.drain(..).map(|it| Track::of_missile(it, tick, maze)));
            }
            tracks.push(track);
        }
        let mut near = Vec::from_iter(world.monsters.iter().map(|it| (range(it.body.area), it)));
        near.retain(|&(range, _)| range < WATCH_RANGE);
        near.sort_by_key(|&(range, _)| range);
        for (_, &(mut it)) in near.into_iter().take(MOST_MONSTERS) {
            let mut track = Track::new(it.hits_left);
            for tick in 0..HORIZON {
                let thrown = behaviour::act(&mut it, &senses, rng);
                let area = it.parts().map(|part| part.area).fold(it.body.area, span);
                track.note(tick, area, !it.is_shimmering(), |side| it.is_weak_to(side));
                tracks.extend(thrown.map(|it| Track::of_missile(it, tick, maze)));
            }
            tracks.push(track);
        }
        for vent in world.vents.iter().filter(|vent| range(vent.flame()) < WATCH_RANGE * 2 / 3) {
            let mut track = Track::new(0);
            for tick in 0..HORIZON {
                let burning = vent.heat(world.age + 1 + tick as Ticks) == Heat::Burning;
                track.note(tick, vent.flame(), burning, |_| false);
            }
            tracks.push(track);
        }
        let solid = tracks.into_iter().filter(|track| track.solid != 0);
        let tracks = solid.take(MOST_TRACKS).map(|track| track.near(here, maze));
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

    /// Forgets each danger for which `chance` says so.
    pub fn overlook(&mut self, mut chance: impl FnMut() -> bool) {
        self.tracks.retain(|_| !chance());
    }

    /// Whether there is anything near to shoot at.
    pub fn has_targets(&self) -> bool {
        self.tracks.iter().any(|track| track.hits_left > 0)
    }

    /// Follows `path`, firing whenever it can and that would hit.
    pub fn judge(&self, path: &[Step], hero: &Hero, maze: &Maze) -> Evaluation {
        let mut evaluation = Evaluation::default();
        let mut hits_left: ArrayVec<u8, MOST_TRACKS> =
            self.tracks.iter().map(|track| track.hits_left).collect();
        let mut gone_at = [HORIZON; MOST_TRACKS];
        let mut tick = self.loaded_at;
        while tick < path.len() {
            if !path[tick].can_fire {
                tick += 1;
                continue;
            }
            let shot = Shot::new(hero.seat, &path[tick].runner, 0);
            let Some((when, index)) = self.first_hit(&shot, tick, &hits_left, maze) else {
                tick += 2;
                continue;
            };
            evaluation.first_shot.get_or_insert(tick);
            evaluation.gain += (2 * HORIZON - tick) as i32 * 2 / 3;
            hits_left[index] -= 1;
            if hits_left[index] == 0 {
                gone_at[index] = when;
            }
            tick += self.reload;
        }
        for (track, gone_at) in self.tracks.iter().zip(gone_at) {
            let ticks = (self.safe_until..gone_at.min(path.len())).filter(|&it| track.is_solid(it));
            let risks = ticks.map(|tick| {
                let soon = (HORIZON + 8 - tick) as i32;
                match gap(track.areas[tick], path[tick].runner.body.area) {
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

    /// When a shot fired in `tick` would hit, and which track.
    fn first_hit(
        &self,
        shot: &Shot,
        tick: usize,
        hits_left: &[u8],
        maze: &Maze,
    ) -> Option<(usize, usize)> {
        let (from, sign) = (shot.reach(), shot.heading.sign());
        let flown = |when: usize| sign * (when + 1 - tick) as i32 * SHOT_SPEED / FINE;
        let hit = |(index, track): (usize, &Track)| {
            let now = track.areas[tick];
            if hits_left[index] == 0
                || (now.y - from.y).abs() > 2 * TILE
                || (now.x - from.x) * sign < -TILE
            {
                return None;
            }
            let mut flight = tick..HORIZON.min(tick + SHOT_LIFE as usize - 6);
            let meets = |&when: &usize| {
                track.is_solid(when)
                    && gap(Rect { x: from.x + flown(when), ..from }, track.areas[when]) < -1
            };
            flight.find(meets).map(|when| (when, index))
        };
        let first = self.tracks.iter().enumerate().filter_map(hit).min();
        first.filter(|&(when, index)| {
            self.tracks[index].weak[shot.heading as usize] >> when & 1 == 1
                && maze.is_clear(shot.body.centre(), flown(when) - 2 * sign)
        })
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
