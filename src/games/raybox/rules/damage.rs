//! Shots in flight, blasts, and the damage that they do. Players are hurt, and monsters wounded.

use super::event::{Event, PlayerEvent};
use super::monster::{Grudge, Monster, State};
use super::player::{DamageCause, DamageSource};
use super::tracer::{distance_to_wall, is_in_sight};
use super::world::World;
use crate::games::raybox::level::{
    Death, Defence, Fuse, Maze, MonsterKind, Shot, ShotKind, Tile, UpgradeKind,
};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Fixed, Seat, Vector};

/// A shot stops this short of a wall, so that rounding never puts it inside.
const WALL_MARGIN: Fixed = Fixed::percent(4);
/// A fireball is said to have come from this far back along its path.
const FIREBALL_SOURCE_DISTANCE: Fixed = Fixed::whole(3);

/// What strikes a monster.
#[derive(Clone, Copy)]
pub struct Blow {
    hits: u32,
    /// The player who gets the credit.
    by: Option<Seat>,
    kind: BlowKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BlowKind {
    Strike,
    Blast,
    /// The fire on a monster that is alight.
    Burn,
}

impl Blow {
    pub const fn shot(hits: u32, by: Seat) -> Self {
        Self { hits, by: Some(by), kind: BlowKind::Strike }
    }

    pub const fn burn(lit_by: Seat) -> Self {
        Self { hits: 1, by: Some(lit_by), kind: BlowKind::Burn }
    }
}

impl World {
    pub fn move_shots(&mut self, events: &mut Events<Event>) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| self.move_shot(shot, events));
        // The fireballs in the air go out when a boss's phase ends.
        let has_phase_ended = self.phase_began == self.clock;
        shots.retain(|shot| !has_phase_ended || shot.kind.shooter().is_some());
        // A player who was hit may have burst into bolts meanwhile.
        shots.append(&mut self.shots);
        self.shots = shots;
    }

    /// Says whether the shot flies on.
    fn move_shot(&mut self, shot: &mut Shot, events: &mut Events<Event>) -> bool {
        let room = distance_to_wall(&self.maze, shot.at, shot.velocity.normalized());
        let hits_wall = room <= shot.velocity.length() + WALL_MARGIN;
        if hits_wall {
            events.push(Event::ShotHitWall(*shot));
        } else {
            shot.at += shot.velocity;
        }
        shot.ticks_left -= 1;
        let struck = self.monster_struck_by(shot).filter(|_| !hits_wall);
        let is_spent = hits_wall || self.collide(shot, struck, events);
        if struck.is_some_and(|struck| self.glance(shot, struck, events)) {
            return true;
        }
        if is_spent && let ShotKind::Rocket(seat) = shot.kind {
            let source = DamageSource { cause: DamageCause::Rocket(seat), from: shot.at };
            self.blast(source, Some(seat), events);
        }
        !is_spent && shot.ticks_left > 0
    }

    /// The index of the monster that a player's shot touches.
    fn monster_struck_by(&self, shot: &Shot) -> Option<usize> {
        shot.kind.shooter()?;
        (0..self.monsters.len()).find(|&index| {
            let monster = &self.monsters[index];
            monster.is_alive()
                && monster.at.is_within(BOLT_REACH, shot.at)
                && shot.glanced_off != Some(index)
        })
    }

    /// Damages whatever the shot touches, and says whether there was anything.
    fn collide(&mut self, shot: &Shot, struck: Option<usize>, events: &mut Events<Event>) -> bool {
        match shot.kind {
            ShotKind::Bolt(seat) => {
                self.collide_player_shot(seat, BLASTER.hits, shot.at, struck, events)
            }
            ShotKind::Pellet(seat) => {
                self.collide_player_shot(seat, SCATTERGUN.hits, shot.at, struck, events)
            }
            // A rocket does all its damage by its blast.
            ShotKind::Rocket(seat) => self.collide_player_shot(seat, 0, shot.at, struck, events),
            ShotKind::Fireball { damage, thrower, thrower_index } => {
                let mut has_hit = false;
                for seat in self.seats() {
                    let player = self.player(seat);
                    if player.is_alive()
                        && player.at.is_within(FIREBALL_REACH, shot.at)
                        && !self.is_phased(player)
                    {
                        let from =
                            player.at - shot.velocity.normalized() * FIREBALL_SOURCE_DISTANCE;
                        let source = DamageSource { cause: DamageCause::Monster(thrower), from };
                        self.hurt_player(seat, damage, source, events);
                        has_hit = true;
                    }
                }
                has_hit || self.collide_with_bystander(shot.at, thrower, thrower_index, events)
            }
        }
    }

    /// A fireball passes through bosses and its thrower's own kind, and a boss's through all.
    fn collide_with_bystander(
        &mut self,
        at: Vector,
        thrower: MonsterKind,
        thrower_index: usize,
        events: &mut Events<Event>,
    ) -> bool {
        let is_touched = |monster: &Monster| {
            monster.is_alive()
                && monster.kind != thrower
                && !monster.kind.is_boss()
                && !thrower.is_boss()
                && monster.at.is_within(BOLT_REACH, at)
        };
        let Some(victim) = self.monsters.iter().position(is_touched) else { return false };
        self.wound_in_quarrel(victim, thrower_index, events);
        true
    }

    /// One monster wounds another, which turns on it. Both are given by their index.
    pub fn wound_in_quarrel(&mut self, victim: usize, attacker: usize, events: &mut Events<Event>) {
        if !self.monsters[victim].is_alive() {
            return;
        }
        self.wound_by_mishap(victim, QUARREL_HITS, events);
        let enemy = self.monsters[attacker];
        let monster = &mut self.monsters[victim];
        if monster.is_alive() && enemy.is_alive() && victim != attacker {
            if monster.grudge.is_none() {
                events.push(Event::MonsterTookOffence(monster.at));
            }
            monster.grudge = Some(Grudge { enemy: attacker, ticks_left: GRUDGE_TIME });
            monster.target = enemy.at;
            monster.waypoint = None;
        }
    }

    /// Wounds a monster by no player's hand.
    pub fn wound_by_mishap(&mut self, index: usize, hits: u32, events: &mut Events<Event>) {
        self.wound_monster(index, Blow { hits, by: None, kind: BlowKind::Strike }, events);
    }

    fn collide_player_shot(
        &mut self,
        seat: Seat,
        hits: u32,
        at: Vector,
        struck: Option<usize>,
        events: &mut Events<Event>,
    ) -> bool {
        let touches = |body: Vector| body.is_within(BOLT_REACH, at);
        if let Some(index) = struck {
            let monster = self.monsters[index];
            if hits > 0 && monster.is_guarding() {
                events.push(Event::MonsterBlocked { monster, by: Some(seat) });
            } else if hits > 0 {
                self.wound_monster(index, Blow::shot(hits, seat), events);
            }
            return true;
        }
        if self.hit_rivals(seat, hits, touches, events) {
            return true;
        }
        if let Some(barrel) = self.barrels.iter_mut().find(|barrel| touches(barrel.at)) {
            barrel.fuse = Some(Fuse { ticks_left: 0, lit_by: Some(seat) });
            return true;
        }
        false
    }

    /// Hurts each rival of `seat` whose position `is_hit`, and says whether there were any.
    pub fn hit_rivals(
        &mut self,
        seat: Seat,
        hits: u32,
        is_hit: impl Fn(Vector) -> bool,
        events: &mut Events<Event>,
    ) -> bool {
        let victims = self.living_rivals(seat).filter(|rival| is_hit(rival.at));
        let victims = Vec::from_iter(victims.map(|rival| rival.seat));
        let source = DamageSource { cause: DamageCause::Shot(seat), from: self.player(seat).at };
        for &victim in &victims {
            if self.player(victim).timers.shield == 0 {
                events.push(Event::Player(seat, PlayerEvent::HitRival(victim)));
            }
            self.hurt_player(victim, RIVAL_HIT_DAMAGE * hits, source, events);
        }
        !victims.is_empty()
    }

    /// Wounds each living monster whose position `is_hit`.
    pub fn wound_monsters(
        &mut self,
        blow: Blow,
        is_hit: impl Fn(&Maze, Vector) -> bool,
        events: &mut Events<Event>,
    ) {
        for index in 0..self.monsters.len() {
            let monster = &self.monsters[index];
            if monster.is_alive() && is_hit(&self.maze, monster.at) {
                self.wound_monster(index, blow, events);
            }
        }
    }

    /// Whether no weapon could hurt `monster` just now, short of a blast on a shell.
    pub fn is_warded(&self, monster: &Monster) -> bool {
        monster.is_between_phases()
            || match monster.defence() {
                Some(Defence::Armour { .. }) => {
                    !matches!(monster.state, State::Dazed { .. } | State::Recovering { .. })
                }
                Some(Defence::Shell { .. }) => !matches!(monster.state, State::Dazed { .. }),
                Some(Defence::ShieldedByOthers { .. }) => self.is_shielded_by_others(monster),
                Some(Defence::Shield { .. } | Defence::Parry { .. } | Defence::Dodge) | None => {
                    false
                }
            }
    }

    pub fn wound_monster(&mut self, index: usize, blow: Blow, events: &mut Events<Event>) {
        let before = self.monsters[index];
        let Blow { hits, by, kind } = blow;
        let is_doubled = by.is_some() && self.upgrades.has(UpgradeKind::GlassCannon);
        let hits = if is_doubled { hits * GLASS_MULTIPLIER } else { hits };
        let from = by.map_or(before.target, |seat| self.player(seat).at);
        let cracks_shell = kind == BlowKind::Blast
            && matches!(before.defence(), Some(Defence::Shell { .. }))
            && !before.is_between_phases();
        let is_parried = by.is_some_and(|seat| before.parries(self.player(seat)));
        let is_blocked = is_parried || self.is_warded(&before) && !cracks_shell;
        let monster = &mut self.monsters[index];
        if is_blocked {
            if monster.wake(from) {
                events.push(Event::MonsterWoke);
            }
            events.push(Event::MonsterBlocked { monster: *monster, by });
            return;
        }

        monster.wound(if cracks_shell { hits * SHELL_BLAST_MULTIPLIER } else { hits }, from);
        events.push(Event::MonsterWounded { monster: *monster, by });
        if let Some(seat) = by.filter(|_| kind != BlowKind::Burn) {
            monster.grudge = None;
            self.afflict(index, seat, events);
        }
        let monster = &mut self.monsters[index];
        if !monster.is_alive() {
            self.settle_death(index, by, events);
        } else if monster.phase != before.phase {
            self.end_phase(events);
        } else if monster.defence() == Some(Defence::Dodge) && kind != BlowKind::Burn {
            monster.dodge(&self.maze, from);
            events.push(Event::MonsterDodged { kind: before.kind, from: before.at });
        }
    }

    fn settle_death(&mut self, index: usize, by: Option<Seat>, events: &mut Events<Event>) {
        let monster = self.monsters[index];
        let is_boss = monster.kind.is_boss();
        let nearest = self.nearest_player(monster.at).map(|player| player.seat);
        if let Some(seat) = by.or(nearest).filter(|_| !monster.is_minion()) {
            let mut points = monster.spec().points;
            // The nearest player is paid extra for having arranged a death by no player's hand.
            if by.is_none() && !is_boss {
                points *= MISHAP_MULTIPLIER;
                events.push(Event::MishapPaid { at: monster.at, points });
            }
            self.award(seat, points, events);
        }
        if monster.spec().death == Death::Explodes {
            let source =
                DamageSource { cause: DamageCause::Monster(monster.kind), from: monster.at };
            self.blast(source, by, events);
        }
        if is_boss {
            self.begin_collapse(monster, events);
        } else {
            self.profit_by_death(monster, by, events);
        }
    }

    pub fn burn_fuses(&mut self, events: &mut Events<Event>) {
        let mut exploding = Vec::new();
        self.barrels.retain_mut(|barrel| {
            let Some(fuse) = &mut barrel.fuse else { return true };
            if fuse.ticks_left == 0 {
                exploding.push((barrel.at, fuse.lit_by));
                return false;
            }
            fuse.ticks_left -= 1;
            true
        });
        for (at, lit_by) in exploding {
            self.maze.set(at.square(), Tile::Floor);
            self.blast(
                DamageSource { cause: DamageCause::Barrel { lit_by }, from: at },
                lit_by,
                events,
            );
        }
    }

    /// An explosion at `source`. The points for what it kills go to the seat `by`.
    pub fn blast(&mut self, source: DamageSource, by: Option<Seat>, events: &mut Events<Event>) {
        let centre = source.from;
        events.push(Event::Exploded(centre));
        let is_caught = |maze: &Maze, at: Vector| {
            at.is_within(BLAST_RANGE, centre) && is_in_sight(maze, centre, at)
        };
        for barrel in &mut self.barrels {
            if barrel.fuse.is_none() && is_caught(&self.maze, barrel.at) {
                barrel.fuse = Some(Fuse { ticks_left: FUSE_TIME, lit_by: by });
            }
        }
        self.wound_monsters(
            Blow { hits: BLAST_HITS, by, kind: BlowKind::Blast },
            is_caught,
            events,
        );
        let damage = if self.is_versus() { RIVAL_BLAST_DAMAGE } else { BLAST_DAMAGE };
        self.hurt_players_near(source, BLAST_DAMAGE_RANGE, damage, events);
    }

    pub fn hurt_players_near(
        &mut self,
        source: DamageSource,
        range: Fixed,
        damage: u32,
        events: &mut Events<Event>,
    ) {
        for seat in self.seats() {
            let at = self.player(seat).at;
            if at.is_within(range, source.from) && is_in_sight(&self.maze, source.from, at) {
                self.hurt_player(seat, damage, source, events);
            }
        }
    }

    fn hurt_player(
        &mut self,
        seat: Seat,
        damage: u32,
        source: DamageSource,
        events: &mut Events<Event>,
    ) {
        let is_versus = self.is_versus();
        let damage = self.damage_after_upgrades(damage, source.cause);
        let player = self.player(seat);
        if !player.is_alive() || damage == 0 {
            return;
        }
        if player.timers.shield > 0 {
            // The short grace after a hit is silent, because that hit has just been shown.
            if is_versus || player.timers.shield > GRACE_TIME {
                events.push(Event::Player(seat, PlayerEvent::Shielded));
            }
            return;
        }
        let is_aegis_up = self.is_aegis_up(player);
        if self.upgrades.has(UpgradeKind::Nova) {
            self.burst_nova(seat);
        }
        let player = &mut self.players[seat.index()];
        if is_aegis_up {
            player.timers.aegis = AEGIS_RECHARGE_TIME;
            player.timers.shield = GRACE_TIME;
            events.push(Event::Player(seat, PlayerEvent::Shielded));
            return;
        }
        player.take_damage(damage, source);
        if let Some(attacker) = source.cause.player().filter(|&attacker| attacker != seat) {
            player.attackers.add(attacker, self.clock);
        }
        if !is_versus {
            player.timers.shield = GRACE_TIME;
        }
        events.push(Event::Player(seat, PlayerEvent::Hurt { from: source.from }));
    }
}
