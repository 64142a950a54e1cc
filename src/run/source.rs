//! Where a seat's pads come from.

use super::{Phase, Run, RunSpec};
use crate::controls::{Holds, PlainKeys};
use crate::machine::{AnyPilot, Pad, Seat, Skill, TICKS_PER_SECOND, Ticks};
use crate::time::Time;

pub enum Source {
    /// A person's keys and joypad.
    Player(Box<Holds>),
    /// The cartridge's pilot, which starts afresh on each level. With a skill, it is a bot.
    Pilot(Option<Skill>, Option<Box<dyn AnyPilot>>),
    Vacant,
}

impl Source {
    pub fn pilot(skill: Option<Skill>) -> Self {
        Self::Pilot(skill, None)
    }

    /// The pad of `seat` for the tick of `run` that falls due at `now`.
    pub fn pad(&mut self, run: &Run, seat: Seat, now: Time) -> Pad {
        match (self, run.spec().cartridge.program.pilot) {
            (Self::Player(holds), _) => holds.sample(now),
            (Self::Pilot(skill, pilot), Some(hire)) if run.phase() == Phase::Playing => {
                pilot.get_or_insert_with(|| hire(run.game(), seat, *skill)).pad(run.game())
            }
            (Self::Pilot(_, pilot), _) => {
                *pilot = None;
                Pad::default()
            }
            (Self::Vacant, _) => Pad { vacant: true, ..Pad::default() },
        }
    }
}

/// How the plain-keys pilot fared on one level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trial {
    pub won: bool,
    pub deaths: u32,
    pub time: Ticks,
}

impl Trial {
    const LONGEST: Ticks = 600 * TICKS_PER_SECOND;

    /// Plays the first level of a solo `spec`, with presses up to `fumble` later than meant.
    pub fn play(spec: RunSpec, fumble: Ticks) -> Option<Self> {
        let (cartridge, seed, mut trial) = (spec.cartridge, spec.seed, Self::default());
        let mut run = Run::new(spec.into_demo());
        let mut keys = PlainKeys::new(cartridge, run.game(), fumble, seed)?;
        while run.phase() == Phase::Playing && run.clock() < Self::LONGEST {
            let lives = run.stats(Seat::FIRST).lives;
            run.tick(&[keys.pad(run.game())]);
            trial.deaths += u32::from(run.stats(Seat::FIRST).lives < lives);
        }
        trial.time = run.level_time();
        Some(Self { won: matches!(run.phase(), Phase::Cleared(_)), ..trial })
    }
}

/// A run that its pilots play, a tick at a time.
pub struct Demo {
    pub run: Run,
    pilots: Vec<Source>,
}

impl Demo {
    pub fn new(spec: RunSpec) -> Self {
        let spec = spec.into_demo();
        Self { pilots: (0..spec.seats).map(|_| Source::pilot(None)).collect(), run: Run::new(spec) }
    }

    /// Gives the pads that it played.
    pub fn tick(&mut self) -> Vec<Pad> {
        let seats = self.pilots.iter_mut().zip(self.run.seats());
        let pads =
            Vec::from_iter(seats.map(|(pilot, seat)| pilot.pad(&self.run, seat, Time::ZERO)));
        self.run.tick(&pads);
        self.run.take_cues().for_each(drop);
        pads
    }
}
