//! The state of a level, and its scores.

use super::event::{Event, PlayerEvent};
use super::hazards::{Ambush, Arrival, Disorder, Eruption};
use super::monster::{Monster, State};
use super::player::{CameraPose, Life, Player};
use crate::games::raybox::level::{
    Barrel, DoorKind, Epilogue, Fog, Item, Layout, LeverColor, Lighting, Maze, Prop, Shot, Spawn,
    Trap, Unlocks, UpgradeKind,
};
use crate::games::raybox::tuning::*;
use crate::machine::{
    Events, Fixed, Mode, Outcome, Point, Rng, Seat, Stats, TICKS_PER_SECOND, Ticks, Upgrades,
    Vector,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Playing,
    /// The exit has been reached, and the bonuses are being counted.
    Tally {
        age: Ticks,
    },
    /// The scene that ends an episode is playing.
    Epilogue {
        age: Ticks,
    },
    /// A contest has been decided, and its last moment stays on the screen.
    Verdict {
        age: Ticks,
        outcome: Outcome,
    },
    Over(Outcome),
}

/// A game between rivals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contest {
    Duel,
    /// Players come and go, and a tie is played out.
    Deathmatch,
}

impl Contest {
    pub fn of_mode(mode: &Mode) -> Option<Self> {
        mode.is_versus().then_some(if mode.is_drop_in() { Self::Deathmatch } else { Self::Duel })
    }

    pub const fn frags_to_win(self) -> u32 {
        match self {
            Self::Duel => DUEL_FRAGS,
            Self::Deathmatch => DEATHMATCH_FRAGS,
        }
    }

    pub const fn seconds(self) -> u32 {
        match self {
            Self::Duel => DUEL_SECONDS,
            Self::Deathmatch => DEATHMATCH_SECONDS,
        }
    }
}

/// A line of the tally at the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TallyLine {
    pub label: &'static str,
    pub count: TallyCount,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TallyCount {
    Things { done: u32, total: u32 },
    Time { played: Ticks, par_seconds: u32 },
}

impl TallyLine {
    /// The line for some things, each of which has been dealt with or not.
    fn of_things(label: &'static str, things: impl Iterator<Item = bool>) -> Self {
        let mut done = 0;
        let mut total = 0;
        for is_done in things {
            done += u32::from(is_done);
            total += 1;
        }
        let points = if done == total && total > 0 { PERFECT_POINTS } else { 0 };
        Self { label, count: TallyCount::Things { done, total }, points }
    }

    /// Whether it earned its bonus, or there was nothing to earn it with.
    pub fn is_perfect(&self) -> bool {
        self.points > 0 || matches!(self.count, TallyCount::Things { total: 0, .. })
    }
}

#[derive(Clone, Debug, Hash)]
pub struct World {
    /// None for one player, or for partners.
    pub contest: Option<Contest>,
    pub phase: Phase,
    /// Ticks of play. It stops at the exit.
    pub clock: Ticks,
    pub rng: Rng,
    /// The index of the theme's name in the schema.
    pub theme: usize,
    pub fog: Fog,
    pub lighting: Lighting,
    /// The time to beat, or the length of a contest.
    pub par_seconds: u32,
    /// What the level's fury multiplies monsters' speeds by.
    pub aggression: Fixed,
    pub maze: Maze,
    /// The keys and levers, which all players share.
    pub unlocks: Unlocks,
    /// What they have taken on an expedition, which they also share.
    pub upgrades: Upgrades,
    pub players: Vec<Player>,
    /// Where each seat comes back after a death.
    pub checkpoints: Vec<Spawn>,
    pub monsters: Vec<Monster>,
    pub items: Vec<Item>,
    pub props: Vec<Prop>,
    pub barrels: Vec<Barrel>,
    pub shots: Vec<Shot>,
    pub eruptions: Vec<Eruption>,
    /// The traps that have not been sprung.
    pub traps: Vec<Trap>,
    pub ambush: Option<Ambush>,
    pub arrivals: Vec<Arrival>,
    pub disorder: Disorder,
    pub is_quaking: bool,
    /// The tick in which the boss's present phase began.
    pub phase_began: Ticks,
    pub epilogue: Option<Epilogue>,
    /// A pose from `--debug`, which holds the camera until the player moves.
    pub debug_pose: Option<CameraPose>,
}

impl World {
    /// `stats` has an entry for each seat.
    pub fn new(
        layout: Layout,
        seed: u64,
        contest: Option<Contest>,
        upgrades: Upgrades,
        stats: impl Iterator<Item = Stats>,
    ) -> Self {
        let mut players = Vec::new();
        let mut checkpoints = Vec::new();
        for (stats, spawn) in stats.zip(partner_spawns(&layout).into_iter().cycle()) {
            players.push(Player::new(Seat::new(players.len()), stats, spawn));
            checkpoints.push(spawn);
        }
        let mut world = Self {
            contest,
            phase: Phase::Playing,
            clock: 0,
            rng: Rng::new(seed),
            theme: layout.theme,
            fog: layout.fog,
            lighting: layout.lighting,
            par_seconds: layout.par_seconds,
            aggression: aggression(layout.fury + u32::from(upgrades.has(UpgradeKind::Bounty))),
            maze: layout.maze,
            unlocks: Unlocks::NONE,
            upgrades,
            players,
            checkpoints,
            monsters: layout
                .monsters
                .into_iter()
                .map(|(at, kind)| Monster::new(kind, at))
                .collect(),
            items: layout.items,
            props: layout.props,
            barrels: layout.barrels,
            shots: Vec::new(),
            eruptions: Vec::new(),
            traps: layout.traps,
            ambush: None,
            arrivals: Vec::new(),
            disorder: Disorder::default(),
            is_quaking: false,
            phase_began: 0,
            epilogue: layout.epilogue,
            debug_pose: None,
        };
        if let Some(contest) = contest {
            world.prepare_contest(contest);
        } else {
            world.equip_players();
            let partners = world.players.len().saturating_sub(1) as u32;
            for monster in &mut world.monsters {
                monster.toughen(partners);
            }
        }
        world
    }

    pub fn is_versus(&self) -> bool {
        self.contest.is_some()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players.len())
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    /// Everybody in the maze but `seat`, alive or not.
    pub fn other_players(&self, seat: Seat) -> impl Iterator<Item = &Player> + Clone {
        self.players.iter().filter(move |player| player.seat != seat && player.life != Life::Vacant)
    }

    pub fn living_players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.is_alive())
    }

    pub fn nearest_player(&self, at: Vector) -> Option<&Player> {
        self.living_players().min_by_key(|player| (player.at - at).length())
    }

    pub fn living_monsters(&self) -> impl Iterator<Item = &Monster> + Clone {
        self.monsters.iter().filter(|monster| monster.is_alive())
    }

    /// The items that are there to be picked up.
    pub fn items_in_maze(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.taken.is_none())
    }

    pub fn has_barrel(&self, square: Point) -> bool {
        self.barrels.iter().any(|barrel| barrel.at.square() == square)
    }

    /// Whether the lamps are lit.
    pub fn has_power(&self) -> bool {
        let is_switched_off =
            self.lighting == Lighting::Switched && !self.unlocks.has_lever(LeverColor::Amber);
        !is_switched_off && !self.disorder.is_dark
    }

    /// It is sealed until every boss has fallen.
    pub fn is_exit_sealed(&self) -> bool {
        let mut bosses = self.monsters.iter().filter(|monster| monster.kind.is_boss());
        bosses.any(|boss| !matches!(boss.state, State::Dead { .. }))
    }

    /// The first boss that lives.
    pub fn boss(&self) -> Option<&Monster> {
        self.living_monsters().find(|monster| monster.kind.is_boss())
    }

    pub fn awake_boss(&self) -> Option<&Monster> {
        self.monsters.iter().find(|monster| monster.kind.is_boss() && monster.is_awake())
    }

    /// The seconds until par, or until a contest's time is up.
    pub fn seconds_left(&self) -> u32 {
        self.par_seconds.saturating_sub(self.clock / TICKS_PER_SECOND)
    }

    pub fn award(&mut self, seat: Seat, points: u32, events: &mut Events<Event>) {
        let extra_lives = if self.is_versus() { None } else { Some(EXTRA_LIVES) };
        let has_earned_life = self.player_mut(seat).stats.award(points, extra_lives);
        if has_earned_life {
            events.push(Event::Player(seat, PlayerEvent::ExtraLife));
        }
    }

    pub fn tally(&self) -> [TallyLine; 4] {
        let monsters = self.monsters.iter().filter(|monster| !monster.is_minion());
        let treasure = self.items.iter().filter(|item| item.kind.is_treasure());
        let secrets = self.maze.doors.iter().filter(|door| door.kind == DoorKind::Secret);
        [
            TallyLine::of_things("Monsters", monsters.map(|monster| !monster.is_alive())),
            TallyLine::of_things("Treasure", treasure.map(|item| item.taken.is_some())),
            TallyLine::of_things("Secrets", secrets.map(|door| !door.is_hidden())),
            TallyLine {
                label: "Time/par",
                count: TallyCount::Time { played: self.clock, par_seconds: self.par_seconds },
                points: self.seconds_left() * POINTS_A_SECOND,
            },
        ]
    }
}

/// The level's start, and then the floor beside it.
fn partner_spawns(layout: &Layout) -> Vec<Spawn> {
    let Spawn { square: start, angle } = layout.start;
    let mut squares = Vec::from_iter(Point::DIRECTIONS.map(|step| start + step));
    squares.retain(|&square| layout.maze.is_floor(square));
    // A partner who starts ahead would be nearer to the first monsters than the level means.
    let ahead = (Vector::centre_of(start) + angle.direction()).square();
    if squares.len() > 1 {
        squares.retain(|&square| square != ahead);
    }
    squares.insert(0, start);
    squares.into_iter().map(|square| Spawn { square, angle }).collect()
}
