use crate::SUMO;
use crate::pilot::Bot;
use crate::rules::{Ring, Stance};
use halfblock::machine::{Button, Buttons, Events, Outcome, Pad, Pilot, Rules, Seat, Setup, Skill};
use halfblock::testing;

fn start(level: usize, seed: u64) -> Ring {
    Ring::start(&SUMO.levels[level].level(), &Setup::new(seed, &SUMO.modes[0], 2)).unwrap()
}

fn hold(ring: &mut Ring, buttons: [Buttons; 2], ticks: u32) {
    let mut pads = [Pad::default(); 2];
    for _ in 0..ticks {
        pads = [0, 1].map(|index| pads[index].then(buttons[index]));
        ring.tick(&pads, &mut Events::ignored());
    }
}

#[test]
fn the_cartridge_is_sound() {
    testing::check_cartridge(&SUMO);
}

#[test]
fn a_charge_shoves_a_rival_who_stands_and_bounces_off_one_who_braces() {
    for (answer, expected) in [
        (Buttons::NONE, [Stance::Standing, Stance::Reeling]),
        (Button::B.into(), [Stance::Reeling, Stance::Standing]),
    ] {
        let mut ring = start(0, 0);
        hold(&mut ring, [Button::A.into(), Buttons::NONE], 15);
        hold(&mut ring, [Buttons::NONE, answer], 20);
        assert_eq!(ring.wrestlers.map(|wrestler| wrestler.stance), expected);
    }
}

#[test]
fn nobody_can_walk_out_of_the_ring() {
    for level in 0..SUMO.levels.len() {
        let mut ring = start(level, 0);
        hold(&mut ring, [Button::Up.into(), Button::Right.into()], 350);
        assert_eq!(ring.wins, [0, 0]);
        assert_eq!((ring.bout, ring.bow_left), (1, None));
    }
}

#[test]
fn rivals_who_do_nothing_draw_and_share_first_place() {
    let mut ring = start(0, 0);
    hold(&mut ring, [Buttons::NONE; 2], 10_000);
    assert_eq!(ring.outcome(), Some(Outcome::Draw));
    assert!(Seat::all(2).all(|seat| ring.place(seat) == Some(1)));
}

#[test]
fn a_hard_bot_usually_places_above_an_easy_one() {
    let hard = Seat::new(1);
    let mut victories = 0;
    for seed in 0..30 {
        let mut ring = start(seed as usize % SUMO.levels.len(), seed);
        let mut bots =
            [Bot::bot(&ring, Seat::FIRST, Skill::Easy), Bot::bot(&ring, hard, Skill::Hard)];
        while ring.outcome().is_none() {
            let pads = bots.each_mut().map(|bot| bot.pad(&ring));
            ring.tick(&pads, &mut Events::ignored());
        }
        if ring.outcome() == Some(Outcome::Winner(hard)) {
            assert_eq!([ring.place(hard), ring.place(Seat::FIRST)], [Some(1), Some(2)]);
            victories += 1;
        }
    }
    assert!(victories >= 24, "it won {victories} of 30");
}
