//! Submitting packs to a server with stock `ssh`, from the login to the verdict.

use crate::frames::timed;
use crate::harness::{Server, outcome};
use crate::heading;
use halfblock::CATALOGUE;
use halfblock::machine::Cartridge;
use std::fs::{self, File};

/// A pack's file, with the last `count` built-in levels of `game`.
fn pack(game: &Cartridge, name: &str, count: usize) -> String {
    let mut text = format!("[pack: {name}]\nformat: 1\n\n");
    for (number, level) in (1..).zip(game.levels.iter().rev().take(count)) {
        text += &format!("[level: {number}]\n{}\n", level.text);
    }
    text + &format!("[end: {name}]\n")
}

pub fn run() {
    heading(&["game", "`who`, ms", "`submit` of 1 level", "of 12 levels"]);
    let server = Server::start("");
    let file = server.folder.path().join("pack.txt");
    for game in CATALOGUE {
        let user = format!("{}-fan", &game.id[..4]);
        server.key(&user);
        let login = timed(|| assert!(outcome(server.ssh(&user, "", "who")).0)).as_millis();
        let [one, many] = [1, 12].map(|count| {
            let name = format!("{}-{count}", game.id);
            fs::write(&file, pack(game, &name, count)).unwrap();
            let mut submit = server.ssh(&user, "", &format!("submit {name}"));
            submit.stdin(File::open(&file).unwrap());
            let time = timed(|| {
                let output = submit.output().unwrap();
                assert!(output.status.success(), "{output:?}");
            });
            time.as_millis()
        });
        println!("| {} | {login} | {one} | {many} |", game.title);
    }
}
