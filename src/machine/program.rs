//! Hides a game's own types, so that the console can hold any game.

use super::{
    Buttons, Cues, Events, Fault, Frame, Game, Keys, Level, Meters, Music, Outcome, Pad, Pilot,
    Pose, Rules, Seat, Setup, Show, Skill, Stats, Ticks, View,
};
use std::any::Any;
use std::hash::{Hash, Hasher};

type Start = fn(&Level, &Setup) -> Result<Box<dyn AnyGame>, Fault>;
type Hire = fn(&dyn AnyGame, Seat, Option<Skill>) -> Box<dyn AnyPilot>;

/// The code of a cartridge.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    pub(crate) start: Start,
    pub(crate) pilot: Option<Hire>,
}

impl Program {
    /// The show `S` and its rules. With no pilot, nobody plays in the demo.
    pub const fn new<S: Show>() -> Self {
        Self { start: start::<S>, pilot: None }
    }

    /// The same, with the pilot `P`.
    pub const fn with_pilot<S: Show, P: Pilot<Rules = S::Rules>>() -> Self {
        Self { pilot: Some(hire::<P>), ..Self::new::<S>() }
    }
}

fn start<S: Show>(level: &Level, setup: &Setup) -> Result<Box<dyn AnyGame>, Fault> {
    Ok(Box::new(Game::<S>::new(Rules::start(level, setup)?, setup.seed)))
}

fn hire<P: Pilot>(game: &dyn AnyGame, seat: Seat, skill: Option<Skill>) -> Box<dyn AnyPilot> {
    let rules = rules_of(game);
    Box::new(skill.map_or_else(|| P::new(rules, seat), |skill| P::bot(rules, seat, skill)))
}

fn rules_of<R: Rules>(game: &dyn AnyGame) -> &R {
    game.rules().downcast_ref().expect("a pilot plays the game that it came with")
}

/// Any [`Game`].
pub trait AnyGame: Send + Sync {
    fn copy(&self) -> Box<dyn AnyGame>;
    fn rules(&self) -> &dyn Any;
    fn hash(&self, hasher: &mut dyn Hasher);
    fn wait(&mut self, pads: &[Pad], left: Ticks);
    fn tick(&mut self, pads: &[Pad], cues: &mut Cues);
    fn draw(&self, view: &View, frame: &mut Frame);
    fn stats(&self, seat: Seat) -> Stats;
    fn outcome(&self) -> Option<Outcome>;
    fn is_clock_running(&self) -> bool;
    fn meters(&self, seat: Seat) -> Meters;
    fn goal(&self) -> Option<String>;
    fn pose(&self, seat: Seat) -> Option<Pose>;
    fn music(&self) -> Music;
    fn obstacles(&self, level: &Level) -> Vec<Fault>;
    fn inspect(&self) -> Option<String>;
    fn preset(&self, number: u8) -> Option<Box<dyn AnyGame>>;
}

impl Clone for Box<dyn AnyGame> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl<S: Show> AnyGame for Game<S> {
    fn copy(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn rules(&self) -> &dyn Any {
        &self.rules
    }

    fn hash(&self, mut hasher: &mut dyn Hasher) {
        self.rules.hash(&mut hasher);
    }

    fn wait(&mut self, pads: &[Pad], left: Ticks) {
        self.rules.wait(pads);
        self.show.wait(&self.rules, left);
    }

    fn tick(&mut self, pads: &[Pad], cues: &mut Cues) {
        Game::tick(self, pads, cues);
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        Game::draw(self, view, frame);
    }

    fn stats(&self, seat: Seat) -> Stats {
        self.rules.stats(seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome()
    }

    fn is_clock_running(&self) -> bool {
        self.rules.is_clock_running()
    }

    fn goal(&self) -> Option<String> {
        self.show.goal(&self.rules)
    }

    fn meters(&self, seat: Seat) -> Meters {
        self.show.meters(&self.rules, seat)
    }

    fn pose(&self, seat: Seat) -> Option<Pose> {
        self.show.pose(&self.rules, seat)
    }

    fn music(&self) -> Music {
        self.show.music(&self.rules)
    }

    fn obstacles(&self, level: &Level) -> Vec<Fault> {
        self.rules.obstacles(level)
    }

    fn inspect(&self) -> Option<String> {
        self.rules.inspect()
    }

    fn preset(&self, number: u8) -> Option<Box<dyn AnyGame>> {
        Some(Box::new(Self::new(self.rules.preset(number)?, 0)))
    }
}

/// Any [`Pilot`].
pub trait AnyPilot: Send {
    fn pad(&mut self, game: &dyn AnyGame) -> Pad;
    /// Plays alone on `keys`, allowing for the pads that are `coming` but have not arrived.
    fn fingers(&mut self, game: &dyn AnyGame, coming: &[Pad], keys: &dyn Keys) -> Buttons;
}

impl<P: Pilot> AnyPilot for P {
    fn pad(&mut self, game: &dyn AnyGame) -> Pad {
        Pilot::pad(self, rules_of(game))
    }

    fn fingers(&mut self, game: &dyn AnyGame, coming: &[Pad], keys: &dyn Keys) -> Buttons {
        let mut ahead = rules_of::<P::Rules>(game).clone();
        coming.iter().for_each(|&pad| ahead.tick(&[pad], &mut Events::ignored()));
        Pilot::fingers(self, &ahead, keys)
    }
}
