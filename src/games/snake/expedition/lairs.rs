//! The arenas of the rivals. They are more open than other levels, because a rival needs long lines.

use super::ideas::{Goal, Idea};
use super::plot::{BOULDER, ICE, Plot, Symmetry, WALL};
use super::shapes::MIDDLE;
use crate::games::snake::level::RivalKind;
use crate::machine::Rect;

pub fn of(kind: RivalKind) -> &'static Idea {
    match kind {
        RivalKind::Glutton => &Idea {
            name: "The Glutton's Larder",
            hint: "It shows its line, then lunges. Be lying across it.",
            goal: Goal::Rival(RivalKind::Glutton),
            draw: larder,
        },
        RivalKind::Rattler => &Idea {
            name: "The Rattler's Den",
            hint: "Eat to pay for a dash, then dash at its golden tail.",
            goal: Goal::Rival(RivalKind::Rattler),
            draw: den,
        },
        RivalKind::Twin => &Idea {
            name: "The Twin's Mirror",
            hint: "It does all that you do, in a mirror. Steer it into the hole.",
            goal: Goal::Rival(RivalKind::Twin),
            draw: hall_of_mirrors,
        },
        RivalKind::Cobra => &Idea {
            name: "The Cobra's Pit",
            hint: "Lure its strike into a boulder, then bite its head.",
            goal: Goal::Rival(RivalKind::Cobra),
            draw: pit,
        },
    }
}

fn larder(plot: &mut Plot) {
    plot.level.set("fruit", 4);
    plot.level.set("keeps", 12);
    plot.choose_symmetry();
    plot.add_corners("corner");
    // A table in the middle, or shelves round an open floor. Both would leave no line to lunge along.
    if plot.rng.one_in(2) {
        plot.add_centre("centre", WALL);
    } else {
        plot.add_piece("ornament", WALL);
    }
    plot.add_doors(1);
    plot.add_hedgehogs(plot.danger.saturating_sub(1));
}

fn den(plot: &mut Plot) {
    plot.choose_symmetry();
    plot.add_corners("corner");
    let mut rocks = Vec::from_iter(plot.add_piece("monument", WALL));
    if plot.symmetry == Symmetry::Turned {
        rocks.extend(plot.add_piece("post", WALL));
    }
    plot.add_doors(2);
    for rock in rocks {
        plot.add_scorpions(rock);
    }
    if plot.danger > 1 {
        plot.add_mongooses();
    }
}

/// The twin needs a board that mirrors both ways.
fn hall_of_mirrors(plot: &mut Plot) {
    plot.level.set("fruit", 4);
    plot.add_corners("corner");
    plot.add_piece("post", WALL);
    plot.add_piece("pond", ICE);
    plot.add_doors(1);
    plot.add_hedgehogs(plot.danger.saturating_sub(1));
}

fn pit(plot: &mut Plot) {
    let length = plot.rng.between(3, 5);
    let spacing = length + plot.rng.between(3, 4);
    let first = MIDDLE.x + 1 - plot.rng.pick(&[length / 2 + 1, length + 2]);
    for column in [first, first - spacing] {
        plot.fill(Rect::new(column, 1, length, 2), BOULDER);
    }
    let side_bank =
        plot.rng.pick(&[Rect::new(1, 5, 2, 4), Rect::new(1, 8, 2, 4), Rect::new(1, 6, 2, 4)]);
    plot.fill(side_bank, BOULDER);
    plot.choose_symmetry();
    plot.add_piece("rock", BOULDER);
    if plot.symmetry == Symmetry::Turned {
        plot.add_piece("rock", BOULDER);
    }
    plot.add_corners("corner");
    plot.add_hedgehogs(plot.danger.saturating_sub(2));
}
