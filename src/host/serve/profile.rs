//! The commands by which a player looks after their own profile.

use super::login::Login;
use super::server::Server;
use crate::arcade::Name;
use crate::host::clock::now;
use crate::records::Account;
use anyhow::{Context, Result, ensure};
use clap::Subcommand;

const NO_PROFILE: &str =
    "this key has no profile yet: playing makes one, and `keys add CODE` adds it to yours";

#[derive(Subcommand)]
pub enum ProfileCommand {
    /// List your profile's keys, add one or remove one
    Keys {
        #[command(subcommand)]
        command: Option<KeysCommand>,
    },
    /// Erase your profile, with its scores, replays and packs
    Erase {
        /// Your name, to show that you mean it
        name: String,
    },
}

#[derive(Subcommand)]
pub enum KeysCommand {
    /// Get a code, or with another key give it, which adds that key to your profile
    Add { code: Option<String> },
    /// Remove a key, by its fingerprint
    Remove { fingerprint: String },
}

fn account_of(key: &str, server: &Server) -> Result<Account> {
    server.online.accounts.lock().by_key(key).cloned().context(NO_PROFILE)
}

pub async fn run(command: ProfileCommand, login: &Login, server: &Server) -> Result<String> {
    let key = login.key.as_ref().context("a guest has no profile: log in with a key")?;
    let text = match command {
        ProfileCommand::Keys { command: None } => return list_keys(key, server),
        ProfileCommand::Keys { command: Some(KeysCommand::Add { code: None }) } => {
            let code = server.key_codes.make(&account_of(key, server)?.owner, now());
            return Ok(format!(
                "Within ten minutes, with the other key:\n\n    ssh {} keys add {code}\n",
                login.ssh_target
            ));
        }
        ProfileCommand::Keys { command: Some(KeysCommand::Add { code: Some(code) }) } => {
            add_key(key, &code, login, server)?
        }
        ProfileCommand::Keys { command: Some(KeysCommand::Remove { fingerprint }) } => {
            remove_key(&account_of(key, server)?, &fingerprint, server)?
        }
        ProfileCommand::Erase { name } => erase(account_of(key, server)?, &name, server)?,
    };
    tracing::info!(key, outcome = text.trim(), "a profile has changed");
    server.save_accounts(Vec::new()).await?;
    Ok(text)
}

fn list_keys(own_key: &str, server: &Server) -> Result<String> {
    let account = account_of(own_key, server)?;
    let mut text = format!("The keys of {}:\n", account.name);
    for key in &account.keys {
        text += &format!("{key}{}\n", if key == own_key { "  (this one)" } else { "" });
    }
    Ok(text + "To add another, give `keys add` with a key of the profile to keep.\n")
}

fn add_key(key: &str, code: &str, login: &Login, server: &Server) -> Result<String> {
    let owner = server.key_codes.redeem(code, &login.address, now())?;
    let merged = server.online.accounts.lock().add_key(&owner, key)?;
    let name = account_of(key, server)?.name;
    if let Some(old) = merged {
        server.change_submissions(|submissions| submissions.change_owner(&old.owner, &owner));
        server.key_codes.cancel(&old.owner);
        server.online.events.lock().forget(&old.owner);
        server.online.lobby.rename_player(&old.owner, &old.name, &Name::new(&name));
        server.online.disqualify_profile(
            &old.owner,
            "your key has moved to your other profile: come in again",
        );
    }
    Ok(format!("This key is now {name}'s.\n"))
}

fn remove_key(account: &Account, fingerprint: &str, server: &Server) -> Result<String> {
    server.online.accounts.lock().remove_key(&account.owner, fingerprint)?;
    // A code that the key has made would let it straight back in.
    server.key_codes.cancel(&account.owner);
    server.online.for_each(|player| {
        if player.key.as_deref() == Some(fingerprint) {
            player.dismiss("this key has been removed from its profile");
        }
    });
    Ok(format!("{fingerprint} is removed.\n"))
}

fn erase(account: Account, typed_name: &str, server: &Server) -> Result<String> {
    ensure!(
        Name::new(typed_name).as_str() == account.name,
        "to erase your profile, give its name: {}",
        account.name
    );
    server.key_codes.cancel(&account.owner);
    let erased = account.owner.clone();
    server.online.erase(account);
    let packs = server.remove_packs(|submissions| submissions.names_of(|owner| owner == erased));
    let and_packs = if packs > 0 { " So are your packs." } else { "" };
    Ok(format!("Your profile, scores and replays are erased.{and_packs}\n"))
}
