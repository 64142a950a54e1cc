//! The rule of each upgrade, and what some do together.

use super::*;
use crate::games::specbong::level::UpgradeKind::{self, *};
use crate::games::specbong::rules::snow::BallMotion;
use crate::machine::Upgrades;

fn holding(kinds: &[UpgradeKind], level: &Level) -> Bench {
    let upgrades = kinds.iter().copied().fold(Upgrades::NONE, Upgrades::with);
    let world = World::start(level, &Setup { upgrades, ..Setup::solo(1) }).unwrap();
    Bench::of(Game::new(world, 1))
}

fn with(kinds: &[UpgradeKind], stage: &str) -> Bench {
    holding(kinds, &parse(stage).unwrap())
}

/// What `measure` gives without any upgrade, and then with `kind`.
fn compare<T>(kind: UpgradeKind, stage: &str, measure: impl Fn(Bench) -> T) -> [T; 2] {
    [with(&[], stage), with(&[kind], stage)].map(measure)
}

/// [`FLAT`] with eight `tiles` from the start on.
fn flat_with(tiles: &str) -> String {
    FLAT.replace("S.......", tiles)
}

/// Whether the climber is knocked out within three seconds of holding `buttons`.
fn is_hurt(mut bench: Bench, buttons: impl Into<Buttons> + Copy) -> bool {
    bench.hold(buttons, 3 * TICKS_PER_SECOND);
    bench.stats().lives < Stats::START.lives
}

fn jump_a_ball(bench: &mut Bench) {
    bench.roll(1, bench.at().x + 18);
    bench.hold(JUMP, 1);
    bench.wait(60);
}

fn distance_of_slide(mut bench: Bench) -> i32 {
    bench.hold(Right, 20);
    let let_go_at = bench.at().x;
    bench.wait(40);
    bench.at().x - let_go_at
}

#[test]
fn wings_give_one_more_jump_which_can_turn_back() {
    let mut bench = with(&[Wings], FLAT);
    let start = bench.at();
    let mut highest = start.y;
    // The third press comes at the top of the second jump, and does nothing.
    for _ in 0..3 {
        bench.hold(JUMP, 1);
        bench.wait(APEX as Ticks - 1);
        highest = highest.min(bench.at().y);
    }
    assert_eq!(start.y - highest, 4 * TILE + FLAP_LIFT);
    bench.wait(60);
    bench.hold(Buttons::from(Right) | JUMP, 10);
    bench.wait(1);
    bench.hold(Buttons::from(Left) | JUMP, 1);
    bench.flight(Buttons::NONE);
    assert!(bench.at().x < start.x && !bench.is_out());
}

#[test]
fn wings_reach_a_floor_four_rows_up_unless_it_is_a_bosss_perch() {
    let stage = "
        G.......Y...........
        ====================
        ....................
        ....................
        .M................S.
        ====================";
    let rises = ["", "goal: mallets"].map(|goal| {
        let mut bench = with(&[Wings], &format!("{goal}{stage}"));
        let start = bench.at();
        for _ in 0..2 {
            bench.hold(JUMP, 1);
            bench.wait(APEX as Ticks - 1);
        }
        bench.wait(50);
        start.y - bench.at().y
    });
    assert_eq!(rises, [4 * TILE, 0]);
}

#[test]
fn the_pilot_flies_past_a_short_ladder() {
    let stage = TWO_FLOORS.replacen("    ..........H.........\n", "", 1);
    let has_climbed = compare(Wings, &stage, |mut bench| {
        let mut has_climbed = false;
        bench.let_pilot_play(|bench| has_climbed |= bench.climber().ladder().is_some());
        assert_eq!(bench.outcome(), Some(Outcome::Cleared));
        has_climbed
    });
    assert_eq!(has_climbed, [true, false]);
}

#[test]
fn a_late_beat_of_wings_breaks_a_fall() {
    let mut bench = with(&[Wings], LEDGE);
    let ground = bench.game.rules.stage.penguin.at.y;
    bench.hold_until(Right, |bench| bench.at().y > ground - WAIST);
    bench.hold(JUMP, 1);
    assert!(!is_hurt(bench, Buttons::NONE));
}

#[test]
fn wings_drain_the_bonus_twice_as_fast() {
    let losses = compare(Wings, &FLAT.replace(".G.", "YG."), |mut bench| {
        bench.hold_until(Buttons::NONE, |bench| bench.game.rules.bonus < BONUS);
        BONUS - bench.game.rules.bonus
    });
    assert_eq!(losses, [BONUS_STEP, 2 * BONUS_STEP]);
}

#[test]
fn a_toolbox_and_a_dare_have_their_price_in_throws() {
    let throwing = |kind| compare(kind, FLAT, |bench| bench.game.rules.stage.throwing);
    assert_eq!(throwing(Toolbox).map(|throwing| throwing.ladders), [0, 25]);
    assert_eq!(throwing(Dare).map(|throwing| throwing.pairs), [0, 50]);
}

#[test]
fn skates_run_faster_and_slide_unless_there_are_crampons() {
    let distances = compare(Skates, FLAT, |mut bench| {
        bench.hold(Right, 40);
        bench.at().x - 84
    });
    assert_eq!(distances, [30, 40]);
    assert_eq!(compare(Skates, FLAT, distance_of_slide), [0, 9]);
    assert_eq!(distance_of_slide(with(&[Skates, Crampons], FLAT)), 0);
}

#[test]
fn crampons_grip_on_ice_and_belts_and_in_wind_and_thin_ice_holds_them() {
    let floored = |floor: &str| FLAT.replace(&"=".repeat(20), floor);
    let stages = [floored(&"~".repeat(20)), floored(&">".repeat(20))];
    for stage in stages {
        let [plain, gripping] = compare(Crampons, &stage, distance_of_slide);
        assert!(plain > 0 && gripping == 0, "{stage}");
    }
    let distances = compare(Crampons, &floored(&"<".repeat(20)), |mut bench| {
        bench.hold(Right, 40);
        bench.at().x - 84
    });
    assert_eq!(distances, [20, 40]);
    let is_blown = |mut bench: Bench| {
        bench.wait(200);
        bench.at().x != 84
    };
    assert_eq!(compare(Crampons, &format!("weather: wind{FLAT}"), is_blown), [true, false]);
    let falls_in = |bench: Bench| is_hurt(bench.at_x(112), Buttons::NONE);
    assert_eq!(compare(Crampons, &floored("============****===="), falls_in), [true, false]);
}

#[test]
fn a_monkeys_grip_climbs_twice_as_fast_and_keeps_the_mallet_swinging() {
    let climbs = compare(MonkeyGrip, TWO_FLOORS, |bench| {
        let mut bench = bench.at_x(84);
        let foot = bench.at().y;
        bench.player_mut().mallet = MALLET_TIME;
        bench.hold(Up, 21);
        (foot - bench.at().y, bench.player().is_swinging())
    });
    assert_eq!(climbs, [(10, false), (20, true)]);
}

#[test]
fn a_toolbox_mends_a_broken_ladder() {
    let is_climbed = compare(Toolbox, &TWO_FLOORS.replacen('H', "X", 1), |bench| {
        let mut bench = bench.at_x(84);
        bench.hold(Up, 20);
        bench.climber().ladder().is_some()
    });
    assert_eq!(is_climbed, [false, true]);
}

/// Jumps too soon, so as to come down on a ball.
fn land_on_a_ball(mut bench: Bench) -> Bench {
    bench.roll(1, bench.at().x + 32);
    bench.hold(JUMP, 1);
    bench.wait(36);
    bench
}

#[test]
fn spiked_boots_bounce_off_a_ball_but_do_not_stop_one_that_is_run_into() {
    let [plain, spiked] = compare(SpikedBoots, FLAT, land_on_a_ball);
    assert!(plain.is_out() && !spiked.is_out() && spiked.is_airborne());
    assert_eq!((spiked.balls().count(), spiked.stats().score), (0, SMASH_POINTS));
    let mut bench = with(&[SpikedBoots], FLAT);
    bench.roll(1, 120);
    assert!(is_hurt(bench, Right));
}

#[test]
fn a_sledgehammer_wrecks_each_hazard_for_good() {
    for mark in ["Z", "J", "W"] {
        let mut bench = with(&[Sledgehammer], &flat_with(&format!("S....{mark}..")));
        bench.hold_until(Right, |bench| bench.at().x >= 124);
        bench.wait(2 * MALLET_TIME);
        assert_eq!(bench.stats(), Stats { score: SMASH_POINTS, ..Stats::START }, "{mark}");
    }
}

#[test]
fn a_lamplighter_gets_one_mallet_from_a_lantern() {
    let [plain, mut lamplighter] = compare(Lamplighter, &flat_with("S.C....."), |mut bench| {
        bench.hold(Right, 20);
        bench
    });
    assert!(!plain.player().is_swinging() && lamplighter.player().is_swinging());
    lamplighter.wait(MALLET_TIME);
    assert!(!lamplighter.player().is_swinging());
}

#[test]
fn a_hurdler_earns_a_mallet_with_the_third_ball() {
    let mut bench = with(&[Hurdler], FLAT);
    let has_mallet = [(); 3].map(|()| {
        jump_a_ball(&mut bench);
        bench.player().is_swinging()
    });
    assert_eq!(has_mallet, [false, false, true]);
}

#[test]
fn on_a_hot_streak_a_stomp_gives_a_mallet_and_a_smash_prolongs_it() {
    let mut bench = land_on_a_ball(with(&[HotStreak, SpikedBoots], FLAT));
    bench.wait(20);
    let before = bench.player().mallet;
    bench.roll(1, bench.at().x + 4);
    bench.wait(1);
    assert!(before > 0);
    assert_eq!(bench.player().mallet, before - 1 + STREAK_MALLET_TIME);
}

#[test]
fn smashing_for_ever_stops_paying() {
    let mut bench = with(&[Sledgehammer, HotStreak], FLAT);
    for _ in 0..3 * PAID_SMASHES {
        bench.roll(1, bench.at().x + 4);
        bench.wait(50);
    }
    assert_eq!(
        bench.stats(),
        Stats { score: u32::from(PAID_SMASHES) * SMASH_POINTS, ..Stats::START }
    );
}

#[test]
fn firecrackers_smash_the_balls_that_are_about_when_a_key_is_taken_and_no_later_ones() {
    let balls_left = compare(Firecrackers, &flat_with("S.K....."), |mut bench| {
        bench.roll(1, 60);
        bench.hold(Right, 15);
        bench.roll(1, 60);
        bench.wait(1);
        bench.balls().count()
    });
    assert_eq!(balls_left, [2, 1]);
}

#[test]
fn a_hard_hat_is_not_lost_while_a_late_key_may_save_it() {
    let keeps_hat = |awaited: Seat| {
        let mut bench = with(&[HardHat], FLAT);
        bench.roll(1, 110);
        for _ in 0..2 * HAT_SAFETY {
            let mut events = crate::machine::Events::awaiting(awaited);
            bench.game.rules.tick(&[Pad::default()], &mut events);
        }
        bench.player().upgrade_state.wears_hat(&bench.climber())
    };
    assert_eq!([Seat::FIRST, Seat::new(1)].map(keeps_hat), [true, false]);
}

#[test]
fn a_hard_hat_takes_one_hit_and_no_fall() {
    let mut bench = with(&[HardHat], FLAT);
    let lives = [(); 2].map(|()| {
        bench.roll(1, 110);
        bench.wait(2 * HAT_SAFETY);
        bench.stats().lives
    });
    assert_eq!(lives, [3, 2]);
    assert!(is_hurt(with(&[HardHat], LEDGE), Right));
}

#[test]
fn an_umbrella_breaks_a_fall_and_keeps_off_what_drops_but_not_what_rolls() {
    assert_eq!(compare(Umbrella, LEDGE, |bench| is_hurt(bench, Right)), [true, false]);
    let under_icicle = TWO_FLOORS.replacen("..........H", "...V......H", 1);
    let stands = |bench| is_hurt(bench, Buttons::NONE);
    assert_eq!(compare(Umbrella, &under_icicle, stands), [true, false]);
    let has_ball_dropped_on_it = |mut bench: Bench| {
        let ball = Ball::on(1, 84, &bench.game.rules.stage);
        let at = ball.at - Point::new(0, 40);
        bench.game.rules.snow.balls.push(Ball { at, motion: BallMotion::Falling, ..ball });
        stands(bench)
    };
    assert_eq!(compare(Umbrella, FLAT, has_ball_dropped_on_it), [true, false]);
    let mut bench = with(&[Umbrella], FLAT);
    bench.roll(1, 120);
    assert!(stands(bench));
}

#[test]
fn a_rucksack_smashes_balls_only_on_a_ladder() {
    let is_hurt_after_climbing = |ticks| {
        compare(Rucksack, TWO_FLOORS, |bench| {
            let mut bench = bench.at_x(84);
            bench.hold(Up, ticks);
            bench.roll(1, 120);
            is_hurt(bench, Buttons::NONE)
        })
    };
    assert_eq!(is_hurt_after_climbing(4), [true, false]);
    assert_eq!(is_hurt_after_climbing(0), [true, true]);
}

#[test]
fn a_robin_takes_one_ball_and_then_has_to_rest() {
    for (pause, is_second_stopped) in [(50, false), (ROBIN_REST + 50, true)] {
        let mut bench = with(&[Robin], FLAT);
        bench.roll(1, 140);
        bench.wait(pause);
        assert_eq!(bench.stats(), Stats { score: SMASH_POINTS, ..Stats::START });
        bench.roll(1, 140);
        assert_eq!(is_hurt(bench, Buttons::NONE), !is_second_stopped);
    }
}

#[test]
fn a_magnet_takes_a_key_through_a_floor_and_leaves_a_mallet() {
    let stage = TWO_FLOORS.replace("G...", "G..K").replace("S...", "S..M");
    let [plain, magnet] = compare(Magnet, &stage, |mut bench| {
        bench.wait(5);
        *bench.player()
    });
    assert_eq!((plain.tasks.done, magnet.tasks.done, magnet.mallet), (0, 1, 0));
}

#[test]
fn a_full_sack_gives_a_life_up_to_a_limit_and_each_gift_hurries_the_yetis() {
    for (lives, lives_after) in [(3, 4), (SACK_MOST_LIVES, SACK_MOST_LIVES)] {
        let mut bench = with(&[Sack], &flat_with("S.$...$."));
        bench.player_mut().stats.lives = lives;
        bench.hold(Right, 20);
        assert_eq!((bench.stats().lives, bench.game.rules.snow.speed_up), (lives, SACK_SPEED_UP));
        bench.hold(Right, 100);
        assert_eq!(bench.stats().lives, lives_after);
    }
}

#[test]
fn a_dare_doubles_the_points_and_the_bonus() {
    let [plain, dared] = compare(Dare, &TWO_FLOORS.replace("S...", "S.$."), |mut bench| {
        bench.let_pilot_play(|_| {});
        bench.stats().score
    });
    assert_eq!([plain, dared], [1, 2].map(|times| times * (GIFT_POINTS + BONUS)));
}

#[test]
fn what_is_worn_is_in_the_picture() {
    for kind in [Wings, Skates, SpikedBoots, HardHat, Umbrella, Rucksack, Robin, Sack] {
        let [plain, worn] = compare(kind, FLAT, |mut bench| {
            bench.hold(JUMP, 10);
            picture(&bench.game, View::new(View::STANDARD))
        });
        assert_ne!(plain, worn, "{kind:?}");
    }
}

#[test]
fn the_pilot_wins_with_each_upgrade_and_wins_a_whole_lap_with_them_all() {
    let alone = UpgradeKind::ALL.chunks(1).zip(0..);
    let together = (0..10).map(|depth| (&UpgradeKind::ALL[..], depth));
    for (kinds, depth) in alone.chain(together) {
        let mut bench = holding(kinds, &draft(kinds.len() as u64, depth));
        bench.let_pilot_play(|_| {});
        assert_eq!(
            bench.outcome(),
            Some(Outcome::Cleared),
            "depth {}: {:?}",
            depth + 1,
            bench.player()
        );
    }
}
