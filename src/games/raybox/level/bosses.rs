//! The second and third phases of each boss. Its row in the table of monsters is its first.

use super::monsters::{Attack, Defence, MonsterKind, Movement};
use super::traps::Upheaval;
use crate::games::raybox::tuning::*;
use crate::machine::Ticks;

/// Each phase has an equal share of the boss's health.
pub struct BossPhase {
    /// What has changed, in at most 36 characters.
    pub title: &'static str,
    /// What to do about it, in as many.
    pub advice: &'static str,
    /// The same at more length, in at most 70.
    pub lesson: &'static str,
    pub movement: Movement,
    pub attacks: &'static [Attack],
    pub rest: Ticks,
    pub defence: Option<Defence>,
    /// What happens to the room as the phase begins.
    pub upheaval: Option<Upheaval>,
    /// The monsters that it calls as the phase begins.
    pub guards: &'static [MonsterKind],
}

impl MonsterKind {
    /// A lesser monster has none.
    pub const fn later_phases(self) -> &'static [BossPhase] {
        match self {
            Self::Warden => WARDEN_PHASES,
            Self::Queen => QUEEN_PHASES,
            Self::Overmind => OVERMIND_PHASES,
            _ => &[],
        }
    }
}

const ARMOUR: Option<Defence> = Some(Defence::Armour { advice: "Armoured! Let him hit a wall" });

const WARDEN_PHASES: &[BossPhase] = &[
    BossPhase {
        title: "THE WARDEN DONS HIS ARMOUR",
        advice: "Sidestep, and he hits the wall",
        lesson: "Step out of the burning lane. Fire while he is dazed, or as he throws",
        movement: Movement::Circle,
        attacks: &[Attack::Charge, Attack::Charge, Attack::Erupt],
        rest: 60,
        defence: ARMOUR,
        upheaval: None,
        guards: &[],
    },
    BossPhase {
        title: "THE WARDEN CALLS HIS GUARD",
        advice: "Make him charge through them",
        lesson: "His charge tramples whatever is in its lane, even his own guards",
        movement: Movement::Circle,
        attacks: &[Attack::Charge, Attack::Erupt, Attack::Charge, Attack::Ring],
        rest: 50,
        defence: ARMOUR,
        upheaval: None,
        guards: &[MonsterKind::Knight, MonsterKind::Knight, MonsterKind::Crab, MonsterKind::Crab],
    },
];

const QUEEN_PHASES: &[BossPhase] = &[
    BossPhase {
        title: "THE QUEEN CLOSES HER SHELL",
        advice: "Lure her to a pod, and shoot it",
        lesson: "Only a blast cracks her shell. Hold fire until she is beside a pod",
        movement: Movement::Approach,
        attacks: &[Attack::LayPods, Attack::Fan { fireballs: 3, gap: FAN_GAP }, Attack::Erupt],
        rest: 110,
        defence: Some(Defence::Shell { advice: "Only a blast cracks her shell" }),
        upheaval: None,
        guards: &[],
    },
    BossPhase {
        title: "THE HIVE FLOODS",
        advice: "Find dry ground",
        lesson: "The pools spread twice. Keep a dry square to dodge to",
        movement: Movement::Circle,
        attacks: &[Attack::Stream, Attack::Erupt, Attack::Hatch(MonsterKind::Bat), Attack::Ring],
        rest: 50,
        defence: None,
        upheaval: Some(Upheaval::Flood),
        guards: &[MonsterKind::Puffball, MonsterKind::Puffball],
    },
];

const OVERMIND_PHASES: &[BossPhase] = &[
    BossPhase {
        title: "THE OVERMIND OPENS ITS EYE",
        advice: "When it stares, get behind a wall",
        lesson: "No sidestep beats its stare. Put a wall between you",
        movement: Movement::Stationary,
        attacks: &[Attack::Stare, Attack::Stream, Attack::Erupt],
        rest: 70,
        defence: None,
        upheaval: None,
        guards: &[MonsterKind::Crab, MonsterKind::Crab],
    },
    BossPhase {
        title: "THE OVERMIND CUTS THE POWER",
        advice: "It jumps from rift to rift",
        lesson: "Each jump spoils your cover. Find the next wall before it stares",
        movement: Movement::Stationary,
        attacks: &[Attack::Jump, Attack::Ring, Attack::Stare, Attack::Erupt],
        rest: 60,
        defence: None,
        upheaval: Some(Upheaval::Dark),
        guards: &[MonsterKind::Wraith, MonsterKind::Wraith],
    },
];
