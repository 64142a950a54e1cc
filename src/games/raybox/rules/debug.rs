//! The keys of `--debug`: the camera's vectors, and ten poses that once exposed glitches.

use super::player::Pose;
use super::world::{Contest, World};
use crate::games::raybox::level::Layout;
use crate::machine::Level;

pub const POSES: [Pose; 10] = [
    Pose::raw([6144, 55296, 286, -4085, 2042, 143]),
    Pose::raw([6144, 55296, 408, -4075, 2037, 204]),
    Pose::raw([8562, 54913, 1327, -3874, 1937, 663]),
    Pose::raw([9370, 51296, 3738, -1673, 836, 1869]),
    Pose::raw([9485, 47894, 4085, -289, 144, 2042]),
    Pose::raw([17604, 48179, 3967, -1015, 507, 1983]),
    Pose::raw([6144, 55296, 0, -4096, 2176, 0]),
    Pose::raw([6144, 55296, 0, -4096, 2304, 0]),
    Pose::raw([6144, 55296, 0, -4096, 2560, 0]),
    Pose::raw([6144, 55296, 0, -4096, 3072, 0]),
];

/// Open at every pose, with long views along both axes.
pub const TEST_MAP: &str = "
    game: raybox
    format: 1
    #&######%%%%%%%%
    #......#.......%
    #......#..%.%..%
    #..##..#.......X
    &..#&..#..%.%..%
    #..............%
    #......#.......%
    #..#.###%%.%%%%%
    &..#...........#
    #......%...#...#
    #..............&
    #..............#
    #.......%%..#..#
    #^......%%.....#
    #..............#
    ################";

impl World {
    pub fn describe_camera(&self) -> String {
        let Pose { position, facing, plane } = self.pose.unwrap_or(Pose::of(&self.players[0]));
        format!("position {position}  facing {facing}  plane {plane}")
    }

    pub fn posed(&self, pose: Pose) -> Option<Self> {
        let layout = Layout::read(&Level::parse(TEST_MAP).ok()?, true).ok()?;
        let mut world = Self::new(
            layout,
            0,
            self.contest.map(|_| Contest::Duel),
            self.players.iter().map(|it| it.stats),
        );
        world.pose = Some(pose);
        (world.players[0].at, world.players[0].angle) = (pose.position, pose.facing.bearing());
        Some(world)
    }
}
