//! A frame's pixels or glyphs, painted in the camera's upright coordinates whatever the roll.

use crate::machine::{Angle, Fixed, Point, Rect, Size};

/// A cell is a pixel or a glyph. The origin is in the middle of the screen.
pub struct Canvas<'a, Cell> {
    cells: &'a mut [Cell],
    size: Size,
    /// How many times taller than wide a cell is: 1 or 2.
    aspect: i32,
    roll: Angle,
}

impl<'a, Cell: Copy> Canvas<'a, Cell> {
    pub fn new(cells: &'a mut [Cell], size: Size, aspect: i32, roll: Angle) -> Self {
        Self { cells, size, aspect, roll }
    }

    /// From now on paints square to the screen, as the weapon and the markers are.
    pub fn stop_rolling(&mut self) {
        self.roll = Angle(0);
    }

    fn is_rolled(&self) -> bool {
        self.roll != Angle(0)
    }

    pub fn screen(&self) -> Rect {
        Rect::centred_on(Point::ZERO, self.size)
    }

    /// Calls `paint_cell` for each cell that shows a part of `area`, with its upright position.
    pub fn paint(&mut self, area: Rect, mut paint_cell: impl FnMut(Point, &mut Cell)) {
        let screen = self.screen();
        let Some(visible) = self.bounds_after_roll(area).overlap(screen) else { return };
        let roll = self.roll;
        let aspect = self.aspect;
        let is_rolled = self.is_rolled();
        for y in visible.y..visible.y + visible.h {
            let start = ((y - screen.y) * screen.w + visible.x - screen.x) as usize;
            let row = (visible.x..).zip(&mut self.cells[start..start + visible.w as usize]);
            if !is_rolled {
                for (x, cell) in row {
                    paint_cell(Point::new(x, y), cell);
                }
                continue;
            }
            // The middle of each cell is rolled back, to find what it shows.
            let (sin, cos) = (roll.sin(), roll.cos());
            let middle_y = Fixed::HALF * (aspect * (2 * y + 1));
            let x_at_zero = middle_y * sin + cos / 2;
            let y_at_zero = middle_y * cos - sin / 2;
            for (x, cell) in row {
                let upright = Point::new(
                    (x_at_zero + cos * x).floor(),
                    (y_at_zero - sin * x).floor() >> (aspect - 1),
                );
                if area.contains(upright) {
                    paint_cell(upright, cell);
                }
            }
        }
    }

    pub fn fill(&mut self, area: Rect, value: Cell) {
        self.paint(area, |_, cell| *cell = value);
    }

    pub fn plot(&mut self, at: Point, value: Cell) {
        self.fill(Rect::at(at, Size::new(1, 1)), value);
    }

    /// Copies `strip` to the upright column `x`. The middle of the strip is on the horizon.
    pub fn copy_column(&mut self, x: i32, strip: &[Cell]) {
        let screen = self.screen();
        if self.is_rolled() {
            self.copy_rolled_column(x, strip);
        } else if (screen.x..screen.x + screen.w).contains(&x) {
            let visible = &strip[(strip.len() as i32 / 2 + screen.y) as usize..];
            for (row, &value) in self.cells.chunks_exact_mut(screen.w as usize).zip(visible) {
                row[(x - screen.x) as usize] = value;
            }
        }
    }

    /// The strip lies aslant. It is followed along the major axis, which is the axis of the screen
    /// that it is nearer to, and at each step the few cells across it are tried.
    fn copy_rolled_column(&mut self, x: i32, strip: &[Cell]) {
        let screen = self.screen();
        let aspect = self.aspect;
        let (sin, cos) = (self.roll.sin(), self.roll.cos());
        let is_steep = cos.abs() >= sin.abs();
        // A cell's upright x is `x_at_zero + x_per_major * major + x_per_minor * minor`.
        let x_at_zero = (cos + sin * aspect) / 2;
        let (x_per_major, x_per_minor) =
            if is_steep { (sin * aspect, cos) } else { (cos, sin * aspect) };
        let minor_per_x = Fixed::ONE / x_per_minor;
        let majors =
            if is_steep { screen.y..screen.y + screen.h } else { screen.x..screen.x + screen.w };
        for major in majors {
            let x_on_axis = x_at_zero + x_per_major * major;
            let nearest = ((Fixed::whole(x) + Fixed::HALF - x_on_axis) * minor_per_x).round();
            for minor in nearest - 1..nearest + 2 {
                if (x_on_axis + x_per_minor * minor).floor() != x {
                    continue;
                }
                let at = if is_steep { Point::new(minor, major) } else { Point::new(major, minor) };
                let upright_y =
                    (cos * (aspect * (2 * at.y + 1)) - sin * (2 * at.x + 1)).floor() >> aspect;
                if let Some(index) = self.size.index(at - screen.corner()) {
                    let length = strip.len() as i32;
                    self.cells[index] =
                        strip[(length / 2 + upright_y).clamp(0, length - 1) as usize];
                }
            }
        }
    }

    /// Blanks the top and the bottom of the screen, leaving the share `open` of its height.
    pub fn close_shutter(&mut self, open: Fixed, blank: Cell) {
        let blank_rows = ((Fixed::ONE - open) / 2).mul_round(self.size.h);
        let blank_cells = (blank_rows * self.size.w) as usize;
        let end = self.cells.len();
        self.cells[..blank_cells].fill(blank);
        self.cells[end - blank_cells..].fill(blank);
    }

    /// A rectangle of the screen that holds all of the upright `area`.
    fn bounds_after_roll(&self, area: Rect) -> Rect {
        if !self.is_rolled() {
            return area;
        }
        let offsets =
            [Point::ZERO, Point::new(area.w, 0), Point::new(0, area.h), Point::new(area.w, area.h)];
        let [first, others @ ..] = offsets.map(|offset| {
            Rect::at(rolled(area.corner() + offset, self.roll, self.aspect), Size::new(0, 0))
        });
        others.into_iter().fold(first, Rect::union).grown(1)
    }
}

/// Where an upright cell is after a roll. A cell is `aspect` times as tall as it is wide.
pub fn rolled(at: Point, roll: Angle, aspect: i32) -> Point {
    let (sin, cos) = (roll.sin(), roll.cos());
    let y = at.y * aspect;
    Point::new(
        cos.mul_round(at.x) - sin.mul_round(y),
        (sin.mul_round(at.x) + cos.mul_round(y)).div_euclid(aspect),
    )
}
