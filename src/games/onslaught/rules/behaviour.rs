//! What each kind of monster does, as a short composition of the shared routines.

use super::super::level::{Kind, Side, distance};
use super::super::tuning::*;
use super::missile::{Missile, MissileKind, along};
use super::monster::{Monster, State};
use super::routines::{Actor, Senses};
use crate::machine::Rng;

/// Gives a monster its turn for one tick, in which it may throw something.
pub fn act(me: &mut Monster, senses: &Senses, rng: &mut Rng) -> Option<Missile> {
    me.age += 1;
    if me.is_shimmering() {
        return None;
    }
    if me.flinch > 0 {
        me.flinch -= 1;
        return None;
    }
    me.timer = me.timer.saturating_sub(1);
    let it = &mut Actor { me, senses, rng };
    match it.me.kind {
        Kind::Mouse => mouse(it),
        Kind::Ghost => ghost(it),
        Kind::Dalek => dalek(it),
        Kind::Jellyfish => jellyfish(it),
        Kind::Caterpillar => caterpillar(it),
        Kind::Flea => flea(it),
        // It follows a surface wherever that leads.
        Kind::Worm => it.crawl(WORM_SPEED),
        Kind::Imp => imp(it),
        Kind::Crab => crab(it),
        Kind::Snowman => return snowman(it),
        Kind::Bat => bat(it),
    }
    None
}

/// Chugs along, and more often than not drives off the edge.
fn mouse(it: &mut Actor) {
    if it.fall() && it.meets_ledge() {
        if it.rng.one_in(MOUSE_TURNS_ONE_IN) { it.turn() } else { it.plunge() }
    }
    it.walk_and_turn_at_wall(MOUSE_SPEED);
}

/// Darts about, and prefers the open air.
fn ghost(it: &mut Actor) {
    if it.me.timer == 0 || it.fly() {
        it.head_for_open_air(GHOST_SPEED);
        it.me.timer = 15 + it.rng.below(40);
    }
}

/// Patrols, sometimes launches itself off the edge, and never gives up a chase.
fn dalek(it: &mut Actor) {
    let grounded = it.fall();
    match it.me.state {
        State::Alarmed if it.me.timer > 0 => {}
        State::Alarmed => it.me.state = State::Chasing,
        State::Chasing => it.chase(it.way_to_hero(), DALEK_CHASE),
        _ if grounded && it.sees_hero() => {
            (it.me.state, it.me.timer) = (State::Alarmed, DALEK_ALARM)
        }
        _ => {
            if grounded && it.meets_ledge() {
                if it.rng.one_in(DALEK_LAUNCHES_ONE_IN) { it.jump(DALEK_LAUNCH) } else { it.turn() }
            }
            it.walk_and_turn_at_wall(DALEK_PATROL);
        }
    }
}

/// Swims up and down in strokes.
fn jellyfish(it: &mut Actor) {
    if it.me.age < SHIMMER + JELLYFISH_DRIFT {
        it.walk_and_turn_at_wall(JELLYFISH_STROKE);
    }
    if it.me.timer == 0 || it.swim(JELLYFISH_STROKE) {
        it.me.heading.y = if it.me.heading.y < 0 { 1 } else { -1 };
        it.me.timer = JELLYFISH_LEG;
    }
}

/// Leaves nothing to chance, so that each segment takes the path of the one before.
fn caterpillar(it: &mut Actor) {
    it.fall();
    it.walk_and_turn_at_wall(CATERPILLAR_SPEED);
}

/// Crouches, then leaps low or high at the hero.
fn flea(it: &mut Actor) {
    if !it.fall() {
        it.walk_and_turn_at_wall(FLEA_SPEED);
        it.me.timer = FLEA_REST;
    } else if it.me.timer == FLEA_REST / 2 {
        it.face(it.way_to_hero());
    } else if it.me.timer == 0 {
        let strength = it.rng.pick(&[JUMP * 3 / 4, JUMP]);
        it.jump(strength);
    }
}

/// Hops over shots, stands guard over tokens, and otherwise stalks the hero.
fn imp(it: &mut Actor) {
    let grounded = it.fall();
    if grounded && it.me.timer == 0 && it.sees_shot_coming() {
        it.jump(IMP_DODGE);
        it.me.timer = IMP_WINDED;
    }
    match it.way_to_token() {
        Some(way) if grounded && way.x.abs() <= 1 && way.y.abs() < TILE => {
            it.me.state = State::Guarding;
            it.face(it.way_to_hero());
        }
        Some(way) if way.y.abs() < TILE => {
            it.me.state = State::Roaming;
            it.me.facing = Side::of(way.x).unwrap_or(it.me.facing);
            it.walk_and_turn_at_wall(IMP_SPEED);
        }
        way => {
            it.me.state = State::Roaming;
            it.chase(way.or(it.way_to_hero()), IMP_SPEED);
        }
    }
}

/// Patrols behind its claws, and never leaves its floor.
fn crab(it: &mut Actor) {
    if it.fall() && it.meets_ledge() || it.me.timer == 0 {
        it.turn();
        it.me.timer = CRAB_LEG;
    }
    it.walk_and_turn_at_wall(CRAB_SPEED);
}

/// Shuffles along its floor, and stops to throw at a hero whom it sees.
fn snowman(it: &mut Actor) -> Option<Missile> {
    let grounded = it.fall();
    match it.me.state {
        State::Alarmed if it.me.timer > 0 => {}
        State::Alarmed => {
            (it.me.state, it.me.timer) = (State::Roaming, SNOWMAN_REST);
            return Some(Missile::level(MissileKind::Snowball, it.me.body.centre(), it.me.facing));
        }
        _ if it.me.timer == 0 && it.sees_hero() => {
            (it.me.state, it.me.timer) = (State::Alarmed, SNOWMAN_WINDUP);
        }
        _ if grounded && it.meets_ledge() => it.turn(),
        _ => it.walk_and_turn_at_wall(SNOWMAN_SPEED),
    }
    None
}

/// Flutters about. Near a hero it hangs still, and then swoops at where they were.
fn bat(it: &mut Actor) {
    let near = it.way_to_hero().filter(|&way| distance(way) <= BAT_RANGE);
    match (it.me.state, it.me.timer, near) {
        (State::Alarmed, 1.., _) => {}
        (State::Alarmed, 0, _) => (it.me.state, it.me.timer) = (State::Chasing, BAT_DIVE),
        (State::Chasing, 1.., _) => _ = it.fly(),
        (State::Chasing, 0, _) => {
            (it.me.state, it.me.timer) = (State::Roaming, BAT_REST);
            it.head_for_open_air(BAT_SPEED);
        }
        (_, 0, Some(way)) => {
            (it.me.state, it.me.timer) = (State::Alarmed, BAT_WINDUP);
            it.me.heading = along(way, it.paced(BAT_SWOOP));
            it.face(near);
        }
        _ if it.fly() || it.me.age % BAT_REST == SHIMMER => it.head_for_open_air(BAT_SPEED),
        _ => {}
    }
}
