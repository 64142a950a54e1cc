//! The outside: the command line, the local tty, the SSH server and client, the recorder and
//! the devices. Only this layer reads a clock.

pub mod archive;
mod cli;
mod clock;
mod connect;
mod devices;
mod doctor;
mod folders;
mod levels;
mod local;
pub mod platform;
mod progress;
mod record;
mod replays;
mod reports;
mod serve;
mod text;
mod tty;

pub use connect::{CueFilter, Heard};
pub use tty::Tty;

use crate::console::Start;
use crate::machine::Catalogue;
use crate::replay::Verified;
use crate::store::{Database, Store};
use crate::time::TICK;
use anyhow::{Context, Result, bail};
use clap::{CommandFactory, FromArgMatches};
use cli::{Cli, Command, Launch};
use folders::data_folder;
use std::io::{self, Write};
use std::process::ExitCode;

/// Runs the `halfblock` command line, with the games of `catalogue`.
pub fn main(catalogue: Catalogue) -> ExitCode {
    main_with(catalogue, std::env::args_os())
}

pub fn main_with(
    catalogue: Catalogue,
    arguments: impl IntoIterator<Item = std::ffi::OsString>,
) -> ExitCode {
    let matches = grammar(catalogue).get_matches_from(arguments);
    match run(
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command,
        catalogue,
    ) {
        Ok(code) => code,
        // The reader has all that it wants, as with `halfblock levels | head`.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "halfblock: {}", text::printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

fn grammar(catalogue: Catalogue) -> clap::Command {
    cli::with_games(Cli::command(), catalogue)
}

fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

fn run(command: Option<Command>, catalogue: Catalogue) -> Result<ExitCode> {
    let Some(command) = command else { return local::run(Launch::new(Start::Menu), catalogue) };
    let mut out = io::stdout();
    match command {
        Command::Play(play) if play.room.is_some() => {
            bail!("rooms are on a server: run `halfblock serve`, and then `ssh -t HOST play ...`")
        }
        Command::Play(play) => return local::run(play.launch(catalogue, false)?, catalogue),
        Command::Demo(demo) => return local::run(demo.launch(catalogue)?, catalogue),
        Command::Record(options) => record::run(&options, catalogue)?,
        Command::Levels(options) => {
            out.write_all(reports::levels(&options, catalogue).as_bytes())?
        }
        Command::Check { paths } => return levels::check(&paths, catalogue),
        Command::Edit { file, game } => {
            let named = file.is_some() || game.is_some();
            let document =
                named.then(|| levels::open_document(file, game, &data_folder()?, catalogue));
            return local::run(Launch::new(Start::Edit(document.transpose()?)), catalogue);
        }
        Command::Scores(options) => {
            let file = Store::file_in(&data_folder()?);
            let database = Database::to_read(&file).with_context(|| file.display().to_string())?;
            out.write_all(reports::scores(&options, catalogue, &database)?.as_bytes())?;
        }
        Command::Replay(options) => {
            let replay = replays::find(&options.replay, catalogue)?;
            // The last frame, at any cap, is the run's end.
            let length = TICK * (replay.replay.summary.ticks + 6);
            let launch = |replay: Verified| {
                Launch::new(Start::Replay(replay.into())).looking(options.looks.clone())
            };
            match &options.out {
                None => return local::run(launch(replay), catalogue),
                Some(file) if replays::is_named_as_one(file) => {
                    replays::write(replay, file, catalogue)?
                }
                Some(file) => record::write(launch(replay), file, options.size, length, catalogue)?,
            }
        }
        Command::Doctor => doctor::run()?,
        Command::Serve(options) => {
            return serve::run(&options, &data_folder()?, catalogue);
        }
        Command::Connect { arguments } => return connect::run(&arguments, catalogue),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut grammar(catalogue), "halfblock", &mut script);
            out.write_all(&script)?;
        }
        Command::Man => reports::manual(grammar(catalogue), &mut out)?,
    }
    Ok(ExitCode::SUCCESS)
}
