//! The four styles of bot race differently.

use super::*;
use crate::games::specbong::level::ItemKind;
use crate::games::specbong::rules::event::{Event, PlayerEvent};
use crate::machine::BotStyle::{self, *};
use crate::machine::Skill;

/// What one bot did over several races.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    gifts: u32,
    mallets: u32,
    knock_outs: u32,
    finishes: u32,
    ticks_still_on_ladders: Ticks,
}

fn bot(world: &World, seat: Seat, style: BotStyle) -> Pilot {
    let mut bot = Pilot::bot(world, seat, Skill::Normal);
    bot.take_style(style);
    bot
}

/// Races one bot of each style on the stage `index`, and adds to their `tallies`.
fn race(index: usize, tallies: &mut [Tally; 4]) {
    let mut world = built_in(index, index as u64, 4).rules;
    let seats = Seat::all(4).zip(BotStyle::ALL);
    let mut bots = Vec::from_iter(seats.map(|(seat, style)| bot(&world, seat, style)));
    while !world.is_cleared() {
        assert!(world.clock < 20_000, "nobody finished stage {}", index + 1);
        let pads = Vec::from_iter(bots.iter_mut().map(|bot| bot.pad(&world)));
        let mut events = Events::default();
        world.tick(&pads, &mut events);
        for ((tally, player), pad) in tallies.iter_mut().zip(&world.players).zip(pads) {
            let is_still = player.is_playing() && pad.held.is_empty();
            tally.ticks_still_on_ladders +=
                u32::from(is_still && player.climber.ladder().is_some());
        }
        for event in events.as_slice() {
            let Event::Player { seat, event, .. } = event else { continue };
            let tally = &mut tallies[seat.index()];
            match event {
                PlayerEvent::Took(ItemKind::Gift) => tally.gifts += 1,
                PlayerEvent::Took(ItemKind::Mallet) => tally.mallets += 1,
                PlayerEvent::KnockedOut(_) => tally.knock_outs += 1,
                PlayerEvent::Won => tally.finishes += 1,
                _ => {}
            }
        }
    }
}

#[test]
fn each_style_does_far_more_of_one_thing_than_the_others_and_all_can_finish() {
    let mut tallies = [Tally::default(); 4];
    for index in [0, 1, 2, 5, 6, 9, 10, 12] {
        race(index, &mut tallies);
    }
    let stands_out = |style: BotStyle, count: fn(&Tally) -> u32| {
        let own = count(&tallies[style as usize]);
        let mut others = BotStyle::ALL.into_iter().filter(|&other| other != style);
        own > 0 && others.all(|other| 2 * own >= 3 * count(&tallies[other as usize]))
    };
    assert!(stands_out(Hunter, |tally| tally.mallets), "{tallies:#?}");
    assert!(stands_out(Coward, |tally| tally.ticks_still_on_ladders), "{tallies:#?}");
    assert!(stands_out(Glutton, |tally| tally.gifts), "{tallies:#?}");
    assert!(stands_out(Daredevil, |tally| tally.knock_outs), "{tallies:#?}");
    assert!(tallies.iter().all(|tally| tally.finishes >= 3), "{tallies:#?}");
}

/// The ticks that a bot takes over [`TWO_FLOORS`] from several starts, while its rival stands at the
/// height `rival_y`.
fn time_against(style: BotStyle, rival_y: i32) -> Ticks {
    let time_in = |seat: Seat| {
        let mut world = Bench::in_mode(TWO_FLOORS, 4).game.rules;
        for rival in world.players.iter_mut().filter(|player| player.seat != seat) {
            rival.climber = Climber::new(Point::new(WIDTH - EDGE, rival_y));
        }
        let mut bot = bot(&world, seat, style);
        while !world.player(seat).has_won {
            assert!(world.clock < 5000);
            let mut pads = [Pad::default(); 4];
            pads[seat.index()] = bot.pad(&world);
            world.tick(&pads, &mut Events::ignored());
        }
        world.clock
    };
    Seat::all(4).map(time_in).sum()
}

#[test]
fn a_hunter_runs_flat_out_after_a_rival_and_dawdles_in_the_lead() {
    let stage = Bench::new(TWO_FLOORS).game.rules.stage;
    let [above, below] = [stage.penguin.at.y, stage.start.at.y];
    assert!(10 * time_against(Hunter, below) > 11 * time_against(Hunter, above));
    assert_eq!(time_against(Daredevil, below), time_against(Daredevil, above));
}
