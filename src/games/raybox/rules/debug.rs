//! The keys of `--debug`: the camera's vectors, and ten poses that once exposed glitches.

use super::player::CameraPose;
use super::world::{Contest, World};
use crate::games::raybox::level::Layout;
use crate::machine::{Level, Vector};

const fn pose(position: Vector, facing: Vector, plane: Vector) -> CameraPose {
    CameraPose { position, facing, plane }
}

/// The poses that F1 to F10 load.
pub const POSES: [CameraPose; 10] = [
    pose(Vector::raw(6144, 55296), Vector::raw(286, -4085), Vector::raw(2042, 143)),
    pose(Vector::raw(6144, 55296), Vector::raw(408, -4075), Vector::raw(2037, 204)),
    pose(Vector::raw(8562, 54913), Vector::raw(1327, -3874), Vector::raw(1937, 663)),
    pose(Vector::raw(9370, 51296), Vector::raw(3738, -1673), Vector::raw(836, 1869)),
    pose(Vector::raw(9485, 47894), Vector::raw(4085, -289), Vector::raw(144, 2042)),
    pose(Vector::raw(17604, 48179), Vector::raw(3967, -1015), Vector::raw(507, 1983)),
    pose(Vector::raw(6144, 55296), Vector::raw(0, -4096), Vector::raw(2176, 0)),
    pose(Vector::raw(6144, 55296), Vector::raw(0, -4096), Vector::raw(2304, 0)),
    pose(Vector::raw(6144, 55296), Vector::raw(0, -4096), Vector::raw(2560, 0)),
    pose(Vector::raw(6144, 55296), Vector::raw(0, -4096), Vector::raw(3072, 0)),
];

/// A maze that is open at every pose, with long views along both axes.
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
    /// The first player's camera in raw Q12.12, as the poses are written.
    pub fn describe_camera(&self) -> String {
        let pose = self.debug_pose.unwrap_or(CameraPose::of_player(&self.players[0]));
        let [position, facing, plane] = [pose.position, pose.facing, pose.plane]
            .map(|vector| format!("{}, {}", vector.x.0, vector.y.0));
        format!("position {position}  facing {facing}  plane {plane}")
    }

    /// The same players on the test map, with the camera at `pose`.
    pub fn at_debug_pose(&self, pose: CameraPose) -> Option<Self> {
        let layout = Layout::read(&Level::parse(TEST_MAP).ok()?, true).ok()?;
        let contest = self.contest.map(|_| Contest::Duel);
        let mut world = Self::new(
            layout,
            0,
            contest,
            self.upgrades,
            self.players.iter().map(|player| player.stats),
        );
        world.debug_pose = Some(pose);
        world.players[0].at = pose.position;
        world.players[0].angle = pose.facing.angle();
        Some(world)
    }
}
