//! A game's levels as a grid of pictures, each with the player's best result and medal.

use super::medals::{medal_summary, medals_of};
use crate::console::context::Context;
use crate::console::paint::Canvas;
use crate::console::paint::theme::{GOOD, KEY, dim, highlighted, medal, plain, tinted};
use crate::console::ui::Nav;
use crate::machine::{Color, Frame, Layer, Pixel, Point, Rect, Size, Tileset};
use crate::run::{Medal, RunSpec};
use crate::terminal::{Cell, Overflow, Scroll, Style};
use crate::text;
use crate::time::clock;
use ratatui::layout;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use std::collections::BTreeMap;

/// The rows of text under each picture.
const CAPTION_ROWS: i32 = 2;
/// The heading's row, and the footer's two.
const OTHER_ROWS: i32 = 3;

pub struct Picker {
    pub cursor: usize,
    columns: usize,
    /// Those on screen, by level.
    pictures: BTreeMap<usize, Vec<Cell>>,
    picture_size: Size,
    picture_style: Style,
}

impl Picker {
    pub fn new(cursor: usize) -> Self {
        Self {
            cursor,
            columns: 1,
            pictures: BTreeMap::new(),
            picture_size: Size::default(),
            picture_style: Style::default(),
        }
    }

    pub fn navigate(&mut self, nav: Nav, count: usize) {
        self.cursor = match nav {
            Nav::Up => self.cursor.checked_sub(self.columns).unwrap_or(self.cursor),
            Nav::Down => (self.cursor + self.columns).min(count - 1),
            _ => nav.cycle(self.cursor, count),
        };
    }

    pub fn draw(&mut self, spec: &RunSpec, cx: &Context, canvas: &mut Canvas) {
        let window = canvas.grid.size();
        let columns = (window.w / 20).min(4 + window.w / 160);
        let rows = ((window.h - OTHER_ROWS) / 7).clamp(1, 3 + window.h / 50);
        let tile = Size::new(window.w / columns, (window.h - OTHER_ROWS) / rows);
        let picture = Size::new(tile.w - 2, tile.h - CAPTION_ROWS);
        let per_page = (columns * rows) as usize;
        let first = self.cursor / per_page * per_page;
        let shown = first..(first + per_page).min(spec.count());

        let can_reuse = self.picture_size == picture && self.picture_style == canvas.style;
        self.pictures.retain(|level, _| can_reuse && shown.contains(level));
        self.picture_size = picture;
        self.picture_style = canvas.style;
        self.columns = columns as usize;

        canvas.panel(canvas.whole(), |area, buffer| {
            let mut heading = format!(
                "{}: {} of {} cleared",
                spec.title(),
                cx.player.cleared_count(spec),
                spec.count()
            );
            let medals = medal_summary(medals_of(spec, cx));
            if !medals.is_empty() {
                heading += &format!("; {medals}");
            }
            let heading = text::shortened(&heading, area.width.into());
            Line::from(tinted(heading, spec.cartridge.accent)).centered().render(area, buffer);
            footer(spec, self.cursor, cx)
                .centered()
                .render(layout::Rect { y: area.height - 2, height: 2, ..area }, buffer);
        });
        for (place, level) in (0..).zip(shown) {
            let corner = Point::new(place % columns * tile.w + 1, place / columns * tile.h + 1);
            let cells = self
                .pictures
                .entry(level)
                .or_insert_with(|| thumbnail(spec, level, picture, canvas.style));
            for (at, cell) in picture.points().zip(cells) {
                canvas.grid.put(corner + at, *cell);
            }
            let caption = layout::Rect::new(
                corner.x as u16,
                (corner.y + picture.h) as u16,
                picture.w as u16,
                CAPTION_ROWS as u16,
            );
            canvas.panel(caption, |area, buffer| {
                self.caption(spec, level, area.width, cx).render(area, buffer)
            });
        }
        canvas.scroll = Scroll::default();
    }

    fn caption(&self, spec: &RunSpec, level: usize, width: u16, cx: &Context) -> Text<'static> {
        let name = format!("{} {}", level + 1, spec.name_at(level));
        let name = text::padded(&text::shortened(&name, width.into()), width.into()).to_string();
        let best_time_on = |board: &_| cx.player.best(board).map(|best| best.ticks);
        let best_time = best_time_on(&spec.level_boards(level).time);
        let mut result = Line::default();
        if let Some(won) = spec.medal_won(level, best_time_on) {
            result.push_span(medal(won));
        } else if best_time.is_some() {
            result.push_span(tinted("♦", GOOD));
        } else if cx.player.has_cleared(spec, level) {
            result.push_span(tinted("♦ cleared", GOOD));
        }
        if let Some(time) = best_time {
            result.push_span(dim(format!(" {}", clock(time, true))));
        }
        let name = if level == self.cursor { highlighted(name) } else { plain(name) };
        Text::from(vec![name.into(), result])
    }
}

fn footer(spec: &RunSpec, level: usize, cx: &Context) -> Text<'static> {
    let mut aims = Line::default();
    if let Some(times) = spec.medal_times(level) {
        for (kind, time) in [(Medal::Gold, times.gold), (Medal::Silver, times.silver)] {
            aims.extend([medal(kind), plain(format!(" {}   ", clock(time, false)))]);
        }
    }
    if let Some(best) = cx.player.best(&spec.level_boards(level).score) {
        aims.push_span(dim(format!("your best score {}", best.score)));
    }
    let keys = [
        (cx.confirm_key(), " choose   "),
        (cx.key_or_button("B", "North"), " boards   "),
        (cx.back_key(), " back"),
    ];
    Text::from(vec![
        aims,
        keys.into_iter().flat_map(|(key, action)| [tinted(key, KEY), dim(action)]).collect(),
    ])
}

/// The level in the editor's art, squeezed into `size` cells.
fn thumbnail(spec: &RunSpec, level: usize, size: Size, style: Style) -> Vec<Cell> {
    let Some(Tileset { tile, draw }) = spec.cartridge.tileset else { return Vec::new() };
    let level = spec.level_at(level);
    let full_width = level.size().w * tile.w;
    // Of a tall level it has the top, or the floors would run together.
    let full_size = Size::new(full_width, (level.size().h * tile.h).min(full_width));
    let mut full = Frame::default();
    full.begin(full_size, Point::ZERO, Color::BLACK);
    draw(&level, &mut full);

    let small = Size::new(size.w * style.look.cell().w, size.h * style.look.cell().h);
    let in_full =
        |at: Point| Point::new(at.x * full_size.w / small.w, at.y * full_size.h / small.h);
    let mut canvas = Canvas::default();
    canvas.resize(size);
    canvas.style = style;
    canvas.paint(Overflow::Crop, canvas.grid.area(), |frame| {
        frame.begin(small, Point::ZERO, Color::BLACK);
        frame.set_palette(full.palette());
        for at in small.points() {
            let span = in_full(at + Point::new(1, 1)) - in_full(at);
            if let Some(pixel) =
                typical_pixel(&full, Rect::at(in_full(at), Size::new(span.x.max(1), span.y.max(1))))
            {
                frame.plot(at, pixel);
            }
        }
    });
    canvas.grid.cells().into()
}

/// A pixel of the commonest colour in `area`, and not the backdrop's if a thin floor runs through it.
fn typical_pixel(frame: &Frame, area: Rect) -> Option<Pixel> {
    let all = || area.size().points().filter_map(|offset| frame.get(area.corner() + offset));
    // So small, monsters and items would only be confetti, unless there is nothing else.
    let has_ground = all().any(|pixel| pixel.layer() != Layer::Actor);
    let pixels = || all().filter(|pixel| !has_ground || pixel.layer() != Layer::Actor);
    let is_solid = |pixel: &Pixel| pixel.layer() != Layer::Backdrop;
    let has_floor = pixels().filter(is_solid).count() * 4 >= pixels().count();
    let mut counts = [0; 256];
    pixels().filter(|pixel| is_solid(pixel) == has_floor).max_by_key(|pixel| {
        let count = &mut counts[usize::from(pixel.color().xterm_index())];
        *count += 1;
        *count
    })
}
