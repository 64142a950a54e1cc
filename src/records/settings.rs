//! A player's settings. They are stored as JSON, so the names here are a file format.

use super::Assist;
use crate::controls::Bindings;
use crate::machine::{Colors, Look};
use crate::terminal::{Abilities, FineGlyphs, Style, TerminalId};
use crate::time::Cap;
use arrayvec::ArrayString;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;
use std::fmt::Write;

const TERMINALS_KEPT: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum ViewChoice {
    /// As the terminal allows
    #[default]
    Auto,
    /// Half-block pixels
    Blocks,
    /// Printable ASCII alone
    Ascii,
    /// Smaller pixels: in octants, or in sextants where the terminal draws no octants
    Fine,
    /// The fine view in sextants
    Sextants,
}

impl ViewChoice {
    /// The fine look's glyphs that it asks for, best first.
    pub fn glyphs(self) -> &'static [FineGlyphs] {
        match self {
            Self::Auto | Self::Blocks | Self::Ascii => &[],
            Self::Fine => &FineGlyphs::ALL,
            Self::Sextants => &[FineGlyphs::Sextants],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum ColorChoice {
    #[default]
    Auto,
    /// 24-bit colour
    True,
    #[serde(rename = "256")]
    #[value(name = "256")]
    Full,
    #[serde(rename = "16")]
    #[value(name = "16")]
    Sixteen,
    Mono,
}

/// Whose ghost to race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum GhostChoice {
    #[default]
    Mine,
    Leader,
    Off,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub cap: Cap,
    pub view: ViewChoice,
    pub colors: ColorChoice,
    pub volume: u8,
    pub mute: bool,
    pub music: bool,
    pub rumble: bool,
    pub sticky_keys: bool,
    pub reduce_motion: bool,
    /// In a large window, larger pixels rather than more of the stage.
    pub large_pixels: bool,
    pub assist: Assist,
    pub ghost: GhostChoice,
    /// What the player has said of the sample of octants, by terminal, latest last.
    pub octants: Vec<(String, bool)>,
    /// What the player has said of the sample of sextants, by terminal, latest last.
    pub sextants: Vec<(String, bool)>,
    /// The player has been told that a larger window shows more of a stage.
    pub knows_of_larger_windows: bool,
    /// The games whose first card the player has dismissed.
    pub introduced: BTreeSet<String>,
    pub allow_watchers: bool,
    /// Whether a server lists the player.
    pub listed: bool,
    pub invitations: bool,
    /// Empty until the player chooses one. Until then the login name serves. A server keeps names itself.
    pub name: String,
    pub initials: String,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            cap: Cap::default(),
            view: ViewChoice::Auto,
            colors: ColorChoice::Auto,
            volume: 7,
            mute: false,
            music: true,
            rumble: true,
            sticky_keys: false,
            reduce_motion: false,
            large_pixels: false,
            assist: Assist::NONE,
            ghost: GhostChoice::Mine,
            octants: Vec::new(),
            sextants: Vec::new(),
            knows_of_larger_windows: false,
            introduced: BTreeSet::new(),
            allow_watchers: true,
            listed: true,
            invitations: true,
            name: String::new(),
            initials: String::new(),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// A field that this version cannot read takes its default, and costs the others nothing.
    pub fn read(mut fields: Map<String, Value>) -> Self {
        fields.retain(|name, value| Self::deserialize(json!({ name: value })).is_ok());
        Self::deserialize(fields).unwrap_or_default()
    }

    /// Whether this terminal draws `glyphs`, if that is known or the player has said.
    pub fn draws(&self, glyphs: FineGlyphs, abilities: Abilities) -> Option<bool> {
        let sextants = FineGlyphs::Sextants;
        let is_requested = match glyphs {
            FineGlyphs::Sextants => abilities.requested_glyphs.is_some(),
            // A terminal that is known for its sextants alone would most likely show boxes.
            FineGlyphs::Octants => {
                abilities.requested_glyphs == Some(glyphs)
                    && abilities.draws[sextants].or_else(|| self.answer(sextants, abilities))
                        != Some(true)
            }
        };
        abilities.draws[glyphs]
            .or(is_requested.then_some(true))
            .or_else(|| self.answer(glyphs, abilities))
    }

    /// What the player has said of `glyphs` on this terminal.
    fn answer(&self, glyphs: FineGlyphs, abilities: Abilities) -> Option<bool> {
        abilities.answers[glyphs].or_else(|| {
            let terminal = abilities.lasting_id?;
            // The id is kept off the heap, because this is asked for every frame.
            let mut id = ArrayString::<64>::new();
            write!(id, "{terminal}").ok()?;
            let answers = match glyphs {
                FineGlyphs::Octants => &self.octants,
                FineGlyphs::Sextants => &self.sextants,
            };
            answers.iter().find(|(known, _)| *known == *id).map(|&(_, are_drawn)| are_drawn)
        })
    }

    /// The best glyphs that this terminal is known to draw.
    pub fn best_glyphs(&self, abilities: Abilities) -> Option<FineGlyphs> {
        self.first_drawn(&FineGlyphs::ALL, abilities)
    }

    fn first_drawn(&self, wanted: &[FineGlyphs], abilities: Abilities) -> Option<FineGlyphs> {
        wanted.iter().copied().find(|&glyphs| self.draws(glyphs, abilities) == Some(true))
    }

    pub fn note_answer(&mut self, glyphs: FineGlyphs, terminal: TerminalId, are_drawn: bool) {
        let answers = match glyphs {
            FineGlyphs::Octants => &mut self.octants,
            FineGlyphs::Sextants => &mut self.sextants,
        };
        let id = terminal.to_string();
        answers.retain(|(known, _)| *known != id);
        answers.drain(..answers.len().saturating_sub(TERMINALS_KEPT - 1));
        answers.push((id, are_drawn));
    }

    /// The style in force on a terminal with these `abilities`.
    pub fn style(&self, abilities: Abilities) -> Style {
        let auto = abilities.style;
        let colors = match self.colors {
            ColorChoice::Auto => auto.colors,
            ColorChoice::True | ColorChoice::Full => Colors::Full,
            ColorChoice::Sixteen => Colors::Sixteen,
            ColorChoice::Mono => Colors::Mono,
        };
        let suits_fine_look =
            auto.look != Look::Ascii && colors == Colors::Full && !abilities.is_too_slow_for_fine;
        let wanted = if self.view == ViewChoice::Auto && suits_fine_look {
            &FineGlyphs::ALL
        } else {
            self.view.glyphs()
        };
        let fine_glyphs = self.first_drawn(wanted, abilities);
        let look = match self.view {
            _ if abilities.block_problem.is_some() => Look::Ascii,
            _ if fine_glyphs.is_some() => Look::Fine,
            ViewChoice::Ascii => Look::Ascii,
            ViewChoice::Auto if auto.look == Look::Ascii => Look::Ascii,
            // The same settings serve other terminals, which may lack the fine look's glyphs.
            _ => Look::Blocks,
        };
        let true_color = match self.colors {
            ColorChoice::Auto => auto.true_color && colors == Colors::Full,
            choice => choice == ColorChoice::True,
        };
        Style { look, fine_glyphs: fine_glyphs.unwrap_or_default(), colors, true_color, ..auto }
    }

    /// The settings that differ from `old`. Saving these alone leaves command-line flags unsaved.
    pub fn changes_from(&self, old: &Self) -> Map<String, Value> {
        let fields = |settings| match serde_json::to_value(settings) {
            Ok(Value::Object(fields)) => fields,
            _ => unreachable!("settings are a JSON object"),
        };
        let old = fields(old);
        let mut new = fields(self);
        new.retain(|name, value| old.get(name) != Some(value));
        new
    }
}
