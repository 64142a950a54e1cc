//! The yetis, and the snowballs that they send down the stage.

use super::climber::Climber;
use super::event::Event;
use crate::games::specbong::level::{Floor, LadderEnd, Side, Stage, Surface, Vertical};
use crate::games::specbong::tuning::*;
use crate::machine::{Events, Point, Rng, Ticks};
use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BallMotion {
    Rolling { floor: usize, heading: Side },
    Falling,
    Descending { ladder: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ball {
    /// Its lowest point.
    pub at: Point,
    pub motion: BallMotion,
    /// The number of its throw, which the two of a pair share.
    pub throw: u32,
    pub paired: bool,
    /// For a hailstone, how far it has come since it last fell. A snowball has None.
    pub bounce: Option<i32>,
    /// Whether each seat has been paid for jumping it.
    pub cleared: [bool; MOST_SEATS],
}

impl Ball {
    /// A snowball that rolls downhill from `x` on `floor`.
    pub fn on(floor: usize, x: i32, stage: &Stage) -> Self {
        Self {
            at: stage.floors[floor].point(x),
            motion: BallMotion::Rolling { floor, heading: stage.floors[floor].downhill },
            throw: 0,
            paired: false,
            bounce: None,
            cleared: [false; MOST_SEATS],
        }
    }

    pub fn centre(&self) -> Point {
        self.at - Point::new(0, BALL_RADIUS)
    }

    pub fn is_hailstone(&self) -> bool {
        self.bounce.is_some()
    }

    /// Whether it is bouncing, falling or coming down a ladder.
    pub fn is_in_the_air(&self) -> bool {
        self.is_hailstone() || self.heading().is_none()
    }

    /// The way that it is going, if it is on a floor.
    pub fn heading(&self) -> Option<Side> {
        if let BallMotion::Rolling { heading, .. } = self.motion { Some(heading) } else { None }
    }

    /// Where it will be on `floor` in `ticks` ticks, if it is rolling there.
    fn future_x_on(&self, floor: usize, ticks: i32) -> Option<i32> {
        match self.motion {
            BallMotion::Rolling { floor: own, heading } if own == floor => {
                Some(self.at.x + heading.sign() * BALL_ROLL_SPEED * ticks)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Yeti {
    pub until_throw: Ticks,
    pub since_throw: Ticks,
    /// The number of the throw whose second ball is still to come.
    unfinished_pair: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snow {
    pub balls: ArrayVec<Ball, MOST_BALLS>,
    pub yetis: ArrayVec<Yeti, MOST_YETIS>,
    pub throws: u32,
    /// The yetis' own time, which includes their head start.
    pub clock: Ticks,
    /// The percentage by which the waits between throws are cut.
    pub speed_up: u32,
    pub rng: Rng,
}

impl Snow {
    /// The stage after the yetis' head start.
    pub fn new(stage: &Stage, mut rng: Rng) -> Self {
        let new_yeti = |_| Yeti {
            until_throw: pick_wait(stage, &mut rng),
            since_throw: WIND_UP,
            unfinished_pair: None,
        };
        let yetis = stage.yetis.iter().map(new_yeti).collect();
        let mut snow =
            Self { balls: ArrayVec::new(), yetis, throws: 0, clock: 0, speed_up: 0, rng };
        let is_near_start = |ball: &Ball| {
            let gap = ball.at - stage.start.at;
            gap.x.abs() <= FIRST_TAP_REACH && gap.y.abs() <= TILE
        };
        // A copy runs ahead by the time of grace, to see when a ball would come near the start.
        let mut ahead = snow.clone();
        let grace = START_GRACE_THROWS * stage.throwing.interval;
        let head_start = if stage.throwing.gentle { HEAD_START / 2 } else { HEAD_START };
        for tick in 0..head_start + grace {
            ahead.tick(stage, &[], &mut Events::ignored());
            if ahead.balls.iter().any(is_near_start) {
                break;
            }
            if tick >= grace {
                snow.tick(stage, &[], &mut Events::ignored());
            }
        }
        snow
    }

    pub fn tick(&mut self, stage: &Stage, climbers: &[Climber], events: &mut Events<Event>) {
        self.clock += 1;
        let mut index = 0;
        while let Some(&ball) = self.balls.get(index) {
            if let Some(moved) = self.advance(ball, stage, climbers, events) {
                self.balls[index] = moved;
                index += 1;
            } else {
                self.balls.remove(index);
                events.push(Event::BallBurst(ball.centre()));
            }
        }
        for index in 0..self.yetis.len() {
            self.yetis[index] = self.advance_yeti(index, stage, climbers, events);
        }
    }

    pub fn burst_balls_below(&mut self, y: i32, events: &mut Events<Event>) {
        for ball in self.balls.iter().filter(|ball| ball.at.y > y) {
            events.push(Event::BallBurst(ball.centre()));
        }
        self.balls.retain(|ball| ball.at.y <= y);
    }

    /// Whether a ball is passing the `end` of a ladder at `x`, or will within `ticks` ticks.
    pub fn threatens(&self, x: i32, end: LadderEnd, ticks: i32) -> bool {
        self.balls.iter().any(|ball| {
            let gap = Point::new(x, end.y) - ball.at;
            match ball.motion {
                BallMotion::Rolling { floor, heading } => {
                    let still_to_roll = gap.x * heading.sign();
                    floor == end.floor && (-WAIST..ticks * BALL_ROLL_SPEED).contains(&still_to_roll)
                }
                // Straight overhead, it is on its way down this ladder.
                BallMotion::Descending { .. } if gap.x == 0 => (0..2 * ticks).contains(&gap.y),
                BallMotion::Descending { .. } | BallMotion::Falling => {
                    gap.y >= 0 && gap.x.abs() / BALL_ROLL_SPEED + gap.y / BALL_FALL_SPEED < ticks
                }
            }
        })
    }

    /// Whether `ball`, put on `floor` in `ticks` ticks, would leave too little room to jump.
    fn would_crowd(&self, ball: &Ball, floor: usize, ticks: i32) -> bool {
        self.balls
            .iter()
            .filter(|other| other.throw != ball.throw)
            .filter_map(|other| other.future_x_on(floor, ticks))
            .any(|x| (x - ball.at.x).abs() < BALL_SPACING)
    }

    /// The ball a tick later, unless it has burst.
    fn advance(
        &mut self,
        mut ball: Ball,
        stage: &Stage,
        climbers: &[Climber],
        events: &mut Events<Event>,
    ) -> Option<Ball> {
        let floor_below = match ball.motion {
            BallMotion::Rolling { floor, heading } => {
                return self.roll(ball, floor, heading, stage, climbers);
            }
            BallMotion::Falling => {
                let below = stage.floor_under(ball.at);
                ball.at.y += BALL_FALL_SPEED;
                below
            }
            BallMotion::Descending { ladder } => {
                ball.at.y += BALL_ROLL_SPEED;
                Some(stage.ladders[ladder].foot.floor)
            }
        };
        let has_reached = |&floor: &usize| stage.floors[floor].top(ball.at.x) <= ball.at.y;
        let Some(floor) = floor_below.filter(has_reached) else {
            return (ball.at.y < stage.height).then_some(ball);
        };
        let Ball { at, motion, .. } = Ball::on(floor, ball.at.x, stage);
        events.push(Event::BallLanded(at));
        let landed = Ball { at, motion, bounce: ball.is_hailstone().then_some(0), ..ball };
        (!self.would_crowd(&ball, floor, 0)).then_some(landed)
    }

    /// A rolling ball a tick later, unless it has burst on a wall.
    fn roll(
        &mut self,
        mut ball: Ball,
        floor_index: usize,
        heading: Side,
        stage: &Stage,
        climbers: &[Climber],
    ) -> Option<Ball> {
        let floor = &stage.floors[floor_index];
        ball.at.x += heading.sign() * BALL_ROLL_SPEED;
        ball.bounce = ball.bounce.map(|travelled| travelled + BALL_ROLL_SPEED);
        let height = match ball.bounce {
            Some(travelled) => bounce_height(travelled),
            None => hop_height(floor, ball.at.x),
        };
        ball.at.y = floor.top(ball.at.x) - height;
        if (ball.at.x - floor.downhill_end()) * heading.sign() > BALL_RADIUS {
            ball.motion = BallMotion::Falling;
        } else if let Some(ladder) = self.ladder_to_take(&ball, floor_index, stage, climbers) {
            ball.motion = BallMotion::Descending { ladder };
        }
        (1..WIDTH).contains(&ball.at.x).then_some(ball)
    }

    /// The ladder that `ball` turns down here. It never takes one that a climber is on.
    fn ladder_to_take(
        &mut self,
        ball: &Ball,
        floor: usize,
        stage: &Stage,
        climbers: &[Climber],
    ) -> Option<usize> {
        let (index, ladder) =
            stage.ladders_from(floor, Vertical::Down).find(|(_, ladder)| ladder.x == ball.at.x)?;
        let descent_time = (ladder.foot.y - ladder.top.y) / BALL_ROLL_SPEED;
        let takes = self.rng.below(100) < stage.throwing.ladders
            && !ball.paired
            && !ball.is_hailstone()
            && climbers.iter().all(|climber| climber.ladder() != Some(index))
            && !self.would_crowd(ball, ladder.foot.floor, descent_time);
        takes.then_some(index)
    }

    /// A yeti a tick later. It throws if its time has come, and if that is fair to the climbers.
    fn advance_yeti(
        &mut self,
        index: usize,
        stage: &Stage,
        climbers: &[Climber],
        events: &mut Events<Event>,
    ) -> Yeti {
        let mut yeti = self.yetis[index];
        // Both balls of a pair start from one place, even if the yeti has walked on.
        let rewind = if yeti.unfinished_pair.is_some() { PAIR_DELAY } else { 0 };
        yeti.until_throw = yeti.until_throw.saturating_sub(1);
        yeti.since_throw = yeti.since_throw.saturating_add(1);
        let due_pair =
            if yeti.since_throw == PAIR_DELAY { yeti.unfinished_pair.take() } else { None };
        if yeti.until_throw > 0 && due_pair.is_none() {
            return yeti;
        }

        let floor = stage.yetis[index].floor;
        let x = stage.yeti_at(index, self.clock.saturating_sub(rewind)).x
            + YETI_ARM * stage.floors[floor].downhill.sign();
        let throw = due_pair.unwrap_or(self.throws + 1);
        let ball = Ball { throw, ..Ball::on(floor, x, stage) };
        let is_point_blank = climbers.iter().any(|climber| {
            (climber.at.x - x).abs() < POINT_BLANK && (climber.at.y - ball.at.y).abs() < CLEARANCE
        });
        if is_point_blank || self.balls.is_full() || self.would_crowd(&ball, floor, 0) {
            return yeti;
        }

        if due_pair.is_none() {
            yeti.until_throw = pick_wait(stage, &mut self.rng) * (100 - self.speed_up) / 100;
            yeti.unfinished_pair = (self.rng.below(100) < stage.throwing.pairs).then_some(throw);
            yeti.since_throw = 0;
            self.throws = throw;
        }
        let paired = due_pair.is_some() || yeti.unfinished_pair.is_some();
        let hail = stage.throwing.hail;
        let is_hailstone = hail > 0 && !paired && self.rng.below(100) < hail;
        self.balls.push(Ball { paired, bounce: is_hailstone.then_some(0), ..ball });
        events.push(Event::BallThrown);
        yeti
    }
}

/// The ticks from one throw to the next.
fn pick_wait(stage: &Stage, rng: &mut Rng) -> Ticks {
    let spread = stage.throwing.interval * THROW_SPREAD / 100;
    stage.throwing.interval - spread + rng.below(2 * spread + 1)
}

/// How high a ball at `x` is in its hop across a gap.
fn hop_height(floor: &Floor, x: i32) -> i32 {
    let is_gap = |x| floor.surface(x) == Some(Surface::Gap);
    (0..BALL_HOP).take_while(|&aside| is_gap(x - aside) && is_gap(x + aside)).count() as i32
}

/// How high a hailstone is when it has `travelled` this far from where it landed.
fn bounce_height(travelled: i32) -> i32 {
    let along = travelled % HAIL_BOUNCE_LENGTH;
    4 * HAIL_BOUNCE_HEIGHT * along * (HAIL_BOUNCE_LENGTH - along) / HAIL_BOUNCE_LENGTH.pow(2)
}
