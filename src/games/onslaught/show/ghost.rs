//! A hero as a stored pose, and a stored pose as a ghost to race. The ghost that is a monster has
//! nothing to do with this.

use crate::games::onslaught::art::{HeroFrame, frame_at};
use crate::games::onslaught::level::{MonsterKind, Side};
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::rules::world::World;
use crate::games::onslaught::tuning::ACTOR_SIZE;
use crate::machine::{Point, Pose, Rect, View};

/// The bit of [`Pose::look`] that is set for facing left. The bits below it are the frame.
const FACING_LEFT: u8 = 8;

pub fn hero_frame(hero: &Hero, world: &World) -> HeroFrame {
    let runner = &hero.runner;
    if !runner.grounded {
        if runner.body.fall_speed <= 0 { HeroFrame::Leap } else { HeroFrame::Fall }
    } else if world.is_won() {
        *frame_at(&[HeroFrame::Cheer, HeroFrame::Cheer, HeroFrame::Stand], world.age, 8)
    } else if hero.run_time > 0 {
        *frame_at(&[HeroFrame::Stride, HeroFrame::Pass], hero.run_time, 6)
    } else {
        HeroFrame::Stand
    }
}

/// The hits still to land and the tokens still to take, by which two runs are compared. A boss's
/// followers go with it, and so count for nothing.
pub fn work_left(world: &World, is_boss_level: bool) -> u32 {
    if is_boss_level {
        return world.boss.map_or(0, |boss| boss.hits_left.into());
    }
    let waiting = world
        .generators
        .iter()
        .map(|generator| u32::from(generator.left) * work_for(generator.kind));
    let out = world.monsters.iter().map(|monster| {
        let halves = monster.offspring().map_or(0, |kind| 2 * work_for(kind));
        u32::from(monster.hits_left + monster.swallowed) + 1 + halves
    });
    waiting.chain(out).sum::<u32>() + world.tokens.len() as u32
}

/// The hits and tokens that a new monster of this kind comes to.
fn work_for(kind: MonsterKind) -> u32 {
    u32::from(kind.spec().hits) + 1 + kind.offspring().map_or(0, |half| 2 * work_for(half))
}

pub fn pose(hero: &Hero, world: &World, work_done: u32) -> Pose {
    let Point { x, y } = world.maze.size_in_pixels().wrap(hero.runner.body.area.corner());
    let facing = if hero.runner.facing == Side::Left { FACING_LEFT } else { 0 };
    Pose { x, y, look: hero_frame(hero, world) as u8 | facing, progress: work_done }
}

/// A stored pose, brought into the maze.
pub struct Ghost {
    pub area: Rect,
    pub frame: HeroFrame,
    pub facing: Side,
}

impl Ghost {
    /// The ghost that `view` asks for. A pose from other rules may hold any values.
    pub fn in_view(view: &View, world: &World) -> Option<Self> {
        let Pose { x, y, look, .. } = view.ghost?;
        Some(Self {
            area: Rect::at(world.maze.size_in_pixels().wrap(Point::new(x, y)), ACTOR_SIZE),
            frame: HeroFrame::ALL[usize::from(look % FACING_LEFT) % HeroFrame::ALL.len()],
            facing: if look & FACING_LEFT == 0 { Side::Right } else { Side::Left },
        })
    }
}
