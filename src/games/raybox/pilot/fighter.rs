//! Chooses a foe and a weapon, keeps its distance and dodges, as well as its reflexes allow.

use super::intent::{Intent, can_walk_straight};
use super::temperament::Temperament;
use crate::games::raybox::level::{Attack, Defence, MonsterKind, ShotKind, UpgradeKind, Weapon};
use crate::games::raybox::rules::{Foe, Monster, NEXT_WEAPON, Player, State, World, is_in_sight};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, BySkill, Fixed, Ticks, Vector, sine_wave};
use std::ops::RangeInclusive;

/// It fights an ordinary monster from this near.
const FIGHT_RANGE: Fixed = Fixed::percent(650);
/// With the phase step, it strafes when a fireball is this near.
const PHASING_RANGE: Fixed = Fixed::whole(3);
/// A fight in which no foe has been hurt for this long is a stalemate.
const STALEMATE_TIME: Ticks = 300;
/// After a stalemate it ignores its foes, and walks on, for this long.
const WALK_ON_TIME: Ticks = 100;
/// It thinks about changing its weapon this often.
const WEAPON_CHOICE_INTERVAL: Ticks = 60;
/// An unsteady aim strays one way and back in this time.
const SWAY_PERIOD: Ticks = 85;
/// The first seat searches for a lone rival for this long, and later seats for longer.
const SEARCH_TIME: Ticks = 300;
/// After a search that found nobody it lies in wait for this long.
const AMBUSH_TIME: Ticks = 90;
/// Against a rival it sidesteps about this often.
const WEAVE_PERIOD: Ticks = 64;
/// A fight goes in cycles this long, and a bot fires and dodges only in the first part of each.
const FIGHT_CYCLE: Ticks = 60;

/// How late and how unsteady a pilot is.
#[derive(Clone, Copy)]
pub struct Reflexes {
    /// The time from seeing a foe ahead to doing something about it.
    reaction_ahead: Ticks,
    /// The time that it takes to react to a foe behind it.
    reaction_behind: Ticks,
    /// The most that it turns in a tick.
    pub fastest_turn: i32,
    /// Its aim strays this far each way. The weapons forgive about eleven degrees.
    sway: Angle,
    /// It may fire for this much of each [`FIGHT_CYCLE`].
    firing_time: Ticks,
    /// It may dodge for this much of each [`FIGHT_CYCLE`].
    dodging_time: Ticks,
}

impl Reflexes {
    /// The pilot of the demo, which shows that a level can be won.
    pub const PILOT: Self = Self {
        reaction_ahead: 12,
        reaction_behind: 12,
        fastest_turn: 40,
        sway: Angle(0),
        firing_time: FIGHT_CYCLE,
        dodging_time: FIGHT_CYCLE,
    };

    pub const OF_BOTS: BySkill<Self> = BySkill {
        easy: Self {
            reaction_ahead: 40,
            reaction_behind: 80,
            fastest_turn: 22,
            sway: Angle::degrees(30),
            firing_time: 28,
            dodging_time: 0,
        },
        normal: Self {
            reaction_ahead: 25,
            reaction_behind: 50,
            fastest_turn: 32,
            sway: Angle::degrees(22),
            firing_time: 45,
            dodging_time: 30,
        },
        hard: Self {
            reaction_ahead: 15,
            reaction_behind: 30,
            fastest_turn: 40,
            sway: Angle::degrees(16),
            firing_time: 60,
            dodging_time: 52,
        },
    };
}

#[derive(Default)]
pub struct Fighter {
    /// How long it has had a foe in sight.
    foe_seen_for: Ticks,
    /// How long it has had none in sight.
    alone_for: Ticks,
    /// How long it takes to react to the foe that it has seen.
    reaction_time: Ticks,
    /// How long it has fought without hurting a foe. It goes on counting through the walk after
    /// a stalemate.
    no_damage_for: Ticks,
    /// The health of all its foes together, as it was a tick ago.
    foes_health: Fixed,
    wanted_weapon: Option<Weapon>,
    dodges_right: bool,
}

impl Fighter {
    /// What to do about its foes, if anything.
    pub fn decide(
        &mut self,
        world: &World,
        me: &Player,
        reflexes: &Reflexes,
        temperament: &Temperament,
    ) -> Option<Intent> {
        let foe = choose_foe(world, me);
        // A boss's defences make for long waits that are no stalemate.
        let is_boss = |foe: Foe| foe.kind.is_some_and(MonsterKind::is_boss);
        self.watch_for_stalemate(world, me, foe.is_some_and(|foe| !is_boss(foe)));
        let Some(foe) = foe else {
            self.foe_seen_for = 0;
            self.alone_for += 1;
            let lies_in_wait = !temperament.stalks && self.should_ambush(world, me);
            return lies_in_wait.then(|| Intent::facing_nearest_player(world, me));
        };
        if self.foe_seen_for == 0 {
            let is_behind = (foe.at - me.at).dot(me.angle.direction()) < Fixed::ZERO;
            self.reaction_time =
                if is_behind { reflexes.reaction_behind } else { reflexes.reaction_ahead };
        }
        self.foe_seen_for += 1;
        self.alone_for = 0;
        let has_reacted = self.foe_seen_for > self.reaction_time;
        if !has_reacted || self.is_walking_on() {
            return None;
        }
        let fight = self.fight(world, me, foe, reflexes, temperament);
        let warded_boss = world.boss().filter(|boss| boss.at == foe.at && world.is_warded(boss));
        Some(match warded_boss {
            Some(_) if self.should_dodge(world, me) => Intent { fires: false, ..fight },
            Some(boss) => outwit(world, me, boss, fight),
            None => fight,
        })
    }

    fn watch_for_stalemate(&mut self, world: &World, me: &Player, has_foe: bool) {
        let foes_health = world.foes(me.seat).fold(Fixed::ZERO, |sum, foe| sum + foe.health);
        if foes_health == self.foes_health && (has_foe || self.is_walking_on()) {
            self.no_damage_for = (self.no_damage_for + 1) % (STALEMATE_TIME + WALK_ON_TIME);
        } else {
            self.no_damage_for = 0;
        }
        self.foes_health = foes_health;
    }

    fn is_walking_on(&self) -> bool {
        self.no_damage_for > STALEMATE_TIME
    }

    /// Two rivals who mirror each other can circle a maze for ever, so now and then one waits.
    fn should_ambush(&self, world: &World, me: &Player) -> bool {
        let search_time = SEARCH_TIME * (2 + me.seat.index() as Ticks) / 2;
        world.is_versus()
            && world.other_players(me.seat).count() == 1
            && self.alone_for % (search_time + AMBUSH_TIME) > search_time
    }

    fn fight(
        &mut self,
        world: &World,
        me: &Player,
        foe: Foe,
        reflexes: &Reflexes,
        temperament: &Temperament,
    ) -> Intent {
        let fighting_for = self.foe_seen_for - self.reaction_time;
        if fighting_for % WEAPON_CHOICE_INTERVAL == 1 {
            self.wanted_weapon = Some(choose_weapon(me, foe));
        }
        let changes_weapon =
            self.wanted_weapon.is_some_and(|weapon| weapon != me.weapon && me.can_fire(weapon));

        let time_in_cycle = fighting_for % FIGHT_CYCLE;
        let may_dodge = time_in_cycle < reflexes.dodging_time;
        let movement = self.choose_movement(world, me, foe, may_dodge, temperament);

        // A hand that sways fires when it thinks that it is on target, and so misses.
        let true_angle = (foe.at - me.at).normalized().angle();
        let sway_clock = world.clock + 17 * me.seat.index() as Ticks;
        let sway = sine_wave(sway_clock, SWAY_PERIOD).mul_round(reflexes.sway.0);
        let seems_on_target = world.foe_in_sights(me.seat).is_some()
            || me.angle.turn_to(true_angle).abs() < reflexes.sway.0;
        let fires = !changes_weapon
            && time_in_cycle < reflexes.firing_time
            && seems_on_target
            && !would_blast_itself(world, me);
        Intent {
            movement,
            is_fighting: true,
            fires,
            press: changes_weapon.then_some(NEXT_WEAPON),
            ..Intent::facing(true_angle.turned(sway))
        }
    }

    fn choose_movement(
        &mut self,
        world: &World,
        me: &Player,
        foe: Foe,
        may_dodge: bool,
        temperament: &Temperament,
    ) -> Option<Vector> {
        let towards = (foe.at - me.at).normalized();
        let sidestep = |to_right: bool| {
            if to_right { towards.turned_right() } else { -towards.turned_right() }
        };
        if !is_safe_step(world, me, sidestep(self.dodges_right)) {
            self.dodges_right = !self.dodges_right;
        }
        let dodge = sidestep(self.dodges_right);
        if may_dodge && self.should_dodge(world, me) && is_safe_step(world, me, dodge) {
            return Some(dodge);
        }
        let distance = (foe.at - me.at).length() / temperament.distance;
        let best_distances = best_distances(world, me, foe);
        if best_distances.contains(&distance) {
            return None;
        }
        let direction = if distance < *best_distances.start() { -towards } else { towards };
        is_safe_step(world, me, direction).then_some(direction)
    }

    fn should_dodge(&self, world: &World, me: &Player) -> bool {
        if world.is_versus() {
            // Nobody can dodge a bolt on sight, so it weaves. Each seat has its own rhythm.
            let period = WEAVE_PERIOD + 10 * me.seat.index() as Ticks;
            return self.foe_seen_for % period < WEAVE_PERIOD / 3;
        }
        if world.awake_boss().is_some_and(|boss| boss.parries(me)) {
            return true;
        }
        let mut fireballs =
            world.shots.iter().filter(|shot| matches!(shot.kind, ShotKind::Fireball { .. }));
        if world.upgrades.has(UpgradeKind::PhaseStep) {
            // Any sidestep will do, so it need not judge where they are going.
            return !world.is_phased(me)
                && fireballs.any(|fireball| fireball.at.is_within(PHASING_RANGE, me.at));
        }
        fireballs.any(|fireball| {
            let direction = fireball.velocity.normalized();
            let distance_to_go = (me.at - fireball.at).dot(direction);
            let misses_by = (me.at - fireball.at).dot(direction.turned_right()).abs();
            (Fixed::ZERO..Fixed::whole(3)).contains(&distance_to_go)
                && misses_by < FIREBALL_REACH + Fixed::percent(6)
        })
    }
}

/// What becomes of `fight` while no shot can hurt `boss`: it saves its ammunition, and uses the pods
/// on a shell.
fn outwit(world: &World, me: &Player, boss: &Monster, fight: Intent) -> Intent {
    /// It shoots a pod that is this near to the boss.
    const POD_RANGE: Fixed = Fixed(BLAST_RANGE.0 - BODY_RADIUS.0 / 2);
    /// It stands this far beyond a pod, so that the boss walks up to that.
    const LURE_DISTANCE: Fixed = Fixed::percent(220);
    let has_shell = matches!(boss.defence(), Some(Defence::Shell { .. }));
    if !has_shell || me.weapon == Weapon::Launcher {
        return Intent { fires: fight.fires && has_shell, ..fight };
    }
    let maze = &world.maze;
    let pods = world.barrels.iter().map(|pod| pod.at).filter(|&pod| is_in_sight(maze, me.at, pod));
    let is_ripe = |pod: &Vector| {
        pod.is_within(POD_RANGE, boss.at) && !pod.is_within(BLAST_DAMAGE_RANGE + BODY_RADIUS, me.at)
    };
    if let Some(pod) = pods.clone().find(is_ripe) {
        let is_on_pod = world.aim_target(me).is_some_and(|at| at != boss.at && is_ripe(&at));
        let towards = (pod - me.at).normalized();
        // The boss herself may be in the way of the sights.
        let is_hidden = !is_on_pod && me.turn_to_face(pod).abs() < Angle::degrees(8).0;
        let aside = towards.turned_right();
        let aside = if aside.dot(pod - boss.at) > Fixed::ZERO { aside } else { -aside };
        return Intent {
            movement: is_hidden.then_some(aside),
            is_fighting: true,
            needs_exact_aim: true,
            fires: is_on_pod,
            ..Intent::facing(towards.angle())
        };
    }
    let lures = pods.map(|pod| maze.shove(pod, (pod - boss.at).normalized(), LURE_DISTANCE));
    let lure = lures
        .filter(|&lure| maze.is_floor(lure.square()) && is_in_sight(maze, me.at, lure))
        .min_by_key(|&lure| (lure - me.at).length());
    match lure {
        Some(lure) if !lure.is_within(Fixed::HALF, me.at) => {
            let direction = (lure - me.at).normalized();
            // It keeps its eyes on the boss as it goes.
            Intent { movement: Some(direction), is_evading: true, fires: false, ..fight }
        }
        _ => Intent { fires: false, ..fight },
    }
}

fn is_safe_step(world: &World, me: &Player, direction: Vector) -> bool {
    let to = me.at + direction * Fixed::percent(80);
    let is_open_door = world.maze.door_at(to.square()).is_some_and(|door| door.gap == Fixed::ONE);
    (world.maze.is_floor(to.square()) || is_open_door)
        && can_walk_straight(&world.maze, me.at, to, BODY_RADIUS * 2 / 3)
}

fn would_blast_itself(world: &World, me: &Player) -> bool {
    !world.upgrades.has(UpgradeKind::Fireproof)
        && world.aim_target(me).is_some_and(|target| {
            let explodes = me.weapon == Weapon::Launcher
                || world.barrels.iter().any(|barrel| barrel.at == target);
            explodes && target.is_within(BLAST_DAMAGE_RANGE + BODY_RADIUS, me.at)
        })
}

/// The distances from `foe` that it tries to stay at.
fn best_distances(world: &World, me: &Player, foe: Foe) -> RangeInclusive<Fixed> {
    let is_dazed = |boss: &Monster| boss.at == foe.at && matches!(boss.state, State::Dazed { .. });
    if world.boss().is_some_and(is_dazed) {
        Fixed::percent(200)..=Fixed::percent(350)
    } else if foe.is_guarding && me.weapon != Weapon::Lance {
        // A monster lowers its shield only to attack, so it must be let in close.
        Fixed::ZERO..=Fixed::percent(200)
    } else if foe.kind.is_some_and(|kind| kind.spec().attacks == [Attack::Melee]) {
        Fixed::percent(200)..=Fixed::percent(450)
    } else if foe.kind.is_some_and(MonsterKind::is_boss) {
        Fixed::percent(380)..=Fixed::percent(600)
    } else {
        Fixed::percent(260)..=Fixed::percent(500)
    }
}

/// The nearest foe that it can hurt, with a leaning to what it already faces.
fn choose_foe(world: &World, me: &Player) -> Option<Foe> {
    let is_invulnerable = |foe: &Foe| {
        world.boss().is_some_and(|boss| boss.at == foe.at && world.is_shielded_by_others(boss))
    };
    let candidates = world.foes(me.seat).filter(|foe| {
        foe.at.is_within(fight_range(foe), me.at)
            && is_in_sight(&world.maze, me.at, foe.at)
            && !is_invulnerable(foe)
    });
    // A right angle of turning counts as two squares of distance.
    candidates.min_by_key(|foe| {
        let is_warded = world.boss().is_some_and(|boss| boss.at == foe.at && world.is_warded(boss));
        let cost = (foe.at - me.at).length() + Fixed(me.turn_to_face(foe.at).abs() * 8);
        (is_warded, cost)
    })
}

/// It starts a fight from this near.
fn fight_range(foe: &Foe) -> Fixed {
    let Some(kind) = foe.kind else { return NOTICE_RANGE };
    let attacks_from_afar = kind.is_boss() || kind.spec().notice_range > NOTICE_RANGE;
    if attacks_from_afar { AIM_RANGE - Fixed::ONE } else { FIGHT_RANGE }
}

fn choose_weapon(me: &Player, foe: Foe) -> Weapon {
    let distance = (foe.at - me.at).length();
    let hits_to_kill = foe.kind.map_or(FULL_HEALTH / RIVAL_HIT_DAMAGE, |kind| kind.spec().health);
    let will_do = |weapon: Weapon| {
        let is_in_hand = weapon == me.weapon;
        let suits_foe = match weapon {
            Weapon::Launcher => hits_to_kill >= 5 && distance > Fixed::whole(3),
            Weapon::Lance => hits_to_kill >= 3 || is_in_hand,
            Weapon::Scattergun => distance < Fixed::percent(if is_in_hand { 650 } else { 400 }),
            Weapon::Blaster => true,
        };
        suits_foe && me.can_fire(weapon)
    };
    // Changing takes time, so it keeps a special weapon that will do.
    if me.weapon != Weapon::Blaster && will_do(me.weapon) {
        return me.weapon;
    }
    Weapon::ALL.into_iter().rfind(|&weapon| will_do(weapon)).unwrap_or(Weapon::Blaster)
}
