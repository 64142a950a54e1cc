//! Everybody who is on a server, in a game or not, and the messages that pass among them.

use super::manners::{Objection, vet};
use super::{Name, Registry};
use crate::records::Identity;
use crate::time::Time;
use parking_lot::{Mutex, MutexGuard};
use std::sync::{Arc, Weak};
use std::task::Waker;

/// How often one player can invite, and be invited.
const INVITE_EVERY: Time = Time::from_secs(2);
const INVITED_EVERY: Time = Time::from_secs(20);
/// Enough to fill any room but an arena at once.
const INVITES_AT_ONCE: u32 = 7;
const MOST_MAIL: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mail {
    /// From the host.
    Say(String),
    Record(String),
    /// Who asks, and to which room and game.
    Invitation {
        from: Name,
        room: Name,
        game: String,
    },
    /// Without a guest's mark.
    Renamed(Name),
}

/// One visit, as the others see it.
#[derive(Debug)]
pub struct Card {
    pub name: Name,
    pub identity: Identity,
    /// The fingerprint of the key that it came with.
    pub key: Option<String>,
    /// As limits and bans count it.
    pub address: String,
    pub doing: String,
    pub is_listed: bool,
    pub takes_invitations: bool,
    /// While it is in a game that is running: since when, and the frames that it has been sent.
    pub playing: Option<(Time, u64)>,
    /// Why it must leave.
    pub dismissal: Option<String>,
    /// Its runs are neither kept nor ranked any more.
    pub is_disqualified: bool,
    mail: Vec<Mail>,
    /// When it may next invite, and be invited.
    next_invitation: [Time; 2],
    waker: Waker,
}

impl Card {
    pub fn post(&mut self, mail: Mail) {
        self.mail.drain(..self.mail.len().saturating_sub(MOST_MAIL - 1));
        self.mail.push(mail);
        self.waker.wake_by_ref();
    }

    pub fn dismiss(&mut self, reason: &str) {
        self.dismissal = Some(reason.into());
        self.waker.wake_by_ref();
    }

    pub fn disqualify(&mut self) {
        self.is_disqualified = true;
        self.dismiss("the host has removed your scores");
    }

    pub fn rename(&mut self, name: &Name) {
        self.name = if self.identity == Identity::Guest { name.as_guest() } else { name.clone() };
        self.post(Mail::Renamed(name.clone()));
    }
}

pub struct Hall {
    pub name: String,
    pub greeting: String,
    pub registry: Mutex<Registry>,
    cards: Mutex<Vec<Weak<Mutex<Card>>>>,
}

/// A visit's place in the hall, until the last copy is dropped.
#[derive(Clone)]
pub struct Badge {
    pub hall: Arc<Hall>,
    card: Arc<Mutex<Card>>,
}

impl Hall {
    pub fn new(name: String, greeting: String, registry: Registry) -> Arc<Self> {
        Arc::new(Self { name, greeting, registry: registry.into(), cards: Mutex::default() })
    }

    pub fn enter(
        self: Arc<Self>,
        name: Name,
        identity: Identity,
        key: Option<String>,
        address: String,
        waker: Waker,
    ) -> Badge {
        let card = Arc::new(Mutex::new(Card {
            name: if identity == Identity::Guest { name.as_guest() } else { name },
            identity,
            key,
            address,
            doing: String::new(),
            is_listed: false,
            takes_invitations: false,
            playing: None,
            dismissal: None,
            is_disqualified: false,
            mail: Vec::new(),
            next_invitation: Default::default(),
            waker,
        }));
        self.cards.lock().push(Arc::downgrade(&card));
        Badge { hall: self, card }
    }

    /// What `visit` gives for each card, in the order of arrival.
    pub fn each<T>(&self, mut visit: impl FnMut(&mut Card) -> Option<T>) -> Vec<T> {
        let mut cards = self.cards.lock();
        cards.retain(|card| card.strong_count() > 0);
        cards.iter().filter_map(|card| visit(&mut card.upgrade()?.lock())).collect()
    }

    pub fn count(&self) -> usize {
        self.cards.lock().iter().filter(|card| card.strong_count() > 0).count()
    }

    /// Those who do not hide, each with what they are doing.
    pub fn people(&self) -> Vec<(Name, String)> {
        self.each(|card| card.is_listed.then(|| (card.name.clone(), card.doing.clone())))
    }

    /// Gives how many it has reached.
    pub fn tell_all(&self, mail: &Mail) -> usize {
        self.each(|card| {
            card.post(mail.clone());
            Some(())
        })
        .len()
    }

    /// Renames a profile, and every visit of it.
    pub fn rename(&self, owner: &str, name: &Name) -> Result<(), Objection> {
        self.registry.lock().rename(owner, name)?;
        self.each(|card| {
            matches!(&card.identity, Identity::Key(own) if own == owner).then(|| card.rename(name))
        });
        Ok(())
    }
}

impl Badge {
    pub fn card(&self) -> MutexGuard<'_, Card> {
        self.card.lock()
    }

    pub fn take_mail(&self) -> Vec<Mail> {
        std::mem::take(&mut self.card().mail)
    }

    pub fn rename(&self, name: &Name) -> Result<(), Objection> {
        let identity = self.card().identity.clone();
        match identity {
            Identity::Key(owner) => self.hall.rename(&owner, name),
            _ => vet(name).map(|()| self.card().rename(name)),
        }
    }

    /// Gives whether it has reached `name`.
    pub fn invite(&self, name: &Name, room: Name, game: String, now: Time) -> bool {
        let is_due = |next: &mut Time, every: Time, at_once: u32| {
            let is_due = *next <= now + every * (at_once - 1);
            *next = if is_due { now.max(*next) + every } else { *next };
            is_due
        };
        let (from, may) = {
            let mut own = self.card();
            (own.name.clone(), is_due(&mut own.next_invitation[0], INVITE_EVERY, INVITES_AT_ONCE))
        };
        let mail = Mail::Invitation { from, room, game };
        let invite = |card: &mut Card| {
            let is_open = may && card.name == *name && card.is_listed && card.takes_invitations;
            (is_open && is_due(&mut card.next_invitation[1], INVITED_EVERY, 1))
                .then(|| card.post(mail.clone()))
        };
        !self.hall.each(invite).is_empty()
    }
}
