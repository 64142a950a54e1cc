//! Everybody who is on a server, in a game or not, and the notifications that pass among them.

use super::{Accounts, Events, JoinError, Lobby, Name, NameError};
use crate::machine::Catalogue;
use crate::records::{Account, ERASED_NAME, Identity, Knockout};
use crate::time::Time;
use parking_lot::{Mutex, MutexGuard};
use std::collections::BTreeMap;
use std::sync::{Arc, Weak};
use std::task::Waker;

/// How often one player can invite, and how often they can be invited.
const INVITE_EVERY: Time = Time::from_secs(2);
const INVITED_EVERY: Time = Time::from_secs(20);
/// Enough to fill any room but an arena at once.
const INVITES_AT_ONCE: u32 = 7;
const MOST_NOTIFICATIONS: usize = 16;
/// An address may give this many wrong codes for rooms at once, and then one in this time.
const WRONG_CODES_AT_ONCE: u32 = 5;
const WRONG_CODE_EVERY: Time = Time::from_secs(120);

/// What the menu shows under the server's name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServerMessages {
    pub greeting: String,
    /// What an admin has pinned there.
    pub notice: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// None for a hidden player.
    pub from: Option<Name>,
    pub listing_id: u64,
    pub game: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notification {
    HostSays(String),
    NewRecord(String),
    Invitation(Invitation),
    /// The room with this listing holds the player's match in a knockout.
    MatchReady(u64),
    /// The player's new name, without a guest's mark.
    Renamed(Name),
}

/// The frames that a player has been sent since their game last began to run.
#[derive(Clone, Copy, Debug)]
pub struct FrameCount {
    pub since: Time,
    pub frames: u64,
}

/// What a listed player is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Activity {
    pub name: Name,
    pub doing: String,
}

/// The player at one console, as the rest of the server sees them.
#[derive(Debug)]
pub struct OnlinePlayer {
    pub name: Name,
    pub identity: Identity,
    /// The fingerprint of the key that they came with.
    pub key: Option<String>,
    /// As limits and bans count it.
    pub address: String,
    pub doing: String,
    pub is_listed: bool,
    pub takes_invitations: bool,
    /// None unless they are in a game that is running.
    pub frame_count: Option<FrameCount>,
    /// Why they must leave, if they must.
    pub dismissal: Option<String>,
    /// Their runs are neither kept nor ranked any more.
    pub is_disqualified: bool,
    notifications: Vec<Notification>,
    invites_sent: RateLimit,
    invites_received: RateLimit,
    waker: Waker,
}

#[derive(Debug, Default)]
struct RateLimit {
    /// When all that it has allowed so far will have been paid off.
    clear_at: Time,
}

impl RateLimit {
    fn has_room(&self, every: Time, at_once: u32, now: Time) -> bool {
        self.clear_at <= now + every * (at_once - 1)
    }

    /// Gives whether one more is allowed `now`, and if so counts it.
    fn allow(&mut self, every: Time, at_once: u32, now: Time) -> bool {
        let is_allowed = self.has_room(every, at_once, now);
        if is_allowed {
            self.clear_at = self.clear_at.max(now) + every;
        }
        is_allowed
    }
}

impl OnlinePlayer {
    pub fn notify(&mut self, notification: Notification) {
        if self.notifications.len() == MOST_NOTIFICATIONS {
            self.notifications.remove(0);
        }
        self.notifications.push(notification);
        self.waker.wake_by_ref();
    }

    pub fn dismiss(&mut self, reason: &str) {
        self.dismissal = Some(reason.into());
        self.waker.wake_by_ref();
    }

    pub fn disqualify(&mut self, reason: &str) {
        self.is_disqualified = true;
        self.dismiss(reason);
    }

    pub fn rename(&mut self, name: &Name) {
        self.name = if self.identity == Identity::Guest { name.as_guest() } else { name.clone() };
        self.notify(Notification::Renamed(name.clone()));
    }

    pub fn has_profile(&self, owner: &str) -> bool {
        matches!(&self.identity, Identity::Key(own) if own == owner)
    }
}

pub struct OnlinePlayers {
    pub server_name: String,
    pub messages: Mutex<ServerMessages>,
    pub accounts: Mutex<Accounts>,
    pub events: Mutex<Events>,
    /// By address.
    wrong_codes: Mutex<BTreeMap<String, RateLimit>>,
    pub lobby: Lobby,
    players: Mutex<Vec<Weak<Mutex<OnlinePlayer>>>>,
}

/// One console's place on a server, until the last copy of it is dropped.
#[derive(Clone)]
pub struct Connection {
    pub online: Arc<OnlinePlayers>,
    player: Arc<Mutex<OnlinePlayer>>,
}

impl OnlinePlayers {
    pub fn new(server_name: String, greeting: String, accounts: Accounts) -> Arc<Self> {
        Arc::new(Self {
            server_name,
            messages: ServerMessages { greeting, notice: None }.into(),
            accounts: accounts.into(),
            events: Mutex::default(),
            wrong_codes: Mutex::default(),
            lobby: Lobby::default(),
            players: Mutex::default(),
        })
    }

    pub fn connect(
        self: Arc<Self>,
        name: Name,
        identity: Identity,
        key: Option<String>,
        address: String,
        waker: Waker,
    ) -> Connection {
        let player = Arc::new(Mutex::new(OnlinePlayer {
            name: if identity == Identity::Guest { name.as_guest() } else { name },
            identity,
            key,
            address,
            doing: String::new(),
            is_listed: false,
            takes_invitations: false,
            frame_count: None,
            dismissal: None,
            is_disqualified: false,
            notifications: Vec::new(),
            invites_sent: RateLimit::default(),
            invites_received: RateLimit::default(),
            waker,
        }));
        self.players.lock().push(Arc::downgrade(&player));
        Connection { online: self, player }
    }

    /// Calls `action` for each player, in the order of their arrival.
    pub fn for_each(&self, mut action: impl FnMut(&mut OnlinePlayer)) {
        let mut players = self.players.lock();
        players.retain(|player| player.strong_count() > 0);
        for player in players.iter().filter_map(Weak::upgrade) {
            action(&mut player.lock());
        }
    }

    /// What `read` gives for each player, in the order of their arrival.
    pub fn filter_map<T>(&self, mut read: impl FnMut(&OnlinePlayer) -> Option<T>) -> Vec<T> {
        let mut results = Vec::new();
        self.for_each(|player| results.extend(read(player)));
        results
    }

    pub fn count(&self) -> usize {
        self.players.lock().iter().filter(|player| player.strong_count() > 0).count()
    }

    /// Of those who do not hide.
    pub fn activities(&self) -> Vec<Activity> {
        self.filter_map(|player| {
            player
                .is_listed
                .then(|| Activity { name: player.name.clone(), doing: player.doing.clone() })
        })
    }

    pub fn notify_all(&self, notification: &Notification) {
        self.for_each(|player| player.notify(notification.clone()));
    }

    /// Ends every visit of a profile, and keeps anything more of its games from being saved.
    pub fn disqualify_profile(&self, owner: &str, reason: &str) {
        self.for_each(|player| {
            if player.has_profile(owner) {
                player.disqualify(reason);
            }
        });
        self.lobby.forget_solo_games(owner);
    }

    /// Erases a profile, with its scores and replays, and ends its visits.
    pub fn erase(&self, account: Account) {
        self.disqualify_profile(&account.owner, "your profile has been erased");
        // The others in their rooms will save replays, which must not have the name either.
        self.lobby.erase_player(&account.owner, &account.name);
        self.events.lock().forget(&account.owner);
        self.accounts.lock().erase(account);
    }

    /// Runs the knockouts, and calls their players to their matches. Call it at least once a second.
    pub fn direct_events(&self, catalogue: Catalogue, now: Time, unix_time: u64) {
        let calls = self.events.lock().direct(&self.lobby, catalogue, now, unix_time);
        if calls.is_empty() {
            return;
        }
        self.for_each(|player| {
            if let Some(call) = calls.iter().find(|call| player.has_profile(&call.owner)) {
                player.notify(Notification::MatchReady(call.listing_id));
            }
        });
    }

    /// The name of the entrant of a knockout whose profile is that of `owner`.
    pub fn entrant_name(&self, owner: &str) -> String {
        self.accounts.lock().by_owner(owner).map_or(ERASED_NAME, |account| &account.name).to_owned()
    }

    /// The names of the entrants of `knockout`, in their order.
    pub fn entrant_names(&self, knockout: &Knockout) -> Vec<String> {
        knockout.entrants.iter().map(|owner| self.entrant_name(owner)).collect()
    }

    /// Renames a profile, wherever it is playing or has a seat. The name is not filtered.
    pub fn rename(&self, owner: &str, name: &Name) -> Result<(), NameError> {
        let old_name = self.entrant_name(owner);
        self.accounts.lock().rename(owner, name)?;
        self.lobby.rename_player(owner, &old_name, name);
        self.for_each(|player| {
            if player.has_profile(owner) {
                player.rename(name);
            }
        });
        Ok(())
    }
}

impl Connection {
    pub fn player(&self) -> MutexGuard<'_, OnlinePlayer> {
        self.player.lock()
    }

    pub fn take_notifications(&self) -> Vec<Notification> {
        std::mem::take(&mut self.player().notifications)
    }

    /// Gives its player the name that they have chosen, if the server takes that.
    pub fn rename(&self, name: &Name) -> Result<(), NameError> {
        self.online.accounts.lock().filter_name(name)?;
        let identity = self.player().identity.clone();
        if let Identity::Key(owner) = identity {
            return self.online.rename(&owner, name);
        }
        self.player().rename(name);
        Ok(())
    }

    /// Tries a room's code with `join`, unless too many wrong ones have come from this address.
    pub fn try_code<T>(
        &self,
        now: Time,
        join: impl FnOnce() -> Result<T, JoinError>,
    ) -> Result<T, JoinError> {
        let address = self.player().address.clone();
        // The lock is held throughout, so that guesses which come together are all counted.
        let mut wrong_codes = self.online.wrong_codes.lock();
        wrong_codes.retain(|_, limit| now < limit.clear_at);
        let limit = wrong_codes.entry(address).or_default();
        if !limit.has_room(WRONG_CODE_EVERY, WRONG_CODES_AT_ONCE, now) {
            return Err(JoinError::TooManyGuesses);
        }
        let result = join();
        if let Err(JoinError::WrongCode(_)) = result {
            limit.allow(WRONG_CODE_EVERY, WRONG_CODES_AT_ONCE, now);
        }
        result
    }

    /// Gives whether it has reached `name`.
    pub fn invite(&self, name: &Name, listing_id: u64, game: String, now: Time) -> bool {
        let invitation = {
            let mut sender = self.player();
            if !sender.invites_sent.allow(INVITE_EVERY, INVITES_AT_ONCE, now) {
                return false;
            }
            Invitation { from: sender.is_listed.then(|| sender.name.clone()), listing_id, game }
        };
        let mut is_sent = false;
        self.online.for_each(|player| {
            if player.name == *name
                && player.is_listed
                && player.takes_invitations
                && player.invites_received.allow(INVITED_EVERY, 1, now)
            {
                player.notify(Notification::Invitation(invitation.clone()));
                is_sent = true;
            }
        });
        is_sent
    }
}
