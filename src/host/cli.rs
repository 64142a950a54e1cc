//! The command line. SSH commands share its parts.

use super::{level_file, serve};
use crate::arcade::{Cap, Course, Name, Plan};
use crate::console::{ColorChoice, Settings, Start, ViewChoice, Visit};
use crate::games::CATALOGUE;
use crate::machine::{Cartridge, Mode, Precision, Scheme, Size};
use crate::terminal::Grid;
use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

const AFTER_HELP: &str = "\
With no command, halfblock opens its menu.

Keys: arrows or WASD move, Space jumps, X fires, P pauses, - and + change the frame rate,
? shows the help card, and Ctrl-C quits. A joypad does all of that too.

Scores and settings are kept in the platform's data folder, or in $HALFBLOCK_DATA.";

/// A games console for the terminal
#[derive(Parser)]
#[command(name = "halfblock", version, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game, without going through the menu
    Play(Play),
    /// Watch a game play itself
    Demo(Demo),
    /// Record the demo as a .cast, a .gif or a .png, without a terminal
    Record(Record),
    /// List the built-in levels
    Levels(Levels),
    /// Check level files, and fail if one has a fault
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print the top tens
    Scores(Scores),
    /// Say what this terminal, joypad and sound device can do, and what to change
    Doctor,
    /// Run an arcade that people join with ssh
    Serve(serve::Options),
    /// Join an arcade through the system's ssh, with your own joypad and speakers
    #[command(override_usage = "halfblock connect [SSH OPTIONS] HOST [COMMAND]")]
    Connect {
        /// Passed to ssh as they are
        #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Man,
}

fn game() -> impl TypedValueParser<Value = &'static Cartridge> {
    let names = CATALOGUE.iter().map(|game| PossibleValue::new(game.id).help(game.goal));
    PossibleValuesParser::new(names).try_map(|id| crate::games::find(&id).ok_or("unknown game"))
}

#[derive(Clone)]
pub enum LevelChoice {
    Number(usize),
    File(PathBuf),
}

fn level(text: &str) -> Result<LevelChoice, std::convert::Infallible> {
    Ok(text.parse().map_or_else(|_| LevelChoice::File(text.into()), LevelChoice::Number))
}

fn size(text: &str) -> Result<Size, String> {
    let parts =
        text.split_once(['x', 'X']).and_then(|(w, h)| Some((w.parse().ok()?, h.parse().ok()?)));
    let (least, most) = (crate::console::SMALLEST, Grid::MAX);
    match parts {
        Some((w, h)) if (least.w..=most.w).contains(&w) && (least.h..=most.h).contains(&h) => {
            Ok(Size::new(w, h))
        }
        _ => {
            Err(format!("use COLUMNSxROWS, from {}x{} to {}x{}", least.w, least.h, most.w, most.h))
        }
    }
}

fn room(text: &str) -> Result<Name, String> {
    let name = Some(Name::new(text)).filter(|name| name.as_str() == text);
    name.ok_or_else(|| format!("use up to {} letters, digits, `-`, `_` and `.`", Name::LONGEST))
}

/// Flags that stand in for settings, for one visit.
#[derive(Args, Clone, Default)]
pub struct Looks {
    /// The frame-rate cap. It never changes the game's speed
    #[arg(long)]
    hz: Option<Cap>,
    /// How pictures are drawn
    #[arg(long, ignore_case = true)]
    view: Option<ViewChoice>,
    /// How many colours to use
    #[arg(long, ignore_case = true)]
    colors: Option<ColorChoice>,
    /// Raybox: draw in Q12.12, Q12.9, Q12.8, Q11.9 or Q10.8 fixed point
    #[arg(long, value_name = "FORMAT")]
    precision: Option<Precision>,
    /// Raybox: I shows the vectors, and F1-F10 load test poses. Scores are not kept
    #[arg(long)]
    debug: bool,
}

#[derive(Args)]
pub struct Game {
    #[arg(value_parser = game(), ignore_case = true)]
    game: &'static Cartridge,
    /// A built-in level, or a file of your own, which reloads when it is saved
    #[arg(long, value_name = "NUMBER|FILE", value_parser = level)]
    pub level: Option<LevelChoice>,
    /// Makes the game's chance repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    looks: Looks,
}

#[derive(Args)]
pub struct Demo {
    #[command(flatten)]
    pub game: Game,
    /// Start without sound
    #[arg(long)]
    mute: bool,
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub demo: Demo,
    /// 2 shares this terminal: two joypads, a joypad and the keyboard, or one keyboard
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=2))]
    players: u8,
    /// How two play, where a game has a choice: Raybox has co-op and duel
    #[arg(long)]
    mode: Option<String>,
    /// Make or join this room, and play with whoever else does
    #[arg(long, value_name = "NAME", value_parser = room, hide = true)]
    pub room: Option<Name>,
    /// Also record what you see, as an asciicast
    #[arg(long, value_name = "FILE.cast")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct Record {
    #[command(flatten)]
    pub game: Game,
    /// The file to write or replace. A .png holds the last frame
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// The terminal's size
    #[arg(long, default_value = "80x24", value_parser = size)]
    pub size: Size,
    /// How much of the demo to play, up to an hour
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=3600))]
    pub seconds: u32,
}

#[derive(Args)]
pub struct Levels {
    #[arg(value_parser = game(), ignore_case = true)]
    pub game: Option<&'static Cartridge>,
}

#[derive(Args)]
pub struct Scores {
    #[command(flatten)]
    pub of: Levels,
    /// Print one JSON array
    #[arg(long)]
    pub json: bool,
}

/// How a visit begins.
pub struct Launch {
    pub start: Start,
    looks: Looks,
    mute: bool,
    /// The player's own level, to reload.
    pub level_file: Option<(&'static Cartridge, PathBuf)>,
    pub cast: Option<PathBuf>,
}

impl Launch {
    pub fn new(start: Start) -> Self {
        Self { start, looks: Looks::default(), mute: false, level_file: None, cast: None }
    }

    pub fn menu() -> Self {
        Self::new(Start::Menu)
    }

    /// Lays the flags over what the player has stored.
    pub fn apply(&self, visit: &mut Visit) {
        let Settings { cap, view, colors, mute, .. } = &mut visit.profile.settings;
        *cap = self.looks.hz.unwrap_or(*cap);
        *view = self.looks.view.unwrap_or(*view);
        *colors = self.looks.colors.unwrap_or(*colors);
        *mute |= self.mute;
        visit.precision = self.looks.precision.unwrap_or_default();
        visit.debug = self.looks.debug;
        visit.recorded |= self.cast.is_some();
    }
}

impl Game {
    pub fn launch(&self, mode: Mode, start: impl FnOnce(Plan) -> Start) -> Result<Launch> {
        let (cartridge, count) = (self.game, self.game.levels.len());
        let traced = self.looks.debug || self.looks.precision.is_some();
        ensure!(
            !traced || cartridge.scheme == Scheme::FirstPerson,
            "--precision and --debug are for raybox"
        );
        let mut level_file = None;
        let course = match &self.level {
            None => Course::BuiltIn(0),
            Some(LevelChoice::Number(number)) if (1..=count).contains(number) => {
                Course::BuiltIn(number - 1)
            }
            Some(LevelChoice::Number(number)) => {
                bail!("{} has levels 1 to {count}, not {number}", cartridge.id)
            }
            Some(LevelChoice::File(file)) => {
                level_file = Some((cartridge, file.clone()));
                Course::Own(Arc::new(level_file::load(file, Some(cartridge))?))
            }
        };
        let plan = Plan { cartridge, course, mode, seed: self.seed.unwrap_or_else(rand::random) };
        Ok(Launch { looks: self.looks.clone(), level_file, ..Launch::new(start(plan)) })
    }
}

impl Demo {
    pub fn launch(&self) -> Result<Launch> {
        Ok(Launch { mute: self.mute, ..self.game.launch(Mode::Solo, Start::Demo)? })
    }
}

impl Play {
    pub fn launch(&self) -> Result<Launch> {
        let Demo { game, mute } = &self.demo;
        let duos = game.game.duos;
        let mode = match &self.mode {
            None if self.players == 1 && self.room.is_none() => Mode::Solo,
            wanted => match duos
                .iter()
                .find(|duo| wanted.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(duo.name)))
            {
                Some(duo) => duo.mode,
                None => {
                    let names: Vec<&str> = duos.iter().map(|duo| duo.name).collect();
                    bail!("two play {} as: {}", game.game.id, names.join(", "))
                }
            },
        };
        let is_cast =
            |file: &PathBuf| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("cast"));
        ensure!(self.record.as_ref().is_none_or(is_cast), "--record writes a .cast file");
        let start = |plan| match &self.room {
            Some(name) => Start::Room(name.clone(), plan),
            None => Start::Play(plan),
        };
        Ok(Launch { mute: *mute, cast: self.record.clone(), ..game.launch(mode, start)? })
    }
}
