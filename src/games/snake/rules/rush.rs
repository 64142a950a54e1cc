//! The state of a rush, which is five minutes for score, and its clock.

use super::event::{Event, Events};
use crate::games::snake::level::{
    HALVES, Layout, Piece, RUSH_START, course_count, course_pieces, has_room_for_courses,
};
use crate::games::snake::tuning::{RUSH_COUNTDOWN, RUSH_TIME};
use crate::machine::{TICKS_PER_SECOND, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum HalfState {
    Stocked,
    /// It is laid out anew once the head is in the other half.
    Bare,
}

#[derive(Clone, Debug, Hash)]
pub struct Rush {
    pub time_left: Ticks,
    /// The halves that have been eaten bare.
    pub cleared: u32,
    /// Each adds to the speed.
    pub gears: u32,
    /// None on a board that has no room for courses, where fruit sprouts as usual.
    pub(super) halves: Option<[HalfState; 2]>,
    courses_laid: usize,
    /// What is still to appear.
    pub(super) waiting: Vec<Piece>,
}

impl Rush {
    /// Takes the goals out of `layout`, and all that courses would be in the way of.
    pub fn new(layout: &mut Layout) -> Self {
        let has_courses = has_room_for_courses(&layout.board);
        layout.quota = None;
        layout.rival = None;
        if has_courses {
            layout.starts = vec![RUSH_START];
            layout.patrols.clear();
            layout.pickups.clear();
            layout.mice = 0;
            layout.fruit = 0;
            layout.fruit_size_time = Ticks::MAX;
        }
        Self {
            time_left: RUSH_TIME,
            cleared: 0,
            gears: 0,
            halves: has_courses.then_some([HalfState::Stocked; 2]),
            courses_laid: 0,
            waiting: Vec::new(),
        }
    }

    pub(super) fn run_clock(&mut self, events: &mut Events) {
        self.time_left = self.time_left.saturating_sub(1);
        let seconds = self.time_left / TICKS_PER_SECOND;
        let is_announced = seconds == 60 || (1..=RUSH_COUNTDOWN).contains(&seconds);
        if is_announced && self.time_left.is_multiple_of(TICKS_PER_SECOND) {
            events.push(Event::SecondsLeft(seconds));
        }
    }

    /// Queues the next course for `half`. After the last, the harder half of them come round again.
    pub(super) fn queue_course(&mut self, half: usize) {
        let count = course_count();
        let repeated = count / 2;
        let beyond = self.courses_laid.checked_sub(count);
        let course =
            beyond.map_or(self.courses_laid, |beyond| count - repeated + beyond % repeated);
        self.waiting.retain(|piece| !HALVES[half].contains(piece.area.corner()));
        self.waiting.extend(course_pieces(course, half));
        self.courses_laid += 1;
    }
}
