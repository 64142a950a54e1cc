//! Hides the jump that a late key makes in a hero's place.

use super::scene::Scene;
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::rules::world::World;
use crate::games::onslaught::tuning::TILE;

/// A hero who has moved further than this has gone through a door, and the camera cuts.
const LONGEST_EASED_GAP: i32 = 6 * TILE;

impl Scene {
    /// The cameras go on from where they were, and so catch up at their usual speed.
    pub fn keep_cameras_and_ease_heroes(&mut self, world: &World, seen: &Self, seen_world: &World) {
        for (hero, before) in world.heroes.iter().zip(&seen_world.heroes) {
            let index = hero.seat.index();
            let gap = world.maze.shortest_offset(hero.centre(), before.centre());
            if gap.manhattan_length() <= LONGEST_EASED_GAP {
                self.cameras[index] = seen.cameras[index];
                self.easings[index].start(seen.easings[index], gap);
            }
        }
    }

    /// `hero`, in the place where it is drawn.
    pub fn eased(&self, hero: &Hero) -> Hero {
        let mut eased = *hero;
        eased.runner.body.shift(self.easings[hero.seat.index()].offset());
        eased
    }
}
