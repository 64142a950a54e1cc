//! Where a seat's camera looks: down the stage as it opens, at the climber, and at a beaten boss.

use super::canvas::pixel;
use crate::games::specbong::rules::climber::Motion;
use crate::games::specbong::rules::{World, player::Player};
use crate::games::specbong::tuning::SAFE_DROP;
use crate::machine::{Camera, Follow, Point, Ticks};

/// The camera looks this many pixels above the feet, because the balls come from the next floor.
const LOOK_UP: i32 = 14;
/// With work to do lower down, it shows the floors above and below alike.
const LOOK_LEVEL: i32 = 4;
const FOOT_ROOM: i32 = 5;
/// Half a screen is narrower than the stage, so there it also looks ahead.
const LOOK_AHEAD: i32 = 10;
const FOLLOW: Follow = Follow { slack: Point::new(1, 2), speed: Point::new(1, 1) };
const CATCH_UP: Follow = Follow { slack: Point::ZERO, speed: Point::new(4, 6) };
/// The percentages of the ready beat at which the opening pan starts and ends.
const PAN: (i32, i32) = (25, 80);

#[derive(Clone)]
pub struct SeatCamera {
    camera: Camera,
    /// The way down the opening pan that is still to go, in thousandths.
    pan_left: i32,
    /// Where that pan starts.
    summit: Point,
    look_up: i32,
}

impl SeatCamera {
    pub fn new(world: &World, player: &Player) -> Self {
        let stage = &world.stage;
        let yeti = if stage.yetis.is_empty() {
            stage.penguin.at
        } else {
            stage.yeti_at(0, world.snow.clock)
        };
        // High enough for the penguin, and low enough for the yeti, under the ready card.
        let y = (pixel(stage.penguin.at).y + 2).clamp(pixel(yeti).y - 18, pixel(yeti).y - 10);
        let summit = Point::new(pixel(yeti).x, y);
        let mut camera =
            Self { camera: Camera { focus: summit }, pan_left: 0, summit, look_up: LOOK_UP };
        camera.cut_to(player);
        camera
    }

    /// For a picture that is `height` pixels high. A `calm` viewer gets a cut in place of the pan.
    pub fn get(&self, height: i32, calm: bool) -> Camera {
        // A low picture looks less far up, to keep the feet in it.
        let lower = Point::new(0, (self.look_up + FOOT_ROOM - height / 2).max(0));
        let left = if calm { (self.pan_left + 500) / 1000 * 1000 } else { self.pan_left };
        Camera {
            focus: self.camera.focus + (self.summit - self.camera.focus) * left / 1000 + lower,
        }
    }

    /// Pans for a ready beat that has `left` of its `length` to go.
    pub fn pan(&mut self, left: Ticks, length: Ticks) {
        let gone = 1000 - (1000 * left / length.max(1)) as i32;
        let part = ((gone - 10 * PAN.0) * 100 / (PAN.1 - PAN.0)).clamp(0, 1000);
        // It eases in and out.
        self.pan_left = 1000 - part * part / 1000 * (3000 - 2 * part) / 1000;
    }

    pub fn cut_to(&mut self, player: &Player) {
        self.camera.focus = self.focus(player);
    }

    /// Follows `player`, or else the `spectacle` that there is.
    pub fn tick(&mut self, world: &World, player: &Player, spectacle: Option<Point>) {
        self.pan_left = 0;
        let at = player.climber.at;
        if player.climber.is_on_foot() {
            let lower = player.tasks.lowest(at.y, &world.stage) > at.y + SAFE_DROP;
            self.look_up = if lower { LOOK_LEVEL } else { LOOK_UP };
        }
        let target = spectacle.unwrap_or_else(|| self.focus(player));
        let far = (target.y - self.camera.focus.y).abs() > LOOK_UP + 2;
        self.camera.follow(target, if far || spectacle.is_some() { CATCH_UP } else { FOLLOW });
    }

    fn focus(&self, player: &Player) -> Point {
        let climber = &player.climber;
        // A jump leaves the camera still; a fall takes it along.
        let falling =
            matches!(climber.motion, Motion::Airborne { .. }) && climber.at.y > climber.stood;
        let feet = Point::new(climber.at.x, if falling { climber.at.y } else { climber.stood });
        let ahead = if climber.ladder().is_some() { 0 } else { climber.facing * LOOK_AHEAD };
        pixel(feet) + Point::new(ahead, -self.look_up)
    }
}
