//! Watching a replay.

use crate::arcade::Roster;
use crate::console::command::{Command, Kind, Nav, Page};
use crate::console::context::Context;
use crate::console::link::Exit;
use crate::console::paint::theme::{DIM, KEY, dim, highlighted, plain, tinted};
use crate::console::paint::{Canvas, Card};
use crate::console::{Errand, scene};
use crate::controls::PadButton;
use crate::machine::{Button, Color, Cue, Layer, Music, Point, Seat, TICKS_PER_SECOND, Ticks};
use crate::records::ReplayId;
use crate::replay::{FILM_SIZE, Picture, Playback, Still, Verified};
use crate::terminal::{Click, Key, Peer, Scroll};
use crate::time::{TICK, Time, clock};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use std::sync::Arc;

/// Each speed's name, and the time that a tick takes in it.
const SPEEDS: [(&str, u64); 6] = [
    ("0.25x", 80_000),
    ("0.5x", 40_000),
    ("1x", 20_000),
    ("2x", 10_000),
    ("4x", 5_000),
    ("8x", 2_500),
];
const NORMAL: usize = 2;
const SKIP: i64 = 5 * TICKS_PER_SECOND as i64;
/// The keys are shown for this long after each is pressed.
const HINT_TIME: Time = Time::from_secs(4);
const BUTTONS: [(&[Button], char); 9] = [
    (&[Button::Left, Button::AltLeft], '←'),
    (&[Button::Up], '↑'),
    (&[Button::Down], '↓'),
    (&[Button::Right, Button::AltRight], '→'),
    (&[Button::A], 'A'),
    (&[Button::B], 'B'),
    (&[Button::C], 'R'),
    (&[Button::D], 'E'),
    (&[Button::E], 'Q'),
];

pub struct Viewer {
    playback: Playback,
    roster: Arc<Roster>,
    /// Its id, if it is kept.
    id: Option<ReplayId>,
    speed: usize,
    paused: bool,
    /// The time that its tick was due, once it is playing.
    due: Option<Time>,
    refresh_at: Time,
    hints_until: Option<Time>,
    cues: Vec<Cue>,
    /// The columns of the bar.
    bar: (i32, i32),
    /// The command line opened it, so closing it quits.
    quits: bool,
}

impl Viewer {
    pub fn new(replay: Arc<Verified>, from: Ticks, id: Option<ReplayId>, quits: bool) -> Self {
        let mut playback = Playback::new(replay);
        playback.seek(from, &mut Vec::new());
        Self {
            roster: scene::roster_of(&playback),
            playback,
            id,
            speed: NORMAL,
            paused: false,
            due: None,
            refresh_at: Time::ZERO,
            hints_until: None,
            cues: Vec::new(),
            bar: (0, 0),
            quits,
        }
    }

    fn is_playing(&self) -> bool {
        !self.paused && self.playback.tick() < self.playback.length()
    }

    fn go_to(&mut self, tick: i64) -> Command {
        self.playback.seek(tick.clamp(0, self.playback.length().into()) as Ticks, &mut Vec::new());
        (self.due, self.hints_until) = (None, None);
        Command::Redraw
    }

    fn skip(&mut self, ticks: i64) -> Command {
        self.go_to(i64::from(self.playback.tick()) + ticks)
    }

    fn save(&self, cx: &Context) -> Command {
        match self.id {
            _ if cx.player.visit.can_edit => {
                Command::Ask(Errand::Export(self.playback.verified.clone()))
            }
            Some(id) => Command::Notify(format!("To save it: ssh HOST replay {id} > run.replay")),
            None => {
                Command::Notify("Open it from a top ten, or as your last run, to save it".into())
            }
        }
    }

    fn pads(&self, width: u16) -> Vec<Span<'static>> {
        let seats =
            self.roster.occupants().map(|it| it.0).take(usize::from(width / 40).clamp(1, 4));
        let pad = |seat: Seat| {
            let held = self.playback.held(seat);
            let lamp = move |(buttons, mark): (&[Button], char)| match buttons
                .iter()
                .any(|&it| held.has(it))
            {
                true => highlighted(mark),
                false => tinted(mark, if self.roster.seats.len() > 1 { seat.color() } else { DIM }),
            };
            BUTTONS.into_iter().map(lamp).chain([plain(" ")])
        };
        seats.flat_map(pad).collect()
    }

    fn draw_controls(&mut self, cx: &Context, canvas: &mut Canvas) {
        let (whole, tick, length) = (canvas.whole(), self.playback.tick(), self.playback.length());
        let state = if self.is_playing() { SPEEDS[self.speed].0 } else { "pause" };
        let left = Line::from(vec![
            tinted(format!(" {state:5} "), KEY),
            plain(clock(tick, true)),
            dim(format!("/{} ", clock(length, false))),
        ]);
        let right = Line::from(self.pads(whole.width));
        let columns = usize::from(whole.width).saturating_sub(left.width() + right.width() + 1);
        let done = columns * tick as usize / length.max(1) as usize;
        self.bar = (left.width() as i32, columns as i32);
        let bar = [tinted("█".repeat(done), KEY), dim("░".repeat(columns - done)), plain(" ")];
        let line = Line::from_iter(left.spans.into_iter().chain(bar).chain(right.spans));
        canvas.panel(Rect { y: whole.height - 1, height: 1, ..whole }, |area, buffer| {
            line.render(area, buffer)
        });
        if !self.is_playing() || cx.now < *self.hints_until.get_or_insert(cx.now + HINT_TIME) {
            let sides = if self.is_playing() { "5 s" } else { "step" };
            let hints = [
                ("Space", "pause"),
                ("← →", sides),
                ("↑ ↓", "speed"),
                ("0-9", "jump"),
                ("F", "file"),
                ("Esc", "back"),
            ];
            let line = Line::from_iter(
                hints
                    .into_iter()
                    .flat_map(|(keys, does)| [tinted(keys, KEY), dim(format!(" {does}  "))]),
            );
            canvas.panel(Rect { y: whole.height - 2, height: 1, ..whole }, |area, buffer| {
                line.centered().render(area, buffer)
            });
        }
    }
}

/// In the middle of the screen, or cut to it.
fn draw_still(still: &Still, canvas: &mut Canvas) {
    let (size, style) = (canvas.grid.size(), canvas.style);
    let corner = Point::new((size.w - FILM_SIZE.w) / 2, (size.h - FILM_SIZE.h).max(0) / 2);
    canvas.grid.fill(canvas.grid.area(), style.blank());
    canvas.scroll = Scroll::default();
    for (at, cell) in FILM_SIZE.points().zip(&still.cells) {
        // A film has no layers, so light stands in for them.
        let pixel = |color: Color| {
            color
                .on([Layer::Backdrop, Layer::Scenery, Layer::Actor][usize::from(color.luma() / 86)])
        };
        let pixels = || style.pixels(pixel(cell.upper()), pixel(cell.lower()));
        canvas.grid.put(
            corner + at,
            cell.mark().map_or_else(pixels, |mark| style.text(mark, cell.upper(), cell.lower())),
        );
    }
}

impl Page for Viewer {
    fn kind(&self) -> Kind {
        Kind::Replay
    }

    fn card(&self, _: &Context) -> Card {
        Card::default()
    }

    fn navigate(&mut self, nav: Nav, _: &Context) -> Command {
        let step = if self.is_playing() { SKIP } else { 1 };
        match nav {
            Nav::Left => return self.skip(-step),
            Nav::Right => return self.skip(step),
            Nav::Up => self.speed = Nav::Right.slide(self.speed, SPEEDS.len()),
            Nav::Down => self.speed = Nav::Left.slide(self.speed, SPEEDS.len()),
            Nav::Confirm if self.playback.tick() == self.playback.length() => {
                self.paused = false;
                return self.go_to(0);
            }
            Nav::Confirm => self.paused ^= true,
            Nav::Back => {
                return if self.quits { Command::Leave(Exit::Quit) } else { Command::Close };
            }
        }
        self.skip(0)
    }

    fn take_key(&mut self, key: Key, _: bool, cx: &Context) -> Option<Command> {
        Some(match key.text?.to_ascii_lowercase() {
            'p' => self.navigate(Nav::Confirm, cx),
            'f' => self.save(cx),
            digit => {
                self.go_to(i64::from(self.playback.length()) * i64::from(digit.to_digit(10)?) / 10)
            }
        })
    }

    fn take_button(&mut self, button: PadButton, cx: &Context) -> Option<Command> {
        let tenth = i64::from(self.playback.length()) / 10;
        match button {
            PadButton::LeftShoulder => Some(self.skip(-tenth)),
            PadButton::RightShoulder => Some(self.skip(tenth)),
            PadButton::North => Some(self.save(cx)),
            _ => None,
        }
    }

    fn take_mouse(&mut self, cell: Point, click: Click, cx: &Context) -> Option<Command> {
        let (first, columns) = self.bar;
        let is_on_bar = cell.y == cx.size.h - 1
            && matches!(click, Click::Press { .. } | Click::Drag)
            && columns > 0;
        is_on_bar.then(|| {
            self.go_to(
                i64::from(self.playback.length()) * i64::from(cell.x - first) / i64::from(columns),
            )
        })
    }

    fn take_sound(&mut self, cues: &mut Vec<Cue>) -> Option<(&str, Music)> {
        cues.extend(self.cues.drain(..).map(|cue| Cue { seat: None, ..cue }));
        let music = match self.playback.picture() {
            Picture::Run(run) => run.music(),
            Picture::Still(still) => still.music,
        };
        Some((
            &self.playback.verified.replay.header.game,
            music.filter(|_| self.is_playing() && self.speed == NORMAL)?,
        ))
    }

    fn refresh_at(&self) -> Option<Time> {
        self.is_playing().then_some(self.refresh_at)
    }

    fn refresh(&mut self, cx: &Context) {
        let period = Time::from_micros(SPEEDS[self.speed].1);
        // After a stall it goes on from where it was.
        let due = self.due.unwrap_or(cx.now).max(cx.now.saturating_sub(period + 6 * TICK));
        let ticks = ((cx.now - due).as_micros() / period.as_micros()) as Ticks;
        self.cues.clear();
        self.playback.seek(self.playback.tick() + ticks, &mut self.cues);
        self.cues.retain(|_| self.speed <= NORMAL + 1);
        (self.due, self.refresh_at) =
            (Some(due + period * ticks), cx.settings().cap.next_flip(cx.now));
    }

    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        match self.playback.picture() {
            Picture::Run(run) => scene::paint(&cx.replaying(run, &self.roster), canvas),
            Picture::Still(still) => draw_still(still, canvas),
        }
        if cx.player.visit.peer != Peer::Recording {
            self.draw_controls(cx, canvas);
        }
    }
}
