//! The sound of each event.

use crate::games::onslaught::level::DeviceKind;
use crate::games::onslaught::rules::boss::BossState;
use crate::games::onslaught::rules::event::Event;
use crate::games::onslaught::rules::runner::Motion;
use crate::games::onslaught::rules::world::World;
use crate::machine::{Cues, Sound};

/// A chain climbs the major scale, a note for each token, and then stays on the last.
const SCALE: [i8; 20] =
    [-12, -10, -8, -7, -5, -3, -1, 0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21];

pub fn play(event: Event, world: &World, cues: &mut Cues) {
    match event {
        Event::Moved(seat, Motion::Jumped) => cues.play_for(seat, Sound::Jump),
        Event::Moved(seat, Motion::UsedSpring) => cues.play_pitched(seat, Sound::Jump, 7),
        Event::Moved(seat, Motion::Landed) => cues.play_for(seat, Sound::Land),
        Event::Moved(seat, Motion::Flapped) => cues.play_pitched(seat, Sound::Jump, 4),
        Event::Stomped(seat) => cues.play_pitched(seat, Sound::Jump, -5),
        Event::HelmetLost(seat) => cues.play_for(seat, Sound::Crumble),
        Event::PhoenixFlared(_) => cues.play(Sound::Explosion),
        Event::ShellBurst(_) => cues.play(Sound::Blast),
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
        Event::Chained(seat, chain) => {
            let pitch = SCALE[(chain.length as usize).min(SCALE.len()) - 1];
            cues.play_pitched(seat, Sound::Coin, pitch);
            if chain.rank_bonus().is_some() {
                cues.play_pitched(seat, Sound::Bonus, pitch / 2);
            }
        }
        Event::ChainEnded(seat, chain) if chain.rank() > 0 => cues.play_for(seat, Sound::MenuBack),
        Event::PerfectChain(seat, _) => cues.play_for(seat, Sound::Secret),
        Event::Banked(seat, _) => cues.play_for(seat, Sound::Secret),
        Event::Robbed(..) => cues.play(Sound::Hit),
        Event::TokenSwallowed(_) => cues.play(Sound::Munch),
        Event::Misfired(seat) => cues.play_for(seat, Sound::Locked),
        Event::StarAppeared(_) => cues.play(Sound::Key),
        Event::GeneratorWoke(_) => cues.play(Sound::Alert),
        Event::MonsterRevived(..) | Event::BossHealed(_) => cues.play(Sound::Spawn),
        Event::MonsterCrashed(_) => cues.play(Sound::Crumble),
        Event::MonsterUnshielded(_) => cues.play(Sound::Teleport),
        Event::DeviceTriggered(..) => cues.play(Sound::Ricochet),
        Event::DeviceActed(kind, _) => cues.play(match kind {
            DeviceKind::Keg => Sound::Blast,
            DeviceKind::Lever => Sound::Door,
            DeviceKind::Bell => Sound::Secret,
            DeviceKind::Icicle => Sound::Throw,
        }),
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
        | Event::TokenCalled(_)
        | Event::TokenFlared(_)
        | Event::Stunned(_)
        | Event::ChainEnded(..)
        | Event::MissileSpent(..)
        | Event::BossEntered(BossState::Waking | BossState::Attack, _)
        | Event::Tallied => {}
    }
}
