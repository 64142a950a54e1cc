//! The pilot's map: from every tile of floor, the next step on the quickest way to a target.
//! It knows nothing of snowballs.

use crate::games::specbong::level::{Spot, Stage, Way};
use crate::games::specbong::rules::climber::{Climber, Intent, Movement};
use crate::games::specbong::rules::terrain::{Holes, Support, Terrain};
use crate::games::specbong::tuning::*;
use crate::machine::{Button, Buttons, Point, Ticks};
use pathfinding::directed::dijkstra::dijkstra_all;

/// Costs, in ticks.
const WALK: u32 = 11;
const LEAP: u32 = 50;
const WAIT_FOR_LIFT: u32 = 100;
/// A leap that has room to spare starts this far before the ledge.
const EARLY_LEAP: i32 = 3;
/// Time enough to walk on or off a lift.
const BOARDING: Ticks = 20;

/// A tile of floor, or a lift at one of its stops.
type Node = usize;

#[derive(Clone, Copy, Debug)]
enum Step {
    Run(i32),
    Leap(Leap),
    Climb {
        ladder: usize,
        way: Way,
    },
    Board {
        lift: usize,
        stop: usize,
    },
    /// A lift or a spring does the work.
    Ride,
    Arrive,
}

#[derive(Clone, Copy, Debug)]
struct Leap {
    side: i32,
    /// How far before the ledge it starts.
    early: i32,
    /// The least wind behind that it needs: 0 or 1.
    wind: i32,
}

impl Leap {
    /// Where it starts on the tile with this `middle`. A guessed run stops at the last such place.
    fn start(self, middle: i32) -> i32 {
        middle + self.side.min(0) - self.side * self.early
    }

    /// Whether the wind will do from take-off to landing.
    fn is_timely(self, terrain: Terrain) -> bool {
        let behind = |later| Terrain { clock: terrain.clock + later, ..terrain }.gust() * self.side;
        behind(0).min(behind(JUMP_ARC.len() as Ticks)) >= self.wind
    }
}

#[derive(Clone, Copy)]
struct Link {
    from: Node,
    to: Node,
    step: Step,
    cost: u32,
}

pub struct Route {
    /// The node of each floor's first tile, and then of the first lift.
    firsts: Vec<Node>,
    /// For each node, the cost to a target and the step that starts there.
    steps: Vec<Option<(u32, Step)>>,
}

pub fn towards(side: i32) -> Buttons {
    Buttons::from_iter((side != 0).then_some(if side < 0 { Button::Left } else { Button::Right }))
}

fn climbing(way: Way) -> Buttons {
    Buttons::from(if way == Way::Up { Button::Up } else { Button::Down })
}

impl Route {
    /// The way to the nearest of `targets`, round the holes that `pegs` have left.
    pub fn new(stage: &Stage, pegs: u16, targets: &[Spot]) -> Self {
        let mut firsts = vec![0];
        for (index, floor) in stage.floors.iter().enumerate() {
            firsts.push(firsts[index] + floor.surfaces.len());
        }
        let nodes = firsts[stage.floors.len()] + 2 * stage.lifts.len();
        let mut route = Self { firsts, steps: vec![None; nodes] };
        let terrain = Terrain { stage, holes: &Holes { pegs, ..Holes::NONE }, clock: 0 };
        let mut links = route.floor_links(terrain);
        links.extend(route.ladder_links(terrain));
        links.extend(route.lift_links(terrain));
        // One more node lies beyond all the targets.
        links.extend(targets.iter().map(|&target| Link {
            from: route.tile(terrain, target.floor, target.at.x),
            to: nodes,
            step: Step::Arrive,
            cost: 1,
        }));
        links.sort_by_key(|link| link.to);

        let into = |node: Node| {
            let first = links.partition_point(|link| link.to < node);
            links[first..].iter().take_while(move |link| link.to == node)
        };
        let tree = dijkstra_all(&nodes, |&node| into(node).map(|link| (link.from, link.cost)));
        let cost = |node| if node == nodes { Some(0) } else { Some(tree.get(&node)?.1) };
        for (rest, link) in links.iter().filter_map(|link| Some((cost(link.to)?, link))) {
            if cost(link.from) == Some(rest + link.cost) {
                route.steps[link.from].get_or_insert((rest + link.cost, link.step));
            }
        }
        route
    }

    /// Whether a target can be reached from `spot`.
    #[cfg(test)]
    pub fn leads_from(&self, terrain: Terrain, spot: Spot) -> bool {
        self.steps[self.tile(terrain, spot.floor, spot.at.x)].is_some()
    }

    /// The node of the tile that bears a climber at `x`, who may be on one foot.
    fn tile(&self, terrain: Terrain, floor: usize, x: i32) -> Node {
        let start = terrain.stage.floors[floor].span.start;
        let x = [x, x - FOOT, x + FOOT].into_iter().find(|&x| terrain.bears(floor, x));
        self.firsts[floor] + x.map_or(0, |x| (x - start) / TILE) as usize
    }

    fn stop(&self, lift: usize, stop: usize) -> Node {
        self.firsts[self.firsts.len() - 1] + 2 * lift + stop
    }

    fn floor_links(&self, terrain: Terrain) -> Vec<Link> {
        let mut links = Vec::new();
        for (index, floor) in terrain.stage.floors.iter().enumerate() {
            let spring = |x| {
                terrain.stage.springs.iter().find(|it| (it.foot.floor, it.foot.at.x) == (index, x))
            };
            let middles = floor.span.clone().skip(TILE as usize / 2).step_by(TILE as usize);
            for x in middles.filter(|&x| terrain.bears(index, x)) {
                let from = self.tile(terrain, index, x);
                let mut link = |to, step, cost| links.push(Link { from, to, step, cost });
                if let Some(spring) = spring(x) {
                    link(self.tile(terrain, spring.top.floor, x), Step::Ride, LEAP);
                    continue;
                }
                for side in [-1, 1] {
                    let next = x + side * TILE;
                    let solid = terrain.bears(index, next);
                    if solid {
                        link(self.tile(terrain, index, next), Step::Run(side), WALK);
                    }
                    let leaps = [(EARLY_LEAP, 0), (0, 0), (0, 1)].map(|(early, wind)| Leap {
                        side,
                        early,
                        wind,
                    });
                    let landing = |leap: Leap, jump| {
                        let edge = Point::new(leap.start(x), floor.top(leap.start(x)));
                        Some((self.landing(terrain, edge, leap, jump)?, leap))
                    };
                    if (!solid || spring(next).is_some())
                        && let Some((to, leap)) =
                            leaps.into_iter().find_map(|leap| landing(leap, true))
                    {
                        link(to, Step::Leap(leap), LEAP);
                    }
                    if !solid && let Some((to, _)) = landing(leaps[1], false) {
                        link(to, Step::Run(side), LEAP);
                    }
                }
            }
        }
        links
    }

    /// Where a climber who jumps or runs off a ledge as `leap` says lands alive.
    fn landing(&self, terrain: Terrain, edge: Point, leap: Leap, jump: bool) -> Option<Node> {
        let suits = |&clock: &Ticks| Terrain { clock, ..terrain }.gust() * leap.side == leap.wind;
        let round = if terrain.stage.wind { 2 * WIND_CYCLE.iter().sum::<Ticks>() } else { 1 };
        let (start, run) = ((0..round).find(suits)?, leap.side);
        let mut climber = Climber::new(edge);
        for clock in start..start + LEAP {
            let intent =
                Intent { run, over_ledges: true, climb: None, jump: jump && clock == start };
            let terrain = Terrain { clock, ..terrain };
            match climber.tick(intent, terrain) {
                Some(Movement::Land) => {
                    return Some(self.tile(terrain, climber.floor(terrain)?, climber.at.x));
                }
                _ if climber.at.y > edge.y + SAFE_DROP => break,
                _ => {}
            }
        }
        None
    }

    fn ladder_links(&self, terrain: Terrain) -> Vec<Link> {
        let whole = terrain.stage.ladders.iter().enumerate().filter(|(_, ladder)| !ladder.broken);
        let links = whole.flat_map(|(index, ladder)| {
            let [top, foot] =
                [ladder.top, ladder.foot].map(|end| self.tile(terrain, end.floor, ladder.x));
            let cost = (ladder.foot.y - ladder.top.y).unsigned_abs() * TICKS_PER_CLIMB + 1;
            let step = |way| Step::Climb { ladder: index, way };
            let link = |from, to, way| Link { from, to, step: step(way), cost };
            [link(foot, top, Way::Up), link(top, foot, Way::Down)]
        });
        links.collect()
    }

    fn lift_links(&self, terrain: Terrain) -> Vec<Link> {
        let (stage, mut links) = (terrain.stage, Vec::new());
        for (lift, each) in stage.lifts.iter().enumerate() {
            for (stop, &at) in each.stops.iter().enumerate() {
                let (here, there) = (self.stop(lift, stop), self.stop(lift, 1 - stop));
                let cost = each.length() as u32 * TICKS_PER_LIFT_MOVE;
                links.push(Link { from: here, to: there, step: Step::Ride, cost });
                for side in [-1, 1] {
                    let beside = at + Point::new(side * (LIFT_HALF_WIDTH + 1), -SNAP);
                    let level = |&floor: &usize| stage.floors[floor].top(beside.x) <= at.y + SNAP;
                    let Some(floor) = stage.floor_under(beside).filter(level) else { continue };
                    let (tile, step) =
                        (self.tile(terrain, floor, beside.x), Step::Board { lift, stop });
                    links.push(Link { from: tile, to: here, step, cost: WAIT_FOR_LIFT });
                    links.push(Link { from: here, to: tile, step: Step::Run(side), cost: WALK });
                }
            }
        }
        links
    }

    fn cost(&self, node: Node) -> u32 {
        self.steps[node].map_or(u32::MAX, |(cost, _)| cost)
    }

    /// How long the rest of the way takes. It is None over a gap, and where there is no way.
    pub fn ticks_left(&self, climber: &Climber, stage: &Stage, clock: Ticks) -> Option<Ticks> {
        let (at, terrain) = (climber.at, Terrain { stage, holes: &Holes::NONE, clock });
        let by = |node: Node, ticks: Ticks| Some(self.steps[node]?.0 + ticks);
        if let Some(ladder) = climber.ladder().map(|ladder| &stage.ladders[ladder]) {
            let ends = [ladder.top, ladder.foot].into_iter().filter_map(|end| {
                by(self.tile(terrain, end.floor, ladder.x), end.y.abs_diff(at.y) * TICKS_PER_CLIMB)
            });
            return ends.min();
        }
        let ground = terrain.footing(at).filter(|ground| ground.y <= climber.stood + TILE)?;
        match ground.support {
            Support::Floor(floor) => {
                let middles = [-1, 0, 1].map(|side| (at.x / TILE + side) * TILE + TILE / 2);
                let walk = |x: i32| {
                    by(self.tile(terrain, floor, x), x.abs_diff(at.x) * WALK / TILE as u32)
                };
                middles.into_iter().filter(|&x| terrain.bears(floor, x)).filter_map(walk).min()
            }
            Support::Lift(lift) => {
                let lift_at = stage.lifts[lift].at(clock);
                let rides = stage.lifts[lift].stops.iter().enumerate().filter_map(|(stop, end)| {
                    let way = end.x.abs_diff(lift_at.x) + end.y.abs_diff(lift_at.y);
                    by(self.stop(lift, stop), way * TICKS_PER_LIFT_MOVE)
                });
                rides.min()
            }
        }
    }

    /// The buttons that take `climber` on towards a target.
    pub fn buttons(&self, climber: &Climber, terrain: Terrain) -> Buttons {
        let (x, Terrain { stage, clock, .. }) = (climber.at.x, terrain);
        if let Some(ladder) = climber.ladder().map(|ladder| &stage.ladders[ladder]) {
            let cost = |floor| self.cost(self.tile(terrain, floor, x));
            let up = cost(ladder.top.floor) <= cost(ladder.foot.floor);
            return climbing(if up { Way::Up } else { Way::Down });
        }
        let floor = match terrain.footing(climber.at).map(|ground| ground.support) {
            Some(Support::Floor(floor)) => floor,
            Some(Support::Lift(lift)) => return self.aboard(lift, x, stage, clock),
            None => return Buttons::NONE,
        };
        let node = self.tile(terrain, floor, x);
        let column = (node - self.firsts[floor]) as i32;
        let middle = stage.floors[floor].span.start + column * TILE + TILE / 2;
        match self.steps[node].map(|(_, step)| step) {
            Some(Step::Leap(leap)) if (x - leap.start(middle)) * leap.side >= 0 => {
                if leap.is_timely(terrain) { towards(leap.side) | JUMP } else { Buttons::NONE }
            }
            Some(Step::Run(side) | Step::Leap(Leap { side, .. })) => towards(side),
            Some(Step::Climb { way, .. }) if (middle - x).abs() <= LADDER_GRIP => climbing(way),
            Some(Step::Climb { ladder, .. }) => towards(stage.ladders[ladder].x - x),
            Some(Step::Board { lift, stop }) => {
                let (at, since) = stage.lifts[lift].leg(clock);
                let side = (stage.lifts[lift].stops[stop].x - middle).signum();
                let stepping_on = (x - middle) * side > 1 && since < LIFT_REST;
                let ready = at == stop && (since + BOARDING < LIFT_REST || stepping_on);
                if ready { towards(side) } else { Buttons::NONE }
            }
            Some(Step::Ride | Step::Arrive) => towards((middle - x) / (PEG_REACH + 1)),
            None => Buttons::NONE,
        }
    }

    fn aboard(&self, lift: usize, x: i32, stage: &Stage, clock: Ticks) -> Buttons {
        let (stop, since) = stage.lifts[lift].leg(clock);
        match self.steps[self.stop(lift, stop)] {
            Some((_, Step::Run(side))) if since < LIFT_REST => towards(side),
            _ => towards((stage.lifts[lift].at(clock).x - x) / (2 * FOOT)),
        }
    }
}
