//! A ghost: one pose for each tick of a level.

use crate::machine::{Pose, TICKS_PER_SECOND, Ticks};

/// A level that takes longer than this leaves no ghost.
const MOST_POSES: usize = 20 * 60 * TICKS_PER_SECOND as usize;
const POSE_BYTES: usize = 14;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track {
    poses: Vec<Option<Pose>>,
    /// For each, the most progress until then.
    furthest: Vec<u32>,
}

impl Track {
    pub fn push(&mut self, pose: Option<Pose>) {
        if self.poses.len() <= MOST_POSES {
            self.furthest
                .push(pose.map(|it| it.progress).max(self.furthest.last().copied()).unwrap_or(0));
            self.poses.push(pose);
        }
    }

    /// Where it is after `time` of play.
    pub fn pose(&self, time: Ticks) -> Option<Pose> {
        *self.poses.get(time.saturating_sub(1) as usize)?
    }

    /// How long it took to make this much `progress`, or else to finish.
    pub fn time_to(&self, progress: u32) -> Ticks {
        (self.furthest.partition_point(|&it| it < progress) + 1).min(self.poses.len()) as Ticks
    }

    /// None if there is nothing to see of it, or too much.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        let (mut bytes, mut last) = (Vec::new(), Pose::default());
        for pose in &self.poses {
            // Steps repeat where places do not, so they compress better.
            let Pose { x, y, look, progress } = pose.unwrap_or(last);
            let steps = [
                x.wrapping_sub(last.x),
                y.wrapping_sub(last.y),
                progress.wrapping_sub(last.progress) as i32,
            ];
            bytes.extend([pose.is_some().into(), look]);
            bytes.extend(steps.map(i32::to_le_bytes).as_flattened());
            last = pose.unwrap_or(last);
        }
        let is_kept = self.poses.len() <= MOST_POSES && self.poses.iter().any(Option::is_some);
        is_kept.then(|| zstd::bulk::compress(&bytes, 9).ok())?
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (bytes, mut track, mut pose) = (
            zstd::bulk::decompress(bytes, MOST_POSES * POSE_BYTES).ok()?,
            Self::default(),
            Pose::default(),
        );
        for [seen, look, steps @ ..] in bytes.as_chunks::<POSE_BYTES>().0 {
            let [x, y, progress] = [0, 1, 2].map(|n| i32::from_le_bytes(steps.as_chunks().0[n]));
            let progress = pose.progress.wrapping_add_signed(progress);
            pose = Pose {
                x: pose.x.wrapping_add(x),
                y: pose.y.wrapping_add(y),
                look: *look,
                progress,
            };
            track.push((*seen == 1).then_some(pose));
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
        assert_eq!([3, 4, 6].map(|time| track.pose(time).map(|it| it.x)), [None, Some(3), None]);
    }
}
