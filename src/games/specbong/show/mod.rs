//! The picture, the HUD and the sound of a stage.

mod camera;
mod canvas;
mod defeat;
pub mod ending;
mod feedback;
mod ghost;
mod hud;
pub mod layout;
mod lessons;
pub mod map;
mod results;
mod scene;
mod scenery;
pub mod tiles;

use super::art::ART;
use super::rules::{World, event::Event};
use crate::machine::{self, Cues, Frame, Meters, Music, Pose, Rng, Seat, Ticks, View};
use feedback::Feedback;
use ghost::Course;
use lessons::Lessons;
use scenery::Scenery;
use std::sync::{Arc, LazyLock};

#[derive(Clone)]
pub struct Show {
    scenery: Arc<Scenery>,
    course: Arc<Course>,
    feedback: Feedback,
    lessons: Lessons,
}

impl machine::Show for Show {
    type Rules = World;

    fn new(world: &World, seed: u64) -> Self {
        // Drawing must not be the first to need the sprites, because it never allocates.
        LazyLock::force(&ART);
        Self {
            scenery: Scenery::of(&world.stage),
            course: Arc::new(Course::new(&world.stage)),
            feedback: Feedback::new(world, Rng::new(seed)),
            lessons: Lessons::new(world),
        }
    }

    fn wait(&mut self, world: &World, left: Ticks) {
        self.feedback.clock += 1;
        // A stage that is resumed stays on its climber.
        if world.clock > 0 {
            return;
        }
        let length = self.feedback.clock + left;
        self.feedback.seats.iter_mut().for_each(|seat| seat.camera.pan(left, length));
    }

    fn react(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        events.iter().for_each(|&event| self.feedback.react(world, event, cues));
        self.feedback.tick(world, cues);
        self.lessons.teach(world, events, cues);
    }

    fn draw(&self, world: &World, view: &View, frame: &mut Frame) {
        if view.map {
            map::draw(world, view, frame);
        } else {
            scene::draw(world, &self.scenery, &self.feedback, view, frame);
        }
        if world.race && self.feedback.won.is_some_and(|age| age >= world.stage.goal.first_cheer())
        {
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
        Some(self.course.pose(world, world.player(seat)))
    }

    fn music(&self, world: &World) -> Music {
        hud::music(world)
    }
}
