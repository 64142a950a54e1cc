//! Monsters: each waits until it sees a player, hunts, and warns before it attacks.

use super::movement::step_among;
use super::tracer::in_sight;
use crate::games::raybox::level::{Fixed, Maze, MonsterKind, Vector};
use crate::games::raybox::tuning::*;
use crate::machine::{Rng, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    Waiting,
    /// May attack again after this long.
    Hunting(Ticks),
    /// Attacks after this long.
    WindingUp(Ticks),
    /// Has attacked, and hunts again after this long.
    Recovering(Ticks),
    /// For this long so far, until it has fallen.
    Dead(Ticks),
}

/// What a monster did in a tick that concerns others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Act {
    Noticed,
    Attacked,
    /// Fired one more of a stream.
    Streamed,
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
    pub full_health: u32,
    pub state: State,
    /// Where it last saw a player.
    pub target: Vector,
    /// Counts down after a hit.
    pub flinch: Ticks,
    /// How often it has attacked. Bosses take turns between two attacks.
    pub attacks: u32,
    /// The Queen made it, so it is worth nothing.
    pub hatched: bool,
    home: Vector,
    sees: bool,
    /// 1 to circle to its right, and -1 to its left.
    circling: i32,
}

impl Monster {
    pub fn new(kind: MonsterKind, at: Vector) -> Self {
        let (health, state) = (monster_stats(kind).health, State::Waiting);
        Self {
            kind,
            at,
            health,
            full_health: health,
            state,
            target: at,
            flinch: 0,
            attacks: 0,
            hatched: false,
            home: at,
            sees: false,
            circling: 1,
        }
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.state, State::Dead(_))
    }

    pub fn stats(&self) -> &'static MonsterStats {
        monster_stats(self.kind)
    }

    /// Gives it the health to stand up to a player who has so many `partners`.
    pub fn toughen(&mut self, partners: u32) {
        self.health +=
            self.health * partners * if self.kind.is_boss() { BOSS_TOUGHNESS } else { TOUGHNESS }
                / 100;
        self.full_health = self.health;
    }

    /// Whether it is a knight behind its shield.
    pub fn is_guarding(&self) -> bool {
        self.kind == MonsterKind::Knight && matches!(self.state, State::Hunting(_))
    }

    /// Jumps to one side of the line from `from`, as far as the maze allows.
    pub fn blink(&mut self, maze: &Maze, from: Vector) {
        const STEPS: i32 = 10;
        self.circling = -self.circling;
        let step = (self.at - from).unit().right() * (BLINK_DISTANCE * self.circling / STEPS);
        self.at = (0..STEPS).fold(self.at, |at, _| maze.slide(at, step));
    }

    /// Goes back to wait where it began, with its wounds. One that was hatched dies.
    pub fn retire(&mut self) {
        if self.hatched {
            self.state = State::Dead(FALL_TIME);
        } else if self.is_alive() {
            *self = Self {
                health: self.health,
                full_health: self.full_health,
                ..Self::new(self.kind, self.home)
            };
        }
    }

    /// Takes hits from a player at `from`, and comes looking if it lives.
    pub fn wound(&mut self, hits: u32, from: Vector) {
        self.health = self.health.saturating_sub(hits);
        (self.flinch, self.target) = (FLINCH, from);
        self.state = match self.state {
            _ if self.health == 0 => State::Dead(0),
            State::Waiting => State::Hunting(SURPRISE),
            state => state,
        };
    }

    /// Comes looking for whoever is at `from`, if it was waiting. Says whether it was.
    pub fn wake(&mut self, from: Vector) -> bool {
        let was_waiting = self.state == State::Waiting;
        if was_waiting {
            self.state = State::Hunting(SURPRISE);
            self.target = from;
        }
        was_waiting
    }

    /// Acts for one tick. `clock` differs between monsters, so that they do not act in step.
    pub fn act(&mut self, senses: &Senses, clock: Ticks, rng: &mut Rng) -> Option<Act> {
        let stats = self.stats();
        self.flinch = self.flinch.saturating_sub(1);
        if self.is_alive() && clock.is_multiple_of(GLANCE) {
            self.glance(senses, rng);
        }
        match self.state {
            State::Waiting if self.sees => {
                self.state = State::Hunting(SURPRISE / 2 + rng.below(SURPRISE));
                return Some(Act::Noticed);
            }
            State::Waiting => {}
            State::Dead(age) => self.state = State::Dead((age + 1).min(FALL_TIME)),
            State::Hunting(0) if self.can_attack() => self.state = State::WindingUp(stats.wind_up),
            State::Hunting(rest) => {
                self.state = State::Hunting(rest.saturating_sub(1));
                self.walk(senses);
            }
            State::WindingUp(0) => {
                (self.state, self.attacks) = (State::Recovering(stats.recovery), self.attacks + 1);
                return Some(Act::Attacked);
            }
            State::Recovering(0) => {
                let enraged = self.kind.is_boss() && self.health < self.full_health / 2;
                let rest = (Fixed::ONE / senses.aggression).of(stats.rest as i32) as Ticks;
                let rest = if enraged { rest * 2 / 3 } else { rest };
                self.state = State::Hunting(rest * 3 / 4 + rng.below(rest / 2 + 1));
            }
            State::Recovering(left) => {
                self.state = State::Recovering(left - 1);
                let due = left < stats.recovery && left.is_multiple_of(STREAM_GAP);
                return (stats.attack == Attack::Stream && due).then_some(Act::Streamed);
            }
            State::WindingUp(left) => self.state = State::WindingUp(left - 1),
        }
        None
    }

    fn glance(&mut self, senses: &Senses, rng: &mut Rng) {
        let range = if self.state == State::Waiting && self.kind != MonsterKind::Turret {
            NOTICE_RANGE
        } else {
            HUNT_RANGE
        };
        let visible = |&player: &Vector| {
            player.within(range, self.at) && in_sight(senses.maze, self.at, player)
        };
        // Chance, not the order of the seats, chooses between players who are equally near.
        let toss = rng.pick(&[1, -1]);
        let nearest = (senses.players.iter().copied().filter(visible))
            .min_by_key(|&player| ((player - self.at).length(), player.x * toss, player.y * toss));
        self.sees = nearest.is_some();
        self.target = nearest.unwrap_or(self.target);
        if rng.one_in(if self.kind == MonsterKind::Bat { 2 } else { 8 }) {
            self.circling = -self.circling;
        }
    }

    fn can_attack(&self) -> bool {
        let ranged = matches!(self.stats().attack, Attack::Fan(_) | Attack::Stream);
        self.sees && (ranged || self.target.within(BITE_RANGE, self.at))
    }

    fn walk(&mut self, senses: &Senses) {
        let stats = self.stats();
        let light = stats.health <= 3;
        if light && self.flinch > 0 || !self.sees && self.target.within(BODY, self.at) {
            return;
        }
        let ahead = (self.target - self.at).unit();
        let aside = ahead.right() * Fixed::whole(self.circling);
        let near = self.sees && self.target.within(stats.stand_off, self.at);
        let way = match self.kind {
            MonsterKind::Eye | MonsterKind::Wraith | MonsterKind::Warden | MonsterKind::Queen
                if near =>
            {
                aside * Fixed::percent(70)
            }
            _ if near => return,
            MonsterKind::Bat => ahead * Fixed::percent(75) + aside * Fixed::percent(65),
            // A slight weave takes it round pillars and other monsters.
            _ => ahead + aside * Fixed::percent(30),
        };
        let others = senses.crowd.iter().chain(senses.players).copied();
        let step = step_among(self.at, way * (stats.speed * senses.aggression), others);
        self.at = senses.maze.slide(self.at, step);
    }
}
