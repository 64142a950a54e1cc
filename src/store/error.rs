//! Why the store cannot be used, in words that are true and that a player can act on.

use rusqlite::ErrorCode;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the store is damaged")]
    Damaged,
    #[error("the store is from a newer halfblock")]
    Newer,
    #[error("the store is some other program's database")]
    Foreign,
    #[error("the store or its folder is read-only for this user")]
    ReadOnly,
    #[error("the store cannot be opened: {0}")]
    Unreachable(String),
    #[error("another program has the store locked")]
    Locked,
    #[error("the disk is full")]
    Full,
    #[error("the disk does not answer")]
    Slow,
    #[error("the store failed: {0}")]
    Failed(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => Self::ReadOnly,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DiskFull) => Self::Full,
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Unreachable(error.to_string())
    }
}
