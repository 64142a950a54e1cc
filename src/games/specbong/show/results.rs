//! The places and their points, over the picture at the end of a race.

use super::captions::PLACE_NAMES;
use crate::games::specbong::art::COLORS;
use crate::games::specbong::rules::World;
use crate::games::specbong::tuning::PLACE_POINTS;
use crate::machine::{Color, Frame, Point, Rect, View};

// The table, in character cells from its middle.
const HALF_WIDTH: i32 = 17;
const PLACE_COLUMN: i32 = -14;
const NAME_COLUMN: i32 = -2;
const POINTS_COLUMN: i32 = 12;

pub fn draw(world: &World, view: &View, frame: &mut Frame) {
    let window = frame.window();
    // A picture that will be shrunk has more pixels to a cell.
    let shrink = (window.h + view.size.h - 1) / view.size.h.max(1);
    let cell = Point::new(view.look.cell().w, view.look.cell().h) * shrink;
    let middle = window.centre().x;
    let mut y = window.y + window.h - (world.players.len() as i32 + 1) * cell.y;
    let panel =
        Rect::new(middle - HALF_WIDTH * cell.x, y - cell.y, 2 * HALF_WIDTH * cell.x, window.h);
    frame.fill(panel, Color::BLACK.actor());
    frame.fill(Rect { h: cell.y / 2, ..panel }, COLORS.gold.actor());
    for (place, points) in PLACE_POINTS.into_iter().enumerate() {
        for player in world.players.iter().filter(|player| player.place == Some(place)) {
            let at = |column: i32| Point::new(middle + column * cell.x, y);
            frame.label(at(PLACE_COLUMN), PLACE_NAMES[place], COLORS.snow);
            frame.name_tag(at(NAME_COLUMN), player.seat);
            frame.label(at(POINTS_COLUMN), format_args!("+{points}"), COLORS.gold);
            y += cell.y;
        }
    }
}
