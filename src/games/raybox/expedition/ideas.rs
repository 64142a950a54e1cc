//! The ideas that generated mazes are built round. To add one, add a row to its world, and draw its
//! set piece in `levels/raybox/pieces/set-pieces`.

use crate::games::raybox::level::MonsterKind::{
    self, Bat, Crab, Eye, Golem, Knight, Puffball, Turret, Wraith,
};
use crate::games::raybox::level::Weapon;
use crate::machine::{LevelPlan, Rng};

/// Three mazes in the Keep, three in the Garden, two in the Station, and a boss.
pub const LAP_LENGTH: usize = 9;
const MAZES_A_WORLD: usize = 3;

pub struct Idea {
    /// The name of its set pieces.
    pub piece: &'static str,
    pub names: &'static [&'static str],
    pub hint: &'static str,
    /// Each is a theme and a fog.
    pub looks: &'static [(&'static str, &'static str)],
    pub lighting: &'static str,
    /// The tag of the centrepieces that give a taste of it in the halls.
    pub motif: &'static str,
    /// The tag of the floor plans that it needs, if not any will do.
    pub plan_tag: Option<&'static str>,
    /// Each room has one of these kinds, and one of the heavy ones.
    pub light_monsters: &'static [MonsterKind],
    pub heavy_monsters: &'static [MonsterKind],
    /// It lies in the first room.
    pub weapon: Weapon,
    /// What the set piece's key or lever sets off, in the words of the `traps` key.
    pub upheaval: Option<&'static str>,
    pub waves: &'static [&'static str],
    /// A teleport leads into the set piece, in place of a door. Its plans must have no lock there.
    pub is_entered_by_ring: bool,
    /// It is gentle enough for the first maze.
    can_open_lap: bool,
}

impl Idea {
    /// Every maze of a lap shuffles its world's ideas alike, and takes a different one.
    pub fn dealt_for(plan: &LevelPlan) -> &'static Self {
        let mut rng = Rng::new(plan.lap_seed);
        let decks = [KEEP, GARDEN, STATION, BOSSES].map(|ideas| {
            let mut deck = Vec::from_iter(ideas);
            rng.shuffle(&mut deck);
            if let Some(opener) = deck.iter().position(|idea| idea.can_open_lap) {
                deck.swap(0, opener);
            }
            deck
        });
        let [worlds @ .., bosses] = &decks;
        if plan.step == LAP_LENGTH - 1 {
            bosses[0]
        } else {
            worlds[plan.step / MAZES_A_WORLD][Self::place_in_world(plan.step)]
        }
    }

    /// How many mazes of its world come before the one at `step`.
    pub const fn place_in_world(step: usize) -> usize {
        step % MAZES_A_WORLD
    }
}

/// What an idea has, unless its row says otherwise.
const PLAIN: Idea = Idea {
    piece: "",
    names: &[],
    hint: "",
    looks: &[],
    lighting: "normal",
    motif: "plain",
    plan_tag: None,
    light_monsters: &[],
    heavy_monsters: &[],
    weapon: Weapon::Scattergun,
    upheaval: None,
    waves: &[],
    is_entered_by_ring: false,
    can_open_lap: false,
};

const KEEP: &[Idea] = &[
    Idea {
        piece: "bait",
        names: &["The Bait", "Easy Pickings", "The Offering"],
        hint: "The key is bait. Take it, and turn about",
        looks: &[("dungeon", "indigo"), ("dungeon", "twilight"), ("keep", "dust")],
        light_monsters: &[Crab],
        heavy_monsters: &[Eye],
        waves: &["CC", "CEC"],
        can_open_lap: true,
        ..PLAIN
    },
    Idea {
        piece: "brawl",
        names: &["Friendly Fire", "Quarrel Court", "Bad Blood"],
        hint: "Strafe, and let the eyes hit the crabs",
        looks: &[("sunset", "rose"), ("sunset", "dawn"), ("sunset", "twilight")],
        light_monsters: &[Crab],
        heavy_monsters: &[Eye],
        waves: &["CECEC"],
        can_open_lap: true,
        ..PLAIN
    },
    Idea {
        piece: "fuse",
        names: &["The Fuse", "Powder Room", "Short Fuse"],
        hint: "One shot lights the whole fuse. Stand well back",
        looks: &[("foundry", "soot"), ("foundry", "embers")],
        light_monsters: &[Crab],
        heavy_monsters: &[Eye],
        motif: "barrels",
        can_open_lap: true,
        ..PLAIN
    },
    Idea {
        piece: "belfry",
        names: &["The Belfry", "Night Wings", "The Roost"],
        hint: "The key wakes the roost. Keep turning and firing",
        looks: &[("dungeon", "twilight"), ("keep", "indigo"), ("crypt", "moonlight")],
        light_monsters: &[Bat, Bat, Crab],
        heavy_monsters: &[Eye],
        waves: &["ZZZ", "ZZZZ"],
        can_open_lap: true,
        ..PLAIN
    },
    Idea {
        piece: "tourney",
        names: &["The Tourney", "The Lists", "Trial by Steel"],
        hint: "The lever calls the knights. Fire as they swing",
        looks: &[("keep", "storm"), ("keep", "dust")],
        light_monsters: &[Crab],
        heavy_monsters: &[Knight, Eye],
        waves: &["KC", "KKE"],
        ..PLAIN
    },
    Idea {
        piece: "tombs",
        names: &["The Tombs", "Restless Dead", "The Ossuary"],
        hint: "The key opens the tombs that you have passed",
        looks: &[("crypt", "grave"), ("crypt", "abyss")],
        light_monsters: &[Bat, Crab],
        heavy_monsters: &[Knight, Eye],
        motif: "graves",
        lighting: "dark",
        upheaval: Some("walls"),
        ..PLAIN
    },
];

const GARDEN: &[Idea] = &[
    Idea {
        piece: "flood",
        names: &["The Flood", "High Water", "The Sluice"],
        hint: "The key holds back the flood. Keep to dry ground",
        looks: &[("cistern", "lagoon"), ("cistern", "abyss")],
        light_monsters: &[Crab],
        heavy_monsters: &[Eye, Golem],
        motif: "pools",
        upheaval: Some("flood"),
        waves: &["GCC", "EEG"],
        ..PLAIN
    },
    Idea {
        piece: "parade",
        names: &["The Parade", "Single File", "The Colonnade"],
        hint: "The lever starts a parade. Line it up for the lance",
        looks: &[("ruins", "mist"), ("ruins", "dawn")],
        light_monsters: &[Crab, Bat],
        heavy_monsters: &[Knight, Eye],
        weapon: Weapon::Lance,
        waves: &["KKKKK"],
        ..PLAIN
    },
    Idea {
        piece: "hunt",
        names: &["The Hunt", "Hedge Maze", "Moonset"],
        hint: "Take the key, and a pack hunts you in the dark",
        looks: &[("garden", "moonlight"), ("garden", "aurora")],
        light_monsters: &[Crab, Bat],
        heavy_monsters: &[Eye, Knight],
        motif: "hedges",
        upheaval: Some("dark"),
        waves: &["CCCC", "KCZZ"],
        ..PLAIN
    },
    Idea {
        piece: "geysers",
        names: &["Geyser Field", "Hot Springs", "The Vents"],
        hint: "Cross each geyser just after it blows",
        looks: &[("grotto", "spores"), ("grotto", "lagoon")],
        light_monsters: &[Puffball, Bat],
        heavy_monsters: &[Eye, Golem],
        motif: "geysers",
        waves: &["SCS", "ESSE"],
        ..PLAIN
    },
    Idea {
        piece: "nursery",
        names: &["The Nursery", "Spore Beds", "Chain Reaction"],
        hint: "Burst one puffball, and its friends go with it",
        looks: &[("hive", "honey"), ("grotto", "acid")],
        light_monsters: &[Puffball, Crab],
        heavy_monsters: &[Golem, Eye],
        motif: "pools",
        waves: &["SKSC", "SGSC"],
        ..PLAIN
    },
    Idea {
        piece: "trials",
        names: &["Three Trials", "The Ordeal", "Proving Ground"],
        hint: "The key shuts you in for three different trials",
        looks: &[("temple", "noon"), ("temple", "dust")],
        light_monsters: &[Crab, Bat],
        heavy_monsters: &[Golem, Knight],
        motif: "cover",
        weapon: Weapon::Lance,
        waves: &["CZCZ", "KK", "GE"],
        ..PLAIN
    },
];

const STATION: &[Idea] = &[
    Idea {
        piece: "capsize",
        names: &["The Capsize", "Overturned", "Wrong Way Up"],
        hint: "The key turns the hall on its side",
        looks: &[("station", "steel"), ("station", "aurora")],
        light_monsters: &[Crab, Bat],
        heavy_monsters: &[Eye, Golem, Wraith],
        motif: "vortex",
        weapon: Weapon::Lance,
        upheaval: Some("tip"),
        waves: &["ZZZC", "EEK", "GCA"],
        ..PLAIN
    },
    Idea {
        piece: "squad",
        names: &["Firing Squad", "The Drop", "Dead Centre"],
        hint: "The ring lands you in a firing squad. Step aside",
        looks: &[("neon", "violet"), ("neon", "aurora")],
        light_monsters: &[Crab, Bat],
        heavy_monsters: &[Golem, Eye],
        motif: "cover",
        plan_tag: Some("far-exit"),
        is_entered_by_ring: true,
        ..PLAIN
    },
    Idea {
        piece: "horde",
        names: &["The Horde", "Rush Hour", "Last Stand"],
        hint: "The lever lets in a horde. Save your rockets",
        looks: &[("coldstore", "frost"), ("coldstore", "steel")],
        light_monsters: &[Crab, Bat],
        heavy_monsters: &[Knight, Turret],
        motif: "barrels",
        weapon: Weapon::Launcher,
        waves: &["CCCKKG", "ZZZKCC"],
        ..PLAIN
    },
    Idea {
        piece: "blackout",
        names: &["Blackout", "Power Cut", "The Night Shift"],
        hint: "Bring the power back. It will not last",
        looks: &[("station", "alarm"), ("coldstore", "void")],
        light_monsters: &[Bat, Crab],
        heavy_monsters: &[Wraith],
        lighting: "switched",
        plan_tag: Some("two-locks"),
        upheaval: Some("dark"),
        waves: &["AA", "ZZZA"],
        ..PLAIN
    },
    Idea {
        piece: "meltdown",
        names: &["Meltdown", "Critical Mass", "The Core"],
        hint: "The green lever wrecks the core. Know your way back",
        looks: &[("reactor", "acid"), ("reactor", "embers")],
        light_monsters: &[Puffball, Bat],
        heavy_monsters: &[Eye, Wraith],
        motif: "pools",
        weapon: Weapon::Lance,
        plan_tag: Some("far-exit"),
        upheaval: Some("quake"),
        waves: &["ZZZ", "AZZ"],
        ..PLAIN
    },
    Idea {
        piece: "guns",
        names: &["Gun Deck", "No Man's Land", "The Battery"],
        hint: "Turrets cover the floor. Dash from block to block",
        looks: &[("coldstore", "steel"), ("neon", "alarm")],
        light_monsters: &[Crab, Bat],
        heavy_monsters: &[Turret, Wraith],
        motif: "cover",
        weapon: Weapon::Lance,
        ..PLAIN
    },
];

const BOSSES: &[Idea] = &[
    Idea {
        piece: "warden",
        names: &["The Warden's Yard", "The Bullring"],
        hint: "The exit is sealed while the Warden lives",
        looks: &[("keep", "blood"), ("foundry", "embers"), ("temple", "blood")],
        light_monsters: &[Crab],
        heavy_monsters: &[Knight, Golem],
        motif: "barrels",
        ..PLAIN
    },
    Idea {
        piece: "queen",
        names: &["The Queen's Nest", "The Brood Hall"],
        hint: "The Queen has three tricks. Save your blasts",
        looks: &[("hive", "honey"), ("grotto", "spores"), ("hive", "embers")],
        light_monsters: &[Puffball, Bat],
        heavy_monsters: &[Eye, Golem],
        motif: "pools",
        weapon: Weapon::Lance,
        ..PLAIN
    },
    Idea {
        piece: "overmind",
        names: &["The Mind's Eye", "The Last Circuit"],
        hint: "Turrets feed its shield. Silence them first",
        looks: &[("neon", "void"), ("station", "alarm"), ("reactor", "abyss")],
        light_monsters: &[Bat, Puffball],
        heavy_monsters: &[Wraith, Golem],
        motif: "cover",
        weapon: Weapon::Lance,
        ..PLAIN
    },
];
