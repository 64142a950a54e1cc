//! Hands the run on screen to the host, a part at a time, to be kept and ranked.

use super::Question;
use super::player::Player;
use crate::arcade::{Log, Member, Role, Snapshot};
use crate::machine::{Seat, TICKS_PER_SECOND, Ticks};
use crate::records::{Identity, Part, ReplayId};
use crate::replay::{Claim, Film, Header, Referee, Replay, Summary};
use crate::run::RunSpec;
use crate::time::Time;

/// A solo run is saved this often, so that a crash loses little of it.
const SAVE_EVERY: Ticks = 3 * TICKS_PER_SECOND;

/// How much of each part is sent again with the next: enough to hold its last digest.
const OVERLAP: usize = 32;

#[derive(Default)]
pub struct Logbook {
    /// The run that it knows, and how much of its tape has been sent.
    run: ReplayId,
    sent: usize,
    referee: Option<Referee>,
    /// The run that was under way when the visit came by it, with its tick and score then.
    resumed: (ReplayId, Ticks, u32),
    /// How the run stood when it was last looked at.
    seen: (ReplayId, Ticks, usize, bool, bool),
}

fn summary(room: &Snapshot, at: u64) -> Summary {
    let name = |seat: Seat| room.player(seat).map(|it| it.name.to_string()).unwrap_or_default();
    Summary::of(&room.run, name, at)
}

/// The whole of the run on screen so far, if it is logged.
pub fn replay_of(member: &Member, at: u64) -> Option<Replay> {
    let Log { spec, tape, room, .. } = member.log(ReplayId::default(), 0)?;
    Some(Replay {
        header: Header::of(&spec),
        summary: summary(&room, at),
        tape,
        film: Film::default(),
    })
}

/// None for a game for several.
fn slot(spec: &RunSpec) -> Option<String> {
    (spec.places() == 1).then(|| match spec.first_level() {
        _ if spec.day.is_some() => "daily".into(),
        None => "file".into(),
        Some(0) => spec.board().name,
        Some(_) => format!("later {}", spec.board().name),
    })
}

impl Logbook {
    pub fn new(room: &Snapshot) -> Self {
        let resumed = (room.roster.run_id, room.run.clock(), room.run.stats(Seat::FIRST).score);
        Self { resumed, ..Self::default() }
    }

    /// Whether enough has happened since the last call for the run to be saved.
    pub fn is_due(&mut self, room: &Snapshot) -> bool {
        let (run, is_solo) = (&room.run, room.run.spec().places() == 1);
        let stretch = if is_solo { run.clock() / SAVE_EVERY } else { 0 };
        let now =
            (room.roster.run_id, stretch, run.cleared().len(), room.roster.paused, room.is_over());
        std::mem::replace(&mut self.seen, now) != now && (is_solo || room.is_over())
    }

    /// Sends what is new of the run. A player who is `leaving` it may never come back.
    pub fn save(&mut self, member: &Member, player: &mut Player, leaving: bool, now: Time) {
        let Some(Log { spec, from, tape, room }) =
            member.log(self.run, self.sent.saturating_sub(OVERLAP))
        else {
            return;
        };
        let (run, at) = (&room.run, player.unix_time(now));
        let can_rank =
            spec.is_ranked() && spec.practice.is_none() && member.role(&room) == Role::Owner;
        let plays = member.role(&room) != Role::Watcher && !member.is_replaced(&room);
        // Nothing of a guest's is kept but what is on a board.
        if !plays || !run.has_begun() || !can_rank && player.visit.identity == Identity::Guest {
            return;
        }
        if std::mem::replace(&mut self.run, room.roster.run_id) != self.run {
            let (resumed, clock, score) = self.resumed;
            self.referee = can_rank.then(|| {
                Referee::new(
                    spec.clone(),
                    if resumed == self.run { (clock, score) } else { (0, 0) },
                )
            });
        }
        self.sent = from + tape.len();
        let [header, summary] = Replay::to_json(&Header::of(&spec), &summary(&room, at));
        let is_solo = spec.places() == 1;
        if is_solo && !leaving {
            let end = tape.len().saturating_sub(OVERLAP);
            player.ask(Question::Overtaken(self.run, from + end, tape[end..].into()));
        }
        let part = Part {
            id: self.run,
            game: spec.cartridge.id.into(),
            version: spec.cartridge.version,
            header,
            summary,
            from,
            tape,
            slot: slot(&spec),
            is_unfinished: is_solo && spec.is_lasting() && !room.is_over(),
            is_closed: leaving || room.is_over(),
        };
        let (name, initials) = (player.name().to_string(), player.public_initials());
        player.claim(Claim { part, referee: self.referee.clone(), name, initials, at });
    }
}
