//! The show of a level on one screen.

use super::effects::Effects;
use super::walls::{self, Piece};
use super::{lessons, scene};
use crate::games::snake::level::Tile;
use crate::games::snake::rules::{Classic, Event};
use crate::machine::{Cues, Frame, View};

#[derive(Clone)]
pub struct ClassicShow {
    walls: Vec<Piece>,
    effects: Effects,
}

impl ClassicShow {
    pub fn new(world: &Classic, seed: u64) -> Self {
        let board = &world.layout.board;
        let wall = |at| walls::piece(at, |at| board.tile(at) == Some(Tile::Wall));
        Self {
            walls: board.size().points().filter_map(wall).collect(),
            effects: Effects::new(seed),
        }
    }

    pub fn react(&mut self, world: &Classic, events: &[Event], cues: &mut Cues) {
        self.effects.tick();
        for &event in events {
            self.effects.react(world, event, cues);
            lessons::explain(world, event, cues);
        }
    }

    pub fn draw(&self, world: &Classic, view: &View, frame: &mut Frame) {
        scene::draw(world, &self.walls, &self.effects, view, frame);
    }
}
