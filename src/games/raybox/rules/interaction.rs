//! The peaceful rules: walking, teleports, doors, levers, secrets, the exit and picking up.

use super::event::{Barrier, Event, PlayerEvent};
use super::player::{DamageCause, DamageSource, Player, TOGGLE_RUN, USE};
use super::tracer::{Precision, trace};
use super::world::{Phase, World};
use crate::games::raybox::level::{
    DoorKind, ItemKind, LeverColor, Spawn, Tile, Trigger, Unlocks, UpgradeKind, Wall,
};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Button, Events, Fixed, Pad, Seat, Vector};

impl World {
    pub fn walk(&mut self, seat: Seat, pad: Pad, events: &mut Events<Event>) {
        let before = *self.player(seat);
        let pad = self.without_dangerous_guesses(&before, pad);
        let is_fireproof = self.upgrades.has(UpgradeKind::Fireproof);
        let monsters = self.monsters.iter().filter(|monster| monster.is_alive());
        let player = &mut self.players[seat.index()];
        player.is_running ^= pad.pressed.has(TOGGLE_RUN);
        player.turn(pad);
        player.walk(pad, &self.maze, monsters.map(|monster| monster.at));
        if player.footsteps() != before.footsteps() {
            events.push(Event::Player(seat, PlayerEvent::Stepped));
        }

        let old_square = before.at.square();
        let square = player.at.square();
        let destination = self.maze.destination(square);
        let is_vortex = |square| self.maze.tile(square) == Tile::Vortex;
        if square != old_square && destination != square {
            player.move_to(self.maze.spawn_at(destination));
            events.push(Event::Player(seat, PlayerEvent::Teleported));
        } else if is_vortex(old_square) != is_vortex(square) {
            events.push(Event::Player(seat, PlayerEvent::CrossedVortexEdge));
        }
        if player.at != before.at || player.angle != before.angle {
            self.debug_pose = None;
        }
        if self.maze.tile(square) == Tile::Pool
            && !is_fireproof
            && self.clock.is_multiple_of(POOL_INTERVAL)
        {
            let source = DamageSource { cause: DamageCause::Pool, from: player.at };
            player.take_damage(POOL_DAMAGE, source);
            events.push(Event::Player(seat, PlayerEvent::BurntByPool));
        }
    }

    /// The finger may be off a key that is only guessed to be down, so such a walk stops short of
    /// a monster or a pool.
    fn without_dangerous_guesses(&self, player: &Player, mut pad: Pad) -> Pad {
        let ahead = player.angle.direction();
        let is_pool = |at: Vector| self.maze.tile(at.square()) == Tile::Pool;
        let enters_pool =
            |direction: Vector| !is_pool(player.at) && is_pool(player.at + direction * Fixed::HALF);
        let meets_foe = || {
            let foe = self.foe_in_sights(player.seat);
            foe.is_some_and(|foe| foe.at.is_within(GUESSED_WALK_STOP_RANGE, player.at))
        };
        if pad.guessed.has(Button::Up) && (enters_pool(ahead) || meets_foe()) {
            pad.held = pad.held - Button::Up;
        }
        if pad.guessed.has(Button::Down) && enters_pool(-ahead) {
            pad.held = pad.held - Button::Down;
        }
        pad
    }

    /// Works the door, lever or exit that is ahead. Walking up to it is enough, except for a
    /// secret.
    pub fn operate(&mut self, seat: Seat, pad: Pad, events: &mut Events<Event>) {
        let Player { at, angle, .. } = *self.player(seat);
        let facing = angle.direction();
        let is_using = pad.pressed.has(USE);
        let is_pushing = is_using || pad.held.has(Button::Up);
        // The rays to the sides find a door that is approached at a slant.
        for slant in [0, -1, 1] {
            let ray = facing + facing.turned_right() * (Fixed::HALF * slant);
            let hit = trace(&self.maze, at, ray, Precision::FULL);
            let reach = if slant == 0 || is_using { USE_RANGE } else { USE_RANGE * 2 / 3 };
            if hit.distance > reach {
                continue;
            }
            let is_worked_within = |range: Fixed| is_using || is_pushing && hit.distance < range;
            match self.maze.tile(hit.square) {
                Tile::Door(index) if is_pushing || self.maze.door(index).is_hidden() => {
                    self.try_door(seat, index, is_using, events);
                }
                Tile::Wall(Wall::Lever(lever)) if is_worked_within(LEVER_RANGE) => {
                    self.pull_lever(lever, at, events);
                }
                Tile::Exit if is_worked_within(EXIT_RANGE) => self.try_exit(seat, events),
                _ => {}
            }
        }
    }

    fn try_door(&mut self, seat: Seat, index: u8, is_using: bool, events: &mut Events<Event>) {
        let door = *self.maze.door(index);
        let mut report = |event| events.push(Event::Player(seat, event));
        match door.kind {
            DoorKind::Locked(key) if !self.unlocks.has_key(key) => {
                report(PlayerEvent::StoppedBy(Barrier::Lock(key)));
            }
            DoorKind::Gate(lever) if door.open_for == 0 => {
                report(PlayerEvent::StoppedBy(Barrier::Gate(lever)));
            }
            DoorKind::TrapGate if door.open_for == 0 => {
                report(PlayerEvent::StoppedBy(Barrier::TrapGate));
            }
            DoorKind::Gate(_) | DoorKind::FalseWall | DoorKind::TrapGate => {}
            DoorKind::Secret if door.is_hidden() && !is_using => report(PlayerEvent::NearSecret),
            DoorKind::Secret if door.is_hidden() => self.open_secret(seat, index, events),
            DoorKind::Plain | DoorKind::Locked(_) | DoorKind::Secret => {
                if door.open_for == 0 {
                    report(PlayerEvent::OpenedDoor);
                }
                self.maze.open_door(index);
                // A lock is progress, so a death does not send anybody back behind it.
                let Player { at, angle, .. } = *self.player(seat);
                if matches!(door.kind, DoorKind::Locked(_)) && self.maze.is_floor(at.square()) {
                    self.checkpoints.fill(Spawn { square: at.square(), angle });
                }
            }
        }
    }

    pub fn open_secret(&mut self, seat: Seat, door: u8, events: &mut Events<Event>) {
        events.push(Event::Player(seat, PlayerEvent::FoundSecret));
        self.award(seat, SECRET_POINTS, events);
        self.maze.open_door(door);
    }

    fn pull_lever(&mut self, lever: LeverColor, from: Vector, events: &mut Events<Event>) {
        if self.unlocks.has_lever(lever) {
            return;
        }
        self.unlocks = self.unlocks.with(Unlocks::of_lever(lever));
        for door in &mut self.maze.doors {
            if door.kind.lever() == Some(lever) {
                door.open_for = DOOR_WAIT;
            }
        }
        events.push(Event::LeverPulled(lever));
        self.make_noise(from, ALARM_STEPS, events);
        self.spring_trap(Trigger::Lever(lever), from, events);
    }

    fn try_exit(&mut self, seat: Seat, events: &mut Events<Event>) {
        if self.is_exit_sealed() {
            events.push(Event::Player(seat, PlayerEvent::StoppedBy(Barrier::Boss)));
        } else if !self.is_versus() && self.phase == Phase::Playing {
            self.phase = Phase::Tally { age: 0 };
            self.shots.clear();
            self.eruptions.clear();
            // The tally is read looking back over the maze.
            self.player_mut(seat).turn_about_left = Angle::HALF.0;
            events.push(Event::ExitReached);
        }
    }

    /// Players who reach an item in the same tick both get it.
    pub fn pick_up_items(&mut self, events: &mut Events<Event>) {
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
                    && player.has_use_for(item.kind)
                    && player.at.is_within(PICK_UP_RANGE, item.at)
                {
                    self.items[index].taken = Some(self.clock);
                    self.give_item(seat, item.kind, events);
                }
            }
        }
    }

    /// The player in `seat` and any partners, who share the weapons and ammunition that they find.
    fn team_of(&mut self, seat: Seat) -> impl Iterator<Item = &mut Player> {
        let is_versus = self.is_versus();
        self.players.iter_mut().filter(move |player| !is_versus || player.seat == seat)
    }

    fn give_item(&mut self, seat: Seat, kind: ItemKind, events: &mut Events<Event>) {
        let medkit_health = self.medkit_health();
        match kind {
            ItemKind::Gem if self.upgrades.has(UpgradeKind::Alchemy) => {
                self.transmute_gem(seat, events)
            }
            ItemKind::Gem | ItemKind::Crown => {}
            ItemKind::Medkit => self.player_mut(seat).heal(medkit_health),
            ItemKind::Overdrive => self.player_mut(seat).timers.overdrive = OVERDRIVE_TIME,
            ItemKind::Ammo(weapon) => {
                for player in self.team_of(seat) {
                    player.add_ammo(weapon, 1);
                }
            }
            ItemKind::Weapon(weapon) => {
                for player in self.team_of(seat) {
                    player.add_weapon(weapon);
                }
                self.change_weapon(seat, weapon, events);
            }
            ItemKind::Key(key) => self.unlocks = self.unlocks.with(Unlocks::of_key(key)),
        }
        events.push(Event::Player(seat, PlayerEvent::PickedUp(kind)));
        self.award(seat, kind.points(), events);
        self.spring_trap(Trigger::Item(kind), self.player(seat).at, events);
    }
}
