//! Ghosts, and the progress that they are raced by.

use super::is_won;
use crate::games::CATALOGUE;
use crate::machine::{Cartridge, Colors, Frame, Layer, Level, Look, Pose, Rng, Size, Stats, View};
use crate::run::{Demo, LevelChoice, RunSpec, ShownRun};

fn views() -> impl Iterator<Item = View> {
    let looks = [Look::Blocks, Look::Ascii, Look::Fine].into_iter();
    let styles =
        looks.flat_map(|look| [Colors::Full, Colors::Sixteen, Colors::Mono].map(|c| (look, c)));
    styles.flat_map(|(look, colors)| {
        let size = Size::new(80 * look.cell().w, 23 * look.cell().h);
        [false, true].map(|map| View { look, colors, map, ..View::new(size) })
    })
}

fn picture(game: &ShownRun, view: View, ghost: Option<Pose>) -> Frame {
    let mut frame = Frame::default();
    game.draw(&View { ghost, ..view }, &mut frame);
    frame
}

/// Moments of the first level, each with the pose that its player has a second later.
fn chases(cartridge: &'static Cartridge) -> Vec<(ShownRun, Option<Pose>)> {
    let mut moments = Vec::new();
    is_won(Demo::new(RunSpec::new(cartridge, 0, 1)), |run| {
        if run.clock() % 50 == 0 && run.clock() <= 600 {
            moments.push(run.clone());
        }
    });
    moments.windows(2).map(|pair| (pair[0].clone(), pair[1].pose())).collect()
}

#[test]
fn a_ghost_shows_in_every_view_and_hides_no_actor() {
    for &cartridge in CATALOGUE {
        let chases = chases(cartridge);
        for view in views() {
            let mut seen = 0;
            for (game, ghost) in &chases {
                let [without, with] = [None, *ghost].map(|ghost| picture(game, view, ghost));
                seen += usize::from(with != without);
                let mut pixels = without.pixels().iter().zip(with.pixels());
                let kept = pixels.all(|(was, is)| was.layer() != Layer::Actor || was == is);
                assert!(kept, "{} {view:?}", cartridge.id);
            }
            assert!(seen >= 3, "{} is seen {seen} times in {view:?}", cartridge.id);
        }
    }
}

#[test]
fn any_pose_is_drawn_and_covers_little() {
    let mut rng = Rng::new(1);
    for &cartridge in CATALOGUE {
        let (game, _) = chases(cartridge).swap_remove(2);
        let own = game.pose().unwrap();
        for view in views() {
            let plain = picture(&game, view, None);
            for _ in 0..100 {
                let mut near = |own: i32| {
                    let wild = rng.next_seed() as i32 >> rng.below(32);
                    rng.pick(&[
                        i32::MIN,
                        i32::MAX,
                        own,
                        wild,
                        own.wrapping_add(wild),
                        own + (wild >> 17),
                    ])
                };
                let (x, y) = (near(own.x), near(own.y));
                let pose = Pose { x, y, look: rng.below(256) as u8, progress: u32::MAX };
                let frame = picture(&game, view, Some(pose));
                let pixels = frame.pixels().iter().zip(plain.pixels()).filter(|(a, b)| a != b);
                let glyphs = frame.glyphs().iter().zip(plain.glyphs()).filter(|(a, b)| a != b);
                let covered = pixels.count() + glyphs.count();
                assert!(covered < frame.size().area() / 6, "{} {pose:?}", cartridge.id);
            }
        }
    }
}

#[test]
fn a_wall_hides_a_ghost_in_raybox() {
    let raybox = Cartridge::find(CATALOGUE, "raybox").unwrap();
    let shows = |row: &str| {
        let text = format!("game: raybox\nformat: 1\n#X#####\n{row}\n#######");
        let game = ShownRun::new(RunSpec {
            level: LevelChoice::Custom(Level::parse(&text).unwrap().into()),
            ..RunSpec::new(raybox, 0, 0)
        });
        let own = game.pose().unwrap();
        let ghost = Pose { x: own.x * 3, ..own };
        let views = views().filter(|view| !view.map);
        views
            .filter(|&view| picture(&game, view, Some(ghost)) != picture(&game, view, None))
            .count()
    };
    assert_eq!((shows("#>....#"), shows("#>.#..#")), (9, 0));
}

#[test]
fn progress_grows_all_through_a_level() {
    for &cartridge in CATALOGUE {
        let step = if cartridge.levels.len() > 20 { 9 } else { 1 };
        for (index, level) in cartridge.levels.iter().enumerate().step_by(step) {
            let spec = RunSpec {
                stats: Stats { lives: 9, ..Stats::START },
                ..RunSpec::new(cartridge, index, 1)
            };
            let mut best = 0;
            let mut ticks = 0;
            let mut gains = Vec::new();
            let is_won = is_won(Demo::new(spec), |run| {
                ticks = run.clock();
                let progress = run.pose().map_or(0, |pose| pose.progress);
                if progress > best {
                    gains.push(ticks);
                    best = progress;
                }
            });
            assert!(is_won, "{}", level.name());
            let fifths = (0..5).filter(|&fifth| gains.iter().any(|at| at * 5 / ticks == fifth));
            assert!(fifths.count() >= 4, "{}: {gains:?} of {ticks}", level.name());
        }
    }
}
