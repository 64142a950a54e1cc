//! One monster: it waits until it sees or hears a player, hunts, and warns before it attacks.

use super::movement::step_among;
use super::player::Player;
use super::tracer::is_in_sight;
use crate::games::raybox::level::{
    Attack, BossPhase, Defence, Maze, MonsterKind, MonsterSpec, Movement,
};
use crate::games::raybox::tuning::*;
use crate::machine::{Fixed, Rng, Seat, Ticks, Vector};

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
    /// A boss rushes along its heading.
    Charging {
        ticks_left: Ticks,
    },
    /// A boss has charged into something hard.
    Dazed {
        ticks_left: Ticks,
    },
    /// A boss begins a later phase. Nothing hurts it meanwhile.
    Roaring {
        ticks_left: Ticks,
    },
    /// A boss is in its death throes.
    Collapsing {
        ticks_left: Ticks,
    },
    /// The age stops at [`FALL_TIME`], when it has fallen.
    Dead {
        age: Ticks,
    },
}

/// How a monster came to be in the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Level,
    Trap,
    /// A boss made it or called it, so it is worth nothing.
    Boss,
}

/// A monster's quarrel with another that has hit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grudge {
    /// The other's index among the monsters.
    pub enemy: usize,
    pub ticks_left: Ticks,
}

/// The fire on a monster that a player has set alight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Burn {
    pub lit_by: Seat,
    pub hits_left: u32,
    pub next_hit_in: Ticks,
}

/// What a monster does in a tick that concerns others, for the world to carry out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Wake,
    WindUp,
    Attack,
    /// Throw one more fireball of a stream.
    ContinueStream,
    Charge,
    Roar,
    OpenPhase,
    Burst,
}

/// What a monster can know.
pub struct Senses<'a> {
    pub maze: &'a Maze,
    /// Where each living player stands, or the monster that it has a grudge against.
    pub prey: &'a [Vector],
    /// Where each player and living monster stands.
    pub bodies: &'a [Vector],
    pub aggression: Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Monster {
    pub kind: MonsterKind,
    pub at: Vector,
    pub health: u32,
    pub full_health: u32,
    pub state: State,
    /// Where it last saw its prey.
    pub target: Vector,
    pub sees_prey: bool,
    /// The next place on its way, unless it is going straight to its target.
    pub waypoint: Option<Vector>,
    pub grudge: Option<Grudge>,
    /// It flinches from a hit for this much longer.
    pub flinch_left: Ticks,
    /// It acts at half speed for this much longer.
    pub chill_left: Ticks,
    pub burn: Option<Burn>,
    /// The attack that it is making, or made last.
    pub attack: Attack,
    /// The direction of its target as it began that attack.
    pub heading: Vector,
    pub origin: Origin,
    /// How many of a boss's phases are over.
    pub phase: usize,
    has_opened_phase: bool,
    attack_count: usize,
    /// Where it began.
    home: Vector,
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
            sees_prey: false,
            waypoint: None,
            grudge: None,
            flinch_left: 0,
            chill_left: 0,
            burn: None,
            attack: kind.spec().attacks[0],
            heading: Vector::ZERO,
            origin: Origin::Level,
            phase: 0,
            has_opened_phase: false,
            attack_count: 0,
            home: at,
            veer: 1,
        }
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.state, State::Dead { .. } | State::Collapsing { .. })
    }

    pub fn is_awake(&self) -> bool {
        self.is_alive() && self.state != State::Waiting
    }

    pub fn is_minion(&self) -> bool {
        self.origin == Origin::Boss
    }

    pub fn spec(&self) -> &'static MonsterSpec {
        self.kind.spec()
    }

    /// The phase that it is in, if it is a boss that is past its first.
    pub fn later_phase(&self) -> Option<&'static BossPhase> {
        self.kind.later_phases().get(self.phase.checked_sub(1)?)
    }

    pub fn movement(&self) -> Movement {
        self.later_phase().map_or(self.spec().movement, |phase| phase.movement)
    }

    pub fn defence(&self) -> Option<Defence> {
        self.later_phase().map_or(self.spec().defence, |phase| phase.defence)
    }

    pub fn rest(&self) -> Ticks {
        self.later_phase().map_or(self.spec().rest, |phase| phase.rest)
    }

    pub fn wind_up(&self) -> Ticks {
        match self.attack {
            Attack::Charge => CHARGE_WARNING,
            Attack::Stare => STARE_WARNING,
            _ => self.spec().wind_up,
        }
    }

    /// The health that it has as `phase` begins. After its last phase that is none.
    pub fn health_at_phase(&self, phase: usize) -> u32 {
        let count = self.kind.later_phases().len() + 1;
        self.full_health * (count - phase) as u32 / count as u32
    }

    /// The way that it is charging, or is about to.
    pub fn charge_heading(&self) -> Option<Vector> {
        let is_under_way = matches!(self.state, State::WindingUp { .. } | State::Charging { .. });
        (self.attack == Attack::Charge && is_under_way).then_some(self.heading)
    }

    /// Gives it the health to stand up to a player who has so many `partners`.
    pub fn toughen(&mut self, partners: u32) {
        let percent = if self.kind.is_boss() { BOSS_TOUGHNESS } else { TOUGHNESS };
        self.health += self.health * partners * percent / 100;
        self.full_health = self.health;
    }

    /// Whether it has a shield of its own, and holds it up.
    pub fn is_guarding(&self) -> bool {
        matches!(self.defence(), Some(Defence::Shield { .. }))
            && matches!(self.state, State::Hunting { .. })
            && self.grudge.is_none()
    }

    pub fn parries(&self, player: &Player) -> bool {
        matches!(self.defence(), Some(Defence::Parry { .. })) && player.is_camping()
    }

    /// Jumps to one side of the line from `from`, as far as the maze allows.
    pub fn dodge(&mut self, maze: &Maze, from: Vector) {
        self.veer = -self.veer;
        let aside = (self.at - from).normalized().turned_right() * Fixed::whole(self.veer);
        self.at = maze.shove(self.at, aside, DODGE_DISTANCE);
    }

    /// Goes back to wait where it began, with its wounds. A boss's minion dies, and a trap's monster
    /// hunts on from there.
    pub fn return_home(&mut self) {
        if self.is_minion() {
            self.state = State::Dead { age: FALL_TIME };
        } else if self.is_alive() {
            *self = Self {
                health: self.health,
                full_health: self.full_health,
                phase: self.phase,
                origin: self.origin,
                ..Self::new(self.kind, self.home)
            };
            if self.origin == Origin::Trap {
                self.wake(self.home);
            }
        }
    }

    /// Takes hits from `from`, and comes looking if it lives. No blow takes a boss beyond the start
    /// of its next phase.
    pub fn wound(&mut self, hits: u32, from: Vector) {
        let least_health = self.health_at_phase(self.phase + 1);
        self.health = self.health.saturating_sub(hits).max(least_health);
        self.flinch_left = FLINCH_TIME;
        self.target = from;
        self.wake(from);
        if self.health == 0 && self.kind.is_boss() {
            self.state = State::Collapsing { ticks_left: COLLAPSE_TIME };
        } else if self.health == 0 {
            self.state = State::Dead { age: 0 };
        } else if self.health == least_health {
            self.phase += 1;
            self.has_opened_phase = false;
            self.attack_count = 0;
            self.state = State::Hunting { rest_left: 0 };
        }
    }

    /// A fire that is fed keeps its rhythm, or steady shooting would put off its hits for ever.
    pub fn set_alight(&mut self, lit_by: Seat) {
        let next_hit_in = self.burn.map_or(BURN_INTERVAL, |burn| burn.next_hit_in);
        self.burn = Some(Burn { lit_by, hits_left: BURN_HITS, next_hit_in });
    }

    /// Whether it is a boss that has yet to finish roaring in its phase.
    pub fn is_between_phases(&self) -> bool {
        self.phase > 0 && !self.has_opened_phase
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
        self.flinch_left = self.flinch_left.saturating_sub(1);
        self.chill_left = self.chill_left.saturating_sub(1);
        // A chilled monster misses the odd ticks, because it looks about on even ones.
        if self.chill_left > 0 && self.is_alive() && !clock.is_multiple_of(2) {
            return None;
        }
        if self.is_alive() && clock.is_multiple_of(LOOK_INTERVAL) {
            self.look_for_prey(senses, rng);
        }
        let (state, action) = match self.state {
            State::Waiting if self.sees_prey => {
                let rest_left = FIRST_ATTACK_DELAY / 2 + rng.below(FIRST_ATTACK_DELAY);
                (State::Hunting { rest_left }, Some(Action::Wake))
            }
            State::Waiting => (State::Waiting, None),
            State::Hunting { .. } if self.is_between_phases() => {
                (State::Roaring { ticks_left: ROAR_TIME }, Some(Action::Roar))
            }
            State::Hunting { rest_left: 0 } if self.can_attack() => {
                self.heading = (self.target - self.at).normalized();
                self.attack = self.choose_attack(senses.maze);
                (State::WindingUp { ticks_left: self.wind_up() }, Some(Action::WindUp))
            }
            State::Hunting { rest_left: 0 } if self.prey_to_smoke_out(senses).is_some() => {
                self.target = self.prey_to_smoke_out(senses).unwrap_or(self.target);
                self.attack = Attack::Erupt;
                (State::WindingUp { ticks_left: self.wind_up() }, Some(Action::WindUp))
            }
            State::Hunting { rest_left } => {
                self.walk(senses);
                (State::Hunting { rest_left: rest_left.saturating_sub(1) }, None)
            }
            State::WindingUp { ticks_left: 0 } => {
                self.attack_count += 1;
                (self.state_after_wind_up(), Some(Action::Attack))
            }
            State::WindingUp { ticks_left } => {
                (State::WindingUp { ticks_left: ticks_left - 1 }, None)
            }
            State::Recovering { ticks_left: 0 }
            | State::Charging { ticks_left: 0 }
            | State::Dazed { ticks_left: 0 } => {
                (State::Hunting { rest_left: self.pick_rest(senses.aggression, rng) }, None)
            }
            State::Recovering { ticks_left } => {
                let throws = self.attack == Attack::Stream
                    && ticks_left < self.spec().recovery
                    && ticks_left.is_multiple_of(STREAM_GAP);
                let action = throws.then_some(Action::ContinueStream);
                (State::Recovering { ticks_left: ticks_left - 1 }, action)
            }
            State::Charging { ticks_left } => {
                (State::Charging { ticks_left: ticks_left - 1 }, Some(Action::Charge))
            }
            State::Dazed { ticks_left } => (State::Dazed { ticks_left: ticks_left - 1 }, None),
            State::Roaring { ticks_left: 0 } => {
                self.has_opened_phase = true;
                (State::Hunting { rest_left: FIRST_ATTACK_DELAY }, Some(Action::OpenPhase))
            }
            State::Roaring { ticks_left } => (State::Roaring { ticks_left: ticks_left - 1 }, None),
            State::Collapsing { ticks_left: 0 } => (State::Dead { age: 0 }, Some(Action::Burst)),
            State::Collapsing { ticks_left } => {
                (State::Collapsing { ticks_left: ticks_left - 1 }, None)
            }
            State::Dead { age } => (State::Dead { age: (age + 1).min(FALL_TIME) }, None),
        };
        self.state = state;
        action
    }

    fn state_after_wind_up(&self) -> State {
        if self.attack == Attack::Charge {
            State::Charging { ticks_left: LONGEST_CHARGE }
        } else {
            State::Recovering { ticks_left: self.spec().recovery }
        }
    }

    /// Its attacks take turns. One that the room leaves no escape from gives way to an eruption.
    fn choose_attack(&self, maze: &Maze) -> Attack {
        let attacks = self.later_phase().map_or(self.spec().attacks, |phase| phase.attacks);
        let attack = attacks[self.attack_count % attacks.len()];
        let has_escape = match attack {
            Attack::Charge => {
                let aside = self.heading.turned_right();
                [aside, -aside].into_iter().any(|side| {
                    !maze.shove(self.target, side, Fixed::ONE).is_within(CHARGE_REACH, self.target)
                })
            }
            Attack::Stare => {
                let ways = maze.spread([self.target.square()], |square| maze.is_floor(square));
                let mut near = ways
                    .nearest_first()
                    .take_while(|&square| ways.steps(square) <= Some(COVER_STEPS));
                near.any(|square| !is_in_sight(maze, self.at, Vector::centre_of(square)))
            }
            _ => true,
        };
        if has_escape { attack } else { Attack::Erupt }
    }

    /// The time until its next attack, which is up to a quarter more or less than the average.
    fn pick_rest(&self, aggression: Fixed, rng: &mut Rng) -> Ticks {
        let average = (Fixed::ONE / aggression).mul_round(self.rest() as i32) as Ticks;
        average * 3 / 4 + rng.below(average / 2 + 1)
    }

    fn look_for_prey(&mut self, senses: &Senses, rng: &mut Rng) {
        let range =
            if self.state == State::Waiting { self.spec().notice_range } else { HUNT_RANGE };
        let visible = senses.prey.iter().copied().filter(|&prey| {
            prey.is_within(range, self.at) && is_in_sight(senses.maze, self.at, prey)
        });
        // Chance, not the order of the seats, chooses between players who are equally near.
        let sign = rng.pick(&[1, -1]);
        let nearest =
            visible.min_by_key(|&prey| ((prey - self.at).length(), prey.x * sign, prey.y * sign));
        self.sees_prey = nearest.is_some();
        self.target = nearest.unwrap_or(self.target);
        let odds_of_veering = if self.movement() == Movement::Zigzag { 2 } else { 8 };
        if rng.one_in(odds_of_veering) {
            self.veer = -self.veer;
        }
    }

    /// A boss that cannot go looking marks the floor under a player who hides, or hiding would be
    /// safe for ever.
    fn prey_to_smoke_out(&self, senses: &Senses) -> Option<Vector> {
        if !self.kind.is_boss() || self.movement() != Movement::Stationary {
            return None;
        }
        let near = senses.prey.iter().copied().filter(|prey| prey.is_within(HUNT_RANGE, self.at));
        near.min_by_key(|&prey| (prey - self.at).length())
    }

    fn can_attack(&self) -> bool {
        self.sees_prey && (self.spec().is_ranged() || self.target.is_within(BITE_RANGE, self.at))
    }

    fn walk(&mut self, senses: &Senses) {
        let spec = self.spec();
        let goal = self.waypoint.unwrap_or(self.target);
        let is_stunned = spec.health <= FRAIL_HEALTH && self.flinch_left > 0;
        let has_lost_prey = !self.sees_prey && goal.is_within(BODY_RADIUS, self.at);
        if is_stunned || has_lost_prey {
            return;
        }
        let ahead = (goal - self.at).normalized();
        let aside = ahead.turned_right() * Fixed::whole(self.veer);
        let is_near_enough = self.sees_prey && self.target.is_within(spec.stand_off, self.at);
        let direction = match self.movement() {
            Movement::Stationary => return,
            Movement::Approach | Movement::Zigzag if is_near_enough => return,
            _ if self.waypoint.is_some() => ahead * PURSUIT_HASTE,
            Movement::Circle if is_near_enough => aside * Fixed::percent(70),
            // A slight weave takes it round pillars and other monsters.
            Movement::Approach | Movement::Circle => ahead + aside * Fixed::percent(30),
            Movement::Zigzag => ahead * Fixed::percent(75) + aside * Fixed::percent(65),
        };
        let step = direction * (spec.speed * senses.aggression);
        self.at =
            senses.maze.slide(self.at, step_among(self.at, step, senses.bodies.iter().copied()));
    }
}
