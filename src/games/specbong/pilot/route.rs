//! The pilot's map: from every tile of floor, the next step on the quickest way to a target.
//! It knows nothing of snowballs.

use crate::games::specbong::level::{Ladder, Side, Spot, Stage, Vertical, WIND_CYCLE};
use crate::games::specbong::rules::climber::{Climber, Intent, Movement};
use crate::games::specbong::rules::terrain::{Holes, Support, Terrain};
use crate::games::specbong::tuning::*;
use crate::machine::{Buttons, Point, Ticks};
use pathfinding::directed::dijkstra::dijkstra_all;

/// The time that a run takes to cross one tile.
const TILE_TIME: Ticks = 11;
/// The time that is allowed for a jump, a drop or a spring.
const JUMP_TIME: Ticks = 50;
/// The time that is allowed for a lift to come.
const LIFT_WAIT_TIME: Ticks = 100;
/// Time enough to walk on or off a lift.
const BOARDING_TIME: Ticks = 20;
/// A jump that has room to spare starts this far before the ledge.
const EARLY_TAKE_OFF: i32 = 3;

/// A tile of floor, or a lift at one of its stops.
type Node = usize;

#[derive(Clone, Copy, Debug)]
enum Step {
    Run(Side),
    Jump(TakeOff),
    Climb {
        ladder: usize,
        direction: Vertical,
    },
    Board {
        lift: usize,
        stop: usize,
    },
    /// A lift or a spring does the work.
    Ride,
    Arrive,
}

/// A way to leave a tile through the air.
#[derive(Clone, Copy, Debug)]
struct TakeOff {
    side: Side,
    /// How far before the ledge it starts.
    early: i32,
    needs_tailwind: bool,
}

impl TakeOff {
    /// From the very edge, in still air.
    fn at_ledge(side: Side) -> Self {
        Self { side, early: 0, needs_tailwind: false }
    }

    /// The jumps to `side`, from the most forgiving to the longest.
    fn jumps(side: Side) -> [Self; 3] {
        let plain = Self::at_ledge(side);
        [Self { early: EARLY_TAKE_OFF, ..plain }, plain, Self { needs_tailwind: true, ..plain }]
    }

    /// Where it starts on the tile whose centre is at `tile_centre`. A ledge is where a guessed run
    /// stops, which is a unit off that centre on the left.
    fn x(self, tile_centre: i32) -> i32 {
        match self.side {
            Side::Left => tile_centre - 1 + self.early,
            Side::Right => tile_centre - self.early,
        }
    }

    /// Whether the wind will do from take-off to landing.
    fn suits_wind(self, terrain: Terrain) -> bool {
        let landing = Terrain { clock: terrain.clock + JUMP_ARC.len() as Ticks, ..terrain };
        [terrain, landing].iter().all(|terrain| match terrain.gust() {
            Some(side) => side == self.side,
            None => !self.needs_tailwind,
        })
    }
}

#[derive(Clone, Copy)]
struct Link {
    from: Node,
    to: Node,
    step: Step,
    time: Ticks,
}

/// What to do at a node.
#[derive(Clone, Copy)]
struct Directions {
    step: Step,
    time_to_target: Ticks,
}

pub struct Route {
    /// The node of each floor's first tile.
    floor_starts: Vec<Node>,
    /// The node of the first lift's first stop, which follows all the floors' tiles.
    lifts_start: Node,
    /// For each node. It is None where there is no way to a target.
    directions: Vec<Option<Directions>>,
}

/// The button that runs along a horizontal `offset`, or none if that is 0.
fn run_by(offset: i32) -> Buttons {
    Buttons::from_iter(Side::of(offset).map(Side::button))
}

impl Route {
    /// The way to the nearest of `targets`, round the holes that `pegs` have left.
    pub fn new(stage: &Stage, pegs: u16, targets: &[Spot]) -> Self {
        let mut floor_starts = Vec::new();
        let mut lifts_start = 0;
        for floor in &stage.floors {
            floor_starts.push(lifts_start);
            lifts_start += floor.surfaces.len();
        }
        let node_count = lifts_start + 2 * stage.lifts.len();
        let mut route = Self { floor_starts, lifts_start, directions: vec![None; node_count] };
        let terrain = Terrain { stage, holes: &Holes { pegs, ..Holes::NONE }, clock: 0 };
        let mut links = route.floor_links(terrain);
        links.extend(route.ladder_links(terrain));
        links.extend(route.lift_links(terrain));
        // One more node lies beyond all the targets, so that a single search finds the nearest.
        let end = node_count;
        for target in targets {
            let from = route.tile_node(terrain, target.floor, target.at.x);
            links.push(Link { from, to: end, step: Step::Arrive, time: 1 });
        }
        route.find_directions(links, end);
        route
    }

    /// Searches backwards from `end`, and keeps each node's first link on a quickest way there.
    fn find_directions(&mut self, mut links: Vec<Link>, end: Node) {
        links.sort_by_key(|link| link.to);
        let predecessors = |&node: &Node| {
            let first = links.partition_point(|link| link.to < node);
            let incoming = links[first..].iter().take_while(move |link| link.to == node);
            incoming.map(|link| (link.from, link.time))
        };
        let tree = dijkstra_all(&end, predecessors);
        let time_from =
            |node| if node == end { Some(0) } else { tree.get(&node).map(|&(_, time)| time) };
        for link in &links {
            let Some(rest) = time_from(link.to) else { continue };
            let time_to_target = link.time + rest;
            if time_from(link.from) == Some(time_to_target) {
                self.directions[link.from]
                    .get_or_insert(Directions { step: link.step, time_to_target });
            }
        }
    }

    /// Whether a target can be reached from `spot`.
    #[cfg(test)]
    pub fn leads_from(&self, terrain: Terrain, spot: Spot) -> bool {
        self.directions[self.tile_node(terrain, spot.floor, spot.at.x)].is_some()
    }

    /// The node of the tile that holds a climber at `x`, who may be on one foot.
    fn tile_node(&self, terrain: Terrain, floor: usize, x: i32) -> Node {
        let left_end = terrain.stage.floors[floor].span.start;
        let supported = [x, x - FOOT, x + FOOT].into_iter().find(|&x| terrain.is_solid(floor, x));
        self.floor_starts[floor] + supported.map_or(0, |x| (x - left_end) / TILE) as usize
    }

    fn stop_node(&self, lift: usize, stop: usize) -> Node {
        self.lifts_start + 2 * lift + stop
    }

    fn floor_links(&self, terrain: Terrain) -> Vec<Link> {
        let mut links = Vec::new();
        for (index, floor) in terrain.stage.floors.iter().enumerate() {
            for x in floor.tile_edges().map(|left| left + TILE / 2) {
                if terrain.is_solid(index, x) {
                    self.add_tile_links(terrain, index, x, &mut links);
                }
            }
        }
        links
    }

    /// Adds the runs, jumps and drops that start on the tile of `floor` whose centre is at `x`.
    fn add_tile_links(&self, terrain: Terrain, floor: usize, x: i32, links: &mut Vec<Link>) {
        let from = self.tile_node(terrain, floor, x);
        let mut add_link = |to, step, time| links.push(Link { from, to, step, time });
        let spring_at = |x| {
            let mut springs = terrain.stage.springs.iter();
            springs.find(|spring| spring.foot.floor == floor && spring.foot.at.x == x)
        };
        if let Some(spring) = spring_at(x) {
            add_link(self.tile_node(terrain, spring.top.floor, x), Step::Ride, JUMP_TIME);
            return;
        }
        let landing = |take_off: TakeOff, jumps| {
            let start = terrain.stage.floors[floor].point(take_off.x(x));
            self.landing(terrain, start, take_off, jumps)
        };
        for side in Side::BOTH {
            let next = x + side.sign() * TILE;
            let is_ledge = !terrain.is_solid(floor, next);
            if !is_ledge {
                add_link(self.tile_node(terrain, floor, next), Step::Run(side), TILE_TIME);
            }
            if is_ledge || spring_at(next).is_some() {
                for take_off in TakeOff::jumps(side) {
                    if let Some(to) = landing(take_off, true) {
                        add_link(to, Step::Jump(take_off), JUMP_TIME);
                        break;
                    }
                }
            }
            if is_ledge && let Some(to) = landing(TakeOff::at_ledge(side), false) {
                add_link(to, Step::Run(side), JUMP_TIME);
            }
        }
    }

    /// Where a climber who jumps or runs off from `start` lands alive, if anywhere.
    fn landing(
        &self,
        terrain: Terrain,
        start: Point,
        take_off: TakeOff,
        jumps: bool,
    ) -> Option<Node> {
        let wanted_gust = take_off.needs_tailwind.then_some(take_off.side);
        let wind_period = if terrain.stage.wind { 2 * WIND_CYCLE.length() } else { 1 };
        let first_tick =
            (0..wind_period).find(|&clock| Terrain { clock, ..terrain }.gust() == wanted_gust)?;
        let mut climber = Climber::new(start);
        for clock in first_tick..first_tick + JUMP_TIME {
            let jump = jumps && clock == first_tick;
            let intent = Intent { run: Some(take_off.side), over_ledges: true, climb: None, jump };
            let terrain = Terrain { clock, ..terrain };
            if climber.tick(intent, terrain) == Some(Movement::Land) {
                return Some(self.tile_node(terrain, climber.floor(terrain)?, climber.at.x));
            }
            if climber.at.y > start.y + SAFE_DROP {
                break;
            }
        }
        None
    }

    fn ladder_links(&self, terrain: Terrain) -> Vec<Link> {
        let mut links = Vec::new();
        for (index, ladder) in terrain.stage.ladders.iter().enumerate() {
            if ladder.broken {
                continue;
            }
            for direction in Vertical::BOTH {
                links.push(Link {
                    from: self.tile_node(terrain, ladder.entry(direction).floor, ladder.x),
                    to: self.tile_node(terrain, ladder.exit(direction).floor, ladder.x),
                    step: Step::Climb { ladder: index, direction },
                    time: ladder.foot.y.abs_diff(ladder.top.y) * TICKS_PER_CLIMB + 1,
                });
            }
        }
        links
    }

    fn lift_links(&self, terrain: Terrain) -> Vec<Link> {
        let stage = terrain.stage;
        let mut links = Vec::new();
        for (index, lift) in stage.lifts.iter().enumerate() {
            for (stop, &at) in lift.stops.iter().enumerate() {
                let here = self.stop_node(index, stop);
                let there = self.stop_node(index, 1 - stop);
                let time = lift.length() as Ticks * TICKS_PER_LIFT_MOVE;
                links.push(Link { from: here, to: there, step: Step::Ride, time });
                for side in Side::BOTH {
                    let beside = at + Point::new(side.sign() * (LIFT_HALF_WIDTH + 1), -SNAP);
                    let is_level =
                        |&floor: &usize| stage.floors[floor].top(beside.x) <= at.y + SNAP;
                    let Some(floor) = stage.floor_under(beside).filter(is_level) else { continue };
                    let tile = self.tile_node(terrain, floor, beside.x);
                    let board = Step::Board { lift: index, stop };
                    links.push(Link { from: tile, to: here, step: board, time: LIFT_WAIT_TIME });
                    links.push(Link {
                        from: here,
                        to: tile,
                        step: Step::Run(side),
                        time: TILE_TIME,
                    });
                }
            }
        }
        links
    }

    fn time_from(&self, node: Node) -> Option<Ticks> {
        self.directions[node].map(|directions| directions.time_to_target)
    }

    fn step_from(&self, node: Node) -> Option<Step> {
        self.directions[node].map(|directions| directions.step)
    }

    /// How long the rest of the way takes. It is None over a gap, and where there is no way.
    pub fn ticks_left(&self, climber: &Climber, stage: &Stage, clock: Ticks) -> Option<Ticks> {
        let at = climber.at;
        let terrain = Terrain { stage, holes: &Holes::NONE, clock };
        if let Some(ladder) = climber.ladder() {
            let ladder = &stage.ladders[ladder];
            let by_each_end = [ladder.top, ladder.foot].into_iter().filter_map(|end| {
                let climb = end.y.abs_diff(at.y) * TICKS_PER_CLIMB;
                Some(climb + self.time_from(self.tile_node(terrain, end.floor, ladder.x))?)
            });
            return by_each_end.min();
        }
        let ground = terrain.footing(at).filter(|ground| ground.y <= climber.standing_y + TILE)?;
        match ground.support {
            Support::Floor(floor) => {
                let centres = [-1, 0, 1].map(|aside| (at.x / TILE + aside) * TILE + TILE / 2);
                let solid = centres.into_iter().filter(|&x| terrain.is_solid(floor, x));
                let by_each_tile = solid.filter_map(|x| {
                    let run = x.abs_diff(at.x) * TILE_TIME / TILE as Ticks;
                    Some(run + self.time_from(self.tile_node(terrain, floor, x))?)
                });
                by_each_tile.min()
            }
            Support::Lift(index) => {
                let lift = &stage.lifts[index];
                let by_each_stop = lift.stops.iter().enumerate().filter_map(|(stop, &end)| {
                    let ride =
                        (end - lift.at(clock)).manhattan_length() as Ticks * TICKS_PER_LIFT_MOVE;
                    Some(ride + self.time_from(self.stop_node(index, stop))?)
                });
                by_each_stop.min()
            }
        }
    }

    /// The buttons that take `climber` on towards a target.
    pub fn buttons(&self, climber: &Climber, terrain: Terrain) -> Buttons {
        if let Some(ladder) = climber.ladder() {
            return self.buttons_on_ladder(&terrain.stage.ladders[ladder], terrain);
        }
        match terrain.footing(climber.at).map(|ground| ground.support) {
            Some(Support::Floor(floor)) => self.buttons_on_floor(floor, climber.at.x, terrain),
            Some(Support::Lift(lift)) => self.buttons_on_lift(lift, climber.at.x, terrain),
            None => Buttons::NONE,
        }
    }

    fn buttons_on_ladder(&self, ladder: &Ladder, terrain: Terrain) -> Buttons {
        let time_from =
            |floor| self.time_from(self.tile_node(terrain, floor, ladder.x)).unwrap_or(Ticks::MAX);
        let is_top_nearer = time_from(ladder.top.floor) <= time_from(ladder.foot.floor);
        let direction = if is_top_nearer { Vertical::Up } else { Vertical::Down };
        direction.button().into()
    }

    fn buttons_on_floor(&self, floor: usize, x: i32, terrain: Terrain) -> Buttons {
        let stage = terrain.stage;
        let node = self.tile_node(terrain, floor, x);
        let Some(step) = self.step_from(node) else { return Buttons::NONE };
        let tiles_from_left_end = (node - self.floor_starts[floor]) as i32;
        let centre = stage.floors[floor].span.start + tiles_from_left_end * TILE + TILE / 2;
        match step {
            Step::Run(side) => side.button().into(),
            Step::Jump(take_off) => {
                let run = Buttons::from(take_off.side.button());
                if (x - take_off.x(centre)) * take_off.side.sign() < 0 {
                    run
                } else if take_off.suits_wind(terrain) {
                    run | JUMP
                } else {
                    Buttons::NONE
                }
            }
            Step::Climb { direction, .. } if (centre - x).abs() <= LADDER_GRIP => {
                direction.button().into()
            }
            Step::Climb { ladder, .. } => run_by(stage.ladders[ladder].x - x),
            Step::Board { lift, stop } => {
                let lift = &stage.lifts[lift];
                let progress = lift.progress(terrain.clock);
                let towards_lift = (lift.stops[stop].x - centre).signum();
                let has_set_off = (x - centre) * towards_lift > 1;
                let time_needed = if has_set_off { 0 } else { BOARDING_TIME };
                let can_board = progress.stop == stop && progress.age + time_needed < LIFT_REST;
                if can_board { run_by(towards_lift) } else { Buttons::NONE }
            }
            Step::Ride | Step::Arrive if (centre - x).abs() > PEG_REACH => run_by(centre - x),
            Step::Ride | Step::Arrive => Buttons::NONE,
        }
    }

    /// Steps off if the lift rests where the route leaves it, and otherwise keeps to its middle.
    fn buttons_on_lift(&self, index: usize, x: i32, terrain: Terrain) -> Buttons {
        let lift = &terrain.stage.lifts[index];
        let progress = lift.progress(terrain.clock);
        if progress.age < LIFT_REST
            && let Some(Step::Run(side)) = self.step_from(self.stop_node(index, progress.stop))
        {
            return side.button().into();
        }
        let to_middle = lift.at(terrain.clock).x - x;
        if to_middle.abs() >= 2 * FOOT { run_by(to_middle) } else { Buttons::NONE }
    }
}
