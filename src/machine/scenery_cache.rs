//! Keeps the part of a picture that seldom changes, so that it need not be drawn for each frame.

use super::{Frame, Pixel, Rect};
use parking_lot::Mutex;
use std::sync::Arc;

/// The last two sceneries that a show drew, which is enough for two kinds of view or for one that
/// blinks. Copies of the show share them.
///
/// ```
/// use halfblock::machine::{Color, Frame, Point, SceneryCache, Size};
///
/// let cache = SceneryCache::default();
/// let mut frame = Frame::default();
/// let mut paintings = 0;
/// for is_gate_open in [true, true, false, true] {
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
pub struct SceneryCache<Key>(Arc<Mutex<[Painted<Key>; 2]>>);

struct Painted<Key> {
    key: Option<Key>,
    window: Rect,
    pixels: Vec<Pixel>,
}

impl<Key> Default for SceneryCache<Key> {
    fn default() -> Self {
        let nothing = || Painted { key: None, window: Rect::new(0, 0, 0, 0), pixels: Vec::new() };
        Self(Arc::new(Mutex::new([nothing(), nothing()])))
    }
}

impl<Key: PartialEq> SceneryCache<Key> {
    /// Gives `frame`, which has just been begun, the pixels that `paint` would. `key` must hold all
    /// that they depend on, apart from the frame's window.
    pub fn draw(&self, key: Key, frame: &mut Frame, paint: impl FnOnce(&mut Frame)) {
        // No viewer waits for another.
        let Some(mut both) = self.0.try_lock() else { return paint(frame) };
        let [latest, older] = &mut *both;
        let is_wanted = |painted: &Painted<Key>| {
            painted.key.as_ref() == Some(&key) && painted.window == frame.window()
        };
        if !is_wanted(latest) {
            std::mem::swap(latest, older);
        }
        if is_wanted(latest) {
            return frame.pixels_mut().copy_from_slice(&latest.pixels);
        }
        paint(frame);
        latest.key = Some(key);
        latest.window = frame.window();
        frame.pixels().clone_into(&mut latest.pixels);
        // Room made now keeps the first change of scenery from allocating in mid-play.
        older.pixels.reserve(latest.pixels.len().saturating_sub(older.pixels.len()));
    }
}
