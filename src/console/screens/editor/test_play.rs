//! Playing the level that is being edited, from its start or from the cursor.

use super::actions::Test;
use super::draft::Draft;
use super::state::Editor;
use crate::console::context::Context;
use crate::console::ui::Command;
use crate::machine::{Fault, Point, Rect, Size};
use crate::run::CheckedLevel;

/// How many tiles from the cursor a test may start, where the player cannot start at the cursor.
const START_REACH: i32 = 4;

impl Editor {
    pub(super) fn test(&self, test: Test, cx: &Context) -> Command {
        let check = |draft: &Draft| {
            CheckedLevel::read(&draft.text, cx.player.config.catalogue, Some(self.cartridge))
        };
        let seed = cx.now.as_millis() as u64;
        match (check(&self.draft), test) {
            (Err(Fault { cause, .. }), _) => {
                Command::notify(format!("It cannot be played yet: {cause}"))
            }
            (Ok(level), Test::FromStart) => Command::TestLevel(level.spec(seed)),
            (Ok(level), Test::ByPilot) => Command::TestLevel(level.spec(1).into_demo()),
            (Ok(_), Test::FromCursor) => {
                match self.starts_near_cursor().find_map(|draft| check(&draft).ok()) {
                    Some(level) => Command::TestLevel(level.spec(seed)),
                    None => Command::notify("There is no place to start near the cursor"),
                }
            }
        }
    }

    /// The level with its start on each empty tile near the cursor. The nearest come first, and of
    /// those the lowest, because a player may need a floor.
    fn starts_near_cursor(&self) -> impl Iterator<Item = Draft> {
        let around = Rect::at(self.cursor, Size::new(1, 1)).grown(START_REACH);
        let mut places = Vec::from_iter(around.points());
        places.sort_by_key(|&at: &Point| ((at - self.cursor).manhattan_length(), -at.y));
        let start = self.draft.start();
        places.into_iter().filter_map(move |at| {
            let (start_at, mark) = start?;
            let is_empty = self.draft.level.tile(at) == Some(self.cartridge.schema.empty());
            (is_empty || at == start_at).then(|| self.draft.painted(&[at], mark))
        })
    }
}
