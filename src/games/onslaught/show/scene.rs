//! What the show keeps from field to field, and how it answers each event.

use super::super::art::{self, Cast, Scenery};
use super::super::level::PowerUp;
use super::super::rules::{event::Event, runner::Motion, world::World};
use super::super::tuning::*;
use super::{chase_camera::ChaseCamera, effects::Effects};
use crate::machine::{Color, Cues, FIELDS_PER_SECOND as SECOND, Point, Sound};
use std::sync::Arc;

/// A chain of tokens climbs the major scale.
const SCALE: [i8; LONGEST_CHAIN as usize] = [0, 2, 4, 5, 7, 9, 11, 12];

#[derive(Clone)]
pub struct Scene {
    pub effects: Effects,
    /// One for each seat.
    pub cameras: Vec<ChaseCamera>,
    pub cast: Arc<Cast>,
    pub scenery: Arc<Scenery>,
}

impl Scene {
    pub fn show(&mut self, event: Event, world: &World) {
        let (effects, at) = (&mut self.effects, |seat| world.hero(seat).centre());
        let feet = |seat| at(seat) + Point::new(0, ACTOR.h / 2);
        let mut tell_heroes = |words: &str| {
            world.living().into_iter().for_each(|at| effects.say(at, words, art::DANGER));
        };
        match event {
            Event::Hurry => tell_heroes("HURRY!"),
            Event::Moved(seat, Motion::Sprang) => effects.ring(feet(seat), art::GOLD),
            Event::Moved(seat, Motion::Landed) => effects.puff(feet(seat), art::DUST),
            Event::Died(seat) => effects.shatter(at(seat), seat.color()),
            Event::TimeUp(seat) => effects.say(at(seat), "TIME UP", art::DANGER),
            Event::Respawned(seat) => effects.ring(at(seat), seat.color()),
            Event::ExtraLife(seat) => effects.say(at(seat), "EXTRA LIFE", seat.color()),
            Event::PickupTaken(power_up, at) => {
                effects.explode(at, art::GOLD);
                let gain = format!("+{}s", power_up.time() / SECOND);
                let words = if power_up == PowerUp::Clock { &gain } else { power_up.name() };
                effects.say(at, words, Color::WHITE);
            }
            Event::WallHit(_, at) => effects.puff(at, art::DUST),
            Event::CrateHit(_, at, _) => effects.puff(at, art::WOOD),
            Event::CrateBroken(at) => effects.explode(at, art::WOOD),
            Event::GeneratorEmptied(at) => effects.explode(at, art::DUST),
            Event::MonsterAlarmed(at) => effects.say(at, "!", art::DANGER),
            Event::MonsterHit(kind, at) => effects.puff(at, art::color_of(kind)),
            Event::MonsterKilled(kind, at) => effects.explode(at, art::color_of(kind)),
            Event::TokenTaken(at) => effects.puff(at, art::GOLD),
            Event::Chained(seat, chain) => effects.say(at(seat), chain * TOKEN_POINTS, art::GOLD),
            Event::TokenBurst(at) => {
                tell_heroes(&format!("-{}s", world.difficulty.burst_cost() / SECOND));
                effects.explode(at, art::DANGER);
            }
            _ => {}
        }
    }
}

pub fn sound(event: Event, world: &World, cues: &mut Cues) {
    match event {
        Event::Moved(seat, Motion::Jumped) => cues.play_for(seat, Sound::Jump),
        Event::Moved(seat, Motion::Sprang) => cues.play_pitched(seat, Sound::Jump, 7),
        Event::Moved(seat, Motion::Landed) => cues.play_for(seat, Sound::Land),
        Event::Fired(seat) => cues.play_for(seat, Sound::Shot),
        Event::Died(seat) => cues.play_for(seat, Sound::Death),
        Event::Respawned(seat) => cues.play_for(seat, Sound::Teleport),
        Event::ExtraLife(seat) => cues.play_for(seat, Sound::ExtraLife),
        Event::PoweredUp(seat) => cues.play_for(seat, Sound::PowerUp),
        Event::PowerUpEnded(seat) => cues.play_pitched(seat, Sound::Wither, 7),
        Event::WallHit(seat, _) => cues.play_for(seat, Sound::Ricochet),
        Event::CrateHit(seat, _, left) => cues.play_pitched(seat, Sound::Hit, -(left as i8)),
        Event::CrateBroken(_) | Event::GeneratorEmptied(_) => cues.play(Sound::Crumble),
        Event::Spawned => cues.play(Sound::Spawn),
        Event::MonsterAlarmed(_) => cues.play(Sound::Alert),
        Event::MonsterHit(..) => cues.play(Sound::Hit),
        Event::MonsterKilled(..) => cues.play(Sound::Pop),
        Event::Chained(seat, n) => cues.play_pitched(seat, Sound::Coin, SCALE[n as usize - 1]),
        Event::TokenBurst(_) => cues.play(Sound::Wither),
        Event::Hurry | Event::Countdown => cues.play(Sound::Warning),
        Event::Cleared => cues.play(Sound::Bonus),
        Event::Tallied if world.age.is_multiple_of(3) => cues.play(Sound::Tally),
        _ => {}
    }
}
