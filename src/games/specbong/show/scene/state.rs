//! What the parts of a picture are drawn from, and on.

use super::super::canvas::Canvas;
use super::super::feedback::Feedback;
use crate::games::specbong::art::materials::Materials;
use crate::games::specbong::level::Stage;
use crate::games::specbong::rules::{World, player::Player};
use crate::machine::{Ticks, View};

pub struct Scene<'a> {
    pub world: &'a World,
    pub stage: &'a Stage,
    /// The viewer's player, whose items, holes and weather are shown.
    pub own: &'a Player,
    pub feedback: &'a Feedback,
    pub materials: &'a Materials,
    pub view: &'a View,
    pub canvas: Canvas<'a>,
}

impl Scene<'_> {
    /// Alternates between 0 and 1, every `ticks` ticks.
    pub fn beat(&self, ticks: Ticks) -> usize {
        (self.feedback.clock / ticks % 2) as usize
    }

    /// The same for a bob or a flicker, which a calm view goes without.
    pub fn bob(&self, ticks: Ticks) -> i32 {
        if self.view.calm { 0 } else { self.beat(ticks) as i32 }
    }
}
