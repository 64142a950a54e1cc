//! The twists of the daily challenge.

use crate::machine::Twist;

pub const TWISTS: &[Twist] = &[
    Twist {
        keys: &[("pace", "115")],
        swaps: &[("<", '>'), (">", '<')],
        mirrored: true,
        ..Twist::new(
            "Mirror",
            "Left is right, and the monsters are brisk",
            &[101, 5, 102, 11, 105, 3, 10, 7],
        )
    },
    Twist {
        keys: &[("theme", "glacier")],
        swaps: &[("=", '-')],
        ..Twist::new("Cold snap", "Every ledge is thin ice", &[2, 101, 5, 102, 9, 105, 3])
    },
    Twist {
        keys: &[("pace", "150"), ("interval", "1"), ("crowd", "12")],
        ..Twist::new(
            "Stampede",
            "The monsters all come at once, and at top speed",
            &[1, 2, 101, 5, 102, 105, 10],
        )
    },
    Twist {
        keys: &[("monsters", "dalek 4, flea 4")],
        ..Twist::new(
            "Invasion",
            "Daleks and their friends have taken the generators",
            &[2, 101, 5, 102, 105, 3, 116],
        )
    },
    Twist {
        keys: &[("theme", "works")],
        swaps: &[("=", '>')],
        ..Twist::new(
            "Conveyors",
            "Every ledge is a belt that runs to the right",
            &[1, 2, 101, 5, 11, 9, 105],
        )
    },
    Twist {
        lives: 1,
        ..Twist::new("One life", "One touch ends the run", &[2, 5, 102, 9, 104, 3, 10, 116, 121])
    },
];
