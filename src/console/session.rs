//! The game on screen: starting one, following its room, and recording how it went.

use super::pages::{Open, Page};
use super::{Console, Identity, Score, Start};
use crate::Time;
use crate::arcade::{Course, Name, Place, Plan, Refusal, Role, Room, Stage};
use crate::games::CATALOGUE;
use crate::machine::{Cartridge, Level, Seat};
use std::sync::Arc;

pub struct Session {
    pub place: Place,
    pub cartridge: &'static Cartridge,
    pub is_preview: bool,
    pub zoom: bool,
    pub map: bool,
    /// A joypad has played, so two players need not share the keyboard.
    pub pad_used: bool,
    /// The mouse's column during a drag.
    pub drag: Option<i32>,
    /// How many of the room's cues have been taken.
    pub heard: u64,
    /// When the game was seen to end.
    pub ended: Option<Time>,
    /// When a press was last ignored for that reason.
    pub last_ignored: Time,
}

impl Session {
    fn new(place: Place) -> Self {
        let mut heard = 0;
        if place.role() == Role::Watcher || place.room().is_paused() {
            drop(place.room().cues_since(&mut heard));
        }
        let cartridge = place.room().plan().cartridge;
        Self {
            place,
            cartridge,
            is_preview: false,
            zoom: false,
            map: false,
            pad_used: false,
            drag: None,
            heard,
            ended: None,
            last_ignored: Time::ZERO,
        }
    }

    pub fn preview(game: usize, seed: u64, now: Time) -> Self {
        let room = Room::demo(Plan::solo(CATALOGUE[game], 0, seed), now);
        Self { is_preview: true, ..Self::new(Place::own(room)) }
    }

    /// Whether a person plays it alone at this terminal.
    fn is_own_solo(&self) -> bool {
        let owned = self.place.role() == Role::Owner && !self.place.is_usurped();
        let room = self.place.room();
        owned && room.is_solo() && !room.is_demo()
    }

    pub fn is_resumable(&self) -> bool {
        self.is_own_solo() && self.ended.is_none()
    }
}

impl Console {
    pub(super) fn begin(&mut self, start: Start) -> Result<(), Refusal> {
        let (now, lobby) = (self.now, self.visit.lobby.clone().unwrap_or_default());
        if let Some(key) = self.resume_key() {
            // The same command finds the game again, and so does one that names no level.
            let wanted = |begun: &Plan| match &start {
                Start::Menu => true,
                Start::Play(plan) => {
                    (plan.cartridge.id, plan.mode) == (begun.cartridge.id, begun.mode)
                        && [Some(0), begun.index()].contains(&plan.index())
                }
                _ => false,
            };
            if let Some(place) = lobby.resume(key, wanted, now) {
                self.take_place(place);
                self.open(Page::Pause);
                self.notify("Welcome back. Your game is where you left it.");
                return Ok(());
            }
        }
        match start {
            Start::Menu => {}
            Start::Play(plan) => self.play(plan),
            Start::Demo(plan) => self.take_place(Place::own(Room::demo(plan, now))),
            Start::Room(name, plan) => {
                self.take_place(lobby.enter(name, plan, self.name(), now)?)
            }
            Start::Watch(name) => self.take_place(lobby.watch_named(&name)?),
        }
        Ok(())
    }

    /// The key under which this visit's solo games can be resumed. A debugged game has none, or it
    /// would come back as a ranked one.
    pub(super) fn resume_key(&self) -> Option<&str> {
        match &self.visit.identity {
            Identity::Key(key) if !self.visit.debug => Some(key),
            _ => None,
        }
    }

    /// Starts a game whose seats are all at this terminal.
    pub(super) fn play(&mut self, plan: Plan) {
        let mut room = Room::new(plan, self.now);
        room.ticket = self.rng.next_seed() as i64;
        for name in [self.name(), Name::new("P2")] {
            room.sit(name, self.now);
        }
        let key = self.resume_key().filter(|_| room.is_solo()).map(str::to_owned);
        self.take_place(Place::own(room));
        if let Some(lobby) = &self.visit.lobby {
            lobby.announce(&self.session.place, key);
        }
    }

    pub(super) fn take_place(&mut self, place: Place) {
        self.backlog.spend_all();
        place.wake_with(self.visit.waker.clone());
        self.session = Session::new(place);
        self.pages.clear();
        self.share_privacy();
        self.outbox.batch();
        self.display.invalidate();
    }

    pub(super) fn share_privacy(&mut self) {
        for &seat in self.session.place.seats() {
            self.session.place.room().allow_watchers(seat, self.settings().allow_watchers);
        }
    }

    pub(super) fn preview(&mut self, game: usize) {
        self.backlog.spend_all();
        self.session = Session::preview(game, self.rng.next_seed(), self.now);
        self.display.invalidate();
    }

    pub(super) fn go_home(&mut self) {
        self.record_score();
        self.notice.take_if(|(_, until)| until.is_none());
        let game = self.game();
        self.preview(game);
        self.pages = vec![Open { page: Page::Home, selected: game }];
    }

    /// The place in the catalogue of the game on screen.
    pub(super) fn game(&self) -> usize {
        CATALOGUE.iter().position(|each| each.id == self.session.cartridge.id).unwrap_or(0)
    }

    pub(super) fn restart(&mut self, level: Option<Arc<Level>>) {
        self.record_score();
        self.backlog.spend_all();
        self.session.place.room().restart(level, self.now);
        self.close_all();
    }

    pub(super) fn reload(&mut self, level: Result<Level, String>) {
        if !matches!(self.session.place.room().plan().course, Course::Own(_)) {
            return;
        }
        match level {
            Ok(level) => {
                // The player is in the editor, so a paused game stays paused.
                let paused = self.page() == Some(&Page::Pause);
                self.restart(Some(Arc::new(level)));
                if paused {
                    self.open(Page::Pause);
                }
                self.notify("Level reloaded");
            }
            Err(fault) => {
                self.notice = Some((fault, None));
                self.display.invalidate();
            }
        }
    }

    /// Reacts to what has happened in the room, which other visits may have caused.
    pub(super) fn follow_room(&mut self) {
        let place = &self.session.place;
        let shut_out = place.role() == Role::Watcher && !place.room().is_watchable();
        if shut_out || place.is_usurped() {
            self.go_home();
            return self.notify(match shut_out {
                true => "That game is no longer open to watchers",
                false => "Your game has moved to your other terminal",
            });
        }
        let ranked = self.is_ranked();
        let stage = place.room().stage();
        while let Some(index) = ranked.then(|| self.session.place.room().take_cleared()).flatten() {
            let cleared = (self.session.cartridge.id.to_owned(), index as u32 + 1);
            self.visit.profile.progress.insert(cleared.clone());
            self.outbox.batch().progress.insert(cleared);
            self.record_score();
        }
        match (stage, self.session.ended) {
            (Stage::Over(_), None) => {
                self.session.ended = Some(self.now);
                self.record_score();
                self.close_all();
                self.open(if ranked { Page::GameOver { cursor: 0 } } else { Page::Result });
            }
            (Stage::Over(_), _) | (_, None) => {}
            (_, Some(_)) => {
                self.session.ended = None;
                self.close_all();
            }
        }
    }

    fn is_ranked(&self) -> bool {
        self.session.is_own_solo()
            && self.session.place.room().plan().is_ranked()
            && !self.visit.debug
    }

    pub(super) fn initials(&self) -> [char; 3] {
        let text = format!("{}{}", self.settings().initials, self.own_name());
        let mut marks = text.chars().filter(|&mark| Name::allows(mark));
        [(); 3].map(|()| marks.next().map_or('-', |mark| mark.to_ascii_uppercase()))
    }

    /// Saves the score so far. Saving it again later replaces it.
    pub(super) fn record_score(&mut self) {
        if !self.is_ranked() {
            return;
        }
        let (initials, name) = (self.initials().iter().collect(), self.name().to_string());
        let room = self.session.place.room();
        let score = Score {
            ticket: room.ticket,
            game: self.session.cartridge.id.into(),
            score: room.status(Seat::One).score,
            level: room.plan().index().map_or(0, |index| index as u32 + 1),
            initials,
            name,
            date: String::new(),
        };
        if score.score > 0 {
            self.outbox.batch().add_score(score);
        }
    }
}
