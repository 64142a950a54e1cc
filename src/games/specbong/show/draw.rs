//! Draws one viewer's picture: the scenery, then all that moves on it.

use super::super::art::{Art, GOLD, ICE_SHADE, Pose, RED, SNOW, YetiPose};
use super::super::level::{ItemKind, Stage, Surface};
use super::super::rules::{
    Phase, World, climber::Motion, icicle::Icicle, player::Player, snow::Roll,
};
use super::super::tuning::*;
use super::feedback::{Feedback, SeatView, pixel};
use super::scenery::{Scenery, floor_columns, floor_pixel};
use crate::machine::{Color, Colors, Fields, Frame, Layer, Point, Rect, Size, Sprite, View, blink};

/// The least of the stage's width that half a screen shows.
const NARROWEST: i32 = 39;
/// A split screen is enlarged only when this much of the width still fits.
const WIDE_ENOUGH: i32 = 72;
/// Pixels of height to each snowflake, and fields to each pixel of its fall.
const FLAKE_SPACING: i32 = 7;
const FLAKE_PACE: Fields = 9;

pub fn draw(world: &World, art: &(Art, Scenery), fx: &Feedback, view: &View, frame: &mut Frame) {
    let (art, scenery) = art;
    let own = world.player(view.seat);
    let (size, origin) = window(&fx.seats[own.seat.index()], scenery.size(), view);
    frame.begin(size, origin, Color::BLACK);
    scenery.copy_to(frame, view.colors);
    let mut scene = Scene { world, stage: &world.stage, art, view, frame };
    if !view.calm && !view.map {
        scene.snowfall(scenery.flake);
    }
    scene.belts();
    scene.lifts();
    scene.items();
    scene.yetis();
    scene.penguin();
    scene.icicles();
    for player in world.players.iter().filter(|player| player.seat != own.seat).chain([own]) {
        scene.climber(player);
    }
    scene.balls();
    scene.markers(own);
    fx.sparks.draw(frame, |at| at);
    fx.scores.draw(frame, |at| at);
    fx.seats[own.seat.index()].notice.draw(frame, |at| at);
}

/// The size of the picture, and its corner on the stage.
fn window(seat: &SeatView, most: Size, view: &View) -> (Size, Point) {
    let stage = Size::new(WIDTH / UNITS_PER_PIXEL, most.h);
    if view.map {
        let w = (stage.h * view.size.w / view.size.h.max(1)).clamp(stage.w, most.w);
        return (Size::new(w, stage.h), Point::new((stage.w - w) / 2, 0));
    }
    let least_w = if view.split { view.size.w.clamp(NARROWEST, WIDE_ENOUGH) } else { stage.w };
    let size = view.fit(Size::new(least_w, View::STANDARD.h), most);
    let mut origin = seat.camera.origin_within(size, stage, view.look);
    if !view.calm && seat.shake % 6 >= 3 {
        origin.y += if origin.y >= 2 { -2 } else { 2 };
    }
    (size, origin)
}

struct Scene<'a> {
    world: &'a World,
    stage: &'a Stage,
    art: &'a Art,
    view: &'a View,
    frame: &'a mut Frame,
}

impl Scene<'_> {
    /// Draws an actor that stands on the point `feet`, in units.
    fn stand(&mut self, sprite: &Sprite, feet: Point) {
        let Size { w, h } = sprite.size();
        self.frame.sprite(sprite, pixel(feet) - Point::new(w / 2, h), Layer::Actor);
    }

    /// Alternates between 0 and 1, every `fields` fields.
    fn beat(&self, fields: Fields) -> usize {
        (self.world.clock / fields % 2) as usize
    }

    fn is_won(&self) -> bool {
        self.world.players.iter().any(|player| player.has_won)
    }

    fn snowfall(&mut self, color: Color) {
        let (window, fallen) = (self.frame.window(), (self.world.clock / FLAKE_PACE) as i32);
        let first = (window.y - fallen).div_euclid(FLAKE_SPACING);
        for flake in first..=first + window.h / FLAKE_SPACING + 1 {
            let y = flake * FLAKE_SPACING + fallen;
            let scatter = (flake.rem_euclid(97) * 31 + y / 3).rem_euclid(window.w.max(80));
            let at = Point::new(window.x.min(0) + scatter, y);
            if self.frame.get(at).is_some_and(|behind| behind.layer() == Layer::Backdrop) {
                self.frame.plot(at, color.backdrop());
            }
        }
    }

    fn belts(&mut self) {
        let window = self.frame.window();
        let moved = (self.world.clock / STRIDE) as i32 / UNITS_PER_PIXEL;
        let arrow = if self.view.colors == Colors::Mono { Color::BLACK } else { GOLD };
        let is_belt = |surface: &Surface| matches!(surface, Surface::Belt(_));
        for floor in self.stage.floors.iter().filter(|floor| floor.surfaces.iter().any(is_belt)) {
            for (x, surface) in floor_columns(floor) {
                let (Surface::Belt(pull), top) = (surface, floor_pixel(floor, x)) else { continue };
                // Arrowheads, which point and travel the way that the belt pulls.
                let along = (x * pull - moved).rem_euclid(10);
                if along < 3 && (window.y - 2..window.y + window.h).contains(&top.y) {
                    for depth in (0..3).filter(|depth| along == 1 || along == depth % 2 * 2) {
                        self.frame.plot(top + Point::new(0, depth), arrow.scenery());
                    }
                }
            }
        }
    }

    fn lifts(&mut self) {
        let half = LIFT_HALF_WIDTH / UNITS_PER_PIXEL;
        for lift in &self.stage.lifts {
            let Point { x, y } = pixel(lift.at(self.world.clock));
            self.frame.fill(Rect::new(x - half, y, 2 * half, 1), GOLD.actor());
            self.frame.fill(Rect::new(x - half, y + 1, 2 * half, 1), Color::cube(5, 2, 0).actor());
            self.frame.fill(Rect::new(x - 2, y + 2, 4, 1), Color::grey(16).actor());
        }
    }

    fn items(&mut self) {
        let (art, player) = (self.art, self.world.player(self.view.seat));
        for (index, item) in self.stage.items.iter().enumerate() {
            match item.kind {
                ItemKind::Lantern => {
                    let sprite = &art.lantern[usize::from(player.has_taken(index))];
                    self.frame.sprite(sprite, pixel(item.base) - Point::new(2, 8), Layer::Scenery);
                }
                _ if player.has_taken(index) => {}
                ItemKind::Gift => self.stand(&art.gift, item.base),
                ItemKind::Mallet => {
                    let bob = if self.view.calm { 0 } else { self.beat(20) as i32 * 2 };
                    self.stand(art.mallet[0].facing(1), item.centre() + Point::new(0, 2 + bob));
                }
            }
        }
    }

    fn yetis(&mut self) {
        for (yeti, spot) in self.world.snow.yetis.iter().zip(&self.stage.yetis) {
            let mut facing = self.stage.floors[spot.floor].downhill;
            let pose = if self.is_won() {
                YetiPose::Beaten
            } else if yeti.since < PAIR_DELAY + STRIDE {
                YetiPose::Throwing
            } else if yeti.wait < WIND_UP {
                self.stand(&self.art.ball[0], spot.at - Point::new(0, 22));
                YetiPose::Lifting
            } else {
                facing *= 1 - 2 * self.beat(32) as i32;
                [YetiPose::Idle, YetiPose::Stamping][self.beat(16)]
            };
            self.stand(self.art.yeti[pose as usize].facing(facing), spot.at);
        }
    }

    fn penguin(&mut self) {
        let (at, won) = (self.stage.goal.at, self.is_won());
        let flap = self.beat(if won { 8 } else { 16 });
        let hop = if won { flap as i32 * 4 } else { 0 };
        self.stand(&self.art.penguin[flap], at - Point::new(0, hop));
        if won {
            self.stand(&self.art.heart, at - Point::new(0, 22));
        } else if self.beat(64) == 0 || self.view.map {
            self.frame.label(pixel(at) - Point::new(0, 11), "HELP!", SNOW);
        }
    }

    fn icicles(&mut self) {
        let sprite = &self.art.icicle;
        for (&icicle, &root) in self.world.icicles.iter().zip(&self.stage.icicles) {
            let tip = root + Point::new(0, ICICLE_LENGTH);
            match icicle {
                Icicle::Hanging => self.stand(sprite, tip),
                Icicle::Falling { tip } => self.stand(sprite, tip),
                Icicle::Shivering(left) => {
                    let corner = pixel(root) - Point::new(3 - i32::from(blink(left)), 0);
                    self.frame.stamp(sprite, corner, |_| RED.actor());
                }
                Icicle::Growing(left) => {
                    let hidden = (left * 3 / ICICLE_REGROWTH) as i32;
                    let stub = Rect::at(pixel(root) - Point::new(1, 0), Size::new(2, 3 - hidden));
                    self.frame.fill(stub, ICE_SHADE.scenery());
                }
            }
        }
    }

    fn climber(&mut self, player: &Player) {
        let (climber, art) = (&player.climber, self.art);
        let (mut at, mut facing) = (climber.at, climber.facing);
        let pose = match (player.out, climber.motion) {
            (Some(age), _) if age < KNOCKED_OUT / 3 => {
                facing *= if blink(age) { 1 } else { -1 };
                Pose::Jump
            }
            (Some(_), _) => Pose::Flat,
            _ if player.has_won => {
                at.y -= 4 - self.beat(8) as i32 * 4;
                Pose::Cheer
            }
            (_, Motion::Standing) => Pose::Stand,
            (_, Motion::Running) => {
                [Pose::Stride, Pose::Stride, Pose::Pass, Pose::Pass][usize::from(climber.pace % 4)]
            }
            (_, Motion::Airborne { .. }) => Pose::Jump,
            (_, Motion::Landing(_)) => Pose::Land,
            (_, Motion::Climbing { .. }) => {
                facing = at.y / 4 % 2 * 2 - 1;
                Pose::Climb
            }
        };
        let sprite = art.climbers[player.seat.index()][pose as usize].facing(facing);
        let playing = self.world.phase == Phase::Climbing;
        let shimmering = playing && player.safety > 0 && (self.view.calm || blink(player.safety));
        // Shrunk to a few pixels, a climber is known only by colour.
        let shrunk = self.view.map && self.frame.size().h > self.view.size.h;
        if shrunk && player.seat == self.view.seat {
            self.frame.label(pixel(at) - Point::new(0, 16), "YOU", player.seat.color());
        }
        if shimmering || shrunk {
            self.frame.stamp(sprite, pixel(at) - Point::new(4, 8), |_| player.seat.color().actor());
        } else {
            self.stand(sprite, at);
        }
        let shown = player.mallet > MALLET_FADING || blink(player.mallet);
        if playing && player.is_swinging() && shown {
            let down = self.beat(8);
            let grip = [Point::new(facing * 8, -10), Point::new(facing * 12, -2)][down];
            self.stand(art.mallet[down].facing(facing), at + grip);
        }
    }

    fn balls(&mut self) {
        for ball in &self.world.snow.balls {
            self.stand(&self.art.ball[(ball.at.x / 6).rem_euclid(4) as usize], ball.at);
        }
    }

    /// Points at the balls that roll in from outside a narrow picture, and at a rival out of view.
    fn markers(&mut self, own: &Player) {
        let window = self.frame.window();
        let inside = |at: Point| {
            let x = at.x.clamp(window.x, window.x + window.w - 1);
            Point::new(x, at.y.clamp(window.y, window.y + window.h - 1))
        };
        let mut point_at = |at: Point, color: Color| {
            let (tip, beyond) = (inside(at), at - inside(at));
            let out = if beyond.y == 0 {
                Point::new(beyond.x.signum(), 0)
            } else {
                Point::new(0, beyond.y.signum())
            };
            if beyond.x.abs().max(beyond.y.abs()) > 2 {
                let across = Point::new(out.y, out.x);
                for at in [tip, tip - out, tip - out + across, tip - out - across] {
                    self.frame.plot(at, color.actor());
                }
            }
        };
        for ball in &self.world.snow.balls {
            let gap = own.climber.at - ball.at;
            let coming = matches!(ball.roll, Roll::Along { heading, .. } if heading * gap.x > 0);
            if coming && (own.climber.stood - ball.at.y).abs() < 2 * WAIST {
                point_at(pixel(ball.centre()), SNOW);
            }
        }
        for rival in self.world.players.iter().filter(|rival| rival.seat != own.seat) {
            point_at(pixel(rival.climber.centre()), rival.seat.color());
        }
    }
}
