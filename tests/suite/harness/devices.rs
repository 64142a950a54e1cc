//! A joypad that umockdev emulates, and a sound card that ALSA writes to a pipe.

use super::{BINARY, eventually, isolated};
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

/// An evdev type and code.
pub type Control = (u16, u16);
pub const SOUTH: Control = (1, 304);
pub const START: Control = (1, 315);
pub const STICK_Y: Control = (3, 1);
pub const HAT_Y: Control = (3, 17);

fn pipe(folder: &Path, name: &str) -> PathBuf {
    assert!(Command::new("mkfifo").arg(folder.join(name)).status().unwrap().success());
    folder.join(name)
}

/// Gives orders to `joypad.py`.
pub struct Joypad(File);

impl Joypad {
    /// Gives the command that runs `halfblock` where the pad can be plugged in.
    pub fn new(folder: &Path) -> (Self, Command) {
        let orders = File::options().read(true).write(true).open(pipe(folder, "orders")).unwrap();
        let mut command = isolated("umockdev-wrapper", folder);
        command.args(["/usr/bin/python3", "-c", include_str!("joypad.py"), BINARY]);
        command.env("TMPDIR", folder);
        (Self(orders), command)
    }

    pub fn order(&self, order: &str) -> &Self {
        (&self.0).write_all(format!("{order}\n").as_bytes()).unwrap();
        self
    }

    /// Moves a control to `value`, and lets it go.
    pub fn flick(&self, control: Control, value: i32) -> &Self {
        self.set(control, value).set(control, 0)
    }

    pub fn set(&self, (kind, code): Control, value: i32) -> &Self {
        self.order(&format!("{kind} {code} {value}"))
    }
}

/// Counts the bytes that are played: all of them, and those that are not silence.
pub struct SoundCard(Arc<[AtomicUsize; 2]>, Arc<AtomicBool>);

impl SoundCard {
    pub fn plug_into(command: &mut Command, folder: &Path) -> Self {
        let pipe = pipe(folder, "speaker");
        let config = folder.join("alsa");
        let text = format!(
            "pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}"
        );
        fs::write(&config, text).unwrap();
        command.env("ALSA_CONFIG_PATH", config);
        let counts = Arc::<[AtomicUsize; 2]>::default();
        let shared = counts.clone();
        let stop = Arc::<AtomicBool>::default();
        let stopping = stop.clone();
        std::thread::spawn(move || {
            loop {
                // The null device has no clock, so reading sets the pace: 10 ms at a time.
                let (Ok(mut pipe), mut block) = (File::open(&pipe), [0; 3840]) else { return };
                while !stopping.swap(false, Ordering::Relaxed)
                    && pipe.read_exact(&mut block).is_ok()
                {
                    shared[0].fetch_add(block.len(), Ordering::Relaxed);
                    shared[1].fetch_add(
                        block.iter().filter(|&&sample| sample != 0).count(),
                        Ordering::Relaxed,
                    );
                    std::thread::sleep(Duration::from_millis(10));
                }
                drop(pipe);
                std::thread::sleep(Duration::from_millis(500));
            }
        });
        Self(counts, stop)
    }

    /// Goes away for a moment, as a sound server does that is started again.
    pub fn restart(&self) {
        self.1.store(true, Ordering::Relaxed);
        assert!(eventually(|| (!self.1.load(Ordering::Relaxed)).then_some(())).is_some());
    }

    /// Waits for half a second that has sound in it, or has none.
    #[track_caller]
    pub fn expect(&self, sound: bool) {
        let read = || self.0.each_ref().map(|count| count.load(Ordering::Relaxed));
        let mut from = read();
        let found = eventually(|| {
            let now = Some(read()).filter(|now| now[0] >= from[0] + 192_000)?;
            ((now[1] > std::mem::replace(&mut from, now)[1]) == sound).then_some(())
        });
        assert!(found.is_some(), "the card never had sound: {sound}");
    }
}
