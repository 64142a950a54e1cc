//! The order of a tick, and how a level ends.

use super::debug::POSES;
use super::event::{Event, PlayerEvent};
use super::player::{FIRE, Life, Player};
use super::world::{Contest, Phase, World};
use crate::games::raybox::level::Layout;
use crate::games::raybox::tuning::*;
use crate::machine::{
    Events, Fault, Level, Outcome, Pad, Rules, Seat, Setup, Stats, TICKS_PER_SECOND, Ticks, Vector,
};

impl Rules for World {
    type Event = Event;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        let contest = Contest::of_mode(setup.mode);
        let layout = Layout::read(level, contest.is_none())?;
        Ok(Self::new(layout, setup.seed, contest, setup.upgrades, setup.stats.iter().copied()))
    }

    fn obstacles(&self, level: &Level) -> Vec<Fault> {
        self.prove_unwinnable(level)
    }

    fn wait(&mut self, pads: &[Pad]) {
        self.join_and_leave(pads, &mut Events::ignored());
    }

    fn tick(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        for player in &mut self.players {
            player.run_timers();
        }
        match self.phase {
            Phase::Playing => self.play(pads, events),
            Phase::Tally { age } => self.run_tally(age, pads, events),
            Phase::Epilogue { age } => self.run_epilogue(age, pads),
            Phase::Verdict { age, outcome } => self.run_verdict(age, outcome),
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
        let index = usize::from(number).checked_sub(1)?;
        self.at_debug_pose(*POSES.get(index)?)
    }
}

impl World {
    /// All players move before any shoots, and nobody dies until every shot has flown, so the
    /// order of the seats decides nothing.
    fn play(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        self.clock += 1;
        self.join_and_leave(pads, events);
        let living = Vec::from_iter(self.living_players().map(|player| player.seat));
        for &seat in &living {
            self.walk(seat, pads[seat.index()], events);
        }
        for &seat in &living {
            self.operate(seat, pads[seat.index()], events);
            self.use_weapon(seat, pads[seat.index()], events);
            self.player_mut(seat).update_camp(pads[seat.index()]);
        }
        self.pick_up_items(events);
        self.run_monsters(events);
        self.run_upgrades(events);
        self.move_shots(events);
        self.burn_fuses(events);
        self.run_eruptions(events);
        self.run_traps(events);
        let bodies = Vec::from_iter(self.bodies());
        self.maze.slide_doors(&bodies);
        if self.phase == Phase::Playing {
            for seat in self.seats() {
                self.update_life(seat, events);
            }
            self.check_for_end(events);
        }
    }

    fn update_life(&mut self, seat: Seat, events: &mut Events<Event>) {
        let is_versus = self.is_versus();
        let player = self.player_mut(seat);
        match player.life {
            Life::Alive if player.health == 0 && events.defers_fate_of(seat) => {}
            Life::Alive if player.health == 0 && player.has_second_wind => {
                player.has_second_wind = false;
                player.health = SECOND_WIND_HEALTH;
                player.timers.shield = SHIELD_TIME;
                events.push(Event::Player(seat, PlayerEvent::GotSecondWind));
            }
            Life::Alive if player.health == 0 => {
                player.life = Life::Dying { age: 0 };
                player.velocity = Vector::ZERO;
                events.push(Event::Player(seat, PlayerEvent::Died));
                if is_versus {
                    self.score_frag(seat, events);
                } else {
                    player.stats.lose_life();
                }
            }
            Life::Dying { age: DYING_TIME } if player.stats.lives == 0 => player.life = Life::Out,
            Life::Dying { age: DYING_TIME } => self.revive(seat, events),
            Life::Dying { age } => {
                player.life = Life::Dying { age: age + 1 };
                self.watch_killer(seat);
            }
            Life::Alive | Life::Out | Life::Vacant => {}
        }
    }

    /// Turns a dying player towards their killer, and follows a rival who moves on.
    fn watch_killer(&mut self, seat: Seat) {
        let killer = self.player(seat).last_damage.and_then(|source| source.cause.player());
        let rival = killer.filter(|&killer| killer != seat).map(|killer| *self.player(killer));
        let player = self.player_mut(seat);
        if let Some(rival) = rival.filter(Player::is_alive)
            && let Some(source) = &mut player.last_damage
        {
            source.from = rival.at;
        }
        player.turn_to_killer();
    }

    fn revive(&mut self, seat: Seat, events: &mut Events<Event>) {
        if !self.is_versus() && self.living_players().next().is_none() {
            self.restart_phase(events);
            // Otherwise whatever had followed the player would be waiting at the checkpoint.
            for monster in &mut self.monsters {
                monster.return_home();
            }
            if let Some(ambush) = &mut self.ambush {
                ambush.age = 0;
            }
        }
        let spawn = if self.is_versus() {
            self.player_mut(seat).drop_weapons();
            self.rival_spawn(seat)
        } else {
            // Coming back anywhere else would make a death the way out of a trap.
            let in_trap = self.ambush.as_ref().and_then(|ambush| self.spawn_near(ambush.centre));
            in_trap.unwrap_or(self.checkpoints[seat.index()])
        };
        self.player_mut(seat).revive(spawn);
        events.push(Event::Player(seat, PlayerEvent::Revived));
    }

    fn check_for_end(&mut self, events: &mut Events<Event>) {
        if self.clock + HURRY_SECONDS * TICKS_PER_SECOND == self.par_seconds * TICKS_PER_SECOND {
            events.push(Event::TimeShort);
        }
        if let Some(contest) = self.contest {
            if let Some(outcome) = self.contest_result(contest) {
                self.phase = Phase::Verdict { age: 0, outcome };
            }
        } else if self.players.iter().all(|player| player.life == Life::Out) {
            self.phase = Phase::Over(Outcome::GameOver);
        }
    }

    /// Pays each line of the tally in its turn, or all that are left if a player skips it.
    fn run_tally(&mut self, age: Ticks, pads: &[Pad], events: &mut Events<Event>) {
        let is_last_tick = age == TALLY_TIME || pads.iter().any(|pad| pad.pressed.has(FIRE));
        let new_age = if is_last_tick { TALLY_TIME } else { age + 1 };
        for (line_number, line) in (1..).zip(self.tally()) {
            if (age + 1..=new_age).contains(&(line_number * TALLY_LINE_TIME)) {
                events.push(Event::TallyLinePaid { points: line.points });
                for seat in self.seats() {
                    self.award(seat, line.points, events);
                }
            }
        }
        if is_last_tick && self.epilogue.is_some() {
            self.phase = Phase::Epilogue { age: 0 };
        } else if is_last_tick {
            self.phase = Phase::Over(Outcome::Cleared);
        } else {
            self.phase = Phase::Tally { age: new_age };
            for player in &mut self.players {
                player.continue_turn_about();
            }
        }
    }

    fn run_epilogue(&mut self, age: Ticks, pads: &[Pad]) {
        let is_skipped = age >= EPILOGUE_GUARD_TIME && pads.iter().any(|pad| pad.pressed.has(FIRE));
        self.phase = if is_skipped || age + 1 == EPILOGUE_TIME {
            Phase::Over(Outcome::Cleared)
        } else {
            Phase::Epilogue { age: age + 1 }
        };
    }

    /// Nothing moves but the victims of the last frag, who fall and turn to face the winner.
    fn run_verdict(&mut self, age: Ticks, outcome: Outcome) {
        if age + 1 == VERDICT_TIME {
            self.phase = Phase::Over(outcome);
            return;
        }
        self.phase = Phase::Verdict { age: age + 1, outcome };
        for player in &mut self.players {
            if let Life::Dying { age } = player.life {
                player.life = Life::Dying { age: (age + 1).min(FALL_TIME) };
                player.turn_to_killer();
            }
        }
    }
}
