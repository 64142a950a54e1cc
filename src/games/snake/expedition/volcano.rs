//! The ideas of the volcano: boulders and the chilli, mongooses, and the other worlds' dangers together.

use super::ideas::{Goal, Idea};
use super::plot::{BOULDER, FLOOR, GATES, INSIDE, Plot, Symmetry, WALL};
use super::shapes::{Corners, MIDDLE, Outline};
use crate::games::snake::tuning::FULL_BOARD;
use crate::machine::{Point, Rect, Size};

pub const IDEAS: &[Idea] = &[
    Idea {
        name: "Rockfall",
        hint: "With a chilli, the short way is straight through.",
        goal: Goal::Meals(110),
        draw: rockfall,
    },
    Idea {
        name: "Fissures",
        hint: "The cracks run aslant. The portals jump them.",
        goal: Goal::Meals(100),
        draw: fissures,
    },
    Idea {
        name: "Lava Tubes",
        hint: "Take the hairpins, or burn through the plugs.",
        goal: Goal::Meals(90),
        draw: lava_tubes,
    },
    Idea {
        name: "Citadel",
        hint: "Find the way in, or breach the walls with a chilli.",
        goal: Goal::Meals(90),
        draw: citadel,
    },
    Idea {
        name: "The Hunt",
        hint: "Mongooses cut you off. Fence them out with your body.",
        goal: Goal::Meals(90),
        draw: hunt,
    },
    Idea {
        name: "Caldera",
        hint: "The gates take turns, and the mongooses wait outside.",
        goal: Goal::Meals(85),
        draw: caldera,
    },
];

fn rockfall(plot: &mut Plot) {
    plot.level.set("fruit", 4);
    plot.level.set("pickups", "chilli");
    plot.symmetry = Symmetry::Turned;
    plot.add_centre("centre", BOULDER);
    for _ in 0..4 {
        plot.add_piece("rock", BOULDER);
    }
    plot.add_corners("corner");
    plot.add_hedgehogs(plot.danger);
}

fn fissures(plot: &mut Plot) {
    plot.level.set("pickups", "snail ghost");
    plot.choose_symmetry();
    let crack = plot.add_piece("crack", WALL);
    plot.add_portals(2);
    plot.add_piece("crack", WALL);
    plot.add_centre("core", BOULDER);
    plot.add_corners("corner");
    plot.add_doors(1);
    if let Some(crack) = crack {
        plot.add_scorpions(crack);
    }
    plot.add_hedgehogs(plot.danger.saturating_sub(1));
}

fn lava_tubes(plot: &mut Plot) {
    plot.level.set("fruit", 4);
    plot.level.set("pickups", "chilli snail");
    plot.symmetry = Symmetry::Turned;
    let thickness = plot.rng.between(1, 2);
    let is_flipped = plot.rng.one_in(2);
    if plot.rng.one_in(4) {
        let length = plot.rng.between(26, 31);
        let wall =
            Rect::new(if is_flipped { FULL_BOARD.w - length } else { 0 }, 7, length, thickness);
        plot.fill(wall, WALL);
        let free_end = if is_flipped { wall.x } else { wall.x + length - thickness };
        let (hook_top, hook_length) = plot.rng.pick(&[(5, 3), (7, 4), (5, 5)]);
        plot.fill(Rect::new(free_end, hook_top, thickness, hook_length), WALL);
        let offset = plot.rng.between(5, 8);
        for x in [wall.x + offset, wall.x + length - offset - 5] {
            plot.fill(Rect { x, w: 5, ..wall }, BOULDER);
        }
    } else {
        let length = plot.rng.between(14, 17);
        let plug = plot.rng.between(4, 7);
        for (column, hangs) in [(9 - thickness, is_flipped), (17 - thickness, !is_flipped)] {
            let top = if hangs { 0 } else { FULL_BOARD.h - length };
            let wall = Rect::new(column, top, thickness, length);
            plot.fill(wall, WALL);
            plot.fill(Rect { y: top + plug, h: 5, ..wall }, BOULDER);
        }
    }
    plot.add_corners("corner");
    plot.add_doors(3);
    for _ in 0..plot.danger.min(2) {
        plot.add_scorpions(INSIDE.grown(-4));
    }
}

fn citadel(plot: &mut Plot) {
    plot.level.set("fruit", 4);
    plot.level.set("gates", 36);
    plot.level.set("pickups", "chilli scissors");
    let outline =
        Outline { reach: Size::new(plot.rng.between(10, 14), 6), corners: Corners::Square };
    let gate = plot.rng.pick(&GATES);
    let [sides, ends] =
        plot.rng.pick(&[[FLOOR, gate], [gate, FLOOR], [FLOOR, WALL], [WALL, FLOOR]]);
    plot.enclose(outline, sides, ends);
    // The walls between the towers are of boulders, so that a chilli breaches them.
    let curtain = Vec::from_iter(outline.rim().filter(|&at| plot.level.tiles[at] == WALL));
    plot.paint(curtain, BOULDER);
    let corner = MIDDLE - Point::new(outline.reach.w - 1, outline.reach.h - 1);
    let tower = Rect::centred_on(corner, Size::new(plot.rng.pick(&[3, 5]), 3));
    plot.fill(tower, WALL);
    plot.add_centre("centre", WALL);
    plot.add_corners("corner");
    plot.add_doors(1);
    plot.add_scorpions(Rect { h: 1, ..tower });
    plot.add_hedgehogs(plot.danger.saturating_sub(1));
}

fn hunt(plot: &mut Plot) {
    plot.level.set("pickups", "snail chilli");
    plot.choose_symmetry();
    plot.add_centre("centre", WALL);
    plot.add_corners("corner");
    plot.add_piece("rock", BOULDER);
    plot.add_piece("post", WALL);
    plot.add_doors(2);
    plot.add_mongooses();
    plot.add_hedgehogs(plot.danger.saturating_sub(2));
}

fn caldera(plot: &mut Plot) {
    plot.level.set("mice", 1);
    plot.level.set("gates", 48);
    plot.level.set("pickups", "chilli snail ghost");
    let reach = Size::new(plot.rng.between(10, 13), 7);
    let corners = plot.rng.pick(&[Corners::Round, Corners::Bevelled, Corners::Notched]);
    let mut gates = GATES;
    plot.rng.shuffle(&mut gates);
    // On some, the rim has fallen in at the sides, and only the ends have gates.
    let sides = plot.rng.pick(&[gates[0], gates[0], FLOOR]);
    plot.enclose(Outline { reach, corners }, sides, gates[1]);
    plot.add_centre("core", BOULDER);
    plot.add_corners("corner");
    plot.add_doors(2);
    plot.add_mongooses();
}
