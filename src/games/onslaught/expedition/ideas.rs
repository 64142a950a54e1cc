//! The ideas that levels are built round, with one row each, and how a lap is dealt from them.

use crate::games::onslaught::level::MonsterKind::{self, *};
use crate::games::onslaught::level::PowerUp;
use crate::games::onslaught::level::Theme::{self, *};
use crate::machine::Rng;

/// The worlds in order, with how many levels of a lap each has.
const WORLDS: [(Theme, usize); 5] =
    [(Garden, 2), (Reef, 2), (Works, 2), (Glacier, 2), (Volcano, 1)];
pub const LEVELS_BEFORE_BOSS: usize = 9;

pub struct Idea {
    /// It has at most 14 characters, which leaves room for a twist's word.
    pub name: &'static str,
    pub hint: &'static str,
    pub world: Theme,
    pub frame: Frame,
    /// The monster that the level is about.
    pub lead: MonsterKind,
    /// The lead's part of the level's work, in per cent.
    pub lead_share: i32,
    /// The other monsters are drawn from these.
    pub support: &'static [MonsterKind],
    pub condition: Option<Condition>,
    /// The level's power-up. Without one, it is left to chance.
    pub prize: Option<PowerUp>,
}

/// How a level is put together. A `tag` is one that pieces have.
#[derive(Clone, Copy)]
pub enum Frame {
    /// A landmark between the halves of a wing, over a cellar or bedrock.
    Landmark { tag: &'static str, wings: Wings },
    /// Different storeys of one kind, one above another.
    Storeys { tag: &'static str, count: usize },
}

/// Which wings suit a landmark.
#[derive(Clone, Copy)]
pub enum Wings {
    /// Those of the level's world, and those that suit every world.
    Any,
    /// Those that give no way up, so that the landmark's is the only one.
    Low,
    /// Those that leave the ground level and whole.
    Flat,
}

/// A rule that a level changes.
#[derive(Clone, Copy)]
pub enum Condition {
    Dark,
    Wind,
    ShortFuse,
    ShortTime,
    Waves,
}

impl Condition {
    /// Those that suit any idea, each with the word that it puts before the level's name.
    pub const TWISTS: [(&str, Self); 3] =
        [("Dark", Self::Dark), ("Windy", Self::Wind), ("Hasty", Self::ShortFuse)];
}

/// What the rows leave out.
const USUAL: Idea = Idea {
    name: "",
    hint: "",
    world: Garden,
    frame: Frame::Storeys { tag: "", count: 0 },
    lead: Mouse,
    lead_share: 50,
    support: &[],
    condition: None,
    prize: None,
};

/// Each world's ideas are in order, from the easiest.
pub static IDEAS: &[Idea] = &[
    Idea {
        name: "Acorn Trail",
        hint: "Climb the tree, and take the acorns in one chain",
        world: Garden,
        frame: Frame::Landmark { tag: "tree", wings: Wings::Any },
        lead: Mouse,
        support: &[Caterpillar],
        ..USUAL
    },
    Idea {
        name: "Picnic Hill",
        hint: "Caterpillars come downhill in a row: stand and fire",
        world: Garden,
        frame: Frame::Landmark { tag: "hill", wings: Wings::Any },
        lead: Caterpillar,
        support: &[Mouse],
        lead_share: 40,
        ..USUAL
    },
    Idea {
        name: "Spring Fever",
        hint: "Springs are the way up to the mice",
        world: Garden,
        frame: Frame::Landmark { tag: "springs", wings: Wings::Low },
        lead: Mouse,
        support: &[Caterpillar, Worm],
        lead_share: 70,
        ..USUAL
    },
    Idea {
        name: "Lock-up",
        hint: "The shed is full of mice: you choose when to break in",
        world: Garden,
        frame: Frame::Landmark { tag: "shed", wings: Wings::Any },
        lead: Mouse,
        support: &[Caterpillar, Worm],
        prize: Some(PowerUp::Rapid),
        ..USUAL
    },
    Idea {
        name: "Wormery",
        hint: "Worms crawl round every rock, and under it",
        world: Garden,
        frame: Frame::Landmark { tag: "boulders", wings: Wings::Any },
        lead: Worm,
        support: &[Mouse, Caterpillar],
        ..USUAL
    },
    Idea {
        name: "Gold Mine",
        hint: "Only the magnet lifts the gold: take it in mid-chain",
        world: Garden,
        frame: Frame::Landmark { tag: "hoard", wings: Wings::Any },
        lead: Mouse,
        support: &[Worm, Flea, Caterpillar],
        ..USUAL
    },
    Idea {
        name: "Big Top",
        hint: "Fleas leap over your shots: fire while they crouch",
        world: Garden,
        frame: Frame::Landmark { tag: "tent", wings: Wings::Any },
        lead: Flea,
        support: &[Mouse, Caterpillar],
        ..USUAL
    },
    Idea {
        name: "Fountains",
        hint: "Ride the currents up, and choose where to step off",
        world: Reef,
        frame: Frame::Landmark { tag: "fountain", wings: Wings::Low },
        lead: Mouse,
        support: &[Jellyfish, Flea, Worm],
        ..USUAL
    },
    Idea {
        name: "Jelly Bowl",
        hint: "Jellyfish cross your line of fire, and take three hits",
        world: Reef,
        frame: Frame::Landmark { tag: "bowl", wings: Wings::Any },
        lead: Jellyfish,
        support: &[Mouse, Crab, Worm],
        ..USUAL
    },
    Idea {
        name: "Trampolines",
        hint: "The sea bed is all springs: fire on the bounce",
        world: Reef,
        frame: Frame::Landmark { tag: "bounce", wings: Wings::Any },
        lead: Jellyfish,
        support: &[Mouse, Caterpillar, Flea],
        ..USUAL
    },
    Idea {
        name: "Feeding Time",
        hint: "Let a puffer eat its fill, then pop it for a chain",
        world: Reef,
        frame: Frame::Landmark { tag: "hill", wings: Wings::Any },
        lead: Puffer,
        support: &[Caterpillar, Mouse],
        lead_share: 30,
        ..USUAL
    },
    Idea {
        name: "Crab Terraces",
        hint: "Claws stop shots: drop in behind the crabs",
        world: Reef,
        frame: Frame::Landmark { tag: "terraces", wings: Wings::Any },
        lead: Crab,
        support: &[Mouse, Jellyfish, Worm],
        ..USUAL
    },
    Idea {
        name: "Shipwreck",
        hint: "Your air is short: fight from clock to clock",
        world: Reef,
        frame: Frame::Landmark { tag: "wreck", wings: Wings::Any },
        lead: Crab,
        support: &[Flea, Mouse, Caterpillar],
        lead_share: 28,
        condition: Some(Condition::ShortTime),
        prize: Some(PowerUp::Clock),
    },
    Idea {
        name: "Grotto",
        hint: "No light gets in: shots and tokens show the way",
        world: Reef,
        frame: Frame::Storeys { tag: "caves", count: 3 },
        lead: Worm,
        support: &[Crab, Jellyfish, Mouse],
        condition: Some(Condition::Dark),
        ..USUAL
    },
    Idea {
        name: "Conveyors",
        hint: "The belts take your tokens down a floor: follow them",
        world: Works,
        frame: Frame::Storeys { tag: "belts", count: 3 },
        lead: Mouse,
        support: &[Caterpillar, Flea, Dalek],
        ..USUAL
    },
    Idea {
        name: "Powder Store",
        hint: "One keg lights the next: wait for a crowd",
        world: Works,
        frame: Frame::Landmark { tag: "kegs", wings: Wings::Any },
        lead: Crab,
        support: &[Mouse, Caterpillar, Dalek],
        ..USUAL
    },
    Idea {
        name: "Hopper",
        hint: "Belts bring it all to you, until you shoot the lever",
        world: Works,
        frame: Frame::Landmark { tag: "hopper", wings: Wings::Any },
        lead: Flea,
        support: &[Mouse, Dalek, Caterpillar],
        ..USUAL
    },
    Idea {
        name: "Back Doors",
        hint: "Two sealed floors: leave no token ticking behind you",
        world: Works,
        frame: Frame::Storeys { tag: "sealed", count: 2 },
        lead: Mouse,
        support: &[Dalek, Flea, Truck],
        ..USUAL
    },
    Idea {
        name: "Sentry Post",
        hint: "A dalek that sees you never gives up: shoot first",
        world: Works,
        frame: Frame::Landmark { tag: "fort", wings: Wings::Any },
        lead: Dalek,
        support: &[Mouse, Flea, Worm],
        ..USUAL
    },
    Idea {
        name: "Truck Stop",
        hint: "Bait the trucks into the traffic, and jump clear",
        world: Works,
        frame: Frame::Landmark { tag: "road", wings: Wings::Flat },
        lead: Truck,
        support: &[Mouse, Caterpillar],
        lead_share: 28,
        ..USUAL
    },
    Idea {
        name: "Power Station",
        hint: "Nothing else can be hurt while a dynamo runs",
        world: Works,
        frame: Frame::Landmark { tag: "pylon", wings: Wings::Any },
        lead: Dynamo,
        support: &[Dalek, Mouse, Caterpillar],
        lead_share: 16,
        ..USUAL
    },
    Idea {
        name: "Ice Palace",
        hint: "Every floor is thin ice: stand still to go down",
        world: Glacier,
        frame: Frame::Landmark { tag: "palace", wings: Wings::Any },
        lead: Flea,
        support: &[Mouse, Snowman, Ghost],
        ..USUAL
    },
    Idea {
        name: "Gale Force",
        hint: "Jumps are long with the wind, and short against it",
        world: Glacier,
        frame: Frame::Landmark { tag: "islands", wings: Wings::Any },
        lead: Flea,
        support: &[Mouse, Ghost, Dalek],
        condition: Some(Condition::Wind),
        ..USUAL
    },
    Idea {
        name: "Snow Fort",
        hint: "Snowmen fire back: use the walls, and jump the rest",
        world: Glacier,
        frame: Frame::Landmark { tag: "fort", wings: Wings::Any },
        lead: Snowman,
        support: &[Mouse, Flea, Yeti],
        ..USUAL
    },
    Idea {
        name: "Haunted Floes",
        hint: "Ghosts fly high, and the perches give way",
        world: Glacier,
        frame: Frame::Landmark { tag: "perches", wings: Wings::Flat },
        lead: Ghost,
        support: &[Flea, Snowman, Crab],
        ..USUAL
    },
    Idea {
        name: "Icicle Caves",
        hint: "Run under the icicles, and let the daleks follow",
        world: Glacier,
        frame: Frame::Storeys { tag: "icicles", count: 3 },
        lead: Dalek,
        support: &[Crab, Flea, Mouse],
        ..USUAL
    },
    Idea {
        name: "Yeti Pass",
        hint: "Yetis come from both sides, but only behind your back",
        world: Glacier,
        frame: Frame::Landmark { tag: "pass", wings: Wings::Any },
        lead: Yeti,
        lead_share: 30,
        support: &[Mouse, Snowman, Ghost],
        ..USUAL
    },
    Idea {
        name: "Fire Walk",
        hint: "The flames run to the right: run with them",
        world: Volcano,
        frame: Frame::Storeys { tag: "vents", count: 3 },
        lead: Dalek,
        support: &[Flea, Blob, Caterpillar],
        ..USUAL
    },
    Idea {
        name: "Crater",
        hint: "Each blob bursts into two embers: mind your back",
        world: Volcano,
        frame: Frame::Landmark { tag: "crater", wings: Wings::Any },
        lead: Blob,
        support: &[Bat, Flea, Worm],
        ..USUAL
    },
    Idea {
        name: "Imp Temple",
        hint: "Imps hop over one shot, and stand guard on your tokens",
        world: Volcano,
        frame: Frame::Landmark { tag: "temple", wings: Wings::Any },
        lead: Imp,
        support: &[Mouse, Bat, Blob],
        ..USUAL
    },
    Idea {
        name: "Bell Tower",
        hint: "Let the bats gather, then shoot the bell",
        world: Volcano,
        frame: Frame::Landmark { tag: "belfry", wings: Wings::Any },
        lead: Bat,
        support: &[Flea, Worm, Blob],
        lead_share: 40,
        ..USUAL
    },
    Idea {
        name: "Short Fuses",
        hint: "Tokens burst in eight seconds: fight at close quarters",
        world: Volcano,
        frame: Frame::Landmark { tag: "terraces", wings: Wings::Flat },
        lead: Flea,
        support: &[Imp, Dalek, Blob],
        condition: Some(Condition::ShortFuse),
        ..USUAL
    },
    Idea {
        name: "Siege",
        hint: "Each wave sleeps until the last one is dead",
        world: Volcano,
        frame: Frame::Landmark { tag: "keep", wings: Wings::Any },
        lead: Dalek,
        support: &[Imp, Bat, Blob, Flea],
        lead_share: 40,
        condition: Some(Condition::Waves),
        ..USUAL
    },
];

/// The ideas of a lap's levels, in order. No two of them have the same kind of landmark.
pub fn deal(lap_seed: u64) -> Vec<&'static Idea> {
    let mut rng = Rng::new(lap_seed);
    let mut places = Vec::from_iter(0..IDEAS.len());
    rng.shuffle(&mut places);
    let mut dealt: Vec<usize> = Vec::new();
    for (world, count) in WORLDS {
        let wanted = dealt.len() + count;
        for &place in places.iter().filter(|&&place| IDEAS[place].world == world) {
            let looks_new = dealt.iter().all(|&other| IDEAS[other].tag() != IDEAS[place].tag());
            if looks_new && dealt.len() < wanted {
                dealt.push(place);
            }
        }
    }
    dealt.sort();
    dealt.into_iter().map(|place| &IDEAS[place]).collect()
}

impl Idea {
    /// The tag of its landmarks or its storeys.
    pub fn tag(&self) -> &'static str {
        let (Frame::Landmark { tag, .. } | Frame::Storeys { tag, .. }) = self.frame;
        tag
    }
}
