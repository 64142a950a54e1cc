//! The menus' row for a run that can be continued.

use crate::console::Load;
use crate::console::ui::{Command, Item};
use crate::machine::Cartridge;
use crate::replay::LastRun;
use crate::text;

pub fn continue_item(game: &Cartridge, run: &LastRun) -> Item {
    let LastRun { id, slot, summary, .. } = run;
    let room_slot = run.is_of_room().then(|| slot.clone());
    let load = Load::UnfinishedRun { game: game.id, id: Some(*id), room_slot };
    // A co-op run has no single score, so it shows how many play.
    let detail = if run.is_of_room() {
        format!("{} players", summary.seats.len())
    } else {
        format!("{} points", summary.score())
    };
    let note = format!("{}, {detail}", text::truncate(&run.description(), 24));
    Item::new("Continue", Command::Load(load)).with_note(note)
}
