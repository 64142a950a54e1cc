//! The landscape behind a stage: one tall picture, from the sky down to the foreground. It is
//! dark and in large flat shapes, so that white balls stand out and a row costs few bytes.

mod brush;
mod cave;
mod forest;
mod mill;
mod peak;

use crate::games::specbong::level::{Stage, Theme};
use crate::machine::{Color, Frame};
pub use brush::Brush;
pub use forest::SKIES;

/// Paints over the whole of `frame`, in which the stage starts at the origin.
pub fn paint(frame: &mut Frame, stage: &Stage) {
    let mut brush = Brush::new(frame, stage.landscape);
    match stage.theme {
        Theme::Forest => forest::paint(&mut brush, &SKIES[stage.sky]),
        Theme::Mill => mill::paint(&mut brush),
        Theme::Cave => cave::paint(&mut brush),
        Theme::Peak => peak::paint(&mut brush),
    }
}

/// The one colour that stands for a theme's landscapes.
pub fn ground(theme: Theme, sky: usize) -> Color {
    match theme {
        Theme::Forest => SKIES[sky].air[0],
        Theme::Mill => mill::BRICK,
        Theme::Cave => cave::ROCK,
        Theme::Peak => peak::SKY[1],
    }
}
