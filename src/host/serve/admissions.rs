//! Counts the players and watchers. On a full server a key takes over its own earlier visit,
//! because a dead link takes a while to notice.

use crate::records::Identity;
use parking_lot::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};

/// The earlier visit has this long to leave.
const HANDOVER_TIME: Duration = Duration::from_secs(5);

pub struct Admissions {
    free: Arc<Semaphore>,
    held: Mutex<Vec<Weak<Admission>>>,
}

/// One visit's place in the count, until it is dropped.
pub struct Admission {
    identity: Identity,
    /// When its terminal last sent anything, in milliseconds.
    pub heard: AtomicU64,
    /// Its key wants the place for a new visit.
    pub recalled: Notify,
    _place: OwnedSemaphorePermit,
}

impl Admissions {
    pub fn new(most: usize) -> Self {
        Self { free: Arc::new(Semaphore::new(most)), held: Mutex::default() }
    }

    pub async fn admit(&self, identity: &Identity) -> Option<Arc<Admission>> {
        let place = match self.free.clone().try_acquire_owned() {
            Ok(place) => place,
            Err(_) => {
                let quietest = Arc::downgrade(&self.quietest(identity)?);
                // It joins the queue first, so that nobody else gets the place.
                let place = tokio::time::timeout(HANDOVER_TIME, self.free.clone().acquire_owned());
                let recall =
                    async { quietest.upgrade().inspect(|it| it.recalled.notify_one()).is_some() };
                tokio::join!(biased; place, recall).0.ok()?.ok()?
            }
        };
        let (identity, heard, recalled) = (identity.clone(), AtomicU64::new(0), Notify::new());
        let admission = Arc::new(Admission { identity, heard, recalled, _place: place });
        let mut held = self.held.lock();
        held.retain(|other| other.strong_count() > 0);
        held.push(Arc::downgrade(&admission));
        Some(admission)
    }

    fn quietest(&self, identity: &Identity) -> Option<Arc<Admission>> {
        let held = self.held.lock();
        let own = held.iter().filter_map(Weak::upgrade).filter(|it| it.identity == *identity);
        own.filter(|_| *identity != Identity::Guest)
            .min_by_key(|it| it.heard.load(Ordering::Relaxed))
    }
}
