//! Proofs that a stage cannot be won. They credit a climber with more than is possible (timing
//! is perfect, the wind is always behind, and nothing hurts), so they are never wrong.

use super::floor::{Spot, Surface, Way};
use super::read::{places, task_tile};
use super::stage::{Goal, ItemKind, Stage};
use crate::games::specbong::tuning::*;
use crate::machine::{Fault, Level, Point};

/// A jump's height, and how near a furnace is stoked from. A mallet reaches less than twice that.
const JUMP_HEIGHT: i32 = 16;
const ARM_LENGTH: i32 = 14;

/// A box of places, edges included.
#[derive(Clone, Copy)]
struct Area {
    least: Point,
    most: Point,
}

impl Area {
    fn between(a: Point, b: Point) -> Self {
        Self {
            least: Point::new(a.x.min(b.x), a.y.min(b.y)),
            most: Point::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    fn around(at: Point, reach: i32) -> Self {
        Self::between(at, at).grown(reach, reach)
    }

    fn grown(self, x: i32, y: i32) -> Self {
        Self { least: self.least - Point::new(x, y), most: self.most + Point::new(x, y) }
    }

    /// The distance to `other` on each axis, which is 0 where they overlap.
    fn gap(self, other: Self) -> Point {
        let (after, before) = (other.least - self.most, self.least - other.most);
        Point::new(after.x.max(before.x).max(0), after.y.max(before.y).max(0))
    }
}

/// A tile of floor or a lift's whole track, as the places where feet can be on it.
struct Platform {
    area: Area,
    /// A lift has none.
    tile: Option<(usize, i32)>,
}

/// Where a climber can get to from the start.
struct Reach<'a> {
    stage: &'a Stage,
    platforms: Vec<Platform>,
    reached: Vec<bool>,
}

pub fn obstacles(stage: &Stage, level: &Level) -> Vec<Fault> {
    let reach = Reach::new(stage);
    let mut found = Vec::new();
    let mut blame = |tile: char, nth: usize, cause: String| {
        found.extend(
            places(level, |each| each == tile).nth(nth).map(|at| level.fault_at(at, cause)),
        );
    };
    let cut_off = |what| format!("no ladder, lift, spring or jump leads from the start to {what}");
    for (index, item) in stage.items[..stage.tasks].iter().enumerate() {
        let what = match item.kind {
            ItemKind::Peg => "this peg",
            ItemKind::Coal => "this coal",
            ItemKind::Bell => "this bell",
            ItemKind::Mallet => "this mallet",
            _ => "this key",
        };
        if !reach.touches(grip(item.kind, item.centre())) {
            blame(task_tile(level), index, cut_off(what));
        }
    }
    let penguin = (stage.goal == Goal::Climb).then_some(stage.penguin);
    for (tile, what, spot) in [('G', "the penguin", penguin), ('E', "the sled", stage.sled)] {
        if spot.is_some_and(|spot| !reach.stands_by(spot)) {
            blame(tile, 0, cut_off(what));
        }
    }
    if stage.furnace.is_some_and(|spot| !reach.touches(Area::around(spot.at, ARM_LENGTH))) {
        blame('F', 0, cut_off("the furnace"));
    }
    let swing = |path: &Area| reach.touches(path.grown(2 * ARM_LENGTH, BOUNCE.1 + 2 * ARM_LENGTH));
    if stage.goal == Goal::Mallets && !ball_paths(stage).iter().any(swing) {
        blame('Y', 0, "no snowball comes near a place where a climber can be".into());
    }
    found
}

/// Where a climber's feet are when taking an item that has this `centre`.
fn grip(kind: ItemKind, centre: Point) -> Area {
    let feet = centre + Point::new(0, WAIST);
    match kind {
        ItemKind::Peg => {
            Area::between(feet - Point::new(0, SAFE_DROP), feet).grown(PEG_REACH, FOOT)
        }
        _ => Area::around(feet, GRAB_SQUARED.isqrt()),
    }
}

impl<'a> Reach<'a> {
    fn new(stage: &'a Stage) -> Self {
        let mut platforms = Vec::new();
        for (index, floor) in stage.floors.iter().enumerate() {
            for left in floor.span.clone().step_by(TILE as usize).filter(|&x| floor.bears(x)) {
                let tops = || (left..left + TILE).map(|x| floor.top(x));
                let (least, most) = (tops().min().unwrap_or(0), tops().max().unwrap_or(0));
                let area =
                    Area::between(Point::new(left, least), Point::new(left + TILE - 1, most));
                platforms
                    .push(Platform { area: area.grown(FOOT, 0), tile: Some((index, left / TILE)) });
            }
        }
        platforms.extend(stage.lifts.iter().map(|lift| Platform {
            area: Area::between(lift.stops[0], lift.stops[1]).grown(LIFT_HALF_WIDTH + FOOT, 0),
            tile: None,
        }));
        let mut reach = Self { stage, reached: vec![false; platforms.len()], platforms };
        let mut open = Vec::from_iter(reach.find(stage.start.floor, stage.start.at.x));
        while let Some(from) = open.pop() {
            if !std::mem::replace(&mut reach.reached[from], true) {
                open.extend(reach.leads_to(from).filter(|&to| !reach.reached[to]));
            }
        }
        reach
    }

    fn find(&self, floor: usize, x: i32) -> Option<usize> {
        self.platforms.iter().position(|platform| platform.tile == Some((floor, x / TILE)))
    }

    /// The platforms that a climber can go to next.
    fn leads_to(&self, from: usize) -> impl Iterator<Item = usize> {
        let (stage, here) = (self.stage, &self.platforms[from]);
        let lands = move |&to: &usize| {
            let Platform { area, tile } = self.platforms[to];
            let survives = tile.is_none() || area.least.y - here.area.most.y <= SAFE_DROP;
            survives && self.flies(here, area)
        };
        let is_here = move |floor, x| here.tile == Some((floor, x / TILE));
        let whole = stage.ladders.iter().filter(|ladder| !ladder.broken);
        let climbs = whole.flat_map(|ladder| [Way::Up, Way::Down].map(|way| (ladder, way)));
        let climbs =
            climbs.filter(move |(ladder, way)| is_here(ladder.entry(*way).floor, ladder.x));
        let climbs = climbs.map(|(ladder, way)| (ladder.exit(way).floor, ladder.x));
        let springs = stage.springs.iter().filter(move |it| is_here(it.foot.floor, it.foot.at.x));
        // A climber who is knocked out comes back at a lantern, or where the penguin was.
        let lanterns = stage.items.iter().filter(move |item| {
            item.kind == ItemKind::Lantern
                && self.touches_from(here, grip(item.kind, item.centre()))
        });
        let penguin = Some(stage.penguin).filter(|&spot| is_by(here, spot));
        let spots = springs.map(|it| it.top).chain(lanterns.map(|it| it.base)).chain(penguin);
        let tiles = climbs.chain(spots.map(|spot| (spot.floor, spot.at.x)));
        (0..self.platforms.len())
            .filter(lands)
            .chain(tiles.filter_map(|(floor, x)| self.find(floor, x)))
    }

    /// Whether a jump from somewhere on `platform` passes through `to`.
    fn flies(&self, platform: &Platform, to: Area) -> bool {
        let from = platform.area;
        let drop = to.most.y - from.least.y + SNAP;
        if drop < -JUMP_HEIGHT {
            return false;
        }
        // The last tick in which the feet start no lower than that.
        let (mut ticks, mut y) = (APEX as i32, -JUMP_HEIGHT);
        for step in &JUMP_ARC[APEX..] {
            ticks += i32::from(y <= drop);
            y += step;
        }
        if y <= drop {
            ticks += 1 + (drop - y) / JUMP_ARC[JUMP_ARC.len() - 1];
        }
        let range = if self.stage.wind { ticks } else { ticks - ticks / STRIDE as i32 };
        from.gap(to).x <= range && (self.stage.wind || !self.is_roofed(platform, to))
    }

    /// Whether one unbroken floor lies over `to`, and under all of the way there from `platform`.
    fn is_roofed(&self, platform: &Platform, to: Area) -> bool {
        let (from, own) = (platform.area, platform.tile.map(|(floor, _)| floor));
        let way =
            from.least.x.min(to.least.x).max(EDGE)..=from.most.x.max(to.most.x).min(WIDTH - EDGE);
        to.least.y > from.least.y
            && self.stage.floors.iter().enumerate().any(|(index, floor)| {
                way.clone().all(|x| {
                    let lasts = matches!(
                        floor.surface(x),
                        Some(Surface::Snow | Surface::Ice | Surface::Belt(_))
                    );
                    lasts
                        && floor.top(x) + FOOT + SNAP < to.least.y
                        && (own == Some(index) || floor.top(x) > from.most.y + FOOT)
                })
            })
    }

    /// Whether the feet can be in `area`, in a jump from `platform` or on a ladder that meets it.
    fn touches_from(&self, platform: &Platform, area: Area) -> bool {
        let mut ladders = self.stage.ladders.iter().filter(|ladder| {
            let meets = |floor| platform.tile == Some((floor, ladder.x / TILE));
            !ladder.broken && (meets(ladder.top.floor) || meets(ladder.foot.floor))
        });
        self.flies(platform, area)
            || ladders.any(|it| {
                Area::between(Point::new(it.x, it.top.y), Point::new(it.x, it.foot.y)).gap(area)
                    == Point::ZERO
            })
    }

    fn all(&self) -> impl Iterator<Item = &Platform> {
        self.platforms.iter().zip(&self.reached).filter(|(_, reached)| **reached).map(|(it, _)| it)
    }

    fn touches(&self, area: Area) -> bool {
        self.all().any(|platform| self.touches_from(platform, area))
    }

    fn stands_by(&self, spot: Spot) -> bool {
        self.all().any(|platform| is_by(platform, spot))
    }
}

/// Whether a climber on `platform` can be near enough to `spot` to have arrived.
fn is_by(platform: &Platform, spot: Spot) -> bool {
    // The check follows a step, which may have left the platform.
    let gap = platform.area.grown(1, SNAP).gap(Area::around(spot.at, 0));
    gap.x * gap.x + gap.y * gap.y <= GOAL_SQUARED
}

/// Every floor that balls can roll on, and every line that they can fall or climb down.
fn ball_paths(stage: &Stage) -> Vec<Area> {
    let (mut paths, mut seen) = (Vec::new(), vec![false; stage.floors.len()]);
    let mut open = Vec::from_iter(stage.yetis.iter().map(|yeti| yeti.floor));
    while let Some(index) = open.pop() {
        if std::mem::replace(&mut seen[index], true) {
            continue;
        }
        let floor = &stage.floors[index];
        paths.extend(
            floor
                .span
                .clone()
                .step_by(TILE as usize)
                .map(|x| Area::around(Point::new(x, floor.top(x)), TILE)),
        );
        // A ball leaves the floor just past its end, or where the yeti put it if that is farther.
        let end = if floor.downhill > 0 { floor.span.end - 1 } else { floor.span.start };
        for x in (BALL_RADIUS + 1..=ARM + 1)
            .map(|past| end + past * floor.downhill)
            .filter(|x| (1..WIDTH).contains(x))
        {
            let from = Point::new(x, floor.top(x));
            let below = [from, from - Point::new(0, BOUNCE.1)].map(|from| stage.floor_under(from));
            let foot = below[0].map_or(stage.height, |floor| stage.floors[floor].top(x));
            paths.push(Area::between(from, Point::new(x, foot)));
            open.extend(below.into_iter().flatten());
        }
        for (_, ladder) in
            stage.ladders_from(index, Way::Down).filter(|_| stage.throwing.ladders > 0)
        {
            paths.push(Area::between(
                Point::new(ladder.x, ladder.top.y),
                Point::new(ladder.x, ladder.foot.y),
            ));
            open.push(ladder.foot.floor);
        }
    }
    paths
}
