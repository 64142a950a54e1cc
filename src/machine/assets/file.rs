//! An asset file, a place in one, and a fault at such a place.

/// One file of assets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AssetFile {
    /// What to call it in an error.
    pub path: &'static str,
    /// Its contents.
    pub text: &'static str,
}

/// What is wrong with an asset file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}:{line}: {cause}")]
pub struct AssetError {
    /// The file.
    pub path: &'static str,
    /// Counts from 1.
    pub line: usize,
    /// In plain words.
    pub cause: String,
}

/// A line of an asset file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub path: &'static str,
    pub line: usize,
}

impl Location {
    pub fn error(self, cause: impl Into<String>) -> AssetError {
        AssetError { path: self.path, line: self.line, cause: cause.into() }
    }

    #[track_caller]
    pub fn panic(self, cause: impl Into<String>) -> ! {
        panic!("{}", self.error(cause))
    }
}
