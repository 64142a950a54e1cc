//! The parts of the manual that follow from the code: each game's tables, and the tutorial's files.

use crate::harness::assert_kept;
use halfblock::machine::{Key, Schema, Tile, Values};

const MARKS: [&str; 2] = ["<!-- schema -->\n", "<!-- /schema -->"];

fn code(words: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    Vec::from_iter(words.into_iter().map(|word| format!("`{word}`").replace('|', "\\|"))).join(" ")
}

fn tables(Schema { tiles, keys, least, most }: Schema) -> String {
    let key = |Key { name, values, default, help, .. }: &Key| {
        let values = match values {
            Values::Number(range) => format!("{} to {}", range.start(), range.end()),
            Values::Word(words) => code(*words),
            Values::Text(form) => (*form).into(),
        };
        format!("| `{name}` | {values} | {default} | {help} |\n")
    };
    let tile = |Tile { marks, name, help, .. }: &Tile| {
        format!("| {} | {name} | {help} |\n", code(marks.chars()))
    };
    let keys = String::from_iter(keys.iter().map(key));
    let tiles = String::from_iter(tiles.iter().map(tile));
    format!(
        "\n| key | values | default | meaning |\n|---|---|---|---|\n{keys}\n\
         | tile | name | meaning |\n|---|---|---|\n{tiles}\nThe grid is from {}x{} to {}x{} tiles.\n\n",
        least.w, least.h, most.w, most.h
    )
}

#[test]
fn each_manual_has_the_keys_and_tiles_of_its_schema() {
    for game in halfblock::CATALOGUE {
        let file = format!("docs/{}.md", game.id);
        let manual = std::fs::read_to_string(&file).unwrap();
        let before = manual.split_once(MARKS[0]).unwrap().0;
        let after = manual.split_once(MARKS[1]).unwrap().1;
        assert_kept(&file, &[before, MARKS[0], &tables(game.schema), MARKS[1], after].concat());
    }
}

#[test]
fn the_tutorial_shows_each_file_of_its_example_whole() {
    let page = std::fs::read_to_string("docs/writing-a-game.md").unwrap();
    for file in ["levels/first-road.txt", "rules.rs", "show.rs", "pilot.rs", "main.rs"] {
        let source = std::fs::read_to_string(format!("examples/crossing/{file}")).unwrap();
        // The reader's crate has its levels in `levels/crossing`.
        let source = source.replace("../examples/crossing/levels", "crossing");
        assert!(page.contains(&format!("\n{source}```\n")), "the page's {file} is out of date");
    }
}
