//! A ghost: one pose for each tick of a level.

use crate::machine::{Pose, TICKS_PER_SECOND, Ticks};

/// A level that takes longer than this leaves no ghost.
const MOST_POSES: usize = 20 * 60 * TICKS_PER_SECOND as usize;
const POSE_BYTES: usize = 14;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track {
    /// One is None while the player is out of the world.
    poses: Vec<Option<Pose>>,
    /// For each pose, the most progress that had been made by then.
    furthest: Vec<u32>,
}

impl Track {
    pub fn ticks(&self) -> Ticks {
        self.poses.len() as Ticks
    }

    pub fn push(&mut self, pose: Option<Pose>) {
        if self.poses.len() <= MOST_POSES {
            let progress = pose.map_or(0, |pose| pose.progress);
            self.furthest.push(progress.max(self.furthest.last().copied().unwrap_or(0)));
            self.poses.push(pose);
        }
    }

    /// Where it is after `time` of play.
    pub fn pose(&self, time: Ticks) -> Option<Pose> {
        *self.poses.get(time.saturating_sub(1) as usize)?
    }

    /// How long it took to make this much `progress`, or else to finish.
    pub fn time_to(&self, progress: u32) -> Ticks {
        let ticks_before = self.furthest.partition_point(|&furthest| furthest < progress);
        (ticks_before as Ticks + 1).min(self.ticks())
    }

    /// None if there is nothing to see of it, or too much.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        if self.poses.len() > MOST_POSES || self.poses.iter().all(Option::is_none) {
            return None;
        }
        let mut bytes = Vec::new();
        let mut last = Pose::default();
        for shown in &self.poses {
            let pose = shown.unwrap_or(last);
            // Steps repeat where places do not, so they compress better.
            let steps = [
                pose.x.wrapping_sub(last.x),
                pose.y.wrapping_sub(last.y),
                pose.progress.wrapping_sub(last.progress) as i32,
            ];
            bytes.extend([shown.is_some().into(), pose.look]);
            bytes.extend(steps.map(i32::to_le_bytes).as_flattened());
            last = pose;
        }
        zstd::bulk::compress(&bytes, 9).ok()
    }

    pub fn from_bytes(compressed: &[u8]) -> Option<Self> {
        let bytes = zstd::bulk::decompress(compressed, MOST_POSES * POSE_BYTES).ok()?;
        let mut track = Self::default();
        let mut pose = Pose::default();
        for [is_shown, look, steps @ ..] in bytes.as_chunks::<POSE_BYTES>().0 {
            let step = |index: usize| i32::from_le_bytes(steps.as_chunks().0[index]);
            pose = Pose {
                x: pose.x.wrapping_add(step(0)),
                y: pose.y.wrapping_add(step(1)),
                look: *look,
                progress: pose.progress.wrapping_add_signed(step(2)),
            };
            track.push((*is_shown == 1).then_some(pose));
        }
        Some(track)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_track_comes_back_as_it_was_and_knows_when_it_first_got_how_far() {
        let mut track = Track::default();
        for (x, progress) in [(-5, 0), (i32::MAX, 7), (0, 0), (3, 2), (4, 9)] {
            track.push((x != 0).then_some(Pose { x, y: -x, look: 3, progress }));
        }
        assert_eq!(Track::from_bytes(&track.to_bytes().unwrap()).as_ref(), Some(&track));
        assert_eq!([0, 5, 8, 99].map(|progress| track.time_to(progress)), [1, 2, 5, 5]);
        assert_eq!(
            [3, 4, 6].map(|time| track.pose(time).map(|pose| pose.x)),
            [None, Some(3), None]
        );
    }
}
