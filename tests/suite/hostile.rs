//! The readers of untrusted bytes. Each function here must accept any input.

use crate::harness::{Desk, online};
use halfblock::CATALOGUE;
use halfblock::console::{Console, ConsoleConfig, Event, Output, Signal, Start};
use halfblock::host::{Heard, PackFile, SignalFilter};
use halfblock::machine::{Faults, Frame, Look, Size, View};
use halfblock::replay::{Film, Header, Replay, VerifiedReplay};
use halfblock::run::{CheckedLevel, Demo};
use halfblock::sound::Synth;
use halfblock::terminal::{PROBE, Peer};
use halfblock::time::TICK;
use halfblock::time::Time;

/// The input parser, and the console behind it. A zero byte is a pause.
pub fn keys(bytes: &[u8]) {
    let config = ConsoleConfig::new(halfblock::CATALOGUE, Peer::Remote, Size::new(40, 12), 1);
    let config = ConsoleConfig {
        connection: Desk::config_on_server(&online(), "ann").connection,
        debug: true,
        ..config
    };
    let mut console = Console::new(config, Start::Menu, Time::ZERO).unwrap();
    for (piece, now) in bytes.split(|&byte| byte == 0).zip((0..).map(|n| TICK * 3 * n)) {
        let mut out = Output::default();
        console.handle(Event::Bytes(piece), now);
        console.step(now, &mut out);
        assert!(str::from_utf8(&out.bytes).is_ok());
    }
}

/// The level reader. What it passes must play and draw in every mode that it suits.
pub fn level(bytes: &[u8]) {
    let level =
        match CheckedLevel::read(&String::from_utf8_lossy(bytes), halfblock::CATALOGUE, None) {
            Ok(level) => level,
            Err(fault) => return assert!(!fault.to_string().contains(char::is_control)),
        };
    for (mode, seats) in level.modes().filter_map(|(mode, seats)| Some((mode, seats.ok()?))) {
        let mut demo = Demo::new(level.spec(1).in_mode(mode).with_players(seats.min(8), 0));
        for _ in 0..120 {
            _ = demo.tick();
        }
        for (look, map, w) in
            [(Look::Blocks, false, 80), (Look::Ascii, true, 39), (Look::Blocks, true, 200)]
        {
            let view = View { look, map, ..View::new(Size::new(w, w / 4 * 2 + 6)) };
            demo.run.draw(&view, &mut Frame::default());
        }
    }
}

/// The pack reader. What it passes has a name that is no path, and is written as a file that reads
/// as the same pack. Each fault is on a line of the file. Gives whether it has passed.
pub fn pack(bytes: &[u8]) -> bool {
    let read = |bytes: &[u8]| {
        let mut faults = Faults::default();
        let file = PackFile::read(bytes, &mut faults);
        let levels = file.playable_levels(CATALOGUE, || false, &mut faults);
        let ids = Vec::from_iter(levels.iter().map(|playable| playable.level.id));
        faults.finish().map(|()| (file, ids))
    };
    match read(bytes) {
        Ok((file, ids)) => {
            let name = file.name.as_str();
            assert!(
                !name.is_empty() && name.chars().all(|mark| mark.is_alphanumeric() || mark == '-')
            );
            assert!(!ids.is_empty() && ids.len() == file.level_count());
            let text = file.to_text().unwrap();
            assert!(!text.contains(|mark: char| mark.is_control() && mark != '\n'));
            let (again, ids_again) = read(text.as_bytes()).unwrap();
            assert_eq!((again.to_text().unwrap(), ids_again), (text, ids));
            true
        }
        Err(fault) => {
            let line_ends = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
            for fault in fault.all() {
                assert!((1..=line_ends + 2).contains(&fault.line), "{fault}");
                assert!(!fault.cause.contains(char::is_control));
            }
            false
        }
    }
}

/// The replay reader, on a file and on the parts of one that has passed its checksum.
pub fn replay(bytes: &[u8], sound: &Replay) {
    let json = |bytes| serde_json::from_slice(bytes).ok();
    let replays = [
        Replay::from_bytes(bytes).ok(),
        json(bytes).map(|header| Replay { header, ..sound.clone() }),
        Some(Replay { log: bytes.into(), ..sound.clone() }),
        Some(Replay {
            film: Film(bytes.into()),
            header: Header { version: 0, ..sound.header.clone() },
            ..sound.clone()
        }),
    ];
    for verified in
        replays.into_iter().flatten().flat_map(|replay| VerifiedReplay::new(replay, CATALOGUE))
    {
        let config = ConsoleConfig::new(CATALOGUE, Peer::Remote, Size::new(60, 20), 1);
        let mut console = Console::new(config, Start::Replay(verified.into()), Time::ZERO).unwrap();
        for (key, now) in [b"5", b"0", b"9"].into_iter().zip((0..).map(|n| TICK * 3 * n)) {
            console.handle(Event::Bytes(key), now);
            console.step(now, &mut Output::default());
        }
    }
}

/// `connect`'s cue reader. However the bytes are split, it passes the same on, and adds nothing.
pub fn cues(bytes: &[u8]) {
    let bytes = [PROBE, bytes].concat();
    let [whole, split] = [bytes.len(), 3].map(|piece| {
        let mut filter = SignalFilter::default();
        let mut screen = Vec::new();
        let mut heard = Vec::new();
        for piece in bytes.chunks(piece) {
            filter.feed(piece, &mut screen, |event| heard.push(event));
        }
        (screen, heard)
    });
    assert_eq!(whole, split);
    let mut sent = bytes.iter();
    assert!(whole.0.iter().all(|byte| sent.any(|each| each == byte)));
    let mut synth = Synth::default();
    for heard in whole.1 {
        match heard {
            Heard::Signal(Signal::Effect { sound, pitch }) => synth.play(sound, pitch),
            Heard::Signal(Signal::Volume(volume)) => synth.set_volume(volume),
            Heard::Signal(Signal::Music { tune, hurry }) => {
                synth.set_music(tune.find(CATALOGUE), hurry)
            }
            Heard::Signal(_) | Heard::Console(_) => {}
        }
        assert!(synth.sample().abs() < 1.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use halfblock::machine::Rng;

    /// Copies of `sample`, with a few of its bytes moved, changed or lost.
    fn mutations(sample: &[u8], count: u64) -> impl Iterator<Item = Vec<u8>> {
        (0..count).map(move |seed| {
            let mut bytes = sample.to_vec();
            let mut rng = Rng::new(seed);
            for _ in 0..rng.between(1, 4) {
                let at = rng.below(bytes.len() as u32) as usize;
                match rng.below(8) {
                    0 => _ = bytes.remove(at),
                    1 => bytes[at] = rng.below(256) as u8,
                    _ => bytes[at] = rng.pick(sample),
                }
            }
            bytes
        })
    }

    #[test]
    fn mutated_keys_leave_the_output_well_formed() {
        let sample = b"\x1b[?31u\r\0\x1b[13;1:3u\r\0\x1b[<32;9;9M\x1b[>14;0;2;228y\0\x1b[0n\x1b[65;30;97;1;0;1_\0\x1bOP?";
        for bytes in mutations(sample, 300) {
            keys(&bytes);
        }
    }

    #[test]
    fn mutated_levels_are_refused_or_play() {
        for game in CATALOGUE {
            let sample = std::fs::read(format!("tests/fixtures/format-1/{}.txt", game.id)).unwrap();
            for bytes in mutations(&sample, 400) {
                level(&bytes);
            }
        }
    }

    #[test]
    fn mutated_packs_are_refused_or_travel_unchanged() {
        // The levels are small, so that most mutations fall on what is around them.
        let level = "; a: b\ngame: raybox\nformat: 1\nname: Hall\n#####\n#>$.X\n#####\n";
        let sample = format!(
            "Hi!\n[pack: a-b]\nformat: 1\ntitle: Café\n+: noir\nmaker: ann\n[level: 1]\n{level}\n[level: 2]\n{level}[end: a-b]\n"
        );
        assert!(pack(sample.as_bytes()));
        let utf16 = format!("\u{feff}{sample}");
        let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
        for (sample, count) in [(sample.as_bytes(), 1500), (&utf16, 200), (level.as_bytes(), 200)] {
            for bytes in mutations(sample, count) {
                pack(&bytes);
            }
        }
        // Whole lines that are lost, doubled or out of place.
        for seed in 0..500 {
            let mut rng = Rng::new(seed);
            let mut lines = Vec::from_iter(sample.lines());
            let line = lines[rng.below(lines.len() as u32) as usize];
            lines.insert(rng.below(lines.len() as u32) as usize, line);
            lines.remove(rng.below(lines.len() as u32) as usize);
            pack(lines.join("\n").as_bytes());
        }
    }

    #[test]
    fn mutated_replays_are_refused_or_play() {
        for game in CATALOGUE {
            let file = crate::replays::recorded(game.id, 2);
            let sound = Replay::from_bytes(&file).unwrap();
            for sample in
                [&file, &serde_json::to_vec(&sound.header).unwrap(), &sound.log, &sound.film.0]
            {
                for bytes in mutations(sample, 150) {
                    replay(&bytes, &sound);
                }
            }
        }
    }

    #[test]
    fn mutated_cues_are_known_or_dropped() {
        let sample =
            b"\x1b[>3;10;0;0y\x1b[>1;35;255;0y\x1b[38;5;9m\x1b[>2;4;1;0y\x1b[>31u\x1b[>4;0;1;0y";
        for bytes in mutations(sample, 2000) {
            cues(&bytes);
        }
    }
}
