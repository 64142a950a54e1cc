//! A server's events: their list, and each one's standings or bracket.

use super::menu::Menu;
use super::scores::standings_lines;
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{KEY, plain};
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, navigate_items};
use crate::console::{Query, Start};
use crate::records::{EventStatus, HostedEvent, Knockout};
use crate::time::Time;
use ratatui::text::Line;

const REFRESH_EVERY: Time = Time::from_secs(1);
/// Left and Right move a long bracket by this many lines.
const SCROLL_LINES: usize = 8;

fn all_events(cx: &Context) -> Vec<HostedEvent> {
    let Some(connection) = &cx.player.config.connection else { return Vec::new() };
    connection.online.events.lock().list(cx.player.unix_time(cx.now)).into_iter().cloned().collect()
}

fn find_event(name: &str, cx: &Context) -> Option<HostedEvent> {
    cx.player.config.connection.as_ref()?.online.events.lock().get(name).cloned()
}

/// Opens the page of the event that has this `name`.
pub fn open_event(name: &str, cx: &Context) -> Command {
    let open = Command::open(EventPage {
        name: name.into(),
        cursor: 0,
        scrolled_to: None,
        refresh_at: cx.now,
    });
    match find_event(name, cx).and_then(|event| event.spec(cx.player.config.catalogue, 0)) {
        Some(spec) if spec.event.is_some() => {
            Command::Query(Query::Standings(spec.board())).then(open)
        }
        _ => open,
    }
}

/// Opens the list of the events that have these `names`, or the page of the only one.
pub fn open_events(names: &[String], cx: &Context) -> Command {
    if let [only] = names {
        open_event(only, cx)
    } else {
        Command::open(Menu::new(|cx| Card::new("Events", Card::WIDE, cx.size), list_items))
    }
}

fn list_items(cx: &Context, _: Nav) -> Vec<Item> {
    let item = |event: HostedEvent| {
        Item::new(&event.name, open_event(&event.name, cx))
            .with_note(event.schedule(cx.player.unix_time(cx.now)))
    };
    all_events(cx).into_iter().map(item).chain([Item::back()]).collect()
}

/// What `event` is, and how it stands.
pub fn event_card(event: &HostedEvent, cx: &Context) -> Card {
    let mut card = Card::new(&event.name, Card::WIDE, cx.size);
    let Some(spec) = event.spec(cx.player.config.catalogue, 0) else {
        return card.with_text("This arcade no longer has its game.");
    };
    let schedule = event.schedule(cx.player.unix_time(cx.now));
    card.accent = Some(spec.cartridge.accent);
    match event.knockout() {
        Some(knockout) => with_knockout(
            card.with_text(&format!("{}, knockout: {schedule}", spec.title())),
            knockout,
            cx,
        ),
        None => {
            card = card.with_text(&format!("{}, best score: {schedule}", spec.title()));
            card.lines.extend(standings_lines(&spec, cx));
            card
        }
    }
}

fn with_knockout(mut card: Card, knockout: &Knockout, cx: &Context) -> Card {
    let Some(connection) = &cx.player.config.connection else { return card };
    let names = connection.online.entrant_names(knockout);
    if !knockout.is_drawn() {
        return card.with_text(&format!("{} entered", names.len())).with_text(&names.join(", "));
    }
    if let Some(champion) = knockout.champion() {
        card.lines.extend(card.tinted_prose(&format!("{} is the champion", names[champion]), KEY));
    }
    let widest = Card::new("", u16::MAX, cx.size).width;
    let own_name = cx.player.name();
    for text in knockout.bracket(&names, widest.into()) {
        let first_name = text.split([' ', '╮', '╯']).next();
        if first_name == Some(own_name.as_str()) {
            // The line below is in view too, because it may have their first opponent.
            card.key_line = card.lines.len() + 1;
        }
        let line = Line::from(plain(text)).centered();
        card.width = card.width.max(line.width() as u16).min(widest);
        card.lines.push(line);
    }
    card
}

struct EventPage {
    name: String,
    cursor: usize,
    /// The last line that is kept in view, once the player has moved the bracket.
    scrolled_to: Option<usize>,
    refresh_at: Time,
}

impl InputHandler for EventPage {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        let Card { key_line, lines, .. } = self.card(cx);
        match nav {
            Nav::Left => self.scrolled_to = Some(key_line.saturating_sub(SCROLL_LINES)),
            Nav::Right => {
                self.scrolled_to =
                    Some((key_line + SCROLL_LINES).min(lines.len().saturating_sub(1)))
            }
            _ => return navigate_items(self.items(cx, nav), &mut self.cursor, nav),
        }
        Command::Redraw
    }
}

impl Page for EventPage {
    fn card(&self, cx: &Context) -> Card {
        let Some(event) = find_event(&self.name, cx) else {
            return Card::new(&self.name, Card::WIDE, cx.size)
                .with_text("That event has been removed.");
        };
        let mut card = event_card(&event, cx);
        card.key_line = self.scrolled_to.unwrap_or(card.key_line);
        // The HUD, the border and two items take the other rows.
        if card.lines.len() as i32 + 5 > cx.size.h {
            card.footer = "← → scroll".into();
        }
        card
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let mut items = Vec::new();
        if let (Some(event), Some(connection)) =
            (find_event(&self.name, cx), &cx.player.config.connection)
        {
            let owner = cx.player.return_key();
            match (event.knockout(), event.status(cx.player.unix_time(cx.now))) {
                (None, EventStatus::Running) => {
                    let spec = event.spec(cx.player.config.catalogue, 0);
                    items.extend(
                        spec.map(|spec| Item::new("Play", Command::Play(spec, Start::Play))),
                    );
                }
                (Some(knockout), EventStatus::Upcoming) => {
                    let is_entered =
                        knockout.entrants.iter().any(|entrant| Some(entrant.as_str()) == owner);
                    let command =
                        Command::SignUp { event: event.name.clone(), is_entered: !is_entered };
                    items.push(Item::new(if is_entered { "Withdraw" } else { "Sign up" }, command));
                }
                (Some(_), EventStatus::Running)
                    if connection.online.events.lock().has_match_for(owner) =>
                {
                    items.push(Item::new("Play your match", Command::Start(Start::EventMatch)));
                }
                (Some(_), EventStatus::Running) => {
                    let listings = connection.online.lobby.cached_listings(cx.now);
                    let in_play = listings.iter().find(|listing| {
                        listing.event.as_ref() == Some(&event.name)
                            && listing.score_in_play.is_some()
                    });
                    if let Some(listing) = in_play {
                        let watch = Start::Listed(listing.clone());
                        items.push(Item::new("Watch a match", Command::Start(watch)));
                    }
                }
                _ => {}
            }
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

    /// It is only drawn again, because others sign up and matches end.
    fn refresh(&mut self, cx: &Context) {
        self.refresh_at = cx.now + REFRESH_EVERY;
        self.cursor = self.cursor.min(self.items(cx, Nav::Confirm).len() - 1);
    }
}
