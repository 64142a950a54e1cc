//! The upgrades of an expedition. `rules/upgrades.rs` carries most of them out, and their numbers are
//! in `tuning.rs`. Add a new one at the end, because replays go by their places.

use crate::machine::{Color, Upgrade, table};

table! {
    pub enum UpgradeKind: Upgrade {
        Ricochet => Upgrade::new("Ricochet", 'R', Color::cube(2, 5, 5),
            "Bolts and pellets glance on to a second monster"),
        Trident => Upgrade::new("Trident", 'T', Color::cube(1, 5, 1),
            "The blaster fires three bolts in a fan")
            .at_price("It fires two shots a second, not three"),
        Frost => Upgrade::new("Frost", 'F', Color::cube(3, 4, 5),
            "What you hit slows to half speed, unless it is a boss"),
        Kindling => Upgrade::new("Kindling", 'K', Color::cube(5, 2, 0),
            "What you hit burns, and passes it on as it dies"),
        Volatile => Upgrade::new("Volatile", 'V', Color::cube(5, 3, 0),
            "The monsters that you kill explode")
            .at_price("Their blasts hurt you too, at arm's length"),
        Fireproof => Upgrade::new("Fireproof", 'P', Color::cube(5, 4, 2),
            "Blasts and pools do you no harm, and eruptions half"),
        Leech => Upgrade::new("Leech", 'L', Color::cube(5, 1, 2),
            "Each kill heals you by 5")
            .at_price("A medkit heals by 20, not 35"),
        GlassCannon => Upgrade::new("Glass cannon", 'G', Color::cube(4, 5, 5),
            "All your hits count double")
            .at_price("You have 60 health, not 100"),
        Aegis => Upgrade::new("Aegis", 'A', Color::cube(1, 3, 5),
            "A shield stops one hit, and is back in 12 seconds"),
        Backfire => Upgrade::new("Backfire", 'B', Color::cube(5, 5, 1),
            "Shoot a fireball, and it flies back as your rocket"),
        Wisp => Upgrade::new("Wisp", 'W', Color::cube(3, 5, 3),
            "A wisp follows you, and shoots at what hunts you"),
        Capacitor => Upgrade::new("Capacitor", 'C', Color::cube(0, 5, 5),
            "After a second's rest, a shot adds a lance's beam"),
        Rampage => Upgrade::new("Rampage", '!', Color::cube(5, 1, 0),
            "Each kill gives two seconds of overdrive"),
        Magnet => Upgrade::new("Magnet", 'M', Color::cube(4, 2, 5),
            "Treasure and ammunition in sight fly to you"),
        Bounty => Upgrade::new("Bounty", '$', Color::cube(5, 5, 0),
            "Every monster drops a gem")
            .at_price("Monsters are faster and hit harder"),
        Alchemy => Upgrade::new("Alchemy", 'Y', Color::cube(1, 5, 3),
            "Each gem heals you by 8, and gives a round to each gun"),
        Armoury => Upgrade::new("Armoury", 'U', Color::cube(4, 3, 1),
            "You start each maze with all three guns")
            .at_price("The blaster fires a quarter slower"),
        Nova => Upgrade::new("Nova", 'N', Color::cube(5, 3, 5),
            "When you are hit, a ring of bolts bursts from you"),
        SecondWind => Upgrade {
            lives: -1,
            ..Upgrade::new("Second wind", '2', Color::cube(5, 5, 5),
                "Once a maze, a fatal blow leaves you 40 health")
                .at_price("One life")
        },
        Dowser => Upgrade::new("Dowser", '?', Color::cube(3, 3, 5),
            "The map is whole, and secrets open as you pass"),
        Discord => Upgrade::new("Discord", 'D', Color::cube(5, 1, 4),
            "A monster that you wound turns on its neighbour"),
        PhaseStep => Upgrade::new("Phase step", 'S', Color::cube(2, 4, 4),
            "Fireballs pass through you while you strafe")
            .at_price("Bites and swords hurt a quarter more"),
    }
}
