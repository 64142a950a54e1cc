//! A game as the console sees it. The menus, the command line and the level reader follow from it.

use super::{
    Action, AnyRules, BuiltIn, Button, Color, Expedition, Fault, Frame, Level, Mode, Program,
    Schema, Setup, Size, Ticks, Tips, Tune, View,
};

/// The games of a console, in the order of its menu. There is at least one.
pub type Catalogue = &'static [&'static Cartridge];

/// An option of one game, such as `--speed`. It changes the picture alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Its name on the command line.
    pub name: &'static str,
    /// One line for `--help`.
    pub help: &'static str,
    /// The first is the default. [`View::options`] has the place of the one that was chosen.
    pub values: &'static [&'static str],
}

/// The scene that follows the last level of a campaign.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    /// How long it lasts. Its last picture stays behind the score table.
    pub length: Ticks,
    /// Its place among the cartridge's tunes.
    pub tune: usize,
    /// Redraws the whole frame, as it is this long after the scene began.
    pub draw: fn(Ticks, &View, &mut Frame),
}

/// How the editor shows a game's levels.
#[derive(Clone, Copy, Debug)]
pub struct Tileset {
    /// One tile, in pixels. Its height is even.
    pub tile: Size,
    /// Draws the part of a level that lies in the window of a frame that has been begun. The level
    /// may have any size and any fault, and a tile that the schema lacks is left out.
    pub draw: fn(&Level, &mut Frame),
}

/// A game. Start from [`Cartridge::new`], and set the fields that it needs.
#[derive(Debug)]
pub struct Cartridge {
    /// Its name on the command line, in level files and in the store.
    pub id: &'static str,
    /// Its name in menus.
    pub title: &'static str,
    /// What to do, in at most 60 characters.
    pub goal: &'static str,
    /// The colour of its cards.
    pub accent: Color,
    /// What its buttons do.
    pub actions: &'static [Action],
    /// The buttons that count for the picture on which they were pressed. Over a long link a key
    /// arrives a round trip after that picture, so the console puts it back at that tick and plays
    /// the ticks since then again. Any other button acts when it arrives, unless moving it back saves
    /// a life. List a direction too if a timed button depends on it, as a running jump does.
    pub timed_buttons: &'static [Button],
    /// Buttons that are not timed, but turn the player to face a target. No key is moved back past a
    /// press of one of them, or past the start of a turn by mouse or stick, because the player meant
    /// the key to follow that.
    pub aiming_buttons: &'static [Button],
    /// What the help card says about holding keys.
    pub tips: Tips,
    /// What Z and Tab show, in a word or two, if it draws [`View::map`].
    pub map: Option<&'static str>,
    /// Whether it reads [`Pad::turn`](super::Pad::turn), so that the mouse is wanted.
    pub aims: bool,
    /// The ways to play it. The first that fits a number of players is their default.
    pub modes: &'static [Mode],
    /// Whether players at one terminal each need their own part of the screen.
    pub splits: bool,
    /// The size of a usual stage in pixels, if a smaller view scrolls over it. The
    /// console then tells the player how to see more.
    pub stage_size: Option<Size>,
    /// Its options: four at most.
    pub options: &'static [Choice],
    /// What `--debug` does, if it does anything.
    pub debug: Option<&'static str>,
    /// Its music. The show picks among them.
    pub tunes: &'static [Tune],
    /// What its level files may hold.
    pub schema: Schema,
    /// The art of its tiles. With none, the editor shows their characters.
    pub tileset: Option<Tileset>,
    /// The text of a small level that can be won, which a new file starts as. If it is empty, the
    /// first built-in level serves.
    pub starter: &'static str,
    /// The levels of its campaign, in order. There is at least one.
    pub levels: &'static [BuiltIn],
    /// Its generator and upgrades. With them and a pilot, it has expeditions and a daily challenge.
    pub expedition: Option<Expedition>,
    /// The pilot's results, which medals are set from and which stand on the boards. Each line has a
    /// level's id, ticks and perhaps a score. Later lines may have a mode's name in place of an id.
    pub pars: &'static str,
    /// The `pars` of each earlier version of its rules, after that version's number. With them,
    /// players keep the medals that they won then.
    pub earlier_pars: &'static [(u32, &'static str)],
    /// What follows the last level.
    pub ending: Option<Ending>,
    /// Goes up with every release that changes its rules or its levels. Replays and boards are of
    /// one version, which is never 0.
    pub version: u32,
    /// Its rules, show and pilot.
    pub program: Program,
}

impl Cartridge {
    /// A silent game for one player, with no buttons, tiles or levels yet.
    pub const fn new(id: &'static str, title: &'static str, program: Program) -> Self {
        Self {
            id,
            title,
            goal: "",
            accent: Color::WHITE,
            actions: &[],
            timed_buttons: &[],
            aiming_buttons: &[],
            tips: Tips::RUNNING,
            map: None,
            aims: false,
            modes: &[Mode::CAMPAIGN],
            splits: false,
            stage_size: None,
            options: &[],
            debug: None,
            tunes: &[],
            schema: Schema::new(&[], &[]),
            tileset: None,
            starter: "",
            levels: &[],
            expedition: None,
            pars: "",
            earlier_pars: &[],
            ending: None,
            version: 1,
            program,
        }
    }

    pub(crate) fn find(catalogue: Catalogue, id: &str) -> Option<&'static Self> {
        catalogue.iter().copied().find(|game| game.id.eq_ignore_ascii_case(id))
    }

    /// Its title, and any mode's but the first: `Snake duel`.
    pub(crate) fn title_of(&self, mode: &Mode) -> String {
        if mode.name == self.modes[0].name {
            self.title.into()
        } else {
            format!("{} {}", self.title, mode.name)
        }
    }

    /// Whether a view of `size` pixels leaves out more than a fifth of its stage's width or height.
    pub(crate) fn shows_part_of_stage(&self, size: Size) -> bool {
        self.stage_size.is_some_and(|stage| 5 * size.w < 4 * stage.w || 5 * size.h < 4 * stage.h)
    }

    /// The built-in levels that `mode` plays.
    pub fn levels_of(&self, mode: &Mode) -> &'static [BuiltIn] {
        mode.levels.unwrap_or(self.levels)
    }

    /// The first of its modes that has room for `seats`.
    pub fn mode_for(&self, seats: usize) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.seats.contains(&seats))
    }

    /// Its mode for partners who play its own levels, if it has one.
    pub(crate) fn co_op_mode(&self) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| !mode.is_versus() && !mode.is_solo() && mode.levels.is_none())
    }

    /// The mode that `level` is made for: the first, unless its `mode` key names another.
    pub fn mode_of(&self, level: &Level) -> Result<&'static Mode, Fault> {
        let modes = Vec::from_iter(self.modes.iter().map(|mode| (mode.name, mode)));
        level.word("mode", level.text("mode").unwrap_or(modes[0].0), &modes)
    }

    /// Whether `level` can be started in the mode that it is made for.
    pub fn check(&self, level: &Level) -> Result<(), Fault> {
        let mode = self.mode_of(level)?;
        self.start(level, &Setup::new(0, mode, *mode.seats.start())).map(drop)
    }

    pub(crate) fn start(&self, level: &Level, setup: &Setup) -> Result<Box<dyn AnyRules>, Fault> {
        self.schema.check(level)?;
        (self.program.start_rules)(level, setup)
    }
}
