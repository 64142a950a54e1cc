//! What is wrong with a level file, and where.

/// What is wrong with a level, and where. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub struct Fault {
    /// Of the file.
    pub line: usize,
    /// In characters.
    pub column: usize,
    /// In plain words, with no control characters.
    pub cause: String,
    /// The others that were found with it.
    more: Vec<Fault>,
}

impl Fault {
    /// A fault of a whole line.
    pub(crate) fn on_line(line: usize, cause: impl Into<String>) -> Self {
        Position { line, column: 1 }.fault(cause)
    }

    /// It and the others that were found with it, in the order of the file.
    pub fn all(mut self) -> Vec<Self> {
        let mut all = std::mem::take(&mut self.more);
        all.insert(0, self);
        all
    }

    /// This fault, with `words` before each cause.
    pub(crate) fn prefixed(self, words: &str) -> Self {
        let more = self.more.into_iter().map(|fault| fault.prefixed(words)).collect();
        Self { cause: format!("{words}: {}", self.cause), more, ..self }
    }
}

/// Collects faults, so that a level's maker hears of them all at once.
#[derive(Clone, Debug, Default)]
pub struct Faults(Vec<Fault>);

impl Faults {
    /// Adds `fault`.
    pub fn add(&mut self, fault: Fault) {
        self.0.extend(fault.all());
    }

    /// Gives the value of `result`, or else adds its fault.
    pub fn note<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.add(fault)).ok()
    }

    /// Fails with all of them, if there are any.
    pub fn finish(mut self) -> Result<(), Fault> {
        self.0.sort_by_key(|fault| (fault.line, fault.column));
        self.0.dedup();
        let mut all = self.0.into_iter();
        all.next().map_or(Ok(()), |first| Err(Fault { more: all.collect(), ..first }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1 };

    pub fn right(self, columns: usize) -> Self {
        Self { column: self.column + columns, ..self }
    }

    pub fn fault(self, cause: impl Into<String>) -> Fault {
        // Causes quote the file, which must not be able to drive the terminal that shows them.
        let cause = cause.into().replace(char::is_control, "?");
        Fault { line: self.line, column: self.column, cause, more: Vec::new() }
    }
}
