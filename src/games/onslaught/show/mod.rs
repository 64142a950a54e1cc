//! The picture and the sound, which follow the rules.

mod actors;
mod canvas;
mod chase_camera;
mod draw;
mod effects;
mod ending;
mod ghost;
pub mod lessons;
mod map;
mod markers;
mod radar;
mod scene;
mod sounds;
mod terrain;
mod tileset;
pub mod window;

pub use ending::ENDING;
pub use scene::Scene;
pub use tileset::TILESET;

use super::art::{self, BOSS_TUNE, Cast, Scenery, THEMES};
use super::rules::event::Event;
use super::rules::world::{Phase, World};
use super::tuning::HURRY;
use crate::machine::{
    Color, Cues, Frame, Meter, Meters, Music, Pose, Reading, Rng, Seat, Show, TICKS_PER_SECOND,
    View,
};
use {chase_camera::ChaseCamera, effects::Effects};

impl Show for Scene {
    type Rules = World;

    fn new(world: &World, seed: u64) -> Self {
        let (kinds, boss) =
            (world.generators.iter().map(|it| it.kind), world.boss.map(|it| it.kind));
        if boss.is_some() {
            ending::prepare();
        }
        let arena = world.boss.map(|boss| boss.home.y);
        Self {
            effects: Effects::new(Rng::new(seed).fork()),
            cameras: world
                .heroes
                .iter()
                .map(|hero| ChaseCamera::new(&hero.runner, arena, &world.maze))
                .collect(),
            cast: Cast::new(world.heroes.len(), kinds, boss).into(),
            scenery: Scenery::paint(&world.maze, THEMES[usize::from(world.theme)]).into(),
            boss,
            causes_of_death: vec![None; world.heroes.len()],
            work: ghost::work_left(world, boss.is_some()),
        }
    }

    fn react(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        self.advance(world);
        for &event in events {
            self.show(event, world);
            sounds::play(event, world, cues);
        }
        lessons::teach(world, events, cues);
    }

    fn draw(&self, world: &World, view: &View, frame: &mut Frame) {
        if view.map {
            map::draw(self, world, view, frame);
        } else {
            draw::draw(self, world, view, frame);
        }
    }

    fn meters(&self, world: &World, seat: Seat) -> Meters {
        let seconds = |ticks: u32| Reading::Seconds(ticks.div_ceil(TICKS_PER_SECOND));
        let lost = self.effects.penalty.map(|it| Meter::new("LOST", seconds(it.cost), art::DANGER));
        let alarming = self.music(world).hurry || lost.is_some();
        let color = if alarming { art::DANGER } else { Color::WHITE };
        let foes = match world.boss {
            Some(boss) => {
                let health = Reading::Bar(boss.hits_left.into(), boss.health.into());
                Meter::new("BOSS", health, art::DANGER)
            }
            None => Meter::new("FOES", Reading::Count(world.foes_left() as u32), art::ACCENT),
        };
        let power = world.hero(seat).power.map(|(power_up, left)| {
            Meter::new(power_up.name(), Reading::Bar(left, power_up.time()), art::ENERGY)
        });
        let tokens = (!world.tokens.is_empty())
            .then(|| Meter::new("TOKENS", Reading::Count(world.tokens.len() as u32), art::GOLD));
        let time = Meter::new("TIME", seconds(world.clock), color);
        // With no monster left, the tokens alone decide the level, and take the monsters' place.
        let (foes, tokens) = if world.foes_left() == 0 && tokens.is_some() {
            (tokens, None)
        } else {
            (Some(foes), tokens)
        };
        let mut shown = [Some(time), lost, foes, power, tokens].into_iter().flatten();
        std::array::from_fn(|_| shown.next())
    }

    fn goal(&self, _world: &World) -> Option<String> {
        let boss = self.boss?.title();
        Some(format!("Beat {boss} and grab the tokens before time is up"))
    }

    fn pose(&self, world: &World, seat: Seat) -> Option<Pose> {
        let hero = world.hero(seat);
        hero.is_alive().then(|| ghost::pose(self, world, hero))
    }

    fn music(&self, world: &World) -> Music {
        let tune =
            if self.boss.is_some() { BOSS_TUNE } else { THEMES[usize::from(world.theme)].tune };
        Music { tune, hurry: world.phase == Phase::Playing && world.clock <= HURRY }
    }
}
