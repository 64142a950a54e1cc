//! A game on screen: following its room, and saving what the player earns in it.

use super::ghost_race::GhostRace;
use super::offers::OfferMenu;
use crate::arcade::{Name, Presence, Role, RoomCommand, RoomHandle, Snapshot};
use crate::console::LevelLibrary;
use crate::console::Query;
use crate::console::context::{Context, GameContext};
use crate::console::pages::level_card;
use crate::console::paint::{Anchor, Canvas};
use crate::console::player::Player;
use crate::console::scene::{Scene, Sharing, Viewer, seats_to_follow};
use crate::machine::{Cartridge, Cue, Music, Seat, TICKS_PER_SECOND, Ticks};
use crate::records::{Board, LevelKey, ReplayId};
use crate::replay::Track;
use crate::run::{LevelJob, Phase, Practice};
use crate::terminal::Peer;
use crate::time::Time;
use std::sync::Arc;

/// A solo run is saved this often, so that a crash loses little of it.
const SAVE_EVERY: Ticks = 3 * TICKS_PER_SECOND;
/// A newcomer's first card is held with this many of its ticks left, which then follow their key.
const FIRST_CARD_HELD_AT: Ticks = 40;
/// A test of the editor's level ends with this many ticks left of the wait after it.
const TEST_ENDS_AT: Ticks = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatus {
    /// The room waits for players.
    Waiting,
    Playing,
    /// An expedition waits for an upgrade to be taken.
    Choosing,
    Over,
}

/// The run is saved whenever any of this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct SavePoint {
    run_id: Option<ReplayId>,
    /// How many times [`SAVE_EVERY`] has passed.
    period: Ticks,
    levels_cleared: usize,
    /// So that killing the process does not undo a death.
    lives: u8,
    is_paused: bool,
    is_over: bool,
}

impl SavePoint {
    fn of(Snapshot { run, run_id, roster, .. }: &Snapshot) -> Self {
        Self {
            run_id: *run_id,
            period: run.clock() / SAVE_EVERY,
            levels_cleared: run.clears(),
            lives: run.confirmed_stats(Seat::FIRST).lives,
            is_paused: roster.paused,
            is_over: run.is_over(),
        }
    }
}

/// What the player was last told about whether their run is ranked.
#[derive(Clone, Copy, Default)]
struct RankingStatus {
    practice: Option<Practice>,
    pauses_left: Option<usize>,
    why_not_saving: Option<&'static str>,
}

pub struct GameScreen {
    pub handle: RoomHandle,
    pub cartridge: &'static Cartridge,
    /// The board on which whole runs of this game are ranked.
    pub board: Board,
    /// What to tell the player as it opens.
    pub opening_notice: Option<String>,
    /// That of the run which `cartridge` and `board` are of.
    seed: u64,
    status: GameStatus,
    /// It has the player's input while it is there.
    pub(super) offers: Option<OfferMenu>,
    last_level_job: Option<LevelJob>,
    /// Nothing is kept of a demo, or of a test of the editor's level.
    is_saved: bool,
    last_save_point: Option<SavePoint>,
    ranking_status: RankingStatus,
    race: GhostRace,
    /// The player is new to the game, and has not yet pressed a key on its first card.
    is_waiting_for_key: bool,
    announcements_seen: u64,
    lessons_seen: usize,
}

impl GameScreen {
    pub(super) fn new(handle: RoomHandle, player: &Player) -> Self {
        let room = handle.snapshot();
        let spec = room.run.spec();
        let is_first_card =
            handle.role(&room) == Role::Owner && !spec.demo && !room.run.has_begun();
        Self {
            cartridge: spec.cartridge,
            board: spec.board(),
            seed: spec.seed,
            opening_notice: None,
            status: GameStatus::Playing,
            offers: None,
            last_level_job: None,
            is_saved: !spec.demo,
            last_save_point: None,
            ranking_status: RankingStatus::default(),
            race: GhostRace::default(),
            is_waiting_for_key: is_first_card
                && player.config.peer != Peer::File
                && !player.knows(spec.cartridge.id),
            announcements_seen: room.roster.announcement_count,
            lessons_seen: 0,
            handle,
        }
    }

    pub(super) fn unsaved(self) -> Self {
        Self { is_saved: false, is_waiting_for_key: false, ..self }
    }

    pub fn role(&self) -> Role {
        self.handle.role(&self.handle.snapshot())
    }

    /// As it was when the room was last [followed](Self::follow).
    pub fn status(&self) -> GameStatus {
        self.status
    }

    /// Whether it is played at this terminal alone.
    pub fn can_pause(&self) -> bool {
        let room = self.handle.snapshot();
        self.handle.role(&room) == Role::Owner && !room.run.spec().demo
    }

    /// Whether it is running, or will as soon as a key is pressed.
    pub fn is_in_play(&self) -> bool {
        self.is_waiting_for_key || self.handle.snapshot().is_running()
    }

    /// Whether one person plays it at this terminal, alone or with bots.
    pub(super) fn is_own_solo(&self, room: &Snapshot) -> bool {
        self.handle.role(room) == Role::Owner && room.seats_of(Role::Owner).count() == 1
    }

    /// Whether it can earn the player progress.
    fn earns_progress(&self, room: &Snapshot, player: &Player) -> bool {
        self.is_own_solo(room) && room.run.spec().is_ranked() && !player.config.debug
    }

    /// Whether the run is for its [board](Self::board).
    pub fn is_for_whole_run_board(&self, room: &Snapshot, player: &Player) -> bool {
        self.earns_progress(room, player) && room.run.is_ranked() && room.run.spec().is_whole()
    }

    /// The making of the run's next level, once for each level.
    pub fn take_level_job(&mut self, room: &Snapshot) -> Option<LevelJob> {
        let job = room.run.next_level_job();
        let is_new = job != self.last_level_job;
        self.last_level_job = job;
        self.last_level_job.clone().filter(|_| is_new)
    }

    pub fn activity(&self) -> String {
        let room = self.handle.snapshot();
        let is_watching = self.handle.role(&room) == Role::Watcher || room.run.spec().demo;
        if !room.run.spec().is_lasting() {
            // Its title is for nobody else to see until an admin has approved it.
            return "trying out a pack".into();
        }
        format!("{} {}", if is_watching { "watching" } else { "playing" }, room.title())
    }

    /// Has the next [follow](Self::follow) count as a change, unless the game is in play.
    pub fn forget_status(&mut self) {
        self.status = GameStatus::Playing;
    }

    /// Gives whether the room has begun another run since the last call, and takes in what that plays.
    pub fn take_change_of_game(&mut self, room: &Snapshot) -> bool {
        let spec = room.run.spec();
        let is_new = spec.seed != self.seed;
        if is_new {
            self.seed = spec.seed;
            self.cartridge = spec.cartridge;
            self.board = spec.board();
        }
        is_new
    }

    /// When a shared room next changes of itself.
    pub fn deadline(&self) -> Option<Time> {
        let roster = self.handle.snapshot().roster;
        roster.name.as_ref().and(roster.deadline())
    }

    /// Why the console cannot stay in the room, if it cannot.
    pub fn reason_to_leave(&self, room: &Snapshot, library: &LevelLibrary) -> Option<&'static str> {
        let is_watcher = self.handle.role(room) == Role::Watcher;
        let is_member = self.handle.member(room).is_some();
        let pack_key = room.run.spec().pack.as_ref().and_then(|pack| pack.key.as_deref());
        // A game on a pack that is only withdrawn is played to its end, but no new one starts.
        let has_pack_gone = pack_key.is_some_and(|key| {
            library.is_removed(key) || !room.run.has_begun() && library.is_withdrawn(key)
        });
        if self.handle.is_taken_over(room) {
            Some("Your game has moved to your other terminal")
        } else if has_pack_gone {
            Some("That pack has been taken off this arcade")
        } else if room.roster.is_closed && room.roster.event().is_some() {
            Some("That match is not being played. The bracket has who goes on")
        } else if room.roster.is_closed {
            Some("The host has closed that room")
        } else if self.handle.is_removed(room) {
            Some("The room's leader has removed you")
        } else if is_watcher && room.is_abandoned() {
            Some("The players have left")
        } else if is_watcher && !is_member && !room.is_watchable() {
            Some("That game is no longer open to watchers")
        } else {
            None
        }
    }

    /// How a test of the editor's level has ended, once it has.
    pub fn test_result(&self) -> Option<&'static str> {
        match self.handle.snapshot().run.phase() {
            Phase::Cleared(..TEST_ENDS_AT) => Some("Cleared"),
            Phase::Over(_) => Some("Game over"),
            _ => None,
        }
    }

    /// Has a bot play for the player in a shared room, or gives them their seat back.
    pub fn set_stalled(&self, is_stalled: bool, now: Time) {
        let room = self.handle.snapshot();
        let was_stalled = self.handle.member(&room).map(|own| own.presence == Presence::Stalled);
        if was_stalled == Some(!is_stalled) {
            drop(room);
            self.handle.send(RoomCommand::Stall(is_stalled), now);
        }
    }

    /// Holds a newcomer's first card until they have pressed something. Call while no page is open.
    pub fn hold_first_card(&mut self, has_pressed: bool, player: &mut Player, now: Time) {
        if !self.is_waiting_for_key {
            return;
        }
        if has_pressed {
            self.is_waiting_for_key = false;
            self.handle.send(RoomCommand::Pause(false), now);
            player.change_settings(|settings| {
                _ = settings.introduced.insert(self.cartridge.id.into())
            });
            return;
        }
        let phase = self.handle.snapshot().run.phase();
        if matches!(phase, Phase::Ready(..=FIRST_CARD_HELD_AT)) {
            self.handle.send(RoomCommand::Pause(true), now);
        }
    }

    /// Catches up with the room: saves the run when that is due, and follows its ghost. Gives what
    /// the player must be told.
    pub fn follow(&mut self, room: &Snapshot, player: &mut Player, now: Time) -> Option<String> {
        self.status = if room.is_waiting() {
            GameStatus::Waiting
        } else if room.run.is_over() {
            GameStatus::Over
        } else if room.run.is_waiting_for_choice() {
            GameStatus::Choosing
        } else {
            GameStatus::Playing
        };
        let offers = self.offers.take().unwrap_or_default();
        self.offers = (self.status == GameStatus::Choosing).then_some(offers);
        self.save_if_due(room, player, now);
        if !self.is_own_solo(room) {
            return self.next_announcement(room);
        }
        if let Some(query) = self.race.follow(&room.run, room.run_id, player.settings().ghost) {
            player.query(query);
        }
        self.next_ranking_notice(room)
    }

    fn save_if_due(&mut self, room: &Snapshot, player: &mut Player, now: Time) {
        let save_point = Some(SavePoint::of(room));
        if save_point == self.last_save_point {
            return;
        }
        self.last_save_point = save_point;
        // A match of rivals cannot be continued, so it is saved only when it has ended.
        if !room.run.spec().mode.is_versus() || room.run.is_over() {
            self.save(player, room.run.is_over(), now);
        }
    }

    /// Whether the run is still ranked on a board of a day or an event that has ended.
    pub fn has_board_closed(Snapshot { run, .. }: &Snapshot, unix_time: u64) -> bool {
        let has_closed = run.spec().closes_at().is_some_and(|closes_at| unix_time >= closes_at);
        has_closed && run.is_ranked() && !run.is_over()
    }

    /// Who has come, gone or spoken since the last call.
    fn next_announcement(&mut self, Snapshot { roster, .. }: &Snapshot) -> Option<String> {
        let is_new = self.announcements_seen != roster.announcement_count;
        self.announcements_seen = roster.announcement_count;
        (is_new && roster.name.is_some()).then(|| roster.announcement.clone())
    }

    /// Tells the player when their run stops being ranked or saved, and just before pauses would do that.
    fn next_ranking_notice(&mut self, Snapshot { run, .. }: &Snapshot) -> Option<String> {
        let before = self.ranking_status;
        let status = RankingStatus {
            practice: run.practice(),
            pauses_left: run.pauses_left(),
            why_not_saving: self.handle.why_not_saving(),
        };
        self.ranking_status = status;
        if let (None, Some(reason)) = (before.why_not_saving, status.why_not_saving) {
            return Some(reason.into());
        }
        if !run.spec().is_ranked() || before.practice.is_some() {
            return None;
        }
        if let Some(practice) = status.practice {
            return Some(practice.to_string());
        }
        let has_used_last_pause =
            matches!((before.pauses_left, status.pauses_left), (Some(1..), Some(0)));
        has_used_last_pause.then(|| "One more pause so soon makes this run practice".into())
    }

    /// Saves the levels that have been cleared, and the run so far. A player who `is_leaving` may
    /// never come back to it.
    pub fn save(&self, player: &mut Player, is_leaving: bool, now: Time) {
        if !self.is_saved {
            return;
        }
        let room = self.handle.snapshot();
        if self.earns_progress(&room, player) {
            for level in room.run.cleared_levels() {
                player.mark_cleared(room.run.spec(), level);
            }
        }
        for save in self.handle.take_saves(is_leaving, player.unix_time(now)) {
            player.queue_save(save);
        }
        if is_leaving && self.earns_progress(&room, player) {
            // Taking the last save has confirmed or dropped the open ticks, so `room` is out of date.
            player.note_daily_result(&self.handle.snapshot().run);
        }
        if is_leaving {
            player.query(Query::Standings(self.board.clone()));
            player.query(Query::OwnRecords);
        }
    }

    pub fn take_ghost(&mut self, level: &LevelKey, track: Arc<Track>) {
        self.race.take_track(level, track, &self.handle.snapshot().run);
    }

    /// The next thing to explain. Nothing is explained twice in a visit, or on a level once cleared.
    pub fn next_lesson(&mut self, player: &mut Player) -> Option<&'static str> {
        let room = self.handle.snapshot();
        // Watchers are taught nothing.
        room.seats_of(self.handle.role(&room)).next()?;
        let lessons = room.run.lessons();
        // A new run starts its list afresh.
        self.lessons_seen = self.lessons_seen.min(lessons.len());
        let lesson = *lessons.get(self.lessons_seen)?;
        self.lessons_seen += 1;
        let knows_level =
            room.run.level_index().is_some_and(|level| player.has_cleared(room.run.spec(), level));
        (!knows_level && player.lessons_shown.insert(lesson)).then_some(lesson)
    }

    /// Adds its sounds to `cues`, and gives its music.
    pub fn take_sound(&mut self, cues: &mut Vec<Cue>) -> Option<Music> {
        self.handle.take_cues(cues);
        let room = self.handle.snapshot();
        room.run.music().filter(|_| room.is_running())
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        self.draw_scene(cx, canvas);
        let Some(game) = &cx.game else { return };
        if let Some(offers) = &self.offers {
            offers.draw(game, cx, canvas);
        } else if let Some(card) = level_card(cx, game, self.is_waiting_for_key) {
            canvas.card(card, &[], 0, self.cartridge.accent, Anchor::Top);
        }
    }

    fn viewer(&self, game: &GameContext) -> Viewer {
        if game.role != Role::Watcher {
            Viewer::Player
        } else if let Some(cup) = &game.room.roster.cup {
            // A cup deals its own heats, so a place in the queue means nothing there.
            let is_next = game.own_member().is_some_and(|member| cup.is_in_next_heat(member));
            if is_next { Viewer::InNextHeat } else { Viewer::Watcher }
        } else {
            self.handle.place_in_queue(&game.room).map_or(Viewer::Watcher, Viewer::Queued)
        }
    }

    pub fn draw_scene(&self, cx: &Context, canvas: &mut Canvas) {
        let Some(game) = &cx.game else { return };
        let Snapshot { run, roster, revision, .. } = &game.room;
        let viewer = self.viewer(game);
        let watched = seats_to_follow(run, roster.players().map(|(seat, _)| seat), Viewer::Watcher);
        let followed = if viewer == Viewer::Player {
            seats_to_follow(run, game.seats(), viewer)
        } else {
            watched.clone()
        };
        let sharing = (roster.watchers > 0 && followed == watched)
            .then(|| Sharing { pictures: self.handle.shared_pictures(), revision: *revision });
        let seats = Seat::all(roster.seats.len());
        let names = seats.map(|seat| game.room.name_in_run(seat).map(Name::as_str)).collect();
        let scene = Scene {
            run,
            names,
            viewer,
            followed,
            watchers: roster.watchers,
            ghost: self.race.ghost(run),
            lag: self.race.lag,
            sharing,
        };
        scene.paint(cx, canvas);
    }
}
