//! The three strengths of bot.

use super::*;

const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];

/// Plays bots of `skills` to an outcome or for `ticks`, and shows `watch` each tick.
fn play(
    text: &str,
    setup: &Setup,
    skills: &[Skill],
    ticks: Ticks,
    mut watch: impl FnMut(&World),
) -> World {
    let mut world = World::start(&Level::parse(text).unwrap(), setup).unwrap();
    let seats = Seat::all(skills.len()).zip(skills);
    let mut bots = Vec::from_iter(seats.map(|(seat, &skill)| SnakePilot::bot(&world, seat, skill)));
    for _ in 0..ticks {
        let pads = Vec::from_iter(bots.iter_mut().map(|bot| Pilot::pad(bot, &world)));
        world.tick(&pads, &mut Events::ignored());
        watch(&world);
        if world.outcome().is_some() {
            break;
        }
    }
    world
}

#[test]
fn the_stronger_bot_wins_most_duels_from_either_seat() {
    for (weak, strong) in [(0, 1), (1, 2), (0, 2)] {
        let wins = (0..).zip(texts()).filter(|&(seed, text)| {
            let seat = seed as usize % 2;
            let skills = [0, 1].map(|each| SKILLS[if each == seat { strong } else { weak }]);
            let world = play(text, &Setup::new(seed, &DUEL, 2), &skills, 5 * MINUTE, |_| {});
            world.outcome() == Some(Outcome::Winner(Seat::new(seat)))
        });
        let wins = wins.count();
        assert!(wins >= 16, "{strong} beat {weak} {wins} times in 25");
    }
}

#[test]
fn in_the_arena_stronger_bots_keep_higher_scores_and_even_easy_ones_eat() {
    let (skills, mut totals) = (SKILLS.repeat(6), [0; 3]);
    let text = CARTRIDGE.levels_of(&ARENA)[0].text;
    play(text, &Setup::new(1, &ARENA, skills.len()), &skills, 3 * MINUTE, |world| {
        for seat in Seat::all(skills.len()) {
            totals[seat.index() % 3] += u64::from(world.stats(seat).score);
        }
    });
    let means = totals.map(|total| total / u64::from(6 * 3 * MINUTE));
    assert!(100 < means[0] && means[0] < means[1] && means[1] < means[2], "{means:?}");
}

#[test]
fn a_bot_can_take_any_seat_at_any_moment() {
    for (text, mode) in
        [(CARTRIDGE.levels[19].text, &DUEL), (CARTRIDGE.levels_of(&ARENA)[3].text, &ARENA)]
    {
        let mut presses = 0;
        play(text, &Setup::new(2, mode, 4), &[Skill::Easy; 4], 1_500, |world| {
            let pads = Seat::all(4)
                .map(|seat| Pilot::pad(&mut SnakePilot::bot(world, seat, Skill::Hard), world));
            presses += pads.filter(|pad| !pad.pressed.is_empty()).count();
        });
        assert!(presses > 0);
    }
}

/// What one bot did, summed over the ticks that it was under way.
#[derive(Clone, Copy, Debug, Default)]
struct Habits {
    ticks: u64,
    dashing: u64,
    length: u64,
    /// The ticks with another head within four squares.
    close: u64,
}

/// The habits of each style, in the order of [`BotStyle::ALL`], per thousand ticks.
fn habits(games: impl Iterator<Item = (&'static str, Setup)>, seats: usize) -> [Habits; 4] {
    let mut habits = [Habits::default(); 4];
    for (text, setup) in games {
        let style_of = |seat: Seat| (seat.index() + setup.seed as usize) % 4;
        let mut world = World::start(&Level::parse(text).unwrap(), &setup).unwrap();
        let mut bots = Vec::from_iter(Seat::all(seats).map(|seat| {
            let mut bot = SnakePilot::bot(&world, seat, Skill::Hard);
            Pilot::take_style(&mut bot, BotStyle::ALL[style_of(seat)]);
            bot
        }));
        for _ in 0..MINUTE {
            let pads = Vec::from_iter(bots.iter_mut().map(|bot| Pilot::pad(bot, &world)));
            world.tick(&pads, &mut Events::ignored());
            let snakes: Vec<(Seat, &Snake)> = match &world {
                World::Classic(duel) if duel.phase != Phase::Playing => continue,
                World::Classic(duel) => {
                    duel.playing().map(|player| (player.seat, &player.snake)).collect()
                }
                World::Arena(arena) => {
                    arena.snakes().map(|(seat, player)| (seat, &player.snake)).collect()
                }
            };
            for &(seat, snake) in &snakes {
                let is_close = |&(other, rival): &(Seat, &Snake)| {
                    other != seat && (rival.head().at - snake.head().at).manhattan_length() <= 4
                };
                let habit = &mut habits[style_of(seat)];
                habit.ticks += 1;
                habit.dashing += u64::from(snake.is_dashing());
                habit.length += snake.full_length() as u64;
                habit.close += u64::from(snakes.iter().any(is_close));
            }
        }
    }
    habits.map(|Habits { ticks, dashing, length, close }| {
        let [dashing, length, close] = [dashing, length, close].map(|sum| 1000 * sum / ticks);
        Habits { ticks, dashing, length, close }
    })
}

#[test]
fn each_style_stands_out_in_its_own_habit() {
    let duels = (0..12).map(|seed| (endless(), Setup::new(seed, &DUEL, 4)));
    let meadow = CARTRIDGE.levels_of(&ARENA)[0].text;
    let arenas = (0..2).map(|seed| (meadow, Setup::new(seed, &ARENA, 24)));
    for all in [habits(duels, 4), habits(arenas, 24)] {
        let [hunter, coward, glutton, daredevil] = all;
        let count =
            |is_so: &dyn Fn(&Habits) -> bool| all.iter().filter(|&each| is_so(each)).count();
        assert_eq!(count(&|each| each.close >= hunter.close), 1, "{all:?}");
        assert_eq!(count(&|each| each.close <= coward.close), 1, "{all:?}");
        assert_eq!(count(&|each| each.length >= glutton.length), 1, "{all:?}");
        assert_eq!(count(&|each| each.dashing >= daredevil.dashing), 1, "{all:?}");
        assert!(hunter.close > 2 * coward.close && glutton.dashing == 0, "{all:?}");
    }
}
