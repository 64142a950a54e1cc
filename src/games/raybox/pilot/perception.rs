//! What a person misses or misjudges in a fight, for measuring how hard a maze is.

use crate::games::raybox::rules::{State, World};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Fixed, Mistakes, Vector};

/// A monster behind the player is noticed once it is this near.
const HEARING_RANGE: Fixed = Fixed::percent(250);
/// A monster or a fireball seems to be up to this far from where it is, along each axis.
const MOST_MISPLACEMENT: Fixed = Fixed::percent(20);
/// The view shows this much to each side.
const HALF_FIELD_OF_VIEW: Angle = Angle::degrees(40);

pub fn misperceive(world: &mut World, mistakes: Mistakes) {
    let me = world.players[0];
    let is_in_view = |at: Vector| me.turn_to_face(at).abs() < HALF_FIELD_OF_VIEW.0;
    let misplacement = |thing: u32| {
        let along = |axis: u32| mistakes.misjudges(2 * thing + axis, MOST_MISPLACEMENT.0);
        Vector::raw(along(0), along(1))
    };
    for (thing, monster) in (0..).zip(&mut world.monsters) {
        if !monster.is_alive() {
            continue;
        }
        // What attacks gives itself away by its sound.
        let is_heard = monster.at.is_within(HEARING_RANGE, me.at)
            || matches!(monster.state, State::Recovering { .. });
        let is_overlooked = mistakes.overlooks(thing);
        if !monster.kind.is_boss() && (is_overlooked || !is_in_view(monster.at) && !is_heard) {
            monster.state = State::Dead { age: FALL_TIME };
        } else if is_overlooked && matches!(monster.state, State::WindingUp { .. }) {
            monster.state = State::Hunting { rest_left: monster.rest() };
        } else {
            monster.at = world.maze.slide(monster.at, misplacement(thing));
        }
    }
    world.shots.retain_mut(|shot| {
        // A shot keeps its velocity, so that serves as its number.
        let thing = (shot.velocity.x.0 * 1024 + shot.velocity.y.0).unsigned_abs();
        shot.at += misplacement(thing);
        is_in_view(shot.at) && !mistakes.overlooks(thing)
    });
    world.eruptions.retain(|eruption| !mistakes.overlooks(eruption.at.x.0.unsigned_abs()));
}
