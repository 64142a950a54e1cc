//! The top row. It is written straight into cells, because it is drawn every frame.

use super::context::Context;
use super::paint::Canvas;
use super::paint::theme::{ALARM, DIM, GOOD, KEY, TEXT};
use crate::arcade::{Role, Snapshot};
use crate::machine::{Color, Meter, Reading, Seat, TICKS_PER_SECOND};
use crate::terminal::{Cell, Style};
use arrayvec::ArrayVec;
use std::fmt::{self, Write};

const BAR_CELLS: u32 = 6;
const MOST_HEARTS: u8 = 5;

/// Writes items from the left. One that does not fit whole is left out.
struct Strip<'a> {
    cells: &'a mut [Cell],
    used: usize,
    style: Style,
    ink: Color,
}

impl Write for Strip<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for mark in text.chars() {
            *self.cells.get_mut(self.used).ok_or(fmt::Error)? =
                self.style.text(mark, self.ink, Color::BLACK);
            self.used += 1;
        }
        Ok(())
    }
}

impl<'a> Strip<'a> {
    fn new(cells: &'a mut [Cell], style: Style) -> Self {
        Self { cells, used: 0, style, ink: TEXT }
    }

    fn item(&mut self, label: &str, ink: Color, value: impl fmt::Display) {
        let start = self.used;
        self.used += if start == 0 { 1 } else { 2 };
        self.ink = DIM;
        let labelled = if label.is_empty() { Ok(()) } else { write!(self, "{label} ") };
        self.ink = ink;
        if labelled.and_then(|()| write!(self, "{value}")).is_err() {
            self.cells[start..].fill(self.style.blank());
            self.used = start;
        }
    }

    fn lives(&mut self, lives: u8) {
        match lives {
            0..=MOST_HEARTS => self.item(
                "",
                ALARM,
                format_args!(
                    "{:♥<1$}{0:2$}",
                    "",
                    lives.into(),
                    3_usize.saturating_sub(lives.into())
                ),
            ),
            _ => self.item("", ALARM, format_args!("♥{lives}")),
        }
    }

    fn meters(&mut self, meters: impl IntoIterator<Item = Option<Meter>>) {
        for Meter { label, reading, color } in meters.into_iter().flatten() {
            match reading {
                Reading::None => self.item("", color, label),
                Reading::Count(count) => self.item(label, color, count),
                Reading::OutOf(part, whole) => {
                    self.item(label, color, format_args!("{part}/{whole}"))
                }
                Reading::Seconds(time) => {
                    self.item(label, color, format_args!("{}:{:02}", time / 60, time % 60))
                }
                Reading::Bar(part, whole) => {
                    let full = (part.min(whole) * BAR_CELLS).div_ceil(whole.max(1)) as usize;
                    self.item(
                        label,
                        color,
                        format_args!("{:█<1$}{0:░<2$}", "", full, BAR_CELLS as usize - full),
                    );
                }
            }
        }
    }

    fn score(&mut self, room: &Snapshot, seat: Seat) {
        let name = room.player(seat).map_or("...", |it| it.name.as_str());
        self.item("", seat.color(), format_args!("{name} {}", room.run.stats(seat).score));
    }

    /// One of several seats, with up to `meters` of its meters.
    fn seat(&mut self, room: &Snapshot, seat: Seat, meters: usize) {
        self.score(room, seat);
        if room.run.spec().mode.counts_lives {
            self.lives(room.run.stats(seat).lives);
        }
        self.meters(room.run.meters(seat).into_iter().take(meters));
    }

    /// Moves what is written to the right end, and gives the cells left of it.
    fn align_right(self) -> &'a mut [Cell] {
        let free = self.cells.len().saturating_sub(self.used + 1);
        self.cells.rotate_right(free);
        &mut self.cells[..free]
    }
}

/// Writes what concerns the visit at the right end of `row`, and gives the cells left of it.
fn status<'a>(cx: &Context, row: &'a mut [Cell], style: Style) -> &'a mut [Cell] {
    row.fill(style.blank());
    let (room, width, mut right) = (&cx.room, row.len(), Strip::new(row, style));
    if let Some(ahead) = cx.queued {
        right.item("queue", KEY, format_args!("#{}", ahead + 1));
    } else if room.roster.watchers > 0 {
        right.item("", KEY, format_args!("{} watching", room.roster.watchers));
    }
    if room.run.practice().is_some() && room.run.spec().is_ranked() {
        right.item("", KEY, "practice");
    }
    if cx.settings().mute && width >= 80 {
        right.item("", DIM, "mute");
    }
    let cap = cx.settings().cap.hertz();
    match cx.throttled.map(|it| ("link", it)).or(cx.rationed.map(|it| ("server busy", it))) {
        Some((cause, rate)) => right.item("", ALARM, format_args!("{cause} {rate}/{cap} Hz")),
        None if cx.is_replay => right.item("", KEY, "replay"),
        None => right.item("", DIM, format_args!("{cap} Hz")),
    }
    right.align_right()
}

/// The HUD of one picture, in which the viewer has the seats `own`.
pub fn paint(cx: &Context, canvas: &mut Canvas, own: &[Seat]) {
    let (style, room, spec) = (canvas.style, &cx.room, cx.room.run.spec());
    let cells = status(cx, canvas.grid.row_mut(0), style);
    match *own {
        _ if spec.places() == 1 => solo(Strip::new(cells, style), cx),
        // The ranking has the others.
        [own] if spec.mode.drop_in => Strip::new(cells, style).seat(room, own, usize::MAX),
        [own] if spec.seats == 2 => {
            let mut other = Strip::new(cells, style);
            other.seat(room, Seat::new(1 - own.index()), spec.mode.is_versus().into());
            Strip::new(other.align_right(), style).seat(room, own, usize::MAX);
        }
        [own] => {
            let mut strip = Strip::new(cells, style);
            strip.seat(room, own, 2);
            room.run.seats().filter(|&seat| seat != own).for_each(|seat| strip.score(room, seat));
        }
        _ => side_by_side(
            room,
            cells,
            cx.size.w as usize,
            style,
            &ArrayVec::<_, { Seat::MOST }>::from_iter(room.run.seats()),
        ),
    }
}

/// The HUD in row `y`, over the views of `seats` in a split screen.
pub fn paint_side_by_side(cx: &Context, canvas: &mut Canvas, y: i32, seats: &[Seat]) {
    let (style, row) = (canvas.style, canvas.grid.row_mut(y));
    let (width, cells) = (row.len(), if y == 0 { status(cx, row, style) } else { row });
    side_by_side(&cx.room, cells, width, style, seats);
}

fn side_by_side(
    room: &Snapshot,
    mut cells: &mut [Cell],
    width: usize,
    style: Style,
    seats: &[Seat],
) {
    // Each starts over its part of a split screen, unless that leaves the last too little.
    let part = (width / seats.len()).min(cells.len() * 3 / (3 * seats.len() - 1));
    for (index, &seat) in seats.iter().enumerate() {
        let own = if index + 1 == seats.len() { cells.len() } else { part };
        Strip::new(cells.split_off_mut(..own).unwrap_or_default(), style).seat(
            room,
            seat,
            usize::MAX,
        );
    }
}

fn solo(mut strip: Strip, cx: &Context) {
    let (run, stats) = (&cx.room.run, cx.room.run.stats(Seat::FIRST));
    match cx.room.player(Seat::FIRST) {
        Some(player) if cx.role == Role::Watcher => {
            strip.item("", Seat::FIRST.color(), &player.name)
        }
        Some(_) => {}
        None => strip.item("", KEY, "DEMO"),
    }
    strip.item("", TEXT, format_args!("{:06}", stats.score));
    strip.lives(stats.lives);
    if let Some(index) = run.level_index().filter(|_| run.spec().count() > 1) {
        strip.item("", cx.cartridge().accent, format_args!("L{}", index + 1));
    }
    if let Some(lag) = cx.lag {
        let seconds = lag as f32 / TICKS_PER_SECOND as f32;
        strip.item("", if lag > 0 { ALARM } else { GOOD }, format_args!("{seconds:+.1}s"));
    }
    strip.meters(run.meters(Seat::FIRST));
    if run.is_ranked() && run.spec().is_whole() && !cx.is_replay {
        let best = cx.leader().map_or(0, |best| best.score);
        strip.item("BEST", if stats.score > best { KEY } else { TEXT }, best.max(stats.score));
    }
    if strip.cells.len() >= 100 {
        strip.item("", DIM, run.level().name());
    }
}
