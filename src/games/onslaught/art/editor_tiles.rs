//! Each tile at half size, for the editor, which has to show a whole maze.

use super::assets::ASSETS;
use super::colors::COLORS;
use super::scenery::ThemeArt;
use crate::games::onslaught::level::{DeviceKind, GENERATOR_MARKS, PowerUp, Theme};
use crate::machine::{Color, Seat, Size, Sprite};
use std::sync::LazyLock;

pub const EDITOR_TILE: Size = Size::new(4, 4);

pub struct EditorTiles {
    /// The sprite for each mark of a level file that looks the same in every theme.
    figures: Vec<(char, Sprite)>,
    themes: Vec<ThemeArt>,
}

pub static EDITOR_TILES: LazyLock<EditorTiles> = LazyLock::new(|| {
    let sheet = ASSETS.sheet("editor-tiles");
    let plain = |name| sheet.frame(name).sprite();
    let colored = |name, color: Color| sheet.frame(name).sprite_with(&[('G', color)]);
    let mut figures = vec![
        ('S', colored("start", Seat::FIRST.color())),
        ('T', colored("start", Seat::new(1).color()).mirrored()),
        ('U', colored("start", Seat::new(2).color())),
        ('$', plain("safe")),
        ('A', colored("door-a", COLORS.doors[0])),
        ('B', colored("door-b", COLORS.doors[1])),
        ('<', plain("belt")),
        ('>', plain("belt").mirrored()),
        ('%', plain("crate")),
        ('^', plain("spring")),
        ('~', plain("current")),
        ('-', plain("ice")),
        ('!', plain("vent")),
        ('K', plain("boss")),
        ('O', plain("laid-token")),
    ];
    for device in DeviceKind::ALL {
        figures.push((device.spec().mark, plain(device.spec().name)));
    }
    for mark in GENERATOR_MARKS.chars() {
        figures.push((mark, plain("generator")));
    }
    for power_up in PowerUp::ALL {
        figures.push((power_up.spec().mark.into(), plain(power_up.spec().name)));
    }
    EditorTiles { figures, themes: Theme::ALL.iter().copied().map(load_halved).collect() }
});

fn load_halved(theme: Theme) -> ThemeArt {
    let halved = |tile: &Sprite| Sprite::from_fn(EDITOR_TILE, |at| tile.get(at * 2));
    let art = ThemeArt::load(theme);
    ThemeArt {
        block: halved(&art.block),
        buried_block: halved(&art.buried_block),
        ledge: halved(&art.ledge),
        ..art
    }
}

impl EditorTiles {
    pub fn figure(&self, mark: char) -> Option<&Sprite> {
        self.figures.iter().find(|(own_mark, _)| *own_mark == mark).map(|(_, sprite)| sprite)
    }

    pub fn theme(&self, theme: Theme) -> &ThemeArt {
        &self.themes[theme as usize]
    }
}
