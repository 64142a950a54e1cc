//! The pilot. It maps the maze and picks goals. Whenever a move ends, it simulates each move that
//! it could make next against a forecast of the dangers, and makes the best.

mod chaining;
mod forecast;
pub mod goals;
mod input;
mod mistakes;
mod moves;
pub mod routes;
mod simulation;
pub mod temperament;

use super::level::{Maze, Tile};
use super::rules::hero::Hero;
use super::rules::world::{Phase, World};
use crate::machine::{
    BotStyle, Buttons, BySkill, Grid, Keys, Lateness, Mistakes, Pad, Pilot, Point, Rng, Seat,
    Skill, Ticks,
};
use chaining::ChainPlan;
use forecast::Forecast;
use input::{Intent, KeyState};
use moves::{ActiveMove, Move, crate_ahead};
use routes::{Routes, UNREACHABLE};
use simulation::Simulation;
use temperament::Temperament;

/// A long move is thought over again this often.
const RETHINK_EVERY: Ticks = 10;
/// Added to the cost of a change of mind, so that the pilot does not dither.
const CHANGE_OF_MIND_COST: i32 = 5;
/// Added to a square's cost for each stay there that scores nothing, so that the pilot moves on.
const IDLE_COST: i32 = 10;
/// The cost of touching a safe too soon, for each token that is carried.
const EARLY_BANKING_COST: i32 = 12;

/// How a bot falls short of the pilot, whose own handicap is the default.
#[derive(Clone, Copy, Debug, Default)]
struct Handicap {
    /// It takes this much longer to change its mind, and a pause between moves lasts this long.
    reaction: Ticks,
    shot_lateness: Lateness,
    /// The chance that it overlooks a danger, in per cent.
    overlook_chance: u32,
    /// The chance that it pauses after a move, in per cent.
    pause_chance: u32,
}

const HANDICAPS: BySkill<Handicap> = BySkill {
    easy: Handicap {
        reaction: 20,
        shot_lateness: Lateness::between(0, 19),
        overlook_chance: 30,
        pause_chance: 50,
    },
    normal: Handicap {
        reaction: 11,
        shot_lateness: Lateness::between(0, 10),
        overlook_chance: 8,
        pause_chance: 25,
    },
    hard: Handicap {
        reaction: 5,
        shot_lateness: Lateness::between(0, 4),
        overlook_chance: 1,
        pause_chance: 8,
    },
};

/// A move that has been simulated.
struct Candidate {
    active_move: ActiveMove,
    /// The lowest cost is the best. It is in ticks, or in what the pilot values like them.
    cost: i32,
    /// The tick of the move in which to fire the first shot that should hit.
    first_shot: Option<usize>,
}

pub struct Autopilot {
    seat: Seat,
    rng: Rng,
    routes: Routes,
    /// What each square has gathered of [`IDLE_COST`] since the score last changed.
    idle_costs: Grid<i32>,
    /// The hero's score at the last decision.
    last_score: u32,
    active_move: Option<ActiveMove>,
    since_decision: Ticks,
    /// How long after the last decision to start firing.
    fire_after: Option<Ticks>,
    /// A key cannot time a shot, so on keys the pilot fires whenever a target is near.
    has_targets: bool,
    key_state: KeyState,
    handicap: Handicap,
    pub temperament: Temperament,
    is_heist: bool,
    /// Only a pilot that saves tokens has one, and only while a token is out.
    chain_plan: Option<ChainPlan>,
    /// How much longer a bot stands and thinks.
    pause_left: Ticks,
}

impl Pilot for Autopilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        Self {
            seat,
            rng: Rng::new(seat.index() as u64),
            routes: Routes::new(&world.maze),
            idle_costs: Grid::new(world.maze.size_in_tiles(), 0),
            last_score: 0,
            active_move: None,
            since_decision: 0,
            fire_after: None,
            has_targets: false,
            key_state: KeyState::default(),
            handicap: Handicap::default(),
            temperament: if world.is_heist() {
                Temperament::PLAIN.among_rivals()
            } else {
                Temperament::PLAIN
            },
            is_heist: world.is_heist(),
            chain_plan: None,
            pause_left: 0,
        }
    }

    fn bot(world: &World, seat: Seat, skill: Skill) -> Self {
        Self { handicap: HANDICAPS.get(skill), ..Self::new(world, seat) }
    }

    fn take_style(&mut self, style: BotStyle) {
        let temperament = Temperament::of(style);
        self.temperament = if self.is_heist { temperament.among_rivals() } else { temperament };
    }

    fn misperceive(world: &mut World, mistakes: Mistakes) {
        mistakes::misperceive(world, mistakes);
    }

    fn pad(&mut self, world: &World) -> Pad {
        let intent = self.intent(world, None);
        self.key_state.pad = self.key_state.pad.then(intent.joypad_buttons());
        self.key_state.pad
    }

    fn fingers(&mut self, world: &World, keys: &dyn Keys) -> Buttons {
        self.key_state.pad = keys.copy().tick(Buttons::NONE);
        self.key_state.notice_jump_key(keys);
        let intent = self.intent(world, Some(keys));
        self.key_state.next_tap(intent, world.hero(self.seat), keys)
    }
}

impl Autopilot {
    /// What to do in this tick. With `keys` it plays on those, and otherwise on a joypad.
    fn intent(&mut self, world: &World, keys: Option<&dyn Keys>) -> Intent {
        let hero = world.hero(self.seat);
        if !hero.is_alive() || world.phase != Phase::Playing {
            self.active_move = None;
            return Intent::default();
        }
        self.explore(world, hero);
        self.since_decision += 1;
        self.update_pause(hero);
        if self.pause_left > 0 {
            return Intent { fire: self.fire_after.is_some(), ..Intent::default() };
        }
        let runner = &hero.runner;
        let unfinished = self.active_move.filter(|active_move| !active_move.is_done(runner));
        let mut active_move = match unfinished {
            Some(active_move) if self.since_decision < RETHINK_EVERY + self.handicap.reaction => {
                active_move
            }
            _ => self.decide(world, hero, unfinished, keys),
        };
        let intent = active_move.advance(runner);
        self.active_move = Some(active_move);
        let is_at_crate =
            intent.run.is_some_and(|side| crate_ahead(runner, side, &world.maze).is_some());
        let is_aiming = if keys.is_some() {
            self.has_targets
        } else {
            self.fire_after.is_some_and(|wait| self.since_decision >= wait)
        };
        Intent { fire: is_at_crate || is_aiming, ..intent }
    }

    /// A bot sometimes stands for a moment after a move.
    fn update_pause(&mut self, hero: &Hero) {
        let runner = &hero.runner;
        let has_finished_move = runner.grounded
            && self.active_move.is_some_and(|active_move| active_move.is_done(runner));
        self.pause_left = self.pause_left.saturating_sub(1);
        if has_finished_move && happens(self.handicap.pause_chance, &mut self.rng) {
            self.active_move = None;
            self.pause_left = self.handicap.reaction;
        }
    }

    /// Thin ice always comes back, so the routes are mapped as if it had.
    fn explore(&mut self, world: &World, hero: &Hero) {
        let here = hero.runner.square(&world.maze);
        if world.cracks.is_empty() {
            self.routes.explore(&world.maze, here);
            return;
        }
        let mut frozen = world.maze.clone();
        for crack in &world.cracks {
            frozen.set(crack.square, Tile::Ice);
        }
        self.routes.explore(&frozen, here);
    }

    /// Chooses between going on with the `unfinished` move, if there is one, and every new move.
    fn decide(
        &mut self,
        world: &World,
        hero: &Hero,
        unfinished: Option<ActiveMove>,
        keys: Option<&dyn Keys>,
    ) -> ActiveMove {
        let runner = &hero.runner;
        self.choose_goals(world, hero);
        let mut forecast = Forecast::new(world, hero, self.temperament.elbow_room, &mut self.rng);
        forecast.forget_dangers_if(|| happens(self.handicap.overlook_chance, &mut self.rng));
        let lateness = self.handicap.shot_lateness.pick(&mut self.rng);
        self.has_targets = forecast.has_targets();

        let standing_still = ActiveMove::new(Move::Wait(runner.facing), runner);
        let mut best = self.evaluate(unfinished.unwrap_or(standing_still), world, &forecast, keys);
        if unfinished.is_some() {
            best.cost -= CHANGE_OF_MIND_COST;
        }
        for choice in Move::choices(runner, &world.maze) {
            let mut candidate =
                self.evaluate(ActiveMove::new(choice, runner), world, &forecast, keys);
            candidate.cost += match choice {
                Move::Jump { .. } => self.temperament.jump_cost,
                Move::Wait(side) | Move::Step(side) if side == runner.facing => 0,
                Move::Wait(_) | Move::Step(_) | Move::Run { .. } | Move::DropUnder(_) => {
                    CHANGE_OF_MIND_COST
                }
            };
            if candidate.cost < best.cost {
                best = candidate;
            }
        }
        self.since_decision = 0;
        self.fire_after = best.first_shot.map(|tick| tick as Ticks + lateness);
        self.key_state = self.key_state.for_move(best.active_move.has_begun());
        best.active_move
    }

    fn evaluate(
        &self,
        active_move: ActiveMove,
        world: &World,
        forecast: &Forecast,
        keys: Option<&dyn Keys>,
    ) -> Candidate {
        let hero = world.hero(self.seat);
        let simulation = match keys {
            Some(keys) => {
                let key_state = self.key_state.for_move(active_move.has_begun());
                Simulation::on_keys(active_move, world, *hero, key_state, keys, self.has_targets)
            }
            None => Simulation::on_joypad(active_move, world, hero),
        };
        let travel_cost = match simulation.landing {
            Some(landing) => {
                landing.time as i32
                    + self.routes.cost(landing.square)
                    + self.idle_cost(landing.square, &world.maze)
            }
            None => 2 * UNREACHABLE,
        };
        let chain_cost =
            self.chain_plan.as_ref().map_or(0, |plan| plan.cost(&simulation, hero, world));
        let appetite = self.temperament.appetite;
        let meal =
            if appetite > 0 { appetite * simulation.tokens_taken(world).count() as i32 } else { 0 };
        let evaluation = forecast.evaluate(&simulation.path, hero, &world.maze);
        Candidate {
            active_move,
            cost: travel_cost + chain_cost + self.banking_cost(&simulation, world) - meal
                + evaluation.risk
                - evaluation.gain * self.temperament.aggression / 100,
            first_shot: evaluation.first_shot,
        }
    }

    /// A safe takes any chain that touches it, so one that is still growing is steered round.
    fn banking_cost(&self, simulation: &Simulation, world: &World) -> i32 {
        let hero = world.hero(self.seat);
        let is_too_soon = world.is_heist()
            && !goals::is_time_to_bank(world, hero, &self.temperament)
            && simulation.path.iter().any(|step| world.touches_safe(step.runner.body.area));
        if is_too_soon { EARLY_BANKING_COST * hero.chain.length as i32 } else { 0 }
    }

    fn idle_cost(&self, square: Point, maze: &Maze) -> i32 {
        self.idle_costs[maze.size_in_tiles().wrap(square)]
    }

    fn choose_goals(&mut self, world: &World, hero: &Hero) {
        let maze = &world.maze;
        // In a heist the score changes only at a safe, so a token counts as progress too.
        let score = hero.stats.score + if self.is_heist { hero.chain.length } else { 0 };
        if score != self.last_score {
            self.last_score = score;
            self.idle_costs.fill(0);
        } else if self.fire_after.is_none() && hero.runner.is_supported() {
            self.idle_costs[maze.size_in_tiles().wrap(hero.runner.square(maze))] += IDLE_COST;
        }
        let mut goals = goals::goals(world, hero, &self.temperament);
        for goal in &mut goals {
            goal.cost += self.idle_cost(goal.square, maze);
        }
        self.routes.aim_at(&goals);
        let plays_for_chain = self.temperament.saves_tokens && !world.tokens.is_empty();
        self.chain_plan = plays_for_chain.then(|| ChainPlan::new(world, &self.routes));
    }
}

/// Draws whether something with this chance in per cent happens. A chance of 0 takes nothing from
/// `rng`, so a pilot without a handicap keeps its numbers for forecasts.
fn happens(chance: u32, rng: &mut Rng) -> bool {
    chance > 0 && rng.below(100) < chance
}
