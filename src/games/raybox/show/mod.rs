//! The picture and the sound. A lens traces one ray a column and projects the figures; then
//! `pixels` or `ascii` paints that scene, and the words go on top.

mod ascii;
mod canvas;
mod course;
mod effects;
mod ending;
mod explored;
mod figures;
mod ghost;
mod goal;
mod head;
mod hud;
mod lens;
mod lessons;
mod light;
mod map;
mod paving;
mod pixels;
mod react;
mod scene;
mod sky;
mod text;
mod tileset;

use super::art::{BOSS_TUNE, DECALS, PICTURES, THEMES};
use super::rules::{Event, Phase, State, World};
use super::tuning::*;
use crate::machine::{self, Cues, Frame, Look, Meters, Music, Pose, Rng, Seat, View};
use course::Course;
use effects::Effects;
pub use ending::ENDING;
use ending::SET;
use explored::Explored;
#[cfg(test)]
pub use head::{Head, Notice};
use lens::Lens;
use scene::Scene;
use std::sync::{Arc, LazyLock};
pub use tileset::TILESET;

#[derive(Clone)]
pub struct Show {
    pub effects: Effects,
    explored: Explored,
    course: Arc<Course>,
    goal: Arc<str>,
}

impl machine::Show for Show {
    type Rules = World;

    fn new(world: &World, seed: u64) -> Self {
        // Drawing must not allocate.
        LazyLock::force(&PICTURES);
        LazyLock::force(&DECALS);
        LazyLock::force(&SET);
        Self {
            effects: Effects::new(Rng::new(seed).fork(), world),
            explored: Explored::new(world),
            course: Arc::new(Course::new(world)),
            goal: goal::describe(world).into(),
        }
    }

    fn react(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        self.effects.tick();
        events.iter().for_each(|&event| self.effects.react(world, event, cues));
        self.effects.feel_floor(world);
        self.effects.glow(world);
        self.explored.look(world, cues);
    }

    fn draw(&self, world: &World, view: &View, frame: &mut Frame) {
        let own = world.players.get(view.seat.index()).unwrap_or(&world.players[0]);
        // Somebody with no life left, or no seat, watches another.
        let mut shown = [own].into_iter().chain(&world.players);
        let player = shown.find(|player| player.is_playing()).unwrap_or(own);
        let lens = Lens::new(world.pose, player, &self.effects.heads[player.seat.index()], view);
        let mut scene = Scene::new(world, &self.effects, player, view, &lens);
        if view.map && world.phase == Phase::Playing {
            map::draw(world, &self.explored, player, view, frame);
        } else {
            scene.trace_walls();
            scene.add_figures();
            if view.look == Look::Ascii {
                ascii::draw(&scene, frame)
            } else {
                pixels::draw(&scene, frame)
            }
        }
        text::draw(&scene, player.seat != own.seat, frame);
    }

    fn meters(&self, world: &World, seat: Seat) -> Meters {
        hud::meters(world, seat)
    }

    fn goal(&self, _: &World) -> Option<String> {
        Some(self.goal.to_string())
    }

    fn pose(&self, world: &World, seat: Seat) -> Option<Pose> {
        let player = world.players.get(seat.index()).filter(|player| player.is_alive())?;
        Some(ghost::pose(player, self.course.progress(world, player)))
    }

    fn music(&self, world: &World) -> Music {
        let hunted = world.boss().is_some_and(|boss| boss.state != State::Waiting);
        Music {
            tune: if hunted { BOSS_TUNE } else { THEMES[world.theme].episode },
            hurry: (1..=HURRY_SECONDS).contains(&world.seconds_left()),
        }
    }
}
