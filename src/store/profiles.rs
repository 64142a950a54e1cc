//! Players' settings and progress.

use super::Database;
use super::schema::Result;
use crate::records::{Identity, LevelKey, Profile, ProfileChanges, Settings};
use rusqlite::{Connection, OptionalExtension, params};
use serde_json::{Map, Value};

impl Database {
    pub fn profile(&self, player: &Identity) -> Result<Profile> {
        self.profile_with(player, ProfileChanges::default())
    }

    /// What `player` has stored, with what is still `unsaved` laid over it.
    pub(super) fn profile_with(
        &self,
        player: &Identity,
        unsaved: ProfileChanges,
    ) -> Result<Profile> {
        let mut select =
            self.connection.prepare_cached("SELECT settings FROM players WHERE owner = ?")?;
        let json: Option<String> =
            select.query_row([player.owner()], |row| row.get(0)).optional()?;
        let mut settings: Map<String, Value> =
            serde_json::from_str(&json.unwrap_or_default()).unwrap_or_default();
        settings.extend(unsaved.settings);
        let mut progress = unsaved.progress;
        progress.extend(self.rows(
            "SELECT game, level FROM progress WHERE owner = ?",
            [player.owner()],
            |row| Ok(LevelKey { game: row.get(0)?, id: row.get(1)? }),
        )?);
        Ok(Profile { settings: Settings::read(settings), progress })
    }

    /// Whether any progress or ghost is still stored under a digest of its level's file name, as
    /// store version 2 had them.
    pub fn has_levels_known_by_file_name(&self) -> Result<bool> {
        let select = "SELECT EXISTS (SELECT 1 FROM levels_known_by_file_name)";
        Ok(self.connection.query_row(select, [], |row| row.get(0))?)
    }

    /// Moves such records to the ids that their levels have now, each given after its old key.
    pub fn move_levels_known_by_file_name(&mut self, new_ids: &[(LevelKey, u32)]) -> Result<()> {
        let transaction = self.begin_writing()?;
        for (LevelKey { game, id }, new_id) in new_ids {
            let forget = "DELETE FROM levels_known_by_file_name WHERE game = ? AND level = ?";
            if transaction.execute(forget, params![game, id])? > 0 {
                for table in ["progress", "ghosts"] {
                    let update = format!(
                        "UPDATE OR IGNORE {table} SET level = ? WHERE game = ? AND level = ?"
                    );
                    transaction.execute(&update, params![new_id, game, id])?;
                }
            }
        }
        Ok(transaction.commit()?)
    }
}

pub fn save_profile(connection: &Connection, owner: &str, changes: &ProfileChanges) -> Result<()> {
    connection.execute(
        "INSERT INTO players VALUES (?1, ?2)
         ON CONFLICT (owner) DO UPDATE
         SET settings = json_patch(iif(json_valid(settings), settings, '{}'), ?2)",
        params![owner, Value::from(changes.settings.clone()).to_string()],
    )?;
    for LevelKey { game, id } in &changes.progress {
        connection
            .execute("INSERT OR IGNORE INTO progress VALUES (?, ?, ?)", params![owner, game, id])?;
    }
    Ok(())
}
