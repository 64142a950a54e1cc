//! A light load generator. Its players speak real SSH with compression, all on one thread. They
//! log in with keys, so their runs are saved. They press keys and acknowledge frames, but draw nothing.

use crate::client::Client;
use crate::harness::distant::Distance;
use crate::harness::{DOWN, LEFT, RIGHT, UP};
use halfblock::machine::Rng;
use memchr::memmem;
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use tokio::time::{sleep, sleep_until};

const KEYS: [&str; 6] = [UP, DOWN, LEFT, RIGHT, " ", " "];
const KEY_EVERY: Duration = Duration::from_millis(200);
/// P is among every so many keys, to time the pause menu.
const PAUSE_EVERY: u32 = 50;
const ARRIVE_EVERY: Duration = Duration::from_millis(5);

#[derive(Default)]
pub struct Counts {
    pub frames: AtomicUsize,
    pub acknowledgements: AtomicUsize,
    pub visits: AtomicUsize,
    pub failures: AtomicUsize,
    /// From P to the pause menu.
    pub lags: Mutex<Vec<Duration>>,
    done: AtomicBool,
}

pub struct Crowd {
    pub counts: Arc<Counts>,
    thread: Option<JoinHandle<()>>,
}

/// What the player with some number asks for, on a visit with some seed. Player 3 is named `p3`.
pub type Orders = fn(usize, u32) -> String;

impl Crowd {
    /// Each visit lasts about `stay`, and is followed by another.
    pub fn start(port: u16, players: usize, stay: Duration, orders: Orders) -> Self {
        Self::start_at(Distance::NONE, port, players, stay, orders)
    }

    /// Its players hold back all that they type and answer, as a link of that `distance` would.
    pub fn start_at(
        distance: Distance,
        port: u16,
        players: usize,
        stay: Duration,
        orders: Orders,
    ) -> Self {
        let counts = Arc::<Counts>::default();
        let shared = counts.clone();
        let crowd = async move {
            for number in 0..players {
                let counts = shared.clone();
                tokio::spawn(async move {
                    let mut rng = Rng::new(number as u64);
                    loop {
                        let order = orders(number, rng.below(1000));
                        let stay = stay * (50 + rng.below(100)) / 100;
                        let visit = visit(
                            port,
                            &format!("p{number}"),
                            Uplink::new(distance, number),
                            order,
                            stay,
                            &mut rng,
                            &counts,
                        )
                        .await;
                        counts.failures.fetch_add(visit.is_err().into(), Relaxed);
                        sleep(KEY_EVERY).await;
                    }
                });
                sleep(ARRIVE_EVERY).await;
            }
            while !shared.done.load(Relaxed) {
                sleep(KEY_EVERY).await;
            }
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        Self { counts, thread: Some(std::thread::spawn(move || runtime.block_on(crowd))) }
    }
}

impl Drop for Crowd {
    fn drop(&mut self) {
        self.counts.done.store(true, Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

/// What a player knows of their screen.
#[derive(Default)]
struct Screen {
    /// When P was pressed, until the menu shows.
    pausing: Option<Instant>,
    /// Wrapping is off, as it is while a game runs and no menu is open.
    is_playing: bool,
}

impl Screen {
    fn show(&mut self, bytes: &[u8], replies: &mut Vec<u8>, counts: &Counts) {
        // Pictures seldom have either of these.
        for at in memchr::memchr2_iter(b'?', b'n', bytes) {
            match &bytes[at..] {
                [b'n', ..] if bytes[..at].ends_with(b"\x1b[5") => {
                    counts.acknowledgements.fetch_add(1, Relaxed);
                    replies.extend(b"\x1b[0n");
                }
                rest if rest.starts_with(b"?2026h") => _ = counts.frames.fetch_add(1, Relaxed),
                rest if rest.starts_with(b"?2026$p") => replies.extend(b"\x1b[?2026;2$y"),
                [b'?', b'7', mode, ..] => self.is_playing = *mode == b'l',
                _ => {}
            }
        }
        if let Some(pressed) = self.pausing.take_if(|_| memmem::find(bytes, b"Quit").is_some()) {
            counts.lags.lock().push(pressed.elapsed());
            replies.push(b'p');
        }
    }

    fn next_key(&mut self, is_watching: bool, rng: &mut Rng) -> &'static str {
        // The game may have ended before P arrived.
        self.pausing = self.pausing.filter(|_| self.is_playing);
        if self.pausing.is_some() {
            ""
        } else if !self.is_playing {
            // An ending ignores keys until there is a gap in them. Its first item plays again.
            if !is_watching && rng.one_in(5) { "\r" } else { "" }
        } else if rng.one_in(PAUSE_EVERY) {
            self.pausing = Some(Instant::now());
            "p"
        } else {
            rng.pick(&KEYS)
        }
    }
}

/// What a player has typed or answered, with the time at which it is to be sent.
struct Uplink {
    distance: Distance,
    waiting: VecDeque<(Instant, Vec<u8>)>,
    rng: Rng,
}

impl Uplink {
    fn new(distance: Distance, number: usize) -> Self {
        Self { distance, waiting: VecDeque::new(), rng: Rng::new(number as u64) }
    }

    /// Takes `bytes` away to send later, unless there is no distance.
    fn hold_back(&mut self, bytes: &mut Vec<u8>) {
        let Distance { round_trip_ms, jitter_ms, .. } = self.distance;
        if round_trip_ms > 0 && !bytes.is_empty() {
            let delay =
                Duration::from_millis((round_trip_ms + self.rng.below(jitter_ms + 1)).into());
            self.waiting.push_back((Instant::now() + delay, std::mem::take(bytes)));
        }
    }
}

async fn visit(
    port: u16,
    user: &str,
    mut uplink: Uplink,
    order: String,
    stay: Duration,
    rng: &mut Rng,
    counts: &Counts,
) -> std::io::Result<()> {
    let mut client = Client::connect(port, user, &order).await?;
    let mut screen = Screen::default();
    let end = Instant::now() + stay;
    let mut key_due = pin!(sleep(KEY_EVERY));
    counts.visits.fetch_add(1, Relaxed);
    loop {
        let show = |bytes: &[u8], replies: &mut Vec<u8>| {
            screen.show(bytes, replies, counts);
            uplink.hold_back(replies);
        };
        client.show(show).await?;
        let next_due = uplink.waiting.front().map(|&(due, _)| due);
        tokio::select! {
            biased;
            heard = client.listen() => heard?,
            () = sleep_until(next_due.unwrap_or(end).into()), if next_due.is_some() => {
                if let Some((_, bytes)) = uplink.waiting.pop_front() {
                    client.type_keys(&bytes).await?;
                }
            }
            () = &mut key_due => {
                if Instant::now() > end {
                    return Ok(());
                }
                let is_watching = !order.starts_with("play") && !order.starts_with("cup");
                let mut key = screen.next_key(is_watching, rng).into();
                uplink.hold_back(&mut key);
                client.type_keys(&key).await?;
                key_due.set(sleep(KEY_EVERY * (50 + rng.below(100)) / 100));
            }
        }
    }
}
