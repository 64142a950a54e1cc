//! Scores and words that show over the picture for a moment.

use super::{Color, Frame, Label, Point, Ticks};
use arrayvec::{ArrayString, ArrayVec};
use std::fmt::{Display, Write};

/// Up to sixteen pop-ups of one kind. The newest pushes the oldest out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Popups {
    life: Ticks,
    rise_every: Ticks,
    /// Each with its age.
    shown: ArrayVec<(Label, Ticks), 16>,
}

impl Popups {
    /// Each lasts for `life`, and rises a pixel every `rise_every` ticks, or never if that is 0.
    pub fn new(life: Ticks, rise_every: Ticks) -> Self {
        Self { life, rise_every, shown: ArrayVec::new() }
    }

    /// Shows up to 40 characters of ASCII, centred on `at`.
    pub fn add(&mut self, at: Point, text: impl Display, color: Color) {
        let mut label = Label { centre: at, text: ArrayString::new(), color };
        if write!(label.text, "{text}").is_ok() {
            if self.shown.is_full() {
                self.shown.remove(0);
            }
            self.shown.push((label, 0));
        }
    }

    /// Keeps those whose starting place passes `keep`.
    pub fn retain(&mut self, keep: impl Fn(Point) -> bool) {
        self.shown.retain(|(label, _)| keep(label.centre));
    }

    /// Advances one tick.
    pub fn tick(&mut self) {
        self.shown.retain(|(_, age)| {
            *age += 1;
            *age < self.life
        });
    }

    /// Each one's place by now, its text and its colour, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &str, Color)> {
        self.shown.iter().map(|(label, age)| {
            let risen = Point::new(0, age.checked_div(self.rise_every).unwrap_or(0) as i32);
            (label.centre - risen, label.text.as_str(), label.color)
        })
    }

    /// `place` takes a point to where it is drawn, for a stage that wraps or is drawn larger.
    pub fn draw(&self, frame: &mut Frame, place: impl Fn(Point) -> Point) {
        for (at, text, color) in self.iter() {
            frame.label(place(at), text, color);
        }
    }
}
