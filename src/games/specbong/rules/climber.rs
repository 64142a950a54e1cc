//! How a climber runs, jumps, falls and climbs.

use super::terrain::{Ground, Support, Terrain};
use crate::games::specbong::level::{Ladder, Side, Surface, UpgradeKind, Vertical};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks, Upgrades};

/// The units between the rungs that are heard.
const RUNG_SPACING: i32 = 6;
/// A run has this many poses to each footstep.
pub const POSES_PER_STEP: u8 = 4;

/// What a player wants in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    pub run: Option<Side>,
    /// The key is known to be down, so the run may go over a ledge.
    pub over_ledges: bool,
    pub climb: Option<Vertical>,
    pub jump: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motion {
    Standing,
    Running,
    Airborne {
        /// The next entry of [`JUMP_ARC`].
        step: usize,
        /// The units of each move to the right: -1, 0 or 1.
        drift: i32,
    },
    /// Frozen for this many more ticks.
    Landing(Ticks),
    Climbing {
        ladder: usize,
    },
    /// Thrown by a spring, up to the floor at the height `to`.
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
    /// The second jump that wings give.
    Flap,
    Spring,
    Land,
    /// Landed too hard, or fell out of the stage.
    Crash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Climber {
    /// Between the feet.
    pub at: Point,
    pub facing: Side,
    pub motion: Motion,
    /// The last height at which the feet were on something.
    pub standing_y: i32,
    /// Counts the poses of a run.
    pub run_pose: u8,
    /// The ticks for which the climber would slide on over ice. It is negative to the left.
    slide: i32,
    /// The ticks for which a press of jump is still remembered.
    jump_buffer: Ticks,
    pub upgrades: Upgrades,
    /// Wings have been used since the feet were last on something.
    has_flapped: bool,
}

/// Whether `clock` is one of the three ticks in four on which a climber moves sideways.
fn is_moving_tick(clock: Ticks) -> bool {
    !clock.is_multiple_of(STRIDE)
}

impl Climber {
    /// Stands at `at`, facing the middle of the stage.
    pub fn new(at: Point) -> Self {
        Self {
            at,
            facing: if at.x < WIDTH / 2 { Side::Right } else { Side::Left },
            motion: Motion::Standing,
            standing_y: at.y,
            run_pose: 0,
            slide: 0,
            jump_buffer: 0,
            upgrades: Upgrades::NONE,
            has_flapped: false,
        }
    }

    pub fn with_upgrades(self, upgrades: Upgrades) -> Self {
        Self { upgrades, ..self }
    }

    /// Whether a press of jump would beat the climber's wings.
    pub fn can_flap(&self) -> bool {
        self.upgrades.has(UpgradeKind::Wings) && self.is_airborne() && !self.has_flapped
    }

    /// Whether an umbrella is breaking a fall that would otherwise be fatal.
    pub fn is_floating(&self) -> bool {
        self.upgrades.has(UpgradeKind::Umbrella) && self.at.y - self.standing_y > SAFE_DROP
    }

    /// Whether the climber is in the air, and past the top of the jump.
    pub fn is_descending(&self) -> bool {
        matches!(self.motion, Motion::Airborne { step, .. } if step > APEX)
    }

    /// Hops off something that was landed on in the air, which also gives wings another beat.
    pub fn bounce(&mut self) {
        if let Motion::Airborne { step, .. } = &mut self.motion {
            *step = STOMP_BOUNCE;
            self.has_flapped = false;
        }
    }

    pub fn centre(&self) -> Point {
        self.at - Point::new(0, WAIST)
    }

    /// Whether the controls have no effect just now, except on wings.
    pub fn is_committed(&self) -> bool {
        matches!(self.motion, Motion::Airborne { .. } | Motion::Landing(_) | Motion::Sprung { .. })
    }

    /// Whether the feet are on a floor or a lift.
    pub fn is_on_foot(&self) -> bool {
        matches!(self.motion, Motion::Standing | Motion::Running | Motion::Landing(_))
    }

    pub fn is_airborne(&self) -> bool {
        matches!(self.motion, Motion::Airborne { .. })
    }

    pub fn ladder(&self) -> Option<usize> {
        if let Motion::Climbing { ladder } = self.motion { Some(ladder) } else { None }
    }

    /// The floor that the climber stands on or is over.
    pub fn floor(&self, terrain: Terrain) -> Option<usize> {
        terrain.footing(self.at)?.floor()
    }

    pub fn tick(&mut self, intent: Intent, terrain: Terrain) -> Option<Movement> {
        self.jump_buffer =
            if intent.jump { JUMP_BUFFER } else { self.jump_buffer.saturating_sub(1) };
        match self.motion {
            Motion::Airborne { .. } if intent.jump && self.can_flap() => {
                self.has_flapped = true;
                self.jump_buffer = 0;
                // A beat of the wings breaks a fall.
                self.standing_y = self.standing_y.max(self.at.y);
                self.at.y -= FLAP_LIFT;
                self.fly(0, intent.run.map_or(0, Side::sign), terrain);
                Some(Movement::Flap)
            }
            Motion::Airborne { step, drift } => self.fly(step, drift, terrain),
            Motion::Climbing { ladder } => {
                self.climb(&terrain.stage.ladders[ladder], intent.climb?, terrain.clock)
            }
            Motion::Sprung { to } => {
                self.at.y -= SPRING_SPEED;
                self.standing_y = self.at.y.max(to);
                if self.at.y <= to - SPRING_OVERSHOOT {
                    self.motion = Motion::Airborne { step: APEX, drift: 0 };
                }
                None
            }
            Motion::Landing(left) => {
                self.keep_to_ground(terrain);
                self.motion = if left > 1 { Motion::Landing(left - 1) } else { Motion::Standing };
                None
            }
            Motion::Standing | Motion::Running => match self.keep_to_ground(terrain) {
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
    fn keep_to_ground(&mut self, terrain: Terrain) -> Option<Ground> {
        let before = Terrain { clock: terrain.clock.saturating_sub(1), ..terrain };
        if !terrain.stage.lifts.is_empty()
            && let Some(Ground { y, support: Support::Lift(lift) }) = before.footing(self.at)
            && y - self.at.y <= SNAP
        {
            let lift = &terrain.stage.lifts[lift];
            self.move_sideways(lift.at(terrain.clock).x - lift.at(before.clock).x);
        }
        let ground = terrain.footing(self.at).filter(|ground| ground.y - self.at.y <= SNAP)?;
        self.stand_at(ground.y);
        Some(ground)
    }

    fn stand_at(&mut self, y: i32) {
        self.at.y = y;
        self.standing_y = y;
        self.has_flapped = false;
    }

    /// Jumps, springs, takes a ladder or runs, in that order of preference.
    fn act(&mut self, intent: Intent, ground: Ground, terrain: Terrain) -> Option<Movement> {
        let stage = terrain.stage;
        if self.jump_buffer > 0 {
            self.jump_buffer = 0;
            let side = intent.run.filter(|&side| {
                intent.over_ledges || !self.is_at_fatal_drop(side, ground, terrain)
            });
            self.fly(0, side.map_or(0, Side::sign), terrain);
            return Some(Movement::Jump);
        }
        if let Some(spring) = stage.springs.iter().find(|spring| {
            ground.floor() == Some(spring.foot.floor)
                && (spring.foot.at.x - self.at.x).abs() <= SPRING_REACH
        }) {
            self.at.x = spring.foot.at.x;
            self.motion = Motion::Sprung { to: spring.top.at.y };
            self.slide = 0;
            return Some(Movement::Spring);
        }
        if let Some(direction) = intent.climb
            && let Some((index, ladder)) = self.ladder_in_grip(direction, terrain)
        {
            self.at = Point::new(ladder.x, ladder.entry(direction).y);
            self.motion = Motion::Climbing { ladder: index };
            self.slide = 0;
            return Some(Movement::Rung);
        }
        let surface = ground.floor().and_then(|floor| stage.floors[floor].surface(self.at.x));
        self.run(intent, surface, terrain)
    }

    /// Whether the climber stands at a ledge from which a jump to `side` would be fatal.
    /// A gap in a floor does not count, because timing that jump is the player's job.
    fn is_at_fatal_drop(&self, side: Side, ground: Ground, terrain: Terrain) -> bool {
        let ahead = self.at.x + (FOOT + 1) * side.sign();
        let surface = ground.floor().and_then(|floor| terrain.stage.floors[floor].surface(ahead));
        if surface == Some(Surface::Gap) || !terrain.is_ledge(self.at, side) {
            return false;
        }
        let mut jumper = Self { motion: Motion::Airborne { step: 0, drift: side.sign() }, ..*self };
        let mut flight = (terrain.clock..)
            .filter_map(|clock| jumper.tick(Intent::default(), Terrain { clock, ..terrain }));
        flight.next() == Some(Movement::Crash)
    }

    /// The unbroken ladder that leads in `direction` from here, with its index. As in the original
    /// game, the right foot alone feels for it.
    fn ladder_in_grip<'a>(
        &self,
        direction: Vertical,
        terrain: Terrain<'a>,
    ) -> Option<(usize, &'a Ladder)> {
        let floor = terrain.ground_under(self.at + Point::new(FOOT, 0))?.floor()?;
        terrain.stage.ladders_from(floor, direction).find(|(_, ladder)| {
            !ladder.broken
                && (ladder.x - self.at.x).abs() <= LADDER_GRIP
                && (ladder.entry(direction).y - self.at.y).abs() <= LADDER_GRIP
        })
    }

    fn run(
        &mut self,
        intent: Intent,
        surface: Option<Surface>,
        terrain: Terrain,
    ) -> Option<Movement> {
        let has_crampons = self.upgrades.has(UpgradeKind::Crampons);
        let has_skates = self.upgrades.has(UpgradeKind::Skates);
        // How fast a slide dies away, where the feet slide at all.
        let braking = match surface {
            _ if has_crampons => None,
            Some(Surface::Ice) => Some(1),
            Some(_) if has_skates => Some(SKATE_BRAKING),
            _ => None,
        };
        self.slide = match (braking, intent.run) {
            (Some(braking), None) => self.slide - self.slide.clamp(-braking, braking),
            (Some(braking), Some(side)) => {
                (self.slide + 2 * braking * side.sign()).clamp(-SLIDE, SLIDE)
            }
            (None, side) => side.map_or(0, Side::sign) * SLIDE,
        };
        self.facing = intent.run.unwrap_or(self.facing);
        let heading = Side::of(self.slide);
        let may_leave_ledge = intent.over_ledges && heading == intent.run;
        if !may_leave_ledge && heading.is_some_and(|side| terrain.is_ledge(self.at, side)) {
            self.motion = Motion::Standing;
            self.slide = 0;
            return None;
        }
        self.motion = if intent.run.is_some() { Motion::Running } else { Motion::Standing };
        if is_moving_tick(terrain.clock) {
            self.move_sideways(self.slide.signum());
            return None;
        }
        // Belts, wind and footwear use the tick that a run leaves free, so nobody moves over a
        // unit a tick.
        let push = if has_crampons {
            let is_plain = matches!(surface, None | Some(Surface::Snow | Surface::Peg(_)));
            heading.filter(|_| !is_plain || terrain.gust().is_some())
        } else if let Some(Surface::Belt(side)) = surface {
            Some(side)
        } else {
            terrain.gust().filter(|&side| !terrain.is_ledge(self.at, side))
        };
        let push = push.or(heading.filter(|_| has_skates));
        self.move_sideways(push.map_or(0, Side::sign));
        self.run_pose = if intent.run.is_some() { self.run_pose.wrapping_add(1) } else { 0 };
        if heading.is_some() && heading != intent.run {
            Some(Movement::Skid)
        } else {
            (self.run_pose % POSES_PER_STEP == 1).then_some(Movement::Step)
        }
    }

    fn move_sideways(&mut self, distance: i32) {
        // A start or a ladder may be outside the edge, and a climber who stands there stays put.
        if distance != 0 {
            self.at.x = (self.at.x + distance).clamp(EDGE, WIDTH - EDGE);
        }
    }

    /// Takes one step of the jump table.
    fn fly(&mut self, step: usize, drift: i32, terrain: Terrain) -> Option<Movement> {
        if is_moving_tick(terrain.clock) {
            self.move_sideways(drift);
        } else if let Some(side) = terrain.gust() {
            self.move_sideways(side.sign());
        }
        let below = terrain.footing(self.at);
        self.at.y +=
            if self.is_floating() { JUMP_ARC[step].min(FLOAT_SPEED) } else { JUMP_ARC[step] };
        if self.has_flapped && terrain.stage.goal.has_boss() {
            // No ladder leads down from a boss's perch, so wings stop short of it.
            let under_perch = terrain.stage.yetis[0].at.y + WAIST;
            self.at.y = self.at.y.max(under_perch.min(self.standing_y));
        }
        self.motion = Motion::Airborne { step: (step + 1).min(JUMP_ARC.len() - 1), drift };
        let is_rising = JUMP_ARC[step] < 0;
        let Some(ground) = below.filter(|ground| !is_rising && ground.y <= self.at.y) else {
            let has_left_stage = self.at.y > terrain.stage.height + 2 * WAIST;
            return has_left_stage.then_some(Movement::Crash);
        };
        // Landing on a lift never hurts, or a jump on one that is going down would be fatal.
        let is_fatal = ground.y - self.standing_y > SAFE_DROP
            && ground.floor().is_some()
            && !self.upgrades.has(UpgradeKind::Umbrella);
        self.stand_at(ground.y);
        self.motion = Motion::Landing(if self.upgrades.has(UpgradeKind::Crampons) {
            CRAMPON_COOL_DOWN
        } else {
            COOL_DOWN
        });
        self.slide = drift * SLIDE;
        Some(if is_fatal { Movement::Crash } else { Movement::Land })
    }

    fn climb(&mut self, ladder: &Ladder, direction: Vertical, clock: Ticks) -> Option<Movement> {
        if !clock.is_multiple_of(TICKS_PER_CLIMB) && !self.upgrades.has(UpgradeKind::MonkeyGrip) {
            return None;
        }
        let step = if direction == Vertical::Up { -1 } else { 1 };
        self.stand_at((self.at.y + step).clamp(ladder.top.y, ladder.foot.y));
        if self.at.y == ladder.exit(direction).y {
            self.motion = Motion::Standing;
        }
        (self.at.y % RUNG_SPACING == 0).then_some(Movement::Rung)
    }
}
