//! Scores, and the top tens.

use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    /// Identifies one game, so that saving it again changes its row.
    #[serde(skip)]
    pub ticket: i64,
    pub game: String,
    pub score: u32,
    /// The level reached, counted from 1.
    pub level: u32,
    pub initials: String,
    pub name: String,
    /// As in 2027-01-31, in UTC. The store fills it in.
    pub date: String,
    /// Which of the game's top tens it is in: the name of the mode, and after a `/` any pack's.
    pub board: String,
}

/// The store's answer to a batch, once that is safe on disk.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tables {
    /// The top ten of every board, in the order of games and boards, and best first.
    pub scores: Arc<[Score]>,
    /// Why nothing is being saved.
    pub trouble: Option<String>,
}

impl Tables {
    pub fn of(&self, game: &str, board: &str) -> std::slice::Iter<'_, Score> {
        let order = |score: &Score| (&*score.game, &*score.board).cmp(&(game, board));
        let rest = &self.scores[self.scores.partition_point(|it| order(it).is_lt())..];
        rest[..rest.partition_point(|it| order(it).is_eq())].iter()
    }
}
