//! What upgrades put on the board: pips, fruit from compost, Midas's apple, and the boulders that
//! grow back for the cobra.

use super::classic::Classic;
use super::event::{Event, Events};
use super::fruit::{Fruit, FruitSize};
use crate::games::snake::level::{FruitKind, Species, UpgradeKind};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Rect, Seat};

impl Classic {
    /// Whether a fruit could lie on all of `area`.
    pub(super) fn is_vacant(&self, area: Rect) -> bool {
        area.points().all(|at| self.layout.board.is_fertile(at)) && !self.is_occupied(area)
    }

    fn is_occupied(&self, area: Rect) -> bool {
        let creatures = self.creatures.iter().map(|creature| creature.area);
        let mut things = self.item_areas().chain(creatures).chain(self.hole());
        things.any(|thing| thing.overlap(area).is_some())
            || area.points().any(|at| self.is_snake(at))
    }

    /// Puts out the first of `choices` that has room, and says whether one had.
    fn plant_first(&mut self, choices: &[Fruit], events: &mut Events) -> bool {
        if self.is_chasing_prize() || self.fruit.len() >= MOST_FRUIT_WITH_WINDFALLS {
            return false;
        }
        let Some(&fruit) = choices.iter().find(|fruit| self.is_vacant(fruit.area())) else {
            return false;
        };
        self.fruit.push(fruit);
        events.push(Event::Sprouted(fruit));
        true
    }

    /// A pip lands ahead of the snake, or else to one side, and never lures it up to a wall.
    pub(super) fn spit_pip(&mut self, seat: Seat, kind: FruitKind, events: &mut Events) {
        let head = self.players[seat.index()].snake.head();
        let mut choices = Vec::new();
        for way in head.entered.choices() {
            let square = |steps| head.at + way.step() * steps;
            if (1..=PIP_DISTANCE + PIP_RUN_OUT).all(|steps| self.is_ground(square(steps))) {
                let corner = square(PIP_DISTANCE);
                choices.push(Fruit { kind, size: FruitSize::Small, corner, age: 0 });
            }
        }
        self.plant_first(&choices, events);
    }

    /// Reports the squares that a snake has lost in play. With compost, a fruit grows beside them.
    pub(super) fn lose_segments(&mut self, seat: Seat, lost: &[Point], events: &mut Events) {
        for &at in lost {
            events.push(Event::Shed(seat, at));
        }
        if !self.upgrades.has(UpgradeKind::Compost) {
            return;
        }
        let tail = self.players[seat.index()].snake.tail().at;
        let kind = self.newest_fruit_kind;
        let corners = Rect::new(tail.x - 1, tail.y - 1, 1, 1).grown(COMPOST_SPREAD).points();
        let mut choices = Vec::from_iter(corners.map(|corner| Fruit {
            kind,
            size: FruitSize::Large,
            corner,
            age: 0,
        }));
        choices.sort_by_key(|fruit| (fruit.area().centre() - tail).manhattan_length());
        // A board that stayed full of fruit would leave no room for a lunge or for the twin's hole.
        if self.plant_first(&choices, events) && self.layout.rival.is_none() {
            self.composted_fruit = (self.composted_fruit + 1).min(MOST_COMPOSTED_FRUIT);
        }
    }

    pub(super) fn offer_midas_apple(&mut self, events: &mut Events) {
        if self.is_midas_apple_owed && self.meals >= MIDAS_MEALS && !self.is_chasing_prize() {
            self.is_midas_apple_owed = false;
            self.add_prey(Species::GoldenApple, events);
        }
    }

    /// Brings back one of the cobra's boulders that the player broke, if any can appear safely.
    pub(super) fn regrow_boulder(&mut self, events: &mut Events) {
        let is_ready = |&at: &Point| {
            let square = Rect::new(at.x, at.y, 1, 1);
            let is_on_line = self.rival.as_ref().is_some_and(|rival| rival.line.contains(&at));
            self.is_out_of_sight(square) && !self.is_occupied(square) && !is_on_line
        };
        if let Some(index) = self.regrowing_boulders.iter().position(is_ready) {
            let at = self.regrowing_boulders.remove(index);
            self.smashed[at] = false;
            events.push(Event::BoulderRegrown(at));
        }
    }
}
