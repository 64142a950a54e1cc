//! The commands that an SSH client may give: the local grammar, less anything that names a file.

use super::admin::AdminCommand;
use super::profile::ProfileCommand;
use crate::arcade::is_obscene;
use crate::console::Start;
use crate::host::cli::{Demo, Game, Launch, LevelArg, Levels, Play, Scores, with_games};
use crate::host::reports;
use crate::machine::Catalogue;
use crate::records::ReplayId;
use anyhow::{Result, anyhow, ensure};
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

pub enum Order {
    Console(Box<Launch>),
    Scores(Scores),
    Replay(ReplayId),
    Who,
    Profile(ProfileCommand),
    Admin(AdminCommand),
    Print(String),
    Refuse(String),
}

impl Order {
    pub fn parse(line: &str, catalogue: Catalogue) -> Self {
        read(line, catalogue).unwrap_or_else(|error| Self::Refuse(format!("{error:#}")))
    }
}

fn read(line: &str, catalogue: Catalogue) -> Result<Order> {
    ensure!(line.len() <= LONGEST_COMMAND, "a command is at most {LONGEST_COMMAND} bytes");
    let words = shlex::split(line).ok_or_else(|| anyhow!("that command has an open quote"))?;
    let matches = with_games(grammar(), catalogue).try_get_matches_from(words);
    let launch = match matches.and_then(|it| Remote::from_arg_matches(&it)).map(|it| it.command) {
        Ok(None) => Launch::new(Start::Menu),
        Ok(Some(Command::Play(play))) => {
            ensure!(play.record.is_none() && !names_file(&play.demo.game), NO_FILES);
            ensure!(
                !play.room.as_ref().is_some_and(|it| is_obscene(it.as_str())),
                "that name is not fit for a room"
            );
            play.launch(catalogue, true)?
        }
        Ok(Some(Command::Demo(demo))) => {
            ensure!(!names_file(&demo.game), NO_FILES);
            demo.launch(catalogue)?
        }
        Ok(Some(Command::Quick)) => Launch::new(Start::Quick(None)),
        Ok(Some(Command::Watch { name })) => Launch::new(Start::Watch(name)),
        Ok(Some(Command::Levels(levels))) => {
            return Ok(Order::Print(reports::levels(&levels, catalogue)));
        }
        Ok(Some(Command::Replay { id })) => return Ok(Order::Replay(id)),
        Ok(Some(Command::Who)) => return Ok(Order::Who),
        Ok(Some(Command::Profile(command))) => return Ok(Order::Profile(command)),
        Ok(Some(Command::Admin(command))) => return Ok(Order::Admin(command)),
        Ok(Some(Command::Scores(scores))) => return Ok(Order::Scores(scores)),
        Err(help) if !help.use_stderr() => return Ok(Order::Print(help.to_string())),
        Err(error) if error.kind() == clap::error::ErrorKind::InvalidSubcommand => {
            return Err(anyhow!("this arcade has no such command: `help` lists those that it has"));
        }
        Err(error) => {
            return Err(anyhow!("{}", error.to_string().trim_start_matches("error: ").trim_end()));
        }
    };
    Ok(Order::Console(Box::new(launch)))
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
