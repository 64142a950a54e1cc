//! The players' weapons: aiming and firing.

use super::event::{Event, PlayerEvent};
use super::monster::Monster;
use super::player::{FIRE, NEXT_WEAPON, Player};
use super::tracer::{in_sight, range};
use super::world::World;
use crate::games::raybox::level::{Barrel, Fixed, Missile, MonsterKind, Shot, Vector, Weapon, fan};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Pad, Seat, Ticks};

/// A monster, or the rival in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Foe {
    pub at: Vector,
    /// The share of its health that is left.
    pub health: Fixed,
    pub kind: Option<MonsterKind>,
    /// A knight behind his shield.
    pub guarding: bool,
}

impl World {
    pub fn rivals(&self, seat: Seat) -> impl Iterator<Item = &Player> {
        self.others(seat).filter(|rival| self.is_versus() && rival.is_alive())
    }

    pub fn foes(&self, seat: Seat) -> impl Iterator<Item = Foe> {
        let share = |left: u32, full: u32| Fixed::ratio(left as i32, full as i32);
        let rivals = self.rivals(seat).map(move |rival| Foe {
            at: rival.at,
            health: share(rival.health, FULL_HEALTH),
            kind: None,
            guarding: false,
        });
        let monsters =
            self.living_monsters().map(move |monster @ &Monster { at, health, kind, .. }| Foe {
                at,
                health: share(health, monster.full_health),
                kind: Some(kind),
                guarding: monster.is_guarding(),
            });
        monsters.chain(rivals)
    }

    /// The foe that a shot would be aimed at.
    pub fn foe_in_sights(&self, seat: Seat) -> Option<Foe> {
        let player = self.player(seat);
        let ranked = self.foes(seat).filter_map(|foe| Some((self.aim_cost(player, foe.at)?, foe)));
        ranked.min_by_key(|&(cost, _)| cost).map(|(_, foe)| foe)
    }

    /// How poor a target `at` is, if the gun can find it at all. Near and central is best.
    fn aim_cost(&self, player: &Player, at: Vector) -> Option<Fixed> {
        let (facing, offset) = (player.angle.facing(), at - player.at);
        let (ahead, aside) = (offset.dot(facing), offset.dot(facing.right()).abs());
        let covered = ahead > Fixed::ZERO && ahead < AIM_RANGE && aside < ahead * AIM_SLOPE + BODY;
        (covered && in_sight(&self.maze, player.at, at)).then_some(ahead + aside * 4)
    }

    pub fn raise(&mut self, seat: Seat, weapon: Weapon, events: &mut Events<Event>) {
        let player = &mut self.players[seat.index()];
        if player.weapon != weapon {
            (player.weapon, player.timers.reload) = (weapon, player.timers.reload.max(SWAP_TIME));
            events.push(Event::Player(seat, PlayerEvent::ChangedWeapon));
        }
    }

    pub fn use_weapon(&mut self, seat: Seat, pad: Pad, events: &mut Events<Event>) {
        let player = self.player(seat);
        if pad.pressed.has(NEXT_WEAPON) {
            self.raise(seat, player.next_weapon(), events);
        } else if player.timers.reload == 0 && !player.can_fire(player.weapon) {
            // Never to the launcher, which would be a nasty surprise at close range.
            self.raise(seat, Weapon::Blaster, events);
        } else if player.timers.reload == 0 && pad.held.has(FIRE) {
            self.fire(seat, events);
        }
    }

    /// The foe or barrel that a shot would be aimed at.
    pub fn aim(&self, player: &Player) -> Option<Vector> {
        let targets =
            self.foes(player.seat).map(|foe| foe.at).chain(self.barrels.iter().map(|it| it.0));
        let ranked = targets.filter_map(|at| Some((self.aim_cost(player, at)?, at)));
        ranked.min_by_key(|&(cost, _)| cost).map(|(_, at)| at)
    }

    fn fire(&mut self, seat: Seat, events: &mut Events<Event>) {
        let player = &mut self.players[seat.index()];
        let (at, weapon) = (player.at, player.weapon);
        player.timers.reload =
            weapon_stats(weapon).reload >> u32::from(player.timers.overdrive > 0);
        player.ammo[weapon as usize] -= u32::from(weapon != Weapon::Blaster);
        events.push(Event::Player(seat, PlayerEvent::Fired(weapon)));
        let player = self.player(seat);
        let way = self.aim(player).map_or(player.angle.facing(), |target| (target - at).unit());
        let shot = |missile, velocity| Shot { missile, at, velocity, life: Ticks::MAX };
        match weapon {
            Weapon::Blaster => self.shots.push(shot(Missile::Bolt(seat), way * BOLT_SPEED)),
            Weapon::Launcher => self.shots.push(shot(Missile::Rocket(seat), way * ROCKET_SPEED)),
            Weapon::Scattergun => self.shots.extend(fan(way, PELLETS, PELLET_SPREAD).map(|way| {
                Shot { life: PELLET_LIFE, ..shot(Missile::Pellet(seat), way * BOLT_SPEED) }
            })),
            Weapon::Lance => self.beam(seat, at, way, events),
        }
    }

    fn beam(&mut self, seat: Seat, from: Vector, way: Vector, events: &mut Events<Event>) {
        let (length, hits) = (range(&self.maze, from, way), weapon_stats(Weapon::Lance).hits);
        events.push(Event::Player(seat, PlayerEvent::Beam(from + way * length)));
        let crosses = |at: Vector| {
            (Fixed::ZERO..length).contains(&(at - from).dot(way))
                && (at - from).dot(way.right()).abs() < BOLT_REACH
        };
        self.wound_all(hits, seat, |_, at| crosses(at), events);
        for rival in Vec::from_iter(self.rivals(seat).filter(|it| crosses(it.at)).map(|it| it.seat))
        {
            self.hit_rival(seat, rival, hits, events);
        }
        for (_, barrel) in self.barrels.iter_mut().filter(|(at, _)| crosses(*at)) {
            *barrel = Barrel::Lit(0, Some(seat));
        }
    }
}
