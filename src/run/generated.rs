//! The levels of one expedition. Each is made and proven once, and then shared by every copy of the run.

use super::digest;
use crate::machine::Level;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Levels by their depth, which is counted from 0.
#[derive(Clone, Debug, Default)]
pub struct GeneratedLevels(Arc<Mutex<BTreeMap<usize, Arc<Level>>>>);

impl GeneratedLevels {
    /// Starts with the first levels, as a log has them.
    pub fn starting_with(levels: &[Arc<Level>]) -> Self {
        Self(Arc::new(Mutex::new(levels.iter().cloned().enumerate().collect())))
    }

    pub fn get(&self, depth: usize) -> Option<Arc<Level>> {
        self.0.lock().get(&depth).cloned()
    }

    pub fn insert(&self, depth: usize, level: Arc<Level>) {
        self.0.lock().entry(depth).or_insert(level);
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Whether any other holder, such as a run, is left.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

/// A seed for one `purpose`, which shares nothing with those for others.
pub fn derived_seed(seed: u64, purpose: &str, number: usize) -> u64 {
    digest(|hasher| {
        hasher.write_u64(seed);
        hasher.write(purpose.as_bytes());
        hasher.write_u64(number as u64);
    })
}
