//! The three parts of a game: the rules, the show that follows them, and a pilot that plays them.

use super::{
    BotStyle, Buttons, Cues, Fault, Frame, Level, Meters, Mistakes, Music, Outcome, Pad, Pose,
    Preview, Seat, Setup, Stats, Ticks, View,
};
use std::hash::Hash;

/// One level in play, as a deterministic value. It holds no art, particles or sounds, and uses
/// no floats or hash order. The console supplies the ready beat before it, and what follows it.
pub trait Rules: Clone + Hash + Send + Sync + 'static {
    /// What happens in play, for the [`Show`] to react to.
    type Event: Clone + Send + Sync;

    /// Builds a level that has passed the cartridge's schema, or says what else is wrong with it.
    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault>;

    /// Advances one tick, with one pad for each seat.
    fn tick(&mut self, pads: &[Pad], events: &mut Events<Self::Event>);

    /// The score and lives of `seat`.
    fn stats(&self, seat: Seat) -> Stats;

    /// How the level ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Where `seat` stands among rivals, counted from 1, if something other than the score decides
    /// that. A match's result lists the seats in this order, and by score where it is shared.
    fn place(&self, _seat: Seat) -> Option<usize> {
        None
    }

    /// Whether the next tick counts towards the level's time, which medals and boards go by.
    /// A game returns false once the level is won, so that its celebration costs the player nothing.
    fn is_clock_running(&self) -> bool {
        true
    }

    /// Takes the pads of one tick of the ready beat, for a game that keeps an early press.
    fn wait(&mut self, _pads: &[Pad]) {}

    /// Proofs that this level, freshly started from `level`, cannot be won, each at the tile that is
    /// at fault. It must never name a level that can be: in doubt, it gives none.
    fn obstacles(&self, _level: &Level) -> Vec<Fault> {
        Vec::new()
    }

    /// The line that I shows under `--debug`.
    fn inspect(&self) -> Option<String> {
        None
    }

    /// The state that function key `number` loads under `--debug`.
    fn preset(&self, _number: u8) -> Option<Self> {
        None
    }
}

/// The picture and sound of a level. It follows the rules, and never affects them.
pub trait Show: Clone + Send + Sync + 'static {
    /// The rules that it shows.
    type Rules: Rules;

    /// Prepares the art. `seed` is the setup's, for cosmetic chance.
    fn new(rules: &Self::Rules, seed: u64) -> Self;

    /// Follows one tick of the rules, in which `events` happened.
    fn react(&mut self, rules: &Self::Rules, events: &[EventOf<Self>], cues: &mut Cues);

    /// Redraws the whole frame, starting with [`Frame::begin`], without allocating.
    fn draw(&self, rules: &Self::Rules, view: &View, frame: &mut Frame);

    /// What the HUD shows for `seat`.
    fn meters(&self, _rules: &Self::Rules, _seat: Seat) -> Meters {
        Meters::default()
    }

    /// What wins this level, in at most 60 characters, for the help and pause pages. With none,
    /// they give the cartridge's goal, or the mode's contest.
    fn goal(&self, _rules: &Self::Rules) -> Option<String> {
        None
    }

    /// How `seat` would be seen as a [ghost](View::ghost). None while it is out of the world, and
    /// always in a game that has no ghosts.
    fn pose(&self, _rules: &Self::Rules, _seat: Seat) -> Option<Pose> {
        None
    }

    /// What to play just now.
    fn music(&self, _rules: &Self::Rules) -> Music {
        Music::default()
    }

    /// Follows one tick of the ready beat, which has `left` more. Demos have no ready beat.
    fn wait(&mut self, _rules: &Self::Rules, _left: Ticks) {}

    /// Takes the place of the show that was `seen`, after a [late key](super::Cartridge::timed_buttons) has changed the
    /// last few ticks. It may keep that show's cameras, and start an [`Easing`](super::Easing) for
    /// whatever has moved. Both shows are of one level.
    fn ease_from(&mut self, _rules: &Self::Rules, _seen: &Self, _seen_rules: &Self::Rules) {}
}

type EventOf<S> = <<S as Show>::Rules as Rules>::Event;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Skill {
    /// A newcomer beats it.
    Easy,
    /// A match for somebody who has played an evening.
    #[default]
    Normal,
    /// Good, and still human.
    Hard,
}

/// Plays a seat through the real rules, by pad alone.
pub trait Pilot: Sized + Send + 'static {
    /// The rules that it plays.
    type Rules: Rules;

    /// Takes `seat` of a level in play.
    fn new(rules: &Self::Rules, seat: Seat) -> Self;

    /// Takes `seat` as a bot, which reacts late and misses as a person of that `skill` does.
    fn bot(rules: &Self::Rules, seat: Seat, _skill: Skill) -> Self {
        Self::new(rules, seat)
    }

    /// Gives a bot that has just been made its way of playing.
    fn take_style(&mut self, _style: BotStyle) {}

    /// Makes a copy of the rules into what a person would take them for: without the dangers that
    /// they overlook, and with what they misjudge a little out of place. The pilot then plays by
    /// that copy, which measures how hard a level is.
    fn misperceive(_rules: &mut Self::Rules, _mistakes: Mistakes) {}

    /// The pad for the next tick.
    fn pad(&mut self, rules: &Self::Rules) -> Pad;

    /// The keys to have down in the next tick, when it plays on `keys` in place of a joypad.
    fn fingers(&mut self, rules: &Self::Rules, keys: &dyn Keys) -> Buttons {
        keys.nearest(self.pad(rules))
    }
}

/// A keyboard that reports no releases, for a pilot to play on. Each key is named by its button.
pub trait Keys {
    /// Keeps `fingers` down for one tick, and gives the pad that the rules get for it.
    fn tick(&mut self, fingers: Buttons) -> Pad;

    /// The keys that are down.
    fn fingers(&self) -> Buttons;

    /// Whether one more key can go down in the next tick. If not, it waits its turn.
    fn can_press(&self) -> bool;

    /// The fingers that bring the next tick's pad nearest to `wanted`.
    fn nearest(&self, wanted: Pad) -> Buttons;

    /// A copy, to try a move out on.
    fn copy(&self) -> Box<dyn Keys>;
}

/// The events of one tick.
#[derive(Clone, Debug)]
pub struct Events<E> {
    reported: Option<Vec<E>>,
    pub(super) preview: Option<Preview>,
}

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self { reported: Some(Vec::new()), preview: None }
    }
}

impl<E> Events<E> {
    /// Keeps nothing, for a pilot that thinks ahead.
    pub const fn ignored() -> Self {
        Self { reported: None, preview: None }
    }

    /// For the preview of a tick for which the keys of `seat` may still arrive.
    #[cfg(test)]
    pub(crate) fn awaiting(seat: Seat) -> Self {
        let awaited = super::Seats::from_iter([seat]);
        Self { preview: Some(Preview { awaited, deferred: super::Seats::NONE }), ..Self::default() }
    }

    /// Reports `event`.
    pub fn push(&mut self, event: E) {
        if let Some(events) = &mut self.reported {
            events.push(event);
        }
    }

    /// Ask just before something that must never be taken back, such as the death of `seat`, and
    /// leave it out if this is true. It is true only while a [late key](super::Cartridge::timed_buttons) may still
    /// change the tick, which is played again when none can.
    ///
    /// A game need not ask. The whole picture then stands still before a lost life, until that is sure.
    pub fn defers_fate_of(&mut self, seat: Seat) -> bool {
        if let Some(preview) = &mut self.preview {
            preview.deferred.add(seat);
        }
        self.preview.is_some()
    }

    /// Like [`Self::defers_fate_of`], but true only while the keys of `seat` itself may still be on
    /// their way. It is for what a key in time would prevent, and would disturb the other players.
    pub fn awaits_keys_of(&mut self, seat: Seat) -> bool {
        self.preview.is_some_and(|preview| preview.awaited.has(seat)) && self.defers_fate_of(seat)
    }

    pub(super) fn clear(&mut self) {
        if let Some(events) = &mut self.reported {
            events.clear();
        }
    }

    /// All that have been reported, in order.
    pub fn as_slice(&self) -> &[E] {
        self.reported.as_deref().unwrap_or_default()
    }
}

/// Rules with their show, for a game's tests to play.
#[derive(Clone)]
pub struct Game<S: Show> {
    /// The state of play.
    pub rules: S::Rules,
    /// What follows it.
    pub show: S,
    events: Events<EventOf<S>>,
}

impl<S: Show> Game<S> {
    /// Gives `rules` a show.
    pub fn new(rules: S::Rules, seed: u64) -> Self {
        Self { show: S::new(&rules, seed), rules, events: Events::default() }
    }

    /// Advances one tick.
    pub fn tick(&mut self, pads: &[Pad], cues: &mut Cues) {
        self.events.clear();
        self.rules.tick(pads, &mut self.events);
        self.show.react(&self.rules, self.events.as_slice(), cues);
    }

    /// Redraws the whole frame.
    pub fn draw(&self, view: &View, frame: &mut Frame) {
        self.show.draw(&self.rules, view, frame);
    }
}
