//! Removes all that has been recorded on a pack.

use super::schema::Result;
use rusqlite::Connection;

/// Replays go too, because they hold the text of its levels. The `key` must have none of GLOB's
/// special characters.
pub fn remove_pack_records(connection: &Connection, key: &str) -> Result<()> {
    let boards = "SELECT id FROM boards WHERE name GLOB '*/' || ?1 OR name GLOB '*/' || ?1 || '#*'";
    let replays =
        "SELECT id FROM replays WHERE iif(json_valid(header), header ->> '$.pack.key', NULL) = ?1";
    let matches = format!("SELECT id FROM matches WHERE replay IN ({replays})");
    for statement in [
        format!("DELETE FROM results WHERE board IN ({boards})"),
        format!("DELETE FROM boards WHERE id IN ({boards})"),
        format!("DELETE FROM match_players WHERE match IN ({matches})"),
        format!("DELETE FROM matches WHERE id IN ({matches})"),
        format!("DELETE FROM replays WHERE id IN ({replays})"),
        "DELETE FROM ghosts WHERE game GLOB '*/' || ?1".into(),
        "DELETE FROM progress WHERE game GLOB '*/' || ?1".into(),
    ] {
        connection.execute(&statement, [key])?;
    }
    connection.execute("INSERT OR IGNORE INTO chores VALUES ('vacuum')", [])?;
    Ok(())
}
