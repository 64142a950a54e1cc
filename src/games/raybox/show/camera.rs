//! The camera of one frame, with all that moves it: bob, jiggle, wobble, roll and field of view.
//!
//! It projects into **upright** coordinates: pixels to the right of and below the middle of the
//! view, as they would be if the view were not rolled. The `canvas` applies the roll.

use super::player_effects::PlayerEffects;
use crate::games::raybox::rules::{CameraPose, Life, Player};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Fixed, Look, Point, Rect, Size, Ticks, Vector, View, sine_wave};

/// The most pixels each way. A larger view gets the picture enlarged.
const MOST_PIXELS: i32 = 1000;
/// The most upright columns or rows, which the diagonal of a rolled view needs.
pub const MOST_LINES: usize = MOST_PIXELS as usize * 3 / 2;
/// The focal length on an 80x24 terminal, which makes the view 73 degrees wide.
const STANDARD_FOCAL_LENGTH: i32 = 54;
/// No figure that is nearer than this is drawn.
const NEAR_LIMIT: Fixed = Fixed::percent(30);
/// The horizon is no further away than this.
const FAR_LIMIT: Fixed = Fixed::whole(64);
/// A dying player's eye sinks a hundredth of a square each tick, for this long.
const SINKING_TIME: Ticks = 30;

pub struct Camera {
    /// The size of the picture, in pixels.
    pub size: Size,
    pub pose: CameraPose,
    /// How many pixels wide a square is when it is one square away.
    pub focal_x: i32,
    /// How many pixels high a square is when it is one square away.
    pub focal_y: i32,
    /// Above the floor, in squares.
    pub eye_height: Fixed,
    pub roll: Angle,
    /// How far the upright picture must reach from its middle to fill the view after the roll.
    pub half_extent: Point,
    /// The share of the screen's height that is not blanked. It closes at a death.
    pub shutter: Fixed,
    /// How many columns share a ray. With two, the edges of walls change half as often.
    pub columns_a_ray: i32,
    /// How many columns the picture scrolls by in a full turn.
    pub panorama_width: i32,
    /// How far it has scrolled from north, in columns.
    pub scroll: i32,
}

/// Where a position in the maze appears.
#[derive(Clone, Copy)]
pub struct Projection {
    /// The upright column.
    pub x: i32,
    pub depth: Fixed,
}

/// How a player's speed and effects move the camera.
#[derive(Default)]
struct Motion {
    /// From 0 at a walk to 1 at a full run.
    haste: Fixed,
    /// The share of a teleport's wobble that is left.
    wobble: Fixed,
    /// The roll that a vortex gives.
    tilt: i32,
    /// The roll that a hit gives.
    jiggle: i32,
    /// The share of the screen's height that is blanked.
    blanked: Fixed,
}

impl Motion {
    fn new(player: &Player, effects: &PlayerEffects) -> Self {
        let share = |part: Ticks, whole: Ticks| Fixed::ratio(part as i32, whole as i32);
        let speed = player.velocity.dot(player.angle.direction());
        let jiggle_left = effects.jiggle_left.max(effects.quake_left);
        let jiggle = share(jiggle_left, JIGGLE_TIME) * sine_wave(jiggle_left, 12);
        let shutter_ticks = match player.life {
            Life::Alive => effects.shutter_left,
            Life::Dying { age } => age.saturating_sub(DYING_TIME - SHUTTER_TIME),
            Life::Out | Life::Vacant => 0,
        };
        Self {
            haste: (speed - WALK_SPEED).max(Fixed::ZERO) / (RUN_SPEED - WALK_SPEED),
            wobble: share(effects.wobble_left, WOBBLE_TIME),
            tilt: effects.tilt.0,
            jiggle: jiggle.mul_round(70),
            blanked: share(shutter_ticks, SHUTTER_TIME + 1),
        }
    }

    /// The eye bobs at a run, bounces in a vortex, and sinks at a death.
    fn eye_height(&self, player: &Player) -> Fixed {
        let bob = self.haste * sine_wave(player.distance_walked, Player::FOOTSTEP) / 24;
        let tilt_share = Fixed::ratio(self.tilt, Angle::QUARTER.0);
        let bounce = tilt_share * sine_wave(player.distance_walked, 2 * Player::FOOTSTEP) / 8;
        let sunk_for = match player.life {
            Life::Alive | Life::Vacant => 0,
            Life::Dying { age } => age.min(SINKING_TIME),
            Life::Out => SINKING_TIME,
        };
        Fixed::HALF + bob + bounce - Fixed::percent(sunk_for as i32)
    }
}

impl Camera {
    /// The camera in the eye of `player`, unless `debug_pose` holds it elsewhere.
    pub fn new(
        debug_pose: Option<CameraPose>,
        player: &Player,
        effects: &PlayerEffects,
        view: &View,
    ) -> Self {
        let size = picture_size(view);
        let focal_length = focal_length(size, view);
        let motion = if view.calm { Motion::default() } else { Motion::new(player, effects) };

        // Running widens the field of view. A wobble swells the view plane and swings it about.
        let widening = Fixed::ONE + motion.haste / 8;
        let swell = motion.wobble * sine_wave(effects.wobble_left, 20) / 2;
        let swing = motion.wobble * sine_wave(effects.wobble_left + 4, 16) / 3;
        let facing = player.angle.direction();
        let plane_length = Fixed::ratio(size.w, 2 * focal_length) * (widening + swell);
        let plane = (facing.turned_right() + facing * swing) * plane_length;
        let pose = debug_pose.unwrap_or(CameraPose { position: player.at, facing, plane });

        let roll = Angle(motion.tilt + motion.jiggle);
        let shutter = Fixed::ONE - motion.blanked;
        let open_focal_y = (Fixed::ONE / widening).mul_round(focal_length).max(1);
        let columns_a_ray = if view.frugality > 1 && view.look != Look::Ascii { 2 } else { 1 };
        let panorama_width = focal_length * 7 + focal_length % 2;
        // It scrolls by whole cells and whole rays, so that the terminal can shift what it shows.
        let scroll_step = if view.look == Look::Blocks { columns_a_ray } else { 2 };
        let scroll = (i64::from(player.angle.0) * i64::from(panorama_width))
            .div_euclid(Angle::CIRCLE.into()) as i32;
        Self {
            size,
            pose,
            focal_x: (Fixed::HALF / pose.plane.length().max(Fixed::EPSILON)).mul_round(size.w),
            focal_y: shutter.mul_round(open_focal_y).max(1),
            eye_height: motion.eye_height(player),
            roll,
            half_extent: half_extent(size, roll),
            shutter,
            columns_a_ray,
            panorama_width,
            scroll: scroll - scroll.rem_euclid(scroll_step),
        }
    }

    /// All the upright pixels that must be drawn to fill the view.
    pub fn field_of_view(&self) -> Rect {
        Rect::at(-self.half_extent, Size::new(2 * self.half_extent.x, 2 * self.half_extent.y))
    }

    /// The ray through the middle of column `x`.
    pub fn ray(&self, x: i32) -> Vector {
        self.pose.facing + self.pose.plane * Fixed::ratio(2 * x + 1, self.size.w)
    }

    /// None if `at` is behind the camera, or too near.
    pub fn project(&self, at: Vector) -> Option<Projection> {
        // This solves `offset = facing * depth + plane * aside`, even if the plane is askew.
        let CameraPose { position, facing, plane } = self.pose;
        let offset = at - position;
        let determinant = facing.turned_right().dot(plane).max(Fixed::EPSILON);
        let depth = -offset.dot(plane.turned_right()) / determinant;
        let aside = offset.dot(facing.turned_right()) / determinant;
        (depth >= NEAR_LIMIT)
            .then(|| Projection { x: (aside / depth / 2).mul_round(self.size.w), depth })
    }

    /// How far below the horizon something `height` above the floor appears, in pixels.
    pub fn exact_row(&self, height: Fixed, depth: Fixed) -> Fixed {
        (self.eye_height - height) * self.focal_y / depth
    }

    /// The upright row in which something `height` above the floor appears.
    pub fn row(&self, height: Fixed, depth: Fixed) -> i32 {
        self.exact_row(height, depth).round()
    }

    /// How far away a level surface is in row `y`, if it is `height` above the floor.
    pub fn depth_at_row(&self, height: Fixed, y: Fixed) -> Fixed {
        let below_eye = i64::from((self.eye_height - height).0);
        // Setting the lowest bit keeps the horizon itself from dividing by zero.
        let depth =
            below_eye * i64::from(self.focal_y) * i64::from(Fixed::ONE.0) / i64::from(y.0 | 1);
        Fixed(depth.abs().min(i64::from(FAR_LIMIT.0)) as i32)
    }

    /// The side of a pixel of an 80x24 terminal, in this view's pixels.
    pub fn pixel_scale(&self) -> i32 {
        (self.size.h / View::STANDARD.h).max(1)
    }

    /// How many columns something `width` wide covers.
    pub fn width_in_columns(&self, width: Fixed, depth: Fixed) -> i32 {
        (width / depth).mul_round(self.focal_x)
    }
}

fn picture_size(view: &View) -> Size {
    // The ASCII view is traced as finely as octants are.
    let fineness = if view.look == Look::Ascii { 2 } else { 1 };
    let offered = Size::new(view.size.w * fineness, view.size.h * fineness);
    let enlargement = (offered.w.max(offered.h) - 1).max(0) / MOST_PIXELS + 1;
    Size::new((offered.w / enlargement).max(2), (offered.h / enlargement).max(4))
}

/// Any window shows at least what 80x24 does. Only half of a split screen gives up some width.
fn focal_length(size: Size, view: &View) -> i32 {
    let to_fit_width = size.w * STANDARD_FOCAL_LENGTH / View::STANDARD.w;
    let to_fit_height = size.h * STANDARD_FOCAL_LENGTH / View::STANDARD.h;
    let least = if view.split { (to_fit_height * 3 / 4).min(size.w) } else { size.w / 4 };
    to_fit_width.min(to_fit_height).max(least).max(1)
}

/// Half of the box round a rolled picture, rounded up to whole character cells of the fine view.
fn half_extent(size: Size, roll: Angle) -> Point {
    let (sin, cos) = (roll.sin().abs(), roll.cos().abs());
    let half = |along: i32, across: i32| (cos.mul_round(along) + sin.mul_round(across)) / 8 * 4 + 4;
    Point::new(half(size.w, size.h), half(size.h, size.w))
}
