//! Monsters: each waits until it sees a player, hunts, and warns before it attacks.

use super::fixed::{Fixed, Vector};
use super::maze::{Maze, step_among};
use super::tracer::in_sight;
use super::tuning::*;
use crate::machine::{Fields, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Rushes in and bites.
    Crab,
    /// Circles at a distance, and spits one fireball.
    Eye,
    /// Plods on through hits, and throws three.
    Golem,
    /// Seals the exit while it lives.
    Warden,
}

impl Kind {
    pub const fn breed(self) -> &'static Breed {
        match self {
            Self::Crab => &CRAB,
            Self::Eye => &EYE,
            Self::Golem => &GOLEM,
            Self::Warden => &WARDEN,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Waiting,
    /// May attack again after this long.
    Hunting(Fields),
    /// Attacks after this long.
    WindingUp(Fields),
    Dead,
}

/// What a monster did in a field that concerns others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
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
    pub zeal: Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monster {
    pub kind: Kind,
    pub at: Vector,
    pub health: u32,
    pub state: State,
    /// Where it last saw a player.
    pub quarry: Vector,
    /// Counts down after a hit.
    pub flinch: Fields,
    home: Vector,
    sees: bool,
    /// 1 to circle to its right, and -1 to its left.
    circling: i32,
}

impl Monster {
    pub fn new(kind: Kind, at: Vector) -> Self {
        let (health, state) = (kind.breed().health, State::Waiting);
        Self { kind, at, health, state, quarry: at, flinch: 0, home: at, sees: false, circling: 1 }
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
        (self.flinch, self.quarry) = (FLINCH, from);
        self.state = match self.state {
            _ if self.health == 0 => State::Dead,
            State::Waiting => State::Hunting(SURPRISE),
            state => state,
        };
    }

    /// Acts for one field. `clock` differs between monsters, so that they do not act in step.
    pub fn act(&mut self, senses: &Senses, clock: Fields, rng: &mut Rng) -> Option<Deed> {
        let breed = self.kind.breed();
        self.flinch = self.flinch.saturating_sub(1);
        if self.is_alive() && clock.is_multiple_of(GLANCE) {
            self.glance(senses, rng);
        }
        match self.state {
            State::Waiting if self.sees => {
                self.state = State::Hunting(SURPRISE / 2 + rng.below(SURPRISE));
                return Some(Deed::Noticed);
            }
            State::Waiting | State::Dead => {}
            State::Hunting(0) if self.can_attack() => self.state = State::WindingUp(breed.wind_up),
            State::Hunting(rest) => {
                self.state = State::Hunting(rest.saturating_sub(1));
                self.walk(senses);
            }
            State::WindingUp(0) => {
                let rest = (Fixed::ONE / senses.zeal).of(breed.rest as i32) as Fields;
                self.state = State::Hunting(rest * 3 / 4 + rng.below(rest / 2));
                return Some(Deed::Attacked);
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
        self.quarry = nearest.unwrap_or(self.quarry);
        if rng.one_in(8) {
            self.circling = -self.circling;
        }
    }

    fn can_attack(&self) -> bool {
        self.sees && (self.kind.breed().fireballs > 0 || self.quarry.within(BITE_RANGE, self.at))
    }

    fn walk(&mut self, senses: &Senses) {
        let breed = self.kind.breed();
        let light = matches!(self.kind, Kind::Crab | Kind::Eye);
        if light && self.flinch > 0 || !self.sees && self.quarry.within(BODY, self.at) {
            return;
        }
        let ahead = (self.quarry - self.at).unit();
        let aside = ahead.right() * Fixed::whole(self.circling);
        let near = self.sees && self.quarry.within(breed.stand_off, self.at);
        let way = match self.kind {
            Kind::Eye | Kind::Warden if near => aside * Fixed::percent(70),
            _ if near => return,
            // A slight weave takes it round pillars and other monsters.
            _ => ahead + aside * Fixed::percent(30),
        };
        let others = senses.crowd.iter().chain(senses.players).copied();
        let step = step_among(self.at, way * (breed.speed * senses.zeal), others);
        self.at = senses.maze.slide(self.at, step);
    }
}
