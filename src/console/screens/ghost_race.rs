//! The race against a ghost.

use crate::console::Query;
use crate::machine::Pose;
use crate::records::{GhostChoice, LevelKey, ReplayId};
use crate::replay::Track;
use crate::run::{Run, ShownRun};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
struct WantedGhost {
    /// A restart begins a run with another id.
    run_id: Option<ReplayId>,
    /// This tells apart two visits to one level, in a run that goes round again.
    levels_passed: usize,
    level: usize,
    choice: GhostChoice,
}

#[derive(Default)]
pub struct GhostRace {
    wanted: Option<WantedGhost>,
    track: Option<Arc<Track>>,
    /// The player's most progress on this level.
    furthest: u32,
    /// How many ticks later than the ghost they got that far.
    pub lag: Option<i32>,
}

impl GhostRace {
    /// Gives the query for a ghost, when a level begins or the player's `choice` changes.
    pub fn follow(
        &mut self,
        run: &ShownRun,
        run_id: Option<ReplayId>,
        choice: GhostChoice,
    ) -> Option<Query> {
        let spec = run.spec();
        let level = run.level_index().filter(|_| spec.is_ranked() && spec.has_level_boards())?;
        let wanted =
            Some(WantedGhost { run_id, levels_passed: run.levels_passed(), level, choice });
        if self.wanted != wanted {
            *self = Self { wanted, ..Self::default() };
            return (choice != GhostChoice::Off).then(|| Query::Ghost {
                level: spec.level_key(level),
                is_own: choice == GhostChoice::Mine,
            });
        }
        if let Some(track) = &self.track
            && let Some(Pose { progress, .. }) = run.pose()
            && progress > self.furthest
            && run.level_time() > 0
        {
            self.furthest = progress;
            self.lag = Some(run.level_time() as i32 - track.time_to(progress) as i32);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Pad;
    use crate::run::RunSpec;

    #[test]
    fn the_ghost_outlasts_a_step_back_of_the_picture_but_not_a_restart() {
        let mut run = ShownRun::new(RunSpec::new(crate::CATALOGUE[0], 0, 1));
        while run.level_time() < 10 {
            run.tick(&[Pad::default()]);
        }
        let earlier = run.clone();
        run.tick(&[Pad::default()]);
        let mut race = GhostRace::default();
        let mut asks_for_ghost =
            |run: &ShownRun, id| race.follow(run, Some(ReplayId(id)), GhostChoice::Mine).is_some();
        assert!(asks_for_ghost(&run, 1) && !asks_for_ghost(&run, 1));
        assert!(!asks_for_ghost(&earlier, 1));
        assert!(asks_for_ghost(&earlier, 2));
    }
}
