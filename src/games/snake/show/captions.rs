//! The words over a level on one screen: who is who at the start of a round, and how a life, a
//! round or the level has ended.

use super::canvas::Canvas;
use super::{crash, snake};
use crate::games::snake::art::COLORS;
use crate::games::snake::rules::{Classic, Finish, Obstacle, Phase, Player};
use crate::games::snake::tuning::DUEL_QUOTA;
use crate::machine::{Color, Frame, Point, Seat};
use arrayvec::ArrayVec;

/// The words of a result keep this many squares from a crash, if they can.
const CLEARANCE: i32 = 3;

/// One line of a result.
#[derive(Clone, Copy)]
enum Line {
    Headline(&'static str),
    Name(Seat),
    Cause(Obstacle),
    FirstToQuota,
}

/// A name and a cause for each of four snakes, and three lines for the round.
type Lines = ArrayVec<Line, 11>;

pub fn draw(canvas: &Canvas, world: &Classic, frame: &mut Frame) {
    let is_round_starting = world.clock == 0 || matches!(world.phase, Phase::Restarting(_));
    if is_round_starting && !world.is_solo() {
        for player in world.playing() {
            let head = player.snake.head();
            frame.name_tag(snake::above_head(canvas, head.at, head.entered), player.seat);
        }
    }
    if matches!(world.phase, Phase::Ending(_) | Phase::Over(_)) {
        draw_result(canvas, world, &result_lines(world), frame);
    }
}

fn result_lines(world: &Classic) -> Lines {
    let mut lines = Lines::new();
    for player in world.playing() {
        let Some(crash) = player.crash() else { continue };
        if !world.is_solo() {
            lines.push(Line::Name(player.seat));
        }
        lines.push(Line::Cause(crash.obstacle));
    }
    // The console's own card gives the result once the level is over.
    if matches!(world.phase, Phase::Over(_)) {
        return lines;
    }
    let mut unbeaten = world.playing().filter(|player| player.finish.is_none());
    if world.players[0].finish == Some(Finish::Cleared) {
        let words = match (&world.rival, &world.rush) {
            (Some(_), _) => "OUTWITTED!",
            (_, Some(_)) => "TIME UP",
            (None, None) => "WELL FED!",
        };
        lines.push(Line::Headline(words));
    } else if world.is_solo() && world.players[0].finish == Some(Finish::Outeaten) {
        lines.push(Line::Headline("THE GLUTTON ATE ITS FILL"));
    } else if !world.is_solo() {
        match (unbeaten.next(), unbeaten.next()) {
            (None, _) => lines.push(Line::Headline("DEAD HEAT")),
            (Some(last), None) => lines.extend([Line::Headline("ROUND TO"), Line::Name(last.seat)]),
            (Some(_), Some(_)) => {}
        }
    }
    let is_outeaten = world.playing().any(|player| player.finish == Some(Finish::Outeaten));
    if is_outeaten && !world.is_solo() && world.playing().any(|player| player.eaten >= DUEL_QUOTA) {
        lines.push(Line::FirstToQuota);
    }
    lines
}

/// Puts the lines in the middle, or else higher or lower, to keep them off any crash.
fn draw_result(canvas: &Canvas, world: &Classic, lines: &[Line], frame: &mut Frame) {
    let projection = &canvas.projection;
    let window = canvas.projection.window;
    let spacing = projection.square_size.max(canvas.view.look.cell().h);
    let height = spacing * lines.len() as i32;
    let clearance = |&top: &i32| {
        let crashes = world.playing().filter_map(Player::crash);
        let rows = crashes.map(|crash| projection.corner(crash.at).y);
        let gaps = rows.map(|row| (top - row).max(row - (top + height)));
        gaps.min().unwrap_or(i32::MAX).min(CLEARANCE * projection.square_size)
    };
    let tops = [6, 0, 5, 1, 3].map(|sixths| window.y + (window.h - height).max(0) * sixths / 6);
    // The last of equals wins, which is the middle.
    let top = tops.into_iter().max_by_key(clearance).unwrap_or(window.y);
    for (row, &line) in (0..).zip(lines) {
        let at = Point::new(window.centre().x, top + row * spacing);
        match line {
            Line::Headline(words) => frame.label(at, format_args!(" {words} "), COLORS.gold),
            Line::Name(seat) => frame.name_tag(at, seat),
            Line::Cause(obstacle) => crash::draw_cause(obstacle, at, frame),
            Line::FirstToQuota => {
                frame.label(at, format_args!(" FIRST TO {DUEL_QUOTA} MEALS "), Color::WHITE);
            }
        }
    }
}
