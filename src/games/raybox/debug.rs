//! The keys of `--debug`: the camera's vectors, and ten poses that once exposed glitches.

use super::fixed::{Fixed, Vector};
use super::level::Plan;
use super::player::Player;
use super::rules::Raybox;
use crate::machine::{Carry, DebugKey, Level, Seat, Setup};

/// A camera, as the tracer takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub position: Vector,
    pub facing: Vector,
    /// From the middle of the view to its right edge, one square ahead.
    pub plane: Vector,
}

impl Pose {
    /// Half the width of the view plane on an 80x24 terminal.
    const STANDARD_PLANE: Fixed = Fixed::ratio(2, 3);

    const fn raw([x, y, facing_x, facing_y, plane_x, plane_y]: [i32; 6]) -> Self {
        Self {
            position: Vector::raw(x, y),
            facing: Vector::raw(facing_x, facing_y),
            plane: Vector::raw(plane_x, plane_y),
        }
    }

    fn of(player: &Player) -> Self {
        let facing = player.angle.facing();
        Self { position: player.at, facing, plane: facing.right() * Self::STANDARD_PLANE }
    }
}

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

impl Raybox {
    pub(super) fn answer(&mut self, key: DebugKey) -> Option<String> {
        if let DebugKey::Pose(index) = key {
            self.strike(*POSES.get(index)?)?;
        }
        let Pose { position, facing, plane } =
            self.pose.unwrap_or(Pose::of(self.player(Seat::One)));
        Some(format!("position {position}  facing {facing}  plane {plane}"))
    }

    fn strike(&mut self, pose: Pose) -> Option<()> {
        let plan = Plan::read(&Level::parse(TEST_MAP).ok()?).ok()?;
        let carry = self.players.map(|Player { score, lives, .. }| Carry { score, lives });
        *self = Self::new(plan, &Setup { seed: 0, mode: self.mode, carry });
        self.pose = Some(pose);
        (self.players[0].at, self.players[0].angle) = (pose.position, pose.facing.bearing());
        Some(())
    }
}
