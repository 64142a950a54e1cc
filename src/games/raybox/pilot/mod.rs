//! Plays by pad: it fights what it sees, gathers what is near, and otherwise heads for the exit.
//! It decides on an [`Intent`], and then carries that out with a joypad or with plain keys.

mod evasion;
mod fighter;
mod intent;
mod keyboard;
mod navigator;
mod perception;
mod temperament;

use super::rules::{FIRE, Monster, Phase, Player, STRAFE_LEFT, STRAFE_RIGHT, State, World};
use crate::machine::{self, BotStyle, Button, Buttons, Fixed, Keys, Mistakes, Pad, Seat, Skill};
use fighter::{Fighter, Reflexes};
use intent::Intent;
use navigator::{Navigator, most_open_view};
use temperament::Temperament;

/// A direction is pressed if at least this share of the wanted movement is along it.
const LEAST_SHARE_TO_PRESS: Fixed = Fixed::percent(42);

pub struct Pilot {
    seat: Seat,
    last_pad: Pad,
    reflexes: Reflexes,
    temperament: Temperament,
    navigator: Navigator,
    fighter: Fighter,
}

impl machine::Pilot for Pilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        Self {
            seat,
            last_pad: Pad::default(),
            reflexes: Reflexes::PILOT,
            temperament: Temperament::EVEN,
            navigator: Navigator::new(world.player(seat)),
            fighter: Fighter::default(),
        }
    }

    fn bot(world: &World, seat: Seat, skill: Skill) -> Self {
        let mut bot = Self::new(world, seat);
        bot.reflexes = Reflexes::OF_BOTS.get(skill);
        bot.navigator.waits_for_partners = true;
        bot
    }

    fn take_style(&mut self, style: BotStyle) {
        self.temperament = Temperament::of_style(style);
        self.navigator.temperament = self.temperament;
    }

    fn misperceive(world: &mut World, mistakes: Mistakes) {
        perception::misperceive(world, mistakes);
    }

    fn pad(&mut self, world: &World) -> Pad {
        let me = world.player(self.seat);
        let intent = self.decide(world, me);
        let held = self.buttons_for(me, &intent);
        let turn = self.turn_for(world, me, &intent);
        self.last_pad = Pad { turn, ..self.last_pad.then(held) };
        self.last_pad
    }

    fn fingers(&mut self, world: &World, keys: &dyn Keys) -> Buttons {
        let me = world.player(self.seat);
        let intent = self.decide(world, me);
        Buttons::from_iter(keyboard::next_key(world, me, &intent, keys))
    }
}

impl Pilot {
    fn decide(&mut self, world: &World, me: &Player) -> Intent {
        if !me.is_alive() || world.phase != Phase::Playing {
            return Intent::facing(me.angle);
        }
        let is_collapsing = |monster: &&Monster| matches!(monster.state, State::Collapsing { .. });
        if let Some(boss) = world.monsters.iter().find(is_collapsing) {
            // The exit is still sealed, so it may as well enjoy the sight.
            return Intent { is_fighting: true, ..Intent::facing((boss.at - me.at).angle()) };
        }
        let intent = match self.fighter.decide(world, me, &self.reflexes, &self.temperament) {
            // It fights over its shoulder on the way to a prize, or to safety.
            Some(fight) if self.navigator.has_urgent_errand(world, me) => {
                Intent { movement: self.navigator.decide(world, me).movement, ..fight }
            }
            Some(fight) => {
                self.navigator.discard_plan();
                fight
            }
            None => self.navigator.decide(world, me),
        };
        evasion::keep_safe(world, me, intent)
    }

    fn buttons_for(&self, me: &Player, intent: &Intent) -> Buttons {
        let mut held = Buttons::NONE;
        let movement = intent.movement_seen_by(me);
        for (share, button) in [
            (movement.ahead, Button::Up),
            (-movement.ahead, Button::Down),
            (movement.right, STRAFE_RIGHT),
            (-movement.right, STRAFE_LEFT),
        ] {
            if share > LEAST_SHARE_TO_PRESS {
                held |= button;
            }
        }
        if intent.fires {
            held |= FIRE;
        }
        // A button must be let go before it can be pressed again.
        if let Some(button) = intent.press.filter(|&button| !self.last_pad.held.has(button)) {
            held |= button;
        }
        held
    }

    /// Turns as a hand on a mouse does, which speeds up and slows down.
    fn turn_for(&self, world: &World, me: &Player, intent: &Intent) -> i16 {
        let angle =
            if intent.is_fighting { intent.face } else { most_open_view(world, me, intent) };
        let fastest = self.reflexes.fastest_turn;
        let wanted = (me.angle.turn_to(angle) / 7).clamp(-fastest, fastest);
        ((i32::from(self.last_pad.turn) + wanted) / 2) as i16
    }
}
