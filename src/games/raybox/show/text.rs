//! Words over the picture: notices, score pop-ups, the way to the other player, and the tally.

use super::canvas::on_screen;
use super::head::Notice;
use super::scene::Scene;
use crate::games::raybox::level::{Angle, Fixed};
use crate::games::raybox::rules::{Life, Phase, Player, TallyLine};
use crate::games::raybox::tuning::*;
use crate::machine::{Color, Fields, Frame, Point, Surface};
use arrayvec::ArrayVec;
use std::fmt::Display;

const GOLD: Color = Color::cube(5, 5, 1);
const RED: Color = Color::cube(5, 1, 1);
/// With the other lines, they must fit the room that a frame keeps for labels.
const MOST_POPUPS: usize = 6;

pub fn draw(scene: &Scene, watching: bool, frame: &mut Frame) {
    let (world, player) = (scene.world, scene.player);
    match world.phase {
        Phase::Playing => {}
        Phase::Tally(age) => return draw_tally(scene, age, frame),
        Phase::Verdict(..) | Phase::Over(_) => return,
    }
    let popups = ArrayVec::<_, 16>::from_iter(scene.effects.popups.iter());
    for &(place, text, color) in popups.iter().rev().take(MOST_POPUPS) {
        let Some(spot) = scene.spot(scene.effects.popup_places[place.x as usize]) else { continue };
        let y = scene.lens.row(Fixed::percent(55 - place.y), spot.depth);
        let upright = Point::new(spot.x, y * frame.size().h / scene.lens.size.h);
        let at = on_screen(frame.size(), scene.lens, upright);
        frame.label(frame.window().corner() + at, text, color);
    }
    let high = -rows(frame) / 3;
    match player.life {
        Life::Dying(_) if world.duel => line(frame, high, " Fragged! ", RED),
        Life::Dying(_) => line(frame, high, " You fell ", RED),
        Life::Alive if scene.head.notice.is_some() => draw_notice(scene, high, frame),
        _ if watching => line(frame, high, " Watching your partner ", Color::WHITE),
        _ => {}
    }
    world.others(player.seat).for_each(|other| draw_compass(scene, other, frame));
}

fn rows(frame: &Frame) -> i32 {
    frame.size().h / row_height(frame)
}

fn row_height(frame: &Frame) -> i32 {
    if frame.surface() == Surface::Glyphs { 1 } else { 2 }
}

/// Centres text on the row of characters that is `row` below the middle.
fn line(frame: &mut Frame, row: i32, text: impl Display, color: Color) {
    let at = Point::new(frame.size().w / 2, (rows(frame) / 2 + row) * row_height(frame));
    frame.label(frame.window().corner() + at, text, color);
}

fn draw_notice(scene: &Scene, row: i32, frame: &mut Frame) {
    let (player, Some(notice)) = (scene.player, scene.head.notice) else { return };
    let mut say =
        |text: std::fmt::Arguments, color| line(frame, row, format_args!(" {text} "), color);
    let leftwards = player.angle.turn_to((scene.head.threat - player.at).bearing()) < 0;
    match notice {
        Notice::Needs(key) => say(format_args!("Needs the {} key", key.name()), key.color()),
        Notice::Found(key) => say(format_args!("Got the {} key!", key.name()), key.color()),
        Notice::Hollow => say(format_args!("It sounds hollow. Use it!"), Color::WHITE),
        Notice::Behind if leftwards => say(format_args!("<<< BEHIND YOU"), RED),
        Notice::Behind => say(format_args!("BEHIND YOU >>>"), RED),
        Notice::Secret => say(format_args!("A secret! +{SECRET_POINTS}"), GOLD),
        Notice::Sealed => say(format_args!("Sealed while the Warden lives"), RED),
        Notice::Unsealed => say(format_args!("The exit is open!"), GOLD),
        Notice::Overdrive => say(format_args!("Overdrive!"), GOLD),
        Notice::ExtraLife => say(format_args!("Extra life!"), GOLD),
        Notice::Frag => say(format_args!("Frag!"), GOLD),
    }
}

/// Points along the top row towards the other player, while they are out of sight.
fn draw_compass(scene: &Scene, other: &Player, frame: &mut Frame) {
    let player = scene.player;
    let offset = other.at - player.at;
    if !other.is_alive() || scene.spot(other.at).is_some() || offset.length() < Fixed::whole(2) {
        return;
    }
    let (turn, reach) = (player.angle.turn_to(offset.bearing()), frame.size().w / 2 - 4);
    let x = (turn * reach / Angle::QUARTER.0).max(-reach).min(reach);
    let (left, right) = match turn / Angle::degrees(25).0 {
        0 => ('^', '^'),
        ..0 => ('<', ' '),
        _ => (' ', '>'),
    };
    let at = frame.window().corner() + Point::new(frame.size().w / 2 + x, 0);
    frame.label(at, format_args!("{left}P{}{right}", other.seat.index() + 1), other.seat.color());
}

fn draw_tally(scene: &Scene, age: Fields, frame: &mut Frame) {
    const WIDTH: usize = 28;
    for row in [-4, -2, 3] {
        line(frame, row, format_args!("{:WIDTH$}", ""), GOLD);
    }
    line(frame, -3, format_args!("{:^WIDTH$}", "YOU MADE IT OUT"), GOLD);
    for (beat, TallyLine { label, count, out_of, points }) in (1..).zip(scene.world.tally()) {
        let (row, color) = (beat as i32 - 2, if points > 0 { GOLD } else { Color::WHITE });
        if age < beat * TALLY_BEAT {
            line(frame, row, format_args!("{:WIDTH$}", ""), color);
        } else {
            line(
                frame,
                row,
                format_args!("  {label:<9}{count:>4}/{out_of:<4}{points:>+6}  "),
                color,
            );
        }
    }
}
