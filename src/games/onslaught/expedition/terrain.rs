//! Puts an idea's pieces together into a maze.

use super::ideas::{Frame, Idea, Wings};
use super::pieces::{GENERATOR_PLACE, PRIZE_PLACE, dressed, is_floor, tagged};
use crate::games::onslaught::level::Theme;
use crate::machine::{LevelBuilder, Piece, Point, Rng, Size};

/// The last row of a landmark or a wing.
pub const GROUND_ROW: i32 = 8;
/// A landmark, with the keel under its ground.
const TIER_HEIGHT: i32 = GROUND_ROW + 2;
/// Landmarks of either width have wings that bring them to this.
const TWO_TIER_WIDTH: i32 = 18;

/// Its generators and power-ups are still only places for them, and it has no start.
pub fn build(idea: &Idea, is_tall: bool, rng: &mut Rng) -> LevelBuilder {
    let mut level = match idea.frame {
        Frame::Landmark { tag, .. } if is_tall => two_landmarks(tag, idea.world, rng),
        Frame::Landmark { tag, wings } => landmark(tag, wings, idea.world, rng),
        Frame::Storeys { tag, count } => {
            storeys(tag, count + usize::from(is_tall && count > 2), idea.world, rng)
        }
    };
    close_shafts(&mut level);
    remove_what_has_no_floor(&mut level);
    level
}

pub fn empty_level(size: Size) -> LevelBuilder {
    LevelBuilder::new("onslaught", size, '.')
}

/// The wings that suit every world, and those of `world`, which are twice as likely.
fn wings_for(world: Theme) -> Vec<&'static Piece> {
    let native = tagged(&format!("{}-wing", world.spec().name));
    [tagged("wing"), native.clone(), native].concat()
}

/// Whether a hero can get down through the ground of `piece`.
fn has_hole(piece: &Piece) -> bool {
    piece.tiles.row(piece.tiles.size().h - 1).iter().any(|&tile| ".-".contains(tile))
}

/// Places `piece` with its middle at `middle`, and wraps it round the seam.
fn stamp_around(level: &mut LevelBuilder, piece: &Piece, middle: i32, row: i32) {
    let left = middle - piece.tiles.size().w / 2;
    let width = level.tiles.size().w;
    for x in [left - width, left, left + width] {
        level.stamp(piece, Point::new(x, row));
    }
}

fn landmark(tag: &str, wings: Wings, world: Theme, rng: &mut Rng) -> LevelBuilder {
    let wings = match wings {
        Wings::Any => wings_for(world),
        Wings::Low => tagged("low"),
        Wings::Flat => tagged("flat"),
    };
    let mut draw = |choices: &[&Piece]| dressed(rng.pick(choices), world, rng);
    let landmark = draw(&tagged(tag));
    let wing = draw(&wings);
    let has_cellar = has_hole(&landmark) || has_hole(&wing);
    let underground = draw(&tagged(if has_cellar { "cellar" } else { "bedrock" }));

    let width = landmark.tiles.size().w + wing.tiles.size().w;
    let underground_row = GROUND_ROW + 1 + i32::from(has_cellar);
    let mut level = empty_level(Size::new(width, underground_row + underground.tiles.size().h));
    stamp_around(&mut level, &landmark, width / 2, 0);
    stamp_around(&mut level, &wing, 0, 0);
    level
        .stamp(&underground, Point::new((width - underground.tiles.size().w) / 2, underground_row));
    if has_cellar {
        add_keels(&mut level, GROUND_ROW);
    }
    level
}

/// Two different landmarks in two tiers. Each lies under the hole in the other's wing.
fn two_landmarks(tag: &str, world: Theme, rng: &mut Rng) -> LevelBuilder {
    let mut landmarks = tagged(tag);
    rng.shuffle(&mut landmarks);
    let mut wings = wings_for(world);
    wings.retain(|wing| has_hole(wing));
    let mut level = empty_level(Size::new(TWO_TIER_WIDTH, 2 * TIER_HEIGHT));
    for (tier, landmark) in (0..2).zip(landmarks) {
        let fits = |wing: &&Piece| wing.tiles.size().w + landmark.tiles.size().w == TWO_TIER_WIDTH;
        let wing = rng.pick(&Vec::from_iter(wings.iter().copied().filter(fits)));
        let row = tier * TIER_HEIGHT;
        let turn = tier * TWO_TIER_WIDTH / 2;
        stamp_around(&mut level, &dressed(landmark, world, rng), TWO_TIER_WIDTH / 2 + turn, row);
        stamp_around(&mut level, &dressed(wing, world, rng), turn, row);
        add_keels(&mut level, row + GROUND_ROW);
    }
    level
}

/// Thickens each stretch of the ground by a shorter row, so that it looks like a floating island.
fn add_keels(level: &mut LevelBuilder, ground_row: i32) {
    let size = level.tiles.size();
    for x in 0..size.w {
        let is_rock = |x| "#^".contains(level.tiles[size.wrap(Point::new(x, ground_row))]);
        if (x - 1..=x + 1).all(is_rock) {
            level.tiles.set(Point::new(x, ground_row + 1), '#');
        }
    }
}

fn storeys(tag: &str, count: usize, world: Theme, rng: &mut Rng) -> LevelBuilder {
    let mut choices = tagged(tag);
    rng.shuffle(&mut choices);
    let storeys = Vec::from_iter(choices[..count].iter().map(|piece| dressed(piece, world, rng)));
    let width = storeys[0].tiles.size().w;
    let height = storeys.iter().map(|storey| storey.tiles.size().h).sum();
    let mut level = empty_level(Size::new(width, height));
    let mut row = 0;
    for storey in &storeys {
        // Half a turn round the maze keeps a storey's symmetry, and moves its holes.
        stamp_around(&mut level, storey, rng.pick(&[0, width / 2]), row);
        row += storey.tiles.size().h;
    }
    level
}

/// Puts a ledge at the bottom of each column that has no floor, down which a token would fall for
/// ever.
fn close_shafts(level: &mut LevelBuilder) {
    let size = level.tiles.size();
    for x in 0..size.w {
        if !(0..size.h).any(|y| is_floor(level.tiles[Point::new(x, y)])) {
            level.tiles.set(Point::new(x, size.h - 1), '=');
        }
    }
}

/// A ledge that was left out takes along what stood on it.
fn remove_what_has_no_floor(level: &mut LevelBuilder) {
    let size = level.tiles.size();
    for mark in [GENERATOR_PLACE, PRIZE_PLACE, 'O'] {
        for square in level.places_of(mark) {
            if !is_floor(level.tiles[size.wrap(square + Point::DOWN)]) {
                level.tiles.set(square, '.');
            }
        }
    }
}
