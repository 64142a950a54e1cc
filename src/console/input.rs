//! Turns keys, the mouse and joypads into commands: through the page or the screen on top, or else
//! for the game.

use super::context::{Context, Device, Devices};
use super::link::{Exit, fits_window};
use super::page_guard::PageGuard;
use super::pages::{Help, change_cap, next_view, pause, say_by_number, toggle_mute};
use super::screens::{Screen, ScreenWithPages};
use super::ui::{Command, Nav, PageKind};
use crate::arcade::{Role, RoomCommand};
use crate::controls::{
    JoypadButton, JoypadChange, JoypadEvent, JoypadInput, Joypads, KeyPress, Keyboard, PlayerInput,
    Stroke, shared_key,
};
use crate::machine::{Button, Point, Seat, Sound};
use crate::records::Identity;
use crate::terminal::{Click, Code, Key, Motion, Peer};
use crate::time::Time;

/// A joypad direction that is held in a menu repeats, as a key does.
const REPEAT_DELAY: Time = Time::from_millis(380);
const REPEAT_INTERVAL: Time = Time::from_millis(110);
/// How far a drag across the whole window turns the view, in 4,096ths of a circle.
const DRAG_TURN: i32 = 1400;

/// A joypad direction that is held in a menu.
#[derive(Clone, Copy, Debug)]
struct HeldDirection {
    nav: Nav,
    repeats_at: Time,
}

/// A joypad, and the seat that it plays for.
#[derive(Clone, Copy, Debug)]
pub struct JoypadSeat {
    pub pad: u8,
    pub seat: Seat,
}

#[derive(Debug, Default)]
pub struct Controller {
    pub keyboard: Keyboard,
    pub guard: PageGuard,
    /// When the player last did anything.
    pub last_touch: Time,
    /// Whether they have pressed a key or a button since the screen opened. Repeats do not count.
    pub has_pressed: bool,
    /// Whether sound and rumble can reach the player.
    pub is_audible: bool,
    last_used: Option<Device>,
    joypads: Joypads,
    has_joypad_played: bool,
    held_direction: Option<HeldDirection>,
    /// Where the mouse was last reported.
    mouse_column: Option<i32>,
}

fn to_seat(seat: Seat, input: PlayerInput) -> Command {
    Command::Room(RoomCommand::Input(seat, input))
}

/// Whose `key` is in the game on screen, and which button it is.
fn game_button(key: Key, cx: &Context) -> Option<(Seat, Button)> {
    if cx.shares_keyboard()
        && let Some(shared) = shared_key(key)
    {
        return Some(shared);
    }
    Some((cx.seats().next()?, cx.settings().bindings.key_button(key, cx.cartridge.actions)?))
}

fn game_key(key: Key, press: KeyPress, cx: &Context) -> Option<Command> {
    let (seat, button) = game_button(key, cx)?;
    let stroke = press.stroke_for(button, cx.cartridge.actions, cx.has_sticky_keys())?;
    Some(to_seat(seat, PlayerInput::Stroke(button, stroke)))
}

fn navigate(nav: Nav, layer: &mut ScreenWithPages, cx: &Context) -> Option<Command> {
    let sound = match nav {
        Nav::Confirm => Sound::MenuPick,
        Nav::Back => Sound::MenuBack,
        _ => Sound::MenuMove,
    };
    Some(Command::MenuSound(sound).then(layer.input_handler()?.navigate(nav, cx)))
}

fn toggle_pause(layer: &ScreenWithPages) -> Option<Command> {
    if !matches!(layer.screen, Screen::Game(_)) {
        return None;
    }
    match layer.pages.first().map(|page| page.kind()) {
        None => Some(Command::open(pause())),
        Some(PageKind::Pause | PageKind::Help) => Some(Command::CloseAll),
        Some(_) => None,
    }
}

/// The command that starts a time trial again, if this terminal is playing one.
fn restart_time_trial(layer: &ScreenWithPages, cx: &Context) -> Option<Command> {
    let game = cx.game.as_ref().filter(|_| layer.gives_input_to_game())?;
    let spec = game.room.run.spec();
    // The key that ends a newcomer's first card is not meant as a restart.
    let can_restart = game.role == Role::Owner && !spec.demo && game.room.run.has_begun();
    (spec.is_time_trial() && can_restart).then_some(Command::Room(RoomCommand::Restart(None)))
}

fn control_key(key: Key, layer: &mut ScreenWithPages, cx: &Context) -> Option<Command> {
    match key.code {
        Code::Char('c') => Some(Command::Exit(Exit::Quit)),
        Code::Char('z') if cx.player.config.identity == Identity::Local => {
            Some(Command::Exit(Exit::Suspend))
        }
        Code::Char('l') => Some(Command::Repaint),
        Code::Char('s' | 'v') if matches!(layer.screen, Screen::Editor(_)) => {
            layer.input_handler()?.take_key(key, false, cx)
        }
        _ => None,
    }
}

/// What a key does that neither the game nor a page has taken as it is.
fn console_key(
    key: Key,
    press: KeyPress,
    layer: &mut ScreenWithPages,
    cx: &Context,
) -> Option<Command> {
    // These two always confirm, or a binding could lock the player out of Settings.
    let confirms = matches!(key.code, Code::Enter | Code::Char(' '));
    if !confirms
        && let Some(direction) = cx.settings().bindings.key_button(key, &[]).and_then(Nav::of)
    {
        return navigate(direction, layer, cx);
    }
    // Without releases, a repeat cannot be told from a second press that the link bunched up.
    if press.repeat && key.motion == Motion::Down {
        return None;
    }
    if key.code == Code::Enter
        && let Some(restart) = restart_time_trial(layer, cx)
    {
        return (!press.repeat).then_some(restart);
    }
    if confirms {
        return navigate(Nav::Confirm, layer, cx);
    }
    let is_in_game = layer.gives_input_to_game();
    let is_in_level_test = is_in_game && cx.game.as_ref().is_some_and(|game| game.is_level_test);
    let debug = cx.player.config.debug;
    match (key.code, key.text) {
        (_, Some('-')) => Some(change_cap(Nav::Left)),
        (_, Some('+' | '=')) => Some(change_cap(Nav::Right)),
        (_, Some('?')) if layer.top_page_kind() == Some(PageKind::Help) => Some(Command::Close),
        (_, Some('?')) => Some(Command::open(Help::default())),
        (_, Some(digit @ '1'..='9')) => say_by_number(digit, cx),
        (Code::Char('p'), _) => toggle_pause(layer),
        (Code::Esc | Code::Char('t'), _) if is_in_level_test => Some(Command::LeaveGame),
        (Code::Esc, _) if is_in_game => toggle_pause(layer),
        (Code::Char('v'), _) => Some(next_view(cx)),
        (Code::Char('z') | Code::Tab, _) => Some(Command::ToggleMap),
        (Code::Char('m'), _) => Some(toggle_mute()),
        (Code::Char('i'), Some('I')) if debug => {
            Some(Command::Inspect.then(toggle_pause(layer).unwrap_or(Command::Redraw)))
        }
        (Code::Char('i'), _) if debug => Some(Command::Inspect),
        (Code::Function(number), _) if debug => {
            Some(Command::Room(RoomCommand::Preset(number)).then(Command::Inspect))
        }
        (Code::Esc | Code::Backspace | Code::Char('q'), _) => navigate(Nav::Back, layer, cx),
        _ => None,
    }
}

impl Controller {
    pub fn new(peer: Peer, now: Time) -> Self {
        Self { is_audible: peer == Peer::Local, last_touch: now, ..Self::default() }
    }

    pub fn devices(&self) -> Devices {
        Devices {
            joypads: self.joypads.ids().len(),
            has_joypad_played: self.has_joypad_played,
            last_used: self.last_used,
            audible: self.is_audible,
        }
    }

    pub fn begin_game(&mut self) {
        self.has_joypad_played = false;
        self.has_pressed = false;
    }

    /// For when releases may go to another window.
    pub fn release_all(&mut self) {
        self.keyboard.release_all();
        self.stop_repeating();
    }

    pub fn stop_repeating(&mut self) {
        self.held_direction = None;
    }

    /// The first joypad goes to the last seat, which leaves the first seat the keyboard.
    pub fn pad_seats(&self, cx: &Context) -> impl Iterator<Item = JoypadSeat> + Clone + use<'_> {
        self.joypads.ids().zip(cx.seats().rev().cycle()).map(|(pad, seat)| JoypadSeat { pad, seat })
    }

    /// Presses again the directions that are known to be held on the keyboard.
    pub fn held_directions(&self, cx: &Context) -> impl Iterator<Item = Command> {
        let is_direction = |&key: &Key| {
            game_button(key, cx).is_some_and(|(_, button)| button.opposite().is_some())
        };
        let press = KeyPress { stroke: Stroke::Down, repeat: false };
        self.keyboard.held().filter(is_direction).filter_map(move |key| game_key(key, press, cx))
    }

    /// Whether a press may act on what is on top. It may not if the player cannot see that.
    fn admits(&mut self, is_for_menus: bool, cx: &Context) -> bool {
        fits_window(cx.size) && self.guard.admits(is_for_menus, cx.now)
    }

    /// Notes a press on `device`, and adds a redraw to its `command` if the hints have to change.
    fn note_press(
        &mut self,
        device: Device,
        command: Option<Command>,
        cx: &Context,
    ) -> Option<Command> {
        let changes_hints = self.last_used != Some(device) && cx.devices.joypads > 0;
        self.last_used = Some(device);
        if changes_hints {
            Some(command.unwrap_or(Command::Redraw).then(Command::Redraw))
        } else {
            command
        }
    }

    pub fn key(&mut self, key: Key, layer: &mut ScreenWithPages, cx: &Context) -> Option<Command> {
        self.last_touch = cx.now;
        let press = self.keyboard.press(key, cx.now);
        if key.motion == Motion::Up {
            return if layer.gives_input_to_game() { game_key(key, press, cx) } else { None };
        }
        let command = if key.ctrl && matches!(key.code, Code::Char(_)) {
            control_key(key, layer, cx)
        } else if layer.gives_input_to_game() && game_button(key, cx).is_some() {
            game_key(key, press, cx)
        } else {
            self.menu_key(key, press, layer, cx)
        };
        self.has_pressed |= !press.repeat;
        self.note_press(Device::Keyboard, command, cx)
    }

    fn menu_key(
        &mut self,
        key: Key,
        press: KeyPress,
        layer: &mut ScreenWithPages,
        cx: &Context,
    ) -> Option<Command> {
        let is_for_menus = matches!(key.code, Code::Enter | Code::Esc | Code::Char('p'))
            && game_button(key, cx).is_none();
        if !layer.gives_input_to_game() && !self.admits(is_for_menus, cx) {
            // Trying for a frame is what finds out that the terminal's receipt has been lost.
            return Some(Command::Redraw);
        }
        // A key that is still held from a game must not run through its result.
        if press.repeat && cx.game.as_ref().is_some_and(|game| game.room.run.is_over()) {
            return None;
        }
        match layer.input_handler().and_then(|handler| handler.take_key(key, press.repeat, cx)) {
            Some(command) => Some(Command::MenuSound(Sound::MenuMove).then(command)),
            None => console_key(key, press, layer, cx),
        }
    }

    pub fn pasted(
        &mut self,
        character: char,
        layer: &mut ScreenWithPages,
        cx: &Context,
    ) -> Option<Command> {
        self.last_touch = cx.now;
        if !self.admits(true, cx) {
            return None;
        }
        layer.input_handler()?.take_pasted(character, cx)
    }

    pub fn mouse(
        &mut self,
        at: Point,
        click: Click,
        layer: &mut ScreenWithPages,
        cx: &Context,
    ) -> Option<Command> {
        self.last_touch = cx.now;
        if let Some(handler) = layer.input_handler() {
            return if self.admits(true, cx) { handler.take_mouse(at, click, cx) } else { None };
        }
        let column_before = self.mouse_column.replace(at.x)?;
        if click != Click::Drag || !cx.cartridge.aims {
            return None;
        }
        let angle =
            ((at.x - column_before) * DRAG_TURN / cx.size.w.max(1)).clamp(-DRAG_TURN, DRAG_TURN);
        Some(to_seat(cx.seats().next()?, PlayerInput::TurnBy(angle as i16)))
    }

    /// Without `has_focus`, the joypad is being used for some other program.
    pub fn joypad(
        &mut self,
        event: JoypadEvent,
        has_focus: bool,
        layer: &mut ScreenWithPages,
        cx: &mut Context,
    ) -> Vec<Command> {
        let shared_keyboard_before = cx.shares_keyboard();
        let inputs = self.joypads.apply(event);
        let own_seat = self.pad_seats(cx).find(|own| own.pad == event.pad).map(|own| own.seat);
        let seat = own_seat.filter(|_| layer.gives_input_to_game());
        let mut commands = Vec::new();
        for input in inputs.into_iter().filter(|_| has_focus) {
            self.last_touch = cx.now;
            commands.extend(match input {
                JoypadInput::Button(button, true) => {
                    let command = self.press_button(button, seat, layer, cx);
                    self.has_pressed = true;
                    self.note_press(Device::Joypad, command, cx)
                }
                JoypadInput::Button(button, false) => {
                    self.stop_repeating();
                    game_button_stroke(button, Stroke::Up, seat, cx)
                }
                JoypadInput::Turn(rate) => {
                    seat.map(|seat| to_seat(seat, PlayerInput::KeepTurning(rate)))
                }
            });
        }
        cx.devices = self.devices();
        let is_unplugged = event.change == JoypadChange::Unplugged;
        // The arrows may now be another seat's, where their releases would go astray.
        if cx.shares_keyboard() != shared_keyboard_before || is_unplugged {
            commands.insert(0, Command::Room(RoomCommand::ReleaseAll));
        }
        if is_unplugged {
            self.stop_repeating();
            self.last_used = Some(Device::Keyboard);
            commands.extend([Command::AutoPause, Command::notify("Joypad unplugged")]);
        }
        commands
    }

    /// `seat` is the one that the joypad plays for, if the game has the input.
    fn press_button(
        &mut self,
        button: JoypadButton,
        seat: Option<Seat>,
        layer: &mut ScreenWithPages,
        cx: &Context,
    ) -> Option<Command> {
        if let Some(command) = game_button_stroke(button, Stroke::Down, seat, cx) {
            self.has_joypad_played = true;
            return Some(command);
        }
        self.stop_repeating();
        let direction = cx.settings().bindings.pad_button(button, &[]).and_then(Nav::of);
        if layer.gives_input_to_game() {
            if button == JoypadButton::Select {
                if let Some(restart) = restart_time_trial(layer, cx) {
                    return Some(restart);
                } else if cx.has_map_button() {
                    return Some(Command::ToggleMap);
                }
            }
            // Any spare button pauses, because a retro pad may have no Start.
            return if direction.is_none() { toggle_pause(layer) } else { None };
        }
        if !self.admits(button == JoypadButton::Start, cx) {
            return Some(Command::Redraw);
        }
        if let Some(command) = layer.input_handler()?.take_button(button, cx) {
            return Some(command);
        }
        if let Some(nav) = direction {
            self.held_direction = Some(HeldDirection { nav, repeats_at: cx.now + REPEAT_DELAY });
            return navigate(nav, layer, cx);
        }
        match button {
            JoypadButton::Start if layer.top_page_kind() == Some(PageKind::Pause) => {
                toggle_pause(layer)
            }
            JoypadButton::South | JoypadButton::Start => navigate(Nav::Confirm, layer, cx),
            JoypadButton::East | JoypadButton::West => navigate(Nav::Back, layer, cx),
            _ => None,
        }
    }

    /// When the direction that a joypad holds in a menu next repeats.
    pub fn next_repeat(&self) -> Option<Time> {
        self.held_direction.map(|held| held.repeats_at)
    }

    pub fn repeat_held_direction(
        &mut self,
        layer: &mut ScreenWithPages,
        cx: &Context,
    ) -> Option<Command> {
        let HeldDirection { nav, .. } = self.held_direction.take()?;
        let command = navigate(nav, layer, cx)?;
        self.held_direction = Some(HeldDirection { nav, repeats_at: cx.now + REPEAT_INTERVAL });
        Some(command)
    }
}

/// What a joypad's `button` does for `seat`, if the game uses it.
fn game_button_stroke(
    button: JoypadButton,
    stroke: Stroke,
    seat: Option<Seat>,
    cx: &Context,
) -> Option<Command> {
    let bound = cx.settings().bindings.pad_button(button, cx.cartridge.actions)?;
    Some(to_seat(seat?, PlayerInput::Stroke(bound, stroke)))
}
