//! The yetis, and the snowballs that they send down the stage.

use super::climber::Climber;
use super::event::Event;
use crate::games::specbong::level::{Floor, LadderEnd, Spot, Stage, Surface, Way};
use crate::games::specbong::tuning::*;
use crate::machine::{Events, Point, Rng, Ticks};
use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Roll {
    Along { floor: usize, heading: i32 },
    Falling,
    Down { ladder: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ball {
    /// Its lowest point.
    pub at: Point,
    pub roll: Roll,
    /// The number of its throw, which the two of a pair share.
    pub throw: u32,
    pub paired: bool,
    /// For a hailstone, how far it has come since it last fell.
    pub bounce: Option<i32>,
    /// Whether each seat has been paid for jumping it.
    pub cleared: [bool; MOST_SEATS],
}

impl Ball {
    pub fn on(floor: usize, x: i32, stage: &Stage) -> Self {
        Self {
            at: Point::new(x, stage.floors[floor].top(x)),
            roll: Roll::Along { floor, heading: stage.floors[floor].downhill },
            throw: 0,
            paired: false,
            bounce: None,
            cleared: [false; MOST_SEATS],
        }
    }

    pub fn centre(&self) -> Point {
        self.at - Point::new(0, BALL_RADIUS)
    }

    /// Where it will be on `floor` in `ticks` ticks, if it is rolling there.
    fn x_on(&self, floor: usize, ticks: i32) -> Option<i32> {
        match self.roll {
            Roll::Along { floor: own, heading } if own == floor => {
                Some(self.at.x + heading * BALL_ROLL * ticks)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Yeti {
    /// The ticks until its next throw, and since its last.
    pub wait: Ticks,
    pub since: Ticks,
    /// The throw whose second ball is still to come.
    second: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snow {
    pub balls: ArrayVec<Ball, MOST_BALLS>,
    pub yetis: ArrayVec<Yeti, MOST_YETIS>,
    pub throws: u32,
    /// The yetis' own time, which includes their head start.
    pub clock: Ticks,
    /// The percentage by which the waits between throws are cut.
    pub rage: u32,
    rng: Rng,
}

impl Snow {
    /// The stage after the yetis' head start.
    pub fn new(stage: &Stage, mut rng: Rng) -> Self {
        let yeti = |_| Yeti { wait: next_wait(stage, &mut rng), since: WIND_UP, second: None };
        let yetis = stage.yetis.iter().map(yeti).collect();
        let mut snow = Self { balls: ArrayVec::new(), yetis, throws: 0, clock: 0, rage: 0, rng };
        // A copy runs ahead, to see when the first ball would come near the start.
        let mut scout = snow.clone();
        let at_start = |ball: &Ball| {
            let gap = ball.at - stage.start.at;
            gap.x.abs() <= FIRST_TAP_REACH && gap.y.abs() <= TILE
        };
        let breath = FIRST_BREATH * stage.throwing.throw;
        let head_start = if stage.throwing.gentle { HEAD_START / 2 } else { HEAD_START };
        for tick in 0..head_start + breath {
            scout.tick(stage, &[], &mut Events::ignored());
            if scout.balls.iter().any(at_start) {
                break;
            }
            if tick >= breath {
                snow.tick(stage, &[], &mut Events::ignored());
            }
        }
        snow
    }

    pub fn tick(&mut self, stage: &Stage, climbers: &[Climber], events: &mut Events<Event>) {
        self.clock += 1;
        let mut index = 0;
        while let Some(&ball) = self.balls.get(index) {
            if let Some(ball) = self.advance(ball, stage, climbers, events) {
                self.balls[index] = ball;
                index += 1;
            } else {
                events.push(Event::Burst(self.balls.remove(index).centre()));
            }
        }
        for (index, home) in stage.yetis.iter().enumerate() {
            // Both balls of a pair start from one place, even if the yeti has walked on.
            let back = if self.yetis[index].second.is_some() { PAIR_DELAY } else { 0 };
            let spot = Spot { at: stage.yeti_at(index, self.clock.saturating_sub(back)), ..*home };
            self.yetis[index] = self.tick_yeti(self.yetis[index], spot, stage, climbers, events);
        }
    }

    /// Bursts every ball that is under the height `y`.
    pub fn sweep(&mut self, y: i32, events: &mut Events<Event>) {
        let swept = self.balls.iter().filter(|ball| ball.at.y > y);
        swept.for_each(|ball| events.push(Event::Burst(ball.centre())));
        self.balls.retain(|ball| ball.at.y <= y);
    }

    /// Whether a ball is passing the `end` of a ladder at `x`, or will within `ticks` ticks.
    pub fn threatens(&self, x: i32, end: LadderEnd, ticks: i32) -> bool {
        self.balls.iter().any(|ball| {
            let gap = Point::new(x, end.y) - ball.at;
            match ball.roll {
                Roll::Along { floor, heading } => {
                    floor == end.floor && (-WAIST..ticks * BALL_ROLL).contains(&(gap.x * heading))
                }
                // Straight overhead, it is on its way down the ladder.
                Roll::Down { .. } if gap.x == 0 => (0..2 * ticks).contains(&gap.y),
                _ => gap.y >= 0 && gap.x.abs() / BALL_ROLL + gap.y / BALL_FALL < ticks,
            }
        })
    }

    /// Whether `ball`, put on `floor` in `ticks` ticks, would leave too little room to jump.
    fn crowds(&self, ball: &Ball, floor: usize, ticks: i32) -> bool {
        let others = self.balls.iter().filter(|other| other.throw != ball.throw);
        others
            .filter_map(|other| other.x_on(floor, ticks))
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
        let reached = match ball.roll {
            Roll::Along { floor, heading } => {
                ball.at.x += heading * BALL_ROLL;
                let line = &stage.floors[floor];
                ball.bounce = ball.bounce.map(|gone| gone + BALL_ROLL);
                let height = ball.bounce.map_or_else(|| hop(line, ball.at.x), bounce_height);
                ball.at.y = line.top(ball.at.x) - height;
                if (ball.at.x - ahead(line)) * heading > BALL_RADIUS {
                    ball.roll = Roll::Falling;
                } else if let Some(ladder) = self.turn_off(&ball, floor, stage, climbers) {
                    ball.roll = Roll::Down { ladder };
                }
                return (1..WIDTH).contains(&ball.at.x).then_some(ball);
            }
            Roll::Falling => {
                let below = stage.floor_under(ball.at);
                ball.at.y += BALL_FALL;
                below
            }
            Roll::Down { ladder } => {
                ball.at.y += BALL_ROLL;
                Some(stage.ladders[ladder].foot.floor)
            }
        };
        let Some(floor) = reached.filter(|&floor| stage.floors[floor].top(ball.at.x) <= ball.at.y)
        else {
            return (ball.at.y < stage.height).then_some(ball);
        };
        let Ball { at, roll, .. } = Ball::on(floor, ball.at.x, stage);
        events.push(Event::Thud(at));
        (!self.crowds(&ball, floor, 0)).then_some(Ball {
            at,
            roll,
            bounce: ball.bounce.and(Some(0)),
            ..ball
        })
    }

    /// The ladder that `ball` turns down here. It leaves one that a climber could not get off.
    fn turn_off(
        &mut self,
        ball: &Ball,
        floor: usize,
        stage: &Stage,
        climbers: &[Climber],
    ) -> Option<usize> {
        let (index, ladder) =
            stage.ladders_from(floor, Way::Down).find(|(_, ladder)| ladder.x == ball.at.x)?;
        let takes = self.rng.below(100) < stage.throwing.ladders
            && !ball.paired
            && ball.bounce.is_none()
            && climbers.iter().all(|climber| climber.ladder() != Some(index))
            && !self.crowds(ball, ladder.foot.floor, (ladder.foot.y - ladder.top.y) / BALL_ROLL);
        takes.then_some(index)
    }

    /// The yeti a tick later.
    fn tick_yeti(
        &mut self,
        mut yeti: Yeti,
        spot: Spot,
        stage: &Stage,
        climbers: &[Climber],
        events: &mut Events<Event>,
    ) -> Yeti {
        (yeti.wait, yeti.since) = (yeti.wait.saturating_sub(1), yeti.since.saturating_add(1));
        let second = yeti.second.take_if(|_| yeti.since == PAIR_DELAY);
        if yeti.wait > 0 && second.is_none() {
            return yeti;
        }
        let x = spot.at.x + ARM * stage.floors[spot.floor].downhill;
        let throw = second.unwrap_or(self.throws + 1);
        let ball = Ball { throw, ..Ball::on(spot.floor, x, stage) };
        let point_blank = climbers.iter().any(|climber| {
            (climber.at.x - x).abs() < POINT_BLANK && (climber.at.y - ball.at.y).abs() < CLEARANCE
        });
        if point_blank || self.balls.is_full() || self.crowds(&ball, spot.floor, 0) {
            return yeti;
        }
        if second.is_none() {
            yeti.wait = next_wait(stage, &mut self.rng) * (100 - self.rage) / 100;
            yeti.second = (self.rng.below(100) < stage.throwing.pairs).then_some(throw);
            yeti.since = 0;
            self.throws = throw;
        }
        let paired = second.or(yeti.second).is_some();
        let hail = stage.throwing.hail > 0 && !paired && self.rng.below(100) < stage.throwing.hail;
        self.balls.push(Ball { paired, bounce: hail.then_some(0), ..ball });
        events.push(Event::Thrown);
        yeti
    }
}

fn next_wait(stage: &Stage, rng: &mut Rng) -> Ticks {
    let spread = stage.throwing.throw * THROW_SPREAD / 100;
    stage.throwing.throw - spread + rng.below(2 * spread + 1)
}

/// The end of `floor` that balls roll towards.
fn ahead(floor: &Floor) -> i32 {
    if floor.downhill > 0 { floor.span.end - 1 } else { floor.span.start }
}

/// How high a ball at `x` is in its hop across a gap.
fn hop(floor: &Floor, x: i32) -> i32 {
    let gap = |x| floor.surface(x) == Some(Surface::Gap);
    (0..BALL_HOP).take_while(|&by| gap(x - by) && gap(x + by)).count() as i32
}

/// How high a hailstone is when it has come `gone` units from where it landed.
fn bounce_height(gone: i32) -> i32 {
    let (length, height) = BOUNCE;
    let along = gone % length;
    4 * height * along * (length - along) / (length * length)
}
