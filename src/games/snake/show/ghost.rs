//! The ghost of a stored run: a see-through head. It has no body, which could be taken for a hazard.

use super::canvas::{Canvas, pixel_reached};
use crate::games::snake::art::{self, COLORS, Face};
use crate::games::snake::level::Heading;
use crate::games::snake::rules::{Classic, Variant};
use crate::games::snake::tuning::STEP;
use crate::machine::{Frame, Point, Pose, Seat, veil};

/// A pose's `look` is its heading, plus four times how many of these parts of its square the head
/// has slid into. Its `x` and `y` are that square. Poses are stored, so none of this may change.
const PARTS_A_SQUARE: u32 = 8;
const HEADINGS: u8 = Heading::ALL.len() as u8;

/// Only a lone snake that has a quota or a rival leaves a ghost.
pub fn record(world: &Classic, seat: Seat) -> Option<Pose> {
    let player = world.players.get(seat.index()).filter(|_| world.variant == Variant::Campaign)?;
    let head = player.snake.head();
    let parts = (player.snake.own_slide(world.slide) * PARTS_A_SQUARE / STEP).min(PARTS_A_SQUARE);
    Some(Pose {
        x: head.at.x,
        y: head.at.y,
        look: head.entered as u8 + HEADINGS * parts as u8,
        progress: world.rival.as_ref().map_or(player.eaten, |rival| rival.wounds),
    })
}

pub fn draw(canvas: &Canvas, world: &Classic, frame: &mut Frame) {
    let Canvas { view, projection, .. } = canvas;
    let Some(Pose { x, y, look, .. }) = view.ghost else { return };
    let square = Point::new(x, y);
    if !(0..world.layout.board.size().w).contains(&x)
        || !(0..world.layout.board.size().h).contains(&y)
    {
        return;
    }
    let heading = Heading::ALL[usize::from(look % HEADINGS)];
    let slide = u32::from(look / HEADINGS) * STEP / PARTS_A_SQUARE;
    let [from, to] = [square - heading.step(), square].map(|at| projection.art_corner(at));
    let side = projection.square_size;
    let sprite = art::head(side, view.look, Face::Calm, heading);
    let overhang = Point::new(sprite.size().w - side, sprite.size().h - side) / 2;
    let corner = pixel_reached(from, to, slide, 1) - overhang;
    let skin = COLORS.seat_skin(Seat::FIRST);
    for offset in sprite.size().points() {
        if let (Some(color), Some(behind)) = (sprite.get(offset), frame.get(corner + offset)) {
            frame.plot(corner + offset, veil(behind, skin.tint(color), view.colors));
        }
    }
}
