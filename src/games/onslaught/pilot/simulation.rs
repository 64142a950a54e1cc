//! Plays a move on a copy of the hero, to see where it leads.

use super::forecast::{HORIZON, Step};
use super::input::{Intent, KeyState};
use super::moves::{ActiveMove, Landing};
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::rules::loot::Token;
use crate::games::onslaught::rules::world::World;
use crate::games::onslaught::tuning::TOKEN_PULL_RANGE;
use crate::machine::Keys;
use arrayvec::ArrayVec;

/// After a move, the pilot wants to be safe for this long where it has landed.
const STANDING_TICKS: usize = 16;

pub struct Simulation {
    /// The hero in each tick, as far as the pilot looks ahead.
    pub path: ArrayVec<Step, HORIZON>,
    /// None for a move that does not land.
    pub landing: Option<Landing>,
}

/// How long a path is, with the standing still that follows a move of `moving_ticks`.
fn path_length(moving_ticks: usize) -> usize {
    (moving_ticks + STANDING_TICKS).clamp(HORIZON / 2, HORIZON)
}

impl Simulation {
    /// The tokens that the path comes near enough to take.
    pub fn tokens_taken<'a>(&self, world: &'a World) -> impl Iterator<Item = &'a Token> {
        world.tokens.iter().filter(|token| {
            let mut places = self.path.iter().map(|step| step.runner.body.centre());
            places.any(|place| world.maze.distance(place, token.body.centre()) < TOKEN_PULL_RANGE)
        })
    }

    /// A joypad moves exactly, and fires whenever it is asked to.
    pub fn on_joypad(active_move: ActiveMove, world: &World, hero: &Hero) -> Self {
        let mut path = ArrayVec::new();
        let mut runner = hero.runner;
        let landing = active_move.play_to_end(&mut runner, &world.maze, |&runner| {
            if !path.is_full() {
                path.push(Step { runner, can_fire: true });
            }
        });
        for _ in path.len()..path_length(path.len()) {
            runner.step(&world.maze, None, false);
            path.push(Step { runner, can_fire: true });
        }
        Self { path, landing }
    }

    /// On `keys`, taps wait their turn and runs have to be stopped. With `fire`, the pilot taps
    /// fire whenever it has nothing more urgent to tap.
    pub fn on_keys(
        mut active_move: ActiveMove,
        world: &World,
        mut hero: Hero,
        mut key_state: KeyState,
        keys: &dyn Keys,
        fire: bool,
    ) -> Self {
        let mut keys = keys.copy();
        let mut play_tick = |hero: &mut Hero, intent: Intent| {
            let fingers = key_state.next_tap(Intent { fire, ..intent }, hero, &*keys);
            key_state.pad = keys.tick(fingers);
            key_state.notice_jump_key(&*keys);
            hero.count_down();
            hero.steer(key_state.pad, &world.maze, world.dangers());
            Step { runner: hero.runner, can_fire: hero.pull_trigger(key_state.pad) }
        };
        let mut path = ArrayVec::new();
        let mut time = 0;
        while !active_move.is_done(&hero.runner) {
            let intent = active_move.advance(&hero.runner);
            let step = play_tick(&mut hero, intent);
            if !path.is_full() {
                path.push(step);
            }
            time += 1;
        }
        let landing = active_move.landing(&hero.runner, &world.maze, time);
        for _ in path.len()..path_length(path.len()) {
            path.push(play_tick(&mut hero, Intent::default()));
        }
        Self { path, landing }
    }
}
