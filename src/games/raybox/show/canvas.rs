//! A frame's pixels or glyphs, painted in the lens's upright coordinates whatever the roll.

use crate::games::raybox::level::{Angle, Fixed};
use crate::machine::{Point, Rect, Size};

pub struct Canvas<'a, T> {
    cells: &'a mut [T],
    size: Size,
    /// How many times taller than wide a cell is.
    tall: i32,
    roll: Angle,
}

impl<'a, T: Copy> Canvas<'a, T> {
    pub fn new(cells: &'a mut [T], size: Size, tall: i32, roll: Angle) -> Self {
        Self { cells, size, tall, roll }
    }

    /// From now on paints square to the screen, as the gun and the markers are.
    pub fn level(&mut self) {
        self.roll = Angle(0);
    }

    /// The whole screen, when it is level.
    pub fn bounds(&self) -> Rect {
        Rect::new(-self.size.w / 2, -self.size.h / 2, self.size.w, self.size.h)
    }

    /// Calls `brush` with each cell that shows a part of `area`, and the upright place of it.
    pub fn paint(&mut self, area: Rect, mut brush: impl FnMut(Point, &mut T)) {
        let (bounds, roll, tall) = (self.bounds(), self.roll, self.tall);
        let Some(seen) = self.cover(area).overlap(bounds) else { return };
        for y in seen.y..seen.y + seen.h {
            let start = ((y - bounds.y) * bounds.w + seen.x - bounds.x) as usize;
            let row = (seen.x..).zip(&mut self.cells[start..start + seen.w as usize]);
            if roll.0 == 0 {
                row.for_each(|(x, cell)| brush(Point::new(x, y), cell));
                continue;
            }
            let (sin, cos) = (roll.sin(), roll.cos());
            let down = Fixed::HALF * (tall * (2 * y + 1));
            let (from_x, from_y) = (down * sin + cos / 2, down * cos - sin / 2);
            for (x, cell) in row {
                let (across, down) = (from_x + cos * x, from_y - sin * x);
                let at = Point::new(across.floor(), down.floor() >> (tall - 1));
                if area.contains(at) {
                    brush(at, cell);
                }
            }
        }
    }

    /// Copies `strip` to the upright column `x`. The middle of the strip is on the horizon.
    pub fn column(&mut self, x: i32, strip: &[T]) {
        let (bounds, middle) = (self.bounds(), strip.len() as i32 / 2);
        if self.roll.0 == 0 {
            if (bounds.x..bounds.x + bounds.w).contains(&x) {
                let cells = self.cells.chunks_exact_mut(bounds.w as usize);
                cells
                    .zip(&strip[(middle + bounds.y) as usize..])
                    .for_each(|(row, &it)| row[(x - bounds.x) as usize] = it);
            }
            return;
        }
        // The strip lies aslant. It is followed along the axis of the screen that it is nearer to.
        let (sin, cos, tall) = (self.roll.sin(), self.roll.cos(), self.tall);
        let steep = cos.abs() >= sin.abs();
        let (along, across) = if steep { (sin * tall, cos) } else { (cos, sin * tall) };
        let (first, count) = if steep { (bounds.y, bounds.h) } else { (bounds.x, bounds.w) };
        let (inverse, start) = (Fixed::ONE / across, (cos + sin * tall) / 2);
        for major in first..first + count {
            let base = start + along * major;
            let near = ((Fixed::whole(x) + Fixed::HALF - base) * inverse).of(1);
            for minor in (near - 1..=near + 1).filter(|&minor| (base + across * minor).floor() == x)
            {
                let at = if steep { Point::new(minor, major) } else { Point::new(major, minor) };
                let down = (cos * (tall * (2 * at.y + 1)) - sin * (2 * at.x + 1)).floor() >> tall;
                if let Some(index) = self.size.index(at - bounds.corner()) {
                    self.cells[index] =
                        strip[(middle + down).clamp(0, strip.len() as i32 - 1) as usize];
                }
            }
        }
    }

    pub fn fill(&mut self, area: Rect, with: T) {
        self.paint(area, |_, cell| *cell = with);
    }

    /// Blanks the top and the bottom of a level screen, leaving the share `open` of its height.
    pub fn shutter(&mut self, open: Fixed, blank: T) {
        let closed = ((Fixed::ONE - open) / 2).of(self.size.h) as usize * self.size.w as usize;
        let end = self.cells.len();
        self.cells[..closed].fill(blank);
        self.cells[end - closed..].fill(blank);
    }

    /// A rectangle of the screen that holds all of `area` after the roll.
    fn cover(&self, area: Rect) -> Rect {
        if self.roll.0 == 0 {
            return area;
        }
        let corners = [(0, 0), (area.w, 0), (0, area.h), (area.w, area.h)]
            .map(|(x, y)| turn(area.corner() + Point::new(x, y), self.roll, self.tall));
        let span = |ends: [i32; 4]| {
            let (least, most) =
                ends.iter().fold((i32::MAX, i32::MIN), |(a, b), &n| (a.min(n), b.max(n)));
            (least - 1, most - least + 2)
        };
        let ((x, w), (y, h)) = (span(corners.map(|at| at.x)), span(corners.map(|at| at.y)));
        Rect::new(x, y, w, h)
    }
}

/// Where an upright cell is after a roll.
pub fn turn(at: Point, roll: Angle, tall: i32) -> Point {
    let (sin, cos, y) = (roll.sin(), roll.cos(), at.y * tall);
    Point::new(cos.of(at.x) - sin.of(y), (sin.of(at.x) + cos.of(y)).div_euclid(tall))
}
