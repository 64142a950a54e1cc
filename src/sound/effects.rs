//! What each effect sounds like: a few tones, one after another.

use super::voice::Wave::{Noise, Reed, Square, Triangle};
use super::voice::{Tone, Voice, Wave};
use crate::machine::Sound;

const SOFT: f32 = 0.12;
const MID: f32 = 0.22;
const LOUD: f32 = 0.42;

/// Each tone is its wave, first pitch, last pitch and milliseconds.
type Recipe = (f32, &'static [(Wave, u8, u8, u32)]);

#[rustfmt::skip]
fn recipe(sound: Sound) -> Recipe {
    match sound {
        Sound::MenuMove => (SOFT, &[(Reed, 81, 81, 30)]),
        Sound::MenuPick => (MID, &[(Reed, 76, 76, 45), (Reed, 83, 83, 90)]),
        Sound::MenuBack => (SOFT, &[(Reed, 76, 76, 45), (Reed, 69, 69, 70)]),
        Sound::Ready => (MID, &[(Square, 67, 67, 110), (Square, 72, 72, 110), (Square, 74, 74, 220)]),
        Sound::Go => (MID, &[(Square, 79, 79, 260)]),
        Sound::Clear => (MID, &[(Square, 72, 72, 90), (Square, 79, 79, 90), (Square, 76, 76, 90),
            (Square, 84, 84, 180), (Square, 81, 81, 90), (Square, 86, 86, 90), (Square, 88, 88, 420)]),
        Sound::GameOver => (LOUD, &[(Triangle, 69, 69, 240), (Triangle, 65, 65, 240),
            (Triangle, 62, 62, 240), (Triangle, 64, 64, 240), (Triangle, 57, 56, 700)]),
        Sound::Step => (SOFT, &[(Triangle, 52, 45, 28)]),
        Sound::Jump => (SOFT, &[(Square, 58, 76, 130)]),
        Sound::Land => (MID, &[(Triangle, 48, 34, 60)]),
        Sound::Shot => (SOFT, &[(Reed, 91, 66, 75)]),
        Sound::Blast => (LOUD, &[(Noise, 118, 100, 35), (Noise, 100, 68, 170)]),
        Sound::EnemyShot => (MID, &[(Square, 74, 48, 150)]),
        Sound::Ricochet => (SOFT, &[(Noise, 124, 116, 35)]),
        Sound::Hit => (MID, &[(Noise, 110, 100, 25), (Square, 57, 48, 55)]),
        Sound::Crumble => (MID, &[(Noise, 102, 90, 60), (Noise, 96, 78, 130)]),
        Sound::Pop => (MID, &[(Square, 60, 84, 35), (Noise, 112, 84, 170)]),
        Sound::Explosion => (LOUD, &[(Noise, 104, 58, 520)]),
        Sound::Spawn => (SOFT, &[(Triangle, 60, 72, 70), (Triangle, 66, 78, 70), (Triangle, 72, 84, 70)]),
        Sound::Alert => (MID, &[(Reed, 50, 58, 80), (Reed, 56, 64, 130)]),
        Sound::Throw => (SOFT, &[(Noise, 92, 114, 150)]),
        Sound::Munch => (MID, &[(Square, 64, 57, 40), (Square, 69, 81, 70)]),
        Sound::Coin => (MID, &[(Reed, 81, 81, 45), (Reed, 88, 88, 150)]),
        Sound::Bonus => (MID, &[(Reed, 76, 76, 50), (Reed, 80, 80, 50), (Reed, 83, 83, 50), (Reed, 88, 88, 130)]),
        Sound::PowerUp => (MID, &[(Square, 60, 72, 90), (Square, 65, 77, 90), (Square, 70, 86, 170)]),
        Sound::Key => (LOUD, &[(Triangle, 86, 86, 70), (Triangle, 93, 93, 70), (Triangle, 90, 90, 70), (Triangle, 98, 98, 220)]),
        Sound::Secret => (LOUD, &[(Triangle, 74, 74, 100), (Triangle, 78, 78, 100), (Triangle, 80, 80, 100),
            (Triangle, 85, 85, 100), (Triangle, 90, 90, 320)]),
        Sound::Door => (MID, &[(Noise, 70, 88, 380), (Triangle, 43, 36, 70)]),
        Sound::Locked => (MID, &[(Square, 43, 43, 80), (Square, 40, 40, 150)]),
        Sound::Teleport => (MID, &[(Reed, 55, 91, 110), (Reed, 91, 62, 90), (Reed, 62, 98, 160)]),
        Sound::Wither => (MID, &[(Triangle, 71, 59, 170)]),
        Sound::Warning => (MID, &[(Square, 83, 83, 70), (Square, 77, 77, 70), (Square, 83, 83, 70)]),
        Sound::Hurt => (LOUD, &[(Noise, 98, 88, 45), (Reed, 55, 41, 160)]),
        Sound::Death => (LOUD, &[(Noise, 108, 84, 140), (Reed, 72, 62, 150), (Reed, 66, 54, 150), (Reed, 59, 36, 340)]),
        Sound::ExtraLife => (MID, &[(Reed, 74, 74, 80), (Reed, 81, 81, 80), (Reed, 78, 78, 80),
            (Reed, 86, 86, 80), (Reed, 81, 81, 80), (Reed, 90, 90, 260)]),
        Sound::Tally => (SOFT, &[(Square, 86, 86, 22)]),
    }
}

/// An effect that is playing.
#[derive(Debug)]
pub struct Effect {
    pub sound: Sound,
    pitch: i8,
    next: usize,
    voice: Option<Voice>,
}

impl Effect {
    pub fn new(sound: Sound, pitch: i8) -> Self {
        Self { sound, pitch, next: 0, voice: None }
    }

    /// None once it is over.
    pub fn sample(&mut self) -> Option<f32> {
        self.voice.as_mut().and_then(Voice::sample).or_else(|| {
            let (level, tones) = recipe(self.sound);
            let &(wave, from, to, ms) = tones.get(self.next)?;
            self.next += 1;
            self.voice.insert(Voice::new(Tone { wave, from, to, ms, level }, self.pitch)).sample()
        })
    }
}
