//! The events that a server's admin sets up. They are kept as JSON, so the names here are a file format.

use super::Knockout;
use crate::time::{date, day_of, time_of_day};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostedEvent {
    pub name: String,
    pub game: String,
    /// As `--mode` takes it.
    pub mode: String,
    pub kind: EventKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EventKind {
    /// Whole runs are ranked on a board of its own, between these Unix times.
    Board {
        starts_at: u64,
        ends_at: u64,
    },
    Knockout(Knockout),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EventStatus {
    Running,
    Upcoming,
    Finished,
}

impl HostedEvent {
    /// Letter case does not matter.
    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }

    pub fn knockout(&self) -> Option<&Knockout> {
        if let EventKind::Knockout(knockout) = &self.kind { Some(knockout) } else { None }
    }

    pub fn knockout_mut(&mut self) -> Option<&mut Knockout> {
        if let EventKind::Knockout(knockout) = &mut self.kind { Some(knockout) } else { None }
    }

    /// In Unix time. A knockout has none while it waits for an admin to start it.
    pub fn starts_at(&self) -> Option<u64> {
        match &self.kind {
            EventKind::Board { starts_at, .. } => Some(*starts_at),
            EventKind::Knockout(knockout) => knockout.starts_at,
        }
    }

    /// When it starts or ends, or else that it has, as of a Unix time.
    pub fn schedule(&self, now: u64) -> String {
        let when = |time: u64| {
            let day = day_of(time);
            if day == day_of(now) {
                time_of_day(time)
            } else {
                format!("{} {}", date(day), time_of_day(time))
            }
        };
        match (self.status(now), &self.kind, self.starts_at()) {
            (EventStatus::Upcoming, EventKind::Knockout(knockout), Some(start))
                if start <= now && knockout.entrants.len() < 2 =>
            {
                "starts when two have entered".into()
            }
            (EventStatus::Upcoming, _, Some(start)) => format!("starts at {}", when(start)),
            (EventStatus::Upcoming, _, None) => "starts when the host says".into(),
            (EventStatus::Running, EventKind::Board { ends_at, .. }, _) => {
                format!("ends at {}", when(*ends_at))
            }
            (EventStatus::Running, EventKind::Knockout(_), _) => "under way".into(),
            (EventStatus::Finished, ..) => "finished".into(),
        }
    }

    /// How it stands at a Unix time.
    pub fn status(&self, now: u64) -> EventStatus {
        let (has_begun, has_ended) = match &self.kind {
            EventKind::Board { starts_at, ends_at } => (now >= *starts_at, now >= *ends_at),
            EventKind::Knockout(knockout) => (knockout.is_drawn(), knockout.is_finished()),
        };
        if has_ended {
            EventStatus::Finished
        } else if has_begun {
            EventStatus::Running
        } else {
            EventStatus::Upcoming
        }
    }

    /// What makes a run one of this event's, if it has a board.
    pub fn board(&self) -> Option<EventBoard> {
        let EventKind::Board { starts_at, ends_at } = self.kind else { return None };
        // A later event may have the same name.
        Some(EventBoard { name: format!("event-{}-{starts_at}", self.name), ends_at })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventBoard {
    /// The name of the board.
    pub name: String,
    /// In Unix time.
    pub ends_at: u64,
}
