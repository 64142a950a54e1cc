//! Alacritty's terminal, as the judge of what bytes do to a screen.

use alacritty_terminal::event::{Event, EventListener};
use alacritty_terminal::grid::Dimensions;
use alacritty_terminal::index::{Column, Line};
use alacritty_terminal::term::cell::Flags;
use alacritty_terminal::term::test::TermSize;
use alacritty_terminal::term::{Config, Term, TermMode};
use alacritty_terminal::vte::ansi::{self, NamedColor, Processor};
use halfblock::machine::{Color, Rect, Rgb, ScreenColor, Size};
use halfblock::terminal::{Cell, CellGrid, OCTANTS, SEXTANTS};
use std::sync::mpsc;

struct Replies(mpsc::Sender<String>);

impl EventListener for Replies {
    fn send_event(&self, event: Event) {
        if let Event::PtyWrite(reply) = event {
            self.0.send(reply).unwrap();
        }
    }
}

pub struct Emulator {
    term: Term<Replies>,
    parser: Processor,
    replies: mpsc::Receiver<String>,
}

/// Gives each picture one spelling: block glyphs become the pixels that they show.
fn as_seen(mark: char, ink: ScreenColor, paper: ScreenColor) -> Cell {
    let ink = ink.theme_proof();
    let paper = paper.theme_proof();
    let pattern_in = |glyphs: &[char]| glyphs.iter().position(|&glyph| glyph == mark);
    if mark.is_ascii() {
        Cell::text(mark, ink, paper)
    } else if let Some(pattern) = pattern_in(&OCTANTS) {
        Cell::octants(pattern as u8, ink, paper)
    } else if let Some(pattern) = pattern_in(&SEXTANTS) {
        Cell::sextants(pattern as u8, ink, paper)
    } else {
        Cell::text(mark, ink, paper)
    }
}

pub fn xterm(index: u8) -> ScreenColor {
    ScreenColor::xterm(Color(index.into()))
}

impl Emulator {
    pub fn new(size: Size, kitty_keyboard: bool) -> Self {
        let (post, replies) = mpsc::channel();
        let config = Config { kitty_keyboard, scrolling_history: 0, ..Config::default() };
        Self {
            term: Term::new(config, &dimensions(size), Replies(post)),
            parser: Processor::new(),
            replies,
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.term.resize(dimensions(size));
    }

    /// Gives the terminal's replies.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<u8> {
        self.parser.advance(&mut self.term, bytes);
        self.replies.try_iter().collect::<String>().into_bytes()
    }

    /// Whether the screen, cursor, keyboard, mouse and focus modes are as a shell expects them.
    pub fn is_restored(&self) -> bool {
        *self.term.mode() == TermMode::default()
    }

    /// Whether a shell could be used as it is, if the link were cut now.
    pub fn is_harmless(&self) -> bool {
        (*self.term.mode() - TermMode::ALT_SCREEN - TermMode::BRACKETED_PASTE)
            | TermMode::SHOW_CURSOR
            == TermMode::default()
    }

    pub fn reports_mouse(&self) -> bool {
        self.term.mode().intersects(TermMode::MOUSE_MODE)
    }

    pub fn cells(&self) -> Vec<Cell> {
        let color = |color, is_bold: bool| match color {
            ansi::Color::Indexed(index) => xterm(index),
            ansi::Color::Named(NamedColor::Foreground) => xterm(15),
            ansi::Color::Named(NamedColor::Background) => xterm(0),
            ansi::Color::Named(named) => xterm(named as u8 | if is_bold { 8 } else { 0 }),
            ansi::Color::Spec(ansi::Rgb { r, g, b }) => ScreenColor::true_color(Rgb([r, g, b])),
        };
        let size = Size::new(self.term.columns() as i32, self.term.screen_lines() as i32);
        let cells = size.points().map(|at| &self.term.grid()[Line(at.y)][Column(at.x as usize)]);
        cells
            .map(|cell| {
                let ink = color(cell.fg, cell.flags.contains(Flags::BOLD));
                let paper = color(cell.bg, false);
                let is_inverse = cell.flags.contains(Flags::INVERSE);
                if is_inverse { as_seen(cell.c, paper, ink) } else { as_seen(cell.c, ink, paper) }
            })
            .collect()
    }

    /// The column at which `text` first starts. It may have wide letters and accents.
    pub fn column_of(&self, text: &str) -> Option<usize> {
        for y in 0..self.term.screen_lines() as i32 {
            let row = &self.term.grid()[Line(y)];
            for x in 0..self.term.columns() {
                let cells = row[Column(x)..]
                    .iter()
                    .filter(|cell| !cell.flags.contains(Flags::WIDE_CHAR_SPACER));
                let characters = cells.flat_map(|cell| {
                    [cell.c].into_iter().chain(cell.zerowidth().unwrap_or_default().iter().copied())
                });
                if characters.take(text.chars().count()).eq(text.chars())
                    && !row[Column(x)].flags.contains(Flags::WIDE_CHAR_SPACER)
                {
                    return Some(x);
                }
            }
        }
        None
    }

    /// The screen's text, with pixels left blank.
    pub fn text(&self) -> String {
        let row = |row: &[Cell]| {
            row.iter().map(|cell| cell.character().unwrap_or(' ')).collect::<String>()
        };
        self.cells().chunks(self.term.columns()).map(row).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn assert_shows(&self, grid: &CellGrid) {
        self.assert_shows_in(grid, grid.area());
    }

    #[track_caller]
    pub fn assert_shows_in(&self, grid: &CellGrid, area: Rect) {
        let glyph = |cell: &Cell| cell.shape().glyph(false);
        let wanted =
            grid.cells().iter().map(|cell| as_seen(glyph(cell), cell.upper(), cell.lower()));
        for ((wanted, seen), at) in wanted.zip(self.cells()).zip(grid.size().points()) {
            assert!(seen == wanted || !area.contains(at), "{seen:?} at {at:?} is not {wanted:?}");
        }
    }
}

fn dimensions(size: Size) -> TermSize {
    TermSize::new(size.w.max(2) as usize, size.h.max(1) as usize)
}
