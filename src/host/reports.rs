//! The commands that only print.

use super::cli::{Levels, Scores};
use super::text::printable;
use crate::machine::{Cartridge, Catalogue};
use crate::records::{Board, Score};
use crate::run::RunSpec;
use crate::store::Database;
use anyhow::{Result, ensure};
use std::io::{self, Write};

/// Of a board that is asked for by name.
const MOST_ROWS: u32 = 1000;

fn chosen(options: &Levels, catalogue: Catalogue) -> impl Iterator<Item = &'static Cartridge> {
    catalogue.iter().copied().filter(|game| options.game.is_none_or(|only| only.id == game.id))
}

pub fn levels(options: &Levels, catalogue: Catalogue) -> String {
    let mut text = String::new();
    for game in chosen(options, catalogue) {
        let others = game
            .modes
            .iter()
            .filter_map(|mode| Some((format!("--mode {}: ", mode.name), mode.levels?)));
        for (mode, levels) in [(String::new(), game.levels)].into_iter().chain(others) {
            for (number, level) in (1..).zip(levels.iter().map(|it| it.level())) {
                text += &format!(
                    "{:9} {number:2}  {:20}  {mode}{}\n",
                    game.id,
                    level.name(),
                    level.hint()
                );
            }
        }
    }
    text
}

/// The boards of `game` that `options` ask for, each with its title.
fn boards(
    game: &'static Cartridge,
    options: &Scores,
    database: &Database,
) -> Result<Vec<(Board, String)>> {
    let modes = game
        .modes
        .iter()
        .filter(|mode| mode.is_solo())
        .map(|mode| RunSpec::new(game, 0, 0).in_mode(mode));
    let mut boards = Vec::from_iter(modes.map(|spec| (spec.board(), spec.title())));
    let stored = database
        .boards_before(game.id, u32::MAX)?
        .into_iter()
        .filter(|it| boards.iter().all(|own| own.0 != *it));
    let stored = Vec::from_iter(
        stored.map(|it| (it.clone(), format!("{}: {}", game.title, it.label(game.version)))),
    );
    boards.extend(stored);
    boards.retain(|(board, _)| match &options.board {
        Some(name) => board.label(game.version).to_string().eq_ignore_ascii_case(name),
        None => board.is_of_whole_runs(),
    });
    Ok(boards)
}

pub fn scores(options: &Scores, catalogue: Catalogue, database: &Database) -> Result<String> {
    let (mut all, mut tables) = (Vec::new(), Vec::new());
    for game in chosen(&options.of, catalogue) {
        for (board, title) in boards(game, options, database)? {
            let is_whole = options.board.is_some() || options.json && board.version == 0;
            let scores = database.top(&board, if is_whole { MOST_ROWS } else { 10 })?;
            let rows = String::from_iter(scores.iter().map(row));
            tables.push(format!(
                "{title}\n{}",
                if rows.is_empty() { "  no scores yet\n" } else { &rows }
            ));
            all.extend(
                scores
                    .into_iter()
                    .map(|it| Score { board: board.label(game.version).to_string(), ..it }),
            );
        }
    }
    ensure!(
        !tables.is_empty() || options.json,
        "no such board has a result: try campaign, level-1-time, level-1-score or daily-2027-01-31"
    );
    Ok(if options.json {
        serde_json::to_string(&all)? + "\n"
    } else {
        printable(&tables.join("\n"))
    })
}

fn row(score: &Score) -> String {
    let Score { rank, initials, level, name, date, .. } = score;
    let result = score.result();
    let replay = score.replay.map(|id| format!("  {id}")).unwrap_or_default();
    format!("{rank:3}  {initials:3} {result:>8}  level {level:<2}  {name:11}  {date}{replay}\n")
}

/// One page for all commands, so that one file installs it.
pub fn manual(grammar: clap::Command, out: &mut impl Write) -> io::Result<()> {
    let mut command = grammar.disable_help_subcommand(true);
    command.build();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    let mut sections = Vec::new();
    page.render_extra_section(&mut sections)?;
    out.write_all(
        String::from_utf8_lossy(&sections).replace(".SH EXTRA", ".SH DESCRIPTION").as_bytes(),
    )?;
    for command in command.get_subcommands() {
        let (part, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
        part.render_synopsis_section(&mut text)?;
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        let text = String::from_utf8_lossy(&text)
            .replace(".SH SYNOPSIS", &format!(".SS {}", command.get_name()));
        out.write_all(
            text.replace(".SH DESCRIPTION", ".PP").replace(".SH OPTIONS\n", "").as_bytes(),
        )?;
    }
    Ok(())
}
