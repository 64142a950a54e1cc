//! The commands that only print.

use super::cli::{Generate, Levels, Scores};
use super::clock::unix_time;
use super::packs::typed_names;
use crate::machine::{Cartridge, Catalogue};
use crate::records::{Board, Score};
use crate::run::{LevelAddress, Pack, Par, RunSpec};
use crate::store::Database;
use crate::text::{padded, printable};
use crate::time::{day_of, week_of};
use anyhow::{Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::sync::Arc;

/// Of a board that is asked for by name.
const MOST_ROWS: u32 = 1000;

fn chosen(options: &Levels, catalogue: Catalogue) -> impl Iterator<Item = &'static Cartridge> {
    catalogue.iter().copied().filter(|game| options.game.is_none_or(|only| only.id == game.id))
}

pub fn levels(options: &Levels, catalogue: Catalogue, packs: &[Arc<Pack>]) -> String {
    let mut text = String::new();
    for game in chosen(options, catalogue) {
        let others = game
            .modes
            .iter()
            .filter_map(|mode| Some((format!("--mode {}: ", mode.name), mode.levels?)));
        for (mode, levels) in [(String::new(), game.levels)].into_iter().chain(others) {
            for (number, level) in (1..).zip(levels.iter().map(|built_in| built_in.level())) {
                text += &format!(
                    "{:9} {number:2}  {:20}  {mode}{}\n",
                    game.id,
                    level.name(),
                    level.hint()
                );
            }
        }
    }
    // Packs come last, where they are seen.
    let typed_names = typed_names(packs);
    for game in chosen(options, catalogue) {
        for pack in packs.iter().filter(|pack| pack.cartridge.id == game.id) {
            let name = &typed_names[pack.key.as_deref().unwrap_or_default()];
            let line = format!("{:9} --pack {}  {}", game.id, padded(name, 15), pack_summary(pack));
            text += &(line.replace(char::is_control, "?") + "\n");
        }
    }
    text
}

/// As in `Pond Life, by ada: 3 levels for campaign, duel. Mind the water`.
pub fn pack_summary(pack: &Pack) -> String {
    let count = pack.levels.len();
    let levels = if count == 1 { "level" } else { "levels" };
    let modes = Vec::from_iter(pack.modes.iter().map(|suited| suited.mode.name)).join(", ");
    let summary = format!("{}: {count} {levels} for {modes}", pack.credited_title());
    if pack.description.is_empty() { summary } else { format!("{summary}. {}", pack.description) }
}

pub fn generated_level(&Generate { game, seed, depth }: &Generate) -> Result<String> {
    ensure!(RunSpec::expedition(game, seed).is_some(), "{} has no expeditions", game.id);
    let address = LevelAddress { cartridge: game, seed, depth: usize::from(depth) - 1 };
    Ok(address.generate().source().into())
}

/// A board, as `scores` shows it.
struct Table {
    board: Board,
    /// The name that `--board` takes.
    label: String,
    title: String,
}

/// What players call the boards of `packs` as those are now. The store names them by their levels'
/// content, and a board of an earlier form of a pack keeps such a name.
fn labels_of_pack_boards(packs: &[Arc<Pack>]) -> BTreeMap<Board, String> {
    let keys = packs.iter().filter_map(|pack| pack.key.as_deref());
    let keys = BTreeSet::from_iter(keys.map(str::to_lowercase));
    let mut labels = BTreeMap::new();
    for pack in packs {
        let spec = RunSpec::of_pack(pack.clone(), 0);
        let stored_key = pack.key.as_deref().unwrap_or_default();
        // A submitted pack's boards go by its plain name, unless a pack of the host's has that too.
        let plain_name = stored_key.strip_prefix(Pack::SUBMITTED_PREFIX);
        let key = plain_name.filter(|&name| !keys.contains(name)).unwrap_or(stored_key);
        for suited in &pack.modes {
            let spec = spec.clone().in_mode(suited.mode);
            labels.insert(spec.board(), format!("{}/{key}", spec.mode_name()));
        }
        for level in 0..spec.count() {
            let boards = spec.level_boards(level);
            labels.entry(boards.time).or_insert(format!("level-{}-time/{key}", level + 1));
            labels.entry(boards.score).or_insert(format!("level-{}-score/{key}", level + 1));
        }
    }
    labels
}

/// Each solo mode's board, and then every other that has a result.
fn tables_of(
    game: &'static Cartridge,
    pack_labels: &BTreeMap<Board, String>,
    database: &Database,
) -> Result<Vec<Table>> {
    let mut tables = Vec::new();
    for mode in game.modes.iter().filter(|mode| mode.is_solo()) {
        let spec = RunSpec::new(game, 0, 0).in_mode(mode);
        tables.push(Table { board: spec.board(), label: spec.board_name(), title: spec.title() });
    }
    if let Some(spec) = RunSpec::expedition(game, 0) {
        tables.push(Table { board: spec.board(), label: spec.board_name(), title: spec.title() });
    }
    let mode_count = tables.len();
    for board in database.boards_of(game.id)? {
        if tables[..mode_count].iter().all(|table| table.board != board) {
            let label = pack_labels
                .get(&board)
                .cloned()
                .unwrap_or_else(|| board.label(game.version).to_string());
            tables.push(Table { title: format!("{}: {label}", game.title), board, label });
        }
    }
    Ok(tables)
}

/// The board of `game` that `scores --board` calls `label`.
pub fn find_board(
    game: &'static Cartridge,
    label: &str,
    packs: &[Arc<Pack>],
    database: &Database,
) -> Result<Option<Board>> {
    let mut tables = tables_of(game, &labels_of_pack_boards(packs), database)?.into_iter();
    Ok(tables
        .find(|table| table.label.to_lowercase() == label.to_lowercase())
        .map(|table| table.board))
}

pub fn scores(
    options: &Scores,
    catalogue: Catalogue,
    packs: &[Arc<Pack>],
    database: &Database,
) -> Result<String> {
    let pack_labels = labels_of_pack_boards(packs);
    let mut all_rows = Vec::new();
    let mut texts = Vec::new();
    for game in chosen(&options.of, catalogue) {
        let mut earlier_level_boards = String::new();
        for Table { board, label, title } in tables_of(game, &pack_labels, database)? {
            let is_wanted = match &options.board {
                Some(name) => name.to_lowercase() == label.to_lowercase(),
                None => board.is_of_whole_runs(),
            };
            if !is_wanted {
                // Nobody could guess these names, which have a digest in them.
                if board.pack().is_some() && !pack_labels.contains_key(&board) {
                    earlier_level_boards += &format!("  {label}\n");
                }
                continue;
            }
            let week = week_of(day_of(unix_time().as_secs()));
            let board = if options.week { Board { week, ..board } } else { board };
            if options.week && (board.version != game.version || !board.has_weeks()) {
                continue;
            }
            let title = if options.week { format!("{title}, this week") } else { title };
            let wants_all_rows = options.board.is_some() || options.json && board.version == 0;
            let rows = database.top(&board, if wants_all_rows { MOST_ROWS } else { 10 })?;
            let body = if rows.is_empty() {
                "  no scores yet\n".into()
            } else {
                String::from_iter(rows.iter().map(row))
            };
            let is_its_pack = |pack: &&Arc<Pack>| {
                pack.cartridge.id == game.id && pack.key.as_deref() == board.pack()
            };
            let pack = packs.iter().find(is_its_pack).cloned();
            let par = RunSpec { pack, ..RunSpec::new(game, 0, 0) }.par_on(&board);
            let mark = par.map(|par: Par| format!("  the pilot: {}\n", par.result_on(&board)));
            texts.push(format!("{title}\n{body}{}", mark.unwrap_or_default()));
            all_rows.extend(rows.into_iter().map(|row| Score { board: label.clone(), ..row }));
        }
        if options.board.is_none() && !earlier_level_boards.is_empty() {
            texts.push(format!(
                "{}: boards of levels that have changed, for --board\n{earlier_level_boards}",
                game.title
            ));
        }
    }
    if options.json {
        return Ok(serde_json::to_string(&all_rows)? + "\n");
    }
    ensure!(
        !texts.is_empty(),
        "no such board has a result: try campaign, level-1-time, level-1-score or daily-2027-01-31"
    );
    Ok(printable(&texts.join("\n")))
}

pub fn row(score: &Score) -> String {
    let Score { rank, initials, level, name, date, .. } = score;
    let result = score.result();
    let replay = score.replay.map(|id| format!("  {id}")).unwrap_or_default();
    let name = padded(name, 11);
    format!("{rank:3}  {initials:3} {result:>8}  level {level:<2}  {name}  {date}{replay}\n")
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
        let part = clap_mangen::Man::new(command.clone());
        let mut text = Vec::new();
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
