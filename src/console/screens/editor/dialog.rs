//! What can lie over the editor's picture.

use super::actions::{Action, MENU};
use super::draft::starter;
use super::form::Form;
use crate::console::context::Context;
use crate::console::paint::{Card, Row};
use crate::console::text_field::TextField;
use crate::machine::{Cartridge, Expedition, Schema};

#[derive(Clone, Debug)]
pub enum Dialog {
    List(List),
    Form(Form),
    /// The arrows add and take out rows and columns.
    Resize,
    /// Asks for the level's name, which its new file is called after.
    SaveAs(TextField),
}

#[derive(Clone, Debug)]
pub struct ListItem {
    pub row: Row,
    /// A line about it.
    pub help: &'static str,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub struct List {
    title: &'static str,
    width: u16,
    pub items: Vec<ListItem>,
    pub cursor: usize,
}

/// What generates levels for the editor, if the game can. Only a pilot can say that one may be won.
pub fn level_generator(cartridge: &Cartridge) -> Option<Expedition> {
    cartridge.expedition.filter(|_| cartridge.program.new_pilot.is_some())
}

fn item(label: impl Into<String>, value: String, help: &'static str, action: Action) -> ListItem {
    ListItem { row: Row { label: label.into(), value, adjustable: false }, help, action }
}

impl List {
    pub fn is_palette(&self) -> bool {
        matches!(self.items[0].action, Action::ChooseTile(_))
    }

    /// It has room for the longest of its texts, so that it holds still.
    pub fn card(&self, cx: &Context) -> Card {
        let mut card =
            Card::new(self.title, self.width, cx.size).with_text(self.items[self.cursor].help);
        let most_lines = self.items.iter().map(|item| card.prose(item.help).len()).max();
        card.lines.resize(most_lines.unwrap_or(0), Default::default());
        // The top bar and the card's border take three rows.
        if self.items.len() + card.lines.len() + 3 > cx.size.h as usize {
            card.footer = format!("{} of {}", self.cursor + 1, self.items.len());
        }
        card
    }
}

impl Dialog {
    /// Whether closing it would lose text that is being typed.
    pub fn takes_text(&self) -> bool {
        matches!(self, Self::SaveAs(_) | Self::Form(_))
    }

    /// It opens at what can be done with a selection, if there is one.
    pub fn menu(has_selection: bool, cx: &Context) -> Self {
        let help =
            cx.key_or_button("Arrows move, and Space paints", "Directions move; South paints");
        let items = Vec::from_iter(MENU.iter().map(|&(label, key, action)| {
            let shortcut = if cx.uses_joypad() {
                action.button().map(|button| button.to_string())
            } else {
                Some(key.into())
            };
            item(label, shortcut.unwrap_or_default(), help, action)
        }));
        let cursor = items.iter().position(|item| has_selection && item.action == Action::Move);
        Self::List(List { title: "Editor", width: 34, items, cursor: cursor.unwrap_or(0) })
    }

    /// The levels that one can start from: the starter, generated ones and the built-in ones.
    pub fn sources(cartridge: &Cartridge) -> Self {
        let help = "It replaces this level. Undo brings that back.";
        let small = Action::StartFrom { text: starter(cartridge), mode: None };
        let mut items = vec![item("A small, plain level", String::new(), help, small)];
        if let Some(expedition) = level_generator(cartridge) {
            let depths =
                [("easy", 0), ("middling", expedition.length / 2), ("hard", expedition.length - 1)];
            items.extend(depths.map(|(kind, depth)| {
                item(format!("Generated: {kind}"), String::new(), help, Action::Generate { depth })
            }));
        }
        let mut listed = Vec::new();
        for (index, mode) in cartridge.modes.iter().enumerate() {
            for (number, level) in (1..).zip(cartridge.levels_of(mode)) {
                if !listed.contains(&level) {
                    listed.push(level);
                    let action = Action::StartFrom {
                        text: level.text,
                        mode: (index > 0).then_some(mode.name),
                    };
                    items.push(item(level.name(), format!("{} {number}", mode.name), help, action));
                }
            }
        }
        Self::List(List { title: "Start from", width: 48, items, cursor: 0 })
    }

    pub fn palette(schema: &Schema, cursor: usize) -> Self {
        let items = schema.marks().enumerate().map(|(index, (mark, tile))| {
            item(
                format!("{mark}  {}", tile.name),
                String::new(),
                tile.help,
                Action::ChooseTile(index),
            )
        });
        Self::List(List { title: "Tiles", width: 44, items: items.collect(), cursor })
    }

    pub fn unsaved() -> Self {
        let answers = [
            ("Save", Action::SaveAndClose),
            ("Drop the changes", Action::Discard),
            ("Keep editing", Action::Nothing),
        ];
        Self::question("Not saved", "This level has changes that are not saved.", &answers)
    }

    /// For a save that found the file changed. It `can_reload` if that is still a level.
    pub fn overwrite(can_reload: bool) -> Self {
        let mut answers = vec![
            ("Keep editing", Action::Nothing),
            ("Overwrite it", Action::Overwrite),
            ("Save as another file", Action::SaveAs),
        ];
        answers.extend(can_reload.then_some(("Load the file", Action::Reload)));
        Self::question("Changed on disk", "Something else has changed the file.", &answers)
    }

    pub fn reload() -> Self {
        let answers = [("Keep my edits", Action::Nothing), ("Load the file", Action::Reload)];
        let text =
            "Something else has changed the file. If you load it, Undo brings your edits back.";
        Self::question("Changed on disk", text, &answers)
    }

    fn question(title: &'static str, text: &'static str, answers: &[(&str, Action)]) -> Self {
        let items = answers.iter().map(|&(label, action)| item(label, String::new(), text, action));
        Self::List(List { title, width: 44, items: items.collect(), cursor: 0 })
    }
}
