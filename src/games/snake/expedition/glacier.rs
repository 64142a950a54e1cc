//! The ideas of the glacier: ice, open edges, herds of hedgehogs and the ghost.

use super::ideas::{Goal, Idea};
use super::plot::{FLOOR, ICE, Plot, Symmetry, WALL};
use super::shapes::{Corners, MIDDLE, Outline};
use crate::games::snake::level::Heading;
use crate::games::snake::tuning::FULL_BOARD;
use crate::machine::{Rect, Size};

pub const IDEAS: &[Idea] = &[
    Idea {
        name: "Pack Ice",
        hint: "Every edge wraps round. Only the bergs can stop you.",
        goal: Goal::Meals(110),
        draw: pack_ice,
    },
    Idea {
        name: "Frozen Lakes",
        hint: "Look at the far shore before you slide.",
        goal: Goal::Meals(105),
        draw: frozen_lakes,
    },
    Idea {
        name: "Ice Rivers",
        hint: "Pick your row on the bank. You cannot turn in midstream.",
        goal: Goal::Meals(100),
        draw: ice_rivers,
    },
    Idea {
        name: "The Moat",
        hint: "Slide over to the island, and be ready to turn.",
        goal: Goal::Meals(90),
        draw: moat,
    },
    Idea {
        name: "Migration",
        hint: "The herd goes up and down. Slip between them.",
        goal: Goal::Meals(85),
        draw: migration,
    },
    Idea {
        name: "Maelstrom",
        hint: "You grow double in the rings. A ghost can turn back.",
        goal: Goal::Meals(80),
        draw: maelstrom,
    },
];

fn pack_ice(plot: &mut Plot) {
    plot.level.set("mice", 1);
    plot.choose_symmetry();
    plot.add_centre("centre", WALL);
    plot.add_piece("berg", WALL);
    if plot.symmetry == Symmetry::Turned {
        plot.add_piece("berg", WALL);
    }
    plot.add_piece("pond", ICE);
    let stub = plot.rng.between(2, 4);
    plot.fill(Rect::new(stub + 2, 0, FULL_BOARD.w - 2 * (stub + 2), 1), FLOOR);
    plot.fill(Rect::new(0, stub, 1, FULL_BOARD.h - 2 * stub), FLOOR);
    plot.add_hedgehogs(plot.danger);
}

fn frozen_lakes(plot: &mut Plot) {
    plot.choose_symmetry();
    // One great lake with tarns round it, or lakes round a rock.
    if plot.rng.one_in(2) {
        let reach = Size::new(plot.rng.between(5, 7), plot.rng.between(4, 7));
        let corners = plot.rng.pick(&[Corners::Round, Corners::Bevelled]);
        plot.paint(Outline { reach, corners }.squares(), ICE);
    } else {
        plot.add_centre("core", WALL);
    }
    for tag in ["lake", "lake", "pond"] {
        plot.add_piece(tag, ICE);
    }
    plot.add_corners("corner");
    plot.add_doors(1);
    plot.add_hedgehogs(plot.danger);
}

fn ice_rivers(plot: &mut Plot) {
    plot.level.set("fruit", 4);
    let width = plot.rng.between(4, 5);
    let bend = plot.rng.between(2, 4);
    let source = plot.rng.between(7, 13 - bend);
    let bends = plot.rng.pick(&[1, 2]);
    let is_reversed = plot.rng.one_in(2);
    for y in 0..=MIDDLE.y {
        // It swings out as far as the middle row, or out and back again.
        let along = y * bends;
        let swing = (along.min(2 * MIDDLE.y - along) * bend + MIDDLE.y / 2) / MIDDLE.y;
        let left = source + if is_reversed { bend - swing } else { swing };
        // It runs through the frame, so that no slide along it ends at a wall.
        plot.fill(Rect::new(left, y, width, 1), ICE);
        if y == 0 {
            plot.fill(Rect::new(source, 0, width + bend, 1), FLOOR);
            plot.fill(Rect::new(left, 0, width, 1), ICE);
        }
    }
    plot.add_centre("core", WALL);
    plot.add_corners("corner");
    plot.add_doors(1);
    plot.add_hedgehogs(plot.danger);
}

fn moat(plot: &mut Plot) {
    plot.level.set("fruit", 4);
    plot.level.set("pickups", "snail");
    let reach = Size::new(plot.rng.between(11, 15), plot.rng.between(7, 8));
    let corners = plot.rng.pick(&Corners::ALL);
    plot.paint(Outline { reach, corners }.squares(), ICE);
    let island = Size::new(reach.w - plot.rng.between(3, 5), 5);
    plot.paint(Outline { reach: island, corners }.squares(), FLOOR);
    plot.add_centre("core", WALL);
    // A bridge gives a way on and off that can be steered.
    let bridges =
        [Rect::new(17, 1, 3, 6), Rect::new(1, 10, MIDDLE.x - island.w, 2), Rect::default()];
    let bridge = plot.rng.pick(&bridges);
    plot.fill(bridge, FLOOR);
    plot.add_corners("corner");
    plot.add_doors(2);
    plot.add_hedgehogs(plot.danger);
}

fn migration(plot: &mut Plot) {
    plot.level.set("pickups", "snail");
    let spacing = plot.rng.between(6, 7);
    let lanes = 2;
    // The fences between the lanes reach in from the frame, or stand clear of it.
    let top = plot.rng.pick(&[0, 4]);
    let slope = plot.rng.between(-1, 1);
    let bottom = plot.rng.between(6, 7) + top / 4;
    let thickness = plot.rng.between(1, 2);
    for fence in 0..=lanes {
        let length = bottom + slope * (fence - 1) - top;
        plot.fill(Rect::new(MIDDLE.x - fence * spacing, top, thickness, length), WALL);
    }
    let reach = Size::new(plot.rng.between(2, 4), 2);
    if top == 0 {
        plot.paint(Outline { reach, corners: Corners::Square }.squares(), ICE);
    }
    plot.add_corners("corner");
    plot.add_doors(2);
    for lane in 1..=lanes {
        let column = MIDDLE.x - lane * spacing + (spacing + thickness - 1) / 2;
        let heading = if lane % 2 == 0 { Heading::Up } else { Heading::Down };
        plot.add_hedgehogs_in(Rect::new(column, 3, 1, 16), heading);
    }
    for _ in 1..plot.danger {
        plot.add_hedgehogs_in(Rect::new(1, 1, MIDDLE.x, FULL_BOARD.h - 2), Heading::Down);
    }
}

fn maelstrom(plot: &mut Plot) {
    plot.level.set("fruit", 4);
    plot.level.set("growth", 2);
    plot.level.set("pickups", "ghost");
    let outer = Size::new(plot.rng.between(14, 16), 8);
    let inner = Outline { reach: Size::new(plot.rng.between(7, 9), 4), corners: Corners::Square };
    if plot.rng.one_in(2) {
        // Gaps that are off the middle lines make the rings wind.
        plot.symmetry = Symmetry::Turned;
        let corners = plot.rng.pick(&[Corners::Square, Corners::Bevelled]);
        plot.enclose(Outline { reach: outer, corners }, FLOOR, WALL);
        plot.enclose(inner, WALL, WALL);
        let [outer_gap, inner_gap] = plot.rng.pick(&[[10, 20], [24, 14]]);
        plot.fill(Rect::new(outer_gap, MIDDLE.y + 1 - outer.h, 6, 1), FLOOR);
        plot.fill(Rect::new(inner_gap, MIDDLE.y + 1 - inner.reach.h, 6, 1), FLOOR);
    } else {
        let corners = plot.rng.pick(&[Corners::Square, Corners::Bevelled, Corners::Round]);
        let [sides, ends] = plot.rng.pick(&[[FLOOR, FLOOR], [WALL, FLOOR], [FLOOR, WALL]]);
        plot.enclose(Outline { reach: outer, corners }, FLOOR, FLOOR);
        plot.enclose(inner, sides, ends);
    }
    plot.add_corners("corner");
    plot.add_doors(2);
}
