//! A joypad that umockdev emulates, and a sound card that ALSA writes to a pipe.

use super::{BINARY, eventually, isolated};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// An evdev type and code.
pub type Control = (u16, u16);
pub const SOUTH: Control = (1, 304);
pub const START: Control = (1, 315);
pub const STICK_Y: Control = (3, 1);
pub const HAT_Y: Control = (3, 17);

const NODE: &str = "/dev/input/event9";
const DEVICE: &str = "P: /devices/virtual/input/input9/event9
N: input/event9
E: DEVNAME=/dev/input/event9
E: SUBSYSTEM=input
E: ID_INPUT=1
E: ID_INPUT_JOYSTICK=1
A: dev=13:73
";

/// `halfblock`, with an Xbox 360 pad that makes `moves`: at a second, a control takes a value.
pub fn with_pad(folder: &Path, moves: &[(f32, Control, i32)]) -> Command {
    let bits = |size: usize, set: &[usize]| {
        let mut bytes = vec![0; size];
        set.iter().for_each(|bit| bytes[bit / 8] |= 1 << (bit % 8));
        bytes
    };
    let mut name = b"Microsoft X-Box 360 pad".to_vec();
    name.resize(256, 0);
    let mut replies = vec![
        ("EVIOCGID 0".into(), [3, 0x45e, 0x28e, 0x114].map(u16::to_le_bytes).concat()),
        ("EVIOCGNAME(0) 24".into(), name),
        (
            "EVIOCGBIT(1) 96".into(),
            bits(96, &[304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318]),
        ),
        ("EVIOCGBIT(3) 8".into(), bits(8, &[0, 1, 2, 3, 4, 5, 16, 17])),
        ("EVIOCGBIT(21) 16".into(), bits(16, &[])),
        ("EVIOCGKEY(0) 96".into(), bits(96, &[])),
    ];
    for (axes, low, high) in
        [(&[0, 1, 3, 4][..], -32768, 32767), (&[2, 5], 0, 255), (&[16, 17], -1, 1)]
    {
        let range = [0, low, high, 0, 0, 0].map(i32::to_le_bytes).concat();
        replies.extend(axes.iter().map(|axis| (format!("EVIOCGABS({axis}) 0"), range.clone())));
    }
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02X}")).collect::<String>();
    let ioctls = replies.iter().map(|(call, data)| format!("{call} {}\n", hex(data)));
    let report = |at: f32| format!("E: {at:.6} 0000 0000 0\n");
    let events = moves.iter().map(|&(at, (kind, code), value)| {
        format!("E: {at:.6} {kind:04x} {code:04x} {value}\n{}", report(at))
    });
    fs::write(folder.join("pad"), DEVICE).unwrap();
    fs::write(folder.join("ioctls"), format!("@DEV {NODE}\n{}", String::from_iter(ioctls)))
        .unwrap();
    fs::write(folder.join("events"), report(0.0) + &String::from_iter(events)).unwrap();
    let mut command = isolated("umockdev-run", folder);
    command.args(["-d", "pad", "-i", &format!("{NODE}=ioctls"), "-e", &format!("{NODE}=events")]);
    command.args(["--", BINARY]);
    command
}

/// Counts the bytes that are played: all of them, and those that are not silence.
pub struct SoundCard(Arc<[AtomicUsize; 2]>);

impl SoundCard {
    pub fn plug_into(command: &mut Command, folder: &Path) -> Self {
        let (pipe, config) = (folder.join("speaker"), folder.join("alsa"));
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let text = format!(
            "pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}"
        );
        fs::write(&config, text).unwrap();
        command.env("ALSA_CONFIG_PATH", config);
        let counts = Arc::<[AtomicUsize; 2]>::default();
        let shared = counts.clone();
        std::thread::spawn(move || {
            // The null device has no clock, so reading sets the pace: 10 ms at a time.
            let (mut pipe, mut block) = (File::open(pipe).unwrap(), [0; 3840]);
            while pipe.read_exact(&mut block).is_ok() {
                shared[0].fetch_add(block.len(), Ordering::Relaxed);
                shared[1].fetch_add(block.iter().filter(|&&it| it != 0).count(), Ordering::Relaxed);
                std::thread::sleep(Duration::from_millis(10));
            }
        });
        Self(counts)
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
