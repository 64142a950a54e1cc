//! Has the pilot play a pack's levels, which shows that they can be won and gives them medals.

use crate::host::levels::PILOT_TIME;
use crate::host::platform::process::thread_cpu_time;
use crate::run::{MedalTimes, Pack, PackInfo, PlayableLevel, RunSpec, Trial, Verdict};
use crate::time::{Time, clock};

#[derive(Default)]
pub struct PackVerdict {
    /// As [`Pack::pars`] has them.
    pub pars: String,
    /// A line for each level.
    pub report: String,
}

/// Judges `levels` within `time` of this thread's processor time, which they share fairly. It is
/// not the wall clock's time, so that a busy machine gives the same medals as an idle one.
pub fn judge_levels(
    levels: &[PlayableLevel],
    time: Time,
    is_stopped: impl Fn() -> bool,
) -> PackVerdict {
    let end = thread_cpu_time() + time;
    let mut verdict = PackVerdict::default();
    for (index, playable) in levels.iter().enumerate() {
        let began = thread_cpu_time();
        let share = end.saturating_sub(began) / (levels.len() - index) as u32;
        let out_of_time = || thread_cpu_time() >= began + share.min(PILOT_TIME) || is_stopped();
        let spec = RunSpec::of_pack(Pack::new(PackInfo::default(), None, &[playable]).into(), 0);
        let outcome = if !spec.mode.is_solo() || !spec.has_level_boards() {
            format!("playable as {}", spec.mode.name)
        } else if let Some(par) = Trial::par(&spec, out_of_time) {
            verdict.pars += &format!("{} {} {}\n", playable.level.id, par.time, par.score);
            let MedalTimes { gold, silver } = MedalTimes::for_par(par.time);
            let (gold, silver) = (clock(gold, false), clock(silver, false));
            format!("{}; gold {gold}, silver {silver}", Verdict::Won(par.time))
        } else {
            format!("{}. It has no medals", Verdict::NotProven)
        };
        verdict.report += &format!("{:3}  {}: {outcome}\n", index + 1, playable.level.level.name());
    }
    verdict
}
