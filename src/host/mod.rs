//! The outside: the command line, the local tty, the SSH server and client, the recorder and
//! the devices. Only this layer reads a clock.

mod cli;
mod clock;
mod connect;
mod devices;
mod doctor;
mod level_file;
mod local;
mod record;
mod reports;
pub mod serve;
pub mod signals;
mod tty;

pub use connect::{CueFilter, Heard};
pub use level_file::read_level;
pub use tty::Tty;

use crate::store::{Database, Store};
use anyhow::{Context, Result, bail};
use clap::{CommandFactory, Parser};
use cli::{Cli, Command};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

fn data_folder() -> Result<PathBuf> {
    let chosen = std::env::var_os("HALFBLOCK_DATA").filter(|folder| !folder.is_empty());
    let usual = || Some(directories::ProjectDirs::from("", "", "halfblock")?.data_dir().into());
    chosen.map(PathBuf::from).or_else(usual).context("no home folder: set HALFBLOCK_DATA")
}

pub fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(code) => code,
        // The reader has all that it wants, as with `halfblock levels | head`.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            let _ =
                writeln!(io::stderr(), "halfblock: {}", reports::printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

fn run(command: Option<Command>) -> Result<ExitCode> {
    let Some(command) = command else { return local::run(cli::Launch::menu()) };
    let mut out = io::stdout();
    match command {
        Command::Play(play) if play.room.is_some() => {
            bail!("rooms are on a server: run `halfblock serve`, and then `ssh -t HOST play ...`")
        }
        Command::Play(play) => return local::run(play.launch()?),
        Command::Demo(demo) => return local::run(demo.launch()?),
        Command::Record(options) => record::run(&options)?,
        Command::Levels(options) => out.write_all(reports::levels(&options).as_bytes())?,
        Command::Check { files } => return level_file::check(&files),
        Command::Scores(options) => {
            let file = Store::file_in(&data_folder()?);
            let read = || {
                if file.try_exists()? {
                    Database::copy_of(&file)?.top_tens()
                } else {
                    Ok(Vec::new())
                }
            };
            let scores = read();
            let scores = scores.with_context(|| file.display().to_string())?;
            out.write_all(reports::scores(&options, scores).as_bytes())?;
        }
        Command::Doctor => doctor::run()?,
        Command::Serve(options) => {
            return serve::run(&options, &data_folder()?, serve::Order::parse);
        }
        Command::Connect { arguments } => return connect::run(&arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "halfblock", &mut script);
            out.write_all(&script)?;
        }
        Command::Man => reports::manual(&mut out)?,
    }
    Ok(ExitCode::SUCCESS)
}
