//! The twists of the daily challenge.

use crate::machine::Twist;

pub const TWISTS: &[Twist] = &[
    Twist {
        keys: &[("speed", "12"), ("quota", "20"), ("pickups", "snail")],
        ..Twist::new(
            "Full pelt",
            "You start at twelve squares a second",
            &[101, 2, 3, 6, 5, 4, 106],
        )
    },
    Twist {
        keys: &[("fruit", "0"), ("mice", "4"), ("quota", "16")],
        ..Twist::new(
            "Mice",
            "There is no fruit, and every meal runs away",
            &[2, 3, 103, 5, 105, 8, 4],
        )
    },
    Twist {
        keys: &[("growth", "5"), ("quota", "18"), ("pickups", "scissors")],
        ..Twist::new("Beanstalk", "You grow five times as fast", &[101, 2, 3, 102, 5, 105, 4, 106])
    },
    Twist {
        keys: &[("pickups", "chilli"), ("quota", "22")],
        swaps: &[("#", '%')],
        ..Twist::new(
            "Rockfall",
            "Every wall is boulders, and chillies burn through",
            &[2, 3, 5, 104, 8, 9, 109],
        )
    },
    Twist {
        keys: &[("fruit", "8"), ("keeps", "2"), ("quota", "30")],
        ..Twist::new(
            "Heatwave",
            "Fruit is everywhere, and withers in seconds",
            &[3, 103, 5, 104, 105, 4, 106, 107],
        )
    },
    Twist {
        keys: &[("quota", "20"), ("prize", "yes")],
        lives: 1,
        rerolls: &[23, 161, 173, 269, 323, 323],
        ..Twist::new(
            "One life",
            "Eat your fill and catch the golden apple, on one life",
            &[2, 103, 6, 105, 8, 106, 9, 107, 109],
        )
    },
];
