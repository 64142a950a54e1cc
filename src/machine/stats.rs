//! A seat's score and lives, which it takes from one level to the next.

/// When points earn a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExtraLives {
    /// Each multiple of this score earns one.
    pub every: u32,
    /// None is earned by a player who has this many.
    pub most: u8,
}

/// One seat's score and lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stats {
    /// The points so far.
    pub score: u32,
    /// Including the one in play.
    pub lives: u8,
    /// The assist that makes [`Self::lose_life`] cost nothing.
    pub endless_lives: bool,
}

impl Stats {
    /// The start of a run.
    pub const START: Self = Self { score: 0, lives: 3, endless_lives: false };

    /// Adds to the score, and says whether that earned a life.
    pub fn award(&mut self, points: u32, extra: Option<ExtraLives>) -> bool {
        let before = self.score;
        self.score = before.saturating_add(points);
        let earned = extra.is_some_and(|ExtraLives { every, most }| {
            self.score / every > before / every && self.lives < most
        });
        self.lives += u8::from(earned);
        earned
    }

    /// Takes a life, unless they are endless.
    pub fn lose_life(&mut self) {
        self.lives = self.lives.saturating_sub(u8::from(!self.endless_lives));
    }
}
