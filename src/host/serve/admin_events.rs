//! `admin event`: making, starting and removing events.

use super::server::Server;
use crate::arcade::Name;
use crate::host::clock::unix_time;
use crate::machine::{Cartridge, Mode};
use crate::records::{EventKind, HostedEvent, Knockout};
use crate::run::RunSpec;
use crate::time::parse_date_and_time;
use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand, value_parser};

const MINUTES_A_YEAR: u64 = 366 * 24 * 60;

#[derive(Debug, Subcommand)]
pub enum EventCommand {
    /// Rank whole runs of a game on a board of their own, for a time. It starts now, unless you say
    Board {
        #[command(flatten)]
        event: NewEvent,
        /// How long it lasts
        #[arg(long, value_name = "N", default_value_t = 60, value_parser = value_parser!(u64).range(1..=MINUTES_A_YEAR))]
        minutes: u64,
    },
    /// Pair off those who sign up, until one is left. With no time, it waits for `event start`
    Knockout {
        #[command(flatten)]
        event: NewEvent,
        /// How long a match waits for a player who has not come
        #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = value_parser!(u32).range(1..=86_400))]
        wait: u32,
    },
    /// Make a knockout's draw now
    Start { name: String },
    /// Take an event off the menu, and end its matches
    Remove { name: String },
}

#[derive(Args, Debug)]
pub struct NewEvent {
    #[arg(value_parser = Name::parse)]
    name: Name,
    #[arg(value_name = "GAME")]
    game_id: String,
    /// Otherwise it is the game's first that suits
    #[arg(long = "mode", value_name = "NAME")]
    mode_name: Option<String>,
    /// When it starts, in UTC, as in 2027-01-31T19:30
    #[arg(long, value_name = "TIME", value_parser = start_time)]
    at: Option<u64>,
    /// How many minutes from now it starts
    #[arg(long = "in", value_name = "MINUTES", conflicts_with = "at", value_parser = value_parser!(u64).range(..=MINUTES_A_YEAR))]
    in_minutes: Option<u64>,
}

fn start_time(text: &str) -> Result<u64, &'static str> {
    parse_date_and_time(text).ok_or("give a date and a time in UTC, as in 2027-01-31T19:30")
}

fn suits_knockout(mode: &Mode) -> bool {
    mode.is_versus() && !mode.is_drop_in() && mode.seats.contains(&2)
}

impl NewEvent {
    fn starts_at(&self, now: u64) -> Result<Option<u64>> {
        ensure!(self.at.is_none_or(|at| at + 60 > now), "that time has passed: times are in UTC");
        Ok(self.at.or(self.in_minutes.map(|minutes| now + 60 * minutes)))
    }

    /// Adds it to the server's events, if its mode `suits` one of this `kind`.
    fn add(self, kind: EventKind, suits: fn(&Mode) -> bool, server: &Server) -> Result<String> {
        let ids = Vec::from_iter(server.catalogue.iter().map(|game| game.id)).join(", ");
        let game = Cartridge::find(server.catalogue, &self.game_id)
            .with_context(|| format!("the games are: {ids}"))?;
        let all_names = game.modes.iter().map(|mode| mode.name).chain([RunSpec::EXPEDITION]);
        let is_suited =
            |name: &&str| RunSpec::of_mode(game, name, 0).is_some_and(|spec| suits(spec.mode));
        let names = Vec::from_iter(all_names.filter(is_suited));
        let is_wanted = |name: &&&str| {
            self.mode_name.as_ref().is_none_or(|wanted| wanted.eq_ignore_ascii_case(name))
        };
        let mode = names.iter().find(is_wanted).with_context(|| {
            format!("the modes of {} that suit such an event are: {}", game.id, names.join(", "))
        })?;
        let event = HostedEvent {
            name: self.name.to_string(),
            game: game.id.into(),
            mode: (*mode).into(),
            kind,
        };
        let text = format!(
            "{} is in the menu: {} {mode}, {}",
            event.name,
            game.id,
            event.schedule(unix_time().as_secs())
        );
        server.online.events.lock().add(event)?;
        Ok(text)
    }
}

pub fn run(command: EventCommand, server: &Server) -> Result<String> {
    let now = unix_time().as_secs();
    let text = match command {
        EventCommand::Board { event, minutes } => {
            let starts_at = event.starts_at(now)?.unwrap_or(now);
            event.add(
                EventKind::Board { starts_at, ends_at: starts_at + 60 * minutes },
                Mode::is_solo,
                server,
            )?
        }
        EventCommand::Knockout { event, wait } => {
            let knockout = Knockout {
                starts_at: event.starts_at(now)?,
                wait_seconds: wait,
                ..Knockout::default()
            };
            event.add(EventKind::Knockout(knockout), suits_knockout, server)?
        }
        EventCommand::Start { name } => {
            server.online.events.lock().start_knockout(&name, now)?;
            format!("{name} starts now")
        }
        EventCommand::Remove { name } => {
            server.online.events.lock().remove(&name)?;
            format!("{name} is removed")
        }
    };
    server.save_events();
    Ok(text)
}
