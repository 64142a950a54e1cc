//! A move, tried out in the pilot's head.

use super::super::rules::{hero::Hero, world::World};
use super::forecast::{HORIZON, Step};
use super::hands::{Hands, Intent};
use super::moves::ActiveMove;
use crate::machine::{Keys, Point, Ticks};
use arrayvec::ArrayVec;

/// After a move, the pilot wants to be safe for this long where it has landed.
const SETTLE: usize = 16;

pub struct Rehearsal {
    /// The hero in each tick, as far as the pilot looks ahead.
    pub path: ArrayVec<Step, HORIZON>,
    /// The square where the move ends, and the time that it takes.
    pub landing: Option<(Point, Ticks)>,
}

fn settled(moving: usize) -> usize {
    (moving + SETTLE).clamp(HORIZON / 2, HORIZON)
}

impl Rehearsal {
    /// On a joypad, which moves exactly and fires whenever it is asked.
    pub fn on_joypad(active: ActiveMove, world: &World, hero: &Hero) -> Self {
        let (mut path, mut runner) = (ArrayVec::new(), hero.runner);
        let step = |&runner: &_| _ = path.try_push(Step { runner, can_fire: true });
        let landing = active.play_out(&mut runner, &world.maze, step);
        for _ in path.len()..settled(path.len()) {
            runner.step(&world.maze, None, false);
            path.push(Step { runner, can_fire: true });
        }
        Self { path, landing }
    }

    /// On a copy of `keys`, where taps wait their turn and runs have to be stopped.
    pub fn on_keys(
        mut active: ActiveMove,
        world: &World,
        mut hero: Hero,
        (mut hands, keys): (Hands, &dyn Keys),
        fire: bool,
    ) -> Self {
        let (mut path, mut keys, start) = (ArrayVec::new(), keys.copy(), active.age);
        let mut tick = |hero: &mut Hero, run, jump| {
            let fingers = hands.tap(Intent { run, jump, fire }, hero, &*keys);
            hands.pad = keys.tick(fingers);
            hands.notice(&*keys);
            hero.count_down();
            hero.steer(hands.pad, &world.maze, world.harm());
            Step { runner: hero.runner, can_fire: hero.pull_trigger(hands.pad) }
        };
        while !active.is_done(&hero.runner) {
            let (run, jump) = active.next(&hero.runner);
            _ = path.try_push(tick(&mut hero, run, jump));
        }
        let landing = active.landing(&hero.runner, &world.maze, active.age - start);
        for _ in path.len()..settled(path.len()) {
            path.push(tick(&mut hero, None, false));
        }
        Self { path, landing }
    }
}
