//! Rooms that outlive their games, private rooms, and the matches that are kept.

use crate::harness::doors::{DOORS, OPEN};
use crate::harness::{DOWN, ENTER, ESC, Party, RIGHT, game, in_mode, online, room_request};
use halfblock::arcade::{Access, JoinError, Name, NewRoom};
use halfblock::console::{Console, Load, RoomRequest, Start};
use halfblock::machine::Size;
use halfblock::records::{Account, MatchRecord, MatchViewer};
use halfblock::replay::LastRun;
use halfblock::run::RunSpec;
use halfblock::time::Time;

fn race(people: usize) -> RunSpec {
    RunSpec::of_mode(&DOORS, "race", 1).unwrap().with_players(people, 0)
}

fn den(spec: RunSpec) -> Start {
    room_request(Name::new("den"), spec)
}

fn private_den(spec: RunSpec) -> Start {
    let new_room = NewRoom { access: Access::Private, ..spec.into() };
    Start::Room(RoomRequest {
        name: Name::new("den"),
        new_room,
        is_mode_chosen: true,
        has_options: false,
    })
}

fn join(code: Option<&str>) -> Start {
    Start::Join { room: Name::new("den"), code: code.map(String::from) }
}

fn refusal(party: &Party, name: &str, start: Start) -> JoinError {
    Console::new(party.config(name), start, party.now).err().expect("it is refused")
}

fn code_of_den(party: &Party, name: &str) -> String {
    party[name].text().split_once("join den ").unwrap().1[..6].into()
}

/// Ann and Bob in a private room that plays `spec`, and its code.
fn private_pair(spec: RunSpec) -> (Party, String) {
    let mut party = Party::of_doors();
    party.enter("ann", private_den(spec));
    let code = code_of_den(&party, "ann");
    party.enter("bob", join(Some(&code)));
    (party, code)
}

/// Has `winner` win the match that is about to begin, and waits until its result takes keys.
fn win<'a>(party: &'a mut Party, winner: &str) -> &'a mut Party {
    party.wait(3000)[winner].press(OPEN);
    party.wait(1000).all_show(&format!("{winner} wins!"))
}

fn matches_for(party: &Party, viewer: MatchViewer<'static>) -> Vec<MatchRecord> {
    party.storage.flush(30).unwrap();
    party.storage.store.wait_for(move |database| database.matches(viewer, 100)).unwrap()
}

#[test]
fn the_leader_changes_the_game_and_players_queue_and_watchers_come_along() {
    let mut party = Party::of_real_games();
    party.enter("ann", den(in_mode("snake", "duel"))).shows("ssh -t -p 2222 example.org join den");
    party.enter("bob", join(None));
    party.enter("cat", join(None)).shows("queue #1");
    party.enter("eve", Start::Watch("den".into()));
    party["bob"].keys(&[ESC]).hides("Change the game").keys(&[ESC]);
    party["ann"]
        .keys(&[ESC])
        .choose("Change the game")
        .keys(&[DOWN, RIGHT])
        .shows("Onslaught")
        .choose("Play");
    party.all_show("Level 1: Sunday Drivers");
    party["cat"].hides("queue").shows("fire");
    party["eve"].shows("cat").hides("fire");
    assert_eq!(party.online.activities()[1].doing, "playing Onslaught co-op");
    party.hang_up("ann")["bob"].keys(&[ESC]).shows("Change the game");
}

#[test]
fn the_loser_makes_way_for_the_queue_and_the_tally_follows_each_player() {
    let mut party = Party::of_doors();
    for name in ["ann", "bob", "cat"] {
        party.enter(name, den(race(2)));
    }
    win(&mut party, "bob").all_show("Next: cat in place of ann");
    // The loser need not agree.
    party["cat"].choose("Rematch");
    party.wait(10_000)["ann"].shows("queue #1");
    win(&mut party, "cat")["cat"].choose("Rematch");
    party.wait(10_000)["bob"].shows("queue #1");
    win(&mut party, "cat")["cat"].choose("Rematch");
    party.wait(10_000);
    win(&mut party, "bob")["bob"]
        .choose("The room")
        .shows("bob")
        .shows("2 won")
        .shows("leader, waiting, 0 won");
}

/// Ann, who leads, has just lost a race for two to Bob, while Cat queued.
fn party_after_a_race() -> Party {
    let mut party = Party::of_doors();
    for name in ["ann", "bob", "cat"] {
        party.enter(name, den(race(2)));
    }
    win(&mut party, "bob");
    party
}

#[test]
fn a_change_of_game_keeps_the_seats_and_the_winner_and_the_others_see_why_they_wait() {
    let mut party = party_after_a_race();
    party["ann"].choose("Change the game");
    party.wait(200)["cat"].shows("ann is choosing");
    party.wait(46_000)["cat"].hides("is choosing");
    party["ann"].choose("Play");
    party.wait(200)["ann"].shows("queue #1");
    for name in ["bob", "cat"] {
        party[name].shows("Ready").hides("queue");
    }
}

#[test]
fn esc_on_a_result_does_not_give_up_a_place_in_the_room() {
    let mut party = party_after_a_race();
    party["cat"].keys(&[ESC, ESC]).shows("► Main menu");
    party.all_show("Next: cat in place of ann");
}

#[test]
fn somebody_who_sits_down_after_a_match_is_not_named_in_it() {
    let mut party = party_after_a_race();
    party["ann"].choose("Main menu");
    let hud = |party: &Party| party["bob"].text().lines().next().unwrap().to_owned();
    assert!(hud(party.wait(200)).contains("ann") && !hud(&party).contains("cat"));
    party["bob"].choose("Watch the replay").wait_for("F save");
    assert!(hud(&party).contains("ann") && !hud(&party).contains("cat"));
}

#[test]
fn the_lead_comes_back_after_a_dropped_link_but_not_after_leaving() {
    let mut party = party_after_a_race();
    party.hang_up("ann")["cat"].shows("bob can change the game");
    party.enter("ann", Start::Menu);
    party["cat"].shows("ann can change the game");
    party["ann"].wait(1000).choose("Main menu");
    party.enter("ann", join(None));
    party["cat"].shows("bob can change the game");
}

#[test]
fn shutting_out_watchers_leaves_the_queue_in_the_room() {
    let mut party = Party::of_doors();
    for name in ["ann", "bob", "cat"] {
        party.enter(name, den(race(2)));
    }
    party.enter("eve", Start::Watch("den".into()));
    party["ann"].keys(&[ESC]).choose("Allow watchers");
    party.wait(200)["eve"].shows("no longer open to watchers");
    party["cat"].shows("queue #1").keys(&[ESC]).choose("The room").shows("allows no watchers");
}

#[test]
fn a_private_room_is_unlisted_and_takes_its_code_or_an_invitation() {
    let mut party = Party::of_doors();
    party.enter("ann", private_den(race(4)));
    let code = code_of_den(&party, "ann");
    assert!(party.online.lobby.listings().is_empty());
    let den_name = Name::new("den");
    assert_eq!(refusal(&party, "bob", join(None)), JoinError::NeedsCode(den_name.clone()));
    assert_eq!(refusal(&party, "bob", den(race(4))), JoinError::NeedsCode(den_name.clone()));
    for name in ["den", "ann"] {
        assert!(matches!(refusal(&party, "bob", Start::Watch(name.into())), JoinError::Private(_)));
    }
    party.enter("eve", Start::Quick(None)).hides("ann");
    party.enter("bob", join(Some(&code.to_lowercase()))).shows("ann");
    party.enter("cat", Start::Menu);
    party["ann"].choose("Invite").choose("cat");
    party.wait(1500)["cat"].choose("Join ann").shows(&code);

    for _ in 0..5 {
        assert_eq!(
            refusal(&party, "dan", join(Some("AAAAAA"))),
            JoinError::WrongCode(den_name.clone())
        );
    }
    assert_eq!(refusal(&party, "dan", join(Some(&code))), JoinError::TooManyGuesses);
    party.wait(121_000).enter("dan", join(Some(&code))).shows("Ready");
}

#[test]
fn the_main_menu_leads_back_into_a_private_room_unless_its_leader_has_removed_you() {
    let mut party = Party::of_doors();
    party.enter("ann", private_den(race(4)));
    let code = code_of_den(&party, "ann");
    party.enter("~bob", join(Some(&code))).press(ESC);
    party.wait(1500)["~bob"].hides(&code).choose("Rejoin").shows(&code).press(ESC);
    party.wait(1500)["ann"].choose("Invite").choose("~bob");
    party.wait(1500)["~bob"].choose("Join ann");
    party.wait(200)["ann"].keys(&[ESC]).choose("The room").choose("~bob").choose("Remove ~bob");
    party.wait(1500)["~bob"].shows("has removed you").hides("Rejoin").hides("Join ann");
}

#[test]
fn friends_who_have_all_left_their_private_room_find_it_again_much_later() {
    let (mut party, code) = private_pair(race(2));
    win(&mut party, "bob");
    for name in ["ann", "bob"] {
        party[name].choose("Main menu");
    }
    party.wait(400_000);
    party.online.lobby.sweep(party.now);
    assert!(party.online.lobby.shared_rooms().is_empty());
    for name in ["bob", "ann"] {
        party.wait(200)[name].choose("Rejoin");
    }
    party.enter("cat", join(Some(&code))).shows("queue #1");
    for name in ["ann", "bob"] {
        party.wait(1000)[name].choose("Rematch");
    }
    party.wait(200)["bob"].shows("Ready");
    party.hang_up("ann").hang_up("bob").hang_up("cat").wait(400_000);
    assert!(party.online.lobby.sweep(party.now), "the room is freed");
}

#[test]
fn whoever_rejoins_a_match_that_all_have_left_gets_their_own_seat() {
    let (mut party, _) = private_pair(race(2));
    for name in ["ann", "bob"] {
        party.wait(200)[name].keys(&[ESC]).choose("Main menu");
    }
    party.wait(400_000)["bob"].choose("Rejoin").shows("ann#bot").hides("bob#bot");
}

#[test]
fn a_result_loses_the_name_of_a_player_who_is_erased_after_leaving() {
    let mut party = party_after_a_race();
    party["ann"].choose("Main menu");
    party.online.erase(Account { owner: "ann".into(), name: "ann".into(), keys: Vec::new() });
    party.wait(500)["bob"].shows("#erased").hides("ann");
}

#[test]
fn an_empty_room_whose_name_has_been_taken_gets_another_when_it_is_rejoined() {
    let mut party = Party::of_doors();
    party.enter("ann", private_den(race(3))).press(ESC);
    party.wait(1500).enter("bob", den(race(3)));
    party["ann"].choose("Rejoin").shows("join room1 ");
    party.enter("cat", join(None)).shows("bob");
}

#[test]
fn a_co_op_run_that_all_have_left_is_continued_and_not_rejoined() {
    let (mut party, _) = private_pair(RunSpec::of_mode(&DOORS, "co-op", 1).unwrap());
    party.wait(3000)["ann"].keys(&[ESC]).choose("Main menu").wait(1500).shows("Rejoin");
    party.wait(200)["bob"].keys(&[ESC]).choose("Main menu");
    party.wait(1500)["ann"].shows("Continue").hides("Rejoin");
}

#[test]
fn the_way_back_into_a_private_room_goes_when_its_code_changes() {
    let mut party = Party::of_doors();
    party.enter("ann", private_den(race(4)));
    let code = code_of_den(&party, "ann");
    party.enter("mal", join(Some(&code)));
    party.enter("~bob", join(Some(&code))).press(ESC);
    party.wait(1500)["~bob"].shows("Rejoin");
    party["ann"].choose("The room").choose("mal").choose("Remove mal");
    party.wait(1500)["~bob"].hides("Rejoin");
}

#[test]
fn somebody_whom_the_leader_removes_cannot_come_back_and_strangers_have_no_leader() {
    let mut party = Party::of_doors();
    party.enter("ann", den(race(3)));
    party.enter("mal", Start::Quick(None)).shows("ann");
    party["ann"].choose("The room").choose("mal").choose("Remove mal");
    party.wait(200)["mal"].shows("The room's leader has removed you");
    assert_eq!(refusal(&party, "mal", join(None)), JoinError::Removed);
    party
        .enter("mal", Start::Quick(None))
        .hides("ann")
        .shows("Start with bots")
        .hides("Change the game");
}

#[test]
fn a_phrase_is_sent_by_key_or_from_a_menu_and_not_too_often() {
    let mut party = Party::of_doors();
    party.enter("ann", den(race(2)));
    party.enter("bob", den(race(2))).keys(&["2", "3"]);
    party.all_show("bob: One more!");
    party["ann"].keys(&[ESC]).choose("Say").choose("Well played!");
    party.all_show("ann: Well played!");
}

#[test]
fn partners_continue_their_campaign_another_day_in_their_own_seats() {
    let mut party = partners_with_a_saved_run();
    party.enter("bob", Start::Menu).choose("Continue").shows("from their own Continue");
    party.enter("ann", Start::Menu).choose("Continue");
    party.all_show("Get ready").wait(3000)["ann"].hides("Get ready").press(OPEN);
    party.wait(3000).all_show("Cleared!");
    let players = &matches_for(&party, MatchViewer::Profile("ann"))[0].players;
    assert!(players.len() == 2 && players.iter().all(|player| player.score == 100));
    party["ann"].wait(1000).choose("Main menu").wait(200).hides("Continue");
}

#[test]
fn a_continued_run_holds_a_partners_seat_against_a_friend_who_comes_sooner() {
    let mut party = partners_with_a_saved_run();
    party.enter("bob", Start::Menu).choose("Continue").shows("(for ann)");
    let code = party["bob"].text().split_once("join bob ").unwrap().1[..6].into();
    party.enter("cat", Start::Join { room: Name::new("bob"), code: Some(code) }).shows("(for ann)");
    party["bob"].wait(1000).choose("Start with bots");
    party.wait(4000)["cat"].shows("queue #1");
    party.enter("ann", Start::Menu).choose("Continue");
    party.wait(500)["ann"].shows("bob").hides("queue");
    party["cat"].shows("queue #1");
}

#[test]
fn a_private_room_that_has_yet_to_start_waits_for_its_only_member_whose_link_has_dropped() {
    let mut party = Party::of_doors();
    party.enter("ann", private_den(race(2)));
    let code = code_of_den(&party, "ann");
    party.hang_up("ann").wait(5000);
    party.online.lobby.sweep(party.now);
    party.enter("ann", Start::Menu).shows(&code);
    party.hang_up("ann").wait(400_000);
    assert!(party.online.lobby.sweep(party.now), "the room is freed");
}

#[test]
fn partners_who_continue_at_the_choice_of_an_upgrade_both_see_it() {
    let mut party = Party::of_doors();
    let expedition = RunSpec::of_mode(&DOORS, RunSpec::EXPEDITION, 4).unwrap();
    let co_op = expedition.in_mode(&DOORS.modes[1]);
    party.enter("ann", den(co_op.clone()));
    party.enter("bob", den(co_op));
    party.wait(3000)["bob"].press(OPEN);
    party.wait(4000).all_show("take one").hang_up("ann").hang_up("bob").online = online();
    party.enter("bob", Start::Menu).choose("Continue").shows("from their own Continue");
    party.enter("ann", Start::Menu).choose("Continue");
    party.all_show("take one").wait(4000)["bob"].press(ENTER);
    party.all_show("Level 2 of 3");
}

/// Ann and Bob have left their co-op run at its second level, and the server has been restarted.
fn partners_with_a_saved_run() -> Party {
    let mut party = Party::of_doors();
    let co_op = RunSpec::of_mode(&DOORS, "co-op", 1).unwrap();
    party.enter("ann", den(co_op.clone()));
    party.enter("bob", den(co_op));
    party.wait(3000)["bob"].press(OPEN);
    party.wait(4000).hang_up("ann").hang_up("bob");
    party.online = online();
    party
}

fn last_run_of(party: &Party, name: &str) -> LastRun {
    party.storage.flush(30).unwrap();
    let player = party.config(name).identity;
    party.storage.store.wait_for(move |database| database.last_runs(&player)).unwrap().remove(0)
}

#[test]
fn a_run_that_one_partner_continues_with_a_bot_is_still_the_run_of_both() {
    let mut party = partners_with_a_saved_run();
    let before = last_run_of(&party, "bob");
    // His menu is from before she continues.
    party.enter("bob", Start::Menu).shows("Continue");
    party.enter("ann", Start::Menu).choose("Continue").wait(1000).choose("Start with bots");
    party.wait(5000).hang_up("ann");
    let after = last_run_of(&party, "bob");
    assert_eq!(after, last_run_of(&party, "ann"));
    assert!(after.summary.ticks > before.summary.ticks);

    party["bob"].choose("Continue");
    party.wait(500)["bob"].hides("Continue").hides("queue").shows("ann#bot");
    party.hang_up("bob").online = online();
    party.enter("ann", Start::Menu).choose("Continue").wait(1000).choose("Start with bots");
    party.wait(5000).hang_up("ann").online = online();
    party.enter("bob", Start::Menu).choose("Continue").shows("from their own Continue");
    party.enter("ann", Start::Menu).choose("Continue");
    party.all_show("Get ready");
}

#[test]
fn the_bot_of_an_absent_partner_loses_their_name_when_they_are_erased() {
    let mut party = partners_with_a_saved_run();
    party.enter("ann", Start::Menu).choose("Continue").wait(1000).choose("Start with bots");
    party.wait(4000).all_show("bob#bot");
    party.online.erase(Account { owner: "bob".into(), name: "bob".into(), keys: Vec::new() });
    party.wait(500)["ann"].hides("bob");
}

#[test]
fn each_of_four_partners_sees_the_lives_of_all() {
    for game in ["onslaught", "raybox"] {
        let mut party = Party::of_real_games();
        for name in ["ann", "bob", "cat", "dan"] {
            party.enter(name, den(in_mode(game, "co-op").with_players(4, 0)));
        }
        let text = party.wait(3000)["bob"].text();
        let hud = text.lines().next().unwrap();
        assert!(hud.contains("♥♥♥") && hud.matches(" ♥3").count() == 3, "{hud}");
    }
}

#[test]
fn a_partner_who_has_long_gone_rejoins_the_live_run_and_a_game_with_strangers_does_not_replace_it()
{
    let mut party = Party::of_doors();
    let co_op = RunSpec::of_mode(&DOORS, "co-op", 1).unwrap();
    party.enter("ann", den(co_op.clone()));
    party.enter("bob", den(co_op.clone()));
    party.wait(3000)["bob"].press(OPEN);
    party.wait(4000).hang_up("bob");
    party.enter(
        "bob",
        Start::Load(Load::UnfinishedRun { game: DOORS.id, id: None, room_slot: None }),
    );
    party.wait(500)["ann"].shows("bob is back");
    party.hang_up("ann").hang_up("bob");

    party.online = online();
    party.enter("ann", Start::Quick(Some(co_op.clone())));
    party.enter("zed", Start::Quick(Some(co_op)));
    party.wait(7000).hang_up("zed").hang_up("ann");
    party.online = online();
    party
        .enter("ann", Start::Menu)
        .choose("Doors")
        .shows("Porch, 2 players")
        .shows("Hall, 2 players");
}

#[test]
fn a_guest_who_quits_is_in_the_record_of_the_match() {
    let mut party = Party::of_doors();
    party.enter("ann", den(race(2)));
    party.enter("~bob", den(race(2))).wait(500).keys(&[ESC]).choose("Main menu");
    party.hang_up("~bob");
    let kept = matches_for(win(&mut party, "ann"), MatchViewer::Guest);
    let loser = &kept[0].players[1];
    assert_eq!((&*loser.name, loser.bot, loser.bot_took_over), ("~bob", false, true));
}

#[test]
fn a_member_whose_link_drops_in_the_queue_comes_back_with_their_tally_and_needs_no_code() {
    let mut party = Party::of_doors();
    party.enter("ann", private_den(race(2)));
    let code = code_of_den(&party, "ann");
    for name in ["bob", "cat"] {
        party.enter(name, join(Some(&code)));
    }
    win(&mut party, "ann")["ann"].choose("Rematch");
    party.wait(10_000);
    win(&mut party, "cat")["cat"].choose("Rematch");
    party.wait(10_000).hang_up("ann");
    party.enter("ann", Start::Menu).shows("queue #1").keys(&[ESC]).choose("The room");
    party["ann"].shows("waiting, 1 won");
}

#[test]
fn a_match_is_kept_once_with_its_replay_and_a_private_one_is_for_its_players() {
    let mut party = Party::of_doors();
    for name in ["ann", "bob", "cat"] {
        party.enter(name, den(race(3)));
    }
    party.wait(1000).hang_up("cat");
    win(&mut party, "bob");
    let kept = matches_for(&party, MatchViewer::Guest);
    let players =
        kept[0].players.iter().map(|player| (player.place, &*player.name, player.bot_took_over));
    assert_eq!(Vec::from_iter(players), [(1, "bob", false), (2, "ann", false), (2, "cat", true)]);
    assert_eq!((kept.len(), kept[0].room.as_deref(), &*kept[0].mode), (1, Some("den"), "race"));
    party.enter("eve", Start::Menu).choose("Lobby").choose("Finished matches");
    party["eve"].choose("bob, ann, cat").shows("replay");
    party.hang_up("eve");

    party["ann"].choose("The room").choose("Private").keys(&[ESC]).choose("Rematch");
    party.wait(0)["bob"].choose("Rematch");
    win(&mut party, "ann");
    let viewers = [
        MatchViewer::Guest,
        MatchViewer::Profile("eve"),
        MatchViewer::Profile("bob"),
        MatchViewer::Admin,
    ];
    assert_eq!(viewers.map(|viewer| matches_for(&party, viewer).len()), [1, 1, 2, 2]);

    party.online.erase(Account { owner: "bob".into(), name: "bob".into(), keys: Vec::new() });
    party.storage.save_accounts(&party.online, Vec::new(), drop);
    let all = format!("{:?}", matches_for(&party, MatchViewer::Admin));
    assert!(!all.contains("bob") && all.contains("#erased"), "{all}");
}

#[test]
fn while_the_server_drains_a_match_finishes_and_no_other_starts() {
    let mut party = Party::of_doors();
    party.enter("ann", den(race(2)));
    party.enter("bob", den(race(2)));
    party.online.lobby.set_draining(true);
    assert_eq!(refusal(&party, "cat", Start::Quick(None)), JoinError::Draining);
    win(&mut party, "ann").all_show("about to restart")["ann"].hides("Rematch");
    party.online.lobby.set_draining(false);
    party.all_show("Rematch");
}

#[test]
fn tv_shows_boards_and_then_the_game_of_the_most_people_and_is_never_idle() {
    let mut party = Party::of_doors();
    party.enter("tv", Start::Tv).shows("Top ten").shows("Play: ssh -p 2222 example.org");
    party.enter("sol", Start::Play(RunSpec::new(&DOORS, 0, 1)));
    party.enter("ann", den(race(2)));
    party.enter("bob", den(race(2)));
    party.wait(10_000)["tv"].shows("ann").hides("Top ten");
    party["ann"].press(OPEN);
    party.wait(2000)["tv"].shows("ann wins!");
    party.wait(7000)["tv"].shows("Top ten");
    party.wait(9000)["tv"].shows("sol");
    assert!(party["tv"].console.last_touch() + Time::from_secs(2) > party.now);
}

#[test]
fn watchers_see_the_players_picture_whichever_of_them_draws_it_first() {
    let mut party = Party::of_real_games();
    party.enter("mia", Start::Play(RunSpec::new(game("onslaught"), 0, 1)));
    party["mia"].wait(500).keys(&["x"]);
    for name in ["ann", "big", "zoe"] {
        party.enter(name, Start::Watch("mia".into()));
    }
    party["big"].resize(Size::new(100, 30));
    party.wait(4000);
    let mut pictures = Vec::new();
    for _ in 0..5 {
        party.wait(200);
        // The HUD is each viewer's own, and a lesson may lie over the player's last rows.
        let picture = |name: &str| party[name].console.cells().cells()[80..80 * 21].to_vec();
        assert!(picture("ann") == picture("mia") && picture("zoe") == picture("mia"));
        assert!(picture("big") != picture("mia"));
        pictures.push(picture("ann"));
    }
    assert!(pictures[0] != pictures[4]);
}
