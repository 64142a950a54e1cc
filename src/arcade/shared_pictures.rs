//! The pictures that a room's consoles have drawn of its present moment, so that all who see one
//! view need draw it only once.

use crate::machine::{Rect, View};
use crate::terminal::{CellPatch, Scroll, Style};
use parking_lot::Mutex;
use std::sync::Arc;

/// A viewer whose window or settings are unlike all of these draws a picture that is not kept.
const MOST_PICTURES: usize = 8;

/// All that a picture of a room depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PictureKey {
    /// That of the room's [`Snapshot`](super::Snapshot).
    pub revision: u64,
    pub view: View,
    pub style: Style,
    /// In cells.
    pub area: Rect,
}

pub struct SharedPicture {
    pub key: PictureKey,
    pub cells: CellPatch,
    pub scroll: Scroll,
}

/// Its lock is never held while a picture is drawn or copied.
#[derive(Default)]
pub struct SharedPictures(Mutex<Vec<Arc<SharedPicture>>>);

impl SharedPictures {
    pub fn find(&self, key: &PictureKey) -> Option<Arc<SharedPicture>> {
        self.0.lock().iter().find(|picture| picture.key == *key).cloned()
    }

    pub fn clear(&self) {
        self.0.lock().clear();
    }

    /// Keeps `picture` until one of a later revision is added.
    pub fn add(&self, picture: SharedPicture) {
        let mut pictures = self.0.lock();
        pictures.retain(|kept| kept.key.revision >= picture.key.revision);
        if pictures.len() < MOST_PICTURES {
            pictures.push(picture.into());
        }
    }
}
