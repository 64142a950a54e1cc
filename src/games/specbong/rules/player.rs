//! One player's lot: what their climber jumps, smashes, picks up and is hit by.

use super::climber::{Climber, Motion, Movement};
use super::event::{Cause, Event, PlayerEvent};
use super::icicle::Icicle;
use super::snow::{Ball, Snow};
use super::steering::{Steering, Surroundings, nearest_ladder, way};
use super::tasks::{Missile, Tasks, is_on_target};
use super::terrain::{Holes, Terrain};
use super::weather::{Flood, Strike};
use crate::games::specbong::level::{Cycle, Goal, ItemKind, Spot, Stage, distance_squared};
use crate::games::specbong::tuning::*;
use crate::machine::{Events, Pad, Point, Seat, Stats, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KnockOut {
    pub cause: Cause,
    /// The ticks since it happened.
    pub age: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub seat: Seat,
    pub climber: Climber,
    pub stats: Stats,
    pub has_won: bool,
    /// In a race, how many did better, once that is known.
    pub place: Option<usize>,
    racing: bool,
    pub out: Option<KnockOut>,
    /// The ticks of safety, and of the mallet, that are left.
    pub safety: Ticks,
    pub mallet: Ticks,
    /// The start, or the lantern that was lit last.
    pub checkpoint: Spot,
    pub tasks: Tasks,
    pub holes: Holes,
    pub strike: Strike,
    pub flood: Option<Flood>,
    steering: Steering,
    /// The balls cleared in this jump.
    chain: u32,
    /// A bit for each floor that the climber has jumped from, and the balls that may still pay.
    visited: u128,
    paid_balls: u8,
}

impl Player {
    pub fn new(seat: Seat, stats: Stats, racing: bool, stage: &Stage) -> Self {
        Self {
            seat,
            climber: Climber::new(stage.start.at),
            stats,
            has_won: false,
            place: None,
            racing,
            out: None,
            safety: 0,
            mallet: 0,
            checkpoint: stage.start,
            tasks: Tasks::default(),
            holes: Holes::NONE,
            strike: Strike::default(),
            flood: Flood::under(Tasks::default().lowest(stage.start.at.y, stage), stage),
            steering: Steering::default(),
            chain: 0,
            visited: 0,
            paid_balls: PAID_BALLS,
        }
    }

    pub fn terrain<'a>(&'a self, stage: &'a Stage, clock: Ticks) -> Terrain<'a> {
        Terrain { stage, holes: &self.holes, clock }
    }

    /// Whether the climber is neither knocked out nor finished.
    pub fn is_playing(&self) -> bool {
        self.out.is_none() && !self.has_won
    }

    /// How far a racer who has not finished has come. More is better.
    pub fn progress(&self, stage: &Stage) -> (usize, bool, i32) {
        let height = self.climber.stood - self.tasks.finish(stage).at.y;
        (self.tasks.done, self.tasks.rescued, if stage.goal.has_boss() { 0 } else { -height.abs() })
    }

    pub fn take_place(&mut self, place: usize, events: &mut Events<Event>) {
        self.place = Some(place);
        events.push(self.event(PlayerEvent::Placed(place)));
        self.bank(PLACE_POINTS[place], events);
    }

    /// Drops a climber who is no longer steering to the ground. A winner's holes are mended.
    pub fn come_to_rest(&mut self, stage: &Stage, clock: Ticks) {
        let holes = if self.has_won { &Holes::NONE } else { &self.holes };
        if self.out.is_some() || !self.climber.is_on_foot() && self.climber.ladder().is_none() {
            self.climber.tumble(Terrain { stage, holes, clock });
        }
    }

    /// A mallet needs both hands, so it does nothing on a ladder.
    pub fn is_swinging(&self) -> bool {
        self.mallet > 0 && self.climber.ladder().is_none()
    }

    pub fn event(&self, event: PlayerEvent) -> Event {
        Event::Player(self.seat, self.climber.at, event)
    }

    /// Moves by `pad`, and says whether that ended in a crash.
    pub fn steer(
        &mut self,
        pad: Pad,
        stage: &Stage,
        snow: &Snow,
        clock: Ticks,
        events: &mut Events<Event>,
    ) -> bool {
        self.safety = self.safety.saturating_sub(1);
        if self.mallet == 1 {
            events.push(self.event(PlayerEvent::MalletGone));
            if stage.goal == Goal::Mallets {
                self.tasks.drop_held();
            }
        }
        self.mallet = self.mallet.saturating_sub(1);
        let terrain = Terrain { stage, holes: &self.holes, clock };
        let around = Surroundings { terrain, snow };
        if let Some(way) = way(pad.pressed)
            && matches!(self.climber.motion, Motion::Standing | Motion::Running)
            && nearest_ladder(&self.climber, way, LADDER_NEAR, true, around).is_some()
        {
            events.push(self.event(PlayerEvent::Refused));
        }
        let intent = self.steering.read(pad, &self.climber, around);
        let movement = self.climber.tick(intent, terrain);
        if let Some(event) = self.strike.tick(&self.climber, terrain) {
            events.push(Event::Player(self.seat, self.strike.target, event));
        }
        if let Some(flood) = &mut self.flood {
            flood.tick(self.tasks.lowest(self.climber.stood, stage), terrain);
        }
        let Some(movement) = movement else { return false };
        if movement == Movement::Jump {
            let floor = 1 << (self.climber.floor(terrain).unwrap_or(0) % u128::BITS as usize);
            if self.visited & floor == 0 {
                self.paid_balls = PAID_BALLS;
            }
            (self.visited, self.chain) = (self.visited | floor, 0);
        }
        events.push(self.event(PlayerEvent::Did(movement)));
        movement == Movement::Crash
    }

    /// Cracks, breaks and heals thin ice, and opens the hole of a peg that has been left behind.
    pub fn wear_floors(&mut self, stage: &Stage, events: &mut Events<Event>) {
        let (seat, at) = (self.seat, self.climber.at);
        let underfoot =
            |tile: Point| (-TILE / 2 - FOOT..TILE / 2 + FOOT).contains(&(at.x - tile.x));
        for (age, tile) in self.holes.cracks.iter_mut().zip(&stage.thin_ice) {
            let trodden = self.climber.is_on_foot() && (tile.at.y - at.y).abs() < TILE;
            match *age {
                0 if !(trodden && underfoot(tile.at)) => continue,
                0 => events.push(Event::Player(seat, tile.at, PlayerEvent::IceCracked)),
                ICE_HOLDS => events.push(Event::Player(seat, tile.at, PlayerEvent::HoleOpened)),
                _ => {}
            }
            *age = (*age + 1) % (ICE_HOLDS + ICE_HEALS);
        }
        let pegs = stage.items.iter().take_while(|item| item.kind == ItemKind::Peg);
        for (index, peg) in pegs.enumerate().filter(|&(index, _)| self.tasks.has_taken(index)) {
            if self.holes.pegs >> index & 1 == 0 && !underfoot(peg.base.at) {
                self.holes.pegs |= 1 << index;
                events.push(Event::Player(seat, peg.base.at, PlayerEvent::HoleOpened));
            }
        }
    }

    /// Picks up what is in reach, and stokes the furnace.
    pub fn collect(&mut self, stage: &Stage, snow: &Snow, events: &mut Events<Event>) {
        let at = self.climber.at;
        let near = |spot: Spot| distance_squared(spot.at, at) < GOAL_SQUARED;
        if stage.furnace.is_some_and(near) && self.tasks.held.take().is_some() {
            self.finish_task(stage, events);
        }
        // On the way back down, a lantern that is already lit is a checkpoint again.
        let lanterns =
            stage.items.iter().enumerate().filter(|(_, item)| item.kind == ItemKind::Lantern);
        let mut lit = lanterns.filter(|&(index, _)| self.tasks.has_taken(index));
        if let Some((_, lantern)) = lit.find(|(_, lantern)| near(lantern.base)) {
            self.checkpoint = lantern.base;
        }
        if self.tasks.is_turned_away(&self.climber, stage) {
            events.push(self.event(PlayerEvent::Busy(stage.goal.task())));
        }
        let Some(index) = self.tasks.take(&self.climber, stage) else { return };
        let item = stage.items[index];
        events.push(Event::Player(self.seat, item.centre(), PlayerEvent::Took(item.kind)));
        match item.kind {
            ItemKind::Gift => {
                let (taken, all) = self.tasks.gifts(stage);
                let complete = taken == all && all > 1;
                if complete {
                    events.push(self.event(PlayerEvent::AllGifts));
                }
                self.earn(if complete { ALL_GIFTS_POINTS } else { GIFT_POINTS }, events);
            }
            ItemKind::Lantern => self.checkpoint = item.base,
            ItemKind::Key | ItemKind::Peg => self.finish_task(stage, events),
            ItemKind::Coal => self.tasks.held = Some(index),
            ItemKind::Mallet => {
                self.mallet = MALLET_TIME;
                self.tasks.held = self.tasks.held.or((index < stage.tasks).then_some(index));
            }
            ItemKind::Bell => {
                let hits = is_on_target(stage, item.base.at.x, snow.clock);
                self.tasks.missile =
                    Some(Missile { item: index, from: item.base.at, age: 0, hits });
            }
        }
    }

    /// Frees the penguin, or wins, if the climber has come to the place for that.
    pub fn arrive(&mut self, stage: &Stage, events: &mut Events<Event>) {
        let Self { climber, tasks, out, .. } = *self;
        let near = distance_squared(climber.at, tasks.finish(stage).at) <= GOAL_SQUARED;
        let landed = !climber.is_committed() && climber.ladder().is_none() && out.is_none();
        let event = match (stage.goal.has_boss(), near && landed, tasks.done == stage.tasks) {
            (true, _, false) | (false, false, _) => return,
            (false, true, false) => PlayerEvent::CageLocked,
            _ if stage.sled.is_some() && !tasks.rescued => {
                (self.tasks.rescued, self.checkpoint, self.visited) = (true, stage.penguin, 0);
                PlayerEvent::Rescued
            }
            _ => {
                // A boss that falls to the last blow of a climber's last life is still beaten.
                (self.has_won, self.stats.lives) = (true, self.stats.lives.max(1));
                PlayerEvent::Arrived
            }
        };
        events.push(self.event(event));
    }

    /// A missile flies on even when its sender is knocked out.
    pub fn follow_missile(&mut self, stage: &Stage, events: &mut Events<Event>) {
        match self.tasks.fly() {
            Some(true) => self.finish_task(stage, events),
            Some(false) => events.push(self.event(PlayerEvent::Missed)),
            None => {}
        }
    }

    fn finish_task(&mut self, stage: &Stage, events: &mut Events<Event>) {
        self.tasks.done += 1;
        if stage.goal.has_boss() {
            self.strike.provoke();
        }
        events.push(self.event(PlayerEvent::TaskDone(stage.tasks - self.tasks.done)));
        self.earn(TASK_POINTS, events);
    }

    /// Pays for `ball` if it is passing under a jump, and says whether the mallet smashed it.
    pub fn meet(&mut self, ball: &mut Ball, goal: Goal, events: &mut Events<Event>) -> bool {
        let gap = ball.centre() - self.climber.centre();
        let distance = distance_squared(gap, Point::ZERO);
        if self.mallet_touches(ball.centre()) {
            events.push(Event::Player(self.seat, ball.centre(), PlayerEvent::Smashed));
            if let Some(item) = self.tasks.held.take_if(|_| goal == Goal::Mallets) {
                self.tasks.missile = Some(Missile { item, from: ball.at, age: 0, hits: true });
                // The second ball of a pair would hit a climber whose hands are suddenly empty.
                (self.mallet, self.safety) = (0, self.safety.max(3 * PAIR_DELAY));
            } else {
                self.earn(SMASH_POINTS, events);
            }
            return true;
        }
        let jumping = matches!(self.climber.motion, Motion::Airborne { .. });
        let under = gap.x.abs() <= 1 && (0..=CLEARANCE).contains(&gap.y) && distance >= HIT_SQUARED;
        if jumping && under && !std::mem::replace(&mut ball.cleared[self.seat.index()], true) {
            let Some(left) = self.paid_balls.checked_sub(1) else {
                events.push(self.event(PlayerEvent::Unpaid));
                return false;
            };
            events.push(Event::Player(self.seat, ball.centre(), PlayerEvent::Cleared(self.chain)));
            self.earn(JUMP_POINTS << self.chain, events);
            (self.chain, self.paid_balls) = (self.chain + 1, left);
        }
        false
    }

    /// Whether a mallet that is being swung touches something whose middle is at `centre`.
    pub fn mallet_touches(&self, centre: Point) -> bool {
        let gap = centre - self.climber.centre();
        let distance = distance_squared(gap, Point::ZERO);
        let in_front = gap.x * self.climber.facing >= 0 && gap.y < 2 * WAIST;
        self.is_swinging()
            && (distance < HIT_SQUARED || in_front && distance < MALLET_REACH_SQUARED)
    }

    /// The ball or the icicle that hits the climber.
    pub fn hit_by(&self, balls: &[Ball], icicles: &[Icicle]) -> Option<Cause> {
        let hits =
            |ball: &&Ball| distance_squared(ball.centre(), self.climber.centre()) < HIT_SQUARED;
        if let Some(ball) = balls.iter().find(hits) {
            return Some(if ball.bounce.is_some() { Cause::Hailstone } else { Cause::Snowball });
        }
        icicles.iter().any(|icicle| icicle.strikes(&self.climber, 0)).then_some(Cause::Icicle)
    }

    /// The hazard or the strike that hits the climber, or comes within `margin`.
    pub fn harmed_by(&self, stage: &Stage, clock: Ticks, margin: i32) -> Option<Cause> {
        if self.strike.hits(&self.climber, margin) {
            return Some(if stage.lightning { Cause::Lightning } else { Cause::Lob });
        }
        stage.hazard_hitting(clock, self.climber.centre(), margin).map(Cause::Hazard)
    }

    fn earn(&mut self, points: u32, events: &mut Events<Event>) {
        let points = if self.racing { points / RACE_DISCOUNT } else { points };
        events.push(self.event(PlayerEvent::Scored(points)));
        self.bank(points, events);
    }

    pub fn bank(&mut self, points: u32, events: &mut Events<Event>) {
        if self.stats.award(points, Some(EXTRA_LIVES).filter(|_| !self.racing)) {
            events.push(self.event(PlayerEvent::ExtraLife));
        }
    }

    /// A racer loses only time, and with `mercy` the last life is spared.
    pub fn knock_out(&mut self, cause: Cause, mercy: bool, events: &mut Events<Event>) {
        match (self.racing, mercy && self.stats.lives == 1) {
            (true, _) => {}
            (false, true) => events.push(self.event(PlayerEvent::Spared)),
            (false, false) => self.stats.lose_life(),
        }
        self.out = Some(KnockOut { cause, age: 0 });
        self.mallet = 0;
        // A strike that hit stays in the picture for as long as its victim lies there.
        if !matches!(cause, Cause::Lightning | Cause::Lob) {
            self.strike = Strike::default();
        }
        self.tasks.drop_held();
        events.push(self.event(PlayerEvent::KnockedOut(cause)));
    }

    pub fn come_back(&mut self, stage: &Stage, events: &mut Events<Event>) {
        (self.climber, self.steering) = (Climber::new(self.checkpoint.at), Steering::default());
        (self.out, self.safety) = (None, SAFE_RETURN);
        self.flood = Flood::under(self.tasks.lowest(self.climber.stood, stage), stage);
        self.holes.cracks = Holes::NONE.cracks;
        if self.strike.state().0 == Cycle::Active {
            self.strike = Strike::default();
        }
        events.push(self.event(PlayerEvent::Returned));
    }
}
