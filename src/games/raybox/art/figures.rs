//! Figures: what stands, hovers or flies in the maze, ready to be drawn at any size.

use super::pictures::{
    BARREL, BOLT, BRAZIER, BURST, CRAB, CROWN, EYE, FIREBALL, GEM, GOLEM, GUN, KEY, LAMP, MEDKIT,
    OVERDRIVE, PILLAR, Picture, RANGER, TELEPORT, TINT, WARDEN,
};
use crate::games::raybox::level::{Fixed, MonsterKind};
use crate::machine::{Color, Point, Size, Sprite};
use std::sync::LazyLock;

const INKS: [(char, Color); 17] = [
    ('t', TINT),
    ('k', Color::grey(0)),
    ('w', Color::WHITE),
    ('g', Color::grey(16)),
    ('G', Color::grey(9)),
    ('r', Color::cube(5, 0, 0)),
    ('R', Color::cube(3, 0, 0)),
    ('o', Color::cube(5, 2, 0)),
    ('y', Color::cube(5, 5, 0)),
    ('Y', Color::cube(4, 3, 0)),
    ('e', Color::cube(2, 4, 1)),
    ('E', Color::cube(1, 2, 0)),
    ('c', Color::cube(1, 5, 5)),
    ('b', Color::cube(0, 3, 5)),
    ('B', Color::cube(0, 1, 4)),
    ('p', Color::cube(4, 1, 5)),
    ('P', Color::cube(2, 0, 4)),
];

macro_rules! shapes {
    ($($shape:ident: $picture:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Shape { $($shape,)* }

        pub(super) static GALLERY: LazyLock<Vec<Art>> =
            LazyLock::new(|| vec![$(Art::new(&$picture),)*]);
    };
}

shapes! {
    Crab: CRAB,
    Eye: EYE,
    Golem: GOLEM,
    Warden: WARDEN,
    Ranger: RANGER,
    Key: KEY,
    Gem: GEM,
    Crown: CROWN,
    Medkit: MEDKIT,
    Overdrive: OVERDRIVE,
    Barrel: BARREL,
    Pillar: PILLAR,
    Brazier: BRAZIER,
    Lamp: LAMP,
    Teleport: TELEPORT,
    Fireball: FIREBALL,
    Bolt: BOLT,
    Burst: BURST,
    Gun: GUN,
}

impl Shape {
    pub fn of(kind: MonsterKind) -> Self {
        match kind {
            MonsterKind::Crab => Self::Crab,
            MonsterKind::Eye => Self::Eye,
            MonsterKind::Golem => Self::Golem,
            MonsterKind::Warden => Self::Warden,
        }
    }

    /// Whether it must stand out from any wall, even one of its own colour.
    pub fn is_outlined(self) -> bool {
        use Shape::*;
        matches!(self, Crab | Eye | Golem | Warden | Ranger | Key)
    }

    pub fn art(self) -> &'static Art {
        &GALLERY[self as usize]
    }
}

pub fn monster_color(kind: MonsterKind) -> Color {
    Shape::of(kind).art().color
}

pub struct Art {
    pub height: Fixed,
    pub lift: Fixed,
    pub color: Color,
    pub sketches: [&'static [&'static str]; 3],
    /// As drawn, then twice and four times as fine.
    sprites: [Sprite; 3],
}

impl Art {
    fn new(picture: &Picture) -> Self {
        let drawn = Sprite::parse(picture.pixels, &INKS);
        let finer = smoothed(&drawn);
        let finest = smoothed(&finer);
        Self {
            height: Fixed::percent(picture.height),
            lift: Fixed::percent(picture.lift),
            color: picture.color,
            sketches: picture.sketches,
            sprites: [drawn, finer, finest],
        }
    }

    /// Its size in pixels, as it was drawn.
    pub fn size(&self) -> Size {
        self.sprites[0].size()
    }

    /// The finest sprite that is no taller than `pixels`.
    pub fn sprite(&self, pixels: i32) -> &Sprite {
        self.sprites.iter().rfind(|sprite| sprite.size().h <= pixels).unwrap_or(&self.sprites[0])
    }
}

/// Doubles a sprite and rounds its stair steps, by the Scale2x rule.
fn smoothed(sprite: &Sprite) -> Sprite {
    let Size { w, h } = sprite.size();
    Sprite::from_fn(Size::new(2 * w, 2 * h), |fine| {
        let (at, dx, dy) = (fine / 2, fine.x % 2 * 2 - 1, fine.y % 2 * 2 - 1);
        let [beside, over, opposite, under] =
            [(dx, 0), (0, dy), (-dx, 0), (0, -dy)].map(|(x, y)| sprite.get(at + Point::new(x, y)));
        if beside == over && beside != under && over != opposite { beside } else { sprite.get(at) }
    })
}
