//! What a level is built round. Each world's file lists its ideas, from the easiest to the hardest.

use super::plot::Plot;
use crate::games::snake::level::{Ground, RivalKind, Theme};

pub struct Idea {
    pub name: &'static str,
    pub hint: &'static str,
    pub goal: Goal,
    /// Draws the walls and the patrols, and sets any keys that the idea needs.
    pub draw: fn(&mut Plot),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// This percentage of the usual quota. It is lower where meals are harder to come by.
    Meals(u32),
    Rival(RivalKind),
}

/// The walls that suit a ground.
pub fn themes_of(ground: Ground) -> &'static [Theme] {
    match ground {
        Ground::Garden => &[Theme::Hedge, Theme::Hedge, Theme::Brick],
        Ground::Desert => &[Theme::Sand, Theme::Sand, Theme::Toffee, Theme::Neon],
        Ground::Glacier => &[Theme::Ice, Theme::Ice, Theme::Sea],
        Ground::Volcano => &[Theme::Lava, Theme::Slate],
        Ground::Night => &[Theme::Brick],
    }
}
