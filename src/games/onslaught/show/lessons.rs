//! One line about each thing, for when it is first met. The lines about monsters, bosses,
//! devices and power-ups are in their tables.

use crate::games::onslaught::level::{Tile, square_centre};
use crate::games::onslaught::rules::event::Event;
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::rules::world::World;
use crate::games::onslaught::tuning::{FEVER_CHAIN, TILE, TOKEN_WARNING};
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
pub const TOKEN: &str = "Grab each token: left for long it bursts, and costs time.";
pub const URGENT: &str = "A token that flashes red is about to burst: fetch it first.";
pub const BURST: &str = "Each token that bursts takes a tenth of the level's time.";
pub const REVIVAL: &str = "A token that bursts also brings its monster back.";
pub const HEALING: &str = "A boss heals when you die, or when one of its tokens bursts.";
pub const CHAIN: &str = "Take the next token before the bar runs out: each pays 100 more.";
pub const SAVING: &str = "Let tokens pile up, then sweep them all: long chains pay the most.";
pub const FEVER: &str = "A chain of ten is a fever: you fire twice as fast while it lasts.";
pub const LAID_TOKEN: &str = "These tokens never burst. Use them to keep a chain going.";
pub const SHORT_FUSE: &str = "Tokens burst early here: kill only where you can reach them.";
pub const WAVES: &str = "Sleeping generators wake when all the other monsters are dead.";
pub const JAMMED: &str = "Your gun is jammed. Only a star kills, and one is out at a time.";
pub const DARK: &str = "Shots and tokens light the way, and a chain widens your lamp.";
pub const WIND: &str = "The wind carries you while you are in the air.";
pub const RADAR: &str = "Arrows and the radar show monsters in red, and tokens in gold.";
pub const HURRY: &str = "An empty clock costs a life.";
pub const HEIST: &str = "Shoot monsters, and carry their tokens to a gold safe.";
pub const SAFE: &str = "Each token is worth 1 more than the last, but only at a safe.";
pub const CROWN: &str = "Whoever has banked the most gold wears the crown.";
pub const ROBBERY: &str = "Shoot a rival to spill half of their chain.";
pub const CLOSING_TIME: &str = "Safes now pay double. What you still carry at the end is lost.";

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

/// The lessons about the rules that this level changes.
pub fn of_conditions(world: &World) -> impl Iterator<Item = &'static str> {
    let conditions = world.conditions;
    let lessons = [
        (conditions.token_life < 2 * TOKEN_WARNING, SHORT_FUSE),
        (conditions.has_waves, WAVES),
        (conditions.is_gun_jammed, JAMMED),
        (conditions.is_dark, DARK),
        (world.maze.wind.is_some(), WIND),
    ];
    lessons.into_iter().filter_map(|(applies, lesson)| applies.then_some(lesson))
}

pub fn teach(world: &World, events: &[Event], cues: &mut Cues) {
    if world.is_heist() {
        return teach_heist(world, events, cues);
    }
    if world.age == 1 {
        for lesson in of_conditions(world) {
            cues.explain(lesson);
        }
        cues.explain(SHIELD);
    }
    for event in events {
        match event {
            Event::MonsterKilled(..) if world.has_dropped_tokens() => cues.explain(TOKEN),
            Event::TokenBurst(_) => cues.explain(BURST),
            Event::BossHealed(_) => cues.explain(HEALING),
            Event::MonsterRevived(..) => cues.explain(REVIVAL),
            Event::Chained(_, chain) if chain.length == 2 => cues.explain(CHAIN),
            Event::Chained(_, chain) if chain.length == FEVER_CHAIN => cues.explain(FEVER),
            Event::ChainEnded(_, chain) if chain.length > 1 => cues.explain(SAVING),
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

fn teach_heist(world: &World, events: &[Event], cues: &mut Cues) {
    if world.age == 1 {
        cues.explain(HEIST);
    }
    for event in events {
        match event {
            Event::Chained(_, chain) => cues.explain(if chain.rank() > 0 { ROBBERY } else { SAFE }),
            Event::Banked(..) => cues.explain(CROWN),
            Event::Hurry => cues.explain(CLOSING_TIME),
            _ => {}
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
    for device in world.devices.iter().filter(|device| is_in_view(device.centre())) {
        cues.explain(device.kind.spec().lesson);
    }
    if world.tokens.iter().any(|token| token.is_laid() && is_in_view(token.body.centre())) {
        cues.explain(LAID_TOKEN);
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
    if world.has_dropped_tokens() {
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
