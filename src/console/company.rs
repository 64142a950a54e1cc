//! A visit's dealings with the others on its server.

use super::command::Command;
use super::player::Player;
use crate::arcade::{Mail, Name, Role, RoomCommand, Snapshot};
use crate::machine::Cartridge;
use crate::records::{ReplayId, Standings};
use crate::time::Time;

#[derive(Default)]
pub struct Company {
    /// The latest record, which waits until the player is in the menu.
    record: Option<String>,
    /// The player's run that was last announced.
    announced: Option<ReplayId>,
}

/// Tells the hall what the player is doing. There is no `room` in the menus.
pub fn show(player: &Player, room: Option<(&Snapshot, Role)>) {
    let Some(badge) = &player.visit.badge else { return };
    let doing = match room {
        None => "in the menu".into(),
        Some((room, role)) if role == Role::Watcher || room.run.spec().demo => {
            format!("watching {}", room.run.spec().title())
        }
        Some((room, _)) => format!("playing {}", room.run.spec().title()),
    };
    let (settings, mut card) = (player.settings(), badge.card());
    (card.doing, card.is_listed, card.takes_invitations) =
        (doing, settings.listed, settings.invitations);
}

pub fn rename(name: Name, player: &Player) -> Command {
    match &player.visit.badge {
        Some(badge) => badge
            .rename(&name)
            .map_or_else(|it| Command::Notify(format!("Sorry, {it}")), |()| Command::Redraw),
        None => Command::change(move |it| it.name = name.to_string()),
    }
}

pub fn invite(name: &Name, room: &Snapshot, player: &Player, now: Time) -> Command {
    let place = player.visit.badge.as_ref().zip(room.roster.name.clone());
    let is_sent = place
        .is_some_and(|(badge, called)| badge.invite(name, called, room.run.spec().title(), now));
    Command::Notify(if is_sent {
        format!("You have invited {name}")
    } else {
        format!("{name} cannot be invited just now")
    })
}

impl Company {
    /// Gives what the mail calls for, if anything.
    pub fn read_mail(&mut self, player: &mut Player, in_menu: bool) -> Option<Command> {
        let mut commands = Vec::new();
        for mail in player.visit.badge.as_ref()?.take_mail() {
            match mail {
                Mail::Say(text) => commands.push(Command::Notify(format!("The host says: {text}"))),
                Mail::Record(text) => self.record = Some(text),
                Mail::Invitation { from, room, game } => {
                    commands.push(Command::Notify(format!(
                        "{from} invites you to {game}. Join from the main menu"
                    )));
                    player.invitation = Some((from, room));
                }
                Mail::Renamed(name) => {
                    player.visit.login = name;
                    commands.push(Command::Room(RoomCommand::Rename(player.name())));
                    commands.push(Command::Notify(format!("Your name is now {}", player.name())));
                }
            }
        }
        commands.extend(self.record.take_if(|_| in_menu).map(Command::Notify));
        (!commands.is_empty()).then_some(Command::Several(commands))
    }

    /// Tells everybody if the run that the player has just finished or left leads a board of whole runs.
    pub fn announce(&mut self, standings: &Standings, player: &Player) {
        let Standings { board, rows, .. } = standings;
        let is_new = |run| run == player.last_closed && run != self.announced;
        if let (Some(badge), [best, second, ..]) = (&player.visit.badge, &rows[..])
            && board.week == 0
            && best.score > second.score
            && player.settings().listed
            && !board.name.starts_with("level-")
            && is_new(best.run)
        {
            self.announced = best.run;
            let game =
                Cartridge::find(player.visit.catalogue, &board.game).map_or("", |it| it.title);
            let kind = if board.is_daily() { "daily challenge" } else { &board.name };
            badge.hall.tell_all(&Mail::Record(format!(
                "A new record: {} has {} in {game}'s {kind}",
                best.name, best.score
            )));
        }
    }
}
