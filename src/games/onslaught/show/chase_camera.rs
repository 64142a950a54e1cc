//! The camera that follows a hero: ahead of the gun, steady through a jump, and down in a fall. In
//! a fight it keeps the boss in view too.

use crate::games::onslaught::level::Maze;
use crate::games::onslaught::rules::runner::Runner;
use crate::games::onslaught::tuning::*;
use crate::machine::{Camera, Look, Point, Rect, Size, View};

/// The look-ahead swings by a pixel in this many ticks, so that a quick turn does not jolt it.
const TICKS_PER_LEAD_PIXEL: i32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct ChaseCamera {
    camera: Camera,
    /// How far ahead of the hero it looks, in pixels times `TICKS_PER_LEAD_PIXEL`.
    lead: i32,
    /// The hero has fallen past the middle of the view, and has not landed yet.
    is_falling: bool,
    /// The height of the boss's home, on a level that has a boss.
    arena_y: Option<i32>,
}

impl ChaseCamera {
    pub fn new(runner: &Runner, arena_y: Option<i32>, maze: &Maze) -> Self {
        let mut chase_camera =
            Self { camera: Camera { focus: Point::ZERO }, lead: 0, is_falling: false, arena_y };
        chase_camera.cut_to(runner, maze);
        chase_camera
    }

    /// Jumps straight to `runner`, without panning.
    pub fn cut_to(&mut self, runner: &Runner, maze: &Maze) {
        let hero = runner.body.centre();
        self.camera.focus = Point::new(hero.x, self.arena_height(hero, maze).unwrap_or(hero.y));
    }

    /// The height that shows a boss's whole arena, as far as it can without losing the hero.
    fn arena_height(&self, hero: Point, maze: &Maze) -> Option<i32> {
        let rise = maze.shortest_offset(hero, Point::new(hero.x, self.arena_y?)).y;
        (rise.abs() <= ARENA_REACH)
            .then_some(hero.y + (rise + ARENA_TILT).clamp(-ARENA_EDGE, ARENA_EDGE))
    }

    /// Moves for one tick. `boss` is the body of the boss, if there is one.
    pub fn follow(
        &mut self,
        runner: &Runner,
        is_looking_down: bool,
        boss: Option<Rect>,
        maze: &Maze,
    ) {
        let ahead = runner.facing.sign() * LOOK_AHEAD;
        self.lead += (ahead * TICKS_PER_LEAD_PIXEL - self.lead).signum();
        let focus = self.camera.focus;
        let hero = focus + maze.shortest_offset(focus, runner.body.centre());
        self.is_falling = runner.body.fall_speed > 0 && (self.is_falling || hero.y > focus.y);
        let height = if let Some(height) = self.arena_height(hero, maze) {
            height
        } else if runner.floating {
            hero.y - LOOK_UP
        } else if runner.grounded {
            hero.y + if is_looking_down { LOOK_DOWN } else { 0 }
        } else if self.is_falling {
            // Looking no lower than the floor saves swinging back after the landing.
            hero.y + runner.body.distance_to_floor(maze, LOOK_DOWN)
        } else {
            focus.y.min(hero.y + HEADROOM)
        };
        // The last few pixels come gently.
        let rise = height - focus.y;
        let eased = focus.y + rise / 4 + rise.signum();
        match boss {
            Some(boss) => {
                let target = Point::new(self.framing_x(hero, boss, maze), eased);
                self.camera.follow(target, FOLLOW_FIGHT);
            }
            None => {
                let target = Point::new(hero.x + self.lead / TICKS_PER_LEAD_PIXEL, eased);
                self.camera.follow(target, FOLLOW);
            }
        }
    }

    /// The nearest place to look at from which the standard view has both `hero` and the whole
    /// `boss`. If there is none, it has the hero, and leans towards the boss.
    fn framing_x(&self, hero: Point, boss: Rect, maze: &Maze) -> i32 {
        let focus = self.camera.focus;
        let boss_slack = (View::STANDARD.w - boss.w) / 2 - BOSS_MARGIN;
        let boss_x_near = |from: Point| from.x + maze.shortest_offset(from, boss.centre()).x;
        // An arena wraps, so the boss is on both sides of the hero. Changing sides sweeps it across
        // the edge of the view, and so that waits until the two no longer fit.
        let in_view = boss_x_near(focus);
        let fits = (in_view - hero.x).abs() <= boss_slack + FIGHT_HERO_SLACK;
        let boss_x = if fits { in_view } else { boss_x_near(hero) };
        let with_boss = focus.x.clamp(boss_x - boss_slack, boss_x + boss_slack);
        with_boss.clamp(hero.x - FIGHT_HERO_SLACK, hero.x + FIGHT_HERO_SLACK)
    }

    pub fn origin(&self, view: Size, look: Look) -> Point {
        self.camera.origin(view, look)
    }
}
