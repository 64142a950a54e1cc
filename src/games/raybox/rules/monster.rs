//! One monster: it waits until it sees a player, hunts, and warns before it attacks.

use super::movement::step_among;
use super::tracer::is_in_sight;
use crate::games::raybox::level::{Attack, Defence, Maze, MonsterKind, MonsterSpec, Movement};
use crate::games::raybox::tuning::*;
use crate::machine::{Fixed, Rng, Ticks, Vector};

/// A hit stops a kind of monster for a moment if it has no more health than this.
const FRAIL_HEALTH: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    Waiting,
    /// It may attack once it has rested.
    Hunting {
        rest_left: Ticks,
    },
    /// It warns that it is about to attack.
    WindingUp {
        ticks_left: Ticks,
    },
    /// It stands still after an attack.
    Recovering {
        ticks_left: Ticks,
    },
    /// The age stops at [`FALL_TIME`], when it has fallen.
    Dead {
        age: Ticks,
    },
}

/// What a monster does in a tick that concerns others, for the world to carry out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Wake,
    Attack,
    /// Throw one more fireball of a stream.
    ContinueStream,
}

/// What a monster can know.
pub struct Senses<'a> {
    pub maze: &'a Maze,
    /// Where each living player stands.
    pub players: &'a [Vector],
    /// Where each living monster stands.
    pub monsters: &'a [Vector],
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
    /// It flinches from a hit for this much longer.
    pub flinch_left: Ticks,
    pub attack_count: u32,
    /// Another monster made it, so it is worth nothing.
    pub is_hatched: bool,
    /// Where it began.
    home: Vector,
    sees_player: bool,
    /// 1 to veer to its right, and -1 to its left.
    veer: i32,
}

impl Monster {
    pub fn new(kind: MonsterKind, at: Vector) -> Self {
        Self {
            kind,
            at,
            health: kind.spec().health,
            full_health: kind.spec().health,
            state: State::Waiting,
            target: at,
            flinch_left: 0,
            attack_count: 0,
            is_hatched: false,
            home: at,
            sees_player: false,
            veer: 1,
        }
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.state, State::Dead { .. })
    }

    pub fn spec(&self) -> &'static MonsterSpec {
        self.kind.spec()
    }

    /// Gives it the health to stand up to a player who has so many `partners`.
    pub fn toughen(&mut self, partners: u32) {
        let percent = if self.kind.is_boss() { BOSS_TOUGHNESS } else { TOUGHNESS };
        self.health += self.health * partners * percent / 100;
        self.full_health = self.health;
    }

    /// Whether it has a shield of its own, and holds it up.
    pub fn is_guarding(&self) -> bool {
        matches!(self.spec().defence, Some(Defence::Shield { .. }))
            && matches!(self.state, State::Hunting { .. })
    }

    /// Jumps to one side of the line from `from`, as far as the maze allows.
    pub fn dodge(&mut self, maze: &Maze, from: Vector) {
        const STEPS: i32 = 10;
        self.veer = -self.veer;
        let aside = (self.at - from).normalized().turned_right();
        self.at =
            maze.slide_repeatedly(self.at, aside * (DODGE_DISTANCE * self.veer / STEPS), STEPS);
    }

    /// Goes back to wait where it began, with its wounds. One that was hatched dies.
    pub fn return_home(&mut self) {
        if self.is_hatched {
            self.state = State::Dead { age: FALL_TIME };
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
        self.flinch_left = FLINCH_TIME;
        self.target = from;
        if self.health == 0 {
            self.state = State::Dead { age: 0 };
        } else {
            self.wake(from);
        }
    }

    /// Comes looking for whoever is at `from`, if it was waiting. Says whether it was.
    pub fn wake(&mut self, from: Vector) -> bool {
        let was_waiting = self.state == State::Waiting;
        if was_waiting {
            self.state = State::Hunting { rest_left: FIRST_ATTACK_DELAY };
            self.target = from;
        }
        was_waiting
    }

    /// Acts for one tick. `clock` differs between monsters, so that they do not act in step.
    pub fn act(&mut self, senses: &Senses, clock: Ticks, rng: &mut Rng) -> Option<Action> {
        let spec = self.spec();
        self.flinch_left = self.flinch_left.saturating_sub(1);
        if self.is_alive() && clock.is_multiple_of(LOOK_INTERVAL) {
            self.look_for_players(senses, rng);
        }
        match self.state {
            State::Waiting if self.sees_player => {
                let rest_left = FIRST_ATTACK_DELAY / 2 + rng.below(FIRST_ATTACK_DELAY);
                self.state = State::Hunting { rest_left };
                return Some(Action::Wake);
            }
            State::Waiting => {}
            State::Hunting { rest_left: 0 } if self.can_attack() => {
                self.state = State::WindingUp { ticks_left: spec.wind_up };
            }
            State::Hunting { rest_left } => {
                self.state = State::Hunting { rest_left: rest_left.saturating_sub(1) };
                self.walk(senses);
            }
            State::WindingUp { ticks_left: 0 } => {
                self.state = State::Recovering { ticks_left: spec.recovery };
                self.attack_count += 1;
                return Some(Action::Attack);
            }
            State::WindingUp { ticks_left } => {
                self.state = State::WindingUp { ticks_left: ticks_left - 1 };
            }
            State::Recovering { ticks_left: 0 } => {
                self.state = State::Hunting { rest_left: self.pick_rest(senses.aggression, rng) };
            }
            State::Recovering { ticks_left } => {
                self.state = State::Recovering { ticks_left: ticks_left - 1 };
                let is_due = ticks_left < spec.recovery && ticks_left.is_multiple_of(STREAM_GAP);
                if spec.attack == Attack::Stream && is_due {
                    return Some(Action::ContinueStream);
                }
            }
            State::Dead { age } => self.state = State::Dead { age: (age + 1).min(FALL_TIME) },
        }
        None
    }

    /// The time until its next attack, which is up to a quarter more or less than the average.
    fn pick_rest(&self, aggression: Fixed, rng: &mut Rng) -> Ticks {
        let usual = (Fixed::ONE / aggression).mul_round(self.spec().rest as i32) as Ticks;
        let is_enraged = self.kind.is_boss() && self.health < self.full_health / 2;
        let average = if is_enraged { usual * 2 / 3 } else { usual };
        average * 3 / 4 + rng.below(average / 2 + 1)
    }

    fn look_for_players(&mut self, senses: &Senses, rng: &mut Rng) {
        let range =
            if self.state == State::Waiting { self.spec().notice_range } else { HUNT_RANGE };
        let visible = senses.players.iter().copied().filter(|&player| {
            player.is_within(range, self.at) && is_in_sight(senses.maze, self.at, player)
        });
        // Chance, not the order of the seats, chooses between players who are equally near.
        let sign = rng.pick(&[1, -1]);
        let nearest = visible
            .min_by_key(|&player| ((player - self.at).length(), player.x * sign, player.y * sign));
        self.sees_player = nearest.is_some();
        self.target = nearest.unwrap_or(self.target);
        let odds_of_veering = if self.spec().movement == Movement::Zigzag { 2 } else { 8 };
        if rng.one_in(odds_of_veering) {
            self.veer = -self.veer;
        }
    }

    fn can_attack(&self) -> bool {
        self.sees_player
            && (self.spec().attack.is_ranged() || self.target.is_within(BITE_RANGE, self.at))
    }

    fn walk(&mut self, senses: &Senses) {
        let spec = self.spec();
        let is_stunned = spec.health <= FRAIL_HEALTH && self.flinch_left > 0;
        let has_lost_player = !self.sees_player && self.target.is_within(BODY_RADIUS, self.at);
        if is_stunned || has_lost_player {
            return;
        }
        let ahead = (self.target - self.at).normalized();
        let aside = ahead.turned_right() * Fixed::whole(self.veer);
        let is_near_enough = self.sees_player && self.target.is_within(spec.stand_off, self.at);
        let direction = match spec.movement {
            Movement::Stationary => return,
            Movement::Approach | Movement::Zigzag if is_near_enough => return,
            Movement::Circle if is_near_enough => aside * Fixed::percent(70),
            // A slight weave takes it round pillars and other monsters.
            Movement::Approach | Movement::Circle => ahead + aside * Fixed::percent(30),
            Movement::Zigzag => ahead * Fixed::percent(75) + aside * Fixed::percent(65),
        };
        let others = senses.monsters.iter().chain(senses.players).copied();
        let step = step_among(self.at, direction * (spec.speed * senses.aggression), others);
        self.at = senses.maze.slide(self.at, step);
    }
}
