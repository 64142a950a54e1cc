//! Keeps the arena's cameras from jumping when a late turn moves a head. The snake itself is drawn
//! where it is at once, because a body between squares would mislead.

use crate::games::snake::rules::{Arena, ArenaPlayer, SeatState};
use crate::games::snake::tuning::{ARENA_SEATS, STEP};
use crate::machine::{Easing, Point, Seat};

/// The cameras' offsets are in this many parts of a square.
const PARTS: i32 = 64;

#[derive(Clone)]
pub struct CameraEasings([Easing; ARENA_SEATS]);

impl CameraEasings {
    pub const NONE: Self = Self([Easing::GENTLE; ARENA_SEATS]);

    pub fn ease_from(&mut self, arena: &Arena, seen: &Self, seen_arena: &Arena) {
        let size = arena.cells.size;
        for (index, (player, before)) in arena.players.iter().zip(&seen_arena.players).enumerate() {
            let mut gap = Point::ZERO;
            if player.is_under_way() && before.is_under_way() {
                let apart = before.snake.head().at - player.snake.head().at;
                let shortest = arena.cells.wrap(apart + size.centre()) - size.centre();
                gap = shortest * PARTS + behind_square(seen_arena, before)
                    - behind_square(arena, player);
            }
            self.0[index].start(seen.0[index], gap);
        }
    }

    pub fn tick(&mut self) {
        for easing in &mut self.0 {
            easing.tick();
        }
    }

    /// How far the camera of `seat` is from its head, in pixels of which a square has `side`.
    pub fn offset(&self, seat: Seat, side: i32) -> Point {
        let parts = self.0.get(seat.index()).map_or(Point::ZERO, |easing| easing.offset());
        let nearest_pixel = |parts: i32| (parts * side + PARTS / 2).div_euclid(PARTS);
        Point::new(nearest_pixel(parts.x), nearest_pixel(parts.y))
    }
}

/// How far a head has slid into its square. Only a moving one is between squares.
pub fn slide(arena: &Arena, player: &ArenaPlayer) -> u32 {
    if player.state == SeatState::Moving { player.snake.own_slide(arena.slide) } else { STEP }
}

/// From a head's square to where the head is drawn, in [`PARTS`].
fn behind_square(arena: &Arena, player: &ArenaPlayer) -> Point {
    let parts_to_go = STEP.saturating_sub(slide(arena, player)) * PARTS as u32 / STEP;
    player.snake.head().entered.step() * -(parts_to_go as i32)
}
