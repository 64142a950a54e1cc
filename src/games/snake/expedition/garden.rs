//! The ideas of the garden: hedges, gaps in the frame, mice and hedgehogs.

use super::ideas::{Goal, Idea};
use super::plot::{FLOOR, Plot, Symmetry, WALL};
use super::shapes::{Corners, MIDDLE, Outline};
use crate::games::snake::level::Heading;
use crate::games::snake::tuning::FULL_BOARD;
use crate::machine::{Point, Rect, Size};

pub const IDEAS: &[Idea] = &[
    Idea {
        name: "Topiary",
        hint: "Go round the clipped hedges, from one meal to the next.",
        goal: Goal::Meals(110),
        draw: topiary,
    },
    Idea {
        name: "Plantation",
        hint: "The trees stand in rows. Use the avenues.",
        goal: Goal::Meals(105),
        draw: plantation,
    },
    Idea {
        name: "Allotments",
        hint: "A gap in the frame is often the short way next door.",
        goal: Goal::Meals(100),
        draw: allotments,
    },
    Idea {
        name: "Walled Garden",
        hint: "Some fruit is inside, and some out. Plan your doors.",
        goal: Goal::Meals(95),
        draw: walled_garden,
    },
    Idea {
        name: "Mouse Holes",
        hint: "There is no fruit. Drive the mice into the nooks.",
        goal: Goal::Meals(75),
        draw: mouse_holes,
    },
    Idea {
        name: "Hedgerows",
        hint: "Hedgehogs walk the lanes. Cross behind them.",
        goal: Goal::Meals(90),
        draw: hedgerows,
    },
];

fn topiary(plot: &mut Plot) {
    plot.add_centre("centre", WALL);
    plot.add_corners("corner");
    plot.add_piece("ornament", WALL);
    let doors = plot.rng.pick(&[0, 1]);
    plot.add_doors(doors);
    plot.add_hedgehogs(plot.danger);
}

fn plantation(plot: &mut Plot) {
    let spacing = plot.rng.between(9, 12);
    let row = plot.rng.between(6, 7);
    // Columns are counted outwards from the middle, in halves of the spacing.
    let tree = |halves: i32, y: i32| Point::new(FULL_BOARD.w / 2 - halves * spacing / 2, y);
    let centres = match plot.rng.below(4) {
        0 => vec![tree(0, row), tree(2, row)],
        1 => vec![tree(1, row), tree(3, row)],
        2 => vec![tree(1, 5), tree(0, MIDDLE.y), tree(2, MIDDLE.y), tree(3, 5)],
        _ => vec![tree(0, 5), tree(2, 5), tree(1, MIDDLE.y)],
    };
    plot.add_rows("tree", WALL, &centres);
    plot.add_corners("corner");
    let doors = plot.rng.pick(&[0, 1]);
    plot.add_doors(doors);
    plot.add_hedgehogs(plot.danger);
}

fn allotments(plot: &mut Plot) {
    plot.choose_symmetry();
    let fence = plot.rng.between(6, 8);
    let column = plot.rng.pick(&[12, 13, MIDDLE.x]);
    plot.fill(Rect::new(column, 0, 2, fence), WALL);
    if plot.symmetry == Symmetry::Turned && column != MIDDLE.x {
        plot.fill(Rect::new(FULL_BOARD.w - column - 2, 0, 2, fence - 2), WALL);
    }
    let row = if plot.symmetry == Symmetry::Turned { plot.rng.between(11, 14) } else { MIDDLE.y };
    let length = plot.rng.between(6, 9);
    plot.fill(Rect::new(0, row, length, 1), WALL);
    plot.add_centre("centre", WALL);
    plot.add_doors(3);
    plot.add_hedgehogs(plot.danger);
}

fn walled_garden(plot: &mut Plot) {
    let reach = Size::new(plot.rng.between(10, 14), plot.rng.between(6, 7));
    let corners = plot.rng.pick(&Corners::ALL);
    plot.enclose(Outline { reach, corners }, FLOOR, FLOOR);
    plot.add_centre("core", WALL);
    plot.add_corners("corner");
    let doors = plot.rng.pick(&[0, 1]);
    plot.add_doors(doors);
    plot.add_hedgehogs(plot.danger);
}

fn mouse_holes(plot: &mut Plot) {
    plot.level.set("fruit", 0);
    plot.level.set("mice", 3);
    plot.choose_symmetry();
    plot.add_centre("core", WALL);
    plot.add_piece("nook", WALL);
    if plot.symmetry == Symmetry::Turned {
        plot.add_piece("nook", WALL);
    }
    plot.add_corners("corner");
    plot.add_doors(1);
}

fn hedgerows(plot: &mut Plot) {
    plot.level.set("pickups", "snail");
    plot.choose_symmetry();
    let row = plot.rng.between(6, 7);
    // The columns where each hedge starts, and their lengths.
    let patterns: [&[(i32, i32)]; 5] = [
        &[(0, 6), (12, 16), (34, 6)],
        &[(6, 10), (24, 10)],
        &[(0, 10), (16, 8), (30, 10)],
        &[(8, 24)],
        &[(5, 6), (17, 6), (29, 6)],
    ];
    let mut hedges = plot.rng.pick(&patterns);
    if plot.symmetry == Symmetry::Turned {
        hedges = plot.rng.pick(&[&[(0, 12), (19, 13)], &[(0, 7), (14, 18)], &[(6, 8), (21, 12)]]);
    }
    let thickness = plot.rng.between(1, 2);
    for &(column, length) in hedges {
        plot.fill(Rect::new(column, row + 1 - thickness, length, thickness), WALL);
    }
    plot.add_centre("core", WALL);
    plot.add_corners("corner");
    plot.add_doors(1);
    plot.add_hedgehogs_in(Rect::new(4, 2, 30, 2), Heading::Right);
    for _ in 0..plot.danger {
        plot.add_hedgehogs_in(Rect::new(10, 8, 20, 5), Heading::Down);
    }
}
