//! The commands by which a player looks after their own profile.

use super::arcade::Arcade;
use super::entry::Caller;
use crate::host::clock::now;
use crate::records::Identity;
use anyhow::{Context, Error, Result, ensure};
use clap::Subcommand;

#[derive(Subcommand)]
pub enum ProfileCommand {
    /// List your profile's keys, add one or remove one
    Keys {
        #[command(subcommand)]
        command: Option<KeysCommand>,
    },
    /// Erase your profile, with its scores and replays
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

pub async fn run(command: ProfileCommand, caller: &Caller, arcade: &Arcade) -> Result<String> {
    let (hall, key) =
        (&arcade.hall, caller.key.as_ref().context("a guest has no profile: log in with a key")?);
    let own = || hall.registry.lock().by_key(key).cloned().context(NO_PROFILE);
    let dismiss = |owner: String, reason| {
        hall.each(|card| {
            (card.identity == Identity::Key(owner.clone())).then(|| card.dismiss(reason))
        })
    };
    let text = match command {
        ProfileCommand::Keys { command: None } => {
            let (account, mark) =
                (own()?, |each: &String| if each == key { "  (this one)" } else { "" });
            let keys =
                String::from_iter(account.keys.iter().map(|it| format!("{it}{}\n", mark(it))));
            return Ok(format!(
                "The keys of {}:\n{keys}To add another, give `keys add` with a key of the profile to keep.\n",
                account.name
            ));
        }
        ProfileCommand::Keys { command: Some(KeysCommand::Add { code: None }) } => {
            let code = arcade.codes.make(&own()?.owner, now());
            return Ok(format!(
                "Within ten minutes, with the other key:\n\n    ssh HOST keys add {code}\n"
            ));
        }
        ProfileCommand::Keys { command: Some(KeysCommand::Add { code: Some(code) }) } => {
            let owner = arcade.codes.redeem(&code, &caller.address, now()).map_err(Error::msg)?;
            let merged = hall.registry.lock().add_key(&owner, key).map_err(Error::msg)?;
            merged.map(|old| {
                dismiss(old.owner, "your key has moved to your other profile: come in again")
            });
            format!("This key is now {}'s.\n", own()?.name)
        }
        ProfileCommand::Keys { command: Some(KeysCommand::Remove { fingerprint }) } => {
            let owner = own()?.owner;
            hall.registry.lock().remove_key(&owner, &fingerprint).map_err(Error::msg)?;
            hall.each(|card| {
                (card.key.as_ref() == Some(&fingerprint))
                    .then(|| card.dismiss("this key has been removed from its profile"))
            });
            format!("{fingerprint} is removed.\n")
        }
        ProfileCommand::Erase { name } => {
            let account = own()?;
            ensure!(name == account.name, "to erase your profile, give its name: {}", account.name);
            hall.registry.lock().erase(account.clone());
            dismiss(account.owner, "your profile has been erased");
            "Your profile, scores and replays are erased.\n".into()
        }
    };
    tracing::info!(key, outcome = text.trim(), "a profile has changed");
    arcade.save_registry().await.map(|()| text)
}

const NO_PROFILE: &str =
    "this key has no profile yet: playing makes one, and `keys add CODE` adds it to yours";
