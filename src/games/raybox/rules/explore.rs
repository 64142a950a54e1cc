//! The peaceful rules: walking, teleports, doors, levers, secrets, the exit and picking up.

use super::event::{Event, Obstacle, PlayerEvent};
use super::harm::{Cause, Harm};
use super::player::{Player, USE};
use super::tracer::{Precision, trace};
use super::weapons::Foe;
use super::world::{Phase, World};
use crate::games::raybox::level::{
    Angle, Circuit, DoorKind, Fixed, Item, ItemKind, Tile, Vector, Wall,
};
use crate::games::raybox::tuning::*;
use crate::machine::{Button, Events, Pad, Seat};

impl World {
    pub fn walk(&mut self, seat: Seat, mut pad: Pad, events: &mut Events<Event>) {
        let before = *self.player(seat);
        if pad.guessed.has(Button::Up) && self.is_danger_ahead(&before) {
            pad.held = pad.held - Button::Up;
        }
        if pad.guessed.has(Button::Down)
            && self.is_at_pool_edge(&before, Vector::ZERO - before.angle.facing())
        {
            pad.held = pad.held - Button::Down;
        }
        let monsters = self.monsters.iter().filter(|monster| monster.is_alive());
        let player = &mut self.players[seat.index()];
        player.steer(pad, &self.maze, monsters.map(|monster| monster.at));
        if player.stride / (Player::GAIT / 2) != before.stride / (Player::GAIT / 2) {
            events.push(Event::Player(seat, PlayerEvent::Stepped));
        }
        let (from, square) = (before.at.square(), player.at.square());
        let landing = self.maze.landing(square);
        if square != from && landing != square {
            player.appear((landing, self.maze.outlook(landing)));
            events.push(Event::Player(seat, PlayerEvent::Teleported));
        } else if (self.maze.tile(from) == Tile::Tipped) != (self.maze.tile(square) == Tile::Tipped)
        {
            events.push(Event::Player(seat, PlayerEvent::Tipped));
        }
        if (player.at, player.angle) != (before.at, before.angle) {
            self.pose = None;
        }
        if self.maze.tile(square) == Tile::Pool && self.clock.is_multiple_of(POOL_BEAT) {
            let player = &mut self.players[seat.index()];
            player.take_damage(POOL_HURT, Harm { cause: Cause::Pool, from: player.at });
            events.push(Event::Player(seat, PlayerEvent::Burnt));
        }
    }

    /// The finger may be off the key, so a guessed walk stops short of a monster or a pool.
    fn is_danger_ahead(&self, player: &Player) -> bool {
        let near = |foe: Foe| foe.at.within(WARY_RANGE, player.at);
        self.is_at_pool_edge(player, player.angle.facing())
            || self.foe_in_sights(player.seat).is_some_and(near)
    }

    fn is_at_pool_edge(&self, player: &Player, direction: Vector) -> bool {
        let burns = |at: Vector| self.maze.tile(at.square()) == Tile::Pool;
        !burns(player.at) && burns(player.at + direction * Fixed::HALF)
    }

    /// Works whatever is ahead. Walking up to it is enough, except for a secret.
    pub fn operate(&mut self, seat: Seat, pad: Pad, events: &mut Events<Event>) {
        let player = self.player(seat);
        let (at, facing, used) = (player.at, player.angle.facing(), pad.pressed.has(USE));
        // The rays to the sides find a door that is approached at a slant.
        for slant in [0, -1, 1] {
            let ray = facing + facing.right() * (Fixed::HALF * slant);
            let hit = trace(&self.maze, at, ray, Precision::FULL);
            let reach = if slant == 0 || used { USE_RANGE } else { USE_RANGE * 2 / 3 };
            if hit.distance > reach {
                continue;
            }
            let pushed = used || pad.held.has(Button::Up);
            match self.maze.tile(hit.square) {
                Tile::Door(index) if pushed || self.maze.door(index).is_hidden() => {
                    self.try_door(seat, index, used, events);
                }
                Tile::Wall(Wall::Lever(circuit))
                    if used || pushed && hit.distance < LEVER_RANGE =>
                {
                    self.pull(circuit, events)
                }
                Tile::Exit if used || pushed && hit.distance < EXIT_RANGE => {
                    self.try_exit(seat, events)
                }
                _ => {}
            }
        }
    }

    fn try_door(&mut self, seat: Seat, index: u8, used: bool, events: &mut Events<Event>) {
        let door = *self.maze.door(index);
        if let Some(key) = door.missing_key(self.keys) {
            return events.push(Event::Player(seat, PlayerEvent::Refused(Obstacle::Lock(key))));
        }
        match door.kind {
            DoorKind::Gate(circuit) if door.held == 0 => {
                return events
                    .push(Event::Player(seat, PlayerEvent::Refused(Obstacle::Gate(circuit))));
            }
            DoorKind::Gate(_) | DoorKind::FalseWall => return,
            _ => {}
        }
        if door.is_hidden() {
            if !used {
                return events.push(Event::Player(seat, PlayerEvent::NearSecret));
            }
            events.push(Event::Player(seat, PlayerEvent::FoundSecret));
            self.award(seat, SECRET_POINTS, events);
        } else if door.held == 0 {
            events.push(Event::Player(seat, PlayerEvent::OpenedDoor));
        }
        self.maze.open(index);
        if matches!(door.kind, DoorKind::Locked(_)) {
            // A lock is progress, so a death does not send anybody back behind it.
            let player = *self.player(seat);
            if self.maze.is_floor(player.at.square()) {
                self.checkpoints.fill((player.at.square(), player.angle));
            }
        }
    }

    fn pull(&mut self, circuit: Circuit, events: &mut Events<Event>) {
        if !self.keys.has_pulled(circuit) {
            self.keys = self.keys.with_pulled(circuit);
            let joined =
                self.maze.doors.iter_mut().filter(|door| door.kind.circuit() == Some(circuit));
            joined.for_each(|door| door.held = DOOR_WAIT);
            events.push(Event::Pulled(circuit));
        }
    }

    fn try_exit(&mut self, seat: Seat, events: &mut Events<Event>) {
        if self.boss().is_some() {
            events.push(Event::Player(seat, PlayerEvent::Refused(Obstacle::Boss)));
        } else if !self.is_versus() && self.phase == Phase::Playing {
            self.phase = Phase::Tally(0);
            self.shots.clear();
            // The tally is read looking back over the maze.
            self.players[seat.index()].spin = Angle::CIRCLE / 2;
            events.push(Event::Exited);
        }
    }

    /// Players who reach an item in the same tick both get it.
    pub fn pick_up(&mut self, events: &mut Events<Event>) {
        for index in 0..self.items.len() {
            let item = self.items[index];
            if let Some(taken) = item.taken {
                if self.is_versus() && self.clock - taken >= RESTOCK_TIME {
                    self.items[index].taken = None;
                }
                continue;
            }
            for seat in self.seats() {
                let player = self.player(seat);

                if player.is_alive()
                    && player.wants(item.kind)
                    && player.at.within(PICK_UP_RANGE, item.at)
                {
                    self.items[index].taken = Some(self.clock);
                    self.give(seat, item, events);
                }
            }
        }
    }

    /// Partners share the weapons and the ammunition that they find, as they do keys.
    fn sharers(&mut self, seat: Seat) -> impl Iterator<Item = &mut Player> {
        let versus = self.is_versus();
        self.players.iter_mut().filter(move |it| !versus || it.seat == seat)
    }

    fn give(&mut self, seat: Seat, item: Item, events: &mut Events<Event>) {
        let player = &mut self.players[seat.index()];
        match item.kind {
            ItemKind::Gem | ItemKind::Crown => {}
            ItemKind::Medkit => player.health = (player.health + MEDKIT).min(FULL_HEALTH),
            ItemKind::Overdrive => player.timers.overdrive = OVERDRIVE_TIME,
            ItemKind::Ammo(weapon) => {
                self.sharers(seat).for_each(|player| player.add_ammo(weapon, 1))
            }
            ItemKind::Weapon(weapon) => {
                self.sharers(seat).for_each(|player| player.add_weapon(weapon));
                self.raise(seat, weapon, events);
            }
            ItemKind::Key(key) => self.keys = self.keys.with(key),
        }
        events.push(Event::Player(seat, PlayerEvent::PickedUp(item.kind)));
        self.award(seat, item_points(item.kind), events);
    }
}
