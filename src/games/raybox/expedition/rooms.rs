//! Makes each room of a floor plan. Its west half is furnished and then mirrored, so that furniture
//! and monsters stand in symmetry about the way in.

use super::difficulty::Difficulty;
use super::ideas::Idea;
use super::locks::{Lock, Locks};
use super::pieces::{self, ROOMS};
use super::plan::{Cell, Role};
use crate::games::raybox::level::{MonsterKind, Weapon};
use crate::games::raybox::tuning::*;
use crate::machine::{Piece, Point, Rng};

const LIGHT_POST: char = 'm';
const HEAVY_POST: char = 'n';

/// What all the rooms of a maze have in common.
pub struct Furnisher<'a> {
    pub idea: &'a Idea,
    pub difficulty: Difficulty,
    pub locks: Locks,
    /// Its west half.
    pub set_piece: &'a Piece,
}

impl Furnisher<'_> {
    /// The whole room, in a level's tiles. Every place for a door is still marked.
    pub fn room(&self, cell: Cell, rng: &mut Rng) -> Piece {
        let mut half = self.draw_half(cell.role, rng);
        let share = match cell.role {
            Role::Start | Role::Vault => 0,
            Role::Hall => 100,
            Role::Chamber | Role::Supplies | Role::SideKey | Role::Exit => CHAMBER_SHARE,
            Role::SetPiece => SET_PIECE_SHARE,
        };
        self.post_monsters(&mut half, self.difficulty.monster_points(share), rng);
        self.decide_tiles(&mut half, cell, rng);
        pieces::whole_of_half(&half, cell.entrance)
    }

    /// A room's plain and decorated wall. The theme's second wall marks the rooms that matter.
    pub fn walls_of(&self, role: Role) -> (char, char) {
        match role {
            Role::SetPiece if self.set_piece.has_tag("main-walls") => ('#', '&'),
            Role::Start | Role::Hall | Role::Chamber | Role::Exit => ('#', '&'),
            Role::SetPiece | Role::SideKey | Role::Supplies | Role::Vault => ('%', '@'),
        }
    }

    fn draw_half(&self, role: Role, rng: &mut Rng) -> Piece {
        let mut drawing = |name| pieces::stretched(pieces::choose(&ROOMS, name, rng), rng);
        let (shell, centrepiece, posts) = match role {
            Role::SetPiece => return self.set_piece.clone(),
            Role::Start => return drawing("start"),
            Role::Exit => return drawing("exit"),
            Role::Vault => return drawing("vault"),
            Role::Hall => (drawing("hall"), self.centre_of_hall(rng), HALL_POSTS),
            Role::Chamber => (drawing("chamber"), drawing("bare"), CHAMBER_POSTS),
            Role::Supplies => (drawing("chamber"), drawing("supplies"), CHAMBER_POSTS),
            Role::SideKey => {
                let holds = if self.locks.side == Lock::AMBER_LEVER { "lever" } else { "key" };
                (drawing("chamber"), drawing(holds), CHAMBER_POSTS)
            }
        };
        let mut half = pieces::half_of_quarter(&with_centrepiece(shell, &centrepiece));
        add_posts(&mut half, posts, rng);
        half
    }

    fn centre_of_hall(&self, rng: &mut Rng) -> Piece {
        let motif = if rng.one_in(PLAIN_HALL_ODDS) { "plain" } else { self.idea.motif };
        let suits = |piece: &&Piece| piece.name == "centre" && piece.has_tag(motif);
        rng.pick(&Vec::from_iter(ROOMS.iter().filter(suits))).clone()
    }

    /// Fills heavy and light posts in turn, as far as `points` go. The rest become floor.
    fn post_monsters(&self, half: &mut Piece, mut points: u32, rng: &mut Rng) {
        let mut posts: Vec<(usize, Point, MonsterKind)> = Vec::new();
        for (mark, kinds) in
            [(HEAVY_POST, self.idea.heavy_monsters), (LIGHT_POST, self.idea.light_monsters)]
        {
            let kind = rng.pick(kinds);
            let mut places = places_of(half, mark);
            rng.shuffle(&mut places);
            posts.extend(places.into_iter().enumerate().map(|(turn, at)| (turn, at, kind)));
        }
        posts.sort_by_key(|&(turn, ..)| turn);
        let middle = half.tiles.size().w - 1;
        for (_, at, kind) in posts {
            // One that is off the middle will have a twin.
            let cost = kind.spec().points * if at.x == middle { 1 } else { 2 };
            half.tiles[at] = if cost <= points { kind.spec().tile } else { '.' };
            points = points.checked_sub(cost).unwrap_or(points);
        }
    }

    /// Replaces the small letters of a drawing, and chooses its walls.
    fn decide_tiles(&self, half: &mut Piece, cell: Cell, rng: &mut Rng) {
        let (wall, decorated_wall) = self.walls_of(cell.role);
        // A dark maze is lit by braziers, because so many wall lights would leave none of it dark.
        let is_dark = self.idea.lighting == "dark";
        let posts: &[char] = if is_dark { &['F'] } else { &['I', 'I', 'F', 'N'] };
        let post = rng.pick(posts);
        let block = rng.pick(&['I', 'N', wall, decorated_wall]);
        let spare_post = rng.pick(&['.', 'F', 'N']);
        let (one, other) = rng.pick(&[(wall, '.'), ('.', wall)]);
        let has_medkit = rng.below(100) < self.difficulty.medkit_percent();
        let (weapon, ammunition) = match self.idea.weapon {
            Weapon::Blaster | Weapon::Scattergun => ('D', ','),
            Weapon::Lance => ('J', '\''),
            Weapon::Launcher => ('U', '!'),
        };
        for tile in half.tiles.values_mut() {
            *tile = match *tile {
                '#' => wall,
                '&' => decorated_wall,
                ']' if is_dark => decorated_wall,
                'a' => post,
                'b' => block,
                'c' => one,
                'd' => other,
                'e' => spare_post,
                'g' => weapon,
                's' => ammunition,
                'h' if has_medkit => 'H',
                'h' => '$',
                'k' if cell.role == Role::SetPiece => self.locks.main.opener,
                'k' => self.locks.side.opener,
                'y' => start_facing(cell.entrance),
                decided => decided,
            };
        }
    }
}

fn start_facing(direction: Point) -> char {
    match direction {
        Point::UP => '^',
        Point::RIGHT => '>',
        Point::DOWN => 'V',
        _ => '<',
    }
}

/// Both are quarters, so their last rows and columns are put together.
fn with_centrepiece(mut shell: Piece, centrepiece: &Piece) -> Piece {
    let (outer, inner) = (shell.tiles.size(), centrepiece.tiles.size());
    let corner = Point::new(outer.w - inner.w, outer.h - inner.h);
    for (at, &tile) in centrepiece.tiles.iter() {
        shell.tiles[corner + at] = tile;
    }
    shell
}

/// Marks up to `count` places for monsters, apart from each other and far from the way in. The
/// heavy ones are at the back.
fn add_posts(half: &mut Piece, count: usize, rng: &mut Rng) {
    let middle_row = half.tiles.size().h / 2;
    let mut floor = places_of(half, '.');
    floor.retain(|at| at.y < middle_row);
    rng.shuffle(&mut floor);
    let mut posts: Vec<Point> = Vec::new();
    for at in floor {
        if posts.len() < count && posts.iter().all(|&post| (post - at).manhattan_length() > 1) {
            posts.push(at);
        }
    }
    posts.sort_by_key(|at| at.y);
    for (index, at) in posts.into_iter().enumerate() {
        half.tiles[at] = if index < count / 2 { HEAVY_POST } else { LIGHT_POST };
    }
}

fn places_of(piece: &Piece, mark: char) -> Vec<Point> {
    piece.tiles.iter().filter(|&(_, &tile)| tile == mark).map(|(at, _)| at).collect()
}
