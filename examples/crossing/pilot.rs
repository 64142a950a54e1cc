//! Plays the frog: it hops up whenever that is safe.

use crate::rules::Road;
use halfblock::machine::{Button, Buttons, Events, Pad, Pilot, Rules, Seat, Ticks};

/// The pilot hops only if it could then sit still for this long.
const SAFE_TICKS: Ticks = 30;

pub struct Hopper {
    pad: Pad,
}

impl Pilot for Hopper {
    type Rules = Road;

    fn new(_road: &Road, _seat: Seat) -> Self {
        Self { pad: Pad::default() }
    }

    fn pad(&mut self, road: &Road) -> Pad {
        // A hop takes a new press, so the button must come up between two hops.
        let hops = self.pad.held.is_empty() && is_hop_safe(road);
        self.pad = self.pad.then(if hops { Button::Up.into() } else { Buttons::NONE });
        self.pad
    }
}

fn is_hop_safe(road: &Road) -> bool {
    let mut future = road.clone();
    future.tick(&[Pad::default().then(Button::Up)], &mut Events::ignored());
    for _ in 0..SAFE_TICKS {
        future.tick(&[Pad::default()], &mut Events::ignored());
    }
    future.frog.y < road.frog.y
}
