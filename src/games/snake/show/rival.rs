//! Draws the rival snake and its tells.

use super::canvas::Canvas;
use super::snake::{self, SnakePainter};
use super::tube::Marking;
use crate::games::snake::art::{COLORS, Face, Skin};
use crate::games::snake::level::{Mirror, RivalKind};
use crate::games::snake::rules::{Classic, Hole, Mood, Phase, Rival};
use crate::games::snake::tuning::{HOLE_WARNING, STEP, Steps};
use crate::machine::{Color, Colors, Frame, Point, Rect, Size, Ticks};

/// A line of attack turns white for this long before the strike.
const LAST_WARNING: Steps = 3;
/// The stars round a dazed head move on this often.
const STAR_TIME: Ticks = 6;

/// Draws what lies on the ground: the line of a strike, and the twin's mirror and hole.
pub fn draw_tells(canvas: &Canvas, world: &Classic, rival: &Rival, frame: &mut Frame) {
    let is_imminent = matches!(rival.mood, Mood::Rearing(..LAST_WARNING) | Mood::Striking);
    let usual = if rival.kind == RivalKind::Cobra { COLORS.danger } else { COLORS.gold };
    let color = if is_imminent { Color::WHITE } else { usual };
    // A broken line cannot be taken for a snake or a wall.
    for &at in rival.line.iter().filter(|at| (at.x + at.y) % 2 == 0) {
        frame.fill(canvas.projection.square_area(at), color.actor());
    }
    if let Some(mirror) = rival.mirror() {
        draw_mirror(canvas, mirror, world.layout.board.size(), frame);
    }
    if let Some(hole) = rival.hole {
        draw_hole(canvas, hole, world.clock, frame);
    }
}

/// A dashed line where the player would meet the twin, or a ring round the point that it turns on.
fn draw_mirror(canvas: &Canvas, mirror: Mirror, board: Size, frame: &mut Frame) {
    let side = canvas.projection.square_size;
    let floor = canvas.projection.area(Rect::at(Point::ZERO, board).grown(-1));
    let centre = floor.centre();
    let pixel = COLORS.mirror.scenery();
    let thickness = (side / 2).max(1);
    let dashes = |from: i32, length: i32| (from..from + length - side).step_by(2 * side as usize);
    match mirror {
        Mirror::LeftRight => {
            for y in dashes(floor.y, floor.h) {
                frame.fill(Rect::new(centre.x - thickness / 2, y, thickness, side), pixel);
            }
        }
        Mirror::UpDown => {
            for x in dashes(floor.x, floor.w) {
                frame.fill(Rect::new(x, centre.y - thickness / 2, side, thickness), pixel);
            }
        }
        Mirror::HalfTurn => frame.ring(centre, 2 * side, pixel),
    }
}

fn draw_hole(canvas: &Canvas, hole: Hole, clock: Ticks, frame: &mut Frame) {
    let area = canvas.projection.area(hole.area);
    let [water, ripple, rim] = COLORS.hole;
    let is_freezing = hole.left <= HOLE_WARNING && canvas.is_warning_lit(clock);
    let radius = (area.w.min(area.h) + 1) / 2;
    let rim_width = (canvas.projection.square_size + 2) / 4;
    let rim = if is_freezing { COLORS.fading } else { rim };
    frame.disc(area.centre(), radius + rim_width, rim.actor());
    // Without colour, only a backdrop stays dark.
    let water = if canvas.view.colors == Colors::Full { water.actor() } else { water.backdrop() };
    frame.disc(area.centre(), radius, water);
    frame.fill(Rect::centred_on(area.centre(), Size::new(radius, rim_width)), ripple.actor());
}

pub fn draw(canvas: &Canvas, world: &Classic, rival: &Rival, frame: &mut Frame) {
    if matches!(rival.mood, Mood::Away(_)) {
        return;
    }
    let skin = skin(canvas, world, rival);
    let slide = if world.phase != Phase::Playing || !rival.is_solid() {
        STEP
    } else if rival.kind == RivalKind::Twin {
        rival.snake.own_slide(world.slide)
    } else {
        rival.slide()
    };
    let mut painter = SnakePainter::new(canvas, &rival.snake, marking(rival.kind), skin, slide);
    painter.draw_body(frame);
    // A rattle that is guarded is tucked away.
    if rival.is_solid() && rival.guard == 0 {
        draw_rattle(canvas, rival, frame);
    }

    let head = rival.snake.head();
    let side = canvas.projection.square_size;
    let is_roused = matches!(rival.mood, Mood::Rearing(_) | Mood::Striking);
    if matches!(rival.kind, RivalKind::Glutton | RivalKind::Cobra) {
        // The cobra's hood spreads as it rears, and the glutton's jowls swell.
        painter.draw_hood(head.at, if is_roused { 2 * side } else { 3 * side / 2 }, frame);
    }
    match rival.mood {
        Mood::Rearing(_) => {
            if canvas.is_warning_lit(world.clock) {
                painter.set_skin(COLORS.flash_skin);
            }
            painter.draw_turned_head(head.at, Face::Gaping, frame);
        }
        Mood::Striking => painter.draw_turned_head(head.at, Face::Gaping, frame),
        Mood::Dazed(_) => {
            painter.set_skin(COLORS.gilded_skin);
            painter.draw_head(head.at, Face::Wincing, frame);
            draw_stars(canvas, head.at, world.clock, frame);
        }
        Mood::Leaving { .. } | Mood::Away(_) => painter.draw_head(head.at, Face::Wincing, frame),
        Mood::Roaming(_) => painter.draw_head(head.at, painter.face(world.clock, |_| false), frame),
    }
    if world.clock == 0 {
        let name = rival.kind.spec().label;
        frame.label(snake::above_head(canvas, head.at, head.entered), name, Color::WHITE);
    }
}

fn marking(kind: RivalKind) -> Marking {
    match kind {
        RivalKind::Glutton => Marking::Spots,
        RivalKind::Rattler => Marking::Zigzag,
        RivalKind::Twin => Marking::Dashes,
        RivalKind::Cobra => Marking::Rings,
    }
}

fn skin(canvas: &Canvas, world: &Classic, rival: &Rival) -> Skin {
    match rival.mood {
        Mood::Leaving { is_wounded: true } if canvas.is_warning_lit(world.clock) => {
            COLORS.flash_skin
        }
        Mood::Leaving { .. } => COLORS.beaten_skin,
        _ => COLORS.rival_skin(rival.kind),
    }
}

/// Beads that are fatter than the body, so that they stand out without their colour.
fn draw_rattle(canvas: &Canvas, rival: &Rival, frame: &mut Frame) {
    let side = canvas.projection.square_size;
    let [dark, bright, glint] = COLORS.golds;
    for (index, at) in rival.rattle().enumerate() {
        let centre = canvas.projection.square_area(at).centre();
        // They swell from the tip.
        let radius = (side * (2 + index as i32) / 4).max(1);
        frame.disc(centre, radius, dark.actor());
        frame.disc(centre, radius - (side + 2) / 4, bright.actor());
        frame.disc(centre, side / 6, glint.actor());
    }
}

fn draw_stars(canvas: &Canvas, head: Point, clock: Ticks, frame: &mut Frame) {
    const ORBIT: [(i32, i32); 8] =
        [(3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0), (-2, -2), (0, -3), (2, -2)];
    let side = canvas.projection.square_size;
    let centre = canvas.projection.square_area(head).centre();
    let turn = if canvas.view.calm { 0 } else { (clock / STAR_TIME) as usize };
    for star in [0, 3, 5] {
        let (x, y) = ORBIT[(turn + star) % ORBIT.len()];
        frame.disc(centre + Point::new(x, y) * side, side / 2, Color::WHITE.actor());
    }
}
