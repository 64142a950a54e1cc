//! Draws a snake's body as a lit tube that bends, bulges and tapers. Its markings stay where the
//! head laid them, so that only its two ends change from frame to frame.

use super::canvas::DETAILED;
use super::projection::Projection;
use crate::games::snake::art::Skin;
use crate::games::snake::level::Heading;
use crate::games::snake::rules::Segment;
use crate::machine::{Color, Frame, Point, Rect, Seat, Size};
use std::sync::LazyLock;

/// How far swallowed fruit swells each side, in squares.
const BULGE: f32 = 0.26;
/// Half the length of a diamond on the back, in squares.
const DIAMOND: f32 = 0.36;
/// From this side of square up, the body is slimmer than its squares, so that its coils lie apart.
const ROOMY: i32 = 5;

/// Dark markings, which tell snakes apart where colours cannot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    Plain,
    Spots,
    Rings,
    /// Down one side, two squares on and two off.
    Dashes,
    /// Down one side, with hardly a break.
    Stripe,
    /// Two rings, and then a long gap.
    PairedRings,
    /// Spots on each side in turn.
    Zigzag,
    /// A spot on every third square.
    Dots,
}

impl Marking {
    const ALL: [Self; 8] = [
        Self::Plain,
        Self::Spots,
        Self::Rings,
        Self::Dashes,
        Self::Stripe,
        Self::PairedRings,
        Self::Zigzag,
        Self::Dots,
    ];

    /// The first eight seats differ in this, and so do the eight that share a colour.
    pub fn of(seat: Seat) -> Self {
        Self::ALL[(seat.index() + seat.index() / 8) % Self::ALL.len()]
    }

    /// Whether it covers `point` on a square that is `diagonal` squares from the top left.
    fn covers(self, point: &TubePoint, diagonal: i32, square_size: i32) -> bool {
        let is_midway = (0.2..0.7).contains(&point.along);
        let is_spot = is_midway && (-0.3..0.2).contains(&point.lit);
        match self {
            Self::Plain => false,
            Self::Spots if square_size == 1 => diagonal % 2 == 0,
            Self::Spots => is_spot,
            Self::Rings => diagonal % 3 == 0 && is_midway,
            Self::Dashes => diagonal % 4 < 2 && point.lit < 0.1,
            // On small squares it takes a whole side, and unbroken it would make the body look thin.
            Self::Stripe if square_size < DETAILED && diagonal % 4 == 3 => false,
            Self::Stripe => (-0.3..0.1).contains(&point.lit),
            Self::PairedRings => diagonal % 6 < 2 && is_midway,
            Self::Zigzag => is_midway && (diagonal % 2 == 0) == (point.lit < 0.1),
            Self::Dots => diagonal % 3 == 0 && is_spot,
        }
    }
}

/// Lengths are in squares, along the body from the back of its last square.
pub struct Tube {
    pub square_size: i32,
    pub skin: Skin,
    pub marking: Marking,
    /// For the fine look, which has two colours to a cell.
    pub is_two_tone: bool,
    /// The length over which the tail narrows.
    pub taper: f32,
    /// Where the tail begins.
    pub tip: f32,
    /// Where the body is cut off, under the head.
    pub end: f32,
}

/// Where a pixel lies on the tube, in squares.
struct TubePoint {
    /// From 0 where the body enters the square to 1 where it leaves.
    along: f32,
    /// To the right of the spine.
    across: f32,
    /// From the spine towards the light, which is at the top left.
    lit: f32,
}

impl TubePoint {
    /// `x` and `y` are from the middle of the square.
    fn of(x: f32, y: f32, entered: Heading, exit: Heading) -> Self {
        let toward = |way: Heading| x * way.step().x as f32 + y * way.step().y as f32;
        // 1 for a heading that leads away from the light, and -1 for one that leads towards it.
        let away_from_light = |way: Heading| (way.step().x + way.step().y) as f32;
        if entered == exit {
            let across = toward(entered.clockwise());
            let lit = -across * away_from_light(entered.clockwise());
            return Self { along: toward(entered) + 0.5, across, lit };
        }
        // A bend is a quarter circle about its inner corner.
        let forward = toward(entered) + 0.5;
        let outward = 0.5 - toward(exit);
        let reach = (forward * forward + outward * outward).sqrt();
        let out = reach - 0.5;
        Self {
            along: forward / (forward + outward),
            across: if exit == entered.clockwise() { -out } else { out },
            lit: out / reach
                * (outward * away_from_light(exit) - forward * away_from_light(entered)),
        }
    }
}

/// All markings repeat after this many squares along a diagonal.
const MARKING_PERIOD: i32 = 12;

/// The pixels of one segment, by row. Each is a place in [`Tube::colors`].
type CachedSegment = [Option<u8>; (DETAILED * DETAILED) as usize];

/// Each segment of full girth, worked out once for the two looks of an 80x24 terminal. A crowded
/// arena has hundreds in view.
struct Cache {
    /// For squares of 2 pixels.
    blocks: Vec<CachedSegment>,
    /// For squares of [`DETAILED`] pixels in two tones.
    fine: Vec<CachedSegment>,
}

static CACHE: LazyLock<Cache> =
    LazyLock::new(|| Cache { blocks: paint_all_segments(2), fine: paint_all_segments(DETAILED) });

/// Fills the cache, so that drawing never has to allocate.
pub fn prepare() {
    LazyLock::force(&CACHE);
}

/// One for each marking, way in, way out, fed or not, and place in the markings' period.
const CACHE_LENGTH: usize = Marking::ALL.len() * 4 * 4 * 2 * MARKING_PERIOD as usize;

fn cache_index(marking: Marking, segment: Segment, exit: Heading) -> usize {
    let shape = (marking as usize * 4 + segment.entered as usize) * 4 + exit as usize;
    let diagonal = (segment.at.x + segment.at.y).rem_euclid(MARKING_PERIOD);
    (shape * 2 + usize::from(segment.fed)) * MARKING_PERIOD as usize + diagonal as usize
}

fn paint_all_segments(square_size: i32) -> Vec<CachedSegment> {
    let mut cache = vec![CachedSegment::default(); CACHE_LENGTH];
    let projection = Projection::even(square_size, Rect::default());
    let is_two_tone = square_size == DETAILED;
    // Any skin will do whose colours all differ, so that each can be turned back into its place.
    let skin = Skin { scales: [1, 2, 3, 4].map(Color), marking: Color(5), pattern: Color(6) };
    // In the fine look a fed segment bulges out of its square, so it is never cached.
    let fed_states = if is_two_tone { &[false][..] } else { &[false, true] };
    for marking in Marking::ALL {
        let tube =
            Tube { square_size, skin, marking, is_two_tone, taper: 1.0, tip: -1.0, end: 1.0 };
        let mut cache_segment = |segment: Segment, exit: Heading| {
            let pixels = &mut cache[cache_index(marking, segment, exit)];
            tube.paint(&projection, 0.0, segment, exit, |at, color| {
                let place = tube.colors().iter().position(|&listed| listed == color);
                let index = at.y * square_size + at.x % square_size;
                pixels[index as usize] = place.map(|place| place as u8);
            });
        };
        for entered in Heading::ALL {
            for exit in entered.choices() {
                for x in 0..MARKING_PERIOD {
                    for &fed in fed_states {
                        cache_segment(Segment { at: Point::new(x, 0), entered, fed }, exit);
                    }
                }
            }
        }
    }
    cache
}

impl Tube {
    /// Draws the segment that is `start` squares along the body.
    pub fn draw(
        &self,
        projection: &Projection,
        start: f32,
        segment: Segment,
        exit: Heading,
        frame: &mut Frame,
    ) {
        let side = self.square_size;
        let has_full_girth = start >= self.tip + self.taper && start + 1.0 <= self.end;
        let is_cached = side == 2 || (side == DETAILED && self.is_two_tone && !segment.fed);
        if has_full_girth && is_cached && projection.is_even() {
            self.draw_from_cache(segment, exit, frame);
        } else {
            self.paint(projection, start, segment, exit, |at, color| frame.plot(at, color.actor()));
        }
    }

    /// Every colour that it is painted in.
    fn colors(&self) -> [Color; 6] {
        let Skin { scales: [shaded, dim, plain, lit], marking, pattern } = self.skin;
        [pattern, shaded, dim, plain, lit, marking]
    }

    fn draw_from_cache(&self, segment: Segment, exit: Heading, frame: &mut Frame) {
        let side = self.square_size;
        let colors = self.colors();
        let cache = if side == DETAILED { &CACHE.fine } else { &CACHE.blocks };
        let cached = &cache[cache_index(self.marking, segment, exit)];
        let corner = segment.at * side;
        let window = frame.window();
        if side == 2 && window.contains(corner) && window.contains(corner + Point::new(1, 1)) {
            // The commonest case of all needs no clipping.
            let top = ((corner.y - window.y) * window.w + corner.x - window.x) as usize;
            let bottom = top + window.w as usize;
            let pixels = frame.pixels_mut();
            for (index, &place) in [top, top + 1, bottom, bottom + 1].into_iter().zip(cached) {
                if let Some(place) = place {
                    pixels[index] = colors[usize::from(place)].actor();
                }
            }
        } else {
            for (offset, &place) in Size::new(side, side).points().zip(cached) {
                if let Some(place) = place {
                    frame.plot(corner + offset, colors[usize::from(place)].actor());
                }
            }
        }
    }

    /// Works out each pixel of a segment, and gives it to `plot`.
    fn paint(
        &self,
        projection: &Projection,
        start: f32,
        segment: Segment,
        exit: Heading,
        mut plot: impl FnMut(Point, Color),
    ) {
        // A bulge spills over the sides of its square. A bend has no room for one.
        let bulges = segment.fed && self.square_size >= DETAILED && segment.entered == exit;
        let spill = i32::from(bulges);
        let corner = projection.art_corner(segment.at);
        let area = projection.square_area(segment.at);
        let pixel = 1.0 / self.square_size as f32;
        // Where a square is larger than the art, the tube's ends are drawn out to meet the next.
        let ends = [segment.entered.opposite(), exit];
        let from_middle = |within: i32, [less, more]: [Heading; 2]| {
            let least = if ends.contains(&less) { 0 } else { i32::MIN };
            let most = if ends.contains(&more) { self.square_size - 1 } else { i32::MAX };
            (within.clamp(least, most) as f32 + 0.5) * pixel - 0.5
        };
        // The pixels to try on one axis, counted from the corner of the art.
        let span = |corner: i32, from: i32, length: i32, is_along: bool| {
            let spill = if is_along { 0 } else { spill };
            (from - corner).min(-spill)..(from + length - corner).max(self.square_size + spill)
        };
        for y in span(corner.y, area.y, area.h, exit.step().y != 0) {
            let down = from_middle(y, [Heading::Up, Heading::Down]);
            for x in span(corner.x, area.x, area.w, exit.step().x != 0) {
                let across = from_middle(x, [Heading::Left, Heading::Right]);
                let point = TubePoint::of(across, down, segment.entered, exit);
                let place = start + point.along;
                if (self.tip..=self.end).contains(&place)
                    && (0.0..=1.0).contains(&point.along)
                    && let Some(color) = self.color(segment, bulges, &point, place)
                {
                    plot(corner + Point::new(x, y), color);
                }
            }
        }
    }

    /// The colour at `point`, which is `place` squares along the body, unless it is off the side.
    fn color(
        &self,
        segment: Segment,
        bulges: bool,
        point: &TubePoint,
        place: f32,
    ) -> Option<Color> {
        let pixel = 1.0 / self.square_size as f32;
        let off_middle = (point.along - 0.5).abs();
        let mut girth = if self.square_size < ROOMY { 0.52 } else { 0.42 };
        if bulges {
            girth += BULGE * (1.0 - 4.0 * off_middle * off_middle);
        }
        let taper = ((place - self.tip) / self.taper).min(1.0);
        let radius = (girth * taper * (2.0 - taper)).max(0.51 * pixel);
        // An even square has no middle pixel, so the tip leans to one side.
        let lean = if self.square_size % 2 == 0 { (1.0 - taper) * pixel / 2.0 } else { 0.0 };
        if (point.across - lean).abs() > radius {
            return None;
        }
        if taper > 0.5 && self.marking.covers(point, segment.at.x + segment.at.y, self.square_size)
        {
            // On squares of one pixel, a dark one would cut the snake up.
            return Some(if self.square_size == 1 { self.skin.marking } else { self.skin.pattern });
        }
        let Skin { scales, marking, .. } = self.skin;
        let [shaded, .., lit] = scales;
        let light = point.lit / radius;
        let has_diamond = self.marking == Marking::Plain && (segment.at.x + segment.at.y) % 2 == 0;
        let from_middle = off_middle + point.across.abs();
        let is_in_diamond = (has_diamond || segment.fed) && taper > 0.5 && from_middle < DIAMOND;
        Some(if self.is_two_tone {
            if is_in_diamond || light < -0.5 { shaded } else { lit }
        } else if self.square_size < DETAILED {
            // There is no room for a bulge or a diamond, so a pixel or two stand for them.
            let shows_meal = segment.fed && light > -0.1;
            let is_dot = self.square_size == 3 && has_diamond && from_middle < pixel / 2.0;
            if shows_meal || is_dot {
                marking
            } else if light < -0.1 {
                shaded
            } else {
                lit
            }
        } else if is_in_diamond {
            marking
        } else {
            scales[(light * 1.9 + 2.3).clamp(0.0, 3.0) as usize]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::snake::tuning::ARENA_SEATS;

    #[test]
    fn no_two_seats_have_the_same_colour_and_marking() {
        let looks =
            Vec::from_iter(Seat::all(ARENA_SEATS).map(|seat| (seat.color(), Marking::of(seat))));
        assert!((1..looks.len()).all(|seat| !looks[..seat].contains(&looks[seat])));
    }

    #[test]
    fn every_marking_leaves_both_sides_of_the_smallest_body_lit_in_places() {
        for marking in Marking::ALL {
            for side in [0, 2] {
                let is_lit = |x: i32| {
                    let segment =
                        Segment { at: Point::new(x, 0), entered: Heading::Right, fed: false };
                    let pixels = CACHE.blocks[cache_index(marking, segment, Heading::Right)];
                    pixels[side..side + 2].iter().any(|&place| place != Some(0))
                };
                assert!((0..MARKING_PERIOD - 3).all(|x| (x..x + 4).any(is_lit)));
            }
        }
    }

    #[test]
    fn every_marking_has_a_pattern_of_its_own_on_the_smallest_squares() {
        let patterns = Marking::ALL.map(|marking| {
            let straight = (0..MARKING_PERIOD).map(|x| {
                let segment = Segment { at: Point::new(x, 0), entered: Heading::Right, fed: false };
                CACHE.blocks[cache_index(marking, segment, Heading::Right)]
                    .map(|place| place == Some(0))
            });
            Vec::from_iter(straight)
        });
        assert!((1..patterns.len()).all(|index| !patterns[..index].contains(&patterns[index])));
    }
}
