//! The top tens.

use super::name::with_cursor;
use crate::console::command::{Command, Item, Kind, Nav, Page, navigate_menu};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{ALARM, KEY, TEXT, dim, plain, tinted};
use crate::records::Score;
use crate::run::RunSpec;
use ratatui::text::Line;

pub const TABLE_WIDTH: u16 = 46;

/// The row of the game on screen is marked if its initials have a `cursor`.
pub fn table<'a>(
    cx: &Context,
    scores: impl Iterator<Item = &'a Score>,
    cursor: Option<usize>,
) -> Vec<Line<'static>> {
    let row = |(rank, score): (usize, &Score)| {
        let cursor = cursor.filter(|_| cx.room.roster.ticket == score.ticket);
        let mut line = Line::from(dim(format!("{rank:2}  ")));
        match cursor {
            Some(cursor) => line.extend(with_cursor(&cx.player.initials(), cursor)),
            None => line.push_span(plain(format!("{:3}", score.initials))),
        }
        line.push_span(tinted(
            format!("{:8}  ", score.score),
            if cursor.is_some() { KEY } else { TEXT },
        ));
        line.push_span(dim(format!("L{:<3}{:12}{}", score.level, score.name, score.date)));
        line.centered()
    };
    let mut lines = Vec::from_iter((1..).zip(scores).map(row));
    if lines.is_empty() {
        lines.push(Line::from(dim("No scores yet")).centered());
    }
    if cx.player.tables.trouble.is_some() {
        lines.push(Line::from(tinted("These are not being saved", ALARM)).centered());
    }
    lines
}

pub struct Scores {
    /// Each top ten that it can show, by what is played for it.
    boards: Vec<RunSpec>,
    board: usize,
    cursor: usize,
}

impl Scores {
    /// Opens at the board of `spec`, or else at the first that has a score.
    pub fn new(spec: Option<&RunSpec>, cx: &Context) -> Self {
        let games = cx.player.visit.catalogue.iter();
        let built_in = games.flat_map(|&game| {
            game.boards().map(move |(mode, _)| RunSpec::new(game, 0, 0).in_mode(mode))
        });
        let boards = Vec::from_iter(
            spec.filter(|it| it.pack.is_some()).cloned().into_iter().chain(built_in),
        );
        let board = boards.iter().position(|each| match spec {
            Some(spec) => spec.cartridge.id == each.cartridge.id,
            None => cx.player.tables.of(each.cartridge.id, each.mode.name).next().is_some(),
        });
        Self { boards, board: board.unwrap_or(0), cursor: 0 }
    }
}

impl Page for Scores {
    fn kind(&self) -> Kind {
        Kind::Scores
    }

    fn card(&self, cx: &Context) -> Card {
        let Some(spec) = self.boards.get(self.board) else { return Card::default() };
        let (game, title) = (spec.cartridge, spec.title());
        let mut lines = table(cx, cx.player.tables.of(game.id, &spec.board()), None);
        lines.resize(lines.len().max(10), Line::default());
        Card {
            lines,
            accent: Some(game.accent),
            ..Card::new(format!("{title}: top ten"), TABLE_WIDTH, cx.size)
        }
    }

    fn items(&self, _: &Context, _: Nav) -> Vec<Item> {
        let title = self.boards.get(self.board).map(RunSpec::title).unwrap_or_default();
        vec![Item::option("Game", title, Command::Redraw), Item::new("Back", Command::Close)]
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(&mut self.cursor)
    }

    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        if self.cursor == 0 && matches!(nav, Nav::Left | Nav::Right | Nav::Confirm) {
            self.board = nav.cycle(self.board, self.boards.len().max(1));
        }
        navigate_menu(self, nav, cx)
    }
}
