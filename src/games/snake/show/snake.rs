//! Draws a snake in the skin and with the face that show how it is doing.

use super::canvas::{Canvas, DETAILED};
use super::tube::Tube;
use crate::games::snake::art::{self, Face, Skin};
use crate::games::snake::level::Power;
use crate::games::snake::rules::{Finish, Phase, Player};
use crate::games::snake::tuning::{FLASH, POWER_WARNING, STEP};
use crate::machine::{Color, Colors, Fields, Frame, Look, Point, Rect, Size, blink};

/// The tail narrows over this many squares, or over a quarter of a short snake.
const TAPER: f32 = 2.5;
/// The jaws open for food this many squares ahead.
const GAPE_WITHIN: i32 = 3;
const TASTE_EVERY: Fields = 60;
const TASTE: Fields = 24;

fn skin(Canvas { world, view, .. }: &Canvas, player: &Player) -> Skin {
    match (player.finish, world.phase, player.power) {
        (Some(_), Phase::Ending(age @ ..FLASH), _) if blink(age) && !view.calm => Skin::FLASH,
        (Some(Finish::Crashed | Finish::Outeaten), ..) => Skin::BEATEN,
        (.., Some((Power::Ghost, _))) => Skin::GHOST,
        (.., Some((Power::Chilli, _))) => Skin::FIERY,
        _ => Skin::of(player.seat),
    }
}

pub fn body(canvas: &Canvas, player: &Player, frame: &mut Frame) {
    let (snake, grid, square) = (&player.snake, &canvas.grid, canvas.grid.square);
    // The tail moves a pixel when the head does.
    let slid = (canvas.world.slide as i32 * square / STEP as i32 + 1).min(square);
    let slid = slid as f32 / square as f32;
    let trailing = usize::from(snake.vacated().is_some());
    let tube = Tube {
        square,
        skin: skin(canvas, player),
        is_two_tone: canvas.view.look == Look::Fine && square >= DETAILED,
        taper: TAPER.min(snake.full_length() as f32 / 4.0),
        tip: slid * trailing as f32,
        // The middle of the head, which covers the cut end.
        end: (trailing + snake.length()) as f32 + slid - 1.5,
    };
    let segments = || snake.vacated().into_iter().chain(snake.body().iter().copied());
    let exits = segments().skip(1).map(|next| next.entered).chain([snake.head().entered]);
    for (index, (segment, exit)) in segments().zip(exits).enumerate() {
        tube.draw(grid, index as f32, segment, exit, frame);
    }
    // Without colour, a row of holes tells every second snake from its neighbour.
    if canvas.view.colors == Colors::Mono && player.seat.index() % 2 == 1 {
        let side = (square / 3).max(1);
        let inset = Point::new(1, 1) * ((square - side) / 2);
        for segment in snake.body().range(1..snake.length() - 1) {
            let hole = Rect::at(grid.tile(segment.at) + inset, Size::new(side, side));
            frame.fill(hole, Color::BLACK.actor());
        }
    }
}

pub fn head(canvas: &Canvas, player: &Player, frame: &mut Frame) {
    let (snake, grid, square) = (&player.snake, &canvas.grid, canvas.grid.square);
    let (head, neck) = (snake.head(), snake.body()[snake.length() - 2]);
    // Only the head flickers as a power ends, because the whole body would be dear to repaint.
    let is_fading =
        player.finish.is_none() && player.power.is_some_and(|(_, left)| left <= POWER_WARNING);
    let skin = match is_fading && canvas.warns(canvas.world.clock) {
        true => Skin::of(player.seat),
        false => skin(canvas, player),
    };
    // A crashed snake faces what it hit.
    let facing =
        if player.finish == Some(Finish::Crashed) { snake.heading() } else { head.entered };
    let sprite = art::head(square, canvas.view.look, face(canvas, player), facing);
    let overhang = Point::new(sprite.size().w - square, sprite.size().h - square) / 2;
    let step = head.entered.step();
    let mut draw = |to: Point| {
        let at = canvas.glide(grid.tile(to - step), grid.tile(to), 0, 1);
        frame.stamp(sprite, at - overhang, |ink| skin.tint(ink).actor());
        at != grid.tile(to)
    };
    // Going round the edge or through a portal, it shows at both ends.
    if draw(head.at) && neck.at + step != head.at {
        draw(neck.at + step);
    }
}

fn face(Canvas { world, .. }: &Canvas, player: &Player) -> Face {
    let head = player.snake.head();
    let mut ahead = (1..=GAPE_WITHIN).map(|steps| head.at + head.entered.step() * steps);
    let prey = || world.creatures.iter().filter(|it| it.species.is_prey()).map(|it| it.area);
    match player.finish {
        Some(Finish::Crashed | Finish::Outeaten) => Face::Wincing,
        _ if ahead.any(|at| world.goodies().chain(prey()).any(|it| it.contains(at))) => {
            Face::Gaping
        }
        _ if world.clock % TASTE_EVERY < TASTE => Face::Tasting,
        _ => Face::Calm,
    }
}
