//! Fruit, prey and pick-ups: how they come and go, and what eating them does.

use super::classic::{BurntPatrol, Classic, Pickup};
use super::creature::{Creature, distance_squared};
use super::event::{Event, Events};
use super::fruit::{Fruit, FruitSize, find_space};
use super::player::ActivePower;
use super::snake::Snake;
use super::variant::Variant;
use crate::games::snake::level::{Heading, Power, Role, Spawn, Species, Tile, UpgradeKind};
use crate::games::snake::tuning::*;
use crate::machine::{Grid, Point, Rect, Seat, Size};

/// How a snake has taken a fruit or a creature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Capture {
    Bitten,
    Squeezed,
}

/// Where something new can be put.
pub(super) struct FreeSquares {
    pub all: Grid<bool>,
    /// Those that are not in a portal's glow, nor under the card that opens a level.
    preferred: Grid<bool>,
}

impl Classic {
    /// The areas of the fruit and the pick-up.
    pub fn item_areas(&self) -> impl Iterator<Item = Rect> {
        self.fruit.iter().map(|fruit| fruit.area()).chain(self.pickup.map(|pickup| pickup.area))
    }

    /// Ages the fruit and the pick-up by a tick, and replaces food that is missing.
    pub(super) fn update_food(&mut self, events: &mut Events) {
        self.fruit.retain_mut(|fruit| {
            fruit.age += 1;
            if !fruit.age.is_multiple_of(self.layout.fruit_size_time) {
                return true;
            }
            events.push(Event::Withered(*fruit));
            let Some(shrunk) = fruit.shrunk() else { return false };
            *fruit = shrunk;
            true
        });
        if let Some(pickup) = self.pickup {
            self.pickup = pickup.left.checked_sub(1).map(|left| Pickup { left, ..pickup });
        }
        if self.lacks_fruit() || self.missing_prey().is_some() {
            self.sprout_wait += 1;
            if self.sprout_wait == SPROUT_WAIT {
                self.sprout_wait = 0;
                self.restock(events);
            }
        }
    }

    fn lacks_fruit(&self) -> bool {
        self.fruit.len() < self.layout.fruit + self.composted_fruit && !self.is_chasing_prize()
    }

    fn missing_prey(&self) -> Option<Species> {
        let (species, wanted) = if self.is_chasing_prize() {
            (Species::GoldenApple, 1)
        } else {
            (Species::Mouse, self.layout.mice)
        };
        let count = self.creatures.iter().filter(|creature| creature.species == species).count();
        (count < wanted).then_some(species)
    }

    /// Puts out one fruit, or else one prey, if there is room.
    pub(super) fn restock(&mut self, events: &mut Events) {
        if self.lacks_fruit() {
            self.add_fruit();
        } else if let Some(species) = self.missing_prey() {
            self.add_prey(species, events);
        }
    }

    fn add_fruit(&mut self) {
        let board = self.layout.board.size();
        let free = self.free_squares();
        // The kinds take turns, which keeps the board colourful.
        self.newest_fruit_kind = self.newest_fruit_kind.next();
        let mut sprout_in = |squares: &Grid<bool>| {
            Fruit::sprout(self.newest_fruit_kind, board, |at| squares[at], &mut self.rng)
        };
        if let Some(fruit) = sprout_in(&free.preferred).or_else(|| sprout_in(&free.all)) {
            self.fruit.push(fruit);
        }
    }

    pub(super) fn add_prey(&mut self, species: Species, events: &mut Events) {
        let board = self.layout.board.size();
        let free = self.free_squares();
        let out_of_sight = Grid::from_fn(board, |at| {
            free.preferred[at] && self.is_out_of_sight(Rect::at(at, Size::new(1, 1)))
        });
        let area = find_space(CREATURE_SIDE, board, |at| out_of_sight[at], &mut self.rng)
            .or_else(|| find_space(CREATURE_SIDE, board, |at| free.all[at], &mut self.rng));
        if let Some(area) = area {
            let prey = Creature::new(Spawn { species, area, heading: Heading::Right });
            self.creatures.push(prey);
            events.push(Event::Appeared(prey));
        }
    }

    /// Whether `area` is far enough from every head for a creature to appear there.
    pub(super) fn is_out_of_sight(&self, area: Rect) -> bool {
        let mut heads = self.playing().map(|player| player.snake.head().at);
        heads.all(|head| distance_squared(area, head) > PREY_SIGHT * PREY_SIGHT)
    }

    pub(super) fn free_squares(&self) -> FreeSquares {
        let board = &self.layout.board;
        let mut all = Grid::from_fn(board.size(), |at| board.is_fertile(at));
        let areas = self.item_areas().chain(self.creatures.iter().map(|creature| creature.area));
        let areas = areas.chain(self.hole());
        let rival = self.rival.iter().filter(|rival| rival.is_solid()).map(|rival| &rival.snake);
        let snakes = self.playing().map(|player| &player.snake).chain(rival);
        let segments = snakes.flat_map(Snake::body);
        for at in areas.flat_map(Rect::points).chain(segments.map(|segment| segment.at)) {
            all[at] = false;
        }

        let mut preferred = all.clone();
        for &(at, tile) in board.features() {
            if matches!(tile, Tile::Portal { .. }) {
                for step in Point::DIRECTIONS {
                    preferred.set(at + step, false);
                }
            }
        }
        if self.clock == 0 {
            let under_card = Size::new(board.size().w, board.size().h / 4);
            for at in under_card.points() {
                preferred[at] = false;
            }
        }
        FreeSquares { all, preferred }
    }

    /// Feeds every snake before anything is taken away, so that snakes that bite one thing on the
    /// same step each get all of it.
    pub(super) fn eat(&mut self, events: &mut Events) {
        let meals_before = self.meals;
        let seats: Vec<Seat> = self.playing().map(|player| player.seat).collect();
        for &seat in &seats {
            self.bite(seat, events);
        }
        self.remove_bitten();
        for seat in seats {
            if self.meals == meals_before {
                self.reach_out(seat, events);
            }
            let is_clap_due = self.meals / MEALS_A_THUNDERCLAP > meals_before / MEALS_A_THUNDERCLAP;
            if is_clap_due && self.upgrades.has(UpgradeKind::Thunderclap) {
                self.clap_thunder(seat, events);
            }
        }
        self.offer_midas_apple(events);

        if self.is_chasing_prize() {
            for fruit in self.fruit.drain(..) {
                events.push(Event::Withered(fruit));
            }
            self.creatures.retain(|creature| creature.species != Species::Mouse);
        }
        let pickups_earned = |meals| (meals + MEALS_A_PICKUP / 2) / MEALS_A_PICKUP;
        if pickups_earned(self.meals) > pickups_earned(meals_before) {
            self.offer_pickup(events);
        }
    }

    /// Gives a snake all that is under its head.
    fn bite(&mut self, seat: Seat, events: &mut Events) {
        let head = self.players[seat.index()].snake.head().at;
        if let Some(&fruit) = self.fruit.iter().find(|fruit| fruit.area().contains(head)) {
            self.eat_fruit(seat, fruit, Capture::Bitten, events);
        }
        for index in 0..self.creatures.len() {
            let creature = self.creatures[index];
            if creature.area.contains(head) {
                self.catch(seat, creature, Capture::Bitten, events);
            }
        }
        if let Some(pickup) = self.pickup.filter(|pickup| pickup.area.contains(head)) {
            self.pick_up(seat, pickup.power, events);
        }
    }

    fn remove_bitten(&mut self) {
        let heads: Vec<Point> = self.playing().map(|player| player.snake.head().at).collect();
        let is_bitten = |area: Rect| heads.iter().any(|&head| area.contains(head));
        self.fruit.retain(|fruit| !is_bitten(fruit.area()));
        self.pickup = self.pickup.filter(|pickup| !is_bitten(pickup.area));
        self.remove_creatures(|creature| is_bitten(creature.area));
    }

    /// The patrols among them will come back.
    pub(super) fn remove_creatures(&mut self, is_gone: impl Fn(&Creature) -> bool) {
        for creature in self.creatures.extract_if(.., |creature| is_gone(creature)) {
            if !creature.species.is_prey() {
                let returns_at = self.steps + PATROL_RETURN;
                self.burnt.push(BurntPatrol { spawn: creature.spawn, returns_at });
            }
        }
    }

    pub(super) fn eat_fruit(
        &mut self,
        seat: Seat,
        fruit: Fruit,
        capture: Capture,
        events: &mut Events,
    ) {
        events.push(Event::Ate(seat, fruit));
        self.feed(seat, fruit.size.growth(), fruit.size.points(), capture, events);
        if fruit.size == FruitSize::Large && self.upgrades.has(UpgradeKind::Pips) {
            self.spit_pip(seat, fruit.kind, events);
        }
    }

    fn feed(
        &mut self,
        seat: Seat,
        growth: usize,
        points: u32,
        capture: Capture,
        events: &mut Events,
    ) {
        let mut growth =
            if self.variant == Variant::Rush { RUSH_GROWTH } else { growth * self.layout.growth };
        let mut worth = if capture == Capture::Squeezed { points * SQUEEZE_FACTOR } else { points };
        if self.upgrades.has(UpgradeKind::Python) {
            growth += PYTHON_GROWTH;
            worth += self.players[seat.index()].snake.length() as u32;
        }
        if self.upgrades.has(UpgradeKind::Pounce) && self.players[seat.index()].snake.is_dashing() {
            self.players[seat.index()].snake.end_dash();
            growth += DASH_COST;
            worth *= POUNCE_FACTOR;
        }
        let shed = self.grow(seat, growth, events);
        worth += shed as u32 * POINTS_A_SHED_SEGMENT;
        self.extend_chain(seat);
        self.meals += 1;
        let player = &mut self.players[seat.index()];
        player.eaten += 1;
        player.latest_meal_points = worth;
        let multiplier = player.chain.multiplier();
        if self.are_meals_paid() {
            self.award_with_bonus(seat, points, worth * multiplier - points, events);
        }
    }

    /// Gives the part of `growth` that a grass snake sheds.
    fn grow(&mut self, seat: Seat, mut growth: usize, events: &mut Events) -> usize {
        let snake = &self.players[seat.index()].snake;
        let (length, tail) = (snake.full_length(), snake.tail().at);
        if self.layout.rival.is_some() {
            growth = growth.min(MOST_LENGTH_WITH_RIVAL.saturating_sub(length));
        }
        let room = GRASS_SNAKE_LENGTH.saturating_sub(length);
        let shed = if self.upgrades.has(UpgradeKind::GrassSnake) {
            growth.saturating_sub(room)
        } else {
            0
        };
        if shed > 0 {
            self.lose_segments(seat, &[tail], events);
        }
        self.players[seat.index()].snake.swallow(growth - shed);
        shed
    }

    /// Eats prey, or destroys a patrol. It leaves the creature on the board.
    pub(super) fn catch(
        &mut self,
        seat: Seat,
        creature: Creature,
        capture: Capture,
        events: &mut Events,
    ) {
        let row = creature.species.spec();
        events.push(Event::Caught(seat, creature));
        if creature.species == Species::GoldenApple && self.upgrades.has(UpgradeKind::Midas) {
            let most = self.most_multiplier();
            self.players[seat.index()].chain.relight(most);
        }
        match row.role {
            Role::Prey { growth } => self.feed(seat, growth, row.points, capture, events),
            Role::Patrol { .. } => {
                self.patrols_destroyed += 1;
                if self.are_patrols_paid() {
                    self.award_multiplied(seat, row.points, events);
                }
            }
        }
    }

    fn pick_up(&mut self, seat: Seat, power: Power, events: &mut Events) {
        events.push(Event::PickedUp(seat, power));
        // After the quota, only the golden apple may count as a meal.
        if self.upgrades.has(UpgradeKind::Forager) && !self.is_chasing_prize() {
            events.push(Event::Foraged(seat));
            self.feed(seat, 0, FORAGED_POINTS, Capture::Bitten, events);
        }
        let player = &mut self.players[seat.index()];
        match power {
            Power::Scissors => {
                let lost = player.snake.halve();
                self.lose_segments(seat, &lost, events);
            }
            // The rules of speed and of crashes ask for these with `Player::has`.
            Power::Snail | Power::Ghost | Power::Chilli => {
                player.power = Some(ActivePower { power, steps_left: POWER_LIFE });
            }
        }
    }

    fn offer_pickup(&mut self, events: &mut Events) {
        let powers = &self.layout.pickups;
        if powers.is_empty() || self.pickup.is_some() || !self.are_meals_paid() {
            return;
        }
        let power = powers[self.pickups_offered % powers.len()];
        let board = self.layout.board.size();
        let free = self.free_squares();
        if let Some(area) = find_space(PICKUP_SIDE, board, |at| free.preferred[at], &mut self.rng) {
            self.pickup = Some(Pickup { power, area, left: PICKUP_LIFE });
            self.pickups_offered += 1;
            events.push(Event::Offered(power, area));
        }
    }
}
