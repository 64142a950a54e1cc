//! Mixes the effects and the music.

use super::effects::Effect;
use super::music::Song;
use crate::machine::{Sound, Tune};
use arrayvec::ArrayVec;

pub const LOUDEST: u8 = 10;

/// An endless source of mono samples between -1 and 1.
#[derive(Debug, Default)]
pub struct Synth {
    effects: ArrayVec<Effect, 6>,
    song: Option<Song>,
    playing: bool,
    gain: f32,
    smoothed: f32,
    last_mix: f32,
    /// A sound has been cut short since the last sample.
    was_cut: bool,
    /// Bridges the step that such a cut leaves, which would click.
    bridge: f32,
}

impl Synth {
    /// From 0, which is silent, to [`LOUDEST`].
    pub fn set_volume(&mut self, volume: u8) {
        self.gain = (f32::from(volume.min(LOUDEST)) / f32::from(LOUDEST)).powi(2);
    }

    /// A sound that is still playing starts again, so that rapid fire does not pile up.
    pub fn play(&mut self, sound: Sound, pitch: i8) {
        self.was_cut = true;
        self.effects.retain(|effect| effect.sound != sound);
        if self.effects.is_full() {
            self.effects.remove(0);
        }
        self.effects.push(Effect::new(sound, pitch));
    }

    /// Forgets the effects that nobody was there to hear.
    pub fn drop_effects(&mut self) {
        self.effects.clear();
    }

    /// The same tune goes on from where it stopped.
    pub fn set_music(&mut self, tune: Option<&'static Tune>, hurry: bool) {
        self.playing = tune.is_some();
        self.was_cut = true;
        let Some(tune) = tune else { return };
        if self.song.as_ref().is_none_or(|song| song.tune != tune) {
            self.song = Song::new(tune).ok();
        }
        if let Some(song) = &mut self.song {
            song.hurry = hurry;
        }
    }

    pub fn sample(&mut self) -> f32 {
        let mut mix = self.song.as_mut().filter(|_| self.playing).map_or(0.0, Song::sample);
        self.effects.retain(|effect| effect.sample().inspect(|sample| mix += sample).is_some());
        if let Some(song) = &mut self.song {
            self.was_cut |= song.has_cut;
            song.has_cut = false;
        }
        if self.was_cut {
            self.bridge += self.last_mix - mix;
        }
        self.bridge *= 0.99;
        self.last_mix = mix;
        self.was_cut = false;
        if self.bridge.abs() < 1e-7 {
            self.bridge = 0.0;
        }
        mix += self.bridge;
        // A gentle low-pass takes the edge off the square waves, and a soft knee stops clipping.
        self.smoothed += (mix - self.smoothed) * 0.45;
        if self.smoothed.abs() < 1e-6 {
            self.smoothed = 0.0;
        }
        self.gain * self.smoothed / (1.0 + self.smoothed.abs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::CATALOGUE;
    use crate::sound::SAMPLE_RATE;

    fn peak(synth: &mut Synth, seconds: f32) -> f32 {
        (0..(seconds * SAMPLE_RATE as f32) as u32).map(|_| synth.sample().abs()).fold(0.0, f32::max)
    }

    #[test]
    fn every_effect_is_heard_and_ends_in_silence() {
        let mut synth = Synth::default();
        synth.set_volume(LOUDEST);
        for &sound in Sound::ALL {
            synth.play(sound, 0);
            assert!((0.03..0.6).contains(&peak(&mut synth, 2.0)), "{sound:?}");
            assert_eq!(peak(&mut synth, 0.01), 0.0, "{sound:?}");
        }
    }

    #[test]
    fn a_whole_tune_stays_clear_of_the_limit_and_its_bass_never_clicks_even_when_stopped() {
        for tune in CATALOGUE.iter().flat_map(|cartridge| cartridge.tunes) {
            let seconds =
                (tune.lead.split_whitespace().count() as u32 * tune.step_ms).div_ceil(1000);
            let mut synth = Synth::default();
            synth.set_volume(LOUDEST);
            synth.set_music(Some(tune), false);
            assert!(peak(&mut synth, seconds as f32) < 0.5);
            // The bass is the one smooth wave, so any step in it is a click.
            let bass = Box::leak(Box::new(Tune { lead: "", drums: "", ..*tune }));
            let mut synth = Synth::default();
            synth.set_volume(LOUDEST);
            let mut last = 0.0;
            for sample in 0..seconds * SAMPLE_RATE {
                if sample % 50_000 == 0 {
                    synth.set_music(
                        Some(&*bass).filter(|_| sample % 200_000 > 0),
                        sample % 150_000 == 0,
                    );
                }
                let next = synth.sample();
                assert!(
                    (next - std::mem::replace(&mut last, next)).abs() < 0.015,
                    "{} at {sample}",
                    tune.scale
                );
            }
        }
    }

    #[test]
    fn every_tune_plays_and_nothing_clips_or_outlasts_the_volume() {
        for tune in CATALOGUE.iter().flat_map(|cartridge| cartridge.tunes) {
            Song::new(tune).unwrap();
            let mut synth = Synth::default();
            synth.set_volume(LOUDEST);
            synth.set_music(Some(tune), false);
            assert!(peak(&mut synth, 2.0) > 0.05);
            for &sound in Sound::ALL.iter() {
                synth.play(sound, i8::MAX);
            }
            assert!(peak(&mut synth, 0.5) < 1.0);
            synth.set_volume(0);
            assert_eq!(peak(&mut synth, 0.1), 0.0);
        }
    }
}
