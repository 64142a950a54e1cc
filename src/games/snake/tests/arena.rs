//! The arena.

use super::*;

const VACANT: Pad = Pad {
    vacant: true,
    held: Buttons::NONE,
    pressed: Buttons::NONE,
    guessed: Buttons::NONE,
    turn: 0,
};

struct Crowd {
    game: Game<SnakeShow>,
    pads: Vec<Pad>,
    cues: Cues,
}

impl Crowd {
    fn new(text: &str, seed: u64) -> Self {
        let world =
            World::start(&Level::parse(text).unwrap(), &Setup::new(seed, &ARENA, 64)).unwrap();
        Self { game: Game::new(world, seed), pads: vec![VACANT; 64], cues: Cues::default() }
    }

    /// An arena with no walls or fruit near its corner, and a moving snake for each of `starts`.
    fn with(starts: &[(usize, (i32, i32), Heading)]) -> Self {
        let mut crowd = Self::new(&open_level(), 0);
        for at in Rect::new(-20, -20, 60, 60).points() {
            crowd.arena_mut().cells.pick(at);
        }
        // No more will sprout while it seems that there is enough.
        let cells = &mut crowd.arena_mut().cells;
        cells.fruit_count = cells.size.area() / ARENA_SQUARES_A_FRUIT;
        for &(seat, (x, y), heading) in starts {
            crowd.pads[seat] = Pad::default();
            crowd.arena_mut().place(Seat::new(seat), Start { head: Point::new(x, y), heading });
            crowd.arena_mut().players[seat].state = SeatState::Moving;
        }
        crowd
    }

    fn arena(&self) -> &Arena {
        let World::Arena(arena) = &self.game.rules else { unreachable!() };
        arena
    }

    fn arena_mut(&mut self) -> &mut Arena {
        let World::Arena(arena) = &mut self.game.rules else { unreachable!() };
        arena
    }

    fn wait(&mut self, ticks: Ticks) {
        for _ in 0..ticks {
            self.game.tick(&self.pads, &mut self.cues);
        }
    }

    fn score(&self, seat: usize) -> u32 {
        self.game.rules.stats(Seat::new(seat)).score
    }

    fn is_on_board(&self, seat: usize) -> bool {
        self.arena().players[seat].is_on_board()
    }

    fn picture(&self, view: View) -> Frame {
        let mut frame = Frame::default();
        self.game.draw(&view, &mut frame);
        frame
    }
}

#[test]
fn a_seat_joins_and_leaves_at_any_moment_and_comes_back_with_no_score() {
    let mut crowd = Crowd::new(&open_level(), 0);
    crowd.wait(10);
    assert!(crowd.arena().snakes().next().is_none() && crowd.cues.drain().next().is_none());
    crowd.pads[40] = Pad::default();
    crowd.wait(2);
    crowd.arena_mut().players[40].score = 70;
    assert!(crowd.is_on_board(40) && crowd.score(40) == 70);
    crowd.pads[40] = VACANT;
    crowd.wait(1);
    assert!(!crowd.is_on_board(40) && !crowd.cues.has(Sound::Death));
    crowd.pads[40] = Pad::default();
    crowd.wait(2);
    assert!(crowd.is_on_board(40) && crowd.score(40) == 0);
}

#[test]
fn a_crashed_snake_turns_into_fruit_pays_its_rival_and_starts_again() {
    for (runner, rival) in [(0, 63), (63, 0)] {
        let mut crowd = Crowd::with(&[(runner, (10, 9), Right), (rival, (13, 9), Up)]);
        let players = &mut crowd.arena_mut().players;
        players[rival].snake.swallow(20);
        players[runner].score = 500;
        crowd.wait(30);
        assert_eq!(
            (crowd.is_on_board(runner), crowd.score(runner), crowd.score(rival)),
            (false, 0, KNOCKOUT_POINTS)
        );
        assert!([9, 12].iter().all(|&x| crowd.arena().cells.fruit_at(Point::new(x, 9)).is_some()));
        crowd.wait(RESPAWN_WAIT);
        assert!(crowd.is_on_board(runner) && crowd.game.rules.outcome().is_none());
    }
}

#[test]
fn a_turn_within_a_step_of_being_blocked_saves_the_snake() {
    let mut crowd = Crowd::with(&[(0, (10, 9), Right)]);
    crowd.arena_mut().cells.set(Point::new(12, 9), Cell::Wall);
    while crowd.arena().players[0].state != SeatState::Stalled {
        crowd.wait(1);
    }
    crowd.pads[0] = press(Down);
    crowd.wait(30);
    assert!(crowd.is_on_board(0) && crowd.arena().players[0].snake.head().at.y > 11);
}

#[test]
fn no_seat_wins_a_head_on_crash_or_a_shared_fruit() {
    for gap in [20, 21] {
        let mut crowd = Crowd::with(&[(0, (10, 9), Right), (1, (gap, 9), Left)]);
        crowd.wait(60);
        assert_eq!(
            [0, 1].map(|seat| (crowd.is_on_board(seat), crowd.arena().players[seat].best)),
            [(false, 0); 2]
        );
    }
    let mut crowd = Crowd::with(&[(0, (10, 9), Right), (1, (10, 11), Right)]);
    let fruit =
        Fruit { kind: FruitKind::Apple, size: FruitSize::Large, corner: Point::new(12, 9), age: 0 };
    assert!(crowd.arena_mut().cells.plant(fruit));
    // It is not surplus, and so cannot wither.
    crowd.arena_mut().cells.fruit_count -= 1;
    crowd.wait(12);
    assert_eq!([crowd.score(0), crowd.score(1)], [50, 50]);
}

#[test]
fn the_camera_keeps_a_whole_snake_in_the_middle_as_it_goes_round_the_edges() {
    for heading in [Left, Up] {
        let mut crowd = Crowd::with(&[(5, (3, 3), heading)]);
        for _ in 0..60 {
            crowd.wait(1);
            let frame = crowd.picture(View { seat: Seat::new(5), ..View::new(View::STANDARD) });
            let middle = Rect::at(frame.window().corner() + Point::new(30, 13), Size::new(20, 20));
            let snake =
                middle.points().filter(|&at| frame.get(at).unwrap().layer() == Layer::Actor);
            assert!(snake.count() >= 28);
        }
        let head = crowd.arena().players[5].snake.head().at;
        assert!(head.x.max(head.y) > 80);
    }
}

#[test]
fn a_larger_window_never_shows_less() {
    let crowd = Crowd::with(&[(0, (10, 9), Right)]);
    let widths = [39, 80, 120, 200, 300, 500]
        .map(|w| crowd.picture(View::new(Size::new(w, w / 2))).size().w);
    assert_eq!(widths, [39, 80, 120, 200, 300, 2 * 160]);
}

#[test]
fn the_squares_always_match_the_snakes_while_a_crowd_comes_and_goes() {
    let levels = CARTRIDGE.levels_of(&ARENA).iter().map(|level| level.text);
    for (seed, text) in (0..).zip(levels.chain([CARTRIDGE.starter])) {
        let mut crowd = Crowd::new(text, seed);
        let mut rng = Rng::new(seed);
        let mut bots: Vec<Option<SnakePilot>> = (0..64).map(|_| None).collect();
        for _ in 0..40 {
            for _ in 0..50 {
                let seat = rng.below(64) as usize;
                let bot = SnakePilot::bot(&crowd.game.rules, Seat::new(seat), Skill::Easy);
                if rng.one_in(50) || bots[seat].is_none() {
                    bots[seat] = bots[seat].is_none().then_some(bot);
                }
                let pad = |bot: &mut Option<SnakePilot>| {
                    bot.as_mut().map_or(VACANT, |bot| Pilot::pad(bot, &crowd.game.rules))
                };
                crowd.pads = bots.iter_mut().map(pad).collect();
                crowd.wait(1);
            }
            assert_consistent(crowd.arena());
            let size = Size::new(rng.between(1, 700), rng.between(1, 400));
            let seat = Seat::new(rng.below(64) as usize);
            let look = rng.pick(&[Look::Blocks, Look::Fine]);
            crowd.picture(View {
                seat,
                look,
                frugality: rng.below(2) as u8,
                large_pixels: rng.one_in(2),
                ..View::new(size)
            });
        }
        assert!(crowd.arena().snakes().count() > 40 && crowd.cues.has(Sound::Bonus));
    }
}

fn assert_consistent(arena: &Arena) {
    let mut segments = 0usize;
    let mut fruit = 0;
    for at in arena.cells.size.points() {
        match arena.cells.get(at) {
            Cell::Snake { seat, serial } => {
                let player = &arena.players[seat.index()];
                assert!(
                    player.is_on_board() && player.snake.body()[player.index_of(serial)].at == at
                );
                segments += 1;
            }
            Cell::Fruit { offset: [0, 0], .. } => fruit += 1,
            _ => {}
        }
    }
    assert_eq!(segments, arena.snakes().map(|(_, player)| player.snake.length()).sum::<usize>());
    assert_eq!(fruit, arena.cells.fruit_count);
}

#[test]
fn a_crash_is_marked_and_named_until_the_snake_starts_again() {
    let causes = [
        ("HIT A WALL", (30, 30), Right, Point::new(18, 9)),
        ("HIT A RIVAL", (13, 9), Up, Point::new(13, 9)),
        ("HEAD-ON CRASH", (14, 9), Left, Point::new(12, 9)),
    ];
    for (cause, rival, heading, hit) in causes {
        let mut crowd = Crowd::with(&[(0, (10, 9), Right), (1, rival, heading)]);
        crowd.arena_mut().cells.set(Point::new(18, 9), Cell::Wall);
        crowd.arena_mut().players[1].snake.swallow(20);
        while crowd.is_on_board(0) {
            crowd.wait(1);
        }
        let frame = crowd.picture(View { calm: true, ..View::new(View::STANDARD) });
        assert!(frame.labels().iter().any(|label| label.text.trim() == cause), "{cause}");
        let world = crowd.arena().cells.size;
        let pixel = (hit + Point::new(world.w, world.h)) * 2 + Point::new(1, 0);
        assert_eq!(frame.get(pixel), Some(Color::cube(5, 0, 0).actor()), "{cause}");
        crowd.wait(RESPAWN_WAIT + 10);
        assert_eq!(crowd.arena().players[0].crash, None);
    }
}

#[test]
fn the_first_meter_is_the_place_by_points() {
    let mut crowd = Crowd::with(&[(0, (10, 9), Right), (1, (10, 12), Right), (9, (10, 15), Right)]);
    crowd.arena_mut().players[9].score = 50;
    crowd.arena_mut().players[0].score = 10;
    let first = |seat| crowd.game.show.meters(&crowd.game.rules, Seat::new(seat))[0].unwrap();
    assert_eq!(
        [9, 0, 1].map(|seat| first(seat).reading),
        [1, 2, 3].map(|place| Reading::OutOf(place, 3))
    );
}

#[test]
fn a_dash_overtakes_a_rival_and_frees_the_squares_that_it_sheds() {
    let mut crowd = Crowd::with(&[(0, (5, 5), Right), (1, (5, 7), Right)]);
    crowd.arena_mut().players[0].snake.swallow(6);
    crowd.wait(50);
    crowd.pads[0] = dash();
    crowd.wait(1);
    crowd.pads[0] = Pad::default();
    crowd.wait(60);
    let arena = crowd.arena();
    let [dasher, rival] = [0, 1].map(|seat| &arena.players[seat].snake);
    assert_eq!(dasher.head().at.x - rival.head().at.x, DASH_SQUARES as i32 / 2);
    let is_dasher = |cell: &&Cell| matches!(cell, Cell::Snake { seat: Seat::FIRST, .. });
    assert_eq!(arena.cells.row(5).iter().filter(is_dasher).count(), START_LENGTH + 6 - DASH_COST);
}
