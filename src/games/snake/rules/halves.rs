//! The board of a rush. Each half has a course of fruit and rocks. One that is eaten bare pays for
//! the snake's length, adds speed, and is laid out anew.

use super::classic::Classic;
use super::creature::Creature;
use super::event::{Event, Events};
use super::fruit::{Fruit, FruitSize};
use super::rush::{HalfState, Rush};
use crate::games::snake::level::{Ground, HALVES, Piece, PieceKind, Spawn, Theme, Tile};
use crate::games::snake::tuning::*;
use crate::machine::Rect;
use std::sync::Arc;

/// The looks that a rush goes through, and then round again.
const RUSH_WORLDS: [(Ground, Theme); 5] = [
    (Ground::Night, Theme::Neon),
    (Ground::Garden, Theme::Hedge),
    (Ground::Desert, Theme::Toffee),
    (Ground::Glacier, Theme::Ice),
    (Ground::Volcano, Theme::Lava),
];

impl Classic {
    /// Lays out both halves at once, as a rush begins.
    pub(super) fn lay_first_courses(&mut self) {
        let Some(rush) = self.rush.as_mut().filter(|rush| rush.halves.is_some()) else { return };
        rush.queue_course(0);
        rush.queue_course(1);
        for piece in std::mem::take(&mut rush.waiting) {
            self.place_piece(piece);
        }
    }

    /// Follows each step of the snake.
    pub(super) fn update_courses(&mut self, events: &mut Events) {
        let Some(mut halves) = self.rush.as_ref().and_then(|rush| rush.halves) else { return };
        let Some(mut rush) = self.rush.take() else { return };
        let head = self.players[0].snake.head().at;
        for (half, state) in halves.iter_mut().enumerate() {
            let waiting_fruit = rush.waiting.iter().filter(|piece| piece.kind == PieceKind::Fruit);
            let has_fruit = (self.item_areas().chain(waiting_fruit.map(|piece| piece.area)))
                .any(|area| HALVES[half].contains(area.corner()));
            if *state == HalfState::Stocked && !has_fruit {
                *state = HalfState::Bare;
                self.pay_for_half(&mut rush, half, events);
            } else if *state == HalfState::Bare && HALVES[1 - half].contains(head) {
                *state = HalfState::Stocked;
                self.sweep(HALVES[half]);
                rush.queue_course(half);
                events.push(Event::CourseLaid(HALVES[half]));
            }
        }
        rush.halves = Some(halves);
        self.place_waiting(&mut rush.waiting);
        self.rush = Some(rush);
    }

    fn pay_for_half(&mut self, rush: &mut Rush, half: usize, events: &mut Events) {
        let player = &mut self.players[0];
        let length = player.snake.full_length() as u32;
        let points = length * RUSH_POINTS_A_SEGMENT * player.chain.multiplier();
        player.stats.award(points, None);
        events.push(Event::HalfCleared { area: HALVES[half], points });
        rush.cleared += 1;
        rush.gears = (rush.gears + 1).min(MOST_RUSH_GEARS);
        if rush.cleared.is_multiple_of(HALVES_A_WORLD) {
            let world = (rush.cleared / HALVES_A_WORLD) as usize % RUSH_WORLDS.len();
            let (ground, theme) = RUSH_WORLDS[world];
            self.layout.ground = ground;
            self.layout.theme = theme as usize;
        }
    }

    /// Takes the last course's rocks, ice and patrols off `half`.
    fn sweep(&mut self, half: Rect) {
        let board = Arc::make_mut(&mut self.layout.board);
        for at in half.points() {
            board.set_tile(at, Tile::Floor);
            self.smashed[at] = false;
        }
        let is_elsewhere = |spawn: Spawn| !half.contains(spawn.area.corner());
        self.layout.patrols.retain(|&spawn| is_elsewhere(spawn));
        self.creatures.retain(|creature| is_elsewhere(creature.spawn));
    }

    /// Puts down a few pieces. None appears on the snake, and nothing harmful near its head.
    fn place_waiting(&mut self, waiting: &mut Vec<Piece>) {
        // A patrol waits for all the rocks, or it could walk out of its pen.
        let are_rocks_waiting = waiting.iter().any(|piece| piece.kind == PieceKind::Boulder);
        let is_ready = |piece: &mut Piece| {
            let is_held = are_rocks_waiting && matches!(piece.kind, PieceKind::Patrol(..));
            !is_held
                && !piece.area.points().any(|at| self.is_snake(at))
                && (piece.kind == PieceKind::Fruit || self.is_out_of_sight(piece.area))
        };
        let ready = Vec::from_iter(waiting.extract_if(.., is_ready).take(PIECES_A_STEP));
        for piece in ready {
            self.place_piece(piece);
        }
    }

    fn place_piece(&mut self, Piece { kind, area }: Piece) {
        let corner = area.corner();
        match kind {
            PieceKind::Fruit => {
                self.newest_fruit_kind = self.newest_fruit_kind.next();
                let size = FruitSize::ALL[area.w as usize - 1];
                self.fruit.push(Fruit { kind: self.newest_fruit_kind, size, corner, age: 0 });
            }
            PieceKind::Boulder => {
                Arc::make_mut(&mut self.layout.board).set_tile(corner, Tile::Boulder);
            }
            PieceKind::Ice => Arc::make_mut(&mut self.layout.board).set_tile(corner, Tile::Ice),
            PieceKind::Patrol(species, heading) => {
                let spawn = Spawn { species, area, heading };
                self.layout.patrols.push(spawn);
                self.creatures.push(Creature::new(spawn));
            }
        }
    }
}
