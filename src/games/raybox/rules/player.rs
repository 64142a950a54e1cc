//! One player: how the pad moves them.

use super::harm::Harm;
use super::movement::step_among;
use crate::games::raybox::level::{Angle, Fixed, ItemKind, Maze, Vector, Weapon};
use crate::games::raybox::tuning::*;
use crate::machine::{Button, Pad, Point, Seat, Stats, Ticks};

pub const FIRE: Button = Button::A;
pub const USE: Button = Button::B;
pub const TOGGLE_RUN: Button = Button::C;
pub const NEXT_WEAPON: Button = Button::D;
pub const TURN_ABOUT: Button = Button::E;
pub const STRAFE_LEFT: Button = Button::AltLeft;
pub const STRAFE_RIGHT: Button = Button::AltRight;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Life {
    Alive,
    /// For this long so far.
    Dying(Ticks),
    /// No life is left.
    Out,
    /// Nobody is in the seat.
    Vacant,
}

/// Counts of ticks that run down to zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Timers {
    pub reload: Ticks,

    pub overdrive: Ticks,
    pub shield: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub seat: Seat,
    pub life: Life,
    pub at: Vector,
    pub angle: Angle,
    pub velocity: Vector,
    pub running: bool,
    pub health: u32,
    pub stats: Stats,
    pub weapon: Weapon,
    /// By weapon.
    pub ammo: [u32; 4],
    owned: [bool; 4],
    /// What is left of a turn about.
    pub spin: i32,
    pub frags: u32,
    /// A bit for each seat that hit them in the last tick in which any did, and that tick.
    pub attackers: (u8, Ticks),
    pub timers: Timers,
    /// The last harm that took any health. For a player who is dying, it is what killed them.
    pub last_harm: Option<Harm>,
    /// The distance walked, in raw units, which paces footsteps and the bob.
    pub stride: u32,
    turning_for: Ticks,
}

impl Player {
    /// The length of two steps, in raw units.
    pub const GAIT: u32 = Fixed::percent(240).0 as u32;

    pub fn new(seat: Seat, stats: Stats, (square, angle): (Point, Angle)) -> Self {
        Self {
            seat,
            life: Life::Alive,
            at: Vector::centre_of(square),
            angle,
            velocity: Vector::ZERO,
            running: false,
            health: FULL_HEALTH,
            // A partner who ran out of lives is back for the next level.
            stats: Stats { lives: stats.lives.max(1), ..stats },
            weapon: Weapon::Blaster,
            ammo: [0; 4],
            owned: [true, false, false, false],
            spin: 0,
            frags: 0,
            attackers: (0, 0),
            timers: Timers::default(),
            last_harm: None,
            stride: 0,
            turning_for: 0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// Whether they are alive, or will be again.
    pub fn is_playing(&self) -> bool {
        !matches!(self.life, Life::Out | Life::Vacant)
    }

    /// Rivals who hit in the same tick share the credit, so the order of the seats decides nothing.
    pub fn blame(&mut self, rival: Seat, clock: Ticks) {
        let others = if self.attackers.1 == clock { self.attackers.0 } else { 0 };
        self.attackers = (others | 1 << (rival.index() % 8), clock);
    }

    pub fn take_damage(&mut self, damage: u32, harm: Harm) {
        if self.health > 0 {
            self.last_harm = Some(harm);
        }
        self.health = self.health.saturating_sub(damage);
    }

    /// Takes one tick's part of the turn that shows a dying player what killed them.
    pub fn turn_to_killer(&mut self) {
        if let Some(harm) = self.last_harm.filter(|harm| harm.from != self.at) {
            let turn = self.angle.turn_to((harm.from - self.at).bearing());
            self.angle = self.angle.turned(turn.clamp(-DYING_TURN, DYING_TURN));
        }
    }

    pub fn disarm(&mut self) {
        (self.weapon, self.ammo, self.owned) =
            (Weapon::Blaster, [0; 4], [true, false, false, false]);
    }

    /// Arrives by teleport, or after a death.
    pub fn appear(&mut self, (square, angle): (Point, Angle)) {
        (self.at, self.velocity, self.spin) = (Vector::centre_of(square), Vector::ZERO, 0);
        self.angle = self.angle.turned(self.angle.turn_to(angle));
    }

    pub fn revive(&mut self, start: (Point, Angle)) {
        (self.life, self.health, self.attackers) = (Life::Alive, FULL_HEALTH, (0, 0));
        self.timers = Timers { shield: SHIELD_TIME, ..Timers::default() };
        self.appear(start);
    }

    pub fn run_timers(&mut self) {
        let Timers { reload, overdrive, shield } = &mut self.timers;
        [reload, overdrive, shield].into_iter().for_each(|timer| *timer = timer.saturating_sub(1));
    }

    pub fn can_fire(&self, weapon: Weapon) -> bool {
        weapon == Weapon::Blaster || self.owned[weapon as usize] && self.ammo[weapon as usize] > 0
    }

    /// The next weapon that can fire, which may be the one in hand.
    pub fn next_weapon(&self) -> Weapon {
        let mut after = Weapon::ALL.into_iter().skip(self.weapon as usize + 1);
        after.find(|&weapon| self.can_fire(weapon)).unwrap_or(Weapon::Blaster)
    }

    pub fn wants(&self, kind: ItemKind) -> bool {
        match kind {
            ItemKind::Medkit => self.health < FULL_HEALTH,
            ItemKind::Ammo(weapon) => self.ammo[weapon as usize] < weapon_stats(weapon).most_ammo,
            _ => true,
        }
    }

    pub fn add_ammo(&mut self, weapon: Weapon, boxes: u32) {
        let (WeaponStats { refill, most_ammo, .. }, ammo) =
            (weapon_stats(weapon), &mut self.ammo[weapon as usize]);
        *ammo = (*ammo + boxes * refill).min(most_ammo);
    }

    pub fn add_weapon(&mut self, weapon: Weapon) {
        self.owned[weapon as usize] = true;
        self.add_ammo(weapon, 2);
    }

    /// Takes this tick's part of a turn about.
    pub fn spin_on(&mut self) {
        let step = self.spin.min(SPIN);
        (self.angle, self.spin) = (self.angle.turned(step), self.spin - step);
    }

    /// Turns and moves for one tick, among the bodies of `others`.
    pub fn steer(&mut self, pad: Pad, maze: &Maze, others: impl Iterator<Item = Vector>) {
        let axis = |less, more| i32::from(pad.held.has(more)) - i32::from(pad.held.has(less));
        self.running ^= pad.pressed.has(TOGGLE_RUN);

        let turn = axis(Button::Left, Button::Right);
        let tapped = pad.pressed.has(Button::Left) || pad.pressed.has(Button::Right);
        self.turning_for = if turn == 0 {
            0
        } else if tapped {
            1
        } else {
            self.turning_for + 1
        };
        let held_for = self.turning_for.saturating_sub(TAP) as i32;
        let bonus = if self.running && held_for > 0 { RUN_TURN_BONUS } else { 0 };
        let rate = (TURN + 2 * held_for).min(FASTEST_TURN) + bonus;
        if pad.pressed.has(TURN_ABOUT) && self.spin == 0 {
            self.spin = Angle::CIRCLE / 2;
        }
        self.spin_on();
        self.angle = self.angle.turned(turn * rate + i32::from(pad.turn));

        let (walk, strafe) = if self.running { (RUN, RUN_STRAFE) } else { (WALK, STRAFE) };
        let facing = self.angle.facing();
        let wish = facing * (walk * axis(Button::Down, Button::Up))
            + facing.right() * (strafe * axis(STRAFE_LEFT, STRAFE_RIGHT));
        self.velocity = self.velocity * MOMENTUM + wish * (Fixed::ONE - MOMENTUM);

        let to = maze.slide(self.at, step_among(self.at, self.velocity, others));
        self.stride = self.stride.wrapping_add((to - self.at).length().0 as u32);
        self.at = to;
    }
}

/// A camera, as the tracer takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub position: Vector,
    pub facing: Vector,
    /// From the middle of the view to its right edge, one square ahead.
    pub plane: Vector,
}

impl Pose {
    /// Half the width of the view plane on an 80x24 terminal.
    const STANDARD_PLANE: Fixed = Fixed::ratio(20, 27);

    pub const fn raw([x, y, facing_x, facing_y, plane_x, plane_y]: [i32; 6]) -> Self {
        Self {
            position: Vector::raw(x, y),
            facing: Vector::raw(facing_x, facing_y),
            plane: Vector::raw(plane_x, plane_y),
        }
    }

    pub fn of(player: &Player) -> Self {
        let facing = player.angle.facing();
        Self { position: player.at, facing, plane: facing.right() * Self::STANDARD_PLANE }
    }
}
