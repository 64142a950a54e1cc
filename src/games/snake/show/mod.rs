//! The picture, the sound and the HUD.

mod effects;
mod floor;
mod scene;
mod snake;
mod walls;

use super::art;
use super::rules::{Event, Phase, World};
use super::tuning::{HURRY_WITHIN, SQUARE_A_SECOND};
use crate::machine::{Color, Cues, Frame, Meter, Meters, Music, Reading, Seat, Show, View};
use effects::Effects;

const FRUIT_COLOR: Color = Color::cube(5, 3, 0);
const SPEED_COLOR: Color = Color::cube(2, 4, 5);

#[derive(Clone)]
pub struct SnakeShow {
    effects: Effects,
}

impl Show for SnakeShow {
    type Rules = World;

    fn new(_: &World, seed: u64) -> Self {
        art::prepare();
        Self { effects: Effects::new(seed) }
    }

    fn react(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        self.effects.tick();
        events.iter().for_each(|&event| self.effects.react(world, event, cues));
    }

    fn draw(&self, world: &World, view: &View, frame: &mut Frame) {
        scene::draw(world, &self.effects, view, frame);
    }

    fn meters(&self, world: &World, seat: Seat) -> Meters {
        let player = &world.players[seat.index()];
        let fruit = |quota| Meter::new("FRUIT", Reading::OutOf(player.eaten, quota), FRUIT_COLOR);
        let length =
            Meter::new("LENGTH", Reading::Count(player.snake.length() as u32), seat.color());
        let speed =
            Meter::new("SPEED", Reading::Count(world.speed() / SQUARE_A_SECOND), SPEED_COLOR);
        match world.quota().map(fruit) {
            None => [Some(length), Some(speed), None, None],
            fruit if world.is_solo() => [fruit, Some(length), Some(speed), None],
            fruit => [fruit, None, None, None],
        }
    }

    fn music(&self, world: &World) -> Music {
        let is_near = |quota| world.playing().any(|each| each.eaten + HURRY_WITHIN >= quota);
        Music {
            tune: 0,
            hurry: world.phase == Phase::Playing && world.quota().is_some_and(is_near),
        }
    }
}
