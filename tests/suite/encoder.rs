//! Whatever the encoder saves, the screen stays exactly right: in the emulator, and in tmux.

use crate::harness::{Emulator, Tmux, xterm};
use halfblock::CATALOGUE;
use halfblock::machine::{
    Color, Colors, Frame, Layer, Look, Point, Rect, Rgb, Rng, ScenePalette, Size, View,
};
use halfblock::run::{Demo, RunSpec};
use halfblock::terminal::{
    Budget, CellGrid, Downsampler, ENTER, Encoder, Features, FineGlyphs, Overflow, Style,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

/// Takes frames to bytes, as the console does, under a row that stands for the HUD.
struct Pipeline {
    grid: CellGrid,
    style: Style,
    features: Features,
    encoder: Encoder,
}

impl Pipeline {
    fn new(size: Size, style: Style, features: Features) -> Self {
        let grid = CellGrid::new(size, style.text('-', xterm(231), xterm(16)));
        Self { grid, style, features, encoder: Encoder::default() }
    }

    fn view(&self) -> View {
        let (Size { w, h }, Style { look, colors, true_color, .. }) =
            (self.grid.size(), self.style);
        View {
            look,
            colors,
            true_color,
            ..View::new(Size::new(w * look.cell().w, (h - 1) * look.cell().h))
        }
    }

    fn encode(&mut self, frame: &Frame) -> Vec<u8> {
        self.encode_within(frame, Budget::WHOLE).0
    }

    fn encode_within(&mut self, frame: &Frame, budget: Budget) -> (Vec<u8>, bool) {
        let area = Rect { y: 1, h: self.grid.size().h - 1, ..self.grid.area() };
        let scroll =
            Downsampler::default().draw(frame, Overflow::Shrink, self.style, &mut self.grid, area);
        let mut out = Vec::new();
        let is_whole =
            self.encoder.encode(&self.grid, scroll, self.style, self.features, budget, &mut out);
        (out, is_whole)
    }
}

/// Stands in for a terminal without these features: it gets no REP, and erases in a colour that
/// no picture has.
fn without(features: Features, bytes: &[u8]) -> Vec<u8> {
    let mut pieces = bytes.split(|&byte| byte == 0x1b);
    let mut out = pieces.next().unwrap().to_vec();
    for piece in pieces {
        let (sequence, text) = piece.split_at(
            piece.iter().position(|byte| byte.is_ascii_alphabetic() || *byte == b'@').unwrap() + 1,
        );
        let (before, after): (&[u8], &[u8]) = match sequence.last().unwrap() {
            b'b' if !features.repeat => panic!("REP was sent"),
            b'X' | b'K' if !features.erase => panic!("an erase was sent"),
            b'P' | b'@' | b'L' | b'M' if !features.fills_gaps && sequence[0] == b'[' => {
                (b"\x1b7\x1b[48;5;5m", b"\x1b8")
            }
            _ => (b"", b""),
        };
        out.extend([before, b"\x1b", sequence, after, text].concat());
    }
    out
}

/// A stage of random boxes and words, and a camera that wanders over it.
fn wander(seed: u64, size: Size) -> impl Iterator<Item = Frame> {
    let mut rng = Rng::new(seed);
    let mut palette = ScenePalette::default();
    let colors = [true, true, true, false, false].map(|is_true_color| {
        let stand_in = Color(rng.between(16, 255) as u16);
        let rgb = Rgb([(); 3].map(|()| rng.pick(&[0, 1, 9, 77, 200, 255])));
        if is_true_color { palette.add(stand_in, rgb) } else { stand_in }
    });
    let random_box = move |rng: &mut Rng| {
        let at = Point::new(rng.between(-9, size.w), rng.between(-9, size.h));
        let (w, h) = (rng.pick(&[1, 1, 2, 3, 5, 9, 40, 200]), rng.between(1, 7));
        (
            Rect::at(at, Size::new(w, h)),
            rng.pick(&colors).on(rng.pick(&[Layer::Scenery, Layer::Actor])),
        )
    };
    let (mut boxes, mut origin) = ([(); 60].map(|()| random_box(&mut rng)), Point::ZERO);
    (0..12).map(move |_| {
        origin += Point::new(rng.pick(&[0, 0, 1, -1, 2, -3]), rng.pick(&[0, 0, 2, -2, 4, 1]));
        boxes[rng.below(60) as usize] = random_box(&mut rng);
        let mut frame = Frame::default();
        frame.begin(size, origin, colors[0]);
        frame.set_palette(&palette);
        frame.set_fade(Rgb::WHITE, rng.pick(&[0, 0, 0, 0, 50, 100]));
        for &(area, pixel) in boxes.iter() {
            frame.fill(area, pixel);
        }
        frame.label(boxes[0].0.corner(), "100000000", colors[1]);
        frame
    })
}

fn styles() -> Vec<Style> {
    let plain = Style::default();
    let colors = [
        Style { true_color: true, ..plain },
        plain,
        Style { colors: Colors::Sixteen, ..plain },
        Style { colors: Colors::Sixteen, dim_paper: true, ..plain },
        Style { colors: Colors::Mono, ..plain },
    ];
    let in_each_look = |style: Style| {
        let fine = Style { look: Look::Fine, ..style };
        [
            style,
            Style { look: Look::Ascii, ..style },
            fine,
            Style { fine_glyphs: FineGlyphs::Sextants, ..fine },
        ]
    };
    colors.map(in_each_look).concat()
}

fn check(mut pipeline: Pipeline, frames: impl Iterator<Item = Frame>) {
    let mut emulator = Emulator::new(pipeline.grid.size(), false);
    emulator.feed(ENTER);
    for frame in frames {
        let bytes = pipeline.encode(&frame);
        assert!(pipeline.style.look != Look::Ascii || bytes.is_ascii());
        let is_rare = |mark| matches!(mark, '\u{1cea0}'..='\u{1ceab}' | '\u{1fbe6}' | '\u{1fbe7}');
        assert!(!str::from_utf8(&bytes).unwrap().contains(is_rare), "kitty draws some as boxes");
        emulator.feed(&without(pipeline.features, &bytes));
        emulator.assert_shows(&pipeline.grid);
        assert_eq!(pipeline.encode(&frame), b"", "an unchanged picture sends nothing");
    }
}

fn demo(game: usize, view: View, ticks: u32) -> impl Iterator<Item = Frame> {
    let mut demo = Demo::new(RunSpec::new(CATALOGUE[game], 2, 3));
    (0..ticks).map(move |_| {
        let mut frame = Frame::default();
        demo.tick();
        demo.run.draw(&view, &mut frame);
        frame
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn random_scenes_arrive_exactly(
        (seed, repeat, erase, fills_gaps, lower_halves) in any::<(u64, bool, bool, bool, bool)>(),
        (w, h) in (2..140, 2..16),
        style in prop_oneof![Just(Style::default()), prop::sample::select(styles())],
    ) {
        let features = Features { repeat, erase, fills_gaps, lower_halves };
        let pipeline = Pipeline::new(Size::new(w, h), style, features);
        let size = pipeline.view().size;
        check(pipeline, wander(seed, size));
    }
}

#[test]
fn parts_bring_what_is_urgent_at_once_and_the_rest_in_the_end() {
    for seed in 0..200 {
        let features = Features {
            repeat: seed % 2 == 0,
            erase: seed % 4 < 2,
            fills_gaps: seed % 8 < 2,
            lower_halves: false,
        };
        let mut pipeline = Pipeline::new(Size::new(70, 14), Style::default(), features);
        let mut emulator = Emulator::new(pipeline.grid.size(), false);
        emulator.feed(ENTER);
        let urgent = Rect::new(seed as i32 % 60, 3, 20, 4).overlap(pipeline.grid.area()).unwrap();
        let budget = Budget { bytes: 20 + seed as usize, urgent: &[urgent] };
        let frames = Vec::from_iter(wander(seed, pipeline.view().size));
        let mut send = |frame| {
            let (bytes, is_whole) = pipeline.encode_within(frame, budget);
            emulator.feed(&without(features, &bytes));
            emulator.assert_shows_in(&pipeline.grid, urgent);
            is_whole
        };
        assert!(frames.iter().filter(|frame| !send(frame)).count() > 0);
        assert!((0..14).any(|_| send(&frames[11])));
        emulator.assert_shows(&pipeline.grid);
    }
}

#[test]
fn every_demo_arrives_exactly_in_every_style() {
    for game in 0..CATALOGUE.len() {
        let large = (Size::new(161, 50), Style::default());
        let cases = styles().into_iter().map(|style| (Size::new(80, 24), style)).chain([large]);
        for ((size, style), on) in cases.flat_map(|case| [(case, false), (case, true)]) {
            let pipeline = Pipeline::new(
                size,
                style,
                Features { repeat: on, erase: on, fills_gaps: on, lower_halves: false },
            );
            let view = pipeline.view();
            check(pipeline, demo(game, view, 120));
        }
    }
}

#[test]
fn every_demo_arrives_exactly_in_tmux() {
    for (game, erase) in (0..CATALOGUE.len()).flat_map(|game| [(game, false), (game, true)]) {
        let folder = TempDir::new().unwrap();
        let size = Size::new(80, 24);
        let mut pipeline =
            Pipeline::new(size, Style::default(), Features { erase, ..Features::default() });
        let mut bytes = ENTER.to_vec();
        for frame in demo(game, pipeline.view(), 400) {
            bytes.extend(pipeline.encode(&frame));
        }
        // A capture leaves out erased cells at the ends of rows, so the last column is written.
        for y in 0..size.h {
            let cell = pipeline.style.text('#', xterm(231), xterm(16));
            pipeline.grid.put(Point::new(size.w - 1, y), cell);
        }
        let Pipeline { grid, style, features, mut encoder } = pipeline;
        encoder.encode(&grid, Default::default(), style, features, Budget::WHOLE, &mut bytes);
        bytes.extend(b"\x1b[H!");
        std::fs::write(folder.path().join("frames"), bytes).unwrap();
        let tmux = Tmux::start(folder.path(), size, "stty raw -echo; cat frames; sleep 60");
        tmux.expect("!-");
        let mut screen = tmux.screen();
        screen.feed(b"\x1b[H\x1b[38;5;231;48;5;16m-");
        screen.assert_shows(&grid);
    }
}
