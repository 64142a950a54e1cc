//! Makes the last level of a lap: a boss and its followers, in the castle.

use super::difficulty::Difficulty;
use super::pieces::{mirrored, tagged};
use super::terrain::empty_level;
use crate::games::onslaught::level::{BossKind, MonsterKind, Theme};
use crate::games::onslaught::tuning::*;
use crate::machine::{LevelBuilder, LevelPlan, Point, Rect, Rng, Size};

/// It is as wide as the standard view.
const ARENA: Size = Size::new(10, 10);
const FLOOR_ROW: i32 = 8;
/// The followers' generator hangs in this row.
const GENERATOR_ROW: i32 = 4;
const FOLLOWERS: std::ops::RangeInclusive<i32> = 4..=9;

struct Bout {
    name: &'static str,
    hint: &'static str,
    followers: [MonsterKind; 2],
}

fn bout_with(boss: BossKind) -> Bout {
    use MonsterKind::*;
    match boss {
        BossKind::BigCheese => Bout {
            name: "Cheese Board",
            hint: "Let the Big Cheese charge past, and shoot him behind",
            followers: [Mouse, Worm],
        },
        BossKind::QueenJelly => Bout {
            name: "Royal Jelly",
            hint: "Keep out from under the queen, and fire when she sinks",
            followers: [Jellyfish, Puffer],
        },
        BossKind::Foreman => Bout {
            name: "Overtime",
            hint: "Jump the Foreman's bolts until his hatch opens",
            followers: [Mouse, Crab],
        },
        BossKind::SnowFlea => Bout {
            name: "Cold Feet",
            hint: "The Snow Flea lands where you stood: keep moving",
            followers: [Flea, Ghost],
        },
        BossKind::ImpKing => Bout {
            name: "Throne Room",
            hint: "The Imp King appears beside you: fire when he is low",
            followers: [Bat, Imp],
        },
    }
}

pub fn build(plan: &LevelPlan, difficulty: Difficulty, rng: &mut Rng) -> LevelBuilder {
    // Every attempt has the same boss, or the easier bosses would come more often.
    let boss = Rng::new(plan.lap_seed).fork().pick(&BossKind::ALL);
    let bout = bout_with(boss);
    let mut level = empty_level(ARENA);
    level.set("name", bout.name);
    level.set("hint", bout.hint);
    level.set("theme", Theme::Castle.spec().name);
    level.set("boss", boss.spec().name);
    level.set("health", difficulty.along(EXPEDITION_BOSS_HEALTH));
    let follower = rng.pick(&bout.followers).spec().name;
    let stock = rng.between(*FOLLOWERS.start(), *FOLLOWERS.end());
    level.set("monsters", format_args!("{follower} {stock}"));
    level.set("time", EXPEDITION_BOSS_TIME);
    level.set("pace", difficulty.along(EXPEDITION_BOSS_PACE));
    level.set("interval", difficulty.along(FOLLOWER_INTERVAL));
    level.set("crowd", if difficulty.is_later_lap { 2 } else { 1 });
    level.set("burst", "revive");

    level.fill(Rect::new(0, FLOOR_ROW, ARENA.w, ARENA.h - FLOOR_ROW), '#');
    let mut halves = ["refuge", "lair"].map(|tag| rng.pick(&tagged(tag)).clone());
    if rng.one_in(2) {
        halves = [mirrored(&halves[1]), mirrored(&halves[0])];
    }
    for (x, half) in [0, ARENA.w / 2].into_iter().zip(&halves) {
        level.stamp(half, Point::new(x, FLOOR_ROW + 1 - half.tiles.size().h));
    }
    level.tiles.set(Point::new(rng.between(ARENA.w / 2 - 1, ARENA.w / 2), GENERATOR_ROW), '1');
    level
}
