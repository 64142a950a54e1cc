//! The commands and their options. What depends on the games is added from the catalogue.

use super::ServeOptions;
use crate::arcade::{Cup, Name};
use crate::console::MOST_VIEWS;
use crate::host::packs::PackName;
use crate::machine::{Cartridge, Catalogue, Seat, Size, Skill};
use crate::records::{ColorChoice, ViewChoice};
use crate::run::RunSpec;
use crate::terminal::CellGrid;
use crate::time::Cap;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Args, FromArgMatches, Parser, Subcommand, value_parser};
use std::ffi::OsString;
use std::path::PathBuf;

/// Begins the id of each game's own option.
const OPTION: &str = "option:";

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
    /// Play a cup: short matches across all the games, with points for places
    Cup(CupOptions),
    /// Watch a game play itself
    Demo(Demo),
    /// Record the demo as a .cast, a .gif, a .png or a .replay, without a terminal
    Record(Record),
    /// Watch a replay, or convert it
    Replay(Replay),
    /// List the built-in levels, and your packs
    Levels(Levels),
    /// Print a level of an expedition, as a level file
    Generate(Generate),
    /// Check levels, packs and replays, and fail if one has a fault or cannot be won
    Check {
        #[arg(required = true, value_name = "FILE|FOLDER")]
        paths: Vec<PathBuf>,
    },
    /// Make or change a level
    Edit {
        /// With none, the level is kept among your own, which the menu lists
        file: Option<PathBuf>,
        /// The game that a new level is for
        #[arg(long, value_parser = no_game, ignore_case = true)]
        game: Option<&'static Cartridge>,
    },
    /// Print a pack as one text file, for a friend to install or for a server's `submit`
    Export {
        /// One that `levels` lists, or any folder of levels, or one level
        #[arg(value_name = "NAME|FOLDER")]
        pack: PathBuf,
    },
    /// Add a level, or a pack that `export` or a server's `fetch` has written, to your own
    Install {
        /// It may be a pack's folder. With `-`, it is read from standard input
        file: PathBuf,
        /// Install it under this name, and not its own
        #[arg(long = "as", value_name = "NAME", value_parser = PackName::parse)]
        name: Option<PackName>,
        /// Move any pack of yours that has its name to `deleted` in the data folder. The records of unchanged levels stay
        #[arg(long)]
        replace: bool,
    },
    /// Print the top tens
    Scores(Scores),
    /// Copy the store of scores, profiles and replays, also while it is in use
    Backup {
        /// The file to write or replace
        file: PathBuf,
    },
    /// Say what this terminal, joypad and sound device can do, and what to change
    Doctor,
    /// Run an arcade that people join with ssh
    Serve(ServeOptions),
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

/// All that `--mode` takes for `game`.
pub(super) fn mode_names(game: &'static Cartridge) -> String {
    let mut names = Vec::from_iter(game.modes.iter().map(|mode| mode.name));
    names.extend(RunSpec::expedition(game, 0).map(|_| RunSpec::EXPEDITION));
    names.extend(RunSpec::new(game, 0, 0).time_trial().map(|_| RunSpec::TIME_TRIAL));
    names.join(", ")
}

/// Tells each command of `grammar` the games, with their modes and options.
pub fn with_games(grammar: clap::Command, catalogue: Catalogue) -> clap::Command {
    let listed = |about: &str, say: fn(&'static Cartridge) -> Option<String>| {
        let games =
            catalogue.iter().filter_map(|game| Some(format!("{}: {}", game.title, say(game)?)));
        Vec::from_iter([about.to_owned()].into_iter().chain(games)).join(". ")
    };
    let modes = listed("The way to play", |game| Some(mode_names(game)));
    let debug = listed("Keys for testing, which keep the score out of the tables", |game| {
        game.debug.map(String::from)
    });
    let names = catalogue.iter().map(|game| PossibleValue::new(game.id).help(game.goal));
    let games = PossibleValuesParser::new(names)
        .try_map(move |id| Cartridge::find(catalogue, &id).ok_or("unknown game"));
    grammar.mut_subcommands(|command| {
        let mut command = command.mut_args(|arg| match arg.get_id().as_str() {
            "game" => arg.value_parser(games.clone()),
            "mode" => arg.help(&modes),
            "debug" => arg.help(&debug),
            _ => arg,
        });
        if command.get_arguments().any(|arg| arg.get_id() == "debug") {
            for game in catalogue {
                command = with_options_of(game, command);
            }
        }
        command
    })
}

/// Adds the game's own options. One that an earlier game has too is shared with that.
fn with_options_of(game: &Cartridge, mut command: clap::Command) -> clap::Command {
    for option in game.options {
        let help = format!("{}: {} ({})", game.title, option.help, option.values.join(", "));
        let arg =
            Arg::new(format!("{OPTION}{}", option.name)).long(option.name).value_name("VALUE");
        if command.get_arguments().all(|other| other.get_id() != arg.get_id()) {
            command = command.arg(arg.help(help));
        }
    }
    command
}

/// Stands in for the parser that [`with_games`] supplies.
fn no_game(_: &str) -> Result<&'static Cartridge, &'static str> {
    Err("there are no games")
}

/// The games' own options that were given, by name.
#[derive(Clone, Default)]
pub struct GameOptions(pub Vec<(String, String)>);

impl FromArgMatches for GameOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |id: &str| {
            Some((id.strip_prefix(OPTION)?.into(), matches.get_one::<String>(id)?.clone()))
        };
        Ok(Self(matches.ids().filter_map(|id| given(id.as_str())).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}

impl Args for GameOptions {
    fn augment_args(command: clap::Command) -> clap::Command {
        command
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        command
    }
}

#[derive(Clone)]
pub enum LevelArg {
    Number(usize),
    File(PathBuf),
}

fn level(text: &str) -> Result<LevelArg, std::convert::Infallible> {
    Ok(text.parse().map_or_else(|_| LevelArg::File(text.into()), LevelArg::Number))
}

fn size(text: &str) -> Result<Size, String> {
    let parts =
        text.split_once(['x', 'X']).and_then(|(w, h)| Some((w.parse().ok()?, h.parse().ok()?)));
    let least = crate::console::SMALLEST_WINDOW;
    let most = CellGrid::MAX;
    match parts {
        Some((w, h)) if (least.w..=most.w).contains(&w) && (least.h..=most.h).contains(&h) => {
            Ok(Size::new(w, h))
        }
        _ => {
            Err(format!("use COLUMNSxROWS, from {}x{} to {}x{}", least.w, least.h, most.w, most.h))
        }
    }
}

/// Flags that stand in for settings, for one visit.
#[derive(Args, Clone, Default)]
pub struct DisplayOptions {
    /// The frame-rate cap. It never changes the game's speed
    #[arg(long)]
    pub hz: Option<Cap>,
    /// How pictures are drawn
    #[arg(long, ignore_case = true)]
    pub view: Option<ViewChoice>,
    /// How many colours to use
    #[arg(long, ignore_case = true)]
    pub colors: Option<ColorChoice>,
}

#[derive(Args)]
pub struct Game {
    #[arg(value_parser = no_game, ignore_case = true)]
    pub game: &'static Cartridge,
    /// A built-in level, or a folder of your own, or a file, which reloads when it is saved
    #[arg(long, value_name = "NUMBER|FILE|FOLDER", value_parser = level)]
    pub level: Option<LevelArg>,
    /// A pack that `levels` lists, in place of the built-in levels
    #[arg(long, value_name = "NAME")]
    pub pack: Option<String>,
    /// The way to play it, such as `co-op` or `duel`
    #[arg(long, value_name = "NAME")]
    pub mode: Option<String>,
    /// Makes the game's chance repeatable, and the run practice
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub display: DisplayOptions,
    #[arg(long)]
    pub debug: bool,
    #[command(flatten)]
    pub options: GameOptions,
}

#[derive(Args)]
pub struct Demo {
    #[command(flatten)]
    pub game: Game,
    /// Start without sound
    #[arg(long)]
    pub mute: bool,
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub demo: Demo,
    /// How many people play: at this terminal, with joypads or a side of the keyboard each, or in the room
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=Seat::MOST as i64))]
    pub players: Option<u8>,
    /// How many bots play with them
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=RunSpec::MOST_BOTS as i64))]
    pub bots: Option<u8>,
    /// How well bots play
    #[arg(long, ignore_case = true, default_value = "normal")]
    pub skill: Skill,
    /// Make or join this room, and play with whoever else does
    #[arg(long, value_name = "NAME", value_parser = Name::parse, hide = true)]
    pub room: Option<Name>,
    /// Make the room private: it is not listed, and is joined by the code that it shows
    #[arg(long, requires = "room", hide = true)]
    pub private: bool,
    /// Play today's challenge, by the UTC date
    #[arg(long, conflicts_with_all = ["level", "pack", "seed", "players", "bots", "mode", "room"])]
    pub daily: bool,
    /// Go on with your unfinished run
    #[arg(long = "continue", conflicts_with_all = ["level", "pack", "seed", "players", "bots", "mode", "room", "daily", "debug"])]
    pub resume: bool,
    /// Also record what you see as an asciicast, or your last run as a replay
    #[arg(long, value_name = "FILE.cast|FILE.replay")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct CupOptions {
    /// How many people play at this terminal
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "room", value_parser = value_parser!(u8).range(1..=MOST_VIEWS as i64))]
    pub players: u8,
    /// How many bots play. At one terminal they make the number up to four, unless you say
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..Cup::MOST_ENTRANTS as i64))]
    pub bots: Option<u8>,
    /// How well bots play
    #[arg(long, ignore_case = true, default_value = "normal")]
    pub skill: Skill,
    /// Make or join this room, for up to eight
    #[arg(long, value_name = "NAME", value_parser = Name::parse, hide = true)]
    pub room: Option<Name>,
    /// Make the room private: it is not listed, and is joined by the code that it shows
    #[arg(long, requires = "room", hide = true)]
    pub private: bool,
    #[command(flatten)]
    pub display: DisplayOptions,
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
pub struct Replay {
    /// A file, the id of a replay that `scores` lists, or `last`
    #[arg(value_name = "FILE|ID")]
    pub replay: PathBuf,
    /// Write it as a .gif, a .cast, a .png of its last frame, or a .replay
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// The terminal's size, for --out
    #[arg(long, default_value = "80x24", value_parser = size)]
    pub size: Size,
    #[command(flatten)]
    pub display: DisplayOptions,
}

#[derive(Args)]
pub struct Levels {
    #[arg(value_parser = no_game, ignore_case = true)]
    pub game: Option<&'static Cartridge>,
}

#[derive(Args)]
pub struct Generate {
    #[arg(value_parser = no_game, ignore_case = true)]
    pub game: &'static Cartridge,
    /// The expedition, as `play --mode expedition --seed N` plays it
    #[arg(long, value_name = "N")]
    pub seed: u64,
    /// Which of its levels, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    pub depth: u16,
}

#[derive(Args)]
pub struct Scores {
    #[command(flatten)]
    pub of: Levels,
    /// Print this board alone, to its thousandth row: a mode, expedition, level-N-time, level-N-score or daily-DATE, with /PACK after it for a pack
    #[arg(long, value_name = "NAME")]
    pub board: Option<String>,
    /// Print the boards of this week, which began on Monday, UTC
    #[arg(long)]
    pub week: bool,
    /// Print one JSON array
    #[arg(long)]
    pub json: bool,
}
