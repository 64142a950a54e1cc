//! The commands of the host's own keys.

use super::admin_events::{self, EventCommand};
use super::greeting::LONGEST_GREETING;
use super::login::Login;
use super::pack_commands::{self, ReviewCommand};
use super::server::Server;
use super::{admin_rooms, status};
use crate::arcade::{Name, Notification, OnlinePlayer, look_alike};
use crate::host::clock::unix_time;
use crate::host::reports;
use crate::machine::Cartridge;
use crate::records::{Account, AccountChange, Ban};
use crate::run::RunSpec;
use crate::store::Reader;
use crate::text;
use crate::time::{date, day_of, time_of_day};
use anyhow::{Context, Result, bail, ensure};
use clap::{Subcommand, value_parser};
use std::collections::BTreeSet;

const GUEST_BAN_HOURS: u64 = 24;

/// A guest's name is given with its `~`.
#[derive(Debug, Subcommand)]
pub enum AdminCommand {
    /// Players, rooms, frame rates, CPU, memory and the store's health
    Status {
        #[arg(long)]
        json: bool,
    },
    /// End every visit of a player
    Kick { name: String },
    /// Shut out a profile's keys, or a guest's address
    Ban {
        name: String,
        /// For how long. Otherwise it is for ever, or a day for a guest
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000))]
        hours: Option<u64>,
        /// The player is told it, and `bans` lists it
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// Lift a ban
    Unban { name: String },
    /// List the bans
    Bans,
    /// Give a player, and their scores, another name. It may be one that the filter refuses
    Rename { old: String, new: String },
    /// Let players choose a name that the filter refuses
    AllowName { name: String },
    /// Remove a name from every board, with its replays
    RemoveScores { name: String },
    /// Remove a name's row from one board, which is named as for `scores --board`
    RemoveRow {
        #[arg(value_name = "GAME")]
        game_id: String,
        board: String,
        name: String,
    },
    /// List the rooms, private ones too
    Rooms,
    /// Send everybody in a room back to the menu
    Close { room: String },
    /// Pin a line to the menu. With no text, take it down
    Notice {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        text: Vec<String>,
    },
    /// Before a restart: let matches finish, and start no new one. Give it again to see how many are left
    Drain {
        /// Let matches start again
        #[arg(long)]
        cancel: bool,
    },
    /// Whether players without a key may come in
    Guests {
        #[arg(value_parser = ["on", "off"])]
        state: String,
    },
    /// Make, start or remove an event
    #[command(subcommand)]
    Event(EventCommand),
    #[command(flatten)]
    Review(ReviewCommand),
    /// Show a line to everybody
    Say {
        #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
        text: Vec<String>,
    },
}

/// Calls `action` for each visit under `name`, and gives how many there are.
fn for_each_called(
    name: &str,
    server: &Server,
    mut action: impl FnMut(&mut OnlinePlayer),
) -> usize {
    let mut count = 0;
    server.online.for_each(|player| {
        if look_alike(player.name.as_str(), name) {
            action(player);
            count += 1;
        }
    });
    count
}

fn account_called(name: &str, server: &Server) -> Option<Account> {
    server.online.accounts.lock().by_name(name).cloned()
}

/// How `name` is spelled in the store, once all that has been sent there has been tried.
async fn spellings(name: &str, server: &Server) -> Result<Vec<String>> {
    let is_saved = server.save_accounts(Vec::new()).await.is_ok();
    let wanted = name.to_owned();
    let mut spellings = server.read(move |reader| Ok(reader.database.spellings(&wanted)?)).await?;
    // Its rows may all be waiting for a store that cannot be written.
    if !is_saved && !spellings.iter().any(|known| known == name) {
        spellings.push(name.into());
    }
    Ok(spellings)
}

fn parse_name(text: &str) -> Result<Name> {
    Name::parse(text.trim_start_matches('~')).map_err(anyhow::Error::msg)
}

pub async fn run(command: AdminCommand, login: &Login, server: &Server) -> Result<String> {
    let online = &server.online;
    let mut changes = Vec::new();
    let text = match command {
        AdminCommand::Status { json } => return status::report(json, server).await,
        AdminCommand::Bans => {
            return Ok(online.accounts.lock().bans(unix_time().as_secs()).map(ban_line).collect());
        }
        AdminCommand::Kick { name } => {
            let count = for_each_called(&name, server, |player| {
                player.dismiss("the host has ended your visit")
            });
            ensure!(count > 0, "nobody here is called {name}");
            return Ok(format!("Visits ended: {count}\n"));
        }
        AdminCommand::Say { text } => {
            online.notify_all(&Notification::HostSays(text.join(" ")));
            return Ok(format!("Visits told: {}\n", online.count()));
        }
        AdminCommand::Rooms => return Ok(admin_rooms::list(server)),
        AdminCommand::Drain { cancel: false } => return Ok(admin_rooms::drain(server)),
        AdminCommand::Drain { cancel: true } => {
            online.lobby.set_draining(false);
            server.storage.expect_stop(false);
            return Ok("Matches can start again\n".into());
        }
        AdminCommand::Close { room } => {
            ensure!(online.lobby.close(&Name::new(&room)), "no room is called {room}");
            return Ok(format!("Room {room} is closed\n"));
        }
        AdminCommand::Notice { text } => {
            let notice = text::printable(text.join(" ").trim()).replace('\n', " ");
            ensure!(
                notice.chars().count() <= LONGEST_GREETING,
                "a notice is at most {LONGEST_GREETING} characters"
            );
            let outcome =
                if notice.is_empty() { "The notice is taken down" } else { "The notice is pinned" };
            server.set_notice(Some(notice).filter(|notice| !notice.is_empty()));
            outcome.into()
        }
        AdminCommand::Guests { state } => {
            server.set_allows_guests(state == "on");
            format!("Guests are {state}. Those who are here may stay")
        }
        AdminCommand::Event(command) => admin_events::run(command, server)?,
        AdminCommand::Review(ReviewCommand::Submissions) => {
            return pack_commands::run_for_admin(ReviewCommand::Submissions, login, server);
        }
        AdminCommand::Review(command) => {
            pack_commands::run_for_admin(command, login, server)?.trim_end().into()
        }
        AdminCommand::RemoveRow { game_id, board, name } => {
            changes = vec![remove_row(&game_id, &board, &name, server).await?];
            format!("{name} has no row on that board now")
        }
        AdminCommand::Ban { name, hours, reason } => ban(&name, hours, reason, server)?,
        AdminCommand::Unban { name } => {
            ensure!(online.accounts.lock().unban(&name) > 0, "{name} is not banned");
            format!("{name} is let in again")
        }
        AdminCommand::Rename { old, new } => {
            let name = parse_name(&new)?;
            match account_called(&old, server) {
                Some(account) => online.rename(&account.owner, &name)?,
                None => changes = rename_guest(&old, &name, server).await?,
            }
            server.refresh_makers();
            format!("Renamed to {name}")
        }
        AdminCommand::AllowName { name } => {
            let name = parse_name(&name)?;
            online.accounts.lock().allow_name(&name);
            format!("Players may now choose the name {name}")
        }
        AdminCommand::RemoveScores { name } => {
            changes = remove_scores(&name, server).await?;
            format!("{name} is on no board now")
        }
    };
    server.save_accounts(changes).await?;
    Ok(text + "\n")
}

fn ban_line(Ban { subject, name, until, reason }: &Ban) -> String {
    let until = until.map_or("for ever".into(), |end| {
        format!("until {} {}", date(day_of(end)), time_of_day(end))
    });
    let reason = reason.as_ref().map(|reason| format!("  {reason}")).unwrap_or_default();
    format!("{}  {subject}  {until}{reason}\n", text::padded(name, 11))
}

async fn rename_guest(old: &str, name: &Name, server: &Server) -> Result<Vec<AccountChange>> {
    ensure!(old.starts_with('~'), "no profile is called {old}");
    let visits = for_each_called(old, server, |player| player.rename(name));
    let spellings = spellings(old, server).await?;
    ensure!(visits + spellings.len() > 0, "nobody here or on a board is called {old}");
    let rename = |old| AccountChange::Rename { owner: None, old, new: name.as_guest().to_string() };
    Ok(spellings.into_iter().map(rename).collect())
}

async fn remove_scores(name: &str, server: &Server) -> Result<Vec<AccountChange>> {
    // A run that is under way or held would put its rows straight back, so those are stopped first.
    let reason = "the host has removed your scores";
    let visits = for_each_called(name, server, |player| player.disqualify(reason));
    let mut changes = Vec::new();
    if let Some(Account { owner, name, .. }) = account_called(name, server) {
        server.online.disqualify_profile(&owner, reason);
        changes.push(AccountChange::RemoveResults { owner: Some(owner), name });
    }
    for name in spellings(name, server).await? {
        changes.push(AccountChange::RemoveResults { owner: None, name });
    }
    ensure!(visits + changes.len() > 0, "no profile, and nobody on a board, is called {name}");
    Ok(changes)
}

async fn remove_row(
    game_id: &str,
    label: &str,
    name: &str,
    server: &Server,
) -> Result<AccountChange> {
    let game = Cartridge::find(server.catalogue, game_id)
        .with_context(|| format!("no game is called {game_id}"))?;
    let spellings = spellings(name, server).await?;
    let installed = server.storage.library.installed();
    let event_board = server.online.events.lock().get(label).and_then(|event| event.board());
    let label = event_board.map_or_else(|| label.to_owned(), |board| board.name);
    let find_row = move |reader: &Reader| {
        let board = reports::find_board(game, &label, &installed.packs, reader.database)?;
        let board = board.with_context(|| format!("{} has no board {label}", game.id))?;
        for name in spellings {
            if reader
                .database
                .standings(board.clone(), &name)?
                .rows
                .iter()
                .any(|row| row.name == name)
            {
                return Ok((board, name));
            }
        }
        bail!("that name has no row on {label}")
    };
    let (board, name) = server.read(find_row).await?;
    // The run that has set the row may be under way or held, and would put it straight back.
    if let Some(account) = account_called(&name, server) {
        server.online.lobby.forget_solo_games(&account.owner);
    }
    for_each_called(&name, server, |player| {
        player.disqualify("the host has removed a score of yours")
    });
    let spec = RunSpec::new(game, 0, 0);
    let timed_level = (0..spec.count()).find(|&level| spec.level_boards(level).time == board);
    Ok(AccountChange::RemoveRow {
        board,
        name,
        ghost: timed_level.map(|level| spec.level_key(level)),
    })
}

/// Where the guests called `name` are, or else where the last of that name was.
fn addresses_of_guest(name: &str, server: &Server) -> BTreeSet<String> {
    let mut addresses = BTreeSet::new();
    for_each_called(name, server, |player| _ = addresses.insert(player.address.clone()));
    if addresses.is_empty()
        && let Some(guest) =
            server.recent_guests.lock().iter().find(|guest| guest.name.matches(name))
    {
        addresses.insert(guest.address.clone());
    }
    addresses
}

fn ban(name: &str, hours: Option<u64>, reason: Option<String>, server: &Server) -> Result<String> {
    let (subjects, hours, others) = match account_called(name, server) {
        Some(account) => (BTreeSet::from([account.owner]), hours, ""),
        None => (
            addresses_of_guest(name, server),
            hours.or(Some(GUEST_BAN_HOURS)),
            ", with all guests at that address",
        ),
    };
    ensure!(!subjects.is_empty(), "no profile or recent guest is called {name}");
    let until = hours.map(|hours| unix_time().as_secs() + hours * 3600);
    let reason = reason.map(|reason| text::printable(&reason).replace('\n', " "));
    let ban = Ban { subject: String::new(), name: name.into(), until, reason };
    for subject in &subjects {
        server.key_codes.cancel(subject);
        server.online.accounts.lock().ban(Ban { subject: subject.clone(), ..ban.clone() });
    }
    let mut ended = 0;
    server.online.for_each(|player| {
        if subjects.contains(player.identity.owner().unwrap_or(&player.address)) {
            player.dismiss(&ban.message());
            ended += 1;
        }
    });
    let time = hours.map_or("for ever".into(), |hours| format!("for {hours} h"));
    Ok(format!("{name} is banned {time}{others}. Visits ended: {ended}"))
}
