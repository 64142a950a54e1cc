//! Traps that have been sprung: waves that step out of rifts, gates that shut, and upheavals.

use super::event::Event;
use super::hazards::{Ambush, Arrival, Disorder, Flood};
use super::monster::{Monster, Origin};
use super::world::World;
use crate::games::raybox::level::{
    DoorKind, MonsterKind, PropKind, Spawn, Tile, Trigger, Upheaval,
};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Fixed, FloodFill, Point, Ticks, Vector};

impl World {
    /// Springs the trap that `trigger` has, if any, on the player who is at `at`.
    pub fn spring_trap(&mut self, trigger: Trigger, at: Vector, events: &mut Events<Event>) {
        let Some(index) = self.traps.iter().position(|trap| trap.trigger == trigger) else {
            return;
        };
        let mut trap = self.traps.remove(index);
        let centre = at.square();
        events.push(Event::TrapSprung);
        for &upheaval in &trap.upheavals {
            self.begin_upheaval(upheaval, centre, events);
        }
        self.make_noise(at, ALARM_STEPS, events);
        if let Some(first) = trap.waves.first() {
            self.summon(first, Origin::Trap, centre, events);
        }
        let waves = trap.waves.drain(..).skip(1).rev().collect();
        self.ambush = Some(Ambush { centre, waves, age: 0 });
    }

    pub fn begin_upheaval(
        &mut self,
        upheaval: Upheaval,
        centre: Point,
        events: &mut Events<Event>,
    ) {
        match upheaval {
            Upheaval::Dark => self.disorder.is_dark = true,
            Upheaval::Quake => {
                self.is_quaking = true;
                // Otherwise a death could put a player down at the far end of the escape.
                if let Some(spawn) = self.spawn_near(centre) {
                    self.checkpoints.fill(spawn);
                }
            }
            Upheaval::Flood => self.disorder.flood = Some(Flood { centre, age: 0 }),
            Upheaval::Tip => self.change_floor(centre, Tile::Vortex, |_, _| true),
            Upheaval::Walls => {
                for door in &mut self.maze.doors {
                    if door.kind == DoorKind::FalseWall {
                        door.open_for = DOOR_WAIT;
                    }
                }
            }
        }
        events.push(Event::UpheavalBegan(upheaval));
    }

    /// Turns the plain floor round `centre` into `tile`, wherever `is_chosen`.
    fn change_floor(
        &mut self,
        centre: Point,
        tile: Tile,
        is_chosen: impl Fn(&Self, Point) -> bool,
    ) {
        let arena = self.arena_round(centre);
        let squares = Vec::from_iter(arena.nearest_first().filter(|&square| {
            arena.steps(square) <= Some(ARENA_STEPS)
                && self.maze.tile(square) == Tile::Floor
                && is_chosen(self, square)
        }));
        for square in squares {
            self.maze.set(square, tile);
            self.disorder.changed.push(square);
        }
    }

    /// Where a monster could walk to from `centre`, were the trap gates shut.
    fn arena_round(&self, centre: Point) -> FloodFill {
        self.maze.spread([centre], |square| match self.maze.door_at(square) {
            Some(door) if door.kind == DoorKind::TrapGate => false,
            Some(_) => self.lets_monsters_by(square),
            None => self.maze.is_open(square),
        })
    }

    /// The safe floor that is nearest to `centre`, which may itself be a doorway or a pool.
    pub fn spawn_near(&self, centre: Point) -> Option<Spawn> {
        let arena = self.arena_round(centre);
        let square = arena.nearest_first().find(|&square| self.maze.is_floor(square))?;
        Some(self.maze.spawn_at(square))
    }

    pub fn rifts_round(&self, centre: Point) -> Vec<Vector> {
        let arena = self.arena_round(centre);
        let rifts = self.props.iter().filter(|prop| prop.kind == PropKind::Rift);
        let is_near = |at: &Vector| arena.steps(at.square()).is_some_and(|far| far <= ARENA_STEPS);
        rifts.map(|rift| rift.at).filter(is_near).collect()
    }

    /// Opens a rift for each of `wave`. The rifts that nobody is looking at are taken first.
    pub fn summon(
        &mut self,
        wave: &[MonsterKind],
        origin: Origin,
        centre: Point,
        events: &mut Events<Event>,
    ) {
        let mut rifts = self.rifts_round(centre);
        if rifts.is_empty() {
            rifts.push(Vector::centre_of(centre));
        }
        rifts.sort_by_key(|&rift| {
            let distance = self.distance_to_players(rift);
            let is_watched = self
                .living_players()
                .any(|player| (rift - player.at).dot(player.angle.direction()) > Fixed::ZERO);
            (distance < Some(RIFT_CLEARANCE), is_watched, distance)
        });
        for (number, &kind) in wave.iter().enumerate() {
            let at = rifts[number % rifts.len()];
            let ticks_left = RIFT_WARNING + (number / rifts.len()) as Ticks * RIFT_QUEUE_TIME;
            self.arrivals.push(Arrival { at, ticks_left, kind, origin });
            events.push(Event::RiftOpened(at));
        }
    }

    pub fn run_traps(&mut self, events: &mut Events<Event>) {
        for arrival in &mut self.arrivals {
            arrival.ticks_left -= 1;
        }
        let due = Vec::from_iter(self.arrivals.extract_if(.., |arrival| arrival.ticks_left == 0));
        for Arrival { at, kind, origin, .. } in due {
            self.add_hunter(kind, at, origin);
            events.push(Event::MonsterArrived { kind, at });
        }
        self.run_flood(events);
        self.run_ambush(events);
        if self.clock.is_multiple_of(LOOK_INTERVAL) {
            self.work_trap_gates(events);
        }
    }

    /// Adds a monster that is already on the hunt.
    pub fn add_hunter(&mut self, kind: MonsterKind, at: Vector, origin: Origin) {
        let mut monster = Monster::new(kind, at);
        monster.origin = origin;
        monster.toughen(self.players.len() as u32 - 1);
        monster.wake(self.nearest_player(at).map_or(at, |player| player.at));
        // The entry of a boss's dead minion is used again, so that a long fight does not fill memory.
        match self.monsters.iter_mut().find(|other| other.is_minion() && !other.is_alive()) {
            Some(dead) => *dead = monster,
            None => self.monsters.push(monster),
        }
    }

    fn run_flood(&mut self, events: &mut Events<Event>) {
        let Some(flood) = &mut self.disorder.flood else { return };
        flood.age += 1;
        let Flood { centre, age } = *flood;
        if age.is_multiple_of(FLOOD_INTERVAL) {
            self.change_floor(centre, Tile::Pool, |world, square| {
                Point::DIRECTIONS.iter().any(|&step| world.maze.tile(square + step) == Tile::Pool)
            });
            events.push(Event::PoolsSpread);
        }
        if age == FLOOD_SQUARES * FLOOD_INTERVAL {
            self.disorder.flood = None;
        }
    }

    fn run_ambush(&mut self, events: &mut Events<Event>) {
        let ambushers = self.living_monsters().filter(|monster| monster.origin == Origin::Trap);
        let left = ambushers.count() + self.arrivals.len();
        let Some(ambush) = &mut self.ambush else { return };
        ambush.age += 1;
        if ambush.waves.is_empty() {
            // The limit frees a player who cannot find the last monster.
            if left == 0 && self.disorder.flood.is_none() || ambush.age > LONGEST_AMBUSH {
                self.end_fight(events);
            }
        } else if left <= 1 || ambush.age > WAVE_INTERVAL {
            let wave = ambush.waves.pop().unwrap_or_default();
            let centre = ambush.centre;
            ambush.age = 0;
            self.summon(&wave, Origin::Trap, centre, events);
        }
    }

    /// Calls off whatever a trap or a boss has set going, and puts the maze back as it was.
    pub fn end_fight(&mut self, events: &mut Events<Event>) {
        self.ambush = None;
        self.arrivals.clear();
        let Disorder { is_dark, changed, .. } = std::mem::take(&mut self.disorder);
        for &square in &changed {
            self.maze.set(square, Tile::Floor);
        }
        if is_dark || !changed.is_empty() {
            events.push(Event::OrderRestored);
        }
    }

    /// The gates round a fight shut once all the players are inside, so that none is shut out.
    fn work_trap_gates(&mut self, events: &mut Events<Event>) {
        let boss = self.awake_boss().map(|boss| boss.at.square());
        let centre = self.ambush.as_ref().map(|ambush| ambush.centre).or(boss);
        let arena = centre.map(|centre| self.arena_round(centre)).filter(|arena| {
            let mut players = self.players.iter().filter(|player| player.is_playing());
            players.all(|player| arena.contains(player.at.square()))
        });
        for index in 0..self.maze.doors.len() {
            let door = self.maze.doors[index];
            if door.kind != DoorKind::TrapGate {
                continue;
            }
            let is_round_fight = arena.as_ref().is_some_and(|arena| {
                Point::DIRECTIONS.iter().any(|&step| arena.contains(door.square + step))
            });
            let centre = Vector::centre_of(door.square);
            let is_shut = door.open_for == 0;
            if is_round_fight
                && !is_shut
                && !self.bodies().any(|at| at.is_within(DOOR_CLEARANCE, centre))
            {
                self.maze.doors[index].open_for = 0;
                events.push(Event::TrapGateShut);
            } else if !is_round_fight && is_shut {
                self.maze.doors[index].open_for = DOOR_WAIT;
                events.push(Event::TrapGateOpened);
            }
        }
    }

    /// Where all the players and monsters stand.
    pub fn bodies(&self) -> impl Iterator<Item = Vector> {
        let players = self.players.iter().filter(|player| player.is_playing());
        players.map(|player| player.at).chain(self.living_monsters().map(|monster| monster.at))
    }
}
