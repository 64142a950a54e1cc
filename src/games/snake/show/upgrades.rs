//! Draws what upgrades do at a distance: the long tongue, a squeeze, a thunderclap, and the obstacle
//! that reflexes have seen.

use super::canvas::Canvas;
use crate::games::snake::art::COLORS;
use crate::games::snake::rules::{Classic, Event, Phase};
use crate::games::snake::tuning::{COIL_REACH, THUNDER_REACH};
use crate::machine::{Color, Frame, Point, Rect, Seat, Ticks};

const TONGUE_LIFE: Ticks = 8;
const RING_LIFE: Ticks = 15;

#[derive(Clone, Copy)]
struct Tongue {
    seat: Seat,
    tip: Point,
    age: Ticks,
}

/// A circle whose radius, in squares, goes from `first_radius` to `last_radius`.
#[derive(Clone, Copy)]
struct Ring {
    around: Rect,
    first_radius: i32,
    last_radius: i32,
    color: Color,
    age: Ticks,
}

#[derive(Clone, Default)]
pub struct UpgradeEffects {
    tongue: Option<Tongue>,
    rings: Vec<Ring>,
}

impl UpgradeEffects {
    pub fn tick(&mut self) {
        let older = self.tongue.map(|tongue| Tongue { age: tongue.age + 1, ..tongue });
        self.tongue = older.filter(|tongue| tongue.age < TONGUE_LIFE);
        for ring in &mut self.rings {
            ring.age += 1;
        }
        self.rings.retain(|ring| ring.age < RING_LIFE);
    }

    pub fn react(&mut self, event: Event) {
        match event {
            Event::TongueFlicked(seat, tip) => self.tongue = Some(Tongue { seat, tip, age: 0 }),
            Event::Squeezed(around) => self.rings.push(Ring {
                around,
                first_radius: COIL_REACH,
                last_radius: 0,
                color: COLORS.gold,
                age: 0,
            }),
            Event::Thundered(at) => self.rings.push(Ring {
                around: Rect::new(at.x, at.y, 1, 1),
                first_radius: 2,
                last_radius: THUNDER_REACH,
                color: Color::WHITE,
                age: 0,
            }),
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &Canvas, world: &Classic, frame: &mut Frame) {
        let projection = &canvas.projection;
        if let Some(at) = world.danger_ahead.filter(|_| world.phase == Phase::Playing) {
            let centre = projection.square_area(at).centre();
            frame.ring(centre, projection.square_size + 1, COLORS.sweat.actor());
        }
        for ring in &self.rings {
            let growth = (ring.last_radius - ring.first_radius) * projection.square_size;
            let radius = ring.first_radius * projection.square_size
                + growth * (ring.age + 1) as i32 / RING_LIFE as i32;
            frame.ring(projection.area(ring.around).centre(), radius, ring.color.actor());
        }
        if let Some(Tongue { seat, tip, .. }) = self.tongue {
            let head = world.players[seat.index()].snake.head().at;
            // A snake that has turned since has drawn its tongue in.
            if head.x == tip.x || head.y == tip.y {
                let [root, end] = [head, tip].map(|at| projection.square_area(at));
                frame.line(root.centre(), end.centre(), COLORS.tongue.actor());
                frame.fill(end, COLORS.tongue.actor());
            }
        }
    }
}
