//! The boards.

use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{ALARM, DIM, KEY, TEXT, dim, tinted};
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, navigate_items};
use crate::console::{Load, Query};
use crate::machine::Cartridge;
use crate::records::{Board, Score, Standings};
use crate::run::{Par, RunSpec, SuitedMode};
use crate::text;
use crate::time::{clock, week_of};
use ratatui::text::Line;
use std::cmp::Reverse;

pub const TABLE_WIDTH: u16 = Card::MEDIUM;
const GAME_ROW: usize = 0;
const BOARD_ROW: usize = 1;
const PERIOD_ROW: usize = 2;

pub fn not_saving_line(cx: &Context) -> Option<Line<'static>> {
    cx.player
        .save_error
        .is_some()
        .then(|| Line::from(tinted("These are not being saved", ALARM)).centered())
}

/// Shows each of the `rows` of `board`, and the pilot's result at its place among them.
pub fn with_par<'a, Shown>(
    spec: &RunSpec,
    board: &Board,
    rows: impl Iterator<Item = &'a Score>,
    show_row: impl Fn(&Score) -> Shown,
    show_par: impl Fn(Par) -> Shown,
) -> Vec<Shown> {
    let mut par = spec.par_on(board);
    let mut shown = Vec::new();
    for row in rows {
        shown.extend(par.take_if(|par| !par.is_matched_by(row, board)).map(&show_par));
        shown.push(show_row(row));
    }
    shown.extend(par.map(show_par));
    shown
}

/// Whose result a par is. That of a whole run is from a time that is limited.
pub fn par_label(par: Par, board: &Board) -> String {
    if board.is_daily() {
        "the pilot, on other levels".into()
    } else if board.is_of_whole_runs() {
        format!("the pilot, in {}", clock(par.ticks, false))
    } else {
        "the pilot".into()
    }
}

/// The board of `spec` as lines, as far as the console has it.
pub fn standings_lines(spec: &RunSpec, cx: &Context) -> Vec<Line<'static>> {
    let Some(Standings { board, rows, .. }) = cx.player.standings(&spec.board()) else {
        return Vec::new();
    };
    let line =
        |text: String, ink| Line::from(tinted(text::padded(&text, 40).to_string(), ink)).centered();
    let row_line = |row: &Score| {
        let ink = if row.name == cx.player.name().as_str() { KEY } else { TEXT };
        line(format!("{:4}{:>9}  {}", row.rank, row.result(), row.name), ink)
    };
    with_par(spec, board, rows.iter(), row_line, |par| {
        line(format!("{:>13}  {}", par.result_on(board), par_label(par, board)), DIM)
    })
}

struct TitledBoard {
    board: Board,
    title: String,
}

pub struct Scores {
    /// The game or the pack whose boards these are.
    spec: RunSpec,
    /// Its place among [`Self::boards`].
    board: usize,
    is_weekly: bool,
    cursor: usize,
}

impl Scores {
    /// Gives the command that opens it at `board`, or else at the first of `spec`.
    pub fn open(spec: RunSpec, board: Option<&Board>, cx: &Context) -> Command {
        let mut page = Self { spec, board: 0, is_weekly: false, cursor: 0 };
        if let Some(board) = board {
            page.board =
                page.boards(cx).iter().position(|listed| listed.board == *board).unwrap_or(0);
        }
        let query = Query::Standings(board.cloned().unwrap_or_else(|| page.spec.board()));
        Command::Query(query).then(Command::open(page))
    }

    /// Gives the command that opens it at a board of the game that was last played, where the
    /// player has a row if any.
    pub fn open_latest(cx: &Context) -> Command {
        let catalogue = cx.player.config.catalogue;
        let last_game = cx.player.records.last_runs.first().map(|run| &run.game);
        let own_boards = cx
            .player
            .records
            .bests
            .keys()
            .filter(|board| board.is_of_whole_runs() && board.pack().is_none());
        let board =
            own_boards.min_by_key(|board| (Some(&board.game) != last_game, Reverse(board.version)));
        let game = board
            .map(|board| &board.game)
            .or(last_game)
            .and_then(|id| Cartridge::find(catalogue, id));
        Self::open(RunSpec::new(game.unwrap_or(catalogue[0]), 0, 0), board, cx)
    }

    fn boards(&self, cx: &Context) -> Vec<TitledBoard> {
        let spec = &self.spec;
        let mut boards = Vec::new();
        let mut add = |board, title: &str| boards.push(TitledBoard { board, title: title.into() });
        for SuitedMode { mode, .. } in
            spec.modes().into_iter().filter(|suited| suited.mode.is_solo())
        {
            add(spec.clone().in_mode(mode).board(), mode.name);
        }
        if spec.pack.is_none()
            && let Some(expedition) = RunSpec::expedition(spec.cartridge, 0)
        {
            add(expedition.board(), RunSpec::EXPEDITION);
            let daily_board = |day| RunSpec { day: Some(day), ..spec.clone() }.board();
            add(daily_board(cx.today()), "today's challenge");
            add(daily_board(cx.today().saturating_sub(1)), "yesterday's");
        }
        if spec.has_level_boards() {
            for level in 0..spec.count() {
                let name = format!("{} {}", level + 1, text::truncate(spec.name_at(level), 20));
                let level_boards = spec.level_boards(level);
                add(level_boards.time, &format!("{name}: time"));
                add(level_boards.score, &format!("{name}: score"));
            }
        }
        let pack = spec.pack.as_ref().and_then(|pack| pack.key.as_deref());
        for board in &cx.player.records.earlier_boards {
            if board.game == spec.cartridge.id && board.pack() == pack && *board != spec.board() {
                add(board.clone(), &earlier_title(board, spec.cartridge));
            }
        }
        boards
    }

    fn chosen(&self, cx: &Context) -> Option<TitledBoard> {
        let mut chosen = self.boards(cx).into_iter().nth(self.board)?;
        if self.is_weekly
            && chosen.board.has_weeks()
            && chosen.board.version == self.spec.cartridge.version
        {
            chosen.board.week = week_of(cx.today());
        }
        Some(chosen)
    }

    fn standings<'a>(&self, cx: &Context<'a>) -> Option<&'a Standings> {
        cx.player.standings(&self.chosen(cx)?.board)
    }
}

fn earlier_title(board: &Board, game: &Cartridge) -> String {
    let mode = board.name.split('/').next().unwrap_or_default();
    match board.version {
        0 => "the first release".into(),
        version if version == game.version => format!("{mode}, earlier levels"),
        version => format!("{mode}, rules {version}"),
    }
}

fn row_item(row: &Score, cx: &Context) -> Item {
    let Score { rank, initials, level, name, date, .. } = row;
    let own_mark = if *name == cx.player.name().as_str() { '♦' } else { ' ' };
    let label = format!(
        "{rank:4}{own_mark} {initials:3}{:>8}  L{level:<3}{}",
        row.result(),
        text::padded(name, 12)
    );
    let command = match row.replay {
        Some(id) => Command::Load(Load::StoredReplay { id, from: row.start }),
        None => Command::notify("No replay of that run has been kept"),
    };
    Item::new(label, command).with_note(date)
}

impl InputHandler for Scores {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        let changes_option = matches!(nav, Nav::Left | Nav::Right | Nav::Confirm);
        match self.cursor {
            GAME_ROW if changes_option => {
                let games = cx.player.config.catalogue;
                let index =
                    games.iter().position(|game| game.id == self.spec.cartridge.id).unwrap_or(0);
                self.spec = RunSpec::new(games[nav.cycle(index, games.len())], 0, 0);
                self.board = 0;
            }
            BOARD_ROW if changes_option => {
                self.board = nav.cycle(self.board, self.boards(cx).len().max(1))
            }
            PERIOD_ROW if changes_option => self.is_weekly = !self.is_weekly,
            _ => return navigate_items(self.items(cx, nav), &mut self.cursor, nav),
        }
        self.chosen(cx)
            .map_or(Command::Redraw, |chosen| Command::Query(Query::Standings(chosen.board)))
    }
}

impl Page for Scores {
    fn card(&self, cx: &Context) -> Card {
        let text = match self.standings(cx) {
            None => " ".into(),
            Some(Standings { count: 0, .. }) => "No scores yet".into(),
            Some(Standings { count, .. }) => {
                format!("{count} on this board. {} plays a row's replay", cx.confirm_key())
            }
        };
        let mut card = Card::new(format!("{}: top ten", self.spec.title()), Card::WIDE, cx.size);
        card.lines.push(Line::from(dim(text)).centered());
        card.lines.extend(not_saving_line(cx));
        Card { accent: Some(self.spec.cartridge.accent), ..card }
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let chosen = self.chosen(cx);
        let is_weekly = chosen.as_ref().is_some_and(|chosen| chosen.board.week > 0);
        let mut items = vec![
            Item::option("Game", self.spec.title(), Command::Redraw),
            Item::option(
                "Board",
                chosen.map(|chosen| chosen.title).unwrap_or_default(),
                Command::Redraw,
            ),
            Item::option(
                "Period",
                if is_weekly { "this week" } else { "all time" },
                Command::Redraw,
            ),
        ];
        if let Some(Standings { board, rows, .. }) = self.standings(cx) {
            let par_item = |par: Par| {
                let label = format!("{:>17}  {}", par.result_on(board), par_label(par, board));
                Item::new(label, Command::notify("The game's own pilot set this mark to beat"))
            };
            items.extend(with_par(
                &self.spec,
                board,
                rows.iter(),
                |row| row_item(row, cx),
                par_item,
            ));
        }
        items.push(Item::back());
        items
    }

    fn cursor(&self) -> usize {
        self.cursor
    }
}
