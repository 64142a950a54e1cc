//! The outside: the command line, the local tty, the SSH server and client, the recorder and
//! the devices. Only this layer reads a clock.

mod backup;
mod cli;
mod clock;
mod connect;
mod devices;
mod doctor;
mod files;
mod folders;
mod generator;
mod gif_export;
mod levels;
mod local;
mod packs;
pub mod platform;
mod progress;
mod record;
mod replays;
mod reports;
mod serve;
pub mod storage;
mod tty;

pub use connect::{Heard, SignalFilter};
pub use generator::LevelGenerator;
pub use levels::scan_folder;
pub use packs::{PackFile, PackName};
pub use tty::Tty;

use crate::console::Start;
use crate::machine::Catalogue;
use crate::replay::VerifiedReplay;
use crate::store::{Database, Store};
use crate::text;
use anyhow::{Context, Result, bail};
use clap::{CommandFactory, FromArgMatches};
use cli::{Cli, Command, CupOptions, Launch, Play};
use folders::data_folder;
use std::io::{self, Write};
use std::path::PathBuf;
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
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match run(cli.command, catalogue) {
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
        Command::Play(Play { room: Some(_), .. })
        | Command::Cup(CupOptions { room: Some(_), .. }) => {
            bail!("rooms are on a server: run `halfblock serve`, and then `ssh -t HOST play ...`")
        }
        Command::Play(play) => {
            let packs = packs::installed_packs_named(play.demo.game.pack.as_deref(), catalogue);
            return local::run(play.launch(catalogue, &packs, false)?, catalogue);
        }
        Command::Cup(cup) => return local::run(cup.launch(catalogue)?, catalogue),
        Command::Demo(demo) => {
            let packs = packs::installed_packs_named(demo.game.pack.as_deref(), catalogue);
            return local::run(demo.launch(catalogue, &packs)?, catalogue);
        }
        Command::Record(options) => record::run(&options, catalogue)?,
        Command::Levels(options) => {
            let packs = packs::installed_packs(catalogue);
            out.write_all(reports::levels(&options, catalogue, &packs).as_bytes())?
        }
        Command::Export { pack } => out.write_all(packs::export(&pack, catalogue)?.as_bytes())?,
        Command::Install { file, name, replace } => {
            let report = packs::install(&file, name, replace, catalogue)?;
            out.write_all(text::printable(&report).as_bytes())?
        }
        Command::Generate(options) => {
            out.write_all(reports::generated_level(&options)?.as_bytes())?
        }
        Command::Check { paths } => return check(&paths, catalogue),
        Command::Edit { file: None, game: None } => {
            return local::run(Launch::new(Start::Edit(None)), catalogue);
        }
        Command::Edit { file, game } => {
            let data = data_folder()?;
            let mut drafts = levels::Drafts::new(data.clone());
            let document = levels::open_document(file, game, &data, &mut drafts, catalogue)?;
            return local::run_with_drafts(
                Launch::new(Start::Edit(Some(document))),
                drafts,
                catalogue,
            );
        }
        Command::Scores(options) => {
            let data = data_folder()?;
            let file = Store::file_in(&data);
            let database = Database::to_read(&file).with_context(|| file.display().to_string())?;
            let packs = packs::installed_packs(catalogue);
            out.write_all(reports::scores(&options, catalogue, &packs, &database)?.as_bytes())?;
        }
        Command::Replay(options) => return play_or_convert(&options, catalogue),
        Command::Backup { file } => backup::run(&file)?,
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

fn check(paths: &[PathBuf], catalogue: Catalogue) -> Result<ExitCode> {
    let (pack_files, others): (Vec<_>, Vec<_>) =
        paths.iter().cloned().partition(|path| packs::is_pack_file(path));
    let mut code = levels::check(&others, catalogue)?;
    for file in pack_files {
        match packs::check(&file, catalogue) {
            Ok(verdict) => write!(io::stdout(), "{}", text::printable(&verdict))?,
            Err(faults) => {
                code = ExitCode::FAILURE;
                writeln!(io::stderr(), "{}", text::printable(&format!("{faults:#}")))?;
            }
        }
    }
    Ok(code)
}

fn play_or_convert(options: &cli::Replay, catalogue: Catalogue) -> Result<ExitCode> {
    let writes_replay = options.out.as_deref().is_some_and(replays::has_replay_extension);
    let replay = replays::find(&options.replay, writes_replay, catalogue)?;
    let length = record::length_of(&replay.replay);
    let launch = |replay: VerifiedReplay| {
        Launch::new(Start::Replay(replay.into())).with_display(options.display.clone())
    };
    match &options.out {
        None => return local::run(launch(replay), catalogue),
        Some(file) if writes_replay => replays::write(replay, file, catalogue)?,
        Some(file) => {
            let progress = record::on_standard_error();
            record::write(launch(replay), file, options.size, length, catalogue, progress)?
        }
    }
    Ok(ExitCode::SUCCESS)
}
