//! Plays a wrestler: it closes in and charges, and braces when the rival does the same.

use crate::rules::{Ring, Stance};
use halfblock::machine::{
    Button, Buttons, BySkill, Fixed, Lateness, Pad, Pilot, PressDelay, Rng, Seat, Skill, Vector,
};

/// A charge lands about 22 ticks after the crouch, so a brace that is later than that fails.
const BRACE_LATENESS: BySkill<Lateness> = BySkill {
    easy: Lateness::between(18, 45),
    normal: Lateness::between(13, 32),
    hard: Lateness::between(11, 24),
};
const CHARGE_LATENESS: BySkill<Lateness> = BySkill {
    easy: Lateness::between(35, 90),
    normal: Lateness::between(12, 55),
    hard: Lateness::between(5, 30),
};
const CHARGE_RANGE: Fixed = Fixed::whole(21);
/// Any nearer, and the two would only lean on each other.
const STAND_OFF: Fixed = Fixed::whole(16);
const ROPE_MARGIN: Fixed = Fixed::whole(7);

pub struct Bot {
    index: usize,
    brace_delay: PressDelay,
    charge_delay: PressDelay,
    rng: Rng,
    pad: Pad,
}

impl Bot {
    fn choose(&mut self, ring: &Ring) -> Buttons {
        let own = ring.wrestlers[self.index];
        let rival = ring.wrestlers[1 - self.index];
        if own.stance != Stance::Standing || ring.bow_left.is_some() {
            return Buttons::NONE;
        }
        let to_rival = rival.position - own.position;
        if matches!(rival.stance, Stance::Crouching | Stance::Charging) {
            if self.brace_delay.is_over(&mut self.rng) {
                return Button::B.into();
            }
        } else if to_rival.length() < CHARGE_RANGE && self.charge_delay.is_over(&mut self.rng) {
            return Button::A.into();
        }
        if own.position.length() > ring.radius - ROPE_MARGIN {
            walk_along(-own.position)
        } else if to_rival.length() > STAND_OFF {
            walk_along(to_rival)
        } else {
            Buttons::NONE
        }
    }
}

impl Pilot for Bot {
    type Rules = Ring;

    /// Two flawless pilots would block each other for ever, so the demo's are bots too.
    fn new(ring: &Ring, seat: Seat) -> Self {
        Self::bot(ring, seat, Skill::Normal)
    }

    fn bot(ring: &Ring, seat: Seat, skill: Skill) -> Self {
        Self {
            index: seat.index(),
            brace_delay: PressDelay::new(BRACE_LATENESS.get(skill)),
            charge_delay: PressDelay::new(CHARGE_LATENESS.get(skill)),
            rng: Rng::new(ring.seed.rotate_left(1) ^ seat.index() as u64),
            pad: Pad::default(),
        }
    }

    fn pad(&mut self, ring: &Ring) -> Pad {
        let buttons = self.choose(ring);
        self.pad = self.pad.then(buttons);
        self.pad
    }
}

/// Only one arrow, because a keyboard without releases can hold no more.
fn walk_along(way: Vector) -> Buttons {
    let button = if way.x.abs() >= way.y.abs() {
        if way.x > Fixed::ZERO { Button::Right } else { Button::Left }
    } else if way.y > Fixed::ZERO {
        Button::Down
    } else {
        Button::Up
    };
    button.into()
}
