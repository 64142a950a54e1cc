//! The commands that need no terminal, and the refusals of those that do.

use crate::harness::{Emulator, Kind, Term, halfblock, outcome};
use halfblock::CATALOGUE;
use halfblock::machine::Size;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// Plays an asciicast, and gives the last screen and the number of events.
pub fn replay(file: &Path) -> (Emulator, usize) {
    let cast = fs::read_to_string(file).unwrap();
    assert!(!cast.contains("[5n") && !cast.contains("2026"));
    let (header, events) = cast.split_once('\n').unwrap();
    let header: serde_json::Value = serde_json::from_str(header).unwrap();
    let [version, w, h] =
        ["version", "width", "height"].map(|key| header[key].as_i64().unwrap() as i32);
    assert_eq!(version, 2);
    let mut emulator = Emulator::new(Size::new(w, h), false);
    for event in events.lines() {
        emulator.feed(serde_json::from_str::<(f64, String, String)>(event).unwrap().2.as_bytes());
    }
    assert!(
        events.contains("\\u001b[?25l") && events.lines().last().unwrap().contains("\\u001b[m")
    );
    (emulator, events.lines().count())
}

#[test]
fn a_mistake_gets_one_message_and_leaves_the_terminal_untouched() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("ragged"), "game: snake\nformat: 1\n###\n##").unwrap();
    fs::write(folder.path().join("huge"), "#".repeat(70_000)).unwrap();
    fs::write(folder.path().join("utf16"), b"\xff\xfeg\0a\0").unwrap();
    fs::copy("levels/snake/00-open-field.txt", folder.path().join("snake")).unwrap();
    for (arguments, message) in [
        ("play snake --fast", "unexpected argument"),
        ("play pong", "possible values"),
        ("play snake --hz 60", "17, 25, 50"),
        ("play snake --level 99", "levels 1 to 24"),
        ("play snake --level ragged", "ragged:4:3: ragged grid"),
        ("play snake --level huge", "64 KiB"),
        ("play snake --level utf16", "UTF-8"),
        ("play snake --level missing", "missing: No such file"),
        ("play snake --level /dev/zero", "not a file"),
        ("play raybox --level snake", "a snake level"),
        ("play snake --room here", "on a server"),
        ("play snake --debug", "for raybox"),
        ("record snake --out a.mp4", ".gif, .png or .replay"),
        ("record snake --out a.png --size 9999x9", "512x200"),
        ("check snake ragged", "ragged:4:3"),
    ] {
        let mut command = halfblock(folder.path(), arguments);
        command.env("NO_COLOR", "1");
        let mut term = Term::with(command, Size::new(120, 24), Kind::Plain);
        assert!(!term.wait_restored().success(), "{arguments}");
        assert!(!term.expect(message).seen().bytes.contains(&0x1b), "{arguments}");
    }
    let (ok, out, errors) = outcome(halfblock(folder.path(), "play snake"));
    assert!(
        !ok && out.is_empty() && errors.contains("needs a terminal") && errors.lines().count() == 1
    );
}

#[test]
fn a_cast_has_one_event_a_frame_and_is_the_same_for_the_same_seed() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("demo.cast");
    for (hertz, frames) in [(17, 50), (25, 75), (50, 150)] {
        let record = || {
            let arguments =
                format!("record raybox --seed 1 --seconds 3 --hz {hertz} --out demo.cast");
            assert_eq!(outcome(halfblock(folder.path(), &arguments)), (true, "".into(), "".into()));
            fs::read_to_string(&file).unwrap().split_once('\n').unwrap().1.to_owned()
        };
        assert!(record() == record());
        let (screen, events) = replay(&file);
        assert!(screen.text().contains(&format!("{hertz} Hz")));
        assert_eq!(events, frames + 1);
        assert!(screen.is_restored());
    }
}

#[test]
fn a_gif_ends_on_the_picture_that_the_png_holds() {
    let folder = TempDir::new().unwrap();
    let [gif, png] = ["demo.gif", "demo.png"].map(|name| {
        let arguments = format!("record onslaught --seed 1 --seconds 2 --hz 25 --out {name}");
        assert!(outcome(halfblock(folder.path(), &arguments)).0);
        std::io::BufReader::new(fs::File::open(folder.path().join(name)).unwrap())
    });
    let mut gif = gif::Decoder::new(gif).unwrap();
    let mut png = png::Decoder::new(png).read_info().unwrap();
    let (mut last, width) = (vec![0; png.output_buffer_size().unwrap()], usize::from(gif.width()));
    png.next_frame(&mut last).unwrap();
    let (mut screen, mut hundredths) = (vec![[0; 3]; last.len() / 3], 0);
    while let Some(frame) = gif.read_next_frame().unwrap() {
        hundredths += frame.delay;
        let (palette, _) = frame.palette.as_ref().unwrap().as_chunks::<3>();
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (pixel, &index) in screen[y * width + usize::from(frame.left)..].iter_mut().zip(row)
            {
                if Some(index) != frame.transparent {
                    *pixel = palette[usize::from(index)];
                }
            }
        }
    }
    assert!(screen.as_flattened() == last);
    assert_eq!(hundredths, 200);
}

#[test]
fn levels_lists_each_built_in_level_and_check_passes_their_files() {
    let folder = TempDir::new().unwrap();
    for game in CATALOGUE {
        let listed = outcome(halfblock(folder.path(), &format!("levels {}", game.id))).1;
        let mut check = halfblock(folder.path(), "check");
        check.arg(format!("{}/levels/{}", env!("CARGO_MANIFEST_DIR"), game.id));
        let (ok, checked, _) = outcome(check);
        assert!(ok);
        // A level that several modes play is listed for each.
        let name_of = |line: &str| line.split('"').nth(1).unwrap().to_owned();
        assert!(checked.lines().all(|line| listed.contains(&name_of(line))), "{listed}");
        let own_levels = game.modes.iter().filter_map(|mode| mode.levels);
        assert_eq!(listed.lines().count(), game.levels.len() + own_levels.flatten().count());
        assert_eq!(checked.matches("won by the pilot").count(), game.levels.len(), "{checked}");
    }
}

#[test]
fn doctor_reports_what_the_terminal_answers() {
    let folder = TempDir::new().unwrap();
    for (kind, finding) in [
        (Kind::Kitty, "holds are exact"),
        (Kind::Plain, "holds are inferred"),
        (Kind::Silent, "does not answer"),
    ] {
        let mut term = Term::with(halfblock(folder.path(), "doctor"), Size::new(200, 30), kind);
        assert!(term.wait_restored().success());
        term.expect(finding).expect("200x30");
    }
}

#[test]
fn completions_and_the_manual_cover_the_commands() {
    let folder = TempDir::new().unwrap();
    for arguments in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = outcome(halfblock(folder.path(), arguments)).1.replace("\\-", "-");
        assert!(
            ["authorized-keys", "precision", "doctor"].iter().all(|word| text.contains(word)),
            "{arguments}"
        );
    }
}
