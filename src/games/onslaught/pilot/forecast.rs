//! The pilot's guess at where the nearest dangers will be, and what a path would meet.

use crate::games::onslaught::level::{Behaviour, DeviceKind, Maze, PowerUp, Side, UpgradeKind};
use crate::games::onslaught::rules::behaviour;
use crate::games::onslaught::rules::boss::Boss;
use crate::games::onslaught::rules::device::DeviceState;
use crate::games::onslaught::rules::hazards::{Heat, Vent};
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::rules::missile::Missile;
use crate::games::onslaught::rules::monster::Monster;
use crate::games::onslaught::rules::routines::Surroundings;
use crate::games::onslaught::rules::runner::Runner;
use crate::games::onslaught::rules::shot::{Shot, ShotProgress, shot_damage, shot_life};
use crate::games::onslaught::rules::world::World;
use crate::games::onslaught::tuning::{SHOT_SPEED, SUBPIXELS, TILE};
use crate::machine::{Point, Rect, Rng, Ticks};
use arrayvec::ArrayVec;

/// How many ticks ahead the pilot looks.
pub const HORIZON: usize = 48;
const MOST_MONSTERS: usize = 7;
const MOST_DANGERS: usize = 20;
/// Monsters that are farther away than this, along the axes, are ignored.
const MONSTER_RANGE: i32 = 76;
/// Vents do not move, so they can be ignored at a shorter distance.
const VENT_RANGE: i32 = MONSTER_RANGE * 2 / 3;
/// The pilot counts on only this much of a shot's flight, in per cent.
const TRUSTED_FLIGHT: Ticks = 80;
/// The worth of landing on a monster in iron boots, which is about that of a shot.
const STOMP_GAIN: i32 = 40;

/// One tick of a path.
#[derive(Clone, Copy)]
pub struct Step {
    pub runner: Runner,
    pub can_fire: bool,
}

/// A set of the coming ticks, with a bit for each.
#[derive(Clone, Copy, Default)]
struct TickSet(u64);

impl TickSet {
    fn insert_if(&mut self, tick: usize, condition: bool) {
        self.0 |= u64::from(condition) << tick;
    }

    fn contains(self, tick: usize) -> bool {
        self.0 >> tick & 1 == 1
    }

    fn first(self) -> Option<usize> {
        (self.0 != 0).then_some(self.0.trailing_zeros() as usize)
    }
}

/// Something dangerous, as it will be in each of the coming ticks.
struct Danger {
    areas: [Rect; HORIZON],
    /// When a touch of it kills.
    deadly: TickSet,
    /// When a shot hurts it, for each [`Side`] that the shot can fly towards.
    vulnerable: [TickSet; 2],
    /// Zero for what no shot stops.
    hits_left: u8,
    /// Its speed towards a hero who turns away, if only a stare is holding it.
    creep_speed: i32,
    /// The hero has iron boots, and it is a monster.
    can_be_stomped: bool,
    /// It is a rival, who is there to be shot, and safe to touch.
    is_harmless: bool,
}

impl Danger {
    fn new(hits_left: u8) -> Self {
        Self {
            areas: [Rect::default(); HORIZON],
            deadly: TickSet::default(),
            vulnerable: Default::default(),
            hits_left,
            creep_speed: 0,
            can_be_stomped: false,
            is_harmless: false,
        }
    }

    fn record(
        &mut self,
        tick: usize,
        area: Rect,
        is_deadly: bool,
        is_weak_to: impl Fn(Side) -> bool,
    ) {
        self.areas[tick] = area;
        self.deadly.insert_if(tick, is_deadly);
        for heading in Side::BOTH {
            self.vulnerable[heading as usize].insert_if(tick, is_weak_to(heading));
        }
    }

    fn of_missile(mut missile: Missile, thrown_at: usize, maze: &Maze) -> Self {
        let mut danger = Self::new(0);
        for tick in thrown_at..HORIZON {
            if !missile.fly(maze) {
                break;
            }
            danger.record(tick, missile.body.area, true, |_| false);
        }
        danger
    }

    /// A rival is expected to run on as they are.
    fn of_rival(rival: &Hero, maze: &Maze) -> Self {
        let mut danger = Self { is_harmless: true, ..Self::new(1) };
        let mut runner = rival.runner;
        let run = (rival.run_time > 0).then_some(runner.facing);
        for tick in 0..HORIZON {
            runner.step(maze, run, false);
            danger.record(tick, runner.body.area, tick as Ticks >= rival.shield_left, |_| true);
        }
        danger
    }

    fn of_rivals_shot(mut shot: Shot, world: &World) -> Self {
        let mut danger = Self::new(0);
        for tick in 0..HORIZON {
            if shot.fly(&world.maze, shot_life(world.upgrades)) != ShotProgress::Flying {
                break;
            }
            danger.record(tick, shot.hitbox(), true, |_| false);
        }
        danger
    }

    fn of_vent(vent: Vent, level_age: Ticks) -> Self {
        let mut danger = Self::new(0);
        for tick in 0..HORIZON {
            let is_burning = vent.heat(level_age + 1 + tick as Ticks) == Heat::Burning;
            danger.record(tick, vent.flame(), is_burning, |_| false);
        }
        danger
    }

    /// Whether `path` lands on it in iron boots before they touch in any other way.
    fn is_stomped_by(&self, path: &[Step]) -> bool {
        if !self.can_be_stomped {
            return false;
        }
        for (tick, Step { runner, .. }) in path.iter().enumerate() {
            let area = self.areas[tick];
            if self.deadly.contains(tick) && gap_between(area, runner.body.area) < 0 {
                return runner.is_landing_on(area);
            }
        }
        false
    }

    /// The same danger in the copy of the maze where it is nearest to `hero`, so that distances
    /// need no wrapping. None if it is never deadly.
    fn nearest_copy(mut self, hero: Point, maze: &Maze) -> Option<Self> {
        let first_place = self.areas[self.deadly.first()?].centre();
        let shift = hero + maze.shortest_offset(hero, first_place) - first_place;
        for area in &mut self.areas {
            *area = area.shifted(shift);
        }
        Some(self)
    }
}

/// Adds what `boss` will throw to `dangers`, and then the boss itself.
fn predict_boss(mut boss: Boss, surroundings: &Surroundings, dangers: &mut Vec<Danger>) {
    let mut danger = Danger::new(boss.hits_left);
    let mut thrown = Vec::new();
    for tick in 0..HORIZON {
        boss.act(surroundings, &mut thrown);
        danger.record(tick, boss.body.area, boss.is_solid(), |heading| {
            boss.is_weak_to(heading, surroundings.upgrades)
        });
        for missile in thrown.drain(..) {
            dangers.push(Danger::of_missile(missile, tick, surroundings.maze));
        }
    }
    dangers.push(danger);
}

/// Adds what `monster` will throw to `dangers`, and then the monster itself.
fn predict_monster(
    mut monster: Monster,
    surroundings: &Surroundings,
    rng: &mut Rng,
    dangers: &mut Vec<Danger>,
) {
    let mut danger = Danger::new(monster.hits_left);
    danger.can_be_stomped = surroundings.upgrades.has(UpgradeKind::IronBoots);
    let spec = monster.kind.spec();
    if spec.behaviour == Behaviour::CreepUp && monster.is_watched {
        danger.creep_speed = spec.speed * surroundings.pace / 100;
    }
    for tick in 0..HORIZON {
        if let Some(missile) = behaviour::act(&mut monster, surroundings, rng) {
            dangers.push(Danger::of_missile(missile, tick, surroundings.maze));
        }
        let area = monster.parts().map(|part| part.area).fold(monster.body.area, Rect::union);
        danger.record(tick, area, !monster.is_shimmering(), |heading| {
            monster.is_weak_to(heading, surroundings.upgrades)
        });
    }
    dangers.push(danger);
}

pub struct Forecast {
    dangers: Vec<Danger>,
    /// The first tick in which the hero can be hurt.
    shielded_until: usize,
    /// The first tick in which the hero can fire.
    reloaded_at: usize,
    reload_time: usize,
    /// The ticks of a shot's flight that the pilot counts on.
    trusted_shot_life: usize,
    /// A danger that passes nearer than this is a near miss.
    elbow_room: i32,
}

/// What a path is expected to bring.
#[derive(Default)]
pub struct Evaluation {
    /// The worth of the hits. A shot counts for more, the sooner it is fired.
    pub gain: i32,
    /// The cost of near misses, and far more of collisions. Each counts for more, the sooner it is.
    pub risk: i32,
    /// The tick in which the first shot that will hit is fired.
    pub first_shot: Option<usize>,
}

/// When a shot will hit, and what.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Hit {
    tick: usize,
    /// Its index among the forecast's dangers.
    danger: usize,
}

impl Forecast {
    /// Runs the monsters' own behaviour on the pilot's `rng`, so that it cannot foresee chance.
    pub fn new(world: &World, hero: &Hero, elbow_room: i32, rng: &mut Rng) -> Self {
        let maze = &world.maze;
        let surroundings = Surroundings {
            maze,
            heroes: &world.living_hero_centres(),
            shots: &[],
            tokens: &world.tokens,
            pace: world.pacing.pace,
            upgrades: world.upgrades,
        };
        let distance_to = |area: Rect| maze.distance(hero.centre(), area.centre());

        let mut dangers = Vec::from_iter(
            world.missiles.iter().map(|&missile| Danger::of_missile(missile, 0, maze)),
        );
        for icicle in world.devices.iter().filter(|device| device.kind == DeviceKind::Icicle) {
            if let DeviceState::Triggered { left } = icicle.state {
                dangers.push(Danger::of_missile(icicle.falling_icicle(), left as usize, maze));
            }
        }
        if let Some(boss) = world.boss {
            predict_boss(boss, &surroundings, &mut dangers);
        }
        let mut near = Vec::from_iter(
            world.monsters.iter().filter(|monster| distance_to(monster.body.area) < MONSTER_RANGE),
        );
        near.sort_by_key(|monster| distance_to(monster.body.area));
        for &monster in near.into_iter().take(MOST_MONSTERS) {
            predict_monster(monster, &surroundings, rng, &mut dangers);
        }
        for &vent in world.vents.iter().filter(|vent| distance_to(vent.flame()) < VENT_RANGE) {
            dangers.push(Danger::of_vent(vent, world.age));
        }

        if world.is_heist() {
            let rivals = world
                .partners_of(hero.seat)
                .filter(|rival| distance_to(rival.runner.body.area) < MONSTER_RANGE);
            dangers.extend(rivals.map(|rival| Danger::of_rival(rival, maze)));
            let shots = world.shots.iter().filter(|shot| shot.seat != hero.seat);
            dangers.extend(shots.map(|&shot| Danger::of_rivals_shot(shot, world)));
        }

        let dangers =
            dangers.into_iter().filter_map(|danger| danger.nearest_copy(hero.centre(), maze));
        let star = hero.power.filter(|power| power.kind == PowerUp::Star);
        Self {
            dangers: dangers.take(MOST_DANGERS).collect(),
            shielded_until: hero.shield_left.max(star.map_or(0, |star| star.time_left)) as usize,
            reloaded_at: if world.conditions.is_gun_jammed {
                HORIZON
            } else {
                hero.reload.saturating_sub(1) as usize
            },
            elbow_room,
            reload_time: hero.reload_time() as usize,
            trusted_shot_life: (shot_life(world.upgrades) * TRUSTED_FLIGHT / 100) as usize,
        }
    }

    /// Calls `is_overlooked` once for each danger, and forgets those for which it is true.
    pub fn forget_dangers_if(&mut self, mut is_overlooked: impl FnMut() -> bool) {
        self.dangers.retain(|_| !is_overlooked());
    }

    /// Whether there is anything near to shoot at.
    pub fn has_targets(&self) -> bool {
        self.reloaded_at < HORIZON && self.dangers.iter().any(|danger| danger.hits_left > 0)
    }

    /// Follows `path`, firing whenever the hero can and the shot would hit.
    pub fn evaluate(&self, path: &[Step], hero: &Hero, maze: &Maze) -> Evaluation {
        let mut evaluation = Evaluation::default();
        let mut hits_left: ArrayVec<u8, MOST_DANGERS> =
            self.dangers.iter().map(|danger| danger.hits_left).collect();
        let mut killed_at = [HORIZON; MOST_DANGERS];
        let mut tick = self.reloaded_at;
        while tick < path.len() {
            if !path[tick].can_fire {
                tick += 1;
                continue;
            }
            let runner = &path[tick].runner;
            let shot = Shot::from_gun(hero.seat, runner, runner.facing);
            let Some(hit) = self.first_hit(&shot, tick, &hits_left, maze) else {
                // Trying only every other tick halves the work, and loses little.
                tick += 2;
                continue;
            };
            evaluation.first_shot.get_or_insert(tick);
            evaluation.gain += (2 * HORIZON - tick) as i32 * 2 / 3;
            hits_left[hit.danger] =
                hits_left[hit.danger].saturating_sub(shot_damage(hero.upgrades));
            if hits_left[hit.danger] == 0 {
                killed_at[hit.danger] = hit.tick;
            }
            tick += self.reload_time;
        }
        for (danger, killed_at) in self.dangers.iter().zip(killed_at) {
            let while_alive = &path[..killed_at.min(path.len())];
            if danger.is_stomped_by(while_alive) {
                evaluation.gain += STOMP_GAIN;
            } else if !danger.is_harmless {
                evaluation.risk += self.worst_risk(danger, while_alive);
            }
        }
        evaluation
    }

    /// The risk of the worst moment at which `path` comes near `danger`.
    fn worst_risk(&self, danger: &Danger, path: &[Step]) -> i32 {
        let mut crept = 0;
        let risks = path.iter().enumerate().map(|(tick, Step { runner, .. })| {
            let area = danger.areas[tick];
            if (area.x - runner.body.area.x) * runner.facing.sign() < 0 {
                crept += danger.creep_speed;
            }
            if tick < self.shielded_until || !danger.deadly.contains(tick) {
                return 0;
            }
            let reach = crept / SUBPIXELS;
            let gap = gap_between(
                Rect { x: area.x - reach, w: area.w + 2 * reach, ..area },
                runner.body.area,
            );
            let nearness = if gap < 0 {
                40
            } else if gap < self.elbow_room {
                6
            } else {
                i32::from(gap < 2 * self.elbow_room)
            };
            let urgency = (HORIZON + 8 - tick) as i32;
            nearness * urgency
        });
        risks.max().unwrap_or(0)
    }

    /// The first thing that a shot fired at `fired_at` would meet, if the shot would hurt it.
    fn first_hit(
        &self,
        shot: &Shot,
        fired_at: usize,
        hits_left: &[u8],
        maze: &Maze,
    ) -> Option<Hit> {
        let hitbox = shot.hitbox();
        let sign = shot.heading.sign();
        let flown_by = |tick: usize| sign * (tick + 1 - fired_at) as i32 * SHOT_SPEED / SUBPIXELS;
        let hit_on = |(index, danger): (usize, &Danger)| {
            let offset = danger.areas[fired_at].corner() - hitbox.corner();
            let is_out_of_line = offset.y.abs() > 2 * TILE || offset.x * sign < -TILE;
            if hits_left[index] == 0 || is_out_of_line {
                return None;
            }
            let mut flight = fired_at..HORIZON.min(fired_at + self.trusted_shot_life);
            let tick = flight.find(|&tick| {
                let hitbox_then = hitbox.shifted(Point::new(flown_by(tick), 0));
                // A graze is not trusted: the two must overlap by more than a pixel.
                danger.deadly.contains(tick) && gap_between(hitbox_then, danger.areas[tick]) < -1
            })?;
            Some(Hit { tick, danger: index })
        };
        let hit = self.dangers.iter().enumerate().filter_map(hit_on).min()?;
        let hurts = self.dangers[hit.danger].vulnerable[shot.heading as usize].contains(hit.tick);
        (hurts && maze.has_line_of_sight(shot.body.centre(), flown_by(hit.tick) - 2 * sign))
            .then_some(hit)
    }
}

/// The room between two areas, which is negative if they overlap.
fn gap_between(one: Rect, other: Rect) -> i32 {
    let across = (one.x - other.x - other.w).max(other.x - one.x - one.w);
    let down = (one.y - other.y - other.h).max(other.y - one.y - one.h);
    across.max(down)
}
