//! Chooses a foe and a weapon, keeps its distance, and dodges.

use super::intent::{Intent, is_clear, nearest_other};
use super::reflexes::Reflexes;
use crate::games::raybox::level::{Fixed, Missile, MonsterKind, Vector, Weapon, wave};
use crate::games::raybox::rules::{Foe, NEXT_WEAPON, Player, World, in_sight};
use crate::games::raybox::tuning::*;
use crate::machine::Ticks;

const FIGHT_RANGE: Fixed = Fixed::percent(650);

/// After this long without hurting a foe it walks on for a while.
const STALEMATE: Ticks = 300;
const WALK_ON: Ticks = 100;
/// It thinks about changing its weapon this often.
const WEAPON_RETHINK: Ticks = 60;
/// An unsteady aim strays one way and back in this time.
const SWAY_TIME: Ticks = 85;
const PATIENCE: Ticks = 300;
const LURK: Ticks = 90;
const WEAVE: Ticks = 64;

#[derive(Default)]
pub struct Fighter {
    foe_seen_for: Ticks,
    /// How long it takes to react to the foe that it has seen.
    reaction: Ticks,
    calm_for: Ticks,
    futile_for: Ticks,
    /// The health of all its foes together.
    foes_health: Fixed,
    weapon: Option<Weapon>,
    dodges_right: bool,
}

impl Fighter {
    /// What to do about its foes, if anything.
    pub fn decide(&mut self, world: &World, me: &Player, reflexes: &Reflexes) -> Option<Intent> {
        let foe = choose_foe(world, me);
        let health = world.foes(me.seat).fold(Fixed::ZERO, |sum, foe| sum + foe.health);
        let futile = std::mem::replace(&mut self.foes_health, health) == health
            && (foe.is_some() || self.futile_for > STALEMATE);
        self.futile_for = if futile { (self.futile_for + 1) % (STALEMATE + WALK_ON) } else { 0 };
        if let Some(foe) = foe.filter(|_| self.foe_seen_for == 0) {
            let behind = (foe.at - me.at).dot(me.angle.facing()) < Fixed::ZERO;
            self.reaction = if behind { reflexes.surprise } else { reflexes.reaction };
        }
        self.foe_seen_for = if foe.is_some() { self.foe_seen_for + 1 } else { 0 };
        self.calm_for = if foe.is_some() { 0 } else { self.calm_for + 1 };
        // Rivals who mirror each other can circle a maze for ever, so now and then one lies in wait.
        let patience = PATIENCE * (2 + me.seat.index() as Ticks) / 2;
        match foe {
            Some(foe) if self.foe_seen_for > self.reaction && self.futile_for <= STALEMATE => {
                Some(self.fight(world, me, foe, reflexes))
            }
            _ if world.is_versus()
                && world.others(me.seat).count() == 1
                && self.calm_for % (patience + LURK) > patience =>
            {
                Some(Intent::facing((nearest_other(world, me).at - me.at).bearing()))
            }
            _ => None,
        }
    }

    fn fight(&mut self, world: &World, me: &Player, foe: Foe, reflexes: &Reflexes) -> Intent {
        let (ahead, distance) = ((foe.at - me.at).unit(), (foe.at - me.at).length());
        if (self.foe_seen_for - self.reaction) % WEAPON_RETHINK == 1 {
            self.weapon = Some(choose_weapon(me, foe, distance));
        }
        let swap = self.weapon.is_some_and(|weapon| weapon != me.weapon && me.can_fire(weapon));
        let (nearest, farthest) = match foe.kind {
            // He must be let in close before he will swing.
            Some(MonsterKind::Knight) if foe.guarding && me.weapon != Weapon::Lance => (0, 200),
            Some(MonsterKind::Crab | MonsterKind::Bat | MonsterKind::Knight) => (200, 450),
            Some(kind) if kind.is_boss() => (380, 600),
            _ => (260, 500),
        };
        let is_safe = |way: Vector| {
            let to = me.at + way * Fixed::percent(80);
            (world.maze.is_floor(to.square())
                || world.maze.door_at(to.square()).is_some_and(|it| it.gap == Fixed::ONE))
                && is_clear(&world.maze, me.at, to, BODY * 2 / 3)
        };
        let aside = |right: bool| if right { ahead.right() } else { Vector::ZERO - ahead.right() };
        self.dodges_right ^= !is_safe(aside(self.dodges_right));
        let beat = (self.foe_seen_for - self.reaction) % Reflexes::BEAT;
        let go = if beat < reflexes.dodging
            && self.should_dodge(world, me)
            && is_safe(aside(self.dodges_right))
        {
            Some(aside(self.dodges_right))
        } else if distance < Fixed::percent(nearest) {
            Some(Vector::ZERO - ahead).filter(|&way| is_safe(way))
        } else {
            Some(ahead).filter(|&way| distance > Fixed::percent(farthest) && is_safe(way))
        };
        let reckless = |at: Vector| {
            at.within(BLAST_HURT_RANGE + BODY, me.at)
                && (me.weapon == Weapon::Launcher || world.barrels.iter().any(|it| it.0 == at))
        };
        // A hand that sways fires when it thinks that it is on target, and so misses.
        let face = ahead.bearing().turned(
            wave(world.clock + 17 * me.seat.index() as Ticks, SWAY_TIME).of(reflexes.sway.0),
        );
        let on_target = world.foe_in_sights(me.seat).is_some()
            || reflexes.sway.0 > 0 && me.angle.turn_to(ahead.bearing()).abs() < reflexes.sway.0;
        let fire =
            !swap && beat < reflexes.firing && on_target && !world.aim(me).is_some_and(reckless);
        Intent {
            go,
            fighting: true,
            fire,
            press: swap.then_some(NEXT_WEAPON),
            ..Intent::facing(face)
        }
    }

    fn should_dodge(&self, world: &World, me: &Player) -> bool {
        if world.is_versus() {
            // Nobody can dodge a bolt on sight, so it weaves.
            return self.foe_seen_for % (WEAVE + 10 * me.seat.index() as Ticks) < WEAVE / 3;
        }
        world.shots.iter().filter(|shot| matches!(shot.missile, Missile::Fireball { .. })).any(
            |shot| {
                let (way, offset) = (shot.velocity.unit(), me.at - shot.at);
                (Fixed::ZERO..Fixed::whole(3)).contains(&offset.dot(way))
                    && offset.dot(way.right()).abs() < FIREBALL_REACH + Fixed::percent(6)
            },
        )
    }
}

/// The nearest that it can hurt, with a leaning to what it already faces.
fn choose_foe(world: &World, me: &Player) -> Option<Foe> {
    let reach = |foe: &Foe| {
        if foe.kind.is_some_and(|kind| kind == MonsterKind::Turret || kind.is_boss()) {
            AIM_RANGE - Fixed::ONE
        } else if foe.kind.is_none() {
            NOTICE_RANGE
        } else {
            FIGHT_RANGE
        }
    };
    let seen = world
        .foes(me.seat)
        .filter(|foe| foe.at.within(reach(foe), me.at) && in_sight(&world.maze, me.at, foe.at));
    let open = seen.filter(|foe| {
        !world.boss().is_some_and(|boss| boss.at == foe.at && world.pylons(boss).next().is_some())
    });
    open.min_by_key(|foe| {
        (foe.at - me.at).length() + Fixed(me.angle.turn_to((foe.at - me.at).bearing()).abs() * 8)
    })
}

fn choose_weapon(me: &Player, foe: Foe, distance: Fixed) -> Weapon {
    let hits = foe.kind.map_or(5, |kind| monster_stats(kind).health);
    let suits = |weapon| match weapon {
        Weapon::Launcher => hits >= 5 && distance > Fixed::whole(3),
        Weapon::Lance => hits >= 3 || weapon == me.weapon,
        Weapon::Scattergun => {
            distance < Fixed::percent(if weapon == me.weapon { 650 } else { 400 })
        }
        Weapon::Blaster => true,
    };
    // Changing takes time, so it keeps a special weapon that will do.
    let mut choices = Some(me.weapon)
        .filter(|&it| it != Weapon::Blaster)
        .into_iter()
        .chain(Weapon::ALL.into_iter().rev());
    choices.find(|&weapon| me.can_fire(weapon) && suits(weapon)).unwrap_or(Weapon::Blaster)
}
