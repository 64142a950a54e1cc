//! From the options that were given to how a visit begins.

use super::grammar::{DisplayOptions, mode_names};
use super::{CupOptions, Demo, Game, LevelArg, Play};
use crate::arcade::{Access, Cup, NewRoom};
use crate::console::{ConsoleConfig, Load, MOST_VIEWS, RoomRequest, Start};
use crate::host::clock::unix_time;
use crate::host::{levels, packs};
use crate::machine::{Cartridge, Catalogue, Mode, Skill};
use crate::records::Settings;
use crate::run::{LevelChoice, Pack, Practice, RunSpec};
use crate::time::{Cap, day_of};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::path::PathBuf;
use std::sync::Arc;

pub struct Launch {
    pub start: Start,
    display: DisplayOptions,
    options: [u8; 4],
    mute: bool,
    debug: bool,
    /// Who plays the player's own level, and its file, which is reloaded whenever it is saved.
    pub level_file: Option<(RunSpec, PathBuf)>,
    pub cast: Option<PathBuf>,
    /// Where to write the last run.
    pub replay: Option<PathBuf>,
}

impl Launch {
    pub fn new(start: Start) -> Self {
        Self {
            start,
            display: DisplayOptions::default(),
            options: [0; 4],
            mute: false,
            debug: false,
            level_file: None,
            cast: None,
            replay: None,
        }
    }

    pub fn with_display(self, display: DisplayOptions) -> Self {
        Self { display, ..self }
    }

    pub fn with_cap(mut self, cap: Cap) -> Self {
        self.display.hz = Some(cap);
        self
    }

    /// Lays the flags over what the player has stored.
    pub fn apply(&self, config: &mut ConsoleConfig) {
        let Settings { cap, view, colors, mute, .. } = &mut config.profile.settings;
        *cap = self.display.hz.unwrap_or(*cap);
        *view = self.display.view.unwrap_or(*view);
        *colors = self.display.colors.unwrap_or(*colors);
        *mute |= self.mute;
        config.environment.requested_glyphs =
            self.display.view.and_then(|view| view.glyphs().first().copied());
        config.options = self.options;
        config.debug = self.debug;
        config.is_cast |= self.cast.is_some();
    }
}

impl Game {
    /// The `packs` are those that the host has found under the name that `--pack` gives.
    pub fn demo(&self, catalogue: Catalogue, packs: &[Arc<Pack>]) -> Result<Launch> {
        let spec = self.spec(catalogue, packs)?;
        let mode = self.mode(&spec, 1)?;
        self.launch(catalogue, spec.in_mode(mode).into_demo(), Start::Play)
    }

    /// The game with the player's own levels, if there are any, in the mode that they are made for.
    fn spec(&self, catalogue: Catalogue, packs: &[Arc<Pack>]) -> Result<RunSpec> {
        let seed = self.seed.unwrap_or_else(rand::random);
        if self.is_mode(RunSpec::EXPEDITION) {
            ensure!(
                self.level.is_none() && self.pack.is_none(),
                "an expedition makes its own levels, so it takes no --level or --pack"
            );
            return RunSpec::expedition(self.game, seed)
                .with_context(|| format!("{} has no expeditions", self.game.id));
        }
        let spec = match (&self.level, &self.pack) {
            (Some(LevelArg::File(_)), Some(_)) => bail!("with --pack, --level takes a number"),
            (_, Some(name)) => RunSpec::of_pack(self.choose_pack(name, packs)?, seed),
            (Some(LevelArg::File(path)), None) if path.is_dir() => {
                RunSpec::of_pack(levels::load_pack(path, catalogue, self.game)?, seed)
            }
            (Some(LevelArg::File(file)), None) => {
                levels::load(file, catalogue, Some(self.game))?.spec(seed)
            }
            _ => RunSpec::new(self.game, 0, seed),
        };
        if self.is_mode(RunSpec::TIME_TRIAL) {
            spec.time_trial()
                .context("a time trial is for one player, on a level that has a number")
        } else {
            Ok(spec)
        }
    }

    /// Of the `packs` that one folder makes, the one for the game and the mode that were asked for.
    fn choose_pack(&self, name: &str, packs: &[Arc<Pack>]) -> Result<Arc<Pack>> {
        let first = packs.first().ok_or_else(|| packs::no_such_pack(name))?;
        let of_game = packs.iter().filter(|pack| pack.cartridge.id == self.game.id);
        let place_of_mode = |pack: &&Arc<Pack>| {
            let place = pack.modes.iter().position(|suited| self.is_mode(suited.mode.name));
            place.unwrap_or(usize::MAX)
        };
        of_game.min_by_key(place_of_mode).cloned().with_context(|| {
            format!("{name} is a pack for {}, not {}", first.cartridge.id, self.game.id)
        })
    }

    fn is_mode(&self, name: &str) -> bool {
        self.mode.as_ref().is_some_and(|given| given.eq_ignore_ascii_case(name))
    }

    /// The mode that was named, or else that of `spec` or the first other with enough `seats`.
    fn mode(&self, spec: &RunSpec, seats: usize) -> Result<&'static Mode> {
        let game = spec.cartridge;
        let mut modes = vec![spec.mode];
        if spec.is_expedition() {
            modes.extend(game.co_op_mode());
        } else if !spec.is_time_trial() {
            // Those that a pack's levels suit come before the rest.
            modes.extend(spec.modes().iter().map(|suited| suited.mode));
            modes.extend(game.modes);
            modes.retain(|mode| self.mode.is_none() || self.is_mode(mode.name));
        }
        let most = modes.iter().map(|mode| mode.seats.end()).max();
        let most =
            most.with_context(|| format!("the modes of {} are: {}", game.id, mode_names(game)))?;
        modes.iter().copied().find(|mode| seats <= *mode.seats.end()).with_context(|| {
            format!("{seats} cannot play {} that way: there are at most {most} seats", game.id)
        })
    }

    /// Checks that the players of `spec` can play the level that was asked for.
    fn launch(
        &self,
        catalogue: Catalogue,
        mut spec: RunSpec,
        start: impl FnOnce(RunSpec) -> Start,
    ) -> Result<Launch> {
        let name = self.pack.as_deref().unwrap_or(self.game.id);
        let count = spec.count();
        let mut level_file = None;
        match (&self.level, &spec.level) {
            (Some(LevelArg::Number(number)), _) => {
                ensure!(
                    (1..=count).contains(number),
                    "{name} has levels 1 to {count}, not {number}"
                );
                spec = spec.at(number - 1);
            }
            (Some(LevelArg::File(file)), LevelChoice::Custom(level)) => {
                spec.starts(level).map_err(|fault| anyhow!("{}:{fault}", file.display()))?;
                level_file = Some((spec.clone(), file.clone()));
            }
            _ => {}
        }
        ensure!(
            spec.seats <= spec.most_seats(),
            "not every level there suits {} for {}: `halfblock check` says why",
            spec.mode.name,
            spec.seats
        );
        let options = self.chosen_options(catalogue)?;
        Ok(Launch {
            display: self.display.clone(),
            debug: self.debug,
            options,
            level_file,
            ..Launch::new(start(spec))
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
            !self.debug || self.game.debug.is_some(),
            refusal("debug", &|game| game.debug.is_some())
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
    pub fn launch(&self, catalogue: Catalogue, packs: &[Arc<Pack>]) -> Result<Launch> {
        Ok(Launch { mute: self.mute, ..self.game.demo(catalogue, packs)? })
    }
}

fn access(is_private: bool) -> Access {
    if is_private { Access::Private } else { Access::Open }
}

impl CupOptions {
    pub fn launch(&self, catalogue: Catalogue) -> Result<Launch> {
        let people = usize::from(self.players);
        let usual_bots = if self.room.is_some() { 0 } else { MOST_VIEWS - people };
        let bots = self.bots.map_or(usual_bots, usize::from);
        let cup =
            Cup::new(catalogue, bots, self.skill).context("no game here has a mode for rivals")?;
        let start = match self.room.clone() {
            Some(name) => {
                let new_room = NewRoom { access: access(self.private), ..cup.into() };
                Start::Room(RoomRequest {
                    name,
                    new_room,
                    is_mode_chosen: true,
                    has_options: false,
                })
            }
            None => {
                ensure!(
                    people + bots <= MOST_VIEWS,
                    "a cup at one terminal is for {MOST_VIEWS} at most"
                );
                Start::Cup { cup, people }
            }
        };
        Ok(Launch::new(start).with_display(self.display.clone()))
    }
}

impl Play {
    pub fn launch(
        &self,
        catalogue: Catalogue,
        packs: &[Arc<Pack>],
        on_server: bool,
    ) -> Result<Launch> {
        let Demo { game, mute } = &self.demo;
        let cast = self.recording_as("cast");
        let replay = self.recording_as("replay");
        ensure!(
            self.record.is_none() || cast.is_some() || replay.is_some(),
            "--record writes a .cast or a .replay file"
        );
        let spec =
            RunSpec { practice: game.seed.map(|_| Practice::Seed), ..game.spec(catalogue, packs)? };
        ensure!(
            self.room.is_none() || spec.is_lasting(),
            "a pack that waits for an admin cannot be played in a room: try it with --bots"
        );
        let daily = if self.daily {
            Some(
                RunSpec::daily(game.game, day_of(unix_time().as_secs()))
                    .context("it has no daily challenge")?,
            )
        } else {
            None
        };
        let bots = usize::from(self.bots.unwrap_or(0));
        let fewest_people = if self.room.is_some() && bots == 0 { 2 } else { 1 };
        let asked_people = self.players.map(|players| usize::from(players).max(fewest_people));
        let mode = game.mode(&spec, asked_people.unwrap_or(fewest_people) + bots)?;
        let has_options = self.players.is_some()
            || self.bots.is_some()
            || game.level.is_some()
            || game.pack.is_some()
            || game.seed.is_some();
        // On a server, a game that anybody can drop into is the one that everybody is in.
        let is_shared = self.room.is_some() || on_server && mode.is_drop_in() && !has_options;
        let spec = spec.in_mode(mode);
        let people = asked_people.unwrap_or_else(|| self.usual_people(&spec, bots, is_shared));
        ensure!(is_shared || people <= MOST_VIEWS, "at most {MOST_VIEWS} can play at one terminal");
        let start = |spec: RunSpec| {
            if let Some(name) = self.room.clone() {
                let has_options = has_options || self.skill != Skill::default();
                Start::Room(RoomRequest {
                    name,
                    new_room: NewRoom { access: access(self.private), ..spec.into() },
                    is_mode_chosen: game.mode.is_some(),
                    has_options,
                })
            } else if self.resume {
                Start::Load(Load::UnfinishedRun {
                    game: spec.cartridge.id,
                    id: None,
                    room_slot: None,
                })
            } else if is_shared {
                Start::Quick(Some(spec))
            } else {
                Start::Play(daily.unwrap_or(spec))
            }
        };
        let spec = RunSpec { skill: self.skill, ..spec.with_players(people, bots) };
        Ok(Launch { mute: *mute, cast, replay, ..game.launch(catalogue, spec, start)? })
    }

    /// The file of `--record`, if it has this `extension`.
    fn recording_as(&self, extension: &str) -> Option<PathBuf> {
        self.record
            .clone()
            .filter(|file| file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))
    }

    /// How many people play `spec` if `--players` does not say.
    fn usual_people(&self, spec: &RunSpec, bots: usize, is_shared: bool) -> usize {
        let mode = spec.mode;
        let most = spec.most_seats().saturating_sub(bots).max(1);
        if !is_shared && (mode.is_drop_in() || self.bots.is_some()) {
            1
        } else if mode.is_drop_in() {
            most
        } else {
            mode.seats.start().saturating_sub(bots).max(2).min(most)
        }
    }
}
