//! A `[palette]` section: the colours of sprites' marks, named colours and lists of colours.

use super::file::{AssetError, Location};
use super::lines::{NAME_RULE, Setting, is_mark, is_name};
use super::section::Section;
use crate::machine::sprite::CLEAR;
use crate::machine::{Color, Rgb, ScenePalette, ScreenColor};
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
struct Entry {
    key: &'static str,
    location: Location,
    colors: Vec<Color>,
}

/// Colours by key. A key of one character is a mark that sprites are drawn in. A longer key names
/// a colour or a list of colours, for the game to ask for.
#[derive(Clone, Debug)]
pub struct Palette {
    name: &'static str,
    location: Location,
    entries: Vec<Entry>,
}

impl Palette {
    /// The one colour of `key`.
    ///
    /// # Panics
    /// If there is no such key, or it has a list.
    #[track_caller]
    pub fn color(&self, key: &str) -> Color {
        let [color] = self.array(key);
        color
    }

    /// The colours of `key`, of which there is at least one.
    ///
    /// # Panics
    /// If there is no such key.
    #[track_caller]
    pub fn list(&self, key: &str) -> &[Color] {
        &self.entry(key).colors
    }

    /// The `N` colours of `key`.
    ///
    /// # Panics
    /// If there is no such key, or it has another number of colours.
    #[track_caller]
    pub fn array<const N: usize>(&self, key: &str) -> [Color; N] {
        let Entry { location, colors, .. } = self.entry(key);
        match colors.as_slice().try_into() {
            Ok(array) => array,
            Err(_) => {
                location.panic(format!("`{key}` has {} colours, and needs {N}", colors.len()))
            }
        }
    }

    /// The colours of `key`, if it is there.
    pub fn find(&self, key: &str) -> Option<&[Color]> {
        self.find_entry(key).map(|entry| entry.colors.as_slice())
    }

    /// Each mark with its colour, as [`Drawing::sprite_with`](super::Drawing::sprite_with) takes
    /// them.
    pub fn marks(&self) -> Vec<(char, Color)> {
        let mark = |entry: &Entry| Some((entry.key.parse().ok()?, entry.colors[0]));
        self.entries.iter().filter_map(mark).collect()
    }

    fn find_entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    #[track_caller]
    fn entry(&self, key: &str) -> &Entry {
        match self.find_entry(key) {
            Some(entry) => entry,
            None => self.location.panic(format!("[palette {}] has no `{key}`", self.name)),
        }
    }

    /// Reads `section`, which may refer to the colours of the `earlier` palettes. Its 24-bit
    /// colours are added to `scene_palette`.
    pub(super) fn read(
        section: &Section,
        earlier: &BTreeMap<&str, Self>,
        scene_palette: &mut ScenePalette,
    ) -> Result<Self, AssetError> {
        let mut palette =
            Self { name: section.name, location: section.location, entries: Vec::new() };
        for line in section.blocks.iter().flat_map(|block| &block.lines) {
            let location = line.location;
            let Some(Setting { key, value }) = line.setting() else {
                return Err(location.error("a line of a palette looks like `r: rgb500`"));
            };
            palette.check_key(key).map_err(|cause| location.error(cause))?;
            let mut colors = Vec::new();
            for word in value.split_ascii_whitespace() {
                let resolved = palette.resolve(word, earlier, scene_palette);
                colors.extend(resolved.map_err(|cause| location.error(cause))?);
            }
            if colors.is_empty() {
                return Err(location.error(format!("`{key}` has no colour")));
            }
            if key.len() == 1 && colors.len() > 1 {
                return Err(location.error(format!("the mark `{key}` can have only one colour")));
            }
            palette.entries.push(Entry { key, location, colors });
        }
        Ok(palette)
    }

    fn check_key(&self, key: &str) -> Result<(), String> {
        if key == "." {
            Err("`.` is always transparent".into())
        } else if !key.parse().is_ok_and(is_mark) && !is_name(key) {
            Err(format!("`{key}` is neither a mark nor a name: {NAME_RULE}"))
        } else if is_name(key) && literal_color(key).is_some() {
            Err(format!("`{key}` is already the name of a colour"))
        } else if let Some(first) = self.find_entry(key) {
            Err(format!("`{key}` is already defined on line {}", first.location.line))
        } else {
            Ok(())
        }
    }

    /// The colours that `word` stands for.
    fn resolve(
        &self,
        word: &str,
        earlier: &BTreeMap<&str, Self>,
        scene_palette: &mut ScenePalette,
    ) -> Result<Vec<Color>, String> {
        if word.starts_with('#') || word.contains("/#") {
            return Ok(vec![add_true_color(word, scene_palette)?]);
        }
        if let Some(color) = literal_color(word) {
            return Ok(vec![color]);
        }
        let named = match word.split_once('.') {
            Some((palette, key)) if palette == self.name => self.find(key),
            Some((palette, key)) => earlier.get(palette).and_then(|palette| palette.find(key)),
            None if is_name(word) => self.find(word),
            None => None,
        };
        named.map(Vec::from).ok_or_else(|| {
            format!(
                "`{word}` is not a colour: write rgb000 to rgb555, grey0 to grey23, 1 to 255, \
                 black, white, clear, #rrggbb, or a name from an earlier line"
            )
        })
    }
}

/// Reads `#rrggbb` or `STAND-IN/#rrggbb`.
fn add_true_color(word: &str, scene_palette: &mut ScenePalette) -> Result<Color, String> {
    let (stand_in, hex) = match word.split_once('/') {
        Some((stand_in, hex)) => (Some(stand_in), hex),
        None => (None, word),
    };
    let is_hex = |digits: &&str| digits.len() == 6 && !digits.starts_with('+');
    let number = hex.strip_prefix('#').filter(is_hex).map(|digits| u32::from_str_radix(digits, 16));
    let Some(Ok(number)) = number else {
        return Err(format!("`{hex}` is not # and six hexadecimal digits"));
    };
    let rgb = Rgb::hex(number);
    let stand_in = match stand_in {
        Some(name) => literal_color(name)
            .filter(|&color| color != CLEAR)
            .ok_or_else(|| format!("`{name}` is not one of xterm's colours, such as rgb540"))?,
        None => Color::nearest(rgb),
    };
    let color = scene_palette.add(stand_in, rgb);
    if scene_palette.screen_color(color) != ScreenColor::true_color(rgb) {
        return Err(format!(
            "more than {} colours have the stand-in of `{word}`",
            Color::MOST_SHADES
        ));
    }
    Ok(color)
}

fn literal_color(word: &str) -> Option<Color> {
    if let Some(digits) = word.strip_prefix("rgb") {
        let &[red @ b'0'..=b'5', green @ b'0'..=b'5', blue @ b'0'..=b'5'] = digits.as_bytes()
        else {
            return None;
        };
        return Some(Color::cube(red - b'0', green - b'0', blue - b'0'));
    }
    if let Some(step) = word.strip_prefix("grey") {
        return step.parse().ok().filter(|&step| step < 24).map(Color::grey);
    }
    match word {
        "black" => Some(Color::BLACK),
        "white" => Some(Color::WHITE),
        "clear" => Some(CLEAR),
        number => number
            .parse::<u8>()
            .ok()
            .map(|index| Color(index.into()))
            .filter(|&color| color != CLEAR),
    }
}
