//! The line that explains each thing when it is first met.

use crate::games::raybox::level::{DoorKind, ItemKind, Maze, MonsterKind, Tile, Wall, Weapon};
use crate::games::raybox::rules::World;
use crate::machine::{Cues, Point};

pub const BARREL_LESSON: &str =
    "A barrel blows up when shot. Let the monsters stand by it, not you";
pub const DARK_LESSON: &str = "In the dark, eyes still glow, and each shot lights the way";
pub const BEHIND_LESSON: &str = "The red arrow points to what hit you. One key turns you about";
pub const DEATH_LESSON: &str = "You keep your keys and weapons, and go back to the last lock";
pub const SWAP_LESSON: &str = "One key changes weapon. What you find lasts until the exit";
pub const PAR_LESSON: &str = "Missing par costs only the time bonus";

/// Lessons speak of monsters, locks and the exit, so rivals get none.
pub fn explain(world: &World, lesson: &'static str, cues: &mut Cues) {
    if !world.is_versus() {
        cues.explain(lesson);
    }
}

pub const fn death_message(kind: MonsterKind) -> &'static str {
    match kind {
        MonsterKind::Crab => "Bitten by a crab",
        MonsterKind::Eye => "Shot by an eye",
        MonsterKind::Golem => "Shot by a golem",
        MonsterKind::Bat => "Bitten by a bat",
        MonsterKind::Knight => "Cut down by a knight",
        MonsterKind::Puffball => "Blown up by a puffball",
        MonsterKind::Turret => "Shot by a turret",
        MonsterKind::Wraith => "Shot by a wraith",
        MonsterKind::Warden => "Shot by the Warden",
        MonsterKind::Queen => "Shot by the Queen",
        MonsterKind::Overmind => "Shot by the Overmind",
    }
}

pub const fn monster_lesson(kind: MonsterKind) -> &'static str {
    match kind {
        MonsterKind::Crab => "A crab rears up before it bites. Shoot it, or back away",
        MonsterKind::Eye => "An eye glows before it spits. Strafe, and the fireball misses",
        MonsterKind::Golem => "A golem throws three at once. From afar there is room between them",
        MonsterKind::Bat => "Bats zigzag in, and one hit downs each. Keep firing",
        MonsterKind::Knight => "A knight's shield is down only as he swings. Step back, and fire",
        MonsterKind::Puffball => "A puffball bursts. Shoot it from afar, best among its friends",
        MonsterKind::Turret => "A turret fires three in a row from afar. Strafe, or take cover",
        MonsterKind::Wraith => "A wraith jumps aside when hit. Turn after it, or hit it hard",
        MonsterKind::Warden => "The Warden seals the exit. Keep circling, and use the barrels",
        MonsterKind::Queen => "The Queen hatches bats for as long as she lives. Go for her",
        MonsterKind::Overmind => "Turrets shield the Overmind. Destroy them first",
    }
}

pub const fn item_lesson(kind: ItemKind) -> &'static str {
    match kind {
        ItemKind::Key(_) => "A key opens every door of its colour",
        ItemKind::Gem => "Gems are worth 100, and all of a maze's treasure 1,000 more",
        ItemKind::Crown => "A crown is worth 1,000",
        ItemKind::Medkit => "A medkit heals you. It waits until you are hurt",
        ItemKind::Overdrive => "Overdrive doubles your rate of fire for 15 seconds",
        ItemKind::Weapon(Weapon::Blaster) | ItemKind::Ammo(Weapon::Blaster) => {
            "The blaster aims itself, and never runs out"
        }
        ItemKind::Weapon(Weapon::Scattergun) => "The scattergun fires five pellets. Get close",
        ItemKind::Weapon(Weapon::Lance) => {
            "The lance goes through shields, and through a whole line of monsters"
        }
        ItemKind::Weapon(Weapon::Launcher) => {
            "The launcher's rockets blast a crowd, and you if you are near"
        }
        ItemKind::Ammo(Weapon::Scattergun) => "Shells are for the scattergun",
        ItemKind::Ammo(Weapon::Lance) => "Cells are for the lance",
        ItemKind::Ammo(Weapon::Launcher) => "Rockets are for the launcher",
    }
}

pub fn tile_lesson(maze: &Maze, square: Point) -> Option<&'static str> {
    Some(match maze.tile(square) {
        Tile::Exit => "Walk into the exit to finish the maze",
        Tile::Pool => "Glowing pools burn. Go round",
        Tile::Tipped => "On violet floor the view tips over. Your keys work as before",
        Tile::Teleport(..) => "A ring sends you to its twin",
        Tile::Wall(Wall::Lever(_)) => {
            "Walk into a lever to pull it. It opens the gates of its colour"
        }
        Tile::Door(index) => match maze.door(index).kind {
            DoorKind::Plain => "Doors open when you walk up to them",
            DoorKind::Locked(_) => "A coloured door needs the key of that colour",
            DoorKind::Secret => "A cracked wall hides a secret. Face it, and open it",
            DoorKind::Gate(_) => "A gate opens when the lever of its colour is pulled",
            DoorKind::FalseWall => return None,
        },
        Tile::Floor | Tile::Post | Tile::Wall(_) => return None,
    })
}
