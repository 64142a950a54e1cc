//! The console's own colours.

use crate::machine::Color;
use ratatui::style::{self, Style};
use ratatui::text::Span;

pub const PANEL: Color = Color::grey(1);
pub const TEXT: Color = Color::grey(23);
pub const DIM: Color = Color::grey(15);
pub const KEY: Color = Color::cube(5, 4, 1);
pub const ALARM: Color = Color::cube(5, 1, 1);

pub fn colors(ink: Color, paper: Color) -> Style {
    Style::new().fg(style::Color::Indexed(ink.0)).bg(style::Color::Indexed(paper.0))
}

pub fn tinted(text: impl Into<String>, ink: Color) -> Span<'static> {
    Span::styled(text.into(), style::Color::Indexed(ink.0))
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
