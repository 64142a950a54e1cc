//! The twists of the daily challenge.

use crate::machine::Twist;

pub const TWISTS: &[Twist] = &[
    Twist {
        swaps: &[("<", '>'), (">", '<')],
        mirrored: true,
        ..Twist::new(
            "Mirror",
            "Every left turn is a right turn",
            &[9, 4, 103, 5, 104, 8, 6, 7, 2, 3, 101, 102],
        )
    },
    Twist {
        keys: &[("lighting", "dark")],
        ..Twist::new(
            "Lights out",
            "The maze is dark, and your lantern is small",
            &[2, 3, 101, 9, 4, 103, 5, 6],
        )
    },
    Twist {
        swaps: &[("CEKS", 'Z')],
        ..Twist::new(
            "Belfry",
            "Bats have driven the lesser monsters out",
            &[2, 3, 101, 102, 4, 103, 5],
        )
    },
    Twist {
        swaps: &[(".", '~')],
        ..Twist::new(
            "Vertigo",
            "The maze lies on its side, all but its doorways",
            &[1, 2, 3, 101, 4, 103],
        )
    },
    Twist {
        swaps: &[("D", 'U'), (",$", '!'), ("C", 'G')],
        ..Twist::new(
            "Big guns",
            "Golems for crabs, rockets for gems: find the launcher",
            &[3, 101, 102, 4, 103],
        )
    },
    Twist {
        swaps: &[("H", '$')],
        lives: 1,
        ..Twist::new("One life", "One life, and not a medkit in the maze", &[1, 2, 3, 101, 102, 4])
    },
];
