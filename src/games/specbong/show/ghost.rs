//! A climber as a ghost: how it looks, and how far through the stage it has come.

use crate::games::specbong::art::Pose as Picture;
use crate::games::specbong::level::{Spot, Stage};
use crate::games::specbong::pilot::route::Route;
use crate::games::specbong::rules::{World, climber::Motion, player::Player};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Pose, Ticks, blink};

/// The progress that each errand is worth. It is more ticks than any errand takes.
const ERRAND: Ticks = 1 << 16;
/// Stored looks count in this order, so it never changes.
const PICTURES: [Picture; 8] = {
    use Picture::*;
    [Stand, Stride, Pass, Jump, Land, Climb, Flat, Cheer]
};
/// The bit of a look that is set for facing left.
const LEFT: u8 = 8;

/// The picture of `player`, and whether it faces left (-1) or right (1).
pub fn picture_of(player: &Player) -> (Picture, i32) {
    let climber = &player.climber;
    let picture = match (player.out, climber.motion) {
        _ if player.has_won => Picture::Cheer,
        (Some(out), _) if out.age < KNOCKED_OUT / 3 => {
            return (Picture::Jump, if blink(out.age) { climber.facing } else { -climber.facing });
        }
        (Some(_), _) => Picture::Flat,
        (_, Motion::Standing) => Picture::Stand,
        (_, Motion::Running) => [Picture::Stride, Picture::Pass][usize::from(climber.pace % 4 / 2)],
        (_, Motion::Airborne { .. }) => Picture::Jump,
        (_, Motion::Sprung { .. }) => Picture::Cheer,
        (_, Motion::Landing(_)) => Picture::Land,
        (_, Motion::Climbing { .. }) => return (Picture::Climb, climber.at.y / 4 % 2 * 2 - 1),
    };
    (picture, climber.facing)
}

/// A stored pose that is on the stage.
pub struct Ghost {
    pub at: Point,
    pub picture: Picture,
    pub facing: i32,
}

impl Ghost {
    pub fn new(pose: Option<Pose>, stage: &Stage) -> Option<Self> {
        let Pose { x, y, look, .. } = pose?;
        ((0..=WIDTH).contains(&x) && (-TILE..=stage.height).contains(&y)).then(|| Self {
            at: Point::new(x, y),
            picture: PICTURES[usize::from(look % LEFT)],
            facing: if look & LEFT == 0 { 1 } else { -1 },
        })
    }
}

/// The way to each place that a stage can send a climber to.
pub struct Course(Vec<(Spot, Route)>);

impl Course {
    pub fn new(stage: &Stage) -> Self {
        let tasks = stage.items[..stage.tasks].iter().map(|item| item.base);
        let places = tasks.chain(stage.furnace).chain(stage.sled).chain([stage.penguin]);
        Self(places.map(|place| (place, Route::new(stage, 0, &[place]))).collect())
    }

    pub fn pose(&self, world: &World, player: &Player) -> Pose {
        let (Point { x, y }, (picture, facing)) = (player.climber.at, picture_of(player));
        let place = PICTURES.iter().position(|&it| it as u8 == picture as u8).unwrap_or(0);
        let look = place as u8 | if facing < 0 { LEFT } else { 0 };
        Pose { x, y, look, progress: self.progress(world, player) }
    }

    /// The errands that are done, and then how near the next one is.
    fn progress(&self, world: &World, player: &Player) -> u32 {
        let (stage, tasks) = (&*world.stage, &player.tasks);
        if player.has_won || world.is_cleared() {
            return (2 * stage.tasks as u32 + 3) * ERRAND;
        }
        let done = 2 * tasks.done as u32 + u32::from(tasks.is_busy()) + u32::from(tasks.rescued);
        let targets =
            tasks.targets(stage).filter(|_| player.is_playing() && tasks.missile.is_none());
        let routes = targets.filter_map(|target| self.0.iter().find(|(place, _)| *place == target));
        let left = routes.filter_map(|(_, it)| it.ticks_left(&player.climber, stage, world.clock));
        done * ERRAND + left.min().map_or(0, |ticks| ERRAND.saturating_sub(ticks + 1))
    }
}
