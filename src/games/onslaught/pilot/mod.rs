//! The pilot. It maps the maze, picks goals, and whenever a move ends it tries each of its moves
//! in its head against a forecast of the dangers, and makes the best.

mod forecast;
mod goals;
mod handicap;
mod hands;
mod moves;
mod rehearsal;
pub mod routes;

use super::level::Tile;
use super::rules::hero::Hero;
use super::rules::world::{Phase, World};
use crate::machine::{Buttons, Keys, Pad, Pilot, Rng, Seat, Skill, Ticks};
use forecast::Forecast;
use handicap::Handicap;
use hands::{Hands, Intent};
use moves::{ActiveMove, Move, crate_ahead};
use rehearsal::Rehearsal;
use routes::{HOPELESS, JUMP_EFFORT, Routes};

/// A long move is thought over again this often.
const RETHINK: Ticks = 10;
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
    /// Ticks since the last decision, and from it to the first shot that should hit.
    since: Ticks,
    fire_at: Option<Ticks>,
    /// A key cannot time a shot, so on keys it fires whenever a target is near.
    has_targets: bool,
    hands: Hands,
    handicap: Handicap,
    /// How much longer a bot stands and thinks.
    pause: Ticks,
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
            has_targets: false,
            hands: Hands::default(),
            handicap: Handicap::default(),
            pause: 0,
        }
    }

    fn bot(world: &World, seat: Seat, skill: Skill) -> Self {
        Self { handicap: Handicap::of(skill), ..Self::new(world, seat) }
    }

    fn pad(&mut self, world: &World) -> Pad {
        let intent = self.intent(world, None);
        self.hands.pad = self.hands.pad.then(intent.buttons());
        self.hands.pad
    }

    fn fingers(&mut self, world: &World, keys: &dyn Keys) -> Buttons {
        self.hands.pad = keys.copy().tick(Buttons::NONE);
        self.hands.notice(keys);
        let intent = self.intent(world, Some(keys));
        self.hands.tap(intent, world.hero(self.seat), keys)
    }
}

impl Autopilot {
    fn intent(&mut self, world: &World, keys: Option<&dyn Keys>) -> Intent {
        let hero = world.hero(self.seat);
        if !hero.is_alive() || world.phase != Phase::Playing {
            self.active = None;
            return Intent::default();
        }
        self.explore(world, hero);
        self.since += 1;
        let runner = &hero.runner;
        if self.hesitates(hero) {
            return Intent { fire: self.fire_at.is_some(), ..Intent::default() };
        }
        let mut active = match self.active.filter(|it| !it.is_done(runner)) {
            Some(current) if self.since < RETHINK + self.handicap.reaction => current,
            current => self.decide(world, hero, current, keys),
        };
        let (run, jump) = active.next(runner);
        self.active = Some(active);
        let digging = run.is_some_and(|side| crate_ahead(runner, side, &world.maze).is_some());
        let aiming = match keys {
            Some(_) => self.has_targets,
            None => self.fire_at.is_some_and(|tick| self.since >= tick),
        };
        Intent { run, jump, fire: digging || aiming }
    }

    /// A bot sometimes stands for a moment after a move.
    fn hesitates(&mut self, hero: &Hero) -> bool {
        let Handicap { reaction, hesitates, .. } = self.handicap;
        let finished =
            hero.runner.grounded && self.active.is_some_and(|it| it.is_done(&hero.runner));
        self.pause = self.pause.saturating_sub(1);
        if finished && hesitates > 0 && self.rng.below(100) < hesitates {
            (self.active, self.pause) = (None, reaction);
        }
        self.pause > 0
    }

    /// Thin ice always comes back, so the map keeps it.
    fn explore(&mut self, world: &World, hero: &Hero) {
        let here = hero.runner.square(&world.maze);
        if world.cracks.is_empty() {
            return self.routes.explore(&world.maze, here);
        }
        let mut frozen = world.maze.clone();
        world.cracks.iter().for_each(|crack| frozen.set(crack.square, Tile::Ice));
        self.routes.explore(&frozen, here);
    }

    fn decide(
        &mut self,
        world: &World,
        hero: &Hero,
        current: Option<ActiveMove>,
        keys: Option<&dyn Keys>,
    ) -> ActiveMove {
        let (maze, runner) = (&world.maze, &hero.runner);
        self.choose_goals(world, hero);
        let mut forecast = Forecast::new(world, hero, &mut self.rng);
        let Handicap { reaction, overlooks, .. } = self.handicap;
        forecast.overlook(|| overlooks > 0 && self.rng.below(100) < overlooks);
        let late = if reaction > 0 { self.rng.below(reaction) } else { 0 };
        self.has_targets = forecast.has_targets();
        let weigh = |active: ActiveMove, reluctance: i32| {
            let hands = Hands { jump_owed: self.hands.jump_owed && active.age > 0, ..self.hands };
            let Rehearsal { path, landing } = match keys {
                Some(keys) => {
                    Rehearsal::on_keys(active, world, *hero, (hands, keys), self.has_targets)
                }
                None => Rehearsal::on_joypad(active, world, hero),
            };
            let evaluation = forecast.judge(&path, hero, maze);
            let way = landing.map_or(2 * HOPELESS, |(at, time)| {
                time as i32 + self.routes.cost(at) + self.boredom[maze.index(at)]
            });
            (way + reluctance + evaluation.risk - evaluation.gain, active, evaluation.first_shot)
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
        (self.since, self.fire_at) = (0, first_shot.map(|tick| tick as Ticks + late));
        self.hands.jump_owed &= best.age > 0;
        best
    }

    fn choose_goals(&mut self, world: &World, hero: &Hero) {
        let maze = &world.maze;
        if std::mem::replace(&mut self.score, hero.stats.score) != hero.stats.score {
            self.boredom.fill(0);
        } else if self.fire_at.is_none() && hero.runner.is_borne() {
            self.boredom[maze.index(hero.runner.square(maze))] += BOREDOM;
        }
        let mut goals = goals::goals(world, hero);
        goals.iter_mut().for_each(|(square, cost)| *cost += self.boredom[maze.index(*square)]);
        self.routes.aim_at(&goals);
    }
}
