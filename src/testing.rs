//! Tests for any cartridge. The built-in games use them too.
//!
//! ```no_run
//! # let cartridge = halfblock::CATALOGUE[0];
//! halfblock::testing::check_cartridge(cartridge);
//! ```

use crate::controls::LaggedPilot;
use crate::machine::{
    Button, Cartridge, Colors, Fault, Frame, Level, Look, Mode, Pad, Rng, Rules, Setup, Size,
    Ticks, View, erase,
};
use crate::run::{Run, RunSpec, ShownRun, Trial};
use std::collections::BTreeSet;

#[doc(inline)]
pub use crate::controls::PlainKeyboard;

/// Each mode is played with random buttons for this long.
const RANDOM_TICKS: Ticks = 600;
const DRAW_EVERY: Ticks = 100;

/// Checks all that [`faults_of`] does.
///
/// # Panics
/// With every fault, if there are any.
#[track_caller]
pub fn check_cartridge(cartridge: &'static Cartridge) {
    let faults = faults_of(cartridge);
    assert!(faults.is_empty(), "{} has faults:\n{}", cartridge.id, faults.join("\n"));
}

/// What is wrong with `cartridge`, a line for each fault. It checks that:
///
/// - every built-in level, and the editor's starter, can be read and started, has an id of its own,
///   and is not known to be impossible;
/// - in every mode, the same buttons always give the same game, also in a copy that is made on
///   the way, and whether or not it is shown;
/// - every level can be drawn in every look, which also reads the assets that it uses;
/// - its pilot, if it has one, wins every level of its first mode on plain keys. In a mode for rivals,
///   the other seats press nothing.
pub fn faults_of(cartridge: &'static Cartridge) -> Vec<String> {
    let mut faults = level_faults(cartridge);
    // A run cannot be started on a faulty level.
    if !faults.is_empty() {
        return faults;
    }
    for mode in cartridge.modes {
        let spec = RunSpec::new(cartridge, 0, 1).in_mode(mode);
        // A later level may have a theme of its own, which play on the first never asks for.
        for level in 0..cartridge.levels_of(mode).len() {
            draw_in_every_look(&ShownRun::new(spec.clone().at(level).into_demo()));
        }
        if let Err(tick) = play_at_random(spec) {
            faults.push(format!(
                "{}: the same buttons gave two different games, by tick {tick}",
                mode.name
            ));
        }
    }
    let first = RunSpec::new(cartridge, 0, 0);
    // A mode to drop into need never end.
    let levels_to_win = if first.mode.is_drop_in() { 0 } else { first.count() };
    for level in 0..levels_to_win {
        if Trial::play(first.clone().at(level), 0).is_some_and(|trial| !trial.won) {
            faults.push(format!("level {}: the pilot does not win it on plain keys", level + 1));
        }
    }
    faults
}

fn level_faults(cartridge: &'static Cartridge) -> Vec<String> {
    let mut faults = Vec::new();
    let first_mode = &cartridge.modes[0];
    for mode in cartridge.modes {
        let mut ids = BTreeSet::new();
        for (number, level) in (1..).zip(cartridge.levels_of(mode)) {
            if !ids.insert(level.id) {
                faults.push(format!(
                    "{} level {number}: another level has the id {}",
                    mode.name, level.id
                ));
            }
            if let Err(fault) = check_level(cartridge, level.text, mode) {
                faults.push(format!("{} level {number} ({}): {fault}", mode.name, level.name()));
            }
        }
    }
    if !cartridge.starter.is_empty()
        && let Err(fault) = check_level(cartridge, cartridge.starter, first_mode)
    {
        faults.push(format!("the starter: {fault}"));
    }
    faults
}

fn check_level(cartridge: &Cartridge, text: &str, mode: &'static Mode) -> Result<(), Fault> {
    let level = Level::parse(text)?;
    cartridge.check(&level)?;
    for seats in [mode.fewest_players(), *mode.seats.end()] {
        let rules = cartridge.start(&level, &Setup::new(0, mode, seats))?;
        if let Some(obstacle) =
            rules.obstacles(&level).into_iter().next().filter(|_| !mode.is_versus())
        {
            return Err(obstacle);
        }
    }
    Ok(())
}

/// Changes what each of `pads` holds now and then, as somebody who hammers the keys would.
pub fn press_at_random(pads: &mut [Pad], rng: &mut Rng) {
    for pad in pads {
        let held = if rng.one_in(12) {
            [(); 2].map(|()| rng.pick(&Button::ALL)).into_iter().collect()
        } else {
            pad.held
        };
        *pad = pad.then(held);
    }
}

/// Gives the tick at which a run that is shown, one that is not, and a copy first differ.
fn play_at_random(spec: RunSpec) -> Result<(), Ticks> {
    let spec = spec.into_demo();
    let mut shown = ShownRun::new(spec.clone());
    let mut plain = Run::new(spec.clone());
    let mut copy = plain.clone();
    let mut pads = vec![Pad::default(); spec.seats];
    let mut rng = Rng::new(7);
    for tick in 1..=RANDOM_TICKS {
        press_at_random(&mut pads, &mut rng);
        shown.tick(&pads);
        plain.tick(&pads);
        copy.tick(&pads);
        if tick % DRAW_EVERY == 0 {
            if shown.digest() != plain.digest() || copy.digest() != plain.digest() {
                return Err(tick);
            }
            copy = plain.clone();
            draw_in_every_look(&shown);
        }
    }
    Ok(())
}

fn draw_in_every_look(run: &ShownRun) {
    let mut frame = Frame::default();
    for look in [Look::Blocks, Look::Ascii, Look::Fine] {
        let size = Size::new(80 * look.cell().w, 23 * look.cell().h);
        for colors in [Colors::Full, Colors::Mono] {
            run.draw(&View { look, colors, ..View::new(size) }, &mut frame);
        }
    }
}

/// A cartridge's pilot in the first seat, playing through a [`PlainKeyboard`] and 150 ms of lag.
pub struct PlainKeysPilot(LaggedPilot);

impl PlainKeysPilot {
    /// Each press comes up to `fumble` ticks later than it was meant to, by a chance that `seed` decides.
    ///
    /// # Panics
    /// If the cartridge has no pilot, or if `rules` are not its own.
    pub fn new(cartridge: &Cartridge, rules: &impl Rules, fumble: Ticks, seed: u64) -> Self {
        Self(
            LaggedPilot::new(cartridge, &*erase(rules.clone()), fumble, seed)
                .expect("the cartridge has a pilot"),
        )
    }

    /// Has it play by what its pilot [misperceives](crate::machine::Pilot::misperceive).
    pub fn with_mistakes(self) -> Self {
        Self(self.0.with_mistakes())
    }

    /// The pad for the next tick of `rules`.
    pub fn pad(&mut self, rules: &impl Rules) -> Pad {
        self.0.pad(&*erase(rules.clone()))
    }
}
