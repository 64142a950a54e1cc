//! What a person gets wrong at a glance, for the pilot that measures how hard a level is.

use crate::games::snake::rules::{Classic, Mood};
use crate::machine::Mistakes;

/// It takes the snake to be up to this many ticks further on, or further back, than it is.
const MOST_MISTIMING: i32 = 2;
/// It is up to this many steps wrong about when gates change.
const MOST_GATE_ERROR: i32 = 5;

/// The numbers of the things that can be mistaken. Each creature has one of its own after these.
const TIMING: u32 = 0;
const GATES: u32 = 1;
const TELL: u32 = 2;
const RIVAL: u32 = 3;
const FIRST_CREATURE: u32 = 4;

pub fn misperceive(world: &mut Classic, mistakes: Mistakes) {
    let ticks = mistakes.misjudges(TIMING, MOST_MISTIMING);
    world.slide = world.slide.saturating_add_signed(ticks * world.current_speed() as i32);
    world.steps = world.steps.saturating_add_signed(mistakes.misjudges(GATES, MOST_GATE_ERROR));

    let board = world.layout.board.size();
    world.creatures.retain(|creature| {
        let place = board.index(creature.spawn.area.corner()).unwrap_or_default();
        !mistakes.overlooks(FIRST_CREATURE + place as u32)
    });
    if let Some(rival) = world.rival.as_mut().filter(|_| mistakes.overlooks(TELL)) {
        rival.line.clear();
        // Only the worst of lapses misses a whole snake.
        if mistakes.overlooks(RIVAL) {
            rival.mood = Mood::Away(u32::MAX);
        }
    }
}
