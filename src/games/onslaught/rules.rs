//! One level in play: its state, the order of a field, the clock, and how it ends.

use super::art::{self, Cast, Scenery};
use super::behaviour;
use super::effects::{Effects, Words};
use super::generator::Generator;
use super::hero::{Hero, Life};
use super::level::{Plan, Terms};
use super::loot::{Parcel, Token};
use super::maze::Maze;
use super::monster::{Monster, Mood};
use super::routines::Senses;
use super::runner::Stride;
use super::shot::Shot;
use super::tuning::*;
use crate::machine::{
    Button, Color, Cues, FIELDS_PER_SECOND as SECOND, Fields, Outcome, Pad, Point, Rng, Seat,
    Setup, Sound,
};
use arrayvec::ArrayVec;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Playing,
    /// The maze is clear. The heroes cheer, and the clock is counted into their scores.
    Won {
        wait: Fields,
    },
    Over(Outcome),
}

#[derive(Clone)]
pub struct Onslaught {
    pub(super) maze: Maze,
    pub(super) terms: Terms,
    pub(super) phase: Phase,
    /// Fields since the start, for animation.
    pub(super) age: Fields,
    pub(super) clock: Fields,
    /// In the order of their seats.
    pub(super) heroes: ArrayVec<Hero, 2>,
    pub(super) shots: Vec<Shot>,
    pub(super) generators: Vec<Generator>,
    pub(super) monsters: Vec<Monster>,
    pub(super) tokens: Vec<Token>,
    pub(super) parcels: Vec<Parcel>,
    pub(super) effects: Effects,
    pub(super) cast: Arc<Cast>,
    pub(super) scenery: Arc<Scenery>,
    rng: Rng,
}

impl Onslaught {
    pub(super) fn new(plan: Plan, setup: &Setup) -> Self {
        let Plan { maze, starts, generators, parcels, theme, terms } = plan;
        let mut rng = Rng::new(setup.seed);
        let hero =
            |&seat: &Seat| Hero::new(seat, starts[seat.index()], setup.carry[seat.index()], &maze);
        Self {
            terms,
            phase: Phase::Playing,
            age: 0,
            clock: terms.time,
            heroes: setup.mode.seats().iter().map(hero).collect(),
            shots: Vec::new(),
            monsters: Vec::new(),
            tokens: Vec::new(),
            effects: Effects::new(rng.fork()),
            cast: Arc::new(Cast::new(generators.iter().map(|generator| generator.kind))),
            scenery: Arc::new(Scenery::paint(&maze, theme)),
            maze,
            generators,
            parcels,
            rng,
        }
    }

    pub(super) fn advance(&mut self, pads: &[Pad; 2], cues: &mut Cues) {
        self.age += 1;
        self.effects.tick();
        match self.phase {
            Phase::Playing => self.play(pads, cues),
            Phase::Won { wait } => self.celebrate(wait, cues),
            Phase::Over(_) => {}
        }
    }

    fn play(&mut self, pads: &[Pad; 2], cues: &mut Cues) {
        self.move_heroes(pads, cues);
        self.release_monsters(cues);
        self.move_monsters(cues);
        self.move_shots(cues);
        self.strike_monsters(cues);
        self.hurt_heroes(cues);
        self.move_tokens(cues);
        self.collect_tokens(cues);
        self.collect_gifts(cues);
        if self.heroes.iter().all(|hero| hero.life == Life::Out) {
            self.phase = Phase::Over(Outcome::GameOver);
        } else if self.foes_left() == 0 && self.tokens.is_empty() && !self.living().is_empty() {
            self.phase = Phase::Won { wait: CHEER };
            self.shots.clear();
            cues.play(Sound::Bonus);
        } else if !self.living().is_empty() {
            self.run_clock(cues);
        }
    }

    /// The hero of `seat`. In a solo game, any viewer's is the only one.
    pub(super) fn hero(&self, seat: Seat) -> &Hero {
        self.heroes.get(seat.index()).unwrap_or(&self.heroes[0])
    }

    /// The middle of each living hero.
    pub(super) fn living(&self) -> ArrayVec<Point, 2> {
        self.heroes.iter().filter(|hero| hero.is_alive()).map(Hero::centre).collect()
    }

    /// The monsters that are out, and those still to come.
    pub(super) fn foes_left(&self) -> usize {
        self.monsters.len() + self.generators.iter().map(|each| each.left as usize).sum::<usize>()
    }

    fn move_heroes(&mut self, pads: &[Pad; 2], cues: &mut Cues) {
        for (hero, &pad) in self.heroes.iter_mut().zip(pads) {
            match hero.life {
                Life::Alive => {}
                Life::Out => continue,
                Life::Dying { left: 0 } if hero.lives == 0 => hero.life = Life::Out,
                Life::Dying { left: 0 } => {
                    (hero.life, hero.safety) = (Life::Alive, SAFETY);
                    self.effects.ring(hero.centre(), hero.seat.color());
                    cues.play_for(hero.seat, Sound::Teleport);
                }
                Life::Dying { left } => hero.life = Life::Dying { left: left - 1 },
            }
            if !hero.is_alive() {
                continue;
            }
            let had_power = hero.power.is_some();
            hero.count_down();
            if had_power && hero.power.is_none() {
                cues.play_pitched(hero.seat, Sound::Wither, 7);
            }
            let stride = hero.steer(pad, &self.maze, &self.monsters);
            let feet = hero.centre() + Point::new(0, ACTOR.h / 2);
            match stride {
                Some(Stride::Jumped) => cues.play_for(hero.seat, Sound::Jump),
                Some(Stride::Sprang) => {
                    self.effects.ring(feet, art::GOLD);
                    cues.play_pitched(hero.seat, Sound::Jump, 7);
                }
                Some(Stride::Landed) => {
                    self.effects.puff(feet, art::DUST);
                    cues.play_for(hero.seat, Sound::Land);
                }
                None => {}
            }
            if hero.fire(pad, &mut self.shots) {
                cues.play_for(hero.seat, Sound::Shot);
            }
            // Without key releases a tap of Down only means "stop".
            let peering = (pad.held - pad.guessed).has(Button::Down);
            hero.camera.follow(&hero.runner, peering, &self.maze);
        }
    }

    fn release_monsters(&mut self, cues: &mut Cues) {
        if self.monsters.is_empty()
            && self.tokens.is_empty()
            && let Some(next) = self.generators.iter_mut().min_by_key(|each| each.wait)
        {
            next.wait = next.wait.min(LULL);
        }
        for generator in &mut self.generators {
            if self.monsters.len() >= self.terms.crowd && !generator.is_mid_chain() {
                continue;
            }
            // A quick player is kept busy, and a slow one is not swamped.
            let eager = 2 * self.monsters.len() < self.terms.crowd && !generator.is_mid_chain();
            generator.wait = generator.wait.saturating_sub(if eager { 2 } else { 1 });
            if generator.wait > 0 {
                continue;
            }
            if !generator.is_mid_chain() {
                cues.play(Sound::Spawn);
            }
            let Terms { interval, pace, .. } = self.terms;
            self.monsters.push(generator.release(interval, pace, &mut self.rng));
            if generator.left == 0 {
                self.effects.explode(generator.centre(), art::DUST);
                cues.play(Sound::Crumble);
            }
        }
        self.generators.retain(|generator| generator.left > 0);
    }

    fn move_monsters(&mut self, cues: &mut Cues) {
        let senses = Senses {
            maze: &self.maze,
            heroes: &self.living(),
            shots: &self.shots,
            tokens: &self.tokens,
            pace: self.terms.pace,
        };
        for monster in &mut self.monsters {
            let was = monster.mood;
            behaviour::act(monster, &senses, &mut self.rng);
            if monster.mood == Mood::Alarmed && was != Mood::Alarmed {
                self.effects.say(monster.body.centre(), Words::Plain("!"), art::DANGER);
                cues.play(Sound::Alert);
            }
        }
    }

    fn run_clock(&mut self, cues: &mut Cues) {
        self.clock = self.clock.saturating_sub(1);
        let counting_down = self.clock <= COUNTDOWN && self.clock.is_multiple_of(SECOND);
        if self.clock == HURRY || counting_down {
            cues.play(Sound::Warning);
        }
        if self.clock == HURRY {
            self.tell_heroes(Words::Plain("HURRY!"), art::DANGER);
        } else if self.clock == 0 {
            self.tell_heroes(Words::Plain("TIME UP"), art::DANGER);
            for index in 0..self.heroes.len() {
                self.kill_hero(index, cues);
            }
            self.clock = self.terms.time;
        }
    }

    pub(super) fn tell_heroes(&mut self, words: Words, color: Color) {
        for at in self.living() {
            self.effects.say(at, words, color);
        }
    }

    fn celebrate(&mut self, wait: Fields, cues: &mut Cues) {
        for hero in self.heroes.iter_mut().filter(|hero| hero.is_alive()) {
            hero.runner.step(&self.maze, None, false);
            hero.camera.follow(&hero.runner, false, &self.maze);
            if self.age.is_multiple_of(9) {
                self.effects.firework(hero.centre(), &art::FIREWORKS);
            }
        }
        if wait > 0 {
            self.phase = Phase::Won { wait: wait - 1 };
        } else if self.clock == 0 {
            self.phase = Phase::Over(Outcome::Cleared);
        } else {
            // A long clock is counted in larger steps, so that the tally is always short.
            let seconds = self.clock.div_ceil(SECOND).div_ceil(60);
            self.clock = self.clock.saturating_sub(seconds * SECOND);
            for index in 0..self.heroes.len() {
                self.pay(index, seconds * POINTS_A_SECOND, cues);
            }
            if self.age.is_multiple_of(3) {
                cues.play(Sound::Tally);
            }
            if self.clock == 0 {
                self.phase = Phase::Won { wait: CHEER };
            }
        }
    }
}
