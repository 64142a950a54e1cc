//! A server's finished games for several, each of which can be watched.

use super::menu::Menu;
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::ui::{Command, Item, Nav};
use crate::console::{Load, Query};
use crate::records::MatchRecord;
use crate::text;

pub fn matches_item() -> Item {
    Item::new(
        "Finished matches",
        Command::Query(Query::Matches).then(Command::open(Menu::new(card, items))),
    )
}

fn card(cx: &Context) -> Card {
    let text = match cx.player.recent_matches.as_deref() {
        None => String::new(),
        Some([]) => "No match has been played here yet.".into(),
        Some(_) => format!(
            "The players are listed best first. {} plays a match's replay.",
            cx.confirm_key()
        ),
    };
    Card::new("Finished matches", Card::WIDE, cx.size).with_text(&text)
}

fn match_item(record: &MatchRecord) -> Item {
    let names = Vec::from_iter(record.players.iter().map(|player| player.name.as_str())).join(", ");
    let command = match record.replay {
        Some(id) => Command::Load(Load::StoredReplay { id, from: 0 }),
        None => Command::notify("That match has no replay to show"),
    };
    Item::new(text::truncate(&names, 42), command).with_note(&record.title)
}

fn items(cx: &Context, _: Nav) -> Vec<Item> {
    let matches = cx.player.recent_matches.iter().flatten();
    matches.map(match_item).chain([Item::back()]).collect()
}
