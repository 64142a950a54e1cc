//! What holds for every game in the catalogue.

use crate::harness::{Desk, LEFT, RIGHT, UP, count};
use halfblock::CATALOGUE;
use halfblock::console::{Console, ConsoleConfig, Event, Output, Signal, Start};
use halfblock::machine::{Frame, Rng, Size, View};
use halfblock::records::{ColorChoice, ViewChoice};
use halfblock::run::{CheckedLevel, Demo, RunSpec};
use halfblock::terminal::{Cell, Peer};
use halfblock::time::Time;
use halfblock::time::{Cap, TICK};

#[test]
fn the_same_keys_give_the_same_game_at_every_cap() {
    for &game in CATALOGUE {
        let [slow, middling, fast] = Cap::ALL.map(|cap| {
            let mut config = Desk::config();
            config.profile.settings.cap = cap;
            let mut desk = Desk::with(config, Start::Play(RunSpec::new(game, 1, 9)));
            let mut rng = Rng::new(4);
            for _ in 0..60 {
                let key = rng.pick(&[UP, LEFT, RIGHT, "s", " ", "x"]);
                desk.event(Event::Bytes(key.as_bytes())).wait(rng.below(300).into());
            }
            // A pause shows the newest state, whenever the last flip was.
            desk.event(Event::Suspend).wait(2000).event(Event::Resume).wait(100);
            desk.signals.retain(|signal| matches!(signal, Signal::Effect { .. }));
            let mut cells = desk.emulator.cells();
            // The cap itself is in the HUD and in the menu.
            let digit = |cell: &Cell| cell.character().is_some_and(|mark| mark.is_ascii_digit());
            cells = [
                &cells[..70],
                &Vec::from_iter(cells[80..].iter().copied().filter(|cell| !digit(cell))),
            ]
            .concat();
            (cells, desk.signals)
        });
        assert!(fast.1.len() > 2, "{}", game.id);
        assert!(slow == fast && middling == fast, "{}", game.id);
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    for &game in CATALOGUE {
        for (size, view) in [
            ((80, 24), ViewChoice::Blocks),
            ((160, 50), ViewChoice::Blocks),
            ((60, 18), ViewChoice::Ascii),
            ((80, 24), ViewChoice::Fine),
        ] {
            let mut config =
                ConsoleConfig::new(halfblock::CATALOGUE, Peer::File, Size::new(size.0, size.1), 0);
            config.profile.settings.view = view;
            config.environment.requested_glyphs = view.glyphs().first().copied();
            let start = Start::Play(RunSpec::new(game, 2, 1).into_demo());
            let mut console = Console::new(config, start, Time::ZERO).unwrap();
            let mut out = Output { bytes: Vec::with_capacity(1 << 20), ..Output::default() };
            for tick in 0..300 {
                // An event plays the tick, which leaves the step to draw and encode.
                console.handle(Event::Clogged(false), TICK * tick);
                let used = allocation_counter::measure(|| _ = console.step(TICK * tick, &mut out));
                assert!(tick < 3 || used.count_total == 0, "{} in tick {tick}", game.id);
                out.bytes.clear();
            }
        }
    }
}

#[test]
fn a_ghost_allocates_nothing() {
    for &game in CATALOGUE {
        let ([mut demo, mut ahead], mut frame) =
            ([(); 2].map(|()| Demo::new(RunSpec::new(game, 0, 1))), Frame::default());
        for tick in 0..300 {
            for _ in 0..2 {
                _ = ahead.tick();
            }
            demo.tick();
            let view = View { ghost: ahead.run.pose(), ..View::new(View::STANDARD) };
            let used = allocation_counter::measure(|| demo.run.draw(&view, &mut frame));
            assert!(tick < 3 || used.count_total == 0, "{}", game.id);
        }
    }
}

#[test]
fn any_window_size_survives_and_growing_repaints_everything() {
    let mut rng = Rng::new(2);
    for &game in CATALOGUE {
        let spec = RunSpec::new(game, 0, 1);
        let duo = crate::harness::pair(game);
        for start in [
            Start::Menu,
            Start::Play(spec.clone().into_demo()),
            Start::Play(spec),
            Start::Play(duo),
        ] {
            let mut desk = Desk::new(start);
            let edges = [(0, 0), (1, 1), (39, 11), (40, 12), (40, 200), (512, 12), (600, 210)];
            let others = [(); 8].map(|()| (rng.between(1, 200), rng.between(1, 70)));
            for (w, h) in edges.into_iter().chain(others) {
                desk.resize(Size::new(w, h)).keys(&[rng.pick(&["p", "?", "\r", "z", "\t", "v"])]);
            }
            desk.resize(Size::new(30, 10)).shows("Too small");
            desk.resize(Size::new(100, 30)).hides("Too small");
            desk.emulator.assert_shows(desk.console.cells());
        }
    }
}

#[test]
fn the_ascii_view_sends_ascii_alone_in_the_colours_that_were_chosen() {
    for &game in CATALOGUE {
        for colors in [ColorChoice::Full, ColorChoice::Sixteen, ColorChoice::Mono] {
            let mut config = Desk::config();
            (config.profile.settings.view, config.profile.settings.colors) =
                (ViewChoice::Ascii, colors);
            let mut desk = Desk::with(config, Start::Play(RunSpec::new(game, 0, 1)));
            desk.wait(4000).keys(&["?", "?", "p"]).keys(&[UP, UP, "\r"]).shows("Top tens");
            assert!(desk.bytes.is_ascii());
            assert_eq!(count(&desk.bytes, b"38;2;"), 0);
            assert_eq!(count(&desk.bytes, b"8;5;") > 0, colors == ColorChoice::Full);
        }
    }
}

#[test]
fn every_level_reads_the_same_however_an_editor_saves_it() {
    for (&game, text) in
        CATALOGUE.iter().flat_map(|game| game.levels.iter().map(move |level| (game, level.text)))
    {
        let play = |level: CheckedLevel| {
            let mut demo = Demo::new(level.spec(1));
            let mut frame = Frame::default();
            for _ in 0..20 {
                _ = demo.tick();
            }
            demo.run.draw(&View::new(View::STANDARD), &mut frame);
            frame.pixels().to_vec()
        };
        let clean = play(CheckedLevel::read(text, halfblock::CATALOGUE, Some(game)).unwrap());
        let windows = format!("\u{feff}{}", text.replace('\n', " \t\r\n\r\n"));
        for saved in [windows, text.to_uppercase(), text.to_lowercase()] {
            assert!(
                play(CheckedLevel::read(&saved, halfblock::CATALOGUE, Some(game)).unwrap())
                    == clean,
                "{saved}"
            );
        }
    }
}

#[test]
fn the_example_level_in_each_manual_passes_its_check() {
    for &game in CATALOGUE {
        let manual = std::fs::read_to_string(format!("docs/{}.md", game.id)).unwrap();
        let example = manual.split("```").find_map(|block| block.strip_prefix("text\ngame:"));
        assert_eq!(
            CheckedLevel::read(
                &format!("game:{}", example.unwrap()),
                halfblock::CATALOGUE,
                Some(game)
            )
            .err(),
            None
        );
    }
}
