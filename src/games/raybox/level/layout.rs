//! Reads a level file into a maze and its contents.

use super::maze::{Door, Maze, Spawn, Tile};
use super::monsters::MonsterKind;
use super::piece::Piece;
use super::schema::{EPILOGUE, FOG, FOG_NAMES, FURY, LIGHTING, PAR, THEME};
use super::things::{Barrel, Item, Prop, PropKind};
use super::traps::Trap;
use crate::machine::{Angle, Fault, Faults, Level, Point, Vector};
use std::hash::{Hash, Hasher};

const MOST_MONSTERS: usize = 60;
const MOST_DOORS: usize = 100;
/// The most items, props and barrels together.
const MOST_THINGS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lighting {
    Normal,
    Dark,
    /// Dark, with no lamps, until the amber lever is pulled.
    Switched,
}

impl Lighting {
    fn of_level(level: &Level) -> Self {
        match LIGHTING.text(level).to_ascii_lowercase().as_str() {
            "dark" => Self::Dark,
            "switched" => Self::Switched,
            _ => Self::Normal,
        }
    }
}

/// The scene that ends an episode, after the tally of its last maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Epilogue {
    Keep,
    Garden,
}

impl Epilogue {
    fn of_level(level: &Level) -> Option<Self> {
        match EPILOGUE.text(level).to_ascii_lowercase().as_str() {
            "keep" => Some(Self::Keep),
            "garden" => Some(Self::Garden),
            _ => None,
        }
    }
}

/// The value of a level's `fog` key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fog(usize);

impl Fog {
    /// The index of its name in the schema.
    pub fn index(self) -> usize {
        self.0
    }

    /// None if the level leaves it to the theme.
    pub fn name(self) -> Option<&'static str> {
        (self.0 > 0).then(|| FOG_NAMES[self.0])
    }
}

/// It is left out of a world's digest, so that a replay still plays after a level's fog is changed.
impl Hash for Fog {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// A level as it begins.
pub struct Layout {
    pub maze: Maze,
    /// The index of the theme's name in the schema.
    pub theme: usize,
    pub fog: Fog,
    pub lighting: Lighting,
    pub par_seconds: u32,
    pub fury: u32,
    pub start: Spawn,
    pub monsters: Vec<(Vector, MonsterKind)>,
    pub items: Vec<Item>,
    pub props: Vec<Prop>,
    pub barrels: Vec<Barrel>,
    pub traps: Vec<Trap>,
    pub epilogue: Option<Epilogue>,
}

impl Layout {
    /// Fails with every fault that there is. A maze for rivals needs no exit.
    pub fn read(level: &Level, needs_exit: bool) -> Result<Self, Fault> {
        let mut faults = Faults::default();
        let mut layout = Self {
            maze: Maze::new(level.size()),
            theme: THEME.get(level) as usize,
            fog: Fog(FOG.get(level) as usize),
            lighting: Lighting::of_level(level),
            par_seconds: PAR.get(level),
            fury: FURY.get(level),
            start: Spawn { square: Point::ZERO, angle: Angle::NORTH },
            monsters: Vec::new(),
            items: Vec::new(),
            props: Vec::new(),
            barrels: Vec::new(),
            traps: faults.note(Trap::read_all(level)).unwrap_or_default(),
            epilogue: Epilogue::of_level(level),
        };
        let mut starts = Vec::new();
        for (square, mark) in level.tiles() {
            let Some(piece) = Piece::of_mark(mark) else {
                faults.add(level.fault_at(square, format!("unknown tile `{mark}`")));
                continue;
            };
            if let Piece::Start(angle) = piece {
                starts.push(Spawn { square, angle });
            }
            if let Some(tile) = faults.note(layout.add_piece(level, square, piece)) {
                layout.maze.set(square, tile);
            }
            faults.note(layout.check_count(level, square, piece));
        }
        layout.check_shape(level, &mut faults);
        match starts.first() {
            Some(&start) => layout.start = start,
            None => faults.add(level.fault("the grid has no start (`^`, `>`, `v` or `<`)")),
        }
        for extra in starts.iter().skip(1) {
            faults.add(level.fault_at(extra.square, "a second start"));
        }
        if needs_exit {
            faults.note(level.exactly_one('X', "exit"));
        }
        faults.finish().map(|()| layout)
    }

    /// Adds what stands on a square, and gives the square's tile.
    fn add_piece(&mut self, level: &Level, square: Point, piece: Piece) -> Result<Tile, Fault> {
        let at = Vector::centre_of(square);
        Ok(match piece {
            Piece::Bare(tile) => tile,
            Piece::Start(_) => floor_under(level, square),
            Piece::Door(kind) => {
                let index = self.maze.doors.len().min(MOST_DOORS);
                self.maze.doors.push(Door::new(square, kind));
                Tile::Door(index as u8)
            }
            Piece::Monster(kind) => {
                self.monsters.push((at, kind));
                floor_under(level, square)
            }
            Piece::Item(kind) => {
                self.items.push(Item { kind, at, taken: None });
                floor_under(level, square)
            }
            Piece::Barrel => {
                self.barrels.push(Barrel { at, fuse: None, is_pod: false });
                Tile::Post
            }
            Piece::Prop(kind) => {
                self.props.push(Prop { at, kind });
                match kind {
                    PropKind::Pillar | PropKind::Brazier | PropKind::Ornament => Tile::Post,
                    PropKind::Lamp | PropKind::Rift | PropKind::Geyser => {
                        floor_under(level, square)
                    }
                    PropKind::Teleport => teleport_tile(level, square)?,
                }
            }
        })
    }

    /// Fails if `piece`, which has just been added, is the first of its sort to be too many.
    fn check_count(&self, level: &Level, square: Point, piece: Piece) -> Result<(), Fault> {
        let things = self.items.len() + self.props.len() + self.barrels.len();
        let (count, most, what) = match piece {
            Piece::Bare(_) | Piece::Start(_) => return Ok(()),
            Piece::Monster(_) => (self.monsters.len(), MOST_MONSTERS, "monsters"),
            Piece::Door(_) => (self.maze.doors.len(), MOST_DOORS, "doors"),
            Piece::Item(_) | Piece::Prop(_) | Piece::Barrel => (things, MOST_THINGS, "things"),
        };
        if count == most + 1 {
            return Err(level.fault_at(square, format!("a maze has at most {most} {what}")));
        }
        Ok(())
    }

    fn check_shape(&self, level: &Level, faults: &mut Faults) {
        let maze = &self.maze;
        for square in maze.size().points() {
            let neighbours = Point::DIRECTIONS.map(|step| square + step);
            let [north, east, south, west] = neighbours.map(|neighbour| maze.is_wall(neighbour));
            let is_between_walls = north && south || east && west;
            let is_at_edge = neighbours.iter().any(|&neighbour| level.tile(neighbour).is_none());
            let is_beside_floor = neighbours.iter().any(|&neighbour| maze.is_floor(neighbour));
            let is_false_wall = level.tile(square) == Some('_');
            let cause = match maze.tile(square) {
                Tile::Wall(_) | Tile::Exit => continue,
                _ if is_at_edge => "the maze is open at the edge: put a wall here",
                Tile::Door(_) if !is_false_wall && !is_between_walls => {
                    "a door needs a wall on each side to slide into"
                }
                Tile::Teleport { .. } if !is_beside_floor => "a teleport needs floor beside it",
                _ => continue,
            };
            faults.add(level.fault_at(square, cause));
        }
    }
}

/// What stands inside a vortex must not make a hole in it.
fn floor_under(level: &Level, square: Point) -> Tile {
    let is_vortex = |&&step: &&Point| level.tile(square + step) == Some('~');
    if Point::DIRECTIONS.iter().filter(is_vortex).count() >= 2 { Tile::Vortex } else { Tile::Floor }
}

fn teleport_tile(level: &Level, square: Point) -> Result<Tile, Fault> {
    let digit = level.tile(square).unwrap_or_default();
    let mut twins = level.tiles().filter(|&(other, mark)| mark == digit && other != square);
    match (twins.next(), twins.next()) {
        (Some((twin, _)), None) => {
            Ok(Tile::Teleport { twin_x: twin.x as u8, twin_y: twin.y as u8 })
        }
        _ => Err(level.fault_at(square, format!("teleport `{digit}` must stand exactly twice"))),
    }
}
