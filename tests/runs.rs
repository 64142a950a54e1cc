//! A run is a value: the same pads always give the same one, and a copy can be played again.
//! These need no terminal, so they run on every system.

#[path = "suite/harness/kept.rs"]
mod kept;

use halfblock::CATALOGUE;
use halfblock::machine::{Frame, Pad, Rng, View};
use halfblock::run::{Demo, Run, RunSpec, ShownRun, digest};
use halfblock::testing::press_at_random;
use kept::assert_kept;
use std::fmt::Write;

/// Every level of every game, in its first mode, and the first level in each other.
fn specs() -> impl Iterator<Item = RunSpec> {
    CATALOGUE.iter().flat_map(|&game| {
        let levels =
            (0..game.levels.len()).map(move |level| RunSpec::new(game, level, level as u64));
        levels.chain(game.modes[1..].iter().map(move |mode| RunSpec::new(game, 0, 1).in_mode(mode)))
    })
}

#[test]
fn only_a_change_of_rules_changes_a_digest() {
    let mut digests = String::new();
    for spec in specs() {
        let (mut pads, mut rng) = (vec![Pad::default(); spec.seats], Rng::new(7));
        write!(
            digests,
            "{} {} {}",
            spec.cartridge.id,
            spec.mode.name,
            spec.first_level().unwrap() + 1
        )
        .unwrap();
        let mut run = Run::new(spec);
        for tick in 1..=1500 {
            // The presses are not a pilot's, so that a change to a pilot changes no digest.
            press_at_random(&mut pads, &mut rng);
            run.tick(&pads);
            if tick % 500 == 0 {
                write!(digests, " {:016x}", run.digest()).unwrap();
            }
        }
        digests.push('\n');
    }
    assert_kept("tests/golden/digests.txt", &digests);
}

#[test]
fn only_a_change_of_rules_changes_an_expedition() {
    let mut digests = String::new();
    for &game in CATALOGUE {
        let mut demo = Demo::without_show(RunSpec::expedition(game, 1).unwrap());
        while !demo.run.is_over() {
            demo.tick();
            if demo.run.has_just_cleared() || demo.run.is_over() {
                let run = &demo.run;
                let level = digest(|hasher| {
                    for (_, tile) in run.level().tiles() {
                        hasher.write_u8(tile as u8);
                    }
                });
                writeln!(
                    digests,
                    "{} {level:016x} {:016x} {}",
                    game.id,
                    run.digest(),
                    run.level().name()
                )
                .unwrap();
            }
        }
    }
    assert_kept("tests/golden/expeditions.txt", &digests);
}

#[test]
fn a_copy_that_is_rewound_and_played_again_is_the_same_run() {
    let picture = |run: &ShownRun| {
        let mut frame = Frame::default();
        run.draw(&View::new(View::STANDARD), &mut frame);
        frame
    };
    for spec in specs().step_by(3) {
        let mut demo = Demo::new(spec);
        for _ in 0..8 {
            let mut copy = demo.run.clone();
            let before = demo.run.digest();
            let pads = Vec::from_iter((0..60).map(|_| demo.tick()));
            assert_eq!(copy.digest(), before);
            for pads in pads.iter() {
                copy.tick(pads);
            }
            assert_eq!(copy.digest(), demo.run.digest());
            assert!(copy.digest() != before && picture(&copy) == picture(&demo.run));
        }
    }
}
