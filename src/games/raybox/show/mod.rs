//! The picture and the sound.
//!
//! On each tick, `react` turns the rules' events into sounds and `effects`. To draw a frame, a
//! `camera` is placed, a `scene` traces one ray a column and gathers the `figures`, `pixels` or
//! `ascii` paints that scene, and the `text` goes on top.

mod ascii;
mod camera;
mod canvas;
mod corrections;
mod effects;
mod ending;
mod epilogue;
mod explored;
mod fights;
mod figures;
mod ghost;
mod hud;
mod illumination;
mod lessons;
mod light;
mod map;
mod pixels;
mod player_effects;
mod react;
mod scene;
mod sky;
mod tells;
mod text;
mod tileset;

pub use ending::ENDING;
#[cfg(test)]
pub use player_effects::{Notice, PlayerEffects};
pub use tileset::TILESET;

use super::art::{self, BOSS_TUNE, ENDING_TUNE, THEMES};
use super::level::{Epilogue, Lighting};
use super::rules::{Event, Phase, Player, World};
use super::tuning::*;
use crate::machine::{
    self, Cues, Frame, Look, Meters, Music, Outcome, Pose, Rng, Seat, Ticks, View,
};
use camera::Camera;
use corrections::EyeEasings;
use effects::Effects;
use explored::Explored;
use ghost::StepsToExit;
use lessons::Lessons;
use scene::Scene;
use std::sync::Arc;

#[derive(Clone)]
pub struct Show {
    pub effects: Effects,
    explored: Explored,
    eyes: EyeEasings,
    lessons: Lessons,
    steps_to_exit: Arc<StepsToExit>,
    goal: Arc<str>,
}

impl machine::Show for Show {
    type Rules = World;

    fn new(world: &World, seed: u64) -> Self {
        art::load_all();
        ending::load();
        // The lights may come on or go out in mid-fight, which is no time to mix their colours.
        if world.lighting == Lighting::Switched || !world.traps.is_empty() || world.boss().is_some()
        {
            for is_dark in [false, true] {
                art::Atmosphere::of(world.theme, world.fog, is_dark);
            }
        }
        if let Some(epilogue) = world.epilogue {
            epilogue::load(epilogue);
        }
        Self {
            effects: Effects::new(Rng::new(seed).fork(), world),
            explored: Explored::new(world),
            eyes: EyeEasings::new(world),
            lessons: Lessons::default(),
            steps_to_exit: Arc::new(StepsToExit::new(world)),
            goal: hud::describe_goal(world).into(),
        }
    }

    fn react(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        self.effects.tick();
        self.eyes.tick();
        for &event in events {
            self.effects.react(world, event, cues);
        }
        self.effects.follow_world(world);
        match world.phase {
            Phase::Playing => self.effects.follow_bosses(world, cues),
            Phase::Epilogue { age } => epilogue::play_sounds(age, cues),
            Phase::Tally { .. } | Phase::Verdict { .. } | Phase::Over(_) => {}
        }
        for player in world.living_players() {
            self.explored.look(world, player, world.clock);
        }
        self.lessons.explain_what_is_seen(world, cues);
    }

    fn ease_from(&mut self, world: &World, seen: &Self, seen_world: &World) {
        self.eyes.ease_from(world, &seen.eyes, seen_world);
        corrections::show_missed_shots(&mut self.effects, world, &seen.effects, seen_world);
    }

    fn draw(&self, world: &World, view: &View, frame: &mut Frame) {
        if let Some((epilogue, time)) = epilogue_on_show(world) {
            return epilogue::draw(epilogue, time, view, frame);
        }
        let viewer = world.players.get(view.seat.index()).unwrap_or(&world.players[0]);
        let player = &self.eyes.eased(world, player_to_follow(world, viewer));
        let camera =
            Camera::new(world.debug_pose, player, self.effects.of_player(player.seat), view);
        let mut scene = Scene::new(world, &self.effects, player, view, &camera);
        if view.map && world.phase == Phase::Playing {
            map::draw(world, &self.explored, player, view, frame);
        } else {
            scene.trace_walls();
            scene.add_figures();
            if view.look == Look::Ascii {
                ascii::draw(&scene, frame);
            } else {
                pixels::draw(&scene, frame);
            }
            scene.player_effects.flash.apply(view, frame);
        }
        text::draw(&scene, player.seat != viewer.seat, frame);
    }

    fn meters(&self, world: &World, seat: Seat) -> Meters {
        hud::meters(world, seat)
    }

    fn goal(&self, _: &World) -> Option<String> {
        Some(self.goal.to_string())
    }

    fn pose(&self, world: &World, seat: Seat) -> Option<Pose> {
        let player = world.players.get(seat.index()).filter(|player| player.is_alive())?;
        Some(ghost::pose_of(world, player, &self.steps_to_exit))
    }

    fn music(&self, world: &World) -> Music {
        let tune = if epilogue_on_show(world).is_some() {
            ENDING_TUNE
        } else if world.awake_boss().is_some() {
            BOSS_TUNE
        } else {
            THEMES[world.theme].episode.tune()
        };
        Music { tune, hurry: (1..=HURRY_SECONDS).contains(&world.seconds_left()) }
    }
}

/// The epilogue, and the time into it. Its last picture stays once the level is cleared.
fn epilogue_on_show(world: &World) -> Option<(Epilogue, Ticks)> {
    let time = match world.phase {
        Phase::Epilogue { age } => age,
        Phase::Over(Outcome::Cleared) => EPILOGUE_TIME,
        _ => return None,
    };
    Some((world.epilogue?, time))
}

/// A viewer who has no life left, or no seat, watches another player.
fn player_to_follow<'a>(world: &'a World, viewer: &'a Player) -> &'a Player {
    if viewer.is_playing() {
        return viewer;
    }
    world.players.iter().find(|player| player.is_playing()).unwrap_or(viewer)
}
