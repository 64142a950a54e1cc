//! The picture and the sounds.

use crate::rules::{Event, GRID, Road};
use halfblock::machine::{Color, Cues, Frame, Layer, Point, Rect, Show, Size, Sound, Sprite, View};

/// The side of a square, in pixels.
const TILE: i32 = 4;
const STAGE: Size = Size::new(GRID.w * TILE, GRID.h * TILE);
const GRASS: Color = Color::cube(0, 2, 0);
const TARMAC: Color = Color::grey(4);

#[derive(Clone)]
pub struct Picture {
    frog: Sprite,
    car: Sprite,
}

impl Show for Picture {
    type Rules = Road;

    fn new(_road: &Road, _seed: u64) -> Self {
        let inks = [('g', Color::cube(3, 5, 1)), ('r', Color::cube(5, 1, 0)), ('w', Color::WHITE)];
        Self {
            frog: Sprite::parse("w..w gggg .gg. g..g", &inks),
            car: Sprite::parse(".ww. rrrr rrrr w..w", &inks),
        }
    }

    fn react(&mut self, _road: &Road, events: &[Event], cues: &mut Cues) {
        for event in events {
            cues.play(match event {
                Event::Hopped => Sound::Jump,
                Event::RunOver => Sound::Hurt,
            });
        }
    }

    fn draw(&self, road: &Road, _view: &View, frame: &mut Frame) {
        frame.begin(STAGE, Point::ZERO, GRASS);
        for car in &road.cars {
            frame.fill(Rect::new(0, car.square.y * TILE, STAGE.w, TILE), TARMAC.scenery());
        }
        for car in &road.cars {
            frame.sprite(&self.car, car.square * TILE, Layer::Actor);
        }
        frame.sprite(&self.frog, road.frog * TILE, Layer::Actor);
    }
}
