//! The upgrades that act on things which the head has not touched: the long tongue, the
//! constrictor, the magnet and the thunderclap.

use super::classic::Classic;
use super::creature::distance_squared;
use super::event::{Event, Events};
use super::food::Capture;
use super::snake::{Segment, Snake};
use crate::games::snake::level::{Heading, UpgradeKind};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Rect, Seat};

impl Classic {
    /// Takes one thing at most, so that no meal after the quota can pass for the golden apple.
    pub(super) fn reach_out(&mut self, seat: Seat, events: &mut Events) {
        if let Some(at) = self.find_food_for_tongue(seat) {
            events.push(Event::TongueFlicked(seat, at));
            self.take_from_afar(seat, at, Capture::Bitten, events);
        } else if let Some(area) = self.find_thing_in_coils(seat) {
            events.push(Event::Squeezed(area));
            self.take_from_afar(seat, area.corner(), Capture::Squeezed, events);
        }
    }

    fn find_food_for_tongue(&self, seat: Seat) -> Option<Point> {
        if !self.upgrades.has(UpgradeKind::LongTongue) {
            return None;
        }
        let player = &self.players[seat.index()];
        let head = player.snake.head();
        let is_food = |at: Point| {
            let mut prey = self.creatures.iter().filter(|creature| creature.species.is_prey());
            self.is_fruit(at) || prey.any(|prey| prey.area.contains(at))
        };
        (1..=TONGUE_REACH)
            .map(|steps| head.at + head.entered.step() * steps)
            .take_while(|&at| self.is_ground(at) && self.obstacle_at(player, at).is_none())
            .find(|&at| is_food(at))
    }

    fn find_thing_in_coils(&self, seat: Seat) -> Option<Rect> {
        if !self.upgrades.has(UpgradeKind::Constrictor) {
            return None;
        }
        let snake = &self.players[seat.index()].snake;
        let fruit = self.fruit.iter().map(|fruit| fruit.area());
        let mut areas = fruit.chain(self.creatures.iter().map(|creature| creature.area));
        areas.find(|&area| sides_coiled(snake, area) >= COILED_SIDES)
    }

    /// Gives a snake the fruit at `at`, or else the creature there.
    fn take_from_afar(&mut self, seat: Seat, at: Point, capture: Capture, events: &mut Events) {
        if let Some(index) = self.fruit.iter().position(|fruit| fruit.area().contains(at)) {
            let fruit = self.fruit.remove(index);
            self.eat_fruit(seat, fruit, capture, events);
        } else if let Some(&creature) = self.creatures.iter().find(|each| each.area.contains(at)) {
            self.catch(seat, creature, capture, events);
            self.remove_creatures(|other| *other == creature);
        }
    }

    /// Rolls each fruit that is near and in front of a head by one square.
    pub(super) fn pull_fruit(&mut self) {
        // The glutton gives up its lunge if its fruit moves, and then it could not be wounded.
        let is_rival_aiming = self.rival.as_ref().is_some_and(|rival| !rival.line.is_empty());
        if !self.upgrades.has(UpgradeKind::Magnet) || is_rival_aiming {
            return;
        }
        for index in 0..self.fruit.len() {
            // It is taken off the board, so that it is not in its own way.
            let mut fruit = self.fruit.remove(index);
            let pull = self.playing().find_map(|player| pull_on(fruit.area(), player.snake.head()));
            if let Some(step) = pull.filter(|&step| self.is_vacant(fruit.area().shifted(step))) {
                fruit.corner += step;
            }
            self.fruit.insert(index, fruit);
        }
    }

    /// Destroys the boulders and patrols round a snake's head.
    pub(super) fn clap_thunder(&mut self, seat: Seat, events: &mut Events) {
        let head = self.players[seat.index()].snake.head().at;
        let is_near = |area: Rect| distance_squared(area, head) <= THUNDER_REACH * THUNDER_REACH;
        events.push(Event::Thundered(head));
        for at in self.layout.board.size().points() {
            if self.is_boulder(at) && is_near(Rect::new(at.x, at.y, 1, 1)) {
                self.smash(seat, at, events);
            }
        }
        for creature in self.creatures.clone() {
            if !creature.species.is_prey() && is_near(creature.area) {
                self.catch(seat, creature, Capture::Bitten, events);
                self.remove_creatures(|other| *other == creature);
            }
        }
    }
}

/// On how many of the four sides of `area` the snake lies within reach.
fn sides_coiled(snake: &Snake, area: Rect) -> usize {
    let is_coiled = |side: &Heading| {
        let strip = area.union(area.shifted(side.step() * COIL_REACH));
        snake.body().iter().any(|segment| strip.contains(segment.at))
    };
    Heading::ALL.into_iter().filter(is_coiled).count()
}

/// The step that a magnet in `head` gives to `area`: first into the head's line, and then along it.
fn pull_on(area: Rect, head: Segment) -> Option<Point> {
    let nearest = Point::new(
        head.at.x.clamp(area.x, area.x + area.w - 1),
        head.at.y.clamp(area.y, area.y + area.h - 1),
    );
    let offset = nearest - head.at;
    let distance_towards = |way: Heading| offset.x * way.step().x + offset.y * way.step().y;
    let is_near = distance_squared(area, head.at) <= MAGNET_REACH * MAGNET_REACH;
    if !is_near || distance_towards(head.entered) <= 0 {
        return None;
    }
    let right = head.entered.clockwise();
    Some(match distance_towards(right) {
        0 => -head.entered.step(),
        aside => -right.step() * aside.signum(),
    })
}
