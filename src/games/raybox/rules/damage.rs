//! Shots in flight, blasts, and the damage that they do. Players are hurt, and monsters wounded.

use super::event::{Event, PlayerEvent};
use super::monster::Monster;
use super::player::{DamageCause, DamageSource};
use super::tracer::{distance_to_wall, is_in_sight};
use super::world::World;
use crate::games::raybox::level::{Death, Defence, Fuse, Maze, Shot, ShotKind, Tile};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Fixed, Seat, Vector};

/// A shot stops this short of a wall, so that rounding never puts it inside.
const WALL_MARGIN: Fixed = Fixed::percent(4);
/// A fireball is said to have come from this far back along its path.
const FIREBALL_SOURCE_DISTANCE: Fixed = Fixed::whole(3);

impl World {
    pub fn move_shots(&mut self, events: &mut Events<Event>) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| self.move_shot(shot, events));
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
        let is_spent = hits_wall || self.collide(shot, events);
        if is_spent && let ShotKind::Rocket(seat) = shot.kind {
            let source = DamageSource { cause: DamageCause::Rocket(seat), from: shot.at };
            self.blast(source, Some(seat), events);
        }
        !is_spent && shot.ticks_left > 0
    }

    /// Damages whatever the shot touches, and says whether there was anything.
    fn collide(&mut self, shot: &Shot, events: &mut Events<Event>) -> bool {
        match shot.kind {
            ShotKind::Bolt(seat) => self.collide_player_shot(seat, BLASTER.hits, shot.at, events),
            ShotKind::Pellet(seat) => {
                self.collide_player_shot(seat, SCATTERGUN.hits, shot.at, events)
            }
            // A rocket does all its damage by its blast.
            ShotKind::Rocket(seat) => self.collide_player_shot(seat, 0, shot.at, events),
            ShotKind::Fireball { damage, thrower } => {
                let mut has_hit = false;
                for seat in self.seats() {
                    let player = self.player(seat);
                    if player.is_alive() && player.at.is_within(FIREBALL_REACH, shot.at) {
                        let from =
                            player.at - shot.velocity.normalized() * FIREBALL_SOURCE_DISTANCE;
                        let source = DamageSource { cause: DamageCause::Monster(thrower), from };
                        self.hurt_player(seat, damage, source, events);
                        has_hit = true;
                    }
                }
                has_hit
            }
        }
    }

    fn collide_player_shot(
        &mut self,
        seat: Seat,
        hits: u32,
        at: Vector,
        events: &mut Events<Event>,
    ) -> bool {
        let touches = |body: Vector| body.is_within(BOLT_REACH, at);
        let is_touched = |monster: &Monster| monster.is_alive() && touches(monster.at);
        if let Some(index) = self.monsters.iter().position(is_touched) {
            let monster = self.monsters[index];
            if hits > 0 && monster.is_guarding() {
                events.push(Event::MonsterBlocked { monster, by: Some(seat) });
            } else if hits > 0 {
                self.wound_monster(index, hits, Some(seat), events);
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
        hits: u32,
        by: Option<Seat>,
        is_hit: impl Fn(&Maze, Vector) -> bool,
        events: &mut Events<Event>,
    ) {
        for index in 0..self.monsters.len() {
            let monster = &self.monsters[index];
            if monster.is_alive() && is_hit(&self.maze, monster.at) {
                self.wound_monster(index, hits, by, events);
            }
        }
    }

    /// `by` is the player who did it, unless another monster did.
    fn wound_monster(
        &mut self,
        index: usize,
        hits: u32,
        by: Option<Seat>,
        events: &mut Events<Event>,
    ) {
        let Monster { kind, at, target, is_hatched, .. } = self.monsters[index];
        let from = by.map_or(target, |seat| self.player(seat).at);
        let is_shielded = self.is_shielded_by_others(&self.monsters[index]);
        let monster = &mut self.monsters[index];
        if is_shielded {
            if monster.wake(from) {
                events.push(Event::MonsterWoke);
            }
            events.push(Event::MonsterBlocked { monster: *monster, by });
            return;
        }

        monster.wound(hits, from);
        events.push(Event::MonsterWounded { monster: *monster, by });
        if monster.is_alive() {
            match kind.spec().defence {
                Some(Defence::Dodge) => {
                    monster.dodge(&self.maze, from);
                    events.push(Event::MonsterDodged { kind, from: at });
                }
                Some(Defence::Shield { .. } | Defence::ShieldedByOthers { .. }) | None => {}
            }
            return;
        }

        if !is_hatched && let Some(seat) = by {
            self.award(seat, kind.spec().points, events);
        }
        match kind.spec().death {
            Death::Explodes => {
                self.blast(
                    DamageSource { cause: DamageCause::Monster(kind), from: at },
                    by,
                    events,
                );
            }
            Death::Falls | Death::FallsInFlames => {}
        }
        if kind.is_boss() && self.boss().is_none() {
            events.push(Event::ExitUnsealed);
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
        self.wound_monsters(BLAST_HITS, by, is_caught, events);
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
        let player = &mut self.players[seat.index()];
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
