//! A level as plain data: the kinds of thing that it can hold, its file, and its maze.

mod bosses;
mod devices;
mod items;
mod layout;
mod maze;
mod monsters;
mod music;
mod schema;
mod themes;
mod upgrades;

pub use bosses::{Altitude, BossArmour, BossKind};
pub use devices::DeviceKind;
pub use items::{MissileKind, PowerUp};
pub use layout::{
    Conditions, GENERATOR_MARKS, Layout, Pacing, read_monster_entries, scale_for_players,
};
#[cfg(test)]
pub use maze::DoorOffset;
pub use maze::{Maze, Side, Tile, square_area, square_centre};
pub use monsters::{
    Armour, Behaviour, MonsterKind, Release, Shape, Situation, Talent, Territory, WhenShot,
};
pub use music::{TUNES, TuneName};
pub use schema::{SCHEMA, STARTER, theme_of};
pub use themes::Theme;
pub use upgrades::UpgradeKind;
