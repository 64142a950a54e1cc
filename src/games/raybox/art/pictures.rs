//! The pictures of what stands, hovers or flies in the maze, of the weapon in hand, and of the
//! markers and icons that go with them.

use super::artwork::{Artwork, Bitmap, Sketch};
use super::assets::ASSETS;
use super::colors::{Paint, TONES, WELL_LIT};
use super::masonry::load_shading;
use crate::games::raybox::level::{ItemKind, KeyColor, LeverColor, MonsterKind, Weapon};
use crate::machine::{Color, Fixed, Seat, Size};
use std::sync::LazyLock;

/// The frames of a monster or a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    LeftFoot,
    RightFoot,
    Attacking,
    Hurt,
    Dying,
    Dead,
}

impl Stance {
    /// The name of each one's frame, at the index that it has as a number.
    const FRAME_NAMES: [&str; 6] =
        ["left-foot", "right-foot", "attacking", "hurt", "dying", "dead"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A monster or a player, which has a frame for every [`Stance`].
    Body,
    /// Something that matters in play, and so is always drawn brightly.
    Object,
    /// Something that is only there to be looked at.
    Scenery,
    /// A ring round a body, which must not hide the body.
    Shield,
}

/// How a sketch seems to move, when it has only one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SketchMotion {
    Still,
    /// Its lowest quarter is mirrored on every other step.
    Walks,
    /// All of it is mirrored on every other frame.
    Flickers,
}

pub struct Picture {
    pub artwork: Artwork,
    pub paint: Paint,
    pub role: Role,
    /// In squares.
    pub height: Fixed,
    /// How far above the floor it is, in squares.
    pub lift: Fixed,
    pub casts_shadow: bool,
    /// Whether it is a source of light, which would be lost in its own glow if that tinted it.
    pub gives_light: bool,
    /// Whether a black outline parts it from any wall, even one of its own colour.
    pub is_outlined: bool,
    /// Whether its glow is only a detail of it, such as an eye.
    pub glow_is_detail: bool,
    /// The characters of its sketches that have the colour of its glow.
    pub glowing_marks: &'static [u8],
    pub sketch_motion: SketchMotion,
    /// Whether its sketch has two blank cells on each side, because it must never be overlooked.
    pub has_wide_margin: bool,
    /// Whether the ASCII view keeps to its sketches from close by, where others are made from
    /// pixels.
    pub is_always_sketched: bool,
    /// Whether the ASCII view leaves it out from afar, where it would only be clutter.
    pub is_hidden_afar: bool,
    /// What the editor shows for it. Without one, its first frame is shrunk.
    pub icon: Option<Bitmap>,
}

impl Picture {
    /// An object that stands on the floor, with a height of so many hundredths of a square.
    fn object(name: &str, height: i32) -> Self {
        Self::with_artwork(name, Artwork::load(name), Fixed::percent(height))
    }

    fn scenery(name: &str, height: i32) -> Self {
        Self { role: Role::Scenery, is_hidden_afar: true, ..Self::object(name, height) }
    }

    /// A shot or an explosion.
    fn effect(name: &str, height: i32) -> Self {
        Self { casts_shadow: false, ..Self::object(name, height) }
    }

    /// A weapon in hand, which is scaled to the screen and so has no height in the maze.
    fn held(name: &str) -> Self {
        Self { glow_is_detail: true, ..Self::object(name, 0) }
    }

    fn body(name: &str, height: Fixed) -> Self {
        Self {
            role: Role::Body,
            is_outlined: true,
            glow_is_detail: true,
            sketch_motion: SketchMotion::Walks,
            has_wide_margin: true,
            ..Self::with_artwork(name, Artwork::load_in_order(name, &Stance::FRAME_NAMES), height)
        }
    }

    fn monster(kind: MonsterKind) -> Self {
        let spec = kind.spec();
        let sketch_motion =
            if spec.mirrors_legs { SketchMotion::Walks } else { SketchMotion::Still };
        Self { lift: spec.lift, sketch_motion, ..Self::body(spec.asset, spec.height) }
    }

    fn with_artwork(name: &str, artwork: Artwork, height: Fixed) -> Self {
        let glowing = ASSETS.find_text(&format!("{name}-glowing"));
        let icon_name = format!("{name}-icon");
        Self {
            artwork,
            paint: Paint::load(ASSETS.palette(name), "paint"),
            role: Role::Object,
            height,
            lift: Fixed::ZERO,
            casts_shadow: true,
            gives_light: false,
            is_outlined: false,
            glow_is_detail: false,
            glowing_marks: glowing.map_or(&[], |frames| frames[0][0].as_bytes()),
            sketch_motion: SketchMotion::Still,
            has_wide_margin: false,
            is_always_sketched: false,
            is_hidden_afar: false,
            icon: ASSETS.find_sheet(&icon_name).is_some().then(|| load_icon(&icon_name)),
        }
    }

    /// The same, so many hundredths of a square above the floor.
    fn lifted(self, lift: i32) -> Self {
        Self { lift: Fixed::percent(lift), ..self }
    }

    pub fn of_monster(kind: MonsterKind) -> &'static Self {
        &PICTURES.monsters[kind as usize]
    }

    pub fn of_item(kind: ItemKind) -> &'static Self {
        match kind {
            ItemKind::Key(key) => &PICTURES.keys[key as usize],
            ItemKind::Gem => &PICTURES.gem,
            ItemKind::Crown => &PICTURES.crown,
            ItemKind::Medkit => &PICTURES.medkit,
            ItemKind::Overdrive => &PICTURES.overdrive,
            ItemKind::Weapon(Weapon::Scattergun) => &PICTURES.scattergun,
            ItemKind::Weapon(Weapon::Lance) => &PICTURES.lance,
            ItemKind::Weapon(Weapon::Launcher) => &PICTURES.launcher,
            ItemKind::Ammo(Weapon::Scattergun) => &PICTURES.shells,
            ItemKind::Ammo(Weapon::Lance) => &PICTURES.cells,
            ItemKind::Ammo(Weapon::Launcher) => &PICTURES.rockets,
            // No tile stands for these, because every player has a blaster that never runs out.
            ItemKind::Weapon(Weapon::Blaster) | ItemKind::Ammo(Weapon::Blaster) => {
                &PICTURES.overdrive
            }
        }
    }

    pub fn of_held(weapon: Weapon) -> &'static Self {
        match weapon {
            Weapon::Blaster => &PICTURES.held_blaster,
            Weapon::Scattergun => &PICTURES.held_scattergun,
            Weapon::Lance => &PICTURES.held_lance,
            Weapon::Launcher => &PICTURES.held_launcher,
        }
    }

    /// The colour of its sparks, and of its mark on the map.
    pub fn color(&self) -> Color {
        self.paint.ramps[0].tone(WELL_LIT + 1)
    }
}

pub struct Pictures {
    /// In the order of [`MonsterKind::ALL`].
    monsters: Vec<Picture>,
    /// Another player.
    pub ranger: Picture,
    keys: [Picture; KeyColor::ALL.len()],
    pub gem: Picture,
    pub crown: Picture,
    medkit: Picture,
    overdrive: Picture,
    scattergun: Picture,
    lance: Picture,
    launcher: Picture,
    shells: Picture,
    cells: Picture,
    rockets: Picture,
    pub barrel: Picture,
    pub pod: Picture,
    pub teleport: Picture,
    /// The rune that marks a rift while it is shut.
    pub rift: Picture,
    pub open_rift: Picture,
    pub geyser: Picture,
    /// It marks the edge of an eruption or a charge.
    pub flame: Picture,
    pub blaze: Picture,
    /// It circles a dazed boss.
    pub star: Picture,
    /// It hangs over a monster that has turned on another.
    pub anger: Picture,
    pub pillar: Picture,
    pub brazier: Picture,
    pub lamp: Picture,
    pub statue: Picture,
    pub tree: Picture,
    pub mushroom: Picture,
    pub tank: Picture,
    pub fireball: Picture,
    pub bolt: Picture,
    pub burst: Picture,
    pub shield: Picture,
    held_blaster: Picture,
    held_scattergun: Picture,
    held_lance: Picture,
    held_launcher: Picture,
}

pub static PICTURES: LazyLock<Pictures> = LazyLock::new(|| Pictures {
    monsters: MonsterKind::ALL.iter().copied().map(Picture::monster).collect(),
    ranger: Picture::body("ranger", Fixed::percent(82)),
    keys: KeyColor::ALL.map(|key| Picture {
        is_outlined: true,
        has_wide_margin: true,
        ..Picture::object(&format!("{}-key", key.name()), 32).lifted(26)
    }),
    gem: Picture::object("gem", 28).lifted(14),
    crown: Picture::object("crown", 32).lifted(12),
    medkit: Picture { glow_is_detail: true, ..Picture::object("medkit", 32) },
    overdrive: Picture::object("overdrive", 40).lifted(16),
    scattergun: Picture::object("scattergun", 26).lifted(20),
    lance: Picture::object("lance", 28).lifted(20),
    launcher: Picture::object("launcher", 32).lifted(18),
    shells: Picture::object("shells", 22),
    cells: Picture { glow_is_detail: true, ..Picture::object("cells", 26) },
    rockets: Picture::object("rockets", 32),
    barrel: Picture { glow_is_detail: true, ..Picture::object("barrel", 54) },
    pod: Picture { is_outlined: true, glow_is_detail: true, ..Picture::object("pod", 58) },
    rift: Picture { is_hidden_afar: true, ..Picture::effect("rift", 20) },
    open_rift: Picture {
        sketch_motion: SketchMotion::Flickers,
        ..Picture::effect("open-rift", 105)
    },
    geyser: Picture { glow_is_detail: true, ..Picture::effect("geyser", 22) },
    flame: Picture {
        sketch_motion: SketchMotion::Flickers,
        is_always_sketched: true,
        ..Picture::effect("flame", 30)
    },
    blaze: Picture { sketch_motion: SketchMotion::Flickers, ..Picture::effect("blaze", 150) },
    star: Picture { is_always_sketched: true, ..Picture::effect("star", 18) },
    anger: Picture {
        is_always_sketched: true,
        is_outlined: true,
        ..Picture::effect("anger", 26).lifted(4)
    },
    teleport: Picture::object("teleport", 84).lifted(4),
    pillar: Picture::scenery("pillar", 125),
    brazier: Picture {
        gives_light: true,
        sketch_motion: SketchMotion::Flickers,
        is_hidden_afar: false,
        ..Picture::scenery("brazier", 74)
    },
    lamp: Picture {
        gives_light: true,
        casts_shadow: false,
        is_always_sketched: true,
        ..Picture::scenery("lamp", 24).lifted(101)
    },
    statue: Picture::scenery("statue", 110),
    tree: Picture::scenery("tree", 145),
    mushroom: Picture::scenery("mushroom", 84),
    tank: Picture::scenery("tank", 110),
    fireball: Picture { has_wide_margin: true, ..Picture::effect("fireball", 30).lifted(27) },
    bolt: Picture { is_always_sketched: true, ..Picture::effect("bolt", 12).lifted(32) },
    burst: Picture::effect("burst", 100),
    shield: Picture { role: Role::Shield, ..Picture::effect("shield", 100) },
    held_blaster: Picture::held("held-blaster"),
    held_scattergun: Picture::held("held-scattergun"),
    held_lance: Picture::held("held-lance"),
    held_launcher: Picture::held("held-launcher"),
});

/// A shape over a player's head, which tells the players apart without colour.
pub struct Crest {
    pub bitmap: Bitmap,
    pub sketch: Sketch,
}

/// Small pictures that are not things in the maze. All but the crests are for the ASCII view.
pub struct Markers {
    crests: Vec<Crest>,
    /// From the emptiest to the fullest.
    pub health_bars: &'static [Vec<&'static str>],
    pub muzzle_flash: Sketch,
    pub arrow_left: Sketch,
    pub arrow_right: Sketch,
    pub arrow_behind: Sketch,
    pub corpse: &'static str,
    pub sun: Sketch,
    pub floor_shading: [u8; TONES],
}

impl Markers {
    pub fn crest(&self, seat: Seat) -> &Crest {
        &self.crests[seat.index() % self.crests.len()]
    }
}

pub static MARKERS: LazyLock<Markers> = LazyLock::new(|| {
    let sketch = |name| ASSETS.text(name)[0].as_slice();
    let drawings = ASSETS.sheet("crests").frames();
    let sketches = ASSETS.text("crests");
    if drawings.len() != sketches.len() {
        drawings[0].reject("[sprite crests] and [text crests] need the same number of frames");
    }
    let crests = drawings.iter().zip(sketches);
    Markers {
        crests: crests
            .map(|(drawing, sketch)| Crest { bitmap: Bitmap::load(drawing), sketch })
            .collect(),
        health_bars: ASSETS.text("health-bar"),
        muzzle_flash: sketch("muzzle-flash"),
        arrow_left: sketch("arrow-left"),
        arrow_right: sketch("arrow-right"),
        arrow_behind: sketch("arrow-behind"),
        corpse: sketch("corpse")[0],
        sun: sketch("sun-in-sky"),
        floor_shading: load_shading("floor-shading"),
    }
});

/// The editor's icons for the tiles that have no [`Picture`].
pub struct Icons {
    /// It points north.
    pub start: Bitmap,
    pub exit: Bitmap,
    pub door: Bitmap,
    pub locks: [Bitmap; KeyColor::ALL.len()],
    pub gates: [Bitmap; LeverColor::ALL.len()],
    pub trap_gate: Bitmap,
    pub levers: [Bitmap; LeverColor::ALL.len()],
    pub wall_light: Bitmap,
}

impl Icons {
    /// The side of an icon, in pixels.
    pub const SIDE: i32 = 6;
}

pub static ICONS: LazyLock<Icons> = LazyLock::new(|| Icons {
    start: load_icon("start-icon"),
    exit: load_icon("exit-icon"),
    door: load_icon("door-icon"),
    locks: KeyColor::ALL.map(|key| load_icon(&format!("{}-lock-icon", key.name()))),
    gates: LeverColor::ALL.map(|lever| load_icon(&format!("{}-gate-icon", lever.name()))),
    trap_gate: load_icon("trap-gate-icon"),
    levers: LeverColor::ALL.map(|lever| load_icon(&format!("{}-lever-icon", lever.name()))),
    wall_light: load_icon("wall-light-icon"),
});

fn load_icon(name: &str) -> Bitmap {
    let drawing = &ASSETS.sheet(name).frames()[0];
    if drawing.size() != Size::new(Icons::SIDE, Icons::SIDE) {
        drawing.reject("an icon is 6 by 6");
    }
    Bitmap::load(drawing)
}
