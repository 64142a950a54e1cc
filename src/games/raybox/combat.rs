//! The violent rules: aiming, shots, monsters' attacks, barrels and harm.

use super::art;
use super::fixed::{Fixed, Vector};
use super::maze::Tile;
use super::monster::{Deed, Kind, Monster, Senses};
use super::player::{Notice, Player};
use super::rules::Raybox;
use super::things::{Barrel, Missile, Shot};
use super::tracer::{in_sight, range};
use super::tuning::*;
use crate::machine::{Color, Cues, Fields, Mode, Seat, Sound};
use arrayvec::ArrayVec;

/// One barrel sets off the next after this long.
const FUSE: Fields = 9;
pub const RECOIL_TIME: Fields = 7;
/// A shot stops this short of a wall, so that rounding never puts it inside.
const MARGIN: Fixed = Fixed::percent(4);
const EMBER: Color = Color::cube(5, 3, 0);

/// A monster, or the rival in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foe {
    pub at: Vector,
    /// The share of its health that is left.
    pub health: Fixed,
    pub kind: Option<Kind>,
}

impl Raybox {
    pub(super) fn foes(&self, seat: Seat) -> impl Iterator<Item = Foe> {
        let share = |left: u32, full: u32| Fixed::ratio(left as i32, full as i32);
        let rival = Some(self.player(seat.other()))
            .filter(|rival| self.mode == Mode::Versus && rival.is_alive())
            .map(|rival| Foe {
                at: rival.at,
                health: share(rival.health, FULL_HEALTH),
                kind: None,
            });
        let monsters = self.living_monsters().map(move |&Monster { at, health, kind, .. }| Foe {
            at,
            health: share(health, kind.breed().health),
            kind: Some(kind),
        });
        monsters.chain(rival)
    }

    /// The foe that a shot would be aimed at.
    pub(super) fn foe_in_sights(&self, seat: Seat) -> Option<Foe> {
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

    pub(super) fn fire(&mut self, seat: Seat, cues: &mut Cues) {
        let player = self.player(seat);
        if player.timers.reload > 0 {
            return;
        }
        let targets = self.foes(seat).map(|foe| foe.at).chain(self.barrels.iter().map(|b| b.0));
        let best =
            targets.filter_map(|at| Some((self.aim_cost(player, at)?, at))).min_by_key(|t| t.0);
        let way = best.map_or(player.angle.facing(), |(_, at)| (at - player.at).unit());
        self.shots.push(Shot {
            missile: Missile::Bolt(seat),
            at: player.at,
            velocity: way * BOLT_SPEED,
        });
        let timers = &mut self.players[seat.index()].timers;
        let (reload, pitch) =
            if timers.overdrive > 0 { (OVERDRIVE_RELOAD, 5) } else { (RELOAD, 0) };
        (timers.reload, timers.recoil) = (reload, RECOIL_TIME);
        cues.play_pitched(seat, Sound::Blast, pitch);
    }

    pub(super) fn run_monsters(&mut self, cues: &mut Cues) {
        let living = self.players.iter().filter(|player| player.is_alive());
        let players: ArrayVec<Vector, 2> = living.map(|player| player.at).collect();
        let crowd: Vec<Vector> = self.living_monsters().map(|monster| monster.at).collect();
        for index in 0..self.monsters.len() {
            let senses =
                Senses { maze: &self.maze, players: &players, crowd: &crowd, zeal: self.zeal };
            match self.monsters[index].act(&senses, self.clock + index as Fields, &mut self.rng) {
                Some(Deed::Noticed) => cues.play(Sound::Alert),
                Some(Deed::Attacked) => self.attack(self.monsters[index], cues),
                None => {}
            }
        }
    }

    fn attack(&mut self, monster: Monster, cues: &mut Cues) {
        let &Breed { fireballs, damage, .. } = monster.kind.breed();
        let damage = (self.zeal - MERCY).of(damage as i32) as u32;
        if fireballs == 0 {
            cues.play(Sound::Throw);
            return self.hurt_around(monster.at, BITE_RANGE, damage, cues);
        }
        cues.play(Sound::EnemyShot);
        let aim = (monster.quarry - monster.at).bearing();
        self.shots.extend((0..fireballs).map(|index| Shot {
            missile: Missile::Fireball { damage },
            at: monster.at,
            velocity: aim.turned((index - fireballs / 2) * FAN.0).facing()
                * (FIREBALL_SPEED * self.zeal),
        }));
    }

    pub(super) fn fly_shots(&mut self, cues: &mut Cues) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            if range(&self.maze, shot.at, shot.velocity.unit()) <= shot.velocity.length() + MARGIN {
                self.effects.spray(shot.at, 3, EMBER);
                if let Missile::Bolt(seat) = shot.missile {
                    cues.play_for(seat, Sound::Ricochet);
                }
                return false;
            }
            shot.at = shot.at + shot.velocity;
            match shot.missile {
                Missile::Bolt(seat) => !self.bolt_strikes(seat, shot, cues),
                Missile::Fireball { damage } => !self.fireball_strikes(damage, shot, cues),
            }
        });
        self.shots = shots;
    }

    fn bolt_strikes(&mut self, seat: Seat, bolt: &Shot, cues: &mut Cues) -> bool {
        let touches = |at: Vector| at.within(BOLT_REACH, bolt.at);
        let rival = self.player(seat.other());
        if let Some(index) = self.monsters.iter().position(|it| it.is_alive() && touches(it.at)) {
            self.wound(index, 1, seat, cues);
        } else if self.mode == Mode::Versus && rival.is_alive() && touches(rival.at) {
            self.effects.spray(rival.at, 4, seat.other().color());
            self.hurt(seat.other(), DUEL_HURT, self.player(seat).at, cues);
            cues.play_for(seat, Sound::Hit);
        } else if let Some((_, barrel)) = self.barrels.iter_mut().find(|(at, _)| touches(*at)) {
            *barrel = Barrel::Lit(0, seat);
        } else {
            return false;
        }
        true
    }

    fn fireball_strikes(&mut self, damage: u32, fireball: &Shot, cues: &mut Cues) -> bool {
        let struck = (self.players).map(|it| {
            (it.is_alive() && it.at.within(FIREBALL_REACH, fireball.at)).then_some(it.seat)
        });
        for seat in struck.into_iter().flatten() {
            self.hurt(seat, damage, self.player(seat).at - fireball.velocity.unit(), cues);
        }
        struck != [None; 2]
    }

    fn wound(&mut self, index: usize, hits: u32, seat: Seat, cues: &mut Cues) {
        let monster = &mut self.monsters[index];
        monster.wound(hits, self.players[seat.index()].at);
        let (at, kind, color) = (monster.at, monster.kind, art::monster_color(monster.kind));
        if monster.is_alive() {
            self.effects.spray(at, 3, color);
            return cues.play_for(seat, Sound::Hit);
        }
        self.effects.spray(at, 14, color);
        self.effects
            .burst(at, if kind == Kind::Warden { Fixed::whole(2) } else { Fixed::percent(80) });
        self.effects.popup(at, kind.breed().points, Color::WHITE);
        self.award(seat, kind.breed().points, cues);
        cues.play(if matches!(kind, Kind::Crab | Kind::Eye) {
            Sound::Pop
        } else {
            Sound::Explosion
        });
        if kind == Kind::Warden && self.warden().is_none() {
            self.players.iter_mut().for_each(|player| player.tell(Notice::Unsealed));
        }
    }

    pub(super) fn burn_fuses(&mut self, cues: &mut Cues) {
        let mut blasts = Vec::new();
        self.barrels.retain_mut(|(at, barrel)| match barrel {
            Barrel::Whole => true,
            Barrel::Lit(0, seat) => {
                blasts.push((*at, *seat));
                false
            }
            Barrel::Lit(left, _) => {
                *left -= 1;
                true
            }
        });
        blasts.into_iter().for_each(|(at, seat)| self.explode(at, seat, cues));
    }

    fn explode(&mut self, at: Vector, seat: Seat, cues: &mut Cues) {
        self.maze.set(at.square(), Tile::Floor);
        self.effects.burst(at, Fixed::percent(160));
        self.effects.spray(at, 12, EMBER);
        cues.play(Sound::Explosion);
        let caught =
            |maze: &_, other: Vector| other.within(BLAST_RANGE, at) && in_sight(maze, at, other);
        for (other, barrel) in &mut self.barrels {
            if *barrel == Barrel::Whole && caught(&self.maze, *other) {
                *barrel = Barrel::Lit(FUSE, seat);
            }
        }
        for index in 0..self.monsters.len() {
            if self.monsters[index].is_alive() && caught(&self.maze, self.monsters[index].at) {
                self.wound(index, BLAST_HITS, seat, cues);
            }
        }
        self.hurt_around(at, BLAST_HURT_RANGE, BLAST_HURT, cues);
    }

    fn hurt_around(&mut self, at: Vector, reach: Fixed, damage: u32, cues: &mut Cues) {
        for player in self.players {
            if player.at.within(reach, at) && in_sight(&self.maze, at, player.at) {
                self.hurt(player.seat, damage, at, cues);
            }
        }
    }

    fn hurt(&mut self, seat: Seat, damage: u32, from: Vector, cues: &mut Cues) {
        let player = &mut self.players[seat.index()];
        if !player.is_alive() || player.timers.shield > 0 {
            return;
        }
        player.health = player.health.saturating_sub(damage);
        (player.threat, player.timers.jiggle) = (from, JIGGLE_TIME);
        if (from - player.at).unit().dot(player.angle.facing()) < -Fixed::HALF {
            player.tell(Notice::Behind);
        }
        if self.mode != Mode::Versus {
            // A fan of fireballs at close range counts once.
            player.timers.shield = JIGGLE_TIME;
        }
        cues.play_for(seat, Sound::Hurt);
    }
}
