//! Every power-up and every kind of missile, with one row each.
//!
//! A new power-up needs a row, and a frame with its `name` in `[sprite power-ups]` and in
//! `[sprite editor-tiles]` of `assets/onslaught/props.txt`. The rules give it its effect by asking
//! `Hero::has`.
//!
//! A new missile needs a row, `[sprite missile-NAME]` in `assets/onslaught/bosses.txt`, and a
//! colour in `[palette missiles]` of `assets/onslaught/colors.txt`.

use crate::machine::table;
use crate::machine::{TICKS_PER_SECOND as SECOND, Ticks};

pub struct PowerUpSpec {
    /// Its name in the assets.
    pub name: &'static str,
    /// Its tile in level files.
    pub mark: u8,
    /// Its name in the HUD.
    pub label: &'static str,
    /// Shown when a player first sees one. It has at most 70 characters.
    pub lesson: &'static str,
    /// How long it lasts, or how much time it adds to the clock.
    pub time: Ticks,
}

table! {
    pub enum PowerUp: PowerUpSpec {
        Rapid => PowerUpSpec {
            name: "rapid",
            mark: b'R',
            label: "RAPID",
            lesson: "The bolt doubles your rate of fire.",
            time: 15 * SECOND,
        },
        Fan => PowerUpSpec {
            name: "fan",
            mark: b'F',
            label: "FAN",
            lesson: "The fan fires three shots at once.",
            time: 15 * SECOND,
        },
        Star => PowerUpSpec {
            name: "star",
            mark: b'*',
            label: "STAR",
            lesson: "With the star, monsters die at your touch.",
            time: 8 * SECOND,
        },
        Clock => PowerUpSpec {
            name: "clock",
            mark: b'C',
            label: "TIME",
            lesson: "The clock gives you 20 more seconds.",
            time: 20 * SECOND,
        },
        Magnet => PowerUpSpec {
            name: "magnet",
            mark: b'M',
            label: "MAGNET",
            lesson: "The magnet calls every token to you, once. Save it for a chain.",
            time: 0,
        },
    }
}

impl PowerUp {
    /// The tiles of all the power-ups, for the schema.
    pub const MARKS: &str = {
        const BYTES: [u8; PowerUp::ALL.len()] = {
            let mut bytes = [0; PowerUp::ALL.len()];
            let mut index = 0;
            while index < bytes.len() {
                bytes[index] = PowerUp::ALL[index].spec().mark;
                index += 1;
            }
            bytes
        };
        match std::str::from_utf8(&BYTES) {
            Ok(marks) => marks,
            Err(_) => panic!("a power-up's mark is ASCII"),
        }
    };

    /// The power-up that a tile of a level file stands for, if it stands for one.
    pub fn with_mark(mark: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|power_up| char::from(power_up.spec().mark) == mark)
    }
}

pub struct MissileSpec {
    /// Its name in the assets, and in the cause of a death.
    pub name: &'static str,
}

table! {
    pub enum MissileKind: MissileSpec {
        Snowball => MissileSpec { name: "snowball" },
        Cheese => MissileSpec { name: "cheese" },
        Sting => MissileSpec { name: "sting" },
        Bolt => MissileSpec { name: "bolt" },
        Fireball => MissileSpec { name: "fireball" },
        Icicle => MissileSpec { name: "icicle" },
    }
}
