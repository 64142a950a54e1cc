//! Reads a level file into a maze and its contents, and checks that it can be finished.

use super::art::{THEMES, Theme};
use super::fixed::{Angle, Vector};
use super::maze::{COMPASS, Door, DoorKind, Key, Keys, Maze, Tile, Wall};
use super::monster::{Kind, Monster};
use super::route::Routes;
use super::things::{Barrel, Fitting, Item, Prize};
use crate::machine::{Fault, Level, Point};

const MOST_SQUARES: i32 = 64;
const MOST_MONSTERS: usize = 60;
const MOST_DOORS: usize = 100;
/// Items, fittings and barrels together.
pub const MOST_THINGS: usize = 300;
/// In the order of the compass.
const STARTS: &str = "^>V<";

/// A level as it begins.
pub struct Plan {
    pub maze: Maze,
    pub theme: &'static Theme,
    pub par: u32,
    pub fury: u32,
    pub start: (Point, Angle),
    pub monsters: Vec<Monster>,
    pub items: Vec<Item>,
    pub fittings: Vec<(Vector, Fitting)>,
    pub barrels: Vec<(Vector, Barrel)>,
}

impl Plan {
    pub fn read(level: &Level) -> Result<Self, Fault> {
        level.allow_keys(&["theme", "par", "fury"])?;
        let size = level.size();
        if size.w.max(size.h) > MOST_SQUARES {
            return Err(level.fault(format!("a maze is at most {MOST_SQUARES} tiles each way")));
        }
        let themes = THEMES.each_ref().map(|theme| (theme.name, theme));
        let mut plan = Self {
            maze: Maze::new(size, Vec::new(), Vec::new()),
            theme: level.choice("theme", &themes)?.unwrap_or(&THEMES[0]),
            par: level.number("par", 10..=3599)?.unwrap_or(120),
            fury: level.number("fury", 1..=5)?.unwrap_or(2),
            start: start(level)?,
            monsters: Vec::new(),
            items: Vec::new(),
            fittings: Vec::new(),
            barrels: Vec::new(),
        };
        let (mut tiles, mut doors) = (Vec::new(), Vec::new());
        for (square, mark) in level.tiles() {
            tiles.push(plan.place(level, square, mark, &mut doors)?);
            let things = plan.items.len() + plan.fittings.len() + plan.barrels.len();
            for (count, most, what) in [
                (plan.monsters.len(), MOST_MONSTERS, "monsters"),
                (doors.len(), MOST_DOORS, "doors"),
                (things, MOST_THINGS, "things"),
            ] {
                if count > most {
                    return Err(level.fault_at(square, format!("a maze has at most {most} {what}")));
                }
            }
        }
        plan.maze = Maze::new(size, tiles, doors);
        plan.check_shape(level)?;
        plan.check_routes(level)?;
        Ok(plan)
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
            self.monsters.push(Monster::new(kind, at));
            floor
        };
        let mut item = |prize| {
            self.items.push(Item { prize, at, taken: None });
            floor
        };
        let mut fitting = |fitting, tile| {
            self.fittings.push((at, fitting));
            tile
        };
        Ok(match mark {
            '.' => Tile::Floor,
            '^' | '>' | 'V' | '<' => floor,
            '#' => Tile::Wall(Wall::Main),
            '%' => Tile::Wall(Wall::Second),
            '&' => Tile::Wall(Wall::Feature),
            'X' => Tile::Exit,
            '+' => door(DoorKind::Plain),
            '(' => door(DoorKind::Locked(Key::Red)),
            '[' => door(DoorKind::Locked(Key::Blue)),
            '{' => door(DoorKind::Locked(Key::Yellow)),
            '?' => door(DoorKind::Secret),
            'C' => monster(Kind::Crab),
            'E' => monster(Kind::Eye),
            'G' => monster(Kind::Golem),
            'W' => monster(Kind::Warden),
            'R' => item(Prize::Key(Key::Red)),
            'B' => item(Prize::Key(Key::Blue)),
            'Y' => item(Prize::Key(Key::Yellow)),
            '$' => item(Prize::Gem),
            '*' => item(Prize::Crown),
            'H' => item(Prize::Medkit),
            'P' => item(Prize::Overdrive),
            'I' => fitting(Fitting::Pillar, Tile::Post),
            'F' => fitting(Fitting::Brazier, Tile::Post),
            'L' => fitting(Fitting::Lamp, floor),
            '~' => fitting(Fitting::Vortex, Tile::Tipped),
            '1'..='9' => fitting(Fitting::Teleport, teleport(level, square, mark)?),
            'O' => {
                self.barrels.push((at, Barrel::Whole));
                Tile::Post
            }
            _ => return Err(level.fault_at(square, format!("unknown tile `{mark}`"))),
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

    /// Walks the maze as a player would, fetching each key that comes within reach.
    fn check_routes(&self, level: &Level) -> Result<(), Fault> {
        let placed = || {
            self.items.iter().filter_map(|item| match item.prize {
                Prize::Key(key) => Some((key, item.at.square())),
                _ => None,
            })
        };
        let mut keys = Keys::default();
        let mut routes = Routes::from(&self.maze, self.start.0, keys);
        while let Some((key, _)) =
            placed().find(|&(key, square)| !keys.has(key) && routes.steps(square).is_some())
        {
            keys = keys.with(key);
            routes = Routes::from(&self.maze, self.start.0, keys);
        }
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
        let mut wardens = self.monsters.iter().filter(|monster| monster.kind == Kind::Warden);
        wardens.try_for_each(|warden| reach(warden.at.square(), "warden"))?;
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
