//! One tick of the whole game: the snow moves, the players move, and somebody may win.

use super::climber::Climber;
use super::event::{Cause, Event, PlayerEvent};
use super::icicle::Icicle;
use super::player::{KnockOut, Player};
use super::snow::Snow;
use crate::games::specbong::level::{self, Stage};
use crate::games::specbong::tuning::*;
use crate::machine::{
    Events, Fault, Level, Outcome, Pad, Point, Rng, Rules, Seat, Setup, Stats, Ticks,
};
use arrayvec::ArrayVec;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Climbing,
    /// The stage was won, or the race ended, this many ticks ago.
    Cheering(Ticks),
    Over(Outcome),
}

/// A stage in play. A copy allocates nothing, so the pilot can think ahead on one.
#[derive(Clone, Debug, Hash)]
pub struct World {
    pub stage: Arc<Stage>,
    pub race: bool,
    /// The ticks that are left of a race that somebody has finished.
    pub last_call: Option<Ticks>,
    pub clock: Ticks,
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
        let player = |(seat, stats)| Player::new(seat, stats, setup.mode.is_versus(), &stage);
        Ok(Self {
            race: setup.mode.is_versus(),
            last_call: None,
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
                self.bounce_mallets(events);
                self.meet_hazards(events);
                self.look_for_arrivals(events);
                self.refund_bonus();
            }
            Phase::Cheering(age) if age >= SKIP_DELAY && is_skip_pressed(pads) => {
                self.skip_cheer(events)
            }
            Phase::Cheering(age) => self.cheer(age + 1, events),
            Phase::Over(_) => {}
        }
    }

    fn is_clock_running(&self) -> bool {
        self.phase == Phase::Climbing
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

    /// Whether the stage has been won, or the race is over.
    pub fn is_cleared(&self) -> bool {
        matches!(self.phase, Phase::Cheering(_) | Phase::Over(Outcome::Cleared))
    }

    /// How many rivals are ahead of `player`: at the finish, or else by how far they have come.
    pub fn place_of(&self, player: &Player) -> usize {
        let is_ahead = |rival: &&Player| {
            rival.has_won || rival.progress(&self.stage) > player.progress(&self.stage)
        };
        player.place.unwrap_or_else(|| self.players.iter().filter(is_ahead).count())
    }

    fn has_mercy(&self) -> bool {
        self.stage.throwing.gentle && self.clock < MERCY
    }

    fn move_hazards(&mut self, events: &mut Events<Event>) {
        let stage = &*self.stage;
        let climbers: ArrayVec<Climber, MOST_SEATS> = self
            .players
            .iter()
            .filter(|player| !player.has_won)
            .map(|player| player.climber)
            .collect();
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
        if bonus > LOW_BONUS && self.bonus <= LOW_BONUS && !self.race {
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
                _ if player.has_won => player.come_to_rest(stage, self.clock),
                None => {
                    let crashed = player.steer(pad, stage, &self.snow, self.clock, events);
                    player.wear_floors(stage, events);
                    player.collect(stage, &self.snow, events);
                    if crashed {
                        player.knock_out(Cause::Fall, mercy, events);
                    }
                }
                Some(out) if out.age < KNOCKED_OUT => {
                    player.out = Some(KnockOut { age: out.age + 1, ..out });
                    player.come_to_rest(stage, self.clock);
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

    /// Reports each mallet that touches a yeti, a hazard or an icicle, none of which it can break.
    fn bounce_mallets(&self, events: &mut Events<Event>) {
        let stage = &*self.stage;
        for player in
            self.players.iter().filter(|player| player.is_playing() && player.is_swinging())
        {
            let yetis = (0..stage.yetis.len())
                .map(|yeti| stage.yeti_at(yeti, self.snow.clock) - Point::new(0, WAIST));
            let hazards = stage
                .hazards
                .iter()
                .filter(|hazard| hazard.range > 0)
                .map(|hazard| hazard.at(&stage.floors[hazard.home.floor], self.clock).0);
            let icicles = self.icicles.iter().filter_map(|icicle| icicle.falling_tip());
            let mut unbreakable = yetis.chain(hazards).chain(icicles);
            if let Some(at) = unbreakable.find(|&at| player.mallet_touches(at)) {
                events.push(Event::Player(player.seat, at, PlayerEvent::MalletBounced));
            }
        }
    }

    fn meet_hazards(&mut self, events: &mut Events<Event>) {
        let mercy = self.has_mercy();
        // Every player meets a ball before it goes, so two who smash it together are both paid.
        self.snow.balls.retain(|ball| {
            let upright = self.players.iter_mut().filter(|player| player.is_playing());
            upright
                .map(|player| player.meet(ball, self.stage.goal, events))
                .filter(|&smashed| smashed)
                .count()
                == 0
        });
        for player in self.players.iter_mut().filter(|player| player.is_playing()) {
            let cause = if player.flood.is_some_and(|flood| flood.drowns(&player.climber)) {
                Some(Cause::Water)
            } else if player.safety == 0 {
                let hit = player.hit_by(&self.snow.balls, &self.icicles);
                hit.or_else(|| player.harmed_by(&self.stage, self.clock, 0))
            } else {
                None
            };
            if let Some(cause) = cause {
                player.knock_out(cause, mercy, events);
            }
        }
    }

    fn look_for_arrivals(&mut self, events: &mut Events<Event>) {
        let ahead = self.players.iter().filter(|player| player.has_won).count();
        for player in self.players.iter_mut().filter(|player| !player.has_won) {
            player.arrive(&self.stage, events);
            // Those who arrive in one tick share a place.
            if player.has_won && self.race {
                player.take_place(ahead, events);
                self.last_call.get_or_insert(LAST_CALL);
            }
        }
        self.last_call = self.last_call.map(|left| left - 1);
        if self.last_call == Some(0) {
            self.place_stragglers(events);
        } else if !self.players.iter().all(|player| player.has_won) {
            return;
        }
        self.snow.sweep(0, events);
        self.icicles.fill(Icicle::Hanging);
        self.phase = Phase::Cheering(0);
    }

    /// Ranks the racers who ran out of time by how far they came.
    fn place_stragglers(&mut self, events: &mut Events<Event>) {
        for index in 0..self.players.len() {
            if !self.players[index].has_won {
                let place = self.place_of(&self.players[index]);
                self.players[index].take_place(place, events);
            }
        }
    }

    fn refund_bonus(&mut self) {
        let earned = |Player { tasks, .. }: &Player| {
            tasks.done as u32 * TASK_BONUS + u32::from(tasks.rescued) * RESCUE_BONUS
        };
        let due = self.players.iter().map(earned).max().unwrap_or(0);
        (self.bonus, self.refunded) = (BONUS.min(self.bonus + due - self.refunded), due);
    }

    /// Ends the stage at once, with the score that waiting would have given.
    fn skip_cheer(&mut self, events: &mut Events<Event>) {
        if !self.race {
            for player in &mut self.players {
                player.bank(self.bonus, events);
            }
            self.bonus = 0;
        }
        self.phase = Phase::Over(Outcome::Cleared);
    }

    /// Cheers, banks the bonus a step at a time, and cheers again. A race has no bonus.
    fn cheer(&mut self, age: Ticks, events: &mut Events<Event>) {
        let cheer = self.stage.goal.first_cheer();
        self.players.iter_mut().for_each(|player| player.come_to_rest(&self.stage, self.clock));
        if age == cheer && self.bonus > 0 && !self.race {
            if self.clock.is_multiple_of(TICKS_PER_TALLY) {
                self.bonus -= BONUS_STEP;
                events.push(Event::Tallied(self.bonus));
                self.players.iter_mut().for_each(|player| player.bank(BONUS_STEP, events));
            }
        } else if age < cheer + if self.race { RESULTS } else { CHEER } {
            self.phase = Phase::Cheering(age);
        } else {
            self.phase = Phase::Over(Outcome::Cleared);
        }
    }
}

fn is_skip_pressed(pads: &[Pad]) -> bool {
    pads.iter().any(|pad| pad.pressed.has(JUMP))
}
