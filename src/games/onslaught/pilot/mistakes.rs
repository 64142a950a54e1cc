//! The level as a person takes it in at a glance.

use crate::games::onslaught::rules::world::World;
use crate::machine::{Mistakes, Point, Ticks};

/// The most by which a monster or a boss is misplaced, in pixels.
const MISPLACED_BY: i32 = 4;
/// The most by which a vent or a boss is mistimed.
const MISTIMED_BY: i32 = 10;
/// Monsters and missiles are known by the tick of their birth, so these stand for nothing else.
const VENTS: u32 = u32::MAX;
const BOSS_PLACE: u32 = u32::MAX - 1;
const BOSS_TIMING: u32 = u32::MAX - 2;

pub fn misperceive(world: &mut World, mistakes: Mistakes) {
    let now = world.age;
    let birth = |age: Ticks| now.saturating_sub(age);
    world.monsters.retain(|monster| !mistakes.overlooks(birth(monster.age)));
    world.missiles.retain(|missile| !mistakes.overlooks(birth(missile.age)));
    for monster in &mut world.monsters {
        let error = Point::new(mistakes.misjudges(birth(monster.age), MISPLACED_BY), 0);
        if monster.body.fits(&world.maze, error) {
            monster.body.shift(error);
        }
    }
    if let Some(boss) = &mut world.boss {
        boss.body.shift(Point::new(mistakes.misjudges(BOSS_PLACE, MISPLACED_BY), 0));
        boss.time = boss.time.saturating_add_signed(mistakes.misjudges(BOSS_TIMING, MISTIMED_BY));
    }
    world.age = now.saturating_add_signed(mistakes.misjudges(VENTS, MISTIMED_BY));
}
