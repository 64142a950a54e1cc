//! The boards.

use super::name::with_cursor;
use crate::console::Question;
use crate::console::command::{Command, Item, Nav, Page, navigate_menu};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{ALARM, KEY, TEXT, dim, plain, tinted};
use crate::machine::Cartridge;
use crate::records::{Board, Score, Standings};
use crate::run::RunSpec;
use crate::time::week_of;
use ratatui::text::Line;
use std::cmp::Reverse;

pub const TABLE_WIDTH: u16 = 50;
/// The rows of options, above those of the board.
const OPTIONS: usize = 3;

fn trouble(cx: &Context) -> Option<Line<'static>> {
    cx.player
        .trouble
        .as_ref()
        .map(|_| Line::from(tinted("These are not being saved", ALARM)).centered())
}

/// The board of the game on screen, whose own row has the `cursor` in its initials.
pub fn table(cx: &Context, cursor: usize) -> Vec<Line<'static>> {
    let row = |score: &Score| {
        let (is_own, is_new) =
            (score.name == cx.player.name().as_str(), score.run == Some(cx.room.roster.run_id));
        let mut line = Line::from(dim(format!("{:4}  ", score.rank)));
        match is_new {
            true => line.extend(with_cursor(&cx.player.initials(), cursor)),
            false => line.push_span(plain(format!("{:3}", score.initials))),
        }
        line.push_span(tinted(format!("{:>8}  ", score.result()), if is_own { KEY } else { TEXT }));
        line.push_span(dim(format!("L{:<3}{:12}{}", score.level, score.name, score.date)));
        line.centered()
    };
    cx.standings.iter().flat_map(|it| &it.rows).map(row).chain(trouble(cx)).collect()
}

pub struct Scores {
    /// The game or the pack whose boards these are.
    spec: RunSpec,
    board: usize,
    weekly: bool,
    cursor: usize,
}

impl Scores {
    /// Gives the command that opens it at `board`, or else at the first of `spec`.
    pub fn open(spec: RunSpec, board: Option<&Board>, cx: &Context) -> Command {
        let mut page = Self { spec, board: 0, weekly: false, cursor: 0 };
        page.board = board
            .and_then(|board| page.boards(cx).iter().position(|it| it.0 == *board))
            .unwrap_or(0);
        Command::Look(Question::Standings(board.cloned().unwrap_or_else(|| page.spec.board())))
            .then(Command::open(page))
    }

    /// The same at a board of the game that was last played, where the player has a row if any.
    pub fn open_latest(cx: &Context) -> Command {
        let (games, last) =
            (cx.player.visit.catalogue, cx.player.latest(None, false).map(|it| &it.game));
        let own =
            cx.player.own.bests.keys().filter(|it| it.is_of_whole_runs() && !it.name.contains('/'));
        let board = own.min_by_key(|it| (Some(&it.game) != last, Reverse(it.version)));
        let game = board.map(|it| &it.game).or(last).and_then(|id| Cartridge::find(games, id));
        Self::open(RunSpec::new(game.unwrap_or(games[0]), 0, 0), board, cx)
    }

    /// Each with its title.
    fn boards(&self, cx: &Context) -> Vec<(Board, String)> {
        let (spec, game) = (&self.spec, self.spec.cartridge);
        let modes = spec.modes().into_iter().filter(|it| it.0.is_solo());
        let mut boards = Vec::from_iter(
            modes.map(|(mode, _)| (spec.clone().in_mode(mode).board(), mode.name.into())),
        );
        if spec.pack.is_none() && !game.twists.is_empty() {
            let day = |(back, title): (u32, &str)| {
                (
                    RunSpec { day: Some(cx.today().saturating_sub(back)), ..spec.clone() }.board(),
                    title.into(),
                )
            };
            boards.extend([(0, "today's challenge"), (1, "yesterday's")].map(day));
        }
        for level in (0..spec.count()).filter(|_| spec.has_level_boards()) {
            let titles = ["time", "score"]
                .map(|kind| format!("{} {:.20}: {kind}", level + 1, spec.name_at(level)));
            boards.extend(spec.level_boards(level).into_iter().zip(titles));
        }
        let earlier =
            cx.player.own.earlier.iter().filter(|it| it.game == game.id && spec.pack.is_none());
        boards.extend(earlier.map(|it| {
            (
                it.clone(),
                if it.version == 0 {
                    "the first release".into()
                } else {
                    format!("{}, rules {}", it.name, it.version)
                },
            )
        }));
        boards
    }

    fn chosen(&self, cx: &Context) -> Option<(Board, String)> {
        let (board, title) = self.boards(cx).into_iter().nth(self.board)?;
        let has_weeks = !board.is_daily() && board.version == self.spec.cartridge.version;
        Some((
            Board { week: if self.weekly && has_weeks { week_of(cx.today()) } else { 0 }, ..board },
            title,
        ))
    }

    fn standings<'a>(&self, cx: &Context<'a>) -> Option<&'a Standings> {
        cx.player.standings(&self.chosen(cx)?.0)
    }
}

impl Page for Scores {
    fn card(&self, cx: &Context) -> Card {
        let text = match self.standings(cx) {
            None => " ".into(),
            Some(Standings { count: 0, .. }) => "No scores yet".into(),
            Some(Standings { count, .. }) => {
                format!("{count} on this board. Enter plays a row's replay")
            }
        };
        let mut card =
            Card::new(format!("{}: top ten", self.spec.title()), TABLE_WIDTH + 4, cx.size);
        card.lines.extend([Line::from(dim(text)).centered()].into_iter().chain(trouble(cx)));
        Card { accent: Some(self.spec.cartridge.accent), ..card }
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let (week, title) =
            self.chosen(cx).map(|(board, title)| (board.week, title)).unwrap_or_default();
        let mut items = vec![
            Item::option("Game", self.spec.title(), Command::Redraw),
            Item::option("Board", title, Command::Redraw),
            Item::option(
                "Period",
                if week > 0 { "this week" } else { "all time" },
                Command::Redraw,
            ),
        ];
        for score in self.standings(cx).iter().flat_map(|it| &it.rows) {
            let Score { rank, initials, level, name, date, .. } = score;
            let own = if *name == cx.player.name().as_str() { '♦' } else { ' ' };
            let label =
                format!("{rank:4}{own} {initials:3}{:>8}  L{level:<3}{name:12}", score.result());
            let lacking = Command::Notify("No replay of that run has been kept".into());
            items.push(
                Item::new(
                    label,
                    score
                        .replay
                        .map_or(lacking, |id| Command::Look(Question::Watch(id, score.start))),
                )
                .noting(date),
            );
        }
        items.push(Item::new("Back", Command::Close));
        items
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(&mut self.cursor)
    }

    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        if self.cursor >= OPTIONS || matches!(nav, Nav::Up | Nav::Down | Nav::Back) {
            return navigate_menu(self, nav, cx);
        }
        let games = cx.player.visit.catalogue;
        match self.cursor {
            0 => {
                let game = games.iter().position(|it| it.id == self.spec.cartridge.id).unwrap_or(0);
                (self.spec, self.board) =
                    (RunSpec::new(games[nav.cycle(game, games.len())], 0, 0), 0);
            }
            1 => self.board = nav.cycle(self.board, self.boards(cx).len().max(1)),
            _ => self.weekly ^= true,
        }
        self.chosen(cx)
            .map_or(Command::Redraw, |(board, _)| Command::Look(Question::Standings(board)))
    }
}
