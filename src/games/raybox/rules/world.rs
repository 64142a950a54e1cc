//! The state of a level, and its scores.

use super::event::{Event, PlayerEvent};
use super::monster::Monster;
use super::player::{Life, Player, Pose};
use crate::games::raybox::level::{
    Angle, Barrel, COMPASS, DoorKind, Fixed, Item, KeyRing, Layout, Lighting, Maze, Prop, Shot,
    Vector,
};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Outcome, Point, Rng, Seat, Stats, TICKS_PER_SECOND, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Playing,
    /// The exit was reached this long ago.
    Tally(Ticks),
    /// A contest was decided this long ago.
    Verdict(Ticks, Outcome),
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
    pub const fn frags_to_win(self) -> u32 {
        match self {
            Self::Duel => DUEL_FRAGS,
            Self::Deathmatch => DEATHMATCH_FRAGS,
        }
    }
}

/// A line of the tally at the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TallyLine {
    pub label: &'static str,
    pub count: u32,
    pub out_of: u32,
    pub points: u32,
}

#[derive(Clone, Debug, Hash)]
pub struct World {
    pub contest: Option<Contest>,
    pub phase: Phase,
    /// Ticks of play. It stops at the exit.
    pub clock: Ticks,
    pub rng: Rng,
    pub theme: usize,
    pub lighting: Lighting,
    pub par: u32,
    pub aggression: Fixed,
    pub maze: Maze,

    /// Players share their keys.
    pub keys: KeyRing,
    pub players: Vec<Player>,
    /// Where each seat comes back after a death.
    pub checkpoints: Vec<(Point, Angle)>,
    pub monsters: Vec<Monster>,
    pub items: Vec<Item>,
    pub props: Vec<(Vector, Prop)>,
    pub barrels: Vec<(Vector, Barrel)>,
    pub shots: Vec<Shot>,

    /// A debug pose, which holds the camera until the player moves.
    pub pose: Option<Pose>,
}

impl World {
    pub fn new(
        layout: Layout,
        seed: u64,
        contest: Option<Contest>,
        stats: impl Iterator<Item = Stats>,
    ) -> Self {
        let Layout { maze, theme, lighting, par, fury, start, monsters, items, props, barrels } =
            layout;

        let ahead = (Vector::centre_of(start.0) + start.1.facing()).square();
        let mut squares = Vec::from_iter(COMPASS.map(|way| start.0 + way));
        squares.retain(|&square| maze.is_floor(square));
        // A partner who starts ahead would be nearer to the first monsters than the level means.
        if squares.len() > 1 {
            squares.retain(|&square| square != ahead);
        }
        let starts = [start.0].into_iter().chain(squares).cycle().map(|square| (square, start.1));
        let (players, checkpoints) = (stats.zip(starts).enumerate())
            .map(|(index, (stats, start))| (Player::new(Seat::new(index), stats, start), start))
            .unzip();
        let mut world = Self {
            contest,
            phase: Phase::Playing,
            clock: 0,
            rng: Rng::new(seed),
            lighting,
            theme,
            par,
            aggression: aggression(fury),

            maze,
            keys: KeyRing::default(),
            players,
            checkpoints,
            monsters: monsters.into_iter().map(|(at, kind)| Monster::new(kind, at)).collect(),
            items,
            props,
            barrels,
            shots: Vec::new(),
            pose: None,
        };
        match contest {
            Some(contest) => world.arrange_contest(contest),
            None => {
                let partners = world.players.len().saturating_sub(1) as u32;
                world.monsters.iter_mut().for_each(|it| it.toughen(partners));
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

    /// Everybody in the maze but `seat`.
    pub fn others(&self, seat: Seat) -> impl Iterator<Item = &Player> + Clone {
        self.players.iter().filter(move |player| player.seat != seat && player.life != Life::Vacant)
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn living_monsters(&self) -> impl Iterator<Item = &Monster> + Clone {
        self.monsters.iter().filter(|monster| monster.is_alive())
    }

    /// The boss that keeps the exit sealed.
    pub fn boss(&self) -> Option<&Monster> {
        self.living_monsters().find(|monster| monster.kind.is_boss())
    }

    /// Until par, or until a contest is stopped.
    pub fn seconds_left(&self) -> u32 {
        self.par.saturating_sub(self.clock / TICKS_PER_SECOND)
    }

    pub fn award(&mut self, seat: Seat, points: u32, events: &mut Events<Event>) {
        if self.players[seat.index()]
            .stats
            .award(points, self.contest.is_none().then_some(EXTRA_LIVES))
        {
            events.push(Event::Player(seat, PlayerEvent::ExtraLife));
        }
    }

    pub fn tally(&self) -> [TallyLine; 4] {
        fn line(label: &'static str, done: impl Iterator<Item = bool>) -> TallyLine {
            let (count, out_of) =
                done.fold((0, 0), |(n, all), done| (n + u32::from(done), all + 1));
            let points = if count == out_of && count > 0 { PERFECT_POINTS } else { 0 };
            TallyLine { label, count, out_of, points }
        }
        let treasure = self.items.iter().filter(|item| item.kind.is_treasure());
        let secrets = self.maze.doors().iter().filter(|door| door.kind == DoorKind::Secret);
        let (count, points) = (self.clock, self.seconds_left() * POINTS_A_SECOND);
        [
            line(
                "Monsters",
                self.monsters.iter().filter(|it| !it.hatched).map(|it| !it.is_alive()),
            ),
            line("Treasure", treasure.map(|item| item.taken.is_some())),
            line("Secrets", secrets.map(|door| !door.is_hidden())),
            TallyLine { label: "Time/par", count, out_of: self.par * TICKS_PER_SECOND, points },
        ]
    }

    pub fn pay_tally(&mut self, age: Ticks, events: &mut Events<Event>) {
        let due = (1..).zip(self.tally()).find(|(beat, _)| beat * TALLY_BEAT == age);
        if let Some((_, line)) = due {
            events.push(Event::Tallied(line.points));
            self.seats().for_each(|seat| self.award(seat, line.points, events));
        }
    }
}
