//! What a player is shown and told: goals, places, refusals and the causes of knock-outs.

use super::*;

fn screen(bench: &Bench, map: bool) -> Frame {
    picture(&bench.game, View { map, ..View::new(View::STANDARD) })
}

fn says(bench: &Bench, words: &str) -> bool {
    has_label(&screen(bench, false), words)
}

fn has_label(frame: &Frame, words: &str) -> bool {
    frame.labels().iter().any(|label| label.text.as_str() == words)
}

fn under_a_lob() -> Bench {
    let mut bench = Bench::new(FLAT);
    bench.player_mut().strike.provoke();
    bench
}

fn under_lightning() -> Bench {
    Bench::new(&format!("weather: lightning{FLAT}"))
}

#[test]
fn every_knock_out_is_named_in_the_picture_and_on_the_map_while_the_climber_lies_there() {
    let before_a_ball = |bounce| {
        let mut bench = Bench::new(FLAT).at_x(86);
        bench.roll(1, 150);
        bench.game.rules.snow.balls[0].bounce = bounce;
        bench
    };
    let icicle = TWO_FLOORS.replacen("..........H.........", "...V......H.........", 1);
    let pit = FLAT.replace("====================", "============__======");
    let deaths = [
        ("SNOWBALL!", before_a_ball(None), Buttons::NONE),
        ("HAILSTONE!", before_a_ball(Some(0)), Buttons::NONE),
        ("ICICLE!", Bench::new(&icicle), Buttons::NONE),
        ("SAW!", beside_the_start("S.Z....."), Buttons::NONE),
        ("OWL!", beside_the_start("SW......"), Buttons::NONE),
        ("STEAM!", beside_the_start("SJ......").at_x(92), Buttons::NONE),
        ("LIGHTNING!", under_lightning(), Buttons::NONE),
        ("LOBBED BALL!", under_a_lob(), Buttons::NONE),
        ("DROWNED!", Bench::new(&format!("flood: 4{FLAT}")), Buttons::NONE),
        ("FELL TOO FAR!", Bench::new(LEDGE), Right.into()),
        ("FELL TOO FAR!", Bench::new(&pit), Right.into()),
    ];
    for (words, mut bench, buttons) in deaths {
        bench.hold_until(buttons, Bench::is_out);
        while bench.is_out() {
            assert!(says(&bench, words) && has_label(&screen(&bench, true), words), "{words}");
            bench.wait(1);
        }
        assert!(!says(&bench, words));
    }
}

#[test]
fn a_strike_that_hits_stays_in_the_picture_until_the_climber_is_back() {
    for mut bench in [under_lightning(), under_a_lob()] {
        bench.hold_until(Buttons::NONE, Bench::is_out);
        let target = bench.at() / UNITS_PER_PIXEL - Point::new(0, 1);
        let is_struck =
            |bench: &Bench| screen(bench, false).get(target).unwrap().color().luma() > 200;
        bench.wait(KNOCKED_OUT);
        assert!(is_struck(&bench));
        bench.wait(1);
        assert!(!bench.is_out() && !is_struck(&bench));
    }
}

#[test]
fn a_mallet_rings_off_whatever_it_cannot_break() {
    for tiles in ["S...Z...", "S...W...", "S.Y....."] {
        let mut bench = beside_the_start(tiles).at_x(100);
        bench.player_mut().climber.facing = Side::Right;
        bench.player_mut().mallet = MALLET_TIME;
        bench.player_mut().safety = MALLET_TIME;
        bench.hold_until(Buttons::NONE, |bench| bench.cues.has(Sound::Ricochet));
        assert!(says(&bench, "TOO TOUGH!") && bench.player().mallet > 0, "{tiles}");
    }
}

#[test]
fn a_locked_cage_and_a_second_bucket_refuse_aloud_but_not_on_every_tick() {
    let caged = FLAT.replace('G', "K").replace("S...", "S..G");
    let boiler = format!("goal: boiler{}", FLAT.replace(".G.", "YGF").replace("S...", "S.OO"));
    for (stage, words) in [(caged, "LOCKED"), (boiler, "HANDS FULL")] {
        let mut bench = Bench::new(&stage);
        bench.hold_until(Right, |bench| bench.cues.has(Sound::Locked));
        bench.wait(30);
        assert!(says(&bench, words));
        assert_eq!(bench.cues.drain().filter(|cue| cue.sound == Sound::Locked).count(), 1);
    }
}

#[test]
fn the_first_meter_of_every_racer_is_their_place_all_through_the_race() {
    let mut bench = Bench::in_mode(TWO_FLOORS, 3);
    let places = |bench: &Bench| {
        let first = |seat| bench.game.show.meters(&bench.game.rules, seat)[0].unwrap().label;
        Vec::from_iter(Seat::all(3).map(first))
    };
    assert_eq!(places(&bench), ["1ST"; 3]);
    let penguin = bench.game.rules.stage.penguin.at;
    bench.game.rules.players[1].climber = Climber::new(penguin + Point::new(100, 0));
    bench.wait(1);
    assert_eq!(places(&bench), ["2ND", "1ST", "2ND"]);
    bench.game.rules.players[2].climber = Climber::new(penguin);
    for ticks in [1, FINISH_COUNTDOWN] {
        bench.wait(ticks);
        assert_eq!(places(&bench), ["3RD", "2ND", "1ST"]);
    }
}

#[test]
fn each_stage_gives_its_own_goal_alone_and_in_a_race() {
    for index in STAGES {
        for seats in [SOLO, RACE] {
            let game = built_in(index, 0, seats);
            let goal = game.show.goal(&game.rules).unwrap();
            let stage = &game.rules.stage;
            let subject = match stage.goal {
                Goal::Climb => "penguin",
                Goal::Pegs => "peg ",
                Goal::Boiler => "coal",
                Goal::Bells => "bell",
                Goal::Mallets => "mallet",
            };
            assert!(goal.contains(subject) && goal.len() <= 60, "{goal}");
            assert_eq!(goal.contains("penguin"), !stage.goal.has_boss(), "{goal}");
            assert_eq!(
                goal.contains("key"),
                !stage.goal.has_boss() && stage.task_count > 0,
                "{goal}"
            );
            assert_eq!(goal.contains("sled"), stage.sled.is_some(), "{goal}");
            assert_eq!(goal.starts_with("Be first"), seats == RACE, "{goal}");
        }
    }
}
