//! Draws pictures, cards and menus into cells. It knows nothing of what they mean.

mod banner;
mod canvas;
mod card;
pub mod theme;

pub use banner::BANNER_ROWS;
pub use canvas::Canvas;
pub use card::{Anchor, Card, FinePicture, MenuRows, Row, menu, menu_row};
