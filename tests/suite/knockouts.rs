//! What the players of a knockout are told, in simulated time.

use crate::harness::Party;
use crate::harness::doors::{DOORS, ONLY_DOORS, OPEN};
use halfblock::arcade::{Accounts, EventError};
use halfblock::console::Start;
use halfblock::records::{Account, EventKind, HostedEvent, Knockout};
use halfblock::run::RunSpec;

const CALL: &str = "Your match in the knockout is ready";

fn event(name: &str, kind: EventKind) -> HostedEvent {
    HostedEvent { name: name.into(), game: "doors".into(), mode: "race".into(), kind }
}

/// A server with the knockout `open`, which `entrants` have entered.
fn with_entrants(entrants: &[&str]) -> Party {
    let party = Party::of_doors();
    let account =
        |&name: &&str| Account { owner: name.into(), name: name.into(), keys: Vec::new() };
    *party.online.accounts.lock() =
        Accounts::new(entrants.iter().map(account).collect(), Vec::new(), Vec::new());
    let entrants = entrants.iter().map(|&name| name.into()).collect();
    let knockout = Knockout { entrants, wait_seconds: 60, ..Knockout::default() };
    party.online.events.lock().add(event("open", EventKind::Knockout(knockout))).unwrap();
    party
}

/// Lets `seconds` pass, while the server runs its events.
fn direct(party: &mut Party, seconds: u64) -> &mut Party {
    for _ in 0..seconds {
        party.online.direct_events(ONLY_DOORS, party.now, 0);
        party.wait(1000);
    }
    party
}

#[test]
fn only_a_knockout_with_two_entrants_can_be_started() {
    let party = with_entrants(&["ann"]);
    let mut events = party.online.events.lock();
    events.add(event("friday", EventKind::Board { starts_at: 0, ends_at: 60 })).unwrap();
    assert_eq!(events.start_knockout("friday", 0), Err(EventError::NotKnockout("friday".into())));
    assert_eq!(events.start_knockout("open", 0), Err(EventError::TooFewEntrants("open".into(), 1)));
    events.sign_up("open", "bob", true).unwrap();
    assert_eq!(events.start_knockout("open", 0), Ok(()));
}

#[test]
fn one_sees_the_wait_count_down_the_other_is_reminded_and_both_hear_who_is_champion() {
    let mut party = with_entrants(&["ann", "bob"]);
    party.enter("ann", Start::Menu);
    party.enter("bob", Start::Play(RunSpec::new(&DOORS, 0, 1)));
    party.online.events.lock().start_knockout("open", 0).unwrap();
    direct(&mut party, 2)["ann"].shows("If bob does not come within 0:5");
    party["bob"].shows(CALL);
    direct(&mut party, 12)["ann"].shows("If bob does not come within 0:4");
    party["bob"].hides(CALL);
    direct(&mut party, 3)["bob"].shows(CALL);
    party.hang_up("bob").enter("bob", Start::EventMatch);
    direct(&mut party, 7)["bob"].press(OPEN);
    direct(&mut party, 2).all_show("bob is the champion");
}
