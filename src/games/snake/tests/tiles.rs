//! Gates, ice and soft walls.

use super::*;

#[test]
fn the_two_sets_of_gates_are_open_by_turns() {
    // The head reaches column 10 on its fifth step, and column 20 on its fifteenth.
    let lives_after = |column, gate| {
        let mut game = Harness::with("gates: 12", &[(column, 4, gate)]);
        game.steps(16);
        game.lives()
    };
    assert_eq!([lives_after(10, "G"), lives_after(10, "H")], [3, 2]);
    assert_eq!([lives_after(20, "G"), lives_after(20, "H")], [2, 3]);
}

#[test]
fn a_gate_that_shuts_on_a_body_does_no_harm() {
    let mut game = Harness::with("gates: 12", &[(16, 4, "G")]);
    game.steps(13);
    let gate = Point::new(16, 4);
    assert!(game.snake().covers(gate) && game.world.is_gate_shut(gate, game.world.steps));
    game.steps(10);
    assert!(game.lives() == 3 && game.cues.has(Sound::Door));
}

#[test]
fn a_gate_looks_different_open_about_to_shut_and_shut_in_any_colours() {
    for colors in [Colors::Full, Colors::Sixteen, Colors::Mono] {
        let mut game = Harness::with("gates: 20", &[(10, 10, "G")]);
        let [open, warning, shut] =
            [1, 20 - GATE_WARNING as usize, GATE_WARNING as usize].map(|steps| {
                game.steps(steps);
                let frame = game.picture(View { colors, calm: true, ..View::new(View::STANDARD) });
                Vec::from_iter(Rect::new(20, 20, 2, 2).points().map(|at| frame.get(at)))
            });
        assert!(open != warning && warning != shut && shut != open);
    }
}

#[test]
fn a_turn_on_ice_waits_for_the_first_square_beyond_it() {
    let mut game = Harness::with("", &[(6, 4, "~~~~")]);
    game.turns(&[Right, Down]);
    game.steps(4);
    assert_eq!(game.head(), (10, 5));
}

#[test]
fn no_food_appears_on_ice_or_gates_or_behind_boulders() {
    let tiles = [(1, 6, "%"), (1, 2, "~"), (1, 1, "G")].map(|(x, y, mark)| (x, y, mark.repeat(38)));
    let tiles = tiles.each_ref().map(|(x, y, row)| (*x, *y, row.as_str()));
    for seed in 0..20 {
        let world = Harness::new(&altered("fruit: 4\nmice: 1", &tiles), 1, seed).world;
        let food = Vec::from_iter(
            world.item_areas().chain(world.creatures.iter().map(|creature| creature.area)),
        );
        assert_eq!(food.len(), 5);
        assert!(food.into_iter().flat_map(Rect::points).all(|at| (3..6).contains(&at.y)));
    }
}

#[test]
fn a_soft_wall_turns_a_snake_towards_the_longer_run_but_a_dead_end_is_a_crash() {
    let mut game = Harness::with("walls: soft", &[(10, 4, "#")]);
    game.steps(6);
    assert_eq!((game.head(), game.lives()), ((9, 6), 3));
    let mut game = Harness::with("walls: soft", &[(9, 3, "#"), (10, 4, "#"), (9, 5, "#")]);
    game.steps(5);
    assert_eq!((game.head(), game.lives()), ((9, 4), 2));
}
