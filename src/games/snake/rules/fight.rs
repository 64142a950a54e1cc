//! What all fights with a rival share: how it arrives, keeps time, is wounded and leaves. A rival
//! has its own beat, because it is slower or faster than the player.

use super::classic::Classic;
use super::event::{Event, Events};
use super::player::Finish;
use super::rival::{Mood, Rival};
use super::snake::Snake;
use crate::games::snake::level::{Heading, Start};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Seat};

impl Classic {
    /// Advances the rival by a tick. While this runs, it is not in `self`.
    pub(super) fn update_rival(&mut self, events: &mut Events) {
        let Some(mut rival) = self.rival.take() else { return };
        if rival.is_solid() {
            if let Some(mirror) = rival.mirror() {
                self.reflect(&mut rival, mirror, events);
            } else if self.is_biting(&rival) {
                self.wound(&mut rival, events);
            } else {
                self.watch_dash(&mut rival, events);
            }
        }
        // It waits for a snake that hangs before a crash, as all else does.
        if !self.players[0].is_hanging() {
            rival.beat += (self.current_speed() * rival.pace() / 100).min(STEP);
        }
        if rival.beat >= STEP && rival.wounds_left() > 0 {
            rival.beat -= STEP;
            rival.has_moved = false;
            rival.guard = rival.guard.saturating_sub(1);
            self.play_rival_beat(&mut rival, events);
        }
        self.rival = Some(rival);
    }

    fn play_rival_beat(&mut self, rival: &mut Rival, events: &mut Events) {
        match rival.mood {
            Mood::Away(0) => self.bring_rival(rival, events),
            Mood::Away(left) => rival.mood = Mood::Away(left - 1),
            Mood::Roaming(delay) => match rival.mirror() {
                Some(mirror) => self.update_hole(rival, mirror, events),
                None => self.roam(rival, delay, events),
            },
            Mood::Rearing(_) if self.has_lost_its_fruit(rival) => {
                rival.line.clear();
                rival.snake.cancel_turns();
                rival.mood = Mood::Roaming(rival.kind.spec().attack_delay);
            }
            Mood::Rearing(0) => {
                rival.mood = Mood::Striking;
                events.push(Event::RivalStruck);
            }
            Mood::Rearing(left) => rival.mood = Mood::Rearing(left - 1),
            Mood::Striking => self.strike(rival, events),
            Mood::Dazed(0) => rival.mood = Mood::Roaming(rival.kind.spec().attack_delay),
            Mood::Dazed(left) => rival.mood = Mood::Dazed(left - 1),
            Mood::Leaving { .. } => {
                if !rival.shed(events) {
                    events.push(Event::RivalShed(rival.snake.head().at));
                    rival.go_away();
                }
            }
        }
    }

    /// Brings it onto the board if there is a safe place. If not, it looks again on its next beat.
    pub(super) fn bring_rival(&mut self, rival: &mut Rival, events: &mut Events) {
        let snake = match rival.mirror() {
            Some(mirror) => self.safe_reflection(mirror),
            None => {
                self.find_rival_start().map(|start| Snake::new(start, rival.kind.spec().length))
            }
        };
        if let Some(snake) = snake {
            events.push(Event::RivalArrived(snake.head().at));
            rival.snake = snake;
            rival.mood = Mood::Roaming(rival.kind.spec().attack_delay);
        }
    }

    /// The furthest from the player of a few places that are tried at random.
    fn find_rival_start(&mut self) -> Option<Start> {
        let size = self.layout.board.size();
        let head = self.players[0].snake.head().at;
        let mut random_start = || Start {
            head: Point::new(self.rng.between(1, size.w - 2), self.rng.between(1, size.h - 2)),
            heading: self.rng.pick(&Heading::ALL),
        };
        let tried = [(); RIVAL_START_TRIES].map(|()| random_start());
        let distance = |at: Point| (at - head).manhattan_length();
        let is_safe = |start: &Start| {
            let mut squares = start.squares().chain([start.head + start.heading.step()]);
            squares.all(|at| self.is_open_to_rival(at) && distance(at) > RIVAL_ARRIVAL_DISTANCE)
        };
        tried.into_iter().filter(is_safe).max_by_key(|start| distance(start.head))
    }

    /// A wound is a meal for the chain, and pays by its multiplier.
    pub(super) fn wound(&mut self, rival: &mut Rival, events: &mut Events) {
        rival.wounds += 1;
        rival.meals = 0;
        rival.leave(true);
        self.extend_chain(Seat::FIRST);
        let points = if rival.wounds > rival.most_wounds { WOUND_POINTS } else { 0 };
        rival.most_wounds = rival.most_wounds.max(rival.wounds);
        events.push(Event::RivalWounded { at: rival.snake.head().at, points });
        self.award_multiplied(Seat::FIRST, points, events);
        if rival.wounds_left() == 0 {
            self.end(|_| Some(Finish::Cleared), events);
        }
    }
}
