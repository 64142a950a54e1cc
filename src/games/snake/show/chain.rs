//! Shows the multiplier: a fuse along the top of the picture, which burns down to the left.

use super::canvas::Canvas;
use crate::games::snake::art::COLORS;
use crate::games::snake::rules::Chain;
use crate::games::snake::tuning::{CHAIN_WARNING, CHAIN_WINDOWS};
use crate::machine::{Color, Frame, Look, Meter, Point, Reading, Rect};
use std::fmt::{self, Display};

const LABELS: [&str; CHAIN_WINDOWS.len()] = [
    "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15",
    "x16",
];

/// Points as a pop-up gives them: `50`, or with a multiplier, `50x3`.
pub struct Multiplied(pub u32, pub Chain);

impl Display for Multiplied {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self(points, chain) = *self;
        write!(out, "{points}{}", if chain.multiplier() > 1 { label(chain) } else { "" })
    }
}

fn label(chain: Chain) -> &'static str {
    LABELS[chain.multiplier() as usize - 1]
}

/// Whether a multiplier is about to be lost.
pub fn is_running_out(chain: Chain) -> bool {
    chain.multiplier() > 1 && chain.steps_left <= CHAIN_WARNING
}

fn color(chain: Chain) -> Color {
    if is_running_out(chain) { COLORS.danger } else { COLORS.gold }
}

/// For a picture that has a fuse.
pub fn meter(chain: Chain) -> Meter {
    let color = if chain.is_running() { color(chain) } else { COLORS.fading };
    Meter::new(label(chain), Reading::None, color)
}

/// For one that has none.
pub fn meter_with_bar(chain: Chain) -> Meter {
    Meter { reading: Reading::Bar(chain.steps_left, chain.window()), ..meter(chain) }
}

/// The fuse lies on the inner half of the frame, so that walls and gaps still show above it. Each
/// step of it is as long as any other, so a high multiplier is seen to allow less time.
pub fn draw_fuse(canvas: &Canvas, chain: Chain, frame: &mut Frame) {
    if !chain.is_running() {
        return;
    }
    let window = canvas.projection.window;
    if canvas.view.look == Look::Ascii {
        // A character is as high as the frame, so the fuse would look like more wall.
        let lit = chain.steps_left as usize;
        let burnt = CHAIN_WINDOWS[0] as usize - lit;
        let centre = Point::new(window.centre().x, window.y.max(0));
        frame.label(centre, format_args!("[{:=<lit$}{:burnt$}]", "", ""), color(chain));
        return;
    }
    let frame_height = canvas.projection.corner(Point::DOWN).y;
    let thickness = (frame_height / 2).max(1);
    let longest = CHAIN_WINDOWS[0] as i32;
    let step = (window.w * 2 / 3 / longest).max(1);
    let left = window.centre().x - step * longest / 2;
    let bar = |steps: i32| Rect::new(left, frame_height - thickness, step * steps, thickness);
    frame.fill(bar(longest), Color::BLACK.backdrop());
    frame.fill(bar(chain.steps_left as i32), color(chain).actor());
}
