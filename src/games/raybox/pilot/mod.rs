//! Plays by pad: it fights what it sees, gathers what is near, and otherwise heads for the exit.
//! It decides on an [`Intent`], and then carries that out with a joypad or with plain keys.

mod fighter;
mod fingers;
mod intent;
mod navigator;
mod reflexes;

use super::level::Fixed;
use super::rules::{FIRE, Phase, Player, STRAFE_LEFT, STRAFE_RIGHT, World};
use crate::machine::{self, Button, Buttons, Keys, Pad, Seat, Skill};
use fighter::Fighter;
use fingers::next_key;
use intent::Intent;
use navigator::{Navigator, gaze};
use reflexes::Reflexes;

pub struct Pilot {
    seat: Seat,
    pad: Pad,
    reflexes: Reflexes,
    navigator: Navigator,
    fighter: Fighter,
}

impl machine::Pilot for Pilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        Self {
            seat,
            pad: Pad::default(),
            reflexes: Reflexes::PILOT,
            navigator: Navigator::new(world.player(seat)),
            fighter: Fighter::default(),
        }
    }

    fn bot(world: &World, seat: Seat, skill: Skill) -> Self {
        Self { reflexes: Reflexes::of(skill), ..Self::new(world, seat) }
    }

    fn pad(&mut self, world: &World) -> Pad {
        let me = world.player(self.seat);
        let intent = self.decide(world, me);
        let mut held = Buttons::NONE;
        if let Some(way) = intent.go {
            let (ahead, aside) = (way.dot(me.angle.facing()), way.dot(me.angle.facing().right()));
            let along = |amount: Fixed, less, more| {
                (amount.abs() > Fixed::percent(42)).then_some(if amount > Fixed::ZERO {
                    more
                } else {
                    less
                })
            };
            held =
                [along(ahead, Button::Down, Button::Up), along(aside, STRAFE_LEFT, STRAFE_RIGHT)]
                    .into_iter()
                    .flatten()
                    .collect();
        }
        if intent.fire {
            held |= FIRE;
        }
        held |= Buttons::from_iter(intent.press) - self.pad.held;
        // A hand on a mouse speeds up and slows down.
        let look = if intent.fighting { intent.face } else { gaze(world, me, &intent) };
        let fastest = self.reflexes.fastest_turn;
        let wish = (me.angle.turn_to(look) / 7).clamp(-fastest, fastest);
        let turn = (i32::from(self.pad.turn) + wish) / 2;
        self.pad = Pad { turn: turn as i16, ..self.pad.then(held) };
        self.pad
    }

    fn fingers(&mut self, world: &World, keys: &dyn Keys) -> Buttons {
        let me = world.player(self.seat);
        Buttons::from_iter(next_key(world, me, &self.decide(world, me), keys))
    }
}

impl Pilot {
    fn decide(&mut self, world: &World, me: &Player) -> Intent {
        if !me.is_alive() || world.phase != Phase::Playing {
            return Intent::facing(me.angle);
        }
        match self.fighter.decide(world, me, &self.reflexes) {
            Some(intent) => {
                self.navigator.forget();
                intent
            }
            None => self.navigator.decide(world, me, self.reflexes.polite),
        }
    }
}
