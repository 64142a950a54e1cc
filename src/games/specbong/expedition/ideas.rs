//! What each climb of an expedition is about. A world's ideas are listed from the easiest to the
//! hardest. To add one, give it a row, and names that no other has.

use super::difficulty::Throws;
use super::layouts::*;
use super::pieces::Obstacle::{self, *};
use crate::games::specbong::level::Theme;
use crate::machine::Rng;

/// What the climber has to do, which also decides how the storeys are joined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    FetchKeys,
    /// The stage is lower, because it is played both ways.
    CarryToSled,
    /// Springs take the place of ladders. There is no way back, so there are no keys.
    RideSprings,
}

pub struct Idea {
    pub names: &'static [&'static str],
    pub hint: &'static str,
    pub layouts: &'static [&'static Layout],
    pub errand: Errand,
    /// The obstacle on most floors.
    pub obstacle: Option<Obstacle>,
    /// One of these is on the other floors.
    pub sidelines: &'static [Obstacle],
    pub throws: Throws,
    pub broken_ladders: usize,
    pub mallets: usize,
    /// Any other keys of its level file.
    pub keys: &'static [(&'static str, &'static str)],
}

const PLAIN: Idea = Idea {
    names: &[],
    hint: "",
    layouts: &[],
    errand: Errand::FetchKeys,
    obstacle: None,
    sidelines: &[],
    throws: Throws::PLAIN,
    broken_ladders: 2,
    mallets: 1,
    keys: &[],
};

/// The two ideas of `theme` for one lap, the easier first.
pub fn deal(theme: Theme, rng: &mut Rng) -> [&'static Idea; 2] {
    let ideas = match theme {
        Theme::Forest => FOREST,
        Theme::Mill => MILL,
        Theme::Cave => CAVE,
        Theme::Peak => PEAK,
    };
    // Each world has a stream of its own, or all would be dealt the same rows of their tables.
    let mut rng = Rng::new(rng.next_seed() ^ theme as u64).fork();
    let mut rows = Vec::from_iter(0..ideas.len());
    rng.shuffle(&mut rows);
    [&ideas[rows[0].min(rows[1])], &ideas[rows[0].max(rows[1])]]
}

const FOREST: &[Idea] = &[
    Idea {
        names: &["Hammer Time", "Woodcutter's Way", "Smash and Grab"],
        hint: "The snowballs come thick and fast. Jump for each mallet",
        layouts: &[&SLOPES, &SLIDES, &PYRAMID, &HILLS],
        sidelines: &[Gap],
        throws: Throws { extra_wait: -40, ..Throws::PLAIN },
        mallets: 3,
        ..PLAIN
    },
    Idea {
        names: &["Woodworm", "Snakes and Ladders", "Dry Rot"],
        hint: "Snowballs come down the broken ladders. Look up as you pass",
        layouts: &[&SLOPES, &TERRACES, &HILLS, &DECKS, &FUNNELS],
        sidelines: &[Owl, Gap],
        throws: Throws { ladders: 25, ..Throws::PLAIN },
        broken_ladders: 7,
        ..PLAIN
    },
    Idea {
        names: &["Spring Fever", "Treetop Hop", "Jack in the Box"],
        hint: "Springs are the only way up. Look before you step on one",
        layouts: &[&TERRACES, &HILLS, &PYRAMID, &FUNNELS],
        errand: Errand::RideSprings,
        obstacle: Some(Gap),
        sidelines: &[Owl],
        ..PLAIN
    },
    Idea {
        names: &["Toboggan Run", "There and Back", "Homeward Bound"],
        hint: "Fetch the penguin, and race the snowballs down to the sled",
        layouts: &[&SLIDES, &HILLS, &PYRAMID, &DECKS],
        errand: Errand::CarryToSled,
        sidelines: &[Gap, Owl],
        ..PLAIN
    },
    Idea {
        names: &["Missing Planks", "Rope Bridges", "Hopscotch"],
        hint: "Let a snowball hop each gap first, and then take your turn",
        layouts: &[&SLOPES, &TERRACES, &HILLS, &PYRAMID],
        obstacle: Some(Gap),
        sidelines: &[Owl],
        ..PLAIN
    },
    Idea {
        names: &["Parliament of Owls", "Night Flight", "Hoot Hollow"],
        hint: "Owls guard the floors. Run under each while it hovers",
        layouts: &[&SLOPES, &TERRACES, &HILLS],
        obstacle: Some(Owl),
        sidelines: &[Gap],
        throws: Throws { extra_wait: 15, ..Throws::PLAIN },
        ..PLAIN
    },
];

const MILL: &[Idea] = &[
    Idea {
        names: &["Treadmill", "Assembly Line", "Against the Grain"],
        hint: "The belts run with the snowballs, and against you",
        layouts: &[&TERRACES, &SLOPES, &DECKS, &PYRAMID],
        obstacle: Some(Belt),
        sidelines: &[Saw, Vent],
        ..PLAIN
    },
    Idea {
        names: &["Goods Lift", "Ferry Crossing", "The Ropeway"],
        hint: "Dodge the snowballs while you wait for each lift",
        layouts: &[&FERRIES, &HOISTS],
        obstacle: Some(Belt),
        sidelines: &[Vent, Saw],
        ..PLAIN
    },
    Idea {
        names: &["Pipe Organ", "Pressure Cooker", "Hot Foot"],
        hint: "The vents blow in a wave. Follow it along each floor",
        layouts: &[&SLOPES, &PYRAMID, &FUNNELS, &DECKS],
        obstacle: Some(Vent),
        sidelines: &[Belt],
        ..PLAIN
    },
    Idea {
        names: &["Special Delivery", "Dispatch", "Down the Chute"],
        hint: "The belts that slow your climb will speed the penguin to the sled",
        layouts: &[&SLIDES, &SLOPES, &FUNNELS],
        errand: Errand::CarryToSled,
        mallets: 0,
        obstacle: Some(Belt),
        sidelines: &[Vent],
        ..PLAIN
    },
    Idea {
        names: &["Twin Stacks", "Night Shift", "Two by Two"],
        hint: "Two yetis throw in pairs. Cross from tower to tower",
        layouts: &[&TOWERS],
        obstacle: Some(Belt),
        throws: Throws { extra_wait: 30, pairs: 50, ..Throws::PLAIN },
        broken_ladders: 0,
        ..PLAIN
    },
    Idea {
        names: &["Ripsaw", "The Cutting Floor", "Sawdust"],
        hint: "Jump each saw as it comes towards you",
        layouts: &[&TERRACES, &SLOPES, &PYRAMID],
        obstacle: Some(Saw),
        sidelines: &[Belt, Gap],
        throws: Throws { extra_wait: 15, ..Throws::PLAIN },
        ..PLAIN
    },
];

const CAVE: &[Idea] = &[
    Idea {
        names: &["The Geyser", "Spring Tide", "Blowhole"],
        hint: "The water is rising fast. Run for the springs",
        layouts: &[&TERRACES, &HILLS, &FUNNELS, &PYRAMID],
        errand: Errand::RideSprings,
        obstacle: Some(ThinIce),
        sidelines: &[Ice, Icicle],
        keys: &[("flood", "6")],
        ..PLAIN
    },
    Idea {
        names: &["Dragon's Teeth", "The Chandelier", "Pins and Needles"],
        hint: "Set each icicle off, and let it fall before you pass",
        layouts: &[&SLOPES, &HILLS, &TERRACES, &DECKS],
        obstacle: Some(Icicle),
        sidelines: &[Ice, Gap],
        ..PLAIN
    },
    Idea {
        names: &["Eggshells", "Glass Bridges", "Tread Lightly"],
        hint: "Thin ice will not wait. Pick your moment, and keep moving",
        layouts: &[&SLOPES, &HILLS, &DECKS, &PYRAMID],
        obstacle: Some(ThinIce),
        sidelines: &[Icicle],
        throws: Throws { pairs: 20, ..Throws::PLAIN },
        ..PLAIN
    },
    Idea {
        names: &["Meltwater", "The Sump", "High Water"],
        hint: "Fetch the keys before the water fetches you",
        layouts: &[&FUNNELS, &SLOPES, &PYRAMID],
        obstacle: Some(Ice),
        sidelines: &[ThinIce],
        throws: Throws { pairs: 30, ..Throws::PLAIN },
        keys: &[("flood", "10")],
        ..PLAIN
    },
    Idea {
        names: &["The Luge", "Glacier Run", "Slippery Slope"],
        hint: "Up the ice and down again. Stop early, or jump to grip",
        layouts: &[&SLIDES, &HILLS],
        errand: Errand::CarryToSled,
        mallets: 0,
        obstacle: Some(Ice),
        sidelines: &[ThinIce, Icicle],
        ..PLAIN
    },
    Idea {
        names: &["Hall of Mirrors", "Crystal Pillars", "Echo Chamber"],
        hint: "A yeti on each side, and ice on the stones between them",
        layouts: &[&TOWERS],
        obstacle: Some(Ice),
        sidelines: &[Icicle, ThinIce],
        throws: Throws { extra_wait: 25, ladders: 15, ..Throws::PLAIN },
        broken_ladders: 0,
        ..PLAIN
    },
];

const PEAK: &[Idea] = &[
    Idea {
        names: &["Lightning Rod", "Bolt Upright", "Live Wire"],
        hint: "Lightning strikes where you are going. Springs keep you ahead",
        layouts: &[&TERRACES, &HILLS, &FUNNELS, &PYRAMID],
        errand: Errand::RideSprings,
        obstacle: Some(Gap),
        sidelines: &[ThinIce, Ice],
        throws: Throws { hail: 30, ..Throws::PLAIN },
        keys: &[("weather", "lightning")],
        ..PLAIN
    },
    Idea {
        names: &["Hail and Farewell", "Skittles", "The Drum Roll"],
        hint: "Nearly every ball bounces. Pass under the top of its arc",
        layouts: &[&SLOPES, &HILLS, &DECKS, &FUNNELS, &TOWERS],
        obstacle: Some(Ice),
        sidelines: &[Icicle, ThinIce],
        throws: Throws { hail: 80, ..Throws::PLAIN },
        ..PLAIN
    },
    Idea {
        names: &["The High Wire", "Chairlift", "Storm Crossing"],
        hint: "Lightning cannot find you on a lift",
        layouts: &[&FERRIES, &HOISTS],
        obstacle: Some(Ice),
        sidelines: &[Gap, ThinIce],
        keys: &[("weather", "lightning")],
        ..PLAIN
    },
    Idea {
        names: &["Leap of Faith", "Windy Gap", "Tailwind"],
        hint: "The wide gaps need the wind behind you",
        layouts: &[&TERRACES],
        obstacle: Some(Chasm),
        sidelines: &[Owl, Ice],
        throws: Throws { extra_wait: 30, ..Throws::PLAIN },
        keys: &[("weather", "wind")],
        ..PLAIN
    },
    Idea {
        names: &["Avalanche", "White Out", "The Long Way Down"],
        hint: "Pairs chase you and the penguin down to the sled",
        layouts: &[&SLIDES, &PYRAMID, &DECKS],
        errand: Errand::CarryToSled,
        mallets: 0,
        obstacle: Some(Ice),
        sidelines: &[Gap, Icicle],
        throws: Throws { extra_wait: 15, pairs: 55, ..Throws::PLAIN },
        ..PLAIN
    },
    Idea {
        names: &["The Eyrie", "Crosswind", "Ruffled Feathers"],
        hint: "The wind pushes you about, and the owls do not care",
        layouts: &[&HILLS, &SLOPES],
        obstacle: Some(Owl),
        sidelines: &[Icicle, Ice],
        throws: Throws { extra_wait: 15, hail: 20, ..Throws::PLAIN },
        keys: &[("weather", "wind")],
        ..PLAIN
    },
    Idea {
        names: &["The Horn", "False Summit", "Top of the World"],
        hint: "Saws, steam and lightning, on floors that grow ever shorter",
        layouts: &[&PYRAMID],
        obstacle: Some(Vent),
        sidelines: &[Saw],
        throws: Throws { pairs: 15, hail: 15, ..Throws::PLAIN },
        keys: &[("weather", "lightning")],
        ..PLAIN
    },
];
