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
        assert!(wins >= 14, "{strong} beat {weak} {wins} times in 21");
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
