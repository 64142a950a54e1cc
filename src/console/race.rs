//! The race against a ghost.

use super::Question;
use crate::machine::{Pose, Ticks};
use crate::records::GhostChoice;
use crate::replay::Track;
use crate::run::Run;
use std::sync::Arc;

#[derive(Default)]
pub struct Race {
    /// The level and the choice that a ghost was last asked for.
    asked: Option<(usize, GhostChoice)>,
    track: Option<Arc<Track>>,
    /// The player's most progress on this level, and the level's time when that was last seen.
    furthest: (u32, Ticks),
    /// How many ticks later than the ghost they got that far.
    lag: Option<i32>,
}

impl Race {
    /// Gives the question for a ghost, when a level begins or the player's `choice` changes.
    pub fn follow(&mut self, run: &Run, choice: GhostChoice) -> Option<Question> {
        let (spec, time) = (run.spec(), run.level_time());
        let level = run.level_index().filter(|_| spec.is_ranked() && spec.has_level_boards())?;
        if self.asked != Some((level, choice)) || time < self.furthest.1 {
            *self = Self { asked: Some((level, choice)), ..Self::default() };
            let own = choice == GhostChoice::Mine;
            return (choice != GhostChoice::Off)
                .then(|| Question::Ghost { level: spec.progress_at(level), own });
        }
        self.furthest.1 = time;
        let (track, progress) = (self.track.as_ref()?, run.pose()?.progress);
        if progress > self.furthest.0 && time > 0 {
            self.furthest.0 = progress;
            self.lag = Some(time as i32 - track.time_to(progress) as i32);
        }
        None
    }

    pub fn receive(&mut self, level: &(String, u32), track: Arc<Track>, run: &Run) {
        if self.asked.is_some_and(|(asked, choice)| {
            asked < run.spec().count()
                && run.spec().progress_at(asked) == *level
                && choice != GhostChoice::Off
        }) {
            self.track = Some(track);
        }
    }

    pub fn ghost(&self, run: &Run) -> Option<Pose> {
        self.track.as_ref()?.pose(run.level_time())
    }

    pub fn lag(&self) -> Option<i32> {
        self.lag
    }
}
