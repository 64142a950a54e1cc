//! Proofs that a stage cannot be won. They credit a climber with more than is possible (timing
//! is perfect, the wind is always behind, and nothing hurts), so they are never wrong.

use super::direction::Vertical;
use super::floor::{Floor, Ladder, Spot, Surface};
use super::goal::Goal;
use super::item::{Item, ItemKind};
use super::read::tiles_marked;
use super::stage::{Stage, distance_squared};
use crate::games::specbong::tuning::*;
use crate::machine::{Fault, Level, Point, Rect};
use pathfinding::directed::bfs::bfs_reach;

const JUMP_HEIGHT: i32 = 16;
/// More than the distance from a climber's feet to the foot of any ball that a mallet can hit.
const MALLET_REACH: i32 = 28;

pub fn obstacles(stage: &Stage, level: &Level) -> Vec<Fault> {
    let reachable = Reachable::new(stage);
    let mut faults = Vec::new();
    let mut blame = |mark: char, index: usize, cause: String| {
        if let Some(tile) = tiles_marked(level, mark).nth(index) {
            faults.push(level.fault_at(tile, cause));
        }
    };
    let no_way_to =
        |place: &str| format!("no ladder, lift, spring or jump leads from the start to {place}");
    for (index, task) in stage.tasks().iter().enumerate() {
        if !reachable.touches(pickup_area(task)) {
            let place = format!("this {}", task.kind.spec().name);
            blame(task.kind.mark(), index, no_way_to(&place));
        }
    }
    if stage.goal == Goal::Climb && !reachable.arrives_at(stage.penguin) {
        blame('G', 0, no_way_to("the penguin"));
    }
    if stage.sled.is_some_and(|sled| !reachable.arrives_at(sled)) {
        blame('E', 0, no_way_to("the sled"));
    }
    if stage.furnace.is_some_and(|furnace| !reachable.touches(around(furnace.at, ARRIVAL_REACH))) {
        blame('F', 0, no_way_to("the furnace"));
    }
    let can_be_hit = |&path: &Rect| {
        reachable.touches(grown(path, MALLET_REACH, HAIL_BOUNCE_HEIGHT + MALLET_REACH))
    };
    if stage.goal == Goal::Mallets && !ball_paths(stage).iter().any(can_be_hit) {
        blame('Y', 0, "no snowball comes near a place where a climber can be".into());
    }
    faults
}

/// Where a climber's feet can be when taking `item`.
fn pickup_area(item: &Item) -> Rect {
    let feet = item.centre() + Point::new(0, WAIST);
    if item.kind == ItemKind::Peg {
        grown(between(feet - Point::new(0, SAFE_DROP), feet), PEG_REACH, FOOT)
    } else {
        around(feet, GRAB_SQUARED.isqrt())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct FloorTile {
    floor: usize,
    column: i32,
}

impl FloorTile {
    fn at(floor: usize, x: i32) -> Self {
        Self { floor, column: x / TILE }
    }

    fn under(spot: Spot) -> Self {
        Self::at(spot.floor, spot.at.x)
    }
}

/// A tile of floor, or a lift's whole track.
struct Platform {
    /// The places where feet can be on it.
    area: Rect,
    /// None for a lift.
    tile: Option<FloorTile>,
}

impl Platform {
    fn all(stage: &Stage) -> Vec<Self> {
        let mut platforms = Vec::new();
        for (index, floor) in stage.floors.iter().enumerate() {
            for left in floor.tile_edges().filter(|&x| floor.is_solid(x)) {
                let units = (left..left + TILE).map(|x| around(floor.point(x), 0));
                let area = grown(units.reduce(Rect::union).unwrap_or_default(), FOOT, 0);
                platforms.push(Self { area, tile: Some(FloorTile::at(index, left)) });
            }
        }
        for lift in &stage.lifts {
            let track = between(lift.stops[0], lift.stops[1]);
            platforms.push(Self { area: grown(track, LIFT_HALF_WIDTH + FOOT, 0), tile: None });
        }
        platforms
    }

    /// Whether a climber here can be near enough to `spot` to have arrived.
    fn is_beside(&self, spot: Spot) -> bool {
        // The rules look for an arrival after a step, which may have left the platform.
        let gap = gap(grown(self.area, 1, SNAP), around(spot.at, 0));
        distance_squared(gap, Point::ZERO) <= ARRIVAL_SQUARED
    }

    /// Whether a climb in `direction` on `ladder` can start here.
    fn leads_onto(&self, ladder: &Ladder, direction: Vertical) -> bool {
        !ladder.broken && self.tile == Some(FloorTile::at(ladder.entry(direction).floor, ladder.x))
    }

    /// Whether the feet can be in `target`, in a jump from here or on a ladder that starts here.
    fn touches(&self, target: Rect, stage: &Stage) -> bool {
        let passes_through = |ladder: &Ladder| {
            Vertical::BOTH.into_iter().any(|direction| self.leads_onto(ladder, direction))
                && ladder_area(ladder).overlap(target).is_some()
        };
        self.can_jump_to(target, stage) || stage.ladders.iter().any(passes_through)
    }

    /// Whether a jump from somewhere on this platform passes through `target`.
    fn can_jump_to(&self, target: Rect, stage: &Stage) -> bool {
        let drop = bottom(target) - self.area.y + SNAP;
        if drop < -JUMP_HEIGHT {
            return false;
        }
        let ticks = ticks_above(drop);
        let distance = gap(self.area, target).x;
        if stage.wind {
            return distance <= ticks;
        }
        distance <= ticks - ticks / STRIDE as i32 && !self.is_walled_off_from(target, stage)
    }

    /// Whether one unbroken floor lies over `target`, and under all of the way there.
    fn is_walled_off_from(&self, target: Rect, stage: &Stage) -> bool {
        if target.y <= self.area.y {
            return false;
        }
        let both = self.area.union(target);
        let way = both.x.max(EDGE)..=right(both).min(WIDTH - EDGE);
        stage.floors.iter().enumerate().any(|(index, floor)| {
            let is_own = self.tile.is_some_and(|tile| tile.floor == index);
            way.clone().all(|x| {
                never_opens(floor, x)
                    && floor.top(x) + FOOT + SNAP < target.y
                    && (is_own || floor.top(x) > bottom(self.area) + FOOT)
            })
        })
    }

    /// The tiles that a climber can get to from here without a jump.
    fn shortcuts(&self, stage: &Stage) -> Vec<FloorTile> {
        let mut tiles = Vec::new();
        for ladder in &stage.ladders {
            for direction in Vertical::BOTH {
                if self.leads_onto(ladder, direction) {
                    tiles.push(FloorTile::at(ladder.exit(direction).floor, ladder.x));
                }
            }
        }
        for spring in &stage.springs {
            if self.tile == Some(FloorTile::under(spring.foot)) {
                tiles.push(FloorTile::under(spring.top));
            }
        }
        // A climber who is knocked out respawns at a lantern, or where the penguin was.
        for item in &stage.items {
            if item.kind == ItemKind::Lantern && self.touches(pickup_area(item), stage) {
                tiles.push(FloorTile::under(item.base));
            }
        }
        if self.is_beside(stage.penguin) {
            tiles.push(FloorTile::under(stage.penguin));
        }
        tiles
    }
}

/// The platforms that a climber can get to from the start.
struct Reachable<'a> {
    stage: &'a Stage,
    platforms: Vec<Platform>,
}

impl<'a> Reachable<'a> {
    fn new(stage: &'a Stage) -> Self {
        let all = Platform::all(stage);
        let next_from = |&from: &usize| {
            let here = &all[from];
            let shortcuts = here.shortcuts(stage);
            let all = &all;
            (0..all.len()).filter(move |&to| {
                let there = &all[to];
                let is_safe_drop =
                    there.tile.is_none() || there.area.y - bottom(here.area) <= SAFE_DROP;
                there.tile.is_some_and(|tile| shortcuts.contains(&tile))
                    || is_safe_drop && here.can_jump_to(there.area, stage)
            })
        };
        let mut is_reached = vec![false; all.len()];
        let start_tile = Some(FloorTile::under(stage.start));
        if let Some(start) = all.iter().position(|platform| platform.tile == start_tile) {
            for index in bfs_reach(start, next_from) {
                is_reached[index] = true;
            }
        }
        let reached = all.into_iter().zip(is_reached).filter(|&(_, is_reached)| is_reached);
        Self { stage, platforms: reached.map(|(platform, _)| platform).collect() }
    }

    fn touches(&self, area: Rect) -> bool {
        self.platforms.iter().any(|platform| platform.touches(area, self.stage))
    }

    fn arrives_at(&self, spot: Spot) -> bool {
        self.platforms.iter().any(|platform| platform.is_beside(spot))
    }
}

/// The number of a jump's ticks that begin with the feet at most `drop` below the take-off.
fn ticks_above(drop: i32) -> i32 {
    let mut ticks = APEX as i32;
    let mut y = -JUMP_HEIGHT;
    for step in &JUMP_ARC[APEX..] {
        ticks += i32::from(y <= drop);
        y += step;
    }
    if y <= drop {
        ticks += 1 + (drop - y) / JUMP_ARC[JUMP_ARC.len() - 1];
    }
    ticks
}

fn never_opens(floor: &Floor, x: i32) -> bool {
    matches!(floor.surface(x), Some(Surface::Snow | Surface::Ice | Surface::Belt(_)))
}

/// Every floor that balls can roll on, and every line that they can fall or climb down.
fn ball_paths(stage: &Stage) -> Vec<Rect> {
    let mut paths = Vec::new();
    let mut is_visited = vec![false; stage.floors.len()];
    let mut to_visit = Vec::from_iter(stage.yetis.iter().map(|yeti| yeti.floor));
    while let Some(index) = to_visit.pop() {
        if is_visited[index] {
            continue;
        }
        is_visited[index] = true;
        let floor = &stage.floors[index];
        paths.extend(floor.tile_edges().map(|x| around(floor.point(x), TILE)));
        // A ball leaves the floor just past its end, or where the yeti put it if that is farther.
        for past_end in BALL_RADIUS + 1..=YETI_ARM + 1 {
            let x = floor.downhill_end() + past_end * floor.downhill.sign();
            if (1..WIDTH).contains(&x) {
                let from = floor.point(x);
                paths.push(between(from, Point::new(x, stage.ground_height_under(from))));
                to_visit.extend(stage.floor_under(from));
                to_visit.extend(stage.floor_under(from - Point::new(0, HAIL_BOUNCE_HEIGHT)));
            }
        }
        if stage.throwing.ladders > 0 {
            for (_, ladder) in stage.ladders_from(index, Vertical::Down) {
                paths.push(ladder_area(ladder));
                to_visit.push(ladder.foot.floor);
            }
        }
    }
    paths
}

fn ladder_area(ladder: &Ladder) -> Rect {
    between(Point::new(ladder.x, ladder.top.y), Point::new(ladder.x, ladder.foot.y))
}

/// The points that are at most `reach` from `centre` on each axis.
fn around(centre: Point, reach: i32) -> Rect {
    Rect::new(centre.x, centre.y, 1, 1).grown(reach)
}

/// The smallest rectangle that holds both points.
fn between(one: Point, other: Point) -> Rect {
    around(one, 0).union(around(other, 0))
}

fn grown(area: Rect, across: i32, down: i32) -> Rect {
    Rect::new(area.x - across, area.y - down, area.w + 2 * across, area.h + 2 * down)
}

/// The last column inside `area`.
fn right(area: Rect) -> i32 {
    area.x + area.w - 1
}

/// The last row inside `area`.
fn bottom(area: Rect) -> i32 {
    area.y + area.h - 1
}

/// The distance between two rectangles on each axis, which is 0 where they overlap.
fn gap(one: Rect, other: Rect) -> Point {
    Point::new(
        (other.x - right(one)).max(one.x - right(other)).max(0),
        (other.y - bottom(one)).max(one.y - bottom(other)).max(0),
    )
}
