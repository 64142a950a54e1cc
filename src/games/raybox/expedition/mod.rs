//! Generates the mazes of an expedition.
//!
//! Each maze has one of the `ideas`, and a set piece that is drawn for it. A floor `plan` says which
//! rooms lie round that, `rooms` furnishes them, and the `mason` lays them out and joins them.

mod difficulty;
mod ideas;
mod locks;
mod mason;
mod pieces;
mod plan;
mod rooms;

use super::level::UpgradeKind;
use super::tuning::*;
use crate::machine::{Expedition, LevelPlan, Rng};
use difficulty::Difficulty;
use ideas::{Idea, LAP_LENGTH};
use locks::Locks;
use pieces::SET_PIECES;
use plan::{FloorPlan, Role};
use rooms::Furnisher;

pub const EXPEDITION: Expedition =
    Expedition { length: LAP_LENGTH, generate, upgrades: UpgradeKind::SPECS };

fn generate(level_plan: &LevelPlan, rng: &mut Rng) -> String {
    let idea = Idea::dealt_for(level_plan);
    let difficulty = Difficulty::of(level_plan);
    let set_piece = pieces::stretched(pieces::choose(&SET_PIECES, idea.piece, rng), rng);
    let locks = Locks::choose(idea, &set_piece, rng);
    let plan_tag = idea.plan_tag.unwrap_or(difficulty.plan_tag());
    let plan = FloorPlan::choose(plan_tag, &set_piece, rng);

    let furnisher = Furnisher { idea, difficulty, locks, set_piece: &set_piece };
    let mut level = mason::build(&plan, &furnisher, rng);

    let (theme, fog) = rng.pick(idea.looks);
    level.set("name", rng.pick(idea.names));
    level.set("hint", idea.hint);
    level.set("theme", theme);
    level.set("fog", fog);
    level.set("lighting", idea.lighting);
    level.set("fury", difficulty.fury());
    let waves = difficulty.waves(idea);
    level.set("par", par_seconds(&plan, waves.len()));
    let trap = Vec::from_iter(idea.upheaval.into_iter().chain(waves.iter().map(String::as_str)));
    if !trap.is_empty() {
        level.set("traps", format!("{} {}", locks.main.opener, trap.join(" ")));
    }
    level.to_string()
}

fn par_seconds(plan: &FloorPlan, waves: usize) -> u32 {
    let has_exit_room = plan.cells.iter().any(|cell| cell.role == Role::Exit);
    let for_boss = if has_exit_room { 0 } else { PAR_FOR_A_BOSS };
    PAR_FOR_A_ROOM * plan.cells.len() as u32 + PAR_FOR_A_WAVE * waves as u32 + for_boss
}
