//! All that can be done in the editor, the keys and buttons that do it, and what each tool covers.

use super::piece::Mirror;
use crate::console::ui::Nav;
use crate::controls::JoypadButton;
use crate::machine::{FloodFill, Level, Point, Rect, Size, line_points};
use crate::terminal::{Code, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Paint,
    /// Cuts the selection out, or else erases the tile under the cursor.
    Erase,
    /// Copies the selection, or else chooses the tile under the cursor.
    Copy,
    Move,
    Paste,
    /// Gives up a line or a box that has been started, or else the selection.
    Deselect,
    Mirror(Mirror),
    /// Chooses the tile at this place in the palette.
    ChooseTile(usize),
    /// Chooses the tile this many places on in the palette.
    StepTile(i32),
    Use(Tool),
    NextTool,
    Undo,
    Redo,
    Zoom,
    NextFault,
    Palette,
    Form,
    Resize,
    /// Doubles or removes the cursor's column or row, as this direction does while resizing.
    ResizeBy(Nav),
    Menu,
    /// Lists the levels to start from.
    Sources,
    /// Starts again from a built-in level, with the mode that it is for if that is not the first.
    StartFrom {
        text: &'static str,
        mode: Option<&'static str>,
    },
    /// Starts again from a level that is generated for this depth of an expedition.
    Generate {
        depth: usize,
    },
    Test(Test),
    Save,
    SaveAs,
    Overwrite,
    Reload,
    Close,
    SaveAndClose,
    Discard,
    Nothing,
}

/// Cells that a click does something on.
pub struct Button {
    pub area: Rect,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    FromStart,
    FromCursor,
    ByPilot,
}

/// The editor's menu, which is also its help: each action with its label and its key.
pub const MENU: &[(&str, &str, Action)] = &[
    ("Test it", "T", Action::Test(Test::FromStart)),
    ("Test from the cursor", "D", Action::Test(Test::FromCursor)),
    ("Watch the pilot", "W", Action::Test(Test::ByPilot)),
    ("Save", "S", Action::Save),
    ("Save as", "A", Action::SaveAs),
    ("Name and keys", "K", Action::Form),
    ("Start from a level", "N", Action::Sources),
    ("Tiles", "Tab", Action::Palette),
    ("Pen", "P", Action::Use(Tool::Pen)),
    ("Line", "L", Action::Use(Tool::Line)),
    ("Box", "B", Action::Use(Tool::Box)),
    ("Solid box", "O", Action::Use(Tool::Solid)),
    ("Fill", "F", Action::Use(Tool::Fill)),
    ("Select", "E", Action::Use(Tool::Select)),
    ("Move", "Space", Action::Move),
    ("Copy", "C", Action::Copy),
    ("Cut or erase", "X", Action::Erase),
    ("Paste", "I", Action::Paste),
    ("Mirror left to right", "H", Action::Mirror(Mirror::LeftToRight)),
    ("Mirror top to bottom", "J", Action::Mirror(Mirror::TopToBottom)),
    ("Undo", "U", Action::Undo),
    ("Redo", "Y", Action::Redo),
    ("Zoom", "Z", Action::Zoom),
    ("Go to a fault", "G", Action::NextFault),
    ("Resize", "R", Action::Resize),
    ("Close", "Q", Action::Close),
];

const PAD_BUTTONS: [(JoypadButton, Action); 8] = [
    (JoypadButton::West, Action::Erase),
    (JoypadButton::North, Action::NextTool),
    (JoypadButton::LeftShoulder, Action::StepTile(-1)),
    (JoypadButton::RightShoulder, Action::StepTile(1)),
    (JoypadButton::LeftTrigger, Action::Undo),
    (JoypadButton::RightTrigger, Action::Redo),
    (JoypadButton::Select, Action::Palette),
    (JoypadButton::Start, Action::Menu),
];

impl Action {
    pub fn of_key(key: Key) -> Option<Self> {
        if key.ctrl {
            return match key.code {
                Code::Char('s') => Some(Self::Save),
                Code::Char('v') => Some(Self::Paste),
                _ => None,
            };
        }
        match (key.code, key.text) {
            // It confirms, which paints, or moves the selection that the cursor is in.
            (Code::Char(' '), _) => None,
            (Code::Backspace, _) => Some(Self::Erase),
            (_, Some('[' | ',')) => Some(Self::StepTile(-1)),
            (_, Some(']' | '.')) => Some(Self::StepTile(1)),
            (_, Some('?')) => Some(Self::Menu),
            (code, _) => MENU
                .iter()
                .find(|(_, name, _)| *name == code.to_string())
                .map(|&(.., action)| action),
        }
    }

    pub fn of_button(pressed: JoypadButton) -> Option<Self> {
        PAD_BUTTONS.iter().find(|&&(button, _)| button == pressed).map(|&(_, action)| action)
    }

    pub fn key(self) -> Option<&'static str> {
        MENU.iter().find(|&&(.., action)| action == self).map(|&(_, key, _)| key)
    }

    /// The joypad's button for it, if it has one.
    pub fn button(self) -> Option<JoypadButton> {
        PAD_BUTTONS.iter().find(|&&(_, action)| action == self).map(|&(button, _)| button)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Line,
    Box,
    /// A filled box.
    Solid,
    Fill,
    Select,
}

/// The rectangle that has `from` and `to` at opposite corners.
pub fn area_between(from: Point, to: Point) -> Rect {
    let one_tile = Size::new(1, 1);
    Rect::at(from, one_tile).union(Rect::at(to, one_tile))
}

impl Tool {
    pub const ALL: [Self; 6] =
        [Self::Pen, Self::Line, Self::Box, Self::Solid, Self::Fill, Self::Select];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// Whether it is started at one tile and finished at another.
    pub fn has_ends(self) -> bool {
        !matches!(self, Self::Pen | Self::Fill)
    }

    /// What it paints of `level`, when it goes `from` one tile `to` another.
    pub fn covers(self, from: Point, to: Point, level: &Level) -> Vec<Point> {
        let area = area_between(from, to);
        match self {
            Self::Pen | Self::Line => line_points(from, to).collect(),
            Self::Box => area.points().filter(|&at| !area.grown(-1).contains(at)).collect(),
            Self::Solid => area.points().collect(),
            Self::Select => Vec::new(),
            Self::Fill => {
                let like_neighbours = |at: Point| {
                    let neighbours =
                        [Point::RIGHT, Point::LEFT, Point::DOWN, Point::UP].map(|step| at + step);
                    neighbours
                        .into_iter()
                        .filter(|&neighbour| level.tile(neighbour) == level.tile(to))
                };
                FloodFill::new(level.size(), [to], like_neighbours).nearest_first().collect()
            }
        }
    }
}
