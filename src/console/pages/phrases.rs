//! The few things that can be said in a room.

use super::menu::Menu;
use crate::arcade::{PartyCommand, Phrase};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::ui::{Command, Item, Nav};

fn say(phrase: Phrase) -> Command {
    Command::party(PartyCommand::Say(phrase))
}

/// What a number key says, for a member of a shared room.
pub fn say_by_number(digit: char, cx: &Context) -> Option<Command> {
    cx.game.as_ref()?.member?;
    Phrase::ALL.get(digit.to_digit(10)?.checked_sub(1)? as usize).copied().map(say)
}

pub fn phrases_item() -> Item {
    Item::new("Say", Command::open(Menu::new(card, items)))
}

fn card(cx: &Context) -> Card {
    Card::new("Say", Card::NARROW, cx.size)
        .with_text(cx.key_or_button("The number keys say these too.", ""))
}

fn items(cx: &Context, _: Nav) -> Vec<Item> {
    let item = |(number, phrase): (u32, Phrase)| {
        let item = Item::new(phrase.text(), say(phrase).then(Command::Close));
        if cx.uses_joypad() { item } else { item.with_note(number.to_string()) }
    };
    (1..).zip(Phrase::ALL).map(item).chain([Item::back()]).collect()
}
