//! From the options that were given to how a visit begins.

use super::grammar::Looks;
use super::{Demo, Game, LevelArg, Play};
use crate::console::{Start, Visit};
use crate::host::level_file;
use crate::machine::{Cartridge, Catalogue, Mode};
use crate::records::{Settings, ViewChoice};
use crate::run::{LevelChoice, RunSpec};
use anyhow::{Context, Result, bail, ensure};
use std::path::PathBuf;

pub struct Launch {
    pub start: Start,
    looks: Looks,
    options: [u8; 4],
    mute: bool,
    /// The player's own level, to reload.
    pub level_file: Option<(&'static Cartridge, PathBuf)>,
    pub cast: Option<PathBuf>,
}

impl Launch {
    pub fn new(start: Start) -> Self {
        Self {
            start,
            looks: Looks::default(),
            options: [0; 4],
            mute: false,
            level_file: None,
            cast: None,
        }
    }

    /// Lays the flags over what the player has stored.
    pub fn apply(&self, visit: &mut Visit) {
        let Settings { cap, view, colors, mute, .. } = &mut visit.profile.settings;
        *cap = self.looks.hz.unwrap_or(*cap);
        *view = self.looks.view.unwrap_or(*view);
        *colors = self.looks.colors.unwrap_or(*colors);
        *mute |= self.mute;
        visit.environment.octants = self.looks.view == Some(ViewChoice::Fine);
        (visit.options, visit.debug) = (self.options, self.looks.debug);
        visit.recorded |= self.cast.is_some();
    }
}

impl Game {
    pub fn demo(&self, catalogue: Catalogue) -> Result<Launch> {
        self.launch(catalogue, &self.game.modes[0], |spec| Start::Play(spec.into_demo()))
    }

    fn launch(
        &self,
        catalogue: Catalogue,
        mode: &'static Mode,
        start: impl FnOnce(RunSpec) -> Start,
    ) -> Result<Launch> {
        let (cartridge, count, mut level_file) = (self.game, self.game.levels_of(mode).len(), None);
        let level = match &self.level {
            None => LevelChoice::BuiltIn(0),
            Some(LevelArg::Number(number)) if (1..=count).contains(number) => {
                LevelChoice::BuiltIn(number - 1)
            }
            Some(LevelArg::Number(number)) => {
                bail!("{} has levels 1 to {count}, not {number}", cartridge.id)
            }
            Some(LevelArg::File(file)) => {
                level_file = Some((cartridge, file.clone()));
                LevelChoice::Custom(level_file::load(file, catalogue, Some(cartridge))?.into())
            }
        };
        let seed = self.seed.unwrap_or_else(rand::random);
        let launch =
            Launch::new(start(RunSpec { level, ..RunSpec::new(cartridge, 0, seed).in_mode(mode) }));
        Ok(Launch {
            looks: self.looks.clone(),
            options: self.chosen_options(catalogue)?,
            level_file,
            ..launch
        })
    }

    fn chosen_options(&self, catalogue: Catalogue) -> Result<[u8; 4]> {
        let refusal = |name: &str, has: &dyn Fn(&Cartridge) -> bool| {
            let games =
                Vec::from_iter(catalogue.iter().filter(|game| has(game)).map(|game| game.id));
            format!(
                "--{name} is for {}",
                if games.is_empty() { "no game here".into() } else { games.join(" and ") }
            )
        };
        ensure!(
            !self.looks.debug || self.game.debug.is_some(),
            refusal("debug", &|it| it.debug.is_some())
        );
        let mut chosen = [0; 4];
        for (name, value) in &self.options.0 {
            let place =
                |game: &Cartridge| game.options.iter().position(|option| option.name == name);
            let at =
                place(self.game).with_context(|| refusal(name, &|game| place(game).is_some()))?;
            let values = self.game.options[at].values;
            let found = values.iter().position(|each| each.eq_ignore_ascii_case(value));
            chosen[at] =
                found.with_context(|| format!("--{name} is one of {}", values.join(", ")))? as u8;
        }
        Ok(chosen)
    }
}

impl Demo {
    pub fn launch(&self, catalogue: Catalogue) -> Result<Launch> {
        Ok(Launch { mute: self.mute, ..self.game.demo(catalogue)? })
    }
}

impl Play {
    pub fn launch(&self, catalogue: Catalogue) -> Result<Launch> {
        let Demo { game, mute } = &self.demo;
        let (cartridge, least) =
            (game.game, usize::from(self.players).max(1 + usize::from(self.room.is_some())));
        let named = |mode: &&Mode| {
            self.mode.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(mode.name))
        };
        let mode = cartridge.modes.iter().filter(named).find(|mode| least <= *mode.seats.end());
        let mode = mode.with_context(|| match cartridge.modes.iter().find(named) {
            Some(_) => format!("{least} cannot play {} that way", cartridge.id),
            None => format!("the modes of {} are: {}", cartridge.id, cartridge.mode_names()),
        })?;
        let is_cast =
            |file: &PathBuf| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("cast"));
        ensure!(self.record.as_ref().is_none_or(is_cast), "--record writes a .cast file");
        let start = |spec: RunSpec| {
            let spec = RunSpec { seats: spec.seats.max(least), ..spec };
            self.room.clone().map_or(Start::Play(spec.clone()), |name| Start::Room(name, spec))
        };
        Ok(Launch {
            mute: *mute,
            cast: self.record.clone(),
            ..game.launch(catalogue, mode, start)?
        })
    }
}
