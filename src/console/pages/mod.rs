//! Menus and dialogs, each with its own state. The console keeps them in a stack.

mod bindings;
mod help;
mod home;
mod lobby;
mod menu;
mod name;
mod outcome;
mod pause;
mod scores;
mod settings;
mod title;

pub use help::{Help, beat_card};
pub use home::Home;
pub use outcome::{GameOver, results};
pub use pause::pause;
pub use settings::{change_cap, swap_view, toggle_mute};
