//! What each character of a level's grid stands for.

use super::maze::{DoorKind, KeyColor, LeverColor, Tile, Wall};
use super::monsters::MonsterKind;
use super::things::{ItemKind, PropKind, Weapon};
use crate::machine::Angle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A tile with nothing on it.
    Bare(Tile),
    Start(Angle),
    Door(DoorKind),
    Monster(MonsterKind),
    Item(ItemKind),
    Prop(PropKind),
    Barrel,
}

impl Piece {
    pub fn of_mark(mark: char) -> Option<Self> {
        let wall = |wall| Self::Bare(Tile::Wall(wall));
        Some(match mark {
            '.' => Self::Bare(Tile::Floor),
            '0' => Self::Bare(Tile::Pool),
            '~' => Self::Bare(Tile::Vortex),
            'X' => Self::Bare(Tile::Exit),
            '^' => Self::Start(Angle::NORTH),
            '>' => Self::Start(Angle::degrees(90)),
            'V' => Self::Start(Angle::degrees(180)),
            '<' => Self::Start(Angle::degrees(270)),
            '#' => wall(Wall::Main),
            '%' => wall(Wall::Second),
            '&' => wall(Wall::Feature),
            '@' => wall(Wall::Landmark),
            ']' => wall(Wall::Light),
            '/' => wall(Wall::Lever(LeverColor::Amber)),
            '\\' => wall(Wall::Lever(LeverColor::Green)),
            '+' => Self::Door(DoorKind::Plain),
            '?' => Self::Door(DoorKind::Secret),
            '_' => Self::Door(DoorKind::FalseWall),
            '=' => Self::Door(DoorKind::Gate(LeverColor::Amber)),
            '|' => Self::Door(DoorKind::Gate(LeverColor::Green)),
            '-' => Self::Door(DoorKind::TrapGate),
            '(' => Self::Door(DoorKind::Locked(KeyColor::Red)),
            '[' => Self::Door(DoorKind::Locked(KeyColor::Blue)),
            '{' => Self::Door(DoorKind::Locked(KeyColor::Yellow)),
            'R' => Self::Item(ItemKind::Key(KeyColor::Red)),
            'B' => Self::Item(ItemKind::Key(KeyColor::Blue)),
            'Y' => Self::Item(ItemKind::Key(KeyColor::Yellow)),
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
            'I' => Self::Prop(PropKind::Pillar),
            'F' => Self::Prop(PropKind::Brazier),
            'L' => Self::Prop(PropKind::Lamp),
            'N' => Self::Prop(PropKind::Ornament),
            '1'..='9' => Self::Prop(PropKind::Teleport),
            '"' => Self::Prop(PropKind::Rift),
            '}' => Self::Prop(PropKind::Geyser),
            'O' => Self::Barrel,
            _ => Self::Monster(MonsterKind::of_tile(mark)?),
        })
    }
}
