//! The camera of one frame, with all that moves it: bob, jiggle, wobble, tilt and field of view.
//! Its coordinates are upright: pixels right of and below the middle of the view, before any roll.

use super::head::Head;
use crate::games::raybox::level::{Angle, Fixed, Vector, wave};
use crate::games::raybox::rules::{Life, Player, Pose};
use crate::games::raybox::tuning::*;
use crate::machine::{Look, Point, Size, Ticks, View};

/// The most pixels each way. A larger view gets the picture enlarged.
pub const MOST_PIXELS: i32 = 1000;
/// The most columns or rows, which the diagonal of a rolled view needs.
pub const MOST_LINES: usize = MOST_PIXELS as usize * 3 / 2;
/// [`Lens::focal`] on an 80x24 terminal, which makes the view 73 degrees wide.
const FOCAL: i32 = 54;
/// Nothing nearer than this is drawn.
const NEAR: Fixed = Fixed::percent(30);

/// The horizon is no further away than this.
const FAR: Fixed = Fixed::whole(64);

pub struct Lens {
    /// Of the picture, in pixels.
    pub size: Size,

    pub pose: Pose,
    /// Pixels across a square that is one square away.
    pub focal: i32,
    /// Pixels up a square that is one square away.
    pub rise: i32,
    /// Above the floor, in squares.
    pub eye: Fixed,
    pub roll: Angle,
    /// How far the upright picture must reach each way to fill the view after the roll.
    pub reach: Point,
    /// The share of the screen's height that is open.
    pub shutter: Fixed,
    /// How many columns share a ray. With two, the edges of walls change half as often.
    pub ray_width: i32,
    /// Columns that a full turn scrolls by.
    pub panorama: i32,
    /// The facing, in those columns.
    pub scroll: i32,
}

/// Where a place in the maze appears.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: i32,
    pub depth: Fixed,
}

impl Lens {
    pub fn new(pose: Option<Pose>, player: &Player, head: &Head, view: &View) -> Self {
        // The ASCII view is traced as finely as octants are.
        let fineness = if view.look == Look::Ascii { 2 } else { 1 };
        let offered = Size::new(view.size.w * fineness, view.size.h * fineness);
        let scale = (offered.w.max(offered.h) - 1).max(0) / MOST_PIXELS + 1;
        let size = Size::new((offered.w / scale).max(2), (offered.h / scale).max(4));
        // Any window shows at least what 80x24 does. Only half of a split screen gives up some width.
        let (by_width, by_height) =
            (size.w * FOCAL / View::STANDARD.w, size.h * FOCAL / View::STANDARD.h);
        let least = if view.split { (by_height * 3 / 4).min(size.w) } else { size.w / 4 };
        let standard = by_width.min(by_height).max(least).max(1);
        let ray_width = if view.frugality > 1 && view.look != Look::Ascii { 2 } else { 1 };
        let cell = if view.look == Look::Blocks { ray_width } else { 2 };
        let panorama = standard * 7 + standard % 2;
        let lively = |amount: Fixed| if view.calm { Fixed::ZERO } else { amount };
        let fading = |left: Ticks, of: Ticks| lively(Fixed::ratio(left as i32, of as i32));

        let facing = player.angle.facing();
        let haste = (player.velocity.dot(facing) - WALK).max(Fixed::ZERO) / (RUN - WALK);
        let wobble = fading(head.wobble, WOBBLE_TIME);
        let swell = Fixed::ONE + lively(haste) / 8 + wobble * wave(head.wobble, 20) / 2;
        let rise = (Fixed::ONE / (Fixed::ONE + lively(haste) / 8)).of(standard).max(1);
        let skew = facing * (wobble * wave(head.wobble + 4, 16) / 3);
        let plane = (facing.right() + skew) * (Fixed::ratio(size.w, 2 * standard) * swell);
        let pose = pose.unwrap_or(Pose { position: player.at, facing, plane });

        let tilt = if view.calm { 0 } else { head.roll.0 };
        let jiggle = (fading(head.jiggle, JIGGLE_TIME) * wave(head.jiggle, 12)).of(70);
        let roll = Angle(tilt + jiggle);
        let (sin, cos) = (roll.sin().abs(), roll.cos().abs());
        let half = |along: i32, across: i32| (cos.of(along) + sin.of(across)) / 8 * 4 + 4;

        let jog = lively(haste) * wave(player.stride, Player::GAIT / 2) / 24;
        let bounce = Fixed::ratio(tilt, Angle::QUARTER.0) * wave(player.stride, Player::GAIT) / 8;
        let (fallen, shut) = match player.life {
            Life::Alive => (0, head.shutter),
            Life::Dying(age) => (age.min(30), age.saturating_sub(DYING_TIME - SHUTTER_TIME)),
            Life::Out => (30, 0),
            Life::Vacant => (0, 0),
        };
        let shutter = Fixed::ONE - fading(shut, SHUTTER_TIME + 1);
        Self {
            size,
            pose,
            focal: (Fixed::HALF / pose.plane.length().max(Fixed(1))).of(size.w),
            rise: shutter.of(rise).max(1),
            eye: Fixed::HALF + jog + bounce - Fixed::percent(fallen as i32),
            roll,
            reach: Point::new(half(size.w, size.h), half(size.h, size.w)),
            shutter,
            ray_width,
            panorama,
            scroll: (i64::from(player.angle.0) * i64::from(panorama))
                .div_euclid(Angle::CIRCLE.into()) as i32
                & -cell,
        }
    }

    /// Through the middle of column `x`.
    pub fn ray(&self, x: i32) -> Vector {
        self.pose.facing + self.pose.plane * Fixed::ratio(2 * x + 1, self.size.w)
    }

    pub fn project(&self, at: Vector) -> Option<Spot> {
        let Pose { position, facing, plane } = self.pose;
        let (offset, area) = (at - position, facing.right().dot(plane).max(Fixed(1)));
        let depth = -offset.dot(plane.right()) / area;
        let aside = offset.dot(facing.right()) / area;
        (depth >= NEAR).then(|| Spot { x: (aside / depth / 2).of(self.size.w), depth })
    }

    /// How far below the horizon something `height` above the floor appears, in pixels.
    pub fn drop(&self, height: Fixed, depth: Fixed) -> Fixed {
        (self.eye - height) * self.rise / depth
    }

    pub fn row(&self, height: Fixed, depth: Fixed) -> i32 {
        self.drop(height, depth).of(1)
    }

    /// How far away a level surface is in row `y`, if it is `height` above the floor.
    pub fn depth_at(&self, height: Fixed, y: Fixed) -> Fixed {
        let depth =
            i64::from((self.eye - height).0) * i64::from(self.rise) * i64::from(Fixed::ONE.0)
                / i64::from(y.0 | 1);
        Fixed(depth.abs().min(i64::from(FAR.0)) as i32)
    }

    /// The side of a pixel of an 80x24 terminal, in this view's pixels.
    pub fn unit(&self) -> i32 {
        (self.size.h / View::STANDARD.h).max(1)
    }

    pub fn columns(&self, width: Fixed, depth: Fixed) -> i32 {
        (width / depth).of(self.focal)
    }
}
