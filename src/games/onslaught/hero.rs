//! A player: what the pad means, the gun, lives and score.

use super::chase_camera::ChaseCamera;
use super::loot::Gift;
use super::maze::{Maze, Side};
use super::monster::Monster;
use super::runner::{Runner, Stride};
use super::shot::Shot;
use super::tuning::*;
use crate::machine::{Button, Carry, Fields, Pad, Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Alive,
    Dying { left: Fields },
    Out,
}

#[derive(Clone, Debug)]
pub struct Hero {
    pub seat: Seat,
    pub runner: Runner,
    pub camera: ChaseCamera,
    pub life: Life,
    pub lives: u8,
    pub score: u32,
    /// Fields run without a stop, which drives the legs.
    pub pace: Fields,
    pub reload: Fields,
    pub safety: Fields,
    /// The gift in force, and how long it has left.
    pub power: Option<(Gift, Fields)>,
    /// Tokens taken in quick succession.
    pub chain: u32,
    chain_left: Fields,
    resolve: Fields,
    /// A press of fire that came during the reload, and is honoured after it.
    shot_owed: bool,
}

impl Hero {
    pub fn new(seat: Seat, square: Point, carry: Carry, maze: &Maze) -> Self {
        let runner = Runner::new(square, maze);
        Self {
            seat,
            runner,
            camera: ChaseCamera::new(&runner),
            life: Life::Alive,
            // A partner who ran out of lives rejoins at the next level.
            lives: carry.lives.max(1),
            score: carry.score,
            pace: 0,
            reload: 0,
            safety: 0,
            power: None,
            chain: 0,
            chain_left: 0,
            resolve: 0,
            shot_owed: false,
        }
    }

    pub fn centre(&self) -> Point {
        self.runner.body.centre()
    }

    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    pub fn has(&self, gift: Gift) -> bool {
        self.power.is_some_and(|(power, _)| power == gift)
    }

    pub fn reload_time(&self) -> Fields {
        if self.has(Gift::Rapid) { RAPID_RELOAD } else { RELOAD }
    }

    pub fn count_down(&mut self) {
        for timer in [&mut self.reload, &mut self.safety, &mut self.chain_left, &mut self.resolve] {
            *timer = timer.saturating_sub(1);
        }
        if self.chain_left == 0 {
            self.chain = 0;
        }
        self.power = self.power.and_then(|(gift, left)| Some((gift, left.checked_sub(1)?)));
    }

    pub fn steer(&mut self, pad: Pad, maze: &Maze, monsters: &[Monster]) -> Option<Stride> {
        let wish = self.wish(pad);
        self.runner.facing = wish.unwrap_or(self.runner.facing);
        if wish.is_some_and(|side| pad.pressed.has(button(side))) {
            self.resolve = RESOLVE;
        }
        let run = wish.filter(|&side| {
            !(pad.guessed.has(button(side)) && self.should_hold_back(side, maze, monsters))
        });
        self.pace = if run.is_some() { self.pace + 1 } else { 0 };
        self.runner.step(maze, run, pad.pressed.has(Button::Jump) || pad.pressed.has(Button::Up))
    }

    /// With both directions held, the later one wins.
    fn wish(&self, pad: Pad) -> Option<Side> {
        let facing = self.runner.facing;
        let pressed = Side::BOTH.into_iter().find(|&side| pad.pressed.has(button(side)));
        pressed.or([facing, facing.other()].into_iter().find(|&side| pad.held.has(button(side))))
    }

    /// The finger may be off a guessed key, so it runs neither off a ledge nor into a monster.
    fn should_hold_back(&self, side: Side, maze: &Maze, monsters: &[Monster]) -> bool {
        let in_the_way = |monster: &Monster| {
            let way = maze.way(self.centre(), monster.body.centre());
            way.y.abs() < TILE && (0..=WARY_GAP).contains(&(way.x * side.sign()))
        };
        let over_the_edge = self.resolve == 0 && self.runner.body.at_ledge(maze, side);
        let into_harm =
            self.safety == 0 && !self.has(Gift::Star) && monsters.iter().any(in_the_way);
        self.runner.grounded && (over_the_edge || into_harm)
    }

    /// Fires if the pad asks and the gun is ready, and says whether it did.
    pub fn fire(&mut self, pad: Pad, shots: &mut Vec<Shot>) -> bool {
        self.shot_owed |= pad.pressed.has(Button::Fire);
        if self.reload > 0 || !(self.shot_owed || pad.held.has(Button::Fire)) {
            return false;
        }
        (self.reload, self.shot_owed) = (self.reload_time(), false);
        let climbs: &[i32] = if self.has(Gift::Fan) { &[0, -FAN_CLIMB, FAN_CLIMB] } else { &[0] };
        shots.extend(climbs.iter().map(|&climb| Shot::new(self.seat, &self.runner, climb)));
        true
    }

    /// Adds a token to the chain, and gives its worth.
    pub fn extend_chain(&mut self) -> u32 {
        (self.chain, self.chain_left) = ((self.chain + 1).min(LONGEST_CHAIN), CHAIN_WINDOW);
        self.chain * TOKEN_POINTS
    }

    /// Adds to the score, and says whether that won a life.
    pub fn earn(&mut self, points: u32) -> bool {
        let before = self.score / EXTRA_LIFE_EVERY;
        self.score = self.score.saturating_add(points);
        let won = self.score / EXTRA_LIFE_EVERY > before
            && self.lives < MOST_LIVES
            && self.life != Life::Out;
        self.lives += u8::from(won);
        won
    }

    pub fn die(&mut self) {
        self.life = Life::Dying { left: DEATH_SCENE };
        self.lives -= 1;
        (self.power, self.chain, self.pace, self.shot_owed) = (None, 0, 0, false);
    }
}

pub fn button(side: Side) -> Button {
    if side == Side::Left { Button::Left } else { Button::Right }
}
