//! Onslaught through the key path of a terminal that reports no releases, over a slow link.

use super::typist::Typist;
use halfblock::games::onslaught::{Ace, CARTRIDGE, Onslaught};
use halfblock::machine::{
    Button, Buttons, Cues, Game, Level, Mode, Outcome, Pad, Pilot, Seat, Setup, Sound,
};

const LAG_MS: u64 = 150;
/// The whole fields that pass before a key arrives.
const LAG_FIELDS: u64 = LAG_MS / 20;

#[derive(Clone)]
struct Session {
    game: Onslaught,
    typist: Typist,
    cues: Cues,
}

impl Session {
    fn new(seed: u64) -> Self {
        let level = Level::parse(CARTRIDGE.levels[0]).unwrap();
        let game = Onslaught::start(&level, &Setup::new(seed, Mode::Solo)).unwrap();
        Self { game, typist: Typist::new(CARTRIDGE.scheme, LAG_MS), cues: Cues::default() }
    }

    fn field(&mut self, fingers: impl Into<Buttons>) -> Pad {
        let pad = self.typist.field(fingers);
        self.game.tick(&[pad, Pad::default()], &mut self.cues);
        pad
    }
}

/// The keys to strike so that a pad which would be `coming` becomes `wanted`.
fn keys_for(wanted: Pad, coming: Pad, run_is_stale: bool) -> Buttons {
    let sideways = Buttons::from(Button::Left) | Button::Right;
    let mut keys = wanted.pressed & Button::Jump.into();
    if (wanted.held & sideways).is_empty() && !(coming.held & sideways).is_empty() {
        keys |= Button::Down;
    }
    if run_is_stale {
        // A guessed run stops at ledges, so the key is struck again now and then.
        keys |= wanted.held & sideways;
    }
    keys | (wanted.held - coming.held)
}

#[test]
fn the_first_level_is_won_with_taps_that_arrive_150_ms_late() {
    for seed in 0..4 {
        let mut session = Session::new(seed);
        let mut pilot = Ace::new(&session.game, Seat::One);
        let mut fingers = Buttons::NONE;
        for field in 0..90 * 50 {
            // A player allows for the lag, and acts on where things will be.
            let mut ahead = session.clone();
            for _ in 0..LAG_FIELDS {
                ahead.field(Buttons::NONE);
            }
            let wanted = pilot.pad(&ahead.game);
            fingers = keys_for(wanted, ahead.field(Buttons::NONE), field % 7 == 0) - fingers;
            session.cues = Cues::default();
            session.field(fingers);
            if session.game.status(Seat::One).outcome.is_some() {
                break;
            }
        }
        assert_eq!(session.game.status(Seat::One).outcome, Some(Outcome::Cleared), "seed {seed}");
    }
}

#[test]
fn running_jumping_and_firing_work_together() {
    let mut session = Session::new(1);
    let right = Buttons::from(Button::Right);
    let mut together = 0;
    for field in 0..50 {
        let extra = match field {
            10 => Button::Jump.into(),
            14.. => Button::Fire.into(),
            _ => Buttons::NONE,
        };
        let pad = session.field(right | extra);
        together += u32::from(pad.held.has(Button::Right) && pad.held.has(Button::Fire));
    }
    assert!(together > 25);
    assert!(session.cues.has(Sound::Jump) && session.cues.has(Sound::Shot));
    assert!(!session.cues.has(Sound::Land));
}
