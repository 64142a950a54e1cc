//! The picture and the sound, which follow the rules.

mod chase_camera;
mod draw;
mod effects;
mod markers;
mod scene;

pub use scene::Scene;

use super::art::{self, Cast, Scenery, THEMES};
use super::rules::event::Event;
use super::rules::world::{Phase, World};
use super::tuning::HURRY;
use crate::machine::{
    Color, Cues, FIELDS_PER_SECOND, Frame, Meter, Meters, Music, Reading, Rng, Seat, Show, View,
};
use {chase_camera::ChaseCamera, effects::Effects};

impl Show for Scene {
    type Rules = World;

    fn new(world: &World, seed: u64) -> Self {
        Self {
            effects: Effects::new(Rng::new(seed).fork()),
            cameras: world.heroes.iter().map(|hero| ChaseCamera::new(&hero.runner)).collect(),
            cast: Cast::new(world.heroes.len(), world.generators.iter().map(|it| it.kind)).into(),
            scenery: Scenery::paint(&world.maze, THEMES[usize::from(world.theme)]).into(),
        }
    }

    fn react(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        self.effects.tick();
        let cheering = world.phase != Phase::Playing && !events.contains(&Event::Cleared);
        for (hero, camera) in world.heroes.iter().zip(&mut self.cameras) {
            if hero.is_alive() || events.contains(&Event::Died(hero.seat)) {
                camera.follow(&hero.runner, hero.looking_down, &world.maze);
            }
            if hero.is_alive() && cheering && world.age.is_multiple_of(9) {
                self.effects.firework(hero.centre(), &art::FIREWORKS);
            }
        }
        for &event in events {
            self.show(event, world);
            scene::sound(event, world, cues);
        }
    }

    fn draw(&self, world: &World, view: &View, frame: &mut Frame) {
        draw::draw(self, world, view, frame);
    }

    fn meters(&self, world: &World, seat: Seat) -> Meters {
        let seconds = Reading::Seconds(world.clock.div_ceil(FIELDS_PER_SECOND));
        let color = if self.music(world).hurry { art::DANGER } else { Color::WHITE };
        let foes = Meter::new("FOES", Reading::Count(world.foes_left() as u32), art::ACCENT);
        let power = world.hero(seat).power.map(|(power_up, left)| {
            Meter::new(power_up.name(), Reading::Bar(left, power_up.time()), art::ENERGY)
        });
        let tokens = (!world.tokens.is_empty())
            .then(|| Meter::new("TOKENS", Reading::Count(world.tokens.len() as u32), art::GOLD));
        [Some(Meter::new("TIME", seconds, color)), Some(foes), power.or(tokens), power.and(tokens)]
    }

    fn music(&self, world: &World) -> Music {
        Music { tune: 0, hurry: world.phase == Phase::Playing && world.clock <= HURRY }
    }
}
