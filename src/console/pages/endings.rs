//! The top tens, the game-over screen, and the result of a game for two.

use super::editing::{INITIALS, with_cursor};
use super::{Card, Item};
use crate::arcade::{Ending, Name, Role, Stage};
use crate::console::actions::Action;
use crate::console::paint::theme::{ALARM, KEY, TEXT, dim, plain, tinted};
use crate::console::{Console, Score};
use crate::games::CATALOGUE;
use crate::machine::Seat;
use ratatui::text::{Line, Span};

const TABLE_WIDTH: u16 = 46;

impl Console {
    /// The table of `game`. The row of `own` is marked, and has a cursor in its initials.
    fn table(&self, game: &str, own: Option<(i64, usize)>) -> Vec<Line<'static>> {
        let row = |(index, score): (usize, &Score)| {
            let cursor =
                own.filter(|(ticket, _)| *ticket == score.ticket).map(|(_, cursor)| cursor);
            let color = if cursor.is_some() { KEY } else { TEXT };
            let mut line = Line::from(dim(format!("{:2}  ", index + 1)));
            match cursor {
                Some(cursor) => line.extend(with_cursor(&self.initials(), cursor)),
                None => line.push_span(plain(format!("{:3}", score.initials))),
            }
            line.push_span(tinted(format!("{:8}  ", score.score), color));
            line.push_span(dim(format!("L{:<3}{:12}{}", score.level, score.name, score.date)));
            line.centered()
        };
        let mut lines: Vec<Line> = self.tables.of(game).enumerate().map(row).collect();
        if lines.is_empty() {
            lines.push(Line::from(dim("No scores yet")).centered());
        }
        lines.extend(
            self.trouble()
                .map(|_| Line::from(tinted("These are not being saved", ALARM)).centered()),
        );
        lines
    }

    pub(super) fn scores_card(&self, game: usize) -> Card {
        let mut lines = self.table(CATALOGUE[game].id, None);
        lines.resize(lines.len().max(10), Line::default());
        let items = vec![
            Item::option("Game", CATALOGUE[game].title, Action::TurnTable),
            Item::new("Back", Action::Close),
        ];
        Card {
            lines,
            items,
            ..Card::new(format!("{}: top ten", CATALOGUE[game].title), TABLE_WIDTH)
        }
    }

    /// The place of this game in its top ten, counted from 0.
    pub(super) fn rank(&self) -> Option<usize> {
        let ticket = self.session.place.room().ticket;
        self.tables.of(self.session.cartridge.id).position(|score| score.ticket == ticket)
    }

    pub(super) fn game_over_card(&self, cursor: usize) -> Card {
        let rank = self.rank();
        let room = self.session.place.room();
        let won = room.stage() == Stage::Over(Ending::Completed);
        let (score, ticket) = (room.status(Seat::One).score, room.ticket);
        drop(room);
        let verdict = match rank {
            Some(_) if cursor == INITIALS => ", and you are in the top ten.",
            Some(0) => ": the best yet! Type your initials.",
            Some(_) => ": a top ten! Type your initials.",
            None => "",
        };
        let mut lines = vec![
            Line::from(vec![tinted(format!("{score} points"), KEY), plain(verdict)]).centered(),
        ];
        lines.push(Line::default());
        lines.extend(self.table(self.session.cartridge.id, Some((ticket, cursor))));
        let title = if won { "You win" } else { "Game over" };
        Card {
            banner: title,
            lines,
            key_line: rank.map_or(0, |rank| rank + 2),
            items: vec![Item::new("Play again", Action::Restart).noting("Space")],
            footer: "Esc for the menu",
            ..Card::new(title, TABLE_WIDTH)
        }
    }

    pub(super) fn result_card(&self) -> Card {
        let (role, seats) = (self.session.place.role(), self.session.place.seats());
        let room = self.session.place.room();
        let name = |seat| room.name(seat).map(Name::to_string).unwrap_or_default();
        let headline: Span = match room.stage() {
            Stage::Over(Ending::Winner(seat)) => {
                tinted(format!("{} wins!", name(seat)), seat.color())
            }
            Stage::Over(Ending::Left(seat)) => plain(format!("{} has left", name(seat))),
            Stage::Over(Ending::Draw) => plain("A draw"),
            Stage::Over(Ending::Completed) => tinted("Cleared!", KEY),
            _ => plain("Game over"),
        };
        let mut lines = vec![Line::from(headline).centered(), Line::default()];
        for &seat in room.plan().mode.seats() {
            let note = match (room.has_left(seat), room.wants_rematch(seat)) {
                (true, _) => "left",
                (_, true) => "ready",
                _ => "",
            };
            let score = plain(format!("{:8}", room.status(seat).score));
            lines.push(Line::from(vec![
                tinted(format!("  {:12}", name(seat)), seat.color()),
                score,
                dim(format!("  {note}")),
            ]));
        }
        let again = if room.is_solo() { "Play again" } else { "Rematch" };
        let asked = seats.iter().any(|&seat| room.wants_rematch(seat));
        let rematch = Item::new(again, Action::Rematch).noting(if asked { "waiting" } else { "" });
        let items = (role != Role::Watcher && !room.is_deserted()).then_some(rematch).into_iter();
        let items = items.chain([Item::new("Main menu", Action::Home)]).collect();
        Card { lines, items, ..Card::new(room.plan().title(), 30) }
    }
}
