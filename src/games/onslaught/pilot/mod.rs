//! The pilot. It maps the maze, picks goals, and whenever a move ends it tries each of its moves
//! in its head against a forecast of the monsters, and makes the best.

mod forecast;
mod moves;
pub mod routes;

use super::level::{DOWN, Maze, Side, Tile, distance};
use super::rules::hero::{Hero, button};
use super::rules::world::{Phase, World};
use super::rules::{body::Body, runner::Runner};
use super::tuning::*;
use crate::machine::{Buttons, Fields, Pad, Pilot, Point, Rng, Seat};
use arrayvec::ArrayVec;
use forecast::{Forecast, HORIZON};
use moves::{ActiveMove, Move, crate_ahead};
use routes::{HOPELESS, JUMP_EFFORT, Routes};

/// A long move is thought over again this often.
const RETHINK: Fields = 10;
/// After a move, the pilot wants to be safe for this long where it has landed.
const SETTLE: usize = 16;

// Goals cost this many fields on top of the way to them, so the cheaper ones come first.
const FRESH_TOKEN: i32 = 60;
const POWER_UP: i32 = 70;
const MONSTER: i32 = 150;
const GENERATOR: i32 = 330;
/// Added to a goal that a partner is nearer to.
const PARTNERS: i32 = 120;
/// Added to a change of mind, so that the pilot does not dither.
const ABOUT_TURN: i32 = 5;
/// Added to a square for each stay there that brings nothing, so that the pilot tries another.
const BOREDOM: i32 = 10;

pub struct Autopilot {
    seat: Seat,
    rng: Rng,
    routes: Routes,
    /// What each square has cost in boredom since the score last changed.
    boredom: Vec<i32>,
    score: u32,
    active: Option<ActiveMove>,
    /// Fields since the last decision, and from it to the first shot.
    since: Fields,
    fire_at: Option<Fields>,
    pad: Pad,
}

impl Pilot for Autopilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        Self {
            seat,
            rng: Rng::new(seat.index() as u64),
            routes: Routes::new(&world.maze),
            boredom: vec![0; world.maze.grid().area()],
            score: 0,
            active: None,
            since: 0,
            fire_at: None,
            pad: Pad::default(),
        }
    }

    fn pad(&mut self, world: &World) -> Pad {
        let hero = world.hero(self.seat);
        let held = if hero.is_alive() && world.phase == Phase::Playing {
            self.fly(world, hero)
        } else {
            self.active = None;
            Buttons::NONE
        };
        self.pad = self.pad.then(held);
        self.pad
    }
}

impl Autopilot {
    fn fly(&mut self, world: &World, hero: &Hero) -> Buttons {
        let runner = &hero.runner;
        self.routes.explore(&world.maze, runner.body.footing(&world.maze));
        self.since += 1;
        let mut active = match self.active.filter(|it| !it.is_done(runner)) {
            Some(current) if self.since < RETHINK => current,
            current => self.decide(world, hero, current),
        };
        let (run, jump) = active.next(runner);
        self.active = Some(active);
        let digging = run.is_some_and(|side| crate_ahead(runner, side, &world.maze).is_some());
        let fire = digging || self.fire_at.is_some_and(|field| self.since >= field);
        let buttons = [run.map(button), jump.then_some(JUMP_BUTTON), fire.then_some(FIRE_BUTTON)];
        buttons.into_iter().flatten().collect()
    }

    fn decide(&mut self, world: &World, hero: &Hero, current: Option<ActiveMove>) -> ActiveMove {
        let (maze, runner) = (&world.maze, &hero.runner);
        self.choose_goals(world, hero);
        let forecast = Forecast::new(world, hero, &mut self.rng);
        let weigh = |active: ActiveMove, reluctance: i32| {
            let mut path = ArrayVec::<Runner, HORIZON>::new();
            let mut end = *runner;
            let landing = active.play_out(&mut end, maze, |&step| _ = path.try_push(step));
            let settled = (path.len() + SETTLE).clamp(HORIZON / 2, HORIZON);
            while path.len() < settled {
                end.step(maze, None, false);
                path.push(end);
            }
            let evaluation = forecast.judge(&path, hero, maze);
            let way = landing.map_or(2 * HOPELESS, |(at, time)| {
                time as i32 + self.routes.cost(at) + self.boredom[maze.index(at)]
            });
            let cost = way + reluctance + evaluation.risk - evaluation.gain;
            (cost, active, evaluation.first_shot)
        };
        let fresh = Move::choices(runner, maze).map(|choice| {
            let reluctance = match choice {
                Move::Jump(..) => JUMP_EFFORT,
                Move::Wait(side) | Move::Step(side) if side == runner.facing => 0,
                _ => ABOUT_TURN,
            };
            weigh(ActiveMove::new(choice, runner), reluctance)
        });
        let carry_on = current.unwrap_or(ActiveMove::new(Move::Wait(runner.facing), runner));
        let first = weigh(carry_on, if current.is_some() { -ABOUT_TURN } else { 0 });
        let (_, best, first_shot) =
            fresh.fold(first, |best, it| if it.0 < best.0 { it } else { best });
        (self.since, self.fire_at) = (0, first_shot.map(|field| field as Fields));
        best
    }

    fn choose_goals(&mut self, world: &World, hero: &Hero) {
        let maze = &world.maze;
        if std::mem::replace(&mut self.score, hero.stats.score) != hero.stats.score {
            self.boredom.fill(0);
        } else if self.fire_at.is_none() && hero.runner.grounded {
            self.boredom[maze.index(hero.runner.body.footing(maze))] += BOREDOM;
        }
        let mut goals = goals(world, hero);
        goals.iter_mut().for_each(|(square, cost)| *cost += self.boredom[maze.index(*square)]);
        self.routes.aim_at(&goals);
    }
}

/// The squares worth standing in, each with its cost.
fn goals(world: &World, hero: &Hero) -> Vec<(Point, i32)> {
    let maze = &world.maze;
    let partners =
        || world.heroes.iter().filter(|other| other.seat != hero.seat && other.is_alive());
    let shared = |at: Point| {
        let range = |hero: &Hero| distance(maze.way(hero.centre(), at));
        if partners().any(|partner| range(partner) < range(hero)) { PARTNERS } else { 0 }
    };
    let mut goals = Vec::new();
    let mut fetch = |body: &Body, cost: i32| {
        let mut landed = *body;
        landed.shift(DOWN * body.drop(maze, 6 * TILE));
        goals.push((landed.footing(maze), cost + shared(body.centre())));
    };
    for token in &world.tokens {
        fetch(&token.body, FRESH_TOKEN * token.left as i32 / TOKEN_LIFE as i32);
    }
    for pickup in world.pickups.iter().filter(|pickup| pickup.body.is_grounded(maze)) {
        fetch(&pickup.body, POWER_UP);
    }
    let monsters = world.monsters.iter().map(|monster| (monster.body.centre(), MONSTER));
    let generators = world.generators.iter().map(|generator| (generator.centre(), GENERATOR));
    for (at, cost) in monsters.chain(generators) {
        goals.extend(
            firing_posts(maze, at).map(|(post, awkward)| (post, cost + awkward + shared(at))),
        );
    }
    goals
}

/// Squares from which to shoot at `target`, standing or with a jump, and how awkward each is.
fn firing_posts(maze: &Maze, target: Point) -> impl Iterator<Item = (Point, i32)> {
    let square = target / TILE;
    let offsets = Side::BOTH.into_iter().flat_map(|side| (1..=4).map(move |x| x * side.sign()));
    offsets.filter_map(move |x| {
        let level = square + Point::new(x, 0);
        let depth = (0..6).find(|&y| maze.tile(level + DOWN * (y + 1)) != Tile::Open)?;
        let post = level + DOWN * depth;
        let roomy = Body::in_square(post, ACTOR).fits(maze, Point::ZERO);
        let hidden = if maze.is_clear(target, x * TILE) { 0 } else { 200 };
        roomy.then_some((post, hidden + 12 * depth * depth + 12 * (x.abs() - 3).abs()))
    })
}
