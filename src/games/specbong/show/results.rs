//! The places and their points, over the picture at the end of a race.

use super::feedback::PLACES;
use crate::games::specbong::art::inks::*;
use crate::games::specbong::rules::World;
use crate::games::specbong::tuning::PLACE_POINTS;
use crate::machine::{Color, Frame, Point, Rect, View};

/// In character cells: half of the table's width, and the middles of its outer columns.
const HALF_WIDTH: i32 = 17;
const PLACE_COLUMN: i32 = -14;
const POINTS_COLUMN: i32 = 12;

pub fn draw(world: &World, view: &View, frame: &mut Frame) {
    let (window, rows) = (frame.window(), world.players.len() as i32);
    // A picture that will be shrunk has more pixels to a cell.
    let shrink = (window.h + view.size.h - 1) / view.size.h.max(1);
    let cell = Point::new(view.look.cell().w, view.look.cell().h) * shrink;
    let (middle, top) = (window.x + window.w / 2, window.y + window.h - (rows + 1) * cell.y);
    let panel =
        Rect::new(middle - HALF_WIDTH * cell.x, top - cell.y, 2 * HALF_WIDTH * cell.x, window.h);
    frame.fill(panel, Color::BLACK.actor());
    frame.fill(Rect { h: cell.y / 2, ..panel }, GOLD.actor());
    let placed = |place| world.players.iter().filter(move |player| player.place == Some(place));
    let ranking = (0..PLACES.len()).flat_map(|place| placed(place).map(move |it| (place, it.seat)));
    for (row, (place, seat)) in (0..).zip(ranking) {
        let at = |column: i32| Point::new(middle + column * cell.x, top + row * cell.y);
        frame.label(at(PLACE_COLUMN), PLACES[place], SNOW);
        frame.name_tag(at(-2), seat);
        frame.label(at(POINTS_COLUMN), format_args!("+{}", PLACE_POINTS[place]), GOLD);
    }
}
