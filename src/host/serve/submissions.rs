//! The packs that players have sent to a server: who has each name, and which version waits and
//! which is approved. They are kept in the store, and no name here is ever part of a path.

use crate::arcade::Accounts;
use crate::host::packs::{PackFile, PackName, fault_report};
use crate::machine::{Catalogue, Faults};
use crate::run::Pack;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const MOST_WAITING_OF_ONE_MAKER: usize = 3;
const MOST_WAITING: usize = 32;
const MOST_PACKS_OF_ONE_MAKER: usize = 16;
const MOST_PACKS: usize = 256;

/// A pack's name as it was typed, and after an `@` perhaps one of its versions.
#[derive(Clone, Debug)]
pub struct PackReference {
    pub name: PackName,
    pub version: Option<u32>,
}

impl PackReference {
    pub fn parse(text: &str) -> Result<Self, String> {
        let Some((name, version)) = text.split_once('@') else {
            return Ok(Self { name: PackName::parse(text)?, version: None });
        };
        let version = version.parse().map_err(|_| "a version is a number, as in NAME@2")?;
        Ok(Self { name: PackName::parse(name)?, version: Some(version) })
    }

    /// Whether it names this `version`, or names none.
    pub fn allows(&self, version: &Version) -> bool {
        self.version.is_none_or(|number| number == version.number)
    }
}

/// A pack's file that has passed its check.
#[derive(Default, Serialize, Deserialize)]
pub struct Version {
    /// Counted from 1 for each name.
    pub number: u32,
    /// In Unix time.
    pub sent_at: u64,
    file: String,
    pars: String,
    /// It has no key while it waits, so that nothing is ranked. It is None if this release's games
    /// no longer take the file.
    #[serde(skip)]
    pub pack: Option<Arc<Pack>>,
    /// The keys of the admins who have played or fetched it since the server started.
    #[serde(skip)]
    tried_by: BTreeSet<String>,
}

impl Version {
    /// It is given its number when it is [added](Submissions::add).
    pub fn new(file: String, pars: String, sent_at: u64, catalogue: Catalogue) -> Result<Self> {
        let mut version = Self { sent_at, file, pars, ..Self::default() };
        version.build_pack(catalogue)?;
        Ok(version)
    }

    fn build_pack(&mut self, catalogue: Catalogue) -> Result<()> {
        let mut faults = Faults::default();
        let file = PackFile::read(self.file.as_bytes(), &mut faults);
        faults.finish().map_err(|fault| fault_report(file.name.as_str(), fault))?;
        let pack = Pack::from_texts(file.info.clone(), None, file.level_texts(), catalogue, None)?;
        self.pack = Some(Pack { pars: self.pars.clone(), ..pack }.into());
        Ok(())
    }

    /// Gives whether that has changed anything.
    fn label_pack(&mut self, key: Option<&str>, maker: &str) -> bool {
        let is_labelled =
            |pack: &Pack| pack.key.as_deref() == key && pack.maker.as_deref() == Some(maker);
        let Some(pack) = self.pack.as_mut().filter(|pack| !is_labelled(pack)) else { return false };
        let pack = Arc::make_mut(pack);
        pack.key = key.map(String::from);
        pack.maker = Some(maker.into());
        true
    }
}

/// All that a server has under one name.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Submission {
    /// Its maker's profile.
    pub owner: String,
    pub approved: Option<Version>,
    pub waiting: Option<Version>,
    /// The reason for which the last version was rejected, which may be empty.
    pub rejection: Option<String>,
    /// It has been approved at some time, so it may have boards.
    pub has_been_public: bool,
    last_number: u32,
    /// An admin has played or fetched a version, and none has been approved or rejected since.
    is_under_review: bool,
}

impl Submission {
    fn has_version(&self) -> bool {
        self.approved.is_some() || self.waiting.is_some()
    }
}

#[derive(Default)]
pub struct Submissions {
    by_name: BTreeMap<PackName, Submission>,
    /// Those that have yet to be saved.
    changed: BTreeSet<PackName>,
    /// The last version of each name that admins may know of. If the name is freed and sent again,
    /// its numbers go on from there, so that the new pack does not pass for the old.
    numbers_shown: BTreeMap<PackName, u32>,
}

impl Submissions {
    /// Takes up one that the store has.
    pub fn restore(&mut self, name: PackName, mut submission: Submission, catalogue: Catalogue) {
        for version in submission.approved.iter_mut().chain(&mut submission.waiting) {
            if let Err(error) = version.build_pack(catalogue) {
                tracing::error!(%name, %error, "a submitted pack is left out");
            }
        }
        self.numbers_shown.insert(name.clone(), submission.last_number);
        self.by_name.insert(name, submission);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&PackName, &Submission)> {
        self.by_name.iter()
    }

    pub fn get(&self, name: &PackName) -> Option<&Submission> {
        self.by_name.get(name)
    }

    fn change(&mut self, name: &PackName) -> &mut Submission {
        self.changed.insert(name.clone());
        self.by_name.entry(name.clone()).or_default()
    }

    /// The names that have changed since the last call.
    pub fn take_changes(&mut self) -> BTreeSet<PackName> {
        std::mem::take(&mut self.changed)
    }

    /// Whether `owner` may send a version of `name`.
    pub fn check_room(&self, name: &PackName, owner: &str) -> Result<()> {
        ensure!(
            self.get(name).is_none_or(|submission| submission.owner == owner),
            "the name {name} is taken: choose another"
        );
        // A new version takes the place of the one that waits, so only other names count.
        let others = || self.iter().filter(|(other, _)| *other != name).map(|(_, other)| other);
        let own = || others().filter(|other| other.owner == owner);
        ensure!(
            own().filter(|other| other.waiting.is_some()).count() < MOST_WAITING_OF_ONE_MAKER,
            "{MOST_WAITING_OF_ONE_MAKER} of your packs wait for an admin, which is the most: `withdraw NAME` makes room"
        );
        ensure!(
            own().filter(|other| other.has_version()).count() < MOST_PACKS_OF_ONE_MAKER,
            "you have {MOST_PACKS_OF_ONE_MAKER} packs here, which is the most: `withdraw NAME` makes room"
        );
        ensure!(
            others().filter(|other| other.waiting.is_some()).count() < MOST_WAITING,
            "{MOST_WAITING} packs wait for an admin, which is the most: try again later"
        );
        ensure!(
            others().filter(|other| other.has_version()).count() < MOST_PACKS,
            "this arcade has {MOST_PACKS} players' packs, which is the most"
        );
        Ok(())
    }

    /// Has `version` wait, and gives its number.
    pub fn add(&mut self, name: &PackName, owner: &str, version: Version) -> Result<u32> {
        self.check_room(name, owner)?;
        let last_shown = self.numbers_shown.get(name).copied().unwrap_or(0);
        let submission = self.change(name);
        submission.owner = owner.into();
        submission.last_number = submission.last_number.max(last_shown) + 1;
        submission.waiting = Some(Version { number: submission.last_number, ..version });
        submission.rejection = None;
        Ok(submission.last_number)
    }

    /// Notes that an admin has been shown the list of the packs.
    pub fn note_listed(&mut self) {
        for (name, submission) in &self.by_name {
            self.numbers_shown.insert(name.clone(), submission.last_number);
        }
    }

    /// Notes that the admin with the key `admin` has played or fetched the version of `name` that waits.
    pub fn note_tried(&mut self, name: &PackName, admin: &str) {
        let submission = self.change(name);
        let Some(waiting) = &mut submission.waiting else { return };
        waiting.tried_by.insert(admin.into());
        submission.is_under_review = true;
        let number = waiting.number;
        self.numbers_shown.insert(name.clone(), number);
    }

    fn with_waiting(&mut self, reference: &PackReference) -> Result<&mut Submission> {
        let name = &reference.name;
        let waiting = self.get(name).and_then(|submission| submission.waiting.as_ref());
        let waiting = waiting.with_context(|| format!("no pack called {name} is waiting"))?;
        ensure!(reference.allows(waiting), "the version that waits is {name}@{}", waiting.number);
        Ok(self.change(name))
    }

    /// Any version but the first must be named, or have been tried by the key `admin`. Otherwise a
    /// maker could show an admin one pack, and have another approved.
    pub fn approve(&mut self, reference: &PackReference, admin: &str) -> Result<&Submission> {
        let submission = self.with_waiting(reference)?;
        let number = submission.last_number;
        let is_tried = submission.waiting.iter().any(|waiting| waiting.tried_by.contains(admin));
        ensure!(
            reference.version.is_some() || number == 1 || is_tried,
            "a new version has come, which you have not tried: play or fetch {0}@{number}, or `approve {0}@{number}` as it is",
            reference.name
        );
        submission.approved = submission.waiting.take();
        submission.has_been_public = true;
        submission.is_under_review = false;
        Ok(submission)
    }

    pub fn reject(&mut self, reference: &PackReference, reason: String) -> Result<&Submission> {
        let submission = self.with_waiting(reference)?;
        submission.waiting = None;
        submission.rejection = Some(reason);
        submission.is_under_review = false;
        Ok(submission)
    }

    /// Takes back the version that `reference` names, or else both.
    pub fn withdraw(&mut self, reference: &PackReference, owner: &str) -> Result<()> {
        let name = &reference.name;
        let own = self.get(name).filter(|submission| submission.owner == owner);
        let own = own.with_context(|| format!("you have no pack called {name}"))?;
        let has_it =
            own.approved.iter().chain(&own.waiting).any(|version| reference.allows(version));
        ensure!(has_it || reference.version.is_none(), "{name} has no such version");
        let submission = self.change(name);
        submission.approved.take_if(|version| reference.allows(version));
        submission.waiting.take_if(|version| reference.allows(version));
        submission.rejection = None;
        // A name that has boards stays its maker's, so that they can come back, and can be erased. One
        // that an admin has tried stays too, so that no other pack passes for it.
        if !submission.has_version() && !submission.has_been_public && !submission.is_under_review {
            self.remove(name);
        }
        Ok(())
    }

    pub fn remove(&mut self, name: &PackName) -> Option<Submission> {
        let removed = self.by_name.remove(name)?;
        self.changed.insert(name.clone());
        Some(removed)
    }

    pub fn names_of(&self, is_owner: impl Fn(&str) -> bool) -> Vec<PackName> {
        let owned = self.iter().filter(|(_, submission)| is_owner(&submission.owner));
        owned.map(|(name, _)| name.clone()).collect()
    }

    /// For a profile that has been merged into another.
    pub fn change_owner(&mut self, from: &str, into: &str) {
        for name in self.names_of(|owner| owner == from) {
            self.change(&name).owner = into.into();
        }
    }

    /// Gives each pack its maker's present name, and each approved one its key. Gives whether that
    /// has changed any.
    pub fn label_packs(&mut self, accounts: &Accounts) -> bool {
        let mut has_changed = false;
        for (name, submission) in &mut self.by_name {
            let Some(maker) = accounts.by_owner(&submission.owner) else { continue };
            if let Some(approved) = &mut submission.approved {
                has_changed |=
                    approved.label_pack(Some(&Pack::submitted_key(name.as_str())), &maker.name);
            }
            if let Some(waiting) = &mut submission.waiting {
                has_changed |= waiting.label_pack(None, &maker.name);
            }
        }
        has_changed
    }

    pub fn approved_packs(&self) -> Vec<Arc<Pack>> {
        let versions = self.by_name.values().filter_map(|submission| submission.approved.as_ref());
        versions.filter_map(|version| version.pack.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn send(submissions: &mut Submissions, name: &str, owner: &str) -> Result<u32> {
        submissions.add(&PackName::like(name), owner, Version::default())
    }

    fn reference(text: &str) -> PackReference {
        PackReference::parse(text).unwrap()
    }

    #[test]
    fn waiting_packs_are_limited_for_each_maker_and_in_all_but_a_new_version_always_fits() {
        let mut submissions = Submissions::default();
        for number in 0..MOST_WAITING {
            let owner = format!("maker {}", number / MOST_WAITING_OF_ONE_MAKER);
            send(&mut submissions, &format!("pack-{number}"), &owner).unwrap();
        }
        let refusal = |result: Result<u32>| result.unwrap_err().to_string();
        assert!(refusal(send(&mut submissions, "more", "maker 0")).starts_with("3 of your packs"));
        assert!(refusal(send(&mut submissions, "more", "new")).starts_with("32 packs wait"));
        assert!(refusal(send(&mut submissions, "pack-0", "new")).contains("is taken"));
        assert_eq!(send(&mut submissions, "pack-0", "maker 0").unwrap(), 2);
    }

    #[test]
    fn approved_packs_are_limited_for_each_maker_and_in_all() {
        let mut submissions = Submissions::default();
        for number in 0..MOST_PACKS {
            let name = format!("pack-{number}");
            send(&mut submissions, &name, &format!("maker {}", number / MOST_PACKS_OF_ONE_MAKER))
                .unwrap();
            submissions.approve(&reference(&name), "boss").unwrap();
        }
        let refusal = |result: Result<u32>| result.unwrap_err().to_string();
        assert!(refusal(send(&mut submissions, "more", "maker 0")).starts_with("you have 16"));
        assert!(refusal(send(&mut submissions, "more", "new")).contains("has 256"));
        submissions.withdraw(&reference("pack-0"), "maker 0").unwrap();
        send(&mut submissions, "more", "new").unwrap();
    }

    #[test]
    fn a_pack_that_is_taken_back_and_sent_again_does_not_pass_for_the_one_that_an_admin_saw() {
        let name = PackName::like("trip");
        for (is_tried, is_erased) in [(false, false), (false, true), (true, false), (true, true)] {
            let mut submissions = Submissions::default();
            send(&mut submissions, "trip", "ann").unwrap();
            if is_tried {
                submissions.note_tried(&name, "boss");
            } else {
                submissions.note_listed();
            }
            if is_erased {
                submissions.remove(&name).unwrap();
            } else {
                submissions.withdraw(&reference("trip"), "ann").unwrap();
            }
            send(&mut submissions, "trip", "ann").unwrap();
            assert!(submissions.approve(&reference("trip"), "boss").is_err());
            assert!(submissions.approve(&reference("trip@1"), "boss").is_err());
            assert!(submissions.approve(&reference("trip@2"), "boss").is_ok());
        }
    }

    #[test]
    fn a_new_version_is_approved_by_its_plain_name_only_by_an_admin_who_has_tried_it() {
        let mut submissions = Submissions::default();
        send(&mut submissions, "trip", "ann").unwrap();
        submissions.approve(&reference("trip"), "boss").unwrap();
        send(&mut submissions, "trip", "ann").unwrap();
        assert!(submissions.approve(&reference("trip"), "boss").is_err());
        submissions.note_tried(&PackName::like("trip"), "deputy");
        assert!(submissions.approve(&reference("trip"), "boss").is_err());
        assert!(submissions.approve(&reference("trip"), "deputy").is_ok());
    }
}
