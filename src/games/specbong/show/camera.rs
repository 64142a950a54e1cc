//! Where a seat's camera looks: down the stage as it opens, at the climber, and at a beaten boss.

use super::canvas::to_pixels;
use crate::games::specbong::rules::{World, climber::Climber, player::Player};
use crate::games::specbong::tuning::SAFE_DROP;
use crate::machine::{Camera, Follow, Point, Ticks};

/// The camera looks this many pixels above the feet, because the balls come from the next floor.
const LOOK_UP: i32 = 14;
/// With work to do lower down, it looks only this far above the feet, to show both floors alike.
const LOOK_LEVEL: i32 = 4;
/// The rows that are kept clear between a boss's inset and the climber's floor. They hold a jump,
/// and the next floor up with the balls on it.
const HEAD_ROOM: i32 = 24;
/// With work to do lower down, the tops of those balls make way for the balls on the floor below.
const LEVEL_HEAD_ROOM: i32 = 20;
/// The least pixels that are shown under the feet.
const FOOT_ROOM: i32 = 5;
/// Half a screen is narrower than the stage, so there the camera also looks ahead.
const LOOK_AHEAD: i32 = 10;
const FOLLOW: Follow = Follow { slack: Point::new(1, 2), speed: Point::new(1, 1) };
const CATCH_UP: Follow = Follow { slack: Point::ZERO, speed: Point::new(4, 6) };
/// The opening pan is measured in this many parts.
const WHOLE: i32 = 1000;
/// The parts of the ready beat that have gone by when the opening pan starts.
const PAN_START: i32 = 250;
/// The parts of the ready beat that the opening pan takes.
const PAN_LENGTH: i32 = 550;

#[derive(Clone)]
pub struct SeatCamera {
    camera: Camera,
    /// How much of the opening pan is still to go, out of [`WHOLE`].
    pan_left: i32,
    pan_from: Point,
    look_up: i32,
    /// It moves a row at a time between [`HEAD_ROOM`] and [`LEVEL_HEAD_ROOM`].
    pub head_room: i32,
}

impl SeatCamera {
    pub fn new(world: &World, player: &Player) -> Self {
        let stage = &world.stage;
        let penguin = to_pixels(stage.penguin.at);
        let yeti = if stage.yetis.is_empty() {
            penguin
        } else {
            to_pixels(stage.yeti_at(0, world.snow.clock))
        };
        // High enough for the penguin, and low enough for the yeti, under the ready card.
        let pan_from = Point::new(yeti.x, (penguin.y + 2).clamp(yeti.y - 18, yeti.y - 10));
        let camera = Camera { focus: focus_on(player, LOOK_UP) };
        Self { camera, pan_left: 0, pan_from, look_up: LOOK_UP, head_room: HEAD_ROOM }
    }

    /// For a picture that is `height` pixels high. A `calm` viewer gets a cut in place of the pan.
    pub fn get(&self, height: i32, calm: bool) -> Camera {
        // A low picture looks less far up, to keep the feet in it.
        let lower = Point::new(0, (self.look_up + FOOT_ROOM - height / 2).max(0));
        let pan_left =
            if calm { (self.pan_left + WHOLE / 2) / WHOLE * WHOLE } else { self.pan_left };
        let pan = (self.pan_from - self.camera.focus) * pan_left / WHOLE;
        Camera { focus: self.camera.focus + pan + lower }
    }

    /// Pans for a ready beat that has `left` of its `length` to go.
    pub fn pan(&mut self, left: Ticks, length: Ticks) {
        let beat_gone = WHOLE - WHOLE * left as i32 / length.max(1) as i32;
        let linear = ((beat_gone - PAN_START) * WHOLE / PAN_LENGTH).clamp(0, WHOLE);
        let smoothstep = linear * linear / WHOLE * (3 * WHOLE - 2 * linear) / WHOLE;
        self.pan_left = WHOLE - smoothstep;
    }

    pub fn cut_to(&mut self, player: &Player) {
        self.camera.focus = focus_on(player, self.look_up);
    }

    /// Follows `player`, unless there is something to `watch_instead`.
    pub fn tick(&mut self, world: &World, player: &Player, watch_instead: Option<Point>) {
        self.pan_left = 0;
        if player.climber.is_on_foot() {
            let y = player.climber.at.y;
            let has_work_below = player.tasks.lowest(y, &world.stage) > y + SAFE_DROP;
            self.look_up = if has_work_below { LOOK_LEVEL } else { LOOK_UP };
        }
        let head_room = if self.look_up == LOOK_LEVEL { LEVEL_HEAD_ROOM } else { HEAD_ROOM };
        self.head_room += (head_room - self.head_room).signum();
        let target = watch_instead.unwrap_or_else(|| focus_on(player, self.look_up));
        let is_far = (target.y - self.camera.focus.y).abs() > LOOK_UP + 2;
        self.camera
            .follow(target, if is_far || watch_instead.is_some() { CATCH_UP } else { FOLLOW });
    }
}

/// The height, in units, that the picture keeps to. A jump leaves it still; a fall takes it along.
pub fn followed_y(climber: &Climber) -> i32 {
    climber.standing_y.max(climber.at.y)
}

fn focus_on(player: &Player, look_up: i32) -> Point {
    let climber = &player.climber;
    let ahead = if climber.ladder().is_some() { 0 } else { climber.facing.sign() * LOOK_AHEAD };
    to_pixels(Point::new(climber.at.x, followed_y(climber))) + Point::new(ahead, -look_up)
}
