//! The main menu: a panel of choices beside a live preview of the chosen game.

use super::lobby::LobbyPage;
use super::scores::Scores;
use super::settings::settings;
use super::title::Title;
use crate::console::command::{Command, Item, Kind, Nav, Page, navigate_menu};
use crate::console::context::Context;
use crate::console::link::Exit;
use crate::console::paint::theme::{KEY, dim, plain, tinted};
use crate::console::paint::{Canvas, Card, menu, menu_row};
use crate::console::session::Destination;
use crate::machine::{Color, Point, Rect};
use ratatui::layout::{self, Constraint, Layout, Margin};
use ratatui::text::Line;
use ratatui::widgets::Widget;

const PANEL_WIDTH: u16 = 26;
const LOGO_ROWS: u16 = 8;
const LOGO: [(&str, Color); 2] = [("half", Color::cube(1, 4, 5)), ("block", Color::cube(5, 1, 3))];

pub struct Home {
    pub cursor: usize,
}

impl Page for Home {
    fn kind(&self) -> Kind {
        Kind::Home
    }

    fn card(&self, _: &Context) -> Card {
        Card::default()
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let (visit, tables) = (&cx.player.visit, &cx.player.tables);
        let games = visit.catalogue.iter();
        let mut items = Vec::from_iter(
            games.clone().map(|it| Item::new(it.title, Command::open(Title::new(it, cx)))),
        );
        items.extend(
            visit.lobby.as_ref().map(|_| Item::new("Lobby", Command::open(LobbyPage::default()))),
        );
        let played = games.clone().position(|game| tables.of(game.id).next().is_some());
        items.extend([
            Item::new("Top tens", Command::open(Scores::new(played.unwrap_or(0)))),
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

    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        let [body, foot] =
            canvas.whole().layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let side = layout::Rect { width: PANEL_WIDTH.min(body.width / 2), ..body };
        let screen =
            Rect::new(side.width.into(), 0, (body.width - side.width).into(), body.height.into());
        canvas.preview(&cx.room.run, cx.view(screen.size()), screen);

        let rows = Vec::from_iter(self.items(cx, Nav::Confirm).into_iter().map(|item| item.row));
        let roomy = side.width == PANEL_WIDTH && side.height >= LOGO_ROWS + rows.len() as u16 + 4;
        canvas.panel(side, |area, buffer| {
            let list = area.inner(Margin::new(1, 0));
            if !roomy {
                Line::from(tinted("halfblock", KEY)).centered().render(area, buffer);
                return menu(
                    &rows,
                    self.cursor,
                    layout::Rect { y: 2, height: area.height - 2, ..list },
                    buffer,
                );
            }
            for (index, row) in rows.iter().enumerate() {
                let y =
                    LOGO_ROWS + index as u16 + u16::from(index >= cx.player.visit.catalogue.len());
                menu_row(row, index == self.cursor, layout::Rect { y, height: 1, ..list }, buffer);
            }
            let best = cx.player.tables.of(cx.cartridge().id).next();
            let best = best
                .map(|best| vec![dim("Best "), plain(format!("{} {}", best.score, best.initials))]);
            let hints =
                vec![tinted("↑ ↓ Enter", KEY), dim(" go  "), tinted("?", KEY), dim(" help")];
            for (row, spans) in list.rows().rev().zip([hints, best.unwrap_or_default()]) {
                Line::from(spans).centered().render(row, buffer);
            }
        });
        for (y, (word, color)) in [1, 4].into_iter().zip(LOGO).filter(|_| roomy) {
            canvas.banner(word, Point::new(i32::from(PANEL_WIDTH) / 2, y), color);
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
