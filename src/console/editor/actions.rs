//! All that can be done in the editor, and the keys and buttons that do it.

use super::shapes::Tool;
use crate::controls::PadButton;
use crate::terminal::{Code, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Paint,
    Erase,
    /// Chooses the tile under the cursor.
    Pick,
    /// Chooses the tile at this place in the palette.
    Choose(usize),
    /// Chooses the tile this far along it.
    Step(i32),
    Use(Tool),
    NextTool,
    Undo,
    Redo,
    Overview,
    NextFault,
    Palette,
    Form,
    Resize,
    Menu,
    Test,
    Watch,
    Save,
    Overwrite,
    Close,
    SaveAndClose,
    Discard,
    Nothing,
}

/// The editor's menu, which is also its help: each action with its key.
pub const MENU: [(&str, &str, Action); 17] = [
    ("Test it", "T", Action::Test),
    ("Watch the pilot", "W", Action::Watch),
    ("Tiles", "Tab", Action::Palette),
    ("Pen", "P", Action::Use(Tool::Pen)),
    ("Line", "L", Action::Use(Tool::Line)),
    ("Box", "B", Action::Use(Tool::Box)),
    ("Fill", "F", Action::Use(Tool::Fill)),
    ("Erase a tile", "X", Action::Erase),
    ("Copy a tile", "C", Action::Pick),
    ("Undo", "U", Action::Undo),
    ("Redo", "Y", Action::Redo),
    ("Whole level", "Z", Action::Overview),
    ("Go to a fault", "G", Action::NextFault),
    ("Resize", "R", Action::Resize),
    ("Name and keys", "K", Action::Form),
    ("Save", "S", Action::Save),
    ("Close", "Q", Action::Close),
];

impl Action {
    pub fn of_key(key: Key) -> Option<Self> {
        match (key.code, key.text) {
            _ if key.ctrl => (key.code == Code::Char('s')).then_some(Self::Save),
            (Code::Backspace, _) => Some(Self::Erase),
            (_, Some('[' | ',')) => Some(Self::Step(-1)),
            (_, Some(']' | '.')) => Some(Self::Step(1)),
            (_, Some('?')) => Some(Self::Menu),
            (code, _) => MENU.iter().find(|it| it.1 == code.to_string()).map(|it| it.2),
        }
    }

    pub fn of_button(button: PadButton) -> Option<Self> {
        match button {
            PadButton::West => Some(Self::Erase),
            PadButton::North => Some(Self::NextTool),
            PadButton::LeftShoulder => Some(Self::Step(-1)),
            PadButton::RightShoulder => Some(Self::Step(1)),
            PadButton::LeftTrigger => Some(Self::Undo),
            PadButton::RightTrigger => Some(Self::Redo),
            PadButton::Select => Some(Self::Palette),
            PadButton::Start => Some(Self::Menu),
            _ => None,
        }
    }
}
