//! One player's lot: what their climber jumps, smashes, picks up and is hit by.

use super::super::level::{ItemKind, Stage, distance_squared};
use super::super::tuning::*;
use super::climber::{Climber, Motion, Movement};
use super::event::{Event, PlayerEvent};
use super::icicle::Icicle;
use super::snow::Ball;
use super::steering::{Steering, Surroundings, nearest_ladder, way};
use crate::machine::{Events, Fields, Pad, Point, Seat, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub seat: Seat,
    pub climber: Climber,
    pub stats: Stats,
    pub has_won: bool,
    /// The fields since the climber was knocked out.
    pub out: Option<Fields>,
    /// The fields of safety, and of the mallet, that are left.
    pub safety: Fields,
    pub mallet: Fields,
    /// The start, or the lantern that was lit last.
    pub checkpoint: Point,
    steering: Steering,
    /// The balls cleared in this jump.
    chain: u32,
    /// A bit for each of the stage's items. Each player has a set, so racers never tie for one.
    taken: u32,
}

impl Player {
    pub fn new(seat: Seat, stats: Stats, start: Point) -> Self {
        Self {
            seat,
            climber: Climber::new(start),
            stats,
            has_won: false,
            out: None,
            safety: 0,
            mallet: 0,
            checkpoint: start,
            steering: Steering::default(),
            chain: 0,
            taken: 0,
        }
    }

    pub fn has_taken(&self, item: usize) -> bool {
        self.taken >> item & 1 == 1
    }

    /// A mallet needs both hands, so it does nothing on a ladder.
    pub fn is_swinging(&self) -> bool {
        self.mallet > 0 && self.climber.ladder().is_none()
    }

    pub fn event(&self, event: PlayerEvent) -> Event {
        Event::Player(self.seat, self.climber.at, event)
    }

    /// Moves by `pad`, and says whether that ended in a crash.
    pub fn steer(&mut self, pad: Pad, around: Surroundings, events: &mut Events<Event>) -> bool {
        self.safety = self.safety.saturating_sub(1);
        if self.mallet == 1 {
            events.push(self.event(PlayerEvent::MalletGone));
        }
        self.mallet = self.mallet.saturating_sub(1);
        if let Some(way) = way(pad.pressed)
            && matches!(self.climber.motion, Motion::Standing | Motion::Running)
            && nearest_ladder(&self.climber, way, LADDER_NEAR, true, around).is_some()
        {
            events.push(self.event(PlayerEvent::Refused));
        }
        let intent = self.steering.read(pad, &self.climber, around);
        let Some(movement) = self.climber.tick(intent, around.stage, around.clock) else {
            return false;
        };
        if movement == Movement::Land {
            self.chain = 0;
        }
        events.push(self.event(PlayerEvent::Did(movement)));
        movement == Movement::Crash
    }

    pub fn collect(&mut self, stage: &Stage, events: &mut Events<Event>) {
        for (index, item) in stage.items.iter().enumerate() {
            let near = distance_squared(item.centre(), self.climber.centre()) < GRAB_SQUARED;
            if !near || self.has_taken(index) {
                continue;
            }
            self.taken |= 1 << index;
            events.push(Event::Player(self.seat, item.centre(), PlayerEvent::Took(item.kind)));
            match item.kind {
                ItemKind::Gift => self.earn(GIFT_POINTS, events),
                ItemKind::Mallet => self.mallet = MALLET_TIME,
                ItemKind::Lantern => self.checkpoint = item.base,
            }
        }
    }

    /// Pays for `ball` if it is passing under a jump, and says whether the mallet smashed it.
    pub fn meet(&mut self, ball: &mut Ball, events: &mut Events<Event>) -> bool {
        let gap = ball.centre() - self.climber.centre();
        let distance = distance_squared(gap, Point::ZERO);
        let in_front = gap.x * self.climber.facing >= 0 && gap.y < 2 * WAIST;
        let smashed = distance < HIT_SQUARED || in_front && distance < MALLET_REACH_SQUARED;
        if self.is_swinging() && smashed {
            events.push(Event::Player(self.seat, ball.centre(), PlayerEvent::Smashed));
            self.earn(SMASH_POINTS, events);
            return true;
        }
        let jumping = matches!(self.climber.motion, Motion::Airborne { .. });
        let under = gap.x.abs() <= 1 && (0..=CLEARANCE).contains(&gap.y) && distance >= HIT_SQUARED;
        if jumping && under && !std::mem::replace(&mut ball.cleared[self.seat.index()], true) {
            events.push(Event::Player(self.seat, ball.centre(), PlayerEvent::Cleared(self.chain)));
            self.earn(JUMP_POINTS.saturating_mul(2u32.saturating_pow(self.chain)), events);
            self.chain += 1;
        }
        false
    }

    pub fn is_hit(&self, balls: &[Ball], icicles: &[Icicle]) -> bool {
        let hits =
            |ball: &Ball| distance_squared(ball.centre(), self.climber.centre()) < HIT_SQUARED;
        self.safety == 0
            && (balls.iter().any(hits) || icicles.iter().any(|each| each.strikes(&self.climber)))
    }

    fn earn(&mut self, points: u32, events: &mut Events<Event>) {
        events.push(self.event(PlayerEvent::Scored(points)));
        self.bank(points, events);
    }

    pub fn bank(&mut self, points: u32, events: &mut Events<Event>) {
        if self.stats.award(points, Some(EXTRA_LIVES)) {
            events.push(self.event(PlayerEvent::ExtraLife));
        }
    }

    /// A racer loses only time.
    pub fn knock_out(&mut self, race: bool, events: &mut Events<Event>) {
        if !race {
            self.stats.lose_life();
        }
        (self.out, self.mallet, self.chain) = (Some(0), 0, 0);
        events.push(self.event(PlayerEvent::KnockedOut));
    }

    pub fn come_back(&mut self, events: &mut Events<Event>) {
        (self.climber, self.steering) = (Climber::new(self.checkpoint), Steering::default());
        (self.out, self.safety) = (None, SAFE_RETURN);
        events.push(self.event(PlayerEvent::Returned));
    }
}
