//! The five bosses. Each winds up, attacks and rests, round and round, and is angrier once it has
//! lost half of its health. They pass through walls, between their home and the floor below it.

use super::body::Body;
use super::missile::Missile;
use super::routines::{Surroundings, offset_to_nearest};
use crate::games::onslaught::level::{
    Altitude, BossArmour, BossKind, Maze, MissileKind, Side, Tile, UpgradeKind, square_centre,
};
use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rect, Ticks, Upgrades};
use std::ops::RangeInclusive;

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
    /// The fewest hits that it has had left. Hits that it has healed pay nothing a second time.
    pub fewest_hits_left: u8,
    /// The tokens that it has shed, less those that have burst.
    pub tokens_shed: u8,
    pub state: BossState,
    /// Ticks since the state began.
    pub time: Ticks,
    /// The middle of its arena.
    pub home: Point,
    /// The height of its middle when it stands on the floor.
    ground_y: i32,
    attacks_made: u32,
    /// The sideways speed of a leap.
    leap_speed: i32,
}

/// What a boss knows and can change during its turn.
struct BossTurn<'a> {
    /// The offset to the nearest hero.
    to_hero: Point,
    /// Its speed, in per cent.
    pace: i32,
    missiles: &'a mut Vec<Missile>,
}

impl Boss {
    pub fn new(kind: BossKind, square: Point, health: u8, maze: &Maze) -> Self {
        let size = kind.spec().size;
        let is_floor = |&rows: &i32| matches!(maze.tile(square + Point::DOWN * rows), Tile::Block);
        let floor = (square.y + (1..BOSS_DROP).find(is_floor).unwrap_or(BOSS_DROP)) * TILE;
        let home = square_centre(square);
        let body = Body::new(Rect::at(Point::new(home.x - size.w / 2, floor - size.h), size));
        Self {
            kind,
            body,
            facing: Side::Left,
            hits_left: health,
            health,
            fewest_hits_left: health,
            tokens_shed: 0,
            state: BossState::Waking,
            time: 0,
            home,
            ground_y: body.centre().y,
            attacks_made: 0,
            leap_speed: 0,
        }
    }

    /// Whether its wounds come to one more token than it has shed.
    pub fn owes_token(&self) -> bool {
        self.hits_left > 0
            && (self.health - self.hits_left) / BOSS_HITS_PER_TOKEN > self.tokens_shed
    }

    pub fn is_angry(&self) -> bool {
        self.hits_left <= self.health / 2
    }

    /// Whether it is only a shimmer for now, which shots pass through.
    pub fn has_vanished(&self) -> bool {
        self.state == BossState::Windup && self.kind.spec().vanishes_in_windup
    }

    pub fn stops_shots(&self) -> bool {
        self.is_solid() || self.state == BossState::Waking
    }

    /// Whether a touch of it kills.
    pub fn is_solid(&self) -> bool {
        match self.state {
            BossState::Windup => !self.has_vanished(),
            BossState::Attack | BossState::Rest => true,
            BossState::Waking | BossState::Dying | BossState::Dead => false,
        }
    }

    /// Whether a shot that flies towards `heading` gets through its armour.
    pub fn is_weak_to(&self, heading: Side, upgrades: Upgrades) -> bool {
        if self.state == BossState::Waking {
            return false;
        }
        match self.kind.spec().armour {
            BossArmour::None => true,
            BossArmour::Front => {
                self.state == BossState::Rest
                    || heading == self.facing
                    || upgrades.has(UpgradeKind::Drill)
            }
            BossArmour::AllRound => self.state == BossState::Rest,
        }
    }

    /// Where its tokens come from. It may be inside a wall, but its home never is.
    pub fn token_source(&self, maze: &Maze) -> Body {
        let middle = Rect::centred_on(self.body.centre(), ACTOR_SIZE);
        if maze.is_blocked(middle) {
            Body::in_square(self.home / TILE, ACTOR_SIZE)
        } else {
            Body::new(middle)
        }
    }

    /// The rows of pixels that it can ever cover.
    pub fn vertical_range(&self) -> RangeInclusive<i32> {
        let highest = match self.kind.spec().altitude {
            Altitude::Floor => self.ground_y,
            Altitude::TopOfLeap => self.ground_y - FLEA_BOSS_LEAP,
            Altitude::Ceiling => self.home.y - BOSS_CEILING,
        };
        highest - self.body.area.h / 2..=self.ground_y + self.body.area.h / 2
    }

    /// How long the state lasts.
    pub fn duration(&self) -> Ticks {
        let spec = self.kind.spec();
        match self.state {
            BossState::Waking => BOSS_WAKES,
            BossState::Windup => spec.windup,
            BossState::Attack => spec.attack,
            BossState::Rest => spec.rest,
            BossState::Dying => BOSS_DIES,
            BossState::Dead => Ticks::MAX,
        }
    }

    pub fn enter(&mut self, state: BossState) {
        self.state = state;
        self.time = 0;
    }

    /// Takes its turn for one tick.
    pub fn act(&mut self, surroundings: &Surroundings, missiles: &mut Vec<Missile>) {
        self.time += 1;
        if self.time >= self.duration() {
            self.attacks_made += u32::from(self.state == BossState::Attack);
            self.enter(match self.state {
                BossState::Waking | BossState::Rest => BossState::Windup,
                BossState::Windup => BossState::Attack,
                BossState::Attack => BossState::Rest,
                BossState::Dying | BossState::Dead => BossState::Dead,
            });
        }
        let heroes = surroundings.heroes.iter().copied();
        let offset = offset_to_nearest(surroundings.maze, self.body.centre(), heroes);
        let offset = offset.unwrap_or(Point::new(self.facing.sign() * TILE, 0));
        let pace = surroundings.pace * if self.is_angry() { ANGRY_BOSS_PACE } else { 100 } / 100;
        let turn = BossTurn { to_hero: offset, pace, missiles };
        match (self.state, self.kind) {
            (BossState::Waking, _) => self.face(offset),
            (BossState::Dying | BossState::Dead, _) => {}
            (_, BossKind::BigCheese) => self.big_cheese(turn),
            (_, BossKind::QueenJelly) => self.queen_jelly(turn),
            (_, BossKind::Foreman) => self.foreman(turn),
            (_, BossKind::SnowFlea) => self.snow_flea(turn),
            (_, BossKind::ImpKing) => self.imp_king(turn),
        }
    }

    fn face(&mut self, offset: Point) {
        self.facing = Side::of(offset.x).unwrap_or(self.facing);
    }

    fn advance(&mut self, speed: i32) {
        self.body.move_through_walls(Point::new(self.facing.sign() * speed, 0));
    }

    fn glide_to(&mut self, height: i32) {
        self.body.move_through_walls(
            Point::DOWN * (height - self.body.centre().y).signum() * BOSS_VERTICAL_SPEED,
        );
    }

    /// Revs, charges along the floor, and stalls. When angry, it first lobs a cheese.
    fn big_cheese(&mut self, turn: BossTurn) {
        match self.state {
            BossState::Windup if self.time == 0 => {
                self.face(turn.to_hero);
                if self.is_angry() {
                    turn.missiles.push(Missile::lobbed(
                        MissileKind::Cheese,
                        self.body.centre(),
                        turn.to_hero,
                    ));
                }
            }
            BossState::Attack => self.advance(CHEESE_CHARGE_SPEED * turn.pace / 100),
            _ => {}
        }
    }

    /// Rises, follows a hero from above while she drops stings, and sinks to the floor. When
    /// angry, she drops three at a time.
    fn queen_jelly(&mut self, turn: BossTurn) {
        let resting = self.state == BossState::Rest;
        self.glide_to(if resting { self.ground_y } else { self.home.y - BOSS_CEILING });
        if self.state != BossState::Attack {
            return;
        }
        self.advance(QUEEN_SPEED * turn.pace / 100);
        if self.time.is_multiple_of(QUEEN_STINGS_EVERY) {
            self.face(turn.to_hero);
            let slants: &[i32] = if self.is_angry() { &[-1, 0, 1] } else { &[0] };
            let sting =
                |&x| Missile::aimed(MissileKind::Sting, self.body.centre(), Point::new(x, 1));
            turn.missiles.extend(slants.iter().map(sting));
        }
    }

    /// Rolls forward, firing along the floor, until it overheats. When angry, it fires behind it
    /// too.
    fn foreman(&mut self, turn: BossTurn) {
        if self.state == BossState::Windup {
            self.face(turn.to_hero);
        } else if self.state == BossState::Attack {
            self.advance(FOREMAN_SPEED * turn.pace / 100);
            if self.time.is_multiple_of(FOREMAN_FIRES_EVERY) {
                self.face(turn.to_hero);
                let gun = self.body.centre() + Point::DOWN * 2;
                let bolt = |side| Missile::horizontal(MissileKind::Bolt, gun, side);
                turn.missiles.push(bolt(self.facing));
                if self.is_angry() {
                    turn.missiles.push(bolt(self.facing.opposite()));
                }
            }
        }
    }

    /// Crouches, leaps to where a hero was, and lands so hard that snowballs roll away. When
    /// angry, it also kicks one into the air.
    fn snow_flea(&mut self, turn: BossTurn) {
        let time = self.time as i32;
        let duration = self.duration() as i32;
        match self.state {
            BossState::Windup => {
                self.face(turn.to_hero);
                self.leap_speed = turn.to_hero.x.clamp(-SIGHT_RANGE, SIGHT_RANGE) * SUBPIXELS
                    / self.kind.spec().attack as i32;
            }
            BossState::Attack => {
                let rise =
                    4 * FLEA_BOSS_LEAP * (time + 1) * (duration - time - 1) / (duration * duration);
                self.body.move_through_walls(Point::new(self.leap_speed, 0));
                self.body.shift(Point::DOWN * (self.ground_y - rise - self.body.centre().y));
            }
            BossState::Rest if time == 0 => {
                let feet = self.body.centre() + Point::DOWN * (self.body.area.h / 2 - 2);
                let roll = |side| Missile::horizontal(MissileKind::Snowball, feet, side);
                turn.missiles.extend(Side::BOTH.map(roll));
            }
            BossState::Rest if time == duration - 1 && self.is_angry() => {
                let from = self.body.centre();
                turn.missiles.push(Missile::lobbed(MissileKind::Snowball, from, turn.to_hero));
            }
            _ => {}
        }
    }

    /// Appears beside a hero, high and low in turn, throws fire, and sinks to the floor. When
    /// angry, he lobs more between the throws.
    fn imp_king(&mut self, turn: BossTurn) {
        let from = self.body.centre();
        match self.state {
            BossState::Windup if self.time == 0 => {
                let side = if self.attacks_made.is_multiple_of(3) {
                    -self.facing.sign()
                } else {
                    self.facing.sign()
                };
                let is_high = self.attacks_made.is_multiple_of(2);
                let height = if is_high { self.home.y - BOSS_CEILING } else { self.ground_y };
                self.body.shift(Point::new(turn.to_hero.x + side * KING_RANGE, height - from.y));
            }
            BossState::Attack if self.time % KING_THROWS_EVERY == KING_THROWS_EVERY / 4 => {
                turn.missiles.push(Missile::aimed(MissileKind::Fireball, from, turn.to_hero));
            }
            BossState::Attack if self.time % KING_THROWS_EVERY == KING_THROWS_EVERY * 3 / 4 => {
                if self.is_angry() {
                    turn.missiles.push(Missile::lobbed(MissileKind::Fireball, from, turn.to_hero));
                }
            }
            BossState::Rest => self.glide_to(self.ground_y),
            _ => self.face(turn.to_hero),
        }
    }
}
