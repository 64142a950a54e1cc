//! A player: what the pad means, the gun, lives and score.

use super::super::level::{Maze, PowerUp, Side, Tile, centre};
use super::super::tuning::*;
use super::runner::{Motion, Runner};
use super::shot::Shot;
use crate::machine::{Button, Pad, Point, Rect, Seat, Stats, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Life {
    Alive,
    Dying { left: Ticks },
    Out,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Hero {
    pub seat: Seat,
    pub runner: Runner,
    pub looking_down: bool,
    pub life: Life,
    pub stats: Stats,
    /// Ticks run without a stop, which drives the legs.
    pub run_time: Ticks,
    pub reload: Ticks,
    /// How long the shield has left.
    pub safety: Ticks,
    /// The power-up in force, and how long it has left.
    pub power: Option<(PowerUp, Ticks)>,
    /// Tokens taken in quick succession.
    pub chain: u32,
    chain_left: Ticks,
    ledge_override: Ticks,
    /// The keys pressed on this level, counted up to two. The first may be only a try.
    keys_pressed: u8,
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
            safety: OPENING_SAFETY,
            power: None,
            chain: 0,
            chain_left: 0,
            ledge_override: 0,
            keys_pressed: 0,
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

    pub fn is_shielded(&self) -> bool {
        self.safety > 0 || self.has(PowerUp::Star)
    }

    pub fn reload_time(&self) -> Ticks {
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

    /// Moves for a tick. `harm` is what a guessed run stops short of.
    pub fn steer(
        &mut self,
        pad: Pad,
        maze: &Maze,
        harm: impl Iterator<Item = Rect>,
    ) -> Option<Motion> {
        if !pad.pressed.is_empty() && self.is_before_second_key() {
            self.keys_pressed += 1;
            if !self.is_before_second_key() {
                self.safety = self.safety.min(SAFETY);
            }
        }
        // Without key releases a tap of Down only means "stop".
        self.looking_down = (pad.held - pad.guessed).has(Button::Down);
        let wish = self.wish(pad);
        if let Some(side) = wish {
            let is_running = self.run_time > 0 && self.runner.facing == side;
            if pad.pressed.has(button(side)) && (is_running || self.is_at_edge(side, maze)) {
                self.ledge_override = LEDGE_OVERRIDE;
            }
            self.runner.facing = side;
        }
        let run = wish.filter(|&side| {
            !(pad.guessed.has(button(side)) && self.should_hold_back(side, maze, harm))
        });
        self.run_time = if run.is_some() { self.run_time + 1 } else { 0 };
        let jump = pad.pressed.has(JUMP_BUTTON) || pad.pressed.has(Button::Up);
        let motion = self.runner.step(maze, run, jump);
        if motion == Some(Motion::Warped) {
            self.safety = self.safety.max(DOOR_SAFETY);
        }
        motion
    }

    fn is_before_second_key(&self) -> bool {
        self.keys_pressed < 2
    }

    /// With both directions held, the later one wins.
    fn wish(&self, pad: Pad) -> Option<Side> {
        let facing = self.runner.facing;
        let pressed = Side::BOTH.into_iter().find(|&side| pad.pressed.has(button(side)));
        pressed.or([facing, facing.other()].into_iter().find(|&side| pad.held.has(button(side))))
    }

    /// The finger may be off a guessed key, so it runs neither off a ledge, nor out of a current,
    /// nor into harm.
    fn should_hold_back(
        &self,
        side: Side,
        maze: &Maze,
        mut harm: impl Iterator<Item = Rect>,
    ) -> bool {
        let in_the_way = |area: Rect| {
            let way = maze.way(self.centre(), centre(area));
            way.y.abs() < TILE && (0..=CAUTION_GAP + area.w / 2).contains(&(way.x * side.sign()))
        };
        if self.ledge_override == 0 && self.is_at_edge(side, maze) {
            return true;
        }
        if self.is_before_second_key() && self.is_leaving_safe_floor(side, maze) {
            return true;
        }
        self.runner.grounded && !self.is_shielded() && harm.any(in_the_way)
    }

    /// Whether a step towards `side` would leave the floor or the current that carries the hero.
    fn is_at_edge(&self, side: Side, maze: &Maze) -> bool {
        let Runner { body, grounded, floating, .. } = self.runner;
        let ahead = (self.centre() + Point::new(side.sign() * TILE / 2, 0)) / TILE;
        grounded && body.at_ledge(maze, side) || floating && maze.tile(ahead) != Tile::Current
    }

    /// Whether a spring, a belt, thin ice, a vent, a current or a door begins just ahead.
    fn is_leaving_safe_floor(&self, side: Side, maze: &Maze) -> bool {
        let ahead = (self.centre() + Point::new(side.sign() * ACTOR.w / 2, 0)) / TILE;
        let is_drop = maze.tile(ahead) == Tile::Open && !maze.has_floor(ahead);
        self.runner.grounded
            && maze.is_safe_to_stand_in(self.centre() / TILE)
            && !maze.is_safe_to_stand_in(ahead)
            && !is_drop
    }

    /// Says whether the pad asks for a shot and the gun is ready, and if so starts the reload.
    pub fn pull_trigger(&mut self, pad: Pad) -> bool {
        self.shot_owed |= pad.pressed.has(FIRE_BUTTON);
        let fires = self.reload == 0 && (self.shot_owed || pad.held.has(FIRE_BUTTON));
        if fires {
            (self.reload, self.shot_owed) = (self.reload_time(), false);
        }
        fires
    }

    /// What leaves the gun.
    pub fn shots(&self) -> impl Iterator<Item = Shot> {
        let count = if self.has(PowerUp::Fan) { 3 } else { 1 };
        let shot = |climb| Shot::new(self.seat, &self.runner, climb);
        [0, -FAN_CLIMB, FAN_CLIMB].into_iter().take(count).map(shot)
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
