//! The commands that only print.

use super::cli::{Levels, Scores};
use super::text::printable;
use crate::machine::{Cartridge, Catalogue};
use crate::records::Score;
use std::collections::BTreeSet;
use std::io::{self, Write};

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

pub fn scores(options: &Scores, catalogue: Catalogue, mut scores: Vec<Score>) -> String {
    let place =
        |score: &Score| chosen(&options.of, catalogue).position(|game| game.id == score.game);
    scores.retain(|score| place(score).is_some());
    scores.sort_by_key(place);
    if options.json {
        return serde_json::to_string(&scores).expect("scores are plain data") + "\n";
    }
    let table = |game: &Cartridge, (board, title): (&str, String)| {
        let row = |(index, Score { initials, score, level, name, date, .. }): (usize, &Score)| {
            format!(
                "{:3}  {initials:3} {score:8}  level {level:<2}  {name:11}  {date}\n",
                index + 1
            )
        };
        let rows: String = scores
            .iter()
            .filter(|score| score.game == game.id && score.board == board)
            .enumerate()
            .map(row)
            .collect();
        format!("{title}\n{}", if rows.is_empty() { "  no scores yet\n" } else { &rows })
    };
    let tables = |game: &'static Cartridge| {
        let own = scores.iter().filter(|it| it.game == game.id);
        let packs = own.filter_map(|it| {
            Some((&*it.board, format!("{}: {}", game.title, it.board.split_once('/')?.1)))
        });
        let boards =
            game.boards().map(|(mode, title)| (mode.name, title)).chain(BTreeSet::from_iter(packs));
        boards.map(move |board| table(game, board))
    };
    printable(&Vec::from_iter(chosen(&options.of, catalogue).flat_map(tables)).join("\n"))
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
