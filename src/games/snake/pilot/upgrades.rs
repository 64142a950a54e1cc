//! How the pilot uses the upgrades that reward a dash or a chase. It takes the others as they come.

use super::moves::Move;
use super::search::{Path, Safety, Search};
use crate::games::snake::level::{Heading, RivalKind, Species, UpgradeKind};
use crate::games::snake::rules::{Classic, Obstacle, Player};
use crate::games::snake::tuning::{DASH_SQUARES, Steps};
use crate::machine::Point;
use std::ops::RangeInclusive;

/// It pounces on food that is this many squares straight ahead.
const POUNCE_RANGE: RangeInclusive<Steps> = 3..=DASH_SQUARES - 2;
/// It dashes for compost along a straight of this many squares.
const COMPOST_RUN: Steps = 7;
/// It rams a patrol that is within this many squares, if the whole dash is clear of all else.
const RAM_RANGE: usize = 6;

/// Whether an upgrade makes it worth dashing along `path`, which leads to food.
pub fn rewards_dash(world: &Classic, path: Path) -> bool {
    let can_pounce = path.straight == path.steps && POUNCE_RANGE.contains(&path.steps);
    (world.upgrades.has(UpgradeKind::Pounce) && can_pounce)
        || (world.upgrades.has(UpgradeKind::Compost) && path.straight >= COMPOST_RUN)
}

/// Midas's apple is worth more than any food that is nearer.
pub fn path_to_midas_apple(world: &Classic, search: &Search) -> Option<Path> {
    let mut creatures = world.creatures.iter().filter(|_| world.upgrades.has(UpgradeKind::Midas));
    let apple = creatures.find(|creature| creature.species == Species::GoldenApple)?;
    search.path_to(vec![apple.area])
}

/// A fire dash through a patrol that is in line with the head.
pub fn ram_patrol(world: &Classic, player: &Player, search: &Search) -> Option<Move> {
    let is_worthwhile = world.upgrades.has(UpgradeKind::FireDash)
        && world.are_patrols_paid()
        && world.layout.rival != Some(RivalKind::Rattler)
        && (player.snake.can_pay_for_dash() || player.snake.is_dashing());
    if !is_worthwhile {
        return None;
    }
    let is_patrol = |at: Point| {
        let mut patrols = world.creatures.iter().filter(|creature| !creature.species.is_prey());
        patrols.any(|patrol| patrol.area.contains(at))
    };
    let can_burn = |at: Point| {
        matches!(
            world.obstacle_at(player, at),
            None | Some(Obstacle::Patrol(_) | Obstacle::Boulder)
        )
    };
    let has_target = |&way: &Heading| {
        let line = || world.line_from_head(player, way);
        line().take(RAM_RANGE).any(is_patrol)
            && line().take(DASH_SQUARES as usize).all(can_burn)
            && search.safety(way) >= Safety::Contested
    };
    let way = player.snake.head().entered.choices().into_iter().find(has_target)?;
    Some(Move { way, dashes: true })
}
