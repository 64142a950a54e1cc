//! Gives each seat of a room its pad for the next tick, from a player's buttons or from a bot.

use super::late_keys::LateKeys;
use super::member::HandleId;
use super::timeline::Timeline;
use super::{Roster, TakenSeat};
use crate::controls::PlayerInput;
use crate::machine::{Pad, Seat, Seats};
use crate::run::{Phase, Run, RunSpec, SeatPilot};
use crate::time::Time;

enum PadSource {
    Vacant,
    Player(Box<LateKeys>),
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
                    let is_shared = driver.is_some_and(|driver| driver.handle.is_some());
                    PadSource::Player(LateKeys::new(spec, is_shared).into())
                }
                Some(taken) => PadSource::Pilot(SeatPilot::bot(spec.skill, taken.bot.style)),
                None => PadSource::Vacant,
            };
        }
    }

    /// Takes an `input` that was made on a picture of this `age`.
    pub fn apply(&mut self, seat: Seat, input: PlayerInput, age: Time, now: Time) {
        if let PadSource::Player(keys) = &mut self.seats[seat.index()].source {
            keys.apply(input, age, now);
        }
    }

    /// Says how old the keys of `seat` may be when they arrive.
    pub fn set_reach(&mut self, seat: Seat, reach: Time) {
        if let PadSource::Player(keys) = &mut self.seats[seat.index()].source {
            keys.set_reach(reach);
        }
    }

    fn reaches(&self) -> impl Iterator<Item = (Seat, Time)> {
        Seat::all(self.seats.len()).zip(&self.seats).filter_map(|(seat, input)| {
            let PadSource::Player(keys) = &input.source else { return None };
            Some((seat, keys.reach()))
        })
    }

    /// How far back anybody's key may still be moved.
    pub fn longest_reach(&self) -> Time {
        self.reaches().map(|(_, reach)| reach).max().unwrap_or_default()
    }

    /// The seats whose keys for a tick of this `age` may still arrive.
    pub fn awaited(&self, age: Time) -> Seats {
        self.reaches().filter(|&(_, reach)| age < reach).map(|(seat, _)| seat).collect()
    }

    /// Opens the tick of `run` that falls due at `now`, and moves its late keys back.
    pub fn open_tick(&mut self, timeline: &mut Timeline, run: &Run, now: Time) {
        self.sample(run, now);
        timeline.push(now, &self.pads);
        for (input, seat) in self.seats.iter_mut().zip(run.seats()) {
            if let PadSource::Player(keys) = &mut input.source {
                keys.move_back(seat, timeline);
                keys.end_tick(timeline.pads_of(seat).next_back().unwrap_or_default().1);
            }
        }
    }

    /// Lets go of every button, and has pilots start afresh.
    pub fn reset(&mut self, now: Time) {
        for input in &mut self.seats {
            match &mut input.source {
                PadSource::Player(keys) => keys.apply(PlayerInput::ReleaseAll, Time::ZERO, now),
                PadSource::Pilot(pilot) => pilot.reset(),
                PadSource::Vacant => {}
            }
        }
    }

    /// The pads for the tick of `run` that falls due at `now`, if that tick is final at once.
    pub fn pads(&mut self, run: &Run, now: Time) -> &[Pad] {
        self.sample(run, now);
        for (input, &pad) in self.seats.iter_mut().zip(&self.pads) {
            if let PadSource::Player(keys) = &mut input.source {
                keys.end_tick(pad);
            }
        }
        &self.pads
    }

    fn sample(&mut self, run: &Run, now: Time) {
        self.pads.clear();
        for (input, seat) in self.seats.iter_mut().zip(run.seats()) {
            if input.has_changed_hands && run.phase() == Phase::Playing {
                input.has_changed_hands = false;
                self.pads.push(Pad::VACANT);
                continue;
            }
            self.pads.push(match &mut input.source {
                PadSource::Player(keys) => keys.sample(now),
                PadSource::Pilot(pilot) => pilot.pad(run, seat),
                PadSource::Vacant => Pad::VACANT,
            });
        }
    }
}
