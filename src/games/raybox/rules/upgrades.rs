//! What the upgrades of an expedition do. The rules that they change call in here.

use super::damage::Blow;
use super::event::{Event, PlayerEvent};
use super::monster::{Burn, Grudge, Monster};
use super::player::{DamageCause, DamageSource, Player};
use super::tracer::is_in_sight;
use super::world::World;
use crate::games::raybox::level::{Death, Item, ItemKind, Shot, ShotKind, UpgradeKind, Weapon};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Events, Fixed, Seat, Ticks, Vector};

const GUNS: [Weapon; 3] = [Weapon::Scattergun, Weapon::Lance, Weapon::Launcher];

impl World {
    /// Gives the players what they begin a maze with.
    pub fn equip_players(&mut self) {
        let full_health =
            if self.upgrades.has(UpgradeKind::GlassCannon) { GLASS_HEALTH } else { FULL_HEALTH };
        let guns: &[Weapon] = if self.upgrades.has(UpgradeKind::Armoury) { &GUNS } else { &[] };
        let has_second_wind = self.upgrades.has(UpgradeKind::SecondWind);
        for player in &mut self.players {
            player.full_health = full_health;
            player.health = full_health;
            player.has_second_wind = has_second_wind;
            for &gun in guns {
                player.add_weapon(gun);
            }
        }
    }

    /// The time between two shots of `weapon`, without overdrive.
    pub fn reload_time(&self, weapon: Weapon) -> Ticks {
        let delays = [(UpgradeKind::Trident, TRIDENT_DELAY), (UpgradeKind::Armoury, ARMOURY_DELAY)];
        let held = delays
            .iter()
            .filter(|&&(upgrade, _)| weapon == Weapon::Blaster && self.upgrades.has(upgrade));
        weapon.stats().reload + held.map(|&(_, delay)| delay).sum::<Ticks>()
    }

    pub fn medkit_health(&self) -> u32 {
        if self.upgrades.has(UpgradeKind::Leech) { LEECH_MEDKIT_HEALTH } else { MEDKIT_HEALTH }
    }

    pub fn is_aegis_up(&self, player: &Player) -> bool {
        self.upgrades.has(UpgradeKind::Aegis) && player.timers.aegis == 0
    }

    pub fn is_capacitor_charged(&self, player: &Player) -> bool {
        self.upgrades.has(UpgradeKind::Capacitor) && player.timers.capacitor == 0
    }

    /// Whether fireballs pass through `player` just now.
    pub fn is_phased(&self, player: &Player) -> bool {
        self.upgrades.has(UpgradeKind::PhaseStep) && player.timers.sidestep > 0
    }

    /// The health that a player loses to `damage` from `cause`.
    pub fn damage_after_upgrades(&self, damage: u32, cause: DamageCause) -> u32 {
        let (is_blast, is_bite) = match cause {
            DamageCause::Monster(kind) if kind.spec().death == Death::Explodes => (true, false),
            DamageCause::Monster(kind) => (false, !kind.spec().is_ranged()),
            DamageCause::Rocket(_) | DamageCause::Barrel { .. } | DamageCause::VolatileKill => {
                (true, false)
            }
            DamageCause::Shot(_) | DamageCause::Pool | DamageCause::Eruption => (false, false),
        };
        if is_blast && self.upgrades.has(UpgradeKind::Fireproof) {
            0
        } else if cause == DamageCause::Eruption && self.upgrades.has(UpgradeKind::Fireproof) {
            damage / 2
        } else if cause == DamageCause::VolatileKill {
            damage * VOLATILE_DAMAGE_PERCENT / 100
        } else if is_bite && self.upgrades.has(UpgradeKind::PhaseStep) {
            damage * PHASE_STEP_BITE_PERCENT / 100
        } else {
            damage
        }
    }

    /// Runs the upgrades that act by themselves.
    pub fn run_upgrades(&mut self, events: &mut Events<Event>) {
        if self.upgrades.has(UpgradeKind::Kindling) {
            self.burn_monsters(events);
        }
        if self.upgrades.has(UpgradeKind::Backfire) {
            self.turn_back_fireballs(events);
        }
        if self.upgrades.has(UpgradeKind::Magnet) {
            self.attract_items();
        }
        if self.upgrades.has(UpgradeKind::Wisp) && self.clock.is_multiple_of(WISP_INTERVAL) {
            self.fire_wisps(events);
        }
        if self.upgrades.has(UpgradeKind::Dowser) {
            self.open_secrets_nearby(events);
        }
    }

    /// A player's shot or blast has wounded the monster at `index`, which may have died of it.
    pub fn afflict(&mut self, index: usize, by: Seat, events: &mut Events<Event>) {
        if self.upgrades.has(UpgradeKind::Kindling) {
            self.monsters[index].set_alight(by);
        }
        let monster = self.monsters[index];
        if !monster.is_alive() || monster.kind.is_boss() {
            return;
        }
        if self.upgrades.has(UpgradeKind::Frost) {
            self.monsters[index].chill_left = CHILL_TIME;
        }
        let is_other_lesser = |other, monster: &Monster| other != index && !monster.kind.is_boss();
        if self.upgrades.has(UpgradeKind::Discord)
            && let Some(enemy) = self.nearest_in_sight(monster.at, DISCORD_RANGE, is_other_lesser)
        {
            self.monsters[index].grudge = Some(Grudge { enemy, ticks_left: GRUDGE_TIME });
            self.monsters[index].target = self.monsters[enemy].at;
            self.monsters[index].waypoint = None;
            events.push(Event::MonsterTookOffence(monster.at));
        }
    }

    /// A monster that is not a boss has died, by the hand of `by` if a player killed it.
    pub fn profit_by_death(&mut self, dead: Monster, by: Option<Seat>, events: &mut Events<Event>) {
        // A boss makes minions without end, so they must not pay.
        if self.upgrades.has(UpgradeKind::Bounty) && !dead.is_minion() {
            self.items.push(Item { kind: ItemKind::Gem, at: dead.at, taken: None });
        }
        if let Some(burn) = dead.burn {
            for monster in self.monsters.iter_mut().filter(|monster| monster.is_alive()) {
                if monster.at.is_within(FIRE_SPREAD_RANGE, dead.at)
                    && is_in_sight(&self.maze, dead.at, monster.at)
                {
                    monster.set_alight(burn.lit_by);
                }
            }
        }
        let Some(seat) = by else { return };
        if self.upgrades.has(UpgradeKind::Leech) {
            self.heal(seat, LEECH_HEALTH, events);
        }
        if self.upgrades.has(UpgradeKind::Rampage) {
            let overdrive = &mut self.player_mut(seat).timers.overdrive;
            *overdrive = (*overdrive + RAMPAGE_TIME).min(OVERDRIVE_TIME);
        }
        if self.upgrades.has(UpgradeKind::Volatile) && dead.spec().death != Death::Explodes {
            self.blast(
                DamageSource { cause: DamageCause::VolatileKill, from: dead.at },
                by,
                events,
            );
        }
    }

    /// The player in `seat` has picked up a gem.
    pub fn transmute_gem(&mut self, seat: Seat, events: &mut Events<Event>) {
        self.heal(seat, GEM_HEALTH, events);
        for player in &mut self.players {
            for gun in GUNS {
                player.add_rounds(gun, 1);
            }
        }
    }

    pub fn burst_nova(&mut self, seat: Seat) {
        let Player { at, angle, .. } = *self.player(seat);
        let gap = Angle(Angle::CIRCLE / NOVA_BOLTS);
        for direction in angle.direction().fan(NOVA_BOLTS, gap) {
            self.shots.push(Shot::new(ShotKind::Bolt(seat), at, direction * BOLT_SPEED));
        }
    }

    /// Sends a bolt or a pellet that has struck one monster on to another. Says whether it did.
    pub fn glance(&self, shot: &mut Shot, struck: usize, events: &mut Events<Event>) -> bool {
        let can_glance = self.upgrades.has(UpgradeKind::Ricochet)
            && matches!(shot.kind, ShotKind::Bolt(_) | ShotKind::Pellet(_))
            && shot.glanced_off.is_none();
        if can_glance
            && let Some(next) =
                self.nearest_in_sight(shot.at, GLANCE_RANGE, |other, _| other != struck)
        {
            let to = self.monsters[next].at;
            shot.velocity = (to - shot.at).normalized() * BOLT_SPEED;
            shot.glanced_off = Some(struck);
            shot.ticks_left = shot.ticks_left.max(PELLET_LIFE);
            events.push(Event::ShotGlanced { from: shot.at, to });
            return true;
        }
        false
    }

    fn heal(&mut self, seat: Seat, health: u32, events: &mut Events<Event>) {
        let player = self.player_mut(seat);
        if player.is_alive() && player.health < player.full_health {
            player.heal(health);
            events.push(Event::Player(seat, PlayerEvent::Healed));
        }
    }

    /// The index of the nearest living monster that can be seen from `from`, and `is_wanted`.
    fn nearest_in_sight(
        &self,
        from: Vector,
        range: Fixed,
        is_wanted: impl Fn(usize, &Monster) -> bool,
    ) -> Option<usize> {
        let candidates = self.monsters.iter().enumerate().filter(|&(index, monster)| {
            monster.is_alive()
                && monster.at.is_within(range, from)
                && is_wanted(index, monster)
                && is_in_sight(&self.maze, from, monster.at)
        });
        candidates.min_by_key(|(_, monster)| (monster.at - from).length()).map(|(index, _)| index)
    }

    fn burn_monsters(&mut self, events: &mut Events<Event>) {
        for index in 0..self.monsters.len() {
            let monster = self.monsters[index];
            let Some(burn) = monster.burn else { continue };
            if !monster.is_alive() || burn.hits_left == 0 || self.is_warded(&monster) {
                self.monsters[index].burn = None;
            } else if burn.next_hit_in > 0 {
                self.monsters[index].burn =
                    Some(Burn { next_hit_in: burn.next_hit_in - 1, ..burn });
            } else {
                self.monsters[index].burn = Some(Burn {
                    hits_left: burn.hits_left - 1,
                    next_hit_in: BURN_INTERVAL,
                    ..burn
                });
                self.wound_monster(index, Blow::burn(burn.lit_by), events);
            }
        }
    }

    /// Each bolt or pellet is spent on the one fireball that it turns.
    fn turn_back_fireballs(&mut self, events: &mut Events<Event>) {
        for index in (0..self.shots.len()).rev() {
            let Shot { kind: ShotKind::Bolt(seat) | ShotKind::Pellet(seat), at, .. } =
                self.shots[index]
            else {
                continue;
            };
            let is_met = |other: &&mut Shot| {
                other.kind.shooter().is_none() && other.at.is_within(BACKFIRE_REACH, at)
            };
            if let Some(fireball) = self.shots.iter_mut().find(is_met) {
                let velocity = -fireball.velocity.normalized() * ROCKET_SPEED;
                *fireball = Shot::new(ShotKind::Rocket(seat), fireball.at, velocity);
                events.push(Event::FireballTurned(at));
                self.shots.remove(index);
            }
        }
    }

    /// Keys stay where they are, so that no trap is sprung from outside its room.
    fn attract_items(&mut self) {
        for item in self.items.iter_mut().filter(|item| item.taken.is_none()) {
            if !item.kind.is_treasure() && !matches!(item.kind, ItemKind::Ammo(_)) {
                continue;
            }
            let attracting = self.players.iter().filter(|player| {
                player.is_alive()
                    && player.has_use_for(item.kind)
                    && player.at.is_within(MAGNET_RANGE, item.at)
                    && is_in_sight(&self.maze, item.at, player.at)
            });
            if let Some(player) = attracting.min_by_key(|player| (player.at - item.at).length()) {
                item.at += (player.at - item.at).normalized() * MAGNET_SPEED;
            }
        }
    }

    fn fire_wisps(&mut self, events: &mut Events<Event>) {
        for Player { seat, at, .. } in Vec::from_iter(self.living_players().copied()) {
            let can_be_hurt = |_, monster: &Monster| {
                monster.is_awake() && !monster.is_guarding() && !self.is_warded(monster)
            };
            if let Some(index) = self.nearest_in_sight(at, WISP_RANGE, can_be_hurt) {
                let velocity = (self.monsters[index].at - at).normalized() * BOLT_SPEED;
                self.shots.push(Shot::new(ShotKind::Bolt(seat), at, velocity));
                events.push(Event::Player(seat, PlayerEvent::WispFired));
            }
        }
    }

    fn open_secrets_nearby(&mut self, events: &mut Events<Event>) {
        for index in 0..self.maze.doors.len() {
            let door = self.maze.doors[index];
            let centre = Vector::centre_of(door.square);
            if door.is_hidden()
                && let Some(player) = self.nearest_player(centre)
                && player.at.is_within(DOWSING_RANGE, centre)
            {
                self.open_secret(player.seat, index as u8, events);
            }
        }
    }
}
