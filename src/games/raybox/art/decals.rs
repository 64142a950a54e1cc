//! The pictures on walls and doors.

use super::artwork::Artwork;
use crate::games::raybox::level::{KeyColor, LeverColor};
use std::sync::LazyLock;

pub struct Decal {
    pub artwork: Artwork,
    /// Whether it lights the floor before it.
    pub gives_light: bool,
    /// Whether its glow is only a detail of it, such as a keyhole.
    pub glow_is_detail: bool,
    pub sketch_coloring: SketchColoring,
}

/// Which part of its paint a decal's sketch is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SketchColoring {
    /// Round and pointed characters glow, and the rest are in the third ramp.
    GlowInFrame,
    /// All but `o`, which glows, are in the second ramp.
    SecondRamp,
    Glow,
    White,
}

impl Decal {
    fn load(name: &str) -> Self {
        Self {
            artwork: Artwork::load(name),
            gives_light: false,
            glow_is_detail: false,
            sketch_coloring: SketchColoring::GlowInFrame,
        }
    }
}

pub struct Decals {
    pub banner: Decal,
    pub torch: Decal,
    pub window: Decal,
    pub niche: Decal,
    pub furnace: Decal,
    pub roses: Decal,
    pub fountain: Decal,
    pub fungus: Decal,
    pub crystal: Decal,
    pub circuit: Decal,
    pub porthole: Decal,
    pub screen: Decal,
    pub tube: Decal,
    pub skull: Decal,
    pub crest: Decal,
    pub sun: Decal,
    pub vent: Decal,
    pub crack: Decal,
    /// Each has the pattern of its gates.
    pub levers: [Decal; LeverColor::ALL.len()],
    pub handles: Decal,
    pub arrows: Decal,
    /// Each has the shape of its key's bow.
    pub locks: [Decal; KeyColor::ALL.len()],
    pub gates: [Decal; LeverColor::ALL.len()],
    pub trap_gate: Decal,
    pub exit: Decal,
}

pub static DECALS: LazyLock<Decals> = LazyLock::new(|| Decals {
    banner: Decal { sketch_coloring: SketchColoring::SecondRamp, ..Decal::load("banner") },
    torch: Decal { gives_light: true, ..Decal::load("torch") },
    window: Decal { gives_light: true, ..Decal::load("window") },
    niche: Decal::load("niche"),
    furnace: Decal { gives_light: true, ..Decal::load("furnace") },
    roses: Decal { sketch_coloring: SketchColoring::SecondRamp, ..Decal::load("roses") },
    fountain: Decal::load("fountain"),
    fungus: Decal { gives_light: true, ..Decal::load("fungus") },
    crystal: Decal { gives_light: true, ..Decal::load("crystal") },
    circuit: Decal { gives_light: true, ..Decal::load("circuit") },
    porthole: Decal::load("porthole"),
    screen: Decal { gives_light: true, ..Decal::load("screen") },
    tube: Decal { gives_light: true, ..Decal::load("tube") },
    skull: Decal { sketch_coloring: SketchColoring::SecondRamp, ..Decal::load("skull") },
    crest: Decal { sketch_coloring: SketchColoring::SecondRamp, ..Decal::load("crest") },
    sun: Decal::load("sun"),
    vent: Decal { gives_light: true, ..Decal::load("vent") },
    crack: Decal { sketch_coloring: SketchColoring::White, ..Decal::load("crack") },
    levers: LeverColor::ALL.map(|lever| Decal {
        gives_light: true,
        ..Decal::load(&format!("{}-lever", lever.name()))
    }),
    handles: Decal::load("handles"),
    arrows: Decal::load("arrows"),
    locks: KeyColor::ALL.map(|key| Decal {
        glow_is_detail: true,
        sketch_coloring: SketchColoring::Glow,
        ..Decal::load(&format!("{}-lock", key.name()))
    }),
    gates: LeverColor::ALL.map(|lever| Decal {
        sketch_coloring: SketchColoring::Glow,
        ..Decal::load(&format!("{}-gate", lever.name()))
    }),
    trap_gate: Decal { sketch_coloring: SketchColoring::Glow, ..Decal::load("trap-gate") },
    exit: Decal { gives_light: true, ..Decal::load("exit") },
});
