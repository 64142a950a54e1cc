//! Keeps the part of a picture that seldom changes, so that it need not be drawn for each frame.

use super::{Frame, Pixel, Rect};
use parking_lot::Mutex;
use std::sync::Arc;

/// The scenery that a show drew last. Copies of the show share it.
///
/// ```
/// use halfblock::machine::{Color, Frame, Point, SceneryCache, Size};
///
/// let cache = SceneryCache::default();
/// let mut frame = Frame::default();
/// let mut paintings = 0;
/// for is_gate_open in [true, true, false] {
///     frame.begin(Size::new(4, 4), Point::ZERO, Color::BLACK);
///     cache.draw(is_gate_open, &mut frame, |frame| {
///         frame.plot(Point::ZERO, Color::WHITE.scenery());
///         paintings += 1;
///     });
///     assert_eq!(frame.get(Point::ZERO), Some(Color::WHITE.scenery()));
/// }
/// assert_eq!(paintings, 2);
/// ```
#[derive(Clone)]
pub struct SceneryCache<Key>(Arc<Mutex<Painted<Key>>>);

struct Painted<Key> {
    key: Option<Key>,
    window: Rect,
    pixels: Vec<Pixel>,
}

impl<Key> Default for SceneryCache<Key> {
    fn default() -> Self {
        let nothing = Painted { key: None, window: Rect::new(0, 0, 0, 0), pixels: Vec::new() };
        Self(Arc::new(Mutex::new(nothing)))
    }
}

impl<Key: PartialEq> SceneryCache<Key> {
    /// Gives `frame`, which has just been begun, the pixels that `paint` would. `key` must hold all
    /// that they depend on, apart from the frame's window.
    pub fn draw(&self, key: Key, frame: &mut Frame, paint: impl FnOnce(&mut Frame)) {
        // No viewer waits for another.
        let Some(mut painted) = self.0.try_lock() else { return paint(frame) };
        if painted.key.as_ref() == Some(&key) && painted.window == frame.window() {
            return frame.pixels_mut().copy_from_slice(&painted.pixels);
        }
        paint(frame);
        painted.key = Some(key);
        painted.window = frame.window();
        frame.pixels().clone_into(&mut painted.pixels);
    }
}
