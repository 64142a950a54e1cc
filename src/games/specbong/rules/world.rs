//! One field of the whole game: the snow moves, the players move, and somebody may win.

use super::super::level::{self, Stage, distance_squared};
use super::super::tuning::*;
use super::climber::Climber;
use super::event::{Event, PlayerEvent};
use super::icicle::Icicle;
use super::player::Player;
use super::snow::Snow;
use super::steering::Surroundings;
use crate::machine::{Events, Fault, Fields, Level, Outcome, Pad, Rng, Rules, Seat, Setup, Stats};
use arrayvec::ArrayVec;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Climbing,
    /// Somebody reached the goal `age` fields ago.
    Cheering {
        age: Fields,
        outcome: Outcome,
    },
    Over(Outcome),
}

/// A stage in play. A copy allocates nothing, so the pilot can think ahead on one.
#[derive(Clone, Debug, Hash)]
pub struct World {
    pub stage: Arc<Stage>,
    pub race: bool,
    pub clock: Fields,
    pub phase: Phase,
    pub players: ArrayVec<Player, MOST_SEATS>,
    pub snow: Snow,
    pub icicles: ArrayVec<Icicle, MOST_ICICLES>,
    pub bonus: u32,
}

impl Rules for World {
    type Event = Event;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        let stage = level::read(level)?;
        // Racers start on the same spot and pass through each other, so neither has the lead.
        let player = |(seat, stats)| Player::new(seat, stats, stage.start.at);
        Ok(Self {
            race: setup.mode.is_versus(),
            clock: 0,
            phase: Phase::Climbing,
            players: setup.seats().map(player).collect(),
            snow: Snow::new(&stage, Rng::new(setup.seed).fork()),
            icicles: stage.icicles.iter().map(|_| Icicle::Hanging).collect(),
            bonus: BONUS,
            stage: Arc::new(stage),
        })
    }

    fn tick(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        self.clock += 1;
        match self.phase {
            Phase::Climbing => {
                self.move_hazards(events);
                self.move_players(pads, events);
                self.meet_hazards(events);
                self.look_for_arrivals(events);
            }
            Phase::Cheering { age, outcome } => self.cheer(age + 1, outcome, events),
            Phase::Over(_) => {}
        }
    }

    fn stats(&self, seat: Seat) -> Stats {
        self.player(seat).stats
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }
}

impl World {
    /// The player in `seat`, or the first.
    pub fn player(&self, seat: Seat) -> &Player {
        self.players.get(seat.index()).unwrap_or(&self.players[0])
    }

    fn move_hazards(&mut self, events: &mut Events<Event>) {
        let stage = &*self.stage;
        let climbers: ArrayVec<Climber, MOST_SEATS> =
            self.players.iter().map(|player| player.climber).collect();
        let (throws, bonus) = (self.snow.throws, self.bonus);
        self.snow.tick(stage, &climbers, events);
        self.bonus = bonus.saturating_sub((self.snow.throws - throws) * BONUS_STEP);
        if bonus > LOW_BONUS && self.bonus <= LOW_BONUS {
            events.push(Event::BonusLow);
        }
        for (icicle, &root) in self.icicles.iter_mut().zip(&stage.icicles) {
            *icicle = icicle.next(root, stage, &climbers, events);
        }
    }

    fn move_players(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        let stage = &*self.stage;
        for (player, &pad) in self.players.iter_mut().zip(pads) {
            match player.out {
                None => {
                    let around = Surroundings { stage, snow: &self.snow, clock: self.clock };
                    let crashed = player.steer(pad, around, events);
                    player.collect(stage, events);
                    if crashed {
                        player.knock_out(self.race, events);
                    }
                }
                Some(age) if age < KNOCKED_OUT => {
                    player.out = Some(age + 1);
                    player.climber.tumble(stage, self.clock);
                }
                // In a race a sweep would hand the other climber a clear run.
                Some(_) if self.race => player.come_back(events),
                Some(_) if player.stats.lives == 0 => self.phase = Phase::Over(Outcome::GameOver),
                Some(_) => {
                    self.snow.sweep(player.checkpoint.y - SWEEP, events);
                    player.come_back(events);
                }
            }
        }
    }

    fn meet_hazards(&mut self, events: &mut Events<Event>) {
        // Every player meets a ball before it goes, so two who smash it together are both paid.
        self.snow.balls.retain(|ball| {
            let upright = self.players.iter_mut().filter(|player| player.out.is_none());
            upright.map(|player| player.meet(ball, events)).filter(|&smashed| smashed).count() == 0
        });
        for player in &mut self.players {
            if player.out.is_none() && player.is_hit(&self.snow.balls, &self.icicles) {
                player.knock_out(self.race, events);
            }
        }
    }

    fn look_for_arrivals(&mut self, events: &mut Events<Event>) {
        for player in &mut self.players {
            let near = distance_squared(player.climber.at, self.stage.goal.at) <= GOAL_SQUARED;
            let landed = !player.climber.is_committed() && player.climber.ladder().is_none();
            if near && landed && player.out.is_none() {
                player.has_won = true;
                events.push(player.event(PlayerEvent::Arrived));
            }
        }
        let mut winners = self.players.iter().filter(|player| player.has_won);
        let outcome = match (winners.next(), winners.next()) {
            (None, _) => return,
            _ if !self.race => Outcome::Cleared,
            (Some(winner), None) => Outcome::Winner(winner.seat),
            _ => Outcome::Draw,
        };
        self.snow.sweep(0, events);
        self.icicles.fill(Icicle::Hanging);
        self.phase = Phase::Cheering { age: 0, outcome };
    }

    /// Cheers, banks the bonus a step at a time, and cheers again.
    fn cheer(&mut self, age: Fields, outcome: Outcome, events: &mut Events<Event>) {
        if age == CHEER && self.bonus > 0 {
            if self.clock.is_multiple_of(FIELDS_PER_TALLY) {
                self.bonus -= BONUS_STEP;
                events.push(Event::Tallied(self.bonus));
                for player in self.players.iter_mut().filter(|player| player.has_won) {
                    player.bank(BONUS_STEP, events);
                }
            }
        } else if age < 2 * CHEER {
            self.phase = Phase::Cheering { age, outcome };
        } else {
            self.phase = Phase::Over(outcome);
        }
    }
}
