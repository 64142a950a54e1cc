//! A loopback relay that limits the rate and adds delay. Its queue has no bound, as the worst
//! links' have none, so any lag is for the console to prevent.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

const PACKET: usize = 1400;

pub struct Relay {
    pub port: u16,
    bits: Arc<AtomicU64>,
    /// The bytes that have gone to the client.
    pub carried: Arc<AtomicU64>,
}

impl Relay {
    /// Takes one connection, and passes it to `port`.
    pub fn start(port: u16, kilobits: u64, round_trip: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self {
            port: listener.local_addr().unwrap().port(),
            bits: Arc::default(),
            carried: Arc::default(),
        };
        relay.set_rate(kilobits);
        let bits = relay.bits.clone();
        let carried = relay.carried.clone();
        spawn(move || {
            let client = listener.accept().unwrap().0;
            let server = TcpStream::connect(("127.0.0.1", port)).unwrap();
            carry(
                client.try_clone().unwrap(),
                server.try_clone().unwrap(),
                bits.clone(),
                Arc::default(),
                round_trip / 2,
            );
            carry(server, client, bits, carried, round_trip / 2);
        });
        relay
    }

    pub fn set_rate(&self, kilobits: u64) {
        self.bits.store(kilobits * 1000, Ordering::Relaxed);
    }
}

fn carry(
    mut from: TcpStream,
    mut to: TcpStream,
    bits: Arc<AtomicU64>,
    carried: Arc<AtomicU64>,
    delay: Duration,
) {
    to.set_nodelay(true).unwrap();
    let (post, packets) = mpsc::channel();
    spawn(move || {
        let (mut packet, mut free) = ([0; PACKET], Instant::now());
        while let Ok(count @ 1..) = from.read(&mut packet) {
            carried.fetch_add(count as u64, Ordering::Relaxed);
            let sending =
                Duration::from_secs_f64(count as f64 * 8.0 / bits.load(Ordering::Relaxed) as f64);
            free = free.max(Instant::now()) + sending;
            let _ = post.send((free + delay, packet[..count].to_vec()));
        }
    });
    spawn(move || {
        for (due, packet) in packets {
            sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&packet);
        }
    });
}
