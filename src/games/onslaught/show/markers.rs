//! Arrowheads at the stage's edge, which point to what matters and is out of view.

use super::super::art;
use super::super::level::centre;
use super::super::rules::hero::Hero;
use super::super::tuning::TILE;
use super::canvas::Canvas;
use crate::machine::{Color, Look, Point, TICKS_PER_SECOND};

/// A threat is marked within this distance of the hero, which gives most of a second's warning
/// even in a fall. The last few monsters are marked wherever they are.
const WARNING: Point = Point::new(60, 64);
const LAST_FEW: usize = 3;
/// A threat's arrowhead grows when it is this near the edge.
const NEAR: i32 = 14;
/// Something whose middle is this far outside the stage can still be seen.
const OVERHANG: i32 = 1;

impl Canvas<'_> {
    pub fn markers(&mut self, hero: &Hero) {
        let world = self.world;
        let within = |at: Point, range: Point| {
            let way = world.maze.way(hero.centre(), at);
            way.x.abs() <= range.x && way.y.abs() <= range.y
        };
        if world.foes().next().is_none() {
            world.generators.iter().for_each(|each| self.mark(each.centre(), art::DUST, i32::MAX));
        }
        for partner in
            world.heroes.iter().filter(|other| other.seat != hero.seat && other.is_alive())
        {
            self.mark(partner.centre(), partner.seat.color(), 0);
        }
        for token in &world.tokens {
            let lit = token.is_urgent() && self.flash();
            let near = if token.is_urgent() { i32::MAX } else { NEAR };
            self.mark(token.body.centre(), if lit { Color::WHITE } else { art::GOLD }, near);
        }
        // A flame stays where it is, so it matters only to a hero who could fall or run into it.
        let flames =
            world.flames().map(centre).filter(|&at| within(at, Point::new(4 * TILE, WARNING.y)));
        let missiles = world.missiles.iter().map(|missile| missile.body.centre());
        let few = world.monsters.len() <= LAST_FEW;
        let foes = world.foes().map(centre).filter(|&at| few || within(at, WARNING));
        flames.chain(missiles).chain(foes).for_each(|at| self.mark(at, art::DANGER, NEAR));
        self.countdown();
    }

    /// The seconds that the most urgent token has left, over it or beside its arrowhead.
    fn countdown(&mut self) {
        let urgent = self.world.tokens.iter().filter(|token| token.is_urgent());
        let Some(token) = urgent.min_by_key(|token| token.left) else { return };
        let (edge, beyond) = self.nearest_on_stage(token.body.centre());
        let inwards = if beyond == Point::ZERO { Point::new(0, -1) } else { -signs(beyond) };
        self.label(edge + inwards * 6, token.left.div_ceil(TICKS_PER_SECOND), Color::WHITE);
    }

    /// The point of the stage that is nearest to any copy of `at`, and the way on from there.
    pub fn nearest_on_stage(&self, at: Point) -> (Point, Point) {
        let (stage, middle) = (self.stage, centre(self.stage));
        let at = middle + self.world.maze.way(middle, at);
        let edge = Point::new(
            at.x.clamp(stage.x, stage.x + stage.w - 1),
            at.y.clamp(stage.y, stage.y + stage.h - 1),
        );
        (edge, at - edge)
    }

    /// Points to `at` if it is out of view: boldly if it is within `near` of the edge. A black
    /// outline lifts the arrowhead off any floor.
    fn mark(&mut self, at: Point, color: Color, near: i32) {
        let (tip, beyond) = self.nearest_on_stage(at);
        let (pointing, distance) = (signs(beyond), beyond.x.abs().max(beyond.y.abs()));
        if distance <= OVERHANG {
            return;
        }
        // The console writes its lessons over the bottom row of cells.
        let (window, cell) = (self.frame.window(), self.view.look.cell());
        let tip = Point::new(tip.x, tip.y.min(window.y + window.h - 1 - cell.h));
        let depth = 1 + i32::from(distance <= near) + i32::from(self.view.look == Look::Fine);
        for y in -depth - 1..=depth + 1 {
            for x in -depth - 2..=depth + 2 {
                let behind = -(x * pointing.x + y * pointing.y);
                let aside = (x * pointing.y - y * pointing.x).abs();
                let at = tip + Point::new(x, y);
                if aside <= behind && behind <= depth {
                    self.frame.plot(at, color.actor());
                } else if aside <= behind + 1 && behind <= depth + 1 && !self.has_actor(at) {
                    self.frame.plot(at, Color::BLACK.backdrop());
                }
            }
        }
    }
}

fn signs(way: Point) -> Point {
    Point::new(way.x.signum(), way.y.signum())
}
