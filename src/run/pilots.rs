//! Runs that the cartridge's pilot plays.

use super::{Phase, Playable, Run, RunSpec, ShownRun};
use crate::controls::LaggedPilot;
use crate::machine::{AnyPilot, BotStyle, Outcome, Pad, Seat, Skill, TICKS_PER_SECOND, Ticks};

/// The cartridge's pilot in one seat, for a whole run.
#[derive(Default)]
pub struct SeatPilot {
    /// With a skill and a style, it plays as a bot.
    bot: Option<(Skill, BotStyle)>,
    /// A pilot knows one level, so a new one is made for each.
    level_pilot: Option<Box<dyn AnyPilot>>,
}

impl SeatPilot {
    pub fn bot(skill: Skill, style: BotStyle) -> Self {
        Self { bot: Some((skill, style)), level_pilot: None }
    }

    /// Forgets its plans, for when the level has been replaced under it.
    pub fn reset(&mut self) {
        self.level_pilot = None;
    }

    /// The pad of `seat` for the next tick of `run`.
    pub fn pad(&mut self, run: &Run, seat: Seat) -> Pad {
        let Some(new_pilot) = run.spec().cartridge.program.new_pilot else { return Pad::default() };
        if run.phase() != Phase::Playing {
            self.reset();
            return Pad::default();
        }
        let pilot = self.level_pilot.get_or_insert_with(|| {
            let mut pilot = new_pilot(run.rules(), seat, self.bot.map(|(skill, _)| skill));
            if let Some((_, style)) = self.bot {
                pilot.take_style(style);
            }
            pilot
        });
        pilot.pad(run.rules())
    }
}

/// How a pilot or a lazy player fared on one level.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub won: bool,
    pub deaths: u32,
    pub time: Ticks,
    pub score: u32,
}

impl Trial {
    const LONGEST: Ticks = 600 * TICKS_PER_SECOND;
    /// How late the presses of a pilot that makes mistakes may be.
    const HUMAN_FUMBLE: Ticks = 2;

    /// Plays the first level of `spec`, with presses up to `fumble` ticks later than meant. Any
    /// other seat does nothing. Gives None if the cartridge has no pilot.
    pub fn play(spec: RunSpec, fumble: Ticks) -> Option<Self> {
        Self::play_until(spec, fumble, || false)
    }

    fn play_until(spec: RunSpec, fumble: Ticks, out_of_time: impl Fn() -> bool) -> Option<Self> {
        let run = Run::new(spec.into_demo());
        let mut pilot =
            LaggedPilot::new(run.spec().cartridge, run.rules(), fumble, run.spec().seed)?;
        let is_over = |run: &Run| run.clock() >= Self::LONGEST || out_of_time();
        Some(Self::until(run, is_over, |run| pilot.pad(run.rules())))
    }

    /// What medals follow from: the middle one of the pilot's wins of the first level of `spec`, on
    /// three seeds. It is None if the pilot has won on none when it is `out_of_time`.
    pub fn par(spec: &RunSpec, out_of_time: impl Fn() -> bool) -> Option<Self> {
        let seeds = (0..3).take_while(|_| !out_of_time());
        let trials = seeds
            .filter_map(|seed| Self::play_until(RunSpec { seed, ..spec.clone() }, 0, &out_of_time));
        let mut wins = Vec::from_iter(trials.filter(|trial| trial.won));
        wins.sort_by_key(|trial| trial.time);
        wins.get(wins.len() / 2).copied()
    }

    /// Plays the first level of `spec` with a pilot that overlooks and misjudges things as a person does.
    pub fn play_with_mistakes(spec: RunSpec) -> Option<Self> {
        let run = Run::new(spec.into_demo());
        let pilot = LaggedPilot::new(
            run.spec().cartridge,
            run.rules(),
            Self::HUMAN_FUMBLE,
            run.spec().seed,
        )?;
        let mut pilot = pilot.with_mistakes();
        Some(Self::of_player(run, Self::LONGEST, |run| pilot.pad(run.rules())))
    }

    /// Plays the level of `run` for up to `longest`, with the first seat's pads from `player`.
    pub(super) fn of_player(run: Run, longest: Ticks, player: impl FnMut(&Run) -> Pad) -> Self {
        Self::until(run, |run| run.clock() >= longest, player)
    }

    fn until(
        mut run: Run,
        is_over: impl Fn(&Run) -> bool,
        mut player: impl FnMut(&Run) -> Pad,
    ) -> Self {
        let mut pads = vec![Pad::default(); run.spec().seats];
        let mut deaths = 0;
        while run.phase() == Phase::Playing && !is_over(&run) {
            let lives_before = run.stats(Seat::FIRST).lives;
            pads[0] = player(&run);
            run.tick(&pads);
            if run.stats(Seat::FIRST).lives < lives_before {
                deaths += 1;
            }
        }
        let won =
            run.has_just_cleared() || run.phase() == Phase::Over(Outcome::Winner(Seat::FIRST));
        Self { won, deaths, time: run.level_time(), score: run.stats(Seat::FIRST).score }
    }
}

/// A run that has a pilot in every seat.
pub struct Demo<R = ShownRun> {
    pub run: R,
    pilots: Vec<SeatPilot>,
}

impl Demo {
    pub fn new(spec: RunSpec) -> Self {
        Self::start(spec)
    }
}

impl Demo<Run> {
    pub fn without_show(spec: RunSpec) -> Self {
        Self::start(spec)
    }
}

impl<R: Playable> Demo<R> {
    fn start(spec: RunSpec) -> Self {
        let spec = spec.into_demo();
        let pilots = (0..spec.seats).map(|_| SeatPilot::default()).collect();
        Self { run: R::start(spec), pilots }
    }

    /// Advances one tick, and gives the pads that the pilots played.
    pub fn tick(&mut self) -> Vec<Pad> {
        let run = self.run.run();
        let seats = self.pilots.iter_mut().zip(run.seats());
        let pads = Vec::from_iter(seats.map(|(pilot, seat)| pilot.pad(run, seat)));
        self.run.play(&pads);
        pads
    }
}
