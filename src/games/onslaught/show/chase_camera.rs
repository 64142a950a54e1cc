//! The camera that follows a hero: ahead of the gun, steady through a jump, and down in a fall.

use super::super::level::Maze;
use super::super::rules::runner::Runner;
use super::super::tuning::{FOLLOW, HEADROOM, LOOK_AHEAD, LOOK_DOWN};
use crate::machine::{Camera, Look, Point, Size};

/// The look-ahead swings by a pixel in this many fields, so that a quick turn does not jolt it.
const SWING: i32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct ChaseCamera {
    camera: Camera,
    lead: i32,
    /// The hero has fallen past the middle of the view, and has not landed yet.
    plunging: bool,
}

impl ChaseCamera {
    pub fn new(runner: &Runner) -> Self {
        Self { camera: Camera { focus: runner.body.centre() }, lead: 0, plunging: false }
    }

    pub fn follow(&mut self, runner: &Runner, looking_down: bool, maze: &Maze) {
        self.lead += (runner.facing.sign() * LOOK_AHEAD * SWING - self.lead).signum();
        let focus = self.camera.focus;
        let hero = focus + maze.way(focus, runner.body.centre());
        self.plunging = runner.body.fall > 0 && (self.plunging || hero.y > focus.y);
        let height = if runner.grounded {
            hero.y + if looking_down { LOOK_DOWN } else { 0 }
        } else if self.plunging {
            // Looking no lower than the floor saves swinging back after the landing.
            hero.y + runner.body.drop(maze, LOOK_DOWN)
        } else {
            focus.y.min(hero.y + HEADROOM)
        };
        // The last few pixels come gently.
        let rise = height - focus.y;
        let eased = focus.y + rise / 4 + rise.signum();
        self.camera.follow(Point::new(hero.x + self.lead / SWING, eased), FOLLOW);
    }

    pub fn origin(&self, view: Size, look: Look) -> Point {
        self.camera.origin(view, look)
    }
}
