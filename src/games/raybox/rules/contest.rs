//! What differs between rivals: no monsters or locks, new places to come back at, frags and a time
//! limit.

use super::event::{Event, PlayerEvent};
use super::player::{Life, Player};
use super::tracer::is_in_sight;
use super::world::{Contest, Phase, World};
use crate::games::raybox::level::{Door, Maze, PropKind, Routes, Spawn, Tile, Unlocks, Wall};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Fixed, Outcome, Pad, Point, Seat, Stats, TICKS_PER_SECOND, Vector};

/// How good a square is to start a duel on. The earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct DuelSpawnRating {
    is_clear_of_pools: bool,
    is_unseen: bool,
    steps_from_rival: u32,
    tie_break: u32,
}

/// How good a square is to enter a deathmatch on. The earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct DeathmatchSpawnRating {
    is_clear_of_pools: bool,
    is_clear_of_rivals: bool,
    is_unseen: bool,
    is_clear_of_items: bool,
    distance_from_rivals: i32,
}

impl World {
    /// Turns a maze for the campaign into one for rivals, and places the players.
    pub fn prepare_contest(&mut self, contest: Contest) {
        self.monsters.clear();
        self.traps.clear();
        self.props.retain(|prop| prop.kind != PropKind::Rift);
        self.items.retain(|item| item.kind.points() == 0);
        self.unlocks = Unlocks::ALL;
        self.par_seconds = contest.seconds();
        for square in self.maze.size().points() {
            let is_for_campaign = |door: &Door| door.kind.is_flush() || door.kind.lever().is_some();
            if self.maze.tile(square) == Tile::Exit {
                self.maze.set(square, Tile::Wall(Wall::Feature));
            } else if self.maze.door_at(square).is_some_and(is_for_campaign) {
                self.maze.set(square, Tile::Floor);
            }
        }
        match contest {
            Contest::Duel => self.place_duellists(),
            Contest::Deathmatch => {
                for player in &mut self.players {
                    player.life = Life::Vacant;
                }
            }
        }
    }

    fn place_duellists(&mut self) {
        let mut spawns = vec![self.checkpoints[0]];
        while spawns.len() < self.players.len() {
            let taken = Vec::from_iter(spawns.iter().map(|spawn| spawn.square));
            spawns.push(self.duel_spawn(&taken));
        }
        // No maze is the same from every end, so chance decides who gets which.
        spawns.rotate_left(self.rng.below(self.players.len() as u32) as usize);
        for (player, spawn) in self.players.iter_mut().zip(spawns) {
            *player = Player::new(player.seat, player.stats, spawn);
        }
    }

    /// Where a rival comes back after a death.
    pub fn rival_spawn(&mut self, seat: Seat) -> Spawn {
        let rivals = Vec::from_iter(self.other_players(seat).map(|rival| rival.at.square()));
        if self.contest == Some(Contest::Duel) {
            self.duel_spawn(&rivals)
        } else {
            self.deathmatch_spawn(&rivals)
        }
    }

    /// A square a short walk from the last of the `rivals`.
    fn duel_spawn(&mut self, rivals: &[Point]) -> Spawn {
        let origin = rivals.last().copied().unwrap_or(self.checkpoints[0].square);
        let routes = Routes::new(&self.maze, origin, Unlocks::ALL);
        let steps = |square| routes.steps(square).unwrap_or_default();
        let near = routes.nearest_first().take_while(|&square| steps(square) <= DUEL_STEPS + 4);
        let floors = near.filter(|&square| self.maze.is_floor(square));
        let best = floors.max_by_key(|&square| DuelSpawnRating {
            is_clear_of_pools: !self.maze.is_near_pool(square),
            is_unseen: is_unseen(&self.maze, square, rivals),
            steps_from_rival: steps(square).min(DUEL_STEPS),
            tie_break: self.rng.below(1024),
        });
        best.map_or(self.checkpoints[0], |square| self.maze.spawn_at(square))
    }

    /// The best of a few squares that are picked by chance.
    fn deathmatch_spawn(&mut self, rivals: &[Point]) -> Spawn {
        let routes = Routes::new(&self.maze, self.checkpoints[0].square, Unlocks::ALL);
        let floors =
            Vec::from_iter(routes.nearest_first().filter(|&square| self.maze.is_floor(square)));
        let candidates: [Point; SPAWN_TRIES] = std::array::from_fn(|_| self.rng.pick(&floors));
        let best = candidates.into_iter().max_by_key(|&square| {
            let at = Vector::centre_of(square);
            let distances = rivals.iter().map(|&rival| (rival - square).length());
            let distance_from_rivals = distances.fold(SPAWN_DISTANCE, i32::min);
            DeathmatchSpawnRating {
                is_clear_of_pools: !self.maze.is_near_pool(square),
                is_clear_of_rivals: distance_from_rivals >= 3,
                is_unseen: is_unseen(&self.maze, square, rivals),
                is_clear_of_items: !self
                    .items
                    .iter()
                    .any(|item| item.at.is_within(Fixed::whole(2), at)),
                distance_from_rivals,
            }
        });
        best.map_or(self.checkpoints[0], |square| self.maze.spawn_at(square))
    }

    /// Lets players into the seats of a deathmatch, and out of them.
    pub fn join_and_leave(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        if self.contest != Some(Contest::Deathmatch) {
            return;
        }
        for (seat, pad) in self.seats().zip(pads) {
            let was_vacant = self.player(seat).life == Life::Vacant;
            if pad.vacant == was_vacant {
                continue;
            }
            let stats = Stats { score: 0, ..self.player(seat).stats };
            *self.player_mut(seat) = Player::new(seat, stats, self.checkpoints[0]);
            if pad.vacant {
                self.player_mut(seat).life = Life::Vacant;
                // Whoever takes the seat next gets no credit for what this player has done.
                self.shots.retain(|shot| shot.kind.shooter() != Some(seat));
                for player in &mut self.players {
                    player.attackers.remove(seat);
                }
            } else {
                let spawn = self.rival_spawn(seat);
                self.player_mut(seat).revive(spawn);
                events.push(Event::Player(seat, PlayerEvent::Revived));
            }
        }
    }

    /// The frag goes to whoever hit the victim last. In a duel, a death that no rival had a part
    /// in also gives the rival a frag.
    pub fn score_frag(&mut self, victim: Seat, events: &mut Events<Event>) {
        let attackers = self.player(victim).attackers;
        let is_duel = self.contest == Some(Contest::Duel);
        let points = if is_duel { DUEL_FRAG_POINTS } else { DEATHMATCH_FRAG_POINTS };
        let rivals = Vec::from_iter(self.other_players(victim).map(|rival| rival.seat));
        if attackers.is_empty() {
            events.push(Event::Fragged { victim, by: None });
        }
        for seat in rivals {
            if attackers.contains(seat) {
                events.push(Event::Fragged { victim, by: Some(seat) });
            }
            if attackers.contains(seat) || is_duel && attackers.is_empty() {
                self.player_mut(seat).frags += 1;
                events.push(Event::Player(seat, PlayerEvent::ScoredFrag));
                self.award(seat, points, events);
            }
        }
    }

    /// The seconds until a tied deathmatch is drawn, once its usual time is up.
    pub fn overtime_seconds_left(&self) -> Option<u32> {
        let is_overtime = self.contest == Some(Contest::Deathmatch)
            && self.seconds_left() == 0
            && self.phase == Phase::Playing;
        is_overtime.then(|| self.seconds_until_draw())
    }

    fn seconds_until_draw(&self) -> u32 {
        (self.par_seconds + OVERTIME_SECONDS).saturating_sub(self.clock / TICKS_PER_SECOND)
    }

    /// How the contest ends, if it ends now.
    pub fn contest_result(&self, contest: Contest) -> Option<Outcome> {
        let playing = self.players.iter().filter(|player| player.is_playing());
        let best = playing.max_by_key(|player| player.frags);
        let has_enough_frags = best.is_some_and(|best| best.frags >= contest.frags_to_win());
        if self.seconds_left() > 0 && !has_enough_frags {
            return None;
        }
        let leads_alone =
            |best: &&Player| self.other_players(best.seat).all(|other| other.frags < best.frags);
        if let Some(leader) = best.filter(leads_alone) {
            Some(Outcome::Winner(leader.seat))
        } else if contest == Contest::Deathmatch && self.seconds_until_draw() > 0 {
            None
        } else {
            Some(Outcome::Draw)
        }
    }
}

fn is_unseen(maze: &Maze, square: Point, rivals: &[Point]) -> bool {
    let at = Vector::centre_of(square);
    !rivals.iter().any(|&rival| is_in_sight(maze, at, Vector::centre_of(rival)))
}
