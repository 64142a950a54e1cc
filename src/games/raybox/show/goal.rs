//! Says in one line what wins a level.

use crate::games::raybox::level::{Circuit, Key, MonsterKind};
use crate::games::raybox::rules::World;

/// The goal of a level that has just begun, in at most 60 characters.
pub fn describe(world: &World) -> String {
    if let Some(contest) = world.contest {
        let (frags, minutes) = (contest.frags_to_win(), world.par / 60);
        return format!("Be first to {frags} frags, or lead after {minutes} minutes");
    }
    let needed = world.needed_keys();
    let keys = Vec::from_iter(Key::ALL.into_iter().filter(|&key| needed.has(key)));
    let levers = Vec::from_iter(Circuit::ALL.into_iter().filter(|&lever| needed.has_pulled(lever)));
    let bosses = Vec::from_iter(world.monsters.iter().filter(|monster| monster.kind.is_boss()));
    let mut steps = Vec::new();
    match keys[..] {
        [] => {}
        [key] => steps.push(format!("find the {} key", key.name())),
        _ => steps.push(format!("find {} keys", keys.len())),
    }
    match levers[..] {
        [] => {}
        [lever] => steps.push(format!("pull the {} lever", lever.name())),
        _ => steps.push("pull both levers".into()),
    }
    if steps.len() == 2 && !bosses.is_empty() {
        // There is no room to name them as well as the boss.
        steps = vec!["find keys and levers".into()];
    }
    match bosses[..] {
        [] => {}
        [boss] => steps.push(format!("kill the {}", boss_name(boss.kind))),
        _ => steps.push("kill the bosses".into()),
    }
    if steps.is_empty() {
        return "Reach the exit".into();
    }
    let mut goal = format!("{} and reach the exit", steps.join(", "));
    goal[..1].make_ascii_uppercase();
    goal
}

fn boss_name(kind: MonsterKind) -> String {
    format!("{kind:?}")
}
