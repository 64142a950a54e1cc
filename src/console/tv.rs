//! `tv`, for a projector: it follows an event or else the best game in play, and shows standings and
//! records over a demo in between.

use super::context::Context;
use super::pages::{event_card, standings_lines};
use super::paint::{Anchor, Canvas, Card};
use super::player::Player;
use super::screens::GameScreen;
use super::ui::Command;
use super::{Query, Start};
use crate::records::{EventStatus, HostedEvent};
use crate::run::RunSpec;
use crate::time::Time;

const LOOK_EVERY: Time = Time::from_secs(1);
/// How long standings are shown.
const CARD_TIME: Time = Time::from_secs(8);
/// With nothing to watch, each demo runs for this long, its card included.
const DEMO_TIME: Time = Time::from_secs(25);
/// A game that has ended or paused is left after this long.
const STILL_TIME: Time = Time::from_secs(6);
/// An event's match is watched to its end, and any other game for no longer than this.
const LONGEST_WATCH: Time = Time::from_secs(180);

#[derive(Default)]
enum Segment {
    #[default]
    NotStarted,
    /// A demo, under the standings of `event` or else the board of the demo's game.
    Interval {
        event: Option<HostedEvent>,
    },
    Watching {
        is_of_event: bool,
        last_moved: Time,
    },
}

#[derive(Default)]
pub struct Tv {
    segment: Segment,
    /// When the segment began.
    since: Time,
    intervals: usize,
    pub next_look: Time,
}

impl Tv {
    /// Gives the command that changes what is shown, when that is due. `game` is the one on screen.
    pub fn next_command(
        &mut self,
        game: Option<&GameScreen>,
        player: &Player,
        now: Time,
    ) -> Option<Command> {
        let online = &player.config.connection.as_ref()?.online;
        if game.is_some() && now < self.next_look {
            return None;
        }
        self.next_look = now + LOOK_EVERY;
        let age = now - self.since;
        let Some(game) = game else { return Some(self.begin_interval(player, now)) };
        let best = online.lobby.best_to_watch(now);
        let has_event_match = best.as_ref().is_some_and(|listing| listing.event.is_some());
        let is_done = match &mut self.segment {
            Segment::NotStarted => true,
            Segment::Interval { .. } => {
                if let Some(listing) = best.filter(|_| age >= CARD_TIME) {
                    self.segment =
                        Segment::Watching { is_of_event: listing.event.is_some(), last_moved: now };
                    self.since = now;
                    return Some(Command::Start(Start::Listed(listing)));
                }
                age >= DEMO_TIME
            }
            Segment::Watching { is_of_event, last_moved } => {
                let room = game.handle.snapshot();
                // The next match of a cup is soon, and its standings are worth seeing.
                if room.is_running() || room.roster.next_match_at.is_some() {
                    *last_moved = now;
                }
                let must_make_way = has_event_match || age >= LONGEST_WATCH;
                // The game may have ended since it was listed, and then the demo is still there.
                room.run.spec().demo
                    || now >= *last_moved + STILL_TIME
                    || !*is_of_event && must_make_way
            }
        };
        is_done.then(|| self.begin_interval(player, now))
    }

    fn begin_interval(&mut self, player: &Player, now: Time) -> Command {
        let catalogue = player.config.catalogue;
        let unix_time = player.unix_time(now);
        let first_event = player.config.connection.as_ref().and_then(|connection| {
            connection.online.events.lock().list(unix_time).first().copied().cloned()
        });
        // An event that is not running shares the screen with the records.
        let event = first_event.filter(|event| {
            event.status(unix_time) == EventStatus::Running || self.intervals.is_multiple_of(2)
        });
        let event_spec = event.as_ref().and_then(|event| event.spec(catalogue, 0));
        let spec = RunSpec::new(catalogue[self.intervals % catalogue.len()], 0, 0);
        let level = self.intervals % spec.count();
        let demo = Command::Play(spec.at(level).into_demo(), Start::Play);
        self.segment = Segment::Interval { event };
        self.since = now;
        self.intervals += 1;
        match event_spec {
            Some(spec) => demo.then(Command::Query(Query::Standings(spec.board()))),
            None => demo,
        }
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let Segment::Interval { event } = &self.segment else { return };
        let Some(game) = cx.game.as_ref().filter(|_| cx.now < self.since + CARD_TIME) else {
            return;
        };
        let mut card = match event {
            Some(event) => event_card(event, cx),
            None => {
                let spec = game.room.run.spec();
                let card = Card::new("Top ten", Card::MEDIUM, cx.size);
                Card { banner: spec.cartridge.title, lines: standings_lines(spec, cx), ..card }
            }
        };
        card.footer = format!("Play: ssh {}", cx.player.config.ssh_target);
        canvas.card(card, &[], 0, cx.cartridge.accent, Anchor::Centre);
    }
}
