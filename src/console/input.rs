//! Turns keys, the mouse and joypads into commands, through the page on top or else for the game.

use super::command::{Command, Kind, Nav, Page};
use super::context::{Context, Devices};
use super::link::Exit;
use super::pages::{Help, change_cap, next_view, pause, toggle_mute};
use crate::arcade::RoomCommand;
use crate::controls::{
    HoldInput, Joypads, KeyPress, Keyboard, PadButton, PadChange, PadEvent, PadInput, Stroke,
    shared_key,
};
use crate::machine::{Button, Point, Seat, Sound};
use crate::records::Identity;
use crate::terminal::{Click, Code, Key, Motion};
use crate::time::Time;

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

type Pages = [Box<dyn Page>];

#[derive(Debug, Default)]
pub struct Controller {
    pub keyboard: Keyboard,
    /// When the player last did something.
    pub last_touch: Time,
    /// A joypad direction that is held in a menu, and when it next repeats.
    pub held_nav: Option<(Nav, Time)>,
    pub joypad_used: bool,
    joypads: Joypads,
    /// The mouse's column during a drag.
    drag: Option<i32>,
    /// When a press was last ignored because the game had only just ended.
    last_ignored: Time,
}

fn to_seat(seat: Seat, input: HoldInput) -> Command {
    Command::Room(RoomCommand::Input(seat, input))
}

/// Whose `key` is in the game on screen, and what it is.
fn meaning(key: Key, cx: &Context) -> Option<(Seat, Button)> {
    let bound =
        cx.seats().next().zip(cx.settings().bindings.key_button(key, cx.cartridge().actions));
    shared_key(key).filter(|_| cx.shares_keyboard()).or(bound)
}

fn navigate(nav: Nav, pages: &mut Pages, cx: &Context) -> Option<Command> {
    let sound = match nav {
        Nav::Confirm => Sound::MenuPick,
        Nav::Back => Sound::MenuBack,
        _ => Sound::MenuMove,
    };
    Some(Command::Blip(sound).then(pages.last_mut()?.navigate(nav, cx)))
}

fn toggle_pause(pages: &Pages) -> Option<Command> {
    match pages.first().map(|page| page.kind()) {
        None => Some(Command::open(pause())),
        Some(Kind::Pause | Kind::Help) => Some(Command::CloseAll),
        Some(_) => None,
    }
}

/// What a key does that neither the game nor the page has taken as it is.
fn console_key(key: Key, touch: KeyPress, pages: &mut Pages, cx: &Context) -> Option<Command> {
    // These two always confirm, or a binding could lock the player out of Settings.
    let confirms = matches!(key.code, Code::Enter | Code::Char(' '));
    let direction = cx.settings().bindings.key_button(key, &[]).and_then(Nav::of);
    let (debug, top) = (cx.player.visit.debug, pages.last().map(|page| page.kind()));
    match (key.code, key.text) {
        _ if direction.is_some() && !confirms => navigate(direction?, pages, cx),
        // Without releases, a repeat cannot be told from a second press that the link bunched up.
        _ if touch.repeat && key.motion == Motion::Down => None,
        _ if confirms => navigate(Nav::Confirm, pages, cx),
        (_, Some('-')) => Some(change_cap(Nav::Left)),
        (_, Some('+' | '=')) => Some(change_cap(Nav::Right)),
        (_, Some('?')) => {
            Some(if top == Some(Kind::Help) { Command::Close } else { Command::open(Help) })
        }
        (Code::Char('p'), _) => toggle_pause(pages),
        (Code::Esc | Code::Char('t'), _) if pages.is_empty() && cx.is_test => Some(Command::Home),
        (Code::Esc, _) if pages.is_empty() => toggle_pause(pages),
        (Code::Char('v'), _) => Some(next_view(cx)),
        (Code::Char('z') | Code::Tab, _) => Some(Command::ToggleMap),
        (Code::Char('m'), _) => Some(toggle_mute()),
        (Code::Char('i'), Some('I')) if debug => {
            Some(toggle_pause(pages).into_iter().fold(Command::Inspect, Command::then))
        }
        (Code::Char('i'), _) if debug => Some(Command::Inspect),
        (Code::Function(n), _) if debug => {
            Some(Command::Room(RoomCommand::Preset(n)).then(Command::Inspect))
        }
        (Code::Esc | Code::Backspace | Code::Char('q'), _) => navigate(Nav::Back, pages, cx),
        _ => None,
    }
}

impl Controller {
    pub fn devices(&self, audible: bool) -> Devices {
        Devices { joypads: self.joypads.ids().len(), joypad_used: self.joypad_used, audible }
    }

    /// Whom each joypad plays for. The first goes to the last seat, leaving the first the keyboard.
    pub fn pad_seats(&self, cx: &Context) -> impl Iterator<Item = (u8, Seat)> + Clone + use<'_> {
        self.joypads.ids().zip(cx.seats().rev().cycle())
    }

    /// The directions that are known to be held on the keyboard.
    pub fn held_directions(&self, cx: &Context) -> impl Iterator<Item = Command> {
        let moves =
            |&key: &Key| meaning(key, cx).is_some_and(|(_, button)| button.opposite().is_some());
        let pressed = KeyPress { stroke: Stroke::Down, repeat: false };
        self.keyboard.held().filter(moves).filter_map(move |key| game_key(key, pressed, cx))
    }

    pub fn key(&mut self, key: Key, pages: &mut Pages, cx: &Context) -> Option<Command> {
        self.last_touch = cx.now;
        let (touch, released) = (self.keyboard.touch(key, cx.now), key.motion == Motion::Up);
        match key.code {
            Code::Char(mark) if key.ctrl && !released => match mark {
                'c' => Some(Command::Leave(Exit::Quit)),
                'z' if cx.player.visit.identity == Identity::Local => {
                    Some(Command::Leave(Exit::Suspend))
                }
                'l' => Some(Command::Repaint),
                's' => pages.last_mut().filter(|it| it.kind() == Kind::Editor)?.take_key(
                    key,
                    touch.repeat,
                    cx,
                ),
                _ => None,
            },
            _ if pages.is_empty() && meaning(key, cx).is_some() => game_key(key, touch, cx),
            _ if released || self.guard_ending(cx) || touch.repeat && cx.ended.is_some() => None,
            _ => match pages.last_mut().and_then(|page| page.take_key(key, touch.repeat, cx)) {
                Some(command) => Some(Command::Blip(Sound::MenuMove).then(command)),
                None => console_key(key, touch, pages, cx),
            },
        }
    }

    /// Gives whether a press is ignored, because the game has only just ended.
    fn guard_ending(&mut self, cx: &Context) -> bool {
        let Some(ended) = cx.ended else { return false };
        let guarded =
            cx.now < (ended.max(self.last_ignored) + ENDING_QUIET).min(ended + ENDING_GUARD);
        if guarded {
            self.last_ignored = cx.now;
        }
        guarded
    }

    pub fn mouse(
        &mut self,
        at: Point,
        click: Click,
        pages: &mut Pages,
        cx: &Context,
    ) -> Option<Command> {
        self.last_touch = cx.now;
        if let Some(page) = pages.last_mut() {
            return page.take_mouse(at, click, cx);
        }
        let column = at.x;
        let from =
            self.drag.replace(column).filter(|_| click == Click::Drag && cx.cartridge().aims)?;
        let angle = ((column - from) * DRAG_TURN / cx.size.w.max(1)).clamp(-DRAG_TURN, DRAG_TURN);
        Some(to_seat(cx.seats().next()?, HoldInput::TurnBy(angle as i16)))
    }

    pub fn pad(&mut self, event: PadEvent, pages: &mut Pages, cx: &mut Context) -> Vec<Command> {
        let (shared, mut commands) = (cx.shares_keyboard(), Vec::new());
        let inputs = self.joypads.apply(event);
        let seat = self
            .pad_seats(cx)
            .find(|&(pad, _)| pad == event.pad && pages.is_empty())
            .map(|it| it.1);
        for input in inputs {
            self.last_touch = cx.now;
            commands.extend(match input {
                PadInput::Button(button, down) => self.pad_button(button, down, seat, pages, cx),
                PadInput::Turn(rate) => {
                    seat.map(|seat| to_seat(seat, HoldInput::KeepTurning(rate)))
                }
            });
        }
        // The arrows may now be another seat's, where their releases would go astray.
        cx.devices = self.devices(cx.devices.audible);
        if shared != cx.shares_keyboard() || event.change == PadChange::Unplugged {
            commands.insert(0, Command::Room(RoomCommand::ReleaseAll));
        }
        if event.change == PadChange::Unplugged {
            self.held_nav = None;
            commands.extend([Command::Interrupt, Command::Notify("Joypad unplugged".into())]);
        }
        commands
    }

    fn pad_button(
        &mut self,
        button: PadButton,
        down: bool,
        seat: Option<Seat>,
        pages: &mut Pages,
        cx: &Context,
    ) -> Option<Command> {
        let bindings = &cx.settings().bindings;
        if let Some((seat, bound)) = seat.zip(bindings.pad_button(button, cx.cartridge().actions)) {
            self.joypad_used = true;
            return Some(to_seat(
                seat,
                HoldInput::Stroke(bound, if down { Stroke::Down } else { Stroke::Up }),
            ));
        }
        self.held_nav = None;
        if !down || self.guard_ending(cx) {
            return None;
        } else if let Some(command) = pages.last_mut().and_then(|page| page.take_button(button, cx))
        {
            return Some(command);
        }
        match (
            button,
            bindings.pad_button(button, &[]).and_then(Nav::of),
            pages.last().map(|it| it.kind()),
        ) {
            (_, Some(nav), _) => {
                self.held_nav = Some((nav, cx.now + NAV_DELAY));
                navigate(nav, pages, cx)
            }
            // Any spare button pauses, because a retro pad may have no Start.
            (.., None) | (PadButton::Start, _, Some(Kind::Pause)) => toggle_pause(pages),
            (PadButton::South | PadButton::Start, ..) => navigate(Nav::Confirm, pages, cx),
            (PadButton::East | PadButton::West, ..) => navigate(Nav::Back, pages, cx),
            _ => None,
        }
    }

    pub fn repeat_nav(&mut self, pages: &mut Pages, cx: &Context) -> Option<Command> {
        let (nav, _) = self.held_nav.take_if(|(_, due)| *due <= cx.now)?;
        self.held_nav = Some((nav, cx.now + NAV_INTERVAL)).filter(|_| !pages.is_empty());
        navigate(nav, pages, cx)
    }
}

fn game_key(key: Key, touch: KeyPress, cx: &Context) -> Option<Command> {
    let (seat, button) = meaning(key, cx)?;
    let stroke = touch.on(button, cx.cartridge().actions, cx.has_sticky_keys())?;
    Some(to_seat(seat, HoldInput::Stroke(button, stroke)))
}
