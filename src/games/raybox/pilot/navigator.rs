//! Chooses where to go, follows the path there, and looks where there is most to see.

use super::intent::{Intent, can_walk_straight, nearest_other_player};
use super::temperament::Temperament;
use crate::games::raybox::level::{Barrel, ItemKind, Maze, Routes, Tile, Unlocks, Wall, Weapon};
use crate::games::raybox::rules::{
    Origin, Player, TOGGLE_RUN, USE, World, distance_to_wall, is_in_sight,
};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Fixed, Point, TICKS_PER_SECOND, Ticks, Vector};

/// It plans again at least this often.
const PLAN_INTERVAL: Ticks = 40;
/// It goes this many steps out of its way for treasure.
const DETOUR_STEPS: u32 = 4;
/// A bot that hoards leaves a fight for an item that is this near.
const GRAB_RANGE: Fixed = Fixed::whole(4);
/// A bot that flees looks this many steps away for a place to hide.
const FLIGHT_STEPS: u32 = 10;
/// A bot waits this long at the exit for its partners.
const LONGEST_WAIT: Ticks = 45 * TICKS_PER_SECOND;
/// It tries to cut the corner over this many squares of its path.
const LOOK_AHEAD: usize = 6;
/// It keeps this far from walls, where there is room.
const WALL_CLEARANCE: Fixed = Fixed::percent(140);

pub struct Navigator {
    /// The squares to step on, last first.
    path: Vec<Point>,
    /// The square that it is going to, which it keeps to while that is worth it.
    goal: Option<Point>,
    ticks_until_plan: Ticks,
    /// Where it stood when it last decided, which shows whether it has been teleported.
    last_position: Vector,
    /// The keys and levers that it had when it last planned.
    planned_unlocks: Unlocks,
    pub waits_for_partners: bool,
    pub temperament: Temperament,
    /// How long it has waited at the exit.
    waited: Ticks,
}

/// An item or a lever that is worth going to. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Detour {
    is_change_of_goal: bool,
    steps: u32,
    square: Point,
}

impl Navigator {
    pub fn new(me: &Player) -> Self {
        Self {
            path: Vec::new(),
            goal: None,
            ticks_until_plan: 0,
            last_position: me.at,
            planned_unlocks: Unlocks::NONE,
            waits_for_partners: false,
            temperament: Temperament::EVEN,
            waited: 0,
        }
    }

    pub fn discard_plan(&mut self) {
        self.ticks_until_plan = 0;
    }

    /// Whether it would rather go somewhere than stand and fight.
    pub fn has_urgent_errand(&self, world: &World, me: &Player) -> bool {
        let is_near_prize = || {
            world
                .items_in_maze()
                .any(|item| me.has_use_for(item.kind) && item.at.is_within(GRAB_RANGE, me.at))
        };
        self.is_fleeing(world, me) || self.temperament.hoards && is_near_prize()
    }

    fn is_fleeing(&self, world: &World, me: &Player) -> bool {
        world.is_versus() && me.health <= self.temperament.flees_at
    }

    pub fn decide(&mut self, world: &World, me: &Player) -> Intent {
        // A teleport that it has arrived on is still ahead of it, if it has to step off and on again.
        let here = me.at.square();
        if world.maze.destination(here) == here
            && let Some(index) = self.path.iter().rposition(|&square| square == here)
        {
            self.path.truncate(index);
        }
        if self.needs_new_plan(world, me) {
            self.plan(world, me);
        }
        self.last_position = me.at;
        self.ticks_until_plan -= 1;

        if self.should_wait_at_exit(world, me) {
            self.waited += 1;
            return Intent::facing_nearest_player(world, me);
        }
        if let Some(barrel) = self.barrel_in_the_way(world, me) {
            return Intent {
                is_fighting: true,
                fires: world.aim_target(me).is_some(),
                ..Intent::facing((barrel.at - me.at).angle())
            };
        }
        match self.cut_corners(&world.maze, me.at) {
            Some(next) => walk_to(world, me, next, &self.temperament),
            None => Intent::facing(me.angle),
        }
    }

    fn needs_new_plan(&self, world: &World, me: &Player) -> bool {
        let has_jumped = !me.at.is_within(Fixed::ONE, self.last_position);
        let item_was_taken = world.items.iter().any(|item| item.taken == Some(world.clock));
        self.ticks_until_plan == 0
            || has_jumped
            || item_was_taken
            || self.planned_unlocks != world.unlocks
            || self.goal == Some(me.at.square())
    }

    /// The exit ends the level for all, so a bot gives its partners time to come.
    fn should_wait_at_exit(&self, world: &World, me: &Player) -> bool {
        let is_at_exit = self.path.len() <= 3
            && self.goal.is_some_and(|goal| world.maze.tile(goal) == Tile::Exit);
        let mut partners = world.other_players(me.seat).filter(|partner| partner.is_playing());
        self.waits_for_partners
            && is_at_exit
            && self.waited < LONGEST_WAIT
            && partners.any(|partner| !partner.at.is_within(Fixed::whole(5), me.at))
    }

    fn barrel_in_the_way<'a>(&self, world: &'a World, me: &Player) -> Option<&'a Barrel> {
        let next_squares = &self.path[self.path.len().saturating_sub(4)..];
        world.barrels.iter().find(|barrel| {
            next_squares.contains(&barrel.at.square()) && is_in_sight(&world.maze, me.at, barrel.at)
        })
    }

    /// Skips to the farthest of the next few squares that it can walk straight to, and gives that.
    fn cut_corners(&mut self, maze: &Maze, from: Vector) -> Option<Point> {
        for _ in 0..LOOK_AHEAD {
            let [.., after_next, next] = self.path[..] else { break };
            let must_visit = maze.destination(next) != next
                || maze.is_solid(next)
                || after_next == from.square();
            if must_visit
                || !can_walk_straight(maze, from, Vector::centre_of(after_next), BODY_RADIUS)
            {
                break;
            }
            self.path.pop();
        }
        self.path.last().copied()
    }

    fn plan(&mut self, world: &World, me: &Player) {
        let maze = &world.maze;
        let here = me.at.square();
        let wades = |square| self.temperament.is_reckless && maze.tile(square) == Tile::Pool;
        let routes = Routes::through_hazards(maze, here, world.unlocks, wades);
        self.choose_path(world, me, &routes);
        if self.path.is_empty() && !world.is_versus() {
            // There is no safe way on, so it wades through pools and shoots barrels.
            let may_cross = |square| maze.tile(square) == Tile::Pool || world.has_barrel(square);
            self.choose_path(
                world,
                me,
                &Routes::through_hazards(maze, here, world.unlocks, may_cross),
            );
        }
        self.ticks_until_plan = PLAN_INTERVAL;
        self.planned_unlocks = world.unlocks;
    }

    fn choose_path(&mut self, world: &World, me: &Player, routes: &Routes) {
        self.goal = self.best_detour(world, me, routes).or_else(|| {
            if self.is_fleeing(world, me) {
                hiding_place(world, me, routes)
            } else {
                final_goal(world, me, routes, &self.temperament)
            }
        });
        self.path = self.goal.map_or(Vec::new(), |goal| routes.path(&world.maze, goal));
    }

    fn best_detour(&self, world: &World, me: &Player, routes: &Routes) -> Option<Point> {
        let detour = |square: Point, steps_worth: u32| {
            let steps = routes.steps(square).filter(|&steps| steps > 0)?;
            let is_goal = self.goal == Some(square);
            let is_worth_it = steps <= steps_worth || is_goal && steps_worth > 0;
            is_worth_it.then_some(Detour { is_change_of_goal: !is_goal, steps, square })
        };
        let is_unpulled_lever = |&square: &Point| match world.maze.tile(square) {
            Tile::Wall(Wall::Lever(lever)) => !world.unlocks.has_lever(lever),
            _ => false,
        };
        let items = world.items_in_maze().filter(|item| me.has_use_for(item.kind));
        let to_items = items.filter_map(|item| {
            detour(item.at.square(), steps_worth(world, me, item.kind, &self.temperament))
        });
        let levers = routes.nearest_first().filter(is_unpulled_lever);
        let to_levers = levers.filter_map(|square| detour(square, u32::MAX));
        to_items.chain(to_levers).min().map(|best| best.square)
    }
}

/// How many steps it would go for an item.
fn steps_worth(world: &World, me: &Player, kind: ItemKind, temperament: &Temperament) -> u32 {
    let usual = match kind {
        ItemKind::Key(_) => return u32::MAX,
        ItemKind::Medkit if me.health <= temperament.flees_at.max(LOW_HEALTH + 15) => {
            6 * DETOUR_STEPS
        }
        _ if temperament.hoards => DETOUR_STEPS,
        ItemKind::Medkit if me.health + world.medkit_health() > me.full_health => 0,
        _ if world.seconds_left() == 0 => 0,
        ItemKind::Weapon(_) if world.is_versus() && me.weapon != Weapon::Blaster => 0,
        ItemKind::Ammo(weapon) if world.is_versus() && !me.can_fire(weapon) => 0,
        ItemKind::Weapon(_) | ItemKind::Medkit => 2 * DETOUR_STEPS,
        ItemKind::Gem | ItemKind::Crown | ItemKind::Overdrive | ItemKind::Ammo(_) => DETOUR_STEPS,
    };
    temperament.greed.mul_round(usual as i32) as u32
}

/// The square nearby that is furthest from the nearest rival, and out of their sight if it can be.
fn hiding_place(world: &World, me: &Player, routes: &Routes) -> Option<Point> {
    let rival = nearest_other_player(world, me).at;
    let near =
        routes.nearest_first().take_while(|&square| routes.steps(square) <= Some(FLIGHT_STEPS));
    near.filter(|&square| world.maze.is_floor(square)).max_by_key(|&square| {
        let at = Vector::centre_of(square);
        (!is_in_sight(&world.maze, rival, at), (at - rival).length())
    })
}

/// Where to go when there is nothing to fetch: to a rival, to the boss or its shield, or to the
/// exit.
fn final_goal(
    world: &World,
    me: &Player,
    routes: &Routes,
    temperament: &Temperament,
) -> Option<Point> {
    let maze = &world.maze;
    let goal = if world.is_versus() {
        let wounded = world.living_rivals(me.seat).filter(|_| temperament.stalks);
        let weakest = wounded.min_by_key(|rival| (rival.health, (rival.at - me.at).length()));
        weakest.unwrap_or(nearest_other_player(world, me)).at.square()
    } else if world.ambush.is_some() && !world.is_quaking {
        // It sees a trap out, since that may have shut it in.
        let hunters = world.living_monsters().filter(|monster| monster.origin == Origin::Trap);
        hunters
            .min_by_key(|monster| (monster.at - me.at).length())
            .map_or(me.at, |monster| monster.at)
            .square()
    } else if let Some(boss) = world.boss() {
        world.shield_sources(boss).next().unwrap_or(boss).at.square()
    } else {
        routes.nearest_first().find(|&square| maze.tile(square) == Tile::Exit)?
    };
    // A body can stand in a square that no route enters, such as a pillar's or a pool's.
    let reachable =
        routes.nearest_first().filter(|&square| square == goal || maze.is_floor(square));
    reachable.min_by_key(|&square| (square - goal).manhattan_length())
}

fn walk_to(world: &World, me: &Player, square: Point, temperament: &Temperament) -> Intent {
    let maze = &world.maze;
    let offset = Vector::centre_of(square) - me.at;
    let distance = offset.length();
    let mut direction = offset.normalized();
    if distance > Fixed::percent(170) {
        direction = steer_from_walls(maze, me.at, direction);
    }
    let faces_secret = maze.door_at(square).is_some_and(|door| door.is_hidden())
        && distance < USE_RANGE
        && me.angle.turn_to(direction.angle()).abs() < Angle::degrees(20).0;
    // It walks only while a monster could be round the corner.
    let should_run = temperament.is_reckless || world.living_monsters().next().is_none();
    let press =
        if faces_secret { Some(USE) } else { (me.is_running != should_run).then_some(TOGGLE_RUN) };
    Intent {
        movement: Some(direction),
        is_operating: maze.is_solid(square) && distance < Fixed::whole(3),
        press,
        ..Intent::facing(direction.angle())
    }
}

/// Bends `direction` towards the side that has more room, if the way there is clear.
fn steer_from_walls(maze: &Maze, from: Vector, direction: Vector) -> Vector {
    let right = direction.turned_right();
    let room =
        |side| distance_to_wall(maze, from + direction * Fixed::HALF, side).min(WALL_CLEARANCE);
    let bent = (direction + right * ((room(right) - room(-right)) * 2 / 3)).normalized();
    let ahead = from + bent * Fixed::percent(150);
    if can_walk_straight(maze, from, ahead, BODY_RADIUS) && maze.is_floor(ahead.square()) {
        bent
    } else {
        direction
    }
}

/// Where to look while it walks: along its path, or somewhat aside if a wall is close ahead.
pub fn most_open_view(world: &World, me: &Player, intent: &Intent) -> Angle {
    /// A wall that is further off than this makes the view no better.
    const FAR_ENOUGH: Fixed = Fixed::percent(220);
    /// The rays that measure a view. The middle one counts twice.
    const RAY_TURNS: [i32; 4] = [-260, 0, 0, 260];
    /// The turn between two of the views that it compares.
    const TURN_STEP: i32 = 200;
    if intent.is_operating || intent.movement.is_none() {
        return intent.face;
    }
    let rating = |&angle: &Angle| {
        let depth = |turn| {
            distance_to_wall(&world.maze, me.at, angle.turned(turn).direction()).min(FAR_ENOUGH).0
        };
        let mean_depth = RAY_TURNS.map(depth).iter().sum::<i32>() / RAY_TURNS.len() as i32;
        mean_depth - 2 * intent.face.turn_to(angle).abs() - me.angle.turn_to(angle).abs()
    };
    let views = (-5..=5).map(|step| intent.face.turned(step * TURN_STEP));
    views.max_by_key(rating).unwrap_or(intent.face)
}
