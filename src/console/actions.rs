//! What menu items and the console's keys do.

use super::pages::Page;
use super::{ColorChoice, Console, Exit, Settings, ViewChoice};
use crate::arcade::{Cap, Course, Lobby, Place, Plan, Refusal};
use crate::controls::Bindings;
use crate::games::CATALOGUE;
use crate::machine::{Look, Mode};
use crate::sound::LOUDEST;
use clap::ValueEnum;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Page),
    Close,
    Home,
    Quit,
    /// Opens a game's title card.
    Insert(usize),
    /// These four act on the level that the title card shows.
    Play(Mode),
    OpenRoom(Mode),
    BrowseLevels,
    ChooseLevel(usize),
    Restart,
    Rematch,
    Join(u64),
    Watch(u64),
    /// Shows another game's top ten.
    TurnTable,
    Cap,
    View,
    /// Goes straight between blocks and ASCII.
    SwapView,
    Colors,
    Zoom,
    Map,
    Volume,
    Mute,
    Music,
    Rumble,
    StickyKeys,
    ReduceMotion,
    Watchers,
    ResetBindings,
}

/// The choice `step` places from `now`, going round. A step of 0 is a plain press: the next.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], now: T, step: i32) -> T {
    let at = choices.iter().position(|&choice| choice == now).unwrap_or(0);
    choices[turn(at, choices.len(), step)]
}

fn turn(at: usize, count: usize, step: i32) -> usize {
    (at as i32 + if step == 0 { 1 } else { step }).rem_euclid(count as i32) as usize
}

/// Like [`turn`], but left and right stop at the ends.
fn slide(at: usize, count: usize, step: i32) -> usize {
    if step == 0 {
        turn(at, count, 0)
    } else {
        at.saturating_add_signed(step as isize).min(count - 1)
    }
}

impl Console {
    /// `step` is -1 or 1 for left or right, and 0 for a press.
    pub(super) fn perform(&mut self, action: Action, step: i32) {
        self.display.invalidate();
        match action {
            Action::Open(page) => self.open(page),
            Action::Close => self.close(),
            Action::Home => self.go_home(),
            Action::Quit => self.leave(Exit::Quit),
            Action::Insert(game) => {
                self.open(Page::Title { level: self.first_uncleared(game) });
            }
            Action::Play(mode) => {
                let plan = self.plan(mode);
                self.play(plan);
            }
            Action::OpenRoom(mode) => {
                let (plan, name, player, now) =
                    (self.plan(mode), self.own_name(), self.name(), self.now);
                self.visit_lobby(|lobby| lobby.open(&name, plan, player, now));
            }
            Action::Join(id) => {
                let (player, now) = (self.name(), self.now);
                self.visit_lobby(|lobby| lobby.join(id, player, now));
            }
            Action::Watch(id) => self.visit_lobby(|lobby| lobby.watch(id)),
            Action::BrowseLevels if step == 0 => {
                let level = self.chosen_level();
                self.open(Page::Levels);
                self.pages.last_mut().into_iter().for_each(|open| open.selected = level);
            }
            Action::BrowseLevels => {
                self.choose_level(turn(
                    self.chosen_level(),
                    self.session.cartridge.levels.len(),
                    step,
                ));
            }
            Action::ChooseLevel(level) => {
                self.choose_level(level);
                self.close();
                self.pages.last_mut().into_iter().for_each(|open| open.selected = 0);
            }
            Action::Restart => self.restart(None),
            Action::Rematch => {
                for &seat in self.session.place.seats() {
                    self.session.place.room().rematch(seat, self.now);
                }
                self.follow_room();
            }
            Action::TurnTable => {
                if let Some(Page::Scores(game)) = self.pages.last_mut().map(|open| &mut open.page) {
                    *game = turn(*game, CATALOGUE.len(), step);
                }
            }
            Action::Zoom => self.session.zoom ^= true,
            Action::Map => self.session.map ^= true,
            Action::Cap => {
                self.change(|it| it.cap = Cap::ALL[slide(it.cap as usize, Cap::ALL.len(), step)])
            }
            Action::View => {
                self.change(|it| it.view = cycle(ViewChoice::value_variants(), it.view, step))
            }
            Action::SwapView => {
                let blocks = self.style().look == Look::Blocks;
                self.change(|it| {
                    it.view = if blocks { ViewChoice::Ascii } else { ViewChoice::Blocks }
                });
            }
            Action::Colors => {
                self.change(|it| it.colors = cycle(ColorChoice::value_variants(), it.colors, step));
            }
            Action::Volume => self.change(|it| {
                it.volume = slide(it.volume.into(), usize::from(LOUDEST) + 1, step) as u8;
            }),
            Action::Mute => self.change(|it| it.mute ^= true),
            Action::Music => self.change(|it| it.music ^= true),
            Action::Rumble => self.change(|it| it.rumble ^= true),
            Action::StickyKeys => self.change(|it| it.sticky_keys ^= true),
            Action::ReduceMotion => self.change(|it| it.reduce_motion ^= true),
            Action::Watchers => {
                self.change(|it| it.allow_watchers ^= true);
                self.share_privacy();
            }
            Action::ResetBindings => self.change(|it| it.bindings = Bindings::default()),
        }
    }

    /// Changes the settings, and saves what changed.
    pub(super) fn change(&mut self, edit: impl FnOnce(&mut Settings)) {
        let settings = &mut self.visit.profile.settings;
        let old = settings.clone();
        edit(settings);
        self.outbox.batch().settings.extend(settings.changes_from(&old));
        self.display.invalidate();
    }

    pub(super) fn has_cleared(&self, game: usize, level: usize) -> bool {
        self.visit.profile.progress.contains(&(CATALOGUE[game].id.to_owned(), level as u32 + 1))
    }

    /// The level after the furthest that has been cleared.
    fn first_uncleared(&self, game: usize) -> usize {
        let count = CATALOGUE[game].levels.len();
        (0..count)
            .rfind(|&level| self.has_cleared(game, level))
            .map_or(0, |level| (level + 1) % count)
    }

    fn chosen_level(&self) -> usize {
        let level = self.pages.iter().find_map(|open| match open.page {
            Page::Title { level } => Some(level),
            _ => None,
        });
        level.unwrap_or(0)
    }

    fn choose_level(&mut self, chosen: usize) {
        for open in &mut self.pages {
            if let Page::Title { level } = &mut open.page {
                *level = chosen;
            }
        }
    }

    fn plan(&mut self, mode: Mode) -> Plan {
        let (cartridge, course) = (self.session.cartridge, Course::BuiltIn(self.chosen_level()));
        Plan { cartridge, course, mode, seed: self.rng.next_seed() }
    }

    fn visit_lobby(&mut self, ask: impl FnOnce(&Lobby) -> Result<Place, Refusal>) {
        match self.visit.lobby.as_ref().map(ask) {
            Some(Ok(place)) => self.take_place(place),
            Some(Err(refusal)) => self.notify(format!("Sorry, {refusal}")),
            None => {}
        }
    }
}
