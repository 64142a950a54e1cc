//! The table of the upgrades that an expedition offers, and what they do to a level before it starts.
//!
//! The rules ask for one with `Upgrades::has`. Those that need more than a line are in
//! `rules/reach.rs`, `rules/rescues.rs` and `rules/windfalls.rs`.

use super::board::{Board, Heading, Tile};
use super::kinds::Power;
use super::layout::Layout;
use crate::games::snake::tuning::HOT_BLOOD_SPEED;
use crate::machine::{Color, Upgrade, Upgrades, table};
use std::sync::Arc;

/// An upgrade's letter has the colour of what it is good for.
const SAFETY: Color = Color::cube(2, 4, 5);
const FOOD: Color = Color::cube(2, 5, 1);
const POINTS: Color = Color::cube(5, 5, 1);
const ATTACK: Color = Color::cube(5, 2, 0);

/// What a forager finds on a level that has no pick-ups of its own.
const FORAGED_POWERS: [Power; 3] = [Power::Chilli, Power::Ghost, Power::Snail];

table! {
    pub enum UpgradeKind: Upgrade {
        HardHead => Upgrade::new("Hard head", 'H', SAFETY, "Walls, boulders and gates turn you aside")
            .at_price("Each bump costs 6 segments and your multiplier"),
        Ouroboros => Upgrade::new("Ouroboros", 'O', SAFETY, "Biting yourself only cuts your tail off")
            .at_price("Each bite also costs your multiplier"),
        Reflexes => Upgrade::new("Reflexes", 'R', SAFETY, "Time slows when you are about to crash"),
        SpareSkin => Upgrade::new("Spare skin", 'S', SAFETY, "Your first crash on each level is free")
            .at_price("Points no longer earn lives"),
        GrassSnake => Upgrade::new("Grass snake", 'G', SAFETY, "Length beyond 18 is shed, and pays at once")
            .at_price("You have little length to dash or to block with"),
        AllTerrain => Upgrade::new("All-terrain", 'A', SAFETY, "Ice and gates let you by, and short cuts relight fuses"),
        Escapist => Upgrade::new("Escapist", 'X', SAFETY, "The outer wall is gone, so the edges wrap round"),
        HotBlood => Upgrade {
            lives: 2,
            ..Upgrade::new("Hot blood", 'B', SAFETY, "Two more lives")
                .at_price("You go 1.5 squares a second faster")
        },
        LongTongue => Upgrade::new("Long tongue", 'T', FOOD, "You snap up food from 5 squares straight ahead"),
        Magnet => Upgrade::new("Magnet", 'M', FOOD, "Fruit that is near rolls into your path"),
        Piper => Upgrade::new("Piper", 'I', FOOD, "Every level has one more mouse, and prey comes to you"),
        Pips => Upgrade::new("Pips", 'P', FOOD, "Each large fruit spits a small one out ahead of you"),
        Compost => Upgrade::new("Compost", 'C', FOOD, "Length that you spend or shed grows into more fruit"),
        Forager => Upgrade::new("Forager", 'F', FOOD, "Every level has pick-ups, and each is a 100-point meal"),
        Embers => Upgrade::new("Embers", 'E', POINTS, "A multiplier that would be lost only drops by one"),
        Overdrive => Upgrade::new("Overdrive", 'V', POINTS, "The multiplier climbs two at a time, up to x16")
            .at_price("The higher it is, the faster you go"),
        Python => Upgrade::new("Python", 'Y', POINTS, "Each meal pays a point more for each of your segments")
            .at_price("Each meal grows you 2 segments more"),
        Midas => Upgrade {
            lives: -1,
            ..Upgrade::new("Midas", '$', POINTS, "Each level has a golden apple that tops your multiplier")
                .at_price("One life")
        },
        Pounce => Upgrade::new("Pounce", 'U', ATTACK, "A dash that ends in a meal is free, and pays double"),
        FireDash => Upgrade::new("Fire dash", 'D', ATTACK, "A dash burns through boulders and beasts"),
        Constrictor => Upgrade::new("Constrictor", 'N', ATTACK, "Coil round three sides of food or a beast to take it"),
        Thunderclap => Upgrade::new("Thunderclap", 'Z', ATTACK, "Every fourth meal blasts the boulders and beasts nearby"),
    }
}

/// Makes the changes to a level that last for the whole of it.
pub fn upgrade_layout(layout: &mut Layout, upgrades: Upgrades) {
    if upgrades.has(UpgradeKind::Escapist) {
        open_frame(Arc::make_mut(&mut layout.board));
    }
    if upgrades.has(UpgradeKind::HotBlood) {
        layout.speed += HOT_BLOOD_SPEED;
    }
    if upgrades.has(UpgradeKind::Piper) {
        layout.mice += 1;
    }
    if upgrades.has(UpgradeKind::Forager) && layout.pickups.is_empty() {
        layout.pickups = FORAGED_POWERS.into();
    }
}

/// Takes the frame away wherever there is floor inside it, both here and at the opposite edge.
fn open_frame(board: &mut Board) {
    let size = board.size();
    for at in size.points() {
        for outwards in [Heading::Left.step(), Heading::Up.step()] {
            let opposite = size.wrap(at + outwards);
            let is_at_edge = opposite != at + outwards;
            let mut inner_squares = [at - outwards, opposite + outwards].into_iter();
            if is_at_edge
                && inner_squares.all(|inner| board.is_inside(inner) && board.is_floor(inner))
            {
                board.set_tile(at, Tile::Floor);
                board.set_tile(opposite, Tile::Floor);
            }
        }
    }
}
