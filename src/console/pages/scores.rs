//! The top tens.

use super::name::with_cursor;
use crate::console::command::{Command, Item, Kind, Nav, Page, navigate_menu};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{ALARM, KEY, TEXT, dim, plain, tinted};
use crate::records::Score;
use ratatui::text::Line;

pub const TABLE_WIDTH: u16 = 46;

/// The table of `game`. The row of the game on screen is marked if its initials have a `cursor`.
pub fn table(cx: &Context, game: &str, cursor: Option<usize>) -> Vec<Line<'static>> {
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
    let mut lines = Vec::from_iter((1..).zip(cx.player.tables.of(game)).map(row));
    if lines.is_empty() {
        lines.push(Line::from(dim("No scores yet")).centered());
    }
    if cx.player.tables.trouble.is_some() {
        lines.push(Line::from(tinted("These are not being saved", ALARM)).centered());
    }
    lines
}

pub struct Scores {
    /// By its place in the catalogue.
    game: usize,
    cursor: usize,
}

impl Scores {
    pub fn new(game: usize) -> Self {
        Self { game, cursor: 0 }
    }
}

impl Page for Scores {
    fn kind(&self) -> Kind {
        Kind::Scores
    }

    fn card(&self, cx: &Context) -> Card {
        let game = cx.player.visit.catalogue[self.game];
        let mut lines = table(cx, game.id, None);
        lines.resize(lines.len().max(10), Line::default());
        Card {
            lines,
            accent: Some(game.accent),
            ..Card::new(format!("{}: top ten", game.title), TABLE_WIDTH, cx.size)
        }
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let title = cx.player.visit.catalogue[self.game].title;
        vec![Item::option("Game", title, Command::Redraw), Item::new("Back", Command::Close)]
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(&mut self.cursor)
    }

    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        if self.cursor == 0 && matches!(nav, Nav::Left | Nav::Right | Nav::Confirm) {
            self.game = nav.cycle(self.game, cx.player.visit.catalogue.len());
        }
        navigate_menu(self, nav, cx)
    }
}
