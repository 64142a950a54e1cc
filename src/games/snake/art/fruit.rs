//! Fruit at every size. The smallest are drawn pixel by pixel in the assets. The rest are painted
//! here, from shaded shapes on a canvas that runs from -1 to 1 each way.

use super::files::{ASSETS, SQUARE_SIZES};
use crate::games::snake::level::FruitKind;
use crate::games::snake::rules::FruitSize;
use crate::machine::{Color, Point, Size, Sprite};
use std::sync::LazyLock;

pub(super) struct FruitArt {
    /// For each side in pixels, from 1.
    sprites: Vec<Sprite>,
    juice: [Color; 3],
}

pub(super) static FRUIT: LazyLock<[FruitArt; FruitKind::COUNT]> =
    LazyLock::new(|| FruitKind::ALL.map(FruitArt::new));

/// A fruit `side` pixels across.
pub fn fruit(kind: FruitKind, side: i32) -> &'static Sprite {
    &FRUIT[kind as usize].sprites[side as usize - 1]
}

/// The colours that a fruit splashes, from dark to bright.
pub fn juice(kind: FruitKind) -> [Color; 3] {
    FRUIT[kind as usize].juice
}

impl FruitArt {
    fn new(kind: FruitKind) -> Self {
        let shades = Shades::read(kind);
        let drawn = ASSETS.sheet(kind.spec().name).frames();
        if let Some(oblong) = drawn.iter().find(|frame| frame.size().w != frame.size().h) {
            oblong.reject("a fruit is as tall as it is wide");
        }
        let sprite = |side: i32| match drawn.iter().find(|frame| frame.size().w == side) {
            Some(frame) => frame.sprite(),
            None => Sprite::from_fn(Size::new(side, side), |at| {
                Sample::new(at, side, &shades).color_of(kind)
            }),
        };
        let longest_side = SQUARE_SIZES.end() * FruitSize::Large.side();
        Self {
            sprites: (1..=longest_side).map(sprite).collect(),
            juice: [shades.dark, shades.plain, shades.light],
        }
    }
}

struct Shades {
    shadow: Color,
    dark: Color,
    plain: Color,
    light: Color,
    glint: Color,
    light_leaf: Color,
    dark_leaf: Color,
    stalk: Color,
}

impl Shades {
    fn read(kind: FruitKind) -> Self {
        let palette = ASSETS.palette("fruit-shades");
        let [shadow, dark, plain, light, glint] = palette.array(kind.spec().name);
        let [light_leaf, dark_leaf] = palette.array("leaf");
        let stalk = palette.color("stalk");
        Self { shadow, dark, plain, light, glint, light_leaf, dark_leaf, stalk }
    }

    /// The shade at `x` and `y` on a ball of radius 1, which is lit from the top left.
    fn on_ball(&self, x: f32, y: f32) -> Color {
        match (x + 0.38).hypot(y + 0.38) {
            ..0.22 => self.glint,
            ..0.5 => self.light,
            ..1.0 => self.plain,
            ..1.32 => self.dark,
            _ => self.shadow,
        }
    }
}

/// The middle of one pixel on the canvas. Each shape gives its colour there, or None if it does not
/// cover the pixel.
struct Sample<'a> {
    x: f32,
    y: f32,
    /// The side of a pixel, so that thin parts are at least one across.
    pixel: f32,
    shades: &'a Shades,
}

impl<'a> Sample<'a> {
    fn new(at: Point, side: i32, shades: &'a Shades) -> Self {
        let pixel = 2.0 / side as f32;
        let on_canvas = |coordinate: i32| (coordinate as f32 + 0.5) * pixel - 1.0;
        Self { x: on_canvas(at.x), y: on_canvas(at.y), pixel, shades }
    }

    fn color_of(&self, kind: FruitKind) -> Option<Color> {
        match kind {
            FruitKind::Apple => self.apple(),
            FruitKind::Orange => self.leaf(0.36, -0.72).or(self.ball(0.0, 0.1, 0.92)),
            FruitKind::Grapes => self.grapes(),
            FruitKind::Banana => self.banana(),
            FruitKind::Melon => self.melon(),
        }
    }

    fn apple(&self) -> Option<Color> {
        // Two lobes make the dimples, and are lit as one ball.
        let y = (self.y - 0.22) / 0.8;
        let is_in_lobe = ((self.x.abs() - 0.3) / 0.66).hypot(y) <= 1.0;
        let body = is_in_lobe.then(|| self.shades.on_ball(self.x / 0.96, y));
        self.stalk(-0.35).or(self.leaf(0.46, -0.76)).or(body)
    }

    fn grapes(&self) -> Option<Color> {
        const CENTRES: [(f32, f32); 6] =
            [(0.0, 0.68), (-0.32, 0.2), (0.32, 0.2), (-0.62, -0.3), (0.0, -0.3), (0.62, -0.3)];
        let grape = CENTRES.into_iter().find_map(|(x, y)| self.ball(x, y, 0.36));
        grape.or(self.stalk(-0.5)).or(self.leaf(0.46, -0.78))
    }

    /// An arc about the top left corner, which thins towards both ends.
    fn banana(&self) -> Option<Color> {
        let (x, y) = (self.x + 0.55, self.y + 0.55);
        let along = (x - y) / 1.62;
        let across = (x.hypot(y) - 1.2) / (0.42 - 0.3 * along * along * along * along);
        let is_inside = across.abs() <= 1.0 && along.abs() <= 1.0 && x + y > 0.0;
        if !is_inside {
            None
        } else if along.abs() > 0.88 {
            Some(self.shades.stalk)
        } else if across < -0.35 {
            Some(self.shades.light)
        } else if across < 0.4 {
            Some(self.shades.plain)
        } else {
            Some(self.shades.dark)
        }
    }

    /// A slice, with its cut edge at the top.
    fn melon(&self) -> Option<Color> {
        const PIPS: [(f32, f32); 3] = [(-0.48, -0.12), (0.03, 0.14), (0.48, -0.12)];
        const CUT_EDGE: f32 = -0.55;
        let &Self { x, y, pixel, shades } = self;
        let is_pip = PIPS.into_iter().any(|(pip_x, pip_y)| {
            (x - pip_x).abs() <= pixel / 2.0 && (y - pip_y).abs() <= (pixel / 2.0).max(0.09)
        });
        let depth = 1.0 - (x / 1.04).hypot((y + 0.5) / 1.3);
        let depth_in_rinds = depth / (pixel * 0.8).max(0.14);
        if y <= CUT_EDGE || depth < 0.0 {
            None
        } else if y < CUT_EDGE + 2.0 * pixel {
            // A cell has two colours, and along the cut one of them is the ground's.
            Some(shades.light)
        } else if depth_in_rinds < 1.0 {
            Some(shades.dark_leaf)
        } else if depth_in_rinds < 1.7 {
            Some(shades.glint)
        } else if is_pip {
            Some(shades.shadow)
        } else {
            Some(shades.plain)
        }
    }

    fn ball(&self, centre_x: f32, centre_y: f32, radius: f32) -> Option<Color> {
        let (x, y) = ((self.x - centre_x) / radius, (self.y - centre_y) / radius);
        (x.hypot(y) <= 1.0).then(|| self.shades.on_ball(x, y))
    }

    fn leaf(&self, centre_x: f32, centre_y: f32) -> Option<Color> {
        let (x, y) = (self.x - centre_x, self.y - centre_y);
        let across = y + 0.3 * x;
        let color = if across > 0.03 { self.shades.dark_leaf } else { self.shades.light_leaf };
        ((x / 0.4).hypot(across / 0.19) <= 1.0).then_some(color)
    }

    /// A stalk that runs down from the top of the canvas to `foot`.
    fn stalk(&self, foot: f32) -> Option<Color> {
        let columns = -self.pixel.max(0.14)..0.01;
        (self.y < foot && columns.contains(&self.x)).then_some(self.shades.stalk)
    }
}
