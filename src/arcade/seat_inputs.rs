//! Gives each seat of a room its pad for the next tick, from a player's buttons or from a bot.

use super::roster::HandleId;
use super::{Roster, TakenSeat};
use crate::controls::{Holds, PlayerInput};
use crate::machine::{Pad, Seat};
use crate::run::{Phase, Run, RunSpec, SeatPilot};
use crate::time::Time;

enum PadSource {
    Vacant,
    Player(Box<Holds>),
    Pilot(SeatPilot),
}

/// Who drives a seat. Its source is replaced whenever this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Driver {
    serial: u64,
    is_person: bool,
    handle: Option<HandleId>,
}

impl Driver {
    fn of(taken: &TakenSeat) -> Self {
        let player = taken.player.as_ref().filter(|player| player.is_here());
        Self {
            serial: taken.serial,
            is_person: player.is_some(),
            handle: player.and_then(|player| player.handle),
        }
    }
}

struct SeatInput {
    source: PadSource,
    driver: Option<Driver>,
    /// The rules must see the seat vacant once, so that whoever has it now starts afresh.
    has_changed_hands: bool,
}

#[derive(Default)]
pub struct SeatInputs {
    seats: Vec<SeatInput>,
    pads: Vec<Pad>,
}

impl SeatInputs {
    /// Keeps each seat's source in step with who is in it.
    pub fn follow(&mut self, roster: &Roster, spec: &RunSpec) {
        let count = if spec.demo { spec.seats } else { roster.seats.len() };
        self.seats.resize_with(count, || SeatInput {
            source: if spec.demo {
                PadSource::Pilot(SeatPilot::default())
            } else {
                PadSource::Vacant
            },
            driver: None,
            has_changed_hands: false,
        });
        for (input, seat) in self.seats.iter_mut().zip(&roster.seats) {
            let driver = seat.as_ref().map(Driver::of);
            if driver == input.driver {
                continue;
            }
            if let Some(before) = input.driver
                && driver.is_none_or(|driver| driver.serial != before.serial)
            {
                input.has_changed_hands |= spec.mode.is_drop_in();
            }
            input.driver = driver;
            input.source = match seat {
                Some(_) if driver.is_some_and(|driver| driver.is_person) => {
                    PadSource::Player(Holds::new(spec.cartridge.actions).into())
                }
                Some(taken) => PadSource::Pilot(SeatPilot::bot(spec.skill, taken.bot.style)),
                None => PadSource::Vacant,
            };
        }
    }

    pub fn apply(&mut self, seat: Seat, input: PlayerInput, now: Time) {
        if let PadSource::Player(holds) = &mut self.seats[seat.index()].source {
            holds.apply(input, now);
        }
    }

    /// Lets go of every button, and has pilots start afresh.
    pub fn reset(&mut self, now: Time) {
        for input in &mut self.seats {
            match &mut input.source {
                PadSource::Player(holds) => holds.apply(PlayerInput::ReleaseAll, now),
                PadSource::Pilot(pilot) => pilot.reset(),
                PadSource::Vacant => {}
            }
        }
    }

    /// The pads for the tick of `run` that falls due at `now`.
    pub fn pads(&mut self, run: &Run, now: Time) -> &[Pad] {
        self.pads.clear();
        for (input, seat) in self.seats.iter_mut().zip(run.seats()) {
            if input.has_changed_hands && run.phase() == Phase::Playing {
                input.has_changed_hands = false;
                self.pads.push(Pad::VACANT);
                continue;
            }
            self.pads.push(match &mut input.source {
                PadSource::Player(holds) => holds.sample(now),
                PadSource::Pilot(pilot) => pilot.pad(run, seat),
                PadSource::Vacant => Pad::VACANT,
            });
        }
        &self.pads
    }
}
