//! Carries out an intent with one finger, on a keyboard that reports no releases.

use super::intent::Intent;
use crate::games::raybox::level::{Angle, Fixed};
use crate::games::raybox::rules::{
    FIRE, Player, STRAFE_LEFT, STRAFE_RIGHT, TOGGLE_RUN, TURN_ABOUT, World,
};
use crate::games::raybox::tuning::*;
use crate::machine::{Button, Buttons, Keys};

/// What one tap of a turn does.
const TAP_ANGLE: i32 = TURN * TAP as i32;
/// It walks while its way is within this angle of straight ahead.
const WALKING_SLANT: i32 = 3 * TAP_ANGLE;

/// The key to tap in this tick, if any.
pub fn next_key(world: &World, me: &Player, intent: &Intent, keys: &dyn Keys) -> Option<Button> {
    if !keys.can_press() {
        return None;
    }
    // What the taps so far are still doing.
    let held = keys.copy().tick(Buttons::NONE).held;
    let turning = held.has(Button::Left) || held.has(Button::Right) || me.spin > 0;
    let off = me.angle.turned(me.spin).turn_to(intent.face);
    let (ahead, aside) = intent.go.map_or_else(Default::default, |way| {
        (way.dot(me.angle.facing()), way.dot(me.angle.facing().right()))
    });
    let walk = ahead > Fixed::HALF && off.abs() < WALKING_SLANT;
    let back = intent.fighting && ahead < -Fixed::HALF && off.abs() < WALKING_SLANT;
    let strafing = held.has(STRAFE_LEFT) || held.has(STRAFE_RIGHT);
    let aimed =
        intent.fighting && world.foe_in_sights(me.seat).is_some() && off.abs() < 2 * TAP_ANGLE;
    let wishes = [
        (held.has(Button::Up) && !walk && off.abs() > WALKING_SLANT + TAP_ANGLE, Button::Down),
        (!turning && off.abs() > Angle::QUARTER.0 + 2 * TAP_ANGLE, TURN_ABOUT),
        (
            intent.fighting && aside.abs() > Fixed::percent(70) && !strafing,
            if aside > Fixed::ZERO { STRAFE_RIGHT } else { STRAFE_LEFT },
        ),
        (intent.fire && !held.has(FIRE), FIRE),
        (back && !held.has(Button::Down), Button::Down),
        (
            !turning && !aimed && off.abs() > TAP_ANGLE * 3 / 4,
            if off > 0 { Button::Right } else { Button::Left },
        ),
        (held.has(Button::Up) && intent.fighting && !walk, Button::Down),
        (walk && !held.has(Button::Up), Button::Up),
    ];
    // Running is too fast to steer by taps.
    let press = intent.press.filter(|&button| button != TOGGLE_RUN);
    press.or(wishes.into_iter().find(|&(wanted, _)| wanted).map(|(_, key)| key))
}
