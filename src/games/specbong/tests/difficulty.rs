//! No boss falls to a player who does not look, and a pilot that makes mistakes pays for them.

use super::*;
use crate::games::specbong::pilot::route::Route;
use crate::machine::Mistakes;
use crate::run::{LazyPlayer, RunSpec, Trial};

#[test]
fn no_lazy_player_beats_a_boss() {
    for index in BOSS_STAGES {
        for player in LazyPlayer::all(CARTRIDGE.actions) {
            for seed in 0..4 {
                let trial = player.play(RunSpec::new(&CARTRIDGE, index, seed));
                assert!(!trial.won, "stage {}, seed {seed}: {player:?}", index + 1);
            }
        }
    }
}

/// Takes the quickest way, and jumps at every bell and mallet, but dodges nothing.
fn run_blindly(mut world: World) -> World {
    let mut pad = Pad::default();
    while world.outcome().is_none() && world.clock < 240 * TICKS_PER_SECOND {
        let World { stage, clock, .. } = &world;
        let player = world.player(Seat::FIRST);
        let mut buttons = Buttons::NONE;
        if !player.climber.is_committed() {
            let targets = Vec::from_iter(player.tasks.targets(stage));
            let route = Route::new(stage, player.holes.pegs, &targets);
            buttons = route.buttons(&player.climber, player.terrain(stage, *clock));
            let has_arrived =
                targets.iter().any(|spot| (spot.at - player.climber.at).manhattan_length() <= FOOT);
            if has_arrived && stage.goal.spec().task.spec().hangs {
                buttons |= JUMP;
            }
        }
        pad = pad.then(buttons);
        world.tick(&[pad], &mut Events::ignored());
    }
    world
}

#[test]
fn three_lives_do_not_carry_a_climber_who_dodges_nothing_past_a_boss() {
    for index in BOSS_STAGES {
        let ends = [0, 1, 2].map(|seed| run_blindly(built_in(index, seed, SOLO).rules));
        assert!(!ends.iter().any(World::is_cleared), "stage {}", index + 1);
        assert!(ends.iter().any(|world| world.players[0].tasks.done > 0), "stage {}", index + 1);
    }
}

#[test]
fn the_nearest_ball_in_front_is_only_misplaced_and_one_behind_may_be_overlooked() {
    let mut bench = Bench::new(FLAT).at_x(60);
    bench.hold(Right, 1);
    for (throw, x) in [(1, 100), (2, 30)] {
        bench.roll(1, x);
        bench.game.rules.snow.balls.last_mut().unwrap().throw = throw;
    }
    let glances = Vec::from_iter((0..200).map(|seed| {
        let mut world = bench.game.rules.clone();
        Pilot::misperceive(&mut world, Mistakes::new(seed, 0));
        world.snow.balls
    }));
    assert!(glances.iter().all(|balls| (balls[0].at.x - 100).abs() < TILE));
    assert!(glances.iter().any(|balls| balls[0].at.x != 100));
    let overlooked = glances.iter().filter(|balls| balls.len() == 1).count();
    assert!((4..40).contains(&overlooked), "{overlooked}");
}

#[test]
fn mistakes_cost_far_more_lives_on_the_last_stage_than_on_the_first() {
    let deaths = |index| -> u32 {
        let play = |seed| Trial::play_with_mistakes(RunSpec::new(&CARTRIDGE, index, seed));
        (0..6).filter_map(play).map(|trial| trial.deaths).sum()
    };
    let [first, last] = [STAGES.start, STAGES.end - 1].map(deaths);
    assert!(first + 4 <= last, "{first} and {last}");
}
