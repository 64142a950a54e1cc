//! The four worlds, and the skies of the forest.
//!
//! To add a world, give it a variant of [`Theme`] and a row in [`THEMES`]. Its word names its
//! palette, its floor's texture and its tune, which also goes in the list in `art/tunes.rs`. The
//! compiler then asks for its landscape, in `art/backdrop`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    Forest,
    Mill,
    Cave,
    Peak,
}

pub struct ThemeSpec {
    pub theme: Theme,
    /// The value of a level file's `theme` key.
    pub word: &'static str,
    /// The colours in the sky's palette replace those in its own.
    pub uses_sky: bool,
    /// What drifts through its air goes up, as sparks do, and not down.
    pub flakes_rise: bool,
}

pub const THEMES: &[ThemeSpec] = &[
    ThemeSpec { theme: Theme::Forest, word: "forest", uses_sky: true, flakes_rise: false },
    ThemeSpec { theme: Theme::Mill, word: "mill", uses_sky: false, flakes_rise: true },
    ThemeSpec { theme: Theme::Cave, word: "cave", uses_sky: false, flakes_rise: false },
    ThemeSpec { theme: Theme::Peak, word: "peak", uses_sky: false, flakes_rise: false },
];

impl Theme {
    pub fn spec(self) -> &'static ThemeSpec {
        THEMES.iter().find(|row| row.theme == self).expect("every theme has a row")
    }
}

/// A value of a level file's `sky` key, which is also the name of a palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sky {
    pub(super) index: usize,
}

impl Sky {
    pub const WORDS: &[&str] = &["night", "dusk", "storm", "aurora"];

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::WORDS.len()).map(|index| Self { index })
    }

    pub fn word(self) -> &'static str {
        Self::WORDS[self.index]
    }
}
