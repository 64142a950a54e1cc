//! Medals, in words.

use crate::console::context::Context;
use crate::console::paint::theme::{dim, medal, plain};
use crate::machine::{TICKS_PER_SECOND, Ticks};
use crate::run::{MedalCount, Run, RunSpec};
use crate::time::clock;
use ratatui::text::Line;

/// As in `0:21.3  ♦ silver  1.3 s from gold`, for the `time` that `run` took over one of its levels.
pub fn time_and_medal(run: &Run, level: Option<usize>, time: Ticks) -> Line<'static> {
    let mut line = Line::from(plain(clock(time, true)));
    if let Some(times) = level.and_then(|level| run.spec().medal_times(level))
        && run.is_ranked()
    {
        line.extend([plain("  "), medal(times.medal(time))]);
        if let Some((next, ticks_over)) = times.next_medal(time) {
            let tenths = (10 * ticks_over).div_ceil(TICKS_PER_SECOND);
            line.push_span(dim(format!(
                "  {}.{} s from {}",
                tenths / 10,
                tenths % 10,
                next.name()
            )));
        }
    }
    line.centered()
}

/// As in `12 of 24 medals, 3 gold`. It is empty for a game that has none.
pub fn medal_summary(MedalCount { won, gold, possible }: MedalCount) -> String {
    if possible == 0 { String::new() } else { format!("{won} of {possible} medals, {gold} gold") }
}

/// The player's medals on the levels of `spec`.
pub fn medals_of(spec: &RunSpec, cx: &Context) -> MedalCount {
    match &spec.pack {
        None => cx.player.medal_count(spec.cartridge.id),
        Some(pack) if pack.pars.is_empty() => MedalCount::default(),
        Some(_) => spec.count_medals(|board| cx.player.best(board).map(|best| best.ticks)),
    }
}
