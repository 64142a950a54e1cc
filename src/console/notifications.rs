//! What a console on a server hears from the others there, and what it tells them.

use super::Start;
use super::player::Player;
use super::screens::{GameScreen, GameStatus};
use super::ui::Command;
use crate::arcade::{Invitation, Name, Notification, Role, RoomCommand, Snapshot};
use crate::machine::Cartridge;
use crate::records::{ReplayId, Standings};
use crate::run::Pack;
use crate::time::Time;

/// A player who is busy in another game is told of their match this often, since a notice soon fades.
const REMIND_EVERY: Time = Time::from_secs(15);

#[derive(Default)]
pub struct Notifications {
    /// The latest record, which waits until the player is in the menu.
    unread_record: Option<String>,
    /// The player's run that was last announced as a record.
    announced_run: Option<ReplayId>,
    /// When the player may next be told that a match waits for them.
    next_reminder_at: Time,
    /// The listing of the last match that the player has been taken to.
    match_entered: Option<u64>,
}

impl Notifications {
    /// Gives what the new notifications call for. `game` is the one on screen, if there is one.
    pub fn read(
        &mut self,
        player: &mut Player,
        game: Option<&GameScreen>,
        is_tv: bool,
        now: Time,
    ) -> Vec<Command> {
        let mut commands = Vec::new();
        let Some(connection) = &player.config.connection else { return commands };
        for notification in connection.take_notifications() {
            match notification {
                Notification::HostSays(text) => {
                    commands.push(Command::notify(format!("The host says: {text}")))
                }
                Notification::NewRecord(text) => self.unread_record = Some(text),
                // A projector may be logged in under a player's key.
                Notification::Invitation(_) | Notification::MatchReady(_) if is_tv => {}
                Notification::MatchReady(listing_id) => {
                    commands.extend(self.call_to_match(listing_id, game, now))
                }
                Notification::Invitation(invitation) => {
                    let Invitation { from, game, .. } = &invitation;
                    let from = from.as_ref().map_or("Somebody", Name::as_str);
                    commands.push(Command::notify(format!(
                        "{from} invites you to {game}. Join from the main menu"
                    )));
                    player.invitation = Some(invitation);
                }
                Notification::Renamed(name) => {
                    player.config.login = name;
                    commands.push(Command::Room(RoomCommand::Rename(player.name())));
                    commands.push(Command::notify(format!("Your name is now {}", player.name())));
                }
            }
        }
        if (game.is_none() || is_tv)
            && let Some(record) = self.unread_record.take()
        {
            commands.push(Command::Notify(record));
        }
        commands
    }

    /// Takes the player to their match in a knockout, once. One who is playing is only told.
    fn call_to_match(
        &mut self,
        listing_id: u64,
        game: Option<&GameScreen>,
        now: Time,
    ) -> Option<Command> {
        let is_playing = game
            .is_some_and(|game| game.role() != Role::Watcher && game.status() != GameStatus::Over);
        if self.match_entered == Some(listing_id) {
            None
        } else if !is_playing {
            self.match_entered = Some(listing_id);
            Some(Command::Start(Start::EventMatch))
        } else if now >= self.next_reminder_at {
            self.next_reminder_at = now + REMIND_EVERY;
            Some(Command::notify(
                "Your match in the knockout is ready. Go to the main menu to play it",
            ))
        } else {
            None
        }
    }

    /// Tells everybody if the run that the player has just finished or left now leads a board of
    /// whole runs.
    pub fn announce_record(&mut self, Standings { board, rows, .. }: &Standings, player: &Player) {
        let (Some(connection), [best, second, ..]) = (&player.config.connection, &rows[..]) else {
            return;
        };
        let is_new = best.run == player.last_closed_run && best.run != self.announced_run;
        let is_worth_telling =
            board.week == 0 && !board.name.starts_with("level-") && best.score > second.score;
        if is_new && is_worth_telling && player.settings().listed {
            self.announced_run = best.run;
            let game =
                Cartridge::find(player.config.catalogue, &board.game).map_or("", |game| game.title);
            let kind = if board.is_daily() {
                "daily challenge"
            } else if board.is_of_event() {
                "event"
            } else {
                &board.plain_name().replace(&format!("/{}", Pack::SUBMITTED_PREFIX), "/")
            };
            let text = format!("A new record: {} has {} in {game}'s {kind}", best.name, best.score);
            connection.online.notify_all(&Notification::NewRecord(text));
        }
    }
}

/// Tells the server what the player is `doing`, and who may know.
pub fn show_activity(player: &Player, doing: String) {
    if let Some(connection) = &player.config.connection {
        let mut online = connection.player();
        online.doing = doing;
        online.is_listed = player.settings().listed;
        online.takes_invitations = player.settings().invitations;
    }
}

pub fn rename(name: Name, player: &Player) -> Command {
    let Some(connection) = &player.config.connection else {
        return Command::change_settings(move |settings| settings.name = name.to_string());
    };
    match connection.rename(&name) {
        Ok(()) => Command::Redraw,
        Err(error) => Command::notify(format!("Sorry, {error}")),
    }
}

pub fn sign_up(event: &str, is_entered: bool, player: &Player) -> Command {
    let (Some(connection), Some(owner)) = (&player.config.connection, player.return_key()) else {
        return Command::notify("Only a player with a key can sign up");
    };
    match connection.online.events.lock().sign_up(event, owner, is_entered) {
        Ok(()) if is_entered => Command::notify("You are entered. Be here when it starts"),
        Ok(()) => Command::notify("You have withdrawn"),
        Err(error) => Command::notify(format!("Sorry, {error}")),
    }
}

pub fn invite(name: &Name, room: &Snapshot, player: &Player, now: Time) -> Command {
    let is_sent = player.config.connection.as_ref().is_some_and(|connection| {
        connection.invite(name, room.roster.listing_id, room.title(), now)
    });
    Command::Notify(if is_sent {
        format!("You have invited {name}")
    } else {
        format!("{name} cannot be invited just now")
    })
}
