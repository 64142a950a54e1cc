//! The sprites of the heroes, monsters and bosses. The assets have only right-facing frames. Their
//! mirror images are built when a level starts, for the kinds that are in it.

use super::assets::ASSETS;
use crate::games::onslaught::level::{BossKind, MonsterKind, Shape, Side, Situation};
use crate::machine::table;
use crate::machine::{Point, Seat, Size, Sprite, Ticks};
use std::iter::successors;

/// A hat replaces this many of the hero's top rows.
const ROWS_UNDER_HAT: i32 = 2;

pub struct HeroFrameSpec {
    /// Its name in `[sprite hero]`.
    pub name: &'static str,
}

table! {
    /// Stored ghosts have these by number, so their order never changes.
    pub enum HeroFrame: HeroFrameSpec {
        Stand => HeroFrameSpec { name: "stand" },
        Stride => HeroFrameSpec { name: "stride" },
        Pass => HeroFrameSpec { name: "pass" },
        Leap => HeroFrameSpec { name: "leap" },
        Fall => HeroFrameSpec { name: "fall" },
        Cheer => HeroFrameSpec { name: "cheer" },
    }
}

/// The frame of a looping animation that shows at `time`.
pub fn frame_at<T>(frames: &[T], time: Ticks, ticks_per_frame: Ticks) -> &T {
    &frames[(time / ticks_per_frame) as usize % frames.len()]
}

/// A list of frames, facing either way.
#[derive(Debug, Default)]
pub struct Frames {
    pub right: Vec<Sprite>,
    /// Empty for a figure that looks the same whichever way it faces.
    pub left: Vec<Sprite>,
}

impl Frames {
    fn new(right: Vec<Sprite>, is_mirrored: bool) -> Self {
        let left =
            if is_mirrored { right.iter().map(Sprite::mirrored).collect() } else { Vec::new() };
        Self { right, left }
    }

    fn load(sheet: &str, names: &[&str], is_mirrored: bool) -> Self {
        let sheet = ASSETS.sheet(sheet);
        Self::new(names.iter().map(|name| sheet.frame(name).sprite()).collect(), is_mirrored)
    }

    pub fn facing(&self, side: Side) -> &[Sprite] {
        if side == Side::Left && !self.left.is_empty() { &self.left } else { &self.right }
    }

    /// The frame that shows at `time`, when they are played in a loop.
    pub fn at(&self, time: Ticks, ticks_per_frame: Ticks, side: Side) -> &Sprite {
        frame_at(self.facing(side), time, ticks_per_frame)
    }
}

#[derive(Debug, Default)]
pub struct MonsterSprites {
    pub usual: Frames,
    pub special: Vec<(Situation, Frames)>,
    /// The segments of a tail take these in turn.
    pub tail: Frames,
}

impl MonsterSprites {
    fn load(kind: MonsterKind) -> Self {
        let spec = kind.spec();
        let load = |names| Frames::load(spec.name, names, spec.is_mirrored);
        Self {
            usual: load(spec.frames),
            special: spec
                .special_frames
                .iter()
                .map(|&(situation, names)| (situation, load(names)))
                .collect(),
            tail: match spec.shape {
                Shape::Upright => Frames::default(),
                Shape::Worm => load(&["tail1", "tail2"]),
            },
        }
    }
}

#[derive(Debug, Default)]
pub struct BossSprites {
    pub moving: Frames,
    pub resting: Frames,
}

impl BossSprites {
    fn load(kind: BossKind) -> Self {
        let sheet = format!("boss-{}", kind.spec().name);
        Self {
            moving: Frames::load(&sheet, &["move1", "move2"], true),
            resting: Frames::load(&sheet, &["rest"], true),
        }
    }
}

/// The sprites of one level's actors. A kind that is not in the level has no frames.
#[derive(Debug)]
pub struct ActorSprites {
    heroes: Vec<Frames>,
    monsters: [MonsterSprites; MonsterKind::ALL.len()],
    bosses: [BossSprites; BossKind::ALL.len()],
}

impl ActorSprites {
    pub fn new(
        seats: usize,
        monsters: impl IntoIterator<Item = MonsterKind>,
        bosses: impl IntoIterator<Item = BossKind>,
    ) -> Self {
        let mut sprites = Self {
            heroes: Seat::all(seats).map(load_hero).collect(),
            monsters: std::array::from_fn(|_| MonsterSprites::default()),
            bosses: std::array::from_fn(|_| BossSprites::default()),
        };
        for kind in
            monsters.into_iter().flat_map(|kind| successors(Some(kind), |kind| kind.offspring()))
        {
            sprites.monsters[kind as usize] = MonsterSprites::load(kind);
        }
        for kind in bosses {
            sprites.bosses[kind as usize] = BossSprites::load(kind);
        }
        sprites
    }

    pub fn hero(&self, seat: Seat, frame: HeroFrame, facing: Side) -> &Sprite {
        &self.heroes[seat.index()].facing(facing)[frame as usize]
    }

    pub fn monster(&self, kind: MonsterKind) -> &MonsterSprites {
        &self.monsters[kind as usize]
    }

    pub fn boss(&self, kind: BossKind) -> &BossSprites {
        &self.bosses[kind as usize]
    }
}

/// Every [`HeroFrame`], in the colours and the hat of `seat`.
fn load_hero(seat: Seat) -> Frames {
    let shades = ASSETS.palette("game").list("suit-shades");
    let suit = [('G', seat.color()), ('g', shades[seat.index() % shades.len()])];
    let hats = ASSETS.sheet("hats").frames();
    let hat = hats[seat.index() % hats.len()].sprite_with(&suit);
    let frame = |name: &&str| with_hat(&ASSETS.sheet("hero").frame(name).sprite_with(&suit), &hat);
    Frames::new(HeroFrame::NAMES.iter().map(frame).collect(), true)
}

fn with_hat(hero: &Sprite, hat: &Sprite) -> Sprite {
    let added_rows = hat.size().h - ROWS_UNDER_HAT;
    let Size { w, h } = hero.size();
    Sprite::from_fn(Size::new(w, h + added_rows), |at| {
        // The outermost columns stay, so that raised hands show beside the hat.
        let is_replaced = at.y < hat.size().h && (1..w - 1).contains(&at.x);
        let under_hat = if is_replaced { None } else { hero.get(at - Point::new(0, added_rows)) };
        hat.get(at).or(under_hat)
    })
}
