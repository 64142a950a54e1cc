//! Arrowheads at the window's edge, which point to what matters and is out of view.

use super::super::art;
use super::super::rules::{hero::Hero, world::World};
use crate::machine::{Color, Frame, Point, View, blink};

/// A monster is marked when it is this near the edge, or wherever it is among the last few.
const NEAR: i32 = 16;
const LAST_FEW: usize = 3;
/// Something whose middle is this far outside the window can still be seen.
const OVERHANG: i32 = 2;
/// How far an arrowhead reaches behind its point.
const DEPTH: i32 = 2;

pub fn draw(world: &World, hero: &Hero, view: &View, frame: &mut Frame) {
    let window = frame.window();
    let middle = window.corner() + Point::new(window.w / 2, window.h / 2);
    let mut mark = |at: Point, range: i32, color: Color| {
        let at = middle + world.maze.way(middle, at);
        let edge = Point::new(
            at.x.clamp(window.x, window.x + window.w - 1),
            at.y.clamp(window.y, window.y + window.h - 1),
        );
        let beyond = at - edge;
        if (OVERHANG + 1..=range).contains(&beyond.x.abs().max(beyond.y.abs())) {
            arrowhead(frame, edge, Point::new(beyond.x.signum(), beyond.y.signum()), color);
        }
    };
    if world.monsters.is_empty() {
        world.generators.iter().for_each(|each| mark(each.centre(), i32::MAX, art::DUST));
    }
    // Half of a split screen gives as much warning as a whole one.
    let near = NEAR + (View::STANDARD.w - window.w).max(0) / 2;
    let range = if world.monsters.len() <= LAST_FEW { i32::MAX } else { near };
    world.monsters.iter().for_each(|monster| mark(monster.body.centre(), range, art::DANGER));
    for partner in world.heroes.iter().filter(|other| other.seat != hero.seat && other.is_alive()) {
        mark(partner.centre(), i32::MAX, partner.seat.color());
    }
    for token in &world.tokens {
        let lit = token.is_urgent() && (view.calm || blink(world.age));
        mark(token.body.centre(), i32::MAX, if lit { Color::WHITE } else { art::GOLD });
    }
}

/// A triangle with its point at `tip`, on a black edge that lifts it off any floor.
fn arrowhead(frame: &mut Frame, tip: Point, pointing: Point, color: Color) {
    for y in -4..=4 {
        for x in -4..=4 {
            let behind = -(x * pointing.x + y * pointing.y);
            let aside = (x * pointing.y - y * pointing.x).abs();
            if aside <= behind && behind <= DEPTH {
                frame.plot(tip + Point::new(x, y), color.actor());
            } else if aside <= behind + 1 && behind <= DEPTH + 1 {
                frame.plot(tip + Point::new(x, y), Color::BLACK.backdrop());
            }
        }
    }
}
