//! The commands that an SSH client may give: the local grammar, less anything that names a file.

use super::admin::AdminCommand;
use super::profile::ProfileCommand;
use super::server::Server;
use crate::arcade::NameError;
use crate::console::Start;
use crate::host::cli::{Demo, Game, Launch, LevelArg, Levels, Play, Scores, with_games};
use crate::host::reports;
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
    /// Join whoever is playing, or start a game that others can join
    Quick,
    /// Watch a game play itself
    Demo(Demo),
    /// Watch a room or a player
    Watch { name: String },
    /// Watch a replay that `scores` lists. With no terminal, write it as a file
    Replay { id: ReplayId },
    /// List the levels
    Levels(Levels),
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
    Scores(Scores),
    Replay(ReplayId),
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
            if let Some(room) = &play.room {
                let error = server.online.accounts.lock().filter_name(room).err();
                ensure!(
                    error != Some(NameError::Filtered),
                    "that name is not available for a room here"
                );
            }
            console(play.launch(catalogue, true)?)
        }
        Some(Command::Demo(demo)) => {
            ensure!(!names_file(&demo.game), NO_FILES);
            console(demo.launch(catalogue)?)
        }
        Some(Command::Quick) => console(Launch::new(Start::Quick(None))),
        Some(Command::Watch { name }) => console(Launch::new(Start::Watch(name))),
        Some(Command::Levels(levels)) => SshCommand::Print(reports::levels(&levels, catalogue)),
        Some(Command::Replay { id }) => SshCommand::Replay(id),
        Some(Command::Who) => SshCommand::Who,
        Some(Command::Profile(command)) => SshCommand::Profile(command),
        Some(Command::Admin(command)) => SshCommand::Admin(command),
        Some(Command::Scores(scores)) => SshCommand::Scores(scores),
    })
}

/// Options that name a file are still read, so that their refusal can say why.
fn grammar() -> clap::Command {
    let numbered = |command: clap::Command| {
        command.mut_arg("level", |level| level.value_name("NUMBER").help("The level to start at"))
    };
    Remote::command().mut_subcommand("demo", numbered).mut_subcommand("play", |play| {
        let play = numbered(play).mut_arg("record", |record| record.hide(true));
        play.mut_arg("room", |room| room.hide(false))
    })
}

fn names_file(game: &Game) -> bool {
    matches!(game.level, Some(LevelArg::File(_)))
}
