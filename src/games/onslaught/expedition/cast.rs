//! Adds the monsters, the power-up and the start to a maze.

use super::difficulty::Difficulty;
use super::ideas::Idea;
use super::pieces::{GENERATOR_PLACE, PRIZE_PLACE};
use super::terrain::GROUND_ROW;
use crate::games::onslaught::level::{Armour, GENERATOR_MARKS, MonsterKind, PowerUp, Release};
use crate::games::onslaught::tuning::EXPEDITION_WORK;
use crate::machine::{LevelBuilder, Point, Rng};

const LEAD_MARK: char = '1';
/// The lead has at least this many generators if the pieces give it none.
const LEAD_GENERATORS: i32 = 2;
/// No kind is given more generators than this, though the pieces may have more for the lead.
const MOST_GENERATORS: i32 = 3;
const MOST_STOCK: i32 = 9;
/// A level with more work than this has two supporting kinds of monster, and any other has one.
const WORK_FOR_TWO_SUPPORTERS: i32 = 50;
/// One of these joins every level of the later laps.
const VETERANS: [MonsterKind; 5] = [
    MonsterKind::Dalek,
    MonsterKind::Ghost,
    MonsterKind::Imp,
    MonsterKind::Bat,
    MonsterKind::Snowman,
];
/// The gun's power-ups are twice as likely as the others.
const PRIZES: [PowerUp; 6] =
    [PowerUp::Rapid, PowerUp::Rapid, PowerUp::Fan, PowerUp::Fan, PowerUp::Star, PowerUp::Magnet];
/// A start is kept this many tiles from generators, where the maze allows.
const START_CLEARANCE: i32 = 4;

pub fn populate(level: &mut LevelBuilder, idea: &Idea, difficulty: Difficulty, rng: &mut Rng) {
    add_monsters(level, idea, difficulty, rng);
    add_prize(level, idea, rng);
    add_start(level);
}

/// How much trouble it is to kill a monster and fetch its token.
fn work_of(kind: MonsterKind) -> i32 {
    let spec = kind.spec();
    let fetching = i32::from(spec.release == Release::OneByOne);
    let outflanking = i32::from(spec.armour == Armour::Front);
    let offspring = kind.offspring().map_or(0, |half| 2 * work_of(half));
    i32::from(spec.hits) + fetching + outflanking + offspring
}

/// The kinds of monster beside the lead.
fn supporters(idea: &Idea, difficulty: Difficulty, rng: &mut Rng) -> Vec<MonsterKind> {
    let mut kinds = idea.support.to_vec();
    rng.shuffle(&mut kinds);
    kinds.truncate(if difficulty.along(EXPEDITION_WORK) > WORK_FOR_TWO_SUPPORTERS { 2 } else { 1 });
    let veteran = rng.pick(&VETERANS);
    if difficulty.is_later_lap && veteran != idea.lead && !kinds.contains(&veteran) {
        kinds.insert(0, veteran);
    }
    kinds
}

/// Gives the lead its share of the work, and divides what is left among the supporters.
fn add_monsters(level: &mut LevelBuilder, idea: &Idea, difficulty: Difficulty, rng: &mut Rng) {
    let mut free_places = level.places_of(GENERATOR_PLACE);
    level.replace(GENERATOR_PLACE, '.');
    rng.shuffle(&mut free_places);
    let kinds = [vec![idea.lead], supporters(idea, difficulty, rng)].concat();
    let mut work_left = difficulty.along(EXPEDITION_WORK);
    let mut entries = Vec::new();
    for (index, (&kind, mark)) in kinds.iter().zip(GENERATOR_MARKS.chars()).enumerate() {
        let is_lead = mark == LEAD_MARK;
        let kinds_after = (kinds.len() - index - 1) as i32;
        let work =
            if is_lead { work_left * idea.lead_share / 100 } else { work_left / (kinds_after + 1) };
        let drawn = level.places_of(mark).len() as i32;
        let fewest = if is_lead && drawn == 0 { LEAD_GENERATORS } else { 1 };
        let wanted = generators_for(kind, work).max(fewest);
        // A place is kept for each later kind, but every kind has one before any has two.
        let spare = (free_places.len() as i32 - kinds_after).max(i32::from(drawn == 0));
        let added = (wanted - drawn).clamp(0, spare).min(free_places.len() as i32);
        if drawn + added == 0 {
            break;
        }
        for square in free_places.drain(..added as usize) {
            level.tiles.set(square, mark);
        }
        let work_per_stock = work_of(kind) * (drawn + added);
        let stock = ((work + work_per_stock / 2) / work_per_stock).clamp(1, MOST_STOCK);
        entries.push(format!("{} {stock}", kind.spec().name));
        work_left -= stock * work_per_stock;
    }
    level.set("monsters", entries.join(", "));
}

/// How many generators of `kind` it takes to hold `work`. Convoys come all at once, and more than
/// one would fill the maze.
fn generators_for(kind: MonsterKind, work: i32) -> i32 {
    let most = if kind.spec().release == Release::InConvoy { 1 } else { MOST_GENERATORS };
    (1 + (work / work_of(kind) - 1) / MOST_STOCK).clamp(1, most)
}

fn add_prize(level: &mut LevelBuilder, idea: &Idea, rng: &mut Rng) {
    let places = level.places_of(PRIZE_PLACE);
    level.replace(PRIZE_PLACE, 'O');
    if !places.is_empty() {
        let prize = idea.prize.unwrap_or(rng.pick(&PRIZES));
        level.tiles.set(rng.pick(&places), prize.spec().mark.into());
    }
}

/// The start is on firm floor with room beside it, away from generators, and near the middle.
fn add_start(level: &mut LevelBuilder) {
    let tiles = &level.tiles;
    let size = tiles.size();
    let tile_at = |square: Point| tiles[size.wrap(square)];
    let is_firm = |square: Point| {
        let is_under_icicle = (1..=3).any(|rows| tile_at(square + Point::UP * rows) == 'V');
        tile_at(square) == '.' && "#=".contains(tile_at(square + Point::DOWN)) && !is_under_icicle
    };
    let generators = Vec::from_iter(size.points().filter(|&at| tile_at(at).is_ascii_digit()));
    let merit = |&square: &Point| {
        let distance_to = |other: Point| {
            (size.wrap(other - square + size.centre()) - size.centre()).manhattan_length()
        };
        let clearance = generators.iter().copied().map(distance_to).fold(START_CLEARANCE, i32::min);
        let room = [Point::LEFT, Point::RIGHT].into_iter().filter(|&step| is_firm(square + step));
        let is_on_block = tile_at(square + Point::DOWN) == '#';
        let merit = clearance + room.count() as i32 + i32::from(is_on_block);
        (merit, -distance_to(Point::new(size.w / 2, GROUND_ROW - 1)))
    };
    if let Some(start) = size.points().filter(|&square| is_firm(square)).max_by_key(merit) {
        level.tiles.set(start, 'S');
    }
}
