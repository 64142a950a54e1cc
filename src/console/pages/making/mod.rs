//! The pages that lead to the editor: the list of a player's own levels, and those for making packs.

mod level_list;
mod library_page;
mod pack;
mod prompt;

pub use level_list::level_list;
pub use pack::pack_page;
