//! What a pack does about a player who camps: one who keeps firing from the same spot.

use super::event::Event;
use super::monster::Monster;
use super::player::Player;
use super::tracer::is_in_sight;
use super::world::World;
use crate::games::raybox::level::Movement;
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Fixed};

impl World {
    /// A pack stops short of a camper's line of fire, and marks the floor under them. Otherwise it
    /// would file through a doorway into the gun. A boss's guards leave that to the boss.
    pub fn besiege_campers(&mut self, events: &mut Events<Event>) {
        if self.awake_boss().is_some() {
            return;
        }
        let campers = self.living_players().filter(|player| player.is_camping());
        for camper in Vec::from_iter(campers.copied()) {
            let pack = Vec::from_iter(
                (0..self.monsters.len())
                    .filter(|&index| is_hunting(&self.monsters[index], &camper)),
            );
            if pack.len() < SMALLEST_PACK {
                continue;
            }
            for &index in &pack {
                self.keep_out_of_sight(index, &camper);
            }
            let is_marked =
                self.eruptions.iter().any(|mark| mark.at.is_within(ERUPTION_RADIUS, camper.at));
            if !is_marked {
                let thrower = self.monsters[pack[0]];
                events.push(Event::CamperMarked { from: thrower.at, at: camper.at });
                self.mark_eruption(camper.at, Some(thrower.kind), events);
            }
        }
    }

    fn keep_out_of_sight(&mut self, index: usize, camper: &Player) {
        let monster = &mut self.monsters[index];
        let would_be_seen = monster.waypoint.is_some_and(|next| {
            (next - camper.at).dot(camper.angle.direction()) > Fixed::ZERO
                && is_in_sight(&self.maze, camper.at, next)
        });
        if would_be_seen && !monster.sees_prey {
            monster.waypoint = None;
            monster.target = monster.at;
        }
    }
}

/// Whether `monster` is near `player`, and either sees its prey or knows the way.
fn is_hunting(monster: &Monster, player: &Player) -> bool {
    monster.is_awake()
        && monster.grudge.is_none()
        && monster.movement() != Movement::Stationary
        && (monster.sees_prey || monster.waypoint.is_some())
        && monster.at.is_within(HUNT_RANGE, player.at)
}
