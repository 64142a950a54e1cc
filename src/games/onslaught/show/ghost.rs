//! A hero as a ghost: how it looks, and how much of the level's work it has done.

use super::super::art::Pose as Picture;
use super::super::level::{Side, fold};
use super::super::rules::hero::Hero;
use super::super::rules::world::{Phase, World};
use super::super::tuning::ACTOR;
use super::{canvas::cycle, scene::Scene};
use crate::machine::{Outcome, Point, Pose, Rect};

/// Stored looks count in this order, so it never changes.
const PICTURES: [Picture; 6] = {
    use Picture::*;
    [Stand, Stride, Pass, Leap, Fall, Cheer]
};
/// The bit of a look that is set for facing left.
const LEFT: u8 = 8;

pub fn picture_of(hero: &Hero, world: &World) -> Picture {
    let won = matches!(world.phase, Phase::Won(_) | Phase::Over(Outcome::Cleared));
    match hero.runner {
        runner if !runner.grounded && runner.body.fall <= 0 => Picture::Leap,
        runner if !runner.grounded => Picture::Fall,
        _ if won => [Picture::Cheer, Picture::Cheer, Picture::Stand][cycle(world.age, 8, 3)],
        _ if hero.run_time > 0 => [Picture::Stride, Picture::Pass][cycle(hero.run_time, 6, 2)],
        _ => Picture::Stand,
    }
}

/// The hits still to land and the tokens still to take. A boss's followers go with it, and so
/// count for nothing.
pub fn work_left(world: &World, has_boss: bool) -> u32 {
    if has_boss {
        return world.boss.map_or(0, |boss| boss.hits_left.into());
    }
    let monster = |hits: u8| u32::from(hits) + 1;
    let waiting =
        world.generators.iter().map(|it| u32::from(it.left) * monster(it.kind.toughness()));
    let out = world.monsters.iter().map(|it| monster(it.hits_left));
    waiting.chain(out).sum::<u32>() + world.tokens.len() as u32
}

pub fn pose(scene: &Scene, world: &World, hero: &Hero) -> Pose {
    let Point { x, y } = fold(hero.runner.body.area.corner(), world.maze.size());
    let picture = picture_of(hero, world);
    let place = PICTURES.iter().position(|&it| it == picture).unwrap_or(0);
    let look = place as u8 | if hero.runner.facing == Side::Left { LEFT } else { 0 };
    Pose { x, y, look, progress: scene.work.saturating_sub(work_left(world, scene.boss.is_some())) }
}

/// A stored pose, brought into the maze.
pub struct Ghost {
    pub area: Rect,
    pub picture: Picture,
    pub facing: Side,
}

impl Ghost {
    pub fn new(pose: Option<Pose>, world: &World) -> Option<Self> {
        pose.map(|Pose { x, y, look, .. }| Self {
            area: Rect::at(fold(Point::new(x, y), world.maze.size()), ACTOR),
            picture: PICTURES[usize::from(look % LEFT) % PICTURES.len()],
            facing: if look & LEFT == 0 { Side::Right } else { Side::Left },
        })
    }
}
