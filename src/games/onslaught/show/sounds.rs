//! The sound of each event.

use crate::games::onslaught::rules::boss::BossState;
use crate::games::onslaught::rules::event::Event;
use crate::games::onslaught::rules::runner::Motion;
use crate::games::onslaught::rules::world::World;
use crate::games::onslaught::tuning::LONGEST_CHAIN;
use crate::machine::{Cues, Sound};

/// A chain of tokens climbs the major scale.
const SCALE: [i8; LONGEST_CHAIN as usize] = [0, 2, 4, 5, 7, 9, 11, 12];

pub fn play(event: Event, world: &World, cues: &mut Cues) {
    match event {
        Event::Moved(seat, Motion::Jumped) => cues.play_for(seat, Sound::Jump),
        Event::Moved(seat, Motion::UsedSpring) => cues.play_pitched(seat, Sound::Jump, 7),
        Event::Moved(seat, Motion::Landed) => cues.play_for(seat, Sound::Land),
        Event::Fired(seat) => cues.play_for(seat, Sound::Shot),
        Event::Died(seat, _) => cues.play_for(seat, Sound::Death),
        Event::Respawned(seat) => cues.play_for(seat, Sound::Teleport),
        Event::ExtraLife(seat) => cues.play_for(seat, Sound::ExtraLife),
        Event::PoweredUp(seat) => cues.play_for(seat, Sound::PowerUp),
        Event::PowerUpEnded(seat) => cues.play_pitched(seat, Sound::Wither, 7),
        Event::WallHit(seat, _) => cues.play_for(seat, Sound::Ricochet),
        Event::CrateHit { seat, hits_left, .. } => {
            cues.play_pitched(seat, Sound::Hit, -(hits_left as i8))
        }
        Event::CrateBroken(_) | Event::GeneratorEmptied(_) => cues.play(Sound::Crumble),
        Event::Spawned => cues.play(Sound::Spawn),
        Event::MonsterAlarmed(_) => cues.play(Sound::Alert),
        Event::MonsterHit(..) => cues.play(Sound::Hit),
        Event::MonsterKilled(..) => cues.play(Sound::Pop),
        Event::Chained(seat, length) => {
            cues.play_pitched(seat, Sound::Coin, SCALE[length as usize - 1])
        }
        Event::TokenBurst(_) => cues.play(Sound::Wither),
        Event::Hurry | Event::Countdown => cues.play(Sound::Warning),
        Event::Cleared => cues.play(Sound::Bonus),
        Event::Tallied if world.age.is_multiple_of(3) => cues.play(Sound::Tally),
        Event::Moved(seat, Motion::UsedDoor) => cues.play_for(seat, Sound::Door),
        Event::Deflected(seat, _) => cues.play_pitched(seat, Sound::Ricochet, 7),
        Event::PassedThrough(seat, _) => cues.play_pitched(seat, Sound::Ricochet, 12),
        Event::ShieldHeld(seat) => cues.play_pitched(seat, Sound::Ricochet, -5),
        Event::Thrown => cues.play(Sound::Throw),
        Event::BossHit(_) => cues.play(Sound::Hit),
        Event::BossAngered(_) => cues.play(Sound::Blast),
        Event::BossEntered(BossState::Windup, _) => cues.play(Sound::Alert),
        Event::BossEntered(BossState::Rest, _) | Event::IceBroke(_) => cues.play(Sound::Crumble),
        Event::BossEntered(BossState::Dying | BossState::Dead, _) => cues.play(Sound::Explosion),
        Event::IceCracked => cues.play(Sound::Step),
        // These are only seen, or come with another event that has the sound.
        Event::PickupTaken(..)
        | Event::TokenTaken(_)
        | Event::MissileSpent(..)
        | Event::BossEntered(BossState::Waking | BossState::Attack, _)
        | Event::Tallied => {}
    }
}
