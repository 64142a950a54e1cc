//! Decides when the link has room for a frame, and for how large a one. A finished write says
//! nothing about the player's screen, so frames are followed by a status query. Its reply says when
//! they had passed, which gives the link's rate, and from that when it will next be free.
//! All sizes are as [`weigh`](super::encoder::weigh) gives them.
//!
//! Replies and keys come in the order in which they were made, so the replies also say which picture
//! a key was pressed on.

use super::round_trips::RoundTrips;
use crate::time::{TICK, Time, next_multiple};
use std::collections::VecDeque;

const QUERY: &[u8] = b"\x1b[5n";
/// A different query, whose reply shows that any status replies still missing were lost.
const BARRIER: &[u8] = b"\x1b[c";

/// A frame may go when those before it will have passed within this long.
const QUEUE: Time = Time::from_millis(15);
/// A frame that would take longer than this is sent in parts.
const PART_TIME: Time = Time::from_millis(65);
/// No part has fewer bytes than this.
const LEAST_PART: usize = 2500;
/// Bytes that should pass sooner than this cannot be timed: the delay is the link's jitter.
const MEASURABLE: Time = Time::from_millis(5);
/// A reply that is this late is timed, however few bytes came before it.
const SURPRISE: Time = Time::from_millis(40);
/// What passes sooner than this is lost in the round trip, whose own packet takes a little.
const RESOLUTION: Time = Time::from_millis(3);
/// The rate is a mean over this much sending.
const SMOOTHING: Time = Time::from_millis(150);
/// A rate that changes by this factor is taken at once, without smoothing.
const LEAP: f64 = 3.0;
/// A reply this much later than the bare round trip stops frames, whatever the measured rate.
const OVERDUE: Time = Time::from_millis(100);
/// Each reply costs a wake-up at both ends, so a link with room to spare is asked this seldom.
const ASK_EVERY: Time = Time::from_millis(400);
const ASK_EVERY_BYTES: usize = 20 << 10;
const STALLED: Time = Time::from_secs(3);
/// A terminal that has not answered by now is not paced until it does.
const FIRST_ANSWER: Time = Time::from_millis(500);
/// How long a measured round trip is believed.
const MEMORY: Time = Time::from_secs(5);
/// How long the link rests, so that its round trip can be measured again.
const REST: Time = Time::from_millis(8);
/// In bytes a second. The first is about what 256 kbit/s carries with compression.
const FIRST_RATE: f64 = 70e3;
const LEAST_RATE: f64 = 4e3;
/// With more jitter than this, a key's picture cannot be told from the time at which it arrives.
const MOST_STEADY_JITTER: Time = Time::from_millis(3);

/// The frames from one query to the next.
#[derive(Clone, Copy, Debug, Default)]
struct Batch {
    bytes: usize,
    /// When the first left.
    since: Time,
    last: SentFrame,
}

#[derive(Clone, Copy, Debug, Default)]
struct SentFrame {
    bytes: usize,
    at: Time,
}

#[derive(Clone, Copy, Debug)]
struct RoundTrip {
    /// With nothing else on the link.
    time: Time,
    measure_again_at: Time,
}

impl Batch {
    /// When it has passed, on a link that is busy until `free`.
    fn passed(&self, free: Time, rate: f64) -> Time {
        let takes = |bytes: usize| Time::from_secs_f64(bytes as f64 / rate);
        (free.max(self.since) + takes(self.bytes)).max(self.last.at + takes(self.last.bytes))
    }
}

/// A query on its way.
#[derive(Clone, Copy, Debug)]
struct PendingQuery {
    at: Time,
    batch: Batch,
    /// It left when the link should have been empty, so its reply measures the bare round trip.
    bare: bool,
    /// The host was held up while it was on its way, so its reply's delay says nothing of the link.
    is_excused: bool,
    /// How long the last reply before it left had taken.
    round_trip_before: Time,
}

#[derive(Debug)]
pub struct Pacer {
    pending: VecDeque<PendingQuery>,
    unasked: Batch,
    sent_at: Time,
    asked_at: Time,
    /// When frames were last acknowledged.
    answered_at: Time,
    /// When all that has been sent should have passed.
    free_at: Time,
    /// None until the terminal first answers.
    round_trip: Option<RoundTrip>,
    round_trips: RoundTrips,
    /// When the query that was answered last was sent.
    last_answered_query_at: Time,
    queries_sent: u64,
    /// When the host last went on after being held up.
    excused_at: Time,
    /// One measure may be too long by chance, and that would make any link seem wide.
    is_confirmed: bool,
    rate: f64,
    /// The least rate that the last sizeable frame could have passed at.
    last_least_rate: f64,
    /// So much of a reply's delay may be the host's own, and not the link's.
    pub slack: Time,
    barrier_at: Option<Time>,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            pending: VecDeque::with_capacity(32),
            unasked: Batch::default(),
            sent_at: Time::ZERO,
            asked_at: Time::ZERO,
            answered_at: Time::ZERO,
            free_at: Time::ZERO,
            round_trip: None,
            round_trips: RoundTrips::default(),
            last_answered_query_at: Time::ZERO,
            queries_sent: 0,
            excused_at: Time::ZERO,
            is_confirmed: false,
            rate: FIRST_RATE,
            last_least_rate: f64::MAX,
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
        self.round_trip.map(|round_trip| round_trip.time)
    }

    /// Whether a key arrives a tick or more after its picture was sent.
    fn is_far(&self) -> bool {
        self.round_trip().is_some_and(|round_trip| round_trip >= TICK)
    }

    fn has_jitter(&self) -> bool {
        self.round_trips.jitter() > MOST_STEADY_JITTER
    }

    /// How old the picture is on which a key that arrives `now` was pressed. It is 0 on a near link.
    pub fn key_age(&self, now: Time) -> Time {
        if !self.is_far() {
            return Time::ZERO;
        }
        let mut pressed_at = now.saturating_sub(self.round_trips.latest());
        if let Some(unanswered) = self.pending.front() {
            // The frame before that query had not been shown, and so neither had its tick.
            let its_tick = next_multiple(TICK, unanswered.at) - TICK;
            pressed_at = pressed_at.min(its_tick.saturating_sub(Time::from_micros(1)));
        }
        now.saturating_sub(pressed_at.max(self.last_answered_query_at))
    }

    /// The most that [`Self::key_age`] is likely to be, in whole ticks.
    pub fn key_reach(&self) -> Time {
        if !self.is_far() {
            return Time::ZERO;
        }
        let ticks = self.round_trips.longest().as_micros().div_ceil(TICK.as_micros()) as u32;
        // With jitter, the next reply may be the slowest yet.
        TICK * (ticks + u32::from(self.has_jitter()))
    }

    /// Call after a frame on which keys will be timed. Each reply costs a wake-up, so it asks for one
    /// only on a link with jitter, and not while the host is short of time.
    pub fn mark_frame(&mut self, now: Time, out: &mut Vec<u8>) {
        if self.is_far() && self.has_jitter() && self.slack.is_zero() && self.asked_at != now {
            self.send_query(Batch::default(), now, out);
        }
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
        self.pending.is_empty()
    }

    /// Sends a query.
    pub fn ask(&mut self, now: Time, out: &mut Vec<u8>) {
        let batch = std::mem::take(&mut self.unasked);
        self.asked_at = now;
        self.send_query(batch, now, out);
    }

    fn send_query(&mut self, batch: Batch, now: Time, out: &mut Vec<u8>) {
        out.extend_from_slice(QUERY);
        self.pending.push_back(PendingQuery {
            at: now,
            batch,
            bare: false,
            is_excused: false,
            round_trip_before: self.round_trips.latest(),
        });
        self.queries_sent += 1;
    }

    pub fn queries_sent(&self) -> u64 {
        self.queries_sent
    }

    /// Those whose replies are known to be lost count too.
    pub fn queries_answered(&self) -> u64 {
        self.queries_sent - self.pending.len() as u64
    }

    /// Says that the host has been held up until `now`.
    pub fn excuse_delay(&mut self, now: Time) {
        self.excused_at = now;
        for query in &mut self.pending {
            query.is_excused = true;
        }
    }

    fn is_paced(&self, now: Time) -> bool {
        self.round_trip.is_some()
            || self.pending.front().is_some_and(|query| now < query.at + FIRST_ANSWER)
    }

    /// A longer route looks like a full link, so on one the round trip is measured now and then.
    fn is_stale(&self, now: Time) -> bool {
        self.unasked.bytes == 0
            && self.round_trip.is_some_and(|round_trip| now >= round_trip.measure_again_at)
    }

    /// When there will be room, if replies come as they should.
    fn opens_at(&self, now: Time) -> Time {
        if self.is_stale(now) { self.free_at + REST } else { self.free_at.saturating_sub(QUEUE) }
    }

    fn is_overdue(&self, now: Time) -> bool {
        let oldest = self.pending.front().zip(self.round_trip());
        oldest.is_some_and(|(oldest, round_trip)| {
            now >= oldest.at.max(self.excused_at) + round_trip + OVERDUE + self.slack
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
        let last = SentFrame { bytes, at: now };
        let since = if self.unasked.bytes == 0 { now } else { self.unasked.since };
        self.unasked = Batch { bytes: self.unasked.bytes + bytes, since, last };
        self.free_at = Batch { bytes, since: now, last }.passed(self.free_at, self.rate);
        // The link is full if this frame takes as long as there is between frames.
        let is_full = self.free_at - now >= now - self.sent_at;
        self.sent_at = now;
        if is_full || self.unasked.bytes > ASK_EVERY_BYTES || now >= self.asked_at + ASK_EVERY {
            self.ask(now, out);
        }
    }

    /// Call while frames are refused. Gives the time to call again, if no reply comes first.
    pub fn while_blocked(&mut self, now: Time, out: &mut Vec<u8>) -> Option<Time> {
        if !self.is_overdue(now) {
            let mut opens_at = self.opens_at(now);
            if let (Some(first), None) = (self.pending.front(), self.round_trip) {
                opens_at = opens_at.min(first.at + FIRST_ANSWER);
            }
            if now < opens_at {
                return Some(opens_at);
            }
            if !self.is_stale(now) {
                return None;
            }
            // It goes ahead of the frame in a write of its own, because SSH delivers only whole packets.
            self.ask(now, out);
            self.pending.back_mut()?.bare = true;
            self.round_trip.as_mut()?.measure_again_at = now + MEMORY;
            return Some(now);
        }
        let due = self.pending.front()?.at.max(self.answered_at) + STALLED;
        if self.barrier_at.is_none() && now >= due {
            out.extend_from_slice(BARRIER);
            self.barrier_at = Some(now);
        }
        self.barrier_at.is_none().then_some(due)
    }

    pub fn barrier_answered(&mut self) {
        if let Some(at) = self.barrier_at.take() {
            self.pending.retain(|query| query.at > at);
        }
    }

    pub fn answered(&mut self, now: Time) {
        let Some(query) = self.pending.pop_front() else { return };
        self.last_answered_query_at = query.at;
        let round_trip = match self.round_trip {
            Some(known) if query.is_excused => known,
            _ => {
                self.round_trips.add(now - query.at, query.round_trip_before, now);
                self.measure_round_trip(query, now)
            }
        };
        self.round_trip = Some(round_trip);
        let on_the_link =
            |answer_time: Time| answer_time.saturating_sub(round_trip.time + self.slack);
        let previous_passed = on_the_link(self.answered_at);
        let passed = on_the_link(now).max(query.at);
        let batch = query.batch;
        let mut free_at = previous_passed;
        if batch.bytes > 0 {
            self.answered_at = now;
            free_at = passed;
            if batch.last.at == query.at && !query.is_excused {
                self.measure_rate(
                    batch,
                    passed - query.at,
                    passed.saturating_sub(previous_passed.max(batch.since)),
                );
            }
        }
        for batch in self.pending.iter().map(|query| &query.batch).chain([&self.unasked]) {
            free_at = batch.passed(free_at, self.rate);
        }
        self.free_at = free_at;
    }

    /// The round trip, now that `query` has been answered.
    fn measure_round_trip(&mut self, query: PendingQuery, now: Time) -> RoundTrip {
        let taken = now - query.at;
        let proves_longer_than = |known: Time| {
            let link_was_empty = query.bare && self.answered_at < query.at + known + QUEUE;
            link_was_empty && self.is_confirmed && taken > known + QUEUE
        };
        match self.round_trip {
            Some(known) if !proves_longer_than(known.time) => {
                self.is_confirmed |= query.bare;
                RoundTrip { time: known.time.min(taken), ..known }
            }
            None if self.is_confirmed => RoundTrip { time: taken, measure_again_at: now + MEMORY },
            _ => {
                self.is_confirmed = false;
                RoundTrip { time: taken, measure_again_at: now }
            }
        }
    }

    /// Takes in that the last frame of `batch` was `late`, and that all of it `took` at most so long.
    fn measure_rate(&mut self, batch: Batch, late: Time, took: Time) {
        let rate_of = |bytes: usize, time: Time| bytes as f64 / time.max(RESOLUTION).as_secs_f64();
        // Replies that arrive in a bunch make the second too high, but never the first.
        let least = rate_of(batch.last.bytes, late);
        let (bytes, time) = if least > rate_of(batch.bytes, took) {
            (batch.last.bytes, late)
        } else {
            (batch.bytes, took)
        };
        let seen = rate_of(bytes, time);
        let expected = Time::from_secs_f64(bytes as f64 / self.rate);
        // One frame may compress far better than the rest, so it takes two to prove a link wider.
        let proven = least.min(self.last_least_rate);
        // A frame that is too small to show a higher rate is no evidence against one.
        if rate_of(batch.last.bytes, RESOLUTION) > self.rate {
            self.last_least_rate = least;
        }
        let rate = if proven > LEAP * self.rate {
            proven
        } else if late > SURPRISE && seen * LEAP < self.rate {
            seen
        } else if expected >= MEASURABLE || late > SURPRISE {
            let kept = self.rate * SMOOTHING.as_secs_f64();
            (kept + bytes as f64) / (SMOOTHING + time).as_secs_f64()
        } else {
            self.rate.max(proven)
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
            let mut frames = 0;
            let mut worst = Time::ZERO;
            let mut due = false;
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
    fn one_frame_that_compresses_well_does_not_make_a_slow_link_seem_wide() {
        let mut link = Link::new(100);
        link.run(3, 32e3, 100, 1500);
        link.run(1, 32e3, 100, 50);
        link.pacer.after_frame(3000, link.now, &mut Vec::new());
        link.replies.push_back(link.now + Time::from_millis(101));
        link.run(1, 32e3, 100, 50);
        assert!(link.pacer.rate() < 80e3, "{}", link.pacer.rate());
    }

    #[test]
    fn small_frames_between_large_ones_do_not_hide_that_a_link_is_wide() {
        let mut link = Link::new(40);
        link.run(1, 1e8, 40, 50);
        for _ in 0..2 {
            link.pacer.after_frame(4000, link.now, &mut Vec::new());
            link.replies.push_back(link.now + Time::from_millis(40));
            link.run(1, 1e8, 40, 50);
        }
        assert!(link.pacer.rate() > 1e6, "{}", link.pacer.rate());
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
    fn a_stall_of_the_host_is_not_taken_for_a_narrow_link() {
        let mut link = Link::new(20);
        link.run(3, 2e6, 20, 1500);
        link.pacer.after_frame(30_000, link.now, &mut Vec::new());
        link.replies.push_back(link.now);
        link.now += Time::from_millis(600);
        link.pacer.excuse_delay(link.now);
        assert!(link.run(1, 2e6, 20, 1500).0 >= 49);
    }

    #[test]
    fn a_hiccup_does_not_lengthen_the_reach_of_keys_but_a_longer_route_does() {
        let mut link = Link::new(60);
        link.run(5, 2e6, 60, 1500);
        let usual_reach = link.pacer.key_reach();
        for _ in 0..3 {
            link.pacer.ask(link.now, &mut Vec::new());
            link.replies.push_back(link.now + Time::from_millis(250));
        }
        link.run(1, 2e6, 60, 1500);
        // It may pass for jitter, which adds a tick.
        assert!(link.pacer.key_reach() <= usual_reach + TICK);
        link.run(2, 2e6, 140, 1500);
        assert!(link.pacer.key_reach() >= TICK * 7);
    }

    #[test]
    fn lost_replies_do_not_stop_the_picture_for_good() {
        let mut link = Link::new(100);
        link.run(1, 2e6, 100, 1500);
        link.pacer.ask(link.now, &mut Vec::new());
        link.replies.clear();
        let late = link.now + STALLED;
        let mut out = Vec::new();
        assert!(!link.pacer.has_room(late));
        link.pacer.while_blocked(late, &mut out);
        assert_eq!(out, BARRIER);
        link.pacer.barrier_answered();
        assert!(link.pacer.has_room(late));
    }

    #[test]
    fn large_frames_wait_a_while_for_the_first_answer() {
        let mut pacer = Pacer::default();
        let out = &mut Vec::new();
        pacer.ask(Time::ZERO, out);
        pacer.after_frame(40_000, Time::ZERO, out);
        assert!(!pacer.has_room(QUEUE) && pacer.has_room(FIRST_ANSWER));
        assert_eq!(pacer.largest_frame(QUEUE), 4550);
        assert_eq!(pacer.largest_frame(FIRST_ANSWER), usize::MAX);
    }
}
