//! Players' own levels: `check`, the editor, and a large folder of them.

use crate::frames::timed;
use crate::harness::{DOWN, RIGHT, Term, UP, halfblock, outcome};
use crate::{heading, millicores, spread};
use halfblock::CATALOGUE;
use std::fs;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// How long `term` takes to come to show `text`.
fn until(term: &Term, text: &str) -> Duration {
    let start = Instant::now();
    while !term.text().contains(text) {
        std::thread::sleep(Duration::from_micros(200));
    }
    start.elapsed()
}

pub fn run() {
    let folder = TempDir::new().unwrap();
    heading(&["what", "median ms", "worst ms"]);
    for game in CATALOGUE {
        let check = |level: &halfblock::machine::BuiltIn| {
            fs::write(folder.path().join("a.txt"), level.text).unwrap();
            timed(|| assert!(outcome(halfblock(folder.path(), "check a.txt")).1.contains("won by")))
        };
        println!(
            "| `check`, each level of {} | {} |",
            game.title,
            spread(game.levels.iter().map(check).collect())
        );
        let term = Term::start(halfblock(folder.path(), "edit a.txt"));
        term.expect("won by").send(RIGHT).send(UP).send("]]");
        let edit = |n: usize| {
            term.send([" ", "u"][n % 2]);
            let time = until(&term, ["a.txt*", "a.txt "][n % 2]);
            std::thread::sleep(Duration::from_millis(47));
            time
        };
        println!(
            "| an edit to its last level, key to screen | {} |",
            spread((0..20).map(edit).collect())
        );
    }
    for count in [0, 1000] {
        fs::create_dir_all(folder.path().join("levels")).unwrap();
        for (number, level) in (0..count).zip(CATALOGUE.iter().flat_map(|game| game.levels).cycle())
        {
            fs::write(folder.path().join(format!("levels/{number}.txt")), level.text).unwrap();
        }
        let start = |_| timed(|| _ = until(&Term::start(halfblock(folder.path(), "")), "Top tens"));
        println!(
            "| start to the menu, with {count} levels | {} |",
            spread((0..9).map(start).collect())
        );
    }
    let term = Term::start(halfblock(folder.path(), ""));
    let listed = timed(|| {
        term.expect("Top tens").send(DOWN).send("\r").expect("More levels");
    });
    println!("\nThe 1,000 are in the menu after {listed:.1?}.");
    println!("Watching them for changes takes {:.0} millicores.", millicores(term.child.id(), 5));
}
