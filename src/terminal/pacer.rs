//! Decides when the link has room for a frame, and for how large a one. A finished write says
//! nothing about the player's screen, so frames are followed by a status query. Its reply says when
//! they had passed, which gives the link's rate, and from that when it will next be free.
//! All sizes are as [`weigh`](super::encoder::weigh) gives them.

use crate::time::Time;
use std::collections::VecDeque;

const QUERY: &[u8] = b"\x1b[5n";
/// A different query, whose reply shows that any status replies still missing were lost.
const BARRIER: &[u8] = b"\x1b[c";

/// A frame may go when those before it will have passed within this long.
const QUEUE: Time = Time::from_millis(15);
/// A frame that would take longer than this is sent in parts, though none under so many bytes.
const PART_TIME: Time = Time::from_millis(65);
const LEAST_PART: usize = 2500;
/// Bytes that should pass sooner than this cannot be timed: the delay is the link's jitter.
const MEASURABLE: Time = Time::from_millis(5);
/// Unless they are this late.
const SURPRISE: Time = Time::from_millis(40);
/// What passes sooner than this is lost in the round trip, whose own packet takes a little.
const RESOLUTION: Time = Time::from_millis(3);
/// The rate is a mean over this much sending, unless it changes this many times over.
const SMOOTHING: Time = Time::from_millis(150);
const LEAP: f64 = 3.0;
/// A reply this much later than the bare round trip stops frames, whatever the measured rate.
const OVERDUE: Time = Time::from_millis(100);
/// Each reply costs a wake-up at both ends, so a link with room to spare is asked this seldom.
const ASK_EVERY: Time = Time::from_millis(400);
const ASK_EVERY_BYTES: usize = 20 << 10;
const STALLED: Time = Time::from_secs(3);
/// A terminal that has not answered by now is not paced until it does.
const FIRST_ANSWER: Time = Time::from_millis(500);
/// How long a measured round trip is believed, and how long the link rests for a new measure.
const MEMORY: Time = Time::from_secs(5);
const REST: Time = Time::from_millis(8);
/// In bytes a second. The first is about what 256 kbit/s carries with compression.
const FIRST_RATE: f64 = 70e3;
const LEAST_RATE: f64 = 4e3;

/// The frames from one query to the next.
#[derive(Clone, Copy, Debug, Default)]
struct Batch {
    bytes: usize,
    /// When the first left.
    since: Time,
    /// The bytes of the last, and when it left.
    last: (usize, Time),
}

impl Batch {
    /// When it has passed, on a link that is busy until `free`.
    fn passed(&self, free: Time, rate: f64) -> Time {
        let takes = |bytes: usize| Time::from_secs_f64(bytes as f64 / rate);
        (free.max(self.since) + takes(self.bytes)).max(self.last.1 + takes(self.last.0))
    }
}

/// A query on its way.
#[derive(Clone, Copy, Debug)]
struct Mark {
    at: Time,
    batch: Batch,
    /// It left when the link should have been empty, so its reply measures the bare round trip.
    bare: bool,
}

#[derive(Debug)]
pub struct Pacer {
    marks: VecDeque<Mark>,
    unasked: Batch,
    sent_at: Time,
    asked_at: Time,
    /// When frames were last acknowledged.
    answered_at: Time,
    /// When all that has been sent should have passed.
    free_at: Time,
    /// The bare round trip, and when it is next measured. None until the terminal first answers.
    round_trip: Option<(Time, Time)>,
    /// One measure may be too long by chance, and that would make any link seem wide.
    is_confirmed: bool,
    rate: f64,
    /// So much of a reply's delay may be the host's own, and not the link's.
    pub slack: Time,
    barrier_at: Option<Time>,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            marks: VecDeque::with_capacity(32),
            unasked: Batch::default(),
            sent_at: Time::ZERO,
            asked_at: Time::ZERO,
            answered_at: Time::ZERO,
            free_at: Time::ZERO,
            round_trip: None,
            is_confirmed: false,
            rate: FIRST_RATE,
            slack: Time::ZERO,
            barrier_at: None,
        }
    }
}

impl Pacer {
    /// For a terminal on this machine, which is taken to be fast until it proves slow.
    pub fn local() -> Self {
        Self { rate: 1e7, is_confirmed: true, ..Self::default() }
    }

    /// The bare round trip, if the terminal answers at all.
    pub fn round_trip(&self) -> Option<Time> {
        self.round_trip.map(|(round_trip, _)| round_trip)
    }

    /// The bytes a second that the link is known to carry.
    pub fn rate(&self) -> f64 {
        self.rate
    }

    /// Whether frames are being held to a cautious rate, until the round trip is sure.
    pub fn is_measuring(&self) -> bool {
        self.round_trip.is_some() && !self.is_confirmed
    }

    pub fn is_drained(&self) -> bool {
        self.marks.is_empty()
    }

    /// Sends a query.
    pub fn ask(&mut self, now: Time, out: &mut Vec<u8>) {
        out.extend_from_slice(QUERY);
        let batch = std::mem::take(&mut self.unasked);
        self.marks.push_back(Mark { at: now, batch, bare: false });
        self.asked_at = now;
    }

    fn is_paced(&self, now: Time) -> bool {
        self.round_trip.is_some() || self.marks.front().is_some_and(|it| now < it.at + FIRST_ANSWER)
    }

    /// A longer route looks like a full link, so on one the round trip is measured now and then.
    fn is_stale(&self, now: Time) -> bool {
        self.unasked.bytes == 0 && self.round_trip.is_some_and(|(_, due)| now >= due)
    }

    /// When there will be room, if replies come as they should.
    fn opens_at(&self, now: Time) -> Time {
        if self.is_stale(now) { self.free_at + REST } else { self.free_at.saturating_sub(QUEUE) }
    }

    fn is_overdue(&self, now: Time) -> bool {
        let oldest = self.marks.front().zip(self.round_trip());
        oldest.is_some_and(|(oldest, round_trip)| {
            now >= oldest.at + round_trip + OVERDUE + self.slack
        })
    }

    /// Whether a frame may go now.
    pub fn has_room(&self, now: Time) -> bool {
        !self.is_paced(now)
            || now >= self.opens_at(now) && !self.is_overdue(now) && !self.is_stale(now)
    }

    /// The most bytes that one frame should have.
    pub fn largest_frame(&self, now: Time) -> usize {
        let part = (self.rate * PART_TIME.as_secs_f64()) as usize;
        if self.is_paced(now) { part.max(LEAST_PART) } else { usize::MAX }
    }

    /// Whether the last frame took the link a time that a player could notice.
    pub fn is_narrow(&self, now: Time) -> bool {
        self.is_paced(now) && self.free_at >= self.sent_at + MEASURABLE
    }

    /// Call after a frame of `bytes`.
    pub fn after_frame(&mut self, bytes: usize, now: Time, out: &mut Vec<u8>) {
        if !self.is_paced(now) {
            return;
        }
        let (last, earlier) = ((bytes, now), self.unasked);
        let since = if earlier.bytes == 0 { now } else { earlier.since };
        self.unasked = Batch { bytes: earlier.bytes + bytes, since, last };
        self.free_at = Batch { bytes, since: now, last }.passed(self.free_at, self.rate);
        // It takes as long as there is between frames.
        let is_full = self.free_at - now >= now - std::mem::replace(&mut self.sent_at, now);
        if is_full || self.unasked.bytes > ASK_EVERY_BYTES || now >= self.asked_at + ASK_EVERY {
            self.ask(now, out);
        }
    }

    /// Call while frames are refused. Gives the time to call again, if no reply comes first.
    pub fn while_blocked(&mut self, now: Time, out: &mut Vec<u8>) -> Option<Time> {
        if !self.is_overdue(now) {
            let patience = self.marks.front().filter(|_| self.round_trip.is_none());
            let opens =
                self.opens_at(now).min(patience.map_or(Time::MAX, |it| it.at + FIRST_ANSWER));
            if now < opens || !self.is_stale(now) {
                return Some(opens).filter(|&opens| opens > now);
            }
            // It goes ahead of the frame in a write of its own, because SSH delivers only whole packets.
            self.ask(now, out);
            self.marks.back_mut()?.bare = true;
            self.round_trip.as_mut()?.1 = now + MEMORY;
            return Some(now);
        }
        let due = self.marks.front()?.at.max(self.answered_at) + STALLED;
        if self.barrier_at.is_none() && now >= due {
            out.extend_from_slice(BARRIER);
            self.barrier_at = Some(now);
        }
        self.barrier_at.is_none().then_some(due)
    }

    pub fn barrier_answered(&mut self) {
        if let Some(at) = self.barrier_at.take() {
            self.marks.retain(|mark| mark.at > at);
        }
    }

    pub fn answered(&mut self, now: Time) {
        let Some(Mark { at, batch, bare }) = self.marks.pop_front() else { return };
        let taken = now - at;
        let is_longer = |known: Time| {
            let was_empty = bare && self.answered_at < at + known + QUEUE;
            was_empty && self.is_confirmed && taken > known + QUEUE
        };
        let (round_trip, due) = match self.round_trip {
            Some((known, due)) if !is_longer(known) => {
                self.is_confirmed |= bare;
                (known.min(taken), due)
            }
            None if self.is_confirmed => (taken, now + MEMORY),
            _ => {
                self.is_confirmed = false;
                (taken, now)
            }
        };
        self.round_trip = Some((round_trip, due));
        // When the link had carried the batch before this one, and this one.
        let [began, passed] =
            [self.answered_at, now].map(|it| it.saturating_sub(round_trip + self.slack));
        let passed = passed.max(at);
        self.answered_at = if batch.bytes > 0 { now } else { self.answered_at };
        if batch.bytes > 0 && batch.last.1 == at {
            self.measure(batch, passed - at, passed.saturating_sub(began.max(batch.since)));
        }
        let free = if batch.bytes > 0 { passed } else { began };
        let batches = self.marks.iter().map(|mark| &mark.batch).chain([&self.unasked]);
        self.free_at = batches.fold(free, |free, batch| batch.passed(free, self.rate));
    }

    /// Takes in that the last frame of `batch` was `late`, and that all of it `took` at most so long.
    fn measure(&mut self, batch: Batch, late: Time, took: Time) {
        let rate_of = |bytes: usize, time: Time| bytes as f64 / time.max(RESOLUTION).as_secs_f64();
        // Replies that arrive in a bunch make the second too high, but never the first.
        let least = rate_of(batch.last.0, late);
        let (bytes, time) = if least > rate_of(batch.bytes, took) {
            (batch.last.0, late)
        } else {
            (batch.bytes, took)
        };
        let (seen, expected) =
            (rate_of(bytes, time), Time::from_secs_f64(bytes as f64 / self.rate));
        let rate = if least > LEAP * self.rate {
            least
        } else if late > SURPRISE && seen * LEAP < self.rate {
            seen
        } else if expected >= MEASURABLE || late > SURPRISE {
            let kept = self.rate * SMOOTHING.as_secs_f64();
            (kept + bytes as f64) / (SMOOTHING + time).as_secs_f64()
        } else {
            self.rate.max(least)
        };
        self.rate = if self.is_confirmed { rate } else { rate.min(self.rate) }.max(LEAST_RATE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A link in simulated time, with a frame on offer every 20 ms.
    #[derive(Default)]
    struct Link {
        pacer: Pacer,
        now: Time,
        free_at: Time,
        replies: VecDeque<Time>,
    }

    impl Link {
        fn new(round_trip_ms: u64) -> Self {
            let mut link = Self::default();
            link.pacer.ask(Time::ZERO, &mut Vec::new());
            link.replies.push_back(Time::from_millis(round_trip_ms));
            link
        }

        /// Gives the frames a second, and the longest that a frame queued, in ms.
        fn run(
            &mut self,
            seconds: u64,
            rate: f64,
            round_trip_ms: u64,
            frame: usize,
        ) -> (u64, u128) {
            let (mut frames, mut worst, mut due) = (0, Time::ZERO, false);
            for tick in 0..seconds * 1000 {
                self.now += Time::from_millis(1);
                while self.replies.front().is_some_and(|&at| at <= self.now) {
                    self.replies.pop_front();
                    self.pacer.answered(self.now);
                }
                // As in the console, a frame that is refused goes as soon as there is room.
                due |= tick % 20 == 0;
                let mut before = Vec::new();
                if due && !self.pacer.has_room(self.now) {
                    self.pacer.while_blocked(self.now, &mut before);
                }
                if before == QUERY {
                    self.replies
                        .push_back(self.free_at.max(self.now) + Time::from_millis(round_trip_ms));
                }
                if due && self.pacer.has_room(self.now) {
                    due = false;
                    self.free_at = self.free_at.max(self.now);
                    worst = worst.max(self.free_at - self.now);
                    let mut after = Vec::new();
                    self.pacer.after_frame(frame, self.now, &mut after);
                    self.free_at += Time::from_secs_f64(frame as f64 / rate);
                    if !after.is_empty() {
                        self.replies.push_back(self.free_at + Time::from_millis(round_trip_ms));
                    }
                    frames += 1;
                }
            }
            (frames / seconds, worst.as_millis())
        }
    }

    #[test]
    fn a_slow_link_stays_full_and_its_lag_does_not_build() {
        let mut link = Link::new(100);
        link.run(2, 32e3, 100, 1500);
        let (rate, queued) = link.run(600, 32e3, 100, 1500);
        assert!(rate >= 19 && queued < 100, "{rate} Hz, {queued} ms");
    }

    #[test]
    fn a_quiet_spell_does_not_make_it_forget_that_the_link_is_slow() {
        let mut link = Link::new(100);
        link.run(5, 32e3, 100, 5000);
        link.run(60, 32e3, 100, 50);
        assert!(link.run(5, 32e3, 100, 5000).1 < 200);
    }

    #[test]
    fn a_fast_distant_link_carries_every_frame() {
        let mut link = Link::new(150);
        link.run(1, 2e6, 150, 5000);
        assert_eq!(link.run(20, 2e6, 150, 5000).0, 50);
    }

    #[test]
    fn it_recovers_within_two_seconds_when_the_rate_falls_or_rises() {
        let mut link = Link::new(100);
        link.run(10, 2e6, 100, 1500);
        link.run(2, 32e3, 100, 1500);
        assert!(link.run(5, 32e3, 100, 1500).1 < 100);
        link.run(2, 2e6, 100, 1500);
        assert_eq!(link.run(2, 2e6, 100, 1500).0, 50);
    }

    #[test]
    fn it_recovers_when_the_route_gets_longer() {
        let mut link = Link::new(20);
        link.run(5, 2e6, 20, 1500);
        link.run(10, 2e6, 300, 1500);
        assert_eq!(link.run(5, 2e6, 300, 1500).0, 50);
    }

    #[test]
    fn a_route_that_gets_a_little_longer_is_not_taken_for_a_narrow_link_for_long() {
        let mut link = Link::new(20);
        link.run(2, 2e6, 20, 1500);
        link.run(7, 2e6, 80, 1500);
        assert_eq!(link.run(5, 2e6, 80, 1500).0, 50);
    }

    #[test]
    fn a_first_reply_that_is_late_does_not_make_a_slow_link_seem_wide() {
        let mut link = Link::new(190);
        assert!(link.run(5, 70e3, 100, 4000).1 < 100);
    }

    #[test]
    fn lost_replies_do_not_stop_the_picture_for_good() {
        let mut link = Link::new(100);
        link.run(1, 2e6, 100, 1500);
        link.pacer.ask(link.now, &mut Vec::new());
        link.replies.clear();
        let (late, mut out) = (link.now + STALLED, Vec::new());
        assert!(!link.pacer.has_room(late));
        link.pacer.while_blocked(late, &mut out);
        assert_eq!(out, BARRIER);
        link.pacer.barrier_answered();
        assert!(link.pacer.has_room(late));
    }

    #[test]
    fn large_frames_wait_a_while_for_the_first_answer() {
        let (mut pacer, out) = (Pacer::default(), &mut Vec::new());
        pacer.ask(Time::ZERO, out);
        pacer.after_frame(40_000, Time::ZERO, out);
        assert!(!pacer.has_room(QUEUE) && pacer.has_room(FIRST_ANSWER));
        assert_eq!(pacer.largest_frame(QUEUE), 4550);
        assert_eq!(pacer.largest_frame(FIRST_ANSWER), usize::MAX);
    }
}
