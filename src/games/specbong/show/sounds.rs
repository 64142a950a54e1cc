//! What a player hears of their own climber.

use crate::games::specbong::level::UpgradeKind;
use crate::games::specbong::rules::climber::Movement;
use crate::games::specbong::rules::event::PlayerEvent;
use crate::machine::{Cues, Seat, Sound};

/// Each further ball that one jump clears sounds this many semitones higher.
const CHAIN_INTERVAL: i8 = 4;
const LONGEST_RISING_CHAIN: u32 = 4;

pub fn play(event: PlayerEvent, seat: Seat, cues: &mut Cues) {
    use PlayerEvent::*;
    let mut play = |sound, pitch| cues.play_pitched(seat, sound, pitch);
    match event {
        Moved(Movement::Step) => play(Sound::Step, 0),
        Moved(Movement::Rung) => play(Sound::Step, 7),
        Moved(Movement::Jump) => play(Sound::Jump, 0),
        Moved(Movement::Flap) => play(Sound::Jump, 7),
        Moved(Movement::Spring) => play(Sound::Teleport, 0),
        Moved(Movement::Land) => play(Sound::Land, 0),
        TriedBrokenLadder | MissedBoss | CageLocked | Busy(_) => play(Sound::Locked, 0),
        MalletBounced => play(Sound::Ricochet, 0),
        JumpedBall { chain } => {
            play(Sound::Bonus, chain.min(LONGEST_RISING_CHAIN) as i8 * CHAIN_INTERVAL)
        }
        SmashedBall => play(Sound::Crumble, 0),
        WreckedHazard | Used(UpgradeKind::Firecrackers) => play(Sound::Explosion, 5),
        Used(UpgradeKind::HardHat) => play(Sound::Ricochet, -5),
        Used(UpgradeKind::Lamplighter | UpgradeKind::Hurdler) => play(Sound::PowerUp, 0),
        Used(_) => play(Sound::Throw, 12),
        Took(kind) => play(kind.spec().sound, kind.spec().pitch),
        TaskDone { left: 0 } => play(Sound::Door, 0),
        TaskDone { .. } => play(Sound::Hit, 0),
        IceCracked => play(Sound::Step, 19),
        HoleOpened => play(Sound::Crumble, 7),
        StrikeAimed => play(Sound::Alert, 5),
        StrikeLanded => play(Sound::Blast, 0),
        MalletExpired => play(Sound::Wither, 0),
        ExtraLife => play(Sound::ExtraLife, 0),
        KnockedOut(_) => play(Sound::Death, 0),
        Respawned => play(Sound::Spawn, 0),
        Won | Rescued | TookAllGifts => play(Sound::Secret, 0),
        Moved(Movement::Skid | Movement::Crash) | Scored(_) | JumpUnpaid | Placed(_) | Spared => {}
    }
}
