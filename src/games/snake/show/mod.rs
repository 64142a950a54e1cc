//! The picture, the sound and the HUD.

mod arena;
mod canvas;
mod captions;
mod chain;
mod classic;
mod corrections;
mod crash;
mod effects;
mod ending;
mod floor;
mod ghost;
mod hud;
mod items;
pub mod lessons;
mod lighting;
mod projection;
mod radar;
mod rival;
mod snake;
mod tileset;
mod tube;
mod upgrades;
mod walls;

pub use ending::ENDING;
pub use tileset::TILESET;

use super::art::{self, TuneName};
use super::rules::{Event, World};
use crate::machine::{Cues, Frame, Meters, Music, Pose, Seat, Show, View};
use arena::ArenaShow;
use classic::ClassicShow;

/// It is always of the same kind as the rules that it was made from.
#[derive(Clone)]
pub enum SnakeShow {
    Classic(Box<ClassicShow>),
    Arena(Box<ArenaShow>),
}

impl Show for SnakeShow {
    type Rules = World;

    fn new(world: &World, seed: u64) -> Self {
        art::prepare();
        tube::prepare();
        match world {
            World::Classic(world) => Self::Classic(Box::new(ClassicShow::new(world, seed))),
            World::Arena(arena) => Self::Arena(Box::new(ArenaShow::new(arena, seed))),
        }
    }

    fn react(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        match (self, world) {
            (Self::Classic(show), World::Classic(world)) => show.react(world, events, cues),
            (Self::Arena(show), World::Arena(arena)) => show.react(arena, events, cues),
            _ => unreachable!("a show follows the rules that it was made from"),
        }
    }

    fn ease_from(&mut self, world: &World, seen: &Self, seen_world: &World) {
        if let (Self::Arena(show), Self::Arena(seen)) = (self, seen)
            && let (World::Arena(arena), World::Arena(seen_arena)) = (world, seen_world)
        {
            show.cameras.ease_from(arena, &seen.cameras, seen_arena);
        }
    }

    fn draw(&self, world: &World, view: &View, frame: &mut Frame) {
        match (self, world) {
            (Self::Classic(show), World::Classic(world)) => show.draw(world, view, frame),
            (Self::Arena(show), World::Arena(arena)) => show.draw(arena, view, frame),
            _ => unreachable!("a show follows the rules that it was made from"),
        }
    }

    fn meters(&self, world: &World, seat: Seat) -> Meters {
        match world {
            World::Classic(world) => hud::meters(world, seat),
            World::Arena(arena) => hud::arena_meters(arena, seat),
        }
    }

    fn goal(&self, world: &World) -> Option<String> {
        Some(match world {
            World::Classic(world) => hud::goal(world),
            World::Arena(_) => hud::ARENA_GOAL.into(),
        })
    }

    fn pose(&self, world: &World, seat: Seat) -> Option<Pose> {
        if let World::Classic(world) = world { ghost::record(world, seat) } else { None }
    }

    fn music(&self, world: &World) -> Music {
        match world {
            World::Classic(world) => Music {
                tune: TuneName::of(world.layout.ground).index(),
                hurry: hud::is_nearly_won(world),
            },
            World::Arena(arena) => Music { tune: TuneName::of(arena.ground).index(), hurry: false },
        }
    }
}
