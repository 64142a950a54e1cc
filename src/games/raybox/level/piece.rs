//! What each character of a grid stands for.

use super::fixed::Angle;
use super::maze::{Circuit, DoorKind, Key, Tile, Wall};
use super::things::{ItemKind, MonsterKind, Prop, Weapon};

/// In the order of the compass.
const STARTS: &str = "^>V<";
/// In the order of [`MonsterKind::ALL`].
const MONSTERS: &str = "CEGZKSTAWQM";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Plain(Tile),
    Start(Angle),
    Door(DoorKind),
    Monster(MonsterKind),
    Item(ItemKind),
    Prop(Prop),
    Barrel,
}

impl Piece {
    pub fn of(mark: char) -> Option<Self> {
        let wall = |wall| Self::Plain(Tile::Wall(wall));
        Some(match mark {
            '.' => Self::Plain(Tile::Floor),
            '0' => Self::Plain(Tile::Pool),
            '~' => Self::Plain(Tile::Tipped),
            'X' => Self::Plain(Tile::Exit),
            '#' => wall(Wall::Main),
            '%' => wall(Wall::Second),
            '&' => wall(Wall::Feature),
            '@' => wall(Wall::Landmark),
            ']' => wall(Wall::Light),
            '/' => wall(Wall::Lever(Circuit::Amber)),
            '\\' => wall(Wall::Lever(Circuit::Green)),
            '+' => Self::Door(DoorKind::Plain),
            '?' => Self::Door(DoorKind::Secret),
            '_' => Self::Door(DoorKind::FalseWall),
            '=' => Self::Door(DoorKind::Gate(Circuit::Amber)),
            '|' => Self::Door(DoorKind::Gate(Circuit::Green)),
            '(' => Self::Door(DoorKind::Locked(Key::Red)),
            '[' => Self::Door(DoorKind::Locked(Key::Blue)),
            '{' => Self::Door(DoorKind::Locked(Key::Yellow)),
            'R' => Self::Item(ItemKind::Key(Key::Red)),
            'B' => Self::Item(ItemKind::Key(Key::Blue)),
            'Y' => Self::Item(ItemKind::Key(Key::Yellow)),
            '$' => Self::Item(ItemKind::Gem),
            '*' => Self::Item(ItemKind::Crown),
            'H' => Self::Item(ItemKind::Medkit),
            'P' => Self::Item(ItemKind::Overdrive),
            'D' => Self::Item(ItemKind::Weapon(Weapon::Scattergun)),
            'J' => Self::Item(ItemKind::Weapon(Weapon::Lance)),
            'U' => Self::Item(ItemKind::Weapon(Weapon::Launcher)),
            ',' => Self::Item(ItemKind::Ammo(Weapon::Scattergun)),
            '\'' => Self::Item(ItemKind::Ammo(Weapon::Lance)),
            '!' => Self::Item(ItemKind::Ammo(Weapon::Launcher)),
            'I' => Self::Prop(Prop::Pillar),
            'F' => Self::Prop(Prop::Brazier),
            'L' => Self::Prop(Prop::Lamp),
            'N' => Self::Prop(Prop::Ornament),
            '1'..='9' => Self::Prop(Prop::Teleport),
            'O' => Self::Barrel,
            _ => match STARTS.find(mark) {
                Some(way) => Self::Start(Angle(Angle::QUARTER.0 * way as i32)),
                None => Self::Monster(MonsterKind::ALL[MONSTERS.find(mark)?]),
            },
        })
    }
}
