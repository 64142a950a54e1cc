//! The line that explains each thing, when a player first meets it. Those of creatures and powers
//! are in their rows, in `level/kinds.rs`.

use crate::games::snake::level::{Power, Tile};
use crate::games::snake::rules::{Classic, Event, Finish, Player};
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
pub const EXTRA_LIFE: &str = "Every 2,500 points earn a life.";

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
    match event {
        Event::Stepped { seat, .. } => explain_nearby(world, &world.players[seat.index()], cues),
        Event::Bumped(_) => cues.explain(BUMP),
        Event::Ate(..) => cues.explain(FRUIT),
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
        Event::Appeared(creature) => cues.explain(creature.species.spec().lesson),
        Event::Offered(power, _) => cues.explain(power.spec().lesson),
        _ => {}
    }
}

fn explain_nearby(world: &Classic, player: &Player, cues: &mut Cues) {
    let board = &world.layout.board;
    let head = player.snake.head();
    let near = Rect::at(head.at, Size::new(1, 1)).grown(NEAR);
    for creature in world.creatures.iter().filter(|creature| creature.area.overlap(near).is_some())
    {
        cues.explain(creature.species.spec().lesson);
    }
    // Tiles come in long runs, and `explain` searches a list, so a run is explained only once.
    let mut last = None;
    for lesson in near.points().filter_map(|at| of_tile(board.tile(at)?)) {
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
