//! What the pilot cares about, and how each style of bot differs from it.

use crate::machine::BotStyle;

/// A goal costs this many ticks on top of the time to get there, so the cheaper ones come first.
#[derive(Clone, Copy, Debug)]
pub struct Temperament {
    /// The cost of a new token. It gets cheaper as it ages, and is free when it is about to burst.
    pub token_cost: i32,
    pub power_up_cost: i32,
    pub monster_cost: i32,
    /// Added to a goal that a partner is nearer to.
    pub courtesy_cost: i32,
    /// Taken off the cost of a monster that a partner is nearer to, and so will soon kill.
    pub scavenging: i32,
    /// The best distance to shoot from, in tiles.
    pub range: i32,
    /// A danger that passes nearer than this is a near miss.
    pub elbow_room: i32,
    /// The worth of a hit, in per cent of the usual.
    pub aggression: i32,
    /// The worth of each token that a move takes.
    pub appetite: i32,
    /// Added to a jump.
    pub jump_cost: i32,
    /// It leaves tokens lying until its chain needs them, or they are about to burst.
    pub saves_tokens: bool,
    /// In a heist, it makes for a safe with this many tokens.
    pub haul: u32,
    /// In a heist, the cost of a rival who carries one token. Each further one makes it cheaper.
    pub rival_cost: i32,
}

impl Temperament {
    pub const PLAIN: Self = Self {
        token_cost: 60,
        power_up_cost: 70,
        monster_cost: 150,
        courtesy_cost: 120,
        scavenging: 0,
        range: 3,
        elbow_room: 3,
        aggression: 100,
        appetite: 0,
        jump_cost: 10,
        saves_tokens: false,
        haul: 8,
        rival_cost: 280,
    };

    /// The same character in a heist, where every style needs tokens and nobody is polite.
    pub fn among_rivals(self) -> Self {
        Self {
            token_cost: self.token_cost.min(Self::PLAIN.token_cost),
            monster_cost: self
                .monster_cost
                .clamp(Self::PLAIN.monster_cost, 2 * Self::PLAIN.monster_cost),
            courtesy_cost: self.courtesy_cost / 4,
            scavenging: 0,
            aggression: self.aggression.max(Self::PLAIN.aggression),
            elbow_room: self.elbow_room.min(2 * Self::PLAIN.elbow_room),
            saves_tokens: false,
            ..self
        }
    }

    pub fn of(style: BotStyle) -> Self {
        let plain = Self::PLAIN;
        match style {
            BotStyle::Hunter => Self {
                token_cost: 900,
                power_up_cost: 40,
                monster_cost: 20,
                aggression: 200,
                haul: 6,
                rival_cost: 100,
                courtesy_cost: 0,
                ..plain
            },
            BotStyle::Coward => Self {
                monster_cost: 260,
                courtesy_cost: 240,
                range: 6,
                elbow_room: 22,
                aggression: 60,
                jump_cost: 20,
                haul: 5,
                rival_cost: 900,
                ..plain
            },
            // It hangs about where its partners shoot, and takes their tokens.
            BotStyle::Glutton => Self {
                token_cost: 0,
                power_up_cost: 0,
                monster_cost: 900,
                courtesy_cost: 0,
                scavenging: 300,
                aggression: 20,
                appetite: 120,
                haul: 10,
                ..plain
            },
            BotStyle::Daredevil => Self {
                range: 1,
                elbow_room: 1,
                jump_cost: -14,
                saves_tokens: true,
                haul: 14,
                ..plain
            },
        }
    }
}
