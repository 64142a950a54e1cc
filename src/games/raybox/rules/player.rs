//! One player: what they have, how the pad moves them, and what has hurt them.

use super::movement::step_among;
use crate::games::raybox::level::{ItemKind, Maze, MonsterKind, Spawn, Weapon};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Button, Fixed, Pad, Seat, Stats, Ticks, Vector};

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
    Dying {
        age: Ticks,
    },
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
    /// While it runs, only a pool can hurt the player.
    pub shield: Ticks,
    /// The aegis is down until this has run out.
    pub aegis: Ticks,
    /// The capacitor is charged once this has run out.
    pub capacitor: Ticks,
    /// It runs for a moment after each step sideways.
    pub sidestep: Ticks,
}

/// A spot that a player has fired from, and has not left since.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Camp {
    at: Vector,
    age: Ticks,
    /// Its age when they last had the trigger down, so that one stray shot is not camping.
    age_at_last_shot: Ticks,
}

/// What hurt a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DamageCause {
    Monster(MonsterKind),
    /// A bolt, a pellet or the lance of this rival.
    Shot(Seat),
    /// The blast of a rocket that this seat fired.
    Rocket(Seat),
    Barrel {
        lit_by: Option<Seat>,
    },
    /// The blast of a monster that an upgrade made explode.
    VolatileKill,
    Pool,
    Eruption,
}

impl DamageCause {
    /// The player whose doing it was.
    pub fn player(self) -> Option<Seat> {
        match self {
            Self::Shot(seat) | Self::Rocket(seat) => Some(seat),
            Self::Barrel { lit_by } => lit_by,
            Self::Monster(_) | Self::VolatileKill | Self::Pool | Self::Eruption => None,
        }
    }
}

/// What hurt a player, and where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DamageSource {
    pub cause: DamageCause,
    pub from: Vector,
}

/// The other players who hit a player in the last tick in which any did. They share the credit
/// for a frag, so that the order of the seats decides nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Attackers {
    /// A bit for each seat, of which Raybox has at most eight.
    seats: u8,
    clock: Ticks,
}

impl Attackers {
    pub fn add(&mut self, seat: Seat, clock: Ticks) {
        if self.clock != clock {
            *self = Self { seats: 0, clock };
        }
        self.seats |= Self::bit(seat);
    }

    pub fn remove(&mut self, seat: Seat) {
        self.seats &= !Self::bit(seat);
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.seats & Self::bit(seat) != 0
    }

    pub fn is_empty(self) -> bool {
        self.seats == 0
    }

    fn bit(seat: Seat) -> u8 {
        1 << (seat.index() % u8::BITS as usize)
    }
}

/// A player's weapons and ammunition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Inventory {
    ammo: [u32; Weapon::ALL.len()],
    owned: [bool; Weapon::ALL.len()],
}

impl Inventory {
    fn blaster_only() -> Self {
        let mut inventory = Self { ammo: [0; _], owned: [false; _] };
        inventory.owned[Weapon::Blaster as usize] = true;
        inventory
    }

    pub fn ammo(&self, weapon: Weapon) -> u32 {
        self.ammo[weapon as usize]
    }

    pub fn ammo_mut(&mut self, weapon: Weapon) -> &mut u32 {
        &mut self.ammo[weapon as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub seat: Seat,
    pub life: Life,
    pub at: Vector,
    pub angle: Angle,
    pub velocity: Vector,
    pub is_running: bool,
    pub health: u32,
    pub full_health: u32,
    /// They will live through the next blow that would kill them.
    pub has_second_wind: bool,
    pub stats: Stats,
    /// The weapon in hand.
    pub weapon: Weapon,
    pub inventory: Inventory,
    /// The angle that is still to go of a turn about.
    pub turn_about_left: i32,
    pub frags: u32,
    pub attackers: Attackers,
    pub timers: Timers,
    /// The last thing that took any health. For a player who is dying, it is what killed them.
    pub last_damage: Option<DamageSource>,
    /// In raw fixed-point units. It paces footsteps and the bob of the view.
    pub distance_walked: u32,
    /// How long a turn key has been held.
    turning_for: Ticks,
    camp: Option<Camp>,
}

impl Player {
    /// The length of one footstep, in raw fixed-point units.
    pub const FOOTSTEP: u32 = Fixed::percent(120).0 as u32;

    pub fn new(seat: Seat, stats: Stats, spawn: Spawn) -> Self {
        Self {
            seat,
            life: Life::Alive,
            at: Vector::centre_of(spawn.square),
            angle: spawn.angle,
            velocity: Vector::ZERO,
            is_running: false,
            health: FULL_HEALTH,
            full_health: FULL_HEALTH,
            has_second_wind: false,
            // A partner who ran out of lives is back for the next level.
            stats: Stats { lives: stats.lives.max(1), ..stats },
            weapon: Weapon::Blaster,
            inventory: Inventory::blaster_only(),
            turn_about_left: 0,
            frags: 0,
            attackers: Attackers::default(),
            timers: Timers::default(),
            last_damage: None,
            distance_walked: 0,
            turning_for: 0,
            camp: None,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// Whether they are alive, or will be again.
    pub fn is_playing(&self) -> bool {
        !matches!(self.life, Life::Out | Life::Vacant)
    }

    pub fn footsteps(&self) -> u32 {
        self.distance_walked / Self::FOOTSTEP
    }

    pub fn take_damage(&mut self, damage: u32, source: DamageSource) {
        if self.health > 0 {
            self.last_damage = Some(source);
        }
        self.health = self.health.saturating_sub(damage);
    }

    pub fn heal(&mut self, health: u32) {
        self.health = (self.health + health).min(self.full_health);
    }

    /// Takes one tick's part of the turn that shows a dying player what killed them.
    pub fn turn_to_killer(&mut self) {
        if let Some(source) = self.last_damage.filter(|source| source.from != self.at) {
            let turn = self.turn_to_face(source.from);
            self.angle = self.angle.turned(turn.clamp(-DYING_TURN_SPEED, DYING_TURN_SPEED));
        }
    }

    /// The shorter turn that would make them face `target`.
    pub fn turn_to_face(&self, target: Vector) -> i32 {
        self.angle.turn_to((target - self.at).angle())
    }

    pub fn drop_weapons(&mut self) {
        self.weapon = Weapon::Blaster;
        self.inventory = Inventory::blaster_only();
    }

    /// Arrives by teleport, or after a death.
    pub fn move_to(&mut self, spawn: Spawn) {
        self.at = Vector::centre_of(spawn.square);
        self.velocity = Vector::ZERO;
        self.turn_about_left = 0;
        // The angle keeps its whole turns, so that the picture's origin moves as little as it can.
        self.angle = self.angle.turned(self.angle.turn_to(spawn.angle));
    }

    pub fn revive(&mut self, spawn: Spawn) {
        self.life = Life::Alive;
        self.health = self.full_health;
        self.camp = None;
        self.attackers = Attackers::default();
        self.timers = Timers { shield: SHIELD_TIME, ..Timers::default() };
        self.move_to(spawn);
    }

    pub fn run_timers(&mut self) {
        let Timers { reload, overdrive, shield, aegis, capacitor, sidestep } = &mut self.timers;
        for timer in [reload, overdrive, shield, aegis, capacitor, sidestep] {
            *timer = timer.saturating_sub(1);
        }
    }

    pub fn update_camp(&mut self, pad: Pad) {
        self.camp = self.camp.filter(|camp| camp.at.is_within(CAMP_RADIUS, self.at));
        if let Some(camp) = &mut self.camp {
            camp.age += 1;
        }
        if pad.held.has(FIRE) {
            let camp = self.camp.get_or_insert(Camp { at: self.at, age: 0, age_at_last_shot: 0 });
            camp.age_at_last_shot = camp.age;
        }
    }

    /// Whether they have fired from one spot for too long, and are still there.
    pub fn is_camping(&self) -> bool {
        self.camp.is_some_and(|camp| camp.age_at_last_shot >= CAMPING_TIME)
    }

    pub fn can_fire(&self, weapon: Weapon) -> bool {
        weapon == Weapon::Blaster
            || self.inventory.owned[weapon as usize] && self.inventory.ammo(weapon) > 0
    }

    /// The next weapon that can fire, which may be the one in hand.
    pub fn next_weapon(&self) -> Weapon {
        let mut later = Weapon::ALL.into_iter().skip_while(|&weapon| weapon != self.weapon).skip(1);
        later.find(|&weapon| self.can_fire(weapon)).unwrap_or(Weapon::Blaster)
    }

    /// An item that would be wasted is left lying.
    pub fn has_use_for(&self, kind: ItemKind) -> bool {
        match kind {
            ItemKind::Medkit => self.health < self.full_health,
            ItemKind::Ammo(weapon) => self.inventory.ammo(weapon) < weapon.stats().most_ammo,
            ItemKind::Key(_)
            | ItemKind::Gem
            | ItemKind::Crown
            | ItemKind::Overdrive
            | ItemKind::Weapon(_) => true,
        }
    }

    pub fn add_ammo(&mut self, weapon: Weapon, boxes: u32) {
        self.add_rounds(weapon, boxes * weapon.stats().refill);
    }

    pub fn add_rounds(&mut self, weapon: Weapon, rounds: u32) {
        let ammo = self.inventory.ammo_mut(weapon);
        *ammo = (*ammo + rounds).min(weapon.stats().most_ammo);
    }

    pub fn add_weapon(&mut self, weapon: Weapon) {
        self.inventory.owned[weapon as usize] = true;
        self.add_ammo(weapon, 2);
    }

    /// Takes this tick's part of a turn about.
    pub fn continue_turn_about(&mut self) {
        let step = self.turn_about_left.min(TURN_ABOUT_SPEED);
        self.angle = self.angle.turned(step);
        self.turn_about_left -= step;
    }

    /// Turns for one tick, by key, mouse and stick.
    pub fn turn(&mut self, pad: Pad) {
        let direction = axis(pad, Button::Left, Button::Right);
        if direction == 0 {
            self.turning_for = 0;
        } else if pad.pressed.has(Button::Left) || pad.pressed.has(Button::Right) {
            self.turning_for = 1;
        } else {
            self.turning_for += 1;
        }
        let ticks_past_tap = self.turning_for.saturating_sub(TAP_TIME) as i32;
        let bonus = if self.is_running && ticks_past_tap > 0 { RUN_TURN_BONUS } else { 0 };
        let speed = (TURN_SPEED + TURN_ACCELERATION * ticks_past_tap).min(FASTEST_TURN) + bonus;
        if pad.pressed.has(TURN_ABOUT) && self.turn_about_left == 0 {
            self.turn_about_left = Angle::HALF.0;
        }
        self.continue_turn_about();
        self.angle = self.angle.turned(direction * speed + i32::from(pad.turn));
    }

    /// Walks and strafes for one tick, among the bodies of `others`.
    pub fn walk(&mut self, pad: Pad, maze: &Maze, others: impl Iterator<Item = Vector>) {
        let forward_speed = if self.is_running { RUN_SPEED } else { WALK_SPEED };
        let strafe_speed = if self.is_running { RUN_STRAFE_SPEED } else { STRAFE_SPEED };
        let facing = self.angle.direction();
        let wanted = facing * (forward_speed * axis(pad, Button::Down, Button::Up))
            + facing.turned_right() * (strafe_speed * axis(pad, STRAFE_LEFT, STRAFE_RIGHT));
        self.velocity = self.velocity * MOMENTUM + wanted * (Fixed::ONE - MOMENTUM);

        let to = maze.slide(self.at, step_among(self.at, self.velocity, others));
        self.distance_walked = self.distance_walked.wrapping_add((to - self.at).length().0 as u32);
        if (to - self.at).dot(facing.turned_right()).abs() > SIDESTEP_SPEED {
            self.timers.sidestep = SIDESTEP_TIME;
        }
        self.at = to;
    }
}

/// -1, 0 or 1, from two buttons that cancel each other.
fn axis(pad: Pad, negative: Button, positive: Button) -> i32 {
    i32::from(pad.held.has(positive)) - i32::from(pad.held.has(negative))
}

/// A camera, as the tracer takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CameraPose {
    pub position: Vector,
    pub facing: Vector,
    /// From the middle of the view to its right edge, one square ahead.
    pub plane: Vector,
}

impl CameraPose {
    /// Half the width of the view plane on an 80x24 terminal.
    const STANDARD_PLANE: Fixed = Fixed::ratio(20, 27);

    pub fn of_player(player: &Player) -> Self {
        let facing = player.angle.direction();
        Self { position: player.at, facing, plane: facing.turned_right() * Self::STANDARD_PLANE }
    }
}
