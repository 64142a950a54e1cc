//! The title card of a game or a pack.

use super::help::control_lines;
use super::levels::Levels;
use super::lineup::{Lineup, level_item};
use super::making::level_list;
use super::medals::{medal_summary, medals_of};
use super::picker::Picker;
use super::scores::Scores;
use super::today::daily_item;
use super::unfinished::continue_item;
use super::view::fine_view_offer;
use crate::console::context::Context;
use crate::console::paint::{Canvas, Card};
use crate::console::ui::{
    Command, InputHandler, Item, Nav, Page, draw_card_and_items, navigate_items,
};
use crate::console::{Load, Start};
use crate::controls::JoypadButton;
use crate::machine::Mode;
use crate::replay::LastRun;
use crate::run::{RunSpec, SuitedMode};
use crate::terminal::{Code, Key};
use crate::text;
use crate::time::Time;

const REFRESH_EVERY: Time = Time::from_secs(1);
const LEVEL_ROW: usize = 1;
const FIRST_UNFINISHED_ROW: usize = 2;
const MOST_UNFINISHED: usize = 4;

/// `item` with a warning, if its run of `spec` would replace one that can be continued.
fn with_warning(item: Item, spec: &RunSpec, cx: &Context) -> Item {
    // An earlier day's challenge is no loss, and the row has the streak to show.
    if cx.player.unfinished_runs().any(|run| run.is_replaced_by(spec) && run.day == spec.day) {
        item.with_note("replaces your unfinished run")
    } else {
        item
    }
}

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
    /// It offers the level after the furthest that has been cleared. If playing that would replace an
    /// unfinished run, the cursor starts on that run.
    pub fn new(spec: RunSpec, cx: &Context) -> Self {
        let furthest = (0..spec.count()).rfind(|&level| cx.player.has_cleared(&spec, level));
        let level = furthest.map_or(0, |level| (level + 1) % spec.count());
        let mut title = Self { spec, level, cursor: 0, picker: None, refresh_at: Time::ZERO };
        let offered = title.spec.clone().at(level);
        let runs = title.unfinished_runs(cx);
        if let Some(index) = runs.iter().position(|run| run.is_replaced_by(&offered)) {
            title.cursor = FIRST_UNFINISHED_ROW + index;
        }
        title
    }

    /// Those that have a row. A pack's card has none.
    fn unfinished_runs<'a>(&self, cx: &Context<'a>) -> Vec<&'a LastRun> {
        if self.spec.pack.is_some() {
            return Vec::new();
        }
        let runs = cx.player.unfinished_runs().filter(|run| run.game == self.spec.cartridge.id);
        runs.take(MOST_UNFINISHED).collect()
    }

    fn play(&self, mode: &'static Mode, cx: &Context) -> Command {
        let spec = self.spec.clone().at(self.level).in_mode(mode);
        if mode.is_solo() {
            Command::Play(spec, Start::Play)
        } else {
            Command::open(Lineup::new(spec, cx))
        }
    }

    fn time_trial_item(&self, cx: &Context) -> Option<Item> {
        let trial = self.spec.clone().at(self.level).time_trial()?;
        let item = Item::new("Time trial", Command::Play(trial, Start::Play));
        Some(item.with_note(medal_summary(medals_of(&self.spec, cx))))
    }

    pub fn open(spec: RunSpec, cx: &Context) -> Command {
        Command::open(Self::new(spec, cx))
    }

    /// The items that a game's own card has at its end, and a pack's does not.
    fn more_items(&self, cx: &Context) -> Vec<Item> {
        let game = self.spec.cartridge;
        let config = &cx.player.config;
        let mut items = Vec::new();
        if let Some(run) = cx.player.records.last_runs.iter().find(|run| run.game == game.id) {
            items.push(Item::new(
                "Watch your last run",
                Command::Load(Load::StoredReplay { id: run.id, from: 0 }),
            ));
        }
        let packs = config
            .library
            .installed()
            .packs
            .iter()
            .filter(|pack| pack.cartridge.id == game.id)
            .count();
        if packs > 0 {
            let list = Levels::to_play(game, Self::open);
            items.push(Item::new("More levels", Command::open(list)).with_note(packs.to_string()));
        }
        if config.can_edit {
            items.push(Item::new("Level editor", level_list(Some(game), Self::open)));
        }
        items
    }

    /// Opens the boards of the level that the picker is at.
    fn open_level_boards(&self, cx: &Context) -> Option<Command> {
        let boards = self.spec.level_boards(self.picker.as_ref()?.cursor);
        Some(Scores::open(self.spec.clone(), Some(&boards.time), cx))
    }
}

impl InputHandler for Title {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        match (&mut self.picker, nav) {
            (Some(picker), Nav::Confirm) => {
                self.level = picker.cursor;
                self.cursor = 0;
                self.picker = None;
            }
            (Some(_), Nav::Back) => self.picker = None,
            (Some(picker), _) => picker.navigate(nav, self.spec.count()),
            (None, Nav::Confirm) if self.cursor == LEVEL_ROW => {
                self.picker = Some(Picker::new(self.level))
            }
            (None, Nav::Left | Nav::Right) if self.cursor == LEVEL_ROW => {
                self.level = nav.cycle(self.level, self.spec.count())
            }
            (None, _) => return navigate_items(self.items(cx, nav), &mut self.cursor, nav),
        }
        Command::Redraw
    }

    fn take_key(&mut self, key: Key, _: bool, cx: &Context) -> Option<Command> {
        if key.code == Code::Char('b') { self.open_level_boards(cx) } else { None }
    }

    fn take_button(&mut self, button: JoypadButton, cx: &Context) -> Option<Command> {
        if button == JoypadButton::North { self.open_level_boards(cx) } else { None }
    }
}

impl Page for Title {
    fn card(&self, cx: &Context) -> Card {
        let game = self.spec.cartridge;
        let pack = self.spec.pack.as_deref();
        let mut title = self.spec.title();
        if let Some(maker) = pack.and_then(|pack| pack.maker.as_ref()) {
            title += &format!(", by {maker}");
        }
        let description =
            pack.map(|pack| pack.description.as_str()).filter(|text| !text.is_empty());
        let mut card = Card { banner: game.title, ..Card::new(title, Card::WIDE, cx.size) }
            .with_text(description.unwrap_or(game.goal));
        card.lines.extend(control_lines(cx, card.width));
        card
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let game = self.spec.cartridge;
        let is_built_in = self.spec.pack.is_none();
        let play = Item::new("Play", self.play(self.spec.mode, cx));
        let mut items = vec![
            with_warning(play, &self.spec.clone().at(self.level), cx),
            level_item(&self.spec, self.level),
        ];
        items.extend(self.unfinished_runs(cx).into_iter().map(|run| continue_item(game, run)));
        if is_built_in && let Some(expedition) = RunSpec::expedition(game, 0) {
            let item = Item::new("Expedition", Command::Play(expedition.clone(), Start::Play))
                .with_note("new levels each time, with upgrades");
            items.push(with_warning(item, &expedition, cx));
            if let Some(daily) = RunSpec::daily(game, cx.today()) {
                items.push(with_warning(daily_item(daily.clone(), cx), &daily, cx));
            }
        }
        items.extend(self.time_trial_item(cx));
        for SuitedMode { mode, most_seats } in self.spec.modes().into_iter().skip(1) {
            let item = Item::new(text::capitalized(mode.name), self.play(mode, cx));
            items.push(if mode.is_solo() {
                with_warning(item, &self.spec.clone().at(self.level).in_mode(mode), cx)
            } else {
                item.with_note(format!("for up to {most_seats}, with friends or bots"))
            });
        }
        items.extend(fine_view_offer(cx));
        if self.spec.mode.is_solo() {
            items.push(Item::new("Top ten", Scores::open(self.spec.clone(), None, cx)));
        }
        if is_built_in {
            items.extend(self.more_items(cx));
        }
        items.push(Item::back());
        items
    }

    fn cursor(&self) -> usize {
        self.cursor
    }

    fn refresh_at(&self) -> Option<Time> {
        Some(self.refresh_at)
    }

    /// It is only drawn again, because packs come and go, and the day's time runs out.
    fn refresh(&mut self, cx: &Context) {
        self.refresh_at = cx.now + REFRESH_EVERY;
    }

    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        match &mut self.picker {
            Some(picker) => picker.draw(&self.spec, cx, canvas),
            None => draw_card_and_items(self, cx, canvas),
        }
    }
}
