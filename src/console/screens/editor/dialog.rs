//! What can lie over the editor's picture.

use super::actions::{Action, MENU};
use super::form::Form;
use crate::console::context::Context;
use crate::console::paint::{Card, Row};
use crate::machine::Schema;

#[derive(Clone, Debug)]
pub enum Dialog {
    List(List),
    Form(Form),
    /// The arrows add and take out rows and columns.
    Resize,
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
        card
    }
}

impl Dialog {
    pub fn menu(cx: &Context) -> Self {
        let help =
            cx.key_or_button("Arrows move, and Space paints", "Directions move; South paints");
        let items = MENU.map(|(label, key, action)| {
            let shortcut = if cx.uses_joypad() {
                action.button().map(|button| format!("{button:?}"))
            } else {
                Some(key.into())
            };
            item(label, shortcut.unwrap_or_default(), help, action)
        });
        Self::List(List { title: "Editor", width: 32, items: items.into(), cursor: 0 })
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

    pub fn changed_on_disk() -> Self {
        let answers = [("Keep editing", Action::Nothing), ("Overwrite it", Action::Overwrite)];
        Self::question("Changed on disk", "Something else has changed the file.", &answers)
    }

    fn question(title: &'static str, text: &'static str, answers: &[(&str, Action)]) -> Self {
        let items = answers.iter().map(|&(label, action)| item(label, String::new(), text, action));
        Self::List(List { title, width: 44, items: items.collect(), cursor: 0 })
    }
}
