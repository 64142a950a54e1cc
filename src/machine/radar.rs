//! A radar: a whole stage shrunk into a small box, with a blip for each thing that matters.

use super::{Color, Frame, Pixel, Point, Rect, Size};

/// Where a radar is in the frame, and how a stage is scaled to fit it. A show makes one each time
/// that it draws: first the background, and then the blips, with the most important last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Radar {
    /// The top left pixel of its screen, in the coordinates that the frame is drawn in.
    pub corner: Point,
    /// The size of its screen, in dots.
    pub dots: Size,
    /// The side of a dot, in pixels.
    pub dot_side: i32,
    /// The size of the stage that it shows, in the units of the blips' positions.
    pub stage: Size,
}

impl Radar {
    /// The pixels of its screen.
    pub const fn screen(&self) -> Rect {
        let size = Size::new(self.dots.w * self.dot_side, self.dots.h * self.dot_side);
        Rect::at(self.corner, size)
    }

    /// Fills `border`, which lies round the screen, and then the empty screen.
    #[inline]
    pub fn draw_background(
        &self,
        frame: &mut Frame,
        border: Rect,
        border_color: Color,
        screen_color: Color,
    ) {
        frame.fill(border, border_color.scenery());
        frame.fill(self.screen(), screen_color.backdrop());
    }

    /// Draws a square blip, `side` dots wide, for `position` on the stage. A blip of any size
    /// stays wholly on the screen.
    #[inline]
    pub fn draw_blip(&self, frame: &mut Frame, position: Point, side: i32, pixel: Pixel) {
        let dot = Point::new(
            position.x * (self.dots.w - side + 1) / self.stage.w,
            position.y * (self.dots.h - side + 1) / self.stage.h,
        );
        let corner = self.corner + dot * self.dot_side;
        let pixels = side * self.dot_side;
        // A crowd has many blips of one pixel, and plotting is quicker than filling.
        if pixels == 1 {
            frame.plot(corner, pixel);
        } else {
            frame.fill(Rect::at(corner, Size::new(pixels, pixels)), pixel);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RADAR: Radar = Radar {
        corner: Point::new(2, 2),
        dots: Size::new(4, 3),
        dot_side: 2,
        stage: Size::new(100, 60),
    };
    const BORDER: Color = Color::grey(9);

    /// The smallest rectangle that covers every `pixel` of a radar with one blip.
    fn extent(position: Point, side: i32, pixel: Pixel) -> Option<Rect> {
        let mut frame = Frame::default();
        frame.begin(Size::new(14, 12), Point::ZERO, Color::grey(2));
        RADAR.draw_background(&mut frame, RADAR.screen().grown(1), BORDER, Color::BLACK);
        RADAR.draw_blip(&mut frame, position, side, Color::WHITE.actor());
        let found = frame.window().points().filter(|&at| frame.get(at) == Some(pixel));
        found.map(|at| Rect::at(at, Size::new(1, 1))).reduce(Rect::union)
    }

    #[test]
    fn the_border_lies_round_the_screen() {
        assert_eq!(extent(Point::ZERO, 1, BORDER.scenery()), Some(Rect::new(1, 1, 10, 8)));
        assert_eq!(extent(Point::ZERO, 1, Color::BLACK.backdrop()), Some(RADAR.screen()));
    }

    #[test]
    fn the_corners_of_the_stage_are_the_corners_of_the_screen_for_a_blip_of_any_size() {
        let blip = |position, side| extent(position, side, Color::WHITE.actor());
        assert_eq!(blip(Point::ZERO, 1), Some(Rect::new(2, 2, 2, 2)));
        assert_eq!(blip(Point::new(99, 59), 1), Some(Rect::new(8, 6, 2, 2)));
        assert_eq!(blip(Point::new(99, 59), 2), Some(Rect::new(6, 4, 4, 4)));
    }
}
