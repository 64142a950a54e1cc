//! Menus and dialogs, each with its own state. They lie over a screen, in a stack.

mod bindings;
mod help;
mod invite;
mod levels;
mod lineup;
mod lobby;
mod medals;
mod menu;
mod name;
mod outcome;
mod pause;
mod picker;
mod scores;
mod settings;
mod title;
mod today;
mod trial_result;
mod unfinished;
mod upgrades;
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
pub use title::Title;
pub use today::{TODAY, today_item, today_summary};
pub use trial_result::TrialResult;
pub use unfinished::continue_item;
pub use upgrades::{held_upgrades, upgrade_details};
pub use view::{FINE_GLYPHS_DROPPED, next_view};
pub use waiting::waiting;
