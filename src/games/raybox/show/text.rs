//! Words over the picture: notices, score pop-ups, the way to the other player, and the tally.

use super::canvas::turn;
use super::head::Notice;
use super::lens::Lens;
use super::lessons::death_message;
use super::scene::{Column, Scene};
use crate::games::raybox::art::{Face, GREEN_GLOW, Paint, RED_GLOW};
use crate::games::raybox::level::{Angle, Fixed};
use crate::games::raybox::rules::{Cause, Contest, Life, Phase, TallyLine};
use crate::games::raybox::tuning::*;
use crate::machine::{
    Color, Frame, Layer, Point, Rect, Size, Surface, TICKS_PER_SECOND, Ticks, View,
};
use arrayvec::ArrayVec;
use std::fmt::Display;

const WEAPONS: [&str; 4] = ["Blaster", "Scattergun", "Lance", "Launcher"];
const YELLOW: Color = Color::cube(5, 5, 1);
const CYAN: Color = Color::cube(2, 5, 5);
const RED: Color = Color::cube(5, 1, 1);
/// Columns from the middle of a name to its arrow.
const NAME_ROOM: i32 = 8;
const MOST_POPUPS: usize = 6;

pub fn draw(scene: &Scene, watching: bool, frame: &mut Frame) {
    let (world, player) = (scene.world, scene.player);
    match world.phase {
        Phase::Playing => {}
        Phase::Tally(age) => return draw_tally(scene, age, frame),
        Phase::Verdict(..) if matches!(player.life, Life::Dying(_)) => {}
        Phase::Verdict(..) | Phase::Over(_) => return,
    }
    if !scene.view.map {
        draw_popups(scene, frame);
        name_exit(scene, frame);
    }
    let high = -rows(scene.view, frame) / 3;
    match player.life {
        Life::Dying(_) => draw_cause_of_death(scene, high, frame),
        Life::Alive if scene.head.notice.is_some() => draw_notice(scene, high, frame),
        _ if watching && !world.is_versus() => {
            line(scene.view, frame, high, " Watching your partner ", Color::WHITE)
        }
        _ => {}
    }
    if !scene.view.map {
        name_players(scene, frame);
    }
}

/// If another player did it, their name goes on the next row.
fn draw_cause_of_death(scene: &Scene, row: i32, frame: &mut Frame) {
    let Some(harm) = scene.player.last_harm else { return };
    let (words, killer) = match harm.cause {
        Cause::Monster(kind) => (death_message(kind), None),
        Cause::Shot(rival) => ("Shot by", Some(rival)),
        Cause::Rocket(seat) if seat == scene.player.seat => ("Blown up by your own rocket", None),
        Cause::Rocket(seat) => ("Blown up by a rocket from", Some(seat)),
        Cause::Barrel(Some(seat)) if seat != scene.player.seat => {
            ("Blown up by a barrel lit by", Some(seat))
        }
        Cause::Barrel(_) => ("Blown up by a barrel", None),
        Cause::Pool => ("Burnt in a pool", None),
    };
    line(scene.view, frame, row, format_args!(" {words} "), RED);
    if let Some(killer) = killer {
        frame.name_tag(middle_of_row(scene.view, frame, row + 1), killer);
    }
}

fn draw_popups(scene: &Scene, frame: &mut Frame) {
    let lens = scene.lens;
    let popups = ArrayVec::<_, 16>::from_iter(scene.effects.popups.iter());
    for &(place, text, color) in popups.iter().rev().take(MOST_POPUPS) {
        let Some(spot) = scene.spot(scene.effects.popup_places[place.x as usize]) else { continue };
        let upright = Point::new(spot.x, lens.row(Fixed::percent(55 - place.y), spot.depth));
        frame.label(in_frame(lens, frame, upright), text, color);
    }
}

/// Real letters can be read from further than painted ones. The ASCII view has its own signs.
fn name_exit(scene: &Scene, frame: &mut Frame) {
    let exit = (scene.tick().x..)
        .zip(&scene.columns)
        .filter(|(_, it)| matches!(it.face, Face::Exit { .. }));
    let off_centre = |column: &Column| (column.hit.across - Fixed::HALF).abs();
    let Some((x, column)) = exit.min_by_key(|(_, it)| off_centre(it)) else { return };
    let roomy = column.span * cell(scene.view, frame).w * 5 < Fixed::ONE
        && off_centre(column) < Fixed::percent(15);
    if roomy && frame.surface() == Surface::Pixels {
        let (word, glow) = if column.face == (Face::Exit { sealed: true }) {
            ("SEALED", RED_GLOW)
        } else {
            ("EXIT", GREEN_GLOW)
        };
        let at = in_frame(scene.lens, frame, Point::new(x, column.row(13).floor()));
        if frame.get(at).is_some_and(|pixel| pixel.layer() == Layer::Scenery) {
            frame.label(at, word, Color(glow[1]));
        }
    }
}

/// A character cell, in the units of `frame`.
fn cell(view: &View, frame: &Frame) -> Size {
    let (Size { w, h }, scale) = (view.look.cell(), (view.size.w / frame.size().w.max(1)).max(1));
    if frame.surface() == Surface::Glyphs {
        Size::new(1, 1)
    } else {
        Size::new((w / scale).max(1), (h / scale).max(1))
    }
}

pub fn rows(view: &View, frame: &Frame) -> i32 {
    frame.size().h / cell(view, frame).h
}

/// Centres text on the row of characters that is `row` below the middle.
pub fn line(view: &View, frame: &mut Frame, row: i32, text: impl Display, color: Color) {
    frame.label(middle_of_row(view, frame, row), text, color);
}

fn middle_of_row(view: &View, frame: &Frame, row: i32) -> Point {
    let y = (rows(view, frame) / 2 + row) * cell(view, frame).h;
    frame.window().corner() + Point::new(frame.size().w / 2, y)
}

fn draw_notice(scene: &Scene, row: i32, frame: &mut Frame) {
    let (player, Some(notice)) = (scene.player, scene.head.notice) else { return };
    let mut say = |text: std::fmt::Arguments, color| {
        line(scene.view, frame, row, format_args!(" {text} "), color)
    };
    let leftwards = player.angle.turn_to((scene.head.threat - player.at).bearing()) < 0;
    match notice {
        Notice::Needs(key) => say(format_args!("Needs the {} key", key.name()), key.color()),
        Notice::Found(key) => say(format_args!("Got the {} key!", key.name()), key.color()),
        Notice::Barred(circuit) => say(
            format_args!("Find the {} lever", circuit.name()),
            Color(Paint::of_circuit(circuit).glow[1]),
        ),
        Notice::Pulled(circuit) => say(
            format_args!("The {} gates open", circuit.name()),
            Color(Paint::of_circuit(circuit).glow[1]),
        ),
        Notice::Armed(weapon) => say(format_args!("{}", WEAPONS[weapon as usize]), Color::WHITE),
        Notice::Hollow => say(format_args!("It sounds hollow. Use it!"), Color::WHITE),
        Notice::Behind if leftwards => say(format_args!("<<< BEHIND YOU"), RED),
        Notice::Behind => say(format_args!("BEHIND YOU >>>"), RED),
        Notice::Secret => say(format_args!("A secret! +{SECRET_POINTS}"), YELLOW),
        Notice::Sealed => say(format_args!("Sealed while the boss lives"), RED),
        Notice::Unsealed => say(format_args!("The exit is open!"), YELLOW),
        Notice::Blocked => say(format_args!("Blocked! Fire as he swings"), CYAN),
        Notice::TurretShield => say(format_args!("Shielded! Destroy the turrets"), CYAN),
        Notice::Shielded => say(format_args!("Your shield holds"), CYAN),
        Notice::Overdrive => say(format_args!("Overdrive!"), YELLOW),
        Notice::ExtraLife => say(format_args!("Extra life!"), YELLOW),
        Notice::Frag => say(format_args!("Frag!"), YELLOW),
    }
}

/// Names the other players: at their feet if they are in sight, and otherwise along the top, with
/// an arrow. A deathmatch leaves the top to its list of frags, and gives away nobody's place.
fn name_players(scene: &Scene, frame: &mut Frame) {
    let (player, lens, cell) = (scene.player, scene.lens, cell(scene.view, frame));
    let (corner, Size { w, h }) = (frame.window().corner(), frame.size());
    for (row, other) in (0..).zip(scene.world.others(player.seat).filter(|it| it.is_alive())) {
        let offset = other.at - player.at;
        if let Some(spot) = scene.spot(other.at) {
            let feet = Point::new(spot.x, lens.row(Fixed::ZERO, spot.depth));
            let at = in_frame(lens, frame, feet) + Point::new(0, cell.h);
            frame.name_tag(at, other.seat);
        } else if scene.world.contest != Some(Contest::Deathmatch)
            && offset.length() >= Fixed::whole(2)
        {
            let (turn, reach) =
                (player.angle.turn_to(offset.bearing()), (w / 2 - NAME_ROOM * cell.w - 1).max(0));
            let at = corner
                + Point::new(
                    w / 2 + (turn * reach / Angle::QUARTER.0).clamp(-reach, reach),
                    (row * cell.h).min(h - 1),
                );
            frame.name_tag(at, other.seat);
            let side = (turn / Angle::degrees(25).0).signum();
            if side != 0 {
                frame.label(
                    at + Point::new(side * NAME_ROOM * cell.w, 0),
                    if side < 0 { "<" } else { ">" },
                    other.seat.color(),
                );
            }
        }
    }
}

/// Where an upright pixel of the lens is in `frame`.
fn in_frame(lens: &Lens, frame: &Frame, upright: Point) -> Point {
    let (at, size) =
        (turn(upright, lens.roll, 1) + Point::new(lens.size.w / 2, lens.size.h / 2), frame.size());
    frame.window().corner() + Point::new(at.x * size.w / lens.size.w, at.y * size.h / lens.size.h)
}

/// A black card with a gold rim, on which the lines appear one by one.
fn draw_tally(scene: &Scene, age: Ticks, frame: &mut Frame) {
    const WIDTH: usize = 30;
    let view = scene.view;
    if frame.surface() == Surface::Pixels {
        let Size { w, h } = cell(view, frame);
        let corner = Point::new(
            frame.size().w / 2 - w * (WIDTH as i32 / 2 + 1),
            (rows(view, frame) / 2 - 4) * h,
        );
        let card =
            Rect::at(frame.window().corner() + corner, Size::new(w * (WIDTH as i32 + 2), 9 * h));
        frame.fill(
            Rect::new(card.x - w, card.y - h / 2, card.w + 2 * w, card.h + h),
            Color::cube(4, 3, 0).scenery(),
        );
        frame.fill(card, Color::BLACK.backdrop());
    } else {
        [-4, 4]
            .into_iter()
            .for_each(|row| line(view, frame, row, format_args!("+{:-<WIDTH$}+", ""), YELLOW));
    }
    let rim = if frame.surface() == Surface::Pixels { ' ' } else { '|' };
    let mut say = |row, text: std::fmt::Arguments, color| {
        line(view, frame, row, format_args!("{rim}{text}{rim}"), color)
    };
    let (tally, shown) = (scene.world.tally(), (age / TALLY_BEAT) as usize);
    let perfect = shown >= tally.len() && tally.iter().all(|it| it.points > 0 || it.out_of == 0);
    say(
        -3,
        format_args!("{:^WIDTH$}", if perfect { "A PERFECT RUN" } else { "YOU MADE IT OUT" }),
        YELLOW,
    );
    say(-2, format_args!("{:WIDTH$}", ""), YELLOW);
    for (index, &TallyLine { label, count, out_of, points }) in tally.iter().enumerate() {
        let (row, color) = (index as i32 - 1, if points > 0 { YELLOW } else { Color::WHITE });
        if index >= shown {
            say(row, format_args!(" {label:<29}"), Color::grey(10));
        } else if index == tally.len() - 1 {
            let [(minutes, seconds), (par_minutes, par_seconds)] = [count, out_of]
                .map(|ticks| ticks / TICKS_PER_SECOND)
                .map(|time| (time / 60, time % 60));
            let tenths = count % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND;
            say(
                row,
                format_args!(
                    " {label:<8}{minutes:>2}:{seconds:02}.{tenths}/{par_minutes:>2}:{par_seconds:02}{points:>+7} "
                ),
                color,
            );
        } else {
            say(row, format_args!(" {label:<9}{count:>5} / {out_of:<4}{points:>+7} "), color);
        }
    }
    let total: u32 = tally.iter().take(shown).map(|it| it.points).sum();
    say(3, format_args!(" {:<21}{total:>+7} ", "Bonus"), YELLOW);
}
