//! The end of a game: with the top ten if it is ranked, and otherwise with everybody's scores.

use super::lineup::here;
use super::menu::Menu;
use super::name::{spin, typed};
use super::scores::{TABLE_WIDTH, table};
use crate::arcade::{Role, RoomCommand};
use crate::console::command::{Command, Item, Kind, Nav, Page, navigate_menu};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{KEY, dim, plain, tinted};
use crate::controls::PadButton;
use crate::machine::{Outcome, Seat};
use crate::records::Score;
use crate::run::Phase;
use crate::terminal::{Code, Key};
use ratatui::text::Line;

const INITIALS: usize = 3;

#[derive(Default)]
pub struct GameOver {
    /// In the initials, and past them once they are done.
    letter: usize,
    cursor: usize,
}

/// The row of the run on screen, if it is its player's best, after its place among those shown.
fn own_row<'a>(cx: &Context<'a>) -> Option<(usize, &'a Score)> {
    cx.standings?
        .rows
        .iter()
        .enumerate()
        .find(|(_, score)| score.run == Some(cx.room.roster.run_id))
}

fn review_item() -> Item {
    Item::new("Watch the replay", Command::Review)
}

fn set_initial(cx: &Context, at: usize, mark: char) -> Command {
    let mut initials = cx.player.initials();
    initials[at] = mark.to_ascii_uppercase();
    Command::change(move |it| it.initials = String::from_iter(initials))
}

impl GameOver {
    fn takes_initials(&self, cx: &Context) -> bool {
        self.letter < INITIALS && own_row(cx).is_some()
    }
}

impl Page for GameOver {
    fn kind(&self) -> Kind {
        Kind::Outcome
    }

    fn card(&self, cx: &Context) -> Card {
        let verdict = match own_row(cx).map(|(_, score)| score.rank) {
            Some(_) if cx.player.public_initials() != String::from_iter(cx.player.initials()) => {
                ". Those initials are not allowed.".into()
            }
            Some(..=10) if self.letter == INITIALS => ", and you are in the top ten.".into(),
            Some(rank) if self.letter == INITIALS => format!(", and you are number {rank}."),
            Some(1) => ": the best yet! Type your initials.".into(),
            Some(_) => ": your best! Type your initials.".into(),
            None => String::new(),
        };
        let points = tinted(format!("{} points", cx.room.run.stats(Seat::FIRST).score), KEY);
        let mut lines = vec![Line::from(vec![points, plain(verdict)]).centered(), Line::default()];
        lines.extend(table(cx, self.letter));
        let won = cx.room.run.phase() == Phase::Over(Outcome::Cleared);
        let title = if won { "You win" } else { "Game over" };
        Card {
            banner: title,
            lines,
            key_line: own_row(cx).map_or(0, |(place, _)| place + 2),
            footer: if self.takes_initials(cx) {
                "Initials: ↑↓ letter, → next, Enter done"
            } else {
                "Esc for the menu"
            },
            ..Card::new(title, TABLE_WIDTH, cx.size)
        }
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let mut items = vec![
            Item::new("Play again", Command::Room(RoomCommand::Restart(None))).noting("Space"),
        ];
        if let Some(level @ 1..) = cx.room.run.level_index() {
            items[0].row.value = format!("from level {}", level + 1);
            items.push(
                Item::new("Start over", Command::Play(cx.room.run.spec().clone(), here))
                    .noting("for this board"),
            );
        }
        items.push(review_item());
        items
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(&mut self.cursor)
    }

    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        match nav {
            Nav::Left | Nav::Right => self.letter = nav.slide(self.letter, INITIALS + 1),
            Nav::Up | Nav::Down if self.takes_initials(cx) => {
                return set_initial(cx, self.letter, spin(cx.player.initials()[self.letter], nav));
            }
            _ => {}
        }
        navigate_menu(self, nav, cx)
    }

    fn take_button(&mut self, button: PadButton, cx: &Context) -> Option<Command> {
        (button == PadButton::South && self.takes_initials(cx))
            .then(|| self.navigate(Nav::Right, cx))
    }

    fn take_key(&mut self, key: Key, _: bool, cx: &Context) -> Option<Command> {
        own_row(cx)?;
        match (self.letter, key.code) {
            (_, Code::Backspace) => {
                self.letter = self.letter.saturating_sub(1);
                return Some(set_initial(cx, self.letter, '-'));
            }
            (..INITIALS, Code::Enter) => self.letter = INITIALS,
            (INITIALS, _) => _ = typed(key)?,
            (at, _) => {
                let command = set_initial(cx, at, typed(key)?);
                self.letter += 1;
                return Some(command);
            }
        }
        Some(Command::Redraw)
    }
}

pub fn results() -> Menu {
    Menu::new(Kind::Outcome, results_card, results_items)
}

fn results_card(cx: &Context) -> Card {
    let (run, roster) = (&cx.room.run, &cx.room.roster);
    let headline = match run.phase() {
        Phase::Over(Outcome::Winner(seat)) => {
            let name = roster.result.first().map_or("", |it| it.1.name.as_str());
            tinted(format!("{name} wins!"), seat.color())
        }
        Phase::Over(Outcome::Draw) => plain("A draw"),
        Phase::Over(Outcome::Cleared) => tinted("Cleared!", KEY),
        _ => plain("Game over"),
    };
    let (mut lines, has_tally) =
        (vec![Line::from(headline).centered(), Line::default()], run.spec().mode.is_versus());
    if has_tally {
        lines[1] = Line::from(dim(format!(
            "  {:12}{:>8}{:>6}",
            format!("match {}", roster.rounds),
            "score",
            "wins"
        )));
    }
    for &(seat, ref player, score) in &roster.result {
        let ready =
            cx.room.person(seat).is_some_and(|it| it.wants_rematch && it.name == player.name);
        lines.push(Line::from(vec![
            tinted(format!("  {:12}", player.name), seat.color()),
            plain(format!("{score:8}")),
            tinted(if has_tally { format!("{:6}", player.wins) } else { String::new() }, KEY),
            dim(if ready { "  ready" } else { "" }),
        ]));
    }
    let card = Card::new(run.spec().title(), 36, cx.size);
    let unranked = run
        .practice()
        .map_or("Only a run from the first level is ranked as a whole".into(), |it| it.to_string());
    lines.extend(card.prose(if run.spec().is_ranked() { &unranked } else { "" }));
    let footer = if roster.next_round.is_some() { "The next match starts soon" } else { "" };
    Card { lines, footer, ..card }
}

fn results_items(cx: &Context, _: Nav) -> Vec<Item> {
    let again = if cx.room.run.spec().places() == 1 { "Play again" } else { "Rematch" };
    let asked = cx.seats().filter_map(|seat| cx.room.person(seat)).any(|it| it.wants_rematch);
    let rematch = Item::new(again, Command::Room(RoomCommand::Rematch)).noting(if asked {
        "waiting"
    } else {
        ""
    });
    let rematch = (cx.role != Role::Watcher).then_some(rematch);
    rematch.into_iter().chain([review_item(), Item::new("Main menu", Command::Home)]).collect()
}
