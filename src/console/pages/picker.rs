//! A game's levels as a grid of pictures, each with the player's best result and medal.

use crate::console::command::Nav;
use crate::console::context::Context;
use crate::console::paint::Canvas;
use crate::console::paint::theme::{GOOD, KEY, dim, highlighted, medal, plain, tinted};
use crate::machine::{Color, Frame, Layer, Pixel, Point, Rect, Size, Tileset};
use crate::run::{Medal, RunSpec};
use crate::terminal::{Cell, Overflow, Scroll, Style};
use crate::time::clock;
use ratatui::layout;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use std::collections::BTreeMap;

/// The rows of text under each picture.
const CAPTION: i32 = 2;

pub struct Picker {
    pub cursor: usize,
    columns: usize,
    /// The pictures on screen, and the size and style that they are for.
    pictures: BTreeMap<usize, Vec<Cell>>,
    drawn_for: (Size, Style),
}

impl Picker {
    pub fn new(cursor: usize) -> Self {
        Self { cursor, columns: 1, pictures: BTreeMap::new(), drawn_for: Default::default() }
    }

    pub fn navigate(&mut self, nav: Nav, count: usize) {
        self.cursor = match nav {
            Nav::Up => self.cursor.checked_sub(self.columns).unwrap_or(self.cursor),
            Nav::Down => (self.cursor + self.columns).min(count - 1),
            _ => nav.cycle(self.cursor, count),
        };
    }

    pub fn draw(&mut self, spec: &RunSpec, cx: &Context, canvas: &mut Canvas) {
        let (whole, size) = (canvas.whole(), canvas.grid.size());
        let (columns, rows) =
            ((size.w / 20).min(4 + size.w / 160), ((size.h - 3) / 7).clamp(1, 3 + size.h / 50));
        let tile = Size::new(size.w / columns, (size.h - 3) / rows);
        let (picture, page) = (Size::new(tile.w - 2, tile.h - CAPTION), (columns * rows) as usize);
        let shown = self.cursor / page * page..(self.cursor / page * page + page).min(spec.count());
        let is_alike = std::mem::replace(&mut self.drawn_for, (picture, canvas.style))
            == (picture, canvas.style);
        self.pictures.retain(|level, _| is_alike && shown.contains(level));
        self.columns = columns as usize;
        canvas.panel(whole, |area, buffer| {
            let heading = format!(
                "{}: {} of {} cleared",
                spec.title(),
                cx.player.cleared(spec),
                spec.count()
            );
            Line::from(tinted(heading, spec.cartridge.accent)).centered().render(area, buffer);
            footer(spec, self.cursor, cx)
                .centered()
                .render(layout::Rect { y: area.height - 2, height: 2, ..area }, buffer);
        });
        for (place, level) in (0..).zip(shown) {
            let area = Rect::new(
                place % columns * tile.w + 1,
                place / columns * tile.h + 1,
                picture.w,
                picture.h,
            );
            let cells = self
                .pictures
                .entry(level)
                .or_insert_with(|| thumbnail(spec, level, picture, canvas.style));
            picture
                .points()
                .zip(cells)
                .for_each(|(at, cell)| canvas.grid.put(area.corner() + at, *cell));
            let caption = layout::Rect::new(
                area.x as u16,
                (area.y + area.h) as u16,
                area.w as u16,
                CAPTION as u16,
            );
            canvas.panel(caption, |area, buffer| {
                self.caption(spec, level, area.width, cx).render(area, buffer)
            });
        }
        canvas.scroll = Scroll::default();
    }

    fn caption(&self, spec: &RunSpec, level: usize, width: u16, cx: &Context) -> Text<'static> {
        let name =
            format!("{:1$}", format!("{} {}", level + 1, spec.name_at(level)), usize::from(width));
        let result = match cx.player.best(&spec.level_boards(level)[0]) {
            Some(best) => vec![
                spec.medal(level, best.ticks).map_or(tinted("♦", GOOD), medal),
                dim(format!(" {}", clock(best.ticks, true))),
            ],
            None => Vec::from_iter(
                cx.player.has_cleared(spec, level).then(|| tinted("♦ cleared", GOOD)),
            ),
        };
        Text::from(vec![
            if level == self.cursor { highlighted(name) } else { plain(name) }.into(),
            result.into(),
        ])
    }
}

fn footer(spec: &RunSpec, level: usize, cx: &Context) -> Text<'static> {
    let times = spec.medal_times(level).into_iter().flatten().zip([Medal::Gold, Medal::Silver]);
    let mut aims = Line::from_iter(
        times.flat_map(|(time, kind)| [medal(kind), plain(format!(" {}   ", clock(time, false)))]),
    );
    aims.extend(
        cx.player
            .best(&spec.level_boards(level)[1])
            .map(|best| dim(format!("your best score {}", best.score))),
    );
    let keys = [("Enter", " choose   "), ("B", " its boards   "), ("Esc", " back")];
    Text::from(vec![
        aims,
        keys.into_iter().flat_map(|(key, does)| [tinted(key, KEY), dim(does)]).collect(),
    ])
}

/// The level in the editor's art, squeezed into `size` cells.
fn thumbnail(spec: &RunSpec, level: usize, size: Size, style: Style) -> Vec<Cell> {
    let (level, mut plan, mut canvas) = (spec.level_at(level), Frame::default(), Canvas::default());
    canvas.resize(size);
    canvas.style = style;
    let Some(Tileset { tile, draw }) = spec.cartridge.tileset else { return Vec::new() };
    // Of a tall level it has the top, or the floors would run together.
    let whole =
        Size::new(level.size().w * tile.w, (level.size().h * tile.h).min(level.size().w * tile.w));
    plan.begin(whole, Point::ZERO, Color::BLACK);
    draw(&level, &mut plan);
    let small = Size::new(size.w * style.look.cell().w, size.h * style.look.cell().h);
    let corner = |at: Point| Point::new(at.x * whole.w / small.w, at.y * whole.h / small.h);
    canvas.paint(Overflow::Crop, canvas.grid.area(), |frame| {
        frame.begin(small, Point::ZERO, Color::BLACK);
        for at in small.points() {
            let (from, to, mut counts) = (corner(at), corner(at + Point::new(1, 1)), [0; 256]);
            let part = Size::new((to.x - from.x).max(1), (to.y - from.y).max(1));
            let pixels = || part.points().filter_map(|it| plan.get(from + it));
            // The commonest colour, and not the backdrop's if a thin floor runs through it.
            let is_solid = |pixel: &Pixel| pixel.layer() != Layer::Backdrop;
            let has_floor = pixels().filter(is_solid).count() * 4 >= part.area();
            let count = |pixel: &Pixel| {
                counts[usize::from(pixel.color().0)] += 1;
                counts[usize::from(pixel.color().0)]
            };
            let best = pixels().filter(|it| is_solid(it) == has_floor).max_by_key(count);
            best.into_iter().for_each(|pixel| frame.plot(at, pixel));
        }
    });
    canvas.grid.cells().into()
}
