//! A ghost: one pose for each tick of a level.

use crate::machine::{Pose, TICKS_PER_SECOND, Ticks};

/// A level that takes longer than this leaves no ghost.
const MOST_POSES: usize = 20 * 60 * TICKS_PER_SECOND as usize;
const POSE_BYTES: usize = 14;

/// How a pose differs from the last one that was shown. Steps repeat where places do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    is_shown: bool,
    look: u8,
    /// What is added to `x`, `y` and `progress`.
    changes: [i32; 3],
}

/// The track of a level in play. Every player on a server has one, so a step that repeats is kept once.
#[derive(Debug, Default)]
pub struct TrackWriter {
    /// Each step, with how many times in a row it was taken.
    steps: Vec<(Step, u32)>,
    last_shown: Pose,
    ticks: Ticks,
}

impl TrackWriter {
    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    fn is_too_long(&self) -> bool {
        self.ticks as usize > MOST_POSES
    }

    /// `shown` is None while the player is out of the world.
    pub fn push(&mut self, shown: Option<Pose>) {
        if self.is_too_long() {
            return;
        }
        let last = self.last_shown;
        let pose = shown.unwrap_or(last);
        let changes = [
            pose.x.wrapping_sub(last.x),
            pose.y.wrapping_sub(last.y),
            pose.progress.wrapping_sub(last.progress) as i32,
        ];
        let step = Step { is_shown: shown.is_some(), look: pose.look, changes };
        match self.steps.last_mut() {
            Some((previous, count)) if *previous == step => *count += 1,
            _ => self.steps.push((step, 1)),
        }
        self.last_shown = pose;
        self.ticks += 1;
    }

    /// None if there is nothing to see of it, or too much.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        if self.is_too_long() || !self.steps.iter().any(|(step, _)| step.is_shown) {
            return None;
        }
        let mut bytes = Vec::new();
        for &(Step { is_shown, look, changes }, count) in &self.steps {
            for _ in 0..count {
                bytes.extend([is_shown.into(), look]);
                bytes.extend(changes.map(i32::to_le_bytes).as_flattened());
            }
        }
        zstd::bulk::compress(&bytes, 9).ok()
    }
}

/// A finished track, to race against.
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

    fn push(&mut self, pose: Option<Pose>) {
        let progress = pose.map_or(0, |pose| pose.progress);
        self.furthest.push(progress.max(self.furthest.last().copied().unwrap_or(0)));
        self.poses.push(pose);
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
        let poses = [(-5, 0), (i32::MAX, 7), (0, 0), (3, 2), (4, 9), (5, 16), (6, 23)]
            .map(|(x, progress)| (x != 0).then_some(Pose { x, y: -x, look: 3, progress }));
        let mut writer = TrackWriter::default();
        for pose in poses {
            writer.push(pose);
        }
        assert_eq!(writer.steps.len(), 5, "the last three steps are the same");
        let track = Track::from_bytes(&writer.to_bytes().unwrap()).unwrap();
        assert_eq!(track.poses, poses);
        assert_eq!([0, 5, 8, 99].map(|progress| track.time_to(progress)), [1, 2, 5, 7]);
        assert_eq!(
            [3, 4, 8].map(|time| track.pose(time).map(|pose| pose.x)),
            [None, Some(3), None]
        );
    }
}
