//! The ending: the hero runs home through the five worlds, past each beaten boss, and the monsters
//! fall in behind.

use super::super::art::{self, Cast, PROPS, Pose, Scenery, THEMES};
use super::super::level::{BossKind, Kind, Maze, Side, Tile};
use super::super::tuning::TILE;
use super::canvas::{blacken_backdrop, circle, cycle};
use crate::machine::{
    Color, Colors, Ending, Frame, Layer, Point, Rect, Seat, Size, Sprite,
    TICKS_PER_SECOND as SECOND, Ticks, View,
};
use std::sync::LazyLock;

pub const ENDING: Ending = Ending { length: 20 * SECOND, tune: THEMES[0].tune, draw };

/// Each world's theme, boss, follower and line, in the order in which they are passed.
const LEGS: [(usize, BossKind, Kind, &str); 5] = [
    (5, BossKind::ImpKing, Kind::Imp, "The Imp King has abdicated."),
    (4, BossKind::SnowFlea, Kind::Snowman, "The Snow Flea has hopped it."),
    (3, BossKind::Foreman, Kind::Dalek, "The Foreman has clocked off."),
    (2, BossKind::QueenJelly, Kind::Crab, "Queen Jelly has come unset."),
    (0, BossKind::BigCheese, Kind::Mouse, "The Big Cheese takes the bus."),
];
/// The width of each world, and where its boss sits.
const LEG: i32 = GRID.w * TILE;
const BOSS_AT: i32 = 52;
/// Where the hero stops, which is just short of the cottage.
const HOME: i32 = 5 * LEG + 4;
/// The hero covers two pixels in three ticks.
const ARRIVAL: Ticks = HOME as Ticks * 3 / 2;
const SPACING: i32 = 9;
const GRID: Size = Size::new(13, 20);
const GROUND_ROW: i32 = 14;
const GROUND: i32 = GROUND_ROW * TILE;

struct Set {
    worlds: [Scenery; 5],
    cast: Cast,
}

static SET: LazyLock<Set> = LazyLock::new(|| {
    let tile = |at: Point| match (at.x, GROUND_ROW - at.y) {
        (_, ..=0) => Tile::Block,
        (5..=7, 2) => Tile::Ledge,
        _ => Tile::Open,
    };
    let road = Maze::new(GRID, &Vec::from_iter(GRID.points().map(tile)));
    Set {
        worlds: LEGS.map(|(theme, ..)| Scenery::paint(&road, THEMES[theme])),
        cast: Cast::new(1, LEGS.into_iter().map(|leg| leg.2), BossKind::ALL),
    }
});

/// Builds the art, so that drawing never has to.
pub fn prepare() {
    LazyLock::force(&SET);
}

fn draw(time: Ticks, view: &View, frame: &mut Frame) {
    let scale = view.scale(View::STANDARD, View::STANDARD);
    let size = Size::new((view.size.w / scale).max(40), (view.size.h / scale).max(22));
    let hero = (time.min(ARRIVAL) * 2 / 3) as i32;
    let origin = Point::new(hero - size.w * 5 / 8 + 2, (GROUND - size.h * 7 / 8) & !1);
    frame.begin(size, origin, Color::BLACK);
    let window = frame.window();
    for (leg, (scenery, &(_, boss, ..))) in (0..).zip(SET.worlds.iter().zip(&LEGS)) {
        // The first world has no start, and the last no end.
        let left = if leg == 0 { window.x.min(0) } else { leg * LEG };
        let right = if leg == 4 { HOME + size.w } else { (leg + 1) * LEG };
        scenery.draw(frame, Rect { x: left, w: right - left, ..window });
        if view.colors == Colors::Sixteen {
            blacken_backdrop(frame);
        }
        let sprite = SET.cast.boss(boss).get(2, Side::Left);
        // A small window has no room for it on its ledge.
        let lift = if size.h >= 40 { 2 * TILE } else { 0 };
        stand(frame, sprite, leg * LEG + BOSS_AT - sprite.size().w / 2, lift, Layer::Actor);
    }
    stand(frame, &PROPS.cottage, HOME + TILE, 0, Layer::Scenery);
    parade(time, hero, frame);
    let top = origin + Point::new(size.w / 2, size.h / 12);
    let Some(since) = time.checked_sub(ARRIVAL) else {
        let line = LEGS[((hero / LEG) as usize).min(LEGS.len() - 1)].3;
        return frame.label(top, format_args!(" {line} "), Color::WHITE);
    };
    fireworks(if view.calm { 14 } else { since }, frame);
    frame.label(top, " And you are home in time for tea. ", Color::WHITE);
    if since > 3 * SECOND / 2 {
        frame.label(top + Point::new(0, 4), " THE END ", art::GOLD);
    }
}

fn stand(frame: &mut Frame, sprite: &Sprite, x: i32, lift: i32, layer: Layer) {
    frame.sprite(sprite, Point::new(x, GROUND - sprite.size().h - lift), layer);
}

/// Each follower waits under its boss until the end of the line comes by.
fn parade(time: Ticks, hero: i32, frame: &mut Frame) {
    let home = time >= ARRIVAL;
    for (leg, &(_, _, kind, _)) in (0..).zip(&LEGS) {
        let (waiting, following) = (leg * LEG + BOSS_AT - TILE / 2, hero - (leg + 1) * SPACING - 2);
        let hop = [0, 2, 3, 2, 0, 0][cycle(time + 6 * leg as Ticks, 6, 6)];
        let facing = if waiting > hero { Side::Left } else { Side::Right };
        let sprite = SET.cast.monster(kind).get(cycle(time, 8, 2), facing);
        stand(frame, sprite, waiting.max(following), if home { hop } else { 0 }, Layer::Actor);
    }
    let poses = if home { [Pose::Cheer, Pose::Stand] } else { [Pose::Stride, Pose::Pass] };
    let pose = poses[cycle(time, if home { 16 } else { 6 }, 2)];
    stand(frame, SET.cast.hero(Seat::FIRST, pose, Side::Right), hero, 0, Layer::Actor);
}

fn fireworks(time: Ticks, frame: &mut Frame) {
    const LIFE: Ticks = 36;
    let window = frame.window();
    for (index, color) in (0..).zip(art::FIREWORKS) {
        let time = time + index * LIFE / 4;
        let (shell, radius) = ((time / LIFE * 4 + index) as i32, 1 + (time % LIFE / 6) as i32);
        let at = Point::new((shell * 37 + 9) % window.w, window.h / 4 + shell * 7 % (window.h / 4));
        for offset in circle(radius, true).filter(|at| radius < 4 || (at.x + at.y) % 2 == 0) {
            frame.plot(window.corner() + at + offset, color.scenery());
        }
    }
}
