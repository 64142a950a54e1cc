//! Screen shake.

use super::{Point, Ticks, View};

/// The picture stays on each side for this long, so that the shake still shows at 17 Hz.
const TICKS_PER_SWING: Ticks = 3;

/// Shakes a picture for a while. A show keeps one, calls [`Self::tick`] on each tick, and adds
/// [`Self::offset`] to the origin of its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shake {
    /// The two offsets that it swings between, in character cells.
    swing: [Point; 2],
    left: Ticks,
}

impl Shake {
    /// At rest. Once started, it swings a cell to the left and a cell to the right.
    pub const SIDEWAYS: Self = Self { swing: [Point::new(1, 0), Point::new(-1, 0)], left: 0 };
    /// At rest. Once started, it looks a cell higher and back, and so never below a stage's foot.
    pub const VERTICAL: Self = Self { swing: [Point::ZERO, Point::new(0, -1)], left: 0 };

    /// Shakes for `length` from now, in place of any shake that is going on.
    pub fn start(&mut self, length: Ticks) {
        self.left = length;
    }

    /// Advances one tick.
    pub fn tick(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    /// How far to move the frame's origin, in pixels. It moves by whole cells, so that the terminal
    /// can scroll and need not repaint, and not at all for a viewer who wants reduced motion. Draw the
    /// scenery a little past the stage's edges, which this brings into view.
    pub fn offset(&self, view: &View) -> Point {
        if self.left == 0 || view.calm {
            return Point::ZERO;
        }
        let cells = self.swing[(self.left / TICKS_PER_SWING % 2) as usize];
        Point::new(cells.x * view.look.cell().w, cells.y * view.look.cell().h)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Look;

    fn offsets(mut shake: Shake, view: View) -> [Point; 9] {
        shake.start(8);
        std::array::from_fn(|_| {
            let offset = shake.offset(&view);
            shake.tick();
            offset
        })
    }

    #[test]
    fn it_swings_by_whole_cells_and_comes_to_rest() {
        let fine = View { look: Look::Fine, ..View::new(View::STANDARD) };
        let across = offsets(Shake::SIDEWAYS, fine).map(|offset| offset.x);
        assert_eq!(across, [2, 2, 2, -2, -2, -2, 2, 2, 0]);
        let down = offsets(Shake::VERTICAL, fine).map(|offset| offset.y);
        assert_eq!(down, [0, 0, 0, -4, -4, -4, 0, 0, 0]);
    }

    #[test]
    fn a_calm_view_does_not_shake() {
        let calm = View { calm: true, ..View::new(View::STANDARD) };
        assert_eq!(offsets(Shake::SIDEWAYS, calm), [Point::ZERO; 9]);
    }
}
