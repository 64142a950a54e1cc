//! The console's own colours.

use crate::machine::{Color, ScenePalette};
use crate::run::Medal;
use ratatui::style::{self, Style};
use ratatui::text::Span;
use std::sync::LazyLock;

pub const PANEL: Color = Color::grey(1);
pub const TEXT: Color = Color::grey(23);
pub const DIM: Color = Color::grey(15);
pub const KEY: Color = Color::cube(5, 4, 1);
pub const GOOD: Color = Color::cube(2, 5, 2);
pub const ALARM: Color = Color::cube(5, 1, 1);

pub static PALETTE: LazyLock<ScenePalette> = LazyLock::new(ScenePalette::default);

pub fn colors(ink: Color, paper: Color) -> Style {
    Style::new()
        .fg(style::Color::Indexed(ink.xterm_index()))
        .bg(style::Color::Indexed(paper.xterm_index()))
}

pub fn tinted(text: impl Into<String>, ink: Color) -> Span<'static> {
    Span::styled(text.into(), style::Color::Indexed(ink.xterm_index()))
}

pub fn plain(text: impl Into<String>) -> Span<'static> {
    tinted(text, TEXT)
}

pub fn dim(text: impl Into<String>) -> Span<'static> {
    tinted(text, DIM)
}

pub fn highlighted(text: impl Into<String>) -> Span<'static> {
    Span::styled(text.into(), colors(Color::BLACK, KEY))
}

pub fn medal(medal: Medal) -> Span<'static> {
    match medal {
        Medal::Bronze => tinted("♦ bronze", Color::cube(4, 2, 1)),
        Medal::Silver => tinted("♦ silver", Color::cube(4, 4, 5)),
        Medal::Gold => tinted("♦ gold", Color::cube(5, 5, 0)),
    }
}
