//! The sprites of creatures and pick-ups. Each is drawn for three sizes of square, and scaled for
//! the others.

use super::files::{ASSETS, SQUARE_SIZES};
use crate::games::snake::level::{Power, Species};
use crate::machine::{Color, Point, Rect, Size, Sprite};
use std::sync::LazyLock;

/// Stands in for the colour of a patrol's coat, which is chosen as it is drawn.
pub(super) const COAT: Color = Color(1);

/// A sprite for each size of square.
struct AllSizes(Vec<Sprite>);

impl AllSizes {
    fn scale_from([for_two, for_three, for_four]: [Sprite; 3]) -> Self {
        let sprite = |square_size| match square_size {
            1 => scaled(&for_two, 1, 2),
            2 => for_two.clone(),
            3 => for_three.clone(),
            4 => for_four.clone(),
            6 => doubled(&for_three),
            _ => scaled(&doubled(&for_four), square_size, 8),
        };
        Self(SQUARE_SIZES.map(sprite).collect())
    }

    fn mirrored(&self) -> Self {
        Self(self.0.iter().map(Sprite::mirrored).collect())
    }

    fn get(&self, square_size: i32) -> &Sprite {
        &self.0[(square_size - SQUARE_SIZES.start()) as usize]
    }
}

/// A creature that faces one way.
struct Facing {
    sprites: AllSizes,
    /// For each size of square.
    outlines: Vec<Vec<Point>>,
}

impl Facing {
    fn new(sprites: AllSizes) -> Self {
        Self { outlines: sprites.0.iter().map(outline).collect(), sprites }
    }

    fn of(species: Species, faces_left: bool) -> &'static Self {
        let art = &CREATURES[species as usize];
        if faces_left && species.spec().turns_round { &art.facing_left } else { &art.facing_right }
    }
}

pub(super) struct CreatureArt {
    facing_right: Facing,
    facing_left: Facing,
    sparks: &'static [Color],
}

pub(super) static CREATURES: LazyLock<[CreatureArt; Species::COUNT]> = LazyLock::new(|| {
    Species::ALL.map(|species| {
        let name = species.spec().name;
        let sprites = AllSizes::scale_from(ASSETS.sheet(name).array_with(&[('c', COAT)]));
        let sparks = ASSETS.palette("creature-sparks").list(name);
        let facing_left = Facing::new(sprites.mirrored());
        CreatureArt { facing_left, facing_right: Facing::new(sprites), sparks }
    })
});

pub fn creature(species: Species, faces_left: bool, square_size: i32) -> &'static Sprite {
    Facing::of(species, faces_left).sprites.get(square_size)
}

/// The pixels just outside [`creature`], counted from its corner.
pub fn creature_outline(species: Species, faces_left: bool, square_size: i32) -> &'static [Point] {
    &Facing::of(species, faces_left).outlines[(square_size - SQUARE_SIZES.start()) as usize]
}

/// The colours of the sparks when a creature is eaten or burnt.
pub fn creature_sparks(species: Species) -> &'static [Color] {
    CREATURES[species as usize].sparks
}

pub(super) struct PickupArt {
    sprites: AllSizes,
    color: Color,
}

pub(super) static PICKUPS: LazyLock<[PickupArt; Power::COUNT]> = LazyLock::new(|| {
    Power::ALL.map(|power| {
        let name = power.spec().name;
        let sprites = AllSizes::scale_from(ASSETS.sheet(name).array());
        PickupArt { sprites, color: ASSETS.palette("powers").color(name) }
    })
});

pub fn pickup(power: Power, square_size: i32) -> &'static Sprite {
    PICKUPS[power as usize].sprites.get(square_size)
}

pub fn power_color(power: Power) -> Color {
    PICKUPS[power as usize].color
}

/// The clear pixels that are beside, above or below one of the sprite's.
fn outline(sprite: &Sprite) -> Vec<Point> {
    let is_filled = |at: Point| sprite.get(at).is_some();
    let touches = |at: Point| Point::DIRECTIONS.into_iter().any(|step| is_filled(at + step));
    let around = Rect::at(Point::ZERO, sprite.size()).grown(1);
    around.points().filter(|&at| !is_filled(at) && touches(at)).collect()
}

/// A sprite that was drawn for squares of `old` pixels, for squares of `new` ones.
fn scaled(sprite: &Sprite, new: i32, old: i32) -> Sprite {
    let size = Size::new(sprite.size().w * new / old, sprite.size().h * new / old);
    // Each pixel takes the colour that is under its middle.
    Sprite::from_fn(size, |at| sprite.get((at * 2 + Point::new(1, 1)) * old / (2 * new)))
}

/// Twice the size, with the steps of its diagonals rounded off by the Scale2x rule.
fn doubled(sprite: &Sprite) -> Sprite {
    Sprite::from_fn(Size::new(sprite.size().w * 2, sprite.size().h * 2), |at| {
        let neighbour = |x, y| sprite.get(at / 2 + Point::new(x, y));
        // Which corner of the old pixel this is, as -1 or 1 each way.
        let (x, y) = (at.x % 2 * 2 - 1, at.y % 2 * 2 - 1);
        let beside = neighbour(x, 0);
        let over = neighbour(0, y);
        let is_step = beside == over && beside != neighbour(-x, 0) && over != neighbour(0, -y);
        if is_step { beside } else { neighbour(0, 0) }
    })
}
