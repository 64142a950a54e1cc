//! A tiny game with expeditions, whose levels a test can win or lose with one key each.

use halfblock::console::ConsoleConfig;
use halfblock::machine::{
    Action, BuiltIn, Button, Cartridge, Catalogue, Color, Cues, Events, Expedition, Fault, Frame,
    Level, LevelBuilder, LevelPlan, Mode, Outcome, Pad, Pilot, Point, Program, Rng, Rules, Schema,
    Seat, Setup, Show, Size, Skill, Stats, Tap, Tile, Upgrade, View,
};
use std::sync::Mutex;

/// Opens the door, which clears the level.
pub const OPEN: &str = " ";
/// Loses every life.
pub const GIVE_UP: &str = "x";

/// The name of every level that the generator has made, for any test.
pub static LEVELS_MADE: Mutex<Vec<String>> = Mutex::new(Vec::new());

const UPGRADES: &[Upgrade] = &[
    Upgrade::new("Apple", 'A', Color::WHITE, "Doors pay more"),
    Upgrade::new("Berry", 'B', Color::WHITE, "Doors pay more"),
    Upgrade::new("Cherry", 'C', Color::WHITE, "Doors pay more"),
    Upgrade {
        lives: -2,
        ..Upgrade::new("Dagger", 'D', Color::WHITE, "Doors pay more").at_price("Two lives")
    },
];

pub static DOORS: Cartridge = Cartridge {
    actions: &[
        Action::new("open", &[(Button::A, Tap::Step(1))]),
        Action::new("give up", &[(Button::B, Tap::Step(1))]),
    ],
    modes: &[
        Mode::CAMPAIGN,
        Mode::COOP,
        Mode { seats: 2..=4, ..Mode::versus("race", "Open it first") },
    ],
    schema: Schema::new(
        &[Tile::new(".", "door", "opens"), Tile::new("#", "wall", "does not")],
        &[],
    ),
    levels: &[
        BuiltIn { id: 1, text: "game: doors\nformat: 1\nname: Porch\n\n.\n" },
        BuiltIn { id: 2, text: "game: doors\nformat: 1\nname: Hall\n\n..\n" },
    ],
    pars: "1 80 100\n2 80 100\ncampaign 500 200\nexpedition 900 250\n",
    expedition: Some(Expedition { length: 3, generate, upgrades: UPGRADES }),
    ..Cartridge::new("doors", "Doors", Program::with_pilot::<Blank, Opener>())
};

pub static ONLY_DOORS: Catalogue = &[&DOORS];

/// Gives a player this game alone, whose first card they have seen.
pub fn with_doors(mut config: ConsoleConfig) -> ConsoleConfig {
    config.profile.settings.introduced.insert(DOORS.id.into());
    ConsoleConfig { catalogue: ONLY_DOORS, ..config }
}

/// The first attempt at a level is faulty, and the second cannot be won.
fn generate(plan: &LevelPlan, rng: &mut Rng) -> String {
    let tile = ['?', '#', '.'][plan.attempt as usize];
    let mut level = LevelBuilder::new("doors", Size::new(1, 1), tile);
    let name = format!("Room {}", rng.below(1_000_000_000));
    level.set("name", &name);
    LEVELS_MADE.lock().unwrap().push(name);
    level.to_string()
}

#[derive(Clone, Hash)]
struct Room {
    has_door: bool,
    is_race: bool,
    points: u32,
    stats: Vec<Stats>,
    outcome: Option<Outcome>,
}

impl Rules for Room {
    type Event = ();

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        let upgrades = (0..UPGRADES.len()).filter(|&index| setup.upgrades.has(index)).count();
        Ok(Self {
            has_door: level.tile(Point::ZERO) == Some('.'),
            is_race: setup.mode.is_versus(),
            points: 100 + upgrades as u32,
            stats: setup.stats.clone(),
            outcome: None,
        })
    }

    fn tick(&mut self, pads: &[Pad], _: &mut Events<()>) {
        for ((pad, stats), seat) in pads.iter().zip(&mut self.stats).zip(Seat::all(pads.len())) {
            if pad.pressed.has(Button::A) && self.has_door {
                stats.score += self.points;
                self.outcome =
                    Some(if self.is_race { Outcome::Winner(seat) } else { Outcome::Cleared });
            } else if pad.pressed.has(Button::B) {
                stats.lives = 0;
                self.outcome = Some(Outcome::GameOver);
            }
        }
    }

    fn stats(&self, seat: Seat) -> Stats {
        self.stats[seat.index()]
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

#[derive(Clone)]
struct Blank;

impl Show for Blank {
    type Rules = Room;

    fn new(_: &Room, _: u64) -> Self {
        Self
    }

    fn react(&mut self, _: &Room, _: &[()], _: &mut Cues) {}

    fn draw(&self, _: &Room, view: &View, frame: &mut Frame) {
        frame.begin(view.size, Point::ZERO, Color::BLACK);
    }
}

/// As a bot it takes its time, so that a test's player can beat it.
struct Opener {
    ticks_to_wait: u32,
}

impl Pilot for Opener {
    type Rules = Room;

    fn new(_: &Room, _: Seat) -> Self {
        Self { ticks_to_wait: 0 }
    }

    fn bot(_: &Room, _: Seat, _: Skill) -> Self {
        Self { ticks_to_wait: 500 }
    }

    fn pad(&mut self, _: &Room) -> Pad {
        self.ticks_to_wait = self.ticks_to_wait.saturating_sub(1);
        if self.ticks_to_wait == 0 { Pad::default().then(Button::A) } else { Pad::default() }
    }
}
