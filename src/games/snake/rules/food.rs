//! Fruit, prey and pick-ups: how they come and go, and what eating them does.

use super::classic::{Classic, Pickup};
use super::creature::{Creature, gap_squared};
use super::event::{Event, Events};
use super::fruit::{Fruit, find_space};
use crate::games::snake::level::{Grid, Heading, Post, Power, Species, Tile, squares};
use crate::games::snake::tuning::*;
use crate::machine::{Rect, Seat, Size};

impl Classic {
    /// The areas of all that lies still to be eaten.
    pub fn goodies(&self) -> impl Iterator<Item = Rect> {
        self.fruit.iter().map(|fruit| fruit.area()).chain(self.pickup.map(|pickup| pickup.area))
    }

    pub(super) fn tend_food(&mut self, events: &mut Events) {
        self.fruit.retain_mut(|fruit| {
            fruit.age += 1;
            if !fruit.age.is_multiple_of(self.layout.keeps) {
                return true;
            }
            events.push(Event::Withered(*fruit));
            fruit.shrunk().map(|shrunk| *fruit = shrunk).is_some()
        });
        self.pickup =
            self.pickup.and_then(|it| Some(Pickup { left: it.left.checked_sub(1)?, ..it }));
        if self.lacks_fruit() || self.missing_prey().is_some() {
            self.sprout_wait += 1;
            if self.sprout_wait == SPROUT_WAIT {
                self.sprout_wait = 0;
                self.restock(events);
            }
        }
    }

    fn lacks_fruit(&self) -> bool {
        self.fruit.len() < self.layout.fruit && !self.is_chasing_prize()
    }

    fn missing_prey(&self) -> Option<Species> {
        let (species, wanted) = match self.is_chasing_prize() {
            true => (Species::GoldenApple, 1),
            false => (Species::Mouse, self.layout.mice),
        };
        let out = self.creatures.iter().filter(|creature| creature.species == species).count();
        (out < wanted).then_some(species)
    }

    /// Puts out one fruit, or else one prey, if there is room.
    pub(super) fn restock(&mut self, events: &mut Events) {
        let (board, [best, free]) = (self.layout.board.size(), self.free_squares());
        if self.lacks_fruit() {
            // The kinds take turns, which keeps the board colourful.
            self.kind = self.kind.next();
            let mut sprout =
                |grid: &Grid<bool>| Fruit::sprout(self.kind, board, |at| grid[at], &mut self.rng);
            self.fruit.extend(sprout(&best).or_else(|| sprout(&free)));
        } else if let Some(species) = self.missing_prey() {
            let mut far = best;
            for at in board.points() {
                far[at] &= self.is_out_of_sight(Rect::at(at, Size::new(1, 1)));
            }
            let area = find_space(CREATURE_SIDE, board, |at| far[at], &mut self.rng)
                .or_else(|| find_space(CREATURE_SIDE, board, |at| free[at], &mut self.rng));
            if let Some(area) = area {
                let prey = Creature::new(Post { species, area, heading: Heading::Right });
                self.creatures.push(prey);
                events.push(Event::Appeared(prey));
            }
        }
    }

    /// Whether `area` is far enough from every head for a creature to appear there.
    pub(super) fn is_out_of_sight(&self, area: Rect) -> bool {
        self.playing().all(|it| gap_squared(area, it.snake.head().at) > PREY_SIGHT * PREY_SIGHT)
    }

    /// The best squares for something new, and all that would do. The best are not in a portal's
    /// glow, nor under the card that opens a level.
    fn free_squares(&self) -> [Grid<bool>; 2] {
        let board = &self.layout.board;
        let mut free = Grid::new(board.size(), false);
        board.size().points().for_each(|at| free[at] = board.is_fertile(at));
        let areas = self.goodies().chain(self.creatures.iter().map(|creature| creature.area));
        let bodies = self.playing().flat_map(|player| player.snake.body()).map(|it| it.at);
        areas.flat_map(squares).chain(bodies).for_each(|at| free[at] = false);

        let mut best = free.clone();
        let portals =
            board.features().iter().filter(|(_, tile)| matches!(tile, Tile::Portal { .. }));
        let glows = portals.flat_map(|&(at, _)| Heading::ALL.map(|way| at + way.step()));
        let card = Size::new(board.size().w, if self.clock == 0 { board.size().h / 4 } else { 0 });
        glows
            .chain(card.points())
            .filter(|&at| board.is_inside(at))
            .for_each(|at| best[at] = false);
        [best, free]
    }

    /// Snakes that bite one thing on the same step each get all of it.
    pub(super) fn eat(&mut self, events: &mut Events) {
        let heads: Vec<_> = self.playing().map(|it| (it.seat, it.snake.head().at)).collect();
        let meals_before = self.meals;
        for &(seat, head) in &heads {
            if let Some(&fruit) = self.fruit.iter().find(|fruit| fruit.area().contains(head)) {
                events.push(Event::Ate(seat, fruit));
                self.feed(seat, fruit.size.growth());
                self.award(seat, fruit.size.points(), events);
            }
            for creature in
                Vec::from_iter(self.creatures.iter().copied().filter(|it| it.area.contains(head)))
            {
                self.catch(seat, creature, events);
            }
            if let Some(pickup) = self.pickup.filter(|pickup| pickup.area.contains(head)) {
                self.pick_up(seat, pickup.power, events);
            }
        }
        let is_left = |area: Rect| !heads.iter().any(|&(_, head)| area.contains(head));
        self.fruit.retain(|fruit| is_left(fruit.area()));
        let gone = self.creatures.extract_if(.., |creature| !is_left(creature.area));
        let back = self.steps + PATROL_RETURN;
        self.burnt.extend(gone.filter(|it| !it.species.is_prey()).map(|it| (it.post, back)));
        self.pickup = self.pickup.filter(|pickup| is_left(pickup.area));

        if self.is_chasing_prize() {
            self.fruit.drain(..).for_each(|fruit| events.push(Event::Withered(fruit)));
            self.creatures.retain(|creature| creature.species != Species::Mouse);
        }
        let earned = |meals| (meals + MEALS_A_PICKUP / 2) / MEALS_A_PICKUP;
        if earned(self.meals) > earned(meals_before) {
            self.offer_pickup(events);
        }
    }

    fn feed(&mut self, seat: Seat, growth: usize) {
        let player = &mut self.players[seat.index()];
        player.snake.swallow(growth * self.layout.growth);
        player.eaten += 1;
        self.meals += 1;
    }

    /// Only a snake with a chilli gets this far into a patrol.
    fn catch(&mut self, seat: Seat, creature: Creature, events: &mut Events) {
        let points = match creature.species {
            Species::Mouse => MOUSE_POINTS,
            Species::GoldenApple => GOLDEN_APPLE_POINTS,
            _ => PATROL_POINTS,
        };
        if creature.species.is_prey() {
            self.feed(seat, MOUSE_GROWTH);
        }
        events.push(Event::Caught(seat, creature, points));
        self.award(seat, points, events);
    }

    fn pick_up(&mut self, seat: Seat, power: Power, events: &mut Events) {
        let player = &mut self.players[seat.index()];
        events.push(Event::PickedUp(seat, power));
        if power == Power::Scissors {
            player.snake.halve().into_iter().for_each(|at| events.push(Event::Shed(seat, at)));
        } else {
            player.power = Some((power, POWER_LIFE));
        }
    }

    fn offer_pickup(&mut self, events: &mut Events) {
        let powers = &self.layout.pickups;
        if powers.is_empty() || self.pickup.is_some() {
            return;
        }
        let (power, [best, _]) = (powers[self.pickups_offered % powers.len()], self.free_squares());
        let board = self.layout.board.size();
        if let Some(area) = find_space(PICKUP_SIDE, board, |at| best[at], &mut self.rng) {
            self.pickup = Some(Pickup { power, area, left: PICKUP_LIFE });
            self.pickups_offered += 1;
            events.push(Event::Offered(power, area));
        }
    }
}
