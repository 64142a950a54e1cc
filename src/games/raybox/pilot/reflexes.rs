//! How late and how unsteady a player is.

use crate::games::raybox::level::Angle;
use crate::machine::{Skill, Ticks};

#[derive(Clone, Copy)]
pub struct Reflexes {
    /// From seeing a foe to doing something about it.
    pub reaction: Ticks,
    /// The same for a foe that is behind.
    pub surprise: Ticks,
    /// The most that it turns in a tick.
    pub fastest_turn: i32,
    /// Its aim strays this far each way. The weapons forgive about eleven degrees.
    pub sway: Angle,
    /// Of every [`Self::BEAT`] ticks of a fight, it has the trigger down for so many, and dodges for so many.
    pub firing: Ticks,
    pub dodging: Ticks,
    /// It waits at the exit for a partner.
    pub polite: bool,
}

impl Reflexes {
    pub const BEAT: Ticks = 60;

    /// The pilot of the demo, which shows that a level can be won.
    pub const PILOT: Self = Self {
        reaction: 12,
        surprise: 12,
        fastest_turn: 40,
        sway: Angle(0),
        firing: Self::BEAT,
        dodging: Self::BEAT,
        polite: false,
    };

    pub const fn of(skill: Skill) -> Self {
        let (reaction, fastest_turn, sway, firing, dodging) = match skill {
            Skill::Easy => (40, 22, 30, 28, 0),
            Skill::Normal => (25, 32, 22, 45, 30),
            Skill::Hard => (15, 40, 16, 60, 52),
        };
        Self {
            reaction,
            surprise: 2 * reaction,
            fastest_turn,
            sway: Angle::degrees(sway),
            firing,
            dodging,
            polite: true,
        }
    }
}
