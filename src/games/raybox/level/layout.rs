//! Reads a level file into a maze and its contents, and checks that it can be finished.

use super::fixed::{Angle, Vector};
use super::maze::{COMPASS, Circuit, Door, DoorKind, Key, KeyRing, Maze, Tile, Wall};
use super::route::Routes;
use super::schema::{FURY, LIGHTING, PAR, THEME};
use super::things::{Barrel, Item, ItemKind, MonsterKind, Prop, Weapon};
use crate::machine::{Fault, Level, Point};

const MOST_MONSTERS: usize = 60;
const MOST_DOORS: usize = 100;
/// Items, props and barrels together.
const MOST_THINGS: usize = 300;
/// In the order of the compass.
const STARTS: &str = "^>V<";

/// In the order of [`MonsterKind::ALL`].
const MONSTERS: &str = "CEGZKSTAWQM";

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
    pub fn read(level: &Level) -> Result<Self, Fault> {
        let size = level.size();
        let mut layout = Self {
            maze: Maze::new(size, Vec::new(), Vec::new()),
            theme: THEME.get(level) as usize,
            lighting: [Lighting::Normal, Lighting::Dark, Lighting::Switched]
                [LIGHTING.get(level) as usize],
            par: PAR.get(level),
            fury: FURY.get(level),
            start: start(level)?,
            monsters: Vec::new(),
            items: Vec::new(),
            props: Vec::new(),
            barrels: Vec::new(),
        };
        let (mut tiles, mut doors) = (Vec::new(), Vec::new());
        for (square, mark) in level.tiles() {
            tiles.push(layout.place(level, square, mark, &mut doors)?);
            let things = layout.items.len() + layout.props.len() + layout.barrels.len();
            for (count, most, what) in [
                (layout.monsters.len(), MOST_MONSTERS, "monsters"),
                (doors.len(), MOST_DOORS, "doors"),
                (things, MOST_THINGS, "things"),
            ] {
                if count > most {
                    return Err(level.fault_at(square, format!("a maze has at most {most} {what}")));
                }
            }
        }
        layout.maze = Maze::new(size, tiles, doors);
        layout.check_shape(level)?;
        layout.check_routes(level)?;
        Ok(layout)
    }

    /// Adds what stands on a square, and gives its tile.
    fn place(
        &mut self,
        level: &Level,
        square: Point,
        mark: char,
        doors: &mut Vec<Door>,
    ) -> Result<Tile, Fault> {
        let at = Vector::centre_of(square);
        // What stands inside a tipped zone must not make a hole in it.
        let tipped = COMPASS.iter().filter(|&&way| level.tile(square + way) == Some('~')).count();
        let floor = if tipped >= 2 { Tile::Tipped } else { Tile::Floor };
        let mut door = |kind| {
            doors.push(Door::new(square, kind));
            Tile::Door(doors.len() as u8 - 1)
        };
        let mut monster = |kind| {
            self.monsters.push((at, kind));
            floor
        };
        let mut item = |kind| {
            self.items.push(Item { kind, at, taken: None });
            floor
        };
        let mut prop = |prop, tile| {
            self.props.push((at, prop));
            tile
        };
        Ok(match mark {
            '.' => Tile::Floor,
            '^' | '>' | 'V' | '<' => floor,
            '#' => Tile::Wall(Wall::Main),
            '%' => Tile::Wall(Wall::Second),
            '&' => Tile::Wall(Wall::Feature),
            '@' => Tile::Wall(Wall::Landmark),
            ']' => Tile::Wall(Wall::Light),
            '/' => Tile::Wall(Wall::Lever(Circuit::Amber)),
            '\\' => Tile::Wall(Wall::Lever(Circuit::Green)),
            '0' => Tile::Pool,
            '~' => Tile::Tipped,
            'X' => Tile::Exit,
            '=' => door(DoorKind::Gate(Circuit::Amber)),
            '|' => door(DoorKind::Gate(Circuit::Green)),
            '_' => door(DoorKind::FalseWall),
            '+' => door(DoorKind::Plain),
            '(' => door(DoorKind::Locked(Key::Red)),
            '[' => door(DoorKind::Locked(Key::Blue)),
            '{' => door(DoorKind::Locked(Key::Yellow)),
            '?' => door(DoorKind::Secret),
            'R' => item(ItemKind::Key(Key::Red)),
            'B' => item(ItemKind::Key(Key::Blue)),
            'Y' => item(ItemKind::Key(Key::Yellow)),
            '$' => item(ItemKind::Gem),
            '*' => item(ItemKind::Crown),
            'H' => item(ItemKind::Medkit),
            'P' => item(ItemKind::Overdrive),
            'D' => item(ItemKind::Weapon(Weapon::Scattergun)),
            'J' => item(ItemKind::Weapon(Weapon::Lance)),
            'U' => item(ItemKind::Weapon(Weapon::Launcher)),
            ',' => item(ItemKind::Ammo(Weapon::Scattergun)),
            ';' => item(ItemKind::Ammo(Weapon::Lance)),
            '!' => item(ItemKind::Ammo(Weapon::Launcher)),
            'I' => prop(Prop::Pillar, Tile::Post),
            'F' => prop(Prop::Brazier, Tile::Post),
            'L' => prop(Prop::Lamp, floor),
            'N' => prop(Prop::Ornament, Tile::Post),
            '1'..='9' => prop(Prop::Teleport, teleport(level, square, mark)?),
            'O' => {
                self.barrels.push((at, Barrel::Whole));
                Tile::Post
            }
            _ => match MONSTERS.find(mark) {
                Some(index) => monster(MonsterKind::ALL[index]),
                None => return Err(level.fault_at(square, format!("unknown tile `{mark}`"))),
            },
        })
    }

    fn check_shape(&self, level: &Level) -> Result<(), Fault> {
        let maze = &self.maze;
        for square in maze.size().points() {
            let around = COMPASS.map(|way| square + way);
            let walls = around.map(|each| matches!(maze.tile(each), Tile::Wall(_)));
            let cause = match maze.tile(square) {
                Tile::Wall(_) | Tile::Exit => continue,
                _ if around.iter().any(|&each| level.tile(each).is_none()) => {
                    "the maze is open at the edge: put a wall here"
                }
                Tile::Door(index) if maze.door(index).kind == DoorKind::FalseWall => continue,
                Tile::Door(_) if !(walls[0] && walls[2] || walls[1] && walls[3]) => {
                    "a door needs a wall on each side to slide into"
                }
                Tile::Teleport(..) if !around.iter().any(|&each| maze.is_floor(each)) => {
                    "a teleport needs floor beside it"
                }
                _ => continue,
            };
            return Err(level.fault_at(square, cause));
        }
        Ok(())
    }

    /// Walks the maze as a player would, fetching each key and lever that comes in reach.
    fn check_routes(&self, level: &Level) -> Result<(), Fault> {
        let placed = || {
            self.items.iter().filter_map(|item| match item.kind {
                ItemKind::Key(key) => Some((key, item.at.square())),
                _ => None,
            })
        };
        let mut keys = KeyRing::default();
        let routes = loop {
            let routes = Routes::from(&self.maze, self.start.0, keys);
            let fetched = placed().filter(|&(_, square)| routes.steps(square).is_some());
            let found = fetched.fold(keys, |keys, (key, _)| keys.with(key));
            let found =
                routes.nearest_first().fold(found, |keys, square| match self.maze.tile(square) {
                    Tile::Wall(Wall::Lever(circuit)) => keys.with_pulled(circuit),
                    _ => keys,
                });
            if found == std::mem::replace(&mut keys, found) {
                break routes;
            }
        };
        let reach = |square, what: &str| match routes.steps(square) {
            Some(_) => Ok(()),
            None => Err(level.fault_at(square, format!("the {what} cannot be reached"))),
        };
        placed().try_for_each(|(key, square)| reach(square, &format!("{} key", key.name())))?;
        for door in self.maze.doors() {
            if let Some(key) = door.missing_key(keys) {
                let cause = format!("this door needs a {} key, and there is none", key.name());
                return Err(level.fault_at(door.square, cause));
            }
        }
        if let Some(door) = self.maze.doors().iter().find(|door| !door.opens_with(keys)) {
            return Err(level.fault_at(door.square, "no lever that opens this can be reached"));
        }
        let mut bosses = self.monsters.iter().filter(|(_, kind)| kind.is_boss());
        bosses.try_for_each(|(at, _)| reach(at.square(), "boss"))?;
        reach(level.exactly_one('X', "exit")?, "exit")
    }
}

fn start(level: &Level) -> Result<(Point, Angle), Fault> {
    let mut starts = level.tiles().filter_map(|(square, mark)| {
        STARTS.find(mark).map(|way| (square, Angle(Angle::QUARTER.0 * way as i32)))
    });
    match (starts.next(), starts.next()) {
        (Some(start), None) => Ok(start),
        (_, Some((second, _))) => Err(level.fault_at(second, "a second start")),
        (None, _) => Err(level.fault("the grid has no start (`^`, `>`, `v` or `<`)")),
    }
}

fn teleport(level: &Level, square: Point, digit: char) -> Result<Tile, Fault> {
    let mut twins = level.tiles().filter(|&(other, mark)| mark == digit && other != square);
    match (twins.next(), twins.next()) {
        (Some((twin, _)), None) => Ok(Tile::Teleport(twin.x as u8, twin.y as u8)),
        _ => Err(level.fault_at(square, format!("teleport `{digit}` must stand exactly twice"))),
    }
}
