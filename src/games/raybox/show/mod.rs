//! Drawing. A lens traces one ray a column and projects the figures; then the block view or the
//! ASCII view paints that scene, and the overlays go on top.

mod ascii;
mod blocks;
mod canvas;
mod effects;
mod head;
mod hud;
mod lens;
mod map;
mod react;
mod scene;
mod sky;
mod text;

use super::art::prepare_art;
use super::rules::{Event, Life, State, World};
use super::tuning::*;
use crate::machine::{self, Cues, Frame, Look, Meters, Music, Rng, Seat, View};
use effects::Effects;
#[cfg(test)]
pub use head::{Head, Notice};
use lens::Lens;
use scene::Scene;

#[derive(Clone)]
pub struct Show {
    pub effects: Effects,
}

impl machine::Show for Show {
    type Rules = World;

    fn new(world: &World, seed: u64) -> Self {
        prepare_art();
        Self { effects: Effects::new(Rng::new(seed).fork(), world) }
    }

    fn react(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        self.effects.tick();
        events.iter().for_each(|&event| self.effects.react(world, event, cues));
        self.effects.feel_floor(world);
    }

    fn draw(&self, world: &World, view: &View, frame: &mut Frame) {
        let own = world.players.get(view.seat.index()).unwrap_or(&world.players[0]);
        // Somebody with no life left watches a partner.
        let mut shown = [own].into_iter().chain(&world.players);
        let player = shown.find(|player| player.life != Life::Out).unwrap_or(own);
        let lens = Lens::new(world, player, &self.effects.heads[player.seat.index()], view);
        let mut scene = Scene::new(world, &self.effects, player, view, &lens);
        scene.survey();
        match view.look {
            Look::Blocks | Look::Fine => blocks::draw(&scene, frame),
            Look::Ascii => ascii::draw(&scene, frame),
        }
        if view.map {
            map::draw(world, player, frame);
        }
        text::draw(&scene, player.seat != own.seat, frame);
    }

    fn meters(&self, world: &World, seat: Seat) -> Meters {
        hud::meters(world, seat)
    }

    fn music(&self, world: &World) -> Music {
        let hunted = world.warden().is_some_and(|warden| warden.state != State::Waiting);
        Music { tune: 0, hurry: hunted || (1..=HURRY_SECONDS).contains(&world.seconds_left()) }
    }
}
