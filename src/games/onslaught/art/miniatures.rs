//! Each tile at half size, for the editor, which has to show a whole maze.

use super::inks::strip;
use super::props::DOOR_COLORS;
use super::themes::THEMES;
use crate::machine::{Color, Point, Seat, Size, Sprite};
use std::sync::LazyLock;

pub const MINIATURE: Size = Size::new(4, 4);

/// The tile that each of the figures stands for.
const MARKS: &str = "S%^<~-!AK1RF*C";
/// `G` is the colour of a seat or a door.
const FIGURES: &str = "
    .GG. sSST RwwR ..CC .BB. CwCC ..r. .GG. y.y. JJJJ ..w. ..Cw .Y.. .ww.
    .sk. SuuT k65k CCCC B..B C..C .ro. GkkG yRyy JkkJ .C.. wC.. YYyy wkww
    GG66 SuuT k46k 55CC .... .... .oY. GwkG VkVk JkkJ CCCc wCCw .yy. wkkw
    .ww. TTTT 5555 .... .... .... 6666 GkkG VVVV JJJJ .c.. ..Cw y..O .ww.";

pub struct Miniatures {
    figures: Vec<(char, Sprite)>,
    /// For each theme: a block under the sky, a buried block and a ledge.
    pub floors: [Vec<Sprite>; THEMES.len()],
}

pub static MINIATURES: LazyLock<Miniatures> = LazyLock::new(|| {
    let inked = |color: Color| strip(FIGURES, MARKS.len(), &[('G', color)]);
    let figure = |mark, color| inked(color).swap_remove(MARKS.find(mark).unwrap_or(0));
    let mut figures = vec![
        ('T', figure('S', Seat::new(1).color()).mirrored()),
        ('>', figure('<', Color::WHITE).mirrored()),
        ('A', figure('A', DOOR_COLORS[0])),
        ('B', figure('A', DOOR_COLORS[1]).mirrored()),
    ];
    figures.extend(MARKS.chars().zip(inked(Seat::FIRST.color())));
    let halve = |tile: &Sprite| Sprite::from_fn(MINIATURE, |at: Point| tile.get(at * 2));
    let floors = THEMES.map(|theme| strip(theme.tiles, 3, &[]).iter().map(halve).collect());
    Miniatures { figures, floors }
});

impl Miniatures {
    pub fn figure(&self, mark: char) -> Option<&Sprite> {
        self.figures.iter().find(|(each, _)| *each == mark).map(|(_, sprite)| sprite)
    }
}
