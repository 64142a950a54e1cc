//! One tick of the whole game: the snow moves, the players move, and somebody may win.

use super::climber::{Climber, Movement};
use super::event::{Cause, Event, PlayerEvent};
use super::icicle::Icicle;
use super::player::Player;
use super::snow::Snow;
use crate::games::specbong::level::{self, Stage, UpgradeKind};
use crate::games::specbong::tuning::*;
use crate::machine::{
    Events, Fault, Level, Outcome, Pad, Point, Rng, Rules, Seat, Setup, Stats, Ticks,
};
use arrayvec::ArrayVec;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Climbing,
    /// The stage is won, or the race has ended. The age stands still while the bonus is counted.
    Celebrating {
        age: Ticks,
    },
    Over(Outcome),
}

/// A stage in play. A copy allocates nothing, so the pilot can think ahead on one.
#[derive(Clone, Debug, Hash)]
pub struct World {
    pub stage: Arc<Stage>,
    pub is_race: bool,
    /// The ticks that are left of a race that somebody has finished.
    pub finish_countdown: Option<Ticks>,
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
        let upgrades = setup.upgrades;
        let mut stage = level::read(level)?;
        level::upgrade_stage(&mut stage, upgrades);
        let is_race = setup.mode.is_versus();
        // Racers start on the same spot and pass through each other, so none has the lead.
        let new_player = |(seat, stats)| Player::new(seat, stats, upgrades, is_race, &stage);
        Ok(Self {
            is_race,
            finish_countdown: None,
            clock: 0,
            phase: Phase::Climbing,
            players: setup.seats().map(new_player).collect(),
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
                self.move_snow_and_icicles(events);
                self.move_players(pads, events);
                self.swing_sledgehammers(events);
                self.bounce_mallets(events);
                self.smash_and_jump_balls(events);
                self.knock_out_players(events);
                self.check_goals(events);
                self.refund_bonus();
            }
            Phase::Celebrating { age } => {
                if age >= SKIP_DELAY && pads.iter().any(|pad| pad.pressed.has(JUMP)) {
                    self.skip_celebration(events);
                } else {
                    self.celebrate(age + 1, events);
                }
            }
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

    /// Every player, with `last` at the end. Drawn in this order, a viewer's own climber is on top.
    pub fn players_ending_with<'a>(&'a self, last: &'a Player) -> impl Iterator<Item = &'a Player> {
        self.players.iter().filter(|player| player.seat != last.seat).chain([last])
    }

    /// Whether the stage has been won, or the race is over.
    pub fn is_cleared(&self) -> bool {
        matches!(self.phase, Phase::Celebrating { .. } | Phase::Over(Outcome::Cleared))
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

    /// The percentage by which blows to a boss, and gifts in a sack, cut the waits between throws.
    fn yetis_speed_up(&self) -> u32 {
        let stage = &*self.stage;
        let caused_by = |player: &Player| {
            let mut percent = 0;
            if stage.goal.has_boss() {
                percent += BOSS_SPEED_UP * player.tasks.done as u32 / stage.task_count as u32;
            }
            if player.climber.upgrades.has(UpgradeKind::Sack) {
                percent += SACK_MOST_SPEED_UP.min(SACK_SPEED_UP * player.tasks.gifts(stage).taken);
            }
            percent
        };
        self.players.iter().map(caused_by).max().unwrap_or(0)
    }

    fn move_snow_and_icicles(&mut self, events: &mut Events<Event>) {
        let stage = &*self.stage;
        let unfinished = self.players.iter().filter(|player| !player.has_won);
        let climbers: ArrayVec<Climber, MOST_SEATS> =
            unfinished.map(|player| player.climber).collect();
        self.snow.speed_up = self.yetis_speed_up();
        let throws_before = self.snow.throws;
        self.snow.tick(stage, &climbers, events);
        // Only the highest yeti's throws count, or three would empty the bonus in 40 seconds.
        if self.snow.throws > throws_before && self.snow.yetis[0].since_throw == 0 {
            let was_high = self.bonus > LOW_BONUS;
            let has_wings = self.players[0].climber.upgrades.has(UpgradeKind::Wings);
            let steps = if has_wings { WINGS_BONUS_STEPS } else { 1 };
            self.bonus = self.bonus.saturating_sub(steps * BONUS_STEP);
            if was_high && self.bonus <= LOW_BONUS && !self.is_race {
                events.push(Event::BonusLow);
            }
        }
        for (icicle, &root) in self.icicles.iter_mut().zip(&stage.icicles) {
            *icicle = icicle.next(root, stage, &climbers, events);
        }
    }

    fn move_players(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        let stage = &*self.stage;
        let mercy = self.has_mercy();
        for (player, &pad) in self.players.iter_mut().zip(pads) {
            player.advance_missile(stage, events);
            if player.has_won {
                player.come_to_rest(stage, self.clock);
                continue;
            }
            let Some(knock_out) = &mut player.knock_out else {
                player.run_timers(stage.goal, events);
                let movement = player.steer(pad, stage, &self.snow, self.clock, events);
                player.update_holes(stage, events);
                player.collect(stage, &self.snow, events);
                if movement == Some(Movement::Crash) {
                    player.knock_out(Cause::Fall, mercy, events);
                }
                continue;
            };
            if knock_out.age < KNOCKED_OUT {
                knock_out.age += 1;
                player.come_to_rest(stage, self.clock);
            } else if self.is_race {
                // No balls are removed, because that would give the rivals a clear run.
                player.respawn(stage, events);
            } else if player.stats.lives == 0 {
                self.phase = Phase::Over(Outcome::GameOver);
            } else {
                let cleared_up_to = if stage.throwing.gentle {
                    0
                } else {
                    player.checkpoint.at.y - RESPAWN_CLEARANCE
                };
                self.snow.burst_balls_below(cleared_up_to, events);
                player.respawn(stage, events);
            }
        }
    }

    fn swing_sledgehammers(&mut self, events: &mut Events<Event>) {
        for player in &mut self.players {
            if player.climber.upgrades.has(UpgradeKind::Sledgehammer)
                && player.is_playing()
                && player.is_swinging()
            {
                player.wreck_hazards(&self.stage, self.clock, events);
            }
        }
    }

    /// Reports each mallet that touches a yeti, a hazard or an icicle, none of which it can break.
    fn bounce_mallets(&self, events: &mut Events<Event>) {
        let stage = &*self.stage;
        for player in &self.players {
            if !(player.is_playing() && player.is_swinging()) {
                continue;
            }
            let yetis = (0..stage.yetis.len())
                .map(|yeti| stage.yeti_at(yeti, self.snow.clock) - Point::new(0, WAIST));
            let hazards = player
                .hazards(stage)
                .filter_map(|(_, hazard)| Some(hazard.position(&stage.floors, self.clock)?.centre));
            let icicles = self.icicles.iter().filter_map(|icicle| icicle.falling_tip());
            let mut unbreakable = yetis.chain(hazards).chain(icicles);
            if let Some(at) = unbreakable.find(|&at| player.mallet_touches(at)) {
                player.report_at(at, PlayerEvent::MalletBounced, events);
            }
        }
    }

    fn smash_and_jump_balls(&mut self, events: &mut Events<Event>) {
        self.snow.balls.retain(|ball| {
            // Every player meets a ball before it goes, so two who smash it together are both paid.
            let mut is_smashed = false;
            for player in self.players.iter_mut().filter(|player| player.is_playing()) {
                if player.mallet_touches(ball.centre()) {
                    player.smash(ball, self.stage.goal, events);
                    is_smashed = true;
                } else if player.smash_by_upgrade(ball, self.stage.goal, events) {
                    is_smashed = true;
                } else {
                    player.score_jump_over(ball, events);
                }
            }
            !is_smashed
        });
        for player in &mut self.players {
            player.upgrade_state.is_fuse_lit = false;
        }
    }

    fn knock_out_players(&mut self, events: &mut Events<Event>) {
        let mercy = self.has_mercy();
        for player in self.players.iter_mut().filter(|player| player.is_playing()) {
            let cause = if player.flood.is_some_and(|flood| flood.drowns(&player.climber)) {
                Some(Cause::Water)
            } else if player.safety == 0 {
                player
                    .hit_by_ball(&self.snow.balls)
                    .or_else(|| player.hit_by_stage(&self.stage, &self.icicles, self.clock, 0))
            } else {
                None
            };
            if let Some(cause) = cause
                && (cause == Cause::Water || !player.lose_hat(events))
            {
                player.knock_out(cause, mercy, events);
            }
        }
    }

    fn check_goals(&mut self, events: &mut Events<Event>) {
        // This is counted first, so that those who finish in one tick share a place.
        let finishers = self.players.iter().filter(|player| player.has_won).count();
        for player in self.players.iter_mut().filter(|player| !player.has_won) {
            player.check_goal(&self.stage, events);
            if player.has_won && self.is_race {
                player.take_place(finishers, events);
                self.finish_countdown.get_or_insert(FINISH_COUNTDOWN);
            }
        }
        if let Some(left) = &mut self.finish_countdown {
            *left -= 1;
        }
        let is_time_up = self.finish_countdown == Some(0);
        if is_time_up {
            self.place_unfinished_racers(events);
        }
        if is_time_up || self.players.iter().all(|player| player.has_won) {
            self.snow.burst_balls_below(0, events);
            self.icicles.fill(Icicle::Hanging);
            self.phase = Phase::Celebrating { age: 0 };
        }
    }

    fn place_unfinished_racers(&mut self, events: &mut Events<Event>) {
        for index in 0..self.players.len() {
            if !self.players[index].has_won {
                let place = self.place_of(&self.players[index]);
                self.players[index].take_place(place, events);
            }
        }
    }

    fn refund_bonus(&mut self) {
        let earned_by = |Player { tasks, .. }: &Player| {
            tasks.done as u32 * TASK_BONUS + u32::from(tasks.carries_penguin) * RESCUE_BONUS
        };
        let earned = self.players.iter().map(earned_by).max().unwrap_or(0);
        self.bonus = BONUS.min(self.bonus + earned - self.refunded);
        self.refunded = earned;
    }

    /// Pauses, counts the bonus a step at a time, and pauses again. A race has no bonus.
    fn celebrate(&mut self, age: Ticks, events: &mut Events<Event>) {
        for player in &mut self.players {
            player.come_to_rest(&self.stage, self.clock);
        }
        let tally_start = self.stage.goal.time_to_tally();
        let end = tally_start + if self.is_race { RESULTS } else { CELEBRATION };
        if age == tally_start && self.bonus > 0 && !self.is_race {
            if self.clock.is_multiple_of(TICKS_PER_TALLY) {
                events.push(Event::Tallied { bonus_left: self.bonus - BONUS_STEP });
                self.pay_bonus(BONUS_STEP, events);
            }
        } else if age < end {
            self.phase = Phase::Celebrating { age };
        } else {
            self.phase = Phase::Over(Outcome::Cleared);
        }
    }

    /// Ends the stage at once, with the score that waiting would have given.
    fn skip_celebration(&mut self, events: &mut Events<Event>) {
        if !self.is_race {
            self.pay_bonus(self.bonus, events);
        }
        self.phase = Phase::Over(Outcome::Cleared);
    }

    fn pay_bonus(&mut self, points: u32, events: &mut Events<Event>) {
        self.bonus -= points;
        for player in &mut self.players {
            player.add_to_score(points, events);
        }
    }
}
