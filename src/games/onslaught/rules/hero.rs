//! A player: what the pad means, the gun, lives and score.

use super::super::level::{Maze, PowerUp, Side};
use super::super::tuning::*;
use super::monster::Monster;
use super::runner::{Motion, Runner};
use super::shot::Shot;
use crate::machine::{Button, Fields, Pad, Point, Seat, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Life {
    Alive,
    Dying { left: Fields },
    Out,
}

#[derive(Clone, Debug, Hash)]
pub struct Hero {
    pub seat: Seat,
    pub runner: Runner,
    pub looking_down: bool,
    pub life: Life,
    pub stats: Stats,
    /// Fields run without a stop, which drives the legs.
    pub run_time: Fields,
    pub reload: Fields,
    pub safety: Fields,
    /// The power-up in force, and how long it has left.
    pub power: Option<(PowerUp, Fields)>,
    /// Tokens taken in quick succession.
    pub chain: u32,
    chain_left: Fields,
    ledge_override: Fields,
    /// A press of fire that came during the reload, and is honoured after it.
    shot_owed: bool,
}

impl Hero {
    pub fn new(seat: Seat, square: Point, stats: Stats, maze: &Maze) -> Self {
        Self {
            seat,
            runner: Runner::new(square, maze),
            looking_down: false,
            life: Life::Alive,
            // A partner who ran out of lives rejoins at the next level.
            stats: Stats { lives: stats.lives.max(1), ..stats },
            run_time: 0,
            reload: 0,
            safety: 0,
            power: None,
            chain: 0,
            chain_left: 0,
            ledge_override: 0,
            shot_owed: false,
        }
    }

    pub fn centre(&self) -> Point {
        self.runner.body.centre()
    }

    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    pub fn has(&self, power_up: PowerUp) -> bool {
        self.power.is_some_and(|(power, _)| power == power_up)
    }

    pub fn reload_time(&self) -> Fields {
        if self.has(PowerUp::Rapid) { RAPID_RELOAD } else { RELOAD }
    }

    pub fn count_down(&mut self) {
        for timer in
            [&mut self.reload, &mut self.safety, &mut self.chain_left, &mut self.ledge_override]
        {
            *timer = timer.saturating_sub(1);
        }
        if self.chain_left == 0 {
            self.chain = 0;
        }
        self.power = self.power.and_then(|(power_up, left)| Some((power_up, left.checked_sub(1)?)));
    }

    pub fn steer(&mut self, pad: Pad, maze: &Maze, monsters: &[Monster]) -> Option<Motion> {
        // Without key releases a tap of Down only means "stop".
        self.looking_down = (pad.held - pad.guessed).has(Button::Down);
        let wish = self.wish(pad);
        self.runner.facing = wish.unwrap_or(self.runner.facing);
        if wish.is_some_and(|side| pad.pressed.has(button(side))) {
            self.ledge_override = LEDGE_OVERRIDE;
        }
        let run = wish.filter(|&side| {
            !(pad.guessed.has(button(side)) && self.should_hold_back(side, maze, monsters))
        });
        self.run_time = if run.is_some() { self.run_time + 1 } else { 0 };
        self.runner.step(maze, run, pad.pressed.has(JUMP_BUTTON) || pad.pressed.has(Button::Up))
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
            way.y.abs() < TILE && (0..=CAUTION_GAP).contains(&(way.x * side.sign()))
        };
        let over_the_edge = self.ledge_override == 0 && self.runner.body.at_ledge(maze, side);
        let into_harm =
            self.safety == 0 && !self.has(PowerUp::Star) && monsters.iter().any(in_the_way);
        self.runner.grounded && (over_the_edge || into_harm)
    }

    /// Fires if the pad asks and the gun is ready, and says whether it did.
    pub fn fire(&mut self, pad: Pad, shots: &mut Vec<Shot>) -> bool {
        self.shot_owed |= pad.pressed.has(FIRE_BUTTON);
        if self.reload > 0 || !(self.shot_owed || pad.held.has(FIRE_BUTTON)) {
            return false;
        }
        (self.reload, self.shot_owed) = (self.reload_time(), false);
        let climbs: &[i32] =
            if self.has(PowerUp::Fan) { &[0, -FAN_CLIMB, FAN_CLIMB] } else { &[0] };
        shots.extend(climbs.iter().map(|&climb| Shot::new(self.seat, &self.runner, climb)));
        true
    }

    /// Adds a token to the chain, and gives its length.
    pub fn extend_chain(&mut self) -> u32 {
        (self.chain, self.chain_left) = ((self.chain + 1).min(LONGEST_CHAIN), CHAIN_WINDOW);
        self.chain
    }

    /// Adds to the score, and says whether that won a life.
    pub fn earn(&mut self, points: u32) -> bool {
        self.stats.award(points, (self.life != Life::Out).then_some(EXTRA_LIVES))
    }

    pub fn die(&mut self) {
        self.life = Life::Dying { left: DEATH_SCENE };
        self.stats.lose_life();
        (self.power, self.chain, self.run_time, self.shot_owed) = (None, 0, 0, false);
    }
}

pub fn button(side: Side) -> Button {
    if side == Side::Left { Button::Left } else { Button::Right }
}
