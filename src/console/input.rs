//! Routes keys, the mouse and joypads to the page on top, or else to the game.

use super::actions::Action;
use super::pages::Page;
use super::{Console, Exit, Identity, Message, Phase};
use crate::Time;
use crate::controls::{
    Gesture, Holds, Joypads, PadButton, PadChange, PadEvent, Stroke, Touch, shared_key,
};
use crate::machine::{Button, Control, DebugKey, Scheme, Seat};
use crate::terminal::{Code, Input, Key, Motion};

/// A joypad direction that is held in a menu repeats, as a key does.
const NAV_DELAY: Time = Time::from_millis(380);
const NAV_INTERVAL: Time = Time::from_millis(110);
/// Keys that were meant for the game must not dismiss its ending, or become initials. They are
/// ignored until there has been this long without one.
const ENDING_QUIET: Time = Time::from_millis(600);
/// They are never ignored for longer than this.
const ENDING_GUARD: Time = Time::from_secs(3);
/// In 4,096ths of a circle, for a drag across the whole window.
const DRAG_TURN: i32 = 1400;

/// What any key or button means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

impl Nav {
    fn direction(button: Button) -> Option<Self> {
        match button {
            Button::Up => Some(Self::Up),
            Button::Down => Some(Self::Down),
            Button::Left => Some(Self::Left),
            Button::Right => Some(Self::Right),
            _ => None,
        }
    }
}

/// Whom a joypad plays for. The first goes to the second player, leaving the first the keyboard.
pub fn pad_seat(joypads: &Joypads, pad: u8, seats: &[Seat]) -> Option<Seat> {
    let order = joypads.ids().position(|id| id == pad)?;
    seats.iter().rev().cycle().nth(order).copied()
}

impl Console {
    pub(super) fn take_inputs(&mut self) {
        let mut inputs = std::mem::take(&mut self.inputs);
        for input in inputs.drain(..) {
            self.backlog.push(input);
            self.work_off_backlog();
        }
        self.inputs = inputs;
        self.work_off_backlog();
    }

    fn work_off_backlog(&mut self) {
        while let Some(input) = self.backlog.pop(self.now) {
            match input {
                _ if !matches!(self.phase, Phase::Entering | Phase::Running) => {}
                Input::Key(key) => self.key(key),
                Input::Focus(false) => {
                    self.keyboard.release_all();
                    self.release_holds();
                    self.interrupt();
                }
                Input::Drag { at, fresh } => self.drag(at.x, fresh),
                Input::Link(numbers) => match Message::read(numbers) {
                    Some(Message::Hello) => self.audio.link(),
                    Some(Message::Pad(event)) => self.pad(event),
                    None => {}
                },
                Input::Focus(true) | Input::Reply(_) => {}
            }
        }
    }

    fn key(&mut self, key: Key) {
        self.last_touch = self.now;
        let touch = self.keyboard.touch(key, self.now);
        let released = key.motion == Motion::Up;
        match key.code {
            Code::Char('c') if key.ctrl && !released => self.leave(Exit::Quit),
            Code::Char('z') if key.ctrl && !released && self.visit.identity == Identity::Local => {
                self.leave(Exit::Suspend);
            }
            Code::Char('l') if key.ctrl && !released => self.repaint(),
            Code::Char(_) if key.ctrl && !released => {}
            _ if self.pages.is_empty() && self.game_key(key, touch) => {}
            _ if released
                || self.guard_ending()
                || touch.repeat && self.session.ended.is_some() => {}
            _ => {
                self.backlog.spend();
                if !self.type_key(key, touch) {
                    self.console_key(key, touch);
                }
            }
        }
    }

    /// Gives whether a press is ignored, because the game has only just ended.
    fn guard_ending(&mut self) -> bool {
        let Some(ended) = self.session.ended else { return false };
        let quiet_from = ended.max(self.session.last_ignored);
        let guarded = self.now < (quiet_from + ENDING_QUIET).min(ended + ENDING_GUARD);
        if guarded {
            self.session.last_ignored = self.now;
        }
        guarded
    }

    /// Whether two players have a side of the keyboard each.
    pub(super) fn shares_keyboard(&self) -> bool {
        let one_has_pad = self.session.pad_used && self.joypads.ids().len() == 1;
        self.session.place.seats().len() == 2 && !one_has_pad
    }

    /// One player's key silences the other's repeats, so on one keyboard they show nothing.
    pub(super) fn has_sticky_keys(&self) -> bool {
        self.settings().sticky_keys || self.shares_keyboard() && !self.wire.abilities().releases
    }

    fn meaning(&self, key: Key) -> Option<(Seat, Button)> {
        let (scheme, own) = (self.session.cartridge.scheme, self.session.place.seats().first());
        let bound = own.copied().zip(self.settings().bindings.key_button(key, scheme));
        shared_key(key, scheme).filter(|_| self.shares_keyboard()).or(bound)
    }

    /// Gives whether the key is one of the game's.
    fn game_key(&mut self, key: Key, touch: Touch) -> bool {
        let Some((seat, button)) = self.meaning(key) else { return false };
        let scheme = self.session.cartridge.scheme;
        if let Some(stroke) = touch.on(button, scheme, self.has_sticky_keys()) {
            self.stroke(seat, button, stroke);
        }
        true
    }

    pub(super) fn held_directions(&self) -> impl Iterator<Item = Key> {
        let moves =
            |&key: &Key| self.meaning(key).is_some_and(|(_, button)| button.opposite().is_some());
        self.keyboard.held().filter(moves)
    }

    /// Takes up the directions that are still held when a menu closes.
    pub(super) fn resume_holds(&mut self) {
        for key in Vec::from_iter(self.held_directions()) {
            self.game_key(key, Touch { stroke: Stroke::Down, repeat: false });
        }
    }

    fn console_key(&mut self, key: Key, touch: Touch) {
        // These two always confirm, or a binding could lock the player out of Settings.
        let code = Some(key).filter(|key| !matches!(key.code, Code::Enter | Code::Char(' ')));
        let direction =
            code.and_then(|code| self.settings().bindings.key_button(code, Scheme::Platform));
        if let Some(nav) = direction.and_then(Nav::direction).filter(|_| !self.pages.is_empty()) {
            return self.navigate(nav);
        }
        // Without releases, a repeat cannot be told from a second press that the link bunched up.
        if touch.repeat && key.motion == Motion::Down {
            return;
        }
        match (key.code, key.text) {
            (_, Some('-')) => self.perform(Action::Cap, -1),
            (_, Some('+' | '=')) => self.perform(Action::Cap, 1),
            (_, Some('?')) if self.page() == Some(&Page::Help) => self.close(),
            (_, Some('?')) => self.open(Page::Help),
            (Code::Char('p'), _) => self.toggle_pause(),
            (Code::Esc, _) if self.pages.is_empty() => self.toggle_pause(),
            (Code::Char('v'), _) => self.perform(Action::SwapView, 0),
            // A game has a zoom or a map, and either key gives whichever it has.
            (Code::Char('z') | Code::Tab, _) => {
                let has_map = self.session.cartridge.has(Control::Map);
                self.perform(if has_map { Action::Map } else { Action::Zoom }, 0);
            }
            (Code::Char('m'), _) => self.perform(Action::Mute, 0),
            (Code::Char('i'), text) if self.visit.debug => {
                self.debug(DebugKey::Inspect);
                if text == Some('I') {
                    self.toggle_pause();
                }
            }
            (Code::Function(n), _) if self.visit.debug => {
                self.debug(DebugKey::Pose(usize::from(n) - 1))
            }
            (Code::Enter | Code::Char(' '), _) => self.navigate(Nav::Confirm),
            (Code::Esc | Code::Backspace | Code::Char('q'), _) => self.navigate(Nav::Back),
            _ => {}
        }
    }

    fn debug(&mut self, key: DebugKey) {
        let owned = self.session.place.role() == crate::arcade::Role::Owner;
        if let Some(line) = owned.then(|| self.session.place.room().debug(key)).flatten() {
            self.notify(line);
        }
    }

    fn drag(&mut self, column: i32, fresh: bool) {
        self.last_touch = self.now;
        let from = self.session.drag.replace(column).filter(|_| !fresh && self.pages.is_empty());
        if let (Some(from), Some(&seat)) = (from, self.session.place.seats().first()) {
            let angle = (column - from) * DRAG_TURN / self.visit.size.w.max(1);
            self.with_holds(seat, |holds| holds.turn_by(angle.clamp(-DRAG_TURN, DRAG_TURN) as i16));
        }
    }

    pub(super) fn pad(&mut self, event: PadEvent) {
        if event.change == PadChange::Unplugged {
            self.release_holds();
            self.interrupt();
            self.notify("Joypad unplugged");
        }
        let gestures = self.reseat(|console| console.joypads.apply(event));
        let seat = pad_seat(&self.joypads, event.pad, self.session.place.seats());
        for gesture in gestures {
            self.last_touch = self.now;
            match (gesture, seat.filter(|_| self.pages.is_empty())) {
                (Gesture::Button(button, down), seat) => self.pad_button(button, down, seat),
                (Gesture::Turn(rate), Some(seat)) => {
                    self.with_holds(seat, |holds| holds.keep_turning(rate))
                }
                (Gesture::Turn(_), None) => {}
            }
        }
    }

    /// Makes a `change` that may move the arrows to another seat, where their releases would go
    /// astray.
    fn reseat<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let (shared, result) = (self.shares_keyboard(), change(self));
        if shared != self.shares_keyboard() {
            self.release_holds();
        }
        result
    }

    fn pad_button(&mut self, button: PadButton, down: bool, seat: Option<Seat>) {
        let bound = self.settings().bindings.pad_button(button, self.session.cartridge.scheme);
        if let Some((seat, bound)) = seat.zip(bound) {
            self.reseat(|console| console.session.pad_used = true);
            return self.stroke(seat, bound, if down { Stroke::Down } else { Stroke::Up });
        }
        self.held_nav = None;
        self.backlog.spend();
        if !down || self.guard_ending() || self.capture_pad(button) {
            return;
        }
        let direction = self.settings().bindings.pad_button(button, Scheme::Platform);
        match (button, direction.and_then(Nav::direction)) {
            (_, Some(nav)) => {
                self.held_nav = Some((nav, self.now + NAV_DELAY));
                self.navigate(nav);
            }
            // Any spare button pauses, because a retro pad may have no Start.
            _ if self.pages.is_empty() => self.toggle_pause(),
            (PadButton::Start, _) if self.page() == Some(&Page::Pause) => self.toggle_pause(),
            (PadButton::South | PadButton::Start, _) => self.navigate(Nav::Confirm),
            (PadButton::East | PadButton::West, _) => self.navigate(Nav::Back),
            _ => {}
        }
    }

    pub(super) fn repeat_nav(&mut self) {
        if let Some((nav, _)) = self.held_nav.take_if(|(_, due)| *due <= self.now) {
            self.held_nav = Some((nav, self.now + NAV_INTERVAL)).filter(|_| !self.pages.is_empty());
            self.navigate(nav);
        }
    }

    fn stroke(&mut self, seat: Seat, button: Button, stroke: Stroke) {
        let now = self.now;
        self.with_holds(seat, |holds| holds.stroke(button, stroke, now));
    }

    pub(super) fn release_holds(&mut self) {
        self.held_nav = None;
        for &seat in self.session.place.seats() {
            self.with_holds(seat, Holds::release_all);
        }
    }

    fn with_holds(&mut self, seat: Seat, act: impl FnOnce(&mut Holds)) {
        self.session.place.room().holds(seat).map(act);
    }
}
