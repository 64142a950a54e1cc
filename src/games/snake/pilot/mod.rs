//! The pilot. It takes the plainest way to the nearest fruit that leaves it a way out, and on an
//! endless open board it settles into laps once it is long, which fills the board.

mod lap;
mod survey;

use super::board::Heading;
use super::body::Segment;
use super::rules::{Garden, Phase};
use crate::machine::{Buttons, Pad, Pilot, Seat};
use lap::Lap;
use survey::{Room, Survey};

pub struct Forager {
    seat: Seat,
    lap: Option<Lap>,
    /// The head as it was at the last decision. There is one decision a square.
    decided_at: Option<Segment>,
    pad: Pad,
}

impl Pilot<Garden> for Forager {
    fn new(garden: &Garden, seat: Seat) -> Self {
        let lap = Lap::of(&garden.stage.board).filter(|_| garden.quota().is_none());
        Self { seat, lap, decided_at: None, pad: Pad::default() }
    }

    fn pad(&mut self, garden: &Garden) -> Pad {
        let turn = self.turn(garden).map(Heading::button);
        self.pad = self.pad.then(Buttons::from_iter(turn));
        self.pad
    }
}

impl Forager {
    fn turn(&mut self, garden: &Garden) -> Option<Heading> {
        let player = garden.players.get(self.seat.index());
        let head = player.map(|each| each.snake.head()).filter(|_| garden.phase == Phase::Playing);
        if std::mem::replace(&mut self.decided_at, head) == head {
            return None;
        }
        let going = head?.entered;
        self.choose(garden).filter(|&heading| heading != going)
    }

    fn choose(&self, garden: &Garden) -> Option<Heading> {
        let snake = &garden.players[self.seat.index()].snake;
        let lap = self.lap.as_ref().filter(|lap| lap.is_due(snake));
        if let Some(lap) = lap.filter(|lap| lap.is_joined(snake)) {
            return lap.follow(snake, garden);
        }
        let survey = Survey::new(garden, self.seat);
        let wanted = match lap {
            Some(lap) => lap.onward(snake, garden).filter(|&way| survey.room(way) == Room::Plenty),
            None => survey.way_to_fruit(),
        };
        // The last of equals wins, which is straight on.
        let choices = snake.head().entered.choices().into_iter().rev();
        wanted.or_else(|| choices.max_by_key(|&way| survey.room(way)))
    }
}
