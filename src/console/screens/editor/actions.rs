//! All that can be done in the editor, the keys and buttons that do it, and what each tool covers.

use crate::controls::JoypadButton;
use crate::machine::{FloodFill, Level, Point, Size, line_points};
use crate::terminal::{Code, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Paint,
    Erase,
    /// Chooses the tile under the cursor.
    CopyTile,
    /// Chooses the tile at this place in the palette.
    ChooseTile(usize),
    /// Chooses the tile this many places on in the palette.
    StepTile(i32),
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

/// The editor's menu, which is also its help: each action with its label and its key.
pub const MENU: [(&str, &str, Action); 17] = [
    ("Test it", "T", Action::Test),
    ("Watch the pilot", "W", Action::Watch),
    ("Tiles", "Tab", Action::Palette),
    ("Pen", "P", Action::Use(Tool::Pen)),
    ("Line", "L", Action::Use(Tool::Line)),
    ("Box", "B", Action::Use(Tool::Box)),
    ("Fill", "F", Action::Use(Tool::Fill)),
    ("Erase a tile", "X", Action::Erase),
    ("Copy a tile", "C", Action::CopyTile),
    ("Undo", "U", Action::Undo),
    ("Redo", "Y", Action::Redo),
    ("Whole level", "Z", Action::Overview),
    ("Go to a fault", "G", Action::NextFault),
    ("Resize", "R", Action::Resize),
    ("Name and keys", "K", Action::Form),
    ("Save", "S", Action::Save),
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
            return (key.code == Code::Char('s')).then_some(Self::Save);
        }
        match (key.code, key.text) {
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
    Fill,
}

impl Tool {
    pub fn next(self) -> Self {
        match self {
            Self::Pen => Self::Line,
            Self::Line => Self::Box,
            Self::Box => Self::Fill,
            Self::Fill => Self::Pen,
        }
    }

    /// Whether it is started at one tile and finished at another.
    pub fn has_ends(self) -> bool {
        matches!(self, Self::Line | Self::Box)
    }

    /// What it covers of `level`, when it goes `from` one tile `to` another.
    pub fn covers(self, from: Point, to: Point, level: &Level) -> Vec<Point> {
        match self {
            Self::Pen | Self::Line => line_points(from, to).collect(),
            Self::Box => {
                let corner = Point::new(from.x.min(to.x), from.y.min(to.y));
                let size = Size::new((to.x - from.x).abs() + 1, (to.y - from.y).abs() + 1);
                let is_on_edge =
                    |at: &Point| [from.x, to.x].contains(&at.x) || [from.y, to.y].contains(&at.y);
                size.points().map(|offset| corner + offset).filter(is_on_edge).collect()
            }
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
