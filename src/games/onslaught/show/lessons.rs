//! One line about each thing, for when it is first met. The lines about monsters, bosses and
//! power-ups are in their tables.

use crate::games::onslaught::level::{Tile, square_centre};
use crate::games::onslaught::rules::event::Event;
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::rules::world::World;
use crate::games::onslaught::tuning::TILE;
use crate::machine::{Cues, Point, Rect, Size, TICKS_PER_SECOND, Ticks};

/// What the heroes can see is checked this often.
const CHECK_EVERY: Ticks = 10;
/// What is this near a hero is in the standard view.
const VIEW_RANGE: Point = Point::new(34, 20);
/// The squares round a hero that may be in the standard view.
const SQUARES_IN_VIEW: Size = Size::new(9, 5);
/// Generators are not explained before a level is this old.
const GENERATOR_LESSON_AGE: Ticks = 10 * TICKS_PER_SECOND;
/// The radar is not explained before a level is this old.
const RADAR_LESSON_AGE: Ticks = 14 * TICKS_PER_SECOND;

pub const SHIELD: &str = "Your shield gives you a few seconds to look around.";
pub const GENERATOR: &str = "A generator shows how many monsters it has left.";
pub const TOKEN: &str = "Grab each token: after 15 seconds it bursts, and costs time.";
pub const URGENT: &str = "A token that flashes red is about to burst: fetch it first.";
pub const BURST: &str = "Each token that bursts takes a tenth of the level's time.";
pub const CHAIN: &str = "Tokens taken quickly make a chain, and pay more each time.";
pub const RADAR: &str = "Arrows and the radar show monsters in red, and tokens in gold.";
pub const HURRY: &str = "An empty clock costs a life.";

pub fn of_tile(tile: Tile) -> Option<&'static str> {
    Some(match tile {
        Tile::Open | Tile::Block | Tile::Ledge => return None,
        Tile::Spring => "A spring throws you five tiles high.",
        Tile::Belt(_) => "Belts carry you, and your tokens too.",
        Tile::Crate { .. } => "A crate breaks after eight hits.",
        Tile::Current => "A current lifts you. Steer or jump to leave it.",
        Tile::Ice => "Thin ice gives way under you, and soon freezes again.",
        Tile::Vent => "A vent sputters, and then it burns. Monsters do not mind.",
        Tile::Door { .. } => "A door leads to the other of its colour. Jump to pass it.",
    })
}

pub fn teach(world: &World, events: &[Event], cues: &mut Cues) {
    if world.age == 1 {
        cues.explain(SHIELD);
    }
    for event in events {
        match event {
            Event::MonsterKilled(..) if !world.tokens.is_empty() => cues.explain(TOKEN),
            Event::TokenBurst(_) => cues.explain(BURST),
            Event::Chained(_, 2) => cues.explain(CHAIN),
            Event::Hurry => cues.explain(HURRY),
            _ => {}
        }
    }
    if world.age % CHECK_EVERY == 1 {
        for hero in world.heroes.iter().filter(|hero| hero.is_alive()) {
            explain_what_is_in_view(world, hero, cues);
        }
    }
}

fn explain_what_is_in_view(world: &World, hero: &Hero, cues: &mut Cues) {
    let is_in_view = |at: Point| {
        let offset = world.maze.shortest_offset(hero.centre(), at);
        offset.x.abs() <= VIEW_RANGE.x && offset.y.abs() <= VIEW_RANGE.y
    };
    if let Some(boss) = &world.boss {
        cues.explain(boss.kind.spec().lesson);
    }
    for monster in world.monsters.iter().filter(|monster| is_in_view(monster.body.centre())) {
        cues.explain(monster.kind.spec().lesson);
    }
    for pickup in world.pickups.iter().filter(|pickup| is_in_view(pickup.body.centre())) {
        cues.explain(pickup.power_up.spec().lesson);
    }
    for square in Rect::centred_on(hero.centre() / TILE, SQUARES_IN_VIEW).points() {
        if let Some(lesson) = of_tile(world.maze.tile(square))
            && is_in_view(square_centre(square))
        {
            cues.explain(lesson);
        }
    }
    if world.tokens.iter().any(|token| token.is_urgent()) {
        cues.explain(URGENT);
    }
    // The rest waits until no token is out, so that it holds up no lesson about tokens.
    if !world.tokens.is_empty() {
        return;
    }
    if world.age >= GENERATOR_LESSON_AGE
        && world.generators.iter().any(|generator| is_in_view(generator.centre()))
    {
        cues.explain(GENERATOR);
    }
    if world.age >= RADAR_LESSON_AGE
        && world.monsters.iter().any(|monster| !is_in_view(monster.body.centre()))
    {
        cues.explain(RADAR);
    }
}
