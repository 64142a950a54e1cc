//! Ghosts: a player as a stored pose, and how far through the maze that pose is.

use crate::games::raybox::art::Stance;
use crate::games::raybox::level::{ItemKind, Maze, Routes, Tile, Unlocks, Wall};
use crate::games::raybox::rules::{Phase, Player, World};
use crate::machine::{Angle, Grid, Outcome, Point, Pose, Vector};

/// A pose's `look` is twice its facing, in this many parts of a circle, plus one on the right foot.
const FACINGS: i32 = 128;
/// The progress that a step of one square is worth.
const STEP_PROGRESS: u32 = 16;
/// The progress that all of a boss's health is worth.
const BOSS_PROGRESS: u32 = 120 * STEP_PROGRESS;
/// This limit keeps a file that is full of keys quick to open.
const MOST_WAYPOINTS: usize = 16;
/// More steps than any walk has.
const UNREACHABLE: u16 = u16::MAX;

pub fn pose_of(world: &World, player: &Player, steps_to_exit: &StepsToExit) -> Pose {
    let facing = player.angle.0.rem_euclid(Angle::CIRCLE) * FACINGS / Angle::CIRCLE;
    let foot = player.distance_walked / (Player::FOOTSTEP / 2) % 2;
    Pose {
        x: player.at.x.0,
        y: player.at.y.0,
        look: 2 * facing as u8 + foot as u8,
        progress: boss_progress(world) + steps_to_exit.progress(world, player),
    }
}

fn boss_progress(world: &World) -> u32 {
    let bosses = world.monsters.iter().filter(|monster| monster.kind.is_boss());
    bosses.map(|boss| BOSS_PROGRESS - BOSS_PROGRESS * boss.health / boss.full_health.max(1)).sum()
}

/// A stored pose, ready to draw.
pub struct Ghost {
    pub at: Vector,
    pub angle: Angle,
    pub stance: Stance,
}

impl Ghost {
    /// None if there is no pose, or it is outside the maze.
    pub fn new(pose: Option<Pose>, maze: &Maze) -> Option<Self> {
        let Pose { x, y, look, .. } = pose?;
        let at = Vector::raw(x, y);
        maze.size().index(at.square())?;
        Some(Self {
            at,
            angle: Angle(i32::from(look / 2) * Angle::CIRCLE / FACINGS),
            stance: if look % 2 == 0 { Stance::LeftFoot } else { Stance::RightFoot },
        })
    }
}

/// A key, a lever or the exit.
struct Waypoint {
    square: Point,
    /// What reaching it gives, which is nothing for the exit.
    gives: Unlocks,
}

/// The steps from each square to the exit, by way of the keys and levers that are still needed.
pub struct StepsToExit {
    /// A grid for each set of keys and levers in hand, at the set's index. The grid is empty for a
    /// set that cannot be had in this maze.
    by_unlocks: Vec<Grid<u16>>,
}

impl StepsToExit {
    pub fn new(world: &World) -> Self {
        let waypoints = waypoints(world);
        let all = waypoints.iter().fold(Unlocks::NONE, |all, waypoint| all.with(waypoint.gives));
        let mut table = Self { by_unlocks: vec![Grid::default(); all.index() + 1] };
        // A waypoint leads to a larger set, whose grid must be ready first.
        for unlocks in all.subsets() {
            let mut grid = Grid::new(world.maze.size(), UNREACHABLE);
            for waypoint in waypoints.iter().filter(|waypoint| !unlocks.overlaps(waypoint.gives)) {
                table.add_walks_by(world, waypoint, unlocks, &mut grid);
            }
            table.by_unlocks[unlocks.index()] = grid;
        }
        table
    }

    /// Lowers the steps in `grid` wherever going by `waypoint` next is shorter.
    fn add_walks_by(
        &self,
        world: &World,
        waypoint: &Waypoint,
        unlocks: Unlocks,
        grid: &mut Grid<u16>,
    ) {
        let can_stand = |square| can_ever_stand(world, square);
        for beside in Point::DIRECTIONS.map(|step| waypoint.square + step) {
            let is_exit = waypoint.gives == Unlocks::NONE;
            let onward =
                if is_exit { Some(1) } else { self.steps(unlocks.with(waypoint.gives), beside) };
            let Some(onward) = onward.filter(|_| can_stand(beside)) else { continue };
            let routes = Routes::through_hazards(&world.maze, beside, unlocks, can_stand);
            for square in routes.nearest_first() {
                let total = routes.steps(square).and_then(|steps| (steps + onward).try_into().ok());
                grid[square] = grid[square].min(total.unwrap_or(UNREACHABLE));
            }
        }
    }

    fn steps(&self, unlocks: Unlocks, square: Point) -> Option<u32> {
        let steps = *self.by_unlocks.get(unlocks.index())?.get(square)?;
        (steps != UNREACHABLE).then_some(steps.into())
    }

    /// A number that grows as the walk to the exit shrinks. It is 0 where there is no such walk.
    fn progress(&self, world: &World, player: &Player) -> u32 {
        const AT_EXIT: u32 = UNREACHABLE as u32 * STEP_PROGRESS;
        if matches!(
            world.phase,
            Phase::Tally { .. } | Phase::Epilogue { .. } | Phase::Over(Outcome::Cleared)
        ) {
            return AT_EXIT;
        }
        // Going by way of a neighbour's middle makes it grow smoothly across a square.
        let here = player.at.square();
        let squares = Point::DIRECTIONS.map(|step| here + step).into_iter().chain([here]);
        let walks = squares.filter(|&square| !world.maze.is_wall(square)).filter_map(|square| {
            let from_middle = self.steps(world.unlocks, square)? * STEP_PROGRESS;
            let to_middle =
                (Vector::centre_of(square) - player.at).length().mul_round(STEP_PROGRESS as i32);
            Some(to_middle as u32 + from_middle)
        });
        walks.min().map_or(0, |shortest| AT_EXIT.saturating_sub(shortest))
    }
}

fn waypoints(world: &World) -> Vec<Waypoint> {
    let mut waypoints = Vec::new();
    for square in world.maze.size().points() {
        match world.maze.tile(square) {
            Tile::Wall(Wall::Lever(lever)) => {
                waypoints.push(Waypoint { square, gives: Unlocks::of_lever(lever) })
            }
            Tile::Exit => waypoints.push(Waypoint { square, gives: Unlocks::NONE }),
            _ => {}
        }
    }
    for item in &world.items {
        if let ItemKind::Key(key) = item.kind {
            waypoints.push(Waypoint { square: item.at.square(), gives: Unlocks::of_key(key) });
        }
    }
    waypoints.truncate(MOST_WAYPOINTS);
    waypoints
}

/// Whether a player can come to stand on `square`, if need be by shooting a barrel.
fn can_ever_stand(world: &World, square: Point) -> bool {
    match world.maze.tile(square) {
        Tile::Wall(_) | Tile::Exit => false,
        Tile::Post => world.has_barrel(square),
        Tile::Floor | Tile::Vortex | Tile::Pool | Tile::Teleport { .. } | Tile::Door(_) => true,
    }
}
