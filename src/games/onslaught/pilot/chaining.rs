//! Playing for a long chain: leave each token for as long as it can wait, and never stray farther
//! from the nearest than the chain has time for.

use super::goals::{Goal, can_wait, landing_square};
use super::routes::Routes;
use super::simulation::Simulation;
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::rules::loot::Token;
use crate::games::onslaught::rules::world::World;

/// The time that is kept in hand for reaching a token.
const MARGIN: i32 = 45;
/// Added to a move for each token that it takes before a chain has to be started. During a chain
/// the cost is the time that the chain has to spare.
const WASTED_TOKEN_COST: i32 = 80;
/// Added to a move for each tick by which it leaves the nearest token too far away.
const LATENESS_COST: i32 = 8;
/// Lateness beyond this adds no more, or a lost chain would be worth a life.
const MOST_LATENESS: i32 = 125;

pub struct ChainPlan {
    /// For each square, the time to the nearest token.
    times_to_token: Vec<i32>,
}

impl ChainPlan {
    pub fn new(world: &World, routes: &Routes) -> Self {
        let goal =
            |token: &Token| Goal { square: landing_square(token.body, &world.maze), cost: 0 };
        Self { times_to_token: routes.costs_to(&Vec::from_iter(world.tokens.iter().map(goal))) }
    }

    /// What a move costs the chain of `hero`.
    pub fn cost(&self, simulation: &Simulation, hero: &Hero, world: &World) -> i32 {
        let mut taken = simulation.tokens_taken(world).peekable();
        let time_left = hero.chain.time_left as i32;
        if taken.peek().is_some() {
            let wasted = taken.filter(|token| can_wait(token, world)).count() as i32;
            return wasted
                * if hero.chain.length == 0 {
                    WASTED_TOKEN_COST
                } else {
                    (time_left - MARGIN).max(0)
                };
        }
        let Some(landing) = simulation.landing.filter(|_| hero.chain.length > 0) else { return 0 };
        let time_to_token =
            landing.time as i32 + self.times_to_token[world.maze.index(landing.square)];
        LATENESS_COST * (time_to_token + MARGIN - time_left).clamp(0, MOST_LATENESS)
    }
}
