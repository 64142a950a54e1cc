//! Every upgrade that an expedition offers, with one row each.
//!
//! A new upgrade needs a row at the end of the table, and a line in `docs/onslaught.md`. The rules
//! give it its effect by asking `Upgrades::has`. None may take anything from a run or a jump, because
//! levels are proven without upgrades.

use crate::machine::{Color, Upgrade, table};

const GUN: Color = Color::cube(5, 2, 1);
const FEET: Color = Color::cube(2, 5, 2);
const TOKENS: Color = Color::cube(5, 4, 0);
const DEFENCE: Color = Color::cube(2, 5, 5);

table! {
    pub enum UpgradeKind: Upgrade {
        Drill => Upgrade::new(
            "Drill", 'D', GUN, "Shots pierce claws and bumpers, and whatever they kill",
        ),
        Boomerang => Upgrade::new(
            "Boomerang", 'B', GUN, "A shot turns back at a wall, or at the end of its range",
        ),
        TailGun => Upgrade::new("Tail gun", 'T', GUN, "You fire behind you as well"),
        Seeker => Upgrade::new("Seeker", 'S', GUN, "Shots climb and dive towards monsters"),
        Popcorn => Upgrade::new(
            "Popcorn", 'P', GUN, "A monster that dies sprays your shots both ways",
        ),
        StunGun => Upgrade::new(
            "Stun gun", 'Z', GUN, "Each hit dazes every monster within two tiles",
        ),
        Blunderbuss => Upgrade::new("Blunderbuss", 'U', GUN, "You fire a fan of three shots")
            .at_price("They fly little more than half as far"),
        Cannon => Upgrade::new("Cannon", 'C', GUN, "Shots hit three times as hard, and explode")
            .at_price("You fire a third less often"),
        HairTrigger => Upgrade {
            lives: -1,
            ..Upgrade::new("Hair trigger", 'R', GUN, "You fire twice as often")
                .at_price("It costs a life")
        },
        Wings => Upgrade::new("Wings", 'W', FEET, "Jump once more in the air"),
        IronBoots => Upgrade::new(
            "Iron boots", 'I', FEET, "Land on a monster to crush it, and bounce off",
        ),
        Shockwave => Upgrade::new(
            "Shockwave", 'V', FEET, "Each landing fires your shots both ways",
        ),
        Lodestone => Upgrade::new(
            "Lodestone", 'L', TOKENS, "Tokens within three tiles fly to you, through walls",
        ),
        Harpoon => Upgrade::new("Harpoon", 'J', TOKENS, "A shot reels in each token that it passes"),
        LongChain => Upgrade::new(
            "Long chain", '8', TOKENS, "A chain waits twice as long for its next token",
        ),
        StarTurn => Upgrade::new(
            "Star turn", '*', TOKENS, "Every fifth token of a chain gives four seconds of star",
        ),
        HotTokens => Upgrade::new(
            "Hot tokens", 'O', TOKENS, "A dropped token kills the first monster that touches it",
        )
        .at_price("Tokens burst a third sooner"),
        GoldRush => Upgrade::new("Gold rush", '$', TOKENS, "Every monster drops two tokens")
            .at_price("Monsters are a sixth faster, and both tokens can burst"),
        Helmet => Upgrade::new("Helmet", 'H', DEFENCE, "The first hit on each level costs no life")
            .at_price("The clock starts with a quarter less time"),
        Moon => Upgrade::new("Moon", 'M', DEFENCE, "A moon circles you, and hits monsters and missiles"),
        ColdFront => Upgrade::new(
            "Cold front", 'F', DEFENCE, "Monsters near you are slowed, and die at one shot",
        ),
        Phoenix => Upgrade {
            lives: 1,
            ..Upgrade::new("Phoenix", 'X', DEFENCE, "One more life, and a hit on you kills all monsters near")
        },
    }
}
