//! Who has which seat of a room, who waits for one, and where bots fill in.

use super::Name;
use crate::machine::Seat;
use crate::records::ReplayId;
use crate::run::RunSpec;
use crate::time::Time;

/// How long a game or a seat is kept for a player who has gone.
pub(super) const HOLD_FOR: Time = Time::from_secs(5 * 60);

/// A bot plays for anybody who is not here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// Their link carries nothing just now.
    Stalled,
    /// Their link has dropped. The seat is theirs until this time.
    Dropped(Time),
    /// They chose to go. The same holds, unless somebody else needs the seat.
    Left(Time),
}

#[derive(Clone, Debug)]
pub struct Person {
    pub(super) member: u64,
    pub name: Name,
    /// What they are known by if they come back. A guest has none.
    pub(super) key: Option<String>,
    pub presence: Presence,
    pub wants_rematch: bool,
    pub allows_watchers: bool,
}

impl Person {
    pub(super) fn new(member: u64, name: Name, key: Option<String>) -> Self {
        let presence = Presence::Here;
        Self { member, name, key, presence, wants_rematch: false, allows_watchers: true }
    }

    pub fn is_here(&self) -> bool {
        self.presence == Presence::Here
    }

    /// Whether they have a visit in the room.
    pub fn is_linked(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Stalled)
    }

    pub fn has_left(&self) -> bool {
        matches!(self.presence, Presence::Left(_))
    }

    /// When their seat stops being kept.
    fn until(&self) -> Option<Time> {
        match self.presence {
            Presence::Dropped(until) | Presence::Left(until) => Some(until),
            Presence::Here | Presence::Stalled => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Occupant {
    /// As it is shown, which says so whenever a bot plays.
    pub name: Name,
    /// None for a bot.
    pub person: Option<Person>,
    /// The rounds that it has won in this room.
    pub wins: u32,
    /// Tells it from the seat's earlier occupants.
    pub(super) serial: u64,
}

/// All about a room but its run.
#[derive(Clone, Debug, Default)]
pub struct Roster {
    /// The name by which others join it. A game at one terminal has none.
    pub name: Option<Name>,
    /// One for each seat of the rules. A demo has none.
    pub seats: Vec<Option<Occupant>>,
    /// Those who watch until a seat is free, in order.
    pub queue: Vec<Person>,
    pub watchers: usize,
    pub started: bool,
    pub paused: bool,
    pub run_id: ReplayId,
    /// The rounds that have been finished.
    pub rounds: u32,
    /// How the last of them ended, winner first. It stays as it is while seats change hands.
    pub result: Vec<(Seat, Occupant, u32)>,
    /// When the next round starts without those who have not asked for it.
    pub next_round: Option<Time>,
    /// The latest coming or going, and how many there have been.
    pub news: (u64, String),
    /// The member who has the owner's role. A returning player takes it from an earlier visit.
    pub(super) owner: u64,
    pub(super) last_serial: u64,
}

impl Roster {
    /// The seats of a replay, by their names. An empty one is vacant.
    pub fn of_names<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let occupant = |name: &str| {
            let name = Name::as_shown(name);
            let person = (!name.as_str().contains('#')).then(|| Person::new(0, name.clone(), None));
            Occupant { name, person, wins: 0, serial: 0 }
        };
        Self {
            seats: names.map(|name| (!name.is_empty()).then(|| occupant(name))).collect(),
            started: true,
            ..Self::default()
        }
    }

    pub fn occupants(&self) -> impl DoubleEndedIterator<Item = (Seat, &Occupant)> + Clone {
        let seats = self.seats.iter().enumerate();
        seats.filter_map(|(index, it)| Some((Seat::new(index), it.as_ref()?)))
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, &Person)> + Clone {
        self.occupants().filter_map(|(seat, it)| Some((seat, it.person.as_ref()?)))
    }

    pub(super) fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.seats.iter_mut().flatten().filter_map(|it| it.person.as_mut())
    }

    pub(super) fn seat_of(&self, member: u64) -> Option<Seat> {
        self.people().find(|(_, it)| it.member == member && it.is_linked()).map(|it| it.0)
    }

    /// The seat that is being kept for `key`, with whose it is.
    pub(super) fn kept_for(&self, key: Option<&str>) -> Option<(Seat, &Person)> {
        self.people().find(|(_, it)| !it.is_here() && key.is_some() && it.key.as_deref() == key)
    }

    /// The seat that a newcomer would get.
    pub(super) fn free_seat(&self, spec: &RunSpec) -> Option<Seat> {
        let open = if spec.mode.drop_in { self.seats.len() } else { spec.people() };
        let first = |fits: fn(&Option<Occupant>) -> bool| {
            self.seats.iter().take(open).position(fits).map(Seat::new)
        };
        let (vacant, bot) =
            (first(Option::is_none), first(|it| it.as_ref().is_some_and(|it| it.person.is_none())));
        // A bot that would now be spare has a low seat, and those differ most in colour.
        let is_spare =
            spec.mode.drop_in && self.occupants().count() - self.people().count() > spec.bots;
        let unclaimed = if is_spare { bot } else { vacant.or(bot) };
        let given_up = || self.people().find(|(_, it)| it.has_left()).map(|it| it.0);
        unclaimed.filter(|_| self.people().count() < spec.people()).or_else(given_up)
    }

    /// The next time at which it changes of itself.
    pub fn deadline(&self) -> Option<Time> {
        self.people().filter_map(|(_, it)| it.until()).chain(self.next_round).min()
    }

    pub(super) fn tell(&mut self, news: String) {
        self.news = (self.news.0 + 1, news);
    }

    pub(super) fn sit(&mut self, seat: Seat, person: Option<Person>) {
        self.last_serial += 1;
        let (name, serial) = (Name::bot(seat), self.last_serial);
        self.seats[seat.index()] = Some(Occupant { name, person, wins: 0, serial });
    }

    /// Puts everybody where they now belong. It is called after every change.
    pub(super) fn settle(&mut self, spec: &RunSpec, now: Time) {
        let started = self.started;
        let is_lost = |it: &Person| {
            it.until().is_some_and(|until| until <= now || it.key.is_none() || !started)
        };
        for seat in &mut self.seats {
            seat.take_if(|it| it.person.as_ref().is_some_and(is_lost));
        }
        for person in std::mem::take(&mut self.queue) {
            self.admit(person, spec);
        }
        self.add_bots(spec);
        self.started |= spec.mode.drop_in || self.seats.iter().all(Option::is_some);
        for Occupant { name, person, .. } in self.seats.iter_mut().flatten() {
            if let Some(person) = person {
                *name = if person.is_here() { person.name.clone() } else { person.name.as_bot() };
            }
        }
    }

    fn admit(&mut self, person: Person, spec: &RunSpec) {
        if let Some((seat, _)) = self.kept_for(person.key.as_deref()) {
            self.tell(format!("{} is back", person.name));
            self.seats[seat.index()].iter_mut().for_each(|it| it.person = Some(person.clone()));
        } else if let Some(seat) = self.free_seat(spec) {
            if self.started {
                self.tell(format!("{} has joined", person.name));
            }
            self.sit(seat, Some(person));
        } else {
            self.queue.push(person);
        }
    }

    fn add_bots(&mut self, spec: &RunSpec) {
        let people = self.people().count();
        let mut wanted = spec.bots.max(spec.mode.crowd.saturating_sub(people));
        if spec.mode.drop_in {
            for seat in
                self.seats.iter_mut().filter(|it| it.as_ref().is_some_and(|it| it.person.is_none()))
            {
                seat.take_if(|_| wanted == 0);
                wanted = wanted.saturating_sub(1);
            }
        }
        let (skipped, wanted) = match spec.mode.drop_in {
            true => (0, wanted),
            false => (if self.started { 0 } else { spec.people() }, usize::MAX),
        };
        let vacant =
            Seat::all(self.seats.len()).skip(skipped).filter(|it| self.seats[it.index()].is_none());
        Vec::from_iter(vacant.take(wanted)).into_iter().for_each(|seat| self.sit(seat, None));
    }
}
