//! The twists of the daily challenge.

use crate::machine::Twist;

pub const TWISTS: &[Twist] = &[
    Twist {
        swaps: &[("<", '>'), (">", '<')],
        mirrored: true,
        ..Twist::new(
            "Mirror",
            "Left is right, and the balls roll the other way",
            &[7, 6, 102, 9, 8, 5, 103, 105, 104, 2, 3, 101, 4],
        )
    },
    Twist {
        keys: &[("theme", "cave"), ("gentle", "no")],
        swaps: &[("=", '~')],
        ..Twist::new("Deep freeze", "Every floor is ice", &[1, 2, 101, 6, 3])
    },
    Twist {
        keys: &[("hail", "100"), ("pairs", "0"), ("sky", "storm"), ("gentle", "no")],
        ..Twist::new(
            "Hailstorm",
            "Every ball bounces: run under it, or jump it",
            &[1, 2, 3, 101, 4, 7],
        )
    },
    Twist {
        keys: &[("flood", "10"), ("sky", "dusk"), ("gentle", "no")],
        ..Twist::new("Thaw", "The water is rising behind you", &[1, 2, 3, 7])
    },
    Twist {
        keys: &[("weather", "lightning"), ("sky", "storm"), ("gentle", "no")],
        ..Twist::new("Thunder", "Lightning strikes wherever you are going", &[1, 2, 3, 101, 7, 102])
    },
    Twist {
        keys: &[("sky", "aurora"), ("gentle", "no")],
        swaps: &[("C", '$')],
        lives: 1,
        ..Twist::new(
            "One life",
            "There is no life to spare, and lanterns are gifts",
            &[1, 2, 101, 3],
        )
    },
];
