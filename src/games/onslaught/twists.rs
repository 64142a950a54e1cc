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
            &[103, 18, 8, 106, 109, 107, 15, 112, 114, 117],
        )
    },
    Twist {
        keys: &[("theme", "glacier")],
        swaps: &[("=", '-')],
        ..Twist::new("Cold snap", "Every ledge is thin ice", &[5, 9, 103, 3, 8, 106, 7, 4, 11])
    },
    Twist {
        keys: &[("pace", "150"), ("interval", "1"), ("crowd", "12")],
        ..Twist::new(
            "Stampede",
            "The monsters all come at once, and at top speed",
            &[5, 102, 11, 9, 103, 3, 106, 10, 4],
        )
    },
    Twist {
        keys: &[("monsters", "dalek 5, dalek 5, dalek 4")],
        ..Twist::new(
            "Invasion",
            "Daleks have taken over the generators",
            &[5, 102, 11, 103, 105, 3, 108, 21, 116, 121],
        )
    },
    Twist {
        keys: &[("theme", "works")],
        swaps: &[("=", '>')],
        ..Twist::new(
            "Conveyors",
            "Every ledge is a belt that runs to the right",
            &[5, 11, 9, 18, 8, 106, 7, 111, 13],
        )
    },
    Twist {
        lives: 1,
        rerolls: &[5, 41, 149, 173, 335],
        ..Twist::new(
            "One life",
            "There is no life to spare",
            &[11, 9, 103, 104, 3, 8, 110, 10, 7, 116, 121],
        )
    },
];
