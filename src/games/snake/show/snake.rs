//! Draws a snake as a lit tube that bends, bulges and tapers. Its markings stay where the head
//! laid them, so that only its two ends change from frame to frame.

use super::floor::DETAILED;
use crate::games::snake::art::{self, Face, Skin};
use crate::games::snake::level::Heading;
use crate::games::snake::rules::{Finish, Phase, Player, Segment, World};
use crate::games::snake::tuning::{FLASH, STEP};
use crate::machine::{Color, Colors, Fields, Frame, Point, Rect, Size, View, blink};

/// The tail narrows over this many squares, or over half of a short snake.
const TAPER: f32 = 2.5;
/// In squares: how far swallowed fruit swells each side, and half the length of a marking.
const BULGE: f32 = 0.26;
const DIAMOND: f32 = 0.36;
/// From this side of square up, the body is slimmer than its squares, so that its coils lie apart.
const ROOMY: i32 = 5;
/// The jaws open for fruit this many squares ahead.
const GAPE_WITHIN: i32 = 3;
const TASTE_EVERY: Fields = 90;
const TASTE: Fields = 12;

/// How many pixels the head has slid into its square. A step shows at once, as the first pixel.
fn slid(world: &World, square: i32) -> i32 {
    (world.slide as i32 * square / STEP as i32 + 1).min(square)
}

fn skin(world: &World, player: &Player, view: &View) -> Skin {
    match (player.finish, world.phase) {
        (Some(_), Phase::Ending(age @ ..FLASH)) if blink(age) && !view.calm => Skin::FLASH,
        (Some(Finish::Crashed | Finish::Outeaten), _) => Skin::BEATEN,
        _ => Skin::of(player.seat),
    }
}

pub fn body(world: &World, player: &Player, square: i32, view: &View, frame: &mut Frame) {
    let snake = &player.snake;
    let slid = slid(world, square) as f32 / square as f32;
    let trailing = usize::from(snake.vacated().is_some());
    let tube = Tube {
        square,
        skin: skin(world, player, view),
        taper: TAPER.min(snake.full_length() as f32 / 2.0),
        tip: slid * trailing as f32,
        // The middle of the head, which covers the cut end.
        end: (trailing + snake.length()) as f32 + slid - 1.5,
    };
    let segments = || snake.vacated().into_iter().chain(snake.body().iter().copied());
    let exits = segments().skip(1).map(|next| next.entered).chain([snake.head().entered]);
    for (index, (segment, exit)) in segments().zip(exits).enumerate() {
        tube.draw(index as f32, segment, exit, frame);
    }
    // Without colour, a row of holes tells every second snake from its neighbour.
    if view.colors == Colors::Mono && player.seat.index() % 2 == 1 {
        let side = (square / 3).max(1);
        let inset = Point::new(1, 1) * ((square - side) / 2);
        for segment in snake.body().range(1..snake.length() - 1) {
            let hole = Rect::at(segment.at * square + inset, Size::new(side, side));
            frame.fill(hole, Color::BLACK.actor());
        }
    }
}

/// Lengths are in squares, along the body from the back of its last square.
struct Tube {
    square: i32,
    skin: Skin,
    taper: f32,
    tip: f32,
    end: f32,
}

/// Where a pixel lies on the tube, in squares.
struct Spot {
    /// From 0 where the body enters the square to 1 where it leaves.
    along: f32,
    /// To the right of the spine.
    across: f32,
    /// From the spine towards the light, which is at the top left.
    lit: f32,
}

impl Spot {
    /// `x` and `y` are from the middle of the square.
    fn of(x: f32, y: f32, entered: Heading, exit: Heading) -> Self {
        let toward = |way: Heading| x * way.step().x as f32 + y * way.step().y as f32;
        let dusk = |way: Heading| (way.step().x + way.step().y) as f32;
        if entered == exit {
            let across = toward(entered.clockwise());
            let lit = -across * dusk(entered.clockwise());
            return Self { along: toward(entered) + 0.5, across, lit };
        }
        // A bend is a quarter circle about its inner corner.
        let (forward, outward) = (toward(entered) + 0.5, 0.5 - toward(exit));
        let reach = (forward * forward + outward * outward).sqrt();
        let out = reach - 0.5;
        Self {
            along: forward / (forward + outward),
            across: if exit == entered.clockwise() { -out } else { out },
            lit: out / reach * (outward * dusk(exit) - forward * dusk(entered)),
        }
    }
}

impl Tube {
    fn draw(&self, start: f32, segment: Segment, exit: Heading, frame: &mut Frame) {
        let pixel = 1.0 / self.square as f32;
        let from_middle = |within: i32| (within as f32 + 0.5) * pixel - 0.5;
        // A bulge spills over the sides of its square. A bend has no room for one.
        let bulges = segment.fed && self.square >= DETAILED && segment.entered == exit;
        let spill = i32::from(bulges);
        for y in -spill..self.square + spill {
            for x in -spill..self.square + spill {
                let spot = Spot::of(from_middle(x), from_middle(y), segment.entered, exit);
                let place = start + spot.along;
                let is_within = (0.0..=1.0).contains(&spot.along);
                if is_within
                    && (self.tip..=self.end).contains(&place)
                    && let Some(color) = self.color(segment, bulges, &spot, place)
                {
                    frame.plot(segment.at * self.square + Point::new(x, y), color.actor());
                }
            }
        }
    }

    /// The colour at `spot`, which is `place` squares along the body, unless it is off the side.
    fn color(&self, segment: Segment, bulges: bool, spot: &Spot, place: f32) -> Option<Color> {
        let pixel = 1.0 / self.square as f32;
        let off_middle = (spot.along - 0.5).abs();
        let mut girth = if self.square < ROOMY { 0.52 } else { 0.42 };
        if bulges {
            girth += BULGE * (1.0 - 4.0 * off_middle * off_middle);
        }
        let taper = ((place - self.tip) / self.taper).min(1.0);
        let radius = (girth * taper * (2.0 - taper)).max(0.51 * pixel);
        // An even square has no middle pixel, so the tip leans to one side.
        let lean = if self.square % 2 == 0 { (1.0 - taper) * pixel / 2.0 } else { 0.0 };
        if (spot.across - lean).abs() > radius {
            return None;
        }
        let Skin { scales, marking, .. } = self.skin;
        let banded = (segment.at.x + segment.at.y) % 2 == 0;
        let (light, from_middle) = (spot.lit / radius, off_middle + spot.across.abs());
        Some(match self.square {
            ..DETAILED if segment.fed && light > -0.1 => marking,
            2 => scales[2 * usize::from(light > -0.1) + usize::from(banded)],
            _ if (banded || segment.fed) && taper > 0.5 && from_middle < DIAMOND => marking,
            _ => scales[(light * 1.9 + 2.3).clamp(0.0, 3.0) as usize],
        })
    }
}

pub fn head(world: &World, player: &Player, square: i32, view: &View, frame: &mut Frame) {
    let (snake, skin) = (&player.snake, skin(world, player, view));
    let (head, neck) = (snake.head(), snake.body()[snake.length() - 2]);
    // A crashed snake faces what it hit.
    let facing =
        if player.finish == Some(Finish::Crashed) { snake.heading() } else { head.entered };
    let sprite = art::head(square, face(world, player), facing);
    let overhang = Point::new(sprite.size().w - square, sprite.size().h - square) / 2;
    let (step, slid) = (head.entered.step(), slid(world, square));
    let mut draw = |at: Point| frame.stamp(sprite, at - overhang, |ink| skin.tint(ink).actor());
    draw(head.at * square - step * (square - slid));
    // Going round the edge or through a portal, it shows at both ends.
    if neck.at + step != head.at && slid < square {
        draw(neck.at * square + step * slid);
    }
}

fn face(world: &World, player: &Player) -> Face {
    let head = player.snake.head();
    let mut ahead = (1..=GAPE_WITHIN).map(|steps| head.at + head.entered.step() * steps);
    match player.finish {
        Some(Finish::Crashed | Finish::Outeaten) => Face::Wincing,
        _ if ahead.any(|at| world.fruit.iter().any(|it| it.area().contains(at))) => Face::Gaping,
        _ if world.clock % TASTE_EVERY < TASTE => Face::Tasting,
        _ => Face::Calm,
    }
}
