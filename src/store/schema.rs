//! The tables, and what their columns have in common.

use super::StoreError;
use crate::records::ReplayId;
use rusqlite::types::Type;
use rusqlite::{Connection, Params, Row};

pub type Result<T> = std::result::Result<T, StoreError>;

/// Step N takes the schema from version N to N + 1. A released step never changes.
///
/// An older console may have the store open while it is upgraded. So a new step only adds tables,
/// and leaves every statement of the earlier releases valid.
pub const MIGRATIONS: [&str; 3] = [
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
    "
    -- The owner of each run that has been continued.
    CREATE TABLE leases (replay INTEGER PRIMARY KEY, number INTEGER NOT NULL, at INTEGER NOT NULL) STRICT;
    -- The names in each replay's summary. Films that are made from now on have no names in them.
    CREATE TABLE replay_names (
        replay INTEGER NOT NULL, name TEXT NOT NULL, is_in_film INTEGER NOT NULL, PRIMARY KEY (replay, name)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX replay_names_by_name ON replay_names (name);
    -- Names that have gone, and that older films still show.
    CREATE TABLE names_to_blank (replay INTEGER NOT NULL, name TEXT NOT NULL, UNIQUE (replay, name)) STRICT;
    CREATE TRIGGER replay_references_removed AFTER DELETE ON replays BEGIN
        DELETE FROM names_to_blank WHERE replay = old.id;
        DELETE FROM replay_names WHERE replay = old.id;
        DELETE FROM latest WHERE replay = old.id;
    END;
    INSERT OR IGNORE INTO replay_names
        SELECT replays.id, seat.value ->> 0, TRUE FROM replays, json_each(summary, '$.seats') AS seat
        WHERE seat.value ->> 0 != '';
    CREATE TABLE ban_reasons (subject TEXT PRIMARY KEY, reason TEXT NOT NULL) STRICT;
    -- What a server's admins have set: its notice, whether it takes guests, and its events.
    CREATE TABLE server_state (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
    CREATE TABLE matches (
        id INTEGER PRIMARY KEY, replay INTEGER NOT NULL UNIQUE, at INTEGER NOT NULL, room TEXT, event TEXT,
        is_private INTEGER NOT NULL, game TEXT NOT NULL, mode TEXT NOT NULL, title TEXT NOT NULL
    ) STRICT;
    CREATE TABLE match_players (
        match INTEGER NOT NULL, place INTEGER NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL,
        is_bot INTEGER NOT NULL, bot_took_over INTEGER NOT NULL, owner TEXT, is_listed INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX match_players_by_match ON match_players (match);
    CREATE INDEX match_players_by_name ON match_players (name);
    CREATE TABLE allowed_names (name TEXT PRIMARY KEY) STRICT;
    -- Work that is left for the next clean stop.
    CREATE TABLE chores (name TEXT PRIMARY KEY) STRICT;
    -- The last release left traces of the profiles that it erased.
    INSERT INTO chores SELECT 'vacuum' WHERE EXISTS (SELECT 1 FROM accounts);
    -- Levels of packs, whose records move to a digest of the level once its file has been read.
    CREATE TABLE levels_known_by_file_name (game TEXT NOT NULL, level INTEGER NOT NULL) STRICT;
    INSERT INTO levels_known_by_file_name
        SELECT game, level FROM progress WHERE instr(game, '/')
        UNION SELECT game, level FROM ghosts WHERE instr(game, '/');

    -- What a console of the first release writes here goes on to its board. Each ticket is one run.
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY, ticket INTEGER NOT NULL UNIQUE, owner TEXT,
        game TEXT NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL,
        initials TEXT NOT NULL, name TEXT NOT NULL, at INTEGER NOT NULL
    ) STRICT;
    CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
        INSERT INTO boards SELECT NULL, new.game, 0, 'campaign', 0
            WHERE NOT EXISTS (SELECT 1 FROM boards WHERE game = new.game AND week = 0 AND version = 0);
        DELETE FROM results WHERE name = new.name AND start = new.ticket & 0xffffffff AND replay ISNULL;
        INSERT INTO results
            SELECT NULL, id, -new.score, new.owner, new.name, new.initials, new.score, 0, new.level, new.at,
                NULL, new.ticket & 0xffffffff
            FROM boards WHERE game = new.game AND week = 0 AND version = 0;
        DELETE FROM scores WHERE id = new.id;
    END;
",
];

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

pub fn from_json<T: serde::de::DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}

/// Runs a `statement` that returns a column of replays' ids, and gives those that are not NULL.
pub fn replay_ids(
    connection: &Connection,
    statement: &str,
    values: impl Params,
) -> Result<Vec<ReplayId>> {
    let mut statement = connection.prepare_cached(statement)?;
    let mut ids = Vec::new();
    for id in statement.query_map(values, |row| row.get::<_, Option<i64>>(0))? {
        ids.extend(id?.map(ReplayId));
    }
    Ok(ids)
}
