//! Draws a snake's body as a lit tube that bends, bulges and tapers. Its markings stay where the
//! head laid them, so that only its two ends change from frame to frame.

use super::canvas::DETAILED;
use super::projection::Projection;
use crate::games::snake::art::Skin;
use crate::games::snake::level::Heading;
use crate::games::snake::rules::Segment;
use crate::machine::{Color, Frame, Point, Rect, Seat, Size};
use std::sync::LazyLock;

/// In squares: how far swallowed fruit swells each side, and half the length of a marking.
const BULGE: f32 = 0.26;
const DIAMOND: f32 = 0.36;
/// From this side of square up, the body is slimmer than its squares, so that its coils lie apart.
const ROOMY: i32 = 5;

/// Black markings, which tell snakes apart where colours cannot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    Plain,
    Spots,
    Rings,
    /// Down one side, two squares on and two off.
    Dashes,
}

impl Marking {
    const ALL: [Self; 4] = [Self::Plain, Self::Spots, Self::Rings, Self::Dashes];

    /// The first four seats differ in this, and so do the first four that share a colour.
    pub fn of(seat: Seat) -> Self {
        Self::ALL[(seat.index() + seat.index() / 8) % 4]
    }

    /// Whether it covers `spot` on a square that is `count` along a diagonal.
    fn covers(self, spot: &Spot, count: i32, square: i32) -> bool {
        let is_midway = (0.2..0.7).contains(&spot.along);
        match self {
            Self::Plain => false,
            Self::Spots if square == 1 => count % 2 == 0,
            Self::Spots => is_midway && (-0.3..0.2).contains(&spot.lit),
            Self::Rings => count % 3 == 0 && is_midway,
            Self::Dashes => count % 4 < 2 && spot.lit < 0.1,
        }
    }
}

/// Lengths are in squares, along the body from the back of its last square.
pub struct Tube {
    pub square: i32,
    pub skin: Skin,
    pub marking: Marking,
    /// For the fine look, which has two colours to a cell.
    pub is_two_tone: bool,
    pub taper: f32,
    pub tip: f32,
    pub end: f32,
}

/// Where a pixel lies on the tube, in squares.
struct Spot {
    /// From 0 where the body enters the square to 1 where it leaves.
    along: f32,
    /// To the right of the spine.
    across: f32,
    /// From the spine towards the light, which is at the top left.
    lit: f32,
}

impl Spot {
    /// `x` and `y` are from the middle of the square.
    fn of(x: f32, y: f32, entered: Heading, exit: Heading) -> Self {
        let toward = |way: Heading| x * way.step().x as f32 + y * way.step().y as f32;
        let dusk = |way: Heading| (way.step().x + way.step().y) as f32;
        if entered == exit {
            let across = toward(entered.clockwise());
            let lit = -across * dusk(entered.clockwise());
            return Self { along: toward(entered) + 0.5, across, lit };
        }
        // A bend is a quarter circle about its inner corner.
        let (forward, outward) = (toward(entered) + 0.5, 0.5 - toward(exit));
        let reach = (forward * forward + outward * outward).sqrt();
        let out = reach - 0.5;
        Self {
            along: forward / (forward + outward),
            across: if exit == entered.clockwise() { -out } else { out },
            lit: out / reach * (outward * dusk(exit) - forward * dusk(entered)),
        }
    }
}

/// All markings repeat after this many squares.
const PERIOD: i32 = 12;

/// By row, the ink of each pixel: 0 for black, then a skin's scales and its marking.
type Stored = [Option<u8>; (DETAILED * DETAILED) as usize];

/// Each segment of full girth, worked out once for the two looks of an 80x24 terminal. A crowded
/// arena has hundreds in view.
pub static STORED: LazyLock<[Vec<Stored>; 2]> = LazyLock::new(|| [2, DETAILED].map(store));

fn stored_index(marking: Marking, segment: Segment, exit: Heading) -> usize {
    let shape = (marking as usize * 4 + segment.entered as usize) * 4 + exit as usize;
    let count = (segment.at.x + segment.at.y).rem_euclid(PERIOD);
    (shape * 2 + usize::from(segment.fed)) * PERIOD as usize + count as usize
}

fn store(square: i32) -> Vec<Stored> {
    let mut stored = vec![Stored::default(); 4 * 4 * 4 * 2 * PERIOD as usize];
    let grid = Projection::even(square, Rect::default());
    let skin = Skin { scales: [1, 2, 3, 4].map(Color), marking: Color(5) };
    let feeds = if square == DETAILED { &[false][..] } else { &[false, true] };
    for marking in Marking::ALL {
        let tube = Tube {
            square,
            skin,
            marking,
            is_two_tone: square == DETAILED,
            taper: 1.0,
            tip: -1.0,
            end: 1.0,
        };
        let bends = Heading::ALL
            .into_iter()
            .flat_map(|entered| entered.choices().map(|exit| (entered, exit)));
        for (entered, exit) in bends {
            for (x, &fed) in (0..PERIOD).flat_map(|x| feeds.iter().map(move |fed| (x, fed))) {
                let segment = Segment { at: Point::new(x, 0), entered, fed };
                let pixels = &mut stored[stored_index(marking, segment, exit)];
                tube.paint(&grid, 0.0, segment, exit, |at, color| {
                    let ink = if color == Color::BLACK { 0 } else { color.0 };
                    pixels[(at.y * square + at.x % square) as usize] = Some(ink);
                });
            }
        }
    }
    stored
}

impl Tube {
    /// Draws the segment that is `start` squares along the body.
    pub fn draw(
        &self,
        grid: &Projection,
        start: f32,
        segment: Segment,
        exit: Heading,
        frame: &mut Frame,
    ) {
        let square = self.square;
        let is_whole = start >= self.tip + self.taper && start + 1.0 <= self.end;
        let is_stored = square == 2 || (square == DETAILED && self.is_two_tone && !segment.fed);
        if !(is_whole && is_stored && grid.is_even()) {
            return self
                .paint(grid, start, segment, exit, |at, color| frame.plot(at, color.actor()));
        }
        let Skin { scales: [a, b, c, d], marking } = self.skin;
        let inks = [Color::BLACK, a, b, c, d, marking];
        let pixels =
            &STORED[usize::from(square == DETAILED)][stored_index(self.marking, segment, exit)];
        let (corner, window) = (segment.at * square, frame.window());
        let ink = |pixel: Option<u8>| pixel.map(|ink| inks[usize::from(ink)].actor());
        if square == 2 && window.contains(corner) && window.contains(corner + Point::new(1, 1)) {
            // The commonest case of all needs no clipping.
            let first = ((corner.y - window.y) * window.w + corner.x - window.x) as usize;
            let (out, below) = (frame.pixels_mut(), first + window.w as usize);
            for (at, &pixel) in [first, first + 1, below, below + 1].into_iter().zip(pixels) {
                out[at] = ink(pixel).unwrap_or(out[at]);
            }
        } else {
            for (at, &pixel) in Size::new(square, square).points().zip(pixels) {
                ink(pixel).into_iter().for_each(|ink| frame.plot(corner + at, ink));
            }
        }
    }

    fn paint(
        &self,
        grid: &Projection,
        start: f32,
        segment: Segment,
        exit: Heading,
        mut plot: impl FnMut(Point, Color),
    ) {
        // A bulge spills over the sides of its square. A bend has no room for one.
        let bulges = segment.fed && self.square >= DETAILED && segment.entered == exit;
        let (tile, cell, spill) = (grid.tile(segment.at), grid.cell(segment.at), i32::from(bulges));
        let pixel = 1.0 / self.square as f32;
        // Where a square is larger than the art, the tube's ends are drawn out to meet the next.
        let ends = [segment.entered.opposite(), exit];
        let from_middle = |within: i32, [less, more]: [Heading; 2]| {
            let least = if ends.contains(&less) { 0 } else { i32::MIN };
            let most = if ends.contains(&more) { self.square - 1 } else { i32::MAX };
            (within.clamp(least, most) as f32 + 0.5) * pixel - 0.5
        };
        let span = |tile: i32, from: i32, length: i32, is_along: bool| {
            let spill = if is_along { 0 } else { spill };
            (from - tile).min(-spill)..(from + length - tile).max(self.square + spill)
        };
        for y in span(tile.y, cell.y, cell.h, exit.step().y != 0) {
            let down = from_middle(y, [Heading::Up, Heading::Down]);
            for x in span(tile.x, cell.x, cell.w, exit.step().x != 0) {
                let across = from_middle(x, [Heading::Left, Heading::Right]);
                let spot = Spot::of(across, down, segment.entered, exit);
                let place = start + spot.along;
                if (self.tip..=self.end).contains(&place)
                    && (0.0..=1.0).contains(&spot.along)
                    && let Some(color) = self.color(segment, bulges, &spot, place)
                {
                    plot(tile + Point::new(x, y), color);
                }
            }
        }
    }

    /// The colour at `spot`, which is `place` squares along the body, unless it is off the side.
    fn color(&self, segment: Segment, bulges: bool, spot: &Spot, place: f32) -> Option<Color> {
        let pixel = 1.0 / self.square as f32;
        let off_middle = (spot.along - 0.5).abs();
        let mut girth = if self.square < ROOMY { 0.52 } else { 0.42 };
        if bulges {
            girth += BULGE * (1.0 - 4.0 * off_middle * off_middle);
        }
        let taper = ((place - self.tip) / self.taper).min(1.0);
        let radius = (girth * taper * (2.0 - taper)).max(0.51 * pixel);
        // An even square has no middle pixel, so the tip leans to one side.
        let lean = if self.square % 2 == 0 { (1.0 - taper) * pixel / 2.0 } else { 0.0 };
        if (spot.across - lean).abs() > radius {
            return None;
        }
        if taper > 0.5 && self.marking.covers(spot, segment.at.x + segment.at.y, self.square) {
            // On squares of one pixel, black would cut the snake up.
            return Some(if self.square == 1 { self.skin.marking } else { Color::BLACK });
        }
        let Skin { scales, marking, .. } = self.skin;
        let banded = self.marking == Marking::Plain && (segment.at.x + segment.at.y) % 2 == 0;
        let (light, from_middle) = (spot.lit / radius, off_middle + spot.across.abs());
        let is_marked = (banded || segment.fed) && taper > 0.5 && from_middle < DIAMOND;
        Some(match self.square {
            _ if self.is_two_tone => scales[if is_marked || light < -0.5 { 0 } else { 3 }],
            ..DETAILED if segment.fed && light > -0.1 => marking,
            3 if banded && from_middle < pixel / 2.0 => marking,
            ..DETAILED => scales[if light < -0.1 { 0 } else { 3 }],
            _ if is_marked => marking,
            _ => scales[(light * 1.9 + 2.3).clamp(0.0, 3.0) as usize],
        })
    }
}
