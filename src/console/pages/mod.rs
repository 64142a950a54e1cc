//! Menus and dialogs, each with its own state. They lie over a screen, in a stack.

mod bindings;
mod help;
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
mod waiting;

pub use help::{Help, level_card};
pub use levels::Levels;
pub use lobby::LobbyPage;
pub use name::spell_with_joypad;
pub use outcome::{GameOver, results};
pub use pause::pause;
pub use scores::Scores;
pub use settings::{change_cap, settings, toggle_mute};
pub use title::{Title, continue_item};
pub use view::{FINE_GLYPHS_DROPPED, next_view};
pub use waiting::waiting;
