//! The levels of one expedition. Each is made and proven once, and then shared by every copy of the run.

use super::digest;
use crate::machine::Level;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

/// Depths are counted from 0.
type LevelsByDepth = Mutex<BTreeMap<usize, Arc<Level>>>;

#[derive(Clone, Debug, Default)]
pub struct GeneratedLevels(Arc<LevelsByDepth>);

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

    pub fn downgrade(&self) -> WeakGeneratedLevels {
        WeakGeneratedLevels(Arc::downgrade(&self.0))
    }
}

/// Refers to a run's levels without keeping them, so that a run which has gone is seen to have.
#[derive(Clone, Debug)]
pub struct WeakGeneratedLevels(Weak<LevelsByDepth>);

impl WeakGeneratedLevels {
    pub fn upgrade(&self) -> Option<GeneratedLevels> {
        self.0.upgrade().map(GeneratedLevels)
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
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
