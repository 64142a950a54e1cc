//! The pilot's map: from every tile of floor, the next step on the quickest way to the goal.
//! It knows nothing of snowballs.

use super::super::level::{Stage, Support, Way};
use super::super::rules::climber::{Climber, Intent, Movement};
use super::super::tuning::*;
use crate::machine::{Button, Buttons, Fields, Point};
use pathfinding::directed::dijkstra::dijkstra_all;

/// Costs, in fields.
const WALK: u32 = 11;
const LEAP: u32 = 50;
const WAIT_FOR_LIFT: u32 = 100;
/// How far past the middle of its tile a leap takes off.
const TAKE_OFF: i32 = 2;
/// Time enough to walk on or off a lift.
const BOARDING: Fields = 16;

/// A tile of floor, or a lift at one of its stops.
type Node = usize;

#[derive(Clone, Copy, Debug)]
enum Step {
    Run(i32),
    Leap(i32),
    Climb { ladder: usize, way: Way },
    Board { lift: usize, stop: usize },
    Ride,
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
    /// For each node, the cost to the goal and the step that starts there.
    steps: Vec<Option<(u32, Step)>>,
}

pub fn towards(side: i32) -> Buttons {
    Buttons::from_iter((side != 0).then_some(if side < 0 { Button::Left } else { Button::Right }))
}

fn climbing(way: Way) -> Buttons {
    Buttons::from(if way == Way::Up { Button::Up } else { Button::Down })
}

impl Route {
    pub fn new(stage: &Stage) -> Self {
        let mut firsts = vec![0];
        for (index, floor) in stage.floors.iter().enumerate() {
            firsts.push(firsts[index] + floor.surfaces.len());
        }
        let nodes = firsts[stage.floors.len()] + 2 * stage.lifts.len();
        let mut route = Self { firsts, steps: vec![None; nodes] };
        let mut links = route.floor_links(stage);
        links.extend(route.ladder_links(stage));
        links.extend(route.lift_links(stage));
        links.sort_by_key(|link| link.to);

        let goal = route.tile(stage, stage.goal.floor, stage.goal.at.x);
        route.steps[goal] = Some((0, Step::Run(0)));
        let into = |node: Node| {
            let first = links.partition_point(|link| link.to < node);
            links[first..].iter().take_while(move |link| link.to == node)
        };
        let tree = dijkstra_all(&goal, |&node| into(node).map(|link| (link.from, link.cost)));
        let cost = |node| if node == goal { Some(0) } else { Some(tree.get(&node)?.1) };
        // Of equal ways, the one whose first step leaves least to do is taken.
        let mut best: Vec<_> =
            links.iter().filter_map(|link| Some((cost(link.to)?, link))).collect();
        best.sort_by_key(|&(rest, link)| (rest + link.cost, rest));
        for (rest, link) in best {
            route.steps[link.from].get_or_insert((rest + link.cost, link.step));
        }
        route
    }

    /// The node of the tile that bears a climber at `x`, who may be on one foot.
    fn tile(&self, stage: &Stage, floor: usize, x: i32) -> Node {
        let line = &stage.floors[floor];
        let x = [x, x - FOOT, x + FOOT].into_iter().find(|&x| line.bears(x));
        self.firsts[floor] + x.map_or(0, |x| (x - line.span.start) / TILE) as usize
    }

    fn stop(&self, lift: usize, stop: usize) -> Node {
        self.firsts[self.firsts.len() - 1] + 2 * lift + stop
    }

    fn floor_links(&self, stage: &Stage) -> Vec<Link> {
        let mut links = Vec::new();
        for (index, floor) in stage.floors.iter().enumerate() {
            let middles = floor.span.clone().skip(TILE as usize / 2).step_by(TILE as usize);
            for (x, side) in middles.filter(|&x| floor.bears(x)).flat_map(|x| [(x, -1), (x, 1)]) {
                let from = self.tile(stage, index, x);
                if floor.bears(x + side * TILE) {
                    let to = self.tile(stage, index, x + side * TILE);
                    links.push(Link { from, to, step: Step::Run(side), cost: WALK });
                    continue;
                }
                let edge = Point::new(x + side * TAKE_OFF, floor.top(x));
                for (step, jump) in [(Step::Leap(side), true), (Step::Run(side), false)] {
                    if let Some(to) = self.landing(stage, edge, side, jump) {
                        links.push(Link { from, to, step, cost: LEAP });
                    }
                }
            }
        }
        links
    }

    /// Where a climber who jumps or runs off a ledge lands alive.
    fn landing(&self, stage: &Stage, edge: Point, run: i32, jump: bool) -> Option<Node> {
        let mut climber = Climber::new(edge);
        for clock in 0..LEAP {
            let intent = Intent { run, over_ledges: true, climb: None, jump: jump && clock == 0 };
            match climber.tick(intent, stage, clock) {
                Some(Movement::Land) => {
                    return Some(self.tile(stage, climber.floor(stage, clock)?, climber.at.x));
                }
                _ if climber.at.y > edge.y + SAFE_DROP => break,
                _ => {}
            }
        }
        None
    }

    fn ladder_links(&self, stage: &Stage) -> Vec<Link> {
        let whole = stage.ladders.iter().enumerate().filter(|(_, ladder)| !ladder.broken);
        let links = whole.flat_map(|(index, ladder)| {
            let [top, foot] =
                [ladder.top, ladder.foot].map(|e| self.tile(stage, e.floor, ladder.x));
            let cost = (ladder.foot.y - ladder.top.y) as u32 * FIELDS_PER_CLIMB;
            let step = |way| Step::Climb { ladder: index, way };
            let link = |from, to, way| Link { from, to, step: step(way), cost };
            [link(foot, top, Way::Up), link(top, foot, Way::Down)]
        });
        links.collect()
    }

    fn lift_links(&self, stage: &Stage) -> Vec<Link> {
        let mut links = Vec::new();
        for (lift, each) in stage.lifts.iter().enumerate() {
            for (stop, &at) in each.stops.iter().enumerate() {
                let (here, there) = (self.stop(lift, stop), self.stop(lift, 1 - stop));
                let cost = each.length() as u32 * FIELDS_PER_LIFT_MOVE;
                links.push(Link { from: here, to: there, step: Step::Ride, cost });
                for side in [-1, 1] {
                    let landing = at + Point::new(side * (LIFT_HALF_WIDTH + 1), -SNAP);
                    let level = |&floor: &usize| stage.floors[floor].top(landing.x) <= at.y + SNAP;
                    let Some(floor) = stage.floor_under(landing).filter(level) else { continue };
                    let (tile, step) =
                        (self.tile(stage, floor, landing.x), Step::Board { lift, stop });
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

    /// The buttons that take `climber` on towards the goal.
    pub fn buttons(&self, climber: &Climber, stage: &Stage, clock: Fields) -> Buttons {
        let x = climber.at.x;
        if let Some(ladder) = climber.ladder().map(|ladder| &stage.ladders[ladder]) {
            let cost = |floor| self.cost(self.tile(stage, floor, x));
            let up = cost(ladder.top.floor) <= cost(ladder.foot.floor);
            return climbing(if up { Way::Up } else { Way::Down });
        }
        let floor = match stage.footing(climber.at, clock).map(|ground| ground.support) {
            Some(Support::Floor(floor)) => floor,
            Some(Support::Lift(lift)) => return self.aboard(lift, x, stage, clock),
            None => return Buttons::NONE,
        };
        let node = self.tile(stage, floor, x);
        let column = (node - self.firsts[floor]) as i32;
        let middle = stage.floors[floor].span.start + column * TILE + TILE / 2;
        match self.steps[node].map(|(_, step)| step) {
            Some(Step::Leap(side)) if (x - middle) * side >= TAKE_OFF => towards(side) | JUMP,
            Some(Step::Run(side) | Step::Leap(side)) => towards(side),
            Some(Step::Climb { ladder, way }) => {
                towards(stage.ladders[ladder].x - x) | climbing(way)
            }
            Some(Step::Board { lift, stop }) => {
                let (at, since) = stage.lifts[lift].leg(clock);
                let side = (stage.lifts[lift].stops[stop].x - middle).signum();
                let stepping_on = (x - middle) * side > 0 && since < LIFT_REST;
                let ready = at == stop && (since + BOARDING < LIFT_REST || stepping_on);
                if ready { towards(side) } else { Buttons::NONE }
            }
            Some(Step::Ride) | None => Buttons::NONE,
        }
    }

    fn aboard(&self, lift: usize, x: i32, stage: &Stage, clock: Fields) -> Buttons {
        let (stop, since) = stage.lifts[lift].leg(clock);
        match self.steps[self.stop(lift, stop)] {
            Some((_, Step::Run(side))) if since < LIFT_REST => towards(side),
            _ => towards((stage.lifts[lift].at(clock).x - x) / FOOT),
        }
    }
}
