//! The line that explains each thing when it is first met. A monster's is in its row of the table
//! of monsters.

use super::explored::Sightline;
use crate::games::raybox::level::{
    DoorKind, ItemKind, Lighting, Maze, PropKind, Tile, Wall, Weapon,
};
use crate::games::raybox::rules::{Player, World, is_in_sight};
use crate::games::raybox::tuning::*;
use crate::machine::{Cues, Fixed, Point, TICKS_PER_SECOND, Ticks, Vector};

/// Items and barrels are explained from this near.
const THING_RANGE: Fixed = Fixed::whole(5);
/// Doors, levers and special floors are explained from this near.
const TILE_RANGE: Fixed = Fixed::ratio(10, 3);
/// The time that a player is given to read one lesson before the next.
const READING_TIME: Ticks = 2 * TICKS_PER_SECOND;

const BARREL_LESSON: &str = "A barrel blows up when shot. Let the monsters stand by it, not you";
const DARK_LESSON: &str = "In the dark, eyes still glow, and each shot lights the way";
pub const BEHIND_LESSON: &str = "The red arrow points to what hit you. One key turns you about";
pub const DEATH_LESSON: &str =
    "You keep keys and weapons, and go back to the last lock or the trap";
pub const SWAP_LESSON: &str = "One key changes weapon. What you find lasts until the exit";
const RIFT_LESSON: &str = "Monsters step out of these runes. A prize nearby may be a trap";
const GEYSER_LESSON: &str = "A geyser erupts to a beat. Cross after it, or lure a monster on";
pub const ERUPTION_LESSON: &str = "The floor inside a ring of flames is about to erupt. Step out";
pub const CAMPING_LESSON: &str =
    "Fire from one spot, and a pack hides and burns you out. Keep moving";
pub const QUARREL_LESSON: &str = "Monsters fight whoever hits them, and their kills pay you double";
pub const TRAP_GATE_LESSON: &str = "The toothed gates stay shut until the fight is won";
pub const RESTART_LESSON: &str = "The boss starts its phase again, and so do your supplies";
const FLANK_LESSON: &str = "Where there is another way round, some of a pack will take it";
pub const PAR_LESSON: &str = "Missing par costs only the time bonus";

/// Lessons speak of monsters, locks and the exit, so rivals get none.
pub fn explain(world: &World, lesson: &'static str, cues: &mut Cues) {
    if !world.is_versus() {
        cues.explain(lesson);
    }
}

/// Explains what the players see, one thing at a time.
#[derive(Clone, Default)]
pub struct Lessons {
    explained: Vec<&'static str>,
    /// Until this tick only monsters are explained, so that their lessons never wait in a queue.
    reading_until: Ticks,
}

impl Lessons {
    pub fn explain_what_is_seen(&mut self, world: &World, cues: &mut Cues) {
        if world.is_versus() {
            return;
        }
        if world.clock.is_multiple_of(LOOK_INTERVAL) {
            for player in world.players.iter().rev().filter(|player| player.is_alive()) {
                self.explain_things(world, player, cues);
            }
        }
        for player in world.living_players() {
            self.explain_tiles(world, player, cues);
        }
    }

    fn explain_things(&mut self, world: &World, player: &Player, cues: &mut Cues) {
        let sees = |at: Vector, range: Fixed| {
            let offset = at - player.at;
            let facing = player.angle.direction();
            let is_ahead = offset.dot(facing) > offset.dot(facing.turned_right()).abs();
            at.is_within(range, player.at) && is_ahead && is_in_sight(&world.maze, player.at, at)
        };
        for monster in world.living_monsters().filter(|monster| sees(monster.at, NOTICE_RANGE)) {
            self.explain_now(world, monster.spec().lesson, cues);
        }
        for item in world.items_in_maze().filter(|item| sees(item.at, THING_RANGE)) {
            self.explain_unless_reading(world, item_lesson(item.kind), cues);
        }
        if world.barrels.iter().any(|barrel| sees(barrel.at, THING_RANGE)) {
            self.explain_unless_reading(world, BARREL_LESSON, cues);
        }
        for prop in world.props.iter().filter(|prop| sees(prop.at, THING_RANGE)) {
            match prop.kind {
                PropKind::Rift => self.explain_unless_reading(world, RIFT_LESSON, cues),
                PropKind::Geyser => self.explain_unless_reading(world, GEYSER_LESSON, cues),
                _ => {}
            }
        }
        if world.monster_behind(player).is_some_and(|monster| monster.spec().flanks) {
            self.explain_unless_reading(world, FLANK_LESSON, cues);
        }
        if world.lighting != Lighting::Normal {
            self.explain_unless_reading(world, DARK_LESSON, cues);
        }
    }

    fn explain_tiles(&mut self, world: &World, player: &Player, cues: &mut Cues) {
        let sightline = Sightline::new(&world.maze, player, world.clock);
        let wall = (sightline.hit.square, sightline.hit.distance);
        for (square, distance) in std::iter::once(wall).chain(sightline.open_squares()) {
            if distance < TILE_RANGE
                && let Some(lesson) = tile_lesson(&world.maze, square)
            {
                self.explain_unless_reading(world, lesson, cues);
            }
        }
    }

    fn explain_unless_reading(&mut self, world: &World, lesson: &'static str, cues: &mut Cues) {
        if world.clock >= self.reading_until {
            self.explain_now(world, lesson, cues);
        }
    }

    fn explain_now(&mut self, world: &World, lesson: &'static str, cues: &mut Cues) {
        if !self.explained.contains(&lesson) {
            self.explained.push(lesson);
            self.reading_until = world.clock + READING_TIME;
            cues.explain(lesson);
        }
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
            "The lance goes through a knight's shield, and a whole line of monsters"
        }
        ItemKind::Weapon(Weapon::Launcher) => {
            "The launcher's rockets blast a crowd, and you if you are near"
        }
        ItemKind::Ammo(Weapon::Scattergun) => "Shells are for the scattergun",
        ItemKind::Ammo(Weapon::Lance) => "Cells are for the lance",
        ItemKind::Ammo(Weapon::Launcher) => "Rockets are for the launcher",
    }
}

fn tile_lesson(maze: &Maze, square: Point) -> Option<&'static str> {
    Some(match maze.tile(square) {
        Tile::Exit => "Walk into the exit to finish the maze",
        Tile::Pool => "Glowing pools burn. Go round",
        Tile::Vortex => "On violet floor the view tips over. Your keys work as before",
        Tile::Teleport { .. } => "A ring sends you to its twin",
        Tile::Wall(Wall::Lever(_)) => {
            "Walk into a lever to pull it. It opens the gates of its colour"
        }
        Tile::Door(index) => match maze.door(index).kind {
            DoorKind::Plain => "Doors open when you walk up to them",
            DoorKind::Locked(_) => "A coloured door needs the key of that colour",
            DoorKind::Secret => "A cracked wall hides a secret. Face it, and open it",
            DoorKind::Gate(_) => "A gate opens when the lever of its colour is pulled",
            DoorKind::FalseWall | DoorKind::TrapGate => return None,
        },
        Tile::Floor | Tile::Post | Tile::Wall(_) => return None,
    })
}
