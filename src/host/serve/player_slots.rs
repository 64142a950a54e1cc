//! Counts the players and watchers. On a full server a key takes over its own earlier visit,
//! because a dead link takes a while to notice.

use crate::records::Identity;
use crate::time::Time;
use parking_lot::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};

/// The earlier visit has this long to leave.
const HANDOVER_TIME: Duration = Duration::from_secs(5);

pub struct PlayerSlots {
    free: Arc<Semaphore>,
    taken: Mutex<Vec<Weak<PlayerSlot>>>,
}

/// One visit's place in the count, until it is dropped.
pub struct PlayerSlot {
    identity: Identity,
    last_input_millis: AtomicU64,
    /// Its key wants the place for a new visit.
    pub replaced: Notify,
    /// An admin on a full server has none.
    permit: Option<OwnedSemaphorePermit>,
}

impl PlayerSlot {
    pub fn note_input(&self, now: Time) {
        self.last_input_millis.store(now.as_millis() as u64, Ordering::Relaxed);
    }
}

impl PlayerSlots {
    pub fn new(most: usize) -> Self {
        Self { free: Arc::new(Semaphore::new(most)), taken: Mutex::default() }
    }

    /// Gives None if the server is full. It never is for an admin.
    pub async fn admit(&self, identity: &Identity, is_admin: bool) -> Option<Arc<PlayerSlot>> {
        let mut permit = self.free.clone().try_acquire_owned().ok();
        if permit.is_none() && !is_admin {
            permit = Some(self.take_over_quietest(identity).await?);
        }
        let slot = Arc::new(PlayerSlot {
            identity: identity.clone(),
            last_input_millis: AtomicU64::new(0),
            replaced: Notify::new(),
            permit,
        });
        let mut taken = self.taken.lock();
        taken.retain(|other| other.strong_count() > 0);
        taken.push(Arc::downgrade(&slot));
        Some(slot)
    }

    async fn take_over_quietest(&self, identity: &Identity) -> Option<OwnedSemaphorePermit> {
        let quietest = self.quietest_of(identity)?;
        // It joins the queue first, so that nobody else gets the place.
        let permit = tokio::time::timeout(HANDOVER_TIME, self.free.clone().acquire_owned());
        let send_away = async move { quietest.replaced.notify_one() };
        let (permit, ()) = tokio::join!(biased; permit, send_away);
        permit.ok()?.ok()
    }

    /// The visit of a key holder that has sent nothing for the longest.
    fn quietest_of(&self, identity: &Identity) -> Option<Arc<PlayerSlot>> {
        identity.owner()?;
        let taken = self.taken.lock();
        let own = taken
            .iter()
            .filter_map(Weak::upgrade)
            .filter(|slot| slot.identity == *identity && slot.permit.is_some());
        own.min_by_key(|slot| slot.last_input_millis.load(Ordering::Relaxed))
    }
}
