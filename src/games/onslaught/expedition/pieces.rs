//! The pieces in `levels/onslaught/pieces`, whose top lines say what their marks mean.

use crate::games::onslaught::level::Theme;
use crate::machine::{Grid, Piece, Point, Rng};
use std::sync::LazyLock;

pub const GENERATOR_PLACE: char = 'g';
pub const PRIZE_PLACE: char = 'p';

pub static PIECES: LazyLock<Vec<Piece>> = LazyLock::new(|| {
    Piece::read_all(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/onslaught/pieces")))
});

/// The pieces that have `tag`.
pub fn tagged(tag: &str) -> Vec<&'static Piece> {
    PIECES.iter().filter(|piece| piece.has_tag(tag)).collect()
}

/// `piece` as it looks in `world`, mirrored or not, with its ledges and hazards decided.
pub fn dressed(piece: &Piece, world: Theme, rng: &mut Rng) -> Piece {
    let piece = if rng.one_in(2) { mirrored(piece) } else { piece.clone() };
    let has_optional_ledges = rng.one_in(2);
    let has_element = !rng.one_in(4);
    let belt = rng.pick(&['<', '>']);
    let ledge_if = |is_there| if is_there { '=' } else { '.' };
    let tile_at = |at: Point| match (piece.tiles[at], world) {
        ('?', _) => ledge_if(has_optional_ledges),
        ('+', _) => ledge_if(!has_optional_ledges),
        ('e', Theme::Works) if has_element => belt,
        ('e', Theme::Glacier) if has_element => '-',
        ('e', _) => '=',
        ('h', Theme::Volcano) => '!',
        ('h', _) => '.',
        (tile, _) => tile,
    };
    Piece { tiles: Grid::from_fn(piece.tiles.size(), tile_at), ..piece }
}

pub fn mirrored(piece: &Piece) -> Piece {
    piece.mirrored(&[('<', '>')])
}

/// Whether a hero can stand on `tile`.
pub fn is_floor(tile: char) -> bool {
    "#=%^<>-".contains(tile)
}
