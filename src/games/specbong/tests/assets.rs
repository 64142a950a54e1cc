//! The files in `assets/specbong`, and the tables that name things in them. A fault in a file fails
//! one of these tests with its line.

use super::*;
use crate::games::specbong::art::{self, NamedColors, tunes};
use crate::games::specbong::level::{HazardKind, Sky, THEMES};
use crate::games::specbong::rules::event::Cause;

#[test]
fn every_theme_has_a_tune_and_four_different_landscapes_under_every_sky() {
    art::load();
    let mut tunes_heard = Vec::new();
    for theme in THEMES {
        tunes_heard.push(&CARTRIDGE.tunes[tunes::index_of(theme.word)]);
        for sky in Sky::all() {
            let landscapes = [1, 2, 3, 4].map(|landscape| {
                let keys =
                    format!("theme: {}\nsky: {}\nlandscape: {landscape}", theme.word, sky.word());
                picture(&Bench::new(&format!("{keys}{FLAT}")).game, View::new(View::STANDARD))
            });
            assert!(are_all_different(&landscapes), "{} under {}", theme.word, sky.word());
        }
    }
    assert!(are_all_different(&tunes_heard));
}

#[test]
fn every_row_of_the_hazards_can_be_placed_and_is_seen_explained_and_deadly() {
    let view = View::new(View::STANDARD);
    for kind in HazardKind::ALL {
        let row = kind.spec();
        let mut bench = beside_the_start(&format!("S{}......", row.mark)).at_x(92);
        assert_ne!(picture(&bench.game, view), picture(&Bench::new(FLAT).at_x(92).game, view));
        bench.hold_until(Buttons::NONE, Bench::is_out);
        assert_eq!(bench.player().knock_out.unwrap().cause, Cause::Hazard(kind));
        assert!(bench.cues.lessons().contains(&row.lesson));
        assert_ne!(NamedColors::by_key(row.spark_color), Color::BLACK);
    }
}

#[test]
fn drawing_allocates_nothing_in_the_picture_on_the_map_or_in_the_ending() {
    let mut frame = Frame::default();
    let view = View::new(View::STANDARD);
    frame.begin(view.size, Point::ZERO, Color::BLACK);
    for index in STAGES {
        let game = built_in(index, 0, RACE);
        let allocations = allocation_counter::measure(|| {
            game.draw(&view, &mut frame);
            game.draw(&View { map: true, ..view }, &mut frame);
            (CARTRIDGE.ending.unwrap().draw)(60 * index as Ticks, &view, &mut frame);
        });
        assert_eq!(allocations.count_total, 0, "stage {index}");
    }
}
