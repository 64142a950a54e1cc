//! A flash of the whole picture, by its palette.

use super::{Color, Frame, Ticks, View};

/// Each step repaints the screen, and must still show at 17 Hz.
const STEP: Ticks = 4;
/// More than three flashes a second can harm a viewer with photosensitive epilepsy.
const LEAST_GAP: Ticks = 25;

/// Tints a picture for a moment. A show keeps one, calls [`Self::tick`] on each tick, and
/// [`Self::apply`] once the frame has its palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flash {
    color: Color,
    /// How far the colours move towards `color`, at each step.
    percents: &'static [i32],
    age: Ticks,
}

impl Default for Flash {
    fn default() -> Self {
        Self { color: Color::WHITE, percents: &[], age: LEAST_GAP }
    }
}

impl Flash {
    /// Flashes in `color`, through a few `percents` such as `&[60, 35, 15]`. It does nothing within
    /// half a second of the start of the last flash.
    pub fn start(&mut self, color: Color, percents: &'static [i32]) {
        if self.age >= LEAST_GAP {
            *self = Self { color, percents, age: 0 };
        }
    }

    /// Advances one tick.
    pub fn tick(&mut self) {
        self.age = self.age.saturating_add(1);
    }

    /// Sets the fade of `frame`, unless the viewer wants reduced motion.
    pub fn apply(&self, view: &View, frame: &mut Frame) {
        if let Some(&percent) = self.percents.get((self.age / STEP) as usize)
            && !view.calm
        {
            frame.set_fade(frame.palette().rgb(self.color), percent);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fade at each tick of a second, for a game that asks for a flash on every one.
    fn percents(view: View) -> Vec<i32> {
        let mut flash = Flash::default();
        let mut percents = Vec::new();
        for _ in 0..50 {
            let mut frame = Frame::default();
            flash.start(Color::WHITE, &[60, 20]);
            flash.apply(&view, &mut frame);
            flash.tick();
            percents.push(frame.fade().map_or(0, |fade| fade.percent));
        }
        percents
    }

    #[test]
    fn it_dies_away_and_comes_at_most_twice_a_second() {
        let mut steps = percents(View::new(View::STANDARD));
        steps.dedup();
        assert_eq!(steps, [60, 20, 0, 60, 20, 0]);
    }

    #[test]
    fn a_calm_view_does_not_flash() {
        assert_eq!(percents(View { calm: true, ..View::new(View::STANDARD) }), [0; 50]);
    }
}
