//! One line about each thing, for when it is first met.

use super::super::level::{BossKind, Kind, PowerUp, Tile, middle};
use super::super::rules::{event::Event, hero::Hero, world::World};
use super::super::tuning::TILE;
use crate::machine::{Cues, Point, Size, TICKS_PER_SECOND, Ticks};

/// The maze is looked over this often.
const EVERY: Ticks = 10;
/// What is this near a hero is in the standard view.
const IN_VIEW: Point = Point::new(34, 20);

pub const SHIELD: &str = "Your shield gives you a few seconds to look around.";
pub const GENERATOR: &str = "A generator shows how many monsters it has left.";
pub const TOKEN: &str = "Grab each token: after 15 seconds it bursts, and costs time.";
pub const URGENT: &str = "A token that flashes red is about to burst: fetch it first.";
pub const BURST: &str = "Each token that bursts takes a tenth of the level's time.";
pub const CHAIN: &str = "Tokens taken quickly make a chain, and pay more each time.";
pub const RADAR: &str = "Arrows and the radar show monsters in red, and tokens in gold.";
pub const HURRY: &str = "An empty clock costs a life.";

pub fn of_monster(kind: Kind) -> &'static str {
    match kind {
        Kind::Mouse => "Mice are slow, and often drive off the edge. Any touch is deadly.",
        Kind::Ghost => "Ghosts dart about in the open air: jump and fire.",
        Kind::Dalek => "A dalek that sees you turns red and never gives up. Two hits.",
        Kind::Jellyfish => "Jellyfish swim up and down, and take three hits.",
        Kind::Caterpillar => "A caterpillar comes as a chain: stand your ground and fire.",
        Kind::Flea => "A flea crouches, and then leaps at you.",
        Kind::Worm => "Worms crawl up walls and under floors.",
        Kind::Imp => "An imp hops over one shot, but not two. It guards tokens.",
        Kind::Crab => "A crab's claws stop shots: hit it from behind.",
        Kind::Snowman => "A snowman throws when he sees you. Jump the snowball.",
        Kind::Bat => "A bat turns red, and then swoops at where you were.",
    }
}

pub fn of_boss(kind: BossKind) -> &'static str {
    match kind {
        BossKind::BigCheese => "His bumper stops shots: hit him from behind, or when he stalls.",
        BossKind::QueenJelly => "Keep out from under her stings, and fire when she sinks.",
        BossKind::Foreman => "Jump his bolts. Shots hurt him only when his hatch is open.",
        BossKind::SnowFlea => "Run when it leaps, and jump the snowballs when it lands.",
        BossKind::ImpKing => "He throws at where you are: keep moving, and fire when he is low.",
    }
}

pub fn of_power_up(power_up: PowerUp) -> &'static str {
    match power_up {
        PowerUp::Rapid => "The bolt doubles your rate of fire.",
        PowerUp::Fan => "The fan fires three shots at once.",
        PowerUp::Star => "With the star, monsters die at your touch.",
        PowerUp::Clock => "The clock gives you 20 more seconds.",
    }
}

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
    if world.age % EVERY == 1 {
        world.heroes.iter().filter(|hero| hero.is_alive()).for_each(|hero| look(world, hero, cues));
    }
}

fn look(world: &World, hero: &Hero, cues: &mut Cues) {
    let sees = |at: Point| {
        let way = world.maze.way(hero.centre(), at);
        way.x.abs() <= IN_VIEW.x && way.y.abs() <= IN_VIEW.y
    };
    world.boss.iter().for_each(|boss| cues.explain(of_boss(boss.kind)));
    let monsters = world.monsters.iter().filter(|it| sees(it.body.centre()));
    monsters.for_each(|monster| cues.explain(of_monster(monster.kind)));
    let pickups = world.pickups.iter().filter(|it| sees(it.body.centre()));
    pickups.for_each(|pickup| cues.explain(of_power_up(pickup.power_up)));
    let corner = hero.centre() / TILE - Point::new(4, 2);
    let squares = Size::new(9, 5).points().map(|at| corner + at).filter(|&at| sees(middle(at)));
    squares.filter_map(|at| of_tile(world.maze.tile(at))).for_each(|lesson| cues.explain(lesson));
    // The last two wait for a lull, so that they hold up no lesson about tokens.
    let lull = |seconds| world.age >= seconds * TICKS_PER_SECOND && world.tokens.is_empty();
    let moments = [
        (world.tokens.iter().any(|token| token.is_urgent()), URGENT),
        (lull(10) && world.generators.iter().any(|it| sees(it.centre())), GENERATOR),
        (lull(14) && world.monsters.iter().any(|it| !sees(it.body.centre())), RADAR),
    ];
    moments.into_iter().filter(|&(now, _)| now).for_each(|(_, lesson)| cues.explain(lesson));
}
