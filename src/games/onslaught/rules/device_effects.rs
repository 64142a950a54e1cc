//! What sets each device off, and what it then does.

use super::device::{Device, DeviceState};
use super::event::{Event, Events};
use super::world::World;
use crate::games::onslaught::level::{
    DeviceKind, Maze, MissileKind, Tile, square_area, square_centre,
};
use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rect, Size};

impl World {
    pub fn update_devices(&mut self, events: &mut Events) {
        for index in 0..self.devices.len() {
            let mut device = self.devices[index];
            if device.state == DeviceState::Ready && self.is_set_off(&device) {
                device.trigger();
                events.push(Event::DeviceTriggered(device.kind, device.centre()));
            }
            device.state = match device.state {
                DeviceState::Ready | DeviceState::Spent { left: 0 } => DeviceState::Ready,
                DeviceState::Spent { left } => DeviceState::Spent { left: left - 1 },
                DeviceState::Triggered { left: 0 } => {
                    self.operate(&device, events);
                    DeviceState::Spent { left: device.kind.spec().recovery }
                }
                DeviceState::Triggered { left } => DeviceState::Triggered { left: left - 1 },
            };
            self.devices[index] = device;
        }
    }

    /// A shot that sets a device off is used up.
    fn is_set_off(&mut self, device: &Device) -> bool {
        let maze = &self.maze;
        let area = square_area(device.square).grown(-1);
        let is_shot =
            self.shots.extract_if(.., |shot| maze.overlaps(area, shot.hitbox())).count() > 0;
        let mut living = self.heroes.iter().filter(|hero| hero.is_alive());
        is_shot || living.any(|hero| device.hangs_over(hero.centre(), maze))
    }

    fn operate(&mut self, device: &Device, events: &mut Events) {
        events.push(Event::DeviceActed(device.kind, device.centre()));
        match device.kind {
            DeviceKind::Keg => self.blast(device, events),
            DeviceKind::Lever => self.maze.reverse_belts(),
            DeviceKind::Bell => {
                for monster in self.monsters.iter_mut().filter(|monster| !monster.is_shimmering()) {
                    monster.daze(BELL_DAZE);
                }
            }
            DeviceKind::Icicle => self.missiles.push(device.falling_icicle()),
        }
    }

    /// A blast goes through walls, armour and shields.
    fn blast(&mut self, keg: &Device, events: &mut Events) {
        let is_reached = |maze: &Maze, at: Point| maze.is_within(BLAST_RADIUS, keg.centre(), at);
        self.kill_monsters_if(|monster, maze| is_reached(maze, monster.body.centre()), events);
        for other in self.devices.iter_mut().filter(|other| other.kind == DeviceKind::Keg) {
            if is_reached(&self.maze, other.centre()) {
                other.trigger();
            }
        }
        let side = 2 * (BLAST_RADIUS / TILE) + 1;
        for square in Rect::centred_on(keg.square, Size::new(side, side)).points() {
            let is_crate = matches!(self.maze.tile(square), Tile::Crate { .. });
            if is_crate && is_reached(&self.maze, square_centre(square)) {
                self.maze.set(square, Tile::Open);
                events.push(Event::CrateBroken(square_centre(square)));
            }
        }
    }

    pub fn kill_monsters_under_icicles(&mut self, events: &mut Events) {
        let icicles = self.missiles.iter().filter(|missile| missile.kind == MissileKind::Icicle);
        for area in Vec::from_iter(icicles.map(|icicle| icicle.body.area)) {
            let splinters =
                Rect { x: area.x - ICICLE_SPLINTERS, w: area.w + 2 * ICICLE_SPLINTERS, ..area };
            self.kill_monsters_if(|monster, maze| monster.is_hit_by(splinters, maze), events);
        }
    }
}
