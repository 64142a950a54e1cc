//! A player as a ghost, to a pose and back.

use crate::games::raybox::art::Stance;
use crate::games::raybox::level::{Angle, Maze, Vector};
use crate::games::raybox::rules::Player;
use crate::machine::Pose;

/// A look is twice the facing, in this many parts of a circle, plus one on the right foot.
const FACINGS: i32 = 128;

pub fn pose(player: &Player, progress: u32) -> Pose {
    let facing = player.angle.0.rem_euclid(Angle::CIRCLE) * FACINGS / Angle::CIRCLE;
    let foot = player.stride / (Player::GAIT / 4) % 2;
    Pose { x: player.at.x.0, y: player.at.y.0, look: 2 * facing as u8 + foot as u8, progress }
}

/// A stored pose that is in the maze.
pub struct Ghost {
    pub at: Vector,
    pub angle: Angle,
    pub stance: Stance,
}

impl Ghost {
    pub fn new(pose: Option<Pose>, maze: &Maze) -> Option<Self> {
        let Pose { x, y, look, .. } = pose?;
        let at = Vector::raw(x, y);
        maze.size().index(at.square()).map(|_| Self {
            at,
            angle: Angle(i32::from(look / 2) * Angle::CIRCLE / FACINGS),
            stance: if look % 2 == 0 { Stance::LeftFoot } else { Stance::RightFoot },
        })
    }
}
