//! A board that is being laid out. All that is drawn on it is repeated by its symmetry, and pieces
//! keep a lane clear between them, so that a long snake can always get by.

use super::shapes::{self, MIDDLE, Outline, from_middle};
use crate::games::snake::level::{Mirror, PORTALS};
use crate::games::snake::tuning::{FULL_BOARD, LANE_WIDTH};
use crate::machine::{FloodFill, LevelBuilder, Piece, Point, Rect, Rng, Size};

pub const FLOOR: char = '.';
pub const WALL: char = '#';
pub const BOULDER: char = '%';
pub const ICE: char = '~';
/// The gates that start open, and those that start shut.
pub const GATES: [char; 2] = ['G', 'H'];

/// All of the board but its frame.
pub const INSIDE: Rect = Rect::at(Point::ZERO, FULL_BOARD).grown(-1);

/// The gaps that may be made in the frame. Each is repeated in both mirrors.
const DOORS: [Rect; 6] = [
    Rect::new(0, 9, 1, 5),
    Rect::new(0, 4, 1, 4),
    Rect::new(17, 0, 6, 1),
    Rect::new(3, 0, 5, 1),
    Rect::new(9, 0, 5, 1),
    Rect::new(0, 10, 1, 3),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    /// The board is the same from left to right, and from top to bottom.
    Mirrored,
    /// It is the same after a half turn.
    Turned,
}

impl Symmetry {
    fn mirrors(self) -> &'static [Mirror] {
        match self {
            Self::Mirrored => &Mirror::ALL,
            Self::Turned => &[Mirror::HalfTurn],
        }
    }
}

pub struct Plot {
    pub level: LevelBuilder,
    pub symmetry: Symmetry,
    pub rng: Rng,
    /// How many more pairs of patrols an idea should have than at its gentlest.
    pub danger: u32,
}

impl Plot {
    /// An empty, mirrored board with a frame.
    pub fn new(rng: Rng, danger: u32) -> Self {
        let mut level = LevelBuilder::new("snake", FULL_BOARD, WALL);
        level.fill(INSIDE, FLOOR);
        Self { level, symmetry: Symmetry::Mirrored, rng, danger }
    }

    pub fn choose_symmetry(&mut self) {
        self.symmetry = self.rng.pick(&[Symmetry::Mirrored, Symmetry::Turned]);
    }

    pub fn is_floor(&self, at: Point) -> bool {
        INSIDE.contains(at) && self.level.tiles[at] == FLOOR
    }

    pub fn paint(&mut self, squares: impl IntoIterator<Item = Point>, tile: char) {
        self.paint_with(self.symmetry, squares, tile);
    }

    pub fn fill(&mut self, area: Rect, tile: char) {
        self.paint(area.points(), tile);
    }

    fn paint_with(
        &mut self,
        symmetry: Symmetry,
        squares: impl IntoIterator<Item = Point>,
        tile: char,
    ) {
        for at in squares {
            self.level.tiles.set(at, tile);
            for mirror in symmetry.mirrors() {
                self.level.tiles.set(mirror.square(at, FULL_BOARD), tile);
            }
        }
    }

    /// Draws the rim of `outline` as a wall, with these tiles in the middle of its sides and of its
    /// top and bottom.
    pub fn enclose(&mut self, outline: Outline, sides: char, ends: char) {
        let half_width = self.rng.between(3, 4).min(outline.reach.w - 2);
        let half_height = (outline.reach.h - 3).clamp(2, 3);
        for at in outline.rim() {
            let Point { x, y } = from_middle(at);
            self.level.tiles[at] = if y < half_height {
                sides
            } else if x < half_width {
                ends
            } else {
                WALL
            };
        }
    }

    /// How much floor lies between each square and the nearest thing that `counts`.
    fn gaps_from(&self, counts: impl Fn(Point) -> bool) -> Gaps {
        let things = FULL_BOARD.points().filter(|&at| !self.is_floor(at) && counts(at));
        Gaps(FloodFill::new(FULL_BOARD, things, |at| Rect::new(at.x, at.y, 1, 1).grown(1).points()))
    }

    /// Fills the corners with a piece that has `tag`, if any leaves room.
    pub fn add_corners(&mut self, tag: &str) {
        let gaps = self.gaps_from(|at| INSIDE.contains(at));
        for piece in shapes::shuffled_pieces(tag, &mut self.rng) {
            let squares = Vec::from_iter(shapes::squares_of(piece, Point::ZERO));
            let mirrored = squares.iter().map(|&at| Mirror::LeftRight.square(at, FULL_BOARD));
            if gaps.least(squares.iter().copied().chain(mirrored)) >= LANE_WIDTH {
                return self.paint_with(Symmetry::Mirrored, squares, WALL);
            }
        }
    }

    /// Puts a piece that has `tag` in the middle, if any fits, and gives its area.
    pub fn add_centre(&mut self, tag: &str, tile: char) -> Option<Rect> {
        let gaps = self.gaps_from(|_| true);
        shapes::shuffled_pieces(tag, &mut self.rng).into_iter().find_map(|quarter| {
            let Size { w, h } = quarter.tiles.size();
            let corner = MIDDLE - Point::new(w - 1, h - 1);
            let squares = Vec::from_iter(shapes::squares_of(quarter, corner));
            let mirrored = squares.iter().map(|&at| Mirror::LeftRight.square(at, FULL_BOARD));
            if gaps.least(squares.iter().copied().chain(mirrored)) < LANE_WIDTH {
                return None;
            }
            self.paint_with(Symmetry::Mirrored, squares, tile);
            Some(Rect::at(corner, Size::new(2 * w, 2 * h - 1)))
        })
    }

    /// Puts a piece that has `tag` where there is most room, if any fits, and gives its area.
    pub fn add_piece(&mut self, tag: &str, tile: char) -> Option<Rect> {
        let squares = self.find_room(tag, self.symmetry)?;
        let area = shapes::bounds(&squares);
        self.paint(squares, tile);
        Some(area)
    }

    /// Adds the pair of portals that has this place among [`PORTALS`], a half turn apart.
    pub fn add_portals(&mut self, pair: usize) {
        for at in self.find_room("portal", Symmetry::Turned).unwrap_or_default() {
            self.level.tiles[at] = PORTALS[pair].opening;
            self.level.tiles[Mirror::HalfTurn.square(at, FULL_BOARD)] = PORTALS[pair].closing;
        }
    }

    fn find_room(&mut self, tag: &str, symmetry: Symmetry) -> Option<Vec<Point>> {
        let gaps = self.gaps_from(|_| true);
        shapes::shuffled_pieces(tag, &mut self.rng).into_iter().find_map(|piece| {
            let piece = shapes::turned_at_random(piece, &mut self.rng);
            let size = piece.tiles.size();
            let corners = Rect::new(1, 1, MIDDLE.x, INSIDE.h - size.h).points();
            let room_at = |corner| (corner, gaps.room_for(&piece, corner, symmetry));
            let mut places = Vec::from_iter(corners.map(room_at));
            let most_room = places.iter().map(|&(_, room)| room).max()?;
            places.retain(|&(_, room)| room == most_room);
            let (corner, _) = self.rng.pick(&places);
            (most_room >= LANE_WIDTH).then(|| shapes::squares_of(&piece, corner).collect())
        })
    }

    /// Repeats one piece that has `tag`, round each of `centres` that has room. Gives their areas.
    pub fn add_rows(&mut self, tag: &str, tile: char, centres: &[Point]) -> Vec<Rect> {
        let piece = shapes::shuffled_pieces(tag, &mut self.rng)[0];
        let mut areas = Vec::new();
        for &centre in centres {
            let area = Rect::centred_on(centre, piece.tiles.size());
            if self.gaps_from(|_| true).room_for(piece, area.corner(), self.symmetry) >= LANE_WIDTH
            {
                self.paint(shapes::squares_of(piece, area.corner()), tile);
                areas.push(area);
            }
        }
        areas
    }

    /// Makes up to `count` sets of gaps in the frame, each with a clear run inside it.
    pub fn add_doors(&mut self, count: usize) {
        let mut doors = DOORS;
        self.rng.shuffle(&mut doors);
        let mut made: Vec<Rect> = Vec::new();
        for door in doors {
            let inwards = if door.x == 0 { Point::RIGHT } else { Point::DOWN };
            let porch = door.shifted(inwards).union(door.shifted(inwards * LANE_WIDTH));
            let is_clear = porch.points().all(|at| {
                self.is_floor(at) && self.is_floor(Mirror::LeftRight.square(at, FULL_BOARD))
            });
            let is_apart = made.iter().all(|other| other.grown(4).overlap(door).is_none());
            if made.len() < count && is_clear && is_apart {
                self.paint_with(Symmetry::Mirrored, door.points(), FLOOR);
                made.push(door);
            }
        }
    }
}

/// The distance from each square to the nearest thing, where a diagonal step counts as one.
struct Gaps(FloodFill);

impl Gaps {
    /// The floor between the nearest of `squares` and any thing. It is negative where they overlap.
    fn least(&self, squares: impl Iterator<Item = Point>) -> i32 {
        let gap = |at| self.0.steps(at).map_or(FULL_BOARD.w, |steps| steps as i32 - 1);
        squares.map(gap).min().unwrap_or_default()
    }

    /// The narrowest lane that `piece` would leave at `corner`, its own repeats included.
    fn room_for(&self, piece: &Piece, corner: Point, symmetry: Symmetry) -> i32 {
        let area = Rect::at(corner, piece.tiles.size());
        let squares = || shapes::squares_of(piece, corner);
        let mut room = self.least(squares());
        for mirror in symmetry.mirrors() {
            let reflect = |at| mirror.square(at, FULL_BOARD);
            let last = corner + Point::new(area.w - 1, area.h - 1);
            let repeat = shapes::bounds(&[reflect(corner), reflect(last)]);
            let is_own_repeat =
                repeat == area && squares().all(|at| piece.tiles[reflect(at) - corner] == WALL);
            if !is_own_repeat {
                let both = area.union(repeat);
                let between = (both.w - 2 * area.w).max(both.h - 2 * area.h);
                room = room.min(between).min(self.least(squares().map(reflect)));
            }
        }
        room
    }
}
