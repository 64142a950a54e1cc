//! One player: what their climber jumps, smashes, picks up and is hit by.

use super::climber::{Climber, Motion, Movement};
use super::event::{Cause, Event, PlayerEvent};
use super::icicle::Icicle;
use super::snow::{Ball, Snow};
use super::steering::{Steering, ladders_within};
use super::tasks::{Impact, Missile, Tasks};
use super::terrain::{Holes, Terrain};
use super::upgrades::UpgradeState;
use super::weather::{Flood, Strike};
use crate::games::specbong::level::{
    CyclePhase, Goal, Hazard, ItemKind, Spot, Stage, Surface, UpgradeKind, Vertical,
    distance_squared,
};
use crate::games::specbong::tuning::*;
use crate::machine::{Events, Pad, Point, Seat, Stats, Ticks, Upgrades};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KnockOut {
    pub cause: Cause,
    /// The ticks since it happened.
    pub age: Ticks,
}

/// How far a racer has come. More is better, and the earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    tasks_done: usize,
    carries_penguin: bool,
    /// Minus the height that is left to climb or descend.
    nearness: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub seat: Seat,
    pub climber: Climber,
    pub stats: Stats,
    pub has_won: bool,
    /// In a race, how many did better, once that is known.
    pub place: Option<usize>,
    is_racing: bool,
    pub knock_out: Option<KnockOut>,
    /// The ticks for which the climber cannot be hit.
    pub safety: Ticks,
    /// The ticks for which the climber still has a mallet.
    pub mallet: Ticks,
    /// Where the climber respawns.
    pub checkpoint: Spot,
    pub tasks: Tasks,
    pub holes: Holes,
    pub strike: Strike,
    pub flood: Option<Flood>,
    pub upgrade_state: UpgradeState,
    steering: Steering,
    /// The balls cleared in this jump.
    chain: u32,
    /// A bit for each floor that the climber has jumped from.
    visited_floors: u128,
    /// How many more balls will pay before the climber has to reach a new floor.
    paying_balls_left: u8,
}

impl Player {
    pub fn new(
        seat: Seat,
        stats: Stats,
        upgrades: Upgrades,
        is_racing: bool,
        stage: &Stage,
    ) -> Self {
        let tasks = Tasks::default();
        Self {
            seat,
            climber: Climber::new(stage.start.at).with_upgrades(upgrades),
            stats,
            has_won: false,
            place: None,
            is_racing,
            knock_out: None,
            safety: 0,
            mallet: if upgrades.has(UpgradeKind::Sledgehammer) { MALLET_TIME } else { 0 },
            checkpoint: stage.start,
            tasks,
            holes: Holes::NONE,
            strike: Strike::default(),
            flood: Flood::under(tasks.lowest(stage.start.at.y, stage), stage),
            upgrade_state: UpgradeState::default(),
            steering: Steering::default(),
            chain: 0,
            visited_floors: 0,
            paying_balls_left: PAID_BALLS,
        }
    }

    pub fn terrain<'a>(&'a self, stage: &'a Stage, clock: Ticks) -> Terrain<'a> {
        Terrain { stage, holes: &self.holes, clock }
    }

    pub fn is_knocked_out(&self) -> bool {
        self.knock_out.is_some()
    }

    /// Whether the climber is neither knocked out nor finished.
    pub fn is_playing(&self) -> bool {
        !self.is_knocked_out() && !self.has_won
    }

    /// A mallet needs both hands, so it does nothing on a ladder without a monkey's grip.
    pub fn is_swinging(&self) -> bool {
        self.mallet > 0
            && (self.climber.ladder().is_none()
                || self.climber.upgrades.has(UpgradeKind::MonkeyGrip))
    }

    /// The hazards of `stage` that this player has not wrecked, with their indices.
    pub fn hazards<'a>(
        &self,
        stage: &'a Stage,
    ) -> impl Iterator<Item = (usize, &'a Hazard)> + use<'a> {
        let wrecked = self.upgrade_state.wrecked_hazards;
        stage.hazards.iter().enumerate().filter(move |(index, _)| wrecked >> index & 1 == 0)
    }

    pub fn progress(&self, stage: &Stage) -> Progress {
        let height_left = (self.climber.standing_y - self.tasks.destination(stage).at.y).abs();
        Progress {
            tasks_done: self.tasks.done,
            carries_penguin: self.tasks.carries_penguin,
            nearness: if stage.goal.has_boss() { 0 } else { -height_left },
        }
    }

    /// Reports something that happens to this player at `at`.
    pub fn report_at(&self, at: Point, event: PlayerEvent, events: &mut Events<Event>) {
        events.push(Event::Player { seat: self.seat, at, event });
    }

    /// Reports something that happens where the climber is.
    fn report(&self, event: PlayerEvent, events: &mut Events<Event>) {
        self.report_at(self.climber.at, event, events);
    }

    /// Counts down the climber's safety, mallet and robin.
    pub fn run_timers(&mut self, goal: Goal, events: &mut Events<Event>) {
        self.safety = self.safety.saturating_sub(1);
        self.upgrade_state.robin_rest = self.upgrade_state.robin_rest.saturating_sub(1);
        if self.mallet == 1 {
            self.report(PlayerEvent::MalletExpired, events);
            if goal == Goal::Mallets {
                self.tasks.drop_held();
            }
        }
        self.mallet = self.mallet.saturating_sub(1);
    }

    /// Moves the climber by `pad`, and then the weather that follows the climber.
    pub fn steer(
        &mut self,
        pad: Pad,
        stage: &Stage,
        snow: &Snow,
        clock: Ticks,
        events: &mut Events<Event>,
    ) -> Option<Movement> {
        let terrain = Terrain { stage, holes: &self.holes, clock };
        if let Some(direction) = Vertical::held(pad.pressed)
            && matches!(self.climber.motion, Motion::Standing | Motion::Running)
            && ladders_within(LADDER_NEAR, &self.climber, direction, terrain)
                .any(|ladder| ladder.broken)
        {
            self.report(PlayerEvent::TriedBrokenLadder, events);
        }
        let intent = self.steering.read(pad, &self.climber, terrain, snow);
        let movement = self.climber.tick(intent, terrain);
        if let Some(event) = self.strike.tick(&self.climber, terrain) {
            self.report_at(self.strike.target, event, events);
        }
        if let Some(flood) = &mut self.flood {
            flood.tick(self.tasks.lowest(self.climber.standing_y, stage), terrain);
        }
        let movement = movement?;
        if movement == Movement::Jump {
            self.begin_jump_from(self.climber.floor(terrain).unwrap_or(0));
        }
        self.report(PlayerEvent::Moved(movement), events);
        Some(movement)
    }

    fn begin_jump_from(&mut self, floor: usize) {
        let floor_bit = 1 << (floor % u128::BITS as usize);
        if self.visited_floors & floor_bit == 0 {
            self.paying_balls_left = PAID_BALLS;
        }
        self.visited_floors |= floor_bit;
        self.chain = 0;
    }

    /// Drops a climber who is no longer steering to the ground. A winner falls through no holes.
    pub fn come_to_rest(&mut self, stage: &Stage, clock: Ticks) {
        let holes = if self.has_won { &Holes::NONE } else { &self.holes };
        let is_in_the_air = !self.climber.is_on_foot() && self.climber.ladder().is_none();
        if self.is_knocked_out() || is_in_the_air {
            self.climber.tumble(Terrain { stage, holes, clock });
        }
    }

    /// Cracks, breaks and heals thin ice, and opens the hole of a peg that has been left behind.
    pub fn update_holes(&mut self, stage: &Stage, events: &mut Events<Event>) {
        let feet = self.climber.at;
        let is_over =
            |tile: Point| (-TILE / 2 - FOOT..TILE / 2 + FOOT).contains(&(feet.x - tile.x));
        for (index, tile) in stage.thin_ice.iter().enumerate() {
            let age = self.holes.cracks[index];
            if age == 0 {
                let is_level = (tile.at.y - feet.y).abs() < TILE;
                let is_trodden = self.climber.is_on_foot() && is_level && is_over(tile.at);
                if !is_trodden || self.climber.upgrades.has(UpgradeKind::Crampons) {
                    continue;
                }
                self.report_at(tile.at, PlayerEvent::IceCracked, events);
            } else if age == ICE_HOLDS {
                self.report_at(tile.at, PlayerEvent::HoleOpened, events);
            }
            self.holes.cracks[index] = (age + 1) % (ICE_HOLDS + ICE_HEALS);
        }
        if stage.goal == Goal::Pegs {
            for (index, peg) in stage.tasks().iter().enumerate() {
                let is_loose =
                    self.tasks.has_taken(index) && !self.holes.is_open(Surface::Peg(index));
                if is_loose && !is_over(peg.base.at) {
                    self.holes.pegs |= 1 << index;
                    self.report_at(peg.base.at, PlayerEvent::HoleOpened, events);
                }
            }
        }
    }

    /// Stokes the furnace, and picks up what is in reach.
    pub fn collect(&mut self, stage: &Stage, snow: &Snow, events: &mut Events<Event>) {
        let feet = self.climber.at;
        let is_near = |spot: Spot| distance_squared(spot.at, feet) < ARRIVAL_SQUARED;
        if self.tasks.held.is_some() && stage.furnace.is_some_and(is_near) {
            self.tasks.held = None;
            self.finish_task(stage, events);
        }
        // On the way back down, a lantern that is already lit is a checkpoint again.
        for (index, item) in stage.items.iter().enumerate() {
            if item.kind == ItemKind::Lantern && self.tasks.has_taken(index) && is_near(item.base) {
                self.checkpoint = item.base;
                break;
            }
        }
        if self.tasks.is_touching_blocked_task(&self.climber, stage) {
            self.report(PlayerEvent::Busy(stage.goal.spec().task), events);
        }
        if let Some(index) = self.tasks.take(&self.climber, stage) {
            self.use_item(index, stage, snow, events);
        }
    }

    fn use_item(&mut self, index: usize, stage: &Stage, snow: &Snow, events: &mut Events<Event>) {
        let item = stage.items[index];
        self.report_at(item.centre(), PlayerEvent::Took(item.kind), events);
        if item.kind.is_magnetic() && self.climber.upgrades.has(UpgradeKind::Magnet) {
            self.report_at(item.centre(), PlayerEvent::Used(UpgradeKind::Magnet), events);
        }
        match item.kind {
            ItemKind::Gift => {
                let gifts = self.tasks.gifts(stage);
                if gifts.taken == gifts.total && gifts.total > 1 {
                    self.report(PlayerEvent::TookAllGifts, events);
                    self.earn(ALL_GIFTS_POINTS, events);
                } else {
                    self.earn(GIFT_POINTS, events);
                }
                let fills_sack =
                    gifts.taken == gifts.total && self.climber.upgrades.has(UpgradeKind::Sack);
                if fills_sack && self.stats.lives < SACK_MOST_LIVES {
                    self.stats.lives += 1;
                    self.report(PlayerEvent::ExtraLife, events);
                }
                self.light_firecrackers(events);
            }
            ItemKind::Lantern => {
                self.checkpoint = item.base;
                if self.climber.upgrades.has(UpgradeKind::Lamplighter) {
                    self.mallet = MALLET_TIME;
                    self.report(PlayerEvent::Used(UpgradeKind::Lamplighter), events);
                }
            }
            ItemKind::Key | ItemKind::Peg => self.finish_task(stage, events),
            ItemKind::Coal => self.tasks.held = Some(index),
            ItemKind::Mallet => {
                self.mallet = MALLET_TIME;
                if index < stage.task_count {
                    self.tasks.held = Some(index);
                }
            }
            ItemKind::Bell => {
                let from = item.base.at;
                let will_hit = stage.is_bell_on_target(from.x, snow.clock);
                self.tasks.missile = Some(Missile { item: index, from, age: 0, will_hit });
            }
        }
    }

    /// Wins, or picks the penguin up, if the climber has done what that takes.
    pub fn check_goal(&mut self, stage: &Stage, events: &mut Events<Event>) {
        let is_all_done = self.tasks.done == stage.task_count;
        if stage.goal.has_boss() {
            if is_all_done {
                self.win(events);
            }
            return;
        }
        let destination = self.tasks.destination(stage);
        let has_arrived = distance_squared(self.climber.at, destination.at) <= ARRIVAL_SQUARED
            && matches!(self.climber.motion, Motion::Standing | Motion::Running)
            && !self.is_knocked_out();
        if !has_arrived {
            return;
        }
        if !is_all_done {
            self.report(PlayerEvent::CageLocked, events);
        } else if stage.sled.is_some() && !self.tasks.carries_penguin {
            self.tasks.carries_penguin = true;
            self.checkpoint = stage.penguin;
            // Every floor pays again on the way down.
            self.visited_floors = 0;
            self.report(PlayerEvent::Rescued, events);
        } else {
            self.win(events);
        }
    }

    fn win(&mut self, events: &mut Events<Event>) {
        // A far rival may turn out to have finished first.
        if self.is_racing && events.defers_fate_of(self.seat) {
            return;
        }
        self.has_won = true;
        // A boss that falls to the last blow of a climber's last life is still beaten.
        self.stats.lives = self.stats.lives.max(1);
        self.report(PlayerEvent::Won, events);
    }

    pub fn take_place(&mut self, place: usize, events: &mut Events<Event>) {
        self.place = Some(place);
        self.report(PlayerEvent::Placed(place), events);
        self.add_to_score(PLACE_POINTS[place], events);
    }

    /// A missile flies on even when its sender is knocked out.
    pub fn advance_missile(&mut self, stage: &Stage, events: &mut Events<Event>) {
        match self.tasks.advance_missile() {
            Some(Impact::Hit) => self.finish_task(stage, events),
            Some(Impact::Miss) => {
                // Otherwise ringing a bell over and over would do as well as watching the boss.
                self.strike.provoke();
                self.report(PlayerEvent::MissedBoss, events);
            }
            None => {}
        }
    }

    fn finish_task(&mut self, stage: &Stage, events: &mut Events<Event>) {
        self.tasks.done += 1;
        if stage.goal.has_boss() {
            self.strike.provoke();
        }
        self.report(PlayerEvent::TaskDone { left: stage.task_count - self.tasks.done }, events);
        self.earn(TASK_POINTS, events);
        self.light_firecrackers(events);
    }

    fn light_firecrackers(&mut self, events: &mut Events<Event>) {
        if self.climber.upgrades.has(UpgradeKind::Firecrackers) && self.is_playing() {
            self.upgrade_state.is_fuse_lit = true;
            self.report(PlayerEvent::Used(UpgradeKind::Firecrackers), events);
        }
    }

    /// Whether a mallet that is being swung touches something whose centre is at `centre`.
    pub fn mallet_touches(&self, centre: Point) -> bool {
        if !self.is_swinging() {
            return false;
        }
        let gap = centre - self.climber.centre();
        let is_in_front = gap.x * self.climber.facing.sign() >= 0 && gap.y < 2 * WAIST;
        let reach_squared = if is_in_front { MALLET_REACH_SQUARED } else { HIT_SQUARED };
        distance_squared(gap, Point::ZERO) < reach_squared
    }

    /// Scores for `ball`, or sends it back at the boss.
    pub fn smash(&mut self, ball: &Ball, goal: Goal, events: &mut Events<Event>) {
        self.report_at(ball.centre(), PlayerEvent::SmashedBall, events);
        if goal == Goal::Mallets
            && let Some(item) = self.tasks.held
        {
            self.tasks.held = None;
            self.tasks.missile = Some(Missile { item, from: ball.at, age: 0, will_hit: true });
            self.mallet = 0;
            // The second ball of a pair would hit a climber whose hands are suddenly empty.
            self.safety = self.safety.max(3 * PAIR_DELAY);
        } else {
            self.reward_smash(events);
        }
    }

    /// Smashes `ball` if an upgrade can, and says whether one did.
    pub fn smash_by_upgrade(
        &mut self,
        ball: &Ball,
        goal: Goal,
        events: &mut Events<Event>,
    ) -> bool {
        let smasher = self.upgrade_state.smasher_of(ball, &self.climber, self.is_swinging());
        let Some(upgrade) = smasher else { return false };
        if upgrade == UpgradeKind::SpikedBoots {
            self.climber.bounce();
        } else if upgrade == UpgradeKind::Robin {
            self.upgrade_state.robin_rest = ROBIN_REST;
            self.report_at(ball.centre(), PlayerEvent::Used(upgrade), events);
        }
        self.smash(ball, goal, events);
        true
    }

    /// Wrecks each hazard that a sledgehammer is touching.
    pub fn wreck_hazards(&mut self, stage: &Stage, clock: Ticks, events: &mut Events<Event>) {
        for (index, hazard) in self.hazards(stage) {
            let position = hazard.position(&stage.floors, clock);
            let centre = position.map_or(hazard.home.at, |position| position.centre);
            if self.mallet_touches(centre) {
                self.upgrade_state.wrecked_hazards |= 1 << index;
                self.report_at(centre, PlayerEvent::WreckedHazard, events);
                self.reward_smash(events);
            }
        }
    }

    fn reward_smash(&mut self, events: &mut Events<Event>) {
        if self.climber.upgrades.has(UpgradeKind::HotStreak) {
            self.mallet = MALLET_TIME.min(self.mallet + STREAK_MALLET_TIME);
        }
        if self.upgrade_state.paid_smashes < PAID_SMASHES {
            // Without upgrades, the stage's own mallets are limit enough.
            self.upgrade_state.paid_smashes += u8::from(!self.climber.upgrades.is_empty());
            self.earn(SMASH_POINTS, events);
        }
    }

    fn count_hurdle(&mut self, events: &mut Events<Event>) {
        self.upgrade_state.hurdles = (self.upgrade_state.hurdles + 1) % HURDLES_PER_MALLET;
        if self.upgrade_state.hurdles == 0 {
            self.mallet = self.mallet.max(HURDLE_MALLET_TIME);
            self.report(PlayerEvent::Used(UpgradeKind::Hurdler), events);
        }
    }

    /// Loses a hard hat in place of a life, and says whether there was one to lose.
    pub fn lose_hat(&mut self, events: &mut Events<Event>) -> bool {
        if !self.upgrade_state.wears_hat(&self.climber) {
            return false;
        }
        // A jump that is on its way may yet save the hat.
        if !events.awaits_keys_of(self.seat) {
            self.upgrade_state.has_lost_hat = true;
            self.safety = HAT_SAFETY;
            self.report(PlayerEvent::Used(UpgradeKind::HardHat), events);
        }
        true
    }

    /// Pays for `ball` if it is passing under a jump for the first time.
    pub fn score_jump_over(&mut self, ball: &mut Ball, events: &mut Events<Event>) {
        let gap = ball.centre() - self.climber.centre();
        let is_passing_under = self.climber.is_airborne()
            && gap.x.abs() <= 1
            && (0..=CLEARANCE).contains(&gap.y)
            && distance_squared(gap, Point::ZERO) >= HIT_SQUARED;
        if !is_passing_under || ball.cleared[self.seat.index()] {
            return;
        }
        ball.cleared[self.seat.index()] = true;
        if self.climber.upgrades.has(UpgradeKind::Hurdler) {
            self.count_hurdle(events);
        }
        if self.paying_balls_left == 0 {
            self.report(PlayerEvent::JumpUnpaid, events);
            return;
        }
        self.report_at(ball.centre(), PlayerEvent::JumpedBall { chain: self.chain }, events);
        self.earn(JUMP_POINTS << self.chain, events);
        self.chain += 1;
        self.paying_balls_left -= 1;
    }

    /// The kind of ball that hits the climber, if one does.
    pub fn hit_by_ball(&self, balls: &[Ball]) -> Option<Cause> {
        let centre = self.climber.centre();
        let ball =
            balls.iter().find(|ball| distance_squared(ball.centre(), centre) < HIT_SQUARED)?;
        Some(if ball.is_hailstone() { Cause::Hailstone } else { Cause::Snowball })
    }

    /// The icicle, the strike or the hazard that hits the climber, or comes within `margin`.
    pub fn hit_by_stage(
        &self,
        stage: &Stage,
        icicles: &[Icicle],
        clock: Ticks,
        margin: i32,
    ) -> Option<Cause> {
        let has_umbrella = self.climber.upgrades.has(UpgradeKind::Umbrella);
        if !has_umbrella && icicles.iter().any(|icicle| icicle.hits(&self.climber, margin)) {
            Some(Cause::Icicle)
        } else if (stage.lightning || !has_umbrella) && self.strike.hits(&self.climber, margin) {
            Some(if stage.lightning { Cause::Lightning } else { Cause::Lob })
        } else {
            let centre = self.climber.centre();
            let mut hazards = self.hazards(stage).map(|(_, hazard)| hazard);
            let hazard =
                hazards.find(|hazard| hazard.hits(&stage.floors, clock, centre, margin))?;
            Some(Cause::Hazard(hazard.kind))
        }
    }

    /// What `points` count for.
    fn worth(&self, points: u32) -> u32 {
        if self.climber.upgrades.has(UpgradeKind::Dare) { 2 * points } else { points }
    }

    /// Scores points that show over the climber. In a race they count for little.
    fn earn(&mut self, points: u32, events: &mut Events<Event>) {
        let points = if self.is_racing { points / RACE_DISCOUNT } else { points };
        self.report(PlayerEvent::Scored(self.worth(points)), events);
        self.add_to_score(points, events);
    }

    pub fn add_to_score(&mut self, points: u32, events: &mut Events<Event>) {
        let extra_lives = if self.is_racing { None } else { Some(EXTRA_LIVES) };
        if self.stats.award(self.worth(points), extra_lives) {
            self.report(PlayerEvent::ExtraLife, events);
        }
    }

    /// A racer loses only time, and with `mercy` the last life is spared.
    pub fn knock_out(&mut self, cause: Cause, mercy: bool, events: &mut Events<Event>) {
        if events.defers_fate_of(self.seat) {
            return;
        }
        if !self.is_racing {
            if mercy && self.stats.lives == 1 {
                self.report(PlayerEvent::Spared, events);
            } else {
                self.stats.lose_life();
            }
        }
        self.knock_out = Some(KnockOut { cause, age: 0 });
        self.mallet = 0;
        // A strike that hit stays in the picture for as long as its victim lies there.
        if !matches!(cause, Cause::Lightning | Cause::Lob) {
            self.strike = Strike::default();
        }
        self.tasks.drop_held();
        self.report(PlayerEvent::KnockedOut(cause), events);
    }

    pub fn respawn(&mut self, stage: &Stage, events: &mut Events<Event>) {
        self.climber = Climber::new(self.checkpoint.at).with_upgrades(self.climber.upgrades);
        self.steering = Steering::default();
        self.knock_out = None;
        self.safety = RESPAWN_SAFETY;
        self.flood = Flood::under(self.tasks.lowest(self.climber.standing_y, stage), stage);
        self.holes.cracks = Holes::NONE.cracks;
        if self.strike.state().phase == CyclePhase::Active {
            self.strike = Strike::default();
        }
        self.report(PlayerEvent::Respawned, events);
    }
}
