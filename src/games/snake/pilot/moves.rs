//! What the pilot does on one square.

use super::search::Path;
use crate::games::snake::level::Heading;
use crate::games::snake::tuning::Steps;

/// The pilot dashes only along a straight of this many squares, as turns at that speed go astray.
const DASH_RUN: Steps = 8;

#[derive(Clone, Copy)]
pub struct Move {
    pub way: Heading,
    pub dashes: bool,
}

impl Move {
    pub fn walk(way: Heading) -> Self {
        Self { way, dashes: false }
    }

    /// The first move of `path`, which is a dash if it `is_urgent` and there is room.
    pub fn along(path: Path, is_urgent: bool) -> Self {
        Self { way: path.way, dashes: is_urgent && path.straight >= DASH_RUN }
    }
}
