//! The commands by which players send and fetch packs, and admins decide on them.

use super::channel::Visit;
use super::login::Login;
use super::server::Server;
use super::submission_checks::CheckedSubmission;
use super::submissions::{PackReference, Submission, Version};
use crate::arcade::Notification;
use crate::host::packs::{PackFile, PackName, no_such_pack, packs_named};
use crate::host::reports;
use crate::text;
use crate::time::{date, day_of};
use anyhow::{Context, Result, ensure};
use clap::Subcommand;

const NEEDS_KEY: &str = "a guest cannot send packs: come with an SSH key, which `ssh-keygen` makes";

#[derive(Subcommand)]
pub enum MakerCommand {
    /// Send a level's file or a pack's, as in `submit NAME < FILE`. It waits for an admin
    #[command(override_usage = "ssh HOST submit <NAME> < FILE")]
    Submit {
        /// Letters, digits and hyphens. Give it again for a new version
        #[arg(value_parser = PackName::parse)]
        name: PackName,
    },
    /// List the packs that you have sent, and what has become of them
    Submissions,
    /// Take back a pack of yours, or with NAME@VERSION one version of it
    Withdraw {
        #[arg(value_parser = PackReference::parse)]
        name: PackReference,
    },
}

#[derive(Debug, Subcommand)]
pub enum ReviewCommand {
    /// List the packs that players have sent, with the lines that play those that wait
    Submissions,
    /// Offer a pack that waits to everybody. Try a new version first, or give NAME@VERSION
    Approve {
        #[arg(value_parser = PackReference::parse)]
        name: PackReference,
    },
    /// Turn down a pack that waits. An earlier version that is approved stays
    Reject {
        #[arg(value_parser = PackReference::parse)]
        name: PackReference,
        /// Its maker is told it
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// Remove a player's pack, with its boards and replays, and free its name
    RemovePack {
        #[arg(value_parser = PackName::parse)]
        name: PackName,
    },
}

/// The file of the pack that a client means by `typed`.
pub async fn fetch(typed: &str, login: &Login, is_admin: bool, server: &Server) -> Result<String> {
    let packs = server.find_packs(typed, login, is_admin).await?;
    let key = packs.first().ok_or_else(|| no_such_pack(typed))?.key.as_deref();
    let name = PackName::like(key.or(typed.split('@').next()).unwrap_or_default());
    // On this task it counts towards the client's share of the processor, as other work for it does.
    PackFile::of_packs(name, &packs).to_text()
}

pub async fn run_for_maker(
    command: MakerCommand,
    visit: &mut Visit,
    server: &Server,
) -> Result<String> {
    ensure!(visit.login.key.is_some(), NEEDS_KEY);
    let owner = visit.login.owner(server).unwrap_or_default();
    let text = match command {
        MakerCommand::Submit { name } => submit(name, visit, server).await?,
        MakerCommand::Submissions => {
            let list = list(|submission| submission.owner == owner, &visit.login, server);
            return Ok(
                list.unwrap_or("You have sent no pack: `submit NAME < FILE` sends one.\n".into())
            );
        }
        MakerCommand::Withdraw { name } => {
            server.change_submissions(|submissions| submissions.withdraw(&name, &owner))?;
            tracing::info!(key = visit.login.key, pack = %name.name, "a pack is withdrawn");
            match name.version {
                Some(number) => format!("Version {number} of {} is withdrawn.\n", name.name),
                None => format!("{} is withdrawn.\n", name.name),
            }
        }
    };
    server.save_accounts(Vec::new()).await?;
    Ok(text)
}

async fn submit(name: PackName, visit: &mut Visit, server: &Server) -> Result<String> {
    let Visit { channel, login, input } = visit;
    ensure!(
        channel.terminal.is_none(),
        "give the file as input, and leave out -t: `submit NAME < FILE`"
    );
    let player = login.identify(server);
    let owner = player.identity.owner().context("this arcade has no room for another profile")?;
    let is_public = !packs_named(&server.public_packs().await?, name.as_str()).is_empty();
    {
        let submissions = server.submissions.lock();
        let is_hosts =
            is_public && submissions.get(&name).is_none_or(|sent| sent.approved.is_none());
        ensure!(!is_hosts, "the name {name} is taken: choose another");
        submissions.check_room(&name, owner)?;
    }
    let CheckedSubmission { version, report } =
        server.checker.receive(name.clone(), owner, input, server.catalogue).await?;
    let game = version.pack.as_ref().map_or("", |pack| pack.cartridge.id);
    let number = server.change_submissions(|submissions| {
        let has_profile = server.online.accounts.lock().by_owner(owner).is_some();
        ensure!(has_profile, "your profile has gone while the pack was being checked");
        submissions.add(&name, owner, version)
    })?;
    tracing::info!(key = login.key, pack = %name, version = number, "a pack waits for an admin");
    let notice = player.notice.map(|notice| notice + ".\n").unwrap_or_default();
    Ok(format!(
        "{notice}{report}Version {number} of {name}, by {}, waits for an admin. `submissions` says what becomes of it.\n\
         Only you and the admins can play it so far:\n\n    ssh -t {} play {game} --pack {name}@{number}\n",
        player.name, login.ssh_target
    ))
}

pub fn run_for_admin(command: ReviewCommand, login: &Login, server: &Server) -> Result<String> {
    Ok(match command {
        ReviewCommand::Submissions => {
            let list = list(|_| true, login, server);
            server.submissions.lock().note_listed();
            list.unwrap_or("No player has sent a pack.\n".into())
        }
        ReviewCommand::Approve { name } => {
            let (owner, game) = server.change_submissions(|submissions| {
                let admin = login.key.as_deref().unwrap_or_default();
                let Submission { owner, approved, .. } = submissions.approve(&name, admin)?;
                let pack = approved.as_ref().and_then(|version| version.pack.as_ref());
                anyhow::Ok((owner.clone(), pack.map_or("", |pack| pack.cartridge.id)))
            })?;
            let name = name.name;
            tell_maker(&owner, format!("your pack {name} is approved"), server);
            format!(
                "{name} is approved. Anybody can play it:\n\n    ssh -t {} play {game} --pack {name}\n",
                login.ssh_target
            )
        }
        ReviewCommand::Reject { name, reason } => {
            let reason = text::printable(reason.unwrap_or_default().trim()).replace('\n', " ");
            let owner = server.change_submissions(|submissions| {
                submissions.reject(&name, reason.clone()).map(|rejected| rejected.owner.clone())
            })?;
            tell_maker(&owner, format!("your pack {} is {}", name.name, rejected(&reason)), server);
            format!("{} is rejected.\n", name.name)
        }
        ReviewCommand::RemovePack { name } => {
            ensure!(
                server.remove_packs(|_| vec![name.clone()]) > 0,
                "no player has sent a pack called {name}"
            );
            format!("{name} is removed, with its boards and replays.\n")
        }
    })
}

fn tell_maker(owner: &str, news: String, server: &Server) {
    server.online.for_each(|player| {
        if player.has_profile(owner) {
            player.notify(Notification::HostSays(news.clone()));
        }
    });
}

fn rejected(reason: &str) -> String {
    if reason.is_empty() { "rejected".into() } else { format!("rejected: {reason}") }
}

fn describe(name: &PackName, version: &Version, state: &str) -> String {
    let summary = match &version.pack {
        Some(pack) => format!("{}: {}", pack.cartridge.id, reports::pack_summary(pack)),
        None => "this release of halfblock cannot play it".into(),
    };
    format!(
        "{name}@{}  {state}, sent {}  {summary}\n",
        version.number,
        date(day_of(version.sent_at))
    )
}

/// Those that wait come last, where they are seen. It is None if none `is_listed`.
fn list(is_listed: impl Fn(&Submission) -> bool, login: &Login, server: &Server) -> Option<String> {
    server.refresh_makers();
    let mut decided = String::new();
    let mut waiting = String::new();
    for (name, submission) in server.submissions.lock().iter().filter(|(_, sent)| is_listed(sent)) {
        if let Some(version) = &submission.approved {
            decided += &describe(name, version, "approved");
        }
        if let Some(version) = &submission.waiting {
            waiting += &describe(name, version, "waiting");
            if let Some(pack) = &version.pack {
                let (host, game) = (&login.ssh_target, pack.cartridge.id);
                waiting +=
                    &format!("    ssh -t {host} play {game} --pack {name}@{}\n", version.number);
            }
        } else if let Some(reason) = &submission.rejection {
            let which = if submission.approved.is_some() { "its new version was " } else { "" };
            decided += &format!("{name}  {which}{}\n", rejected(reason));
        } else if submission.approved.is_none() {
            decided += &format!("{name}  withdrawn\n");
        }
    }
    Some(decided + &waiting).filter(|text| !text.is_empty())
}
