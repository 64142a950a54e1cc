//! The main menu: a panel of choices beside a live preview of the chosen game.

use crate::arcade::{LeftRoom, Listing, Name, Offer, Scheduler, ServerMessages};
use crate::console::context::Context;
use crate::console::link::Exit;
use crate::console::pages::{
    LobbyPage, Scores, Title, continue_item, cup_item, open_events, settings, today_item,
    today_summary,
};
use crate::console::paint::theme::{DIM, GOOD, KEY, PANEL, dim, plain, tinted};
use crate::console::paint::{BANNER_ROWS, Canvas, Card, Row, menu, menu_row};
use crate::console::player::Player;
use crate::console::ui::{Command, InputHandler, Item, Nav, navigate_items};
use crate::console::{Query, Start};
use crate::machine::{Cartridge, Color, Look, Point, Rect, View};
use crate::records::Board;
use crate::run::{Demo, MedalCount, RunSpec};
use crate::terminal::Overflow;
use crate::text;
use crate::time::Time;
use ratatui::layout::{self, Constraint, Layout, Margin};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use std::sync::Arc;

const PANEL_WIDTH: u16 = 26;
const LOGO_ROWS: u16 = 8;
/// Each word with the row that it starts in, and its colour.
const LOGO: [(&str, i32, Color); 2] =
    [("half", 1, Color::cube(1, 4, 5)), ("block", 4, Color::cube(5, 1, 3))];

const REFRESH_EVERY: Time = Time::from_secs(1);
const MOST_ROOMS: usize = 3;

/// A size of the panel, for windows that have room for it.
#[derive(Clone, Copy)]
struct PanelSize {
    least_columns: u16,
    /// How many times the logo and the panel's width are enlarged.
    scale: u16,
    /// The rows from one item to the next. With enough of them, items are in large letters.
    pitch: u16,
}

/// Largest first.
const PANEL_SIZES: [PanelSize; 4] = [
    PanelSize { least_columns: 150, scale: 2, pitch: 4 },
    PanelSize { least_columns: 150, scale: 2, pitch: 2 },
    PanelSize { least_columns: 2 * PANEL_WIDTH, scale: 1, pitch: 2 },
    PanelSize { least_columns: 2 * PANEL_WIDTH, scale: 1, pitch: 1 },
];

/// A row of the menu, with what the foot of the screen says while it is selected.
struct Entry {
    item: Item,
    /// It is None for a game, whose goal is shown.
    about: Option<String>,
}

impl Entry {
    fn new(item: Item, about: impl Into<String>) -> Self {
        Self { item, about: Some(about.into()) }
    }
}

pub struct MenuScreen {
    cursor: usize,
    preview: Demo,
    /// The board of the previewed game.
    pub board: Board,
    /// None while the preview is frozen.
    scheduler: Option<Scheduler>,
    ticks_previewed: u64,
    /// On a server: how many are there.
    online_count: usize,
    listings: Arc<[Listing]>,
    messages: ServerMessages,
    /// The names of its events, the nearest in time first.
    events: Vec<String>,
    /// Somebody is in the room that the player has been invited to.
    can_take_invitation: bool,
    /// Somebody is in the private room that the player has left.
    can_rejoin: bool,
    /// When all that it shows of a server is next refreshed.
    pub refresh_at: Option<Time>,
}

impl MenuScreen {
    /// It opens with `selected` under the cursor.
    pub fn new(selected: &'static Cartridge, player: &Player, seed: u64, now: Time) -> Self {
        let spec = RunSpec::new(selected, 0, seed);
        Self {
            cursor: player
                .config
                .catalogue
                .iter()
                .position(|game| game.id == selected.id)
                .unwrap_or(0),
            board: spec.board(),
            preview: Demo::new(spec),
            scheduler: Some(Scheduler::starting(now)),
            ticks_previewed: 0,
            online_count: 0,
            listings: Arc::default(),
            messages: ServerMessages::default(),
            events: Vec::new(),
            can_take_invitation: false,
            can_rejoin: false,
            refresh_at: player.config.is_on_server().then_some(now),
        }
    }

    pub fn cartridge(&self) -> &'static Cartridge {
        self.preview.run.spec().cartridge
    }

    pub fn revision(&self) -> u64 {
        self.ticks_previewed
    }

    pub fn is_preview_running(&self) -> bool {
        self.scheduler.is_some()
    }

    /// Plays the preview up to `now`, or freezes it.
    pub fn advance_preview(&mut self, should_run: bool, now: Time) {
        if !should_run {
            self.scheduler = None;
            return;
        }
        for _ in self.scheduler.get_or_insert(Scheduler::starting(now)).due(now) {
            self.preview.tick();
            self.ticks_previewed += 1;
            if self.preview.run.is_over() {
                self.preview = Demo::new(self.preview.run.retry_spec(None));
            }
        }
    }

    pub fn refresh(&mut self, cx: &Context) {
        if let Some(connection) = &cx.player.config.connection {
            self.refresh_at = Some(cx.now + REFRESH_EVERY);
            self.online_count = connection.online.count();
            self.listings = connection.online.lobby.cached_listings(cx.now);
            self.messages.clone_from(&connection.online.messages.lock());
            let unix_time = cx.player.unix_time(cx.now);
            self.events = connection
                .online
                .events
                .lock()
                .list(unix_time)
                .iter()
                .map(|event| event.name.clone())
                .collect();
            self.can_take_invitation = cx.player.invitation.as_ref().is_some_and(|invitation| {
                connection.online.lobby.is_occupied(invitation.listing_id)
            });
            self.can_rejoin = cx.player.left_room.as_ref().is_some_and(LeftRoom::can_rejoin);
        }
    }

    fn entries(&self, cx: &Context) -> Vec<Entry> {
        let config = &cx.player.config;
        let mut entries = Vec::new();
        for game in config.catalogue {
            let item =
                Item::new(game.title, Command::open(Title::new(RunSpec::new(game, 0, 0), cx)));
            let item = match cx.player.medal_count(game.id) {
                MedalCount { possible: 0, .. } => item,
                MedalCount { won, possible, .. } => item.with_note(format!("♦ {won}/{possible}")),
            };
            entries.push(Entry { item, about: None });
        }
        if let Some(run) = cx.player.unfinished_runs().next()
            && let Some(game) = Cartridge::find(config.catalogue, &run.game)
        {
            let item = continue_item(game, run);
            let about = format!("Your unfinished run: {}", item.row.value);
            entries.push(Entry::new(item.with_note(game.title), about));
        }
        if let Some(item) = today_item(cx) {
            entries.push(Entry::new(item, format!("Daily challenges: {}", today_summary(cx))));
        }
        if config.is_on_server() {
            let quick = Item::new("Quick play", Command::Start(Start::Quick(None)));
            entries.push(Entry::new(quick, "A game with whoever is here"));
            let lobby = Item::new("Lobby", Command::open(LobbyPage::default()));
            entries.push(Entry::new(
                lobby.with_note("friends"),
                "Open a room, join one or watch a game",
            ));
        } else if let Some(item) = cup_item(cx) {
            entries.push(Entry::new(
                item,
                "Short matches across all the games, against friends or bots",
            ));
        }
        if let Some(nearest) = self.events.first() {
            let item = Item::new("Event", open_events(&self.events, cx)).with_note(nearest);
            entries.push(Entry::new(item, "The contests that the host has set up"));
        }
        if let Some(left) = cx.player.left_room.as_ref().filter(|_| self.can_rejoin) {
            let item =
                Item::new("Rejoin", Command::Start(Start::Rejoin)).with_note(left.name.as_str());
            entries.push(Entry::new(item, "Back to the room that you left"));
        }
        if let Some(invitation) = cx.player.invitation.as_ref().filter(|_| self.can_take_invitation)
        {
            let from = invitation.from.as_ref().map_or("the game", Name::as_str);
            let join = Start::Invited { listing_id: invitation.listing_id };
            let item = Item::new(format!("Join {from}"), Command::Start(join));
            entries.push(Entry::new(item, format!("You are invited to {}", invitation.game)));
        }
        entries.extend([
            Entry::new(
                Item::new("Top tens", Scores::open_latest(cx)),
                "The best runs, and their replays",
            ),
            Entry::new(
                Item::new("Settings", Command::open(settings())),
                "The picture, the controls and your name",
            ),
            Entry::new(Item::new("Quit", Command::Exit(Exit::Quit)), ""),
        ]);
        entries
    }

    /// The art is cropped rather than shrunk, so that it looks as it will in play.
    pub fn draw_preview(&self, area: Rect, cx: &Context, canvas: &mut Canvas) {
        let view = View { split: true, ..cx.view(area.size()) };
        canvas.paint(Overflow::Crop, area, |frame| self.preview.run.draw(&view, frame));
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let [body, foot] =
            canvas.whole().layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let mut entries = self.entries(cx);
        let about = entries.get_mut(self.cursor).and_then(|entry| entry.about.take());
        let rows = Vec::from_iter(entries.into_iter().map(|entry| entry.item.row));
        let size = PANEL_SIZES.into_iter().find(|size| {
            body.width >= size.least_columns
                && body.height >= LOGO_ROWS * size.scale + rows.len() as u16 * size.pitch + 3
        });
        let panel_width =
            size.map_or(PANEL_WIDTH.min(body.width / 2 + 2), |size| PANEL_WIDTH * size.scale);
        let [side, rest] = body
            .layout(&Layout::horizontal([Constraint::Length(panel_width), Constraint::Fill(1)]));
        self.draw_preview(
            Rect::new(rest.x.into(), 0, rest.width.into(), rest.height.into()),
            cx,
            canvas,
        );
        self.draw_server_sign(rest, cx, canvas);
        match size {
            Some(size) => self.draw_panel(side, &rows, size, cx, canvas),
            None => canvas.panel(side, |area, buffer| {
                Line::from(tinted("halfblock", KEY)).centered().render(area, buffer);
                let list =
                    layout::Rect { y: 2, height: area.height - 2, ..area.inner(Margin::new(1, 0)) };
                menu(&rows, self.cursor, list, 1, buffer);
            }),
        }
        canvas.panel(foot, |area, buffer| {
            if let Some(about) = about {
                let about = text::shortened(&about, area.width.into());
                return Line::from(plain(about)).centered().render(area, buffer);
            }
            let title = tinted(cx.cartridge.title, cx.cartridge.accent);
            let goal = plain(cx.cartridge.goal);
            let longest_first =
                [vec![title.clone(), plain("  "), goal.clone()], vec![goal], vec![title]];
            let fitting = longest_first
                .map(Line::from)
                .into_iter()
                .find(|line| line.width() <= usize::from(area.width));
            fitting.unwrap_or_default().centered().render(area, buffer);
        });
    }

    /// A server's name and greeting, who is there, and the rooms that want players.
    fn draw_server_sign(&self, over: layout::Rect, cx: &Context, canvas: &mut Canvas) {
        let Some(connection) = &cx.player.config.connection else { return };
        let online = &connection.online;
        let card = Card { width: over.width.saturating_sub(2).max(1), ..Card::default() };
        let heading =
            vec![tinted(&online.server_name, KEY), dim(format!("  {} here", self.online_count))];
        let mut lines = vec![Line::from(heading).centered()];
        lines.extend(self.messages.greeting.lines().flat_map(|line| card.prose(line)));
        if let Some(notice) = &self.messages.notice {
            lines.extend(card.tinted_prose(notice, KEY));
        }
        let open_rooms = Vec::from_iter(
            self.listings.iter().filter(|listing| listing.offer == Offer::Join).take(MOST_ROOMS),
        );
        for Listing { names, game, .. } in &open_rooms {
            let who = names.first().map_or("Somebody", Name::as_str);
            lines.extend(card.tinted_prose(&format!("{who} wants players: {game}"), GOOD));
        }
        if !open_rooms.is_empty() {
            lines.extend(card.tinted_prose("Join them from the Lobby", DIM));
        }
        let area = layout::Rect { height: (lines.len() as u16).min(over.height), ..over };
        canvas.panel(area, |area, buffer| Text::from(lines).render(area, buffer));
    }

    fn draw_panel(
        &self,
        side: layout::Rect,
        rows: &[Row],
        size: PanelSize,
        cx: &Context,
        canvas: &mut Canvas,
    ) {
        // A blank row follows the games.
        let game_count = cx.player.config.catalogue.len();
        let top_of = |index: usize| {
            LOGO_ROWS * size.scale + index as u16 * size.pitch + u16::from(index >= game_count)
        };
        let has_large_letters = size.pitch > BANNER_ROWS && canvas.style.look != Look::Ascii;
        canvas.panel(side, |area, buffer| {
            let list = area.inner(Margin::new(1, 0));
            if !has_large_letters {
                for (index, row) in rows.iter().enumerate() {
                    menu_row(
                        row,
                        index == self.cursor,
                        layout::Rect { y: top_of(index), height: 1, ..list },
                        buffer,
                    );
                }
            }
            let mut hints = vec![tinted(format!("↑ ↓ {}", cx.confirm_key()), KEY), dim(" go")];
            if !cx.uses_joypad() {
                hints.extend([tinted("  ?", KEY), dim(" help")]);
            }
            let best = cx
                .leader()
                .map(|best| vec![dim("Best "), plain(format!("{} {}", best.score, best.initials))]);
            for (row, spans) in list.rows().rev().zip([hints, best.unwrap_or_default()]) {
                Line::from(spans).centered().render(row, buffer);
            }
        });
        let middle = i32::from(side.width) / 2;
        for (word, row, color) in LOGO {
            canvas.banner(
                word,
                Point::new(middle, row * i32::from(size.scale)),
                size.scale,
                [Color::WHITE, color],
            );
        }
        if has_large_letters {
            for (index, row) in rows.iter().enumerate() {
                let top = Point::new(middle, top_of(index).into());
                let is_selected = index == self.cursor;
                canvas.banner(
                    &row.label,
                    top,
                    1,
                    if is_selected { [Color::WHITE, KEY] } else { [DIM; 2] },
                );
                if is_selected {
                    canvas.grid.put(Point::new(1, top.y + 1), canvas.text_cell('►', KEY, PANEL));
                }
            }
        }
    }
}

impl InputHandler for MenuScreen {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        let items = Vec::from_iter(self.entries(cx).into_iter().map(|entry| entry.item));
        if nav == Nav::Back {
            self.cursor = items.len() - 1;
            return Command::Redraw;
        }
        let cursor_before = self.cursor;
        let command = navigate_items(items, &mut self.cursor, nav);
        let Some(game) =
            cx.player.config.catalogue.get(self.cursor).filter(|_| self.cursor != cursor_before)
        else {
            return command;
        };
        let spec = RunSpec::new(game, 0, self.preview.run.spec().seed.wrapping_add(1));
        self.board = spec.board();
        self.preview = Demo::new(spec);
        Command::Query(Query::Standings(self.board.clone())).then(Command::UseUpTick)
    }
}
