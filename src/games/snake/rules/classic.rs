//! A level on one screen: the campaign, the endless board, a rush or a duel. More of its methods
//! are in `movement`, `food`, `rounds`, `halves`, `fight`, `tactics` and `twin`, and
//! those of upgrades in `reach`, `rescues` and `windfalls`.

use super::chain::Chain;
use super::creature::Creature;
use super::event::{Event, Events};
use super::fruit::Fruit;
use super::player::{Finish, Player};
use super::rival::Rival;
use super::rush::Rush;
use super::snake::Snake;
use super::variant::Variant;
use crate::games::snake::level::{
    FruitKind, Heading, Layout, Power, Spawn, UpgradeKind, upgrade_layout,
};
use crate::games::snake::tuning::*;
use crate::machine::{
    Button, Fault, Grid, Level, Outcome, Pad, Point, Rect, Rng, Seat, Setup, Stats, Ticks, Upgrades,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Playing,
    /// Some snake's run ended this long ago.
    Ending(Ticks),
    /// The snakes have been back at their starts for this long.
    Restarting(Ticks),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pickup {
    pub power: Power,
    pub area: Rect,
    /// The time until it vanishes.
    pub left: Ticks,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct BurntPatrol {
    pub spawn: Spawn,
    /// The step from which it may come back.
    pub returns_at: Steps,
}

#[derive(Clone, Debug, Hash)]
pub struct Classic {
    pub layout: Layout,
    pub variant: Variant,
    pub players: Vec<Player>,
    pub rival: Option<Rival>,
    pub rush: Option<Rush>,
    pub fruit: Vec<Fruit>,
    pub creatures: Vec<Creature>,
    pub(super) burnt: Vec<BurntPatrol>,
    pub pickup: Option<Pickup>,
    /// The boulders that are gone.
    pub smashed: Grid<bool>,
    pub phase: Phase,
    pub clock: Ticks,
    /// The steps since the snakes last left their starts. All snakes step together.
    pub steps: Steps,
    /// How far the heads have slid into their squares, out of [`STEP`].
    pub slide: u32,
    /// The points that add no speed: those from before this level, and what multipliers added.
    pub(super) points_without_speed: u32,
    /// How long some food has been missing.
    pub(super) sprout_wait: Ticks,
    /// The meals of all snakes on this level.
    pub(super) meals: u32,
    pub(super) pickups_offered: usize,
    pub(super) newest_fruit_kind: FruitKind,
    pub(super) rng: Rng,
    pub upgrades: Upgrades,
    /// The obstacle that reflexes are slowing time for.
    pub danger_ahead: Option<Point>,
    /// The patrols that have been destroyed on this level, each time counted.
    pub(super) patrols_destroyed: u32,
    /// How many more fruit the level keeps out because of compost.
    pub(super) composted_fruit: usize,
    pub(super) is_midas_apple_owed: bool,
    /// The cobra's boulders that the player has broken.
    pub(super) regrowing_boulders: Vec<Point>,
}

impl Classic {
    pub fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        let mut layout = Layout::read(level, setup.stats.len())?;
        upgrade_layout(&mut layout, setup.upgrades);
        let variant = Variant::of(&layout, setup);
        let rush = (variant == Variant::Rush).then(|| Rush::new(&mut layout));
        // The endless mode has no dash to fight a rival with.
        layout.rival = layout.rival.filter(|_| variant == Variant::Campaign);
        let mut rng = Rng::new(setup.seed);
        let player = |(seat, stats): (Seat, Stats)| Player {
            seat,
            snake: Snake::new(layout.starts[seat.index()], START_LENGTH),
            stats,
            eaten: 0,
            latest_meal_points: 0,
            chain: Chain::default(),
            power: None,
            has_spare_skin: setup.upgrades.has(UpgradeKind::SpareSkin),
            grace_used: 0,
            finish: None,
            out_since: None,
        };
        let mut world = Self {
            players: setup.seats().map(player).collect(),
            creatures: layout.patrols.iter().copied().map(Creature::new).collect(),
            variant,
            rival: None,
            rush,
            burnt: Vec::new(),
            pickup: None,
            smashed: Grid::new(layout.board.size(), false),
            steps: 0,
            points_without_speed: setup.stats.iter().map(|stats| stats.score).max().unwrap_or(0),
            meals: 0,
            pickups_offered: 0,
            layout,
            fruit: Vec::new(),
            phase: Phase::Playing,
            clock: 0,
            slide: STEP,
            sprout_wait: 0,
            newest_fruit_kind: rng.pick(&FruitKind::ALL),
            rng,
            upgrades: setup.upgrades,
            danger_ahead: None,
            patrols_destroyed: 0,
            composted_fruit: 0,
            is_midas_apple_owed: setup.upgrades.has(UpgradeKind::Midas),
            regrowing_boulders: Vec::new(),
        };
        world.lay_first_courses();
        if let Some(kind) = world.layout.rival {
            let mut rival = Rival::new(kind, world.layout.starts[0]);
            world.bring_rival(&mut rival, &mut Events::ignored());
            world.rival = Some(rival);
        }
        for _ in 0..world.layout.fruit + world.layout.mice {
            world.restock(&mut Events::ignored());
        }
        Ok(world)
    }

    pub fn tick(&mut self, pads: &[Pad], events: &mut Events) {
        self.clock = self.clock.wrapping_add(1);
        if let Some(rush) = &mut self.rush {
            rush.run_clock(events);
        }
        match self.phase {
            Phase::Playing if self.rush.as_ref().is_some_and(|rush| rush.time_left == 0) => {
                self.end(|_| Some(Finish::Cleared), events);
            }
            Phase::Playing => {
                self.steer(pads);
                self.start_dashes(pads, events);
                self.update_food(events);
                self.move_snakes(events);
                if self.phase == Phase::Playing {
                    self.update_rival(events);
                }
            }
            Phase::Ending(age) if self.is_skipping(age, pads) => {
                // Skipping plays every beat that is left, so that it pays just the same.
                for beat_age in age..ENDING {
                    self.shed(beat_age, events);
                }
                self.leave_ending(events);
            }
            Phase::Ending(age) if age < ENDING => {
                self.phase = Phase::Ending(age + 1);
                self.shed(age, events);
            }
            Phase::Ending(_) => self.leave_ending(events),
            Phase::Restarting(age) => {
                self.steer(pads);
                let sets_off_early = self.is_solo() && Heading::pressed(&pads[0]).next().is_some();
                let is_waiting = age < RESTART_WAIT && !sets_off_early;
                self.phase = if is_waiting { Phase::Restarting(age + 1) } else { Phase::Playing };
            }
            Phase::Over(_) => {}
        }
    }

    /// A dash that came too late must not skip the sight of how play ended.
    fn is_skipping(&self, age: Ticks, pads: &[Pad]) -> bool {
        let is_allowed = age >= FLASH || !self.variant.has_dash();
        is_allowed && pads.iter().any(|pad| pad.pressed.has(Button::A))
    }

    fn leave_ending(&mut self, events: &mut Events) {
        match self.decided_outcome() {
            Some(outcome) => self.phase = Phase::Over(outcome),
            None => self.restart(events),
        }
    }

    /// Whether the level is cleared or the duel decided, though its ending may still be playing.
    pub fn is_decided(&self) -> bool {
        self.decided_outcome().is_some()
    }

    /// Keeps the first legal turn of the ready beat. A queue of them would steer on long after the
    /// keys.
    pub fn wait(&mut self, pads: &[Pad]) {
        for (Player { snake, .. }, pad) in self.players.iter_mut().zip(pads) {
            for heading in Heading::pressed(pad) {
                if !snake.is_turning() {
                    snake.steer(heading);
                }
            }
        }
    }

    pub fn stats(&self, seat: Seat) -> Stats {
        self.players[seat.index()].stats
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    /// Whether a snake burns through boulders and patrols just now.
    pub fn is_burning(&self, player: &Player) -> bool {
        player.has(Power::Chilli)
            || (self.upgrades.has(UpgradeKind::FireDash) && player.snake.is_dashing())
    }

    pub fn is_solo(&self) -> bool {
        self.players.len() == 1
    }

    /// The players whose snakes are on the board.
    pub fn playing(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.is_out())
    }

    /// The meals that clear the level, or win the round.
    pub fn quota(&self) -> Option<u32> {
        if self.is_solo() { self.layout.quota } else { Some(DUEL_QUOTA) }
    }

    /// The speed without a snail, which rises a little with every point that is won on the level,
    /// or in a rush with every half that is eaten bare.
    pub fn speed(&self) -> u32 {
        if let Some(rush) = &self.rush {
            return self.layout.speed + rush.gears * SPEED_A_GEAR;
        }
        let best = self.players.iter().map(|player| player.stats.score).max().unwrap_or(0);
        let won = u64::from(best.saturating_sub(self.points_without_speed));
        let gain = u64::from(MOST_SPEED_GAIN) * won / (won + u64::from(SCORE_FOR_HALF_THE_GAIN));
        self.layout.speed + gain as u32
    }

    /// The speed that things move at just now, which a snail and reflexes lower, and overdrive raises.
    pub fn current_speed(&self) -> u32 {
        let is_slowed = self.playing().any(|player| player.has(Power::Snail));
        let mut speed = self.speed() * if is_slowed { SNAIL_SPEED_PERCENT } else { 100 } / 100;
        if self.upgrades.has(UpgradeKind::Overdrive) {
            let steps_up = self.players[0].chain.multiplier() - 1;
            speed += speed * steps_up * OVERDRIVE_SPEED_PERCENT / 100;
        }
        if self.danger_ahead.is_some() {
            speed = speed * REFLEX_SPEED_PERCENT / 100;
        }
        speed
    }

    /// Whether the quota is eaten, and the golden apple is still to be caught.
    pub fn is_chasing_prize(&self) -> bool {
        let player = &self.players[0];
        self.layout.prize && self.is_solo() && self.quota() == Some(player.eaten)
    }

    /// Whether the latest meal was one that pays.
    pub fn are_meals_paid(&self) -> bool {
        self.layout.rival.is_none() || self.meals <= PAID_MEALS_WITH_RIVAL
    }

    /// Whether the latest patrol to be destroyed was one that pays.
    pub fn are_patrols_paid(&self) -> bool {
        self.upgrades.is_empty() || self.patrols_destroyed <= PAID_PATROLS_WITH_UPGRADES
    }

    fn start_dashes(&mut self, pads: &[Pad], events: &mut Events) {
        for (seat, pad) in Seat::all(self.players.len()).zip(pads) {
            let player = &mut self.players[seat.index()];
            let is_free = self.variant.has_dash() && !player.is_out() && !player.snake.is_dashing();
            if !is_free || !pad.pressed.has(DASH_BUTTON) {
                continue;
            }
            if player.snake.can_pay_for_dash() {
                events.push(Event::Dashed(seat));
                let lost = player.snake.dash();
                self.lose_segments(seat, &lost, events);
            } else {
                events.push(Event::TooShortToDash(seat));
            }
        }
    }

    /// Queues a turn for each press of a direction. Holding one does nothing.
    fn steer(&mut self, pads: &[Pad]) {
        for (player, pad) in self.players.iter_mut().zip(pads) {
            for heading in Heading::pressed(pad) {
                player.snake.steer(heading);
            }
        }
    }
}
