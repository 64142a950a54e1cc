//! The picture and the sound, which follow the rules.

mod actors;
mod canvas;
mod chain;
mod chain_display;
mod chase_camera;
mod corrections;
mod darkness;
mod draw;
mod effects;
mod ending;
mod gear;
mod ghost;
mod indicators;
pub mod lessons;
mod map;
mod scene;
mod sounds;
mod terrain;
mod tileset;
pub mod window;

pub use ending::ENDING;
pub use scene::Scene;
pub use tileset::TILESET;

use super::art::{ACCENT, COLORS};
use super::level::TuneName;
use super::rules::event::Event;
use super::rules::world::{Phase, World};
use super::tuning::HURRY;
use crate::machine::{
    Color, Cues, Frame, Meter, Meters, Music, Pose, Reading, Seat, Show, TICKS_PER_SECOND, Ticks,
    View,
};

impl Show for Scene {
    type Rules = World;

    fn new(world: &World, seed: u64) -> Self {
        // Only a boss's level can be the last one.
        if world.boss.is_some() {
            ending::preload();
        }
        Self::for_level(world, seed)
    }

    fn react(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        self.advance(world);
        for &event in events {
            self.show_event(event, world);
            sounds::play(event, world, cues);
        }
        lessons::teach(world, events, cues);
    }

    fn ease_from(&mut self, world: &World, seen: &Self, seen_world: &World) {
        self.keep_cameras_and_ease_heroes(world, seen, seen_world);
    }

    fn draw(&self, world: &World, view: &View, frame: &mut Frame) {
        if view.map {
            map::draw(self, world, view, frame);
        } else {
            draw::draw(self, world, view, frame);
        }
    }

    fn meters(&self, world: &World, seat: Seat) -> Meters {
        let lost = self
            .effects
            .penalty
            .map(|penalty| Meter::new("LOST", seconds(penalty.cost), COLORS.danger));
        let time_color =
            if is_hurrying(world) || lost.is_some() { COLORS.danger } else { Color::WHITE };
        let time = Meter::new("TIME", seconds(world.clock), time_color);
        if world.is_heist() {
            return heist_meters(world, seat, time);
        }
        let power = world.hero(seat).power.map(|power| {
            let spec = power.kind.spec();
            Meter::new(spec.label, Reading::Bar(power.time_left, spec.time), COLORS.energy)
        });
        let tokens = (!world.tokens.is_empty())
            .then(|| Meter::new("TOKENS", Reading::Count(world.tokens.len() as u32), COLORS.gold));
        let chain = world.hero(seat).chain;
        let chain = (chain.length > 1)
            .then(|| Meter::new("CHAIN", Reading::Count(chain.length), COLORS.chain(chain.rank())));
        // With no monster left, the tokens alone decide the level, and take the monsters' place.
        let in_order = if world.foes_left() == 0 && tokens.is_some() {
            [Some(time), lost, tokens, chain, power, None]
        } else {
            [Some(time), lost, Some(foes_meter(world)), chain, power, tokens]
        };
        let mut shown = in_order.into_iter().flatten();
        std::array::from_fn(|_| shown.next())
    }

    fn goal(&self, _world: &World) -> Option<String> {
        let boss = self.boss?.spec().title;
        Some(format!("Beat {boss} and grab the tokens before time is up"))
    }

    fn pose(&self, world: &World, seat: Seat) -> Option<Pose> {
        let hero = world.hero(seat);
        let work_left = ghost::work_left(world, self.boss.is_some());
        hero.is_alive()
            .then(|| ghost::pose(hero, world, self.work_at_start.saturating_sub(work_left)))
    }

    fn music(&self, world: &World) -> Music {
        let tune = if self.boss.is_some() { TuneName::Boss } else { world.theme.spec().tune };
        Music { tune: tune.index(), hurry: is_hurrying(world) }
    }
}

fn is_hurrying(world: &World) -> bool {
    world.phase == Phase::Playing && world.clock <= HURRY
}

fn seconds(ticks: Ticks) -> Reading {
    Reading::Seconds(ticks.div_ceil(TICKS_PER_SECOND))
}

fn heist_meters(world: &World, seat: Seat, time: Meter) -> Meters {
    let hero = world.hero(seat);
    let gold = Meter::new("GOLD", Reading::Count(hero.stats.score), COLORS.gold);
    let haul = Meter::new("HAUL", Reading::Count(world.payout(hero)), seat.color());
    [Some(gold), Some(time), Some(haul), None]
}

fn foes_meter(world: &World) -> Meter {
    match world.boss {
        Some(boss) => Meter::new(
            "BOSS",
            Reading::Bar(boss.hits_left.into(), boss.health.into()),
            COLORS.danger,
        ),
        None => Meter::new("FOES", Reading::Count(world.foes_left() as u32), ACCENT),
    }
}
