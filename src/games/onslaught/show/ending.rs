//! The ending: the hero runs home through the five worlds, past each beaten boss, and the monsters
//! fall in behind.

use super::canvas::blacken_backdrop;
use crate::games::onslaught::art::{
    self, ActorSprites, COLORS, HeroFrame, PROPS, Scenery, frame_at, scene_palette,
};
use crate::games::onslaught::level::{BossKind, Maze, MonsterKind, Side, Theme, Tile, TuneName};
use crate::games::onslaught::tuning::TILE;
use crate::machine::{
    Color, Colors, Ending, Frame, Layer, Point, Rect, Seat, Size, Sprite,
    TICKS_PER_SECOND as SECOND, Ticks, View, ring_points,
};
use std::sync::LazyLock;

pub const ENDING: Ending = Ending { length: 20 * SECOND, tune: TuneName::Garden.index(), draw };

/// The stretch of the road home that lies in one world.
struct Stretch {
    theme: Theme,
    boss: BossKind,
    /// The monster that joins the parade here.
    follower: MonsterKind,
    caption: &'static str,
}

/// In the order in which the hero passes through them.
const STRETCHES: [Stretch; 5] = [
    Stretch {
        theme: Theme::Volcano,
        boss: BossKind::ImpKing,
        follower: MonsterKind::Imp,
        caption: "The Imp King has abdicated.",
    },
    Stretch {
        theme: Theme::Glacier,
        boss: BossKind::SnowFlea,
        follower: MonsterKind::Snowman,
        caption: "The Snow Flea has hopped it.",
    },
    Stretch {
        theme: Theme::Works,
        boss: BossKind::Foreman,
        follower: MonsterKind::Dalek,
        caption: "The Foreman has clocked off.",
    },
    Stretch {
        theme: Theme::Reef,
        boss: BossKind::QueenJelly,
        follower: MonsterKind::Crab,
        caption: "Queen Jelly has come unset.",
    },
    Stretch {
        theme: Theme::Garden,
        boss: BossKind::BigCheese,
        follower: MonsterKind::Mouse,
        caption: "The Big Cheese takes the bus.",
    },
];
const LAST_STRETCH: i32 = STRETCHES.len() as i32 - 1;

/// The size of a stretch, in tiles.
const STRETCH_TILES: Size = Size::new(13, 20);
const STRETCH_WIDTH: i32 = STRETCH_TILES.w * TILE;
const GROUND_ROW: i32 = 14;
const GROUND_Y: i32 = GROUND_ROW * TILE;
/// The ledge that each boss sits on, in tiles.
const BOSS_LEDGE: Rect = Rect::new(5, GROUND_ROW - 2, 3, 1);
/// The middle of that ledge, in pixels from the start of its stretch.
const BOSS_X: i32 = BOSS_LEDGE.x * TILE + BOSS_LEDGE.w * TILE / 2;
/// In a frame that is lower than this, a boss has no room on its ledge and sits on the ground.
const LEAST_HEIGHT_FOR_LEDGE: i32 = 40;
/// Where the hero stops, which is just short of the cottage.
const HOME_X: i32 = STRETCHES.len() as i32 * STRETCH_WIDTH + 4;
/// When the hero gets home, at two pixels in three ticks.
const ARRIVAL: Ticks = HOME_X as Ticks * 3 / 2;
const FOLLOWER_SPACING: i32 = 9;
/// The heights of a follower's hop for joy.
const HOP: [i32; 6] = [0, 2, 3, 2, 0, 0];
const FIREWORK_LIFE: Ticks = 36;
/// With reduced motion, the fireworks stand still as they are at this time.
const STILL_FIREWORKS_TIME: Ticks = 14;

struct EndingArt {
    /// One for each stretch.
    scenery: [Scenery; STRETCHES.len()],
    sprites: ActorSprites,
}

static ART: LazyLock<EndingArt> = LazyLock::new(|| {
    art::preload();
    let tile = |square: Point| {
        if square.y >= GROUND_ROW {
            Tile::Block
        } else if BOSS_LEDGE.contains(square) {
            Tile::Ledge
        } else {
            Tile::Open
        }
    };
    let road = Maze::new(STRETCH_TILES, &Vec::from_iter(STRETCH_TILES.points().map(tile)));
    let followers = STRETCHES.map(|stretch| stretch.follower);
    // The hero gets home at night, against which the fireworks show.
    let sky = |theme| if theme == Theme::Garden { Theme::Castle } else { theme };
    EndingArt {
        scenery: STRETCHES.map(|stretch| Scenery::paint(&road, stretch.theme, sky(stretch.theme))),
        sprites: ActorSprites::new(1, followers, STRETCHES.map(|stretch| stretch.boss)),
    }
});

/// Builds the art, so that drawing never has to allocate.
pub fn preload() {
    LazyLock::force(&ART);
}

fn draw(time: Ticks, view: &View, frame: &mut Frame) {
    let scale = view.scale(View::STANDARD, View::STANDARD);
    let size = Size::new((view.size.w / scale).max(40), (view.size.h / scale).max(22));
    let hero_x = (time.min(ARRIVAL) * 2 / 3) as i32;
    // The hero is right of the middle, which leaves room for the parade.
    let origin = Point::new(hero_x - size.w * 5 / 8 + 2, (GROUND_Y - size.h * 7 / 8) & !1);
    frame.begin(size, origin, Color::BLACK);
    frame.set_palette(scene_palette());
    draw_road(view, frame);
    draw_parade(time, hero_x, frame);

    let caption_at = origin + Point::new(size.w / 2, size.h / 12);
    let Some(time_at_home) = time.checked_sub(ARRIVAL) else {
        let stretch = &STRETCHES[(hero_x / STRETCH_WIDTH).min(LAST_STRETCH) as usize];
        frame.label(caption_at, format_args!(" {} ", stretch.caption), Color::WHITE);
        return;
    };
    draw_fireworks(if view.calm { STILL_FIREWORKS_TIME } else { time_at_home }, frame);
    frame.label(caption_at, " And you are home in time for tea. ", Color::WHITE);
    if time_at_home > 3 * SECOND / 2 {
        frame.label(caption_at + Point::new(0, 4), " THE END ", COLORS.gold);
    }
}

/// Draws the scenery, the bosses and the cottage.
fn draw_road(view: &View, frame: &mut Frame) {
    let window = frame.window();
    for (index, (stretch, scenery)) in (0..).zip(STRETCHES.iter().zip(&ART.scenery)) {
        // The first stretch has no start, and the last has no end.
        let start = index * STRETCH_WIDTH;
        let left = if index == 0 { window.x.min(0) } else { start };
        let right = if index == LAST_STRETCH { HOME_X + window.w } else { start + STRETCH_WIDTH };
        scenery.draw(frame, Rect { x: left, w: right - left, ..window });
        if view.colors == Colors::Sixteen {
            blacken_backdrop(frame);
        }
        let boss = &ART.sprites.boss(stretch.boss).resting.facing(Side::Left)[0];
        let feet_y =
            if window.h >= LEAST_HEIGHT_FOR_LEDGE { BOSS_LEDGE.y * TILE } else { GROUND_Y };
        draw_standing(
            frame,
            boss,
            Point::new(start + BOSS_X - boss.size().w / 2, feet_y),
            Layer::Actor,
        );
    }
    draw_standing(frame, &PROPS.cottage, Point::new(HOME_X + TILE, GROUND_Y), Layer::Scenery);
}

fn draw_standing(frame: &mut Frame, sprite: &Sprite, bottom_left: Point, layer: Layer) {
    frame.sprite(sprite, bottom_left + Point::UP * sprite.size().h, layer);
}

/// Each follower waits under its boss until the end of the parade comes by.
fn draw_parade(time: Ticks, hero_x: i32, frame: &mut Frame) {
    let is_home = time >= ARRIVAL;
    for (index, stretch) in (0..).zip(&STRETCHES) {
        let waiting_x = index * STRETCH_WIDTH + BOSS_X - TILE / 2;
        let following_x = hero_x - (index + 1) * FOLLOWER_SPACING - 2;
        let hop = if is_home { *frame_at(&HOP, time + 6 * index as Ticks, 6) } else { 0 };
        let facing = if waiting_x > hero_x { Side::Left } else { Side::Right };
        let sprite = ART.sprites.monster(stretch.follower).usual.at(time, 8, facing);
        draw_standing(
            frame,
            sprite,
            Point::new(waiting_x.max(following_x), GROUND_Y - hop),
            Layer::Actor,
        );
    }
    let hero_frame = if is_home {
        frame_at(&[HeroFrame::Cheer, HeroFrame::Stand], time, 16)
    } else {
        frame_at(&[HeroFrame::Stride, HeroFrame::Pass], time, 6)
    };
    let hero = ART.sprites.hero(Seat::FIRST, *hero_frame, Side::Right);
    draw_standing(frame, hero, Point::new(hero_x, GROUND_Y), Layer::Actor);
}

/// One firework of each colour is always in the sky, and they burst in turn.
fn draw_fireworks(time: Ticks, frame: &mut Frame) {
    let window = frame.window();
    let count = COLORS.fireworks.len() as Ticks;
    for (index, color) in (0..).zip(COLORS.fireworks) {
        let time = time + index * FIREWORK_LIFE / count;
        let radius = 1 + (time % FIREWORK_LIFE / 6) as i32;
        // The ending has no random numbers, so each firework's number decides its place.
        let number = (time / FIREWORK_LIFE * count + index) as i32;
        let centre =
            Point::new((number * 37 + 9) % window.w, window.h / 4 + number * 7 % (window.h / 4));
        // A large ring has only every other pixel, so that it seems to fade.
        for offset in
            ring_points(radius).filter(|offset| radius < 4 || (offset.x + offset.y) % 2 == 0)
        {
            frame.plot(window.corner() + centre + offset, color.scenery());
        }
    }
}
