//! Makes a sprite for every size of square from drawings for three of them.

use super::palette::SQUARES;
use crate::machine::{Color, Point, Size, Sprite};

/// `drawings` are for squares of 2, 3 and 4 pixels. The list is by square, from the smallest.
pub fn at_every_size(drawings: [&str; 3], inks: &[(char, Color)]) -> Vec<Sprite> {
    let [two, three, four] = drawings.map(|art| Sprite::parse(art, inks));
    let sprite = |square| match square {
        1 => scaled(&two, 1, 2),
        2 => two.clone(),
        3 => three.clone(),
        4 => four.clone(),
        6 => doubled(&three),
        _ => scaled(&doubled(&four), square, 8),
    };
    SQUARES.map(sprite).collect()
}

fn scaled(sprite: &Sprite, new: i32, old: i32) -> Sprite {
    let size = Size::new(sprite.size().w * new / old, sprite.size().h * new / old);
    Sprite::from_fn(size, |at| sprite.get((at * 2 + Point::new(1, 1)) * old / (2 * new)))
}

/// Twice the size, with the steps of its diagonals rounded off.
fn doubled(sprite: &Sprite) -> Sprite {
    Sprite::from_fn(Size::new(sprite.size().w * 2, sprite.size().h * 2), |at| {
        let near = |x, y| sprite.get(at / 2 + Point::new(x, y));
        let (x, y) = (at.x % 2 * 2 - 1, at.y % 2 * 2 - 1);
        let is_corner =
            near(x, 0) == near(0, y) && near(x, 0) != near(-x, 0) && near(0, y) != near(0, -y);
        if is_corner { near(x, 0) } else { near(0, 0) }
    })
}
