//! Hides a game's own types, so that the console can hold any game.

use super::{
    BotStyle, Buttons, Cues, Events, Fault, Frame, Keys, Level, Meters, Mistakes, Music, Outcome,
    Pad, Pilot, Pose, Preview, Rules, Seat, Seats, Setup, Show, Skill, Stats, Ticks, View,
};
use std::any::Any;
use std::hash::Hasher;

type StartRules = fn(&Level, &Setup) -> Result<Box<dyn AnyRules>, Fault>;
type NewShow = fn(&dyn AnyRules, u64) -> Box<dyn AnyShow>;
type NewPilot = fn(&dyn AnyRules, Seat, Option<Skill>) -> Box<dyn AnyPilot>;

/// The code of a cartridge.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    pub(crate) start_rules: StartRules,
    pub(crate) new_show: NewShow,
    /// Given a skill, it makes a bot.
    pub(crate) new_pilot: Option<NewPilot>,
}

impl Program {
    /// The show `S` and its rules. With no pilot, nobody plays in the demo.
    pub const fn new<S: Show>() -> Self {
        Self { start_rules: start_rules::<S::Rules>, new_show: new_show::<S>, new_pilot: None }
    }

    /// The show `S` and its rules, with the pilot `P`.
    pub const fn with_pilot<S: Show, P: Pilot<Rules = S::Rules>>() -> Self {
        Self { new_pilot: Some(new_pilot::<P>), ..Self::new::<S>() }
    }
}

fn start_rules<R: Rules>(level: &Level, setup: &Setup) -> Result<Box<dyn AnyRules>, Fault> {
    Ok(erase(R::start(level, setup)?))
}

fn new_show<S: Show>(rules: &dyn AnyRules, seed: u64) -> Box<dyn AnyShow> {
    Box::new(ErasedShow(S::new(typed(rules), seed)))
}

fn new_pilot<P: Pilot>(
    rules: &dyn AnyRules,
    seat: Seat,
    skill: Option<Skill>,
) -> Box<dyn AnyPilot> {
    match skill {
        Some(skill) => Box::new(P::bot(typed(rules), seat, skill)),
        None => Box::new(P::new(typed(rules), seat)),
    }
}

/// Rules, with the events of their latest tick for a show to react to.
#[derive(Clone)]
struct RulesWithEvents<R: Rules> {
    rules: R,
    events: Events<R::Event>,
}

/// Hides the type of `rules`.
pub fn erase<R: Rules>(rules: R) -> Box<dyn AnyRules> {
    Box::new(RulesWithEvents { rules, events: Events::default() })
}

fn with_events<R: Rules>(rules: &dyn AnyRules) -> &RulesWithEvents<R> {
    let rules: &dyn Any = rules;
    rules.downcast_ref().expect("a show or a pilot is given the rules that it came with")
}

fn typed<R: Rules>(rules: &dyn AnyRules) -> &R {
    &with_events::<R>(rules).rules
}

/// Any game's [`Rules`].
pub trait AnyRules: Any + Send + Sync {
    fn clone_box(&self) -> Box<dyn AnyRules>;
    fn hash(&self, hasher: &mut dyn Hasher);
    fn wait(&mut self, pads: &[Pad]);
    fn tick(&mut self, pads: &[Pad]);
    /// Makes the ticks from now on previews.
    fn begin_preview(&mut self, awaited: Seats);
    /// Gives the seats whose fate those ticks have deferred.
    fn end_preview(&mut self) -> Seats;
    fn stats(&self, seat: Seat) -> Stats;
    fn outcome(&self) -> Option<Outcome>;
    fn place(&self, seat: Seat) -> Option<usize>;
    fn is_clock_running(&self) -> bool;
    fn obstacles(&self, level: &Level) -> Vec<Fault>;
    fn inspect(&self) -> Option<String>;
    fn preset(&self, number: u8) -> Option<Box<dyn AnyRules>>;
}

impl Clone for Box<dyn AnyRules> {
    fn clone(&self) -> Self {
        self.clone_box()
    }
}

impl<R: Rules> AnyRules for RulesWithEvents<R> {
    fn clone_box(&self) -> Box<dyn AnyRules> {
        Box::new(self.clone())
    }

    fn hash(&self, mut hasher: &mut dyn Hasher) {
        self.rules.hash(&mut hasher);
    }

    fn wait(&mut self, pads: &[Pad]) {
        self.rules.wait(pads);
    }

    fn tick(&mut self, pads: &[Pad]) {
        self.events.clear();
        self.rules.tick(pads, &mut self.events);
    }

    fn begin_preview(&mut self, awaited: Seats) {
        self.events.preview = Some(Preview { awaited, deferred: Seats::NONE });
    }

    fn end_preview(&mut self) -> Seats {
        self.events.preview.take().map_or(Seats::NONE, |preview| preview.deferred)
    }

    fn stats(&self, seat: Seat) -> Stats {
        self.rules.stats(seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome()
    }

    fn place(&self, seat: Seat) -> Option<usize> {
        self.rules.place(seat)
    }

    fn is_clock_running(&self) -> bool {
        self.rules.is_clock_running()
    }

    fn obstacles(&self, level: &Level) -> Vec<Fault> {
        self.rules.obstacles(level)
    }

    fn inspect(&self) -> Option<String> {
        self.rules.inspect()
    }

    fn preset(&self, number: u8) -> Option<Box<dyn AnyRules>> {
        self.rules.preset(number).map(erase)
    }
}

/// Any game's [`Show`].
pub trait AnyShow: Any + Send + Sync {
    fn clone_box(&self) -> Box<dyn AnyShow>;
    fn wait(&mut self, rules: &dyn AnyRules, left: Ticks);
    /// Follows the tick that `rules` have just played.
    fn react(&mut self, rules: &dyn AnyRules, cues: &mut Cues);
    fn ease_from(&mut self, rules: &dyn AnyRules, seen: &dyn AnyShow, seen_rules: &dyn AnyRules);
    fn draw(&self, rules: &dyn AnyRules, view: &View, frame: &mut Frame);
    fn meters(&self, rules: &dyn AnyRules, seat: Seat) -> Meters;
    fn goal(&self, rules: &dyn AnyRules) -> Option<String>;
    fn pose(&self, rules: &dyn AnyRules, seat: Seat) -> Option<Pose>;
    fn music(&self, rules: &dyn AnyRules) -> Music;
}

impl Clone for Box<dyn AnyShow> {
    fn clone(&self) -> Self {
        self.clone_box()
    }
}

/// Keeps the methods of [`AnyShow`] apart from those of the show itself.
#[derive(Clone)]
struct ErasedShow<S>(S);

impl<S: Show> AnyShow for ErasedShow<S> {
    fn clone_box(&self) -> Box<dyn AnyShow> {
        Box::new(self.clone())
    }

    fn wait(&mut self, rules: &dyn AnyRules, left: Ticks) {
        self.0.wait(typed(rules), left);
    }

    fn react(&mut self, rules: &dyn AnyRules, cues: &mut Cues) {
        let RulesWithEvents { rules, events } = with_events::<S::Rules>(rules);
        self.0.react(rules, events.as_slice(), cues);
    }

    fn ease_from(&mut self, rules: &dyn AnyRules, seen: &dyn AnyShow, seen_rules: &dyn AnyRules) {
        let seen: &dyn Any = seen;
        let Self(seen) = seen.downcast_ref().expect("a show follows one of its own game");
        self.0.ease_from(typed(rules), seen, typed(seen_rules));
    }

    fn draw(&self, rules: &dyn AnyRules, view: &View, frame: &mut Frame) {
        self.0.draw(typed(rules), view, frame);
    }

    fn meters(&self, rules: &dyn AnyRules, seat: Seat) -> Meters {
        self.0.meters(typed(rules), seat)
    }

    fn goal(&self, rules: &dyn AnyRules) -> Option<String> {
        self.0.goal(typed(rules))
    }

    fn pose(&self, rules: &dyn AnyRules, seat: Seat) -> Option<Pose> {
        self.0.pose(typed(rules), seat)
    }

    fn music(&self, rules: &dyn AnyRules) -> Music {
        self.0.music(typed(rules))
    }
}

/// Any game's [`Pilot`].
pub trait AnyPilot: Send {
    fn pad(&mut self, rules: &dyn AnyRules) -> Pad;
    fn take_style(&mut self, style: BotStyle);
    /// Plays alone on `keys`, allowing for the pads that are `in_flight` and have not arrived.
    fn fingers(
        &mut self,
        rules: &dyn AnyRules,
        in_flight: &[Pad],
        keys: &dyn Keys,
        mistakes: Option<Mistakes>,
    ) -> Buttons;
}

impl<P: Pilot> AnyPilot for P {
    fn pad(&mut self, rules: &dyn AnyRules) -> Pad {
        Pilot::pad(self, typed(rules))
    }

    fn take_style(&mut self, style: BotStyle) {
        Pilot::take_style(self, style);
    }

    fn fingers(
        &mut self,
        rules: &dyn AnyRules,
        in_flight: &[Pad],
        keys: &dyn Keys,
        mistakes: Option<Mistakes>,
    ) -> Buttons {
        let mut predicted = typed::<P::Rules>(rules).clone();
        if let Some(mistakes) = mistakes {
            P::misperceive(&mut predicted, mistakes);
        }
        for &pad in in_flight {
            predicted.tick(&[pad], &mut Events::ignored());
        }
        Pilot::fingers(self, &predicted, keys)
    }
}
