//! Cards that tell how to play: the help card, and those shown around a level.

use crate::arcade::Role;
use crate::console::command::{Kind, Page};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{ALARM, KEY, dim, medal, plain, tinted};
use crate::controls::{SLOTS, shared_keys};
use crate::machine::{Action, Button, Seat};
use crate::run::Phase;
use crate::time::clock;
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
const ARROWS: [(Button, &str); 4] =
    [(Button::Left, "←"), (Button::Up, "↑"), (Button::Down, "↓"), (Button::Right, "→")];

/// Lays keys and their meanings out in centred lines.
fn flow<'a>(
    entries: impl IntoIterator<Item = (Span<'static>, &'a str)>,
    width: u16,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for (keys, meaning) in entries {
        let entry = [keys, dim(format!(" {meaning}"))];
        let needed = 3 + entry.iter().map(Span::width).sum::<usize>();
        match lines.last_mut().filter(|line| line.width() + needed <= usize::from(width)) {
            Some(line) => line.extend([dim("   ")].into_iter().chain(entry)),
            None => lines.push(Line::from(Vec::from(entry)).centered()),
        }
    }
    lines
}

/// Whether a key of the console's, by its name, has not been bound to something in the game.
fn is_free(cx: &Context, key: &str) -> bool {
    SLOTS.iter().all(|&button| cx.settings().bindings.key(button).to_string() != key)
}

/// The keys of `action`, for a player alone at the keyboard or for one `side` of it.
fn keys_of(cx: &Context, action: &Action, side: Option<Seat>) -> Option<String> {
    let bindings = &cx.settings().bindings;
    let key = |button: Button| {
        let arrow = ARROWS.iter().find(|arrow| arrow.0 == button).map(|arrow| arrow.1.to_owned());
        match side {
            _ if side.is_some() && matches!(button, Button::AltLeft | Button::AltRight) => None,
            Some(seat) => {
                shared_keys(button).nth(seat.index())?.1.map(|it| it.to_string()).or(arrow)
            }
            None if cx.devices.joypads > 0 && button.opposite().is_none() => {
                Some(format!("{}/{:?}", bindings.key(button), bindings.pad(button)))
            }
            None => arrow.or_else(|| Some(bindings.key(button).to_string())),
        }
    };
    let mut buttons = Vec::from_iter(action.buttons.iter().map(|&(button, _)| button));
    buttons.sort_by_key(|&button| ARROWS.iter().position(|arrow| arrow.0 == button));
    let keys = buttons.into_iter().map(key).collect::<Option<Vec<_>>>()?.join(" ");
    Some(keys.replace("A W S D", "WASD"))
}

pub fn control_lines(cx: &Context, width: u16) -> Vec<Line<'static>> {
    let lines = |side: Option<Seat>| {
        let actions = cx.cartridge().actions.iter();
        let actions = actions.filter_map(|action| Some((keys_of(cx, action, side)?, action.name)));
        let map_key = ["Z", "Tab"].into_iter().find(|key| side.is_none() && is_free(cx, key));
        let entries = actions.chain(map_key.map(String::from).zip(cx.cartridge().map));
        flow(
            entries.map(|(keys, meaning)| (tinted(keys, side.map_or(KEY, Seat::color)), meaning)),
            width,
        )
    };
    let mut lines = if cx.shares_keyboard() {
        cx.seats().map(Some).flat_map(lines).collect()
    } else {
        lines(None)
    };
    let lacking = cx.seats().count().saturating_sub(2 + cx.devices.joypads);
    if lacking > 0 {
        let text =
            if lacking == 1 { "One more joypad is needed" } else { "Two joypads are needed" };
        lines.push(Line::from(tinted(text, ALARM)).centered());
    }
    lines
}

pub struct Help;

impl Page for Help {
    fn kind(&self) -> Kind {
        Kind::Help
    }

    fn card(&self, cx: &Context) -> Card {
        let (cartridge, tips) = (cx.cartridge(), cx.cartridge().tips);
        let card = Card::new(format!("How to play {}", cartridge.title), 62, cx.size);
        let tip = match cx.abilities.releases {
            _ if cx.has_sticky_keys() => tips.sticky,
            true => tips.exact,
            false => tips.guessed,
        };
        let keys = CONSOLE_KEYS
            .into_iter()
            .filter(|&(key, _)| is_free(cx, key) && (key != "M" || cx.devices.audible));
        let parts = [
            card.prose(cx.room.run.spec().mode.contest.unwrap_or(cartridge.goal)),
            control_lines(cx, card.width),
            card.prose(tip),
            flow(keys.map(|(key, meaning)| (tinted(key, KEY), meaning)), card.width),
        ];
        let lines = if cx.size.h < 18 { parts.concat() } else { parts.join(&Line::default()) };
        Card { lines, footer: "Esc goes back", ..card }
    }
}

/// What lies over the picture when no page does.
pub fn beat_card(cx: &Context) -> Option<Card> {
    let (run, spec, watching) = (&cx.room.run, cx.room.run.spec(), cx.role == Role::Watcher);
    let mut card = match run.phase() {
        _ if watching && cx.room.roster.paused => {
            return Some(Card::new("Paused", 26, cx.size).with_text("The player has paused."));
        }
        Phase::Ready(_) => {
            let number = run
                .level_index()
                .filter(|_| spec.count() > 1)
                .map(|index| format!("Level {}: ", index + 1));
            let round = run.round().map(|(round, count)| format!("Round {round} of {count}: "));
            let author = run.level().text("author").map(|author| format!(", by {author}"));
            let title = round.or(number).unwrap_or_default()
                + run.level().name()
                + &author.unwrap_or_default();
            Card { footer: "Ready", ..Card::new(title, 62, cx.size) }
                .with_text(spec.mode.contest.unwrap_or(run.level().hint()))
        }
        Phase::Cleared(_) => {
            let time = run.level_time();
            let won = run
                .level_index()
                .filter(|_| run.is_ranked())
                .and_then(|level| spec.medal(level, time));
            let line = Line::from_iter(
                [plain(clock(time, true))]
                    .into_iter()
                    .chain(won.into_iter().flat_map(|it| [plain("  "), medal(it)])),
            );
            return Some(Card {
                banner: "Clear",
                lines: vec![line.centered()],
                ..Card::new("Level clear", 24, cx.size)
            });
        }
        Phase::Playing | Phase::Ending(_) | Phase::Over(_) => return None,
    };
    if !watching {
        card.lines.extend(control_lines(cx, card.width));
    }
    Some(card)
}
