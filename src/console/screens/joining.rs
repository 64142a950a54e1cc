//! The ways in which a console comes by a game: starting one, joining one, or taking one back.

use super::GameScreen;
use crate::arcade::{
    JoinError, JoinRequest, LeftRoom, Lobby, PartyCommand, RoomCommand, RoomHandle, Snapshot,
};
use crate::console::player::Player;
use crate::console::{Load, RoomRequest, Start};
use crate::machine::Rng;
use crate::records::ReplayId;
use crate::replay::ContinuedRun;
use crate::run::{Practice, RunSpec};
use crate::time::Time;

fn join_request(player: &Player, rng: &mut Rng, now: Time) -> JoinRequest {
    JoinRequest {
        name: player.name(),
        key: player.return_key().map(String::from),
        privacy: player.privacy(),
        waker: player.config.waker.clone(),
        now,
        id_seed: rng.next_seed(),
    }
}

/// What quick play starts if nobody is playing: the mode that takes the most players.
fn largest_mode(player: &Player, seed: u64) -> RunSpec {
    let games = player.config.catalogue.iter();
    let modes = games.flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)));
    let (game, mode) = modes.max_by_key(|(_, mode)| mode.seats.end()).expect("there is a game");
    RunSpec::new(game, 0, seed).in_mode(mode).with_players(*mode.seats.end(), 0)
}

/// Starts a game at this terminal, with the player's assists.
fn start_own(mut spec: RunSpec, player: &Player, request: JoinRequest) -> RoomHandle {
    if spec.demo {
        return RoomHandle::start_own(spec, request);
    }
    spec.assist = player.settings().assist;
    if player.config.debug {
        spec.practice = Some(Practice::Debug);
    }
    let is_waiting_pack = is_of_waiting_pack(&spec, player);
    let handle = RoomHandle::start_own(spec, request);
    if !is_waiting_pack {
        add_to_lobby(&handle, player);
    }
    handle
}

/// Whether `spec` is of a pack that no admin has approved yet, which nobody else may see.
fn is_of_waiting_pack(spec: &RunSpec, player: &Player) -> bool {
    player.config.is_on_server() && !spec.is_lasting()
}

fn add_to_lobby(handle: &RoomHandle, player: &Player) {
    if let Some(lobby) = player.config.lobby() {
        let is_solo = handle.snapshot().run.spec().people() == 1;
        lobby.add_own_game(handle, player.return_key().filter(|_| is_solo).map(String::from));
    }
}

/// What to tell a player who has joined `room`, if it has not taken the options that they gave.
fn ignored_options(request: &RoomRequest, room: &Snapshot) -> Option<String> {
    let wanted = &request.new_room.spec;
    let found = room.run.spec();
    let options = |spec: &RunSpec| (spec.first_level(), spec.seats, spec.bots, spec.skill);
    let misses_seed = wanted.practice == Some(Practice::Seed) && wanted.seed != found.seed;
    let pack_key = |spec: &RunSpec| spec.pack.as_ref().and_then(|pack| pack.key.clone());
    if wanted.pack.is_some() && pack_key(wanted) != pack_key(found) {
        return Some(format!(
            "Room {} already plays {}, and not your pack",
            request.name,
            found.title()
        ));
    }
    if !request.has_options || options(wanted) == options(found) && !misses_seed {
        return None;
    }
    let level = found.first_level().unwrap_or(0) + 1;
    Some(format!(
        "Room {} already plays level {level} for {}, so your options are not used",
        request.name,
        found.people()
    ))
}

/// Whether `wanted` asks for the game that `begun` is. The same command does, and so does one that names
/// no level.
fn is_same_game(wanted: &RunSpec, begun: &RunSpec) -> bool {
    let has_same_seed = wanted.practice != Some(Practice::Seed) || wanted.seed == begun.seed;
    !wanted.demo
        && wanted.board() == begun.board()
        && wanted.seats == begun.seats
        && wanted.practice == begun.practice
        && has_same_seed
        && [Some(0), begun.first_level()].contains(&wanted.first_level())
}

impl GameScreen {
    /// Opens the game that `start` asks for.
    pub fn open(
        start: Start,
        player: &Player,
        rng: &mut Rng,
        now: Time,
    ) -> Result<Self, JoinError> {
        let lobby = player.config.lobby().cloned().unwrap_or_else(Lobby::default);
        let request = join_request(player, rng, now);
        let mut notice = None;
        let handle = match start {
            Start::Play(spec) if is_of_waiting_pack(&spec, player) => {
                return Ok(Self::new(start_own(spec, player, request), player).unsaved());
            }
            Start::Play(spec) => start_own(spec, player, request),
            Start::Room(room) => {
                let handle = lobby.join_by_name(
                    room.name.clone(),
                    room.new_room.clone(),
                    room.is_mode_chosen,
                    request,
                )?;
                notice = ignored_options(&room, &handle.snapshot());
                handle
            }
            Start::OpenRoom(new_room) => lobby.open_room(player.own_name(), new_room, request)?,
            Start::Join { room, code } => {
                let connection = player.config.connection.as_ref().ok_or(JoinError::Gone)?;
                match code {
                    Some(code) => connection
                        .try_code(now, || lobby.join_with_code(room, Some(&code), request))?,
                    None => lobby.join_with_code(room, None, request)?,
                }
            }
            Start::Rejoin => {
                lobby.return_to(player.left_room.as_ref().ok_or(JoinError::Gone)?, request)?
            }
            Start::Invited { listing_id } => lobby.accept_invitation(listing_id, request)?,
            Start::EventMatch => {
                let connection = player.config.connection.as_ref().ok_or(JoinError::Gone)?;
                connection.online.events.lock().join_match(request)?
            }
            Start::Cup { cup, people } => {
                let handle = start_own(cup.waiting_spec(people), player, request);
                handle.send(RoomCommand::Party(PartyCommand::PlayCup(cup.into())), now);
                handle
            }
            Start::Quick(Some(spec)) => lobby.quick_play(spec, true, request)?,
            Start::Quick(None) => {
                lobby.quick_play(largest_mode(player, rng.next_seed()), false, request)?
            }
            Start::Listed(listing) => lobby.accept(&listing, request)?,
            Start::Watch(name) => lobby.watch(&name, request)?,
            Start::Menu | Start::Tv | Start::Edit(_) | Start::Replay(_) | Start::Load(_) => {
                return Err(JoinError::Gone);
            }
        };
        let mut screen = Self::new(handle, player);
        screen.opening_notice = notice;
        Ok(screen)
    }

    /// A game of the editor's level, of which nothing is saved.
    pub fn for_level_test(spec: RunSpec, player: &Player, rng: &mut Rng, now: Time) -> Self {
        Self::new(start_own(spec, player, join_request(player, rng, now)), player).unsaved()
    }

    /// Goes on with a `run` that the host has loaded from the store. One that was played in a room goes
    /// on in a room.
    pub fn continuing(
        run: ContinuedRun,
        player: &Player,
        rng: &mut Rng,
        now: Time,
    ) -> Result<Self, JoinError> {
        let request = join_request(player, rng, now);
        if let Some(lobby) = player.config.lobby().filter(|_| run.was_in_room) {
            return Ok(Self::new(
                lobby.continue_together(player.own_name(), run, request)?,
                player,
            ));
        }
        let handle = RoomHandle::continue_own(run, request);
        handle.send(RoomCommand::Assist(player.settings().assist), now);
        add_to_lobby(&handle, player);
        Ok(Self::new(handle, player))
    }

    /// Moves the player's run of `game` here at its present tick, if this server has it in play or
    /// holds it. That is the run with this `id`, or else the newest.
    pub fn take_over(
        game: &str,
        id: Option<ReplayId>,
        player: &Player,
        rng: &mut Rng,
        now: Time,
    ) -> Option<Self> {
        let is_wanted = |room: &Snapshot| {
            let spec = room.run.spec();
            spec.cartridge.id == game
                && spec.rules_seats() == 1
                && room.run.has_begun()
                && id.is_none_or(|id| room.run_id == Some(id))
        };
        let handle = player.config.lobby()?.take_over(is_wanted, join_request(player, rng, now))?;
        Some(Self::new(handle, player))
    }

    /// The seat or the paused game that the player has left on this server, if `start` leads back to it.
    pub fn kept_for(start: &Start, player: &Player, rng: &mut Rng, now: Time) -> Option<Self> {
        let lobby = player.config.lobby()?;
        let request = join_request(player, rng, now);
        let handle = match start {
            Start::Menu => lobby
                .rejoin(request.clone())
                .or_else(|| lobby.take_over(|room| room.roster.paused, request))?,
            Start::Play(spec) => lobby.take_over(
                |room| room.roster.paused && is_same_game(spec, room.run.spec()),
                request,
            )?,
            Start::Load(Load::UnfinishedRun { game, id, .. }) => {
                return Self::take_over(game, *id, player, rng, now);
            }
            _ => return None,
        };
        Some(Self::new(handle, player))
    }

    /// Call as the player leaves. One whom the leader has removed keeps no way back in, not even an
    /// earlier invitation.
    pub fn note_way_back(&self, player: &mut Player) {
        let room = self.handle.snapshot();
        let listing_id = room.roster.listing_id;
        if self.handle.is_removed(&room) {
            player.left_room.take_if(|left| left.listing_id == listing_id);
            player.invitation.take_if(|invitation| invitation.listing_id == listing_id);
        } else if let Some(left) = LeftRoom::of(&self.handle) {
            player.left_room = Some(left);
        }
    }

    /// Has the server keep an unfinished solo game, for a player whose link has dropped.
    pub fn hold_for_return(self, player: &Player, now: Time) {
        let room = self.handle.snapshot();
        let is_worth_holding = self.is_own_solo(&room) && !room.run.is_over();
        drop(room);
        if let Some(lobby) = player.config.lobby().filter(|_| is_worth_holding) {
            self.handle.send(RoomCommand::Pause(true), now);
            lobby.hold(self.handle, now);
        }
    }
}
