//! Reads a level file into a maze and its contents.

use super::fixed::{Angle, Vector};
use super::maze::{COMPASS, Door, Maze, Tile};
use super::piece::Piece;
use super::schema::{FURY, LIGHTING, PAR, THEME};
use super::things::{Barrel, Item, MonsterKind, Prop};
use crate::machine::{Fault, Faults, Level, Point};

const MOST_MONSTERS: usize = 60;
const MOST_DOORS: usize = 100;
/// Items, props and barrels together.
const MOST_THINGS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lighting {
    Normal,
    Dark,
    /// Dark, with no lamps, until the amber lever is pulled.
    Switched,
}

/// A level as it begins.
pub struct Layout {
    pub maze: Maze,
    pub theme: usize,
    pub lighting: Lighting,
    pub par: u32,
    pub fury: u32,
    pub start: (Point, Angle),
    pub monsters: Vec<(Vector, MonsterKind)>,
    pub items: Vec<Item>,
    pub props: Vec<(Vector, Prop)>,
    pub barrels: Vec<(Vector, Barrel)>,
}

impl Layout {
    /// Gives every fault that there is. Rivals need no exit.
    pub fn read(level: &Level, needs_exit: bool) -> Result<Self, Fault> {
        let size = level.size();
        let mut layout = Self {
            maze: Maze::new(size, Vec::new(), Vec::new()),
            theme: THEME.get(level) as usize,
            lighting: [Lighting::Normal, Lighting::Dark, Lighting::Switched]
                [LIGHTING.get(level) as usize],
            par: PAR.get(level),
            fury: FURY.get(level),
            start: (Point::ZERO, Angle::NORTH),
            monsters: Vec::new(),
            items: Vec::new(),
            props: Vec::new(),
            barrels: Vec::new(),
        };
        let (mut tiles, mut doors, mut starts) = (Vec::new(), Vec::new(), Vec::new());
        let (mut faults, mut crowded) = (Faults::default(), [false; 3]);
        for (square, mark) in level.tiles() {
            let piece = Piece::of(mark)
                .ok_or_else(|| level.fault_at(square, format!("unknown tile `{mark}`")));
            let tile = match faults.note(piece).unwrap_or(Piece::Plain(Tile::Floor)) {
                Piece::Door(kind) => {
                    doors.push(Door::new(square, kind));
                    Tile::Door((doors.len() - 1).min(MOST_DOORS) as u8)
                }
                piece => {
                    if let Piece::Start(angle) = piece {
                        starts.push((square, angle));
                    }
                    faults.note(layout.place(level, square, piece)).unwrap_or(Tile::Floor)
                }
            };
            tiles.push(tile);
            let things = layout.items.len() + layout.props.len() + layout.barrels.len();
            let counts = [
                (layout.monsters.len(), MOST_MONSTERS, "monsters"),
                (doors.len(), MOST_DOORS, "doors"),
                (things, MOST_THINGS, "things"),
            ];
            for ((count, most, what), told) in counts.into_iter().zip(&mut crowded) {
                if count > most && !std::mem::replace(told, true) {
                    faults.add(level.fault_at(square, format!("a maze has at most {most} {what}")));
                }
            }
        }
        layout.maze = Maze::new(size, tiles, doors);
        layout.check_shape(level, &mut faults);
        match starts.first() {
            Some(&start) => layout.start = start,
            None => faults.add(level.fault("the grid has no start (`^`, `>`, `v` or `<`)")),
        }
        starts
            .iter()
            .skip(1)
            .for_each(|&(square, _)| faults.add(level.fault_at(square, "a second start")));
        if needs_exit {
            faults.note(level.exactly_one('X', "exit"));
        }
        faults.finish().map(|()| layout)
    }

    /// Adds what stands on a square, and gives its tile.
    fn place(&mut self, level: &Level, square: Point, piece: Piece) -> Result<Tile, Fault> {
        let at = Vector::centre_of(square);
        match piece {
            Piece::Monster(kind) => self.monsters.push((at, kind)),
            Piece::Item(kind) => self.items.push(Item { kind, at, taken: None }),
            Piece::Prop(prop) => self.props.push((at, prop)),
            Piece::Barrel => self.barrels.push((at, Barrel::Whole)),
            Piece::Plain(_) | Piece::Start(_) | Piece::Door(_) => {}
        }
        // What stands inside a tipped zone must not make a hole in it.
        let tipped = COMPASS.iter().filter(|&&way| level.tile(square + way) == Some('~')).count();
        Ok(match piece {
            Piece::Plain(tile) => tile,
            Piece::Prop(Prop::Teleport) => teleport(level, square)?,
            Piece::Barrel | Piece::Prop(Prop::Pillar | Prop::Brazier | Prop::Ornament) => {
                Tile::Post
            }
            _ if tipped >= 2 => Tile::Tipped,
            _ => Tile::Floor,
        })
    }

    fn check_shape(&self, level: &Level, faults: &mut Faults) {
        let maze = &self.maze;
        for square in maze.size().points() {
            let around = COMPASS.map(|way| square + way);
            let walls = around.map(|each| matches!(maze.tile(each), Tile::Wall(_)));
            let cause = match maze.tile(square) {
                Tile::Wall(_) | Tile::Exit => continue,
                _ if around.iter().any(|&each| level.tile(each).is_none()) => {
                    "the maze is open at the edge: put a wall here"
                }
                Tile::Door(_) if level.tile(square) == Some('_') => continue,
                Tile::Door(_) if !(walls[0] && walls[2] || walls[1] && walls[3]) => {
                    "a door needs a wall on each side to slide into"
                }
                Tile::Teleport(..) if !around.iter().any(|&each| maze.is_floor(each)) => {
                    "a teleport needs floor beside it"
                }
                _ => continue,
            };
            faults.add(level.fault_at(square, cause));
        }
    }
}

fn teleport(level: &Level, square: Point) -> Result<Tile, Fault> {
    let digit = level.tile(square).unwrap_or_default();
    let mut twins = level.tiles().filter(|&(other, mark)| mark == digit && other != square);
    match (twins.next(), twins.next()) {
        (Some((twin, _)), None) => Ok(Tile::Teleport(twin.x as u8, twin.y as u8)),
        _ => Err(level.fault_at(square, format!("teleport `{digit}` must stand exactly twice"))),
    }
}
