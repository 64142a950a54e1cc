//! Carries out an intent with one finger, on a keyboard that reports no releases.

use super::intent::Intent;
use crate::games::raybox::rules::{
    FIRE, Player, STRAFE_LEFT, STRAFE_RIGHT, TOGGLE_RUN, TURN_ABOUT, World,
};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Button, Buttons, Fixed, Keys};

/// How far one tap of a key turns.
const TAP_ANGLE: i32 = TURN_SPEED * TAP_TIME as i32;
/// It walks only while it faces within this angle of where it wants to.
const WALKING_TOLERANCE: i32 = 3 * TAP_ANGLE;

/// The key to tap in this tick, if any. The most urgent need comes first.
pub fn next_key(world: &World, me: &Player, intent: &Intent, keys: &dyn Keys) -> Option<Button> {
    if !keys.can_press() {
        return None;
    }
    // Running is too fast to steer by taps.
    if let Some(button) = intent.press.filter(|&button| button != TOGGLE_RUN) {
        return Some(button);
    }

    // These are the buttons that earlier taps still hold down.
    let held = keys.copy().tick(Buttons::NONE).held;
    let is_walking = held.has(Button::Up);
    let is_turning = held.has(Button::Left) || held.has(Button::Right) || me.turn_about_left > 0;
    let is_strafing = held.has(STRAFE_LEFT) || held.has(STRAFE_RIGHT);

    let turn = me.angle.turned(me.turn_about_left).turn_to(intent.face);
    let movement = intent.movement_seen_by(me);
    let may_walk = turn.abs() < WALKING_TOLERANCE;
    let wants_forward = may_walk && movement.ahead > Fixed::HALF;
    let wants_back = may_walk && intent.is_fighting && movement.ahead < -Fixed::HALF;
    let wants_strafe = intent.is_fighting && movement.right.abs() > Fixed::percent(70);
    let is_on_target = intent.is_fighting
        && !intent.needs_exact_aim
        && world.foe_in_sights(me.seat).is_some()
        && turn.abs() < 2 * TAP_ANGLE;

    if intent.is_evading && intent.movement.is_some() {
        let key = if movement.right.abs() >= movement.ahead.abs() {
            if movement.right > Fixed::ZERO { STRAFE_RIGHT } else { STRAFE_LEFT }
        } else if movement.ahead > Fixed::ZERO {
            Button::Up
        } else {
            Button::Down
        };
        return if is_walking && movement.ahead < Fixed::HALF {
            Some(Button::Down)
        } else if !held.has(key) {
            Some(key)
        } else {
            (intent.fires && !held.has(FIRE) && key != Button::Down).then_some(FIRE)
        };
    }

    // Down stops a walk that is going on.
    if is_walking && turn.abs() > WALKING_TOLERANCE + TAP_ANGLE {
        Some(Button::Down)
    } else if !is_turning && turn.abs() > Angle::QUARTER.0 + 2 * TAP_ANGLE {
        Some(TURN_ABOUT)
    } else if wants_strafe && !is_strafing {
        Some(if movement.right > Fixed::ZERO { STRAFE_RIGHT } else { STRAFE_LEFT })
    } else if intent.fires && !held.has(FIRE) {
        Some(FIRE)
    } else if wants_back && !held.has(Button::Down) {
        Some(Button::Down)
    } else if !is_turning && !is_on_target && turn.abs() > TAP_ANGLE * 3 / 4 {
        Some(if turn > 0 { Button::Right } else { Button::Left })
    } else if is_walking && intent.is_fighting && !wants_forward {
        Some(Button::Down)
    } else if wants_forward && !is_walking {
        Some(Button::Up)
    } else {
        None
    }
}
