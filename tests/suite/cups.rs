//! The cup, and parties in any order of coming and going.

use crate::harness::doors::{DOORS, ONLY_DOORS, OPEN, with_doors};
use crate::harness::{Desk, Party, login};
use halfblock::CATALOGUE;
use halfblock::arcade::{
    Cup, JoinError, Lobby, Name, PartyCommand, Phrase, Role, RoomCommand, RoomHandle, Snapshot,
};
use halfblock::console::{RoomRequest, Start};
use halfblock::controls::{PlayerInput, Stroke};
use halfblock::machine::{Button, Rng, Skill};
use halfblock::run::RunSpec;
use halfblock::time::{TICK, Time};
use std::collections::{BTreeMap, BTreeSet};

const NAMES: [&str; 8] = ["ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal"];

#[test]
fn two_at_one_terminal_play_a_cup_from_the_menu_to_its_podium() {
    let mut desk = Desk::with(with_doors(Desk::config()), Start::Menu);
    desk.choose("Cup").choose("Players here").choose("Play");
    for round in 1..=8 {
        // The second player's key, on a shared keyboard.
        desk.wait(5500).keys(&["."]).wait(1000);
        if round < 8 {
            desk.shows(&format!("Cup: round {round} of 8")).shows("+10").choose("Ready");
        }
    }
    desk.shows("P2 wins the cup").shows("80").choose("Another cup").wait(5500);
    desk.keys(&[OPEN]).wait(1000).shows("round 1 of 8");
}

#[test]
fn friends_are_told_who_starts_the_cup_and_who_plays_in_its_next_heat() {
    let mut party = Party::of_doors();
    let friends = &NAMES[..5];
    for name in friends {
        let new_room = Cup::new(ONLY_DOORS, 0, Skill::default()).unwrap().into();
        let den = Name::new("den");
        let request = RoomRequest { name: den, new_room, is_mode_chosen: true, has_options: false };
        party.enter(name, Start::Room(request));
    }
    party["eve"].shows("Waiting for ann to start the cup");
    party["ann"].choose("Start the cup");
    party.wait(3000);
    let count_shown = |party: &Party, text: &str| {
        friends.iter().filter(|&&name| party[name].text().contains(text)).count()
    };
    assert_eq!((count_shown(&party, "you play next"), count_shown(&party, "queue")), (2, 0));
}

/// Has bots play for everybody, who stall, and gives the cup's length and its last room.
fn play_whole_cup(people: usize, bots: usize) -> (Time, Vec<&'static str>, Snapshot) {
    let lobby = Lobby::default();
    let cup = Cup::new(CATALOGUE, bots, Skill::Normal).unwrap();
    let enter = |name: &&str| {
        lobby.join_by_name(Name::new("den"), cup.clone(), true, login(name, 0)).unwrap()
    };
    let members = Vec::from_iter(NAMES[..people].iter().map(enter));
    members[0].send(RoomCommand::Start { bots: true }, Time::ZERO);
    let mut games = Vec::new();
    let mut now = Time::ZERO;
    loop {
        now += 10 * TICK;
        members[0].advance(now);
        let room = members[0].snapshot();
        if room.roster.matches_played as usize == games.len() && !room.run.is_over() {
            games.push(room.run.spec().cartridge.id);
            for member in &members {
                member.send(RoomCommand::Stall(true), now);
            }
        }
        if room.roster.cup.as_ref().unwrap().is_over() {
            return (now, games, room);
        }
        assert!(now < Time::from_secs(20 * 60), "{games:?}");
    }
}

#[test]
fn a_cup_has_every_game_and_everybody_plays_once_in_each_round() {
    for (people, bots) in [(2, 0), (5, 0), (4, 4)] {
        let (length, games, room) = play_whole_cup(people, bots);
        println!("{people} people and {bots} bots: {length:?} for {games:?}");
        assert_eq!(BTreeSet::from_iter(&games).len(), CATALOGUE.len());
        let cup = room.roster.cup.as_ref().unwrap();
        assert_eq!(cup.entrants.len(), people + bots);
        assert!(
            cup.entrants
                .iter()
                .all(|entrant| entrant.gained.is_some()
                    && entrant.points as usize >= cup.games.len())
        );
        assert_eq!(
            games.len() > cup.games.len(),
            people + bots > 4,
            "it has heats only if it must"
        );
    }
}

#[test]
fn a_latecomer_does_not_make_the_cup_longer() {
    let lobby = Lobby::default();
    let cup = Cup::new(ONLY_DOORS, 0, Skill::Normal).unwrap();
    let enter = |name: &&str| {
        lobby.join_by_name(Name::new("den"), cup.clone(), true, login(name, 0)).unwrap()
    };
    let mut members = Vec::from_iter(NAMES[..4].iter().map(enter));
    members[0].send(RoomCommand::Start { bots: true }, Time::ZERO);
    members.push(enter(&NAMES[4]));
    let mut now = Time::ZERO;
    while !members[0].snapshot().roster.cup.as_ref().unwrap().is_over() {
        now += 10 * TICK;
        members[0].advance(now);
    }
    let roster = members[0].snapshot().roster;
    assert_eq!((roster.matches_played, roster.cup.as_ref().unwrap().entrants.len()), (7, 5));
}

fn random_command(member: &RoomHandle, rng: &mut Rng) -> RoomCommand {
    let room = member.snapshot();
    let somebody = Vec::from_iter(room.roster.members().map(|member| member.id));
    let mode = &DOORS.modes[1 + rng.below(2) as usize];
    let people = 1 + rng.below(*mode.seats.end() as u32) as usize;
    let party = match (rng.below(24), member.role(&room)) {
        (0, _) => PartyCommand::ChangeGame(
            RunSpec::new(&DOORS, 0, 0).in_mode(mode).with_players(people, 0).into(),
        ),
        (1, _) => PartyCommand::PlayCup(
            Cup::new(ONLY_DOORS, rng.below(4) as usize, Skill::Easy).unwrap().into(),
        ),
        (2, _) => PartyCommand::SetPrivate(rng.one_in(2)),
        (3, _) if rng.one_in(3) => PartyCommand::Remove(rng.pick(&somebody)),
        (4, _) => PartyCommand::Say(Phrase::Ready),
        (5, _) => PartyCommand::BeginChoosing,
        (6, _) => return RoomCommand::Start { bots: rng.one_in(2) },
        (7, _) => return RoomCommand::Stall(rng.one_in(2)),
        (8..16, Role::Seated(seat)) => {
            let stroke = rng.pick(&[Stroke::Down, Stroke::Up]);
            return RoomCommand::Input(seat, PlayerInput::Stroke(Button::A, stroke));
        }
        _ => return RoomCommand::Rematch,
    };
    RoomCommand::Party(party)
}

#[test]
fn whatever_a_party_does_each_member_has_one_place_and_somebody_leads() {
    let mut matches = 0;
    let mut cup_rounds = 0;
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let lobby = Lobby::default();
        let mut members = BTreeMap::<&str, RoomHandle>::new();
        let mut removed = BTreeSet::new();
        let mut code = None;
        let mut watcher = None;
        let mut now = Time::ZERO;
        let race = RunSpec::of_mode(&DOORS, "race", seed).unwrap();
        members.insert(
            "ann",
            lobby.join_by_name(Name::new("den"), race, true, login("ann", 0)).unwrap(),
        );
        for _ in 0..400 {
            for _ in 0..rng.pick(&[0, 5, 5, 25]) {
                now += 10 * TICK;
                members.values().next().unwrap().advance(now);
            }
            let name = rng.pick(&NAMES);
            match members.remove(name) {
                None => match lobby.join_with_code(
                    Name::new("den"),
                    code.as_deref(),
                    login(name, now.as_secs()),
                ) {
                    Ok(member) => _ = members.insert(name, member),
                    Err(error) => assert!(
                        error == JoinError::Removed && removed.contains(name),
                        "seed {seed}: {error}"
                    ),
                },
                Some(member) if members.is_empty() || !rng.one_in(6) => {
                    let command = random_command(&member, &mut rng);
                    let before = member.snapshot().roster;
                    if let RoomCommand::Party(PartyCommand::Remove(id)) = command {
                        let is_leader =
                            before.leader().is_some_and(|leader| leader.name.as_str() == name);
                        let target = before.members().find(|member| member.id == id).unwrap();
                        if is_leader && target.name.as_str() != name {
                            removed.insert(target.name.to_string());
                        }
                    }
                    member.send(command, now);
                    members.insert(name, member);
                }
                Some(member) if rng.one_in(2) => member.send(RoomCommand::Leave, now),
                Some(dropped) => drop(dropped),
            }
            if rng.one_in(20) {
                lobby.set_draining(rng.one_in(3));
            }
            if rng.one_in(20) {
                watcher = lobby.watch("den", login("~fan", now.as_secs())).ok();
            }
            lobby.sweep(now);
            let room = members.values().next().unwrap().snapshot();
            members.retain(|_, member| !member.is_removed(&room));
            code = Some(room.roster.code.clone());
            assert!(removed.iter().all(|name| !members.contains_key(name.as_str())), "seed {seed}");
            check_places(&members, &room, seed);
            assert!(watcher.as_ref().is_none_or(|watcher| watcher.member(&room).is_none()));
            cup_rounds += room.roster.cup.as_ref().map_or(0, |cup| cup.round);
        }
        matches += members.values().next().unwrap().snapshot().roster.matches_played;
        drop((members, watcher));
        lobby.sweep(now + Time::from_secs(100));
        lobby.sweep(now + Time::from_secs(1000));
        assert!(
            NAMES.iter().all(|name| lobby.rejoin(login(name, 0)).is_none()),
            "seed {seed}: it is not freed"
        );
    }
    assert!(matches > 500 && cup_rounds > 0, "{matches}");
}

fn check_places(members: &BTreeMap<&str, RoomHandle>, room: &Snapshot, seed: u64) {
    let roster = &room.roster;
    let linked = Vec::from_iter(room.linked_players().map(|player| player.name.as_str()));
    assert_eq!(linked.len(), members.len(), "seed {seed}");
    for (name, member) in members {
        assert_eq!(member.member(room).unwrap().name.as_str(), *name, "seed {seed}");
        assert_eq!(
            member.place_in_queue(room).is_some(),
            member.role(room) == Role::Watcher,
            "seed {seed}"
        );
    }
    let names = Vec::from_iter(roster.members().map(|member| member.name.as_str()));
    assert_eq!(
        BTreeSet::from_iter(&names).len(),
        names.len(),
        "seed {seed}: somebody is there twice"
    );
    assert_eq!(roster.seats.len(), room.run.spec().rules_seats(), "seed {seed}");
    assert!(room.is_waiting() || roster.seats.iter().all(Option::is_some), "seed {seed}");
    assert!(
        roster.cup.is_some() || roster.queue.is_empty() || !room.is_open(),
        "seed {seed}: somebody waits beside a free seat"
    );
    assert_eq!(
        roster.leader().is_some(),
        roster.members().any(|member| member.is_here()),
        "seed {seed}"
    );
    assert!(
        roster.cup.as_ref().is_none_or(|cup| cup.entrants.len() <= Cup::MOST_ENTRANTS),
        "seed {seed}"
    );
}
