//! The race against a ghost.

use crate::console::Query;
use crate::machine::{Pose, Ticks};
use crate::records::{GhostChoice, LevelKey};
use crate::replay::Track;
use crate::run::{Run, ShownRun};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
struct WantedGhost {
    level: usize,
    choice: GhostChoice,
}

#[derive(Default)]
pub struct GhostRace {
    wanted: Option<WantedGhost>,
    track: Option<Arc<Track>>,
    /// The level's time when the run was last followed. It goes back when the level is restarted.
    level_time: Ticks,
    /// The player's most progress on this level.
    furthest: u32,
    /// How many ticks later than the ghost they got that far.
    pub lag: Option<i32>,
}

impl GhostRace {
    /// Gives the query for a ghost, when a level begins or the player's `choice` changes.
    pub fn follow(&mut self, run: &ShownRun, choice: GhostChoice) -> Option<Query> {
        let spec = run.spec();
        let level = run.level_index().filter(|_| spec.is_ranked() && spec.has_level_boards())?;
        let wanted = Some(WantedGhost { level, choice });
        if self.wanted != wanted || run.level_time() < self.level_time {
            *self = Self { wanted, ..Self::default() };
            return (choice != GhostChoice::Off).then(|| Query::Ghost {
                level: spec.level_key(level),
                is_own: choice == GhostChoice::Mine,
            });
        }
        self.level_time = run.level_time();
        if let Some(track) = &self.track
            && let Some(Pose { progress, .. }) = run.pose()
            && progress > self.furthest
            && self.level_time > 0
        {
            self.furthest = progress;
            self.lag = Some(self.level_time as i32 - track.time_to(progress) as i32);
        }
        None
    }

    /// Takes the ghost of `level`, unless the run has moved on since it was asked for.
    pub fn take_track(&mut self, level: &LevelKey, track: Arc<Track>, run: &Run) {
        if let Some(wanted) = self.wanted
            && wanted.choice != GhostChoice::Off
            && run.level_index() == Some(wanted.level)
            && run.spec().level_key(wanted.level) == *level
        {
            self.track = Some(track);
        }
    }

    pub fn ghost(&self, run: &Run) -> Option<Pose> {
        self.track.as_ref()?.pose(run.level_time())
    }
}
