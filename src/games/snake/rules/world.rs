//! The rules as the console sees them.

use super::arena::Arena;
use super::classic::Classic;
use super::event::{Event, Events};
use super::player::Player;
use super::proofs;
use crate::machine::{Fault, Level, Outcome, Pad, Rules, Seat, Setup, Stats, Ticks};

#[derive(Clone, Debug, Hash)]
pub enum World {
    Classic(Box<Classic>),
    Arena(Arena),
}

impl Rules for World {
    type Event = Event;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        if setup.mode.is_drop_in() {
            Ok(Self::Arena(Arena::start(level, setup)))
        } else {
            Ok(Self::Classic(Box::new(Classic::start(level, setup)?)))
        }
    }

    fn tick(&mut self, pads: &[Pad], events: &mut Events) {
        match self {
            Self::Classic(classic) => classic.tick(pads, events),
            Self::Arena(arena) => arena.tick(pads, events),
        }
    }

    fn wait(&mut self, pads: &[Pad]) {
        if let Self::Classic(classic) = self {
            classic.wait(pads);
        }
    }

    fn stats(&self, seat: Seat) -> Stats {
        match self {
            Self::Classic(classic) => classic.stats(seat),
            Self::Arena(arena) => {
                Stats { score: arena.players[seat.index()].score, ..Stats::START }
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Self::Classic(classic) = self { classic.outcome() } else { None }
    }

    /// A duel goes by the lives that are left, and then by who lasted longer.
    fn place(&self, seat: Seat) -> Option<usize> {
        let Self::Classic(classic) = self else { return None };
        let standing =
            |player: &Player| (player.stats.lives, player.out_since.unwrap_or(Ticks::MAX));
        let own = standing(&classic.players[seat.index()]);
        Some(1 + classic.players.iter().filter(|rival| standing(rival) > own).count())
    }

    fn is_clock_running(&self) -> bool {
        match self {
            Self::Classic(classic) => !classic.is_decided(),
            Self::Arena(_) => true,
        }
    }

    fn obstacles(&self, level: &Level) -> Vec<Fault> {
        if let Self::Classic(classic) = self {
            proofs::reasons_unwinnable(classic, level)
        } else {
            Vec::new()
        }
    }
}
