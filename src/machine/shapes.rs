//! Lines, discs, ovals and rings: as lists of points, and drawn into a [`Frame`].

use super::{Frame, Pixel, Point, Rect};

/// The points of a straight line, with both ends. It has one for each step along its longer axis.
pub fn line_points(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let way = to - from;
    let steps = way.x.abs().max(way.y.abs());
    (0..=steps).map(move |step| from + way * step / steps.max(1))
}

/// The points of a disc in reading order, as offsets from its centre. A radius of 0 is one point.
pub fn disc_points(radius: i32) -> impl Iterator<Item = Point> {
    (-radius..=radius).flat_map(move |y| {
        let half = half_row(radius, radius, y);
        (-half..=half).map(move |x| Point::new(x, y))
    })
}

/// The points that a disc has and the next smaller one lacks, as offsets from its centre.
pub fn ring_points(radius: i32) -> impl Iterator<Item = Point> {
    let is_on_rim =
        move |at: &Point| radius == 0 || at.x * at.x + at.y * at.y > rounded_square(radius - 1);
    disc_points(radius).filter(is_on_rim)
}

/// The square of a radius that is taken half a pixel longer, which rounds a shape's four ends.
fn rounded_square(radius: i32) -> i32 {
    radius * radius + radius
}

/// How far row `y` of an oval reaches to each side of its centre.
fn half_row(radius_x: i32, radius_y: i32, y: i32) -> i32 {
    let wide = i64::from(rounded_square(radius_x));
    let tall = i64::from(rounded_square(radius_y));
    (wide * (tall - i64::from(y * y)) / tall.max(1)).isqrt() as i32
}

impl Frame {
    /// Draws a straight line, with both ends.
    pub fn line(&mut self, from: Point, to: Point, pixel: Pixel) {
        for at in line_points(from, to) {
            self.plot(at, pixel);
        }
    }

    /// Fills a disc that is `2 * radius + 1` pixels across.
    pub fn disc(&mut self, centre: Point, radius: i32, pixel: Pixel) {
        self.oval(centre, radius, radius, pixel);
    }

    /// Fills an upright oval. `radius_y` is at least 1, unless `radius_x` is 0 too.
    pub fn oval(&mut self, centre: Point, radius_x: i32, radius_y: i32, pixel: Pixel) {
        for y in -radius_y..=radius_y {
            let half = half_row(radius_x, radius_y, y);
            self.fill(Rect::new(centre.x - half, centre.y + y, 2 * half + 1, 1), pixel);
        }
    }

    /// Draws the rim of the [disc](Self::disc) of the same radius.
    pub fn ring(&mut self, centre: Point, radius: i32, pixel: Pixel) {
        for offset in ring_points(radius) {
            self.plot(centre + offset, pixel);
        }
    }

    /// Fills each pixel whose middle is within `radius` of `x` and `y`, for a disc that moves or
    /// grows by fractions of a pixel. A radius under half a pixel counts as half.
    pub fn fractional_disc(&mut self, x: f32, y: f32, radius: f32, pixel: Pixel) {
        let radius = radius.max(0.5);
        let covered = |centre: f32| (centre - radius).floor() as i32..=(centre + radius) as i32;
        for row in covered(y) {
            for column in covered(x) {
                if (column as f32 + 0.5 - x).hypot(row as f32 + 0.5 - y) <= radius {
                    self.plot(Point::new(column, row), pixel);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::{Color, Size};

    const INK: Pixel = Color::WHITE.actor();

    /// The rows of a frame of 5x5 pixels round the origin, after `draw`.
    fn picture(draw: impl FnOnce(&mut Frame)) -> String {
        let mut frame = Frame::default();
        frame.begin(Size::new(5, 5), Point::new(-2, -2), Color::BLACK);
        draw(&mut frame);
        let mark = |&pixel: &Pixel| if pixel == INK { '#' } else { '.' };
        let rows = frame.pixels().chunks(5).map(|row| String::from_iter(row.iter().map(mark)));
        Vec::from_iter(rows).join(" ")
    }

    #[test]
    fn a_line_joins_its_ends_without_a_gap_in_any_direction() {
        let from = Point::new(3, 4);
        for to in Size::new(9, 9).points() {
            let points = Vec::from_iter(line_points(from, to));
            assert_eq!((points[0], points[points.len() - 1]), (from, to));
            for step in points.windows(2).map(|pair| pair[1] - pair[0]) {
                assert_eq!(step.x.abs().max(step.y.abs()), 1);
            }
        }
        let clipped = picture(|frame| frame.line(Point::new(-4, -2), Point::new(4, 2), INK));
        assert_eq!(clipped, "..... ##... ..##. ....# .....");
    }

    #[test]
    fn discs_ovals_and_rings_have_rounded_ends() {
        let centre = Point::ZERO;
        assert_eq!(picture(|frame| frame.disc(centre, 0, INK)), "..... ..... ..#.. ..... .....");
        assert_eq!(picture(|frame| frame.disc(centre, 2, INK)), ".###. ##### ##### ##### .###.");
        assert_eq!(picture(|frame| frame.ring(centre, 2, INK)), ".###. #...# #...# #...# .###.");
        assert_eq!(picture(|frame| frame.oval(centre, 2, 1, INK)), "..... .###. ##### .###. .....");
    }

    #[test]
    fn a_ring_and_the_next_smaller_disc_make_a_disc() {
        for radius in 1..20 {
            let mut parts = Vec::from_iter(ring_points(radius).chain(disc_points(radius - 1)));
            parts.sort_by_key(|at| (at.y, at.x));
            assert_eq!(parts, Vec::from_iter(disc_points(radius)));
        }
    }

    #[test]
    fn a_fractional_disc_may_be_centred_between_pixels() {
        let between = picture(|frame| frame.fractional_disc(0.0, 0.0, 1.8, INK));
        assert_eq!(between, ".##.. ####. ####. .##.. .....");
        let tiny = picture(|frame| frame.fractional_disc(-0.4, 0.6, 0.0, INK));
        assert_eq!(tiny, "..... ..... .#... ..... .....");
    }
}
