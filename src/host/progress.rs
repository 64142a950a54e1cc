//! The progress bar of a long recording.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

/// A recording that is over sooner than this shows no progress bar.
const QUICK: Duration = Duration::from_millis(400);

/// Gives a function that shows how much of `whole` is done.
pub fn progress_bar(whole: u32) -> impl Fn(u32) {
    let style = ProgressStyle::with_template("recording {wide_bar} {percent}%, {eta} left")
        .expect("it is a template");
    let bar =
        ProgressBar::new(whole.into()).with_style(style).with_finish(ProgressFinish::AndClear);
    move |done| {
        if bar.elapsed() > QUICK {
            bar.set_position(done.into());
        }
    }
}
