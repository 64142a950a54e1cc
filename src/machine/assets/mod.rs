//! Reads a game's palettes, sprites, ASCII art and tunes from text files that are built into the
//! program. `docs/assets.md` describes the format.

mod file;
mod lines;
mod palette;
mod reader;
mod section;
mod sheet;
#[cfg(test)]
mod tests;
mod tune;

pub use file::{AssetError, AssetFile};
pub use palette::Palette;
pub use sheet::{Drawing, Sheet};

use super::{ScenePalette, Sprite};
use reader::Contents;
use std::sync::OnceLock;

/// Builds the files `assets/GAME/NAME.txt` of the calling crate into the program, as [`Assets`].
///
/// ```ignore
/// static ASSETS: Assets = assets!("snake": "palettes", "fruit");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __assets {
    ($game:literal: $($name:literal),+ $(,)?) => {
        $crate::machine::Assets::new(&[$($crate::machine::AssetFile {
            path: concat!("assets/", $game, "/", $name, ".txt"),
            text: include_str!(
                concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $game, "/", $name, ".txt")
            ),
        }),+])
    };
}
#[doc(inline)]
pub use __assets as assets;

/// Lists tunes of the calling crate's file `assets/PATH.txt`, for
/// [`Cartridge::tunes`](crate::machine::Cartridge::tunes). A cartridge is a constant, so they are
/// read by the compiler, and a fault stops the build with its file and line.
///
/// ```ignore
/// const TUNES: &[Tune] = tunes!("snake/tunes": "garden", "desert");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __tunes {
    ($path:literal: $($name:literal),+ $(,)?) => {{
        const SOURCE: &str =
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $path, ".txt"));
        const BYTES: &[u8; SOURCE.len()] = &$crate::machine::AssetFile::blank_comments(SOURCE);
        const FILE: $crate::machine::AssetFile =
            $crate::machine::AssetFile::from_bytes(concat!("assets/", $path, ".txt"), BYTES);
        &[$(const { FILE.tune($name) }),+]
    }};
}
#[doc(inline)]
pub use __tunes as tunes;

/// All the asset files of a game, which are read when something is first asked for. Keep it in a
/// `static`, made by [`assets!`](crate::machine::assets!).
///
/// Assets are part of the program, so a fault in a file, or a name that the files lack, is a panic
/// that gives the file and line. Take what the game needs once, before it draws.
///
/// ```
/// use halfblock::machine::{AssetFile, Assets, Color, Point};
///
/// const TEXT: &str = "
///     [palette fruit]
///     r: rgb500
///
///     [sprite apple]
///     palette: fruit
///     .r.
///     rrr";
/// static ASSETS: Assets = Assets::new(&[AssetFile { path: "fruit.txt", text: TEXT }]);
///
/// assert_eq!(ASSETS.sprite("apple").get(Point::new(1, 0)), Some(Color::cube(5, 0, 0)));
/// ```
#[derive(Debug)]
pub struct Assets {
    files: &'static [AssetFile],
    contents: OnceLock<Result<Contents, AssetError>>,
}

impl Assets {
    /// The assets in `files`, which share their names.
    pub const fn new(files: &'static [AssetFile]) -> Self {
        Self { files, contents: OnceLock::new() }
    }

    /// Reads the files, and gives the first fault in them.
    pub fn check(&self) -> Result<(), AssetError> {
        self.read().as_ref().map(drop).map_err(AssetError::clone)
    }

    /// The section `[palette NAME]`.
    #[track_caller]
    pub fn palette(&self, name: &str) -> &Palette {
        self.require(self.find_palette(name), "palette", name)
    }

    /// The looks of all the files' 24-bit colours, for
    /// [`Frame::set_palette`](crate::machine::Frame::set_palette). A scene may change a copy.
    pub fn scene_palette(&self) -> &ScenePalette {
        &self.contents().scene_palette
    }

    /// The section `[sprite NAME]`, with all its frames.
    #[track_caller]
    pub fn sheet(&self, name: &str) -> &Sheet {
        self.require(self.find_sheet(name), "sprite", name)
    }

    /// The one frame of `[sprite NAME]`, painted in its palettes.
    #[track_caller]
    pub fn sprite(&self, name: &str) -> Sprite {
        let [sprite] = self.sheet(name).array();
        sprite
    }

    /// The frames of `[text NAME]`. Each is a list of lines.
    #[track_caller]
    pub fn text(&self, name: &str) -> &[Vec<&'static str>] {
        self.require(self.find_text(name), "text", name)
    }

    /// The section `[palette NAME]`, if there is one.
    pub fn find_palette(&self, name: &str) -> Option<&Palette> {
        self.contents().palettes.get(name)
    }

    /// The section `[sprite NAME]`, if there is one.
    pub fn find_sheet(&self, name: &str) -> Option<&Sheet> {
        self.contents().sheets.get(name)
    }

    /// The frames of `[text NAME]`, if there is one.
    pub fn find_text(&self, name: &str) -> Option<&[Vec<&'static str>]> {
        self.contents().texts.get(name).map(Vec::as_slice)
    }

    fn read(&self) -> &Result<Contents, AssetError> {
        self.contents.get_or_init(|| Contents::read(self.files))
    }

    fn contents(&self) -> &Contents {
        self.read().as_ref().unwrap_or_else(|error| panic!("{error}"))
    }

    #[track_caller]
    fn require<T>(&self, found: Option<T>, kind: &str, name: &str) -> T {
        let Some(found) = found else {
            let paths: Vec<&str> = self.files.iter().map(|file| file.path).collect();
            panic!("there is no [{kind} {name}] in {}", paths.join(", "));
        };
        found
    }
}
