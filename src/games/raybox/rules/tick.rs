//! The order of a tick, and how a level ends.

use super::debug::POSES;
use super::event::{Event, PlayerEvent};
use super::monster::Monster;
use super::player::{FIRE, Life, Player};
use super::world::{Contest, Phase, World};
use crate::games::raybox::level::{Layout, Vector};
use crate::games::raybox::tuning::*;
use crate::machine::{
    Events, Fault, Level, Outcome, Pad, Rules, Seat, Setup, Stats, TICKS_PER_SECOND,
};

impl Rules for World {
    type Event = Event;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        let contest = if setup.mode.drop_in { Contest::Deathmatch } else { Contest::Duel };
        let contest = setup.mode.is_versus().then_some(contest);
        Ok(Self::new(
            Layout::read(level, contest.is_none())?,
            setup.seed,
            contest,
            setup.stats.iter().copied(),
        ))
    }

    fn obstacles(&self, level: &Level) -> Vec<Fault> {
        self.prove_unwinnable(level)
    }

    fn wait(&mut self, pads: &[Pad]) {
        self.come_and_go(pads, &mut Events::ignored());
    }

    fn tick(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        self.players.iter_mut().for_each(Player::run_timers);
        match self.phase {
            Phase::Playing => self.play(pads, events),
            Phase::Tally(TALLY_TIME) => self.phase = Phase::Over(Outcome::Cleared),
            Phase::Tally(age) if pads.iter().any(|pad| pad.pressed.has(FIRE)) => {
                for skipped_age in age + 1..=TALLY_TIME {
                    self.pay_tally(skipped_age, events);
                }
                self.phase = Phase::Over(Outcome::Cleared);
            }
            Phase::Tally(age) => {
                self.phase = Phase::Tally(age + 1);
                self.players.iter_mut().for_each(Player::spin_on);
                self.pay_tally(age + 1, events);
            }
            Phase::Verdict(age, outcome) if age + 1 == VERDICT_TIME => {
                self.phase = Phase::Over(outcome)
            }
            Phase::Verdict(age, outcome) => {
                self.phase = Phase::Verdict(age + 1, outcome);
                for player in &mut self.players {
                    if let Life::Dying(dying_for) = player.life {
                        player.life = Life::Dying((dying_for + 1).min(FALL_TIME));
                        player.turn_to_killer();
                    }
                }
            }
            Phase::Over(_) => {}
        }
    }

    fn stats(&self, seat: Seat) -> Stats {
        self.player(seat).stats
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    fn is_clock_running(&self) -> bool {
        self.phase == Phase::Playing
    }

    fn inspect(&self) -> Option<String> {
        Some(self.describe_camera())
    }

    fn preset(&self, number: u8) -> Option<Self> {
        self.posed(*POSES.get(usize::from(number).checked_sub(1)?)?)
    }
}

impl World {
    /// All players move before any shoots, and nobody falls until every shot has flown, so
    /// the order of the seats decides nothing.
    fn play(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        self.clock += 1;
        self.come_and_go(pads, events);
        let acting = Vec::from_iter(self.seats().filter(|&seat| self.player(seat).is_alive()));
        for &seat in &acting {
            self.walk(seat, pads[seat.index()], events);
        }
        for &seat in &acting {
            let pad = pads[seat.index()];
            self.operate(seat, pad, events);
            self.use_weapon(seat, pad, events);
        }
        self.pick_up(events);
        self.run_monsters(events);
        self.fly_shots(events);
        self.burn_fuses(events);
        let players = self.players.iter().filter(|player| player.is_playing());
        let monsters = self.monsters.iter().filter(|monster| monster.is_alive());
        self.maze.slide_doors(players.map(|each| each.at).chain(monsters.map(|each| each.at)));
        if self.phase == Phase::Playing {
            self.seats().for_each(|seat| self.live_or_die(seat, events));
            self.judge(events);
        }
    }

    fn live_or_die(&mut self, seat: Seat, events: &mut Events<Event>) {
        let versus = self.is_versus();
        let player = &mut self.players[seat.index()];
        match player.life {
            Life::Alive if player.health == 0 => {
                (player.life, player.velocity) = (Life::Dying(0), Vector::ZERO);
                events.push(Event::Player(seat, PlayerEvent::Died));
                if versus { self.score_frag(seat, events) } else { player.stats.lose_life() }
            }
            Life::Dying(DYING_TIME) if player.stats.lives == 0 => player.life = Life::Out,
            Life::Dying(DYING_TIME) => {
                let start = if versus {
                    player.disarm();
                    self.fresh_start(seat)
                } else {
                    self.checkpoints[seat.index()]
                };
                if self.players.len() == 1 {
                    // Whatever had followed the player would be waiting there.
                    self.monsters.iter_mut().for_each(Monster::retire);
                }
                self.players[seat.index()].revive(start);
                events.push(Event::Player(seat, PlayerEvent::Revived));
            }
            Life::Dying(age) => {
                player.life = Life::Dying(age + 1);
                player.turn_to_killer();
            }
            Life::Alive | Life::Out | Life::Vacant => {}
        }
    }

    fn judge(&mut self, events: &mut Events<Event>) {
        if self.clock + HURRY_SECONDS * TICKS_PER_SECOND == self.par * TICKS_PER_SECOND {
            events.push(Event::TimeShort);
        }
        if let Some(contest) = self.contest {
            self.phase =
                self.contest_result(contest).map_or(self.phase, |result| Phase::Verdict(0, result));
        } else if self.players.iter().all(|player| player.life == Life::Out) {
            self.phase = Phase::Over(Outcome::GameOver);
        }
    }
}
