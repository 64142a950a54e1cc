//! How a climber looks, and how that is stored for a ghost with the progress that it has made.

use crate::games::specbong::art::ClimberPose;
use crate::games::specbong::level::{Side, Spot, Stage};
use crate::games::specbong::pilot::route::Route;
use crate::games::specbong::rules::climber::{Motion, POSES_PER_STEP};
use crate::games::specbong::rules::{World, player::Player};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Pose, blink};

/// The progress that each trip to a target is worth. It is more than the ticks that any takes.
const TRIP_PROGRESS: u32 = 1 << 16;
/// A stored look is a place in this list, so its order never changes.
const STORED_POSES: [ClimberPose; 8] = {
    use ClimberPose::*;
    [Stand, Stride, Pass, Jump, Land, Climb, Flat, Cheer]
};
/// The bit of a stored look that is set for facing left.
const FACING_LEFT_BIT: u8 = 8;
/// A climber who is knocked out spins for this long, and then lies flat.
const SPIN_TIME: u32 = KNOCKED_OUT / 3;
/// A climber on a ladder changes hands after this many units.
const UNITS_PER_HANDHOLD: i32 = 4;

/// Where a climber is, and which picture of it shows.
pub struct Figure {
    pub at: Point,
    pub pose: ClimberPose,
    pub facing: Side,
}

impl Figure {
    pub fn of(player: &Player) -> Self {
        let climber = &player.climber;
        let figure = |pose| Self { at: climber.at, pose, facing: climber.facing };
        if player.has_won {
            return figure(ClimberPose::Cheer);
        }
        if let Some(knock_out) = player.knock_out {
            if knock_out.age >= SPIN_TIME {
                return figure(ClimberPose::Flat);
            }
            let facing =
                if blink(knock_out.age) { climber.facing } else { climber.facing.opposite() };
            return Self { facing, ..figure(ClimberPose::Jump) };
        }
        match climber.motion {
            Motion::Standing => figure(ClimberPose::Stand),
            Motion::Running => {
                let is_striding = climber.run_pose % POSES_PER_STEP < POSES_PER_STEP / 2;
                figure(if is_striding { ClimberPose::Stride } else { ClimberPose::Pass })
            }
            Motion::Airborne { .. } => figure(ClimberPose::Jump),
            Motion::Sprung { .. } => figure(ClimberPose::Cheer),
            Motion::Landing(_) => figure(ClimberPose::Land),
            Motion::Climbing { .. } => {
                let handhold = climber.at.y / UNITS_PER_HANDHOLD;
                let facing = if handhold % 2 == 1 { Side::Right } else { Side::Left };
                Self { facing, ..figure(ClimberPose::Climb) }
            }
        }
    }

    /// The ghost that `stored` describes, unless that is off the stage.
    pub fn of_ghost(stored: Option<Pose>, stage: &Stage) -> Option<Self> {
        let Pose { x, y, look, .. } = stored?;
        let is_on_stage = (0..=WIDTH).contains(&x) && (-TILE..=stage.height).contains(&y);
        is_on_stage.then(|| Self {
            at: Point::new(x, y),
            pose: STORED_POSES[usize::from(look) % STORED_POSES.len()],
            facing: if look & FACING_LEFT_BIT == 0 { Side::Right } else { Side::Left },
        })
    }
}

/// What is stored of `player` for one tick of a ghost.
pub fn record(world: &World, player: &Player, progress_map: &ProgressMap) -> Pose {
    let Figure { at, pose, facing } = Figure::of(player);
    let place = STORED_POSES.iter().position(|&stored| stored == pose).unwrap_or(0);
    let look = place as u8 | if facing == Side::Left { FACING_LEFT_BIT } else { 0 };
    Pose { x: at.x, y: at.y, look, progress: progress_map.progress(world, player) }
}

/// Measures how far through a stage a climber is.
pub struct ProgressMap {
    /// The way to each place that the stage can send a climber to.
    routes: Vec<(Spot, Route)>,
}

impl ProgressMap {
    pub fn new(stage: &Stage) -> Self {
        let tasks = stage.tasks().iter().map(|item| item.base);
        let targets = tasks.chain(stage.furnace).chain(stage.sled).chain([stage.penguin]);
        Self { routes: targets.map(|target| (target, Route::new(stage, 0, &[target]))).collect() }
    }

    /// Counts the trips that are made, and then how near the end of the next one is. A task counts
    /// as two trips, because coal has to be fetched and then delivered.
    fn progress(&self, world: &World, player: &Player) -> u32 {
        let stage = &*world.stage;
        let tasks = &player.tasks;
        if player.has_won || world.is_cleared() {
            return (2 * stage.task_count as u32 + 3) * TRIP_PROGRESS;
        }
        let trips =
            2 * tasks.done as u32 + u32::from(tasks.is_busy()) + u32::from(tasks.carries_penguin);
        let mut progress = trips * TRIP_PROGRESS;
        if player.is_playing() && tasks.missile.is_none() {
            let ticks_to_each = tasks.targets(stage).filter_map(|target| {
                let (_, route) = self.routes.iter().find(|(end, _)| *end == target)?;
                route.ticks_left(&player.climber, stage, world.clock)
            });
            if let Some(ticks) = ticks_to_each.min() {
                progress += TRIP_PROGRESS.saturating_sub(ticks + 1);
            }
        }
        progress
    }
}
