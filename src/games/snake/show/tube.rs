//! Draws a snake's body as a lit tube that bends, bulges and tapers. Its markings stay where the
//! head laid them, so that only its two ends change from frame to frame.

use super::canvas::DETAILED;
use super::projection::Projection;
use crate::games::snake::art::Skin;
use crate::games::snake::level::Heading;
use crate::games::snake::rules::Segment;
use crate::machine::{Color, Frame, Point};

/// In squares: how far swallowed fruit swells each side, and half the length of a marking.
const BULGE: f32 = 0.26;
const DIAMOND: f32 = 0.36;
/// From this side of square up, the body is slimmer than its squares, so that its coils lie apart.
const ROOMY: i32 = 5;

/// Lengths are in squares, along the body from the back of its last square.
pub struct Tube {
    pub square: i32,
    pub skin: Skin,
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
                    frame.plot(tile + Point::new(x, y), color.actor());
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
        let Skin { scales, marking, .. } = self.skin;
        let banded = (segment.at.x + segment.at.y) % 2 == 0;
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
