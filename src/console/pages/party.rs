//! A shared room as a party: who is in it, how to join it, and what its leader can do.

use super::cup_setup::CupSetup;
use super::invite::invite_item;
use super::lineup::Lineup;
use super::menu::GameMenu;
use super::phrases::phrases_item;
use crate::arcade::{MemberId, PartyCommand, Role, RoomCommand, RoomPlayer, Snapshot};
use crate::console::context::{Context, GameContext};
use crate::console::paint::Card;
use crate::console::paint::theme::GOOD;
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, PageKind, navigate_items};
use ratatui::text::Line;

/// The command that a friend can paste to join `room`. It keeps a line to itself if it can.
pub fn join_lines(room: &Snapshot, card: &mut Card, cx: &Context) -> Vec<Line<'static>> {
    let Some(name) = room.roster.name.as_ref().filter(|_| room.roster.event().is_none()) else {
        return Vec::new();
    };
    // A name that starts with a dash would be taken for an option.
    let separator = if name.as_str().starts_with('-') { " --" } else { "" };
    let mut line = format!("ssh -t {} join{separator} {name}", cx.player.config.ssh_target);
    if room.roster.is_private() {
        line += &format!(" {}", room.roster.code);
    }
    card.width = card.width.max(Card::new("", line.len() as u16, cx.size).width);
    card.tinted_prose(&line, GOOD)
}

/// Asks for the next match, if the player can.
pub fn rematch_item(label: &str, game: &GameContext) -> Option<Item> {
    let takes_part = game.role == Role::Owner || game.member.is_some();
    let has_asked = game.own_member().is_some_and(|member| member.wants_rematch);
    let item = Item::new(label, Command::Room(RoomCommand::Rematch));
    (takes_part && game.room.roster.allows_next_match(&game.room.run))
        .then(|| item.with_note(if has_asked { "waiting" } else { "" }))
}

pub fn next_match_footer(game: &GameContext) -> String {
    let room = &game.room;
    if room.roster.is_draining {
        "The arcade is about to restart".into()
    } else if let Some(leader) = room.roster.leader()
        && room.roster.is_leader_choosing()
        && !game.is_leader()
    {
        format!("{} is choosing", leader.name)
    } else if room.roster.next_match_at.is_some() {
        "The next match starts soon".into()
    } else if game.is_leader() {
        "You can change the game".into()
    } else if let Some(leader) = room.roster.leader() {
        format!("{} can change the game", leader.name)
    } else {
        String::new()
    }
}

/// What a member of a shared room can do there, besides playing.
pub fn party_items(cx: &Context, game: &GameContext) -> Vec<Item> {
    let mut items = Vec::new();
    if game.member.is_none() {
        return items;
    }
    if game.is_leader() && !game.room.roster.is_draining {
        let hold = || Command::party(PartyCommand::BeginChoosing);
        items.push(Item::new(
            "Change the game",
            hold().then(Command::open(Lineup::for_party(game, cx))),
        ));
        if let Some(setup) =
            CupSetup::for_party(game, cx).filter(|_| game.room.roster.cup.is_none())
        {
            items.push(Item::new("Play the cup", hold().then(Command::open(setup))));
        }
    }
    items.push(phrases_item());
    if game.room.roster.event().is_none() {
        let count = game.room.linked_players().count();
        let page = GameMenu::new(PageKind::Plain, card, members_items);
        items.push(Item::new("The room", Command::open(page)).with_note(format!("{count} here")));
    }
    items
}

fn card(cx: &Context, GameContext { room, .. }: &GameContext) -> Card {
    let name = room.roster.name.as_ref().map(ToString::to_string).unwrap_or_default();
    let mut card =
        Card::new(format!("Room {name}"), Card::MEDIUM, cx.size).with_text("A friend joins with:");
    let join = join_lines(room, &mut card, cx);
    card.lines.extend(join);
    if !room.roster.is_private() && !room.is_watchable() {
        return card.with_text(
            "A player is hidden or allows no watchers, so the room is closed while its seats are full.",
        );
    }
    card
}

fn describe(member: &RoomPlayer, room: &Snapshot) -> String {
    let mut notes = Vec::new();
    if room.roster.leader().is_some_and(|leader| leader.id == member.id) {
        notes.push("leader".into());
    }
    if !member.is_linked() {
        notes.push("away".into());
    } else if room.roster.queue.iter().any(|waiting| waiting.id == member.id) {
        notes.push("waiting".into());
    }
    notes.push(format!("{} won", member.wins));
    notes.join(", ")
}

fn members_items(cx: &Context, game: &GameContext, _: Nav) -> Vec<Item> {
    let roster = &game.room.roster;
    let mut items = Vec::from_iter(invite_item(cx, game));
    if game.is_leader() {
        let toggle = Command::party(PartyCommand::SetPrivate(!roster.is_private()));
        items.push(Item::switch("Private", roster.is_private(), toggle));
    }
    for member in roster.members() {
        let command = if game.is_leader() && Some(member.id) != game.member {
            Command::open(Removal { member: member.id, name: member.name.to_string(), cursor: 0 })
        } else {
            Command::Redraw
        };
        items
            .push(Item::new(member.name.as_str(), command).with_note(describe(member, &game.room)));
    }
    items.push(Item::back());
    items
}

/// Asks the leader again, because rows move as people come and go.
struct Removal {
    member: MemberId,
    name: String,
    cursor: usize,
}

impl InputHandler for Removal {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        navigate_items(self.items(cx, nav), &mut self.cursor, nav)
    }
}

impl Page for Removal {
    fn card(&self, cx: &Context) -> Card {
        Card::new(self.name.clone(), Card::NARROW, cx.size)
            .with_text("They cannot come back under this name. A private room gets a new code.")
    }

    fn items(&self, _: &Context, _: Nav) -> Vec<Item> {
        let remove = Command::party(PartyCommand::Remove(self.member)).then(Command::Close);
        vec![Item::back(), Item::new(format!("Remove {}", self.name), remove)]
    }

    fn cursor(&self) -> usize {
        self.cursor
    }
}
