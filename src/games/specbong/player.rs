//! One player's lot: what their climber jumps, smashes, picks up and is hit by.

use super::assist::{Assist, Sight, nearest_ladder, way};
use super::climber::{Climber, Feat, Motion};
use super::event::{Event, News};
use super::icicle::Icicle;
use super::snow::Ball;
use super::stage::{ItemKind, Stage, distance_squared};
use super::tuning::*;
use crate::machine::{Carry, Fields, Pad, Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub seat: Seat,
    pub climber: Climber,
    pub score: u32,
    pub lives: u8,
    /// The fields since the climber was knocked out.
    pub out: Option<Fields>,
    /// The fields of safety, and of the mallet, that are left.
    pub safety: Fields,
    pub mallet: Fields,
    /// The start, or the lantern that was lit last.
    pub camp: Point,
    assist: Assist,
    /// The balls cleared in this jump.
    chain: u32,
    /// A bit for each of the stage's items. Each player has a set, so racers never tie for one.
    taken: u32,
}

impl Player {
    pub fn new(seat: Seat, Carry { score, lives }: Carry, start: Point) -> Self {
        Self {
            seat,
            climber: Climber::new(start),
            score,
            lives,
            out: None,
            safety: 0,
            mallet: 0,
            camp: start,
            assist: Assist::default(),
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

    pub fn news(&self, news: News) -> Event {
        Event::Player(self.seat, self.climber.at, news)
    }

    /// Moves by `pad`, and says whether that ended in a crash.
    pub fn steer(&mut self, pad: Pad, sight: Sight, tell: &mut impl FnMut(Event)) -> bool {
        self.safety = self.safety.saturating_sub(1);
        if self.mallet == 1 {
            tell(self.news(News::MalletGone));
        }
        self.mallet = self.mallet.saturating_sub(1);
        if let Some(way) = way(pad.pressed)
            && matches!(self.climber.motion, Motion::Standing | Motion::Running)
            && nearest_ladder(&self.climber, way, LADDER_NEAR, true, sight).is_some()
        {
            tell(self.news(News::Refused));
        }
        let intent = self.assist.read(pad, &self.climber, sight);
        let Some(feat) = self.climber.tick(intent, sight.stage, sight.clock) else { return false };
        if feat == Feat::Land {
            self.chain = 0;
        }
        tell(self.news(News::Did(feat)));
        feat == Feat::Crash
    }

    pub fn collect(&mut self, stage: &Stage, tell: &mut impl FnMut(Event)) {
        for (index, item) in stage.items.iter().enumerate() {
            let near = distance_squared(item.centre(), self.climber.centre()) < GRAB_SQUARED;
            if !near || self.has_taken(index) {
                continue;
            }
            self.taken |= 1 << index;
            tell(Event::Player(self.seat, item.centre(), News::Took(item.kind)));
            match item.kind {
                ItemKind::Gift => self.earn(GIFT_POINTS, tell),
                ItemKind::Mallet => self.mallet = MALLET_TIME,
                ItemKind::Lantern => self.camp = item.base,
            }
        }
    }

    /// Pays for `ball` if it is passing under a jump, and says whether the mallet smashed it.
    pub fn meet(&mut self, ball: &mut Ball, tell: &mut impl FnMut(Event)) -> bool {
        let gap = ball.centre() - self.climber.centre();
        let distance = distance_squared(gap, Point::ZERO);
        let in_front = gap.x * self.climber.facing >= 0 && gap.y < 2 * WAIST;
        let smashed = distance < HIT_SQUARED || in_front && distance < MALLET_REACH_SQUARED;
        if self.is_swinging() && smashed {
            tell(Event::Player(self.seat, ball.centre(), News::Smashed));
            self.earn(SMASH_POINTS, tell);
            return true;
        }
        let jumping = matches!(self.climber.motion, Motion::Airborne { .. });
        let under = gap.x.abs() <= 1 && (0..=CLEARANCE).contains(&gap.y) && distance >= HIT_SQUARED;
        if jumping && under && !std::mem::replace(&mut ball.cleared[self.seat.index()], true) {
            tell(Event::Player(self.seat, ball.centre(), News::Cleared(self.chain)));
            self.earn(JUMP_POINTS.saturating_mul(2u32.saturating_pow(self.chain)), tell);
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

    fn earn(&mut self, points: u32, tell: &mut impl FnMut(Event)) {
        tell(self.news(News::Scored(points)));
        self.bank(points, tell);
    }

    pub fn bank(&mut self, points: u32, tell: &mut impl FnMut(Event)) {
        let before = self.score;
        self.score = before.saturating_add(points);
        if self.score / EXTRA_LIFE > before / EXTRA_LIFE {
            self.lives = self.lives.saturating_add(1);
            tell(self.news(News::ExtraLife));
        }
    }

    pub fn knock_out(&mut self, tell: &mut impl FnMut(Event)) {
        (self.out, self.mallet, self.chain) = (Some(0), 0, 0);
        tell(self.news(News::KnockedOut));
    }

    pub fn come_back(&mut self, tell: &mut impl FnMut(Event)) {
        (self.climber, self.assist) = (Climber::new(self.camp), Assist::default());
        (self.out, self.safety) = (None, SAFE_RETURN);
        tell(self.news(News::Returned));
    }
}
