//! The tables, and what their columns have in common.

use super::Trouble;
use crate::records::Identity;

pub type Result<T> = std::result::Result<T, Trouble>;

/// Step N takes the schema from version N to N + 1. A released step never changes.
pub const MIGRATIONS: [&str; 2] = [
    "
    CREATE TABLE players (owner TEXT PRIMARY KEY, settings TEXT NOT NULL) STRICT;
    CREATE TABLE progress (
        owner TEXT NOT NULL, game TEXT NOT NULL, level INTEGER NOT NULL,
        PRIMARY KEY (owner, game, level)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY, ticket INTEGER NOT NULL UNIQUE, owner TEXT,
        game TEXT NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL,
        initials TEXT NOT NULL, name TEXT NOT NULL, at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX ranking ON scores (game, score DESC, id);
",
    "
    CREATE TABLE boards (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, version INTEGER NOT NULL, name TEXT NOT NULL,
        week INTEGER NOT NULL, UNIQUE (game, week, version, name)
    ) STRICT;
    -- The least `behind` leads: it is the ticks, or the score negated.
    CREATE TABLE results (
        id INTEGER PRIMARY KEY, board INTEGER NOT NULL, behind INTEGER NOT NULL, owner TEXT,
        name TEXT NOT NULL, initials TEXT NOT NULL, score INTEGER NOT NULL, ticks INTEGER NOT NULL,
        level INTEGER NOT NULL, at INTEGER NOT NULL, replay INTEGER, start INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX results_in_order ON results (board, behind, id);
    CREATE INDEX results_by_name ON results (name, board);
    CREATE INDEX results_by_owner ON results (owner);
    CREATE INDEX results_by_replay ON results (replay);
    -- Counts of like results, so that a rank is found without counting all above it.
    CREATE TABLE bands (
        board INTEGER NOT NULL, band INTEGER NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (board, band)
    ) STRICT, WITHOUT ROWID;
    CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
        INSERT INTO bands VALUES (new.board, new.behind >> 6, 1) ON CONFLICT DO UPDATE SET count = count + 1;
    END;
    CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN
        UPDATE bands SET count = count - 1 WHERE board = old.board AND band = old.behind >> 6;
        DELETE FROM bands WHERE board = old.board AND band = old.behind >> 6 AND count = 0;
    END;
    CREATE TABLE ghosts (
        game TEXT NOT NULL, level INTEGER NOT NULL, name TEXT NOT NULL, version INTEGER NOT NULL,
        ticks INTEGER NOT NULL, track BLOB NOT NULL, UNIQUE (game, level, name)
    ) STRICT;
    CREATE INDEX ghosts_by_name ON ghosts (name);
    CREATE INDEX ghosts_in_order ON ghosts (game, level, version DESC, ticks);
    -- `film` is its size in bytes, and NULL while it has yet to be made.
    CREATE TABLE replays (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, version INTEGER NOT NULL, header TEXT NOT NULL,
        summary TEXT NOT NULL, length INTEGER NOT NULL, closed INTEGER NOT NULL, at INTEGER NOT NULL,
        film INTEGER
    ) STRICT;
    CREATE INDEX replays_by_film ON replays (film, length);
    CREATE TABLE tapes (
        replay INTEGER NOT NULL, at INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (replay, at)
    ) STRICT;
    CREATE TABLE films (replay INTEGER PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
    CREATE TRIGGER replay_removed AFTER DELETE ON replays BEGIN
        DELETE FROM tapes WHERE replay = old.id;
        DELETE FROM films WHERE replay = old.id;
    END;
    CREATE TABLE latest (
        owner TEXT NOT NULL, game TEXT NOT NULL, slot TEXT NOT NULL, replay INTEGER NOT NULL,
        unfinished INTEGER NOT NULL, UNIQUE (owner, game, slot)
    ) STRICT;
    CREATE INDEX latest_by_replay ON latest (replay);
    CREATE TABLE accounts (owner TEXT PRIMARY KEY, name TEXT NOT NULL, keys TEXT NOT NULL) STRICT;
    CREATE TABLE bans (subject TEXT PRIMARY KEY, name TEXT NOT NULL, until INTEGER) STRICT;

    INSERT INTO boards (game, version, name, week) SELECT DISTINCT game, 0, 'campaign', 0 FROM scores;
    INSERT INTO results
        SELECT scores.id, boards.id, -score, owner, scores.name, initials, score, 0, level, at, NULL, 0
        FROM scores JOIN boards USING (game);
    DROP TABLE scores;
",
];

/// The `owner` column's value for a player.
pub fn id(owner: &Identity) -> Option<&str> {
    match owner {
        Identity::Local => Some("local"),
        Identity::Key(fingerprint) => Some(fingerprint),
        Identity::Guest => None,
    }
}
