//! One field of the whole game: the snow moves, the players move, and somebody may win.

use super::climber::Climber;
use super::event::{Event, PlayerEvent};
use super::icicle::Icicle;
use super::player::Player;
use super::snow::Snow;
use super::terrain::{Holes, Terrain};
use crate::games::specbong::level::{self, Stage};
use crate::games::specbong::tuning::*;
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
    /// What the leader's progress has put back on the bonus so far.
    refunded: u32,
}

impl Rules for World {
    type Event = Event;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        let stage = level::read(level)?;
        // Racers start on the same spot and pass through each other, so neither has the lead.
        let player = |(seat, stats)| Player::new(seat, stats, &stage);
        Ok(Self {
            race: setup.mode.is_versus(),
            clock: 0,
            phase: Phase::Climbing,
            players: setup.seats().map(player).collect(),
            snow: Snow::new(&stage, Rng::new(setup.seed).fork()),
            icicles: stage.icicles.iter().map(|_| Icicle::Hanging).collect(),
            bonus: BONUS,
            refunded: 0,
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
                self.refund_bonus();
            }
            Phase::Cheering { age, outcome } => self.cheer(age + 1, outcome, events),
            Phase::Over(_) => {}
        }
    }

    fn obstacles(&self, level: &Level) -> Vec<Fault> {
        level::obstacles(&self.stage, level)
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

    fn has_mercy(&self) -> bool {
        self.stage.throwing.gentle && self.clock < MERCY
    }

    fn move_hazards(&mut self, events: &mut Events<Event>) {
        let stage = &*self.stage;
        let climbers: ArrayVec<Climber, MOST_SEATS> =
            self.players.iter().map(|player| player.climber).collect();
        let (throws, bonus) = (self.snow.throws, self.bonus);
        if stage.goal.has_boss() {
            let done = self.players.iter().map(|player| player.tasks.done).max().unwrap_or(0);
            self.snow.rage = BOSS_RAGE * done as u32 / stage.tasks as u32;
        }
        self.snow.tick(stage, &climbers, events);
        // The highest yeti alone keeps the time, or three would empty the bonus in 40 seconds.
        if self.snow.throws > throws && self.snow.yetis[0].since == 0 {
            self.bonus = bonus.saturating_sub(BONUS_STEP);
        }
        if bonus > LOW_BONUS && self.bonus <= LOW_BONUS {
            events.push(Event::BonusLow);
        }
        for (icicle, &root) in self.icicles.iter_mut().zip(&stage.icicles) {
            *icicle = icicle.next(root, stage, &climbers, events);
        }
    }

    fn move_players(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        let stage = &*self.stage;
        let mercy = self.has_mercy();
        for (player, &pad) in self.players.iter_mut().zip(pads) {
            player.follow_missile(stage, events);
            match player.out {
                None => {
                    let crashed = player.steer(pad, stage, &self.snow, self.clock, events);
                    player.wear_floors(stage, events);
                    player.collect(stage, &self.snow, events);
                    if crashed {
                        player.knock_out(self.race, mercy, events);
                    }
                }
                Some(age) if age < KNOCKED_OUT => {
                    player.out = Some(age + 1);
                    player.climber.tumble(Terrain {
                        stage,
                        holes: &player.holes,
                        clock: self.clock,
                    });
                }
                // In a race a sweep would hand the other climber a clear run.
                Some(_) if self.race => player.come_back(stage, events),
                Some(_) if player.stats.lives == 0 => self.phase = Phase::Over(Outcome::GameOver),
                Some(_) => {
                    let all = stage.throwing.gentle;
                    self.snow.sweep(if all { 0 } else { player.checkpoint.at.y - SWEEP }, events);
                    player.come_back(stage, events);
                }
            }
        }
    }

    fn meet_hazards(&mut self, events: &mut Events<Event>) {
        let mercy = self.has_mercy();
        // Every player meets a ball before it goes, so two who smash it together are both paid.
        self.snow.balls.retain(|ball| {
            let upright = self.players.iter_mut().filter(|player| player.out.is_none());
            upright
                .map(|player| player.meet(ball, self.stage.goal, events))
                .filter(|&smashed| smashed)
                .count()
                == 0
        });
        for player in self.players.iter_mut().filter(|player| player.out.is_none()) {
            let drowned = player.flood.is_some_and(|flood| flood.drowns(&player.climber));
            if drowned {
                events.push(player.event(PlayerEvent::Drowned));
            }
            let hit = player.is_hit(&self.snow.balls, &self.icicles)
                || player.is_harmed(&self.stage, self.clock, 0);
            if drowned || hit && player.safety == 0 {
                player.knock_out(self.race, mercy, events);
            }
        }
    }

    fn look_for_arrivals(&mut self, events: &mut Events<Event>) {
        self.players.iter_mut().for_each(|player| player.arrive(&self.stage, events));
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

    fn refund_bonus(&mut self) {
        let earned = |Player { tasks, .. }: &Player| {
            tasks.done as u32 * TASK_BONUS + u32::from(tasks.rescued) * RESCUE_BONUS
        };
        let due = self.players.iter().map(earned).max().unwrap_or(0);
        (self.bonus, self.refunded) = (BONUS.min(self.bonus + due - self.refunded), due);
    }

    /// Cheers, banks the bonus a step at a time, and cheers again.
    fn cheer(&mut self, age: Fields, outcome: Outcome, events: &mut Events<Event>) {
        let cheer = if self.stage.goal.has_boss() { BOSS_CHEER } else { CHEER };
        for player in &mut self.players {
            if !player.climber.is_on_foot() && player.climber.ladder().is_none() {
                let terrain =
                    Terrain { stage: &self.stage, holes: &Holes::NONE, clock: self.clock };
                player.climber.tumble(terrain);
            }
        }
        if age == cheer && self.bonus > 0 {
            if self.clock.is_multiple_of(FIELDS_PER_TALLY) {
                self.bonus -= BONUS_STEP;
                events.push(Event::Tallied(self.bonus));
                for player in self.players.iter_mut().filter(|player| player.has_won) {
                    player.bank(BONUS_STEP, events);
                }
            }
        } else if age < cheer + CHEER {
            self.phase = Phase::Cheering { age, outcome };
        } else {
            self.phase = Phase::Over(outcome);
        }
    }
}
