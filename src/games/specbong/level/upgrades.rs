//! What a climber can take between the stages of an expedition.
//!
//! To add one, give it a row at the end of the table, its rule in `rules`, and a test in
//! `tests/upgrades.rs`. None may change a single jump that meets no ball, because stages are proven
//! without them.

use super::stage::Stage;
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Upgrade, Upgrades, table};

const MOVING: Color = Color::cube(2, 5, 5);
const SMASHING: Color = Color::cube(5, 3, 0);
const GUARDING: Color = Color::cube(2, 5, 2);
const GATHERING: Color = Color::cube(5, 2, 5);

table! {
    pub enum UpgradeKind: Upgrade {
        Wings => Upgrade::new("Wings", 'W', MOVING, "Jump again in the air, either way, even up a floor")
            .at_price("The bonus runs out twice as fast"),
        Skates => Upgrade::new("Skates", 'S', MOVING, "Run as fast as a snowball rolls")
            .at_price("You slide a little on every floor"),
        Crampons => Upgrade::new("Crampons", 'C', MOVING, "Ice, belts and gusts only speed you up. Thin ice holds"),
        MonkeyGrip => Upgrade::new("Monkey grip", 'G', MOVING, "Climb twice as fast, and swing a mallet on ladders"),
        Toolbox => Upgrade::new("Toolbox", 'T', MOVING, "Every broken ladder is mended")
            .at_price("More snowballs take the ladders"),
        SpikedBoots => Upgrade::new("Spiked boots", 'B', SMASHING, "Land on a ball to smash it and bounce off"),
        Sledgehammer => Upgrade::new("Sledgehammer", 'X', SMASHING, "Start with a mallet. Mallets wreck saws, vents and owls"),
        Lamplighter => Upgrade::new("Lamplighter", 'L', SMASHING, "Each lantern that you light hands you a mallet"),
        Hurdler => Upgrade::new("Hurdler", 'J', SMASHING, "Every third ball that you jump earns a mallet"),
        HotStreak => Upgrade::new("Hot streak", '!', SMASHING, "Smash a ball in any way, for 1.5 seconds more mallet"),
        Firecrackers => Upgrade::new("Firecrackers", 'F', SMASHING, "Each key, gift or blow smashes the balls around you"),
        HardHat => Upgrade {
            lives: -1,
            ..Upgrade::new("Hard hat", 'H', GUARDING, "Shrug off the first hit on every stage").at_price("One life")
        },
        Umbrella => Upgrade::new("Umbrella", 'U', GUARDING, "Float down any drop. Nothing that falls can hurt you"),
        Rucksack => Upgrade::new("Rucksack", 'R', GUARDING, "Balls smash on your back while you are on a ladder"),
        Robin => Upgrade::new("Robin", 'O', GUARDING, "It dives at a ball that comes at you, every 6 seconds"),
        Magnet => Upgrade::new("Magnet", 'M', GATHERING, "Keys and gifts fly to you, even through floors"),
        Sack => Upgrade::new("Santa's sack", '$', GATHERING, "Take every gift of a stage for a life, up to five")
            .at_price("Each gift makes that stage's yetis throw sooner"),
        Dare => Upgrade::new("Double dare", 'D', GATHERING, "All points count double, and so lives come sooner")
            .at_price("Half of the throws are pairs"),
    }
}

/// Makes the changes that last for the whole of `stage`.
pub fn upgrade_stage(stage: &mut Stage, upgrades: Upgrades) {
    let throwing = &mut stage.throwing;
    if upgrades.has(UpgradeKind::Toolbox) {
        throwing.ladders += TOOLBOX_LADDERS;
        for ladder in &mut stage.ladders {
            ladder.broken = false;
        }
    }
    if upgrades.has(UpgradeKind::Dare) {
        throwing.pairs += (100 - throwing.pairs) * DARE_PAIRS / 100;
    }
}
