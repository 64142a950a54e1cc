//! What can lie over the editor's picture.

use super::actions::{Action, MENU};
use super::form::Form;
use crate::console::paint::Row;
use crate::machine::Schema;

#[derive(Clone, Debug)]
pub enum Dialog {
    List(List),
    Form(Form),
    /// The arrows add and take out rows and columns.
    Resize,
}

#[derive(Clone, Debug)]
pub struct List {
    pub title: &'static str,
    pub width: u16,
    /// Each with a line about it.
    pub items: Vec<(Row, &'static str, Action)>,
    pub cursor: usize,
}

fn row(label: impl Into<String>, value: &str) -> Row {
    Row { label: label.into(), value: value.into(), adjustable: false }
}

impl Dialog {
    pub fn menu() -> Self {
        let items = MENU
            .map(|(label, key, action)| (row(label, key), "Arrows move, and Space paints", action));
        Self::List(List { title: "Editor", width: 32, items: items.into(), cursor: 0 })
    }

    pub fn palette(schema: &Schema, cursor: usize) -> Self {
        let items = schema.marks().enumerate().map(|(index, (mark, tile))| {
            (row(format!("{mark}  {}", tile.name), ""), tile.help, Action::Choose(index))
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
        let items = answers.iter().map(|&(label, action)| (row(label, ""), text, action));
        Self::List(List { title, width: 44, items: items.collect(), cursor: 0 })
    }
}
