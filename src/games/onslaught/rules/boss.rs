//! The five bosses. Each winds up, attacks and rests, round and round, and is angrier once it has
//! lost half of its health. They pass through walls, between their home and the floor below it.

use super::super::level::{BossKind, DOWN, Maze, Side, Tile, middle};
use super::super::tuning::*;
use super::body::Body;
use super::missile::{Missile, MissileKind};
use super::routines::{Senses, way_to_nearest};
use crate::machine::{Point, Rect, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BossState {
    /// It is appearing behind a shield, and neither hurts nor can be hurt.
    Waking,
    Windup,
    Attack,
    Rest,
    Dying,
    Dead,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Boss {
    pub kind: BossKind,
    pub body: Body,
    pub facing: Side,
    pub hits_left: u8,
    /// The hits that it started with.
    pub health: u8,
    pub state: BossState,
    /// Ticks since the state began.
    pub time: Ticks,
    /// The middle of its arena.
    pub home: Point,
    /// The height of its middle when it stands on the floor.
    ground: i32,
    /// The attacks that it has made.
    round: u32,
    /// The sideways speed of a leap.
    leap: i32,
}

/// A boss during its turn.
struct Turn<'a> {
    /// The way to the nearest hero.
    way: Point,
    /// Its speed, in per cent.
    pace: i32,
    missiles: &'a mut Vec<Missile>,
}

impl Boss {
    pub fn new(kind: BossKind, square: Point, health: u8, maze: &Maze) -> Self {
        let size = kind.tuning().size;
        let is_floor = |&rows: &i32| matches!(maze.tile(square + DOWN * rows), Tile::Block);
        let floor = (square.y + (1..BOSS_DROP).find(is_floor).unwrap_or(BOSS_DROP)) * TILE;
        let home = middle(square);
        let body = Body::new(Rect::at(Point::new(home.x - size.w / 2, floor - size.h), size));
        let (state, ground) = (BossState::Waking, body.centre().y);
        let facing = Side::Left;
        Self {
            kind,
            body,
            facing,
            hits_left: health,
            health,
            state,
            time: 0,
            home,
            ground,
            round: 0,
            leap: 0,
        }
    }

    pub fn is_angry(&self) -> bool {
        self.hits_left <= self.health / 2
    }

    pub fn stops_shots(&self) -> bool {
        self.is_solid() || self.state == BossState::Waking
    }

    /// Whether it hurts.
    pub fn is_solid(&self) -> bool {
        match self.state {
            BossState::Windup => self.kind != BossKind::ImpKing,
            state => matches!(state, BossState::Attack | BossState::Rest),
        }
    }

    /// Whether a shot that flies towards `heading` gets through its armour.
    pub fn is_weak_to(&self, heading: Side) -> bool {
        if self.state == BossState::Waking {
            return false;
        }
        match self.kind {
            BossKind::BigCheese => self.state == BossState::Rest || heading == self.facing,
            BossKind::Foreman => self.state == BossState::Rest,
            _ => true,
        }
    }

    /// The highest and lowest heights that it ever covers.
    pub fn altitudes(&self) -> (i32, i32) {
        let highest = match self.kind {
            BossKind::BigCheese | BossKind::Foreman => self.ground,
            BossKind::SnowFlea => self.ground - FLEA_BOSS_LEAP,
            BossKind::QueenJelly | BossKind::ImpKing => self.home.y - BOSS_CEILING,
        };
        (highest - self.body.area.h / 2, self.ground + self.body.area.h / 2)
    }

    /// How long the state lasts.
    pub fn duration(&self) -> Ticks {
        let BossTuning { windup, attack, rest, .. } = self.kind.tuning();
        match self.state {
            BossState::Waking => BOSS_WAKES,
            BossState::Windup => windup,
            BossState::Attack => attack,
            BossState::Rest => rest,
            BossState::Dying => BOSS_DIES,
            BossState::Dead => Ticks::MAX,
        }
    }

    pub fn enter(&mut self, state: BossState) {
        (self.state, self.time) = (state, 0);
    }

    /// Takes its turn for one tick.
    pub fn act(&mut self, senses: &Senses, missiles: &mut Vec<Missile>) {
        self.time += 1;
        if self.time >= self.duration() {
            self.round += u32::from(self.state == BossState::Attack);
            self.enter(match self.state {
                BossState::Waking | BossState::Rest => BossState::Windup,
                BossState::Windup => BossState::Attack,
                BossState::Attack => BossState::Rest,
                BossState::Dying | BossState::Dead => BossState::Dead,
            });
        }
        let heroes = senses.heroes.iter().copied();
        let way = way_to_nearest(senses.maze, self.body.centre(), heroes);
        let way = way.unwrap_or(Point::new(self.facing.sign() * TILE, 0));
        let pace = senses.pace * if self.is_angry() { BOSS_ANGER } else { 100 } / 100;
        let turn = Turn { way, pace, missiles };
        match (self.state, self.kind) {
            (BossState::Waking, _) => self.face(way),
            (BossState::Dying | BossState::Dead, _) => {}
            (_, BossKind::BigCheese) => self.big_cheese(turn),
            (_, BossKind::QueenJelly) => self.queen_jelly(turn),
            (_, BossKind::Foreman) => self.foreman(turn),
            (_, BossKind::SnowFlea) => self.snow_flea(turn),
            (_, BossKind::ImpKing) => self.imp_king(turn),
        }
    }

    fn face(&mut self, way: Point) {
        self.facing = Side::of(way.x).unwrap_or(self.facing);
    }

    fn advance(&mut self, speed: i32) {
        self.body.glide(Point::new(self.facing.sign() * speed, 0));
    }

    fn glide_to(&mut self, height: i32) {
        self.body.glide(DOWN * (height - self.body.centre().y).signum() * BOSS_GLIDE);
    }

    /// Revs, charges along the floor, and stalls. When angry, it first lobs a cheese.
    fn big_cheese(&mut self, turn: Turn) {
        match self.state {
            BossState::Windup if self.time == 0 => {
                self.face(turn.way);
                let cheese = Missile::lobbed(MissileKind::Cheese, self.body.centre(), turn.way);
                turn.missiles.extend(self.is_angry().then_some(cheese));
            }
            BossState::Attack => self.advance(CHEESE_CHARGE * turn.pace / 100),
            _ => {}
        }
    }

    /// Rises, follows a hero from above while she drops stings, and sinks to the floor. When
    /// angry, she drops three at a time.
    fn queen_jelly(&mut self, turn: Turn) {
        let resting = self.state == BossState::Rest;
        self.glide_to(if resting { self.ground } else { self.home.y - BOSS_CEILING });
        if self.state != BossState::Attack {
            return;
        }
        self.advance(QUEEN_DRIFT * turn.pace / 100);
        if self.time.is_multiple_of(QUEEN_STINGS_EVERY) {
            self.face(turn.way);
            let slants: &[i32] = if self.is_angry() { &[-1, 0, 1] } else { &[0] };
            let sting =
                |&x| Missile::aimed(MissileKind::Sting, self.body.centre(), Point::new(x, 1));
            turn.missiles.extend(slants.iter().map(sting));
        }
    }

    /// Rolls forward, firing along the floor, until it overheats. When angry, it fires behind it too.
    fn foreman(&mut self, turn: Turn) {
        if self.state == BossState::Windup {
            self.face(turn.way);
        } else if self.state == BossState::Attack {
            self.advance(FOREMAN_SPEED * turn.pace / 100);
            if self.time.is_multiple_of(FOREMAN_FIRES_EVERY) {
                self.face(turn.way);
                let gun = self.body.centre() + DOWN * 2;
                let bolt = |side| Missile::level(MissileKind::Bolt, gun, side);
                turn.missiles.push(bolt(self.facing));
                turn.missiles.extend(self.is_angry().then(|| bolt(self.facing.other())));
            }
        }
    }

    /// Crouches, leaps to where a hero was, and lands so hard that snowballs roll away. When
    /// angry, it also kicks one into the air.
    fn snow_flea(&mut self, turn: Turn) {
        let (time, whole) = (self.time as i32, self.duration() as i32);
        match self.state {
            BossState::Windup => {
                self.face(turn.way);
                self.leap =
                    turn.way.x.clamp(-SIGHT, SIGHT) * FINE / self.kind.tuning().attack as i32;
            }
            BossState::Attack => {
                let rise = 4 * FLEA_BOSS_LEAP * (time + 1) * (whole - time - 1) / (whole * whole);
                self.body.glide(Point::new(self.leap, 0));
                self.body.shift(DOWN * (self.ground - rise - self.body.centre().y));
            }
            BossState::Rest if time == 0 => {
                let feet = self.body.centre() + DOWN * (self.body.area.h / 2 - 2);
                let roll = |side| Missile::level(MissileKind::Snowball, feet, side);
                turn.missiles.extend(Side::BOTH.map(roll));
            }
            BossState::Rest if time == whole - 1 && self.is_angry() => {
                let from = self.body.centre();
                turn.missiles.push(Missile::lobbed(MissileKind::Snowball, from, turn.way));
            }
            _ => {}
        }
    }

    /// Appears beside a hero, high and low in turn, throws fire, and sinks to the floor. When
    /// angry, he lobs more between the throws.
    fn imp_king(&mut self, turn: Turn) {
        let from = self.body.centre();
        match self.state {
            BossState::Windup if self.time == 0 => {
                let side = if self.round.is_multiple_of(3) {
                    -self.facing.sign()
                } else {
                    self.facing.sign()
                };
                let height = [self.home.y - BOSS_CEILING, self.ground][self.round as usize % 2];
                self.body.shift(Point::new(turn.way.x + side * KING_RANGE, height - from.y));
            }
            BossState::Attack if self.time % KING_THROWS_EVERY == KING_THROWS_EVERY / 4 => {
                turn.missiles.push(Missile::aimed(MissileKind::Fireball, from, turn.way));
            }
            BossState::Attack if self.time % KING_THROWS_EVERY == KING_THROWS_EVERY * 3 / 4 => {
                let lob = Missile::lobbed(MissileKind::Fireball, from, turn.way);
                turn.missiles.extend(self.is_angry().then_some(lob));
            }
            BossState::Rest => self.glide_to(self.ground),
            _ => self.face(turn.way),
        }
    }
}
