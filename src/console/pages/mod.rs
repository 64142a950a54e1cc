//! Menus and dialogs, each with its own state. The console keeps them in a stack.

mod bindings;
mod help;
mod home;
mod invite;
mod levels;
mod lineup;
mod lobby;
mod menu;
mod name;
mod outcome;
mod pause;
mod picker;
mod scores;
mod settings;
mod title;
mod view;
mod viewer;
mod waiting;

pub use help::{Help, beat_card};
pub use home::Home;
pub use levels::Levels;
pub use name::spin;
pub use outcome::{GameOver, results};
pub use pause::pause;
pub use settings::{change_cap, toggle_mute};
pub use view::next_view;
pub use viewer::Viewer;
pub use waiting::waiting;
