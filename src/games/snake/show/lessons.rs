//! The line that explains each thing, when a player first meets it. Those of creatures and powers
//! are in their rows, in `level/kinds.rs`.

use crate::games::snake::level::{Mirror, Power, RivalKind, Species, Tile, UpgradeKind};
use crate::games::snake::rules::{Classic, Event, Finish, Player, Rival, Variant};
use crate::machine::{Cues, Rect, Size};

/// A thing is met when it is this many squares from a head.
const NEAR: i32 = 7;
/// An open edge is met when it is this far ahead.
const EDGE_NEAR: i32 = 3;

pub const FRUIT: &str = "Big fruit pays best, and makes you grow most.";
pub const WITHER: &str = "Fruit that is left shrinks, and then vanishes.";
pub const CRASH: &str = "After a crash you start tiny, and grow back to your length.";
pub const BUMP: &str = "These walls are soft, and turn you aside. Others are not so kind.";
pub const SPARED: &str = "Turn away! Only your first turn is forgiven like this.";
pub const FIREPROOF: &str = "Walls, gates and snakes do not burn, even with a chilli.";
pub const WRAP: &str = "Leave by an open edge, and come back on the far side.";
pub const FASTER: &str = "Points speed you up, until the level ends.";
pub const ARENA: &str = "Make rivals hit you, then eat what is left. A crash ends your score.";
pub const PLAIN_EXTRA_LIFE: &str = "Every 2,500 points earn a life.";
pub const EXTRA_LIFE: &str = "Every 10,000 points earn a life.";
pub const CHAIN: &str = "Eat again before the fuse burns out, and the multiplier climbs.";
pub const DASH: &str = "A dash doubles your speed for a moment, and costs three segments.";
pub const TOO_SHORT: &str = "You are too short to dash. Eat first.";
pub const GLUTTON_FED: &str = "Each fruit heals the Glutton, and four in a row cost you a life.";
pub const GUARDED: &str = "After a dash that misses, the Rattler hides its rattle for a while.";
pub const DAZED: &str = "The Cobra is dazed. Bite its head before it comes round!";
pub const TAIL_BITTEN: &str = "A strike takes your tail. Near your head, it takes a life.";
pub const IN_A_ROW: &str = "Sink the Twin three times in a row. If a hole freezes over, it heals.";
pub const NEW_MIRROR: &str = "The mirror has turned. Watch which way the Twin goes now.";
pub const HALF_CLEARED: &str = "A bare half pays for your length, and refills once you cross over.";
pub const RUSH_CRASH: &str = "A crash costs time, speed, the multiplier and half of your length.";

pub fn of_tile(tile: Tile) -> Option<&'static str> {
    match tile {
        Tile::Floor | Tile::Wall => None,
        Tile::Portal { .. } => {
            Some("Go into a portal, and come out of the one of the same colour.")
        }
        Tile::Gate { .. } => {
            Some("Gates flash, then shut. Once your head is through, you are safe.")
        }
        Tile::Ice => Some("You cannot turn on ice. A turn waits until you are off it."),
        Tile::Boulder => Some("Boulders are as hard as walls, unless you have eaten a chilli."),
    }
}

pub fn explain(world: &Classic, event: Event, cues: &mut Cues) {
    let rival = world.rival.as_ref();
    match event {
        Event::Stepped { seat, .. } => explain_nearby(world, &world.players[seat.index()], cues),
        Event::Bumped(_) if world.layout.soft_walls => cues.explain(BUMP),
        Event::Ate(seat, _) => {
            let player = &world.players[seat.index()];
            if player.chain.multiplier() > 1 {
                cues.explain(CHAIN);
            } else {
                cues.explain(FRUIT);
            }
        }
        // That is when a dash would have helped.
        Event::ChainLost(_, 2..) | Event::Dashed(_) => cues.explain(DASH),
        Event::TooShortToDash(_) => cues.explain(TOO_SHORT),
        Event::RivalAte(_) if rival.is_some_and(|rival| rival.kind == RivalKind::Glutton) => {
            cues.explain(GLUTTON_FED);
        }
        Event::RivalWounded { .. } if rival.and_then(Rival::mirror) == Some(Mirror::UpDown) => {
            cues.explain(NEW_MIRROR);
        }
        Event::HoleOpened(_) if rival.is_some_and(|twin| twin.wounds > 0) => cues.explain(IN_A_ROW),
        Event::RattleGuarded => cues.explain(GUARDED),
        Event::RivalDazed(_) => cues.explain(DAZED),
        Event::TailBitten(_) if rival.is_some_and(|rival| rival.kind == RivalKind::Cobra) => {
            cues.explain(TAIL_BITTEN)
        }
        Event::HalfCleared { .. } => cues.explain(HALF_CLEARED),
        Event::Finished(_, Finish::Crashed(_)) if world.rush.is_some() => cues.explain(RUSH_CRASH),
        Event::ExtraLife(_) if world.variant == Variant::Plain => cues.explain(PLAIN_EXTRA_LIFE),
        Event::Withered(_) => cues.explain(WITHER),
        Event::Spared(_) => cues.explain(SPARED),
        Event::Finished(seat, Finish::Crashed(_)) => {
            let player = &world.players[seat.index()];
            if player.has(Power::Chilli) {
                cues.explain(FIREPROOF);
            }
            if player.stats.lives > 0 {
                cues.explain(CRASH);
            }
        }
        Event::Faster => cues.explain(FASTER),
        Event::ExtraLife(_) => cues.explain(EXTRA_LIFE),
        Event::Appeared(creature) => explain_species(world, creature.species, cues),
        Event::Offered(power, _) => cues.explain(power.spec().lesson),
        _ => {}
    }
}

fn explain_species(world: &Classic, species: Species, cues: &mut Cues) {
    // Midas's apple clears no level.
    if species != Species::GoldenApple || world.is_chasing_prize() {
        cues.explain(species.spec().lesson);
    }
}

fn explain_nearby(world: &Classic, player: &Player, cues: &mut Cues) {
    if let Some(rival) = &world.rival {
        cues.explain(rival.kind.spec().lesson);
    }
    let board = &world.layout.board;
    let head = player.snake.head();
    let near = Rect::at(head.at, Size::new(1, 1)).grown(NEAR);
    for creature in world.creatures.iter().filter(|creature| creature.area.overlap(near).is_some())
    {
        explain_species(world, creature.species, cues);
    }
    // Tiles come in long runs, and `explain` searches a list, so a run is explained only once.
    let mut last = None;
    let is_all_terrain = world.upgrades.has(UpgradeKind::AllTerrain);
    let has_effect =
        |tile: &Tile| !(is_all_terrain && matches!(tile, Tile::Ice | Tile::Gate { .. }));
    for lesson in near.points().filter_map(|at| of_tile(board.tile(at).filter(has_effect)?)) {
        if last != Some(lesson) {
            cues.explain(lesson);
            last = Some(lesson);
        }
    }
    let mut ahead = (1..=EDGE_NEAR).map(|steps| head.at + head.entered.step() * steps);
    let end_of_floor = ahead.find(|&at| !board.is_floor(at));
    if end_of_floor.is_some_and(|at| board.tile(at).is_none()) {
        cues.explain(WRAP);
    }
}
