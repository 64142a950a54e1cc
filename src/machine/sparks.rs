//! Dot explosions. They are cosmetic, and draw from their own random stream.

use super::{Color, Frame, Point, Rng, Ticks};

/// Positions and speeds are in 64ths of a pixel.
const FINE: i32 = 64;
const MOST_DOTS: usize = 256;

#[derive(Clone, Debug, PartialEq)]
struct Dot {
    at: Point,
    speed: Point,
    life: Ticks,
    color: Color,
}

/// Up to 256 flying dots.
#[derive(Clone, Debug, PartialEq)]
pub struct Sparks {
    rng: Rng,
    gravity: i32,
    dots: Vec<Dot>,
}

impl Sparks {
    /// `gravity` is in 64ths of a pixel a tick, each tick.
    pub fn new(rng: Rng, gravity: i32) -> Self {
        Self { rng, gravity, dots: Vec::with_capacity(MOST_DOTS) }
    }

    /// Throws dots from the pixel `at`, at up to `speed` 64ths of a pixel a tick.
    pub fn burst(&mut self, at: Point, count: usize, speed: i32, colors: &[Color]) {
        for _ in 0..count.min(MOST_DOTS - self.dots.len()) {
            // Sampling a ring keeps the burst round, and its middle clear.
            let heading = loop {
                let (x, y) = (self.rng.between(-16, 16), self.rng.between(-16, 16));
                if (36..=256).contains(&(x * x + y * y)) {
                    break Point::new(x, y);
                }
            };
            self.dots.push(Dot {
                at: at * FINE + Point::new(FINE / 2, FINE / 2),
                speed: heading * speed / 16,
                life: 12 + self.rng.below(14),
                color: self.rng.pick(colors),
            });
        }
    }

    /// Advances one tick.
    pub fn tick(&mut self) {
        self.dots.retain_mut(|dot| {
            dot.at += dot.speed;
            dot.speed.y += self.gravity;
            dot.life -= 1;
            dot.life > 0
        });
    }

    /// How many are flying.
    pub fn dots(&self) -> usize {
        self.dots.len()
    }

    /// `place` takes a pixel to where it is drawn, for a stage that wraps or is drawn larger.
    pub fn draw(&self, frame: &mut Frame, place: impl Fn(Point) -> Point) {
        for dot in &self.dots {
            frame.plot(place(dot.at / FINE), dot.color.scenery());
        }
    }
}
