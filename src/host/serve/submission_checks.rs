//! Takes in a submitted file and checks it, on a thread that draws no frames and within limits on
//! its size and on the time that it takes.

use super::channel_input::ChannelInput;
use super::rate_limits::RateLimiter;
use super::submissions::Version;
use crate::host::clock::{now, unix_time};
use crate::host::packs::{PackFile, PackName, fault_report, judge_levels};
use crate::host::platform::process::thread_cpu_time;
use crate::host::storage::spawn_idle;
use crate::machine::{Catalogue, Faults};
use crate::time::Time;
use anyhow::{Context, Result, bail, ensure};
use parking_lot::Mutex;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::time::timeout;

/// It is under the burst of input that any client is allowed.
const MOST_KIB: usize = 120;
const MOST_LEVELS: usize = 50;
/// Files that are being sent, are queued or are being checked. This bounds their memory.
const MOST_IN_HAND: usize = 16;
const SENDING_TIME: Time = Time::from_secs(30);
const QUEUEING_TIME: Time = Time::from_secs(30);
/// The processor time of one check.
const CHECKING_TIME: Time = Time::from_secs(10);
/// On a server whose players leave little of that, a check ends after this long by the wall clock.
const LONGEST_CHECK: Time = Time::from_secs(60);
/// Each check counts as at least this much of its maker's time.
const LEAST_CHARGE: Time = Time::from_secs(1);
const HOUR: Time = Time::from_secs(3600);
/// One maker's checks may take one part in this many of an hour, and all makers' one in ten times fewer.
const PARTS_FOR_ONE_MAKER: u32 = 60;
const PARTS_FOR_ALL: u32 = PARTS_FOR_ONE_MAKER / 10;

#[derive(Default)]
struct Usage {
    /// By their makers' profiles.
    in_hand: BTreeSet<String>,
    time_by_maker: BTreeMap<String, RateLimiter>,
    time_of_all: RateLimiter,
}

pub struct Checker {
    usage: Arc<Mutex<Usage>>,
    /// One file is checked at a time.
    turns: Arc<Semaphore>,
}

/// One maker's place among the files in hand, until it is dropped.
struct Place {
    usage: Arc<Mutex<Usage>>,
    owner: String,
}

impl Place {
    fn charge(&self, time: Time) {
        let mut usage = self.usage.lock();
        let own_time = usage.time_by_maker.entry(self.owner.clone()).or_default();
        own_time.add(time.max(LEAST_CHARGE) * PARTS_FOR_ONE_MAKER);
        usage.time_of_all.add(time * PARTS_FOR_ALL);
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.usage.lock().in_hand.remove(&self.owner);
    }
}

pub struct CheckedSubmission {
    pub version: Version,
    /// A line for each level.
    pub report: String,
}

/// How long it is until `used` is within its hour again, in whole minutes.
fn minutes_to_wait(used: &mut RateLimiter) -> Option<u64> {
    used.add(Time::ZERO).checked_sub(HOUR).map(|excess| excess.as_secs() / 60 + 1)
}

impl Checker {
    pub fn new() -> Self {
        Self { usage: Arc::default(), turns: Semaphore::new(1).into() }
    }

    fn admit(&self, owner: &str) -> Result<Place> {
        let mut usage = self.usage.lock();
        usage.time_by_maker.retain(|_, used| !used.add(Time::ZERO).is_zero());
        ensure!(!usage.in_hand.contains(owner), "another of your packs is being checked just now");
        ensure!(
            usage.in_hand.len() < MOST_IN_HAND,
            "too many packs are being checked: try again soon"
        );
        if let Some(minutes) = usage.time_by_maker.get_mut(owner).and_then(minutes_to_wait) {
            bail!("you have had your minute of checking for this hour: try again in {minutes} min");
        }
        if let Some(minutes) = minutes_to_wait(&mut usage.time_of_all) {
            bail!(
                "this arcade has had its ten minutes of checking for this hour: try again in {minutes} min"
            );
        }
        usage.in_hand.insert(owner.into());
        Ok(Place { usage: self.usage.clone(), owner: owner.into() })
    }

    /// Reads a file from `input`, and checks it as a version of the pack `name`.
    pub async fn receive(
        &self,
        name: PackName,
        owner: &str,
        input: &mut mpsc::Receiver<ChannelInput>,
        catalogue: Catalogue,
    ) -> Result<CheckedSubmission> {
        let place = self.admit(owner)?;
        let bytes = timeout(SENDING_TIME, read_to_end(input)).await.ok().context(
            "the file did not come within 30 seconds: give it as input, as in `submit NAME < FILE`",
        )??;
        let check_in_turn = async {
            let turn = timeout(QUEUEING_TIME, self.turns.clone().acquire_owned()).await;
            let turn = turn.ok().context("other packs are being checked: try again soon")??;
            let (sender, result) = oneshot::channel();
            spawn_idle(move || {
                let began = now();
                let is_stopped = || sender.is_closed() || now() - began > LONGEST_CHECK;
                let checked = check(name, &bytes, catalogue, is_stopped);
                // The thread is new, so all of its time has gone on this check.
                place.charge(thread_cpu_time());
                drop((place, turn));
                let _ = sender.send(checked);
            });
            result.await.context("sorry, that pack crashed its game")?
        };
        let has_gone = async { while input.recv().await.is_some() {} };
        tokio::select! {
            checked = check_in_turn => checked,
            () = has_gone => bail!("the link dropped"),
        }
    }
}

async fn read_to_end(input: &mut mpsc::Receiver<ChannelInput>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    loop {
        match input.recv().await.context("the link dropped")? {
            ChannelInput::Keys(part) => bytes.extend(part),
            ChannelInput::End => break,
            ChannelInput::Resize(_) => {}
            ChannelInput::Flood => {
                bail!(
                    "a submission is at most {MOST_KIB} KiB, and a connection takes one that large every 4 seconds"
                )
            }
        }
        ensure!(bytes.len() <= MOST_KIB << 10, "a submission is at most {MOST_KIB} KiB");
    }
    ensure!(
        !bytes.is_empty(),
        "nothing was sent: give the file as input, as in `submit NAME < FILE`"
    );
    Ok(bytes)
}

fn check(
    name: PackName,
    bytes: &[u8],
    catalogue: Catalogue,
    is_stopped: impl Fn() -> bool,
) -> Result<CheckedSubmission> {
    let mut faults = Faults::default();
    let mut file = PackFile::read(bytes, &mut faults);
    let count = file.level_count();
    ensure!(
        count <= MOST_LEVELS,
        "a submission has at most {MOST_LEVELS} levels, and this has {count}"
    );
    // The levels are read once more below, so this reading may take only half of the time.
    let out_of_time = || thread_cpu_time() > CHECKING_TIME / 2 || is_stopped();
    let levels = file.playable_levels(catalogue, out_of_time, &mut faults);
    file.check_alike(&levels, &mut faults);
    faults.finish().map_err(|fault| fault_report(name.as_str(), fault))?;
    let reading_time = thread_cpu_time();
    let verdict = judge_levels(&levels, CHECKING_TIME.saturating_sub(2 * reading_time), is_stopped);
    file.name = name;
    // The maker is whoever has sent it, under the name that they have when it is shown.
    file.info.maker = None;
    let version = Version::new(file.to_text()?, verdict.pars, unix_time().as_secs(), catalogue)?;
    Ok(CheckedSubmission { version, report: verdict.report })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(checker: &Checker, owner: &str) -> String {
        checker.admit(owner).err().map(|error| error.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_maker_has_one_file_in_hand_and_the_server_a_few() {
        let checker = Checker::new();
        let mut places = Vec::from_iter(
            (0..MOST_IN_HAND).map(|owner| checker.admit(&owner.to_string()).unwrap()),
        );
        assert!(refusal(&checker, "0").starts_with("another of your packs"));
        assert!(refusal(&checker, "new").starts_with("too many"));
        places.remove(0);
        assert_eq!(refusal(&checker, "0"), "");
    }

    #[test]
    fn checking_time_runs_out_for_one_maker_and_then_for_all() {
        let checker = Checker::new();
        let spend = |owner: &str| {
            for _ in 0..7 {
                checker.admit(owner).unwrap().charge(Time::from_secs(9));
            }
        };
        spend("ann");
        assert!(refusal(&checker, "ann").starts_with("you have had your minute"));
        for owner in 0..8 {
            spend(&owner.to_string());
        }
        checker.admit("bob").unwrap().charge(Time::from_secs(50));
        assert!(refusal(&checker, "new").starts_with("this arcade has had"));
    }
}
