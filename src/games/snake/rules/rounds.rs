//! Points, and how a life, a round and a level end.

use super::chain::Chain;
use super::classic::{Classic, Phase};
use super::creature::Creature;
use super::event::{Event, Events};
use super::player::{Finish, Player};
use super::rival::Mood;
use super::snake::Snake;
use crate::games::snake::level::UpgradeKind;
use crate::games::snake::tuning::*;
use crate::machine::{Outcome, Rect, Seat, Ticks};

impl Classic {
    pub(super) fn award(&mut self, seat: Seat, points: u32, events: &mut Events) {
        self.award_with_bonus(seat, points, 0, events);
    }

    /// Pays `points` times the multiplier. Only the points themselves add speed.
    pub(super) fn award_multiplied(&mut self, seat: Seat, points: u32, events: &mut Events) {
        let multiplier = self.players[seat.index()].chain.multiplier();
        self.award_with_bonus(seat, points, points * (multiplier - 1), events);
    }

    pub(super) fn most_multiplier(&self) -> u32 {
        if self.upgrades.has(UpgradeKind::Overdrive) {
            MOST_OVERDRIVE_MULTIPLIER
        } else {
            self.variant.most_multiplier()
        }
    }

    /// Counts a meal or a wound towards the multiplier.
    pub(super) fn extend_chain(&mut self, seat: Seat) {
        let most = self.most_multiplier();
        let links = if self.upgrades.has(UpgradeKind::Overdrive) { 2 } else { 1 };
        for _ in 0..links {
            self.players[seat.index()].chain.extend(most);
        }
    }

    /// Follows the end of a chain that stood at `multiplier`. Embers light it again, one lower.
    pub(super) fn lose_multiplier(&mut self, seat: Seat, multiplier: u32, events: &mut Events) {
        if self.upgrades.has(UpgradeKind::Embers) && multiplier > 1 {
            self.players[seat.index()].chain.relight(multiplier - 1);
            events.push(Event::ChainDropped(seat));
        } else {
            events.push(Event::ChainLost(seat, multiplier));
        }
    }

    /// Pays `points`, which add speed, and a `bonus`, which adds none.
    pub(super) fn award_with_bonus(
        &mut self,
        seat: Seat,
        points: u32,
        bonus: u32,
        events: &mut Events,
    ) {
        let has_given_up_lives = self.upgrades.has(UpgradeKind::SpareSkin);
        let speed_before = self.speed() / SQUARE_A_SECOND;
        self.points_without_speed = self.points_without_speed.saturating_add(bonus);
        let player = &mut self.players[seat.index()];
        // Lives earned by a snake that has outgrown the board could pay for crashes for ever.
        let earns_lives =
            player.snake.full_length() < self.layout.board.floor_area() && !has_given_up_lives;
        if player.stats.award(points + bonus, self.variant.extra_lives().filter(|_| earns_lives)) {
            events.push(Event::ExtraLife(seat));
        } else if self.phase == Phase::Playing && self.speed() / SQUARE_A_SECOND > speed_before {
            events.push(Event::Faster);
        }
    }

    pub(super) fn check_goals(&mut self, events: &mut Events) {
        let has_won = |player: &&Player| {
            (self.quota().is_some_and(|quota| player.eaten >= quota) && !self.is_chasing_prize())
                || (self.layout.rival.is_none()
                    && player.snake.length() >= self.layout.board.floor_area())
        };
        let winners: Vec<Seat> = self.playing().filter(has_won).map(|player| player.seat).collect();
        if winners.is_empty() {
            return;
        }
        if self.is_solo() {
            self.end(|_| Some(Finish::Cleared), events);
        } else {
            for &seat in &winners {
                events.push(Event::WonRound(seat));
            }
            // A round that is shared costs its winners a life too.
            self.end(|seat| (winners != [seat]).then_some(Finish::Outeaten), events);
        }
    }

    /// Stops play. `finish` says how each seat's run has ended, or None if it is unharmed.
    pub(super) fn end(&mut self, finish: impl Fn(Seat) -> Option<Finish>, events: &mut Events) {
        self.phase = Phase::Ending(0);
        self.slide = STEP;
        self.danger_ahead = None;
        for player in self.players.iter_mut().filter(|player| !player.is_out()) {
            player.finish = finish(player.seat);
            let Some(finish) = player.finish else { continue };
            if finish != Finish::Cleared {
                player.chain = Chain::default();
                match &mut self.rush {
                    Some(rush) => rush.gears = rush.gears.saturating_sub(GEARS_A_CRASH),
                    None if player.has_spare_skin => {
                        player.has_spare_skin = false;
                        events.push(Event::SkinShed(player.seat));
                    }
                    None => player.stats.lose_life(),
                }
            }
            events.push(Event::Finished(player.seat, finish));
        }
    }

    /// A snake whose run has ended pops away from the tail, for points if it cleared the level.
    /// One with no life left stays, for the last picture.
    pub(super) fn shed(&mut self, age: Ticks, events: &mut Events) {
        let beat = age.saturating_sub(FLASH) / SHED_BEAT;
        if age != FLASH + beat * SHED_BEAT || beat >= SHED_BEATS {
            return;
        }
        if let Some(rival) = self.rival.as_mut().filter(|rival| rival.wounds_left() == 0)
            && matches!(rival.mood, Mood::Leaving { .. })
            && !rival.shed(events)
        {
            events.push(Event::RivalBurst(rival.snake.head().at));
            rival.go_away();
        }
        for seat in Seat::all(self.players.len()) {
            let player = &mut self.players[seat.index()];
            let Some(finish) = player.finish.filter(|_| player.stats.lives > 0) else { continue };
            let grown = (player.snake.length() - START_LENGTH) as u32;
            let count = grown.div_ceil(SHED_BEATS - beat);
            for at in (0..count).filter_map(|_| player.snake.shed()) {
                events.push(Event::Shed(seat, at));
            }
            if finish == Finish::Cleared && count > 0 {
                events.push(Event::Tallied { seat, beat });
                self.award(seat, count * self.variant.points_a_segment(), events);
            }
        }
    }

    /// How the level ends, unless play goes on after this life or round.
    pub(super) fn decided_outcome(&self) -> Option<Outcome> {
        let mut alive = self.players.iter().filter(|player| player.stats.lives > 0);
        let Some(first) = alive.next() else {
            return Some(if self.is_solo() { Outcome::GameOver } else { Outcome::Draw });
        };
        if self.is_solo() {
            (first.finish == Some(Finish::Cleared)).then_some(Outcome::Cleared)
        } else {
            alive.next().is_none().then_some(Outcome::Winner(first.seat))
        }
    }

    /// Every snake starts tiny, and regrows to its length plus the growth that it was still owed.
    /// In a rush it loses half of that, in place of a life.
    pub(super) fn restart(&mut self, events: &mut Events) {
        let is_solo = self.is_solo();
        for player in &mut self.players {
            if player.stats.lives == 0 {
                player.out_since.get_or_insert(self.clock);
                continue;
            }
            let start = self.layout.starts[player.seat.index()];
            player.snake = Snake::new(start, player.snake.full_length());
            if self.rush.is_some() {
                player.snake.halve();
            }
            player.grace_used = 0;
            player.finish = None;
            player.power = None;
            if !is_solo {
                player.eaten = 0;
            }
            let is_clear = |area: Rect| !start.squares().any(|at| area.contains(at));
            self.fruit.retain(|fruit| is_clear(fruit.area()));
            self.pickup = self.pickup.filter(|pickup| is_clear(pickup.area));
            events.push(Event::Restarted(player.seat));
        }
        // The gates and patrols start again too, so that every life opens as safely as the first.
        self.creatures = self.layout.patrols.iter().copied().map(Creature::new).collect();
        self.burnt.clear();
        if let Some(rival) = &mut self.rival {
            rival.meals = 0;
            rival.go_away();
        }
        self.phase = Phase::Restarting(0);
        self.steps = 0;
    }
}
