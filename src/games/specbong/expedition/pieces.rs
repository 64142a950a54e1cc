//! The storeys and obstacles that are drawn in text files. The top of each file says how.

use crate::machine::{Piece, Rng};
use std::sync::LazyLock;

static STOREYS: LazyLock<Vec<Piece>> =
    LazyLock::new(|| Piece::read_all(include_str!("../../../../levels/specbong/pieces")));
static OBSTACLES: LazyLock<Vec<Piece>> =
    LazyLock::new(|| Piece::read_all(include_str!("../../../../levels/specbong/obstacles")));

/// The tiles that change places in a mirror.
pub const OPPOSITES: &[(char, char)] = &[('<', '>')];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Fair,
    Hard,
}

impl Grade {
    const HARDEST_FIRST: [Self; 3] = [Self::Hard, Self::Fair, Self::Easy];

    fn tag(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Fair => "fair",
            Self::Hard => "hard",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Gap,
    /// A gap that takes a wind from behind.
    Chasm,
    Owl,
    Belt,
    Saw,
    Vent,
    Icicle,
    Ice,
    ThinIce,
}

impl Obstacle {
    fn tag(self) -> &'static str {
        match self {
            Self::Gap => "gap",
            Self::Chasm => "chasm",
            Self::Owl => "owl",
            Self::Belt => "belt",
            Self::Saw => "saw",
            Self::Vent => "vent",
            Self::Icicle => "icicle",
            Self::Ice => "ice",
            Self::ThinIce => "thin-ice",
        }
    }

    /// One of its drawings that is at most `width` wide: of `grade` if one fits, or else easier.
    pub fn pick(self, grade: Grade, width: usize, rng: &mut Rng) -> Option<&'static Piece> {
        for grade in Grade::HARDEST_FIRST.into_iter().filter(|&other| other <= grade) {
            let fitting = Vec::from_iter(OBSTACLES.iter().filter(|piece| {
                piece.has_tag(self.tag())
                    && piece.has_tag(grade.tag())
                    && piece.tiles.size().w as usize <= width
            }));
            if !fitting.is_empty() {
                return Some(rng.pick(&fitting));
            }
        }
        None
    }
}

/// The storey with `tag` that `choice` stands for. One choice always gives the same storey.
pub fn storey(tag: &str, choice: u32) -> &'static Piece {
    let tagged = Vec::from_iter(STOREYS.iter().filter(|piece| piece.has_tag(tag)));
    tagged[(choice % tagged.len() as u32) as usize]
}
