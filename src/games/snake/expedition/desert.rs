//! The ideas of the desert: feasts, portals, scorpions and gates.

use super::ideas::{Goal, Idea};
use super::plot::{GATES, Plot, Symmetry, WALL};
use super::shapes::{Corners, MIDDLE, Outline};
use crate::games::snake::level::PORTALS;
use crate::games::snake::tuning::FULL_BOARD;
use crate::machine::{Point, Rect, Size};

pub const IDEAS: &[Idea] = &[
    Idea {
        name: "Oasis",
        hint: "Fruit is everywhere, and you grow three times as fast.",
        goal: Goal::Meals(130),
        draw: oasis,
    },
    Idea {
        name: "Mirage",
        hint: "Only the portals lead to the other half.",
        goal: Goal::Meals(105),
        draw: mirage,
    },
    Idea {
        name: "Colonnade",
        hint: "Mice hide among the columns, and so do scorpions.",
        goal: Goal::Meals(100),
        draw: colonnade,
    },
    Idea {
        name: "The Vault",
        hint: "The portals into the vault never shut. Its gates do.",
        goal: Goal::Meals(95),
        draw: vault,
    },
    Idea {
        name: "Tombs",
        hint: "Each guard goes round and round its own tomb.",
        goal: Goal::Meals(95),
        draw: tombs,
    },
    Idea {
        name: "Caravanserai",
        hint: "The gates of the courtyards take turns.",
        goal: Goal::Meals(90),
        draw: caravanserai,
    },
];

fn oasis(plot: &mut Plot) {
    plot.level.set("fruit", 7);
    plot.level.set("growth", 3);
    plot.level.set("pickups", "scissors");
    plot.add_corners("wide-corner");
    plot.add_centre("centre", WALL);
    if plot.rng.one_in(2) {
        plot.add_piece("post", WALL);
    }
    plot.add_doors(1);
    plot.add_hedgehogs(plot.danger);
}

fn mirage(plot: &mut Plot) {
    plot.symmetry = Symmetry::Turned;
    let lean = plot.rng.between(3, 6) * plot.rng.pick(&[-1, 1]);
    let style = plot.rng.below(4);
    // The left column of the dividing wall, on each row of the top half.
    let column = |y: i32| {
        // It meets the frame square on, or it would leave a slot there.
        let y = y.max(3);
        let above_middle = MIDDLE.y - y;
        MIDDLE.x
            + match style {
                0 => lean * above_middle.signum(),
                1 => lean * above_middle / MIDDLE.y,
                2 => lean * above_middle.min(y) / 5,
                _ => lean * ((above_middle + 2) / 5) / 2,
            }
    };
    for y in 0..MIDDLE.y {
        let [here, below] = [y, y + 1].map(|row| Rect::new(column(row), row, 2, 1));
        plot.fill(here.union(below), WALL);
    }
    plot.add_corners("corner");
    plot.add_portals(0);
    plot.add_portals(1);
    plot.add_hedgehogs(plot.danger);
}

fn colonnade(plot: &mut Plot) {
    plot.level.set("mice", 1);
    plot.level.set("pickups", "snail");
    let spacing = plot.rng.between(7, 9);
    let row = plot.rng.between(6, 7);
    let first = FULL_BOARD.w / 2 - plot.rng.pick(&[0, (spacing + 1) / 2]);
    let centres = [0, 1, 2].map(|place| Point::new(first - place * spacing, row));
    let on_board = Vec::from_iter(centres.into_iter().filter(|centre| centre.x > 3));
    let mut columns = plot.add_rows("column", WALL, &on_board);
    plot.add_corners("corner");
    plot.add_doors(2);
    plot.rng.shuffle(&mut columns);
    for column in columns.into_iter().take(plot.danger.max(1) as usize) {
        plot.add_scorpions(column);
    }
}

fn vault(plot: &mut Plot) {
    plot.level.set("fruit", 4);
    plot.level.set("gates", 40);
    let reach = Size::new(plot.rng.between(10, 11), plot.rng.between(6, 7));
    let corners = plot.rng.pick(&Corners::ALL);
    let gate = plot.rng.pick(&GATES);
    plot.enclose(Outline { reach, corners }, WALL, gate);
    let half_height = plot.rng.between(1, 2);
    let outer = plot.rng.between(4, 5);
    let inner = MIDDLE.x - reach.w + 6;
    let [blue, orange, _] = &PORTALS;
    // Each leads to the far side of the vault's wall, or else to the far side of the board.
    let inner_marks =
        plot.rng.pick(&[[blue.closing, orange.closing], [orange.closing, blue.closing]]);
    for (column, [left, right]) in [(outer, [blue.opening, orange.opening]), (inner, inner_marks)] {
        let bar = Rect::new(column, MIDDLE.y - half_height, 1, 2 * half_height + 1);
        plot.level.fill(bar, left);
        plot.level.fill(Rect { x: FULL_BOARD.w - 1 - column, ..bar }, right);
    }
    plot.add_corners("corner");
    plot.add_doors(1);
    if plot.danger > 0 {
        plot.add_scorpions(Rect::new(MIDDLE.x - reach.w, MIDDLE.y - reach.h, reach.w, 3));
    }
}

fn tombs(plot: &mut Plot) {
    plot.level.set("pickups", "snail");
    plot.choose_symmetry();
    let centre = plot.add_centre("core", WALL);
    let mut tombs = Vec::from_iter(plot.add_piece("monument", WALL));
    match plot.symmetry {
        Symmetry::Turned => tombs.extend(plot.add_piece("monument", WALL)),
        Symmetry::Mirrored => {
            let first = tombs.first().copied();
            tombs.extend(first.map(|tomb| Rect { x: FULL_BOARD.w - tomb.x - tomb.w, ..tomb }));
        }
    }
    plot.add_corners("corner");
    plot.add_doors(1);
    for tomb in tombs.into_iter().chain(centre.filter(|_| plot.danger > 1)) {
        plot.add_scorpions(tomb);
    }
}

fn caravanserai(plot: &mut Plot) {
    plot.level.set("fruit", 4);
    let period = plot.rng.between(36, 48);
    plot.level.set("gates", period);
    plot.symmetry = Symmetry::Turned;
    let mut gates = GATES;
    plot.rng.shuffle(&mut gates);
    let [one, other] = gates;
    let width = plot.rng.between(5, 6);
    match plot.rng.below(3) {
        0 => {
            let column = plot.rng.between(11, 14);
            let top = plot.rng.between(2, 4);
            plot.fill(Rect::new(column, 0, 1, FULL_BOARD.h), WALL);
            plot.fill(Rect::new(column, top, 1, width), one);
            plot.fill(Rect::new(column, FULL_BOARD.h - top - width, 1, width), other);
        }
        1 => {
            let left = plot.rng.between(4, 9);
            plot.fill(Rect::new(0, 7, FULL_BOARD.w, 1), WALL);
            plot.fill(Rect::new(left, 7, width + 2, 1), one);
            plot.fill(Rect::new(FULL_BOARD.w - left - width - 2, 7, width + 2, 1), other);
        }
        _ => {
            // Four courtyards that wheel round a fifth.
            let column = plot.rng.between(12, 14);
            let far_column = FULL_BOARD.w - 1 - column;
            plot.fill(Rect::new(0, 7, far_column, 1), WALL);
            plot.fill(Rect::new(far_column, 0, 1, 16), WALL);
            plot.fill(Rect::new(4, 7, width, 1), one);
            plot.fill(Rect::new(17, 7, 6, 1), other);
            plot.fill(Rect::new(far_column, 2, 1, 4), other);
            plot.fill(Rect::new(far_column, 9, 1, 5), one);
        }
    }
    plot.add_centre("core", WALL);
    plot.add_corners("corner");
    plot.add_doors(1);
    plot.add_hedgehogs(plot.danger.saturating_sub(1));
}
