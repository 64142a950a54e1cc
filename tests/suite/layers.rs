//! The dependency rules of `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// Each layer, and the others that it may name.
const LAYERS: [(&str, &[&str]); 9] = [
    ("machine", &[]),
    ("games", &["machine"]),
    ("sound", &["machine"]),
    ("terminal", &["machine"]),
    ("controls", &["machine", "terminal"]),
    ("arcade", &["machine", "controls"]),
    ("console", &["machine", "games", "sound", "terminal", "controls", "arcade"]),
    ("store", &["games", "console"]),
    ("host", &["machine", "games", "sound", "terminal", "controls", "arcade", "console", "store"]),
];
const CLOCKS: [&str; 2] = ["Instant::", "SystemTime"];
const OUTSIDE: [&str; 8] = [
    "std::fs",
    "std::io",
    "std::net",
    "std::env",
    "std::process",
    "std::thread",
    "println!",
    "rand::r",
];

/// The source under `folder`, without its tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => sources(&path),
        false => {
            let text = fs::read_to_string(&path).unwrap();
            vec![(path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())]
        }
    };
    paths.filter(|path| path.file_stem().unwrap() != "tests").flat_map(read).collect()
}

#[test]
fn each_layer_names_only_those_beneath_it() {
    let folders =
        fs::read_dir("src").unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), LAYERS.len());
    for (layer, allowed) in LAYERS {
        for (file, text) in sources(&Path::new("src").join(layer)) {
            assert!(!text.contains("crate::{"), "{file:?} hides what it imports");
            for (other, _) in
                LAYERS.iter().filter(|(other, _)| *other != layer && !allowed.contains(other))
            {
                assert!(!text.contains(&format!("crate::{other}")), "{file:?} names {other}");
            }
        }
    }
}

#[test]
fn only_the_host_reads_a_clock_and_only_it_and_the_store_do_io() {
    for (layer, _) in LAYERS.into_iter().filter(|(layer, _)| *layer != "host") {
        let banned = CLOCKS.iter().chain(OUTSIDE.iter().filter(|_| layer != "store"));
        for (file, text) in sources(&Path::new("src").join(layer)) {
            assert_eq!(banned.clone().find(|word| text.contains(**word)), None, "{file:?}");
        }
    }
}

#[test]
fn no_game_names_another_or_depends_on_hash_order() {
    for game in halfblock::games::CATALOGUE {
        for (file, text) in sources(&Path::new("src/games").join(game.id)) {
            let own = format!("crate::games::{}", game.id);
            assert_eq!(
                text.matches("crate::games").count(),
                text.matches(&own).count(),
                "{file:?}"
            );
            assert!(!text.contains("HashMap") && !text.contains("HashSet"), "{file:?}");
        }
    }
}
