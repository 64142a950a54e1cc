//! The dependency rules of `docs/architecture.md`.

use crate::imports::{ItemPath, Mentions, circles, mentions, modules};
use halfblock::CATALOGUE;
use std::fs;
use std::path::Path;

/// Each layer, and the others that it may name. Any may name `time` and `text`.
const LAYERS: [(&str, &str); 15] = [
    ("time", "machine"),
    ("text", ""),
    ("machine", ""),
    ("games", "machine"),
    ("sound", "machine"),
    ("terminal", "machine"),
    ("controls", "machine terminal"),
    ("records", "machine terminal controls"),
    ("run", "machine controls records"),
    ("testing", "machine controls run"),
    ("replay", "machine terminal records run"),
    ("store", "machine records replay"),
    ("arcade", "machine terminal controls records run replay"),
    ("console", "machine sound terminal controls run records replay arcade"),
    ("host", "machine sound terminal controls run records replay arcade console store"),
];
const CLOCKS: [&str; 2] = ["Instant", "SystemTime"];
const OUTSIDE_WORLD: [&str; 10] = [
    "std::fs",
    "std::io",
    "std::net",
    "std::env",
    "std::process",
    "std::thread",
    "println",
    "eprintln",
    "rand::random",
    "rand::rng",
];

/// Each module but the root, with what it names.
fn modules_in_layers() -> impl Iterator<Item = (ItemPath, Mentions)> {
    modules().into_iter().filter(|(module, _)| !module.is_empty())
}

/// The layers that `module` names, and may not.
fn forbidden_layers(module: &[String], mentions: &Mentions) -> Vec<String> {
    let (own, allowed) = LAYERS.into_iter().find(|(layer, _)| *layer == module[0]).unwrap();
    let is_allowed = |layer: &str| {
        [own, "time", "text"].contains(&layer) || allowed.split(' ').any(|other| other == layer)
    };
    let is_macro = |name: &str| name.starts_with("__");
    let in_crate = mentions.paths.iter().filter(|path| path.len() > 1 && path[0] == "crate");
    in_crate
        .map(|path| path[1].clone())
        .filter(|name| !is_allowed(name) && !is_macro(name))
        .collect()
}

#[test]
fn each_layer_names_only_those_beneath_it() {
    for (module, mentions) in modules_in_layers() {
        assert_eq!(forbidden_layers(&module, &mentions), [""; 0], "{module:?}");
    }
}

#[test]
fn an_import_is_found_however_it_is_spelled_and_text_is_no_import() {
    let module = ["machine".to_owned(), "grid".to_owned()];
    let forbidden = |source| forbidden_layers(&module, &mentions(source, &module));
    for source in [
        "use super::super::host::Tty;",
        "use crate::{machine::Size, host as other};",
        "fn f() { format!(\"{}\", crate::host::NAME); }",
    ] {
        assert_eq!(forbidden(source), ["host"], "{source}");
    }
    assert_eq!(forbidden("/// crate::host\nconst A: &str = \"crate::host\";"), [""; 0]);
}

#[test]
fn only_the_host_reads_a_clock_and_only_it_and_the_store_do_io() {
    for (module, mentions) in modules_in_layers().filter(|(module, _)| module[0] != "host") {
        for path in mentions.paths {
            let name = path.join("::");
            let reads_clock = path.iter().any(|part| CLOCKS.contains(&part.as_str()));
            let does_io = OUTSIDE_WORLD.iter().any(|start| name.starts_with(start));
            assert!(!reads_clock && (!does_io || module[0] == "store"), "{module:?} uses {name}");
        }
    }
}

#[test]
fn no_game_names_another_or_depends_on_hash_order() {
    for (module, mentions) in modules_in_layers() {
        let [layer, game, ..] = &module[..] else { continue };
        for path in mentions.paths.iter().filter(|_| layer == "games") {
            let names_another =
                matches!(&path[..], [_, games, other, ..] if games == "games" && other != game);
            let uses_hashes = path.iter().any(|part| part == "HashMap" || part == "HashSet");
            assert!(!names_another && !uses_hashes, "{module:?} uses {path:?}");
        }
    }
}

#[test]
fn no_folder_has_an_import_circle() {
    assert_eq!(circles(), [""; 0]);
}

#[test]
fn every_game_has_the_same_layout() {
    for game in CATALOGUE {
        let entries = fs::read_dir(Path::new("src/games").join(game.id)).unwrap();
        let mut parts = Vec::from_iter(
            entries.map(|entry| entry.unwrap().path().file_stem().unwrap().to_owned()),
        );
        parts.sort();
        assert_eq!(
            parts,
            ["art", "expedition", "level", "mod", "pilot", "rules", "show", "tests", "tuning"]
        );
    }
}

#[test]
fn nothing_outside_a_game_knows_one_by_its_id() {
    for (module, mentions) in modules_in_layers().filter(|(module, _)| module[0] != "games") {
        for text in mentions.strings {
            assert!(CATALOGUE.iter().all(|game| !text.eq_ignore_ascii_case(game.id)), "{module:?}");
        }
    }
}
