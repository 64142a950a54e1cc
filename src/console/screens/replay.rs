//! Watching a replay.

use crate::console::context::Context;
use crate::console::paint::Canvas;
use crate::console::paint::theme::{DIM, KEY, dim, highlighted, plain, tinted};
use crate::console::scene::Scene;
use crate::console::ui::{Command, InputHandler, Nav};
use crate::console::{FileRequest, Query};
use crate::controls::JoypadButton;
use crate::machine::{
    Action, Button, Cartridge, Catalogue, Color, ColorTable, Cue, Layer, Look, Music, Point,
    ScreenColor, Seat, TICKS_PER_SECOND, Ticks,
};
use crate::records::ReplayId;
use crate::replay::{FILM_SIZE, Picture, Playback, ReplayError, SeatScore, Still, VerifiedReplay};
use crate::terminal::{Click, Key, Peer, Scroll};
use crate::time::{TICK, Time, clock};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use std::ops::Range;
use std::sync::Arc;

struct Speed {
    name: &'static str,
    tick_time: Time,
}

const SPEEDS: [Speed; 6] = [
    Speed { name: "0.25x", tick_time: Time::from_micros(80_000) },
    Speed { name: "0.5x", tick_time: Time::from_micros(40_000) },
    Speed { name: "1x", tick_time: TICK },
    Speed { name: "2x", tick_time: Time::from_micros(10_000) },
    Speed { name: "4x", tick_time: Time::from_micros(5_000) },
    Speed { name: "8x", tick_time: Time::from_micros(2_500) },
];
const NORMAL_SPEED: usize = 2;
const FASTEST_SPEED_WITH_SOUND: usize = 3;
const SKIP_TICKS: i64 = 5 * TICKS_PER_SECOND as i64;
/// After a stall it goes on from where it was, but for this much.
const MOST_CAUGHT_UP: Time = TICK.saturating_mul(6);
/// The keys are shown for this long after each is pressed.
const HINT_TIME: Time = Time::from_secs(4);
/// The lamps that show which directions a seat holds.
const ARROW_LAMPS: [(char, &[Button]); 4] = [
    ('←', &[Button::Left, Button::AltLeft]),
    ('↑', &[Button::Up]),
    ('↓', &[Button::Down]),
    ('→', &[Button::Right, Button::AltRight]),
];
/// Each of these that a game uses has a lamp too, with the initial of what it does.
const BUTTON_LAMPS: [&[Button]; 5] =
    [&[Button::A], &[Button::B], &[Button::C], &[Button::D], &[Button::E]];

pub struct ReplayScreen {
    playback: Playback,
    /// Its game, or the console's first if it lacks that one.
    pub cartridge: &'static Cartridge,
    /// It has one if it is in the store.
    id: Option<ReplayId>,
    /// Its place in [`SPEEDS`].
    speed: usize,
    is_paused: bool,
    /// When its present tick was due, once it is playing.
    tick_due_at: Option<Time>,
    next_frame_at: Time,
    hints_until: Option<Time>,
    cues: Vec<Cue>,
    bar_columns: Range<i32>,
    /// The piece of its film that the host was last asked for.
    piece_asked_for: Option<usize>,
}

impl ReplayScreen {
    pub fn new(
        replay: Arc<VerifiedReplay>,
        from: Ticks,
        id: Option<ReplayId>,
        catalogue: Catalogue,
    ) -> Self {
        let cartridge =
            Cartridge::find(catalogue, &replay.replay.header.game).unwrap_or(catalogue[0]);
        let mut playback = Playback::new(replay);
        playback.seek(from, &mut Vec::new());
        Self {
            playback,
            cartridge,
            id,
            speed: NORMAL_SPEED,
            is_paused: false,
            tick_due_at: None,
            next_frame_at: Time::ZERO,
            hints_until: None,
            cues: Vec::new(),
            bar_columns: 0..0,
            piece_asked_for: None,
        }
    }

    fn seats(&self) -> &[SeatScore] {
        &self.playback.verified.replay.summary.seats
    }

    fn is_playing(&self) -> bool {
        !self.is_paused && self.playback.tick() < self.playback.length()
    }

    pub fn refresh_at(&self) -> Option<Time> {
        (self.is_playing() && !self.playback.is_waiting()).then_some(self.next_frame_at)
    }

    /// Plays the ticks that are due.
    pub fn advance(&mut self, cx: &Context) {
        let tick_time = SPEEDS[self.speed].tick_time;
        let due_at = self
            .tick_due_at
            .unwrap_or(cx.now)
            .max(cx.now.saturating_sub(tick_time + MOST_CAUGHT_UP));
        let ticks = ((cx.now - due_at).as_micros() / tick_time.as_micros()) as Ticks;
        self.cues.clear();
        self.playback.seek(self.playback.tick() + ticks, &mut self.cues);
        if self.speed > FASTEST_SPEED_WITH_SOUND {
            self.cues.clear();
        }
        self.tick_due_at = Some(due_at + tick_time * ticks);
        self.next_frame_at = cx.settings().cap.next_flip(cx.now);
    }

    /// Asks once for each piece that it needs of a film in the store.
    pub fn next_film_query(&mut self) -> Option<Query> {
        let missing = self.playback.missing_piece();
        let is_new = missing != self.piece_asked_for;
        self.piece_asked_for = missing;
        Some(Query::FilmPiece { replay: self.id?, number: missing? }).filter(|_| is_new)
    }

    pub fn take_film_piece(
        &mut self,
        replay: ReplayId,
        number: usize,
        compressed: &[u8],
    ) -> Result<(), ReplayError> {
        if self.id == Some(replay) { self.playback.add_piece(number, compressed) } else { Ok(()) }
    }

    /// Adds its sounds to `cues`, and gives its music.
    pub fn take_sound(&mut self, cues: &mut Vec<Cue>) -> Option<Music> {
        cues.append(&mut self.cues);
        let is_own_game = self.cartridge.id == self.playback.verified.replay.header.game;
        if !self.is_playing() || self.speed != NORMAL_SPEED || !is_own_game {
            return None;
        }
        match self.playback.picture() {
            Picture::Run(run) => run.music(),
            Picture::Still(still) => still.music,
        }
    }

    fn go_to(&mut self, tick: i64) -> Command {
        self.playback.seek(tick.clamp(0, self.playback.length().into()) as Ticks, &mut Vec::new());
        self.tick_due_at = None;
        self.hints_until = None;
        Command::Redraw
    }

    fn go_to_fraction(&mut self, part: i64, whole: i64) -> Command {
        self.go_to(i64::from(self.playback.length()) * part / whole)
    }

    fn skip(&mut self, ticks: i64) -> Command {
        self.go_to(i64::from(self.playback.tick()) + ticks)
    }

    fn export(&self, cx: &Context) -> Command {
        if cx.player.config.can_edit {
            return Command::File(FileRequest::ExportReplay {
                replay: self.playback.verified.clone(),
                id: self.id,
            });
        }
        match self.id {
            Some(id) => Command::notify(format!(
                "To save it: ssh {} replay {id} > run.replay",
                cx.player.config.ssh_target
            )),
            None => Command::notify("Open it from a top ten, or as your last run, to save it"),
        }
    }

    pub fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        match self.playback.picture() {
            Picture::Run(run) => Scene::of_replay(run, self.seats()).paint(cx, canvas),
            Picture::Still(still) => draw_still(still, canvas),
        }
        if cx.player.config.peer == Peer::File {
            return;
        }
        self.draw_bar(canvas);
        if !self.is_playing() || cx.now < *self.hints_until.get_or_insert(cx.now + HINT_TIME) {
            self.draw_hints(cx, canvas);
        }
    }

    /// What each seat holds, for as many as there is room for in half of a window of `width`.
    fn lamps(&self, width: u16) -> Vec<Span<'static>> {
        let mut lamps = Vec::from(ARROW_LAMPS);
        for buttons in BUTTON_LAMPS {
            let uses =
                |action: &&Action| action.buttons.iter().any(|(own, _)| buttons.contains(own));
            let action = self.cartridge.actions.iter().find(uses);
            let initial = action.and_then(|action| action.name.chars().next());
            lamps.extend(initial.map(|initial| (initial.to_ascii_uppercase(), buttons)));
        }
        let taken = Seat::all(self.seats().len().min(Seat::MOST))
            .filter(|seat| !self.seats()[seat.index()].name.is_empty());
        let mut spans = Vec::new();
        for seat in taken.take((usize::from(width / 2) / (lamps.len() + 1)).clamp(1, 4)) {
            let held = self.playback.held(seat);
            let unlit = if self.seats().len() > 1 { seat.color() } else { DIM };
            for &(symbol, buttons) in &lamps {
                let is_lit = buttons.iter().any(|&button| held.has(button));
                spans.push(if is_lit { highlighted(symbol) } else { tinted(symbol, unlit) });
            }
            spans.push(plain(" "));
        }
        spans
    }

    fn draw_bar(&mut self, canvas: &mut Canvas) {
        let whole = canvas.whole();
        let tick = self.playback.tick();
        let length = self.playback.length();
        let state = if self.is_playing() { SPEEDS[self.speed].name } else { "pause" };
        let left = Line::from(vec![
            tinted(format!(" {state:5} "), KEY),
            plain(clock(tick, true)),
            dim(format!("/{} ", clock(length, false))),
        ]);
        let right = Line::from(self.lamps(whole.width));
        let columns = usize::from(whole.width).saturating_sub(left.width() + right.width() + 1);
        let done = columns * tick as usize / length.max(1) as usize;
        self.bar_columns = left.width() as i32..(left.width() + columns) as i32;
        let bar = [tinted("█".repeat(done), KEY), dim("░".repeat(columns - done)), plain(" ")];
        let line = Line::from_iter(left.spans.into_iter().chain(bar).chain(right.spans));
        canvas.panel(Rect { y: whole.height - 1, height: 1, ..whole }, |area, buffer| {
            line.render(area, buffer)
        });
    }

    fn draw_hints(&self, cx: &Context, canvas: &mut Canvas) {
        let mut hints = vec![
            (cx.key_or_button("Space", "South"), if self.is_playing() { "pause" } else { "play" }),
            ("← →", if self.is_playing() { "5 s" } else { "step" }),
            ("↑ ↓", "speed"),
            (cx.key_or_button("0-9", "Shoulders"), "jump"),
            (cx.key_or_button("F", "North"), "save"),
            (cx.back_key(), "back"),
        ];
        let line_of = |hints: &[(&'static str, &str)]| {
            let spans = |&(keys, action): &(&str, &str)| {
                [tinted(format!(" {keys}"), KEY), dim(format!(" {action} "))]
            };
            Line::from_iter(hints.iter().flat_map(spans))
        };
        let whole = canvas.whole();
        // The way back is last, and is shown however narrow the window is.
        while hints.len() > 1 && line_of(&hints).width() > whole.width.into() {
            hints.remove(hints.len() - 2);
        }
        let line = line_of(&hints);
        canvas.panel(Rect { y: whole.height - 2, height: 1, ..whole }, |area, buffer| {
            line.centered().render(area, buffer)
        });
    }
}

/// In the middle of the screen, or cut to it.
fn draw_still(still: &Still, canvas: &mut Canvas) {
    let size = canvas.grid.size();
    let style = canvas.style;
    let corner = Point::new((size.w - FILM_SIZE.w) / 2, (size.h - FILM_SIZE.h).max(0) / 2);
    canvas.grid.fill(canvas.grid.area(), style.blank());
    canvas.scroll = Scroll::default();
    // A film has no layers, so light stands in for them.
    let pixel = |color: ScreenColor| {
        let color = color.as_xterm().unwrap_or(Color::BLACK);
        color.on([Layer::Backdrop, Layer::Scenery, Layer::Actor][usize::from(color.luma() / 86)])
    };
    let is_true_color = style.true_color && style.look != Look::Ascii;
    let cells = if is_true_color { &still.true_color_cells } else { &still.cells };
    for (at, &cell) in FILM_SIZE.points().zip(cells) {
        let restyled = match cell.character() {
            Some(character) => style.text(character, cell.upper(), cell.lower()),
            None if is_true_color => cell,
            None => style.pixels(pixel(cell.upper()), pixel(cell.lower()), ColorTable::XTERM),
        };
        canvas.grid.put(corner + at, restyled);
    }
}

impl InputHandler for ReplayScreen {
    fn navigate(&mut self, nav: Nav, _: &Context) -> Command {
        let step = if self.is_playing() { SKIP_TICKS } else { 1 };
        match nav {
            Nav::Left => return self.skip(-step),
            Nav::Right => return self.skip(step),
            Nav::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Nav::Down => self.speed = self.speed.saturating_sub(1),
            Nav::Confirm if self.playback.tick() == self.playback.length() => {
                self.is_paused = false;
                return self.go_to(0);
            }
            Nav::Confirm => self.is_paused = !self.is_paused,
            Nav::Back => return Command::CloseScreen,
        }
        self.skip(0)
    }

    fn take_key(&mut self, key: Key, _: bool, cx: &Context) -> Option<Command> {
        Some(match key.text?.to_ascii_lowercase() {
            'p' => self.navigate(Nav::Confirm, cx),
            'f' => self.export(cx),
            other => self.go_to_fraction(other.to_digit(10)?.into(), 10),
        })
    }

    fn take_button(&mut self, button: JoypadButton, cx: &Context) -> Option<Command> {
        let tenth = i64::from(self.playback.length()) / 10;
        match button {
            JoypadButton::LeftShoulder => Some(self.skip(-tenth)),
            JoypadButton::RightShoulder => Some(self.skip(tenth)),
            JoypadButton::North => Some(self.export(cx)),
            _ => None,
        }
    }

    fn take_mouse(&mut self, cell: Point, click: Click, cx: &Context) -> Option<Command> {
        let Range { start, end } = self.bar_columns;
        let is_on_bar = cell.y == cx.size.h - 1
            && matches!(click, Click::Press { .. } | Click::Drag)
            && start < end;
        is_on_bar.then(|| self.go_to_fraction((cell.x - start).into(), (end - start).into()))
    }
}
