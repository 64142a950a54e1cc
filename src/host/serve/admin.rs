//! The commands of the host's own keys.

use super::arcade::Arcade;
use super::status;
use crate::arcade::{Card, Mail, Name, likeness, vet};
use crate::host::clock::unix_time;
use crate::records::{Ban, Change, Identity};
use crate::time::{date, day_of};
use anyhow::{Context, Result, ensure};
use clap::{Subcommand, value_parser};
use std::collections::BTreeSet;
use tokio::sync::oneshot;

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
    },
    /// Lift a ban
    Unban { name: String },
    /// List the bans
    Bans,
    /// Give a player, and their scores, another name
    Rename { old: String, new: String },
    /// Remove a name from every board, with its replays
    RemoveScores { name: String },
    /// Show a line to everybody
    Say {
        #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
        text: Vec<String>,
    },
}

/// What `visit` gives for each visit under `name`.
fn each<T>(name: &str, arcade: &Arcade, mut visit: impl FnMut(&mut Card) -> T) -> Vec<T> {
    let like = likeness(name);
    arcade.hall.each(|card| (likeness(card.name.as_str()) == like).then(|| visit(card)))
}

async fn spellings(name: &str, arcade: &Arcade) -> Result<Vec<String>> {
    let name = name.to_owned();
    arcade.read(move |database| Ok(database.spellings(&name)?)).await
}

async fn change(changes: Vec<Change>, arcade: &Arcade) -> Result<()> {
    let (answer, trouble) = oneshot::channel();
    arcade.archive.change(changes, |it| drop(answer.send(it)));
    trouble.await?.map_or(Ok(()), Err).context("it will be done once the store can be written")
}

pub async fn run(command: AdminCommand, arcade: &Arcade) -> Result<String> {
    let (hall, now) = (&arcade.hall, unix_time().as_secs());
    let account = |name: &str| hall.registry.lock().by_name(name).cloned();
    let text = match command {
        AdminCommand::Status { json } => return status::report(json, arcade).await,
        AdminCommand::Kick { name } => {
            let count =
                each(&name, arcade, |card| card.dismiss("the host has ended your visit")).len();
            ensure!(count > 0, "nobody here is called {name}");
            format!("Visits ended: {count}")
        }
        AdminCommand::Ban { name, hours } => ban(&name, hours, now, arcade)?,
        AdminCommand::Unban { name } => {
            ensure!(hall.registry.lock().unban(&name) > 0, "{name} is not banned");
            format!("{name} is let in again")
        }
        AdminCommand::Bans => {
            let line = |Ban { subject, name, until }: &Ban| {
                let until = until.map(|at| {
                    format!(
                        "until {} {:02}:{:02} UTC",
                        date(day_of(at)),
                        at / 3600 % 24,
                        at / 60 % 60
                    )
                });
                format!("{name:11}  {subject}  {}\n", until.unwrap_or("for ever".into()))
            };
            return Ok(hall.registry.lock().bans(now).map(line).collect());
        }
        AdminCommand::Rename { old, new } => {
            let name = Name::new(new.trim_start_matches('~'));
            ensure!(
                new.ends_with(name.as_str()),
                "a name is up to {} letters, digits, `-`, `_` and `.`",
                Name::LONGEST
            );
            match account(&old) {
                Some(account) => hall.rename(&account.owner, &name)?,
                None => {
                    ensure!(old.starts_with('~'), "no profile is called {old}");
                    vet(&name)?;
                    let (spellings, visits) = (
                        spellings(&old, arcade).await?,
                        each(&old, arcade, |card| card.rename(&name)),
                    );
                    ensure!(
                        spellings.len() + visits.len() > 0,
                        "nobody here or on a board is called {old}"
                    );
                    let rename =
                        |old| Change::Rename { owner: None, old, new: name.as_guest().to_string() };
                    change(spellings.into_iter().map(rename).collect(), arcade).await?;
                }
            }
            format!("Renamed to {name}")
        }
        AdminCommand::RemoveScores { name } => {
            let own = account(&name)
                .map(|it| Change::RemoveResults { owner: Some(it.owner), name: it.name });
            let others = spellings(&name, arcade)
                .await?
                .into_iter()
                .map(|name| Change::RemoveResults { owner: None, name });
            let changes = Vec::from_iter(own.into_iter().chain(others));
            ensure!(!changes.is_empty(), "no profile, and nobody on a board, is called {name}");
            // A run under way would put its rows straight back.
            each(&name, arcade, Card::disqualify);
            change(changes, arcade).await?;
            format!("{name} is on no board now")
        }
        AdminCommand::Say { text } => {
            format!("Visits told: {}", hall.tell_all(&Mail::Say(text.join(" "))))
        }
    };
    arcade.save_registry().await.map(|()| text + "\n")
}

fn ban(name: &str, hours: Option<u64>, now: u64, arcade: &Arcade) -> Result<String> {
    let account = arcade.hall.registry.lock().by_name(name).cloned();
    let is_guest = account.is_none();
    let (subjects, hours) = match account {
        Some(account) => (BTreeSet::from([account.owner]), hours),
        None => {
            let here = each(name, arcade, |card| card.address.clone());
            let last =
                arcade.guests.lock().iter().find(|it| it.0.matches(name)).map(|it| it.1.clone());
            let addresses = if here.is_empty() {
                last.into_iter().collect()
            } else {
                here.into_iter().collect()
            };
            (addresses, hours.or(Some(GUEST_BAN_HOURS)))
        }
    };
    ensure!(!subjects.is_empty(), "no profile or recent guest is called {name}");
    for subject in subjects.iter().cloned() {
        arcade.hall.registry.lock().ban(Ban {
            subject,
            name: name.into(),
            until: hours.map(|it| now + it * 3600),
        });
    }
    let ended = arcade.hall.each(|card| {
        let subject = if let Identity::Key(owner) = &card.identity { owner } else { &card.address };
        subjects.contains(subject).then(|| card.dismiss("you are banned from this arcade"))
    });
    let time = hours.map_or("for ever".into(), |it| format!("for {it} h"));
    let others = if is_guest { ", with all guests at that address" } else { "" };
    Ok(format!("{name} is banned {time}{others}. Visits ended: {}", ended.len()))
}
