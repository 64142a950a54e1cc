//! The shapes that a stage can have, as the tags of its storeys in `levels/specbong/pieces`.

use super::pieces;
use crate::machine::{Piece, Rng};

/// A stage has two favourites among the storeys of each tag. These are the orders in which it may
/// use them.
const RHYTHMS: [[usize; 4]; 4] = [[0, 0, 0, 0], [0, 1, 0, 1], [0, 0, 1, 1], [0, 1, 1, 0]];

pub struct Layout {
    /// The highest storeys, from the top down.
    top: &'static [&'static str],
    /// The storeys that take turns under those.
    cycle: &'static [&'static str],
    /// It takes the place of the storey in the middle.
    centrepiece: Option<&'static str>,
    ground: &'static str,
    /// Each ladder has a broken twin in the mirror, and obstacles are mirrored too.
    pub is_symmetrical: bool,
    /// The least rows from a floor to the one under it.
    pub floor_spacing: i32,
}

pub const SLOPES: Layout = Layout {
    top: &["summit"],
    cycle: &["slope"],
    centrepiece: Some("centrepiece"),
    ground: "ground",
    is_symmetrical: false,
    floor_spacing: 4,
};
pub const TERRACES: Layout = Layout { cycle: &["terrace"], floor_spacing: 5, ..SLOPES };
pub const SLIDES: Layout = Layout { cycle: &["slide"], ..SLOPES };
pub const HILLS: Layout = Layout { cycle: &["hill"], centrepiece: None, ..SLOPES };
pub const DECKS: Layout = Layout { cycle: &["slope", "deck"], centrepiece: None, ..SLOPES };
pub const FERRIES: Layout = Layout { cycle: &["slope", "ferry"], centrepiece: None, ..SLOPES };
pub const HOISTS: Layout =
    Layout { cycle: &["hoist", "slope", "ferry"], centrepiece: None, ..SLOPES };
pub const PYRAMID: Layout = Layout {
    top: &["pyramid-summit", "first-tier", "second-tier", "third-tier"],
    centrepiece: None,
    ..SLOPES
};
pub const FUNNELS: Layout =
    Layout { top: &["funnel-summit"], cycle: &["tray", "funnel"], centrepiece: None, ..SLOPES };
pub const TOWERS: Layout = Layout {
    top: &["tower-summit"],
    cycle: &["roof", "vee"],
    centrepiece: None,
    ground: "tower-ground",
    is_symmetrical: true,
    ..SLOPES
};

pub const HALL: Layout = Layout {
    top: &["perch"],
    cycle: &["hall"],
    centrepiece: None,
    ground: "arena-ground",
    ..SLOPES
};
pub const GALLERY: Layout = Layout { top: &["gallery-perch"], cycle: &["gallery"], ..HALL };
pub const WINGS: Layout = Layout { cycle: &["hall", "wings", "platform"], ..HALL };
pub const ZIGGURAT: Layout = Layout {
    top: &["ziggurat-perch"],
    cycle: &["first-step", "second-step", "third-step", "hall"],
    ..HALL
};

impl Layout {
    /// The storeys of one stage, from the top down and each facing its own way. There are `count` of
    /// them between the summit and the ground, where one that is tagged `double` counts as two.
    pub fn pick_storeys(&self, count: usize, rng: &mut Rng) -> Vec<StoreyPiece> {
        let favourites = [rng.below(u16::MAX.into()), rng.below(u16::MAX.into())];
        let rhythm = rng.pick(&RHYTHMS);
        let mut centrepiece = self.centrepiece;
        let mut tags = self.top.iter().chain(self.cycle.iter().cycle()).copied();
        let mut storeys = Vec::new();
        let mut is_mirrored = rng.one_in(2);
        let mut floors = 0;
        while floors <= count {
            let piece = if let Some(tag) = centrepiece.take_if(|_| floors >= count.div_ceil(2)) {
                pieces::storey(tag, rng.below(u16::MAX.into()))
            } else {
                let tag = tags.next().expect("a cycle has no end");
                pieces::storey(tag, favourites[rhythm[storeys.len() % rhythm.len()]])
            };
            storeys.push(StoreyPiece { piece, is_mirrored });
            floors += if piece.has_tag("double") { 2 } else { 1 };
            if !piece.has_tag("turns") {
                is_mirrored = !is_mirrored;
            }
        }
        let ground = pieces::storey(self.ground, rng.below(u16::MAX.into()));
        storeys.push(StoreyPiece { piece: ground, is_mirrored });
        storeys
    }
}

pub struct StoreyPiece {
    pub piece: &'static Piece,
    pub is_mirrored: bool,
}
