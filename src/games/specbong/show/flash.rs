//! The moments at which the whole picture lights up. Each step repaints the screen, so they are few.

use super::defeat;
use super::effects::{Effects, SeatEffects};
use crate::games::specbong::art::COLORS;
use crate::games::specbong::level::Stage;
use crate::machine::{Frame, Ticks};

/// How long each step of the flash of a defeat lasts.
const STEP_TIME: Ticks = 5;
const LIGHTNING_PERCENT: i32 = 18;
const DEFEAT_PERCENTS: [i32; 3] = [60, 35, 15];

pub fn apply(stage: &Stage, effects: &Effects, seat: &SeatEffects, frame: &mut Frame) {
    if seat.lightning_flash > 0 {
        frame.set_fade(frame.palette().rgb(COLORS.lightning_flash), LIGHTNING_PERCENT);
    }
    if stage.goal.has_boss()
        && let Some(age) = effects.since_win.and_then(|age| age.checked_sub(defeat::TEETER))
        && let Some(&percent) = DEFEAT_PERCENTS.get((age / STEP_TIME) as usize)
    {
        frame.set_fade(frame.palette().rgb(COLORS.defeat_flash), percent);
    }
}
