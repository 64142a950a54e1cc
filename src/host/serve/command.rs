//! The commands that an SSH client may give: the local grammar, less anything that names a file.

use super::admin::AdminCommand;
use super::pack_commands::MakerCommand;
use super::profile::ProfileCommand;
use super::server::Server;
use crate::arcade::{Name, NameError};
use crate::console::Start;
use crate::host::cli::{
    CupOptions, Demo, DisplayOptions, Game, Launch, LevelArg, Levels, Play, Scores, with_games,
};
use crate::records::ReplayId;
use anyhow::{Result, anyhow, bail, ensure};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

const LONGEST_COMMAND: usize = 512;
const NO_FILES: &str = "options that name a file do not work on a server";

/// A games arcade. With no command, it opens the menu
#[derive(Parser)]
#[command(name = "halfblock", bin_name = "ssh -t HOST", no_binary_name = true)]
struct Remote {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game, alone or in a room
    Play(Play),
    /// Play a cup: short matches across all the games, with points for places
    Cup(CupOptions),
    /// Join a room, whatever it is playing
    Join {
        #[arg(value_parser = Name::parse)]
        room: Name,
        /// A private room shows its code
        code: Option<String>,
        #[command(flatten)]
        display: DisplayOptions,
    },
    /// Join whoever is playing, or start a game that others can join
    Quick,
    /// Watch a game play itself
    Demo(Demo),
    /// Watch a room or a player
    Watch { name: String },
    /// For a projector: follow the best of what is going on, until Ctrl-C
    Tv(DisplayOptions),
    /// List the finished games for several, newest first
    Matches {
        #[arg(long)]
        json: bool,
    },
    /// Print the standings of every event, or of one
    Events {
        name: Option<String>,
        #[arg(long)]
        json: bool,
    },
    /// Watch a replay that `scores` lists. With no terminal, write it as a file
    Replay { id: ReplayId },
    /// List the levels and the packs
    Levels(Levels),
    /// Print a pack as one text file, which `halfblock install` takes
    #[command(override_usage = "ssh HOST fetch <NAME> > FILE")]
    Fetch { name: String },
    #[command(flatten)]
    Maker(MakerCommand),
    /// Print the top tens
    Scores(Scores),
    /// List who is here, and what they are doing
    Who,
    #[command(flatten)]
    Profile(ProfileCommand),
    /// Run the arcade. These are for the host's own keys
    #[command(subcommand)]
    Admin(AdminCommand),
}

pub enum SshCommand {
    Console(Box<Launch>),
    /// What it starts depends on who has asked, because not everybody can play every pack.
    Play(Box<Play>),
    Demo(Box<Demo>),
    Levels(Levels),
    Fetch(String),
    Maker(MakerCommand),
    Scores(Scores),
    Replay(ReplayId),
    Matches {
        json: bool,
    },
    Events {
        name: Option<String>,
        json: bool,
    },
    Who,
    Profile(ProfileCommand),
    Admin(AdminCommand),
    Print(String),
    Refuse(String),
}

impl SshCommand {
    pub fn parse(line: &str, server: &Server) -> Self {
        read(line, server).unwrap_or_else(|error| Self::Refuse(format!("{error:#}")))
    }
}

fn read(line: &str, server: &Server) -> Result<SshCommand> {
    let catalogue = server.catalogue;
    ensure!(line.len() <= LONGEST_COMMAND, "a command is at most {LONGEST_COMMAND} bytes");
    let words = shlex::split(line).ok_or_else(|| anyhow!("that command has an open quote"))?;
    let matches = with_games(grammar(), catalogue).try_get_matches_from(words);
    let command = match matches.and_then(|matches| Remote::from_arg_matches(&matches)) {
        Ok(remote) => remote.command,
        Err(help) if !help.use_stderr() => return Ok(SshCommand::Print(help.to_string())),
        Err(error) if error.kind() == clap::error::ErrorKind::InvalidSubcommand => {
            bail!("this arcade has no such command: `help` lists those that it has")
        }
        Err(error) => bail!("{}", error.to_string().trim_start_matches("error: ").trim_end()),
    };
    let console = |launch: Launch| SshCommand::Console(launch.into());
    Ok(match command {
        None => console(Launch::new(Start::Menu)),
        Some(Command::Play(play)) => {
            ensure!(play.record.is_none() && !names_file(&play.demo.game), NO_FILES);
            check_room_name(play.room.as_ref(), server)?;
            SshCommand::Play(play.into())
        }
        Some(Command::Demo(demo)) => {
            ensure!(!names_file(&demo.game), NO_FILES);
            SshCommand::Demo(demo.into())
        }
        Some(Command::Cup(cup)) => {
            check_room_name(cup.room.as_ref(), server)?;
            console(cup.launch(catalogue)?)
        }
        Some(Command::Join { room, code, display }) => {
            console(Launch::new(Start::Join { room, code }).with_display(display))
        }
        Some(Command::Tv(display)) => console(Launch::new(Start::Tv).with_display(display)),
        Some(Command::Matches { json }) => SshCommand::Matches { json },
        Some(Command::Events { name, json }) => SshCommand::Events { name, json },
        Some(Command::Quick) => console(Launch::new(Start::Quick(None))),
        Some(Command::Watch { name }) => console(Launch::new(Start::Watch(name))),
        Some(Command::Levels(levels)) => SshCommand::Levels(levels),
        Some(Command::Fetch { name }) => SshCommand::Fetch(name),
        Some(Command::Maker(command)) => SshCommand::Maker(command),
        Some(Command::Replay { id }) => SshCommand::Replay(id),
        Some(Command::Who) => SshCommand::Who,
        Some(Command::Profile(command)) => SshCommand::Profile(command),
        Some(Command::Admin(command)) => SshCommand::Admin(command),
        Some(Command::Scores(scores)) => SshCommand::Scores(scores),
    })
}

fn check_room_name(room: Option<&Name>, server: &Server) -> Result<()> {
    let error = room.and_then(|room| server.online.accounts.lock().filter_name(room).err());
    ensure!(error != Some(NameError::Filtered), "that name is not available for a room here");
    Ok(())
}

/// Options that name a file are still read, so that their refusal can say why.
fn grammar() -> clap::Command {
    let numbered = |command: clap::Command| {
        command.mut_arg("level", |level| level.value_name("NUMBER").help("The level to start at"))
    };
    let with_rooms = |command: clap::Command| {
        command
            .mut_arg("room", |room| room.hide(false))
            .mut_arg("private", |private| private.hide(false))
    };
    Remote::command()
        .mut_subcommand("demo", numbered)
        .mut_subcommand("cup", with_rooms)
        .mut_subcommand("play", |play| {
            with_rooms(numbered(play)).mut_arg("record", |record| record.hide(true))
        })
}

fn names_file(game: &Game) -> bool {
    matches!(game.level, Some(LevelArg::File(_)))
}
