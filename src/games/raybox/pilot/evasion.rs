//! Gets out of what only moving will escape: a marked floor, a charge, a stare or a pool.

use super::intent::{Intent, can_walk_straight};
use crate::games::raybox::level::{Routes, Tile};
use crate::games::raybox::rules::{Player, World};
use crate::games::raybox::tuning::*;
use crate::machine::{Fixed, Vector};

/// It moves until it is this far outside a danger.
const MARGIN: Fixed = Fixed::percent(20);
/// It looks for safety in a straight line by steps of this length, and so many of them.
const STRIDE: Fixed = Fixed::percent(40);
const MOST_STRIDES: i32 = 8;
/// It checks this far along the way that it means to go.
const LOOK_AHEAD: Fixed = Fixed::percent(70);

/// Changes `intent` so that it leaves any danger that it is in, and walks into none.
pub fn keep_safe(world: &World, me: &Player, intent: Intent) -> Intent {
    let is_in_danger = |at: Vector| world.danger_at(at, MARGIN).is_some();
    // A walk finds its own way out of a pool, or has chosen to wade.
    let is_burning = intent.is_fighting && world.maze.tile(me.at.square()) == Tile::Pool;
    if is_in_danger(me.at) || is_burning {
        let movement = way_out(world, me, intent.movement).or(intent.movement);
        Intent { movement, is_fighting: true, is_evading: true, ..intent }
    } else if intent.movement.is_some_and(|direction| is_in_danger(me.at + direction * LOOK_AHEAD))
    {
        Intent { movement: None, is_fighting: true, is_evading: false, ..intent }
    } else {
        intent
    }
}

/// The direction of the nearest safe place. It needs no turn to go any of the four ways.
fn way_out(world: &World, me: &Player, wanted: Option<Vector>) -> Option<Vector> {
    let maze = &world.maze;
    let is_safe = |at: Vector| {
        (maze.is_floor(at.square())
            || maze.door_at(at.square()).is_some_and(|door| door.gap == Fixed::ONE))
            && world.danger_at(at, MARGIN * 2).is_none()
    };
    let facing = me.angle.direction();
    let ways = [facing.turned_right(), -facing.turned_right(), -facing, facing];
    let rated = ways.into_iter().filter_map(|way| {
        let strides =
            (1..=MOST_STRIDES).find(|&strides| is_safe(me.at + way * (STRIDE * strides)))?;
        let to = me.at + way * (STRIDE * strides);
        let is_blocked = world
            .living_monsters()
            .any(|monster| monster.at.is_within(Fixed::ONE, me.at + way * Fixed::ONE));
        let is_favoured = wanted.is_some_and(|wanted| wanted.dot(way) > Fixed::HALF)
            || me.velocity.dot(way) > WALK_SPEED / 2;
        let cost = strides + 4 * i32::from(is_blocked) - 2 * i32::from(is_favoured);
        can_walk_straight(maze, me.at, to, BODY_RADIUS * 2 / 3).then_some((cost, way))
    });
    if let Some((_, way)) = rated.min_by_key(|&(cost, _)| cost) {
        return Some(way);
    }
    let is_pool = |square| maze.tile(square) == Tile::Pool;
    let routes = Routes::through_hazards(maze, me.at.square(), world.unlocks, is_pool);
    let refuge = routes.nearest_first().find(|&square| is_safe(Vector::centre_of(square)))?;
    let next = routes.path(maze, refuge).pop().unwrap_or(refuge);
    Some((Vector::centre_of(next) - me.at).normalized())
}
