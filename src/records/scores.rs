//! Scores, and the top tens.

use serde::Serialize;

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
    /// Which of the game's top tens it is in: the name of the mode.
    pub board: String,
}

/// The store's answer to a batch, once that is safe on disk.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tables {
    /// The top ten of every board, best first.
    pub scores: Vec<Score>,
    /// Why nothing is being saved.
    pub trouble: Option<String>,
}

impl Tables {
    pub fn of(&self, game: &str, board: &str) -> impl Iterator<Item = &Score> {
        self.scores.iter().filter(move |score| score.game == game && score.board == board)
    }
}
