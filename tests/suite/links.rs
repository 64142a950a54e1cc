//! Narrow and uneven links, on simulated time, and a server that is short of time.

use crate::harness::{Desk, Far, game};
use halfblock::CATALOGUE;
use halfblock::console::{Event, FrameBudget, Start};
use halfblock::machine::Size;
use halfblock::records::ViewChoice;
use halfblock::run::RunSpec;
use halfblock::time::Time;

const LARGE: Size = Size::new(300, 90);

fn raybox(size: Size, view: ViewChoice, kilobits: u64) -> Far {
    Far::demo(RunSpec::new(game("raybox"), 8, 1), size, view, kilobits)
}

#[test]
fn a_pause_shows_promptly_on_a_narrow_link_at_any_size_and_in_any_view() {
    let sizes = [Size::new(80, 24), LARGE];
    for (size, view) in sizes.into_iter().flat_map(|size| {
        [ViewChoice::Blocks, ViewChoice::Fine, ViewChoice::Ascii].map(|view| (size, view))
    }) {
        let mut far = raybox(size, view, 256);
        let mut lags = [300, 700, 1100, 1500, 1900, 900, 1300].map(|ms| far.wait(ms).pause_lag());
        lags.sort();
        assert!(lags[3] <= 160 && lags[6] <= 250, "{size:?} {view:?}: {lags:?}");
    }
}

#[test]
fn a_picture_that_is_sent_in_parts_ends_up_whole() {
    for game in CATALOGUE {
        let mut far = Far::demo(RunSpec::new(game, 5, 1), LARGE, ViewChoice::Fine, 128);
        far.wait(2500).press(b"p");
        far.wait(8000);
        assert!(far.parts > 2, "{}", game.id);
        far.emulator.assert_shows(far.console.cells());
    }
}

#[test]
fn a_large_picture_is_coarser_while_the_link_is_narrow_and_sharp_again_after() {
    let mut far = raybox(LARGE, ViewChoice::Blocks, 256);
    let (rate, lags) = far.wait(6000).watch(6);
    assert!(rate > 30.0 && lags[lags.len() / 2] <= 150, "{rate} Hz");
    far.kilobits = 50_000;
    assert_eq!(far.wait(12_000).watch(2).0, 50.0);
    let mut wide = raybox(LARGE, ViewChoice::Blocks, 50_000);
    assert!(wide.wait(far.now.as_millis() as u64).console.cells() == far.console.cells());
}

#[test]
fn a_wide_link_that_is_distant_and_uneven_loses_no_frame_and_no_detail() {
    let mut far = raybox(Size::new(160, 50), ViewChoice::Blocks, 20_000);
    let mut even = raybox(Size::new(160, 50), ViewChoice::Blocks, 20_000);
    (far.round_trip, far.jitter) = (Time::from_millis(250), 25);
    assert!(far.wait(2000).watch(12).0 >= 49.5);
    assert!(far.console.cells() == even.wait(14_000).console.cells());
}

#[test]
fn a_busy_server_sends_fewer_frames_and_says_so_but_the_game_keeps_its_speed() {
    let demo = || Desk::new(Start::Play(RunSpec::new(game("onslaught"), 3, 1).into_demo()));
    let mut busy = demo();
    let mut free = demo();
    busy.event(Event::FrameBudget(FrameBudget { ticks: 5, frugality: 0 })).wait(10_000);
    busy.shows("server busy 10/50 Hz");
    assert!((100..=102).contains(&busy.frames), "{}", busy.frames);
    busy.event(Event::FrameBudget(FrameBudget::FULL)).wait(200).hides("busy");
    assert_eq!(busy.emulator.cells(), free.wait(10_200).emulator.cells());
}

#[test]
fn a_key_reaches_the_picture_promptly_where_frames_compress_unevenly() {
    let spec = RunSpec::new(game("onslaught"), game("onslaught").levels.len() / 3 + 2, 1);
    let mut far = Far::demo(spec, LARGE, ViewChoice::Blocks, 256);
    let (_, lags) = far.wait(8000).watch(8);
    assert!(lags[lags.len() - 1] <= 300, "{:?}", lags.last());
}
