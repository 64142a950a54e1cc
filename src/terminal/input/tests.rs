use super::parser::PATIENCE;
use super::*;
use crate::time::Time;
use proptest::prelude::*;

const WAIT: Time = Time::from_millis(50);

/// Feeds the pieces 20 ms apart, and then waits.
fn parse(pieces: &[&[u8]]) -> Vec<Input> {
    let mut parser = Parser::new(WAIT);
    let mut inputs = Vec::new();
    let mut now = Time::ZERO;
    for piece in pieces {
        parser.expire(now, &mut inputs);
        parser.feed(piece, now, &mut inputs);
        now += Time::from_millis(20);
    }
    parser.expire(now + PATIENCE, &mut inputs);
    inputs
}

fn keys(text: &str) -> Vec<(Code, bool, Motion)> {
    let key = |input| match input {
        Input::Key(key) => Some((key.place, key.ctrl, key.motion)),
        _ => None,
    };
    parse(&[text.as_bytes()]).into_iter().filter_map(key).collect()
}

#[test]
fn a_key_split_at_any_byte_is_one_key_and_never_esc() {
    for text in ["\x1b[A", "\x1bOA", "\x1b[1;1:1A", "\x1b[100;1:3u", "\x1b[21~", "\x1b[[A", "é"] {
        let whole = parse(&[text.as_bytes()]);
        assert!(matches!(whole[..], [Input::Key(key)] if key.code != Code::Esc), "{text:?}");
        assert_eq!(parse(&text.as_bytes().chunks(1).collect::<Vec<_>>()), whole);
    }
}

#[test]
fn a_lone_esc_waits_and_no_other_key_does() {
    let mut parser = Parser::new(WAIT);
    let mut inputs = Vec::new();
    parser.feed(b"a\x1b", Time::ZERO, &mut inputs);
    assert_eq!((inputs.len(), parser.deadline()), (1, Some(WAIT)));
    parser.expire(WAIT, &mut inputs);
    assert_eq!(inputs[1], Input::Key(Key::struck(Code::Esc)));
}

/// Each key's own name and its place.
fn names(text: &str) -> Vec<String> {
    let name = |input| match input {
        Input::Key(key) => {
            format!("{}{} at {}", if key.ctrl { "Ctrl-" } else { "" }, key.code, key.place)
        }
        other => format!("{other:?}"),
    };
    parse(&[text.as_bytes()]).into_iter().map(name).collect()
}

#[test]
fn what_real_keyboards_send_is_one_key_with_a_letter_and_a_place() {
    for (text, name) in [
        ("D", "D at D"),
        ("\x1b[1089::99;5u", "Ctrl-C at C"),
        ("\x1b[122::119u", "Z at W"),
        ("\x1b[112::114u", "P at R"),
        ("\x1b[99::105;5u", "Ctrl-C at I"),
        ("\x1b[27;5;99~", "Ctrl-C at C"),
        ("\x1b[1079u", "P at P"),
        ("\x1b[80;19;112;1;0;1_", "P at R"),
        ("\x1b[81;16;64;1;9;1_", "Q at Q"),
        ("\x1b[188;51;0;0;0;1_", ", at ,"),
        ("\x1b[57412u", "- at -"),
        ("\x1bOm", "- at -"),
        ("\x1bOM", "Enter at Enter"),
        ("\x1bO2A", "Up at Up"),
        ("\x1b[a", "Up at Up"),
        ("\x1b[3$w", "W at W"),
        ("\x1bx", "X at X"),
        ("\x1b[118;9uw", "W at W"),
        ("\x1b[M`dd\x1b[<66;9;9Mw", "W at W"),
    ] {
        assert_eq!(names(text), [name], "{text:?}");
    }
}

#[test]
fn layouts_without_latin_letters_go_by_place() {
    for typed in ["цфывзч", "ЦФІВЗЧ", "ςασδπχ", "wשדגפס", "صشسيحء", "ไฟหกยป", "ㅈㅁㄴㅇㅔㅌ"]
    {
        assert_eq!(names(typed), names("wasdpx"), "{typed}");
    }
}

#[test]
fn a_mouse_report_that_conpty_has_wrapped_is_read() {
    let report = "\x1b[<32;10;5M";
    let wrap = |byte| format!("\x1b[0;0;{byte};1;0;1_\x1b[0;0;{byte};0;0;1_");
    assert_eq!(names(&String::from_iter(report.bytes().map(wrap))), names(report));
    assert_eq!(names(report).len(), 1);
}

#[test]
fn presses_are_holds_only_where_releases_will_follow() {
    assert_eq!(keys("\x1b[?1u\x1b[C"), [(Code::Right, false, Motion::Struck)]);
    assert_eq!(keys("\x1b[?31u\x1b[C"), [(Code::Right, false, Motion::Down)]);
    assert_eq!(keys("\x1b[?31u\x1b[?0u\x1b[C"), [(Code::Right, false, Motion::Struck)]);
    let windows = [Motion::Down, Motion::Up].map(|motion| (Code::Char('w'), false, motion));
    assert_eq!(keys("\x1b[90;17;122;1;0;1_\x1b[90;17;122;0;0;1_"), windows);
}

#[test]
fn pastes_stray_replies_and_overlong_sequences_press_nothing() {
    assert_eq!(keys("\x1b[200~wasd\x1b[A\x1b[201~\x1b]11;rgb:0/0/0\x1b\\"), []);
    assert_eq!(keys(&format!("\x1b[{}A", "1;".repeat(5000))), []);
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn any_bytes_parse_alike_however_split_and_leave_ctrl_c_working(
        bytes in prop::collection::vec(
            prop_oneof![any::<u8>(), prop::sample::select(&b"\x1b\x1b[[O;:0139u~_<?>My"[..])],
            0..80,
        ),
        cut in 0..80usize,
    ) {
        let (head, tail) = bytes.split_at(cut.min(bytes.len()));
        prop_assert_eq!(parse(&[head, tail]), parse(&[&bytes]));
        let last = parse(&[&bytes, b"\x03"]).pop();
        prop_assert!(matches!(last, Some(Input::Key(key)) if key.ctrl && key.code == Code::Char('c')));
    }
}
