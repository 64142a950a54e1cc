//! Paints all that never moves, once, into a picture that each frame copies from.

use super::super::art::backdrop::{self, Sky};
use super::super::art::{ICE, ICE_SHADE, SNOW, SNOW_SHADE, WOOD};
use super::super::level::{Floor, Ladder, Lift, Stage, Surface};
use super::super::tuning::*;
use super::feedback::pixel;
use crate::machine::{Color, Colors, Frame, Point, Rect, Size};

/// Pixels of landscape on each side of the stage, for terminals that are wider than it.
const MARGIN: i32 = 90;
const DRIFT: Color = Color::cube(3, 3, 5);
const SLUSH: Color = Color::grey(19);
const BELT: Color = Color::grey(9);
const BELT_EDGE: Color = Color::grey(16);
const ROTTEN: Color = Color::cube(3, 1, 1);
const CABLE: Color = Color::grey(12);

pub struct Scenery {
    full: Frame,
    /// With few colours the landscape would come out as bright as the things that matter.
    bare: Frame,
    pub flake: Color,
}

/// The pixel at the top of `floor` in the pixel column `x`.
pub fn floor_pixel(floor: &Floor, x: i32) -> Point {
    Point::new(x, floor.top(x * UNITS_PER_PIXEL + 1) / UNITS_PER_PIXEL)
}

/// The pixel columns that `floor` covers, with the surface of each.
pub fn floor_columns(floor: &Floor) -> impl Iterator<Item = (i32, Surface)> {
    let units = floor.span.clone().step_by(UNITS_PER_PIXEL as usize);
    units.filter_map(|x| Some((x / UNITS_PER_PIXEL, floor.surface(x)?)))
}

impl Scenery {
    pub fn paint(stage: &Stage, sky: Sky) -> Self {
        let Point { x: w, y: h } = pixel(Point::new(WIDTH, stage.height));
        let blank = |ground| {
            let mut picture = Frame::default();
            picture.begin(Size::new(w + 2 * MARGIN, h), Point::new(-MARGIN, 0), ground);
            picture
        };
        let (mut full, mut bare) = (blank(sky.dark), blank(Color::BLACK));
        backdrop::paint(&mut full, sky);
        drift(&mut full, stage);
        scaffold(&mut full, stage, Paints { beam: sky.beam, snow: SNOW_SHADE, ice: ICE_SHADE });
        // Hollow ice can be told from timber without any colour.
        scaffold(&mut bare, stage, Paints { beam: sky.beam, snow: SLUSH, ice: Color::BLACK });
        Self { full, bare, flake: sky.flake }
    }

    pub fn size(&self) -> Size {
        self.full.size()
    }

    /// Copies the part that `frame` shows.
    pub fn copy_to(&self, frame: &mut Frame, colors: Colors) {
        let picture = if colors == Colors::Full { &self.full } else { &self.bare };
        let (from, to) = (picture.window(), frame.window());
        let Some(seen) = from.overlap(to) else { return };
        let row = |of: Rect, y: i32| {
            let start = ((y - of.y) * of.w + seen.x - of.x) as usize;
            start..start + seen.w as usize
        };
        for y in seen.y..seen.y + seen.h {
            frame.pixels_mut()[row(to, y)].copy_from_slice(&picture.pixels()[row(from, y)]);
        }
    }
}

/// The colours of floors.
#[derive(Clone, Copy)]
struct Paints {
    beam: [Color; 2],
    snow: Color,
    /// The inside of ice.
    ice: Color,
}

fn scaffold(picture: &mut Frame, stage: &Stage, paints: Paints) {
    let highest = stage.floors.iter().flat_map(|floor| &floor.tops).min();
    let post_top = highest.map_or(0, |y| y / UNITS_PER_PIXEL - 4);
    for x in [-2, WIDTH / UNITS_PER_PIXEL] {
        picture.fill(Rect::new(x, post_top, 2, picture.size().h), paints.beam[1].scenery());
        picture.fill(Rect::new(x, post_top, 2, 1), SNOW.scenery());
    }
    stage.lifts.iter().for_each(|each| track(picture, each));
    stage.ladders.iter().for_each(|each| ladder(picture, each));
    stage.floors.iter().for_each(|each| floor(picture, each, paints));
}

/// Banks snow up under the floor that rests on the ground.
fn drift(picture: &mut Frame, stage: &Stage) {
    let all = picture.window();
    let grounded = |floor: &&Floor| floor.tops.contains(&(stage.height - 2 * TILE));
    for floor in stage.floors.iter().filter(grounded) {
        // A floor that touches a wall has its drift go on past it.
        let left = if floor.span.start == 0 { all.x } else { floor.span.start / UNITS_PER_PIXEL };
        let right = if floor.span.end == WIDTH { all.w } else { floor.span.end / UNITS_PER_PIXEL };
        for x in (left..right).filter(|x| floor.surface(x * UNITS_PER_PIXEL) != Some(Surface::Gap))
        {
            let top = floor_pixel(floor, x).y + 3;
            picture.fill(Rect::new(x, top, 1, all.h - top), DRIFT.backdrop());
        }
    }
}

fn floor(picture: &mut Frame, floor: &Floor, paints: Paints) {
    let Paints { beam: [beam, shade], snow, ice } = paints;
    for (x, surface) in floor_columns(floor) {
        let colors = match surface {
            Surface::Gap => continue,
            Surface::Ice if x % 12 < 2 => [SNOW, ICE, ICE_SHADE],
            Surface::Ice => [ICE, ice, ICE_SHADE],
            Surface::Belt(_) => [BELT_EDGE, BELT, BELT],
            Surface::Snow if (x + floor.tops[0]) % 13 < 2 => [snow, snow, shade],
            Surface::Snow => [snow, beam, shade],
        };
        for (depth, color) in (0..).zip(colors) {
            picture.plot(floor_pixel(floor, x) + Point::new(0, depth), color.scenery());
        }
    }
}

fn ladder(picture: &mut Frame, ladder: &Ladder) {
    let top = pixel(Point::new(ladder.x, ladder.top.y));
    let length = ladder.foot.y / UNITS_PER_PIXEL - top.y;
    let color = if ladder.broken { ROTTEN } else { WOOD }.scenery();
    // The rails of a whole ladder stand proud of its top floor, to show the way down.
    for depth in if ladder.broken { 1 } else { -2 }..=length + 1 {
        let at = top + Point::new(-3, depth);
        for rail in [0, 5] {
            let missing = (length / 2 - 2..length / 2 + 4).contains(&(depth + rail / 3));
            if !(ladder.broken && missing) {
                picture.plot(at + Point::new(rail, 0), color);
                if depth > 0 && depth % 3 == 1 {
                    picture
                        .fill(Rect::at(at + Point::new(rail / 5 * 3, 0), Size::new(3, 1)), color);
                }
            }
        }
    }
}

fn track(picture: &mut Frame, lift: &Lift) {
    let [a, b] = lift.stops.map(pixel);
    let (corner, gap) = (Point::new(a.x.min(b.x), a.y.min(b.y)), a - b);
    let area = if gap.x == 0 {
        Rect::new(corner.x - 1, corner.y, 2, gap.y.abs() + 3)
    } else {
        Rect::new(corner.x - 6, corner.y + 2, gap.x.abs() + 12, 1)
    };
    picture.fill(area, CABLE.backdrop());
}
