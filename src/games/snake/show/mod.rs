//! The picture, the sound and the HUD.

mod canvas;
mod effects;
mod ending;
mod floor;
mod hud;
mod items;
pub mod lessons;
mod projection;
mod scene;
mod snake;
mod tube;
mod walls;

pub use ending::ENDING;

use super::art;
use super::rules::{Event, World};
use crate::machine::{Cues, Frame, Meters, Music, Seat, Show, View};
use canvas::Canvas;
use effects::Effects;
use walls::Walls;

#[derive(Clone)]
pub struct SnakeShow {
    walls: Walls,
    effects: Effects,
}

impl Show for SnakeShow {
    type Rules = World;

    fn new(world: &World, seed: u64) -> Self {
        art::prepare();
        Self { walls: Walls::new(&world.layout.board), effects: Effects::new(seed) }
    }

    fn react(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        self.effects.tick();
        for &event in events {
            self.effects.react(world, event, cues);
            lessons::explain(world, event, cues);
        }
    }

    fn draw(&self, world: &World, view: &View, frame: &mut Frame) {
        scene::draw(&Canvas::new(world, view), &self.walls, &self.effects, frame);
    }

    fn meters(&self, world: &World, seat: Seat) -> Meters {
        hud::meters(world, seat)
    }

    fn music(&self, world: &World) -> Music {
        Music { tune: art::tune_of(world.layout.ground), hurry: hud::is_nearly_won(world) }
    }
}
