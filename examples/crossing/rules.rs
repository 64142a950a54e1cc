//! A frog hops across lanes of traffic to the top row.

use halfblock::machine::{
    Button, Events, Fault, Level, Outcome, Pad, Point, Rules, Seat, Setup, Size, Stats, Ticks,
};

pub const GRID: Size = Size::new(20, 10);
const TICKS_PER_CAR_STEP: Ticks = 12;
const POINTS_FOR_CROSSING: u32 = 100;
const HOPS: [(Button, Point); 4] = [
    (Button::Up, Point::UP),
    (Button::Down, Point::DOWN),
    (Button::Left, Point::LEFT),
    (Button::Right, Point::RIGHT),
];

#[derive(Clone, Hash)]
pub struct Car {
    pub square: Point,
    heading: Point,
}

#[derive(Clone, Hash)]
pub struct Road {
    pub cars: Vec<Car>,
    pub frog: Point,
    start: Point,
    stats: Stats,
    clock: Ticks,
}

#[derive(Clone)]
pub enum Event {
    Hopped,
    RunOver,
}

impl Rules for Road {
    type Event = Event;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        let start = level.exactly_one('F', "frog")?;
        let mut cars = Vec::new();
        for (square, tile) in level.tiles() {
            match tile {
                '<' => cars.push(Car { square, heading: Point::LEFT }),
                '>' => cars.push(Car { square, heading: Point::RIGHT }),
                _ => {}
            }
        }
        Ok(Self { cars, frog: start, start, stats: setup.stats[0], clock: 0 })
    }

    fn tick(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        self.clock += 1;
        for (button, step) in HOPS {
            if pads[0].pressed.has(button) && GRID.index(self.frog + step).is_some() {
                self.frog += step;
                events.push(Event::Hopped);
            }
        }
        if self.clock.is_multiple_of(TICKS_PER_CAR_STEP) {
            for car in &mut self.cars {
                car.square = GRID.wrap(car.square + car.heading);
            }
        }
        if self.cars.iter().any(|car| car.square == self.frog) {
            self.stats.lose_life();
            self.frog = self.start;
            events.push(Event::RunOver);
        } else if self.frog.y == 0 {
            self.stats.award(POINTS_FOR_CROSSING, None);
        }
    }

    fn stats(&self, _seat: Seat) -> Stats {
        self.stats
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.stats.lives == 0 {
            Some(Outcome::GameOver)
        } else if self.frog.y == 0 {
            Some(Outcome::Cleared)
        } else {
            None
        }
    }
}
