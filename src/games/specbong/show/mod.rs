//! The picture, the HUD and the sound of a stage.

mod camera;
mod canvas;
mod captions;
mod defeat;
mod effects;
pub mod ending;
pub mod framing;
mod ghost;
mod hud;
pub mod layout;
mod lessons;
mod map;
mod results;
mod scene;
mod scenery;
mod sounds;
pub mod tileset;

use super::art;
use super::rules::{World, event::Event};
use crate::machine::{self, Cues, Frame, Meters, Music, Pose, Rng, Seat, Ticks, View};
use effects::Effects;
use ghost::ProgressMap;
use lessons::Lessons;
use scenery::Scenery;
use std::sync::Arc;

#[derive(Clone)]
pub struct Show {
    scenery: Arc<Scenery>,
    progress_map: Arc<ProgressMap>,
    effects: Effects,
    lessons: Lessons,
}

impl machine::Show for Show {
    type Rules = World;

    fn new(world: &World, seed: u64) -> Self {
        art::load();
        Self {
            scenery: Scenery::of(&world.stage),
            progress_map: Arc::new(ProgressMap::new(&world.stage)),
            effects: Effects::new(world, Rng::new(seed)),
            lessons: Lessons::new(world),
        }
    }

    fn wait(&mut self, world: &World, left: Ticks) {
        self.effects.wait(world, left);
    }

    fn react(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        for &event in events {
            self.effects.react(world, event, cues);
        }
        self.effects.tick(world, cues);
        self.lessons.teach(world, events, cues);
    }

    fn ease_from(&mut self, world: &World, seen: &Self, seen_world: &World) {
        self.effects.ease_from(world, &seen.effects, seen_world);
    }

    fn draw(&self, world: &World, view: &View, frame: &mut Frame) {
        if view.map {
            map::draw(world, view, frame);
        } else {
            scene::draw(world, &self.scenery, &self.effects, view, frame);
        }
        let is_tally_time = self.effects.since_win >= Some(world.stage.goal.time_to_tally());
        if world.is_race && is_tally_time {
            results::draw(world, view, frame);
        }
    }

    fn meters(&self, world: &World, seat: Seat) -> Meters {
        hud::meters(world, seat)
    }

    fn goal(&self, world: &World) -> Option<String> {
        Some(hud::goal(world))
    }

    fn pose(&self, world: &World, seat: Seat) -> Option<Pose> {
        Some(ghost::record(world, world.player(seat), &self.progress_map))
    }

    fn music(&self, world: &World) -> Music {
        hud::music(world)
    }
}
