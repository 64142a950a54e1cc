//! What a person gets wrong about a stage. Playing by that shows how hard the stage is.

use crate::games::specbong::level::Side;
use crate::games::specbong::rules::climber::{Climber, Motion};
use crate::games::specbong::rules::snow::{Ball, BallMotion};
use crate::games::specbong::rules::terrain::Support;
use crate::games::specbong::rules::weather::Strike;
use crate::games::specbong::rules::{World, icicle::Icicle};
use crate::games::specbong::tuning::*;
use crate::machine::{Mistakes, Point, Rng, Seat, Ticks};

/// How far along its floor a ball may be misplaced.
const BALL_ERROR: i32 = 3;
/// How far along the floor the climber's own feet may be misplaced.
const FOOTING_ERROR: i32 = 1;
/// By how many strides all that runs by a clock may be mistimed.
const TIMING_ERROR: i32 = 2;

/// What a mistake is about.
#[derive(Clone, Copy)]
enum Subject {
    Chance,
    Timing,
    Footing,
    Strike,
    Icicle(usize),
    Throw(u32),
}

impl Subject {
    fn number(self) -> u32 {
        match self {
            Self::Chance => 0,
            Self::Timing => 1,
            Self::Footing => 2,
            Self::Strike => 3,
            Self::Icicle(index) => 4 + index as u32,
            Self::Throw(throw) => 4 + MOST_ICICLES as u32 + throw,
        }
    }

    /// Any touch costs a life, so players look hard: they notice a danger in two lapses of three.
    fn is_overlooked(self, mistakes: Mistakes) -> bool {
        mistakes.overlooks(self.number()) && mistakes.misjudges(self.number(), 1) == 0
    }
}

/// Changes `world` into what the first seat's player takes it for.
pub fn misperceive(world: &mut World, mistakes: Mistakes) {
    // Nobody knows which ladders the balls will take, or what the next throw will be.
    let guess = mistakes.misjudges(Subject::Chance.number(), i16::MAX.into());
    world.snow.rng = Rng::new(guess.unsigned_abs().into());
    misperceive_balls(world, mistakes);
    for (index, icicle) in world.icicles.iter_mut().enumerate() {
        if icicle.falling_tip().is_none() && Subject::Icicle(index).is_overlooked(mistakes) {
            *icicle = Icicle::Growing(ICICLE_REGROWTH);
        }
    }
    if Subject::Strike.is_overlooked(mistakes) {
        world.players[0].strike = Strike::default();
    }
    // A climber who is carried by a lift knows just where that is.
    if !is_over_lift(world) {
        misjudge_footing(world, mistakes);
        misjudge_timing(world, mistakes);
    }
}

/// The eye is on the nearest ball in front, so only the others can be overlooked.
fn misperceive_balls(world: &mut World, mistakes: Mistakes) {
    let climber = world.player(Seat::FIRST).climber;
    let in_front = world.snow.balls.iter().filter(|ball| is_in_front(ball, &climber));
    let watched =
        in_front.min_by_key(|ball| (ball.at.x - climber.at.x).abs()).map(|ball| ball.throw);
    world.snow.balls.retain(|ball| {
        Some(ball.throw) == watched || !Subject::Throw(ball.throw).is_overlooked(mistakes)
    });
    for ball in &mut world.snow.balls {
        if let BallMotion::Rolling { floor, .. } = ball.motion {
            let floor = &world.stage.floors[floor];
            let error = mistakes.misjudges(Subject::Throw(ball.throw).number(), BALL_ERROR);
            let x = ball.at.x + error;
            if floor.span.contains(&x) {
                ball.at += Point::new(error, floor.top(x) - floor.top(ball.at.x));
            }
        }
    }
}

fn is_in_front(ball: &Ball, climber: &Climber) -> bool {
    let gap = ball.at - climber.at;
    ball.heading().is_some() && gap.y.abs() <= CLEARANCE && Side::of(gap.x) == Some(climber.facing)
}

fn is_over_lift(world: &World) -> bool {
    let player = world.player(Seat::FIRST);
    let ground = player.terrain(&world.stage, world.clock).footing(player.climber.at);
    ground.is_some_and(|ground| matches!(ground.support, Support::Lift(_)))
}

/// A runner is a little ahead of where they think, or behind, which spoils jumps from ledges.
fn misjudge_footing(world: &mut World, mistakes: Mistakes) {
    let player = &mut world.players[0];
    if player.climber.motion != Motion::Running {
        return;
    }
    let error = mistakes.misjudges(Subject::Footing.number(), FOOTING_ERROR);
    let at = player.climber.at + Point::new(error, 0);
    let ground = player.terrain(&world.stage, world.clock).footing(at);
    if let Some(ground) = ground.filter(|ground| ground.y - at.y <= SNAP) {
        player.climber.at = Point::new(at.x, ground.y);
    }
}

/// Shifts saws, owls, vents, lifts, the wind and a pacing boss. The shift is in whole strides, so
/// that a run and a jump go as they really will.
fn misjudge_timing(world: &mut World, mistakes: Mistakes) {
    let error = mistakes.misjudges(Subject::Timing.number(), TIMING_ERROR) * STRIDE as i32;
    let shifted = |clock: Ticks| clock.checked_add_signed(error).unwrap_or(clock);
    world.clock = shifted(world.clock);
    world.snow.clock = shifted(world.snow.clock);
}
