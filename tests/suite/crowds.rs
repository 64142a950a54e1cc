//! More than two: bots, queues, tallies, the arena, and seats that outlive a link.

use crate::harness::{
    CTRL_C, DOWN, Desk, Kind, RIGHT, Server, Term, halfblock, in_mode, login, online, outcome,
    room_request,
};
use halfblock::CATALOGUE;
use halfblock::arcade::{Lobby, Name, Role, RoomCommand, RoomHandle};
use halfblock::console::{Event, Start};
use halfblock::controls::{JoypadButton, JoypadChange, JoypadEvent};
use halfblock::machine::{Rng, Seat, Size};
use halfblock::run::RunSpec;
use halfblock::time::Time;
use std::collections::{BTreeMap, BTreeSet};

fn den(spec: &RunSpec) -> Start {
    room_request(Name::new("den"), spec.clone())
}

fn role(member: &RoomHandle) -> Role {
    member.role(&member.snapshot())
}

#[test]
fn every_mode_can_be_played_alone_and_its_bots_are_labelled() {
    for (&game, mode) in
        CATALOGUE.iter().flat_map(|game| game.modes.iter().map(move |mode| (game, mode)))
    {
        let most = *mode.seats.end();
        for bots in [1, most.min(8) - 1].into_iter().filter(|_| most > 1) {
            let mut desk =
                Desk::new(Start::Play(in_mode(game.id, mode.name).with_players(1, bots)));
            desk.wait(4000).shows("bot#").wait(8000);
            desk.emulator.assert_shows(desk.console.cells());
        }
    }
}

#[test]
fn the_menu_sets_up_a_game_with_bots_and_it_keeps_a_tally() {
    let mut desk = Desk::new(Start::Menu);
    desk.choose("Snake").choose("Duel").keys(&[DOWN, crate::harness::LEFT]).choose("Play");
    desk.wait_for(" wins!").shows("match 1").wait(1000).choose("Rematch");
    desk.hides("wins!").wait_for(" wins!").shows("match 2");
    assert!(
        desk.text().lines().any(|row| row.contains("bot#") && row.contains("     2 ")),
        "{}",
        desk.text()
    );
}

#[test]
fn four_at_one_terminal_have_a_view_and_controls_each() {
    let picture = |keys: &[&str], pads: &[u8]| {
        let mut desk = Desk::new(Start::Play(in_mode("raybox", "co-op").with_players(4, 0)));
        let press = |desk: &mut Desk, pad, button, down| {
            desk.event(Event::Joypad(JoypadEvent {
                pad,
                change: JoypadChange::Button(button, down),
            }));
        };
        desk.shows("Two joypads are needed");
        for pad in 0..2 {
            press(&mut desk, pad, JoypadButton::North, false);
        }
        desk.wait(3000).shows("P3").shows("P4").keys(keys);
        for &pad in pads.iter() {
            press(&mut desk, pad, JoypadButton::Right, true);
        }
        desk.wait(400).emulator.cells()
    };
    let quiet = picture(&[""], &[]);
    // The quarter that changes most is the one whose player has turned.
    let turned = |cells: Vec<_>| {
        let changed = |quarter| {
            (0..80 * 24)
                .filter(|&at| cells[at] != quiet[at] && at / 960 * 2 + at % 80 / 40 == quarter)
                .count()
        };
        (0..4).max_by_key(|&quarter| changed(quarter)).unwrap()
    };
    let all =
        [picture(&["d"], &[]), picture(&[RIGHT], &[]), picture(&[""], &[1]), picture(&[""], &[0])];
    assert_eq!(all.map(turned), [0, 1, 2, 3]);
}

#[test]
fn the_maker_alone_can_start_early_with_bots_or_without() {
    let spec = in_mode("specbong", "race").with_players(4, 0);
    for (choice, has_bots) in [("Start with bots", true), ("Start with 2 players", false)] {
        let online = online();
        let [mut ann, mut bob] =
            ["ann", "bob"].map(|name| Desk::on_server(&online, name, den(&spec)));
        bob.wait(100).shows("Waiting for more players").hides("Start with");
        ann.wait(100).choose(choice).shows("Round 1 of 3");
        assert_eq!(bob.wait(600).hides("Waiting").text().contains("bot#"), has_bots);
        Desk::on_server(&online, "cat", den(&spec)).wait(100).shows(if has_bots {
            "cat 0"
        } else {
            "queue #1"
        });
    }
}

#[test]
fn a_seat_is_kept_for_five_minutes_and_then_goes_to_the_queue() {
    for (seconds, is_back) in [(299, true), (301, false)] {
        let lobby = Lobby::default();
        let spec = in_mode("onslaught", "co-op");
        let enter = |name, at| {
            lobby.join_by_name(Name::new("den"), spec.clone(), true, login(name, at)).unwrap()
        };
        let [ann, bob, cat] = ["ann", "bob", "cat"].map(|name| enter(name, 0));
        drop(ann);
        assert_eq!(bob.snapshot().taken_seat(Seat::FIRST).unwrap().name.as_str(), "ann#bot");
        assert!(bob.snapshot().is_running() && role(&cat) == Role::Watcher);
        let ann = enter("ann", seconds);
        assert_eq!(role(if is_back { &ann } else { &cat }), Role::Seated(Seat::FIRST));
    }
}

#[test]
fn a_full_arena_opens_another_and_bots_make_way() {
    let lobby = Lobby::default();
    let arena = in_mode("snake", "arena").with_players(64, 0);
    let mut members = Vec::new();
    for count in 1..=65 {
        members
            .push(lobby.quick_play(arena.clone(), true, login(&format!("p{count}"), 0)).unwrap());
        let seated = members[0].snapshot().roster.taken_seats().count();
        assert_eq!(seated, count.clamp(8, 64));
    }
    assert!(members.iter().all(|member| matches!(role(member), Role::Seated(_))));
    assert_eq!(
        Vec::from_iter(lobby.listings().iter().map(|listing| listing.player_count)),
        [1, 64]
    );
}

#[test]
fn in_any_order_of_coming_and_going_each_has_one_place_and_a_kept_seat_is_its_owners() {
    let specs = [
        in_mode("snake", "duel").with_players(3, 1),
        in_mode("raybox", "deathmatch").with_players(4, 0),
    ];
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let lobby = Lobby::default();
        let spec = &specs[seed as usize % 2];
        let (mut members, mut kept) = (BTreeMap::<&str, RoomHandle>::new(), BTreeMap::new());
        let mut second = 0;
        let mut first_rounds = 0;
        let enter = |name, second| {
            lobby.join_by_name(Name::new("den"), spec.clone(), true, login(name, second)).unwrap()
        };
        // One stays throughout, so that it is the same room.
        let host = enter("host", 0);
        for _ in 0..150 {
            second += rng.pick(&[0, 1, 1, 2, 100]);
            let name = rng.pick(&["a", "b", "c", "d", "e", "f"]);
            let now = Time::from_secs(second);
            host.advance(now);
            match (members.remove(name), rng.below(5)) {
                (None, _) => {
                    let member = enter(name, second);
                    if let Some((seat, _)) = kept.remove(name).filter(|&(_, at)| second < at + 300)
                    {
                        assert_eq!(role(&member), seat, "seed {seed}");
                    }
                    members.insert(name, member);
                }
                (Some(member), 0) => member.send(RoomCommand::Leave, now),
                (Some(member), 1)
                    if role(&member) != Role::Watcher && !member.snapshot().is_waiting() =>
                {
                    kept.insert(name, (role(&member), second));
                }
                (Some(member), choice) => {
                    let commands = [
                        RoomCommand::Rematch,
                        RoomCommand::Stall(rng.one_in(2)),
                        RoomCommand::Start { bots: true },
                    ];
                    [&member, &host][rng.below(2) as usize]
                        .send(commands[choice as usize % 3].clone(), now);
                    members.insert(name, member);
                }
            }
            lobby.sweep(now);
            let room = host.snapshot();
            let everybody = || members.values().chain([&host]);
            let seats = Vec::from_iter(everybody().filter_map(|member| {
                if let Role::Seated(seat) = member.role(&room) { Some(seat) } else { None }
            }));
            let queued =
                everybody().filter(|member| member.place_in_queue(&room).is_some()).count();
            assert_eq!(
                BTreeSet::from_iter(&seats).len() + queued,
                members.len() + 1,
                "seed {seed}"
            );
            assert!(seats.len() <= spec.people() && room.roster.watchers == queued);
            assert!(queued == 0 || !room.is_open(), "nobody waits beside a free seat");
            assert!(room.is_waiting() || room.roster.taken_seats().count() >= spec.bots.max(2));
            assert!(first_rounds <= room.roster.matches_played);
            first_rounds = room.roster.matches_played;
        }
        drop((members, host));
        lobby.sweep(Time::from_secs(second + 301));
        assert!(lobby.rejoin(login("host", second)).is_none(), "the room has been freed");
    }
}

#[test]
fn six_friends_share_an_arena_at_mixed_sizes_and_caps_and_one_comes_back() {
    let server = Server::start("");
    let friends = [
        ("ann", "play snake --mode arena", 80, 24),
        ("bob", "quick", 120, 40),
        ("~cat", "play snake --mode arena --hz 17", 60, 18),
        ("dan", "play snake --mode arena --hz 25 --view ascii", 200, 55),
        ("eve", "play snake --mode arena --colors mono", 80, 24),
        ("fay", "quick", 100, 30),
    ];
    let mut terms = friends.map(|(user, command, w, h)| {
        let term = Term::with(server.ssh(user, "-t", command), Size::new(w, h), Kind::Plain);
        term.expect(&format!("{user} "));
        term
    });
    let gus = server.visit("gus", "");
    gus.choose("Lobby").expect(" and 5 more");
    terms[0].signal(rustix::process::Signal::KILL);
    terms[0].wait();
    gus.expect(" and 4 more");
    terms[1].moving(20);
    server.visit("ann", "").expect("Your place has been kept").expect("ann ").send(CTRL_C);
}

#[test]
fn a_line_up_that_cannot_be_is_refused() {
    let folder = tempfile::TempDir::new().unwrap();
    for (line, cause) in [
        ("play snake --mode arena --players 5", "at most 4 can play at one terminal"),
        ("play onslaught --players 2 --bots 3", "5 cannot play onslaught that way"),
        ("play snake --mode endless --bots 1", "2 cannot play snake that way"),
    ] {
        assert!(outcome(halfblock(folder.path(), line)).2.contains(cause), "{line}");
    }
}

#[test]
fn a_result_stays_the_winners_when_the_seat_changes_hands() {
    let online = online();
    let spec = in_mode("snake", "duel").with_players(1, 1);
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| Desk::on_server(&online, name, den(&spec)));
    ann.wait_for("wins!").wait(1000).choose("Main menu");
    bob.wait(1000).shows("Rematch").shows("  ann  ");
}
