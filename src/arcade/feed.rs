//! Keeps each seat's source of pads in step with who is in it.

use super::{Occupant, Roster};
use crate::controls::{HoldInput, Holds};
use crate::machine::{Pad, Seat};
use crate::run::{Phase, Run, RunSpec, Source};
use crate::time::Time;

struct Line {
    source: Source,
    /// The occupant that it is for, and the member who plays.
    whose: Option<(u64, Option<u64>)>,
    /// The rules must see the seat vacant once, so that its new occupant starts afresh.
    changed_hands: bool,
}

#[derive(Default)]
pub struct Feed {
    lines: Vec<Line>,
    pads: Vec<Pad>,
}

fn whose(occupant: &Occupant) -> (u64, Option<u64>) {
    (occupant.serial, occupant.person.as_ref().filter(|it| it.is_here()).map(|it| it.member))
}

impl Feed {
    pub fn follow(&mut self, roster: &Roster, spec: &RunSpec) {
        let unseated = || if spec.demo { Source::pilot(None) } else { Source::Vacant };
        let count = if spec.demo { spec.seats } else { roster.seats.len() };
        self.lines.resize_with(count, || Line {
            source: unseated(),
            whose: None,
            changed_hands: false,
        });
        for (line, now) in
            self.lines.iter_mut().zip(roster.seats.iter().map(|it| it.as_ref().map(whose)))
        {
            let before = std::mem::replace(&mut line.whose, now);
            let is_gone = |(serial, _)| now.is_none_or(|now| now.0 != serial);
            line.changed_hands |= spec.mode.drop_in && before.is_some_and(is_gone);
            match now {
                _ if now == before => {}
                Some((_, Some(_))) => {
                    line.source = Source::Player(Holds::new(spec.cartridge.actions).into())
                }
                Some(_) => line.source = Source::pilot(Some(spec.skill)),
                None => line.source = Source::Vacant,
            }
        }
    }

    pub fn input(&mut self, seat: Seat, input: HoldInput, now: Time) {
        if let Source::Player(holds) = &mut self.lines[seat.index()].source {
            holds.apply(input, now);
        }
    }

    /// Lets go of every button, and has pilots start afresh.
    pub fn reset(&mut self, now: Time) {
        for line in &mut self.lines {
            match &mut line.source {
                Source::Player(holds) => holds.apply(HoldInput::ReleaseAll, now),
                Source::Pilot(_, pilot) => *pilot = None,
                Source::Vacant => {}
            }
        }
    }

    /// The pads for the tick of `run` that falls due at `now`.
    pub fn pads(&mut self, run: &Run, now: Time) -> &[Pad] {
        self.pads.clear();
        for (line, seat) in self.lines.iter_mut().zip(run.seats()) {
            let vacant = run.phase() == Phase::Playing && std::mem::take(&mut line.changed_hands);
            let source = if vacant { &mut Source::Vacant } else { &mut line.source };
            self.pads.push(source.pad(run, seat, now));
        }
        &self.pads
    }
}
