//! What each theme's floors and ladders are made of.

use super::assets::ASSETS;
use crate::games::specbong::level::{Sky, Surface, THEMES, Theme, ThemeSpec};
use crate::machine::{Color, Sprite};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The kinds of screen that need different scenery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    Blocks,
    /// A cell has room for one colour of a floor and one of the backdrop.
    Fine,
    /// Sixteen colours, or none.
    FewColors,
}

pub struct Materials {
    /// Textures, which repeat along a floor.
    floor: Sprite,
    ice: Sprite,
    belt: Sprite,
    /// The posts at the sides of the stage.
    pub post: Color,
    pub post_top: Color,
    pub ladder_rail: Color,
    pub ladder_rung: Color,
    pub broken_ladder: Color,
    /// What lies under the lowest floor, from its surface down.
    pub ground: [Color; 2],
    /// What drifts through the air.
    pub flake: Color,
    pub editor_backdrop: Color,
}

pub(super) static MATERIALS: LazyLock<BTreeMap<(Theme, Sky, Style), Materials>> =
    LazyLock::new(|| {
        let mut materials = BTreeMap::new();
        for row in THEMES {
            for sky in Sky::all() {
                for style in [Style::Blocks, Style::Fine, Style::FewColors] {
                    materials.insert((row.theme, sky, style), Materials::read(row, sky, style));
                }
            }
        }
        materials
    });

impl Materials {
    pub fn of(theme: Theme, sky: Sky, style: Style) -> &'static Self {
        &MATERIALS[&(theme, sky, style)]
    }

    /// The texture of `surface`. Pegs and thin ice come and go, so they have none here.
    pub fn texture(&self, surface: Surface) -> Option<&Sprite> {
        match surface {
            Surface::Snow => Some(&self.floor),
            Surface::Ice => Some(&self.ice),
            Surface::Belt(_) => Some(&self.belt),
            Surface::Gap | Surface::ThinIce(_) | Surface::Peg(_) => None,
        }
    }

    fn read(theme: &ThemeSpec, sky: Sky, style: Style) -> Self {
        let palette_with = |key| {
            let sky = ASSETS.palette(sky.word());
            if theme.uses_sky && sky.find(key).is_some() { sky } else { ASSETS.palette(theme.word) }
        };
        let color = |key| palette_with(key).color(key);
        let [top, body, underside, grain] = palette_with("floor").array("floor");
        let [top, body, underside, grain] = match style {
            Style::Blocks => [top, body, underside, grain],
            Style::Fine => [color("fine-floor"); 4],
            Style::FewColors => {
                [ASSETS.palette("floors").color("few-colors-top"), body, underside, body]
            }
        };
        let mut marks = vec![('t', top), ('b', body), ('u', underside), ('d', grain)];
        if style == Style::FewColors {
            marks.push(('h', Color::BLACK));
        }
        let frame = if style == Style::Fine { "fine" } else { "blocks" };
        let texture = |sheet: &str| ASSETS.sheet(sheet).frame(frame).sprite_with(&marks);
        let [rail, rung] = palette_with("ladder").array("ladder");
        Self {
            floor: texture(&format!("{}-floor", theme.word)),
            ice: texture("ice"),
            belt: texture("belt"),
            post: underside,
            post_top: top,
            ladder_rail: rail,
            ladder_rung: if style == Style::Fine { rail } else { rung },
            broken_ladder: color("broken-ladder"),
            ground: palette_with("ground").array("ground"),
            flake: color("flake"),
            editor_backdrop: color("editor-backdrop"),
        }
    }
}
