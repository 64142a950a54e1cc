//! The dependency rules of `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// Each layer, and the others that it may name.
const LAYERS: [(&str, &str); 12] = [
    ("machine", ""),
    ("games", "machine"),
    ("sound", "machine"),
    ("terminal", "machine"),
    ("controls", "machine terminal"),
    ("run", "machine controls records"),
    ("records", "machine terminal controls"),
    ("store", "machine records"),
    ("replay", "machine terminal records run"),
    ("arcade", "machine controls records run replay"),
    ("console", "machine sound terminal controls run records replay arcade"),
    ("host", "machine sound terminal controls run records replay arcade console store"),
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
    for game in halfblock::CATALOGUE {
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

#[test]
fn no_folder_has_an_import_circle() {
    assert_eq!(crate::imports::circles(Path::new("src"), &[]), [""; 0]);
}

#[test]
fn every_game_has_the_same_layout() {
    for game in halfblock::CATALOGUE {
        let parts = fs::read_dir(Path::new("src/games").join(game.id)).unwrap();
        let mut parts =
            Vec::from_iter(parts.map(|it| it.unwrap().path().file_stem().unwrap().to_owned()));
        parts.sort();
        assert_eq!(
            parts,
            ["art", "level", "mod", "pilot", "rules", "show", "tests", "tuning", "twists"]
        );
    }
}

/// The store's migrations may, because they tell of what was stored.
#[test]
fn nothing_outside_a_game_names_one() {
    for (layer, _) in LAYERS.into_iter().filter(|(layer, _)| !["games", "store"].contains(layer)) {
        for (file, text) in sources(&Path::new("src").join(layer)) {
            let code =
                String::from_iter(text.lines().filter(|line| !line.trim().starts_with("//")))
                    .to_lowercase();
            assert!(halfblock::CATALOGUE.iter().all(|game| !code.contains(game.id)), "{file:?}");
        }
    }
}
