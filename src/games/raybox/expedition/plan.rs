//! A floor plan: which rooms a maze has, where they lie on a lattice, and how they are linked.

use super::pieces::{self, PLANS};
use crate::machine::{Piece, Point, Rng};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Start,
    Hall,
    Chamber,
    Supplies,
    /// It has what opens the side lock.
    SideKey,
    SetPiece,
    Exit,
    /// The secret.
    Vault,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkKind {
    Open,
    MainLock,
    SideLock,
    Secret,
}

/// A room's place in the plan.
#[derive(Clone, Copy)]
pub struct Cell {
    pub role: Role,
    pub at: Point,
    /// The side that a player first comes in by. For the start, it is the way out.
    pub entrance: Point,
}

/// A passage between two cells, which are given by their index. `from` is reached first.
#[derive(Clone, Copy)]
pub struct Link {
    pub kind: LinkKind,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone)]
pub struct FloorPlan {
    /// The start is first.
    pub cells: Vec<Cell>,
    pub links: Vec<Link>,
}

impl FloorPlan {
    /// One that has `tag`, and needs no door that the half room `set_piece` lacks.
    pub fn choose(tag: &str, set_piece: &Piece, rng: &mut Rng) -> Self {
        let mut drawings = Vec::from_iter(PLANS.iter().filter(|plan| plan.has_tag(tag)));
        rng.shuffle(&mut drawings);
        let mut plans = drawings.into_iter().map(|drawing| Self::read(&turned(drawing, rng)));
        let mut plan = plans
            .find(|plan| plan.suits(set_piece))
            .expect("each tag has a plan whose set piece is a dead end");
        plan.add_vault(rng);
        plan
    }

    /// The side of `link.from` that it leaves by.
    pub fn direction(&self, link: Link) -> Point {
        self.cells[link.to].at - self.cells[link.from].at
    }

    /// The sides of a cell that have a link.
    pub fn linked_sides(&self, cell: usize) -> Vec<Point> {
        let side_of = |&link: &Link| {
            let sides = [(link.from, self.direction(link)), (link.to, -self.direction(link))];
            sides.into_iter().find(|&(end, _)| end == cell).map(|(_, side)| side)
        };
        self.links.iter().filter_map(side_of).collect()
    }

    /// Walks out from the start. A drawing has its rooms on every other row and column.
    fn read(drawing: &Piece) -> Self {
        let tiles = &drawing.tiles;
        let (start, _) = tiles.iter().find(|&(_, &mark)| mark == 'S').expect("a plan has a start");
        let start = Cell { role: Role::Start, at: start / 2, entrance: Point::DOWN };
        let mut plan = Self { cells: vec![start], links: Vec::new() };
        let mut from = 0;
        while let Some(&cell) = plan.cells.get(from) {
            for side in Point::DIRECTIONS {
                let kind = match tiles.get(cell.at * 2 + side) {
                    Some('+') => LinkKind::Open,
                    Some('(') => LinkKind::MainLock,
                    Some('[') => LinkKind::SideLock,
                    _ => continue,
                };
                let at = cell.at + side;
                let to = plan.cell_at(at).unwrap_or_else(|| {
                    plan.cells.push(Cell { role: role_of(tiles[at * 2]), at, entrance: -side });
                    plan.cells.len() - 1
                });
                if to > from {
                    plan.links.push(Link { kind, from, to });
                }
            }
            from += 1;
        }
        plan.cells[0].entrance = plan.direction(plan.links[0]);
        plan
    }

    fn cell_at(&self, at: Point) -> Option<usize> {
        self.cells.iter().position(|cell| cell.at == at)
    }

    fn suits(&self, set_piece: &Piece) -> bool {
        let mut cells = self.cells.iter().enumerate();
        cells.find(|(_, cell)| cell.role == Role::SetPiece).is_some_and(|(index, cell)| {
            let room = pieces::whole_of_half(set_piece, cell.entrance);
            self.linked_sides(index).into_iter().all(|side| pieces::doorway(&room, side).is_some())
        })
    }

    /// Puts the secret behind a free wall, and where it makes the maze no larger if it can.
    fn add_vault(&mut self, rng: &mut Rng) {
        let mut places = Vec::new();
        for (from, cell) in self.cells.iter().enumerate() {
            for side in Point::DIRECTIONS {
                let has_doorway = match cell.role {
                    Role::Hall | Role::Chamber | Role::Supplies | Role::SideKey => true,
                    Role::Start => side.dot(cell.entrance) == 0,
                    Role::SetPiece | Role::Exit | Role::Vault => false,
                };
                if has_doorway && self.cell_at(cell.at + side).is_none() {
                    places.push((
                        from,
                        Cell { role: Role::Vault, at: cell.at + side, entrance: -side },
                    ));
                }
            }
        }
        rng.shuffle(&mut places);
        let is_outside = |at: Point| {
            self.cells.iter().all(|cell| cell.at.x != at.x)
                || self.cells.iter().all(|cell| cell.at.y != at.y)
        };
        let best =
            places.into_iter().min_by_key(|&(from, vault)| (from == 0, is_outside(vault.at)));
        if let Some((from, vault)) = best {
            self.links.push(Link { kind: LinkKind::Secret, from, to: self.cells.len() });
            self.cells.push(vault);
        }
    }
}

fn role_of(mark: char) -> Role {
    match mark {
        'H' => Role::Hall,
        'C' => Role::Chamber,
        'T' => Role::Supplies,
        'K' => Role::SideKey,
        'F' => Role::SetPiece,
        'X' => Role::Exit,
        _ => panic!("a link of a plan leads to `{mark}`, which is no room"),
    }
}

/// `drawing`, in any of its eight positions.
fn turned(drawing: &Piece, rng: &mut Rng) -> Piece {
    let mut drawing = drawing.clone();
    for turn in [Piece::mirrored, Piece::flipped, Piece::transposed] {
        if rng.one_in(2) {
            drawing = turn(&drawing, &[]);
        }
    }
    drawing
}
