use super::*;
use crate::machine::{Color, Point, Size, Tune};
use std::panic::{AssertUnwindSafe, catch_unwind};

const RED: Color = Color::cube(5, 0, 0);

const ART: &str = "\
palette: inks
[palette inks]
danger: rgb500
ramp: black grey3 202 danger
r: danger
#: white
[palette blue]
r: rgb005
#: clear
both: inks.ramp inks.#
; Two frames side by side, and a smaller one.
[sprite flag]
frames: up down small
r# ..
r. r#
[more]
r
[sprite blue-flag]
palette: blue inks
r#
[text crab]
|  [;:]
|
[more]
|V
";

const MUSIC: &str = "\
; A waltz, with a comment that is not ASCII: é.
[tune waltz]
step_ms: 200
scale: C E G Bb
lead:
    C4 - E4 |
    ; The answer.
    G4 . A#4
drums: k h h
[tune beat]
step_ms: 90
drums: k s
";

fn assets_of(text: &str) -> Assets {
    let text = text.to_owned().leak();
    Assets::new(vec![AssetFile { path: "art.txt", text }].leak())
}

fn tune_of(text: &str, name: &str) -> Tune {
    const LENGTH: usize = 1000;
    let padded = format!("{text}{}", " ".repeat(LENGTH - text.len()));
    let bytes = AssetFile::blank_comments::<LENGTH>(&padded).to_vec().leak();
    AssetFile::from_bytes("music.txt", bytes).tune(name)
}

/// As an editor on Windows might save it, with blank lines and spaces at the ends of lines.
fn untidy(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', " \t\r\n\r\n  "))
}

fn panic_of<T>(action: impl FnOnce() -> T) -> String {
    let payload = catch_unwind(AssertUnwindSafe(action)).err().expect("it should panic");
    match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload.downcast_ref::<&str>().unwrap().to_string(),
    }
}

fn parsed(art: &str) -> Sprite {
    Sprite::parse(art, &[('r', RED), ('#', Color::WHITE), ('b', Color::cube(0, 0, 5))])
}

#[test]
fn palettes_sprites_and_texts_are_read_however_the_file_is_spaced() {
    for assets in [assets_of(ART), assets_of(&untidy(ART))] {
        let ramp = [Color::BLACK, Color::grey(3), Color(202), RED];
        assert_eq!(assets.palette("inks").color("danger"), RED);
        assert_eq!(assets.palette("inks").array("ramp"), ramp);
        assert_eq!(assets.palette("blue").list("both"), [&ramp[..], &[Color::WHITE]].concat());
        assert_eq!(assets.sheet("flag").array(), ["r# r.", ".. r#", "r"].map(parsed));
        assert_eq!(assets.sprite("blue-flag"), parsed("b."));
        assert_eq!(assets.text("crab"), [vec!["  [;:]", ""], vec!["V"]]);
    }
}

#[test]
fn a_frame_can_be_read_as_marks_and_painted_in_other_colours() {
    let assets = assets_of(ART);
    let frame = assets.sheet("flag").frame("down");
    assert_eq!(frame.size(), Size::new(2, 2));
    assert_eq!(Vec::from_iter(frame.rows()), ["..", "r#"]);
    let marks = [(1, 1), (0, 0), (2, 1), (-1, 1)].map(|(x, y)| frame.mark(Point::new(x, y)));
    assert_eq!(marks, [Some('#'), None, None, None]);
    assert_eq!(frame.convert(|mark| ".r#".find(mark)), [0, 0, 1, 2]);
    assert_eq!(frame.sprite_with(&[('r', Color::WHITE)]), parsed(".. ##"));
    assert_eq!(frame.sprite_with(&assets.palette("blue").marks()), parsed(".. b."));
}

#[test]
fn a_sprite_may_use_the_palette_of_a_later_file() {
    static ASSETS: Assets = Assets::new(&[
        AssetFile { path: "a.txt", text: "[sprite dot]\npalette: inks\nr" },
        AssetFile { path: "b.txt", text: "[palette inks]\nr: rgb500\n[tune quiet]\nstep_ms: 1" },
    ]);
    assert_eq!(ASSETS.sprite("dot"), parsed("r"));
    assert_eq!(panic_of(|| ASSETS.sprite("dash")), "there is no [sprite dash] in a.txt, b.txt");
}

#[test]
fn every_fault_in_a_file_gives_its_line() {
    let faults = [
        ("palette: inks\n[palette inks]", "r\n[palette inks]", 1, "before the first heading"),
        ("palette: inks\n[palette inks]", "palette: ink\n[palette inks]", 1, "no [palette ink]"),
        ("[palette blue]", "[palette blue", 7, "ends with ]"),
        ("[palette blue]", "[pallet blue]", 7, "`pallet` is not"),
        ("[palette blue]", "[palette Blue]", 7, "not a name"),
        ("[palette blue]", "[palette inks]", 7, "already defined at art.txt:2"),
        ("[palette blue]", "[more]", 7, "belongs in a sprite"),
        ("danger: rgb500", "danger rgb500", 3, "looks like"),
        ("danger: rgb500", "danger:", 3, "has no colour"),
        ("danger: rgb500", "black: rgb500", 3, "already the name"),
        ("danger: rgb500", "a b: rgb500", 3, "neither a mark nor a name"),
        ("danger: rgb500", "danger: ramp", 3, "`ramp` is not a colour"),
        ("rgb500", "rgb600", 3, "not a colour"),
        ("grey3", "grey24", 4, "not a colour"),
        ("202", "256", 4, "not a colour"),
        ("202", "0", 4, "not a colour"),
        ("r: danger", "r: ramp", 5, "only one colour"),
        ("#: white", "r: white", 6, "already defined on line 5"),
        ("#: white", ".: white", 6, "always transparent"),
        ("frames: up", "frame: up", 13, "not palette or frames"),
        ("up down small", "up down", 13, "2 names for 3 frames"),
        ("up down small", "up up small", 13, "two frames"),
        ("r# ..", "frames: a", 14, "given twice"),
        ("r. r#", "r. r", 15, "frame 2 is 1 wide here, and 2 wide on line 14"),
        ("r. r#", "r.", 15, "has 1 frames"),
        ("r. r#", "r. rq", 15, "`q` is not in the palette"),
        ("r. r#", "r. ré", 15, "cannot be a mark"),
        ("[more]\nr\n", "[more]\n", 16, "no rows"),
        ("|V", "V", 25, "starts with |"),
        ("|V", "|\tV", 25, "printable ASCII"),
        ("|V", "", 24, "no lines"),
    ];
    for (right, wrong, line, cause) in faults {
        let error = assets_of(&ART.replacen(right, wrong, 1)).check().unwrap_err();
        assert_eq!((error.path, error.line), ("art.txt", line), "{wrong}: {error}");
        assert!(error.cause.contains(cause), "{wrong}: {error}");
    }
}

#[test]
fn what_the_game_asks_for_in_vain_gives_its_line() {
    let assets = assets_of(ART);
    let inks = assets.palette("inks");
    let flag = assets.sheet("flag");
    assert_eq!(panic_of(|| inks.color("gold")), "art.txt:2: [palette inks] has no `gold`");
    assert_eq!(panic_of(|| inks.color("ramp")), "art.txt:4: `ramp` has 4 colours, and needs 1");
    assert_eq!(panic_of(|| flag.frame("left")), "art.txt:12: [sprite flag] has no frame `left`");
    assert_eq!(
        panic_of(|| flag.array::<2>()),
        "art.txt:12: [sprite flag] has 3 frames, and needs 2"
    );
    assert_eq!(
        panic_of(|| flag.frame("down").convert(|mark| ".r".find(mark))),
        "art.txt:15: the game does not know the mark `#`"
    );
    assert_eq!(panic_of(|| flag.frame("small").reject("too small")), "art.txt:17: too small");
    assert!(panic_of(|| assets_of("\nr").sprite("flag")).starts_with("art.txt:2: "));
}

#[test]
fn a_tune_is_read_without_its_comments_however_the_file_is_spaced() {
    let words = |voice: &str| Vec::from_iter(voice.split_whitespace()).join(" ");
    for text in [MUSIC.to_string(), untidy(MUSIC)] {
        let waltz = tune_of(&text, "waltz");
        assert_eq!((waltz.step_ms, waltz.scale), (200, "C E G Bb"));
        let voices = [waltz.lead, waltz.bass, waltz.drums].map(words);
        assert_eq!(voices, ["C4 - E4 | G4 . A#4", "", "k h h"]);
        assert_eq!(tune_of(&text, "beat").drums, "k s");
    }
}

#[test]
fn every_fault_in_a_tune_gives_its_line() {
    let faults = [
        ("step_ms: 200", "", "2: `waltz` has no `step_ms`"),
        ("step_ms: 200", "200", "3: `200` is not a key"),
        ("200", "0", "3: `0` is not a number"),
        ("Bb", "H", "4: `H` is not a note"),
        ("lead", "leed", "5: `leed` is not step_ms"),
        ("E4", "E9", "6: `E9` is not a note"),
        ("G4", "F4", "8: `F4` is not in the `scale`"),
        ("drums: k h h", "lead: C4", "9: `lead` is given twice"),
        ("k h h", "k C4", "9: `C4` is not k"),
        ("[tune beat]", "[tune waltz]", "10: `waltz` is already defined"),
        ("[tune beat]", "[tun beat]", "10: `tun` is not palette"),
    ];
    for (right, wrong, expected) in faults {
        let message = panic_of(|| tune_of(&MUSIC.replacen(right, wrong, 1), "waltz"));
        assert!(message.starts_with(&format!("music.txt:{expected}")), "{wrong}: {message}");
    }
    assert_eq!(panic_of(|| tune_of(MUSIC, "jig")), "there is no [tune jig] in music.txt");
}

#[test]
fn the_examples_in_the_manual_are_sound() {
    let manual = include_str!("../../../docs/assets.md");
    let examples = manual.split("```text").skip(1).filter_map(|rest| rest.split("```").next());
    let text = String::from_iter(examples);
    assert_eq!(assets_of(&text).sheet("hero").frames().len(), 3);
    assert_eq!(tune_of(&text[text.find("[tune").unwrap()..], "garden").step_ms, 165);
}

#[test]
fn a_24_bit_colour_has_the_stand_in_that_it_names_or_else_the_nearest() {
    const TEXT: &str = "[palette sky]\ndusk: grey3/#302050 #FF8000";
    static ASSETS: Assets = Assets::new(&[AssetFile { path: "sky.txt", text: TEXT }]);
    let colors = ASSETS.palette("sky").array("dusk");
    assert_eq!(colors.map(Color::stand_in), [Color::grey(3), Color::cube(5, 2, 0)]);
    let looks = colors.map(|color| ASSETS.scene_palette().rgb(color));
    assert_eq!(looks, [0x302050, 0xff8000].map(crate::machine::Rgb::hex));
}
