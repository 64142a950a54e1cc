//! The peaceful rules: walking, teleports, doors, secrets, the exit, picking up and the map.

use super::event::{Event, PlayerEvent};
use super::player::{Player, USE};
use super::tracer::{Precision, range, trace};
use super::world::{Phase, World};
use crate::games::raybox::level::{DoorKind, Fixed, Item, ItemKind, Tile, wave};
use crate::games::raybox::tuning::*;
use crate::machine::{Button, Events, Fields, Pad, Point, Seat, Size};

impl World {
    pub fn walk(&mut self, seat: Seat, mut pad: Pad, events: &mut Events<Event>) {
        let before = *self.player(seat);
        // The finger may be off the key, so a guess does not carry anybody into a monster.
        if pad.guessed.has(Button::Up)
            && self.foe_in_sights(seat).is_some_and(|foe| foe.at.within(WARY_RANGE, before.at))
        {
            pad.held = pad.held - Button::Up;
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
        self.reveal(seat, self.clock);
    }

    /// Adds to the map what lies along one ray, which sweeps the view as `clock` runs.
    pub fn reveal(&mut self, seat: Seat, clock: Fields) {
        let player = self.player(seat);
        let (from, ray) = (player.at, player.angle.turned(wave(clock, MAP_SWEEP).of(480)).facing());
        for step in 0..range(&self.maze, from, ray).min(AIM_RANGE).floor().max(1) {
            let corner = (from + ray * Fixed::whole(step)).square() - Point::new(1, 1);
            for square in Size::new(3, 3).points() {
                if let Some(index) = self.maze.size().index(corner + square) {
                    self.mapped[index] = true;
                }
            }
        }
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
            return events.push(Event::Player(seat, PlayerEvent::Refused(Some(key))));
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

    fn try_exit(&mut self, seat: Seat, events: &mut Events<Event>) {
        if self.warden().is_some() {
            events.push(Event::Player(seat, PlayerEvent::Refused(None)));
        } else if !self.duel && self.phase == Phase::Playing {
            self.phase = Phase::Tally(0);
            self.shots.clear();
            events.push(Event::Exited);
        }
    }

    /// Players who reach an item in the same field both get it.
    pub fn pick_up(&mut self, events: &mut Events<Event>) {
        for index in 0..self.items.len() {
            let item = self.items[index];
            if let Some(taken) = item.taken {
                if self.duel && self.clock - taken >= RESTOCK_TIME {
                    self.items[index].taken = None;
                }
                continue;
            }
            for seat in self.seats() {
                let player = self.player(seat);
                let wanted = item.kind != ItemKind::Medkit || player.health < FULL_HEALTH;
                if player.is_alive() && wanted && player.at.within(PICK_UP_RANGE, item.at) {
                    self.items[index].taken = Some(self.clock);
                    self.give(seat, item, events);
                }
            }
        }
    }

    fn give(&mut self, seat: Seat, item: Item, events: &mut Events<Event>) {
        let player = &mut self.players[seat.index()];
        match item.kind {
            ItemKind::Gem | ItemKind::Crown => {}
            ItemKind::Medkit => player.health = (player.health + MEDKIT).min(FULL_HEALTH),
            ItemKind::Overdrive => player.timers.overdrive = OVERDRIVE_TIME,
            ItemKind::Key(key) => self.keys = self.keys.with(key),
        }
        events.push(Event::Player(seat, PlayerEvent::PickedUp(item.kind)));
        self.award(seat, item_points(item.kind), events);
    }
}
