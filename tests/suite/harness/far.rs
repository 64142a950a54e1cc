//! A console at the far end of a link, on simulated time. The link compresses as the server does,
//! and has a rate, a delay, and a queue without bound.

use super::Emulator;
use flate2::{Compress, Compression, FlushCompress};
use halfblock::console::{Console, ConsoleConfig, Event, HostRequest, Output, Start};
use halfblock::machine::{Rng, Size};
use halfblock::records::ViewChoice;
use halfblock::run::RunSpec;
use halfblock::terminal::Peer;
use halfblock::time::{Cap, Time};
use std::collections::VecDeque;

/// SSH's framing, padding and tag, with the cipher that stock clients choose.
pub const PACKET_BYTES: usize = 34;

/// The size of the packet that carries `bytes`, next in the stream of `zlib`.
pub fn compressed_packet_bytes(zlib: &mut Compress, bytes: &[u8]) -> usize {
    let mut packed = Vec::with_capacity(bytes.len() + 1000);
    zlib.compress_vec(bytes, &mut packed, FlushCompress::Partial).unwrap();
    packed.len() + PACKET_BYTES
}
const STEP: Time = Time::from_millis(1);

pub struct Far {
    pub console: Console,
    pub emulator: Emulator,
    pub kilobits: u64,
    pub round_trip: Time,
    /// The most that a packet is delayed beyond that, in ms.
    pub jitter: u32,
    /// How long the terminal holds its replies back on purpose, while its keys go at once.
    pub reply_delay: Time,
    pub now: Time,
    pub whole_frames: usize,
    pub parts: usize,
    /// How many status queries have been sent.
    pub queries: usize,
    /// When each of either was drawn, and when it arrived.
    pictures: Vec<(Time, Time)>,
    /// The same for the pictures that changed something, and have not yet arrived.
    changes_on_the_way: VecDeque<(Time, Time)>,
    down: VecDeque<(Time, Vec<u8>)>,
    up: VecDeque<(Time, Vec<u8>)>,
    free_at: Time,
    deadline: Option<Time>,
    zlib: Compress,
    rng: Rng,
}

impl Far {
    /// A demo, 100 ms away.
    pub fn demo(spec: RunSpec, size: Size, view: ViewChoice, kilobits: u64) -> Self {
        let mut config = ConsoleConfig::new(halfblock::CATALOGUE, Peer::Remote, size, 1);
        config.profile.settings.view = view;
        config.environment.requested_glyphs = view.glyphs().first().copied();
        Self::new(config, spec.into_demo(), kilobits)
    }

    /// A game at 80x24 on a wide link, whose first card waits for no key.
    pub fn playing(spec: RunSpec, cap: Cap, round_trip_ms: u64, jitter: u32) -> Self {
        let size = Size::new(80, 24);
        let mut config = ConsoleConfig::new(halfblock::CATALOGUE, Peer::Remote, size, 1);
        config.profile.settings.cap = cap;
        config.profile.settings.introduced.insert(spec.cartridge.id.into());
        let round_trip = Time::from_millis(round_trip_ms);
        Self { round_trip, jitter, ..Self::new(config, spec, 100_000) }
    }

    fn new(config: ConsoleConfig, spec: RunSpec, kilobits: u64) -> Self {
        let size = config.size;
        Self {
            console: Console::new(config, Start::Play(spec), Time::ZERO).unwrap(),
            emulator: Emulator::new(size, false),
            kilobits,
            round_trip: Time::from_millis(100),
            jitter: 0,
            reply_delay: Time::ZERO,
            now: Time::ZERO,
            pictures: Vec::new(),
            changes_on_the_way: VecDeque::new(),
            queries: 0,
            whole_frames: 0,
            parts: 0,
            down: VecDeque::new(),
            up: VecDeque::new(),
            free_at: Time::ZERO,
            deadline: Some(Time::ZERO),
            zlib: Compress::new(Compression::fast(), true),
            rng: Rng::new(1),
        }
    }

    pub fn press(&mut self, keys: &[u8]) {
        self.send_up(keys, Time::ZERO);
    }

    fn send_up(&mut self, bytes: &[u8], delay: Time) {
        let arrival = self.now + delay + self.round_trip / 2;
        let place = self.up.partition_point(|&(earlier, _)| earlier <= arrival);
        self.up.insert(place, (arrival, bytes.into()));
    }

    /// Presses `keys` as soon as the picture changes, and gives the time at which that was drawn.
    pub fn press_on_next_picture(&mut self, keys: &[u8]) -> Time {
        let drawn_at = loop {
            if let Some(drawn_at) = self.step() {
                break drawn_at;
            }
        };
        self.press(keys);
        drawn_at
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        for _ in 0..ms {
            self.step();
        }
        self
    }

    /// The ms from P to the whole pause menu. The game then goes on.
    pub fn pause_lag(&mut self) -> u64 {
        self.press(b"p");
        let shown = |far: &mut Self| {
            let arrives = far.down.front().is_some_and(|delivery| delivery.0 <= far.now);
            far.step();
            arrives && ["Paused", "Quit"].iter().all(|word| far.emulator.text().contains(word))
        };
        let lag = (0..60_000).find(|_| shown(self)).unwrap();
        self.press(b"p");
        lag
    }

    /// Over the next `seconds`: the whole frames a second, and for a key in each ms, how many ms
    /// pass until a frame or a part that was drawn after it has arrived, in rising order.
    pub fn watch(&mut self, seconds: u64) -> (f64, Vec<u64>) {
        let start = self.now;
        let before = self.whole_frames;
        let count = self.wait(seconds * 1000).whole_frames - before;
        let lag = |ms| {
            let pressed = start + Time::from_millis(ms);
            let after =
                self.pictures.partition_point(|picture| picture.0 <= pressed + self.round_trip / 2);
            Some((self.pictures.get(after)?.1 - pressed).as_millis() as u64)
        };
        let mut lags = Vec::from_iter((0..seconds * 1000).filter_map(lag));
        lags.sort();
        (count as f64 / seconds as f64, lags)
    }

    /// Passes a millisecond. If the picture changes in it, it gives the time when that was drawn.
    fn step(&mut self) -> Option<Time> {
        let now = self.now;
        let mut shown = None;
        while let Some((drawn_at, _)) =
            self.changes_on_the_way.pop_front_if(|change| change.1 <= now)
        {
            shown = Some(drawn_at);
        }
        while let Some((_, bytes)) = self.down.pop_front_if(|delivery| delivery.0 <= now) {
            let replies = self.emulator.feed(&bytes);
            if !replies.is_empty() {
                self.send_up(&replies, self.reply_delay);
            }
        }
        while let Some((_, bytes)) = self.up.pop_front_if(|delivery| delivery.0 <= now) {
            self.console.handle(Event::Bytes(&bytes), now);
            self.deadline = Some(now);
        }
        while self.deadline.is_some_and(|deadline| deadline <= now) {
            let mut out = Output::default();
            self.deadline = self.console.step(now, &mut out);
            self.send(out);
        }
        self.now += STEP;
        shown
    }

    fn send(&mut self, Output { bytes, picture, requests, .. }: Output) {
        for request in requests {
            if let HostRequest::Generate(job) = request {
                job.finish(job.address.generate());
            }
        }
        self.free_at = self.free_at.max(self.now);
        self.queries += super::count(&bytes, b"\x1b[5n");
        if !bytes.is_empty() {
            let packet_bytes = compressed_packet_bytes(&mut self.zlib, &bytes);
            self.free_at += Time::from_millis(packet_bytes as u64 * 8) / self.kilobits as u32;
        }
        let delay = self.round_trip / 2 + Time::from_millis(self.rng.below(self.jitter + 1).into());
        let arrival =
            self.down.back().map_or(Time::ZERO, |delivery| delivery.0).max(self.free_at + delay);
        self.down.extend((!bytes.is_empty()).then_some((arrival, bytes)));
        if let Some(picture) = picture {
            self.pictures.push((self.now, arrival));
            if !picture.bytes.is_empty() {
                self.changes_on_the_way.push_back((self.now, arrival));
            }
            *if picture.is_whole { &mut self.whole_frames } else { &mut self.parts } += 1;
        }
    }
}
