//! The main menu: a panel of choices beside a live preview of the chosen game.

use super::lobby::LobbyPage;
use super::scores::Scores;
use super::settings::settings;
use super::title::{Title, continue_item};
use crate::arcade::{Listing, Offer};
use crate::console::Start;
use crate::console::command::{Command, Item, Kind, Nav, Page, navigate_menu};
use crate::console::context::Context;
use crate::console::link::Exit;
use crate::console::paint::theme::{DIM, GOOD, KEY, PANEL, dim, plain, tinted};
use crate::console::paint::{BANNER_ROWS, Canvas, Card, Row, menu, menu_row};
use crate::console::session::Destination;
use crate::machine::{Cartridge, Color, Look, Point, Rect};
use crate::run::RunSpec;
use crate::time::Time;
use ratatui::layout::{self, Constraint, Layout, Margin};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use std::sync::Arc;

const PANEL_WIDTH: u16 = 26;
const LOGO_ROWS: u16 = 8;
const LOGO: [(&str, Color); 2] = [("half", Color::cube(1, 4, 5)), ("block", Color::cube(5, 1, 3))];

const REFRESH_EVERY: Time = Time::from_secs(1);
const MOST_ROOMS: usize = 3;

#[derive(Default)]
pub struct Home {
    cursor: usize,
    /// On a server: how many are there, its listings, and when those are next looked at.
    crowd: usize,
    listings: Arc<[Listing]>,
    refresh_at: Option<Time>,
}

impl Home {
    pub fn new(cursor: usize) -> Self {
        Self { cursor, refresh_at: Some(Time::ZERO), ..Self::default() }
    }

    /// A server's name and greeting, who is there, and the rooms that want players.
    fn draw_sign(&self, cx: &Context, canvas: &mut Canvas, over: layout::Rect) {
        let Some(hall) = cx.player.visit.badge.as_ref().map(|it| &it.hall) else { return };
        let card = Card { width: over.width.saturating_sub(2).max(1), ..Card::default() };
        let mut lines = vec![
            Line::from(vec![tinted(&hall.name, KEY), dim(format!("  {} here", self.crowd))])
                .centered(),
        ];
        lines.extend(hall.greeting.lines().flat_map(|line| card.prose(line)));
        let wanting = self.listings.iter().filter(|it| it.offer == Offer::Join).take(MOST_ROOMS);
        let hint =
            wanting.clone().next().map(|_| Line::from(dim("Join them from the Lobby")).centered());
        lines.extend(wanting.map(|it| {
            Line::from(tinted(format!("{} wants players: {}", it.players[0], it.game), GOOD))
                .centered()
        }));
        lines.extend(hint);
        let area = layout::Rect { height: (lines.len() as u16).min(over.height), ..over };
        canvas.panel(area, |area, buffer| Text::from(lines).render(area, buffer));
    }

    /// The logo is `scale` times its least size, and each item takes `pitch` rows.
    fn draw_panel(
        &self,
        cx: &Context,
        canvas: &mut Canvas,
        side: layout::Rect,
        rows: &[Row],
        scale: u16,
        pitch: u16,
    ) {
        let games = cx.player.visit.catalogue.len();
        let top =
            |index: usize| LOGO_ROWS * scale + index as u16 * pitch + u16::from(index >= games);
        let (lettered, middle) =
            (pitch > BANNER_ROWS && canvas.style.look != Look::Ascii, i32::from(side.width) / 2);
        canvas.panel(side, |area, buffer| {
            let list = area.inner(Margin::new(1, 0));
            for (index, row) in rows.iter().enumerate().filter(|_| !lettered) {
                menu_row(
                    row,
                    index == self.cursor,
                    layout::Rect { y: top(index), height: 1, ..list },
                    buffer,
                );
            }
            let best = cx
                .leader()
                .map(|best| vec![dim("Best "), plain(format!("{} {}", best.score, best.initials))]);
            let hints =
                vec![tinted("↑ ↓ Enter", KEY), dim(" go  "), tinted("?", KEY), dim(" help")];
            for (row, spans) in list.rows().rev().zip([hints, best.unwrap_or_default()]) {
                Line::from(spans).centered().render(row, buffer);
            }
        });
        for (y, (word, color)) in [1, 4].into_iter().zip(LOGO) {
            canvas.banner(
                word,
                Point::new(middle, y * i32::from(scale)),
                scale,
                [Color::WHITE, color],
            );
        }
        for (index, row) in rows.iter().enumerate().filter(|_| lettered) {
            let (at, chosen) = (Point::new(middle, top(index).into()), index == self.cursor);
            canvas.banner(&row.label, at, 1, if chosen { [Color::WHITE, KEY] } else { [DIM; 2] });
            if chosen {
                canvas.grid.put(Point::new(1, at.y + 1), canvas.style.text('►', KEY, PANEL));
            }
        }
    }
}

impl Page for Home {
    fn kind(&self) -> Kind {
        Kind::Home
    }

    fn card(&self, _: &Context) -> Card {
        Card::default()
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let visit = &cx.player.visit;
        let games = visit.catalogue.iter();
        let mut items =
            Vec::from_iter(games.map(|it| {
                Item::new(it.title, Command::open(Title::new(RunSpec::new(it, 0, 0), cx)))
            }));
        let unfinished =
            cx.player.latest(None, true).and_then(|it| Some((continue_item(it, cx)?, &it.game)));
        items.extend(unfinished.map(|(item, game)| {
            item.noting(Cartridge::find(visit.catalogue, game).map_or("", |it| it.title))
        }));
        if visit.lobby.is_some() {
            items
                .push(Item::new("Quick play", Command::Go(Destination::Start(Start::Quick(None)))));
            items.push(Item::new("Lobby", Command::open(LobbyPage::default())));
            items.extend(cx.player.invitation.as_ref().and_then(|(from, room)| {
                let listing = self.listings.iter().find(|it| it.room.as_ref() == Some(room))?;
                Some(Item::new(
                    format!("Join {from}"),
                    Command::Go(Destination::Listed(listing.clone())),
                ))
            }));
        }
        items.extend([
            Item::new("Top tens", Scores::open_latest(cx)),
            Item::new("Settings", Command::open(settings())),
            Item::new("Quit", Command::Leave(Exit::Quit)),
        ]);
        items
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(&mut self.cursor)
    }

    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        let (before, command) = (self.cursor, navigate_menu(self, nav, cx));
        match self.cursor != before && self.cursor < cx.player.visit.catalogue.len() {
            true => Command::Go(Destination::Preview(self.cursor)),
            false => command,
        }
    }

    fn refresh_at(&self) -> Option<Time> {
        self.refresh_at
    }

    fn refresh(&mut self, cx: &Context) {
        let visit = &cx.player.visit;
        self.refresh_at = visit.badge.as_ref().map(|_| cx.now + REFRESH_EVERY);
        if let Some((badge, lobby)) = visit.badge.as_ref().zip(visit.lobby.as_ref()) {
            (self.crowd, self.listings) = (badge.hall.count(), lobby.posted(cx.now));
        }
    }

    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        let [body, foot] =
            canvas.whole().layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let rows = Vec::from_iter(self.items(cx, Nav::Confirm).into_iter().map(|item| item.row));
        // In a large window the logo doubles, and each item is in large letters.
        let fits = |&(scale, pitch): &(u16, u16)| {
            body.width >= [2 * PANEL_WIDTH, 150][usize::from(scale - 1)]
                && body.height >= LOGO_ROWS * scale + rows.len() as u16 * pitch + 4
        };
        let size = [(2, 4), (2, 2), (1, 2), (1, 1)].into_iter().find(fits);
        let side = layout::Rect {
            width: size.map_or(PANEL_WIDTH.min(body.width / 2), |it| PANEL_WIDTH * it.0),
            ..body
        };
        let screen =
            Rect::new(side.width.into(), 0, (body.width - side.width).into(), body.height.into());
        canvas.preview(&cx.room, cx.view(screen.size()), screen);
        self.draw_sign(
            cx,
            canvas,
            layout::Rect { x: side.width, width: body.width - side.width, ..body },
        );
        match size {
            Some((scale, pitch)) => self.draw_panel(cx, canvas, side, &rows, scale, pitch),
            None => canvas.panel(side, |area, buffer| {
                Line::from(tinted("halfblock", KEY)).centered().render(area, buffer);
                let list =
                    layout::Rect { y: 2, height: area.height - 2, ..area.inner(Margin::new(1, 0)) };
                menu(&rows, self.cursor, list, 1, buffer);
            }),
        }
        let cartridge = cx.cartridge();
        canvas.panel(foot, |area, buffer| {
            let (title, goal) = (tinted(cartridge.title, cartridge.accent), plain(cartridge.goal));
            let lines = [vec![title.clone(), plain("  "), goal.clone()], vec![goal], vec![title]];
            let fitting =
                lines.map(Line::from).into_iter().find(|it| it.width() <= usize::from(area.width));
            fitting.unwrap_or_default().centered().render(area, buffer);
        });
    }
}
