//! The end of a game that is ranked, with its board and the player's initials.

use super::menu::leave_item;
use super::name::next_letter;
use super::scores::{TABLE_WIDTH, not_saving_line, par_label, with_par};
use crate::arcade::{Name, RoomCommand};
use crate::console::Start;
use crate::console::context::{Context, GameContext};
use crate::console::daily_result::DailyResult;
use crate::console::paint::Card;
use crate::console::paint::theme::{GOOD, KEY, TEXT, dim, highlighted, plain, tinted};
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, PageKind, navigate_items};
use crate::controls::JoypadButton;
use crate::machine::{Outcome, Seat};
use crate::records::{Score, Standings};
use crate::run::{Par, Phase};
use crate::terminal::{Code, Key};
use crate::text;
use ratatui::text::Line;

const INITIALS: usize = 3;
/// Wide enough for the line that is shared.
const DAILY_WIDTH: u16 = 66;

#[derive(Default)]
pub struct GameOver {
    /// Which initial is being typed. It is past them once they are done.
    letter: usize,
    cursor: usize,
}

fn is_of_run_on_screen(row: &Score, cx: &Context) -> bool {
    cx.game.as_ref().is_some_and(|game| row.run.is_some() && row.run == game.room.run_id)
}

/// The row of the run on screen, if it is its player's best.
fn own_row<'a>(cx: &Context<'a>) -> Option<&'a Score> {
    cx.standings?.rows.iter().find(|row| is_of_run_on_screen(row, cx))
}

/// What can be done with the run that has just ended.
pub fn replay_items(cx: &Context) -> Vec<Item> {
    let mut items = vec![Item::new("Watch the replay", Command::WatchThisRun)];
    if cx.player.config.can_edit {
        items.push(Item::new("Save as a GIF", Command::SaveGif));
    }
    items
}

/// How the player stands in a daily challenge.
fn daily_standing(daily: &DailyResult, cx: &Context) -> String {
    let mut text = "The daily challenge".to_owned();
    if let Some(Standings { rows, count, .. }) = cx.standings
        && let Some(own) = rows.iter().find(|row| row.name == cx.player.name().as_str())
    {
        text += &format!(": you are number {} of {count}", own.rank);
    }
    let streak = cx.player.daily_streak(Some(cx.cartridge.id), daily.day);
    if streak > 1 {
        text += &format!(", {streak} days in a row");
    }
    text
}

fn set_initial(cx: &Context, index: usize, letter: char) -> Command {
    let mut initials = cx.player.initials();
    initials[index] = letter.to_ascii_uppercase();
    Command::change_settings(move |settings| settings.initials = String::from_iter(initials))
}

impl GameOver {
    fn takes_initials(&self, cx: &Context) -> bool {
        self.letter < INITIALS && own_row(cx).is_some()
    }

    /// What follows the points in the card's first line.
    fn verdict(&self, cx: &Context) -> String {
        let Some(&Score { rank, .. }) = own_row(cx) else { return String::new() };
        let request = cx.key_or_button("Type your initials.", "Choose your initials.");
        if cx.player.public_initials() != String::from_iter(cx.player.initials()) {
            ". Those initials are not allowed.".into()
        } else if self.letter < INITIALS {
            format!(": {} {request}", if rank == 1 { "the best yet!" } else { "your best!" })
        } else if rank <= 10 {
            ", and you are in the top ten.".into()
        } else {
            format!(", and you are number {rank}.")
        }
    }

    fn row_line(&self, row: &Score, cx: &Context) -> Line<'static> {
        let mut line = Line::from(dim(format!("{:4}  ", row.rank)));
        if is_of_run_on_screen(row, cx) {
            for (index, letter) in cx.player.initials().into_iter().enumerate() {
                line.push_span(if index == self.letter {
                    highlighted(letter)
                } else {
                    tinted(letter, KEY)
                });
            }
        } else {
            line.push_span(plain(format!("{:3}", row.initials)));
        }
        let is_own = row.name == cx.player.name().as_str();
        line.push_span(tinted(format!("{:>8}  ", row.result()), if is_own { KEY } else { TEXT }));
        line.push_span(dim(format!(
            "L{:<3}{}{}",
            row.level,
            text::padded(&row.name, 12),
            row.date
        )));
        line.centered()
    }
}

impl InputHandler for GameOver {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        match nav {
            Nav::Back => Command::LeaveGame,
            Nav::Left | Nav::Right => {
                self.letter = nav.slide(self.letter, INITIALS + 1);
                Command::Redraw
            }
            Nav::Up | Nav::Down if self.takes_initials(cx) => {
                set_initial(cx, self.letter, next_letter(cx.player.initials()[self.letter], nav))
            }
            _ => navigate_items(self.items(cx, nav), &mut self.cursor, nav),
        }
    }

    fn take_button(&mut self, button: JoypadButton, cx: &Context) -> Option<Command> {
        (button == JoypadButton::South && self.takes_initials(cx))
            .then(|| self.navigate(Nav::Right, cx))
    }

    fn take_key(&mut self, key: Key, _: bool, cx: &Context) -> Option<Command> {
        own_row(cx)?;
        match key.code {
            Code::Backspace => {
                self.letter = self.letter.saturating_sub(1);
                Some(set_initial(cx, self.letter, '-'))
            }
            Code::Enter if self.letter < INITIALS => {
                self.letter = INITIALS;
                Some(Command::Redraw)
            }
            _ => self.take_pasted(key.text?, cx),
        }
    }

    fn take_pasted(&mut self, letter: char, cx: &Context) -> Option<Command> {
        if !Name::allows_as_initial(letter) {
            return None;
        }
        // A fourth letter is swallowed, or it would act as one of the console's keys.
        if !self.takes_initials(cx) {
            return Some(Command::Redraw);
        }
        self.letter += 1;
        Some(set_initial(cx, self.letter - 1, letter))
    }
}

impl Page for GameOver {
    fn kind(&self) -> PageKind {
        PageKind::InPlaceOfGame
    }

    fn card(&self, cx: &Context) -> Card {
        let Some(GameContext { room, .. }) = &cx.game else { return Card::default() };
        let points = tinted(format!("{} points", room.run.confirmed_stats(Seat::FIRST).score), KEY);
        let title =
            if room.run.phase() == Phase::Over(Outcome::Cleared) { "You win" } else { "Game over" };
        let daily = DailyResult::of(&room.run);
        let card =
            Card::new(title, if daily.is_some() { DAILY_WIDTH } else { TABLE_WIDTH }, cx.size);
        let headline = Line::from(vec![points, plain(self.verdict(cx))]).centered();
        let mut lines = if headline.width() > card.width.into() {
            card.tinted_prose(&headline.to_string(), KEY)
        } else {
            vec![headline]
        };
        if let Some(daily) = &daily {
            lines.extend(card.prose(&daily_standing(daily, cx)));
            lines.extend(card.tinted_prose(&daily.to_string(), GOOD));
        }
        lines.push(Line::default());
        let mut key_line = 0;
        if let Some(Standings { board, rows, .. }) = cx.standings {
            let par_line = |par: Par| {
                let label = par_label(par, board);
                Line::from(dim(format!("{:>17}  {label:26}", par.result_on(board)))).centered()
            };
            let row_line = |row: &Score| (self.row_line(row, cx), is_of_run_on_screen(row, cx));
            for (line, is_own) in with_par(room.run.spec(), board, rows.iter(), row_line, |par| {
                (par_line(par), false)
            }) {
                if is_own {
                    key_line = lines.len();
                }
                lines.push(line);
            }
        }
        lines.extend(not_saving_line(cx));
        let footer = if self.takes_initials(cx) {
            cx.key_or_button("Type 3 initials, then Enter", "Initials: ↑↓ letter, South next")
                .into()
        } else {
            String::new()
        };
        Card { banner: title, lines, key_line, footer, ..card }
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let Some(game @ GameContext { room, .. }) = &cx.game else { return Vec::new() };
        let play_again = Item::new("Play again", Command::Room(RoomCommand::Restart(None)));
        let mut items = match room.run.level_index() {
            Some(level @ 1..) => vec![
                play_again.with_note(format!("from level {}", level + 1)),
                Item::new("Start over", Command::Play(room.run.spec().clone(), Start::Play))
                    .with_note("for this board"),
            ],
            _ => vec![play_again.with_note(cx.key_or_button("Space", "Start"))],
        };
        items.extend(replay_items(cx));
        items.push(leave_item(game));
        items
    }

    fn cursor(&self) -> usize {
        self.cursor
    }
}
