//! The title card of a game or a pack.

use super::help::control_lines;
use super::levels::Levels;
use super::lineup::{Lineup, here, level_item};
use super::picker::Picker;
use super::scores::Scores;
use crate::console::Question;
use crate::console::command::{Command, Item, Nav, Page, draw_menu, navigate_menu};
use crate::console::context::Context;
use crate::console::paint::{Canvas, Card};
use crate::controls::PadButton;
use crate::machine::{Cartridge, Mode};
use crate::records::Latest;
use crate::replay::Summary;
use crate::run::RunSpec;
use crate::terminal::{Code, Key};
use crate::time::Time;

const REFRESH_EVERY: Time = Time::from_secs(1);
const LEVEL_ROW: usize = 1;
const MOST_UNFINISHED: usize = 4;

pub struct Title {
    /// In its first mode.
    spec: RunSpec,
    level: usize,
    cursor: usize,
    /// The grid of levels, while that is open.
    picker: Option<Picker>,
    refresh_at: Time,
}

impl Title {
    /// It offers the level after the furthest that has been cleared.
    pub fn new(spec: RunSpec, cx: &Context) -> Self {
        let furthest = (0..spec.count()).rfind(|&level| cx.player.has_cleared(&spec, level));
        let level = furthest.map_or(0, |level| (level + 1) % spec.count());
        Self { spec, level, cursor: 0, picker: None, refresh_at: Time::ZERO }
    }

    fn play(&self, mode: &'static Mode, cx: &Context) -> Command {
        let spec = self.spec.clone().at(self.level).in_mode(mode);
        if mode.is_solo() {
            Command::Play(spec, here)
        } else {
            Command::open(Lineup::new(spec, cx))
        }
    }

    fn daily_item(&self, cx: &Context) -> Option<Item> {
        let (game, today) = (self.spec.cartridge, cx.today());
        let (twist, streak) = (game.daily(today)?.twist.name, cx.player.streak(game.id, today));
        let note = if streak > 0 { format!("{twist}; {streak} in a row") } else { twist.into() };
        Some(
            Item::new("Daily challenge", Command::Play(RunSpec::daily(game, today)?, here))
                .noting(note),
        )
    }

    fn level_boards(&self, cx: &Context) -> Option<Command> {
        let [times, _] = self.spec.level_boards(self.picker.as_ref()?.cursor);
        Some(Scores::open(self.spec.clone(), Some(&times), cx))
    }
}

/// The item that continues an unfinished run.
pub fn continue_item(Latest { id, game, summary, .. }: &Latest, cx: &Context) -> Option<Item> {
    let (game, summary) = (
        Cartridge::find(cx.player.visit.catalogue, game)?,
        serde_json::from_str::<Summary>(summary).ok()?,
    );
    let item = Item::new("Continue", Command::Look(Question::Continue(game.id, Some(*id))));
    Some(item.noting(format!("{:.24}, {} points", summary.level.0, summary.score())))
}

impl Page for Title {
    fn card(&self, cx: &Context) -> Card {
        let (game, title) = (self.spec.cartridge, self.spec.title());
        let mut card =
            Card { banner: game.title, ..Card::new(title, 62, cx.size) }.with_text(game.goal);
        card.lines.extend(control_lines(cx, card.width));
        card
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let (game, visit) = (self.spec.cartridge, &cx.player.visit);
        let mut items = vec![
            Item::new("Play", self.play(self.spec.mode, cx)),
            level_item(&self.spec, self.level),
        ];
        let is_plain = self.spec.pack.is_none();
        let unfinished = cx
            .player
            .own
            .latest
            .iter()
            .filter(|it| is_plain && it.is_unfinished && it.game == game.id);
        items.extend(unfinished.filter_map(|it| continue_item(it, cx)).take(MOST_UNFINISHED));
        for (mode, most) in self.spec.modes().into_iter().skip(1) {
            let label = mode.name[..1].to_uppercase() + &mode.name[1..];
            let players = if mode.is_solo() { String::new() } else { format!("for up to {most}") };
            items.push(Item::new(label, self.play(mode, cx)).noting(players));
        }
        items.extend(is_plain.then(|| self.daily_item(cx)).flatten());
        if self.spec.mode.is_solo() {
            items.push(Item::new("Top ten", Scores::open(self.spec.clone(), None, cx)));
        }
        let last = cx.player.latest(Some(game.id), false).filter(|_| is_plain);
        items.extend(
            last.map(|it| {
                Item::new("Watch your last run", Command::Look(Question::Watch(it.id, 0)))
            }),
        );
        let packs =
            visit.library.shelf().packs.iter().filter(|it| it.cartridge.id == game.id).count();
        if packs > 0 && is_plain {
            let list = Levels::to_play(game, |spec, cx| Command::open(Title::new(spec, cx)));
            items.push(Item::new("More levels", Command::open(list)).noting(packs.to_string()));
        }
        if visit.can_edit && is_plain {
            items.push(Item::new("Level editor", Command::open(Levels::to_edit(Some(game)))));
        }
        items.push(Item::new("Back", Command::Close));
        items
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(&mut self.cursor)
    }

    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        match (&mut self.picker, self.cursor, nav) {
            (Some(picker), _, Nav::Confirm) => {
                (self.level, self.cursor, self.picker) = (picker.cursor, 0, None)
            }
            (Some(_), _, Nav::Back) => self.picker = None,
            (Some(picker), ..) => picker.navigate(nav, self.spec.count()),
            (None, LEVEL_ROW, Nav::Confirm) => self.picker = Some(Picker::new(self.level)),
            (None, LEVEL_ROW, Nav::Left | Nav::Right) => {
                self.level = nav.cycle(self.level, self.spec.count())
            }
            _ => return navigate_menu(self, nav, cx),
        }
        Command::Redraw
    }

    fn refresh_at(&self) -> Option<Time> {
        Some(self.refresh_at)
    }

    /// Packs come and go, and the day changes.
    fn refresh(&mut self, cx: &Context) {
        self.refresh_at = cx.now + REFRESH_EVERY;
    }

    fn take_key(&mut self, key: Key, _: bool, cx: &Context) -> Option<Command> {
        (key.code == Code::Char('b')).then(|| self.level_boards(cx))?
    }

    fn take_button(&mut self, button: PadButton, cx: &Context) -> Option<Command> {
        (button == PadButton::North).then(|| self.level_boards(cx))?
    }

    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        match &mut self.picker {
            Some(picker) => picker.draw(&self.spec, cx, canvas),
            None => draw_menu(self, cx, canvas),
        }
    }
}
