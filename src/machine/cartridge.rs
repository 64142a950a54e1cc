//! The interface between a game and the console.

use super::{Color, Cues, Fault, Frame, Level, Pad, Seat, Status, Tune, View};

/// One level being played: a deterministic value, with no floats or hash order in its rules.
/// The room supplies the ready beat before it, and the next level or the game-over screen after.
pub trait Game: Clone + Send + 'static {
    type Pilot: Pilot<Self>;

    /// Builds the level, or says what is wrong with it.
    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault>;

    /// Advances one field. An empty seat's pad is idle.
    fn tick(&mut self, pads: &[Pad; 2], cues: &mut Cues);

    /// Redraws the whole frame, starting with [`Frame::begin`], without allocating.
    fn draw(&self, view: &View, frame: &mut Frame);

    fn status(&self, seat: Seat) -> Status;

    /// Answers a key of `--debug`, perhaps with a line to show.
    fn debug(&mut self, _key: DebugKey) -> Option<String> {
        None
    }
}

/// Plays a seat through the real rules, by pad alone.
pub trait Pilot<G>: Send + 'static {
    fn new(game: &G, seat: Seat) -> Self;

    /// The pad for the next field.
    fn pad(&mut self, game: &G) -> Pad;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebugKey {
    Inspect,
    /// F1 to F10, counted from 0.
    Pose(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Solo,
    Coop,
    Versus,
}

impl Mode {
    pub fn seats(self) -> &'static [Seat] {
        if self == Self::Solo { &[Seat::One] } else { &Seat::BOTH }
    }
}

/// A way for two people to play a game.
#[derive(Debug, PartialEq, Eq)]
pub struct Duo {
    pub mode: Mode,
    /// One lower-case word: `duel`, `race` or `co-op`.
    pub name: &'static str,
    /// How one player beats the other, in at most 60 characters. Partners share the game's goal.
    pub contest: Option<&'static str>,
    pub counts_lives: bool,
}

impl Duo {
    pub const COOP: Self =
        Self { mode: Mode::Coop, name: "co-op", contest: None, counts_lives: true };

    pub const fn versus(name: &'static str, contest: &'static str, counts_lives: bool) -> Self {
        Self { mode: Mode::Versus, name, contest: Some(contest), counts_lives }
    }
}

/// What a seat takes from one level to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carry {
    pub score: u32,
    pub lives: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: u64,
    pub mode: Mode,
    pub carry: [Carry; 2],
}

impl Setup {
    /// The start of a new game: no score, and three lives.
    pub const fn new(seed: u64, mode: Mode) -> Self {
        Self { seed, mode, carry: [Carry { score: 0, lives: 3 }; 2] }
    }
}

/// How keys become buttons, and how holds are inferred where releases are not reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// Only presses of the four directions matter.
    Steering,
    /// Run, climb, jump and fire.
    Platform,
    /// Walk, turn, strafe, fire, use and run.
    FirstPerson,
}

/// A line of a game's controls card. The console names the keys that are bound to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    AllDirections,
    LeftRight,
    UpDown,
    Strafe,
    Jump,
    Fire,
    Use,
    Run,
    Zoom,
    Map,
}

/// A game as the catalogue lists it.
#[derive(Debug)]
pub struct Cartridge {
    /// Its name on the command line, in level files and in the store.
    pub id: &'static str,
    pub title: &'static str,
    /// What to do, in at most 60 characters.
    pub goal: &'static str,
    pub accent: Color,
    pub scheme: Scheme,
    /// Each with a word or two on what it does.
    pub controls: &'static [(Control, &'static str)],
    /// The first is the default for two players.
    pub duos: &'static [Duo],
    /// Whether two players at one terminal each need their own side of the screen.
    pub splits: bool,
    pub tune: Tune,
    /// The text of each built-in level.
    pub levels: &'static [&'static str],
    /// Always [`boot`], for the game's type.
    pub boot: Boot,
}

impl Cartridge {
    /// The built-in level `index`, counted from 0.
    pub fn level(&self, index: usize) -> Level {
        Level::parse(self.levels[index]).expect("the tests read every built-in level")
    }

    pub fn has(&self, control: Control) -> bool {
        self.controls.iter().any(|&(each, _)| each == control)
    }

    /// Whether `level` can be played, alone and by two.
    pub fn check(&self, level: &Level) -> Result<(), Fault> {
        let mut modes = [Mode::Solo].into_iter().chain(self.duos.iter().map(|duo| duo.mode));
        modes.try_for_each(|mode| (self.boot)(level, &Setup::new(0, mode)).map(drop))
    }
}

type Boot = fn(&Level, &Setup) -> Result<Box<dyn Running>, Fault>;

/// The texts of `levels/GAME/NAME.txt`, for [`Cartridge::levels`].
macro_rules! levels {
    ($game:literal: $($name:literal),+ $(,)?) => {
        &[$(include_str!(
            concat!(env!("CARGO_MANIFEST_DIR"), "/levels/", $game, "/", $name, ".txt")
        )),+]
    };
}
pub(crate) use levels;

/// Any [`Game`] with its pilots, as a room holds it.
pub trait Running: Send {
    fn tick(&mut self, pads: &[Pad; 2], cues: &mut Cues);
    fn draw(&self, view: &View, frame: &mut Frame);
    fn status(&self, seat: Seat) -> Status;
    fn debug(&mut self, key: DebugKey) -> Option<String>;
    /// What the pilot would press next.
    fn pilot(&mut self, seat: Seat) -> Pad;
}

pub fn boot<G: Game>(level: &Level, setup: &Setup) -> Result<Box<dyn Running>, Fault> {
    Ok(Box::new(Booted { game: G::start(level, setup)?, pilots: [None, None] }))
}

struct Booted<G: Game> {
    game: G,
    pilots: [Option<G::Pilot>; 2],
}

impl<G: Game> Running for Booted<G> {
    fn tick(&mut self, pads: &[Pad; 2], cues: &mut Cues) {
        self.game.tick(pads, cues);
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        self.game.draw(view, frame);
    }

    fn status(&self, seat: Seat) -> Status {
        self.game.status(seat)
    }

    fn debug(&mut self, key: DebugKey) -> Option<String> {
        self.game.debug(key)
    }

    fn pilot(&mut self, seat: Seat) -> Pad {
        let game = &self.game;
        self.pilots[seat.index()].get_or_insert_with(|| G::Pilot::new(game, seat)).pad(game)
    }
}
