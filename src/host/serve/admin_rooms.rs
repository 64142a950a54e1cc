//! `admin rooms` and `admin drain`.

use super::server::Server;
use crate::arcade::{Name, Snapshot};
use crate::text::{padded, printable};

fn line(room: &Snapshot) -> String {
    let roster = &room.roster;
    let name = roster.name.as_ref().map_or("", Name::as_str);
    let state = if room.is_waiting() {
        "waiting"
    } else if room.run.is_over() {
        "between matches"
    } else {
        "playing"
    };
    let privacy = if roster.is_private() { ", private" } else { "" };
    let members =
        Vec::from_iter(room.linked_players().map(|member| member.name.as_str())).join(", ");
    format!("{}  {}, {state}{privacy}: {members}\n", padded(name, 10), room.title())
}

pub fn list(server: &Server) -> String {
    let rooms = server.online.lobby.shared_rooms();
    if rooms.is_empty() {
        "No room is open.\n".into()
    } else {
        printable(&String::from_iter(rooms.iter().map(line)))
    }
}

/// Lets no new match start, and says which have yet to finish.
pub fn drain(server: &Server) -> String {
    let lobby = &server.online.lobby;
    lobby.set_draining(true);
    server.storage.expect_stop(true);
    // Partners can continue their run after a restart, and a world that is not recorded never ends.
    let is_unfinished_match = |room: &Snapshot| {
        room.is_running() && room.run.spec().mode.is_versus() && room.run_id.is_some()
    };
    let mut rooms = lobby.shared_rooms();
    rooms.retain(is_unfinished_match);
    let lines = String::from_iter(rooms.iter().map(line));
    printable(&format!("No new match starts. Matches still being played: {}\n{lines}", rooms.len()))
}
