//! The traps of a level, as its `traps` key describes them: `R dark CC ZZZ, / quake`.

use super::maze::{LeverColor, Tile, Wall};
use super::monsters::MonsterKind;
use super::piece::Piece;
use super::schema::TRAPS;
use super::things::ItemKind;
use crate::machine::{Fault, Level};

pub const MOST_IN_A_WAVE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trigger {
    Item(ItemKind),
    Lever(LeverColor),
}

/// What a trap, or a phase of a boss, does to the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Upheaval {
    /// The lights go out.
    Dark,
    /// The false walls open, for good.
    Walls,
    /// The pools spread.
    Flood,
    /// The floor becomes a vortex.
    Tip,
    /// Eruptions chase the players, for the rest of the maze.
    Quake,
}

impl Upheaval {
    fn of_word(word: &str) -> Option<Self> {
        Some(match word.to_ascii_lowercase().as_str() {
            "dark" => Self::Dark,
            "walls" => Self::Walls,
            "flood" => Self::Flood,
            "tip" => Self::Tip,
            "quake" => Self::Quake,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trap {
    pub trigger: Trigger,
    pub upheavals: Vec<Upheaval>,
    /// The monsters that step out of the rifts, first wave first.
    pub waves: Vec<Vec<MonsterKind>>,
}

impl Trap {
    pub fn read_all(level: &Level) -> Result<Vec<Self>, Fault> {
        let texts = TRAPS.text(level).split(',').filter(|text| !text.trim().is_empty());
        texts
            .map(|text| Self::read(level, text).map_err(|cause| level.fault_in(TRAPS.name, cause)))
            .collect()
    }

    fn read(level: &Level, text: &str) -> Result<Self, String> {
        let mut words = text.split_whitespace();
        let trigger = read_trigger(level, words.next().unwrap_or_default())?;
        let mut trap = Self { trigger, upheavals: Vec::new(), waves: Vec::new() };
        for word in words {
            match Upheaval::of_word(word) {
                Some(upheaval) => trap.upheavals.push(upheaval),
                None => trap.waves.push(read_wave(word)?),
            }
        }
        if !trap.waves.is_empty() && !level.tiles().any(|(_, mark)| mark == '"') {
            return Err("a wave needs a rift (`\"`) to step out of".into());
        }
        let lasts_for_fight = |upheaval: &Upheaval| {
            matches!(upheaval, Upheaval::Dark | Upheaval::Flood | Upheaval::Tip)
        };
        if trap.waves.is_empty() && trap.upheavals.iter().any(lasts_for_fight) {
            return Err(
                "dark, flood and tip last as long as a trap's waves, and it has none".into()
            );
        }
        Ok(trap)
    }
}

fn read_trigger(level: &Level, word: &str) -> Result<Trigger, String> {
    let mark = word.parse::<char>().ok().map(|mark| mark.to_ascii_uppercase());
    let trigger = match mark.and_then(Piece::of_mark) {
        Some(Piece::Item(kind)) => Trigger::Item(kind),
        Some(Piece::Bare(Tile::Wall(Wall::Lever(lever)))) => Trigger::Lever(lever),
        _ => return Err(format!("a trap starts with an item's or a lever's tile, not `{word}`")),
    };
    if level.tiles().any(|(_, other)| Some(other) == mark) {
        Ok(trigger)
    } else {
        Err(format!("the grid has no `{word}` to spring this trap"))
    }
}

fn read_wave(word: &str) -> Result<Vec<MonsterKind>, String> {
    let kind_of =
        |mark: char| MonsterKind::of_tile(mark.to_ascii_uppercase()).filter(|kind| !kind.is_boss());
    let wave: Vec<_> = word.chars().map(kind_of).collect::<Option<_>>().ok_or_else(|| {
        format!("`{word}` is not a wave of lesser monsters, or dark, walls, flood, tip or quake")
    })?;
    if wave.len() > MOST_IN_A_WAVE {
        return Err(format!("a wave has at most {MOST_IN_A_WAVE} monsters"));
    }
    Ok(wave)
}
