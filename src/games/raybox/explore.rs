//! The peaceful rules: walking, teleports, doors, secrets, the exit, picking up and the map.

use super::fixed::{Fixed, wave};
use super::maze::{DoorKind, Tile};
use super::player::{Notice, Player};
use super::rules::{Phase, Raybox};
use super::things::{Item, Prize};
use super::tracer::{range, trace};
use super::tuning::*;
use crate::machine::{Button, Color, Cues, Fields, Mode, Pad, Point, Precision, Seat, Size, Sound};

impl Raybox {
    pub(super) fn walk(&mut self, seat: Seat, mut pad: Pad, cues: &mut Cues) {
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
            cues.play_for(seat, Sound::Step);
        }
        let (from, square) = (before.at.square(), player.at.square());
        let landing = self.maze.landing(square);
        if square != from && landing != square {
            player.appear((landing, self.maze.outlook(landing)));
            cues.play_for(seat, Sound::Teleport);
        } else if (self.maze.tile(from) == Tile::Tipped) != (self.maze.tile(square) == Tile::Tipped)
        {
            cues.play_for(seat, Sound::Jump);
        }
        if (player.at, player.angle) != (before.at, before.angle) {
            self.pose = None;
        }
        self.chart(seat, self.clock);
    }

    /// Adds to the map what lies along one ray, which sweeps the view as `clock` runs.
    pub(super) fn chart(&mut self, seat: Seat, clock: Fields) {
        let player = self.player(seat);
        let (from, ray) =
            (player.at, player.angle.turned(wave(clock, CHART_SWEEP).of(480)).facing());
        for step in 0..range(&self.maze, from, ray).min(AIM_RANGE).floor().max(1) {
            let corner = (from + ray * Fixed::whole(step)).square() - Point::new(1, 1);
            for square in Size::new(3, 3).points() {
                if let Some(index) = self.maze.size().index(corner + square) {
                    self.charted[index] = true;
                }
            }
        }
    }

    /// Works whatever is ahead. Walking up to it is enough, except for a secret.
    pub(super) fn operate(&mut self, seat: Seat, pad: Pad, cues: &mut Cues) {
        let player = self.player(seat);
        let (at, facing, used) = (player.at, player.angle.facing(), pad.pressed.has(Button::Use));
        // The rays to the sides find a door that is approached at a slant.
        for slant in [0, -1, 1] {
            let ray = facing + facing.right() * (Fixed::HALF * slant);
            let hit = trace(&self.maze, at, ray, Precision::default());
            let reach = if slant == 0 || used { USE_RANGE } else { USE_RANGE * 2 / 3 };
            if hit.distance > reach {
                continue;
            }
            let pushed = used || pad.held.has(Button::Up);
            match self.maze.tile(hit.square) {
                Tile::Door(index) if pushed || self.maze.door(index).is_hidden() => {
                    self.try_door(seat, index, used, cues);
                }
                Tile::Exit if used || pushed && hit.distance < EXIT_RANGE => {
                    self.try_exit(seat, cues)
                }
                _ => {}
            }
        }
    }

    fn try_door(&mut self, seat: Seat, index: u8, used: bool, cues: &mut Cues) {
        let door = *self.maze.door(index);
        if let Some(key) = door.missing_key(self.keys) {
            return self.refuse(seat, Notice::Needs(key), cues);
        }
        if door.is_hidden() {
            if !used {
                return self.players[seat.index()].tell(Notice::Hollow);
            }
            self.players[seat.index()].tell(Notice::Secret);
            self.award(seat, SECRET_POINTS, cues);
            cues.play(Sound::Secret);
        } else if door.held == 0 {
            cues.play_for(seat, Sound::Door);
        }
        self.maze.open(index);
        if matches!(door.kind, DoorKind::Locked(_)) {
            // A lock is progress, so a death does not send anybody back behind it.
            let player = self.player(seat);
            if self.maze.is_floor(player.at.square()) {
                self.checkpoints = [(player.at.square(), player.angle); 2];
            }
        }
    }

    fn try_exit(&mut self, seat: Seat, cues: &mut Cues) {
        if self.warden().is_some() {
            self.refuse(seat, Notice::Sealed, cues);
        } else if self.mode != Mode::Versus && self.phase == Phase::Playing {
            self.phase = Phase::Tally(0);
            self.shots.clear();
            self.players.iter_mut().for_each(|player| player.timers.wobble = WOBBLE_TIME);
            cues.play(Sound::Teleport);
        }
    }

    fn refuse(&mut self, seat: Seat, notice: Notice, cues: &mut Cues) {
        let player = &mut self.players[seat.index()];
        if player.is_told(Notice::Behind) {
            return;
        }
        if !player.is_told(notice) {
            cues.play_for(seat, Sound::Locked);
        }
        player.tell(notice);
    }

    /// Players who reach an item in the same field both get it.
    pub(super) fn pick_up(&mut self, cues: &mut Cues) {
        for index in 0..self.items.len() {
            let item = self.items[index];
            if let Some(taken) = item.taken {
                if self.mode == Mode::Versus && self.clock - taken >= RESTOCK_TIME {
                    self.items[index].taken = None;
                }
                continue;
            }
            for seat in Seat::BOTH {
                let player = self.player(seat);
                let wanted = item.prize != Prize::Medkit || player.health < FULL_HEALTH;
                if player.is_alive() && wanted && player.at.within(PICK_UP_RANGE, item.at) {
                    self.items[index].taken = Some(self.clock);
                    self.give(seat, item, cues);
                }
            }
        }
    }

    fn give(&mut self, seat: Seat, item: Item, cues: &mut Cues) {
        let player = &mut self.players[seat.index()];
        // The item itself is under the player's nose, where nothing can be seen.
        let ahead = player.at + player.angle.facing() * Fixed::percent(170);
        let (sound, points, color) = match item.prize {
            Prize::Gem => (Sound::Coin, GEM_POINTS, Color::cube(1, 5, 5)),
            Prize::Crown => (Sound::Bonus, CROWN_POINTS, Color::cube(5, 4, 0)),
            Prize::Medkit => {
                player.health = (player.health + MEDKIT).min(FULL_HEALTH);
                (Sound::Munch, 0, Color::cube(1, 5, 1))
            }
            Prize::Overdrive => {
                player.timers.overdrive = OVERDRIVE_TIME;
                player.tell(Notice::Overdrive);
                (Sound::PowerUp, 0, Color::cube(5, 5, 1))
            }
            Prize::Key(key) => {
                self.keys = self.keys.with(key);
                self.players.iter_mut().for_each(|player| player.tell(Notice::Found(key)));
                (Sound::Key, KEY_POINTS, key.color())
            }
        };
        cues.play_for(seat, sound);
        self.effects.spray(ahead, 6, color);
        if points > 0 {
            self.effects.popup(ahead, points, color);
            self.award(seat, points, cues);
        }
    }
}
