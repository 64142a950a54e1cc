//! A player: what the pad means, the gun, lives and score.

use super::chain::Chain;
use super::runner::{Motion, Runner};
use super::shot::Shot;
use crate::games::onslaught::level::{Maze, PowerUp, Side, Tile, UpgradeKind};
use crate::games::onslaught::tuning::*;
use crate::machine::{Angle, Button, Pad, Point, Rect, Seat, Stats, Ticks, Upgrades};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Life {
    Alive,
    Dying {
        left: Ticks,
    },
    /// There is no life left.
    Out,
}

/// A power-up that is in force.
#[derive(Clone, Copy, Debug, Hash)]
pub struct ActivePowerUp {
    pub kind: PowerUp,
    pub time_left: Ticks,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Hero {
    pub seat: Seat,
    pub runner: Runner,
    pub is_looking_down: bool,
    pub life: Life,
    pub stats: Stats,
    /// Ticks run without a stop, which drives the legs.
    pub run_time: Ticks,
    /// How long until the gun can fire again.
    pub reload: Ticks,
    /// How long the shield has left.
    pub shield_left: Ticks,
    pub power: Option<ActivePowerUp>,
    pub chain: Chain,
    /// How much longer a rival's shot leaves the hero helpless.
    pub stunned_for: Ticks,
    pub upgrades: Upgrades,
    /// The helmet has not yet taken its hit.
    pub has_helmet: bool,
    /// Points have won a life on this level.
    has_won_life: bool,
    /// How much longer a guessed run may go over an edge.
    edge_override: Ticks,
    /// The keys pressed on this level, counted up to two. The first may be only a try.
    keys_pressed: u8,
    /// A press of fire that came during the reload, and is honoured after it.
    is_shot_queued: bool,
}

impl Hero {
    pub fn new(seat: Seat, square: Point, stats: Stats, upgrades: Upgrades, maze: &Maze) -> Self {
        let mut runner = Runner::new(square, maze);
        runner.has_wings = upgrades.has(UpgradeKind::Wings);
        Self {
            seat,
            runner,
            is_looking_down: false,
            life: Life::Alive,
            // A partner who ran out of lives rejoins at the next level.
            stats: Stats { lives: stats.lives.max(1), ..stats },
            run_time: 0,
            reload: 0,
            shield_left: OPENING_SHIELD,
            power: None,
            chain: Chain::new(upgrades),
            stunned_for: 0,
            upgrades,
            has_helmet: upgrades.has(UpgradeKind::Helmet),
            has_won_life: false,
            edge_override: 0,
            keys_pressed: 0,
            is_shot_queued: false,
        }
    }

    pub fn centre(&self) -> Point {
        self.runner.body.centre()
    }

    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    pub fn can_take_things(&self) -> bool {
        self.is_alive() && self.stunned_for == 0
    }

    pub fn has(&self, power_up: PowerUp) -> bool {
        self.power.is_some_and(|power| power.kind == power_up)
    }

    pub fn is_shielded(&self) -> bool {
        self.shield_left > 0 || self.has(PowerUp::Star)
    }

    pub fn reload_time(&self) -> Ticks {
        let is_rapid = self.has(PowerUp::Rapid) || self.chain.is_fever();
        let mut time = if is_rapid { RAPID_RELOAD } else { RELOAD };
        if self.upgrades.has(UpgradeKind::Cannon) {
            time = time * CANNON_RELOAD / 100;
        }
        if self.upgrades.has(UpgradeKind::HairTrigger) {
            time /= 2;
        }
        time
    }

    /// The area of the hero's moon when the level is `age` ticks old, if there is one.
    pub fn moon(&self, age: Ticks) -> Option<Rect> {
        if !self.upgrades.has(UpgradeKind::Moon) || !self.is_alive() {
            return None;
        }
        let angle = Angle::degrees((age % MOON_PERIOD * 360 / MOON_PERIOD) as i32);
        let offset =
            Point::new(angle.cos().mul_round(MOON_ORBIT), angle.sin().mul_round(MOON_ORBIT));
        Some(Rect::centred_on(self.centre() + offset, MOON_SIZE))
    }

    pub fn count_down(&mut self) {
        for timer in [
            &mut self.reload,
            &mut self.shield_left,
            &mut self.stunned_for,
            &mut self.chain.time_left,
            &mut self.edge_override,
        ] {
            *timer = timer.saturating_sub(1);
        }
        self.power = self.power.and_then(|power| {
            Some(ActivePowerUp { time_left: power.time_left.checked_sub(1)?, ..power })
        });
    }

    /// Moves for a tick. A guessed run, which is one whose key may already be up (see
    /// [`Pad::guessed`]), stops short of `dangers`.
    pub fn steer(
        &mut self,
        pad: Pad,
        maze: &Maze,
        dangers: impl Iterator<Item = Rect>,
    ) -> Option<Motion> {
        if !pad.pressed.is_empty() && self.is_before_second_key() {
            self.keys_pressed += 1;
            if !self.is_before_second_key() {
                self.shield_left = self.shield_left.min(SHIELD);
            }
        }
        // Without key releases a tap of Down only means "stop".
        self.is_looking_down = (pad.held - pad.guessed).has(Button::Down);
        let wanted_side = self.wanted_side(pad);
        if let Some(side) = wanted_side {
            let is_running = self.run_time > 0 && self.runner.facing == side;
            if pad.pressed.has(run_button(side)) && (is_running || self.is_at_edge(side, maze)) {
                self.edge_override = EDGE_OVERRIDE;
            }
            self.runner.facing = side;
        }
        let run = wanted_side.filter(|&side| {
            !(pad.guessed.has(run_button(side)) && self.should_hold_back(side, maze, dangers))
        });
        self.run_time = if run.is_some() { self.run_time + 1 } else { 0 };
        let jump = pad.pressed.has(JUMP_BUTTON) || pad.pressed.has(Button::Up);
        let motion = self.runner.step(maze, run, jump);
        if motion == Some(Motion::UsedDoor) {
            self.shield_left = self.shield_left.max(DOOR_SHIELD);
        }
        motion
    }

    fn is_before_second_key(&self) -> bool {
        self.keys_pressed < 2
    }

    /// With both directions held, the later one wins.
    fn wanted_side(&self, pad: Pad) -> Option<Side> {
        let facing = self.runner.facing;
        let pressed = Side::BOTH.into_iter().find(|&side| pad.pressed.has(run_button(side)));
        let held =
            [facing, facing.opposite()].into_iter().find(|&side| pad.held.has(run_button(side)));
        pressed.or(held)
    }

    /// The finger may be off a guessed key, so such a run does not go off a ledge, out of a current
    /// or into danger. The first tap of a level also keeps to safe floor.
    fn should_hold_back(
        &self,
        side: Side,
        maze: &Maze,
        mut dangers: impl Iterator<Item = Rect>,
    ) -> bool {
        let in_the_way = |area: Rect| {
            let offset = maze.shortest_offset(self.centre(), area.centre());
            offset.y.abs() < TILE
                && (0..=CAUTION_GAP + area.w / 2).contains(&(offset.x * side.sign()))
        };
        if self.edge_override == 0 && self.is_at_edge(side, maze) {
            return true;
        }
        if self.is_before_second_key() && self.is_leaving_safe_floor(side, maze) {
            return true;
        }
        self.runner.grounded && !self.is_shielded() && dangers.any(in_the_way)
    }

    /// Whether a step towards `side` would leave the floor or the current that carries the hero.
    fn is_at_edge(&self, side: Side, maze: &Maze) -> bool {
        let Runner { body, grounded, floating, .. } = self.runner;
        let ahead = (self.centre() + Point::new(side.sign() * TILE / 2, 0)) / TILE;
        grounded && body.is_at_floor_edge(maze, side)
            || floating && maze.tile(ahead) != Tile::Current
    }

    /// Whether a spring, a belt, thin ice, a vent, a current or a door begins just ahead.
    fn is_leaving_safe_floor(&self, side: Side, maze: &Maze) -> bool {
        let ahead = (self.centre() + Point::new(side.sign() * ACTOR_SIZE.w / 2, 0)) / TILE;
        let is_drop = maze.tile(ahead) == Tile::Open && !maze.has_floor(ahead);
        self.runner.grounded
            && maze.is_safe_to_stand_in(self.centre() / TILE)
            && !maze.is_safe_to_stand_in(ahead)
            && !is_drop
    }

    /// Says whether the pad asks for a shot and the gun is ready, and if so starts the reload.
    pub fn pull_trigger(&mut self, pad: Pad) -> bool {
        self.is_shot_queued |= pad.pressed.has(FIRE_BUTTON);
        let fires = self.reload == 0 && (self.is_shot_queued || pad.held.has(FIRE_BUTTON));
        if fires {
            self.reload = self.reload_time();
            self.is_shot_queued = false;
        }
        fires
    }

    /// What leaves the gun.
    pub fn shots(&self) -> impl Iterator<Item = Shot> {
        let facing = self.runner.facing;
        let behind = self.upgrades.has(UpgradeKind::TailGun).then_some(facing.opposite());
        let headings = std::iter::once(facing).chain(behind);
        headings
            .flat_map(|side| Shot::from_gun(self.seat, &self.runner, side).fanned(self.fan_pairs()))
    }

    /// The hero's shots, fired both ways from the middle of a body, in a fan that has
    /// `extra_pairs` more slanting shots than the gun's.
    pub fn shots_from(&self, middle: Point, extra_pairs: i32) -> impl Iterator<Item = Shot> {
        let fan =
            move |side| Shot::new(self.seat, middle, side).fanned(self.fan_pairs() + extra_pairs);
        Side::BOTH.into_iter().flat_map(fan)
    }

    /// How many pairs of slanting shots go with each level one.
    fn fan_pairs(&self) -> i32 {
        i32::from(self.has(PowerUp::Fan)) + i32::from(self.upgrades.has(UpgradeKind::Blunderbuss))
    }

    /// Adds to the score, and says whether that won a life. Upgrades can make a chain pay for
    /// several lives, so with any of them a level wins one at most.
    pub fn earn(&mut self, points: u32) -> bool {
        let can_win_life =
            self.life != Life::Out && (self.upgrades.is_empty() || !self.has_won_life);
        let wins_life = self.stats.award(points, can_win_life.then_some(EXTRA_LIVES));
        self.has_won_life |= wins_life;
        wins_life
    }

    pub fn die(&mut self) {
        self.life = Life::Dying { left: DEATH_SCENE };
        self.stats.lose_life();
        self.power = None;
        self.chain.time_left = 0;
        self.run_time = 0;
        self.is_shot_queued = false;
    }
}

pub fn run_button(side: Side) -> Button {
    if side == Side::Left { Button::Left } else { Button::Right }
}
