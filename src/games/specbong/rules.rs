//! One field of the whole game: the snow moves, the players move, and somebody may win.

use super::assist::Sight;
use super::climber::Climber;
use super::event::{Event, News};
use super::icicle::Icicle;
use super::level::MOST_ICICLES;
use super::player::Player;
use super::snow::Snow;
use super::stage::{Stage, distance_squared};
use super::tuning::*;
use crate::machine::{Fields, Mode, Outcome, Pad, Rng, Seat, Setup};
use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Climbing,
    /// Somebody reached the goal `age` fields ago.
    Cheering {
        age: Fields,
        outcome: Outcome,
    },
    Over(Outcome),
}

/// All that changes in play. It has nothing on the heap, so the pilot can copy it to think ahead.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub mode: Mode,
    pub clock: Fields,
    pub phase: Phase,
    pub players: ArrayVec<Player, 2>,
    pub snow: Snow,
    pub icicles: ArrayVec<Icicle, MOST_ICICLES>,
    pub bonus: u32,
}

impl World {
    pub fn new(stage: &Stage, setup: &Setup, rng: Rng) -> Self {
        // Racers start on the same spot and pass through each other, so neither has the lead.
        let player = |&seat: &Seat| Player::new(seat, setup.carry[seat.index()], stage.start.at);
        Self {
            mode: setup.mode,
            clock: 0,
            phase: Phase::Climbing,
            players: setup.mode.seats().iter().map(player).collect(),
            snow: Snow::new(stage, rng),
            icicles: stage.icicles.iter().map(|_| Icicle::Hanging).collect(),
            bonus: BONUS,
        }
    }

    /// The player in `seat`, or the only one.
    pub fn player(&self, seat: Seat) -> &Player {
        self.players.get(seat.index()).unwrap_or(&self.players[0])
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    /// Whether `seat` has reached the goal.
    pub fn has_won(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::Climbing => false,
            Phase::Cheering { outcome, .. } | Phase::Over(outcome) => {
                outcome != Outcome::GameOver && outcome != Outcome::Winner(seat.other())
            }
        }
    }

    pub fn tick(&mut self, stage: &Stage, pads: &[Pad; 2], tell: &mut impl FnMut(Event)) {
        self.clock += 1;
        match self.phase {
            Phase::Climbing => {
                self.move_hazards(stage, tell);
                self.move_players(stage, pads, tell);
                self.meet_hazards(tell);
                self.look_for_arrivals(stage, tell);
            }
            Phase::Cheering { age, outcome } => self.cheer(age + 1, outcome, tell),
            Phase::Over(_) => {}
        }
    }

    fn move_hazards(&mut self, stage: &Stage, tell: &mut impl FnMut(Event)) {
        let climbers: ArrayVec<Climber, 2> =
            self.players.iter().map(|player| player.climber).collect();
        let (throws, bonus) = (self.snow.throws, self.bonus);
        self.snow.tick(stage, &climbers, tell);
        self.bonus = bonus.saturating_sub((self.snow.throws - throws) * BONUS_STEP);
        if bonus > LOW_BONUS && self.bonus <= LOW_BONUS {
            tell(Event::BonusLow);
        }
        for (icicle, &root) in self.icicles.iter_mut().zip(&stage.icicles) {
            *icicle = icicle.next(root, stage, &climbers, tell);
        }
    }

    fn move_players(&mut self, stage: &Stage, pads: &[Pad; 2], tell: &mut impl FnMut(Event)) {
        for (player, &pad) in self.players.iter_mut().zip(pads) {
            match player.out {
                None => {
                    let sight = Sight { stage, snow: &self.snow, clock: self.clock };
                    let crashed = player.steer(pad, sight, tell);
                    player.collect(stage, tell);
                    if crashed {
                        knock_out(player, self.mode, tell);
                    }
                }
                Some(age) if age < KNOCKED_OUT => {
                    player.out = Some(age + 1);
                    player.climber.tumble(stage, self.clock);
                }
                // In a race a sweep would hand the other climber a clear run.
                Some(_) if self.mode != Mode::Solo => player.come_back(tell),
                Some(_) if player.lives == 0 => self.phase = Phase::Over(Outcome::GameOver),
                Some(_) => {
                    self.snow.sweep(player.camp.y - SWEEP, tell);
                    player.come_back(tell);
                }
            }
        }
    }

    fn meet_hazards(&mut self, tell: &mut impl FnMut(Event)) {
        // Every player meets a ball before it goes, so two who smash it together are both paid.
        self.snow.balls.retain(|ball| {
            let upright = self.players.iter_mut().filter(|player| player.out.is_none());
            upright.map(|player| player.meet(ball, tell)).filter(|&smashed| smashed).count() == 0
        });
        for player in &mut self.players {
            if player.out.is_none() && player.is_hit(&self.snow.balls, &self.icicles) {
                knock_out(player, self.mode, tell);
            }
        }
    }

    fn look_for_arrivals(&mut self, stage: &Stage, tell: &mut impl FnMut(Event)) {
        let arrived = self.players.iter().filter(|player| {
            let near = distance_squared(player.climber.at, stage.goal.at) <= GOAL_SQUARED;
            let landed = !player.climber.is_committed() && player.climber.ladder().is_none();
            near && landed && player.out.is_none()
        });
        let arrived: ArrayVec<&Player, 2> = arrived.collect();
        let outcome = match (self.mode, arrived.as_slice()) {
            (_, []) => return,
            (Mode::Versus, [winner]) => Outcome::Winner(winner.seat),
            (Mode::Versus, _) => Outcome::Draw,
            _ => Outcome::Cleared,
        };
        arrived.iter().for_each(|player| tell(player.news(News::Arrived)));
        self.snow.sweep(0, tell);
        self.icicles.fill(Icicle::Hanging);
        self.phase = Phase::Cheering { age: 0, outcome };
    }

    /// Cheers, banks the bonus a step at a time, and cheers again.
    fn cheer(&mut self, age: Fields, outcome: Outcome, tell: &mut impl FnMut(Event)) {
        if age == CHEER && self.bonus > 0 {
            if self.clock.is_multiple_of(FIELDS_PER_TALLY) {
                self.bonus -= BONUS_STEP;
                tell(Event::Tallied(self.bonus));
                for &seat in self.mode.seats() {
                    if self.has_won(seat) {
                        self.players[seat.index()].bank(BONUS_STEP, tell);
                    }
                }
            }
        } else if age < 2 * CHEER {
            self.phase = Phase::Cheering { age, outcome };
        } else {
            self.phase = Phase::Over(outcome);
        }
    }
}

/// A racer loses only time.
fn knock_out(player: &mut Player, mode: Mode, tell: &mut impl FnMut(Event)) {
    if mode == Mode::Solo {
        player.lives = player.lives.saturating_sub(1);
    }
    player.knock_out(tell);
}
