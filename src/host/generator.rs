//! Makes expeditions' levels on a thread that draws no frames. A daily challenge's are made once,
//! for all its players.

use super::storage::spawn_idle;
use crate::machine::Level;
use crate::run::LevelJob;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

/// Far more than two days of every game have. The oldest day's are dropped first.
const DAILY_LEVELS_KEPT: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct DailyKey {
    day: u32,
    game: &'static str,
    depth: usize,
}

impl DailyKey {
    fn of(job: &LevelJob) -> Option<Self> {
        Some(Self { day: job.day?, game: job.address.cartridge.id, depth: job.address.depth })
    }
}

#[derive(Default)]
struct DailyLevels(Mutex<BTreeMap<DailyKey, Arc<Level>>>);

impl DailyLevels {
    fn find(&self, job: &LevelJob) -> Option<Arc<Level>> {
        self.0.lock().get(&DailyKey::of(job)?).cloned()
    }

    fn keep(&self, job: &LevelJob, level: Arc<Level>) {
        let Some(key) = DailyKey::of(job) else { return };
        let mut levels = self.0.lock();
        levels.insert(key, level);
        if levels.len() > DAILY_LEVELS_KEPT {
            levels.pop_first();
        }
    }
}

pub struct LevelGenerator {
    jobs: Sender<LevelJob>,
    daily_levels: Arc<DailyLevels>,
}

impl LevelGenerator {
    pub fn start() -> Self {
        let (jobs, queue) = mpsc::channel::<LevelJob>();
        let daily_levels = Arc::<DailyLevels>::default();
        let thread_levels = daily_levels.clone();
        spawn_idle(move || {
            for job in queue.into_iter().filter(LevelJob::is_wanted) {
                let level = thread_levels.find(&job).unwrap_or_else(|| generate(&job));
                thread_levels.keep(&job, level.clone());
                job.finish(level);
            }
        });
        Self { jobs, daily_levels }
    }

    /// Has `job` done, in its turn. It never waits.
    pub fn send(&self, job: LevelJob) {
        match self.daily_levels.find(&job) {
            Some(level) => job.finish(level),
            None => _ = self.jobs.send(job),
        }
    }
}

fn generate(LevelJob { address, .. }: &LevelJob) -> Arc<Level> {
    let level = address.generate();
    if level == address.stand_in() {
        tracing::warn!(
            game = address.cartridge.id,
            address.seed,
            address.depth,
            "no level could be made"
        );
    }
    level
}
