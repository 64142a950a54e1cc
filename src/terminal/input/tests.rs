use super::*;
use proptest::prelude::*;

const WAIT: Time = Time::from_millis(50);

/// Feeds the pieces 20 ms apart, and then waits.
fn parse(pieces: &[&[u8]]) -> Vec<Input> {
    let (mut parser, mut inputs, mut now) = (Parser::new(WAIT), Vec::new(), Time::ZERO);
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
        Input::Key(key) => Some((key.code, key.ctrl, key.motion)),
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
    let (mut parser, mut inputs) = (Parser::new(WAIT), Vec::new());
    parser.feed(b"a\x1b", Time::ZERO, &mut inputs);
    assert_eq!((inputs.len(), parser.deadline()), (1, Some(WAIT)));
    parser.expire(WAIT, &mut inputs);
    assert_eq!(inputs[1], Input::Key(Key::struck(Code::Esc)));
}

#[test]
fn letters_ignore_caps_lock_and_go_by_position() {
    assert_eq!(keys("D"), [(Code::Char('d'), false, Motion::Struck)]);
    assert_eq!(keys("\x1b[1089::99;5u"), [(Code::Char('c'), true, Motion::Struck)]);
    assert_eq!(keys("\x1b[122::119u"), [(Code::Char('w'), false, Motion::Struck)]);
    assert_eq!(keys("\x1b[99::105;5u"), [(Code::Char('c'), true, Motion::Struck)]);
}

#[test]
fn presses_are_holds_only_where_releases_will_follow() {
    assert_eq!(keys("\x1b[?1u\x1b[C"), [(Code::Right, false, Motion::Struck)]);
    assert_eq!(keys("\x1b[?31u\x1b[C"), [(Code::Right, false, Motion::Down)]);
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
