//! Drives real consoles and a real store through random mishaps, and checks after each one that
//! nothing has been lost or ranked wrongly.
//!
//! One process is a server, with two key holders and a guest. Each local terminal is a process of
//! its own. All of them share one store's file.

use crate::harness::{DOWN, Desk, ESC, LEFT, RIGHT, UP, game};
use halfblock::CATALOGUE;
use halfblock::arcade::{Accounts, Name, OnlinePlayers};
use halfblock::console::{ConsoleConfig, LevelLibrary, Load, Start};
use halfblock::host::scan_folder;
use halfblock::host::storage::{FilmPolicy, Storage};
use halfblock::machine::{Rng, Seat, TICKS_PER_SECOND, Ticks};
use halfblock::records::{Ban, Identity, ReplayId};
use halfblock::run::RunSpec;
use halfblock::store::{Database, Store};
use halfblock::terminal::Peer;
use halfblock::time::Time;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::task::Waker;
use tempfile::TempDir;

const STEPS: usize = 70;
const MOST_TERMINALS: usize = 5;
/// One for each terminal, and for each kind of run of each player.
const MOST_RUNS_WAITING: usize = MOST_TERMINALS + 3 * 3;
const MOST_TICKS_LOST: Ticks = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Who {
    KeyHolder(&'static str),
    Guest,
    Local,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    StartRun,
    Play,
    Pause,
    Restart,
    ContinueAny,
    /// Continues a run that a terminal has in hand.
    ContinueElsewhere,
    DropLink,
    ToggleStall,
    KillProcess,
    ToggleFullDisk,
    Erase,
    Rename,
    Ban,
    EditLevel,
}

/// The more usual ones are here more than once.
const ALL_STEPS: [Step; 20] = [
    Step::StartRun,
    Step::StartRun,
    Step::Play,
    Step::Play,
    Step::Play,
    Step::Pause,
    Step::Restart,
    Step::StartRun,
    Step::ContinueAny,
    Step::ContinueElsewhere,
    Step::ContinueElsewhere,
    Step::ContinueElsewhere,
    Step::DropLink,
    Step::ToggleStall,
    Step::KillProcess,
    Step::ToggleFullDisk,
    Step::Erase,
    Step::Rename,
    Step::Ban,
    Step::EditLevel,
];

struct Terminal {
    who: Who,
    desk: Desk,
}

struct Server {
    storage: Storage,
    online: Arc<OnlinePlayers>,
}

struct World {
    folder: TempDir,
    rng: Rng,
    now: Time,
    library: LevelLibrary,
    server: Server,
    terminals: Vec<Terminal>,
    is_disk_full: bool,
    names_given: usize,
    /// Erased, or changed to another.
    names_gone: Vec<String>,
    banned: Vec<String>,
    /// How many runs a kill or a full disk may have left open in the store, which clears those after
    /// a few minutes.
    runs_cut_off: usize,
    /// The scores that replays of a given length have been found to give.
    verified: BTreeMap<(ReplayId, usize), u32>,
    history: Vec<String>,
}

fn store_file(folder: &TempDir) -> PathBuf {
    Store::file_in(folder.path())
}

fn start_storage(folder: &TempDir, library: &LevelLibrary) -> Storage {
    Storage::start(Store::open(store_file(folder)), library.clone(), CATALOGUE, FilmPolicy::LOCAL)
}

impl Server {
    fn start(folder: &TempDir, library: &LevelLibrary) -> Self {
        let database = Database::open(&store_file(folder)).unwrap();
        let accounts =
            Accounts::new(database.accounts().unwrap(), database.bans().unwrap(), Vec::new());
        let online = OnlinePlayers::new("model".into(), String::new(), accounts);
        Self { storage: start_storage(folder, library), online }
    }

    fn save_accounts(&self) {
        self.storage.save_accounts(&self.online, Vec::new(), |_| {});
    }
}

impl Terminal {
    /// The run that it has in hand, and how far that has got.
    fn run(&self) -> Option<(ReplayId, Ticks)> {
        Some((self.desk.console.run_id()?, self.desk.console.replay()?.summary.ticks))
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let folder = TempDir::new().unwrap();
        let library = LevelLibrary::default();
        let mut world = Self {
            server: Server::start(&folder, &library),
            folder,
            rng: Rng::new(seed),
            now: Time::ZERO,
            library,
            terminals: Vec::new(),
            is_disk_full: false,
            names_given: 0,
            names_gone: Vec::new(),
            banned: Vec::new(),
            runs_cut_off: 0,
            verified: BTreeMap::new(),
            history: vec![format!("seed {seed}")],
        };
        world.edit_level();
        world
    }

    /// No name is a part of another, so each can be looked for in the store's bytes.
    fn new_name(&mut self) -> Name {
        self.names_given += 1;
        Name::new(&format!("zq{}zq", 200 + self.names_given))
    }

    fn edit_level(&mut self) {
        let levels = self.folder.path().join("levels");
        fs::create_dir_all(levels.join("cup")).unwrap();
        let quota = 1 + self.rng.below(3);
        let walls = "#".repeat(16);
        let floor = format!("#{}#\n", ".".repeat(14)).repeat(4);
        let text = format!(
            "game: snake\nformat: 1\nquota: {quota}\n{walls}\n{floor}#...S..........#\n{floor}{walls}\n"
        );
        fs::write(levels.join("cup/1.txt"), text).unwrap();
        self.library.rescan(|| Some(scan_folder(levels, CATALOGUE)));
    }

    fn open_terminal(&mut self, who: Who, start: Start) {
        if self.terminals.len() == MOST_TERMINALS {
            self.drop_link(0);
        }
        let mut config = ConsoleConfig {
            library: self.library.clone(),
            entropy: self.rng.below(u32::MAX).into(),
            ..Desk::config()
        };
        let storage = if who == Who::Local {
            start_storage(&self.folder, &self.library)
        } else {
            self.log_in(who, &mut config);
            self.server.storage.clone()
        };
        let desk = Desk::with_storage(config, start, storage, self.now);
        self.terminals.push(Terminal { who, desk });
    }

    fn log_in(&mut self, who: Who, config: &mut ConsoleConfig) {
        config.peer = Peer::Remote;
        config.identity = Identity::Guest;
        config.login = Name::new("visitor");
        if let Who::KeyHolder(key) = who {
            let new_name = self.new_name();
            let mut accounts = self.server.online.accounts.lock();
            let known = accounts.by_key(key).cloned();
            let account = known.unwrap_or_else(|| accounts.enrol(key, &new_name).unwrap().0);
            drop(accounts);
            self.server.save_accounts();
            config.identity = Identity::Key(account.owner);
            config.login = Name::new(&account.name);
        }
        config.connection = Some(self.server.online.clone().connect(
            config.login.clone(),
            config.identity.clone(),
            None,
            String::new(),
            Waker::noop().clone(),
        ));
    }

    fn continue_run(&mut self, who: Who, game: &'static str) {
        self.open_terminal(
            who,
            Start::Load(Load::UnfinishedRun { game, id: None, room_slot: None }),
        );
        self.press(self.terminals.len() - 1, &["p"]);
    }

    fn drop_link(&mut self, index: usize) {
        let terminal = self.terminals.remove(index);
        let run = self.run_to_keep(&terminal);
        let storage = terminal.desk.storage.clone();
        terminal.desk.hang_up();
        let _ = storage.flush(30);
        self.check_little_is_lost(run);
    }

    /// Nothing is hung up, so nothing gets its last save.
    fn kill_process(&mut self, index: usize) {
        let is_local = self.terminals[index].who == Who::Local;
        let killed = if is_local {
            vec![self.terminals.remove(index)]
        } else {
            // What waits in memory for a full disk cannot outlast a kill.
            self.set_disk_full(false);
            self.terminals.extract_if(.., |terminal| terminal.who != Who::Local).collect()
        };
        for terminal in killed {
            self.runs_cut_off += 1;
            self.check_little_is_lost(self.run_to_keep(&terminal));
        }
        if !is_local {
            self.server = Server::start(&self.folder, &self.library);
        }
    }

    fn set_disk_full(&mut self, is_full: bool) {
        self.is_disk_full = is_full;
        let pages = if is_full { 1 } else { 1 << 20 };
        self.server.storage.store.wait_for(move |database| database.limit_pages(pages)).unwrap();
        if is_full {
            self.runs_cut_off += MOST_TERMINALS;
        } else {
            self.server.storage.flush(30).unwrap();
        }
    }

    fn erase(&mut self, key: &str) {
        let Some(account) = self.server.online.accounts.lock().by_key(key).cloned() else { return };
        self.names_gone.push(account.name.clone());
        self.server.online.erase(account);
        self.server.save_accounts();
        // They hang up only now, so their last saves come after the erasure.
        for terminal in self.terminals.extract_if(.., |terminal| terminal.who.has_key(key)) {
            terminal.desk.hang_up();
        }
    }

    fn rename(&mut self, key: &str) {
        let Some(account) = self.server.online.accounts.lock().by_key(key).cloned() else { return };
        let name = self.new_name();
        self.server.online.rename(&account.owner, &name).unwrap();
        self.server.save_accounts();
        self.names_gone.push(account.name);
    }

    fn ban(&mut self) {
        let subject = format!("192.0.2.{}", self.banned.len());
        self.banned.push(subject.clone());
        self.server.online.accounts.lock().ban(Ban {
            subject,
            name: "~pest".into(),
            until: None,
            reason: None,
        });
        self.server.save_accounts();
    }

    fn take_step(&mut self) {
        let step = self.rng.pick(&ALL_STEPS);
        let key = self.rng.pick(&["first key", "second key"]);
        let who = self.rng.pick(&[
            Who::KeyHolder(key),
            Who::KeyHolder(key),
            Who::Guest,
            Who::Local,
            Who::Local,
        ]);
        let index = self.rng.below(self.terminals.len().max(1) as u32) as usize;
        self.history.push(format!("{step:?} {who:?} {key} terminal {index}"));
        match step {
            Step::StartRun => {
                let seed = self.rng.below(1000).into();
                let spec = match self.rng.below(3) {
                    0 => RunSpec::of_pack(self.library.installed().packs[0].clone(), seed),
                    1 => RunSpec::new(game("snake"), 0, seed),
                    _ => RunSpec::new(game("onslaught"), 0, seed),
                };
                self.open_terminal(who, Start::Play(spec));
            }
            Step::ContinueAny => {
                let game = self.rng.pick(&["snake", "onslaught"]);
                self.continue_run(who, game);
            }
            Step::ToggleFullDisk => self.set_disk_full(!self.is_disk_full),
            Step::Erase => self.erase(key),
            Step::Rename => self.rename(key),
            Step::Ban => self.ban(),
            Step::EditLevel => self.edit_level(),
            _ if self.terminals.is_empty() => {}
            Step::Play => {
                let keys = [(); 12].map(|()| self.rng.pick(&[UP, DOWN, LEFT, RIGHT, "x", "x"]));
                if self.terminals[index].desk.console.is_playing() {
                    self.press(index, &keys);
                }
            }
            Step::ContinueElsewhere => {
                let Terminal { who, desk } = &self.terminals[index];
                if let Some(replay) = desk.console.replay() {
                    self.continue_run(*who, game(&replay.header.game).id);
                }
            }
            Step::Pause => self.press(index, &["p"]),
            Step::Restart => {
                if self.terminals[index].desk.console.is_playing() {
                    self.press(index, &[ESC, DOWN, "\r"]);
                }
            }
            Step::DropLink => self.drop_link(index),
            Step::KillProcess => self.kill_process(index),
            Step::ToggleStall => {
                let desk = &mut self.terminals[index].desk;
                if desk.late_replies.is_some() {
                    desk.end_stall();
                } else {
                    desk.stall();
                }
            }
        }
        // This is long enough for a run in play to be saved, and so to hear that it has another owner.
        self.wait(3200);
        for terminal in self.terminals.extract_if(.., |terminal| terminal.desk.has_quit) {
            terminal.desk.hang_up();
        }
    }

    fn press(&mut self, index: usize, keys: &[&str]) {
        for key in keys {
            self.terminals[index].desk.press(key);
            self.wait(200);
        }
    }

    fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 200 {
            self.now += Time::from_millis(200);
            for terminal in &mut self.terminals {
                terminal.desk.wait(200);
            }
        }
    }

    fn database(&self) -> Database {
        Database::open(&store_file(&self.folder)).unwrap()
    }

    /// The run of `terminal`, if the store should have it by now. A guest's is kept only for its rows.
    fn run_to_keep(&self, terminal: &Terminal) -> Option<(ReplayId, Ticks)> {
        match terminal.who {
            Who::Guest => None,
            Who::KeyHolder(_) if self.is_disk_full => None,
            _ => terminal.run().filter(|_| terminal.desk.console.is_playing()),
        }
    }

    fn check_little_is_lost(&self, run: Option<(ReplayId, Ticks)>) {
        let Some((id, ticks)) = run else { return };
        let stored = self.database().replay(id).unwrap();
        let stored_ticks = stored.map_or(0, |stored| stored.replay.summary.ticks);
        assert!(
            stored_ticks + MOST_TICKS_LOST >= ticks,
            "{stored_ticks} of {ticks} ticks are stored: {:#?}",
            self.history
        );
    }

    fn check_one_owner_each(&self) {
        let mut ids = BTreeSet::new();
        for terminal in self.terminals.iter().filter(|terminal| terminal.desk.console.is_playing())
        {
            if let Some((id, _)) = terminal.run() {
                assert!(ids.insert(id), "{id} has two owners: {:#?}", self.history);
            }
        }
    }

    /// Gives how many rows there are.
    fn check_rows(&mut self) -> usize {
        let database = self.database();
        let mut count = 0;
        for board in CATALOGUE.iter().flat_map(|game| database.boards_of(game.id).unwrap()) {
            for row in database.top(&board, 1000).unwrap() {
                count += 1;
                let id = row.replay.unwrap_or_else(|| panic!("{row:?}: {:#?}", self.history));
                let replay = database.replay(id).unwrap().unwrap().replay;
                let score = *self.verified.entry((id, replay.log.len())).or_insert_with(|| {
                    replay.verify(CATALOGUE).unwrap().unwrap().stats(Seat::FIRST).score
                });
                assert!(
                    if board.is_of_whole_runs() { score == row.score } else { score >= row.score },
                    "{row:?} has a replay that scores {score}: {:#?}",
                    self.history
                );
            }
        }
        count
    }

    fn connection(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(store_file(&self.folder)).unwrap()
    }

    fn count(&self, select: &str) -> usize {
        self.connection().query_row(select, [], |row| row.get::<_, u32>(0)).unwrap() as usize
    }

    fn check_removals(&self) {
        let database = self.database();
        let bans = Vec::from_iter(database.bans().unwrap().into_iter().map(|ban| ban.subject));
        assert!(self.banned.iter().all(|subject| bans.contains(subject)), "{:#?}", self.history);
        for name in &self.names_gone {
            let mentions = self.count(&format!(
                "SELECT (SELECT count(*) FROM replays WHERE summary LIKE '%{name}%')
                      + (SELECT count(*) FROM results WHERE name = '{name}')"
            ));
            assert_eq!(mentions, 0, "{name} is still there: {:#?}", self.history);
        }
    }

    fn check_growth(&self) {
        let unneeded = self.count(
            "SELECT count(*) FROM replays WHERE id NOT IN (SELECT replay FROM latest)
             AND id NOT IN (SELECT replay FROM results WHERE replay IS NOT NULL)",
        );
        assert!(unneeded <= self.terminals.len() + self.runs_cut_off, "{:#?}", self.history);
    }

    fn check(&mut self) {
        let _ = self.server.storage.flush(30);
        self.check_rows();
        self.check_one_owner_each();
        for terminal in &self.terminals {
            self.check_little_is_lost(self.run_to_keep(terminal));
        }
        if self.is_disk_full {
            // A name brings a few changes to accounts. Runs do not pile up, however often they are saved.
            let most = self.banned.len() + 4 * self.names_given + MOST_RUNS_WAITING;
            let waiting = self.server.storage.store.unsaved_changes();
            assert!(waiting <= most, "{waiting} wait: {:#?}", self.history);
        } else {
            self.check_removals();
            self.check_growth();
        }
    }

    /// Stops everything cleanly, and gives how many rows are left.
    fn finish(mut self) -> usize {
        self.set_disk_full(false);
        while !self.terminals.is_empty() {
            self.drop_link(0);
        }
        self.check();
        let ten_minutes_pass = "UPDATE replays SET at = at - 600";
        self.connection().execute(ten_minutes_pass, []).unwrap();
        self.database().drop_abandoned_replays().unwrap();
        self.runs_cut_off = 0;
        self.check();
        self.server.storage.close(30, || false).unwrap();
        let bytes = fs::read(store_file(&self.folder)).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        for name in &self.names_gone {
            assert!(!text.contains(name), "{name} is in the file: {:#?}", self.history);
        }
        self.check_rows()
    }
}

impl Who {
    fn has_key(self, key: &str) -> bool {
        matches!(self, Self::KeyHolder(own) if own == key)
    }
}

/// `MODEL_SEEDS=500` tries more.
#[test]
fn nothing_is_lost_or_ranked_wrongly_in_any_order_of_mishaps() {
    let seeds = std::env::var("MODEL_SEEDS").map_or(8, |count| count.parse().unwrap());
    let mut rows = 0;
    for seed in 0..seeds {
        let mut world = World::new(seed);
        for _ in 0..STEPS {
            world.take_step();
            world.check();
        }
        rows += world.finish();
    }
    assert!(rows as u64 >= seeds, "too few runs scored for the checks to mean anything");
}
