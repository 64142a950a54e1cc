//! Keys, the sled, and the hazards that each world brings.

use super::*;
use crate::games::specbong::level::{Behaviour, CyclePhase, HazardKind};

fn in_weather(weather: &str, stage: &str) -> Bench {
    Bench::new(&format!("weather: {weather}{stage}"))
}

/// The ticks after which a hazard of `kind` repeats itself, on a long floor.
fn period_of(kind: HazardKind) -> Ticks {
    match &kind.spec().behaviour {
        Behaviour::Patrol(patrol) => {
            2 * (patrol.rest + 2 * patrol.range as u32) * STRIDE / patrol.speed
        }
        Behaviour::Blast(blast) => blast.cycle.length(),
    }
}

/// For how many of the starting times in `0..round` a run to the right is survived.
fn safe_crossings(tiles: &str, round: Ticks) -> Ticks {
    let start = beside_the_start(tiles).at_x(60).game;
    let crosses = |&wait: &Ticks| {
        let mut bench = Bench::of(start.clone());
        bench.wait(wait);
        bench.hold(Right, 130);
        bench.stats().lives == 3
    };
    (0..round).filter(crosses).count() as Ticks
}

#[test]
fn the_cage_opens_only_to_every_key() {
    let mut bench = Bench::new(&FLAT.replace('G', ".").replace("..S....", "K.S.G.K"));
    bench.hold(Right, 80);
    bench.hold(Left, 60);
    assert_eq!((bench.player().tasks.done, bench.player().has_won), (1, false));
    bench.hold(Left, 70);
    bench.hold(Right, 70);
    assert!(bench.player().has_won);
}

#[test]
fn with_a_sled_the_penguin_has_to_be_carried_to_it_and_is_kept_through_a_fall() {
    let mut bench = Bench::new(&FLAT.replace('G', ".").replace("....S....", "E...S...G"));
    bench.hold(Left, 60);
    bench.hold_until(Right, |bench| bench.player().tasks.carries_penguin);
    assert!(!bench.player().has_won);
    bench.roll(1, bench.at().x + 12);
    bench.wait(KNOCKED_OUT + 10);
    assert_eq!((bench.at().x, bench.stats().lives), (116, 2));
    bench.hold(Left, 90);
    assert!(bench.player().has_won);
}

#[test]
fn a_tapped_descent_never_comes_down_on_a_ball() {
    for x in 85..WIDTH {
        let mut bench = Bench::new(TWO_FLOORS).at_x(84);
        let foot = bench.at().y;
        bench.player_mut().climber.at.y -= 40;
        bench.guess(Down, 30);
        bench.roll(1, x);
        bench.hold_until(Buttons::NONE, |bench| bench.at().y == foot || bench.is_out());
        bench.wait(10);
        assert!(!bench.is_out(), "hit by a ball from {x}");
    }
}

#[test]
fn an_owl_and_a_vent_can_be_run_past_for_half_a_second_at_a_time_and_a_saw_never() {
    let owl = safe_crossings("S...W...", period_of(HazardKind::Owl));
    let vent = safe_crossings("S...J...", period_of(HazardKind::Vent));
    assert!((25..200).contains(&owl) && (80..130).contains(&vent), "{owl} {vent}");
    assert_eq!(safe_crossings("S...Z...", period_of(HazardKind::Saw)), 0);
}

#[test]
fn a_saw_is_cleared_by_a_running_jump_and_never_leaves_its_slot() {
    let mut bench = beside_the_start("S...Z...");
    let saw = |bench: &Bench| {
        let stage = &bench.game.rules.stage;
        stage.hazards[0].position(&stage.floors, bench.game.rules.clock).unwrap()
    };
    for _ in 0..300 {
        bench.wait(1);
        assert!((saw(&bench).centre.x - 116).abs() <= 20);
    }
    bench.hold_until(Buttons::NONE, |bench| {
        saw(bench).heading == Side::Left && saw(bench).centre.x == 110
    });
    bench.hold(Buttons::from(Right) | JUMP, 1);
    bench.hold(Right, 100);
    assert_eq!((bench.at().x, bench.stats().lives), (WIDTH - EDGE, 3));
}

#[test]
fn thin_ice_bears_a_runner_drops_a_dawdler_and_heals() {
    let stage = LEDGE.replace("==========..........", "======****==========");
    let mut runner = Bench::new(&stage);
    runner.hold(Right, 100);
    assert!(!runner.is_out() && runner.at().x > 100);
    runner.guess(Left, 60);
    assert_eq!(runner.at().x, 80 + FOOT, "a guessed run stops at the hole");
    runner.wait(u32::from(ICE_HEALS));
    runner.hold(Left, 70);
    assert!(!runner.is_out() && runner.at().x < 48);

    let mut dawdler = Bench::new(&stage).at_x(64);
    dawdler.wait(u32::from(ICE_HOLDS) - 1);
    assert!(!dawdler.is_airborne());
    dawdler.wait(30);
    assert!(dawdler.is_out());
}

#[test]
fn water_drowns_a_climber_who_stays_and_then_starts_again_under_a_key_that_was_missed() {
    let stage = TWO_FLOORS.replace("G.........", "G.......C.").replace("...S", "K..S");
    let mut bench = Bench::new(&format!("flood: 4{stage}")).at_x(84);
    let ground = bench.at().y;
    bench.hold(Up, 90);
    bench.hold(Left, 20);
    bench.hold_until(Buttons::NONE, Bench::is_out);
    assert!(bench.player().flood.unwrap().y < bench.at().y - WAIST);
    bench.wait(KNOCKED_OUT + 1);
    assert_eq!((bench.at().y, bench.player().flood.unwrap().y), (ground - 40, ground + FLOOD_LAG));
}

#[test]
fn wind_lengthens_and_shortens_a_jump_and_never_blows_a_climber_off_a_ledge() {
    let [rest, warning, gust] = [WIND_REST, WIND_WARNING, WIND_GUST];
    let reach = |clock| {
        let mut bench = in_weather("wind", FLAT);
        bench.game.rules.clock = clock;
        bench.hold(Buttons::from(Right) | JUMP, 1);
        bench.flight(Right);
        bench.at().x - 84
    };
    assert_eq!([0, rest + warning, 2 * (rest + warning) + gust].map(reach), [26, 34, 16]);
    let mut bench = in_weather("wind", LEDGE).at_x(70);
    bench.wait(rest + warning + gust - 1);
    assert_eq!((bench.at().x, bench.is_out()), (79 - FOOT, false));
}

#[test]
fn lightning_strikes_a_climber_who_carries_on_and_misses_one_who_heeds_the_mark() {
    let struck = |before: Buttons, after: Buttons| {
        let mut bench = in_weather("lightning", FLAT).at_x(20);
        bench.wait(STRIKE_REST - 20);
        bench
            .hold_until(before, |bench| bench.player().strike.state().phase == CyclePhase::Warning);
        // Half a second goes by before the keys change.
        bench.hold(before, 25);
        bench.hold(after, 50);
        bench.is_out()
    };
    let stand = Buttons::NONE;
    let run = Buttons::from(Right);
    assert_eq!([struck(stand, stand), struck(run, run)], [true; 2]);
    assert_eq!([struck(stand, run), struck(run, stand)], [false; 2]);
}

#[test]
fn a_hailstone_passes_over_a_climber_under_its_arc_and_hits_one_where_it_lands() {
    let hit = |x| {
        let mut bench = Bench::new(FLAT).at_x(x);
        bench.roll(1, 150);
        bench.game.rules.snow.balls[0].bounce = Some(0);
        bench.wait(150);
        bench.stats().lives < 3
    };
    assert_eq!([150 - HAIL_BOUNCE_LENGTH / 2, 150 - HAIL_BOUNCE_LENGTH].map(hit), [false, true]);
}

#[test]
fn a_spring_throws_a_climber_safely_to_the_floor_above() {
    let mut bench = Bench::new(&TWO_FLOORS.replace("S..", "S.^"));
    let foot = bench.at().y;
    bench.hold(Right, 20);
    bench.wait(60);
    assert_eq!((bench.at(), bench.is_out()), (Point::new(44, foot - 40), false));
}
