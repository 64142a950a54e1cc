//! Decides when the link has room for a frame. A finished write says nothing about the player's
//! screen, so frames are followed by a status query, whose reply acknowledges them.

use crate::time::Time;
use std::collections::VecDeque;

const QUERY: &[u8] = b"\x1b[5n";
/// A different query, whose reply shows that any status replies still missing were lost.
const BARRIER: &[u8] = b"\x1b[c";

/// The lag that may queue up on top of the bare round trip.
const QUEUE: Time = Time::from_millis(40);
/// With less queueing than this, the link may have more to give.
const NO_QUEUE: Time = Time::from_millis(10);
/// A reply this much later than the bare round trip stops frames, whatever the measured rate.
const OVERDUE: Time = Time::from_millis(100);
/// Each reply costs a wake-up at both ends, so a link with room to spare is asked this seldom.
const ASK_EVERY: Time = Time::from_millis(100);
const STALLED: Time = Time::from_secs(3);
/// Large frames wait this long for the first reply, or a slow link would begin seconds behind.
const FIRST_ANSWER: Time = Time::from_millis(500);
/// How long a measured round trip is believed.
const MEMORY: Time = Time::from_secs(5);
/// In bytes a second: what a link is taken to carry until it shows otherwise, and at most.
const FIRST_RATE: f64 = 128e3;
const TOP_RATE: f64 = 1e8;

/// A query on its way.
#[derive(Clone, Copy, Debug)]
struct Mark {
    /// All bytes sent up to it.
    sent: u64,
    at: Time,
    /// The bytes acknowledged when it left, and since when: a rate is measured from there.
    acknowledged: (u64, Time),
    /// The bytes of the frame that it follows at once.
    frame: usize,
    /// It left on an empty link, so its reply measures the bare round trip.
    bare: bool,
}

#[derive(Debug)]
pub struct Pacer {
    marks: VecDeque<Mark>,
    sent: u64,
    asked: (u64, Time),
    acknowledged: (u64, Time),
    /// The bare round trip, and when it was measured. None until the terminal first answers.
    round_trip: Option<(Time, Time)>,
    rate: f64,
    /// The link has been full, so its rate is raised only when more is needed.
    congested: bool,
    /// The window has refused a frame since the last reply.
    limited: bool,
    barrier_at: Option<Time>,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            marks: VecDeque::with_capacity(32),
            sent: 0,
            asked: (0, Time::ZERO),
            acknowledged: (0, Time::ZERO),
            round_trip: None,
            rate: FIRST_RATE,
            congested: false,
            limited: false,
            barrier_at: None,
        }
    }
}

impl Pacer {
    /// The bare round trip, if the terminal answers at all.
    pub fn round_trip(&self) -> Option<Time> {
        self.round_trip.map(|(round_trip, _)| round_trip)
    }

    pub fn is_drained(&self) -> bool {
        self.marks.is_empty()
    }

    /// Sends a query.
    pub fn ask(&mut self, now: Time, out: &mut Vec<u8>) {
        self.ask_after(0, now, out);
    }

    fn ask_after(&mut self, frame: usize, now: Time, out: &mut Vec<u8>) {
        out.extend_from_slice(QUERY);
        if self.marks.is_empty() {
            self.acknowledged.1 = now;
        }
        let bare = self.marks.is_empty() && self.sent == self.acknowledged.0;
        self.marks.push_back(Mark {
            sent: self.sent,
            at: now,
            acknowledged: self.acknowledged,
            frame,
            bare,
        });
        self.asked = (self.sent, now);
    }

    /// Whether a frame may go now. A terminal that never answers is not paced.
    pub fn has_room(&mut self, now: Time) -> bool {
        let Some(oldest) = self.marks.front() else { return true };
        let Some(round_trip) = self.round_trip() else {
            return (self.sent as f64) < self.window(ASK_EVERY) || now >= oldest.at + FIRST_ANSWER;
        };
        let full = (self.sent - self.acknowledged.0) as f64 >= self.window(round_trip);
        self.limited |= full;
        !full && now < oldest.at + round_trip + OVERDUE
    }

    /// Call before a frame's bytes. Routes change, so now and then it measures afresh.
    pub fn before_frame(&mut self, now: Time, out: &mut Vec<u8>) {
        let stale = self.round_trip.is_some_and(|(_, measured)| now > measured + MEMORY);
        if stale && self.sent == self.acknowledged.0 {
            self.ask(now, out);
        }
    }

    /// Call after a frame of `bytes`.
    pub fn after_frame(&mut self, bytes: usize, now: Time, out: &mut Vec<u8>) {
        self.sent += bytes as u64;
        let Some(round_trip) = self.round_trip() else { return };
        let unasked = (self.sent - self.asked.0) as f64;
        if unasked * 8.0 >= self.window(round_trip) || now >= self.asked.1 + ASK_EVERY {
            self.ask_after(bytes, now, out);
        }
    }

    /// Call while frames are refused. Gives the time to call again, if no reply comes first.
    pub fn while_blocked(&mut self, now: Time, out: &mut Vec<u8>) -> Option<Time> {
        let patience = self.marks.front()?.at + FIRST_ANSWER;
        if self.round_trip.is_none() && now < patience {
            return Some(patience);
        }
        let due = self.marks.front()?.at.max(self.acknowledged.1) + STALLED;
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
        let Some(mark) = self.marks.pop_front() else { return };
        let taken = now - mark.at;
        let round_trip = match self.round_trip() {
            Some(known) if known < taken && !mark.bare => known,
            _ => self.round_trip.insert((taken, now)).0,
        };
        self.acknowledged = (mark.sent, now);
        let (bytes, since) = mark.acknowledged;
        let measured = (mark.sent - bytes) as f64 / (now - since).as_secs_f64().max(1e-4);
        let queued = taken - round_trip;
        let wanting = std::mem::take(&mut self.limited) || !self.congested;
        self.rate = if queued > QUEUE {
            // The link is full, so this is its real rate, unless one large frame was the whole queue.
            self.congested = true;
            measured.max(mark.frame as f64 / queued.as_secs_f64())
        } else if queued < NO_QUEUE && wanting {
            (self.rate * 1.5).max(measured).min(TOP_RATE)
        } else {
            self.rate.max(measured)
        };
    }

    /// The unacknowledged bytes that the link can hold without building lag.
    fn window(&self, round_trip: Time) -> f64 {
        self.rate * (round_trip + QUEUE).as_secs_f64()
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
                if due && self.pacer.has_room(self.now) {
                    due = false;
                    self.free_at = self.free_at.max(self.now);
                    worst = worst.max(self.free_at - self.now);
                    let (mut before, mut after) = (Vec::new(), Vec::new());
                    self.pacer.before_frame(self.now, &mut before);
                    self.pacer.after_frame(frame, self.now, &mut after);
                    for (query, bytes) in [(before, 0), (after, frame)] {
                        self.free_at += Time::from_secs_f64(bytes as f64 / rate);
                        if !query.is_empty() {
                            self.replies.push_back(self.free_at + Time::from_millis(round_trip_ms));
                        }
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
    fn lost_replies_do_not_stop_the_picture_for_good() {
        let mut link = Link::new(100);
        link.run(1, 2e6, 100, 1500);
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
        assert_eq!(pacer.while_blocked(QUEUE, out), Some(FIRST_ANSWER));
    }
}
