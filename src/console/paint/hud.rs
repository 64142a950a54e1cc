//! The top row. It is written straight into cells, because it is drawn every frame.

use super::Canvas;
use super::theme::{ALARM, DIM, KEY, TEXT};
use crate::arcade::{Role, Room};
use crate::console::Console;
use crate::machine::{Color, Meter, Reading, Seat, Status};
use crate::terminal::{Cell, Style};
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

    fn meters(&mut self, meters: &[Option<Meter>]) {
        for &Meter { label, reading, color } in meters.iter().flatten() {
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

    /// A seat of a game for two, with up to `meters` of its meters.
    fn rival(&mut self, room: &Room, seat: Seat, meters: usize) {
        let (name, status) =
            (room.name(seat).map_or("...", |name| name.as_str()), room.status(seat));
        self.item("", seat.color(), format_args!("{name} {}", status.score));
        if room.plan().duo().is_some_and(|duo| duo.counts_lives) {
            self.lives(status.lives);
        }
        self.meters(&status.meters[..meters]);
    }

    /// Moves what is written to the right end, and gives the cells left of it.
    fn align_right(self) -> &'a mut [Cell] {
        let free = self.cells.len().saturating_sub(self.used + 1);
        self.cells.rotate_right(free);
        &mut self.cells[..free]
    }
}

impl Console {
    pub(super) fn paint_hud(&self, canvas: &mut Canvas, room: &Room) {
        let (style, role) = (canvas.style, self.session.place.role());
        let row = canvas.grid.row_mut(0);
        row.fill(style.blank());
        let mut right = Strip::new(row, style);
        if room.watchers() > 0 {
            right.item("", KEY, format_args!("{} watching", room.watchers()));
        }
        if self.settings().mute && right.cells.len() >= 80 {
            right.item("", DIM, "mute");
        }
        let cap = self.cap().hertz();
        match self.display.throttled {
            Some(rate) => right.item("", ALARM, format_args!("link {rate}/{cap} Hz")),
            None => right.item("", DIM, format_args!("{cap} Hz")),
        }
        let cells = right.align_right();
        match role {
            _ if room.is_solo() => self.paint_solo(Strip::new(cells, style), room, role),
            Role::Seated(seat) => {
                let mut other = Strip::new(cells, style);
                other.rival(room, seat.other(), room.plan().contest().is_some().into());
                Strip::new(other.align_right(), style).rival(room, seat, Status::METERS);
            }
            Role::Owner | Role::Watcher => {
                let middle = (self.visit.size.w as usize / 2).min(cells.len() * 3 / 5);
                let (left, right) = cells.split_at_mut(middle);
                Strip::new(left, style).rival(room, Seat::One, Status::METERS);
                Strip::new(right, style).rival(room, Seat::Two, Status::METERS);
            }
        }
    }

    fn paint_solo(&self, mut strip: Strip, room: &Room, role: Role) {
        let status = room.status(Seat::One);
        match room.name(Seat::One) {
            Some(name) if role == Role::Watcher => strip.item("", Seat::One.color(), name),
            None => strip.item("", KEY, "DEMO"),
            _ => {}
        }
        strip.item("", TEXT, format_args!("{:06}", status.score));
        strip.lives(status.lives);
        if let Some(index) = room.plan().index() {
            strip.item("", self.session.cartridge.accent, format_args!("L{}", index + 1));
        }
        strip.meters(&status.meters);
        let best = self.tables.of(self.session.cartridge.id).next().map_or(0, |best| best.score);
        if room.plan().is_ranked() && !room.is_demo() {
            strip.item(
                "BEST",
                if status.score > best { KEY } else { TEXT },
                best.max(status.score),
            );
        }
        if strip.cells.len() >= 100 {
            strip.item("", DIM, room.level().name());
        }
    }
}
