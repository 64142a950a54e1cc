//! The camera that follows a hero: ahead of the gun, steady through a jump, and down in a fall.

use super::super::level::Maze;
use super::super::rules::runner::Runner;
use super::super::tuning::*;
use crate::machine::{Camera, Look, Point, Size};

/// The look-ahead swings by a pixel in this many ticks, so that a quick turn does not jolt it.
const SWING: i32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct ChaseCamera {
    camera: Camera,
    lead: i32,
    /// The hero has fallen past the middle of the view, and has not landed yet.
    plunging: bool,
    /// The height of a boss's home.
    arena: Option<i32>,
}

impl ChaseCamera {
    pub fn new(runner: &Runner, arena: Option<i32>, maze: &Maze) -> Self {
        let mut new =
            Self { camera: Camera { focus: Point::ZERO }, lead: 0, plunging: false, arena };
        new.cut_to(runner, maze);
        new
    }

    pub fn cut_to(&mut self, runner: &Runner, maze: &Maze) {
        let hero = runner.body.centre();
        self.camera.focus = Point::new(hero.x, self.arena_height(hero, maze).unwrap_or(hero.y));
    }

    /// The height that shows a boss's whole arena, as far as it can without losing the hero.
    fn arena_height(&self, hero: Point, maze: &Maze) -> Option<i32> {
        let rise = maze.way(hero, Point::new(hero.x, self.arena?)).y;
        (rise.abs() <= ARENA_REACH)
            .then_some(hero.y + (rise + ARENA_TILT).clamp(-ARENA_EDGE, ARENA_EDGE))
    }

    pub fn follow(
        &mut self,
        runner: &Runner,
        looking_down: bool,
        boss: Option<Point>,
        maze: &Maze,
    ) {
        // It leans towards a boss, and otherwise the way that the gun points.
        let ahead = match boss {
            Some(boss) => {
                (maze.way(runner.body.centre(), boss).x / 2).clamp(-LOOK_AHEAD, LOOK_AHEAD)
            }
            None => runner.facing.sign() * LOOK_AHEAD,
        };
        self.lead += (ahead * SWING - self.lead).signum();
        let focus = self.camera.focus;
        let hero = focus + maze.way(focus, runner.body.centre());
        self.plunging = runner.body.fall > 0 && (self.plunging || hero.y > focus.y);
        let height = if let Some(height) = self.arena_height(hero, maze) {
            height
        } else if runner.floating {
            hero.y - LOOK_UP
        } else if runner.grounded {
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
