//! The console's own colours.

use crate::machine::{Color, Fade, Rgb, ScenePalette, ScreenColor};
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
/// The tiles that are selected in the editor.
pub const SELECTION: Color = Color::cube(1, 5, 5);

const NIGHT: Rgb = Rgb::hex(0x090a1c);
const PANEL_TOP: Rgb = Rgb::hex(0x22264f);
const PANEL_FOOT: Rgb = Rgb::hex(0x0d0e22);

/// How the colours above look in 24 bits. The HUD's black is left alone, because it changes often
/// and an xterm colour has the shorter code.
pub static PALETTE: LazyLock<ScenePalette> = LazyLock::new(|| {
    let mut palette = ScenePalette::default();
    palette.set(PANEL, Rgb::hex(0x171a38));
    palette.set(DIM, Rgb::hex(0x9aa0cc));
    palette.set(KEY, Rgb::hex(0xffcf5c));
    palette
});

pub const BEHIND_PAGE: Fade = Fade { toward: NIGHT, percent: 45 };

/// The colour of a panel `percent` of the way down the screen.
pub fn panel_shade(percent: i32) -> ScreenColor {
    ScreenColor::true_color(PANEL_TOP.mix(PANEL_FOOT, percent))
}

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

pub fn medal_color(medal: Medal) -> Color {
    match medal {
        Medal::Bronze => Color::cube(4, 2, 1),
        Medal::Silver => Color::cube(4, 4, 5),
        Medal::Gold => Color::cube(5, 5, 0),
    }
}

pub fn medal(medal: Medal) -> Span<'static> {
    tinted(format!("♦ {}", medal.name()), medal_color(medal))
}
