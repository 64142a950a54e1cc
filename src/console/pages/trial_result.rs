//! The end of a time trial.

use super::medals::time_and_medal;
use super::menu::leave_item;
use super::outcome::replay_items;
use super::scores::{TABLE_WIDTH, not_saving_line, par_label, with_par};
use crate::arcade::{Role, RoomCommand};
use crate::console::Start;
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{DIM, KEY, TEXT, plain, tinted};
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, PageKind, navigate_items};
use crate::controls::JoypadButton;
use crate::machine::Outcome;
use crate::records::{Score, Standings};
use crate::run::{Phase, Run, RunSpec};
use crate::text;
use ratatui::text::Line;

/// The board is cut down to this many leaders, and the player's own row.
const LEADERS_SHOWN: u32 = 3;

#[derive(Default)]
pub struct TrialResult {
    cursor: usize,
}

fn is_cleared(run: &Run) -> bool {
    run.phase() == Phase::Over(Outcome::Cleared)
}

fn board_lines(
    Standings { board, rows, .. }: &Standings,
    run: &Run,
    cx: &Context,
) -> Vec<Line<'static>> {
    let is_own = |row: &Score| row.name == cx.player.name().as_str();
    let is_this_run =
        |row: &Score| cx.game.as_ref().is_some_and(|game| row.run == game.room.run_id);
    let line = |label: String, ink| {
        Line::from(tinted(text::padded(&label, 42).to_string(), ink)).centered()
    };
    let row_line = |row: &Score| {
        let note = if is_this_run(row) { "your new best" } else { &row.date };
        let label =
            format!("{:4}{:>9}  {}{note}", row.rank, row.result(), text::padded(&row.name, 13));
        line(label, if is_own(row) { KEY } else { TEXT })
    };
    let shown = rows.iter().filter(|row| row.rank <= LEADERS_SHOWN || is_own(row));
    with_par(run.spec(), board, shown, row_line, |par| {
        line(format!("{:>13}  {}", par.result_on(board), par_label(par, board)), DIM)
    })
}

impl InputHandler for TrialResult {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        if nav == Nav::Back {
            return Command::LeaveGame;
        }
        navigate_items(self.items(cx, nav), &mut self.cursor, nav)
    }

    fn take_button(&mut self, button: JoypadButton, _: &Context) -> Option<Command> {
        (button == JoypadButton::Select).then_some(Command::Room(RoomCommand::Restart(None)))
    }
}

impl Page for TrialResult {
    fn kind(&self) -> PageKind {
        PageKind::InPlaceOfGame
    }

    fn card(&self, cx: &Context) -> Card {
        let Some(game) = &cx.game else { return Card::default() };
        let run = &game.room.run;
        let title = format!("Level {}: {}", run.level_number().unwrap_or(1), run.level().name());
        let mut card = Card::new(title, TABLE_WIDTH, cx.size);
        if is_cleared(run) {
            let times = run.level_index().and_then(|level| run.spec().medal_times(level));
            let medal =
                times.filter(|_| run.is_ranked()).map(|times| times.medal(run.level_time()));
            card.banner = medal.map_or("Clear", |medal| medal.name());
            card.lines.push(time_and_medal(run, run.level_index(), run.level_time()));
        } else {
            card.lines.push(Line::from(plain("Game over")).centered());
        }
        if let Some(practice) = run.practice() {
            card.lines.extend(card.prose(&practice.to_string()));
        }
        if let Some(standings) = cx.standings {
            card.lines.push(Line::default());
            card.lines.extend(board_lines(standings, run, cx));
        }
        card.lines.extend(not_saving_line(cx));
        card
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let Some(game) = &cx.game else { return Vec::new() };
        let run = &game.room.run;
        let mut items = Vec::new();
        if game.role == Role::Owner {
            items.push(Item::new("Try again", Command::Room(RoomCommand::Restart(None))));
            let next = run.level_index().map(|level| level + 1);
            if let Some(next) = next.filter(|&next| next < run.spec().count()) {
                let spec =
                    RunSpec { is_retry: false, practice: None, ..run.spec().clone().at(next) };
                let name = text::truncate(spec.name_at(next), 24).to_owned();
                items.push(
                    Item::new("Next level", Command::Play(spec, Start::Play)).with_note(name),
                );
            }
        }
        items.extend(replay_items(cx));
        items.push(leave_item(game));
        items
    }

    fn cursor(&self) -> usize {
        self.cursor
    }
}
