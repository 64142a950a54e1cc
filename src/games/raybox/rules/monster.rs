//! Monsters: each waits until it sees a player, hunts, and warns before it attacks.

use super::movement::step_among;
use super::tracer::in_sight;
use crate::games::raybox::level::{Fixed, Maze, MonsterKind, Vector};
use crate::games::raybox::tuning::*;
use crate::machine::{Fields, Rng};

impl MonsterKind {
    pub const fn stats(self) -> &'static MonsterStats {
        match self {
            Self::Crab => &CRAB,
            Self::Eye => &EYE,
            Self::Golem => &GOLEM,
            Self::Warden => &WARDEN,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    Waiting,
    /// May attack again after this long.
    Hunting(Fields),
    /// Attacks after this long.
    WindingUp(Fields),
    Dead,
}

/// What a monster did in a field that concerns others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Act {
    Noticed,
    Attacked,
}

/// What a monster can know.
pub struct Senses<'a> {
    pub maze: &'a Maze,
    /// Where each player who is alive stands.
    pub players: &'a [Vector],
    /// Where each living monster stands.
    pub crowd: &'a [Vector],
    pub aggression: Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Monster {
    pub kind: MonsterKind,
    pub at: Vector,
    pub health: u32,
    pub state: State,
    /// Where it last saw a player.
    pub target: Vector,
    /// Counts down after a hit.
    pub flinch: Fields,
    home: Vector,
    sees: bool,
    /// 1 to circle to its right, and -1 to its left.
    circling: i32,
}

impl Monster {
    pub fn new(kind: MonsterKind, at: Vector) -> Self {
        let (health, state) = (kind.stats().health, State::Waiting);
        Self { kind, at, health, state, target: at, flinch: 0, home: at, sees: false, circling: 1 }
    }

    pub fn is_alive(&self) -> bool {
        self.state != State::Dead
    }

    /// Goes back to wait where it began, with its wounds.
    pub fn retire(&mut self) {
        if self.is_alive() {
            *self = Self { health: self.health, ..Self::new(self.kind, self.home) };
        }
    }

    /// Takes hits from a player at `from`, and comes looking if it lives.
    pub fn wound(&mut self, hits: u32, from: Vector) {
        self.health = self.health.saturating_sub(hits);
        (self.flinch, self.target) = (FLINCH, from);
        self.state = match self.state {
            _ if self.health == 0 => State::Dead,
            State::Waiting => State::Hunting(SURPRISE),
            state => state,
        };
    }

    /// Acts for one field. `clock` differs between monsters, so that they do not act in step.
    pub fn act(&mut self, senses: &Senses, clock: Fields, rng: &mut Rng) -> Option<Act> {
        let stats = self.kind.stats();
        self.flinch = self.flinch.saturating_sub(1);
        if self.is_alive() && clock.is_multiple_of(GLANCE) {
            self.glance(senses, rng);
        }
        match self.state {
            State::Waiting if self.sees => {
                self.state = State::Hunting(SURPRISE / 2 + rng.below(SURPRISE));
                return Some(Act::Noticed);
            }
            State::Waiting | State::Dead => {}
            State::Hunting(0) if self.can_attack() => self.state = State::WindingUp(stats.wind_up),
            State::Hunting(rest) => {
                self.state = State::Hunting(rest.saturating_sub(1));
                self.walk(senses);
            }
            State::WindingUp(0) => {
                let rest = (Fixed::ONE / senses.aggression).of(stats.rest as i32) as Fields;
                self.state = State::Hunting(rest * 3 / 4 + rng.below(rest / 2));
                return Some(Act::Attacked);
            }
            State::WindingUp(left) => self.state = State::WindingUp(left - 1),
        }
        None
    }

    fn glance(&mut self, senses: &Senses, rng: &mut Rng) {
        let range = if self.state == State::Waiting { NOTICE_RANGE } else { HUNT_RANGE };
        let visible = |&player: &Vector| {
            player.within(range, self.at) && in_sight(senses.maze, self.at, player)
        };
        // Chance, not the order of the seats, chooses between players who are equally near.
        let toss = rng.pick(&[1, -1]);
        let nearest = (senses.players.iter().copied().filter(visible))
            .min_by_key(|&player| ((player - self.at).length(), player.x * toss, player.y * toss));
        self.sees = nearest.is_some();
        self.target = nearest.unwrap_or(self.target);
        if rng.one_in(8) {
            self.circling = -self.circling;
        }
    }

    fn can_attack(&self) -> bool {
        self.sees && (self.kind.stats().fireballs > 0 || self.target.within(BITE_RANGE, self.at))
    }

    fn walk(&mut self, senses: &Senses) {
        let stats = self.kind.stats();
        let light = matches!(self.kind, MonsterKind::Crab | MonsterKind::Eye);
        if light && self.flinch > 0 || !self.sees && self.target.within(BODY, self.at) {
            return;
        }
        let ahead = (self.target - self.at).unit();
        let aside = ahead.right() * Fixed::whole(self.circling);
        let near = self.sees && self.target.within(stats.stand_off, self.at);
        let way = match self.kind {
            MonsterKind::Eye | MonsterKind::Warden if near => aside * Fixed::percent(70),
            _ if near => return,
            // A slight weave takes it round pillars and other monsters.
            _ => ahead + aside * Fixed::percent(30),
        };
        let others = senses.crowd.iter().chain(senses.players).copied();
        let step = step_among(self.at, way * (stats.speed * senses.aggression), others);
        self.at = senses.maze.slide(self.at, step);
    }
}
