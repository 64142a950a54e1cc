//! The players' weapons: aiming and firing.

use super::damage::Blow;
use super::event::{Event, PlayerEvent};
use super::player::{FIRE, NEXT_WEAPON, Player};
use super::tracer::{distance_to_wall, is_in_sight};
use super::world::World;
use crate::games::raybox::level::{Fuse, MonsterKind, Shot, ShotKind, UpgradeKind, Weapon};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Fixed, Pad, Seat, Vector};

/// A living monster or rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foe {
    pub at: Vector,
    /// The share of its health that is left.
    pub health: Fixed,
    /// None for a rival.
    pub kind: Option<MonsterKind>,
    /// Whether it holds up a shield of its own.
    pub is_guarding: bool,
}

impl World {
    pub fn living_rivals(&self, seat: Seat) -> impl Iterator<Item = &Player> {
        self.other_players(seat).filter(|rival| self.is_versus() && rival.is_alive())
    }

    pub fn foes(&self, seat: Seat) -> impl Iterator<Item = Foe> {
        let monsters = self.living_monsters().map(|monster| Foe {
            at: monster.at,
            health: Fixed::ratio(monster.health as i32, monster.full_health as i32),
            kind: Some(monster.kind),
            is_guarding: monster.is_guarding(),
        });
        let rivals = self.living_rivals(seat).map(|rival| Foe {
            at: rival.at,
            health: Fixed::ratio(rival.health as i32, FULL_HEALTH as i32),
            kind: None,
            is_guarding: false,
        });
        monsters.chain(rivals)
    }

    /// The foe that a shot would be aimed at, if there were no barrels.
    pub fn foe_in_sights(&self, seat: Seat) -> Option<Foe> {
        let player = self.player(seat);
        let rated = self.foes(seat).filter_map(|foe| Some((self.aim_cost(player, foe.at)?, foe)));
        rated.min_by_key(|&(cost, _)| cost).map(|(_, foe)| foe)
    }

    /// The position of the foe or barrel that a shot would be aimed at.
    pub fn aim_target(&self, player: &Player) -> Option<Vector> {
        let foes = self.foes(player.seat).map(|foe| foe.at);
        let targets = foes.chain(self.barrels.iter().map(|barrel| barrel.at));
        let rated = targets.filter_map(|at| Some((self.aim_cost(player, at)?, at)));
        rated.min_by_key(|&(cost, _)| cost).map(|(_, at)| at)
    }

    /// How poor a target `at` is, if the gun can find it at all. Near and central is best.
    fn aim_cost(&self, player: &Player, at: Vector) -> Option<Fixed> {
        let facing = player.angle.direction();
        let ahead = (at - player.at).dot(facing);
        let aside = (at - player.at).dot(facing.turned_right()).abs();
        let is_in_cone =
            ahead > Fixed::ZERO && ahead < AIM_RANGE && aside < ahead * AIM_SLOPE + BODY_RADIUS;
        (is_in_cone && is_in_sight(&self.maze, player.at, at)).then_some(ahead + aside * 4)
    }

    pub fn change_weapon(&mut self, seat: Seat, weapon: Weapon, events: &mut Events<Event>) {
        let player = self.player_mut(seat);
        if player.weapon != weapon {
            player.weapon = weapon;
            player.timers.reload = player.timers.reload.max(SWAP_TIME);
            events.push(Event::Player(seat, PlayerEvent::ChangedWeapon));
        }
    }

    pub fn use_weapon(&mut self, seat: Seat, pad: Pad, events: &mut Events<Event>) {
        let player = self.player(seat);
        if pad.pressed.has(NEXT_WEAPON) {
            self.change_weapon(seat, player.next_weapon(), events);
        } else if player.timers.reload == 0 && !player.can_fire(player.weapon) {
            // The next weapon might be the launcher, which would be a nasty surprise at close
            // range.
            self.change_weapon(seat, Weapon::Blaster, events);
        } else if player.timers.reload == 0 && pad.held.has(FIRE) {
            self.fire(seat, events);
        }
    }

    fn fire(&mut self, seat: Seat, events: &mut Events<Event>) {
        let Player { at, angle, weapon, .. } = *self.player(seat);
        let reload = self.reload_time(weapon);
        let is_charged = self.is_capacitor_charged(self.player(seat));
        let player = self.player_mut(seat);
        player.timers.capacitor = CAPACITOR_TIME;
        player.timers.reload = if player.timers.overdrive > 0 { reload / 2 } else { reload };
        if weapon != Weapon::Blaster {
            *player.inventory.ammo_mut(weapon) -= 1;
        }
        events.push(Event::Player(seat, PlayerEvent::Fired(weapon)));
        self.make_noise(at, NOISE_STEPS, events);

        let target = self.aim_target(self.player(seat));
        let direction = target.map_or(angle.direction(), |target| (target - at).normalized());
        let shot = |kind, velocity| Shot::new(kind, at, velocity);
        if is_charged {
            self.fire_lance(seat, at, direction, events);
        }
        match weapon {
            Weapon::Blaster if self.upgrades.has(UpgradeKind::Trident) => {
                for direction in direction.fan(TRIDENT_BOLTS, TRIDENT_SPREAD) {
                    self.shots.push(shot(ShotKind::Bolt(seat), direction * BOLT_SPEED));
                }
            }
            Weapon::Blaster => self.shots.push(shot(ShotKind::Bolt(seat), direction * BOLT_SPEED)),
            Weapon::Launcher => {
                self.shots.push(shot(ShotKind::Rocket(seat), direction * ROCKET_SPEED))
            }
            Weapon::Scattergun => {
                for direction in direction.fan(PELLETS, PELLET_SPREAD) {
                    let pellet = shot(ShotKind::Pellet(seat), direction * BOLT_SPEED);
                    self.shots.push(Shot { ticks_left: PELLET_LIFE, ..pellet });
                }
            }
            Weapon::Lance => self.fire_lance(seat, at, direction, events),
        }
    }

    fn fire_lance(
        &mut self,
        seat: Seat,
        from: Vector,
        direction: Vector,
        events: &mut Events<Event>,
    ) {
        let length = distance_to_wall(&self.maze, from, direction);
        events.push(Event::Player(seat, PlayerEvent::LanceBeam { end: from + direction * length }));
        let is_in_beam = |at: Vector| {
            (Fixed::ZERO..length).contains(&(at - from).dot(direction))
                && (at - from).dot(direction.turned_right()).abs() < BOLT_REACH
        };
        self.wound_monsters(Blow::shot(LANCE.hits, seat), |_, at| is_in_beam(at), events);
        self.hit_rivals(seat, LANCE.hits, is_in_beam, events);
        for barrel in self.barrels.iter_mut().filter(|barrel| is_in_beam(barrel.at)) {
            barrel.fuse = Some(Fuse { ticks_left: 0, lit_by: Some(seat) });
        }
    }
}
