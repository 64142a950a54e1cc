//! How a climber runs, jumps, falls and climbs.

use super::terrain::{Ground, Support, Terrain};
use crate::games::specbong::level::{Ladder, Surface, Way};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};

/// What a player wants in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    /// Left (-1), right (1) or neither.
    pub run: i32,
    /// The run may go over a ledge.
    pub over_ledges: bool,
    pub climb: Option<Way>,
    pub jump: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motion {
    Standing,
    Running,
    /// At `step` of the jump table, drifting left (-1), right (1) or neither.
    Airborne {
        step: usize,
        drift: i32,
    },
    /// Frozen for this many more ticks.
    Landing(Ticks),
    Climbing {
        ladder: usize,
    },
    /// Thrown by a spring, up to the floor at this height.
    Sprung {
        to: i32,
    },
}

/// Something that a climber did, which can be seen or heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Movement {
    Step,
    Skid,
    Rung,
    Jump,
    Spring,
    Land,
    /// Landed too hard, or fell out of the stage.
    Crash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Climber {
    /// Between the feet.
    pub at: Point,
    /// Left (-1) or right (1).
    pub facing: i32,
    pub motion: Motion,
    /// The last height at which the feet were on something.
    pub stood: i32,
    /// Counts the poses of a run.
    pub pace: u8,
    /// The ticks of slide that are left on ice, negative to the left.
    glide: i32,
    /// The ticks for which a press of jump is still remembered.
    jump_memory: Ticks,
}

/// Whether `clock` is one of the three ticks in four on which a climber moves sideways.
fn moves(clock: Ticks) -> bool {
    !clock.is_multiple_of(STRIDE)
}

impl Climber {
    /// Stands at `at`, facing the middle of the stage.
    pub fn new(at: Point) -> Self {
        let facing = if at.x < WIDTH / 2 { 1 } else { -1 };
        let motion = Motion::Standing;
        Self { at, facing, motion, stood: at.y, pace: 0, glide: 0, jump_memory: 0 }
    }

    pub fn centre(&self) -> Point {
        self.at - Point::new(0, WAIST)
    }

    /// Whether the controls have no effect just now.
    pub fn is_committed(&self) -> bool {
        matches!(self.motion, Motion::Airborne { .. } | Motion::Landing(_) | Motion::Sprung { .. })
    }

    /// Whether the feet are on a floor or a lift.
    pub fn is_on_foot(&self) -> bool {
        matches!(self.motion, Motion::Standing | Motion::Running | Motion::Landing(_))
    }

    pub fn ladder(&self) -> Option<usize> {
        if let Motion::Climbing { ladder } = self.motion { Some(ladder) } else { None }
    }

    /// The floor that the climber stands on or is over.
    pub fn floor(&self, terrain: Terrain) -> Option<usize> {
        match terrain.footing(self.at)?.support {
            Support::Floor(floor) => Some(floor),
            Support::Lift(_) => None,
        }
    }

    pub fn tick(&mut self, intent: Intent, terrain: Terrain) -> Option<Movement> {
        self.jump_memory =
            if intent.jump { JUMP_MEMORY } else { self.jump_memory.saturating_sub(1) };
        match self.motion {
            Motion::Airborne { step, drift } => self.fly(step, drift, terrain),
            Motion::Climbing { ladder } => {
                self.climb(&terrain.stage.ladders[ladder], intent.climb?, terrain.clock)
            }
            Motion::Sprung { to } => {
                self.at.y -= SPRING_SPEED;
                self.stood = self.at.y.max(to);
                if self.at.y <= to - SPRING_OVERSHOOT {
                    self.motion = Motion::Airborne { step: APEX, drift: 0 };
                }
                None
            }
            Motion::Landing(left) => {
                self.settle(terrain);
                self.motion = if left > 1 { Motion::Landing(left - 1) } else { Motion::Standing };
                None
            }
            Motion::Standing | Motion::Running => match self.settle(terrain) {
                Some(ground) => self.act(intent, ground, terrain),
                None => self.fly(FREE_FALL, 0, terrain),
            },
        }
    }

    /// Drops limply to the ground, or out of the stage.
    pub fn tumble(&mut self, terrain: Terrain) {
        let ground = terrain.footing(self.at).map_or(i32::MAX, |ground| ground.y);
        self.at.y = ground.min(self.at.y + 1);
    }

    /// Rides along with a lift and snaps to the ground, if that is near enough.
    fn settle(&mut self, terrain: Terrain) -> Option<Ground> {
        let before = Terrain { clock: terrain.clock.saturating_sub(1), ..terrain };
        if !terrain.stage.lifts.is_empty()
            && let Some(Ground { y, support: Support::Lift(lift) }) = before.footing(self.at)
            && y - self.at.y <= SNAP
        {
            let lift = &terrain.stage.lifts[lift];
            self.shift(lift.at(terrain.clock).x - lift.at(before.clock).x);
        }
        let ground = terrain.footing(self.at).filter(|ground| ground.y - self.at.y <= SNAP)?;
        (self.at.y, self.stood) = (ground.y, ground.y);
        Some(ground)
    }

    fn act(&mut self, intent: Intent, on: Ground, terrain: Terrain) -> Option<Movement> {
        if self.jump_memory > 0 {
            self.jump_memory = 0;
            let held_back = !intent.over_ledges && self.is_at_fatal_drop(intent.run, on, terrain);
            self.fly(0, if held_back { 0 } else { intent.run }, terrain);
            return Some(Movement::Jump);
        }
        if let Some(spring) = terrain.stage.springs.iter().find(|spring| {
            on.support == Support::Floor(spring.foot.floor)
                && (spring.foot.at.x - self.at.x).abs() <= SPRING_REACH
        }) {
            self.at.x = spring.foot.at.x;
            (self.motion, self.glide) = (Motion::Sprung { to: spring.top.at.y }, 0);
            return Some(Movement::Spring);
        }
        if let Some(way) = intent.climb
            && let Some(ladder) = self.ladder_in_grip(way, terrain)
        {
            self.at = Point::new(
                terrain.stage.ladders[ladder].x,
                terrain.stage.ladders[ladder].entry(way).y,
            );
            (self.motion, self.glide) = (Motion::Climbing { ladder }, 0);
            return Some(Movement::Rung);
        }
        let surface = match on.support {
            Support::Floor(floor) => terrain.stage.floors[floor].surface(self.at.x),
            Support::Lift(_) => None,
        };
        self.run(intent, surface, terrain)
    }

    /// Whether the climber stands at a ledge from which a jump to `side` would be fatal.
    /// A gap in a floor does not count, because timing that jump is the player's job.
    fn is_at_fatal_drop(&self, side: i32, on: Ground, terrain: Terrain) -> bool {
        let ahead = self.at.x + (FOOT + 1) * side;
        let at_gap = matches!(on.support, Support::Floor(floor)
            if terrain.stage.floors[floor].surface(ahead) == Some(Surface::Gap));
        if at_gap || !terrain.is_ledge(self.at, side) {
            return false;
        }
        let mut jumper = Self { motion: Motion::Airborne { step: 0, drift: side }, ..*self };
        let mut flight = (terrain.clock..)
            .filter_map(|clock| jumper.tick(Intent::default(), Terrain { clock, ..terrain }));
        flight.next() == Some(Movement::Crash)
    }

    /// The whole ladder that leads `way` from here. The right foot alone feels for it.
    fn ladder_in_grip(&self, way: Way, terrain: Terrain) -> Option<usize> {
        let right_foot = self.at + Point::new(FOOT, 0);
        let Support::Floor(floor) = terrain.ground_under(right_foot)?.support else {
            return None;
        };
        let gripped = |ladder: &Ladder| {
            (ladder.x - self.at.x).abs() <= LADDER_GRIP
                && (ladder.entry(way).y - self.at.y).abs() <= LADDER_GRIP
        };
        let mut ladders = terrain.stage.ladders_from(floor, way);
        ladders.find(|(_, ladder)| !ladder.broken && gripped(ladder)).map(|(index, _)| index)
    }

    fn run(
        &mut self,
        intent: Intent,
        surface: Option<Surface>,
        terrain: Terrain,
    ) -> Option<Movement> {
        self.glide = match (surface, intent.run) {
            (Some(Surface::Ice), 0) => self.glide - self.glide.signum(),
            (Some(Surface::Ice), run) => (self.glide + 2 * run).clamp(-GLIDE, GLIDE),
            (_, run) => run * GLIDE,
        };
        let heading = self.glide.signum();
        if intent.run != 0 {
            self.facing = intent.run;
        }
        if heading != 0
            && !(intent.over_ledges && heading == intent.run)
            && terrain.is_ledge(self.at, heading)
        {
            (self.motion, self.glide) = (Motion::Standing, 0);
            return None;
        }
        self.motion = if intent.run == 0 { Motion::Standing } else { Motion::Running };
        if moves(terrain.clock) {
            self.shift(heading);
            return None;
        }
        // Belts and wind use the tick that a run leaves free, so nobody moves over a unit a tick.
        let gust =
            Some(terrain.gust()).filter(|&side| side != 0 && !terrain.is_ledge(self.at, side));
        self.shift(if let Some(Surface::Belt(pull)) = surface { pull } else { gust.unwrap_or(0) });
        self.pace = if intent.run == 0 { 0 } else { self.pace.wrapping_add(1) };
        if heading != 0 && heading != intent.run {
            Some(Movement::Skid)
        } else {
            (self.pace % 4 == 1).then_some(Movement::Step)
        }
    }

    fn shift(&mut self, by: i32) {
        if by != 0 {
            self.at.x = (self.at.x + by).clamp(EDGE, WIDTH - EDGE);
        }
    }

    /// Takes one step of the jump table.
    fn fly(&mut self, step: usize, drift: i32, terrain: Terrain) -> Option<Movement> {
        self.shift(if moves(terrain.clock) { drift } else { terrain.gust() });
        let ground = terrain.footing(self.at);
        self.at.y += JUMP_ARC[step];
        self.motion = Motion::Airborne { step: (step + 1).min(JUMP_ARC.len() - 1), drift };
        let Some(ground) = ground.filter(|ground| JUMP_ARC[step] >= 0 && ground.y <= self.at.y)
        else {
            return (self.at.y > terrain.stage.height + 2 * WAIST).then_some(Movement::Crash);
        };
        // A lift is sprung, or a jump on one that is going down would be fatal.
        let hard = ground.y - self.stood > SAFE_DROP && matches!(ground.support, Support::Floor(_));
        (self.at.y, self.stood) = (ground.y, ground.y);
        (self.motion, self.glide) = (Motion::Landing(COOL_DOWN), drift * GLIDE);
        Some(if hard { Movement::Crash } else { Movement::Land })
    }

    fn climb(&mut self, ladder: &Ladder, way: Way, clock: Ticks) -> Option<Movement> {
        if !clock.is_multiple_of(TICKS_PER_CLIMB) {
            return None;
        }
        let by = if way == Way::Up { -1 } else { 1 };
        self.at.y = (self.at.y + by).clamp(ladder.top.y, ladder.foot.y);
        self.stood = self.at.y;
        if self.at.y == ladder.exit(way).y {
            self.motion = Motion::Standing;
        }
        (self.at.y % 6 == 0).then_some(Movement::Rung)
    }
}
