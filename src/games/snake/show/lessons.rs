//! The line that explains each thing, when a player first meets it.

use crate::games::snake::level::{Power, Species, Tile, squares};
use crate::games::snake::rules::{Classic, Event, Finish, Player};
use crate::machine::{Cues, Point, Rect};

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

pub fn of_species(species: Species) -> &'static str {
    match species {
        Species::Mouse => "A mouse runs away, but soon tires. Corner it for 100 points.",
        Species::GoldenApple => "The golden apple! Catch it to leave this world.",
        Species::Hedgehog => "Hedgehogs walk to and fro. They only hurt if you run into them.",
        Species::Scorpion => "A scorpion follows its wall. Give it a wide berth.",
        Species::Mongoose => "A mongoose tries to cut you off. It cannot cross your body.",
    }
}

pub fn of_power(power: Power) -> &'static str {
    match power {
        Power::Snail => "Eat the snail, and everything slows down for a while.",
        Power::Scissors => "Take the scissors to lose half of your length.",
        Power::Ghost => "Take the ghost, and you can cross your own body for a while.",
        Power::Chilli => "Eat the chilli to burn through boulders and beasts for a while.",
    }
}

pub fn explain(world: &Classic, event: Event, cues: &mut Cues) {
    match event {
        Event::Stepped(seat, _) => look_around(world, &world.players[seat.index()], cues),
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
        Event::Appeared(creature) => cues.explain(of_species(creature.species)),
        Event::Offered(power, _) => cues.explain(of_power(power)),
        _ => {}
    }
}

fn look_around(world: &Classic, player: &Player, cues: &mut Cues) {
    let (board, head) = (&world.layout.board, player.snake.head());
    let near = Rect::new(head.at.x - NEAR, head.at.y - NEAR, 2 * NEAR + 1, 2 * NEAR + 1);
    for creature in world.creatures.iter().filter(|it| it.area.overlap(near).is_some()) {
        cues.explain(of_species(creature.species));
    }
    let mut last = None;
    for lesson in squares(near).filter_map(|at| of_tile(board.tile(at)?)) {
        if last.replace(lesson) != Some(lesson) {
            cues.explain(lesson);
        }
    }
    let ahead = (1..=EDGE_NEAR).map(|steps| head.at + head.entered.step() * steps);
    let blocked = |at: &Point| !board.is_floor(*at);
    if ahead.into_iter().find(blocked).is_some_and(|at| board.tile(at).is_none()) {
        cues.explain(WRAP);
    }
}
