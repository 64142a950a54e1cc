//! Cards that tell how to play: the help card, and those shown around a level.

use super::medals::time_and_medal;
use crate::arcade::{Role, Snapshot};
use crate::console::context::{Context, Device, GameContext};
use crate::console::paint::Card;
use crate::console::paint::theme::{ALARM, KEY, dim, tinted};
use crate::console::ui::{Command, InputHandler, Nav, Page, PageKind, navigate_items};
use crate::controls::{SLOTS, shared_keys};
use crate::machine::{Action, Button, Color, Seat};
use crate::run::{Phase, Run};
use crate::time::time_of_day;
use ratatui::text::{Line, Span};

const CONSOLE_KEYS: [(&str, &str); 7] = [
    ("P", "pause"),
    ("- +", "frame rate"),
    ("V", "view"),
    ("M", "mute"),
    ("?", "help"),
    ("Ctrl-L", "redraw"),
    ("Ctrl-C", "quit"),
];
/// In the order in which they are listed.
const ARROWS: [(Button, &str); 4] =
    [(Button::Left, "←"), (Button::Up, "↑"), (Button::Down, "↓"), (Button::Right, "→")];
/// It sidesteps once the right stick has been used to turn.
const SIDESTEP_STICK: &str = "Left stick";
const BETWEEN_ENTRIES: &str = "   ";

/// Lays keys and their meanings out in centred lines.
pub fn flow<'a>(
    entries: impl IntoIterator<Item = (Span<'static>, &'a str)>,
    width: u16,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for (keys, meaning) in entries {
        let meaning = dim(format!(" {meaning}"));
        let needed = BETWEEN_ENTRIES.len() + keys.width() + meaning.width();
        match lines.last_mut() {
            Some(line) if line.width() + needed <= usize::from(width) => {
                line.extend([dim(BETWEEN_ENTRIES), keys, meaning])
            }
            _ => lines.push(Line::from(vec![keys, meaning]).centered()),
        }
    }
    lines
}

/// Whether a key of the console's, by its name, has not been bound to something in the game.
fn is_free(cx: &Context, key: &str) -> bool {
    SLOTS.iter().all(|&button| cx.settings().bindings.key(button).to_string() != key)
}

fn arrow_of(button: Button) -> Option<String> {
    ARROWS.iter().find(|&&(direction, _)| direction == button).map(|&(_, arrow)| arrow.into())
}

/// What is pressed for `button` on `device`. With none, it names both the key and the joypad's button.
fn own_key(button: Button, device: Option<Device>, cx: &Context) -> String {
    let key = cx.settings().bindings.key(button);
    let pad = cx.settings().bindings.pad(button);
    let is_sidestep = matches!(button, Button::AltLeft | Button::AltRight);
    arrow_of(button).unwrap_or_else(|| match device {
        Some(Device::Joypad) if is_sidestep => SIDESTEP_STICK.into(),
        Some(Device::Joypad) => pad.to_string(),
        None if !is_sidestep => format!("{key}/{pad}"),
        _ => key.to_string(),
    })
}

/// The key for `button` on the side of a shared keyboard that `seat` has, if there is one.
fn shared_key_name(button: Button, seat: Seat) -> Option<String> {
    if matches!(button, Button::AltLeft | Button::AltRight) {
        return None;
    }
    let (_, key) = shared_keys(button).nth(seat.index())?;
    key.map(|key| key.to_string()).or_else(|| arrow_of(button))
}

/// All the keys of `action`, unless `key_for` has none for one of its buttons.
fn keys_of(action: &Action, key_for: impl Fn(Button) -> Option<String>) -> Option<String> {
    let mut buttons = Vec::from_iter(action.buttons.iter().map(|&(button, _)| button));
    buttons.sort_by_key(|&button| ARROWS.iter().position(|&(direction, _)| direction == button));
    let mut keys: Vec<String> = buttons.into_iter().map(key_for).collect::<Option<_>>()?;
    keys.dedup();
    Some(keys.join(" ").replace("A W S D", "WASD"))
}

fn actions<'a>(cx: &'a Context) -> impl Iterator<Item = &'static Action> + use<'a> {
    let unused = cx.game.as_ref().map_or(&[][..], |game| game.room.run.spec().mode.unused_actions);
    cx.cartridge.actions.iter().filter(|action| !unused.contains(&action.name))
}

/// The controls of somebody who has `device` to themselves.
fn own_controls(
    device: Option<Device>,
    ink: Color,
    cx: &Context,
    width: u16,
) -> Vec<Line<'static>> {
    let mut entries = Vec::new();
    for action in actions(cx) {
        let keys = keys_of(action, |button| Some(own_key(button, device, cx))).unwrap_or_default();
        if keys == SIDESTEP_STICK {
            entries.push((tinted("Right stick", ink), "aim"));
        }
        entries.push((tinted(keys, ink), action.name));
    }
    let map_key = match device {
        Some(Device::Joypad) => cx.has_map_button().then_some("Select"),
        _ => ["Z", "Tab"].into_iter().find(|key| is_free(cx, key)),
    };
    if let (Some(key), Some(map)) = (map_key, cx.cartridge.map) {
        entries.push((tinted(key, ink), map));
    }
    flow(entries, width)
}

/// The controls of the player in `seat`, on their side of the keyboard.
fn shared_controls(seat: Seat, cx: &Context, width: u16) -> Vec<Line<'static>> {
    let entry = |action: &Action| {
        let keys = keys_of(action, |button| shared_key_name(button, seat))?;
        Some((tinted(keys, seat.color()), action.name))
    };
    flow(actions(cx).filter_map(entry), width)
}

/// Says which of several players at this terminal the joypads play for, if there are any.
fn joypad_owners(cx: &Context) -> Option<Line<'static>> {
    let game = cx.game.as_ref().filter(|_| cx.devices.joypads > 0 && cx.seats().count() > 1)?;
    let mut line = Line::from(dim(if cx.devices.joypads == 1 { "Joypad:" } else { "Joypads:" }));
    for seat in cx.seats().rev().take(cx.devices.joypads) {
        line.push_span(tinted(format!(" {}", game.room.taken_seat(seat)?.name), seat.color()));
    }
    Some(line.centered())
}

/// The game's controls, for everybody who plays at this terminal.
pub fn control_lines(cx: &Context, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if cx.shares_keyboard() {
        lines.extend(cx.seats().flat_map(|seat| shared_controls(seat, cx, width)));
        lines.extend(joypad_owners(cx));
    } else if let Some(owners) = joypad_owners(cx) {
        lines.extend(own_controls(Some(Device::Keyboard), Seat::FIRST.color(), cx, width));
        lines.push(owners);
        lines.extend(own_controls(Some(Device::Joypad), KEY, cx, width));
    } else {
        let device = cx.devices.last_used.or((cx.devices.joypads == 0).then_some(Device::Keyboard));
        lines = own_controls(device, KEY, cx, width);
    }
    let lacking = cx.seats().count().saturating_sub(2 + cx.devices.joypads);
    if lacking > 0 {
        let text =
            if lacking == 1 { "One more joypad is needed" } else { "Two joypads are needed" };
        lines.push(Line::from(tinted(text, ALARM)).centered());
    }
    lines
}

#[derive(Default)]
pub struct Help {
    /// It shows the end of a card that is too long for the window.
    is_scrolled: bool,
}

impl InputHandler for Help {
    fn navigate(&mut self, nav: Nav, _: &Context) -> Command {
        if matches!(nav, Nav::Up | Nav::Down) {
            self.is_scrolled = nav == Nav::Down;
            return Command::Redraw;
        }
        navigate_items(Vec::new(), &mut 0, nav)
    }
}

impl Page for Help {
    fn kind(&self) -> PageKind {
        PageKind::Help
    }

    fn card(&self, cx: &Context) -> Card {
        let card = Card::new(format!("How to play {}", cx.cartridge.title), Card::WIDE, cx.size);
        let goal = cx.game.as_ref().map_or(cx.cartridge.goal.into(), |game| game.room.run.goal());
        let mut parts = vec![card.prose(&goal), control_lines(cx, card.width)];
        let restart_key = cx.key_or_button("Enter", "Select");
        let restart = cx.is_in_time_trial().then_some((restart_key, "restart"));
        let entry = |(key, meaning): (&str, &'static str)| (tinted(key, KEY), meaning);
        if cx.uses_joypad() {
            let buttons = restart.into_iter().chain([("Start", "pause")]);
            parts.push(flow(buttons.map(entry), card.width));
        } else {
            let tips = cx.cartridge.tips;
            let tip = if cx.has_sticky_keys() {
                tips.sticky
            } else if cx.abilities.releases {
                tips.exact
            } else {
                tips.guessed
            };
            let keys = CONSOLE_KEYS
                .into_iter()
                .filter(|&(key, _)| is_free(cx, key) && (key != "M" || cx.devices.audible));
            parts.extend([
                card.prose(tip),
                flow(restart.into_iter().chain(keys).map(entry), card.width),
            ]);
        }
        let lines = if cx.size.h < 18 { parts.concat() } else { parts.join(&Line::default()) };
        // The HUD and the border take the other rows.
        let scroll_hint = if lines.len() as i32 + 3 > cx.size.h { "↑ ↓ scroll, " } else { "" };
        let footer = format!("{scroll_hint}{} goes back", cx.back_key());
        let key_line = if self.is_scrolled { lines.len().saturating_sub(1) } else { 0 };
        Card { lines, key_line, footer, ..card }
    }
}

/// What lies over a game's picture when no page does.
pub fn level_card(cx: &Context, game: &GameContext, is_waiting_for_key: bool) -> Option<Card> {
    let run = &game.room.run;
    let is_watching = game.role == Role::Watcher;
    if is_watching && game.room.roster.paused && run.has_begun() {
        return Some(
            Card::new("Paused", Card::NARROW, cx.size).with_text("The player has paused."),
        );
    }
    if game.room.roster.resumes_at.is_some() {
        return Some(
            Card::new("Get ready", Card::NARROW, cx.size).with_text("The game is about to go on."),
        );
    }
    match run.phase() {
        // Its player has seen the card, and is about to need the picture.
        Phase::Ready(_) if run.spec().is_time_trial() && run.spec().is_retry => None,
        Phase::Ready(_) => {
            let mut card = ready_card(run, cx);
            card.lines.extend(card.prose(&introduce_bots(&game.room)));
            if !is_watching {
                card.lines.extend(control_lines(cx, card.width));
            }
            if is_waiting_for_key {
                card.footer = format!("Ready: press any {}", cx.key_or_button("key", "button"));
            }
            Some(card)
        }
        Phase::Cleared(_) => Some(cleared_card(run, cx)),
        Phase::Loading if run.needs_level() => Some(
            Card::new(run.spec().title(), Card::NARROW, cx.size).with_text("Making the level..."),
        ),
        Phase::Playing | Phase::Ending(_) | Phase::Over(_) | Phase::Choosing | Phase::Loading => {
            None
        }
    }
}

/// Who the bots are, before a match's first level, if they are few enough to read.
fn introduce_bots(Snapshot { run, roster, .. }: &Snapshot) -> String {
    let bots = roster.seats.iter().flatten().filter(|taken| taken.player.is_none());
    let bots =
        Vec::from_iter(bots.map(|taken| format!("{} the {}", taken.name, taken.bot.style.name())));
    if run.levels_passed() == 0 && bots.len() <= 3 { bots.join(", ") } else { String::new() }
}

fn ready_card(run: &Run, cx: &Context) -> Card {
    let spec = run.spec();
    let mut title = match (spec.mode.rounds(), run.level_index()) {
        (Some(rounds), _) => format!("Round {} of {rounds}: ", run.levels_passed() + 1),
        (None, Some(index)) if spec.count() > 1 => format!("Level {}: ", index + 1),
        _ => run.lap_length().map(|length| place_in_lap(run, length)).unwrap_or_default(),
    };
    title += run.level().name();
    let maker = spec.pack.as_ref().and_then(|pack| pack.maker.as_deref());
    if let Some(author) = run.level().text("author").or(maker) {
        title += &format!(", by {author}");
    }
    let footer = match spec.closes_at().filter(|_| run.is_ranked()) {
        Some(closes_at) => format!("Ready. It is ranked until {}", time_of_day(closes_at)),
        None if spec.is_time_trial() => {
            format!("Ready. {} restarts at any time", cx.key_or_button("Enter", "Select"))
        }
        None => "Ready".into(),
    };
    let mut card = Card { footer, ..Card::new(title, Card::WIDE, cx.size) }
        .with_text(spec.mode.contest().unwrap_or(run.level().hint()));
    if let Some(previous) = run.level_index().and_then(|level| level.checked_sub(1))
        && run.levels_passed() > 0
        && run.is_ranked()
    {
        let mut line = time_and_medal(run, Some(previous), run.previous_level_time());
        line.spans.insert(0, dim("Last level: "));
        card.lines.push(line);
    }
    card
}

/// As in `Lap 2, level 3 of 9: `.
fn place_in_lap(run: &Run, length: usize) -> String {
    let level = run.levels_passed() % length + 1;
    match run.levels_passed() / length {
        0 => format!("Level {level} of {length}: "),
        laps_won => format!("Lap {}, level {level} of {length}: ", laps_won + 1),
    }
}

fn cleared_card(run: &Run, cx: &Context) -> Card {
    let line = time_and_medal(run, run.level_index(), run.level_time());
    let card = Card::new("Level clear", (line.width() as u16).max(24), cx.size);
    Card { banner: "Clear", lines: vec![line], ..card }
}
