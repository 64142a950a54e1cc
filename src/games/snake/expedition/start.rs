//! Chooses where the snake starts on a finished plot.

use super::ideas::Goal;
use super::patrols::patrol_area;
use super::plot::{INSIDE, Plot};
use super::shapes::MIDDLE;
use crate::games::snake::level::{Heading, PatrolMark, RivalKind, Start};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Rect};

/// What makes a start good, most important first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merits {
    has_time_to_react: bool,
    is_off_patrolled_ways: bool,
    is_far_from_patrols: bool,
    has_room_to_turn: bool,
    is_clear_of_opening_card: bool,
    run: i32,
    /// Higher towards the left of the board and its middle row.
    placing: i32,
}

pub fn place_start(plot: &mut Plot, goal: Goal) {
    let marks = plot.level.tiles.iter().filter(|&(_, &mark)| PatrolMark::read(mark).is_some());
    let patrols = Vec::from_iter(marks.map(|(at, _)| patrol_area(at)));
    let mut patrolled = plot.patrolled_areas();
    // These patrols may go any way, and can cover this many squares while the snake sets off.
    for (mark, reach) in [('M', LEAST_OPENING_RUN * 2 / 3), ('C', LEAST_OPENING_RUN / 2)] {
        let places = plot.level.places_of(mark).into_iter();
        patrolled.extend(places.map(|at| patrol_area(at).grown(reach)));
    }
    // A snake meets its twin on the middle line.
    if goal == Goal::Rival(RivalKind::Twin) {
        patrolled.push(Rect::new(MIDDLE.x, 0, 2, FULL_BOARD.h).grown(LANE_WIDTH));
    }
    let is_clear = |at: Point| plot.is_floor(at) && patrols.iter().all(|area| !area.contains(at));
    let run_from = |start: &Start| {
        (1..).take_while(|&steps| is_clear(start.head + start.heading.step() * steps)).count()
            as i32
    };
    // The rules face a snake along its longest clear run.
    let start_at = |head: Point| {
        let starts = Heading::ALL.into_iter().rev().map(|heading| Start { head, heading });
        starts.filter(|start| start.squares().all(is_clear)).max_by_key(run_from)
    };
    let merits = |start: &Start| {
        let Start { head, heading } = *start;
        let run = run_from(start);
        let square = Rect::new(head.x, head.y, 1, 1);
        let opening = square.union(square.shifted(heading.step() * LEAST_OPENING_RUN));
        let misses =
            |areas: &[Rect], zone: Rect| areas.iter().all(|area| area.overlap(zone).is_none());
        Merits {
            has_time_to_react: run >= LEAST_OPENING_RUN,
            is_off_patrolled_ways: misses(&patrolled, opening),
            is_far_from_patrols: misses(&patrols, opening.grown(LANE_WIDTH)),
            has_room_to_turn: opening.grown(1).points().all(is_clear),
            is_clear_of_opening_card: head.y > FULL_BOARD.h / 4,
            run: run.min(AMPLE_OPENING_RUN),
            placing: -head.x - (head.y - MIDDLE.y).abs(),
        }
    };
    let best = INSIDE.points().filter_map(start_at).max_by_key(merits);
    plot.level.tiles[best.expect("every idea leaves open floor").head] = 'S';
}
